//! Pictures that a source gives by address. Those not yet fetched are a queue, as missing vectors are.

use std::collections::BTreeMap;

use collex_protocol::{Picture, PictureHash};
use rusqlite::{Connection, OptionalExtension, params};

use crate::{
    Catalog, CollectionKey, PictureFault, PictureLink, RecordKey, Result, keys::id, read::picture, write::note_record,
};

const UNFETCHED: &str = "FROM picture_links LEFT JOIN fetches USING (address) JOIN records ON key = record
    WHERE hash IS NULL AND (?1 IS NULL OR collection = ?1)";

impl Catalog {
    /// The addresses after `after` that have given no picture yet, in order, each with why not if it has been tried.
    pub fn unfetched(
        &self,
        within: Option<CollectionKey>,
        after: &str,
        limit: u32,
    ) -> Result<Vec<(String, Option<String>)>> {
        self.read(|db| {
            let sql =
                format!("SELECT DISTINCT address, failure {UNFETCHED} AND address > ?2 ORDER BY address LIMIT ?3");
            let mut query = db.prepare_cached(&sql)?;
            let rows = query.query_map(params![within.map(|key| key.0), after, limit], |row| row.try_into())?;
            Ok(rows.collect::<Result<_, _>>()?)
        })
    }

    pub fn count_unfetched(&self, within: Option<CollectionKey>) -> Result<u64> {
        self.read(|db| {
            let mut query = db.prepare_cached(&format!("SELECT count(DISTINCT address) {UNFETCHED}"))?;
            Ok(query.query_row([within.map(|key| key.0)], |row| row.get::<_, i64>(0))? as u64)
        })
    }

    /// Notes what each address gave, a stored picture or why none, and gives the pictures to their records.
    pub fn put_fetched(&self, fetched: &[(String, Result<Picture, String>)]) -> Result<()> {
        if fetched.is_empty() {
            return Ok(());
        }
        self.write(|db| {
            // A picture that is there stays, whatever another try at the same time gave.
            let mut note = db.prepare_cached(
                "INSERT INTO fetches VALUES (?1, ?2, ?3, ?4, ?5)
                 ON CONFLICT DO UPDATE SET hash = ?2, width = ?3, height = ?4, failure = ?5 WHERE hash IS NULL",
            )?;
            let mut users = db.prepare_cached("SELECT DISTINCT record FROM picture_links WHERE address = ?1")?;
            for (address, outcome) in fetched {
                let picture = outcome.as_ref().ok();
                let (width, height) = picture.map(|picture| (picture.width, picture.height)).unzip();
                let hash = picture.map(|picture| picture.hash.as_str());
                let is_news = note.execute(params![address, hash, width, height, outcome.as_ref().err()])? > 0;
                if is_news && picture.is_some() {
                    for record in users.query_map([address], |row| row.get(0).map(RecordKey))? {
                        let record = record?;
                        attach_fetched(db, record)?;
                        note_record(db, record)?;
                    }
                }
            }
            Ok(())
        })
    }

    /// The pictures that these links have given, by address.
    pub fn fetched(&self, links: &[PictureLink]) -> Result<BTreeMap<String, Picture>> {
        self.read(|db| {
            let mut query = db.prepare_cached(
                "SELECT hash, width, height, NULL FROM fetches WHERE address = ?1 AND hash IS NOT NULL",
            )?;
            let mut of = |link: &PictureLink| -> Result<_> {
                Ok(query.query_row([&link.address], picture).optional()?.map(|found| (link.address.clone(), found)))
            };
            links.iter().filter_map(|link| of(link).transpose()).collect()
        })
    }

    /// Forgets the failures at addresses that no record gives any longer.
    pub fn forget_unlinked(&self) -> Result<()> {
        self.write(|db| {
            let mut forget = db.prepare_cached(
                "DELETE FROM fetches WHERE failure IS NOT NULL
                 AND NOT EXISTS (SELECT 1 FROM picture_links WHERE address = fetches.address)",
            )?;
            forget.execute([])?;
            Ok(())
        })
    }

    /// The pictures of a collection that could not be read or fetched. For curators alone.
    pub fn picture_faults(&self, collection: CollectionKey) -> Result<Vec<(RecordKey, PictureFault)>> {
        self.read(|db| {
            let mut query = db.prepare_cached(&format!(
                "SELECT record, address, failure {UNFETCHED} AND failure IS NOT NULL UNION ALL
                 SELECT record, reference, why FROM picture_faults JOIN records ON key = record WHERE collection = ?1
                 ORDER BY record"
            ))?;
            let rows = query.query_map([collection.0], |row| {
                Ok((RecordKey(row.get(0)?), PictureFault { reference: row.get(1)?, why: row.get(2)? }))
            })?;
            Ok(rows.collect::<Result<_, _>>()?)
        })
    }
}

/// Puts the fetched pictures of a record's links after its other pictures.
pub(crate) fn attach_fetched(db: &Connection, record: RecordKey) -> Result<()> {
    db.prepare_cached("DELETE FROM record_pictures WHERE record = ?1 AND linked")?.execute([record.0])?;
    db.prepare_cached(
        "INSERT INTO record_pictures
         SELECT record, (SELECT count(*) FROM record_pictures WHERE record = ?1) + row_number() OVER (ORDER BY position) - 1,
                hash, width, height, caption, 1
         FROM picture_links JOIN fetches USING (address) WHERE record = ?1 AND hash IS NOT NULL",
    )?
    .execute([record.0])?;
    Ok(())
}

pub(crate) fn pictures_of(db: &Connection, record: RecordKey) -> Result<Vec<PictureHash>> {
    let mut query = db.prepare_cached("SELECT hash FROM record_pictures WHERE record = ?1 ORDER BY position")?;
    Ok(query.query_map([record.0], |row| id(row, 0))?.collect::<Result<_, _>>()?)
}
