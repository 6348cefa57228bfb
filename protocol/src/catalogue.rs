//! Collections, records and pictures, as a reader sees them.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{CollectionName, Picture, RecordId, RecordRef};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Collection {
    pub name: CollectionName,
    pub title: String,
    pub description: String,
    /// Title and description in further languages, by language tag.
    pub translations: BTreeMap<String, Translation>,
    pub licence: Option<String>,
    pub source: Option<String>,
    pub contacts: Vec<String>,
    pub fields: Vec<FieldInfo>,
    /// The fields that best tell this collection's records apart, best first.
    pub card_fields: Vec<String>,
    pub records: u64,
    /// Up to four pictures from across the collection.
    pub covers: Vec<Picture>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Translation {
    pub title: Option<String>,
    pub description: Option<String>,
    /// Of fields, by name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub labels: BTreeMap<String, String>,
}

/// What a source says of a record in one further language.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct RecordTranslation {
    pub title: Option<String>,
    pub collection_title: Option<String>,
    /// By field name, as are the labels.
    pub values: BTreeMap<String, Vec<String>>,
    pub labels: BTreeMap<String, String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct FieldInfo {
    /// As in the source, such as `accession_number`.
    pub name: String,
    /// For people, such as "Accession number".
    pub label: String,
    pub role: FieldRole,
}

/// What a field means, whatever its collection calls it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum FieldRole {
    Maker,
    Date,
    Culture,
    Place,
    Material,
    Size,
    Subject,
    Description,
    /// The number people quote. A collection has at most one such field.
    CatalogueNumber,
    /// Any other number or code.
    Identifier,
    Rights,
    Link,
    Other,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Field {
    pub name: String,
    pub label: String,
    pub role: FieldRole,
    /// Never empty.
    pub values: Vec<String>,
}

impl Field {
    pub fn text(&self) -> String {
        self.values.join("; ")
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Record {
    pub collection: CollectionName,
    pub collection_title: String,
    pub id: RecordId,
    /// The id, where the source gives no title.
    pub title: String,
    /// In the source's order; blank ones are left out.
    pub fields: Vec<Field>,
    /// Names of the two fields that a card shows.
    pub card_fields: Vec<String>,
    pub pictures: Vec<Picture>,
    /// By language tag.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub translations: BTreeMap<String, RecordTranslation>,
}

impl Record {
    /// With its title, labels and values in that language, wherever the source has them. A regional tag such as
    /// `de-AT` fills what `de` itself leaves open.
    pub fn in_language(mut self, tag: &str) -> Self {
        let language = |tag: &str| tag.split(['-', '_']).next().unwrap_or_default().to_ascii_lowercase();
        let mut fitting: Vec<_> = self.translations.extract_if(.., |own, _| language(own) == language(tag)).collect();
        fitting.sort_by_key(|(own, _)| (!own.eq_ignore_ascii_case(tag), own.len()));
        fitting.into_iter().rev().fold(self, |record, (_, translation)| record.overlaid(translation))
    }

    fn overlaid(
        mut self,
        RecordTranslation { title, collection_title, mut values, mut labels }: RecordTranslation,
    ) -> Self {
        self.title = title.unwrap_or(self.title);
        self.collection_title = collection_title.unwrap_or(self.collection_title);
        for field in &mut self.fields {
            values.remove(&field.name).into_iter().for_each(|values| field.values = values);
            labels.remove(&field.name).into_iter().for_each(|label| field.label = label);
        }
        self
    }

    pub fn reference(&self) -> RecordRef {
        RecordRef { collection: self.collection.clone(), id: self.id.clone() }
    }

    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
    }

    pub fn fields_of(&self, role: FieldRole) -> impl Iterator<Item = &Field> {
        self.fields.iter().filter(move |field| field.role == role)
    }

    /// The catalogue number, or else the id.
    pub fn identifier(&self) -> &str {
        let number = self.fields_of(FieldRole::CatalogueNumber).find_map(|field| field.values.first());
        number.map_or(self.id.as_str(), String::as_str)
    }

    pub fn fields_on_card(&self) -> impl Iterator<Item = &Field> {
        self.card_fields.iter().filter_map(|name| self.field(name))
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Statistics {
    pub collections: u64,
    pub records: u64,
    pub pictures: u64,
}

/// What a chat's references stand for, now and for this reader. A record that is gone or out of scope is absent.
#[derive(Debug, Clone, Default)]
pub struct Shelf {
    pub records: HashMap<RecordRef, Record>,
    /// Every collection in scope, whether or not the chat mentions it.
    pub collections: Vec<Collection>,
}

impl Shelf {
    pub fn collection(&self, name: &CollectionName) -> Option<&Collection> {
        self.collections.iter().find(|collection| &collection.name == name)
    }
}
