//! Counts. A number is never given for another question than the one asked without saying so.

use collex_protocol::{Collection, Count, FieldRole, Fit, Outcome, Part, SearchMode};
use itertools::Itertools;
use serde_json::{Value, json};

use super::{
    FAILED, Halt, Plan,
    finding::FEW,
    sifting::{Phrase, Sifted},
    together, words,
};
use crate::builtin::{
    call::{Target, Words},
    message::wording::{is_capitalised, is_medium},
    names,
    speech::Filling,
};

/// After this many steps a turn has none left for cards.
const BUSY: usize = 5;

impl<'a> Plan<'a> {
    pub(super) fn count(&mut self, wanted: Option<&Words>, within: Option<&Target>) -> Result<(), Halt> {
        let (wanted, name, within) = self.scoped(wanted, within)?;
        let mut phrases = wanted.iter().chain(&name).chain(&self.refinement.qualifiers).cloned().collect_vec();
        if let Some(maker) = self.maker_in_view().filter(|_| self.message.says("same-maker")) {
            phrases = vec![Words::plain(maker)];
        }
        // After "apples or pears", they are the subject of "how many?".
        let alternatives = [Some(self.message.english.as_str()), wanted.as_ref().map(Words::in_english)];
        let alternatives = alternatives.into_iter().flatten().map(|it| self.alternatives(it)).find(|it| !it.is_empty());
        if let Some(alternatives) = alternatives {
            // "Italic or Etruscan" may be one value.
            let whole = Words::plain(&alternatives.iter().map(Words::in_english).join(" or "));
            let is_among =
                |it: &Words| alternatives.iter().any(|one| names::mentions(it.in_english(), one.in_english()));
            phrases.retain(|phrase| !is_among(phrase));
            if !self.message.says("quoted") || self.look_up(&whole, within)?.counted.by_value.is_none() {
                return self.count_each(&alternatives, &phrases, within);
            }
            phrases.push(whole);
        }
        let mut sifted = self.sift(&phrases, within)?;
        if let Some(unknown) = self.indispensable(&sifted, wanted.as_ref()) {
            let Some(respelt) = self.respelt(&unknown, within)? else { return self.uncounted(&unknown, within) };
            let mend = |it: &Words| Words::new(&it.own, &it.in_english().replace(unknown.in_english(), &respelt));
            sifted = self.sift(&phrases.iter().map(mend).collect_vec(), within)?;
            if sifted.kept.is_empty() && sifted.within.is_none() {
                return self.uncounted(&unknown, within);
            }
        }
        self.tell_count(&sifted)
    }

