//! A call's arguments: read off the message where it leaves no doubt, and otherwise the model's, set right.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::{
    call::{Looking, ShortCall, Target, Words},
    gist::Gist,
    message::{
        Message, cues, is_subject,
        keeping::Particulars,
        refinement::Refinement,
        topics,
        wording::{self, is_capitalised, is_link, is_medium, is_small, plain, trimmed},
    },
    offer::Offer,
};

static BETWEEN: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?i) (?:and|vs\.?|versus|or|to) |,").expect("a valid pattern"));

pub struct Arguments<'a> {
    message: &'a Message,
    offer: Offer,
    gist: Gist,
    refinement: Refinement,
    places: Vec<Target>,
    /// The message's English with "it" for each place.
    rest: String,
}

impl<'a> Arguments<'a> {
    pub fn new(message: &'a Message, offer: Offer, gist: Gist) -> Self {
        let places = cues::places_meant(&message.english, offer.listed);
        let said = cues::places_in(&message.english, offer.listed).into_iter().map(|(_, at)| at);
        let rest = cues::replaced(&message.english, said, "it").split_whitespace().join(" ");
        Self { message, offer, gist, refinement: Refinement::of(message), places, rest }
    }

    /// The call, if it can do without the model. That saves two thirds of the time.
    pub fn evident(&self) -> Option<ShortCall> {
        let code = self.message.code().map(|code| Target::Named(Words::plain(code)));
        let pointed = code.or(self.places.first().cloned());
        let is_bare = self.telling(&self.rest).is_empty();
        let plainly = || pointed.clone().or(is_bare.then_some(Target::It));
        Some(match self.gist.verb {
            "search" => ShortCall::Search { words: Some(self.sought()?), within: None },
            "count" | "total" if self.refinement.asks_how_many(self.message) => self.count(),
            "compare" => ShortCall::Compare(self.compared()),
            "save" => ShortCall::Save(Particulars::of_saving(self.message).records(self.offer.listed)),
            "lesson" => ShortCall::Lesson(Particulars::of_lesson(self.message).topic().as_deref().map(Words::plain)),
            "kin" => ShortCall::Kin(pointed.unwrap_or_else(|| self.named_or_it())),
            "similar" if is_bare || self.message.says("same-maker") => {
                ShortCall::Similar { like: pointed.unwrap_or(Target::It), within: None }
            }
            // The record may say why.
            "general" if self.is_about_it() && !is_bare => self.fact(vec![], Target::It),
            "also" => ShortCall::Also(pointed.or_else(|| Some(Words::plain(&trimmed(&self.rest)?).into()))?),
            "collection" => ShortCall::Collection(plainly()?),
            "fact" | "details" => {
                let (topics, rest) = topics::asked(&self.rest);
                let is_about_it = self.gist.verb == "fact" && self.is_about_it();
                let of = pointed.or((is_about_it || self.telling(&rest).is_empty()).then_some(Target::It))?;
                match self.gist.verb {
                    "details" if topics.is_empty() => ShortCall::Details(of),
                    _ if topics.is_empty() && (is_bare || self.message.says("yes-no")) => return None,
                    _ => self.fact(vec![], of),
                }
            }
            verb => match Looking::named(verb) {
                Some(task) => ShortCall::Look { task, at: pointed.unwrap_or_else(|| self.named_or_it()) },
                None => ShortCall::parse(verb).filter(|_| !["count", "collections", "ideas"].contains(&verb))?,
            },
        })
    }

    /// The model's call, with whole subjects and with the topics that the message plainly asks about.
    pub fn mended(&self, call: ShortCall) -> ShortCall {
        match call {
            ShortCall::Search { words, within } => {
                let words = self.subject(words, within.as_ref());
                ShortCall::Search { words, within }
            }
            ShortCall::Ideas(Some(words)) if is_void(&words) => ShortCall::Ideas(self.common_subject()),
            ShortCall::Narrow(words) => ShortCall::Narrow(self.subject(Some(words.clone()), None).unwrap_or(words)),
            ShortCall::Fact { topics, .. } if self.is_about_it() && self.places.is_empty() => {
                self.fact(topics, Target::It)
            }
            ShortCall::Fact { topics, of } => self.fact(topics, of),
            ShortCall::Details(of) if !topics::asked(&self.without(&of)).0.is_empty() => self.fact(vec![], of),
            other => other,
        }
    }

