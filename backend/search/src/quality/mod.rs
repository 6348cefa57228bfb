//! What a curator may want to mend in a collection. It covers hidden records and private fields, so it is for
//! curators alone.

mod sketch;
mod twins;

use std::{collections::HashMap, time::Duration};

use collex_catalog::{Catalog, CollectionKey, Lookup, RecordKey, Scope};
use collex_pictures::PictureSize;
use collex_protocol::{FieldRole, Flaw, FlawKind, PictureHash, Quality, Record, RecordId, Twin};
use itertools::Itertools;

use crate::{Result, Search, facts};

const RECORDS_AT_ONCE: usize = 4096;
/// For the name of the embedding model, which may have yet to be downloaded.
const MODEL_PATIENCE: Duration = Duration::from_secs(3);

impl Search {
    pub async fn quality(&self, collection: CollectionKey) -> Result<Quality> {
        let model = tokio::time::timeout(MODEL_PATIENCE, self.model()).await.ok().and_then(Result::ok);
        self.blocking(move |inner| {
            quality(&inner.catalog, collection, model.as_ref().map(|model| model.identity.as_str()))
        })
        .await
    }
}

/// A record, as far as a flaw names it.
struct Named {
    id: RecordId,
    title: String,
}

impl Named {
    fn flaw(&self, kind: FlawKind, detail: String) -> Flaw {
        Flaw { kind, id: self.id.clone(), title: self.title.clone(), detail, picture: None, twin: None }
    }
}

fn quality(catalog: &Catalog, collection: CollectionKey, model: Option<&str>) -> Result<Quality> {
    let mut faults = catalog.picture_faults(collection)?.into_iter().into_group_map();
    let (mut flaws, mut names, mut pictures) = (vec![], HashMap::new(), vec![]);
    for keys in catalog.look_up(collection, &Lookup::default())?.chunks(RECORDS_AT_ONCE) {
        for (key, record) in catalog.records(&Scope::Curator, keys)? {
            let named = Named { id: record.id.clone(), title: record.title.clone() };
            let faults = faults.remove(&key).unwrap_or_default();
            if record.pictures.is_empty() && faults.is_empty() {
                // An address that has not been tried yet.
                let awaited = catalog.record_draft(key)?.links.into_iter().map(|link| link.address).next();
                flaws.push(named.flaw(FlawKind::NoPicture, awaited.unwrap_or_default()));
            }
            let faults = faults.into_iter().map(|fault| format!("{}: {}", fault.reference, fault.why));
            flaws.extend(faults.chain(lost(catalog, &record)).map(|why| named.flaw(FlawKind::BrokenPicture, why)));
            if record.title == record.id.as_str() {
                flaws.push(named.flaw(FlawKind::NoTitle, String::new()));
            }
            let dates = record.fields_of(FieldRole::Date).map(|field| field.text()).join("; ");
            if !dates.is_empty() && facts::years(&record).is_none() {
                flaws.push(named.flaw(FlawKind::UnreadDate, dates));
            }
            pictures.extend(record.pictures.into_iter().map(|picture| (key, picture.hash)).unique());
            names.insert(key, named);
        }
    }

    let pair = |kind, (key, picture): &(RecordKey, PictureHash), (other, its): &(RecordKey, PictureHash)| {
        let twin = Some(Twin { id: names[other].id.clone(), title: names[other].title.clone(), picture: its.clone() });
        Flaw { picture: Some(picture.clone()), twin, ..names[key].flaw(kind, String::new()) }
    };
    // Each later user of a picture is paired with its first, so a placeholder on a thousand records gives 999 pairs.
    let (mut first_uses, mut known) = (vec![], HashMap::<_, &(RecordKey, PictureHash)>::new());
    for used in &pictures {
        match known.get(&used.1) {
            Some(first) => flaws.push(pair(FlawKind::SamePicture, used, first)),
            None => {
                known.insert(&used.1, used);
                first_uses.push(used.clone());
            }
        }
    }
    let mut uncompared = first_uses.len();
    if let Some(model) = model {
        let found = twins::among(catalog, model, &first_uses)?;
        flaws.extend(found.pairs.iter().map(|&(a, b)| pair(FlawKind::AlikePicture, &first_uses[b], &first_uses[a])));
        uncompared -= found.compared;
    }
    flaws.sort_by_key(|flaw| flaw.kind);
    Ok(Quality { flaws, uncompared: uncompared as u64 })
}

/// The stored pictures whose files are missing or empty.
fn lost(catalog: &Catalog, record: &Record) -> Vec<String> {
    let files = record.pictures.iter().map(|picture| catalog.pictures().path(&picture.hash, PictureSize::Full));
    let lost = files.filter(|file| !file.metadata().is_ok_and(|file| file.len() > 0));
    lost.map(|_| "the stored picture is lost; import the collection again".to_owned()).collect()
}
