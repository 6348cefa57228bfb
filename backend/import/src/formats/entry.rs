//! A record while it is being read: values in any order and language, which come out tidy and without repeats.

use std::collections::HashMap;

use collex_catalog::TranslatedValue;
use itertools::Itertools;

use super::{
    terms::Field,
    text::{Text, heading, in_language, one_line, plain_text},
    xml::Element,
};
use crate::reading::{SourcePicture, SourceRecord};

/// A record is repeated in each of its languages, so their number multiplies its size.
const MAX_LANGUAGES: usize = 24;

pub(super) struct Entry {
    record: SourceRecord,
    /// The one to show where there is a choice.
    pub language: String,
    titles: Vec<Text>,
    /// Each with its statements. A statement is one thing, said in one or more languages.
    fields: Vec<(Field, Vec<Vec<Text>>)>,
    places: HashMap<String, usize>,
}

impl Entry {
    pub fn new(place: impl ToString, line: Option<u64>) -> Self {
        let record = SourceRecord { file: super::shown(place), line, ..SourceRecord::default() };
        Self { record, language: "en".into(), titles: vec![], fields: vec![], places: HashMap::new() }
    }

    /// The first that is not blank stays.
    pub fn offer_id(&mut self, id: &str) {
        if self.record.id.is_none() {
            self.record.id = Some(one_line(id)).filter(|id| !id.is_empty());
        }
    }

    /// The best first. The first in each language is the title in it, and the rest are other titles.
    pub fn add_titles(&mut self, titles: impl IntoIterator<Item = impl Into<Text>>) {
        let tidy = |title: Text| Some(Text { value: heading(&title.value)?, ..title });
        self.titles.extend(titles.into_iter().map(Into::into).filter_map(tidy));
    }

    pub fn has_title(&self) -> bool {
        !self.titles.is_empty()
    }

    pub fn add(&mut self, field: impl Into<Field>, statement: impl IntoIterator<Item = impl Into<Text>>) {
        let mut texts = statement.into_iter().map(Into::<Text>::into).filter(|text| !text.value.is_empty()).peekable();
        if texts.peek().is_none() {
            return;
        }
        let field: Field = field.into();
        let tidy = texts.map(|text| text.map(|value| plain_text(&value, field.info.role)));
        let statement = tidy.filter(|text| !text.value.is_empty()).collect_vec();
        if !statement.is_empty() {
            let at = *self.places.entry(field.info.name.clone()).or_insert(self.fields.len());
            match self.fields.get_mut(at) {
                Some((_, statements)) => statements.push(statement),
                None => self.fields.push((field, vec![statement])),
            }
        }
    }

    /// Reads parts that each say all of it in one language. Those after the first only translate it.
    pub fn each_language(&mut self, parts: Vec<&Element>, read: impl Fn(&Element, &mut Self)) {
        let language = |part: &Element| Text::new(part.language.as_deref(), "").language;
        let first_language = parts.first().and_then(|first| language(first));
        for part in parts {
            let Some(language) = language(part).filter(|own| Some(own) != first_language.as_ref()) else {
                read(part, self);
                continue;
            };
            let mut other = Self { language: language.clone(), ..Self::new("", None) };
            read(part, &mut other);
            let (mut record, fields) = other.finish();
            self.record.pictures.append(&mut record.pictures);
            for field in fields {
                let values = record.values.iter().filter(|(name, _)| *name == field.info.name).map(|(_, value)| value);
                match self.places.get(&field.info.name) {
                    Some(_) => self.record.translations.extend(values.map(|value| TranslatedValue {
                        language: language.clone(),
                        field: Some(field.info.name.clone()),
                        value: value.clone(),
                    })),
                    None => self.add(field.clone(), values),
                }
            }
        }
    }

    /// Whether a title or a value is just this.
    pub fn says(&self, value: &str) -> bool {
        let value = one_line(value);
        let mut texts = self.titles.iter().chain(self.fields.iter().flat_map(|(_, statements)| statements).flatten());
        texts.any(|text| text.value == value)
    }

    pub fn has(&self, is_sought: impl Fn(&Field) -> bool) -> bool {
        self.fields.iter().any(|(field, _)| is_sought(field))
    }

    pub fn add_picture(&mut self, reference: &str, caption: &str) {
        let reference = one_line(reference);
        if !reference.is_empty() {
            self.record.pictures.push(SourcePicture { reference, caption: heading(caption) });
        }
    }

    /// With the fields that it uses.
    pub fn finish(mut self) -> (SourceRecord, Vec<Field>) {
        let main = self.language.clone();
        let in_main = |title: &&Text| title.language.as_ref().is_none_or(|own| *own == main);
        let title = self.titles.iter().find(in_main).or(self.titles.first()).map(|title| title.value.clone());
        let firsts = self.titles.iter().unique_by(|title| title.language.clone()).take(MAX_LANGUAGES);
        let translated = firsts.filter(|other| !in_main(other) && Some(&other.value) != title.as_ref());
        let translated = translated.filter_map(|other| {
            Some(TranslatedValue { language: other.language.clone()?, field: None, value: other.value.clone() })
        });
        let translated = translated.collect_vec();
        let is_used =
            |other: &String| Some(other) == title.as_ref() || translated.iter().any(|used| used.value == *other);
        let others = self.titles.iter().map(|other| other.value.clone()).filter(|other| !is_used(other)).collect_vec();
        self.add("other_titles", others);
        self.record.translations.extend(translated);

        let Self { mut record, fields, .. } = self;
        for (Field { info, .. }, statements) in &fields {
            let values =
                |wanted: &[&str]| statements.iter().flat_map(|texts| in_language(texts, wanted)).unique().collect_vec();
            let shown = values(&[&main]);
            record.values.extend(shown.iter().map(|&value| (info.name.clone(), value.to_owned())));
            let languages = statements.iter().flatten().filter_map(|text| text.language.as_deref()).unique();
            for language in languages.take(MAX_LANGUAGES) {
                let translated = Some(values(&[language, &main])).filter(|translated| *translated != shown);
                record.translations.extend(translated.into_iter().flatten().map(|value| TranslatedValue {
                    language: language.into(),
                    field: Some(info.name.clone()),
                    value: value.into(),
                }));
            }
        }
        let identity = |it: &TranslatedValue| (it.language.clone(), it.field.clone(), it.value.clone());
        record.translations = record.translations.into_iter().unique_by(identity).collect();
        record.pictures = record.pictures.into_iter().unique_by(|picture| picture.reference.clone()).collect();
        for picture in &mut record.pictures {
            picture.caption.take_if(|caption| Some(&*caption) == title.as_ref());
        }
        (SourceRecord { title, ..record }, fields.into_iter().map(|(field, _)| field).collect())
    }
}
