//! Vectors, kept by content and model, so that nothing is embedded twice and two models never mix.

use collex_protocol::PictureHash;
use rusqlite::{Connection, OptionalExtension, params};

use crate::{Catalog, ChangeNumber, Entry, Feed, Regions, Result, keys::id};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum VectorKind {
    Picture = 0,
    /// Of a record.
    Title = 1,
    /// A collection's titles and descriptions.
    Collection = 2,
}

impl VectorKind {
    pub const ALL: [Self; 3] = [Self::Picture, Self::Title, Self::Collection];
}

/// Something to embed.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Content {
    Picture(PictureHash),
    Text(String),
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct ContentHash(String);

type Embedded = (ContentHash, Vec<f32>);

impl Content {
    pub fn hash(&self) -> ContentHash {
        ContentHash(match self {
            Self::Picture(hash) => hash.to_string(),
            Self::Text(text) => format!("t{}", &blake3::hash(text.as_bytes()).to_hex()[..32]),
        })
    }
}

/// The embedding model whose vectors are searched.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct AnsweringModel {
    pub identity: String,
    /// Its hub name or folder, if it ran on this machine.
    pub source: Option<String>,
}

/// The end of a query for what the model `?1` lacks.
fn missing(db: &Connection, model: &str) -> Result<String> {
    let is_marked = db.prepare_cached("SELECT 1 FROM embedded_through WHERE model = ?1")?.exists([model])?;
    let since = "AND entry IN (SELECT entry FROM changes INDEXED BY changes_in_order
        WHERE feed = 'vectors' AND number > (SELECT change FROM embedded_through WHERE model = ?1))";
    Ok(format!(
        "FROM embeddables
         WHERE NOT EXISTS (SELECT 1 FROM vectors WHERE vectors.content = embeddables.content AND model = ?1) {}",
        if is_marked { since } else { "" }
    ))
}

fn count_missing(db: &Connection, model: &str) -> Result<u64> {
    let mut query = db.prepare_cached(&format!("SELECT count(DISTINCT content) {}", missing(db, model)?))?;
    Ok(query.query_row([model], |row| row.get::<_, i64>(0))? as u64)
}

impl Catalog {
    pub fn answering_model(&self) -> Result<Option<AnsweringModel>> {
        let model = |row: &rusqlite::Row| Ok(AnsweringModel { identity: row.get(0)?, source: row.get(1)? });
        self.read(|db| Ok(db.query_row("SELECT identity, source FROM answering_model", [], model).optional()?))
    }

    /// The feed of changes says nothing of other models' vectors, so an index of this one must be filled afresh.
    pub fn set_answering_model(&self, model: &AnsweringModel) -> Result<()> {
        self.write(|db| {
            db.execute("DELETE FROM answering_model", [])?;
            db.execute("INSERT INTO answering_model VALUES (?1, ?2)", params![model.identity, model.source])?;
            Ok(())
        })
    }

    /// For each kind, how many entries [`Self::vectors`] gives something for, as of that change.
    pub fn count_embedded(&self, model: &str) -> Result<(ChangeNumber, [u64; 3])> {
        self.read(|db| {
            let mut query = db.prepare_cached(
                "SELECT count(DISTINCT entry) FROM embeddables JOIN vectors USING (content) WHERE kind = ?1 AND model = ?2
                 AND NOT EXISTS (SELECT 1 FROM records WHERE key = entry AND hidden)",
            )?;
            let mut counts = [0; 3];
            for kind in VectorKind::ALL {
                counts[kind as usize] = query.query_row(params![kind as u8, model], |row| row.get::<_, i64>(0))? as u64;
            }
            Ok((Feed::Vectors.latest(db)?, counts))
        })
    }

    /// What this model has yet to embed, each thing once: collections, then pictures, then titles.
    pub fn missing_vectors(&self, model: &str, limit: u32) -> Result<Vec<Content>> {
        self.read(|db| {
            let mut query = db.prepare_cached(&format!(
                "SELECT content, text {} GROUP BY content ORDER BY min((kind + 1) % 3), min(entry) LIMIT ?2",
                missing(db, model)?
            ))?;
            let rows = query.query_map(params![model, limit], |row| match row.get(1)? {
                Some(text) => Ok(Content::Text(text)),
                None => id(row, 0).map(Content::Picture),
            })?;
            Ok(rows.collect::<Result<_, _>>()?)
        })
    }

    /// Where nothing is missing, it notes that, so that the next count reads only what has changed since.
    pub fn count_missing_vectors(&self, model: &str) -> Result<u64> {
        let (change, count) = self.read(|db| Ok((Feed::Vectors.latest(db)?, count_missing(db, model)?)))?;
        // No one waits for a long write, or fails on a full disk, for the sake of a note.
        if let Some(db) = self.0.writer.try_lock().filter(|_| count == 0) {
            let sql =
                "INSERT INTO embedded_through VALUES (?1, ?2) ON CONFLICT DO UPDATE SET change = ?2 WHERE change < ?2";
            db.execute(sql, params![model, change.0]).ok();
        }
        Ok(count)
    }

    pub fn put_vectors(&self, model: &str, vectors: &[(Content, Vec<f32>)]) -> Result<()> {
        self.put_vectors_with_regions(model, vectors, &[])
    }

