//! The vectors on a Qdrant server: one collection, with a named vector for each kind.
//!
//! Others can reach that collection too: a copy of the data folder, a restored snapshot, an operator. So each write
//! begins by putting a new random *stamp* both there and in the data folder. Whoever finds a stamp that is not theirs
//! leaves the collection alone and fills one of a new name. This catalogue's collections that nobody stamps any more
//! are swept away. Those of other catalogues are never touched.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use collex_catalog::{ChangeNumber, VectorKind};
use itertools::{Either, Itertools};
use parking_lot::Mutex;
use qdrant_client::{
    Payload,
    qdrant::{
        BinaryQuantizationBuilder, Condition, CountPointsBuilder, CreateCollectionBuilder,
        CreateFieldIndexCollectionBuilder, DeletePointsBuilder, Distance, FieldType, Filter, GetPointsBuilder,
        HnswConfigDiffBuilder, MultiVectorComparator, MultiVectorConfigBuilder, PointId, PointStruct,
        QuantizationSearchParamsBuilder, QueryPointsBuilder, ScalarQuantizationBuilder, SearchParamsBuilder,
        StrictModeConfig, UpsertPointsBuilder, Value, Vector, VectorParamsBuilder, VectorsConfigBuilder,
        point_id::PointIdOptions,
    },
};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{
    COLLECTION, Checkpoint, FORM, Point, QdrantLayout, QdrantServer, Quantisation, Sizes, Store,
    connection::Connection,
    failed, graph_of, name_of,
    nearest::{Sought, Within},
    read_json, write_json,
};
use crate::{Result, SearchError, clear};

const SAVED: &str = "server.json";
/// The point that holds the stamp, and no vector.
const STAMP_POINT: u64 = 0;
const STAMP_EVERY: Duration = Duration::from_secs(24 * 3600);
/// A copy of the data folder that comes back later than this only has to fill its collection again.
const ABANDONED_AFTER: Duration = Duration::from_secs(7 * 24 * 3600);
/// How many candidates by quantised vectors are scored again by the originals, for each that is wanted.
const OVERSAMPLING: f64 = 4.0;

#[derive(Serialize, Deserialize)]
struct Saved {
    /// Without it, the collection of an earlier form could not be deleted.
    #[serde(default)]
    form: u32,
    catalogue: String,
    layout: QdrantLayout,
    at: Checkpoint,
    /// Made when the first vector shows how wide they are.
    collection: Option<Collection>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Collection {
    name: String,
    /// The latest last. There are two while it is not known whether that has reached the server.
    stamps: Vec<String>,
    /// `None` while it is being written.
    points: Option<u64>,
}

struct Stamp {
    text: String,
    age: Duration,
}

pub struct OnServer {
    folder: PathBuf,
    qdrant: Connection,
    /// Never held during a call.
    saved: Mutex<Saved>,
}

impl OnServer {
    /// Starts afresh unless the server holds just what this folder last wrote, of this catalogue as it now stands.
    pub fn open(server: &QdrantServer, folder: PathBuf, catalogue: &str, latest: ChangeNumber) -> Result<Self> {
        let new = |saved| Ok(Self { folder: folder.clone(), qdrant: server.connection()?, saved: Mutex::new(saved) });
        let usable = |saved: &Saved| {
            saved.form == FORM
                && saved.catalogue == catalogue
                && saved.layout == server.layout
                && saved.at.change <= latest
        };
        if let Some(saved) = read_json(&folder.join(SAVED)).filter(usable) {
            match new(saved).and_then(|store: Self| store.verify().map(|()| store)) {
                Err(error @ SearchError::Looks(_)) => tracing::warn!("{error}; it is filled again"),
                opened => return opened,
            }
        }
        server.connection()?.version()?;
        discard(server, &folder);
        clear(&folder).map_err(failed)?;
        new(Saved {
            form: FORM,
            catalogue: catalogue.into(),
            layout: server.layout,
            at: Checkpoint::default(),
            collection: None,
        })
    }

    fn collection(&self) -> Option<Collection> {
        self.saved.lock().collection.clone()
    }

    fn keep(&self, collection: &Collection) -> Result<()> {
        let mut saved = self.saved.lock();
        saved.collection = Some(collection.clone());
        write_json(&self.folder.join(SAVED), &*saved)
    }

    /// How the names of this catalogue's collections begin.
    fn prefix(&self) -> String {
        format!("collex-{:.8}-", self.saved.lock().catalogue)
    }

