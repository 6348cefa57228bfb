//! Turning a message's words into what the catalogue can select by, and owning up to the rest.

use collex_protocol::{Collection, Count};
use itertools::Itertools;

use super::{Halt, Plan, together, words};
use crate::builtin::{
    call::Words,
    message::wording::{self, is_capitalised, is_medium},
    names,
    speech::Filling,
};

/// Phrases that are looked up. Any further ones are named as left out.
const MOST_PHRASES: usize = 6;

/// A phrase in the version that more records have, and its count.
#[derive(Clone)]
pub(super) struct Phrase<'a> {
    pub words: Words,
    pub query: String,
    pub counted: &'a Count,
}

#[derive(Default)]
pub(super) struct Sifted<'a> {
    /// The phrases that the records fit: as a field's whole value if they are one, or else anywhere.
    pub kept: Vec<Phrase<'a>>,
    pub conditions: Vec<String>,
    pub within: Option<&'a Collection>,
    /// Phrases that no record has.
    pub unknown: Vec<Words>,
    denied: Vec<String>,
    /// Denials that no condition can express, and words such as "paintings".
    left_out: Vec<String>,
}

impl Phrase<'_> {
    /// With what was looked up, if that is not the visitor's word.
    pub fn shown(&self) -> String {
        if self.query == self.words.own { self.query.clone() } else { format!("{} ({})", self.words.own, self.query) }
    }

    pub fn mentions(&self) -> u64 {
        mentions(self.counted)
    }
}

pub(super) fn mentions(counted: &Count) -> u64 {
    counted.by_value.as_ref().map_or(counted.count, |rule| rule.mentions)
}

impl Sifted<'_> {
    /// The words that a record may have anywhere.
    pub fn query(&self) -> Option<String> {
        let anywhere = self.kept.iter().filter(|phrase| phrase.counted.by_value.is_none());
        Some(anywhere.map(|phrase| &phrase.query).join(" ")).filter(|query| !query.is_empty())
    }
}

