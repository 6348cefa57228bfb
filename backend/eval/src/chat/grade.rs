//! Whether an answer is right, by rules alone.

use std::{collections::HashSet, sync::LazyLock};

use collex_agent::Chat;
use collex_protocol::{End, Field, Fit, Outcome, Part, Record, RecordPath, RecordRef, Tokens, Turn};
use itertools::Itertools;
use regex::Regex;
use serde::{Deserialize, Serialize};

use super::{
    Expected, Pointer,
    cases::PointerWord,
    keeping,
    language::{denies, is_in},
};

/// How many cards `shows` looks at.
const LEADING_CARDS: usize = 4;

/// Digits, with their thousands set apart or not.
static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"[0-9]{1,3}(?:[,. \u{a0}\u{202f}][0-9]{3})+\b|[0-9]+").expect("the pattern is valid"));
static QUOTED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"[“„«"「‘]([^“”„«»"「」‘’\n]+)[”“»"」’]"#).expect("the pattern is valid"));
static LIST_MARK: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(?m)^\s*\d+[.)] ").expect("the pattern is valid"));

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Graded {
    pub ask: String,
    pub kind: String,
    pub language: String,
    pub answer: String,
    pub cards: Vec<String>,
    pub calls: Vec<String>,
    /// Each of these is `None` where the case does not test it.
    pub right_cards: Option<bool>,
    pub right_facts: Option<bool>,
    pub abstained: Option<bool>,
    pub right_language: Option<bool>,
    /// What reached the reader with nothing behind it.
    pub invented: Vec<String>,
    /// Sentences that the answer check kept from the reader.
    pub withheld: u32,
    /// Empty if the turn is right.
    pub faults: Vec<String>,
    pub steps: usize,
    pub tokens: Tokens,
    pub seconds: f64,
    pub first_cards: Option<f64>,
}

/// Follows one conversation, to know what "it" and "the second one" should mean.
#[derive(Default)]
pub(super) struct Grader {
    list: Vec<RecordRef>,
    it: Option<RecordRef>,
}

/// The latest turn as its reader sees it.
struct Reading<'a> {
    turn: &'a Turn,
    cards: Vec<&'a Record>,
    text: String,
    /// Without what the server took from the catalogue, or said in place of a withheld sentence.
    own_words: String,
}

impl Grader {
    pub fn grade(&mut self, expected: &Expected, language: &str, chat: &Chat) -> Graded {
        let reading = Reading::of(chat);
        let subject = expected.about.as_ref().map(|pointer| self.resolve(pointer, &reading));
        let subject = subject.map(|record| record.and_then(|record| chat.shelf.records.get(&record)));
        let field = expected.field.as_ref().zip(subject.flatten()).map(|(name, record)| field(record, name));
        let must_abstain = expected.abstains || field == Some(None);

        let mut faults = vec![];
        let mut judge = |checks: Vec<(bool, String)>| {
            let all = checks.iter().map(|(holds, _)| *holds).reduce(|a, b| a && b);
            faults.extend(checks.into_iter().filter(|(holds, _)| !holds).map(|(_, fault)| fault));
            all
        };
        let right_cards = judge(self.cards(expected, subject, &reading));
        let pointed_at = expected.saves.iter().filter_map(|pointer| self.resolve(pointer, &reading));
        let to_save = if expected.saves_all { self.list.clone() } else { pointed_at.collect() };
        judge(keeping::checks(expected, &to_save, &self.list, reading.turn));
        let right_facts = judge(facts(expected, field.flatten(), &reading));
        let abstention = must_abstain.then(|| reading.abstains(subject.is_some()));
        let abstained =
            judge(Vec::from_iter(abstention.map(|did| (did, "it should say that it does not know".into()))));
        let spoken = is_in(&QUOTED.replace_all(&reading.own_words, " "), language);
        let right_language = judge(Vec::from_iter(spoken.map(|right| (right, format!("it is not in {language}")))));
        let invented = inventions(expected, chat, &reading);
        faults.extend(invented.iter().map(|thing| format!("nothing backs \"{thing}\"")));
        if let Some(End::Failed { message }) = &reading.turn.end {
            faults.push(format!("it failed: {message}"));
        }
        faults
            .extend(reading.turn.stand_in.iter().map(|other| format!("daily_tokens is used up, so {other} answered")));

        let cards = reading.cards.iter().map(|record| record.reference()).collect_vec();
        self.it = subject.flatten().map(Record::reference).or(cards.first().cloned()).or(self.it.take());
        if cards.len() > 1 && reading.turn.lists().is_empty() || self.list.is_empty() {
            self.list = cards;
        }
        let Reading { turn, cards, text, .. } = reading;
        Graded {
            ask: expected.ask.clone(),
            kind: if expected.kind.is_empty() { "other".into() } else { expected.kind.clone() },
            language: language.to_owned(),
            answer: text,
            cards: cards
                .iter()
                .map(|record| format!("{} ({}/{})", record.title, record.collection, record.id))
                .collect(),
            calls: turn.calls().map(|call| format!("{} {}", call.request.name, call.request.arguments)).collect(),
            right_cards,
            right_facts,
            abstained,
            right_language,
            invented,
            withheld: turn.doubted.withheld,
            faults,
            steps: turn.steps.len(),
            tokens: turn.tokens,
            ..Graded::default()
        }
    }

