//! Reads any part of a IIIF document alike in both versions, where one thing and a list of them are interchangeable.

use serde_json::Value;

use crate::formats::text::{Text, scalars};

#[derive(Clone, Copy)]
pub(super) struct Resource<'a>(pub &'a Value);

impl<'a> Resource<'a> {
    /// All that stands under these keys, which are parted by `|`.
    pub fn each(self, keys: &'a str) -> impl Iterator<Item = Resource<'a>> {
        let values = keys.split('|').filter_map(move |key| self.0.get(key)).filter(|value| !value.is_null());
        values.flat_map(|value| value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)).map(Resource)
    }

    pub fn word(self, keys: &'a str) -> Option<&'a str> {
        self.each(keys).find_map(|value| value.0.as_str())
    }

    pub fn number(self, key: &str) -> Option<u64> {
        let value = self.0.get(key)?;
        value
            .as_f64()
            .or_else(|| value.as_str()?.parse().ok())
            .map(|number| number as u32)
            .filter(|number| *number > 0)
            .map(u64::from)
    }

    /// A bare address stands for the thing at it.
    pub fn id(self) -> Option<&'a str> {
        self.0.as_str().or_else(|| self.word("id|@id")).map(str::trim).filter(|id| !id.is_empty())
    }

    /// Without the prefix of version 2.
    pub fn kind(self) -> &'a str {
        self.word("type|@type").and_then(|kind| kind.rsplit(':').next()).unwrap_or_default()
    }

    pub fn texts(self, keys: &'a str) -> Vec<Text> {
        let in_language = |tag, value| scalars(value).into_iter().map(move |value| Text::new(tag, value));
        let texts = self.each(keys).flat_map(|text| match (text.0, text.0.get("@value")) {
            (_, Some(value)) => in_language(text.word("@language"), value).collect(),
            (Value::Object(_), _) if let Some(id) = text.0.get("@id").and_then(Value::as_str) => vec![id.into()],
            (Value::Object(languages), _) => {
                languages.iter().flat_map(|(tag, value)| in_language(Some(tag), value)).collect()
            }
            (value, _) => in_language(None, value).collect::<Vec<_>>(),
        });
        texts.filter(|text| !text.value.trim().is_empty()).collect()
    }
}
