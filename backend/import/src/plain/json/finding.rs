//! Where in a JSON document the records are.

use collex_protocol::FieldRole;
use serde_json::{Map, Value};

use crate::columns::{
    names::{self, Words},
    plain,
};

/// How far down a list of records is looked for.
pub(super) const DEPTH: usize = 3;
const LISTS: Words = Words(
    "records record items data results result objects docs hits features rows entries artworks works specimens objekte
     datensätze daten einträge",
);

/// Reached by these keys from the top.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Records {
    pub path: Vec<String>,
    pub held: Held,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) enum Held {
    #[default]
    Alone,
    InList,
    /// As the values of an object whose keys are their ids.
    ByKey,
}

impl Records {
    pub fn find(document: &Value) -> Self {
        match document {
            Value::Array(_) => Self { path: vec![], held: Held::InList },
            Value::Object(top) => within(top, DEPTH).unwrap_or_default(),
            _ => Self::default(),
        }
    }

    pub fn is_itself(&self) -> bool {
        *self == Self::default()
    }

    /// The lists of records that stand beside these.
    pub fn other_lists<'a>(&'a self, document: &'a Value) -> impl Iterator<Item = &'a String> {
        let beside = self.path.split_last().and_then(|(own, above)| {
            let parent = above.iter().try_fold(document, |value, key| value.get(key))?.as_object()?;
            Some(parent.iter().filter(move |(key, value)| *key != own && first_of(value).is_some()))
        });
        beside.into_iter().flatten().map(|(key, _)| key)
    }
}

/// Whether an object has an id, and whether a title.
fn marks(object: &Map<String, Value>) -> (bool, bool) {
    let is_scalar = |value: &Value| value.is_string() || value.is_number();
    let names = || object.iter().filter(|(_, value)| is_scalar(value)).map(|(key, _)| plain(key));
    let has_id = object.get("id").is_some_and(is_scalar) || names().any(|name| names::identifies(&name));
    let has_title =
        object.get("title").is_some_and(is_scalar) || names().any(|name| names::title_rank(&name).is_some());
    (has_id, has_title)
}

fn first_of(list: &Value) -> Option<&Map<String, Value>> {
    list.as_array()?.first()?.as_object()
}

/// A record has lists of its own, such as its makers. So the more an object looks like a record itself, the more a
/// list in it must look like one of records.
fn within(object: &Map<String, Value>, depth: usize) -> Option<Records> {
    let (has_id, has_title) = marks(object);
    let likelihood = |(key, value): (&String, &Value)| {
        if !(value.is_array() || value.is_object()) {
            return None;
        }
        let is_named = LISTS.has(&key.to_lowercase());
        if has_id && !is_named {
            return None;
        }
        let name = plain(key);
        let is_own = names::role(&name) != FieldRole::Other || names::names_pictures(&name);
        let found = match value {
            Value::Array(list) => {
                let (id, title) =
                    first_of(value).map(marks).or((is_named && list.is_empty()).then_some((false, false)))?;
                let fits = match (has_id, has_title) {
                    (true, _) => id && title,
                    (false, true) => is_named && !list.is_empty() || id && title && !is_own,
                    (false, false) => is_named || id || title || object.len() == 1,
                };
                fits.then_some((list.len(), Records { path: vec![], held: Held::InList }))?
            }
            Value::Object(inner) if depth > 1 && !has_id && (is_named || !has_title && !is_own) => {
                let is_record = is_named && !has_title && marks(inner) == (true, true);
                (0, within(inner, depth - 1).or_else(|| is_record.then(Records::default))?)
            }
            _ => return None,
        };
        let (length, mut records) = found;
        records.path.insert(0, key.clone());
        Some(((is_named, !is_own, length), records))
    };
    let is_record = |value: &Value| value.as_object().is_some_and(|record| marks(record) != (false, false));
    if object.len() > 1 && object.values().all(is_record) && !object.keys().any(|key| LISTS.has(key)) {
        return Some(Records { path: vec![], held: Held::ByKey });
    }
    object.iter().rev().filter_map(likelihood).max_by_key(|(likelihood, _)| *likelihood).map(|(_, records)| records)
}
