//! A collection that is imported in ever new editions, and now and then removed.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;

use super::Round;
use crate::fixtures::*;

/// With their pictures, the records of an edition take two commits.
const IDS: u32 = 44;
/// The collections draw on the same pictures, so that one adds what the other is deleting.
const PICTURES: u32 = 60;

/// Titles by id.
type Edition = BTreeMap<u32, String>;

pub struct Collection {
    name: &'static str,
    dice: Rng,
    editions: u32,
    acknowledged: Edition,
    under_way: Option<Edition>,
}

impl Collection {
    pub fn new(name: &'static str, dice: Rng) -> Self {
        Self { name, dice, editions: 0, acknowledged: Edition::new(), under_way: None }
    }

    pub async fn step(&mut self, round: &Round<'_>) -> Result<(), String> {
        if !self.acknowledged.is_empty() && self.dice.u8(..3) == 0 {
            self.under_way = Some(Edition::new());
            round.command(&["remove", self.name]).await?;
        } else {
            self.editions += 1;
            let ids = (0..IDS).filter(|_| self.dice.u8(..8) > 0);
            let edition: Edition = ids.map(|id| (id, format!("Vessel {id} of edition{}x", self.editions))).collect();
            let records = edition.iter().map(|(id, title)| (*id, title.clone(), self.dice.u32(..PICTURES)));
            let source = round.rig.source(self.name, records);
            self.under_way = Some(edition);
            round.command(&["import", &source, "--delete-missing"]).await?;
        }
        self.acknowledged = self.under_way.take().unwrap();
        Ok(())
    }

    /// Returns the hashes of its pictures.
    pub async fn verify(&mut self, visit: &Visit) -> BTreeSet<String> {
        let (name, mut present) = (self.name, Edition::new());
        let wanted = self.under_way.take().unwrap_or_else(|| self.acknowledged.clone());
        // These come from the catalogue, past the indexes.
        for id in 0..IDS {
            let record = visit.find(&format!("api/records/{name}/{id}")).await;
            let title = record.map(|record| text(&record["title"]));
            let allowed = [self.acknowledged.get(&id), wanted.get(&id)];
            assert!(allowed.contains(&title.as_ref()), "{name}/{id} is {title:?}, and none of {allowed:?}");
            present.extend(title.map(|title| (id, title)));
        }
        assert!(!wanted.is_empty() || present.is_empty() || present == self.acknowledged, "{name} is half removed");
        self.acknowledged = present;
        if visit.find(&format!("api/collections/{name}")).await.is_none() {
            return BTreeSet::new();
        }
        self.verify_search(visit).await;
        pictures_of(visit, name).await
    }

    async fn verify_search(&self, visit: &Visit) {
        let (name, present) = (self.name, &self.acknowledged);
        for query in ["mode=words&q=vessel", "mode=looks&q=stripes", "mode=titles&q=pitcher"] {
            assert_eq!(&visit.titles(&format!("collection={name}&{query}")).await, present, "{name} by {query}");
        }
        // Hits are read from the catalogue, so only a count would show an outdated or doubled entry.
        for edition in (self.editions.saturating_sub(2)..=self.editions).map(|number| format!("edition{number}x")) {
            let counted = visit.json(&format!("api/count?collection={name}&q={edition}")).await;
            assert_eq!(
                counted["count"],
                present.values().filter(|title| title.ends_with(&edition)).count(),
                "{edition}"
            );
        }
        if let Some((id, title)) = present.iter().nth(self.editions as usize % present.len().max(1)) {
            let found = visit.json(&format!("api/search?collection={name}&mode=titles&limit=1&q={title}")).await;
            assert_eq!(found["hits"][0]["id"], id.to_string(), "the vector of {title}");
        }
    }
}

pub async fn pictures_of(visit: &Visit, collection: &str) -> BTreeSet<String> {
    let all = visit.json(&format!("api/search?collection={collection}&limit=500")).await;
    all["hits"].as_array().unwrap().iter().map(|hit| text(&hit["picture"]["hash"])).collect()
}