    /// The phrases that name something, other than "the painting" and what the refinement accounts for.
    fn telling(&self, text: &str) -> Vec<String> {
        let phrases = wording::phrases(text, &[]).into_iter().filter(|phrase| !is_medium(phrase));
        let asking = ["similar", "describe", "open", "next", "back", "go", "full", "resembling"];
        phrases.filter(|phrase| !asking.contains(&plain(phrase).as_str())).collect()
    }

    /// The subject of a plain request, whose telling words all stand together.
    fn sought(&self) -> Option<Words> {
        let Self { message, gist, .. } = self;
        if gist.names != Some(true) || gist.confines || !self.places.is_empty() {
            return None;
        }
        let phrases = self.refinement.unused(message, &[]);
        let words = phrases.iter().filter(|phrase| !is_medium(phrase)).flat_map(|it| it.split(' ')).collect_vec();
        let first = *words.first()?;
        let (before, _) = around(&message.english, first)?;
        // Of several words, an unknown first one may be a "few" or a "selection", and "my children" are who is to see.
        let is_known = is_subject(&plain(first)) || (is_capitalised(first) && message.language.is_english());
        let is_asked_for = !cues::found(before, "seeking").is_empty()
            && !before.split(' ').any(|word| ["my", "our"].contains(&plain(word).as_str()));
        let subject = self.subject(Some(Words::plain(first)), None)?;
        let is_whole = words.iter().all(|word| subject.own.split(' ').any(|own| plain(own) == plain(word)));
        (is_whole && (words.len() == 1 || is_known && is_asked_for)).then_some(subject)
    }

    fn is_about_it(&self) -> bool {
        let Self { message, offer, gist, .. } = self;
        let points = message.says("it") && message.name().is_none() && gist.names != Some(true);
        offer.photo || (offer.record && !message.says("two-steps") && (points || message.says("about-it")))
    }

    fn named_or_it(&self) -> Target {
        // German gives every noun a capital.
        let is_noun = self.offer.record && (self.message.language.tag() == "de" || self.message.says("it"));
        let name = self.message.name().filter(|_| !is_noun && !self.offer.photo);
        name.map_or(Target::It, |name| Target::Named(Words::plain(&name)))
    }

    /// The message without its places and this name.
    fn without(&self, target: &Target) -> String {
        let Target::Named(name) = target else { return self.rest.clone() };
        self.rest.replacen(name.in_english(), "it", 1)
    }

    /// A topic that the model guessed is a last resort: it would answer "who wore it?" with the maker.
    fn fact(&self, guessed: Vec<String>, of: Target) -> ShortCall {
        let (asked, rest) = topics::asked(&self.without(&of));
        let words = self.telling(&rest).iter().flat_map(|phrase| phrase.split(' ').map(plain)).collect_vec();
        let topics = match &asked[..] {
            [title] if title.name == "title" => return ShortCall::Details(of),
            [] if self.message.says("yes-no") => {
                let kinds = guessed.into_iter().filter(|topic| ["culture", "material"].contains(&topic.as_str()));
                kinds.at_most_one().ok().flatten().map_or(words, |kind| vec![kind])
            }
            [] if words.is_empty() => guessed,
            [] => words,
            asked => asked.iter().map(|topic| topic.name).filter(|it| *it != "title").map(Into::into).collect(),
        };
        if topics.is_empty() { ShortCall::Details(of) } else { ShortCall::Fact { topics, of } }
    }

    /// Its subject is the first phrase that is no name. The others are the refinement's qualifiers.
    fn count(&self) -> ShortCall {
        let Self { message, offer, .. } = self;
        let text = message.english.to_lowercase();
        let mut phrases = self.refinement.unused(message, &[]);
        let is_collection = |phrase: &String| {
            let phrase = phrase.to_lowercase();
            text.contains(&format!("{phrase} collection")) || text.contains(&format!("collection {phrase}"))
        };
        let within = match self.places.first().filter(|_| offer.listed > 0) {
            Some(place) => return ShortCall::Count { words: None, within: Some(place.clone()) },
            None if message.says("collections") => return ShortCall::Statistics,
            None if message.says("this-collection") => Some(Target::It),
            None => phrases.iter().position(is_collection).map(|at| Target::Named(Words::plain(&phrases.remove(at)))),
        };
        let asks = cues::found(&message.english, "count").first().map_or(0, |at| at.start);
        // Other languages say "apples how many" and "how many do you have apples".
        let is_counted = |phrase: &String| {
            let before = message.english.split(phrase.as_str()).next().unwrap_or_default();
            before.len() < asks || ["you have ", "are there ", "in total "].iter().any(|it| before.ends_with(it))
        };
        let has_no_subject =
            message.says("count-bare") && !phrases.first().is_some_and(is_counted) && !wording::names_records(&text);
        let subject = phrases.iter().min_by_key(|phrase| (is_medium(phrase), is_capitalised(phrase)));
        let leans = offer.shown && (message.says("count-them") || has_no_subject);
        let words = if leans { Some("them") } else { subject.map(String::as_str) };
        ShortCall::Count { words: words.map(Words::plain), within }
    }

