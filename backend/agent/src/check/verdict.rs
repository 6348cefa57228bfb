//! One sentence from the model's words to typed parts, with its citations and quotations.

use std::ops::Range;

use collex_models::Fault;
use collex_protocol::Part;
use itertools::Itertools;

use super::{
    Flaw, Place,
    claims::{Claim, MAKING, Value, claims},
    cue::Cue,
    evidence::{About, Source},
    figures::Amount,
    judge::{Backing, Judge},
    known::{Known, Which},
    lexicon::{Kind, Tongue},
    markup::Marked,
    reading::shared,
    rules::{depiction, holdings},
    statement::Statement,
    subject::{Subjects, Topic},
    tokens::{occurrences, tokens},
};

impl Place {
    /// The parts of a sentence without its markers. If it passes, the place moves on to what it was about.
    pub(super) fn check(&mut self, sentence: &str, known: &Known) -> Result<Vec<Part>, Flaw> {
        let (marked, line) = (Marked::new(sentence, &known.handles, &known.shelf)?, self.layout.line);
        let statement =
            Statement::new(&marked, known, self.tongue, &self.layout.columns, line.is_quoted && !self.is_in_general);
        let (reading, topic) = (&statement.reading, self.layout.topic().clone());
        if reading.tokens.iter().all(|token| !token.is_spoken()) && marked.handles.is_empty() {
            return Ok(if self.is_in_general {
                vec![Part::General { text: marked.text }]
            } else {
                marked.parts(vec![])
            });
        }
        let subjects = Subjects::new(&statement, known, &topic, line.opens_item);
        let is_table_head = line.is_row && self.layout.columns.is_empty();
        let label_end = reading
            .all()
            .take(8)
            .find(|&at| reading.is_mark(at, ":") || at > 0 && reading.gap(at).contains("**") && line.opens_item);
        // "**The Potato Eaters**" is a work's title, where "**Lesson Plan**" is a label.
        let reads_as_a_work = reading.is(0, Cue::The)
            && reading.tongue == Tongue::English
            && (1..3).all(|at| reading.is_unknown(at) && reading.tokens[at].capital)
            && topic.records.len() != 1
            && !reading.says(&[Cue::Activity, Cue::Offer]);
        let is_titled = topic.lists_holdings
            || self.layout.expects_title()
            || reads_as_a_work
            || statement.figures.iter().any(|figure| matches!(figure.amount, Amount::Date(_)));
        let is_bold_line = sentence.starts_with("**")
            && sentence.trim_end_matches(':').ends_with("**")
            && sentence.matches("**").count() == 2
            && !sentence.contains('.');
        let is_heading = |at: usize| {
            !is_titled
                && (line.is_heading
                    || is_bold_line
                    || is_table_head
                    || label_end.is_some_and(|end| at < end && (line.opens_item || sentence.starts_with("**"))))
        };
        let mut claims = claims(&statement, known, &is_heading);
        claims.extend(holdings(&statement, &subjects, known));
        claims.extend(depiction(&statement, &subjects, known));
        claims.sort_by_key(|claim| claim.at.start);
        let judge = Judge { known, statement: &statement, subjects: &subjects, claims: &claims };

        let may_be_general = || judge.is_general(self.follows_general);
        // A model that does not mark its general knowledge may still have made it plain.
        let is_plainly_general = reading.has(0..3, &[Cue::Generally])
            || known.records.is_empty()
                && claims
                    .first()
                    .is_some_and(|first| first.at.start < 3 && !first.is_of(Kind::Thing) && first.amount().is_none())
                && !reading.says(&[Cue::Holdings, Cue::Records])
                && !claims.iter().any(|claim| claim.is_of(Kind::Thing) && !reading.written(&claim.at).ends_with('s'));
        let verdict = if self.is_in_general && may_be_general() { Ok(None) } else { judge.verdict().map(Some) };
        let backing = match verdict {
            Err(_) if is_plainly_general && may_be_general() => None,
            other => other?,
        };
        (self.tongue, self.follows_general) = (reading.tongue, backing.is_none());
        let Some(backing) = backing else { return Ok(vec![Part::General { text: marked.text.clone() }]) };

        let has_sight = marked.handles.iter().any(|part| matches!(part, Part::Seen { .. }));
        if has_sight && reading.says(&[Cue::Catalogue]) && !reading.says(&[Cue::Not, Cue::Machine, Cue::Picture]) {
            return Err(Flaw::new(Fault::Fact, sentence));
        }
        let next = next_topic(&statement, &subjects, &backing, topic);
        // The model says itself that this is not from the catalogue, and nothing there bears it out.
        let is_of_a_record = || {
            !statement.mentions.is_empty() || reading.has(0..1, &[Cue::The, Cue::It]) && judge.points_at_a_record(&[])
        };
        if self.is_in_general
            && backing.sources.iter().all(|(.., source)| source.field.is_none())
            && paraphrased(&statement, &next, known).is_none()
            && !reading.says(&[Cue::Alike, Cue::They, Cue::Offer])
            && !statement.is_question()
            && is_of_a_record()
        {
            return Err(Flaw::new(Fault::Fact, sentence));
        }
        let end = end_of_words(&marked.text);
        let mut edits = quotes(&statement, &claims, &backing, known);
        let quoted = edits.iter().map(|(_, part)| part.clone()).collect_vec();
        let sources = backing.sources.iter().map(|(_, which, source)| (*which, *source));
        let sources = sources
            .chain(paraphrased(&statement, &next, known).filter(|_| !quoted.iter().any(|it| it.record().is_some())));
        let cites = sources.filter_map(|(which, source)| Some((known.records[which].0.clone(), source.field.clone()?)));
        let end = edits.iter().map(|(bytes, _)| bytes.end).fold(end, usize::max);
        if (backing.is_machine_read || has_sight && reading.says(&MAKING)) && !reading.says(&[Cue::Machine]) {
            edits.push((end..end, Part::Text { text: format!(" ({})", reading.tongue.notice("machine-read")) }));
        }
        let is_quoted = |cited: &(_, String)| {
            quoted
                .iter()
                .any(|part| matches!(part, Part::Quote { record, name, .. } if (record, name) == (&cited.0, &cited.1)))
        };
        edits.extend(
            cites
                .unique()
                .filter(|cited| !is_quoted(cited))
                .map(|(record, name)| (end..end, Part::Cite { record, name })),
        );
        if is_table_head {
            self.layout.columns = statement.columns();
        }
        if statement.is_mention(0) {
            self.layout.begin_with_title();
        }
        self.layout.turn_to(next, !statement.mentions.is_empty());
        Ok(marked.parts(edits))
    }
}

