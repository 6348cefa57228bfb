//! The short calls that the model writes, such as `German search: Schiffe = ships`.

use std::fmt;

use collex_prompts::built_in::Language;
use itertools::Itertools;

/// One line of the model's: the language of the message, and what to do about it.
#[derive(Debug, Clone, PartialEq)]
pub struct Choice {
    pub language: Language,
    pub call: ShortCall,
}

#[derive(Debug, Clone, PartialEq)]
pub enum ShortCall {
    /// Without words, lists records.
    Search {
        words: Option<Words>,
        within: Option<Target>,
    },
    Count {
        words: Option<Words>,
        within: Option<Target>,
    },
    More,
    /// The search before, with these words added.
    Narrow(Words),
    /// The call before, about something else.
    Also(Target),
    Similar {
        like: Target,
        within: Option<Target>,
    },
    Details(Target),
    /// Topics are those of `topics.txt`, such as `maker` or `provenance`, or else words of the question.
    Fact {
        topics: Vec<String>,
        of: Target,
    },
    Look {
        task: Looking,
        at: Target,
    },
    /// The look before, closer.
    Again,
    /// Without targets, the records in view.
    Compare(Vec<Target>),
    /// A record's connections in other collections.
    Kin(Target),
    Collection(Target),
    Collections(Option<Words>),
    Statistics,
    Ideas(Option<Words>),
    /// To one of the visitor's lists. Without targets, the records in view.
    Save(Vec<Target>),
    /// On this topic, or else from the records in view.
    Lesson(Option<Words>),
    /// A question that the catalogue cannot answer, about this subject.
    General(Words),
    Help,
    Hello,
    Thanks,
    Unclear,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Looking {
    Answer,
    Caption,
    Read,
    Point,
}

impl Looking {
    const VERBS: [(&str, Self); 4] =
        [("look", Self::Answer), ("describe", Self::Caption), ("read", Self::Read), ("point", Self::Point)];

    pub(super) fn named(verb: &str) -> Option<Self> {
        Self::VERBS.into_iter().find(|(known, _)| *known == verb).map(|(_, task)| task)
    }

