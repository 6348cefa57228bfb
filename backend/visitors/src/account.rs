//! The curator's account: a one-time link sets its password, and the password opens sessions.

use std::{ops::RangeInclusive, path::Path, sync::Arc};

use argon2::{
    Argon2,
    password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash},
};
use parking_lot::Mutex;
use rusqlite::{Connection, OptionalExtension, params};

use crate::{Result, connect};

/// In characters.
pub const PASSWORD_LENGTH: RangeInclusive<usize> = 10..=1000;
pub const LINK_SECONDS: u32 = 86_400;
pub const SESSION_SECONDS: u32 = 14 * 86_400;
/// A further sign-in ends the oldest.
const MAX_SESSIONS: u32 = 100;

const LINK: &str = "link";
const SESSION: &str = "session";

/// One that is long enough to be set.
pub struct NewPassword(String);

impl NewPassword {
    pub fn new(text: String) -> Option<Self> {
        PASSWORD_LENGTH.contains(&text.chars().count()).then_some(Self(text))
    }

    fn hash(&self) -> Result<String> {
        Ok(Argon2::default().hash_password(self.0.as_bytes())?.to_string())
    }
}

/// It has a connection of its own, so it can be opened while another process holds the data folder.
#[derive(Clone)]
pub struct Account(pub(crate) Arc<Mutex<Connection>>);

impl Account {
    pub fn open(folder: &Path) -> Result<Self> {
        Ok(Self(Arc::new(Mutex::new(connect(folder)?))))
    }

    pub fn has_password(&self) -> Result<bool> {
        Ok(self.password()?.is_some())
    }

    /// The token of a link that sets the password once. Any earlier link stops working.
    pub fn new_link(&self) -> Result<String> {
        let db = self.0.lock();
        db.execute("DELETE FROM curator_tokens WHERE kind = ?1", [LINK])?;
        issue(&db, LINK, LINK_SECONDS)
    }

    /// Does not use it up: mail programs and chat apps fetch the links that they show.
    pub fn knows_link(&self, token: &str) -> Result<bool> {
        is_valid(&self.0.lock(), LINK, token)
    }

    /// Returns a session's token, or `None` if the link is unknown, used or too old.
    pub fn redeem_link(&self, token: &str, password: &NewPassword) -> Result<Option<String>> {
        self.set_password(LINK, token, password)
    }

    /// Ends every session, and returns the token that replaces this one.
    pub fn change_password(&self, session: &str, password: &NewPassword) -> Result<Option<String>> {
        self.set_password(SESSION, session, password)
    }

    pub fn is_password(&self, attempt: &str) -> Result<bool> {
        Ok(self.password()?.is_some_and(|stored| matches(&stored, attempt)))
    }

    /// Returns a session's token, or `None` for a wrong password.
    pub fn sign_in(&self, attempt: &str) -> Result<Option<String>> {
        let Some(stored) = self.password()?.filter(|stored| matches(stored, attempt)) else { return Ok(None) };
        let db = self.0.lock();
        // It may have been changed while it was being checked.
        let unchanged = db.prepare("SELECT 1 FROM curator WHERE password = ?1")?.exists([stored])?;
        unchanged.then(|| issue(&db, SESSION, SESSION_SECONDS)).transpose()
    }

    pub fn knows_session(&self, token: &str) -> Result<bool> {
        is_valid(&self.0.lock(), SESSION, token)
    }

    pub fn sign_out(&self, session: &str) -> Result<()> {
        self.0.lock().execute("DELETE FROM curator_tokens WHERE hash = ?1", [hashed(session)])?;
        Ok(())
    }

    fn password(&self) -> Result<Option<String>> {
        Ok(self.0.lock().query_row("SELECT password FROM curator", [], |row| row.get(0)).optional()?)
    }

    fn set_password(&self, kind: &str, token: &str, password: &NewPassword) -> Result<Option<String>> {
        // Hashing is slow, so it comes after a first look at the token, and outside the lock.
        if !is_valid(&self.0.lock(), kind, token)? {
            return Ok(None);
        }
        let hash = password.hash()?;
        let mut db = self.0.lock();
        let transaction = db.transaction()?;
        if !is_valid(&transaction, kind, token)? {
            return Ok(None);
        }
        transaction.execute("INSERT OR REPLACE INTO curator VALUES (1, ?1)", [hash])?;
        transaction.execute("DELETE FROM curator_tokens", [])?;
        let session = issue(&transaction, SESSION, SESSION_SECONDS)?;
        transaction.commit()?;
        Ok(Some(session))
    }
}

fn matches(stored: &str, attempt: &str) -> bool {
    PasswordHash::new(stored).is_ok_and(|hash| Argon2::default().verify_password(attempt.as_bytes(), &hash).is_ok())
}

pub(crate) fn hashed(token: &str) -> String {
    blake3::hash(token.as_bytes()).to_hex().to_string()
}

fn issue(db: &Connection, kind: &str, seconds: u32) -> Result<String> {
    db.execute(
        "DELETE FROM curator_tokens WHERE expires <= unixepoch()
         OR hash IN (SELECT hash FROM curator_tokens WHERE kind = ?1 ORDER BY expires DESC LIMIT -1 OFFSET ?2)",
        params![SESSION, MAX_SESSIONS - 1],
    )?;
    let token = uuid::Uuid::new_v4().simple().to_string();
    db.execute("INSERT INTO curator_tokens VALUES (?1, ?2, unixepoch() + ?3)", params![hashed(&token), kind, seconds])?;
    Ok(token)
}

fn is_valid(db: &Connection, kind: &str, token: &str) -> Result<bool> {
    let sql = "SELECT 1 FROM curator_tokens WHERE hash = ?1 AND kind = ?2 AND expires > unixepoch()";
    Ok(db.prepare_cached(sql)?.exists([hashed(token).as_str(), kind])?)
}