/// Before the bar that closes a row and the emphasis that closes a sentence, where a part would break the Markdown.
fn end_of_words(text: &str) -> usize {
    text.trim_end_matches(|letter: char| letter.is_whitespace() || "|:".contains(letter)).len()
}

fn next_topic(statement: &Statement, subjects: &Subjects, backing: &Backing, before: Topic) -> Topic {
    let reading = &statement.reading;
    let named = statement.mentions.iter().flat_map(|mention| mention.records.clone()).unique().collect_vec();
    let main = statement.mentions.iter().filter(|mention| !mention.aside).collect_vec();
    let last = subjects.of_clauses.last().cloned().unwrap_or_default();
    let lists_holdings = last.is_holding
        && reading.is_mark(reading.len() - 1, ":")
        && !reading.says(&[Cue::Generic, Cue::Activity, Cue::Collections, Cue::Says])
        && reading.says(&[Cue::Ours, Cue::Also, Cue::Records]);
    let pointed_at = subjects.of_clauses.iter().rfind(|subject| subject.is_pointed_at && subject.each_of.is_empty());
    let (records, collection) = match (&main[..], statement.collections.last()) {
        ([only], _) if !backing.fitting.is_empty() && backing.fitting.iter().all(|it| only.records.contains(it)) => {
            (backing.fitting.clone(), None)
        }
        ([_, ..], _) => (main.iter().flat_map(|mention| mention.records.clone()).unique().collect(), None),
        (_, Some((_, position))) if pointed_at.is_none() => (before.records.clone(), Some(*position)),
        _ if !backing.fitting.is_empty()
            && !reading.says(&[Cue::They, Cue::All])
            && (pointed_at.is_some() || backing.fitting.len() == 1) =>
        {
            (backing.fitting.clone(), None)
        }
        _ => (pointed_at.map_or(before.records.clone(), |subject| subject.records.clone()), before.collection),
    };
    let group = if statement.mentions.len() > 1 {
        named
    } else if main.len() == 1 && before.records.len() == 1 && before.records != records {
        // "A is old. B is new. Both are amber."
        before.records.iter().chain(&records).copied().collect()
    } else {
        before.group
    };
    Topic { records, group, collection, lists_holdings }
}

/// Each quotation of three words or more that stands whole in a field, in the field's own spelling.
fn quotes(statement: &Statement, claims: &[Claim], backing: &Backing, known: &Known) -> Vec<(Range<usize>, Part)> {
    let quote = |claim: &Claim| {
        let quotation = statement.quotations.iter().find(|quotation| quotation.at == claim.at)?;
        let Value::Words(pieces) = &claim.value else { return None };
        let words = pieces.iter().exactly_one().ok().filter(|words| words.len() > 2)?;
        let (_, which, source) = backing.sources.iter().find(|(at, ..)| *at == claim.at.start)?;
        let (record, name) = (known.records[*which].0.clone(), source.field.clone()?);
        let text = known.shelf.records[&record].field(&name)?.values.iter().find_map(|value| {
            let tokens = tokens(value);
            let at = occurrences(&tokens, words).into_iter().next()?;
            let (start, end) = (tokens[at.start].span.start, tokens[at.end - 1].span.end);
            // With the stop or bracket that the model quoted too.
            let quoted_end =
                &statement.reading.text[statement.reading.tokens[claim.at.end - 1].span.end..quotation.bytes.end];
            let more = value[end..]
                .chars()
                .zip(quoted_end.chars())
                .take_while(|(a, b)| a == b && a.is_ascii_punctuation() && *a != '"');
            Some(value[start..end + more.count()].to_owned())
        })?;
        let written = &statement.reading.text[quotation.bytes.clone()];
        let stop = written.chars().rev().nth(1).filter(|stop| ".,".contains(*stop) && !text.ends_with(*stop));
        let after = stop.map(|stop| (quotation.bytes.end..quotation.bytes.end, Part::Text { text: stop.into() }));
        Some([(quotation.bytes.clone(), Part::Quote { record, name, text })].into_iter().chain(after))
    };
    claims.iter().filter_map(quote).flatten().collect()
}

/// The long field that a sentence about one record retells.
fn paraphrased<'a>(statement: &Statement, topic: &Topic, known: &'a Known) -> Option<(Which, &'a Source)> {
    let which = *topic.records.iter().exactly_one().ok()?;
    let keys = statement.reading.keys(statement.reading.all());
    let retells = |source: &&Source| {
        let shares = |passage: &super::evidence::Passage| shared(&keys, &passage.reading.keys(passage.reading.all()));
        matches!(source.about, About::Prose | About::Remark)
            && source.passages().iter().any(|it| shares(it) >= 3.max(keys.len() / 2))
    };
    Some((which, known.entry(which).sources.iter().filter(|_| keys.len() >= 3).find(retells)?))
}
