//! Finding records for a curator. It reads the tables themselves, since the indexes lack whatever is not public.

use collex_protocol::CollectionName;
use rusqlite::{OptionalExtension, params};

use crate::{Catalog, CollectionKey, RecordKey, Result, keys::to_json};

const MAX_WORDS: usize = 8;
const MAX_WORD_LENGTH: usize = 200;

/// Which of a collection's records to look up. The default is all of them.
#[derive(Debug, Clone, Default)]
pub struct Lookup {
    /// Each must be part of the id, the title or a value, whatever its case.
    pub words: String,
    pub only_hidden: bool,
    pub only_corrected: bool,
}

impl Catalog {
    /// A record whose id is exactly the words, then those with the first word in their title, then the rest.
    pub fn look_up(&self, collection: CollectionKey, lookup: &Lookup) -> Result<Vec<RecordKey>> {
        // `LIKE` is several times as fast, but knows the case of ASCII letters only.
        let is_plain = lookup.words.is_ascii() && !lookup.words.contains(['%', '_']);
        let words = lookup.words.split_whitespace().take(MAX_WORDS);
        let words = words.map(|word| word.chars().take(MAX_WORD_LENGTH).collect::<String>());
        let patterns: Vec<_> = words.map(|word| if is_plain { format!("%{word}%") } else { anywhere(&word) }).collect();
        let has = if is_plain { "LIKE" } else { "GLOB" };
        self.read(|db| {
            let mut query = db.prepare_cached(&format!(
                "SELECT key FROM records WHERE collection = ?1 AND (NOT ?2 OR hidden & 1)
                 AND (NOT ?3 OR EXISTS (SELECT 1 FROM record_values WHERE record = records.key AND origin = 'curator'))
                 AND NOT EXISTS (
                    SELECT 1 FROM json_each(?4) AS pattern
                    WHERE records.id NOT {has} pattern.value AND title NOT {has} pattern.value AND NOT EXISTS (
                        SELECT 1 FROM record_values AS own WHERE record = records.key AND own.value {has} pattern.value))
                 ORDER BY id != ?5, title NOT {has} (?4 ->> 0), key",
            ))?;
            let Lookup { words, only_hidden, only_corrected } = lookup;
            let wanted = params![collection.0, only_hidden, only_corrected, to_json(&patterns), words.trim()];
            Ok(query.query_map(wanted, |row| row.get(0).map(RecordKey))?.collect::<Result<_, _>>()?)
        })
    }

    /// The place that most of a collection's records were imported from; `None` if there is no such collection.
    pub fn main_source(&self, name: &CollectionName) -> Result<Option<String>> {
        self.read(|db| {
            let sql = "SELECT location FROM sources JOIN collections ON collections.key = collection WHERE name = ?1
                ORDER BY (SELECT count(*) FROM records WHERE collection = collections.key AND source = sources.key) DESC";
            Ok(db.query_row(sql, [name.as_str()], |row| row.get(0)).optional()?)
        })
    }
}

/// A pattern for `GLOB`.
fn anywhere(word: &str) -> String {
    let either_case = |letter: char| {
        if letter.is_alphabetic() || "*?[".contains(letter) {
            let [lower, upper] = [letter.to_lowercase().next(), letter.to_uppercase().next()];
            format!("[{letter}{}]", String::from_iter(lower.into_iter().chain(upper)))
        } else {
            letter.to_string()
        }
    };
    format!("*{}*", word.chars().map(either_case).collect::<String>())
}
