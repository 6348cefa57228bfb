//! Calls about collections and the catalogue as a whole.

use collex_protocol::{Collection, CollectionName, CollectionTopic, Outcome, Part};
use serde_json::json;

use super::{FAILED, Halt, Plan, words};
use crate::builtin::{
    call::{Target, Words},
    names,
    speech::Filling,
};

impl<'a> Plan<'a> {
    pub(super) fn about(&mut self, target: &Target) -> Result<(), Halt> {
        let collection = match (self.collection(target), target) {
            (Some(collection), _) => collection,
            (None, Target::Named(name)) if !names::is_blank(name) => return self.collections(Some(name)),
            (None, _) => return self.collections(None),
        };
        self.tool("get_collection", json!({ "collection": collection.name }))?;
        self.speech.collection(collection);
        Ok(())
    }

    pub(super) fn collections(&mut self, wanted: Option<&Words>) -> Result<(), Halt> {
        let outcome = self.tool("find_collections", json!({ "query": wanted.map(Words::in_english) }))?;
        let Outcome::Collections { collections, total } = outcome else { return Err(FAILED) };
        match wanted {
            None => self.speech.say("collections-all", &[Filling::Counted("count", *total)]),
            Some(wanted) if *total == 0 => {
                self.speech.say("collections-none", &[words(&wanted.own)]);
                if !collections.is_empty() {
                    self.speech.say("collections-found", &[words(&wanted.own)]);
                }
            }
            Some(wanted) => self.speech.say("collections-found", &[words(&wanted.own)]),
        }
        let size = |name: &CollectionName| Part::About { collection: name.clone(), topic: CollectionTopic::Records };
        self.speech
            .numbered(collections.iter().map(|name| (Part::Collection { collection: name.clone() }, Some(size(name)))));
        Ok(())
    }

    pub(super) fn statistics(&mut self) -> Result<(), Halt> {
        let Outcome::Statistics(all) = self.tool("statistics", json!({}))? else { return Err(FAILED) };
        let counts = [("records", all.records), ("collections", all.collections), ("pictures", all.pictures)];
        self.speech.say("statistics", &counts.map(|(name, count)| Filling::Counted(name, count)));
        Ok(())
    }

    pub(super) fn collection(&self, target: &Target) -> Option<&'a Collection> {
        let shelf = &self.transcript.shelf;
        match (target, &shelf.collections[..]) {
            (Target::Named(name), _) if names::is_blank(name) => self.collection(&Target::It),
            (Target::Named(name), all) => names::collection(name, all),
            (Target::It, [only]) => Some(only),
            _ => shelf.collection(self.scene.pointed_at(target)?.collection()),
        }
    }

    pub(super) fn say_within(&mut self, collection: Option<&Collection>) {
        // Only a collection that a tool has returned can be named.
        if let Some(it) = collection.filter(|it| self.transcript.handles.collections.handle(&it.name).is_some()) {
            self.speech.say("within", &[Filling::Collection(&it.name)]);
        }
    }
}
