//! Narrowing, sorting and counting, in forms short enough for a URL, a command line and a model.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{RefOr, Schema},
};

use crate::{CollectionName, SearchMode, SearchRequest};

/// Such as `culture=Etruscan`, `date<1900`, `height>=10 cm`, or `maker=` for a blank. `docs/search.md` has them all.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Condition {
    pub field: String,
    pub test: Test,
    pub value: String,
}

impl PartialSchema for Condition {
    fn schema() -> RefOr<Schema> {
        String::schema()
    }
}

impl ToSchema for Condition {}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Test {
    Is,
    IsNot,
    Below,
    AtMost,
    Above,
    AtLeast,
}

impl Test {
    /// Longer signs first, so that `<=` is not read as `<`.
    const ALL: [Self; 6] = [Self::IsNot, Self::AtMost, Self::AtLeast, Self::Is, Self::Below, Self::Above];

    pub fn sign(self) -> &'static str {
        match self {
            Self::Is => "=",
            Self::IsNot => "!=",
            Self::Below => "<",
            Self::AtMost => "<=",
            Self::Above => ">",
            Self::AtLeast => ">=",
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("a condition is a field, then one of = != < <= > >=, then a value, as in date<1900")]
pub struct InvalidCondition;

impl Condition {
    pub fn new(field: &str, test: Test, value: &str) -> Self {
        Self { field: field.trim().to_owned(), test, value: value.trim().to_owned() }
    }
}

impl FromStr for Condition {
    type Err = InvalidCondition;

    fn from_str(text: &str) -> Result<Self, InvalidCondition> {
        let (field, rest) = text.split_at(text.find(['=', '!', '<', '>']).ok_or(InvalidCondition)?);
        let tested =
            Test::ALL.into_iter().find_map(|test| Some(Self::new(field, test, rest.strip_prefix(test.sign())?)));
        tested.filter(|condition| !condition.field.is_empty()).ok_or(InvalidCondition)
    }
}

impl TryFrom<String> for Condition {
    type Error = InvalidCondition;

    fn try_from(text: String) -> Result<Self, InvalidCondition> {
        text.parse()
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gap = if self.value.starts_with('=') { " " } else { "" };
        write!(f, "{}{}{gap}{}", self.field, self.test.sign(), self.value)
    }
}

impl From<Condition> for String {
    fn from(condition: Condition) -> Self {
        condition.to_string()
    }
}

/// Exact counts of records by the values of one field. A record with several values counts for each.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Facet {
    /// As conditions name it.
    pub field: String,
    pub label: String,
    /// Commonest first; decades in order.
    pub groups: Vec<Group>,
    /// How many rarer values were left off.
    pub more: u64,
    /// How many records have no value, or no date that can be read.
    pub blanks: u64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Group {
    /// As conditions take it: a collection's name, or a decade's first year.
    pub value: String,
    pub label: String,
    pub count: u64,
}

impl Facet {
    /// What selects exactly the records of a group, or with `""` the blanks.
    pub fn condition(&self, value: &str) -> Condition {
        Condition::new(&self.field, Test::Is, value)
    }
}

/// The query string of `/api/count`. Without words, it counts all that meet the conditions.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct CountRequest {
    /// Words that a record must have.
    pub q: Option<String>,
    /// A collection's name.
    pub collection: Option<CollectionName>,
    /// Conditions, such as `date<1900`.
    #[serde(rename = "where")]
    pub conditions: Vec<Condition>,
    /// A field to group by, as conditions name it.
    pub by: Option<String>,
}

/// An exact count, with the rule it was made by.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Count {
    pub count: u64,
    pub words: Option<String>,
    pub collection: Option<CollectionName>,
    pub conditions: Vec<Condition>,
    /// Set where the words are a field's whole value, and only such records were counted. Otherwise a record counts
    /// if it has all the words anywhere.
    pub by_value: Option<ByValue>,
    pub grouped: Option<Facet>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ByValue {
    /// The labels of the fields that have the value.
    pub fields: Vec<String>,
    /// How many records have the words anywhere.
    pub mentions: u64,
}

impl Count {
    /// The search that lists exactly the counted records.
    pub fn records(&self) -> SearchRequest {
        let (as_value, as_words) = if self.by_value.is_some() { (&self.words, &None) } else { (&None, &self.words) };
        let value = as_value.iter().map(|words| Condition::new("any", Test::Is, words));
        SearchRequest {
            q: as_words.clone(),
            mode: as_words.as_ref().map(|_| SearchMode::Words),
            collection: self.collection.clone(),
            conditions: self.conditions.iter().cloned().chain(value).collect(),
            ..SearchRequest::default()
        }
    }

    /// Every number in it that an answer may quote.
    pub fn numbers(&self) -> impl Iterator<Item = u64> {
        let grouped =
            self.grouped.iter().flat_map(|facet| facet.groups.iter().map(|group| group.count).chain([facet.blanks]));
        [self.count].into_iter().chain(self.by_value.as_ref().map(|rule| rule.mentions)).chain(grouped)
    }
}