    fn resolve(&self, pointer: &Pointer, reading: &Reading) -> Option<RecordRef> {
        match pointer {
            Pointer::Place(place) => self.list.get(place.checked_sub(1)?).cloned(),
            Pointer::Word(PointerWord::It) => self.it.clone(),
            Pointer::Word(PointerWord::Found) => reading.cards.first().map(|record| record.reference()),
            Pointer::Record(RecordPath(record)) => Some(record.clone()),
        }
    }

    fn cards(&self, expected: &Expected, subject: Option<Option<&Record>>, reading: &Reading) -> Vec<(bool, String)> {
        let (cards, mut checks) = (&reading.cards, vec![]);
        if !expected.first.is_empty() {
            let first = cards.first().map(|record| RecordPath(record.reference()));
            checks.push((first.is_some_and(|first| expected.first.contains(&first)), "the first card is wrong".into()));
        }
        if !expected.shows.is_empty() {
            let fits = |record: &&Record| expected.shows.iter().any(|word| has(&whole_text(record), word));
            let leading = &cards[..cards.len().min(LEADING_CARDS)];
            let enough =
                leading.first().is_some_and(fits) && 2 * leading.iter().filter(|it| fits(it)).count() >= leading.len();
            checks.push((enough, format!("the cards should show {}", expected.shows.join(" or "))));
        }
        if !checks.is_empty() {
            checks.push((reading.fit() != Some(Fit::Nearest), "it calls the cards only the nearest things".into()));
        }
        if expected.new_cards {
            let new = cards.iter().filter(|record| !self.list.contains(&record.reference())).count();
            checks.push((new > 0 && new == cards.len(), "the cards should all be new".into()));
        }
        if expected.no_cards {
            checks.push((cards.is_empty(), "there should be no cards".into()));
        }
        checks.extend(subject.map(|subject| match subject {
            Some(record) => {
                (reading.is_about(record), format!("it should be about {}/{}", record.collection, record.id))
            }
            None => (false, "the record that it should be about was never shown".into()),
        }));
        checks
    }
}

impl<'a> Reading<'a> {
    fn of(chat: &'a Chat) -> Self {
        let turn = chat.turns.last().expect("a question has been asked");
        let own = turn.passages().flatten().map(|part| match part {
            Part::Text { text } => text.as_str(),
            _ => " ",
        });
        Self {
            turn,
            cards: turn.cards().iter().filter_map(|found| chat.shelf.records.get(&found.record)).collect(),
            // As the catalogue has it by default, which is what the cases expect.
            text: turn.to_answer(chat.summary.id.clone(), &chat.shelf, "").text,
            own_words: own.collect(),
        }
    }

    fn named(&self) -> impl Iterator<Item = &RecordRef> {
        self.turn.passages().flatten().filter_map(Part::record)
    }

    fn fit(&self) -> Option<Fit> {
        self.turn.outcomes().rev().find_map(|outcome| match outcome {
            Outcome::Records { fit, records, .. } if !records.is_empty() => Some(*fit),
            _ => None,
        })
    }