    /// Each picture in `regions` must be among `vectors`.
    pub fn put_vectors_with_regions(
        &self,
        model: &str,
        vectors: &[(Content, Vec<f32>)],
        regions: &[(PictureHash, Regions)],
    ) -> Result<()> {
        self.write(|db| {
            let mut insert = db.prepare_cached("INSERT OR REPLACE INTO vectors VALUES (?1, ?2, ?3)")?;
            // The vectors of a model that does not answer yet are no news to the index.
            let mut users = db.prepare_cached(
                "SELECT DISTINCT entry FROM embeddables
                 WHERE content = ?1 AND NOT EXISTS (SELECT 1 FROM answering_model WHERE identity <> ?2)",
            )?;
            for (content, vector) in vectors {
                let ContentHash(hash) = content.hash();
                let bytes: Vec<u8> = vector.iter().flat_map(|value| value.to_le_bytes()).collect();
                insert.execute(params![hash, model, bytes])?;
                for entry in users.query_map([&hash, model], |row| row.get(0))? {
                    Feed::Vectors.note(db, entry?)?;
                }
            }
            let mut insert = db.prepare_cached("INSERT OR REPLACE INTO regions VALUES (?1, ?2, ?3)")?;
            for (picture, Regions(bytes)) in regions {
                insert.execute(params![picture.as_str(), model, bytes])?;
            }
            Ok(())
        })
    }

    /// The stored vector of each of these, if it has one, whether or not an entry uses it.
    pub fn vectors_of(&self, model: &str, contents: &[Content]) -> Result<Vec<Option<Vec<f32>>>> {
        self.read(|db| {
            let mut query = db.prepare_cached("SELECT vector FROM vectors WHERE content = ?1 AND model = ?2")?;
            let of =
                |content: &Content| Ok(query.query_row([&content.hash().0, model], |row| vector(row, 0)).optional()?);
            contents.iter().map(of).collect()
        })
    }

    /// The regions of a picture that [`Self::vectors`] named.
    pub fn regions(&self, model: &str, ContentHash(picture): &ContentHash) -> Result<Regions> {
        self.read(|db| {
            let mut query = db.prepare_cached("SELECT vectors FROM regions WHERE content = ?1 AND model = ?2")?;
            Ok(Regions(query.query_row([picture, model], |row| row.get(0)).optional()?.unwrap_or_default()))
        })
    }

    /// For each entry, those of its vectors of one kind that exist by now, in order. A hidden record has none.
    /// It takes no scope because entries only come from scoped reads, or from the indexer.
    pub fn vectors(&self, model: &str, kind: VectorKind, entries: &[Entry]) -> Result<Vec<Vec<Embedded>>> {
        self.read(|db| {
            let mut query = db.prepare_cached(
                "SELECT content, vector FROM embeddables JOIN vectors USING (content)
                 WHERE entry = ?1 AND kind = ?2 AND model = ?3
                 AND NOT EXISTS (SELECT 1 FROM records WHERE key = ?1 AND hidden) ORDER BY position",
            )?;
            let mut of = |entry: &Entry| -> Result<Vec<_>> {
                let rows = query.query_map(params![entry, kind as u8, model], |row| {
                    Ok((ContentHash(row.get(0)?), vector(row, 1)?))
                })?;
                Ok(rows.collect::<Result<_, _>>()?)
            };
            entries.iter().map(&mut of).collect()
        })
    }
}

fn vector(row: &rusqlite::Row, column: usize) -> rusqlite::Result<Vec<f32>> {
    Ok(row.get_ref(column)?.as_blob()?.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect())
}

/// States what an entry should have vectors of. The vector index hears of it only if that is news.
pub(crate) fn set_embeddables(
    db: &Connection,
    entry: Entry,
    wanted: impl IntoIterator<Item = (VectorKind, Content)>,
) -> Result<()> {
    let wanted: Vec<_> = wanted.into_iter().map(|(kind, content)| (kind, content.hash().0, content)).collect();
    let before: Vec<String> = db
        .prepare_cached("SELECT content FROM embeddables WHERE entry = ?1 ORDER BY position")?
        .query_map([entry], |row| row.get(0))?
        .collect::<Result<_, _>>()?;
    if before.iter().eq(wanted.iter().map(|(_, hash, _)| hash)) {
        return Ok(());
    }
    db.prepare_cached("DELETE FROM embeddables WHERE entry = ?1")?.execute([entry])?;
    let mut insert = db.prepare_cached("INSERT INTO embeddables VALUES (?1, ?2, ?3, ?4, ?5)")?;
    for (position, (kind, hash, content)) in (0_u32..).zip(&wanted) {
        let text = if let Content::Text(text) = content { Some(text) } else { None };
        insert.execute(params![entry, *kind as u8, position, hash, text])?;
    }
    let mut forget = db.prepare_cached(
        "DELETE FROM vectors WHERE content = ?1 AND NOT EXISTS (SELECT 1 FROM embeddables WHERE content = ?1)",
    )?;
    for content in before {
        forget.execute([content])?;
    }
    Feed::Vectors.note(db, entry)
}
