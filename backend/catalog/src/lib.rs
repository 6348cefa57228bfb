//! The truth about collections, records and their vectors, in one SQLite file beside the picture files.
//!
//! Every read takes a [`Scope`]. Every write commits together with a change number, which the indexes follow
//! (see [`Catalog::changes`]). All calls block; [`Catalog::run`] moves them off an async thread.

mod changes;
mod curation;
mod drafts;
mod keys;
mod links;
mod listing;
mod lookup;
mod machine;
mod read;
mod regions;
mod remove;
mod scope;
mod sources;
mod vectors;
mod withdrawals;
mod write;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

pub use changes::{ChangeNumber, Feed};
use collex_pictures::PictureStore;
use collex_protocol::CollectionName;
use collex_storage::Database;
pub use drafts::{CollectionDraft, PictureFault, PictureLink, RecordDraft, TranslatedValue};
pub use keys::{CollectionKey, Entry, RecordKey};
pub use listing::Listed;
pub use lookup::Lookup;
pub use machine::Reading;
use parking_lot::Mutex;
use r2d2_sqlite::SqliteConnectionManager;
pub use regions::Regions;
use rusqlite::{Connection, Transaction, TransactionBehavior, config::DbConfig};
use rusqlite_migration::{M, MigrationDefinitionError, Migrations};
pub use scope::Scope;
use tokio::sync::watch;
pub use vectors::{AnsweringModel, Content, ContentHash, VectorKind};
pub use withdrawals::{Withdrawal, WithdrawalNumber};
pub use write::Tally;

const MIGRATIONS: &[M<'static>] = &[
    M::up(include_str!("../migrations/01-catalogue.sql")),
    M::up(include_str!("../migrations/02-regions.sql")),
    M::up(include_str!("../migrations/03-curation.sql")),
    M::up(include_str!("../migrations/04-withdrawals.sql")),
    M::up(include_str!("../migrations/05-answering-model.sql")),
    M::up(include_str!("../migrations/06-tallies.sql")),
    M::up(include_str!("../migrations/07-embedded-through.sql")),
];

pub const DATABASE: Database = Database {
    file: "catalogue.sqlite",
    version: MIGRATIONS.len(),
    picture_folder: "pictures",
    pictures_used: "SELECT DISTINCT hash FROM record_pictures",
};

/// More than any one job uses in turn, so that none is compiled again for each record.
const STATEMENTS: usize = 64;

#[derive(Debug, thiserror::Error)]
pub enum CatalogError {
    #[error(
        "the collection \"{name}\" was imported from {location}. To add this source to it, pass --collection \
         \"{name}\"; to keep them apart, pass --collection with another name"
    )]
    OtherSource { name: CollectionName, location: String },
    #[error("this data folder was written by a newer CollEX; update CollEX to open it")]
    TooNew,
    #[error("the catalogue could not be brought up to date: {0}")]
    Migration(rusqlite_migration::Error),
    #[error("the catalogue could not be read or written: {0}")]
    Database(#[from] rusqlite::Error),
    #[error("the catalogue is too busy: {0}")]
    Busy(#[from] r2d2::Error),
    #[error("the data folder could not be read or written: {0}")]
    Io(#[from] std::io::Error),
}

pub type Result<T, E = CatalogError> = std::result::Result<T, E>;

#[derive(Clone)]
pub struct Catalog(Arc<Inner>);

struct Inner {
    id: String,
    folder: PathBuf,
    writer: Mutex<Connection>,
    readers: r2d2::Pool<SqliteConnectionManager>,
    pictures: PictureStore,
    written: watch::Sender<()>,
    listing: Mutex<Option<(ChangeNumber, Arc<[Listed]>)>>,
}

impl Catalog {
    /// Opens the catalogue in a data folder, creating or migrating it as needed.
    pub fn open(folder: &Path) -> Result<Self> {
        std::fs::create_dir_all(folder)?;
        let path = folder.join(DATABASE.file);
        let mut writer = Connection::open(&path)?;
        Migrations::from_slice(MIGRATIONS).to_latest(&mut writer).map_err(|error| match error {
            rusqlite_migration::Error::MigrationDefinition(MigrationDefinitionError::DatabaseTooFarAhead) => {
                CatalogError::TooNew
            }
            other => CatalogError::Migration(other),
        })?;
        writer.set_prepared_statement_cache_capacity(STATEMENTS);
        writer.execute_batch("PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON; PRAGMA cache_size = -32000")?;
        let readers = r2d2::Pool::builder()
            .max_size(8)
            .min_idle(Some(1))
            .test_on_check_out(false)
            .connection_timeout(Duration::from_secs(30))
            .build(SqliteConnectionManager::file(&path).with_init(|db| {
                db.set_prepared_statement_cache_capacity(STATEMENTS);
                // Or some statements are compiled again whenever their values change.
                db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
                db.execute_batch("PRAGMA query_only = ON; PRAGMA cache_size = -8000")
            }))?;
        Ok(Self(Arc::new(Inner {
            id: writer.query_row("SELECT id FROM catalogue", [], |row| row.get(0))?,
            folder: folder.to_owned(),
            writer: Mutex::new(writer),
            readers,
            pictures: PictureStore::for_records(folder.join(DATABASE.picture_folder)),
            written: watch::Sender::new(()),
            listing: Mutex::default(),
        })))
    }

    /// Tells this catalogue from every other.
    pub fn id(&self) -> &str {
        &self.0.id
    }

    /// Makes a copy a catalogue of its own, which shares no index with the original.
    pub fn renew_id(self) -> Result<()> {
        self.write(|db| Ok(db.execute_batch("UPDATE catalogue SET id = lower(hex(randomblob(16)))")?))
    }

    /// The data folder.
    pub fn folder(&self) -> &Path {
        &self.0.folder
    }

    pub fn pictures(&self) -> &PictureStore {
        &self.0.pictures
    }

    /// Changes after every write.
    pub fn watch(&self) -> watch::Receiver<()> {
        self.0.written.subscribe()
    }

    /// Runs blocking work on the catalogue from async code.
    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce(&Self) -> T + Send + 'static) -> T {
        let catalog = self.clone();
        collex_storage::off_thread(move || work(&catalog)).await
    }

    /// One snapshot, so that a record is never seen half updated.
    fn read<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let mut db = self.0.readers.get()?;
        let snapshot = db.transaction()?;
        work(&snapshot)
    }

    fn write<T>(&self, work: impl FnOnce(&Transaction) -> Result<T>) -> Result<T> {
        let mut db = self.0.writer.lock();
        let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let value = work(&transaction)?;
        transaction.commit()?;
        self.0.written.send_replace(());
        Ok(value)
    }
}