    /// A model may go on about a record without naming any, and then its facts alone are graded.
    fn is_about(&self, record: &Record) -> bool {
        let first = self.named().next().cloned().or(self.cards.first().map(|card| card.reference()));
        first.is_none_or(|first| first == record.reference())
    }

    /// A "no" counts for nothing beside a record that is offered as a match.
    fn abstains(&self, about_a_record: bool) -> bool {
        let offers = !about_a_record && self.fit() == Some(Fit::Matches) && self.named().next().is_some();
        denies(&self.own_words) && !offers
    }
}

fn field<'a>(record: &'a Record, name: &str) -> Option<&'a Field> {
    record.field(name).or_else(|| record.fields_of(serde_json::from_value(name.into()).ok()?).next())
}

fn facts(expected: &Expected, field: Option<&Field>, reading: &Reading) -> Vec<(bool, String)> {
    let said = |wanted: &String| wanted.split('|').any(|alternative| has(&reading.text, alternative));
    let mut checks = expected.says.iter().map(|wanted| (said(wanted), format!("it should say {wanted}"))).collect_vec();
    checks.extend(expected.count.map(|count| {
        let first = numbers(&QUOTED.replace_all(&reading.text, " ")).take(2).contains(&count.to_string());
        (first, format!("the count is {count}"))
    }));
    // Half of the words, so that "Deborah Passmore" passes for "Passmore, Deborah Griscom".
    checks.extend(field.map(|field| {
        let (value, answer) = (words(&field.values[0]), words(&reading.text));
        let given = 2 * value.intersection(&answer).count() >= value.len();
        (given, format!("it should give {}: {}", field.label, field.text()))
    }));
    checks
}

/// Numbers and quoted names in the model's own words that neither the visitor nor any tool gave, and what the case
/// forbids. A true number said of the wrong thing is caught by the case's expectations instead.
fn inventions(expected: &Expected, chat: &Chat, reading: &Reading) -> Vec<String> {
    let asked = chat.turns.iter().map(|turn| turn.question.text.clone());
    let calls = chat.turns.iter().flat_map(Turn::calls).flat_map(|call| {
        // Hashes and coordinates would back any number.
        let outcome = call.outcome.as_ref().map(|outcome| match outcome {
            Outcome::Records { records, total, .. } => format!("{} {total:?}", records.len()),
            Outcome::Seen(sight) => format!("{} {:?}", sight.text, sight.closer),
            other => format!("{other:?}"),
        });
        outcome.into_iter().chain([call.request.arguments.to_string()])
    });
    let collections = chat.shelf.collections.iter().map(|it| {
        let labels = it.fields.iter().map(|field| &field.label).join(" ");
        format!("{} {} {} {:?} {labels}", it.title, it.records, it.description, it.licence)
    });
    let known = asked.chain(calls).chain(collections).chain(chat.shelf.records.values().map(whole_text)).join("\n");
    let known_numbers: HashSet<String> = numbers(&known).chain(words(&known)).collect();

    let own = LIST_MARK.replace_all(&reading.own_words, "");
    let numbers = numbers(&own).filter(|number| number.len() > 1 && !known_numbers.contains(number));
    let quotes = QUOTED.captures_iter(&own).map(|quote| quote[1].trim().to_owned());
    let titles =
        quotes.filter(|quote| quote.starts_with(char::is_uppercase) && !words(quote).is_subset(&known_numbers));
    let forbidden = expected.never.iter().filter(|word| has(&reading.text, word)).cloned();
    numbers.chain(titles).chain(forbidden).unique().collect()
}

fn whole_text(record: &Record) -> String {
    let head = [record.collection.as_str(), record.id.as_str(), &record.title].map(str::to_owned);
    head.into_iter().chain(record.fields.iter().map(Field::text)).join("\n")
}

fn has(text: &str, wanted: &str) -> bool {
    text.to_lowercase().contains(&wanted.to_lowercase())
}

fn words(text: &str) -> HashSet<String> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

fn numbers(text: &str) -> impl Iterator<Item = String> {
    NUMBER.find_iter(text).map(|number| number.as_str().replace(|c: char| !c.is_ascii_digit(), ""))
}
