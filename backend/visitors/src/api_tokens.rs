//! What programs and visitors show in place of the curator's password: API tokens, and the pass for an access code.

use rusqlite::{OptionalExtension, params};

use crate::{Account, Result, Visitors, VisitorsError, account::hashed};

/// Tells a token from the other things that a program may send, and lets secret scanners find one.
pub const TOKEN_PREFIX: &str = "collex_";
pub const MAX_TOKENS: u32 = 100;
/// In characters.
pub const MAX_TOKEN_NAME: usize = 60;

#[derive(Debug, Clone, PartialEq)]
pub struct ApiToken {
    pub name: String,
    /// It may change the catalogue. Any other only reads.
    pub curates: bool,
    /// The day, as `2031-05-17`.
    pub created: String,
}

impl Account {
    /// Returns the token, of which only a hash is kept.
    pub fn new_api_token(&self, name: &str, curates: bool) -> Result<String> {
        let name = name.trim();
        if !(1..=MAX_TOKEN_NAME).contains(&name.chars().count()) || name.contains(char::is_control) {
            return Err(VisitorsError::TokenRefused);
        }
        let token = format!("{TOKEN_PREFIX}{}", uuid::Uuid::new_v4().simple());
        let added = self.0.lock().execute(
            "INSERT OR IGNORE INTO api_tokens
             SELECT ?1, ?2, ?3, unixepoch() WHERE (SELECT count(*) FROM api_tokens) < ?4",
            params![name, hashed(&token), curates, MAX_TOKENS],
        )?;
        if added == 0 { Err(VisitorsError::TokenRefused) } else { Ok(token) }
    }

    /// By name.
    pub fn api_tokens(&self) -> Result<Vec<ApiToken>> {
        let db = self.0.lock();
        let mut query = db.prepare("SELECT name, curates, date(created, 'unixepoch') FROM api_tokens ORDER BY name")?;
        let rows = query
            .query_map([], |row| Ok(ApiToken { name: row.get(0)?, curates: row.get(1)?, created: row.get(2)? }))?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    /// Whether this token may change the catalogue; `None` if it is not known.
    pub fn token_curates(&self, token: &str) -> Result<Option<bool>> {
        let db = self.0.lock();
        let mut query = db.prepare_cached("SELECT curates FROM api_tokens WHERE hash = ?1")?;
        Ok(query.query_row([hashed(token)], |row| row.get(0)).optional()?)
    }

    /// Whether there was one of this name.
    pub fn revoke_api_token(&self, name: &str) -> Result<bool> {
        Ok(self.0.lock().execute("DELETE FROM api_tokens WHERE name = ?1", [name.trim()])? > 0)
    }
}

impl Visitors {
    /// What a browser keeps once it has given this access code. It changes with the code, and says nothing about it.
    pub fn pass_for(&self, code: &str) -> Result<String> {
        let secret: [u8; 32] = self.db.lock().query_row("SELECT secret FROM site", [], |row| row.get(0))?;
        Ok(blake3::keyed_hash(&secret, code.as_bytes()).to_hex().to_string())
    }
}
