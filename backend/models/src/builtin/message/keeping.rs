//! The particulars of "save the second to my Minerals list" and "make a 45-minute lesson on fruit for year 4".
//!
//! They are read from the visitor's own words, by the `phrasebook`. What is left is put into English like any message,
//! and names the records or the topic.

use std::ops::{Range, RangeInclusive};

use collex_prompts::built_in::Language;
use itertools::Itertools;

use super::{
    Message, cues, is_subject,
    phrasebook::{Fit, Phrasebook},
    wording::{self, is_capitalised, is_small, plain},
};
use crate::builtin::call::{ORDINALS, Target, Words};

/// Any other number is a part of the topic, as in "100-year-old toys".
const AGES: RangeInclusive<u32> = 3..=25;
const MINUTES: RangeInclusive<u32> = 1..=600;

pub struct Particulars {
    pub age: Option<u32>,
    pub minutes: Option<u32>,
    pub language: Option<Language>,
    /// A list's title, as typed.
    pub list: Option<String>,
    /// It says "from my list", and no title.
    pub is_of_own_list: bool,
    /// It points at the records in view.
    pub is_of_these: bool,
    /// It says "them" in a way that the gloss loses, as in "guárdalos".
    is_plural: bool,
    /// It asks to see a list or to take something off it.
    pub wants_other: bool,
    /// The message without all that, and without the request itself.
    pub rest: Message,
}

/// What the message's own words add to a verb's score.
pub fn bonus(message: &Message, verb: &str) -> f32 {
    let (book, text) = (Phrasebook::of(message.language), text_of(message));
    let fitting = book.fits(verb, &text).filter_map(|mut fits| fits.next());
    let is_timed =
        verb == "lesson" && ["age", "minutes"].iter().any(|kind| book.fits(kind, &text).flatten().next().is_some());
    fitting.filter_map(|fit| fit.value.parse::<f32>().ok()).sum::<f32>() + if is_timed { 0.3 } else { 0.0 }
}

fn text_of(message: &Message) -> String {
    if message.language.is_english() { message.english.clone() } else { message.original().replace('’', "'") }
}

impl Particulars {
    pub fn of_saving(message: &Message) -> Self {
        Self::new(message, &["list", "title"])
    }

    pub fn of_lesson(message: &Message) -> Self {
        Self::new(message, &["list"])
    }

    fn new(message: &Message, titles: &[&str]) -> Self {
        let (book, text) = (Phrasebook::of(message.language), text_of(message));
        let all = |kind| book.fits(kind, &text).flatten();
        let amount = |kind, range: RangeInclusive<u32>| {
            all(kind).filter_map(|fit| Some((book.amount(&fit).filter(|it| range.contains(it))?, fit.at))).collect_vec()
        };
        let (ages, minutes) = (amount("age", AGES), amount("minutes", MINUTES));
        let language = all("language").find_map(|fit| Some((book.language(&fit)?, fit.at)));
        let list = titles.iter().flat_map(|kind| all(kind)).find_map(|fit| Some((title(&fit, message)?, fit.at)));

        let amounts = ages.iter().chain(&minutes).map(|(_, at)| at);
        let read = amounts.chain(language.iter().map(|it| &it.1)).chain(list.iter().map(|it| &it.1)).cloned();
        let asked = book.fits("asked", &text).filter_map(|mut fits| fits.next());
        let stretches: Vec<Range<usize>> =
            asked.chain(all("spare")).chain(all("mine")).map(|fit| fit.at).chain(read).collect();
        let untitled = cues::blanked(&text, list.iter().map(|(_, at)| at.clone()));
        let wants_other = book.fits("other", &untitled).flatten().next().is_some();
        let [is_of_own_list, is_of_these, is_plural] = ["mine", "these", "them"].map(|kind| all(kind).next().is_some());
        Self {
            age: ages.first().map(|(age, _)| *age),
            minutes: minutes.first().map(|(minutes, _)| *minutes),
            language: language.map(|(language, _)| language),
            list: list.map(|(title, _)| title),
            is_of_own_list,
            is_of_these,
            is_plural,
            wants_other,
            rest: Message::new(&cues::blanked(&text, stretches), message.language),
        }
    }

    /// The places that it names in a list of this length. Bare digits count too, as in "save 2 and 5".
    pub fn places(&self, listed: usize) -> Vec<Target> {
        let text = &self.rest.english;
        let named = cues::places_in(text, listed);
        let digits = cues::blanked(text, named.iter().map(|(_, at)| at.clone()));
        let digits = digits.split([' ', ',', '&']).filter_map(|word| plain(word).parse::<usize>().ok());
        let digits = digits.filter(|place| (1..=listed).contains(place) && !self.rest.says("so-many"));
        let places =
            cues::places_meant(text, listed).into_iter().chain(digits.map(|place| Target::Position(place - 1)));
        let places = places.collect_vec();
        if places.is_empty() || !self.rest.says("all-but") {
            return places;
        }
        let is_left_out =
            |at: &usize| places.contains(&Target::Position(*at)) || at + 1 == listed && places.contains(&Target::Last);
        (0..listed.min(ORDINALS.len())).filter(|at| !is_left_out(at)).map(Target::Position).collect()
    }

