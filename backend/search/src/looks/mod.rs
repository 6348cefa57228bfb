//! The vector index of one embedding model, in an embedded Qdrant or on a server.
//!
//! An entry has a set of vectors of each kind, and scores as its best one. So a record appears once however many
//! pictures it has, and a filter is a set of entries or of collections. [`LookIndex`] follows the catalogue and notices when a
//! [`Store`] no longer holds what it was given; the cure is always to fill it again from the stored vectors.
//! All calls block.

mod connection;
mod embedded;
mod nearest;
mod seals;
mod server;

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use collex_catalog::{Catalog, ChangeNumber, Entry, Feed, VectorKind};
pub use connection::{QdrantLayout, QdrantServer, Quantisation};
use itertools::Itertools;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

pub(crate) use self::nearest::{Beam, Passing};
use self::{embedded::Embedded, nearest::Sought, server::OnServer};
use crate::{Result, SearchError, model::Model};

const ENTRIES_AT_ONCE: u32 = 256;
/// Qdrant allows a point 2²⁰ numbers.
const MAX_NUMBERS: usize = (1 << 20) - 1;
/// Raise it when points are stored in another way, and every index is filled again.
const FORM: u32 = 1;
/// The payload of a record's point, which has an index.
const COLLECTION: &str = "collection";

/// How many entries have vectors of each kind.
type Sizes = [u64; 3];

/// An entry with its vectors of each kind. With none at all, it is to be deleted.
struct Point {
    id: u64,
    collection: Option<String>,
    vectors: [Vec<Vec<f32>>; 3],
}

/// What a store has been given.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Checkpoint {
    change: ChangeNumber,
    sizes: Sizes,
    /// Kept, so that a start with nothing new leaves the files alone: a crash or a full disk in a write spoils them.
    #[serde(default)]
    is_optimised: bool,
}

/// What both Qdrants do. Only `nearest` is called beside another method.
///
/// [`SearchError::Looks`] means that the store is not as it was left, and [`SearchError::Qdrant`] that it is out of reach.
trait Store: Send + Sync {
    fn checkpoint(&self) -> Checkpoint;

    /// Quick enough for every search.
    fn glance(&self) -> Result<()>;

    /// Whether it is still as it was committed.
    fn verify(&self) -> Result<()>;

    fn has_room(&self, _bytes: u64) -> bool {
        true
    }

    /// Verifies it, and notes that it is being written.
    fn begin(&self) -> Result<()>;

    fn write(&self, points: Vec<Point>) -> Result<()>;

    fn optimise(&self) -> Result<()> {
        Ok(())
    }

    /// Begins to bring its files into memory, if they are not known to be there.
    fn warm(&self) {}

    fn sizes(&self) -> Result<Sizes>;

    fn commit(&self, at: Checkpoint) -> Result<()>;

    fn nearest(&self, sought: Sought) -> Result<Vec<(u64, f32)>>;

    /// Lets go of its files.
    fn close(&self) {}
}

/// Where the vector indexes are: a folder for each model, which holds either the index or what names it on the server.
pub(crate) struct Home {
    pub folder: PathBuf,
    pub server: Option<QdrantServer>,
}

impl Home {
    fn of(&self, model: &str) -> PathBuf {
        self.folder.join(&blake3::hash(model.as_bytes()).to_hex()[..16])
    }

    pub fn discard(&self, model: &str) -> Result<()> {
        self.remove(&self.of(model))
    }

    pub fn discard_all_but(&self, model: &str) -> Result<()> {
        let others = fs::read_dir(&self.folder)?.flatten().map(|entry| entry.path());
        others.filter(|path| *path != self.of(model)).try_for_each(|path| self.remove(&path))
    }

    fn remove(&self, path: &Path) -> Result<()> {
        if path.is_dir() {
            self.server.iter().for_each(|server| server::discard(server, path));
            fs::remove_dir_all(path)?;
        } else if path.exists() {
            fs::remove_file(path)?;
        }
        Ok(())
    }
}

