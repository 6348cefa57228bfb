//! What the built-in model reads (examples), may write (a grammar) and can say (stock sentences in ten languages).

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use minijinja::{Environment, context};
use serde::Serialize;

/// A prompt whose start is the same for every message, so that it is read once and cached. `{cached}` marks its end.
#[derive(Debug, Clone, Copy)]
pub struct Prompt(&'static str);

/// Under which the model's hidden states are read, to pick a verb.
pub const VERB: Prompt = Prompt(include_str!("../built-in/verb.txt"));
/// Under which it completes the call: worked requests, in the very form of the real one that follows them.
pub const ARGUMENTS: Prompt = Prompt(include_str!("../built-in/arguments.txt"));
/// Under which it puts a question or a word into English. `preview` is the original, and `message` its gloss.
pub const ENGLISH: Prompt = Prompt(include_str!("../built-in/english.txt"));

impl Prompt {
    pub fn cached(self) -> &'static str {
        self.parts().0
    }

    /// What follows the cached start. `preview` is the start of the message.
    pub fn rest(self, message: &str, preview: &str, examples: &str) -> String {
        let variables = context! { message, preview, examples };
        TEMPLATES.render_str(self.parts().1, variables).expect("it only fills in text")
    }

    fn parts(self) -> (&'static str, &'static str) {
        self.0.split_once("{cached}").expect("the prompt has its mark")
    }
}

static TEMPLATES: LazyLock<Environment> = LazyLock::new(Environment::new);

/// Pointers into a list, each with a regular expression for the ways of saying it.
pub fn places() -> impl Iterator<Item = (&'static str, &'static str)> {
    patterns(include_str!("../built-in/places.txt"))
}

/// Tool arguments for a period, an order or a grouping, each with a regular expression for the ways of saying it.
pub fn refinements() -> impl Iterator<Item = (&'static str, &'static str)> {
    patterns(include_str!("../built-in/refinements.txt"))
}

/// Turns of phrase that speak for a verb or are asked for by name, each with a regular expression.
pub fn cues() -> impl Iterator<Item = (&'static str, &'static str)> {
    patterns(include_str!("../built-in/cues.txt"))
}

/// What can be asked about a record, with regular expressions for the question and for what answers it.
pub fn topics() -> impl Iterator<Item = (&'static str, &'static str)> {
    patterns(include_str!("../built-in/topics.txt"))
}

/// Replacements that put a glossed message into English order, each with its regular expression.
pub fn rewrites() -> impl Iterator<Item = (&'static str, &'static str)> {
    patterns(include_str!("../built-in/glossary/rewrites.txt"))
}

/// English words, each with a way of mistyping it. `*` comes with words that are known by any slight slip.
pub fn slips() -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = patterns(include_str!("../built-in/glossary/slips.txt"));
    lines.flat_map(|(word, slips)| slips.split(' ').map(move |slip| (word, slip)))
}

/// English words that name no subject, each after its kind.
pub fn small_words() -> impl Iterator<Item = (&'static str, &'static str)> {
    let kinds = lines(include_str!("../built-in/small-words.txt")).filter_map(|line| line.split_once(": "));
    kinds.flat_map(|(kind, words)| words.split(' ').map(move |word| (kind, word)))
}

fn lines(file: &str) -> impl Iterator<Item = &str> {
    file.lines().filter(|line| !line.starts_with('#'))
}

fn patterns(file: &str) -> impl Iterator<Item = (&str, &str)> {
    lines(file).filter_map(|line| line.split_once(" = "))
}

/// What a word or phrase of the glossary is in English.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Meaning {
    /// Empty for a word that is dropped.
    pub english: &'static str,
    /// It names what a record may be of, and is no part of the request around that.
    pub is_subject: bool,
}

/// The files of one language.
#[derive(Debug)]
struct Files {
    /// In English, as the model writes it.
    name: &'static str,
    tag: &'static str,
    sentences: &'static str,
    examples: &'static str,
    keeping: &'static str,
}

macro_rules! languages {
    ($($name:literal $tag:literal),*) => {
        [$(Files {
            name: $name,
            tag: $tag,
            sentences: include_str!(concat!("../built-in/sentences/", $tag, ".ftl")),
            examples: include_str!(concat!("../built-in/examples/", $tag, ".txt")),
            keeping: include_str!(concat!("../built-in/keeping/", $tag, ".txt")),
        }),*]
    };
}

/// English comes first, and the order is that of the glossary's columns.
static LANGUAGES: [Files; 10] = languages!(
    "English" "en", "German" "de", "French" "fr", "Spanish" "es", "Portuguese" "pt",
    "Russian" "ru", "Chinese" "zh", "Korean" "ko", "Indonesian" "id", "Bengali" "bn"
);

