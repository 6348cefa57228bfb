//! A nested JSON record as columns: `{"maker": {"name": "Ames", "born": 1801}}` has `maker` and `maker_born`.

use std::collections::HashMap;

use serde_json::{Map, Value};

use super::{MAX_NAME_LENGTH, MAX_VALUES};
use crate::{
    columns::{names::Words, plain, private},
    report::clipped,
};

/// The key that holds what an object stands for, the likeliest first.
const MAIN: [&str; 12] =
    ["name", "label", "title", "term", "text", "value", "@value", "displayName", "display_name", "Name", "Title", "_"];
const BRANCHES: [&str; 3] = ["children", "narrower", "subcategories"];
/// At the top of a record, these only wrap its fields.
const WRAPPERS: Words = Words("fields attributes properties metadata data record");
const REMEMBERED_KEYS: usize = 10_000;

type Object = Map<String, Value>;
type Values = Vec<(String, String)>;

/// Remembers the names of keys, which every record repeats.
#[derive(Default)]
pub(super) struct Flattener(HashMap<String, String>);

impl Flattener {
    /// `None` if there are too many.
    pub fn values(&mut self, record: Object) -> Option<Values> {
        let mut values = vec![];
        self.members("", record, &mut values);
        (values.len() <= MAX_VALUES).then_some(values)
    }

    fn name(&mut self, parent: &str, key: &str) -> String {
        let (parent, key) = (clipped(parent, MAX_NAME_LENGTH), clipped(key, MAX_NAME_LENGTH));
        if self.0.len() > REMEMBERED_KEYS {
            self.0.clear();
        }
        if !self.0.contains_key(key) {
            let name = Some(plain(key)).filter(|name| !name.is_empty()).unwrap_or_else(|| "unnamed".into());
            self.0.insert(key.to_owned(), name);
        }
        if parent.is_empty() { self.0[key].clone() } else { [parent, "_", &self.0[key]].concat() }
    }

    fn members(&mut self, parent: &str, object: Object, values: &mut Values) {
        let has_id = object.contains_key("id");
        for (key, value) in object {
            let name = match self.name(parent, &key) {
                // `_id` or `@id` beside `id`.
                name if has_id && name == "id" && key != "id" => "other_id".into(),
                name => name,
            };
            match value {
                Value::Object(wrapped) if parent.is_empty() && (WRAPPERS.has(&name) || key == "_source") => {
                    self.members("", wrapped, values);
                }
                value => self.value(name, value, values),
            }
        }
    }

    fn value(&mut self, name: String, value: Value, values: &mut Values) {
        match value {
            _ if values.len() > MAX_VALUES => {}
            Value::Array(items) => items.into_iter().for_each(|item| self.value(name.clone(), item, values)),
            Value::Object(node) if BRANCHES.iter().any(|key| node.get(*key).is_some_and(Value::is_array)) => {
                let mut broader = vec![];
                self.tree(&name, node, values, &mut broader);
                values.extend(broader);
            }
            Value::Object(mut object) => {
                if let Some(label) = pair_label(&object) {
                    let name = self.name(if WRAPPERS.has(&name) { "" } else { &name }, label);
                    return self.value(name, object.shift_remove("value").unwrap_or_default(), values);
                }
                values.extend(take_main(&name, &mut object).map(|main| (name.clone(), main)));
                self.members(&name, object, values);
            }
            scalar => values.extend(text(scalar).map(|text| (name, text))),
        }
    }

    /// A thesaurus: its leaves are the values, and the terms above them are a field of their own. Their ids mean
    /// nothing once the tree is gone.
    fn tree(&mut self, name: &str, mut node: Object, values: &mut Values, broader: &mut Values) {
        let branches = BRANCHES.iter().find_map(|key| match node.shift_remove(*key)? {
            Value::Array(branches) if !branches.is_empty() => Some(branches),
            _ => None,
        });
        match (take_main(name, &mut node), &branches) {
            _ if values.len() + broader.len() > MAX_VALUES => return,
            (Some(term), None) => values.push((name.to_owned(), term)),
            // The root is often called after the field.
            (Some(term), Some(_)) if !name.starts_with(&term) => broader.push((format!("{name}_broader"), term)),
            _ => {}
        }
        node.shift_remove("id");
        self.members(name, node, values);
        for branch in branches.into_iter().flatten() {
            match branch {
                Value::Object(node) => self.tree(name, node, values, broader),
                other => self.value(name.to_owned(), other, values),
            }
        }
    }
}

/// Of `{"label": "Maker", "value": "Ames"}`.
fn pair_label(object: &Object) -> Option<&str> {
    let label = ["label", "name", "key", "field"].iter().find_map(|key| object.get(*key)?.as_str());
    label.filter(|label| object.len() == 2 && object.contains_key("value") && label.len() <= 60)
}

fn take_main(name: &str, object: &mut Object) -> Option<String> {
    let key = MAIN.iter().find(|key| object.get(**key).is_some_and(|value| value.is_string() || value.is_number()))?;
    // As `acquisition`, nothing would show that an acquisition's value is private.
    if *key == "value" && private::by_name(&format!("{name}_value")) {
        return None;
    }
    text(object.shift_remove(*key)?)
}

pub(super) fn text(scalar: Value) -> Option<String> {
    match scalar {
        Value::String(text) => Some(text),
        // A program that knows only one kind of number writes the year 1922 as 1922.0.
        Value::Number(number) if number.is_f64() => number.as_f64().map(|number| number.to_string()),
        Value::Number(_) | Value::Bool(_) => Some(scalar.to_string()),
        Value::Null | Value::Array(_) | Value::Object(_) => None,
    }
}