pub(crate) struct LookIndex {
    pub model: Arc<Model>,
    store: Box<dyn Store>,
    /// Also keeps updating, flushing and optimising apart, which embedded Qdrant does not.
    writer: Mutex<Writer>,
    broken: AtomicBool,
    wrong: AtomicBool,
}

#[derive(Default)]
struct Writer {
    has_stopped: bool,
}

/// The sizes that the catalogue calls for, and those that the index has.
pub(crate) struct Audit {
    pub expected: Sizes,
    pub indexed: Sizes,
    /// The catalogue was written meanwhile, so the two need not agree.
    pub overtaken: bool,
}

impl Audit {
    pub fn passes(&self) -> bool {
        self.overtaken || self.expected == self.indexed
    }
}

impl LookIndex {
    /// Brings it up to date, and starts afresh if what is there is damaged. Comparing it with the catalogue takes seconds
    /// for a large one, and is left to [`Self::count`].
    pub fn open(home: &Home, catalog: &Catalog, model: &Arc<Model>) -> Result<Self> {
        let (folder, latest) = (home.of(&model.identity), catalog.latest_change(Feed::Vectors)?);
        let store: Box<dyn Store> = match &home.server {
            Some(server) => Box::new(OnServer::open(server, folder, catalog.id(), latest)?),
            None => Box::new(Embedded::open(folder, catalog.id(), latest)?),
        };
        let (writer, broken, wrong) = Default::default();
        let index = Self { model: model.clone(), store, writer, broken, wrong };
        index.catch_up(catalog).map(|()| index)
    }

    pub fn has(&self, kind: VectorKind) -> bool {
        self.store.checkpoint().sizes[kind as usize] > 0
    }

    /// It has failed or been closed, and must be opened again.
    pub fn is_broken(&self) -> bool {
        self.broken.load(Ordering::Relaxed)
    }

    /// It is whole, but does not agree with the catalogue, and must be discarded.
    pub fn is_wrong(&self) -> bool {
        self.wrong.load(Ordering::Relaxed)
    }

    /// Fails if the index has plainly been lost or taken over. A writer at work has just looked for itself.
    pub fn glance(&self) -> Result<()> {
        self.writer.try_lock().map_or(Ok(()), |_idle| self.using(|store| store.glance()))
    }

    /// The same, but thoroughly.
    pub fn verify(&self) -> Result<()> {
        let _idle = self.writer.lock();
        self.using(|store| store.verify())
    }

    pub fn catch_up(&self, catalog: &Catalog) -> Result<()> {
        let writer = self.writer.lock();
        let goal = catalog.latest_change(Feed::Vectors)?;
        let mut change = self.store.checkpoint().change;
        if change >= goal || writer.has_stopped {
            return Ok(());
        }
        if self.store.has_room(0) {
            self.writing(|store| {
                while change < goal {
                    let changes = catalog.changes(Feed::Vectors, change, ENTRIES_AT_ONCE)?;
                    let points = self.points(catalog, &changes.iter().map(|&(_, entry)| entry).collect_vec())?;
                    let vectors = points.iter().flat_map(|point| point.vectors.iter().flatten());
                    // They go into a log as well.
                    if !store.has_room(vectors.map(|vector| 3 * size_of_val(&vector[..]) as u64).sum()) {
                        break;
                    }
                    store.write(points)?;
                    change = changes.last().map_or(goal, |&(number, _)| number);
                }
                Ok(change)
            })?;
        }
        if change < goal { Err(io::Error::from(io::ErrorKind::StorageFull).into()) } else { Ok(()) }
    }

    /// Builds the graphs that make a large catalogue quick to search. Slow if there is much to do.
    pub fn optimise(&self) -> Result<()> {
        /// With its bytes and its share of the graph, for the widest vectors.
        const BYTES_AN_ENTRY: u64 = 7_000;
        let (writer, at) = (self.writer.lock(), self.store.checkpoint());
        if at.is_optimised || writer.has_stopped {
            return Ok(());
        }
        // One kind at a time is written anew.
        if !self.store.has_room(BYTES_AN_ENTRY * at.sizes.into_iter().max().unwrap_or(0)) {
            tracing::warn!(
                "the disk has no room for the vector index's graph, so a large catalogue is searched slowly"
            );
            return Ok(());
        }
        self.using(|store| store.optimise())
    }

