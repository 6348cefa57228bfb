//! Usage by day, and the words of searches that found nothing. Neither names a visitor.

use collex_protocol::{ChatId, DayOfUsage, MissedSearch, SearchSource, Usage};
use rusqlite::{Row, params};

use crate::{Commit, Result, Visitors};

/// How many searches that found nothing are kept. The oldest give way.
pub const MAX_MISSES: u32 = 10_000;
pub const DAYS_OF_USAGE: u32 = 365;
/// Sums must stay within SQLite's integers, whatever a provider claims to have used.
const MOST_AT_ONCE: u64 = 1 << 40;

/// Lets a browser find its own searches again, to erase them. It comes from the cookie and is never stored.
#[derive(Clone)]
pub struct Seal([u8; 32]);

impl Seal {
    pub fn from_secret(secret: &str) -> Self {
        Self(blake3::derive_key("CollEX searches that found nothing", secret.as_bytes()))
    }

    fn mark(&self, words: &str) -> [u8; 32] {
        blake3::keyed_hash(&self.0, words.as_bytes()).into()
    }
}

/// What a search's words are deleted with, if not by age.
#[derive(Clone)]
pub enum GoesWith {
    Chat(ChatId),
    Browser(Seal),
    Nothing,
}

pub struct Miss {
    pub words: String,
    pub source: SearchSource,
    pub narrowed: bool,
    pub goes_with: GoesWith,
}

impl Visitors {
    /// Adds to today's usage, and drops the searches that are `kept_days` old.
    pub fn add_usage(&self, usage: Usage, misses: &[Miss], kept_days: u32) -> Result<()> {
        let mut db = self.lock_for(Commit::Soon)?;
        let transaction = db.transaction()?;
        if usage != Usage::default() {
            let Usage { chats, questions, searches, missed, tokens } = usage;
            transaction.execute(
                "INSERT INTO usage VALUES (unixepoch() / 86400, ?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE SET
                 chats = chats + ?1, questions = questions + ?2, searches = searches + ?3, missed = missed + ?4,
                 tokens = tokens + ?5",
                [chats, questions, searches, missed, tokens].map(|count| count.min(MOST_AT_ONCE) as i64),
            )?;
        }
        for Miss { words, source, narrowed, goes_with } in misses {
            let (chat, mark) = match goes_with {
                GoesWith::Chat(chat) => (Some(chat.as_str()), None),
                GoesWith::Browser(seal) => (None, Some(seal.mark(words))),
                GoesWith::Nothing => (None, None),
            };
            // The chat may have been deleted meanwhile.
            let mut insert = transaction.prepare_cached(
                "INSERT INTO missed_searches (words, source, narrowed, day, chat, mark)
                 SELECT ?1, ?2, ?3, unixepoch() / 86400, ?4, ?5
                 WHERE ?4 IS NULL OR EXISTS (SELECT 1 FROM chats WHERE id = ?4)",
            )?;
            insert.execute(params![words, source.name(), narrowed, chat, mark])?;
        }
        transaction.execute("DELETE FROM usage WHERE day <= unixepoch() / 86400 - ?1", [DAYS_OF_USAGE])?;
        transaction.execute(
            "DELETE FROM missed_searches
             WHERE day <= unixepoch() / 86400 - ?1 OR number <= (SELECT max(number) FROM missed_searches) - ?2",
            [kept_days, MAX_MISSES],
        )?;
        Ok(transaction.commit()?)
    }

    /// Those of the last `days` that had any use, latest first.
    pub fn usage(&self, days: u32) -> Result<Vec<DayOfUsage>> {
        let db = self.db.lock();
        let mut query = db.prepare_cached(
            "SELECT date(day * 86400, 'unixepoch'), chats, questions, searches, missed, tokens FROM usage
             WHERE day > unixepoch() / 86400 - ?1 ORDER BY day DESC",
        )?;
        let day = |row: &Row| -> Result<_> {
            let [chats, questions, searches, missed, tokens] = [1, 2, 3, 4, 5].map(|column| count(row, column));
            let usage =
                Usage { chats: chats?, questions: questions?, searches: searches?, missed: missed?, tokens: tokens? };
            Ok(DayOfUsage { day: row.get(0)?, usage })
        };
        query.query_and_then([days], day)?.collect()
    }

    /// Commonest first, then latest.
    pub fn missed_searches(&self) -> Result<Vec<MissedSearch>> {
        let db = self.db.lock();
        let mut query = db.prepare_cached(
            "SELECT words, count(*), date(max(day) * 86400, 'unixepoch'), group_concat(DISTINCT source), min(narrowed)
             FROM missed_searches GROUP BY words ORDER BY count(*) DESC, max(day) DESC, words",
        )?;
        let missed = |row: &Row| -> Result<_> {
            let named: String = row.get(3)?;
            let sources = SearchSource::ALL.into_iter().filter(|source| named.contains(source.name())).collect();
            let (words, last_day, narrowed) = (row.get(0)?, row.get(2)?, row.get(4)?);
            Ok(MissedSearch { words, times: count(row, 1)?, last_day, sources, narrowed })
        };
        query.query_and_then([], missed)?.collect()
    }

    pub fn clear_missed_searches(&self) -> Result<()> {
        self.db.lock().execute("DELETE FROM missed_searches", [])?;
        Ok(())
    }

    /// Erases the searches that were made in this browser.
    pub fn forget_searches(&self, seal: &Seal) -> Result<()> {
        let mut db = self.db.lock();
        let transaction = db.transaction()?;
        let marked: Vec<(i64, String, [u8; 32])> = transaction
            .prepare("SELECT number, words, mark FROM missed_searches WHERE mark IS NOT NULL")?
            .query_map([], |row| row.try_into())?
            .collect::<Result<_, _>>()?;
        for (number, ..) in marked.iter().filter(|(_, words, mark)| seal.mark(words) == *mark) {
            transaction.execute("DELETE FROM missed_searches WHERE number = ?1", [number])?;
        }
        Ok(transaction.commit()?)
    }
}

fn count(row: &Row, column: usize) -> Result<u64> {
    Ok(row.get::<_, i64>(column)?.unsigned_abs())
}