impl<'a> Plan<'a> {
    pub(super) fn look_up(&self, words: &Words, within: Option<&Collection>) -> Result<Phrase<'a>, Halt> {
        let counts = together(words.versions().map(|version| Ok((version, self.counted(Some(version), within)?))))?;
        // Of equals this is the last, the English.
        let (query, counted) = counts.into_iter().max_by_key(|(_, counted)| counted.count).expect("there is a version");
        Ok(Phrase { words: words.clone(), query: query.into(), counted })
    }

    /// The phrase, or its parts if the catalogue knows those better: "Etruscan rams" are a culture and a subject.
    fn parts(&self, phrase: Phrase<'a>, within: Option<&Collection>) -> Result<Vec<Phrase<'a>>, Halt> {
        let english = phrase.words.in_english();
        let is_own = phrase.counted.count > 0 && phrase.query != english;
        if phrase.counted.by_value.is_some() || is_own || !english.contains(' ') || self.titled(&phrase).is_some() {
            return Ok(vec![phrase]);
        }
        let look_up = |part: &str| self.look_up(&Words::plain(part), within);
        let is_apart = |part: &Phrase| part.counted.by_value.is_some() || self.titled(part).is_some();
        let split = wording::phrases(english, &[]).into_iter().take(MOST_PHRASES).map(|run| {
            let is_name = run.split(' ').all(is_capitalised) || run.contains(" of ");
            let singles = run.split(' ').filter(|_| !is_name && run.split(' ').count() <= 4);
            let mut all = together([run.as_str()].into_iter().chain(singles).unique().map(look_up))?;
            let (whole, singles) = (all.remove(0), all);
            let has_foreign = whole.counted.count == 0 && !self.message.untranslated(&run).is_empty();
            let splits = !singles.is_empty() && !is_apart(&whole) && (has_foreign || singles.iter().any(is_apart));
            Ok(if splits { singles } else { vec![whole] })
        });
        let parts = together(split)?.concat();
        let with_own = |part: Phrase<'a>| Phrase { words: self.message.words(&part.query), ..part };
        Ok(if parts.len() > 1 { parts.into_iter().map(with_own).collect() } else { vec![phrase] })
    }

    fn titled(&self, phrase: &Phrase) -> Option<&'a Collection> {
        phrase.words.versions().find_map(|version| names::titled(version, &self.transcript.shelf.collections))
    }

    /// The collection that the phrase stands for, as "ambers" does even if not all of their records say so.
    fn stands_for(
        &self,
        phrase: &Phrase,
        is_alone: bool,
        within: Option<&Collection>,
    ) -> Result<Option<&'a Collection>, Halt> {
        let titled = self.titled(phrase).filter(|it| within.is_none_or(|within| within == *it));
        let Some(collection) = titled.filter(|_| !self.message.says("mention")) else { return Ok(None) };
        let is_its_name = names::whole_title(&phrase.query, std::slice::from_ref(collection)).is_some();
        if phrase.mentions() == 0 || is_its_name || within.is_some() {
            return Ok(Some(collection));
        }
        let inside = mentions(self.counted(Some(&phrase.query), Some(collection))?);
        let covers = 2 * inside >= collection.records || (!is_alone && phrase.counted.by_value.is_none());
        Ok((covers && 2 * inside > phrase.mentions()).then_some(collection))
    }

    /// Sorts these phrases, and the refinement's denials, by what the records have.
    pub(super) fn sift(&self, phrases: &[Words], within: Option<&'a Collection>) -> Result<Sifted<'a>, Halt> {
        let (wanted, further) = phrases.split_at(phrases.len().min(MOST_PHRASES));
        let denials = self.refinement.denied.iter().take(MOST_PHRASES);
        let all = wanted.iter().chain(denials.clone().map(|(words, _)| words));
        let mut wanted = together(all.map(|words| self.look_up(words, within)))?;
        let denied = wanted.split_off(phrases.len() - further.len());
        let wanted = together(wanted.into_iter().map(|phrase| self.parts(phrase, within)))?.concat();
        let wanted = wanted.into_iter().unique_by(|phrase| phrase.query.to_lowercase()).collect_vec();
        let is_alone = wanted.len() == 1;
        let collections = together(wanted.iter().map(|phrase| self.stands_for(phrase, is_alone, within)))?;

        let left_out = further.iter().map(|words| words.own.clone()).collect();
        let mut sifted = Sifted { within, left_out, conditions: self.refinement.conditions(), ..Sifted::default() };
        for (phrase, collection) in wanted.into_iter().zip(collections) {
            let is_value = phrase.counted.by_value.is_some();
            match collection.filter(|it| sifted.within.is_none_or(|within| within == *it)) {
                Some(collection) if sifted.within.is_some() || !is_medium(&phrase.query) || is_alone => {
                    sifted.within = Some(collection)
                }
                _ if is_medium(phrase.words.in_english()) && !is_value && (!is_alone || within.is_some()) => {
                    sifted.left_out.push(phrase.words.own)
                }
                _ if phrase.counted.count == 0 => sifted.unknown.push(phrase.words),
                _ => {
                    sifted.conditions.extend(is_value.then(|| format!("any={}", phrase.query)));
                    sifted.kept.push(phrase);
                }
            }
        }
        for (phrase, (_, denial)) in denied.into_iter().zip(denials) {
            let is_value = phrase.counted.by_value.is_some();
            let collection = self.titled(&phrase).filter(|it| !is_value || phrase.mentions() >= it.records);
            sifted.conditions.extend(collection.map(|collection| format!("collection!={}", collection.name)));
            sifted.conditions.extend(is_value.then(|| format!("any!={}", phrase.query)));
            let said = if is_value || collection.is_some() { &mut sifted.denied } else { &mut sifted.left_out };
            said.push(denial.own.clone());
        }
        Ok(sifted)
    }

    /// The subjects that the text joins by "or", "and" or "than".
    pub(super) fn alternatives(&self, text: &str) -> Vec<Words> {
        let phrases = wording::phrases(text, &[]).into_iter().filter(|phrase| !is_medium(phrase));
        let phrases = phrases.filter(|phrase| self.refinement.without(&Words::plain(phrase)).is_some()).collect_vec();
        let between = |[one, next]: &[String; 2]| {
            let (_, after) = text.split_once(one.as_str())?;
            let words = after.split_once(next.as_str())?.0.split_whitespace();
            Some(words.filter(|word| !wording::is_link(word) && !is_medium(word)).join(" "))
        };
        let joints = phrases.array_windows().map(between).collect_vec();
        let is_or = |joint: &Option<String>| {
            joint.as_ref().is_some_and(|it| ["or", "and", "than"].contains(&it.trim_start_matches(", ")))
        };
        let Some(last) = joints.iter().rposition(is_or) else { return vec![] };
        let listed = joints[..last].iter().rev().take_while(|joint| is_or(joint) || joint.as_deref() == Some(","));
        phrases[last - listed.count()..=last + 1].iter().take(4).map(|phrase| self.message.words(phrase)).collect()
    }

    /// Names every condition that the answer is under, and every word that it passed over.
    pub(super) fn say_conditions(&mut self, sifted: &Sifted) {
        self.say_within(sifted.within);
        self.say_period();
        self.say_limits(sifted);
    }

    pub(super) fn say_limits(&mut self, sifted: &Sifted) {
        let limits = self.refinement.limits.iter().map(|said| &said.words.own);
        for (sentence, said) in [
            ("only", limits.chain(&sifted.denied).join(", ")),
            ("left-out", sifted.unknown.iter().map(|words| &words.own).chain(&sifted.left_out).join(", ")),
        ] {
            if !said.is_empty() {
                self.speech.say(sentence, &[words(&said)]);
            }
        }
    }

    /// Names the fields that phrases were taken as the values of.
    pub(super) fn say_values(&mut self, sifted: &Sifted) {
        for phrase in &sifted.kept {
            if let Some(rule) = &phrase.counted.by_value {
                let labels = rule.fields.iter().map(|label| self.speech.label(label)).join(", ");
                self.speech.say("count-part", &[words(&phrase.query), Filling::Quoted("labels", &labels)]);
            }
        }
    }

    pub(super) fn say_period(&mut self) {
        if let Some(period) = &self.refinement.period {
            self.speech.say(if period.argument.contains("!=") { "only" } else { "dated" }, &[words(&period.words.own)]);
        }
    }
}