    fn verb(self) -> &'static str {
        Self::VERBS.into_iter().find(|(_, task)| *task == self).map_or("look", |(verb, _)| verb)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Words {
    /// In the visitor's language.
    pub own: String,
    pub english: Option<String>,
}

/// How a message points at a record or a collection.
#[derive(Debug, Clone, PartialEq)]
pub enum Target {
    /// What the chat is about just now.
    It,
    /// In the latest list, from 0.
    Position(usize),
    Last,
    Named(Words),
}

pub const ORDINALS: [&str; 12] = [
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "eleventh",
    "twelfth",
];

/// Stands for no words at all.
const ALL: &str = "all";
/// Places that are no one collection.
const EVERYWHERE: [&str; 7] = [ALL, "total", "catalogue", "catalog", "database", "museum", "collections"];
/// What the model may write for no words, since it copies from the message.
const ANYTHING: &[&str] = &[
    ALL,
    "everything",
    "anything",
    "something",
    "record",
    "records",
    "entries",
    "object",
    "objects",
    "item",
    "items",
    "thing",
    "things",
    "pictures",
    "collections",
    "picture",
    "works",
    "stuff",
];

impl Choice {
    pub fn parse(line: &str) -> Option<Self> {
        let (language, call) = line.trim().split_once(' ')?;
        Some(Self { language: Language::named(language).unwrap_or_default(), call: ShortCall::parse(call)? })
    }
}

impl ShortCall {
    pub fn parse(call: &str) -> Option<Self> {
        let (verb, rest) = call.split_once(": ").unwrap_or((call, ""));
        let (first, second) = match rest.split_once("; ") {
            // As in "how many are there?", which names no place.
            Some((first, "in: there")) => (first, None),
            Some((first, second)) => (first, Some(Target::parse(second.split_once(": ")?.1)?)),
            None => (rest, None),
        };
        let words = || Words::parse(first).filter(|words| !words.is_anything());
        let within = second.clone().filter(|it| !matches!(it, Target::Named(name) if name.is_one_of(&EVERYWHERE)));
        let several = || first.split(" & ").filter(|_| first != ALL).map(Target::parse).collect::<Option<_>>();
        let call = match verb {
            "search" => ShortCall::Search { words: words(), within },
            "count" => ShortCall::Count { words: words(), within },
            "more" => ShortCall::More,
            "narrow" => ShortCall::Narrow(Words::parse(first)?),
            "also" => ShortCall::Also(Target::parse(first)?),
            "similar" => ShortCall::Similar { like: Target::parse(first)?, within },
            "details" => ShortCall::Details(Target::parse(first)?),
            "fact" => {
                ShortCall::Fact { topics: first.split(", ").map(str::to_lowercase).unique().collect(), of: second? }
            }
            "again" => ShortCall::Again,
            "compare" => ShortCall::Compare(several()?),
            "save" => ShortCall::Save(several()?),
            "lesson" => ShortCall::Lesson(words()),
            "kin" => ShortCall::Kin(Target::parse(first)?),
            "collection" => ShortCall::Collection(Target::parse(first)?),
            "collections" => ShortCall::Collections(words()),
            "total" => ShortCall::Statistics,
            "ideas" => ShortCall::Ideas(words()),
            "general" => ShortCall::General(Words::parse(first)?),
            "help" => ShortCall::Help,
            "hello" => ShortCall::Hello,
            "thanks" => ShortCall::Thanks,
            "vague" => ShortCall::Unclear,
            _ => ShortCall::Look { task: Looking::named(verb)?, at: Target::parse(first)? },
        };
        Some(call)
    }

    /// All its words that name something.
    pub(super) fn words_mut(&mut self) -> Vec<&mut Words> {
        use ShortCall::*;
        let (words, targets) = match self {
            Search { words, within } | Count { words, within } => (words.as_mut(), within.iter_mut().collect()),
            Collections(words) | Ideas(words) | Lesson(words) => (words.as_mut(), vec![]),
            Narrow(words) | General(words) => (Some(words), vec![]),
            Similar { like, within } => (None, within.iter_mut().chain([like]).collect()),
            Also(it) | Details(it) | Collection(it) | Kin(it) | Fact { of: it, .. } | Look { at: it, .. } => {
                (None, vec![it])
            }
            Compare(targets) | Save(targets) => (None, targets.iter_mut().collect()),
            More | Again | Statistics | Help | Hello | Thanks | Unclear => (None, vec![]),
        };
        let named = targets.into_iter().filter_map(|it| if let Target::Named(name) = it { Some(name) } else { None });
        words.into_iter().filter(|words| matches!(Words::clone(words).into(), Target::Named(_))).chain(named).collect()
    }
}

impl Words {
    /// Words that need no translation.
    pub fn plain(text: &str) -> Self {
        Self::new(text, text)
    }

    pub fn new(own: &str, english: &str) -> Self {
        // These signs would split the call when it is read back from the log.
        let [own, english] = [own, english].map(|text| text.replace([';', '='], " ").split_whitespace().join(" "));
        Self { english: Some(english).filter(|english| english.to_lowercase() != own.to_lowercase()), own }
    }

    fn parse(text: &str) -> Option<Self> {
        let (own, english) = text.split_once(" = ").unwrap_or((text, text));
        Some(Self::new(own, english)).filter(|words| !words.own.is_empty())
    }

    pub fn in_english(&self) -> &str {
        self.english.as_ref().unwrap_or(&self.own)
    }

    /// They stand for any record at all.
    pub(super) fn is_anything(&self) -> bool {
        self.is_one_of(ANYTHING)
    }