    /// What is to be saved. None stands for those in view.
    pub fn records(&self, listed: usize) -> Vec<Target> {
        let (rest, places) = (&self.rest, self.places(listed));
        if let Some(code) = rest.code() {
            return vec![Target::Named(Words::plain(code))];
        }
        if !places.is_empty() {
            return places;
        }
        let text =
            &rest.english[..cues::found(&rest.english, "aside").first().map_or(rest.english.len(), |at| at.start)];
        let is_name = |phrase: &String| {
            let is_known =
                rest.language.is_english() || phrase.split(' ').any(|word| is_subject(word) || is_capitalised(word));
            is_known && !wording::is_medium(phrase) && cues::found(phrase, "no-name").is_empty()
        };
        let name = wording::phrases(text, &[]).into_iter().filter(is_name).join(" ");
        let is_plural = self.is_plural || rest.says("these");
        let points = (rest.says("it") || is_plural) && !rest.says("finding");
        match name {
            name if !name.is_empty() && !points => vec![Target::Named(Words::plain(&name))],
            _ if is_plural || rest.says("all-of") => vec![],
            _ => vec![Target::It],
        }
    }

    /// The collection that a lesson is to draw on, and the English of the rest.
    pub fn collection(&self) -> (Option<Target>, String) {
        let text = &self.rest.english;
        let Some(word) = cues::found(text, "collection").into_iter().next() else { return (None, text.clone()) };
        let joints = cues::found(text, "joint").into_iter().chain(text.match_indices(',').map(|(at, _)| at..at + 1));
        let (before, after): (Vec<_>, Vec<_>) = joints.partition(|joint| joint.start < word.start);
        let start = before.iter().map(|joint| joint.start).max().unwrap_or(0);
        let name = |stretch: &str| Some(wording::phrases(stretch, &[]).join(" ")).filter(|name| !name.is_empty());
        // "The coin collection", and "la collection de monnaies".
        let (name, end) = match name(&text[start..word.start]) {
            Some(name) => (Some(name), word.end),
            None => {
                let end = after.iter().map(|joint| joint.start).min().unwrap_or(text.len());
                (name(&text[word.end..end]), end)
            }
        };
        let named = name.map(|name| Target::Named(self.rest.words(&name)));
        (
            named.or(self.rest.says("this-collection").then_some(Target::It)),
            cues::blanked(text, std::iter::once(start..end)),
        )
    }

    /// A lesson's topic in English: what follows "on" or "about", or else the likeliest words that are left.
    pub fn topic(&self) -> Option<String> {
        let text = self.collection().1;
        let places = cues::places_in(&text, ORDINALS.len()).into_iter().map(|(_, at)| at);
        let text = cues::blanked(&text, cues::found(&text, "no-topic").into_iter().chain(places));
        let clauses = text.split([',', '.', '?', '!', ';', ':']).collect_vec();
        let announced = clauses.iter().find_map(|clause| {
            let topic = &clause[cues::found(clause, "on").first()?.end..];
            wording::trimmed(&cues::blanked(topic, cues::found(topic, "topic")).replace(',', ""))
        });
        let others = clauses.iter().flat_map(|clause| {
            let spare = ["topic", "pupils", "no-name"].into_iter().flat_map(|cue| cues::found(clause, cue));
            cues::blanked(clause, spare).split(',').filter_map(wording::trimmed).collect_vec()
        });
        let is_known = |words: &String| words.split(' ').any(|word| is_subject(&plain(word)));
        // Beside "these", a stray word is no topic.
        let points = self.is_of_these || self.rest.says("these");
        announced.or_else(|| others.filter(|words| !points || is_known(words)).min_by_key(|words| !is_known(words)))
    }
}

/// `None` for words such as "my" and "new", which name no list.
fn title(fit: &Fit, message: &Message) -> Option<String> {
    let title = fit.words.trim_matches(|mark: char| mark.is_whitespace() || "\"'“”„«»‘’「」『』《》-的".contains(mark));
    let is_unmarked = fit.value != "any" && fit.kind == "title" && fit.words.starts_with(char::is_lowercase);
    if is_unmarked || Phrasebook::of(message.language).fits("untitled", title).flatten().next().is_some() {
        return None;
    }
    let english = Message::new(title, message.language).english;
    let is_telling =
        |word: &str| !is_small(word) && cues::found(word, "no-name").is_empty() && !ORDINALS.contains(&word);
    english.split_whitespace().any(is_telling).then(|| title.to_owned())
}