    fn create(&self, width: usize) -> Result<Collection> {
        let layout = self.qdrant.server.layout;
        let name = format!("{}{}", self.prefix(), &Uuid::new_v4().simple().to_string()[..12]);
        let collection = Collection { name, stamps: vec![], points: None };
        // First, so that after a crash it is known to be ours.
        self.keep(&collection)?;

        let mut vectors = VectorsConfigBuilder::default();
        for kind in VectorKind::ALL {
            // The vectors have unit length, so their dot product is their cosine.
            let (links, candidates) = graph_of(kind);
            let graph = HnswConfigDiffBuilder::default().m(links.into()).ef_construct(candidates.into()).payload_m(0);
            let params = VectorParamsBuilder::new(width as u64, Distance::Dot)
                .hnsw_config(graph)
                .multivector_config(MultiVectorConfigBuilder::new(MultiVectorComparator::MaxSim))
                .on_disk(layout.quantisation != Quantisation::None);
            vectors.add_named_vector_params(name_of(kind), params);
        }
        // Strict mode would refuse exact searches and long lists of ids.
        let lenient = StrictModeConfig { enabled: Some(false), ..StrictModeConfig::default() };
        let request =
            CreateCollectionBuilder::new(&collection.name).vectors_config(vectors).strict_mode_config(lenient);
        let mut request = match layout.quantisation {
            Quantisation::None => request,
            Quantisation::Int8 => request.quantization_config(ScalarQuantizationBuilder::default().always_ram(true)),
            Quantisation::Binary => request.quantization_config(BinaryQuantizationBuilder::new(true)),
        }
        .build();
        (request.shard_number, request.replication_factor) =
            (layout.shards.map(u32::from), layout.replicas.map(u32::from));
        self.qdrant.work(self.qdrant.client.create_collection(request))?;
        let index = CreateFieldIndexCollectionBuilder::new(&collection.name, COLLECTION, FieldType::Keyword);
        self.qdrant.work(self.qdrant.client.create_field_index(index.wait(true)))?;
        let collection = self.stamp(collection, None)?;
        self.sweep();
        Ok(collection)
    }

    /// Fails unless the collection bears a stamp of ours.
    fn own_stamp(&self, collection: &Collection) -> Result<Stamp> {
        match stamp_of(&self.qdrant, &collection.name)? {
            Some(stamp) if collection.stamps.contains(&stamp.text) => Ok(stamp),
            Some(_) => Err(failed("Qdrant holds what another copy of this data folder wrote, or an older state")),
            None => Err(failed("Qdrant has lost it")),
        }
    }

    /// The same, and it must have lost no point.
    fn whole(&self, collection: &Collection) -> Result<Stamp> {
        let stamp = self.own_stamp(collection)?;
        match collection.points {
            Some(points) if points != self.count(collection, None)? => Err(failed("Qdrant has lost part of it")),
            _ => Ok(stamp),
        }
    }

    fn stamp(&self, collection: Collection, present: Option<Stamp>) -> Result<Collection> {
        let text = Uuid::new_v4().simple().to_string();
        let stamps = present.map(|stamp| stamp.text).into_iter().chain([text.clone()]).collect();
        let collection = Collection { stamps, points: None, ..collection };
        self.keep(&collection)?;
        let payload =
            Payload::from([("stamp", Value::from(text)), ("time", Value::from(now().as_secs().cast_signed()))]);
        self.upsert(&collection, vec![PointStruct::new(STAMP_POINT, HashMap::<String, Vector>::new(), payload)])?;
        Ok(collection)
    }

    fn upsert(&self, collection: &Collection, points: Vec<PointStruct>) -> Result<()> {
        let request = UpsertPointsBuilder::new(&collection.name, points).wait(true);
        self.qdrant.work(self.qdrant.client.upsert_points(request)).map(drop)
    }

    fn count(&self, collection: &Collection, kind: Option<VectorKind>) -> Result<u64> {
        let mut request = CountPointsBuilder::new(&collection.name).exact(true).build();
        request.filter = kind.map(|kind| Filter::must([Condition::has_vector(name_of(kind))]));
        Ok(self.qdrant.work(self.qdrant.client.count(request))?.result.map_or(0, |result| result.count))
    }

    /// Deletes what this catalogue left behind when its `indexes/` was lost. What fails is left for next time.
    fn sweep(&self) {
        let listed = self.qdrant.work(self.qdrant.client.list_collections());
        let names = listed.into_iter().flat_map(|listed| listed.collections).map(|collection| collection.name);
        let prefix = self.prefix();
        for name in names.filter(|name| name.starts_with(&prefix)) {
            if stamp_of(&self.qdrant, &name).ok().flatten().is_some_and(|stamp| stamp.age > ABANDONED_AFTER) {
                tracing::info!("deleting the Qdrant collection {name}, which this catalogue has not used for a week");
                self.qdrant.work(self.qdrant.client.delete_collection(name)).ok();
            }
        }
    }
}

impl Store for OnServer {
    fn checkpoint(&self) -> Checkpoint {
        self.saved.lock().at
    }

    fn glance(&self) -> Result<()> {
        self.collection().map_or(Ok(()), |collection| self.own_stamp(&collection).map(drop))
    }

    /// Also shows once a day that the collection is in use.
    fn verify(&self) -> Result<()> {
        let Some(collection) = self.collection() else { return self.qdrant.version().map(drop) };
        let stamp = self.whole(&collection)?;
        if stamp.age > STAMP_EVERY {
            self.stamp(collection, Some(stamp))?;
            self.commit(self.checkpoint())?;
            self.sweep();
        }
        Ok(())
    }