    pub fn warm(&self) {
        self.store.warm();
    }

    /// Catches up, and then compares the index with the catalogue.
    pub fn count(&self, catalog: &Catalog) -> Result<Audit> {
        self.catch_up(catalog)?;
        let _idle = self.writer.lock();
        let (change, expected) = catalog.count_embedded(&self.model.identity)?;
        let indexed = self.using(|store| store.sizes())?;
        let audit = Audit { expected, indexed, overtaken: change != self.store.checkpoint().change };
        self.wrong.fetch_or(!audit.passes(), Ordering::Relaxed);
        Ok(audit)
    }

    /// Waits for a write that is under way, and begins no other.
    pub fn stop_writing(&self) {
        self.writer.lock().has_stopped = true;
    }

    /// After this, another may open the same place.
    pub fn close(&self) {
        self.broken.store(true, Ordering::Relaxed);
        let _idle = self.writer.lock();
        self.store.close();
    }

    fn points(&self, catalog: &Catalog, entries: &[Entry]) -> Result<Vec<Point>> {
        let point = |(&entry, holder): (_, Option<_>)| Point {
            id: point_id(entry),
            collection: holder.map(nearest::label),
            vectors: Default::default(),
        };
        let mut points = entries.iter().zip(catalog.holders(entries)?).map(point).collect_vec();
        for kind in VectorKind::ALL {
            for (point, stored) in points.iter_mut().zip(catalog.vectors(&self.model.identity, kind, entries)?) {
                let most = MAX_NUMBERS / stored.first().map_or(1, |(_, vector)| vector.len().max(1));
                point.vectors[kind as usize] = stored.into_iter().map(|(_, vector)| vector).take(most).collect();
            }
        }
        Ok(points)
    }

    /// `write` returns the change that it has reached.
    fn writing(&self, write: impl FnOnce(&dyn Store) -> Result<ChangeNumber>) -> Result<()> {
        self.using(|store| {
            store.begin()?;
            let change = write(store)?;
            store.commit(Checkpoint { change, sizes: store.sizes()?, is_optimised: false })
        })
    }

    fn using<T>(&self, work: impl FnOnce(&dyn Store) -> Result<T>) -> Result<T> {
        if self.is_broken() {
            return Err(SearchError::Looks("it is being opened again".into()));
        }
        work(self.store.as_ref()).inspect_err(|_| self.broken.store(true, Ordering::Relaxed))
    }
}

/// Never 0, since keys begin at 1.
fn point_id(entry: Entry) -> u64 {
    i64::from(entry).cast_unsigned()
}

fn name_of(kind: VectorKind) -> &'static str {
    match kind {
        VectorKind::Picture => "pictures",
        VectorKind::Title => "titles",
        VectorKind::Collection => "collections",
    }
}

/// The links of a point in the graph, and how many candidates they are chosen from.
fn graph_of(kind: VectorKind) -> (u16, u16) {
    match kind {
        // The pictures nearest to a text are outliers. With Qdrant's defaults, 1 in 20 was out of reach.
        VectorKind::Picture => (32, 256),
        VectorKind::Title | VectorKind::Collection => (16, 100),
    }
}

fn read_json<T: serde::de::DeserializeOwned>(file: &Path) -> Option<T> {
    serde_json::from_slice(&fs::read(file).ok()?).ok()
}

/// After a crash, the file is either as before or whole.
fn write_json(file: &Path, content: &impl Serialize) -> Result<()> {
    let partial = file.with_extension("partial");
    let written = serde_json::to_vec(content).map_err(io::Error::from).and_then(|json| fs::write(&partial, json));
    written.and_then(|()| fs::rename(partial, file)).map_err(failed)
}

fn failed(why: impl ToString) -> SearchError {
    SearchError::Looks(why.to_string())
}
