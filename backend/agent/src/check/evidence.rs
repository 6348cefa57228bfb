//! A record or a collection as the check reads it: each field with what it can be evidence for.

use std::sync::OnceLock;

use collex_protocol::{Collection, Field, FieldRole, Record};
use itertools::Itertools;

use super::{
    cue::Cue,
    figures::{Figure, figures},
    lexicon::Tongue,
    reading::{Key, Reading},
    sentences,
    tokens::spoken,
};

/// In characters. A longer value is prose, in which a word proves nothing without the words around it.
const SHORT: usize = 200;
/// In bytes of one value, far more than a model is shown of it.
const MOST_READ: usize = 100_000;

/// One sentence of a field.
#[derive(Debug, Clone)]
pub struct Passage {
    pub reading: Reading,
    pub figures: Vec<Figure>,
}

impl Passage {
    pub fn new(text: &str, likely: Tongue) -> Self {
        let reading = Reading::of(text, likely);
        Self { figures: figures(&reading), reading }
    }

    pub fn all(text: &str, likely: Tongue) -> impl Iterator<Item = Self> {
        sentences::all(&text[..text.floor_char_boundary(MOST_READ)]).map(move |sentence| Self::new(sentence, likely))
    }

    pub fn is_unsure(&self) -> bool {
        self.reading.says(&[Cue::Perhaps]) || self.reading.text.contains('?')
    }
}

/// What a field is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum About {
    Title,
    /// The title and licence of its collection.
    Home,
    Date,
    Maker,
    Culture,
    Place,
    Material,
    Size,
    Subject,
    Code,
    /// How it came to the museum.
    Acquisition,
    /// Any other short value.
    Remark,
    Prose,
}

#[derive(Debug)]
pub struct Source {
    /// The name of the field, if it is one.
    pub field: Option<String>,
    pub label: Vec<String>,
    pub about: About,
    pub values: Vec<String>,
    passages: OnceLock<Vec<Passage>>,
}

impl Source {
    fn new(about: About, values: impl IntoIterator<Item = String>) -> Self {
        Self { field: None, label: vec![], about, values: values.into_iter().collect(), passages: OnceLock::new() }
    }

    fn of(field: &Field, record: &Record) -> Self {
        let label = Reading::of(&field.label, Tongue::English);
        let about = match field.role {
            FieldRole::CatalogueNumber | FieldRole::Identifier | FieldRole::Link => About::Code,
            _ if label.says(&[Cue::Acquired]) => About::Acquisition,
            FieldRole::Maker => About::Maker,
            FieldRole::Date => About::Date,
            FieldRole::Culture => About::Culture,
            FieldRole::Place => About::Place,
            FieldRole::Material => About::Material,
            FieldRole::Size => About::Size,
            FieldRole::Subject => About::Subject,
            _ if label.says(&[Cue::MakerWord]) && label.len() == 1 => About::Maker,
            _ if label.tokens.iter().any(|word| ["title", "titel", "titre"].contains(&word.text.as_str())) => {
                About::Title
            }
            _ if field.values.iter().all(|value| value.chars().count() <= SHORT) => About::Remark,
            _ => About::Prose,
        };
        let translated = record.translations.values().filter_map(|translation| translation.values.get(&field.name));
        // Darwin Core gives a day in three fields.
        let day = || {
            let parts = ["year", "month", "day"].map(|name| record.field(name).map(Field::text));
            parts.into_iter().collect::<Option<Vec<_>>>().filter(|_| field.name == "year").map(|parts| parts.join("-"))
        };
        let values = field.values.iter().chain(translated.flatten()).cloned().chain(day());
        Self { field: Some(field.name.clone()), label: spoken(&field.label), ..Self::new(about, values) }
    }

    /// Read when first needed: most answers touch few of the fields that a search returns.
    pub fn passages(&self) -> &[Passage] {
        self.passages.get_or_init(|| {
            let items = self.values.iter().flat_map(|value| value.split(|mark| self.is_list() && mark == ';'));
            match self.about {
                About::Prose | About::Acquisition | About::Remark => {
                    items.flat_map(|item| Passage::all(item, Tongue::English)).collect()
                }
                _ => {
                    items.map(|item| Passage::new(&item[..item.floor_char_boundary(2_000)], Tongue::English)).collect()
                }
            }
        })
    }

