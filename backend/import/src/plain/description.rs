//! `collection.toml`, in which a folder says what collection it holds.

use std::{collections::HashMap, io::Read, path::Path};

use serde::Deserialize;

use super::text;
use crate::{Problem, columns::plain, ration::Ration, reading::About};

pub(crate) const FILE: &str = "collection.toml";

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Description {
    title: Option<String>,
    description: Option<String>,
    #[serde(alias = "license")]
    licence: Option<String>,
    source: Option<String>,
    contacts: Vec<String>,
    /// By column name.
    labels: HashMap<String, String>,
    /// Holds `title_de`, `description_fr` and so on.
    #[serde(flatten)]
    rest: toml::Table,
}

impl Description {
    pub fn read(path: &Path) -> Result<Self, Problem> {
        let mut written = String::new();
        text::open(path)
            .and_then(|text| Ration::new("the file", 1 << 20).of(text).read_to_string(&mut written))
            .map_err(|error| Problem::unreadable(path, error))?;
        toml::from_str(&written).map_err(|error| {
            let before = error.span().and_then(|span| written.get(..span.start));
            Problem::new(path, before.map(|before| before.matches('\n').count() as u64 + 1), error.message())
        })
    }

    pub fn label(&self, field: &str) -> Option<&String> {
        self.labels.iter().find(|(column, _)| plain(column) == field).map(|(_, label)| label)
    }

    /// Its word stands over the source's own.
    pub fn complete(&self, about: &mut About) {
        let own = [("title", &self.title), ("description", &self.description)];
        let own = own.into_iter().filter_map(|(what, text)| Some((what, "", text.as_deref()?)));
        let translated = self.rest.iter().filter_map(|(key, text)| {
            key.split_once('_').zip(text.as_str()).map(|((what, language), text)| (what, language, text))
        });
        for (what, language, text) in own.chain(translated) {
            match what {
                "title" => about.texts.entry(language.into()).or_default().title = Some(text.into()),
                "description" => about.texts.entry(language.into()).or_default().description = Some(text.into()),
                _ => {}
            }
        }
        about.licence = self.licence.clone().or(about.licence.take());
        about.source = self.source.clone().or(about.source.take());
        if !self.contacts.is_empty() {
            about.contacts.clone_from(&self.contacts);
        }
    }
}
