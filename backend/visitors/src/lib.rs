//! What visitors leave behind, chats and uploaded photos, and the curator's [`Account`], in an SQLite file apart from
//! the catalogue.
//!
//! A chat is reached only through [`Visitors::own`], which proves whose it is. All calls block, so async code goes
//! through [`Visitors::run`].

mod account;
mod api_tokens;
mod chats;
mod classes;
mod devices;
mod erasing;
mod keeping;
mod lessons;
mod lists;
mod rewriting;
mod shares;
mod tokens;
mod uploads;
mod usage;

use std::{collections::HashSet, path::Path, sync::Arc};

pub use account::{Account, LINK_SECONDS, NewPassword, PASSWORD_LENGTH, SESSION_SECONDS};
pub use api_tokens::{ApiToken, TOKEN_PREFIX};
pub use chats::{EventNumber, OwnChat};
pub use classes::{Allowance, Class, ClassPlan, MAX_CLASSES};
use collex_pictures::PictureStore;
pub use devices::DEVICE_LINK_MINUTES;
pub use erasing::Retention;
pub(crate) use keeping::Commit;
pub use keeping::DATABASE;
pub use lessons::{MAX_LESSONS, Reviser};
pub use lists::{Edited, ListEdit, ListError, MAX_LISTS, UNDO_DEPTH};
use parking_lot::{Mutex, RwLock};
use rusqlite::{Connection, TransactionBehavior};
use rusqlite_migration::{M, Migrations};
pub use shares::{ChatSnapshot, MAX_SHARES, Snapshot, StoredShare};
pub use usage::{DAYS_OF_USAGE, GoesWith, MAX_MISSES, Miss, Seal};

const MIGRATIONS: &[M<'static>] = &[
    M::up(include_str!("../migrations/01-chats.sql")),
    M::up(include_str!("../migrations/02-curator.sql")),
    M::up(include_str!("../migrations/03-lists.sql")),
    M::up(include_str!("../migrations/04-lessons.sql")),
    M::up(include_str!("../migrations/05-classes.sql")),
    M::up(include_str!("../migrations/06-access.sql")),
    M::up(include_str!("../migrations/07-tokens.sql")),
    M::up(include_str!("../migrations/08-usage.sql")),
];

#[derive(Debug, thiserror::Error)]
pub enum VisitorsError {
    #[error("the chats could not be brought up to date: {0}")]
    Migration(#[from] rusqlite_migration::Error),
    #[error("the chats could not be read or written: {0}")]
    Database(#[from] rusqlite::Error),
    #[error("a stored chat cannot be read: {0}")]
    Unreadable(#[from] serde_json::Error),
    #[error("a stored id cannot be read: {0}")]
    BadId(#[from] collex_protocol::InvalidId),
    #[error("this class has used all its messages; the teacher can allow more")]
    BudgetSpent,
    #[error(
        "a token needs a name of its own, of at most {} characters, and there can be {} tokens",
        api_tokens::MAX_TOKEN_NAME,
        api_tokens::MAX_TOKENS
    )]
    TokenRefused,
    #[error("the password could not be hashed: {0}")]
    Password(#[from] argon2::password_hash::Error),
    #[error("the data folder could not be read or written: {0}")]
    Io(#[from] std::io::Error),
}

pub type Result<T, E = VisitorsError> = std::result::Result<T, E>;

/// Whose chats these are.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct VisitorId(String);

impl VisitorId {
    /// Something for a browser to keep in a cookie.
    pub fn new_secret() -> String {
        uuid::Uuid::new_v4().simple().to_string()
    }

    pub fn from_secret(secret: &str) -> Self {
        Self(blake3::hash(secret.as_bytes()).to_hex().to_string())
    }

    /// Whoever can read the data folder. No secret hashes to this.
    pub fn command_line() -> Self {
        Self("command line".into())
    }
}

#[derive(Clone)]
pub struct Visitors {
    /// For what pages read, so that they wait neither for a commit nor for the file to be written afresh.
    reader: Arc<Mutex<Connection>>,
    db: Arc<Mutex<Connection>>,
    /// Every browser that is linked, and some that were.
    ever_linked: Arc<RwLock<HashSet<VisitorId>>>,
    uploads: PictureStore,
}

impl Visitors {
    /// Opens the chats in a data folder, and ends the turns that a crash left running.
    pub fn open(folder: &Path) -> Result<Self> {
        let db = connect(folder)?;
        let visitors = Self {
            reader: Arc::new(Mutex::new(Connection::open(folder.join(DATABASE.file))?)),
            ever_linked: Arc::new(RwLock::new(devices::all_linked(&db)?)),
            db: Arc::new(Mutex::new(db)),
            uploads: PictureStore::for_uploads(folder.join(DATABASE.picture_folder)),
        };
        visitors.end_interrupted_turns()?;
        Ok(visitors)
    }

    /// Runs blocking work on the visitors' things from async code.
    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce(&Self) -> T + Send + 'static) -> T {
        let visitors = self.clone();
        collex_storage::off_thread(move || work(&visitors)).await
    }

    pub fn uploads(&self) -> &PictureStore {
        &self.uploads
    }
}

fn connect(folder: &Path) -> Result<Connection> {
    std::fs::create_dir_all(folder)?;
    let mut db = Connection::open(folder.join(DATABASE.file))?;
    Migrations::from_slice(MIGRATIONS).to_latest(&mut db)?;
    db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")?;
    // There are two writers, and SQLite fails a transaction that has read before the other wrote, rather than wait.
    db.set_transaction_behavior(TransactionBehavior::Immediate);
    Ok(db)
}
