//! A visitor who adds to a list, annotates it and takes from it.

use fastrand::Rng;
use reqwest::Method;
use serde_json::{Value, json};

use crate::fixtures::*;

pub const COLLECTION: &str = "listed";
pub const RECORDS: u32 = 6;

/// Ids and notes, in order.
type Entries = Vec<(String, String)>;

pub struct List {
    dice: Rng,
    address: Option<String>,
    acknowledged: Entries,
    under_way: Option<Entries>,
}

impl List {
    pub fn new(dice: Rng) -> Self {
        Self { dice, address: None, acknowledged: vec![], under_way: None }
    }

    pub async fn step(&mut self, visit: &Visit) -> reqwest::Result<()> {
        let list = self.address.as_ref().expect("the first verification makes the list");
        let (id, note) = (self.dice.u32(..RECORDS).to_string(), format!("Note {}", self.dice.u32(..)));
        let (entry, mut wanted) = (format!("{list}/entries/{COLLECTION}/{id}"), self.acknowledged.clone());
        let request = match wanted.iter().position(|(listed, _)| *listed == id) {
            None => {
                let entries = json!({ "entries": [{ "collection": COLLECTION, "id": id, "note": note }] });
                wanted.push((id, note));
                visit.request(Method::POST, &format!("{list}/entries")).json(&entries)
            }
            Some(at) if self.dice.bool() => {
                wanted[at].1.clone_from(&note);
                visit.request(Method::PATCH, &entry).json(&json!({ "note": note }))
            }
            Some(at) => {
                wanted.remove(at);
                visit.request(Method::DELETE, &entry)
            }
        };
        self.under_way = Some(wanted);
        request.send().await?.error_for_status().unwrap();
        self.acknowledged = self.under_way.take().unwrap();
        Ok(())
    }

    pub async fn verify(&mut self, visit: &Visit) {
        let Some(list) = &self.address else {
            let made = visit.request(Method::POST, "api/lists").json(&json!({ "title": "Kept" })).send().await.unwrap();
            self.address = Some(format!("api/lists/{}", text(&made.json::<Value>().await.unwrap()["id"])));
            return;
        };
        let stored = visit.json(list).await;
        let entry = |entry: &Value| (text(&entry["id"]), text(&entry["note"]));
        let present: Entries = stored["entries"].as_array().unwrap().iter().map(entry).collect();
        let allowed = [Some(self.acknowledged.clone()), self.under_way.take()];
        assert!(allowed.contains(&Some(present.clone())), "the list is {present:?}, and none of {allowed:?}");
        self.acknowledged = present;
    }
}
