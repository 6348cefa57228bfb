//! The vector index of one embedding model: an embedded Qdrant shard for each kind of vector.
//!
//! A point is an entry with all its vectors of that kind, and scores as its best one. So a record appears once
//! however many pictures it has, and a filter is simply a set of entries.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use collex_catalog::{Catalog, ChangeNumber, Entry, Feed, VectorKind};
use itertools::{Either, Itertools};
use parking_lot::Mutex;
use qdrant_edge::{
    Condition, DEFAULT_VECTOR_NAME, Distance, EdgeConfig, EdgeShard, EdgeVectorParams, Filter, MultiVectorConfig,
    NamedQuery, PointId, PointInsertOperations, PointOperations, PointStruct, QueryEnum, QueryRequest, ScoringQuery,
    SearchParams, UpdateOperation, Vector, WalOptions, WithPayloadInterface, WithVector,
};
use serde::{Deserialize, Serialize};
use tokio::sync::OnceCell;

use crate::{Result, clear, ordinary::Ordinary};

const CHECKPOINT: &str = "checkpoint.json";
/// Qdrant allows a point 2²⁰ numbers.
const MAX_NUMBERS: usize = (1 << 20) - 1;
/// How many candidates a walk through the graph keeps. Texts lie far from all pictures, and 256 missed 2% for them.
const BEAM: usize = 768;

/// Absent while the shards are being written: this Qdrant never replays its log, so after a crash they are rebuilt.
#[derive(Serialize, Deserialize)]
struct Checkpoint {
    catalogue: String,
    model: String,
    change: ChangeNumber,
    /// Nor does it trim its log, so the shards are also rebuilt once that is mostly outdated points.
    points_written: usize,
}

pub(crate) struct LookIndex {
    pub model: String,
    pub ordinary: OnceCell<Arc<Ordinary>>,
    folder: PathBuf,
    /// Made when the first vector shows how wide they are.
    shards: [OnceLock<EdgeShard>; 3],
    /// Also keeps updating, flushing and optimising apart, which Qdrant does not.
    checkpoint: Mutex<Checkpoint>,
}

impl LookIndex {
    /// Starts afresh if what is there is damaged, or is of another model or catalogue.
    pub fn open(folder: PathBuf, catalog: &Catalog, model: String) -> Result<Self> {
        if let Some(index) = Self::reopen(&folder, catalog, &model) {
            return Ok(index);
        }
        clear(&folder)?;
        let catalogue = catalog.id().to_owned();
        let start = Checkpoint { catalogue, model, change: ChangeNumber::default(), points_written: 0 };
        Ok(Self::new(folder, Default::default(), start))
    }

    fn new(folder: PathBuf, shards: [OnceLock<EdgeShard>; 3], at: Checkpoint) -> Self {
        Self { model: at.model.clone(), ordinary: OnceCell::new(), folder, shards, checkpoint: Mutex::new(at) }
    }

    fn reopen(folder: &Path, catalog: &Catalog, model: &str) -> Option<Self> {
        let at: Checkpoint = serde_json::from_slice(&fs::read(folder.join(CHECKPOINT)).ok()?).ok()?;
        if at.catalogue != catalog.id() || at.model != model || at.change > catalog.latest_change(Feed::Vectors).ok()? {
            return None;
        }
        let shards: [OnceLock<EdgeShard>; 3] = Default::default();
        for kind in VectorKind::ALL {
            let path = shard_folder(folder, kind);
            if fs::read_dir(&path).ok()?.next().is_some() {
                shards[kind as usize].set(EdgeShard::load(&path, None).ok()?).ok()?;
            }
        }
        let points: usize = shards.iter().filter_map(OnceLock::get).map(|shard| shard.info().points_count).sum();
        let worn = at.points_written > 3 * points + 10_000;
        (!worn).then(|| Self::new(folder.to_owned(), shards, at))
    }

    pub fn has(&self, kind: VectorKind) -> bool {
        self.shards[kind as usize].get().is_some()
    }

    pub fn catch_up(&self, catalog: &Catalog) -> Result<()> {
        let mut at = self.checkpoint.lock();
        let goal = catalog.latest_change(Feed::Vectors)?;
        if at.change >= goal {
            return Ok(());
        }
        self.unchecked(&mut at, |at| {
            while at.change < goal {
                let changes = catalog.changes(Feed::Vectors, at.change, 512)?;
                let entries = changes.iter().map(|&(_, entry)| entry).collect_vec();
                for kind in VectorKind::ALL {
                    at.points_written += self.replace(catalog, kind, &entries)?;
                }
                at.change = changes.last().map_or(goal, |&(number, _)| number);
            }
            Ok(())
        })
    }