    /// None stands for those in view.
    fn compared(&self) -> Vec<Target> {
        let text = cues::blanked(&self.rest, cues::found(&self.rest, "comparing"));
        let named = BETWEEN.split(&text).flat_map(|part| {
            // "With" joins two names, unless "and" has: then it is part of a title.
            if self.rest.contains(" and ") { vec![part] } else { part.split(" with ").collect() }
        });
        let is_name = |part: &&str| {
            let is_asked = |phrase: &String| {
                topics::named(phrase).is_some() || self.refinement.without(&Words::plain(phrase)).is_none()
            };
            self.telling(part).iter().any(|phrase| !is_asked(phrase))
        };
        let named =
            named.filter(is_name).filter_map(trimmed).map(|name| Target::Named(Words::plain(&name))).collect_vec();
        let is_enough = self.places.len() > 1
            || self.message.says("odd")
            || named.len() + self.places.len() < 2 && !self.message.says("it");
        self.places.iter().cloned().chain(named.into_iter().filter(|_| !is_enough)).collect()
    }

    /// The words of the message that the glossary knows as subjects.
    fn common_subject(&self) -> Option<Words> {
        let words = self.rest.split(' ').map(plain).filter(|word| is_subject(word) && word != "school");
        self.refinement.without(&Words::plain(&words.unique().join(" "))).filter(|words| !words.own.is_empty())
    }

    /// The model's words without the talk around them, and with the names and qualities that it left behind.
    fn subject(&self, words: Option<Words>, within: Option<&Target>) -> Option<Words> {
        let Some(words) = words.filter(|words| !is_void(words) || self.common_subject().is_none()) else {
            return self.common_subject().filter(|_| within.is_none());
        };
        if !matches!(words.clone().into(), Target::Named(_)) {
            return Some(words);
        }
        let text = self.without(within.unwrap_or(&Target::It));
        let is_free =
            |word: &str| !is_small(word) && !is_medium(word) && self.refinement.without(&Words::plain(word)).is_some();
        let Some(subject) = self.refinement.without(&words).and_then(|rest| trimmed(&rest.own)) else {
            // The model may take "oldest" for the name of the thing.
            let unused = self.refinement.unused(self.message, &[]).join(" ");
            let is_order = self.refinement.order.is_some() && !unused.is_empty();
            return Some(if is_order { Words::plain(&unused) } else { words });
        };
        if let Some((before, after)) = around(&text, &subject) {
            let joins = |word: &&str| is_link(word) || ["or", "and"].contains(word);
            let clause = after.split([',', '?', '!', ';']).next().unwrap_or_default().trim_end_matches('.');
            let further = clause.split_whitespace().take_while(|word| joins(word) || is_free(word)).collect_vec();
            let end = further.iter().rposition(|word| is_free(word)).map_or(0, |last| last + 1);
            let is_wanted =
                |word: &str| is_free(word) && (is_subject(word) || (is_capitalised(word) && !text.starts_with(word)));
            let is_open = |word: &&str| word.ends_with(char::is_alphanumeric) && (joins(word) || is_wanted(word));
            let mut earlier = before.split_whitespace().rev().take_while(is_open).collect_vec();
            earlier.truncate(earlier.iter().rposition(|word| is_wanted(word)).map_or(0, |first| first + 1));
            if after.starts_with(' ') || further.is_empty() {
                let mut whole =
                    earlier.into_iter().rev().chain([subject.as_str()]).chain(further[..end].iter().copied());
                return Some(Words::plain(&whole.join(" ")));
            }
        }
        Some(Words::plain(&subject))
    }
}

/// What comes before and after these words, which do not begin within another, as "ant" does in "want".
fn around<'a>(text: &'a str, words: &str) -> Option<(&'a str, &'a str)> {
    let (at, _) = text.match_indices(words).find(|(at, _)| !text[..*at].ends_with(char::is_alphanumeric))?;
    Some((&text[..at], &text[at + words.len()..]))
}

/// Such as "photos", which the model may take for the subject of "we are doing bridges, got any photos?".
fn is_void(words: &Words) -> bool {
    matches!(words.clone().into(), Target::Named(_)) && words.own.split(' ').all(|it| is_small(it) || is_medium(it))
}
