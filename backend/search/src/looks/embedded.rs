//! Qdrant inside this process: a shard for each kind of vector.
//!
//! This Qdrant trusts its files, panics when it cannot write them, and never replays its log. So it is given only files
//! that are as they were committed, only work that fits on the disk, and its panics become errors.

use std::{
    fs, io,
    panic::{AssertUnwindSafe, catch_unwind},
    path::{Path, PathBuf},
    sync::{
        OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use collex_catalog::{ChangeNumber, VectorKind};
use itertools::{Either, Itertools};
use parking_lot::{Mutex, RwLock};
use qdrant_edge::{
    Condition, CreateIndex, DEFAULT_VECTOR_NAME, Distance, EdgeConfig, EdgeShard, EdgeVectorParams, FieldCondition,
    FieldIndexOperations, Filter, HnswIndexConfig, JsonPath, MultiVectorConfig, NamedQuery, OperationError,
    PayloadSchemaType, PointId, PointInsertOperations, PointOperations, PointStruct, QuantizationSearchParams,
    QueryEnum, QueryRequest, ScalarQuantizationConfig, ScalarType, ScoringQuery, SearchParams, UpdateOperation, Vector,
    WalOptions, WithPayloadInterface, WithVector,
};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{
    COLLECTION, Checkpoint, FORM, Point, Sizes, Store, failed, graph_of, name_of,
    nearest::{Sought, Within},
    read_json,
    seals::Seals,
    write_json,
};
use crate::{Result, clear};

/// Absent while the shards are being written, so that after a crash they are rebuilt.
const SAVED: &str = "checkpoint.json";
/// For the logs of three new shards. Vectors go into sparse mapped files, where a full disk would kill the process.
const SPARE_BYTES: u64 = 40 << 20;
/// Fewer vectors are fetched quickly enough by the first searches.
const WORTH_WARMING: u64 = 10_000;
const FLUSH_BYTES: u64 = 64 << 10;

#[derive(Serialize, Deserialize)]
struct Saved {
    form: u32,
    catalogue: String,
    at: Checkpoint,
    seals: Seals,
}

/// Each is made when its first vector shows how wide they are.
type Shards = [OnceLock<EdgeShard>; 3];

pub struct Embedded {
    folder: PathBuf,
    /// `None` once it is closed.
    shards: RwLock<Option<Shards>>,
    saved: Mutex<Saved>,
    is_warm: AtomicBool,
}

impl Embedded {
    /// Starts afresh if what is there is damaged, or is not of this catalogue as it now stands.
    pub fn open(folder: PathBuf, catalogue: &str, latest: ChangeNumber) -> Result<Self> {
        let usable = |saved: &Saved| saved.form == FORM && saved.catalogue == catalogue && saved.at.change <= latest;
        if let Some(saved) = read_json(&folder.join(SAVED)).filter(usable) {
            let store = Self::new(folder.clone(), saved);
            // Loading tidies up after deleted points, so the files are sealed again.
            match store.verify().and_then(|()| store.load()).and_then(|()| store.commit(store.checkpoint())) {
                Ok(()) => return Ok(store),
                Err(error) => tracing::warn!("{error}; it is built again"),
            }
        }
        clear(&folder).map_err(failed)?;
        let (at, seals) = Default::default();
        Ok(Self::new(folder, Saved { form: FORM, catalogue: catalogue.into(), at, seals }))
    }

    fn new(folder: PathBuf, saved: Saved) -> Self {
        Self {
            folder,
            shards: RwLock::new(Some(Shards::default())),
            saved: Mutex::new(saved),
            is_warm: AtomicBool::new(false),
        }
    }

    fn load(&self) -> Result<()> {
        self.with_shards(|shards| {
            for kind in VectorKind::ALL {
                let path = self.folder.join(name_of(kind));
                if path.exists() {
                    trim_log(&path);
                    let shard = EdgeShard::load(&path, None)?;
                    shards[kind as usize].get_or_init(|| shard);
                }
            }
            Ok(())
        })
    }

    fn create(&self, kind: VectorKind, width: usize) -> Result<EdgeShard, OperationError> {
        // The vectors have unit length, so their dot product is their cosine.
        let vectors = EdgeVectorParams::builder(width, Distance::Dot).multivector_config(MultiVectorConfig::default());
        // Mapped and not read, so that a lone command fetches only what its search touches.
        let (vectors, (links, candidates)) = (vectors.on_disk(true), graph_of(kind));
        let graph = HnswIndexConfig {
            m: links.into(),
            ef_construct: candidates.into(),
            payload_m: Some(0),
            ..Default::default()
        };
        let small_log = WalOptions { segment_capacity: 4 << 20, ..WalOptions::default() };
        // The graph is walked by a byte for each number, and what it finds is scored by the originals.
        let bytes = ScalarQuantizationConfig { r#type: ScalarType::Int8, quantile: None, always_ram: None };
        let config = EdgeConfig::builder().vector(DEFAULT_VECTOR_NAME, vectors.build()).wal_options(small_log);
        let path = self.folder.join(name_of(kind));
        fs::create_dir(&path)?;
        let shard = EdgeShard::new(&path, config.hnsw_config(graph).quantization_config(bytes.into()).build())?;
        let index =
            CreateIndex { field_name: collection_field(), field_schema: Some(PayloadSchemaType::Keyword.into()) };
        shard.update(UpdateOperation::FieldIndexOperation(FieldIndexOperations::CreateIndex(index)))?;
        Ok(shard)
    }

    /// After any failure the shards are in doubt, and will not be opened again.
    fn with_shards<T>(&self, work: impl FnOnce(&Shards) -> Result<T, OperationError>) -> Result<T> {
        let shards = self.shards.read();
        let shards = shards.as_ref().ok_or_else(|| failed("it has been closed"))?;
        let done = catch_unwind(AssertUnwindSafe(|| work(shards).map_err(failed))).unwrap_or_else(|panic| {
            Err(failed(panic.downcast_ref::<String>().map_or("Qdrant gave up", String::as_str)))
        });
        done.inspect_err(|_| drop(fs::remove_file(self.folder.join(SAVED))))
    }
}

impl Store for Embedded {
    fn checkpoint(&self) -> Checkpoint {
        self.saved.lock().at
    }

    fn glance(&self) -> Result<()> {
        let seals = self.saved.lock().seals.clone();
        seals.check_mapped(&self.folder).map_err(failed)
    }

    fn verify(&self) -> Result<()> {
        let seals = self.saved.lock().seals.clone();
        seals.check(&self.folder).map_err(failed)
    }

    fn has_room(&self, bytes: u64) -> bool {
        // A folder that has vanished is for `begin` to report.
        fs4::available_space(&self.folder).map_or(true, |free| free >= SPARE_BYTES + bytes)
    }

    fn begin(&self) -> Result<()> {
        self.verify()?;
        let emptied = fs::File::create(self.folder.join(SAVED));
        emptied.and_then(|file| file.sync_all()).map_err(failed)
    }

    fn write(&self, mut points: Vec<Point>) -> Result<()> {
        self.with_shards(|shards| {
            for kind in VectorKind::ALL {
                let (present, absent): (Vec<_>, Vec<_>) = points.iter_mut().partition_map(|point| {
                    match (PointId::NumId(point.id), std::mem::take(&mut point.vectors[kind as usize])) {
                        (id, vectors) if vectors.is_empty() => Either::Right(id),
                        (id, vectors) => Either::Left((id, vectors, json!({ COLLECTION: point.collection }))),
                    }
                });
                let shard = match (shards[kind as usize].get(), present.first()) {
                    (Some(shard), _) => shard,
                    (None, Some((_, vectors, _))) => {
                        let shard = self.create(kind, vectors[0].len())?;
                        shards[kind as usize].get_or_init(|| shard)
                    }
                    (None, None) => continue,
                };
                let mut list = vec![];
                for (id, vectors, payload) in present {
                    list.push(PointStruct::new(id, Vector::new_multi(vectors)?, payload).into());
                }
                let upsert = PointOperations::UpsertPoints(PointInsertOperations::PointsList(list));
                for operation in [upsert, PointOperations::DeletePoints { ids: absent }] {
                    shard.update(UpdateOperation::PointOperation(operation))?;
                }
            }
            Ok(())
        })
    }

    fn optimise(&self) -> Result<()> {
        self.begin()?;
        let rewritten: Vec<bool> =
            self.with_shards(|shards| shards.iter().filter_map(OnceLock::get).map(EdgeShard::optimize).collect())?;
        self.is_warm.fetch_and(!rewritten.contains(&true), Ordering::Relaxed);
        self.commit(Checkpoint { is_optimised: true, ..self.checkpoint() })
    }

    fn warm(&self) {
        let (folder, Checkpoint { sizes, .. }) = (self.folder.clone(), self.checkpoint());
        if sizes.iter().all(|&size| size < WORTH_WARMING) || self.is_warm.swap(true, Ordering::Relaxed) {
            return;
        }
        // The most used last, so that they stay where memory is short.
        let is_walked = |file: &PathBuf| file.file_stem().is_some_and(|stem| stem == "quantized");
        let files =
            self.saved.lock().seals.vectors().sorted_by_key(is_walked).map(|file| folder.join(file)).collect_vec();
        // On a thread of its own, for which no shutdown waits.
        thread::spawn(move || {
            for mut file in files.into_iter().flat_map(fs::File::open) {
                io::copy(&mut file, &mut io::sink()).ok();
            }
        });
    }

    fn sizes(&self) -> Result<Sizes> {
        let size = |shard: &OnceLock<EdgeShard>| shard.get().map_or(0, |shard| shard.info().points_count as u64);
        self.with_shards(|shards| Ok(shards.each_ref().map(size)))
    }

    fn commit(&self, at: Checkpoint) -> Result<()> {
        self.with_shards(|shards| {
            shards.iter().filter_map(OnceLock::get).for_each(EdgeShard::flush);
            Ok(())
        })?;
        VectorKind::ALL.into_iter().for_each(|kind| trim_log(&self.folder.join(name_of(kind))));
        let seals = Seals::of(&self.folder).map_err(failed)?;
        let mut saved = self.saved.lock();
        (saved.at, saved.seals) = (at, seals);
        write_json(&self.folder.join(SAVED), &*saved)
    }

    fn nearest(&self, Sought { kind, vector, within, beam, limit }: Sought) -> Result<Vec<(u64, f32)>> {
        let quantization = Some(QuantizationSearchParams { rescore: Some(true), ..Default::default() });
        let params = SearchParams { hnsw_ef: beam, exact: beam.is_none(), quantization, ..SearchParams::default() };
        let condition = match within {
            Within::All => None,
            Within::Collections(any) => {
                Some(Condition::Field(FieldCondition::new_match(collection_field(), any.into())))
            }
            Within::Points(ids) => Some(Condition::HasId(ids.into_iter().map(PointId::NumId).collect())),
        };
        let points = self.with_shards(|shards| {
            let Some(shard) = shards[kind as usize].get() else { return Ok(vec![]) };
            let query = NamedQuery { query: Vector::new_multi(vec![vector.to_vec()])?.into(), using: None };
            shard.query(QueryRequest {
                prefetches: vec![],
                query: Some(ScoringQuery::Vector(QueryEnum::Nearest(query))),
                filter: condition.map(Filter::new_must),
                score_threshold: None,
                limit,
                offset: 0,
                params: Some(params),
                with_vector: WithVector::Bool(false),
                with_payload: WithPayloadInterface::Bool(false),
            })
        })?;
        let scored = points.into_iter().filter_map(|point| match point.id {
            PointId::NumId(id) => Some((id, point.score)),
            PointId::Uuid(_) => None,
        });
        Ok(scored.collect())
    }

    fn close(&self) {
        let mut shards = self.shards.write();
        // A shard flushes when it is dropped, and panics if it cannot. Where that is plain, it is left to the exit.
        let is_full = fs4::available_space(&self.folder).is_ok_and(|free| free < FLUSH_BYTES);
        let cannot_flush = is_full || self.saved.lock().seals.has_lost(&self.folder);
        // One at a time, since a panic during another would end the process.
        for shard in shards.take().into_iter().flatten() {
            if cannot_flush {
                std::mem::forget(shard);
            } else {
                catch_unwind(AssertUnwindSafe(|| drop(shard))).ok();
            }
        }
    }
}

/// Qdrant would keep every vector a second time in its log, and read them all at each start. It numbers its writes on
/// from the latest files, so those stay. The others' room is free once the shard is closed.
fn trim_log(shard: &Path) {
    let start = |file: &PathBuf| file.file_name()?.to_str()?.strip_prefix("closed-")?.parse::<u64>().ok();
    let files = fs::read_dir(shard.join("wal")).into_iter().flatten().flatten().map(|entry| entry.path());
    let closed = files.filter(|file| start(file).is_some()).sorted_by_key(start).dropping_back(2);
    // A gap would spoil the log, and Windows does not delete a file that is open.
    closed.take_while(|file| fs::remove_file(file).is_ok()).for_each(drop);
}

fn collection_field() -> JsonPath {
    COLLECTION.parse().expect("it is a plain name")
}

impl Drop for Embedded {
    fn drop(&mut self) {
        self.close();
    }
}