/// The Lark grammar of the calls on offer. The template names the variables.
pub fn grammar(variables: impl Serialize) -> String {
    TEMPLATES.render_str(include_str!("../built-in/calls.lark.jinja"), variables).expect("it only joins and quotes")
}

static BUNDLES: LazyLock<[FluentBundle<FluentResource>; LANGUAGES.len()]> = LazyLock::new(|| {
    LANGUAGES.each_ref().map(|Files { tag, sentences, .. }| {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect("a valid language tag")]);
        // Fluent wraps each variable in isolation marks, which is how `sentence` finds the gaps again.
        bundle.set_use_isolating(true);
        let resource = FluentResource::try_new(sentences.to_string()).expect("valid Fluent");
        bundle.add_resource(resource).expect("no sentence is defined twice");
        bundle
    })
});

const ISOLATION_MARKS: [char; 2] = ['\u{2068}', '\u{2069}'];

/// A language that has stock sentences. The default is English.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Language(usize);

/// What fills a variable of a sentence.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Variable<'a> {
    /// Left as a [`Piece::Gap`].
    Gap,
    /// Chooses between plural forms, and is left as a [`Piece::Number`].
    Number(u64),
    /// Chooses between variants, and is never printed.
    Variant(&'a str),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Piece {
    Text(String),
    /// Where the variable of this name goes.
    Gap(String),
    Number(u64),
}

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len()).map(Self)
    }

    /// By English name, such as "German".
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|language| language.name() == name)
    }

    /// By tag, such as "de".
    pub fn tagged(tag: &str) -> Option<Self> {
        Self::all().find(|language| language.tag() == tag)
    }

    pub fn name(self) -> &'static str {
        LANGUAGES[self.0].name
    }

    /// Such as "de".
    pub fn tag(self) -> &'static str {
        LANGUAGES[self.0].tag
    }

    pub fn is_english(self) -> bool {
        self.0 == 0
    }

    /// Its forms in the glossary, in order of precedence.
    pub fn glossary(self) -> impl Iterator<Item = (&'static str, Meaning)> {
        let requests = lines(include_str!("../built-in/glossary/requests.txt")).map(|line| (line, false));
        let subjects = lines(include_str!("../built-in/glossary/subjects.txt")).map(|line| (line, true));
        requests.chain(subjects).flat_map(move |(line, is_subject)| {
            let cell = |at| line.split('|').nth(at).unwrap_or_default().trim();
            let meaning = Meaning { english: cell(0), is_subject };
            cell(self.0).split(',').filter(|form| !form.is_empty()).map(move |form| (form, meaning))
        })
    }

    /// The endings that its words may take, each with what it says, if anything.
    pub fn endings(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let own = patterns(include_str!("../built-in/glossary/endings.txt")).filter(move |(tag, _)| *tag == self.tag());
        own.flat_map(|(_, endings)| endings.split(' ')).map(|ending| ending.split_once('=').unwrap_or((ending, "")))
    }

    /// Messages in this language, each with its short call.
    pub fn examples(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        LANGUAGES[self.0].examples.lines().filter_map(|line| line.split_once(" => "))
    }

    /// Its ways of asking to save records or to make a lesson, as `keeping/all.txt` explains them.
    pub fn keeping(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        patterns(LANGUAGES[self.0].keeping).chain(patterns(include_str!("../built-in/keeping/all.txt")))
    }

    /// The Fluent source of its sentences.
    pub fn source(self) -> &'static str {
        LANGUAGES[self.0].sentences
    }

    /// A stock sentence, cut at its variables so that the caller can put typed parts there.
    /// `None` if there is no such sentence, or it needs another variable.
    pub fn sentence(self, id: &str, variables: &[(&str, Variable)]) -> Option<Vec<Piece>> {
        let bundle = &BUNDLES[self.0];
        let mut arguments = FluentArgs::new();
        for &(name, variable) in variables {
            match variable {
                Variable::Gap => arguments.set(name, format!("${name}")),
                Variable::Number(number) => arguments.set(name, number),
                Variable::Variant(variant) => arguments.set(name, variant),
            }
        }
        let mut errors = vec![];
        let text = bundle.format_pattern(bundle.get_message(id)?.value()?, Some(&arguments), &mut errors);
        let piece = |text: &str| match (text.parse(), text.strip_prefix('$')) {
            (Ok(number), _) => Piece::Number(number),
            (_, Some(name)) => Piece::Gap(name.into()),
            _ => Piece::Text(text.into()),
        };
        errors.is_empty().then(|| text.split(ISOLATION_MARKS).filter(|text| !text.is_empty()).map(piece).collect())
    }
}