    /// Builds the graphs that make a large catalogue quick to search. Slow if there is much to do.
    pub fn optimise(&self) -> Result<()> {
        self.unchecked(&mut self.checkpoint.lock(), |_| {
            self.shards.iter().filter_map(OnceLock::get).try_for_each(|shard| Ok(shard.optimize().map(drop)?))
        })
    }

    fn unchecked(&self, at: &mut Checkpoint, write: impl FnOnce(&mut Checkpoint) -> Result<()>) -> Result<()> {
        let path = self.folder.join(CHECKPOINT);
        fs::write(&path, "")?;
        for kind in VectorKind::ALL {
            fs::create_dir_all(shard_folder(&self.folder, kind))?;
        }
        write(at)?;
        self.shards.iter().filter_map(OnceLock::get).for_each(EdgeShard::flush);
        Ok(fs::write(path, serde_json::to_vec(at).map_err(std::io::Error::from)?)?)
    }

    fn replace(&self, catalog: &Catalog, kind: VectorKind, entries: &[Entry]) -> Result<usize> {
        let stored = entries.iter().zip(catalog.vectors(&self.model, kind, entries)?);
        let (present, absent): (Vec<_>, Vec<_>) = stored.partition_map(|(&entry, vectors)| match vectors.first() {
            Some((_, first)) => Either::Left((point_id(entry), first.len(), vectors)),
            None => Either::Right(point_id(entry)),
        });
        let shard = match (self.shards[kind as usize].get(), present.first()) {
            (Some(shard), _) => shard,
            (None, Some(&(_, width, _))) => self.create(kind, width)?,
            (None, None) => return Ok(0),
        };
        let mut points = vec![];
        for (id, width, vectors) in present {
            let vectors = vectors.into_iter().map(|(_, vector)| vector).take(MAX_NUMBERS / width).collect_vec();
            points.push(PointStruct::new(id, Vector::new_multi(vectors)?, serde_json::json!({})).into());
        }
        let written = points.len();
        let upsert = PointOperations::UpsertPoints(PointInsertOperations::PointsList(points));
        for operation in [upsert, PointOperations::DeletePoints { ids: absent }] {
            shard.update(UpdateOperation::PointOperation(operation))?;
        }
        Ok(written)
    }

    fn create(&self, kind: VectorKind, width: usize) -> Result<&EdgeShard> {
        // The vectors have unit length, so their dot product is their cosine.
        let vectors = EdgeVectorParams::builder(width, Distance::Dot).multivector_config(MultiVectorConfig::default());
        let small_log = WalOptions { segment_capacity: 4 << 20, ..WalOptions::default() };
        let config = EdgeConfig::builder().vector(DEFAULT_VECTOR_NAME, vectors.build()).wal_options(small_log).build();
        let shard = EdgeShard::new(&shard_folder(&self.folder, kind), config)?;
        Ok(self.shards[kind as usize].get_or_init(|| shard))
    }

    /// The entries most like `query` with their cosines, best first.
    ///
    /// A filtered search is exact. The graph falls apart without the entries that fail a filter (with one in ten left
    /// it found nothing), and listing those that pass takes as long as comparing them.
    pub fn nearest(
        &self,
        kind: VectorKind,
        query: &[f32],
        among: Option<&[Entry]>,
        limit: usize,
    ) -> Result<Vec<(Entry, f32)>> {
        let Some(shard) = self.shards[kind as usize].get().filter(|_| limit > 0) else { return Ok(vec![]) };
        let query = NamedQuery { query: Vector::new_multi(vec![query.to_vec()])?.into(), using: None };
        let ids = |entries: &[Entry]| Condition::HasId(entries.iter().copied().map(point_id).collect());
        let points = shard.query(QueryRequest {
            prefetches: vec![],
            query: Some(ScoringQuery::Vector(QueryEnum::Nearest(query))),
            filter: among.map(|entries| Filter::new_must(ids(entries))),
            score_threshold: None,
            limit,
            offset: 0,
            params: Some(SearchParams {
                hnsw_ef: Some(limit.max(BEAM)),
                exact: among.is_some(),
                ..SearchParams::default()
            }),
            with_vector: WithVector::Bool(false),
            with_payload: WithPayloadInterface::Bool(false),
        })?;
        let scored = points.into_iter().filter_map(|point| match point.id {
            PointId::NumId(id) => Some((Entry::from(id.cast_signed()), point.score)),
            PointId::Uuid(_) => None,
        });
        Ok(scored.collect())
    }
}

fn point_id(entry: Entry) -> PointId {
    PointId::NumId(i64::from(entry).cast_unsigned())
}

fn shard_folder(folder: &Path, kind: VectorKind) -> PathBuf {
    folder.join(match kind {
        VectorKind::Picture => "pictures",
        VectorKind::Title => "titles",
        VectorKind::Collection => "collections",
    })
}