    fn maker_in_view(&self) -> Option<&'a String> {
        let record = self.transcript.shelf.records.get(self.scene.record.as_ref()?)?;
        record.fields_of(FieldRole::Maker).find_map(|field| field.values.first())
    }

    /// A word that no record has, and without which the count would be of something else.
    fn indispensable(&self, sifted: &Sifted, subject: Option<&Words>) -> Option<Words> {
        let is_void = sifted.kept.is_empty() && sifted.within.is_none();
        let matters = |words: &&Words| {
            let english = words.in_english();
            let is_subject = subject.is_some_and(|subject| names::mentions(subject.in_english(), english));
            // What the glossary lacks may be any word of the question.
            let is_understood = self.message.untranslated(english).is_empty();
            let is_name = is_capitalised(english) && self.message.language.tag() != "de";
            is_void || is_name || (is_understood && is_subject) || (sifted.kept.is_empty() && is_subject)
        };
        sifted.unknown.iter().find(matters).cloned()
    }

    /// How the catalogue spells a mistyped word.
    fn respelt(&self, typed: &Words, within: Option<&Collection>) -> Result<Option<String>, Halt> {
        let typed = typed.in_english();
        if is_medium(typed) {
            return Ok(None);
        }
        let collection = within.map(|it| &it.name);
        let search = json!({ "query": typed, "mode": SearchMode::Words, "collection": collection, "limit": FEW });
        let found = self.page("search_records", search)?.found;
        Ok(self.shelved(found.iter().map(|found| &found.record)).into_iter().find_map(|it| names::respelt(typed, it)))
    }

    fn tell_count(&mut self, sifted: &Sifted<'a>) -> Result<(), Halt> {
        let grouping = self.refinement.grouping.as_ref().map(|grouping| &grouping.argument);
        let is_plain =
            grouping.is_none() && self.refinement.conditions().is_empty() && self.refinement.denied.is_empty();
        let counted = match &sifted.kept[..] {
            [] if is_plain => {
                match sifted.within {
                    Some(collection) => self.size(collection)?,
                    None => self.statistics()?,
                }
                self.say_limits(sifted);
                return Ok(());
            }
            // A subject on its own is left to the tool, which states its rule.
            [alone] if is_plain => self.counted(Some(&alone.query), sifted.within)?,
            _ => self.count_sifted(sifted, grouping)?,
        };
        let named = sifted.kept.iter().map(Phrase::shown).join(" + ");
        let count = Filling::Counted("count", counted.count);
        self.speech.say(if named.is_empty() { "count-all" } else { "count" }, &[count, words(&named)]);
        if let Some(rule) = counted.by_value.as_ref().filter(|rule| rule.mentions > counted.count) {
            let labels = rule.fields.iter().map(|label| self.speech.label(label)).join(", ");
            self.speech
                .say("count-value", &[Filling::Quoted("labels", &labels), Filling::Counted("count", rule.mentions)]);
        }
        if !is_plain || sifted.kept.len() > 1 {
            self.say_values(sifted);
        }
        self.say_conditions(sifted);
        if let Some(facet) = &counted.grouped {
            self.speech
                .labelled(facet.groups.iter().map(|group| (group.label.as_str(), Part::Count { count: group.count })));
            if facet.blanks > 0 {
                self.speech.say("count-blanks", &[Filling::Counted("count", facet.blanks)]);
            }
        }
        // "No lamps by Hokusai" may only mean that his records do not say "lamp". And without "of those", "how many
        // are Roman?" may have left the subject before behind.
        let may_be_new = |it: &Phrase| {
            let is_said = self.follows && names::mentions(&self.message.english, it.words.in_english());
            is_said && !self.message.says("count-them") && it.counted.count > counted.count
        };
        let apart = sifted.kept.iter().filter(|it| counted.count == 0 || may_be_new(it)).collect_vec();
        if !apart.is_empty() && counted.grouped.is_none() && sifted.kept.len() > 1 {
            self.speech.say("count-each", &[]);
            self.speech.labelled(apart.iter().map(|it| (it.query.as_str(), Part::Count { count: it.counted.count })));
        }
        if named.is_empty() || counted.count == 0 || counted.grouped.is_some() {
            return Ok(());
        }
        let records = counted.records();
        let search = json!({
            "query": records.q,
            "mode": records.mode,
            "collection": records.collection,
            "where": records.conditions,
        });
        let has_cards = self
            .turn
            .steps
            .iter()
            .take(BUSY)
            .flat_map(|step| &step.calls)
            .any(|it| it.request.name == "search_records");
        if has_cards || self.turn.steps.len() >= BUSY {
            Ok(())
        } else {
            self.illustrate(search, counted.count.min(FEW))
        }
    }

    fn count_sifted(&self, sifted: &Sifted, grouping: Option<&String>) -> Result<&'a Count, Halt> {
        self.count_records(json!({
            "query": sifted.query(),
            "collection": sifted.within.map(|it| &it.name),
            "where": sifted.conditions,
            "group_by": grouping,
        }))
    }

    /// Counts each alternative under the same further words, and of two also their union if a condition can say it.
    fn count_each(&mut self, each: &[Words], common: &[Words], within: Option<&'a Collection>) -> Result<(), Halt> {
        let count = |words: &[Words]| {
            let sifted = self.sift(&[words, common].concat(), within)?;
            match sifted.unknown.iter().find(|unknown| words.contains(unknown)) {
                Some(unknown) => Ok(self.look_up(unknown, within)?.counted.count),
                None => Ok(self.count_sifted(&sifted, None)?.count),
            }
        };
        let both = (each.len() == 2 && !self.message.says("which-more")).then_some(each);
        let counts = together(each.chunks(1).chain(both).map(count))?;
        let mut sifted = self.sift(common, within)?;
        let further = sifted.kept.iter().map(|phrase| format!(" + {}", phrase.shown())).join("");
        if let (Some(_), &[one, other, both]) = (both, &counts[..]) {
            // Several values of one field are alternatives. A sum that no tool gave is never said.
            for phrase in together(each.iter().map(|words| self.look_up(words, within)))? {
                let field = phrase.counted.by_value.as_ref().and_then(|rule| rule.fields.first());
                sifted.conditions.push(format!("{}={}", field.map_or("maker", String::as_str), phrase.query));
            }
            match self.count_sifted(&sifted, None) {
                Ok(either) if either.count + both == one + other => {
                    let named = each.iter().map(|words| &words.own).join(" / ") + &further;
                    self.speech.say("count", &[Filling::Counted("count", either.count), words(&named)]);
                }
                Err(call @ Halt::Call(_)) => return Err(call),
                _ => {}
            }
        }
        let labels = each.iter().map(|words| format!("{}{further}", words.own)).collect_vec();
        self.speech.say("count-each", &[]);
        self.speech
            .labelled(labels.iter().zip(&counts).map(|(it, count)| (it.as_str(), Part::Count { count: *count })));
        self.say_conditions(&sifted);
        Ok(())
    }

    /// No record has the words. If they were not understood that says little, and search by look understands most.
    fn uncounted(&mut self, wanted: &Words, within: Option<&'a Collection>) -> Result<(), Halt> {
        let is_name = is_capitalised(&wanted.own) && wanted.own.is_ascii() && self.message.language.tag() != "de";
        if is_name || self.message.untranslated(wanted.in_english()).is_empty() {
            self.speech.say("count-none", &[words(&wanted.versions().join(" / "))]);
            self.say_within(within);
            if !self.turn.cards().is_empty() {
                self.speech.say("found-nearest", &[words(&wanted.own)]);
            }
            return Ok(());
        }
        self.speech.say("count-by-look", &[words(&wanted.own)]);
        self.say_within(within);
        let search = json!({
            "query": wanted.own,
            "collection": within.map(|it| &it.name),
            "where": self.refinement.conditions(),
        });
        let results = self.page("search_records", search).map_err(Halt::or_done)?;
        if results.found.is_empty() {
            self.speech.say("found-none", &[words(&wanted.own)]);
        } else if results.fit == Fit::Nearest {
            self.speech.say("found-nearest", &[words(&wanted.own)]);
        }
        Ok(())
    }

    fn size(&mut self, collection: &Collection) -> Result<(), Halt> {
        let count = Filling::Counted("count", self.counted(None, Some(collection))?.count);
        self.speech.say("collection-size", &[Filling::Collection(&collection.name), count]);
        Ok(())
    }

    pub(super) fn counted(&self, words: Option<&str>, within: Option<&Collection>) -> Result<&'a Count, Halt> {
        self.count_records(json!({ "query": words, "collection": within.map(|it| &it.name) }))
    }

    fn count_records(&self, arguments: Value) -> Result<&'a Count, Halt> {
        let Outcome::Count(counted) = self.tool("count_records", arguments)? else { return Err(FAILED) };
        Ok(counted)
    }
}
