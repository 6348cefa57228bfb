//! Turning a message's further words into what the catalogue can select by, and owning up to the rest.

use collex_protocol::{Collection, Count};
use itertools::Itertools;
use serde_json::json;

use super::{Halt, Plan, words};
use crate::builtin::{names, speech::Filling};

/// Phrases that are looked up, all in one step. Any further ones are named as left out.
const MOST_PHRASES: usize = 6;

#[derive(Default)]
pub(super) struct Sifted<'a> {
    /// The phrases that the records fit, however that is tested.
    pub kept: Vec<String>,
    /// Those of them that a record may have anywhere.
    pub words: Vec<String>,
    /// Those that must be a field's whole value, each with the labels of such fields.
    pub values: Vec<(String, &'a [String])>,
    pub conditions: Vec<String>,
    pub within: Option<&'a Collection>,
    denied: Vec<&'a str>,
    /// Phrases that no record has.
    pub unknown: Vec<String>,
    /// Denials that no condition can express.
    undeniable: Vec<&'a str>,
}

impl Sifted<'_> {
    pub fn under(conditions: Vec<String>) -> Self {
        Self { conditions, ..Self::default() }
    }
}

impl<'a> Plan<'a> {
    /// Sorts these phrases, the refinement's qualifiers and its denials by what the records have.
    pub(super) fn sift(&self, phrases: Vec<String>, within: Option<&'a Collection>) -> Result<Sifted<'a>, Halt> {
        let wanted = phrases.into_iter().chain(self.refinement.qualifiers.clone()).unique().map(|it| (it, None));
        let denied = self.refinement.denied.iter().map(|said| (said.argument.clone(), Some(said.words)));
        let all = wanted.chain(denied).collect_vec();
        let counts = self.side_by_side(all.iter().take(MOST_PHRASES).map(|(phrase, _)| phrase.as_str()), within)?;
        let mut sifted = Sifted { within, ..Sifted::under(self.refinement.conditions()) };
        for (at, (phrase, denial)) in all.into_iter().enumerate() {
            let value = counts.get(at).and_then(|counted| counted.by_value.as_ref());
            let is_mentioned = counts.get(at).is_some_and(|counted| counted.count > 0);
            let titled = names::titled(&phrase, &self.transcript.shelf.collections);
            match (denial, value, titled) {
                (Some(denial), _, Some(collection)) if value.is_none_or(|it| it.mentions >= collection.records) => {
                    sifted.conditions.push(format!("collection!={}", collection.name));
                    sifted.conditions.extend(value.map(|_| format!("any!={phrase}")));
                    sifted.denied.push(denial);
                }
                (Some(denial), Some(_), _) => {
                    sifted.conditions.push(format!("any!={phrase}"));
                    sifted.denied.push(denial);
                }
                (Some(denial), ..) => sifted.undeniable.push(denial),
                (None, Some(value), _) => {
                    sifted.conditions.push(format!("any={phrase}"));
                    sifted.values.push((phrase.clone(), &value.fields));
                    sifted.kept.push(phrase);
                }
                (None, ..) if is_mentioned => {
                    sifted.words.push(phrase.clone());
                    sifted.kept.push(phrase);
                }
                (None, _, Some(collection)) if sifted.within.is_none_or(|it| it == collection) => {
                    sifted.within = Some(collection);
                }
                (None, ..) => sifted.unknown.push(phrase),
            }
        }
        Ok(sifted)
    }

    fn side_by_side<'p>(
        &self,
        phrases: impl Iterator<Item = &'p str>,
        within: Option<&Collection>,
    ) -> Result<Vec<&'a Count>, Halt> {
        let (mut counts, mut calls) = (vec![], vec![]);
        for phrase in phrases {
            match self.count_records(json!({ "query": phrase, "collection": within.map(|it| &it.name) })) {
                Ok(counted) => counts.push(counted),
                Err(Halt::Call(more)) => calls.extend(more),
                Err(other) => return Err(other),
            }
        }
        if calls.is_empty() { Ok(counts) } else { Err(Halt::Call(calls)) }
    }

    /// Names every condition that the answer is under, and every word that it passed over.
    pub(super) fn say_conditions(&mut self, sifted: &Sifted) {
        for (phrase, fields) in &sifted.values {
            let labels = fields.iter().map(|label| self.speech.label(label)).join(", ");
            self.speech.say("count-part", &[words(phrase), Filling::Quoted("labels", &labels)]);
        }
        self.say_within(sifted.within);
        if let Some(period) = &self.refinement.period {
            self.speech.say(if period.argument.contains("!=") { "only" } else { "dated" }, &[words(period.words)]);
        }
        let limits = self.refinement.limits.iter().map(|said| said.words);
        for (sentence, said) in [
            ("only", limits.chain(sifted.denied.iter().copied()).join(", ")),
            ("left-out", sifted.unknown.iter().map(String::as_str).chain(sifted.undeniable.iter().copied()).join(", ")),
        ] {
            if !said.is_empty() {
                self.speech.say(sentence, &[words(&said)]);
            }
        }
    }
}