    fn is_list(&self) -> bool {
        matches!(self.about, About::Size | About::Subject | About::Maker | About::Material)
    }

    pub fn keys(&self) -> Vec<Key> {
        self.passages().iter().flat_map(|passage| passage.reading.keys(passage.reading.all())).collect()
    }
}

#[derive(Debug)]
pub struct Entry {
    /// The title comes first.
    pub sources: Vec<Source>,
    /// The ways in which its title may be written.
    pub titles: Vec<Vec<String>>,
    /// Its ids and numbers, where they could be taken for nothing else.
    pub codes: Vec<Vec<String>>,
    pub pictures: usize,
}

impl Entry {
    pub fn of_record(record: &Record, home: Option<&Collection>) -> Self {
        let translated = record.translations.values().filter_map(|translation| translation.title.clone());
        let mut sources = vec![Source::new(About::Title, [record.title.clone()].into_iter().chain(translated))];
        sources.extend(record.fields.iter().map(|field| Source::of(field, record)));
        sources.push(Source::new(About::Code, [record.id.to_string()]));
        sources.push(Source::new(About::Remark, record.pictures.iter().filter_map(|picture| picture.caption.clone())));
        let of_home = home.into_iter().flat_map(|home| titles(home).chain(home.licence.clone()));
        sources.push(Source::new(About::Home, of_home.chain([record.collection_title.clone()]).unique()));

        let values =
            |about| sources.iter().filter(move |source| source.about == about).flat_map(|source| &source.values);
        let is_telling = |code: &&String| {
            code.contains(|letter: char| letter.is_ascii_digit())
                && (code.len() > 4 || code.contains(char::is_alphabetic))
                && !code.contains("://")
        };
        let codes = values(About::Code).filter(is_telling).map(|code| spoken(code)).collect();
        let titles = values(About::Title).flat_map(|title| short_forms(title)).unique().collect();
        Self { sources, titles, codes, pictures: record.pictures.len() }
    }

    pub fn of_collection(collection: &Collection) -> Self {
        let translated = collection.translations.values().filter_map(|translation| translation.description.clone());
        let texts = [collection.description.clone()].into_iter().chain(translated).chain(collection.licence.clone());
        let texts = texts.chain(collection.source.clone()).chain(collection.contacts.clone());
        let title = Source::new(About::Title, titles(collection).chain([collection.name.to_string()]));
        let titles = titles(collection).map(|title| spoken(&title)).collect();
        Self { sources: vec![title, Source::new(About::Prose, texts)], titles, codes: vec![], pictures: 0 }
    }

    pub fn about(&self, about: About) -> impl Iterator<Item = &Source> {
        self.sources.iter().filter(move |source| source.about == about)
    }

    pub fn has(&self, about: About) -> bool {
        self.about(about).next().is_some()
    }

    pub fn title_keys(&self) -> Vec<Key> {
        self.sources[0].keys()
    }

    /// The language of most of its text.
    pub fn tongue(&self) -> Tongue {
        let longest = self.sources.iter().filter(|source| source.about != About::Code);
        let longest = longest.max_by_key(|source| source.values.first().map_or(0, String::len));
        longest.and_then(|source| source.passages().first()).map_or(Tongue::English, |passage| passage.reading.tongue)
    }
}

fn titles(collection: &Collection) -> impl Iterator<Item = String> {
    let translated = collection.translations.values().filter_map(|translation| translation.title.clone());
    [collection.title.clone()].into_iter().chain(translated)
}

/// A title whole, without what follows a bracket or a comma, and without the "Pendant:" before it.
fn short_forms(title: &str) -> Vec<Vec<String>> {
    let opening = |text: &'_ str| {
        [text, text.split('(').next().unwrap_or(text), text.split(',').next().unwrap_or(text)].map(spoken)
    };
    let after_colon = title.split_once(": ").into_iter().flat_map(|(_, rest)| opening(rest));
    let shorter = opening(title).into_iter().chain(after_colon).filter(|words| words.len() > 1);
    [spoken(title)].into_iter().chain(shorter).filter(|words| !words.is_empty()).collect()
}