    fn begin(&self) -> Result<()> {
        let Some(collection) = self.collection() else { return Ok(()) };
        let stamp = self.whole(&collection)?;
        self.stamp(collection, Some(stamp)).map(drop)
    }

    fn write(&self, points: Vec<Point>) -> Result<()> {
        let width = points.iter().flat_map(|point| point.vectors.iter().flatten()).next().map(Vec::len);
        let collection = match (self.collection(), width) {
            (Some(collection), _) => collection,
            (None, Some(width)) => self.create(width)?,
            (None, None) => return Ok(()),
        };
        let (present, absent): (Vec<_>, Vec<_>) =
            points.into_iter().partition_map(|Point { id, collection, vectors }| {
                let kinds = VectorKind::ALL.into_iter().zip(vectors).filter(|(_, vectors)| !vectors.is_empty());
                let named: HashMap<String, Vector> =
                    kinds.map(|(kind, vectors)| (name_of(kind).into(), Vector::new_multi(vectors))).collect();
                let payload = Payload::from([(COLLECTION, Value::from(collection.unwrap_or_default()))]);
                if named.is_empty() { Either::Right(id) } else { Either::Left(PointStruct::new(id, named, payload)) }
            });
        if !present.is_empty() {
            self.upsert(&collection, present)?;
        }
        if !absent.is_empty() {
            let request = DeletePointsBuilder::new(&collection.name).points(absent).wait(true);
            self.qdrant.work(self.qdrant.client.delete_points(request))?;
        }
        Ok(())
    }

    fn sizes(&self) -> Result<Sizes> {
        let mut sizes = Sizes::default();
        if let Some(collection) = self.collection() {
            for kind in VectorKind::ALL {
                sizes[kind as usize] = self.count(&collection, Some(kind))?;
            }
        }
        Ok(sizes)
    }

    fn commit(&self, at: Checkpoint) -> Result<()> {
        let mut collection = self.collection();
        if let Some(collection) = &mut collection {
            collection.stamps = collection.stamps.pop().into_iter().collect();
            // Another copy of the folder may have begun to write at the same moment.
            self.own_stamp(collection)?;
            collection.points = Some(self.count(collection, None)?);
        }
        let mut saved = self.saved.lock();
        (saved.at, saved.collection) = (at, collection);
        write_json(&self.folder.join(SAVED), &*saved)
    }

    fn nearest(&self, Sought { kind, vector, within, beam, limit }: Sought) -> Result<Vec<(u64, f32)>> {
        let Some(collection) = self.collection() else { return Ok(vec![]) };
        let originals = QuantizationSearchParamsBuilder::default().rescore(true).oversampling(OVERSAMPLING);
        let params = SearchParamsBuilder::default().hnsw_ef(beam.unwrap_or(limit) as u64).exact(beam.is_none());
        let mut request = QueryPointsBuilder::new(collection.name)
            .query(vec![vector.to_vec()])
            .using(name_of(kind))
            .params(params.quantization(originals.ignore(beam.is_none())))
            .limit(limit as u64)
            .build();
        request.filter = match within {
            Within::All => None,
            Within::Collections(any) => Some(Filter::must([Condition::matches(COLLECTION, any)])),
            Within::Points(ids) => Some(Filter::must([Condition::has_id(ids)])),
        };
        let points = self.qdrant.ask(self.qdrant.client.query(request))?.result;
        let scored = points.into_iter().filter_map(|point| match point.id?.point_id_options? {
            PointIdOptions::Num(id) => Some((id, point.score)),
            PointIdOptions::Uuid(_) => None,
        });
        Ok(scored.collect())
    }
}

/// Deletes the collection that this folder names, unless it has become another's. If that fails, it is swept later.
pub fn discard(server: &QdrantServer, folder: &Path) {
    let Some(Saved { collection: Some(collection), .. }) = read_json(&folder.join(SAVED)) else { return };
    let Ok(qdrant) = server.connection() else { return };
    let is_ours = |stamp: Option<Stamp>| stamp.is_none_or(|stamp| collection.stamps.contains(&stamp.text));
    if stamp_of(&qdrant, &collection.name).is_ok_and(is_ours) {
        qdrant.work(qdrant.client.delete_collection(&collection.name)).ok();
    }
}

fn stamp_of(qdrant: &Connection, collection: &str) -> Result<Option<Stamp>> {
    let request = GetPointsBuilder::new(collection, vec![PointId::from(STAMP_POINT)]).with_payload(true);
    let points = qdrant.ask(qdrant.client.get_points(request))?.result;
    Ok(points.first().and_then(|point| {
        let time = Duration::from_secs(point.payload.get("time")?.as_integer()?.try_into().ok()?);
        Some(Stamp { text: point.payload.get("stamp")?.as_str()?.clone(), age: now().saturating_sub(time) })
    }))
}

fn now() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}