    fn is_one_of(&self, words: &[&str]) -> bool {
        self.versions().any(|version| words.contains(&version.to_lowercase().trim_start_matches("the ")))
    }

    /// These words, then the others.
    pub fn and(&self, others: &Self) -> Self {
        let join = |a: &str, b: &str| a.split(' ').chain(b.split(' ')).unique().join(" ");
        let english =
            self.english.as_ref().or(others.english.as_ref()).map(|_| join(self.in_english(), others.in_english()));
        Self { own: join(&self.own, &others.own), english }
    }

    pub fn versions(&self) -> impl Iterator<Item = &str> {
        [Some(self.own.as_str()), self.english.as_deref()].into_iter().flatten()
    }
}

impl Target {
    fn parse(text: &str) -> Option<Self> {
        Words::parse(text).map(Self::from)
    }
}

impl From<Words> for Target {
    fn from(words: Words) -> Self {
        let plain = words.in_english().to_lowercase();
        let plain = plain.trim_start_matches("the ").trim_start_matches('#').trim_end_matches(" one");
        let numbered = || plain.parse::<usize>().ok()?.checked_sub(1).filter(|at| *at < ORDINALS.len());
        match (plain, ORDINALS.iter().position(|ordinal| *ordinal == plain).or_else(numbered)) {
            (_, Some(at)) => Self::Position(at),
            ("it" | "its" | "this" | "that" | "them" | "these" | "those" | "one" | "ones" | "there", _) => Self::It,
            ("last", _) => Self::Last,
            _ => Self::Named(words),
        }
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.language.name(), self.call)
    }
}

impl fmt::Display for ShortCall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let or_all = |words: &Option<Words>| words.as_ref().map_or(ALL.into(), Words::to_string);
        let several = |targets: &[Target]| if targets.is_empty() { ALL.into() } else { targets.iter().join(" & ") };
        let inside = |within: &Option<Target>| within.as_ref().map(|it| format!("; in: {it}")).unwrap_or_default();
        match self {
            Self::Search { words, within } => write!(f, "search: {}{}", or_all(words), inside(within)),
            Self::Count { words, within } => write!(f, "count: {}{}", or_all(words), inside(within)),
            Self::More => f.write_str("more"),
            Self::Narrow(words) => write!(f, "narrow: {words}"),
            Self::Also(target) => write!(f, "also: {target}"),
            Self::Similar { like, within } => write!(f, "similar: {like}{}", inside(within)),
            Self::Details(target) => write!(f, "details: {target}"),
            Self::Fact { topics, of } => write!(f, "fact: {}; of: {of}", topics.join(", ")),
            Self::Look { task, at } => write!(f, "{}: {at}", task.verb()),
            Self::Again => f.write_str("again"),
            Self::Compare(targets) => write!(f, "compare: {}", several(targets)),
            Self::Save(targets) => write!(f, "save: {}", several(targets)),
            Self::Lesson(topic) => write!(f, "lesson: {}", or_all(topic)),
            Self::Kin(target) => write!(f, "kin: {target}"),
            Self::Collection(target) => write!(f, "collection: {target}"),
            Self::Collections(words) => write!(f, "collections: {}", or_all(words)),
            Self::Statistics => f.write_str("total"),
            Self::Ideas(words) => write!(f, "ideas: {}", or_all(words)),
            Self::General(words) => write!(f, "general: {words}"),
            Self::Help => f.write_str("help"),
            Self::Hello => f.write_str("hello"),
            Self::Thanks => f.write_str("thanks"),
            Self::Unclear => f.write_str("vague"),
        }
    }
}

impl fmt::Display for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.versions().join(" = "))
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::It => f.write_str("it"),
            Self::Position(at) => f.write_str(ORDINALS.get(*at).unwrap_or(&"last")),
            Self::Last => f.write_str("last"),
            Self::Named(words) => words.fmt(f),
        }
    }
}
