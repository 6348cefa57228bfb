//! What every view needs to know about the request, and the address of every page.

use std::{collections::BTreeMap, sync::Arc};

use collex_protocol::{
    ChatId, Collection, CollectionName, FieldInfo, LessonId, Picture, PictureHash, Record, RecordPath, RecordRef,
};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use url::form_urlencoded;

use crate::{Brand, Locale};

/// The name, media type and content of each file that pages load, apart from the wasm bundle.
pub const ASSETS: [(&str, &str, &str); 4] = [
    (
        "style.css",
        "text/css; charset=utf-8",
        concat!(
            include_str!("../assets/base.css"),
            include_str!("../assets/catalogue.css"),
            include_str!("../assets/chat.css"),
            include_str!("../assets/explore.css"),
            include_str!("../assets/looking.css"),
            include_str!("../assets/compare.css"),
            include_str!("../assets/lists.css"),
            include_str!("../assets/lessons.css"),
            include_str!("../assets/research.css"),
            include_str!("../assets/classes.css"),
            include_str!("../assets/curator.css"),
            include_str!("../assets/api.css"),
            include_str!("../assets/usage.css"),
        ),
    ),
    ("islands.js", "text/javascript; charset=utf-8", include_str!("../assets/islands.js")),
    ("lessons.js", "text/javascript; charset=utf-8", include_str!("../assets/lessons.js")),
    ("icon.svg", "image/svg+xml", include_str!("../assets/icon.svg")),
];

/// In pixels: a larger picture is sent reduced, unless its full size is asked for.
const SCREEN_SIDE: u32 = 2048;

const SEGMENT: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'~');

#[derive(Debug, Clone, Default)]
pub struct Site {
    pub locale: Locale,
    /// Such as `https://museum.example`.
    pub origin: String,
    /// Empty, or a path such as `/museum/chat`.
    pub base: String,
    pub brand: Arc<Brand>,
    /// The class that the reader is a pupil of.
    pub class: Option<Arc<Classroom>>,
    /// Whether pages load the wasm bundle.
    pub islands: bool,
    /// Part of every asset's address; it changes with their content.
    pub asset_version: &'static str,
    /// The query string of the page being shown, which changing the language keeps.
    pub query: String,
}

/// A class as its pupils know it.
#[derive(Debug, Clone, Default)]
pub struct Classroom {
    pub title: String,
    pub questions: Vec<String>,
    pub lesson: Option<LessonId>,
    /// Seconds since 1970.
    pub expires: i64,
    pub messages_left: u32,
    /// The reader made the link, and is trying it.
    pub is_teacher: bool,
}

impl Site {
    /// The institution's, or else ours.
    pub fn name(&self) -> &str {
        self.brand.name.as_deref().unwrap_or("CollEX")
    }

    /// `address` starts with the base path, as all of this type's do.
    pub fn absolute(&self, address: &str) -> String {
        format!("{}{address}", self.origin)
    }

    /// `path` starts with a slash.
    pub fn path(&self, path: &str) -> String {
        format!("{}{path}", self.base)
    }

    /// The address of a chat's turn, counted from 0.
    pub fn turn(&self, chat: &ChatId, turn: usize) -> String {
        if turn == 0 { self.chat(chat) } else { format!("{}#turn-{turn}", self.chat(chat)) }
    }

    pub fn chat(&self, chat: &ChatId) -> String {
        format!("{}/chats/{chat}", self.base)
    }

    pub(crate) fn asset(&self, name: &str) -> String {
        format!("{}/assets/{}/{name}", self.base, self.asset_version)
    }

    pub fn collection(&self, name: &CollectionName) -> String {
        format!("{}/collections/{}", self.base, utf8_percent_encode(name.as_str(), SEGMENT))
    }

    pub fn record(&self, record: &RecordRef) -> String {
        format!("{}/records/{}", self.base, record_segments(record))
    }

    /// The record's page with the picture at this position shown large.
    pub(crate) fn record_view(&self, record: &RecordRef, position: usize) -> String {
        if position == 0 { self.record(record) } else { format!("{}?view={}", self.record(record), position + 1) }
    }

