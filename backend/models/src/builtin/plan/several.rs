//! Calls about a few records together: comparing them, a fact of each, and a record's kin in other collections.

use collex_protocol::{Field, Outcome, Part, Reason, Record};
use itertools::Itertools;
use serde_json::json;

use super::{FAILED, Halt, Plan};
use crate::builtin::{
    call::Target,
    evidence::{self, Evidence},
    facts,
    message::{cues, topics},
    speech::Filling,
};

const MOST_COMPARED: usize = 5;
const MOST_DIFFERENCES: usize = 4;

impl<'a> Plan<'a> {
    pub(super) fn compare(&mut self, targets: &[Target]) -> Result<(), Halt> {
        let both = self.message.says("both");
        let mut records = match targets {
            [] if both && self.scene.listed() != 2 && self.scene.chosen.len() > 1 => {
                self.shelved(self.scene.chosen[..2].iter().rev())
            }
            [] => self.shelved(self.scene.list().take(if both { 2 } else { MOST_COMPARED })),
            [_] => self.shelved(self.scene.record.iter()),
            _ => vec![],
        };
        for target in targets.iter().take(MOST_COMPARED) {
            match self.record_among(target, Some(1)) {
                // "The first three" of a list of two.
                Err(Halt::Instead(_)) if matches!(target, Target::Position(_)) => {}
                record => records.push(record?),
            }
        }
        let records = records.into_iter().unique_by(|record| record.reference()).collect_vec();
        if records.len() < 2 {
            return Err(Halt::Instead("compare-which"));
        }
        let handles = records.iter().map(|record| self.transcript.handles.records.handle(&record.reference()));
        let outcome = self.tool("compare_records", json!({ "records": handles.collect_vec() }))?;
        let Outcome::Compared(comparison) = outcome else { return Err(FAILED) };
        match &comparison.odd_one_out {
            Some(odd) => self.speech.say("compare-odd", &[Filling::Record(self.on_shelf(odd)?)]),
            None if self.message.says("odd") => self.speech.say("compare-no-odd", &[]),
            None => {}
        }
        self.speech.say("compare", &[]);
        let asked = topics::asked(&self.message.english).0.into_iter().chain(self.ordering_topic()).collect_vec();
        let differs = |field: &&Field| records.iter().any(|other| other.field(&field.name) != Some(field));
        self.speech.each(&records, |record| {
            if !asked.is_empty() {
                return asked.iter().flat_map(|topic| evidence::on(record, topic, &[])).dedup().collect();
            }
            let fields = facts::main_fields(record).sorted_by_key(|field| !differs(field));
            let fields = fields.enumerate().take_while(|(at, field)| *at == 0 || differs(field));
            fields.take(MOST_DIFFERENCES).map(|(_, field)| Evidence::whole(field)).collect()
        });
        Ok(())
    }

    /// The records that "they" or "the first three" are, if the message speaks of several.
    pub(super) fn several(&self, target: &Target) -> Option<Vec<&'a Record>> {
        let places = cues::places_meant(&self.message.english, self.scene.listed());
        let records = match target {
            Target::It if self.message.says("plural") && !self.message.says("it") => self.shelved(self.scene.list()),
            Target::It | Target::Named(_) => return None,
            _ => self.shelved(places.iter().filter_map(|place| self.scene.pointed_at(place)?.record())),
        };
        (records.len() > 1).then_some(records)
    }

    pub(super) fn facts_of_each(&mut self, records: &[&'a Record], asked: &[String]) {
        self.speech.say("each", &[]);
        self.speech.each(records, |record| {
            let on = |asked: &String| match topics::named(asked) {
                Some(topic) => evidence::on(record, topic, &[]),
                None => evidence::with_words(record, std::slice::from_ref(asked)),
            };
            let is_brief = |it: &Evidence| it.sentence.is_some() || evidence::is_short(it.field);
            let told = asked.iter().flat_map(on).map(|it| if is_brief(&it) { it } else { it.opening() });
            told.dedup().take(MOST_DIFFERENCES).collect()
        });
    }

    pub(super) fn kin(&mut self, target: &Target) -> Result<(), Halt> {
        let record = self.record(target)?;
        let handle = self.transcript.handles.records.handle(&record.reference());
        let Outcome::Connections { connections } = self.tool("find_connections", json!({ "record": handle }))? else {
            return Err(FAILED);
        };
        self.speech.say(if connections.is_empty() { "kin-none" } else { "kin" }, &[Filling::Record(record)]);
        let by_look = self.speech.phrase("kin-look").map(|text| Part::Text { text });
        self.speech.numbered(connections.iter().map(|kin| {
            let reason = match &kin.reason {
                Reason::Look => by_look.clone(),
                Reason::Shares { value, .. } => {
                    let field = record.fields.iter().find(|field| field.values.iter().any(|it| it.contains(value)));
                    field.map(|field| Evidence { field, sentence: Some(value) }.part(record))
                }
            };
            (Part::Record { record: kin.found.record.clone() }, reason)
        }));
        Ok(())
    }
}