    pub(crate) fn record_zoom(&self, record: &RecordRef, position: usize) -> String {
        format!("{}/zoom?view={}", self.record(record), position + 1)
    }

    pub(crate) fn record_field(&self, record: &RecordRef, name: &str) -> String {
        format!("{}#{}", self.record(record), field_anchor(name))
    }

    pub(crate) fn comparison<'a>(&self, records: impl IntoIterator<Item = &'a RecordRef>) -> String {
        format!("{}/compare?{}", self.base, compared(records))
    }

    pub(crate) fn comparison_json(&self, records: &[RecordRef]) -> String {
        format!("{}/api/compare?{}", self.base, compared(records))
    }

    pub(crate) fn record_json(&self, record: &RecordRef) -> String {
        format!("{}/api/records/{}", self.base, record_segments(record))
    }

    pub fn thumbnail(&self, picture: &PictureHash) -> String {
        format!("{}/pictures/{picture}/thumbnail", self.base)
    }

    pub fn picture(&self, picture: &PictureHash) -> String {
        format!("{}/pictures/{picture}/full", self.base)
    }

    pub fn picture_for_screen(&self, picture: &Picture) -> String {
        let size = if picture.width.max(picture.height) > SCREEN_SIDE { "screen" } else { "full" };
        format!("{}/pictures/{}/{size}", self.base, picture.hash)
    }

    pub(crate) fn upload(&self, photo: &PictureHash, size: &str) -> String {
        format!("{}/{size}", self.upload_page(photo))
    }

    pub(crate) fn upload_page(&self, photo: &PictureHash) -> String {
        format!("{}/uploads/{photo}", self.base)
    }

    /// A photo that the Explore page searches with.
    pub(crate) fn kept_photo(&self, photo: &PictureHash) -> String {
        format!("{}/search/photos/{photo}", self.base)
    }

    /// This page with one query parameter changed.
    pub(crate) fn here_with(&self, name: &str, value: &str) -> String {
        let kept = form_urlencoded::parse(self.query.as_bytes()).filter(|(other, _)| other != name);
        format!(
            "?{}",
            form_urlencoded::Serializer::new(String::new()).extend_pairs(kept).append_pair(name, value).finish()
        )
    }

    pub fn text(&self, id: &str) -> String {
        self.locale.text(id)
    }

    /// The entry in the page's language, however the source spells its tag.
    fn translation<'a, T>(&self, translations: &'a BTreeMap<String, T>) -> Option<&'a T> {
        translations.iter().find(|(tag, _)| Locale::from_tag(tag) == Some(self.locale)).map(|(_, text)| text)
    }

    /// With its title, labels and values in the page's language, wherever the source has them.
    pub(crate) fn translated(&self, record: &Record) -> Record {
        record.clone().in_language(self.locale.tag())
    }

    pub(crate) fn label_of(&self, collection: &Collection, field: &FieldInfo) -> String {
        let translated = self.translation(&collection.translations).and_then(|text| text.labels.get(&field.name));
        translated.unwrap_or(&field.label).clone()
    }

    pub(crate) fn title_of(&self, collection: &Collection) -> String {
        let translated = self.translation(&collection.translations).and_then(|text| text.title.as_ref());
        translated.unwrap_or(&collection.title).clone()
    }

    pub(crate) fn description_of(&self, collection: &Collection) -> String {
        let translated = self.translation(&collection.translations).and_then(|text| text.description.as_ref());
        translated.unwrap_or(&collection.description).clone()
    }
}

/// The id of a field on its record's page.
pub(crate) fn field_anchor(name: &str) -> String {
    format!("field-{}", utf8_percent_encode(name, SEGMENT))
}

fn compared<'a>(records: impl IntoIterator<Item = &'a RecordRef>) -> String {
    let pairs = records.into_iter().map(|record| ("record", String::from(RecordPath(record.clone()))));
    form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish()
}

fn record_segments(record: &RecordRef) -> String {
    [record.collection.as_str(), record.id.as_str()]
        .map(|part| utf8_percent_encode(part, SEGMENT).to_string())
        .join("/")
}
