//! JSON schemas as people read them.

use leptos::prelude::*;
use serde_json::Value;

use super::{code, entries, items, prose, row, rows_of, text};
use crate::views::layout::link;

pub fn all(api: &Value) -> AnyView {
    let mut schemas: Vec<_> = entries(&api["components"]["schemas"]).collect();
    schemas.sort_by_key(|(name, _)| *name);
    let shape = |(name, schema): (&String, &Value)| {
        let (id, name) = (format!("type-{name}"), name.clone());
        view! { <div class="shape" id=id><h3>{name}</h3>{prose(&schema["description"])}{whole(schema)}</div> }
            .into_any()
    };
    view! { <div class="shapes">{schemas.into_iter().map(shape).collect_view()}</div> }.into_any()
}

fn referred(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.rsplit('/').next()
}

pub fn resolved<'a>(api: &'a Value, schema: &'a Value) -> &'a Value {
    referred(schema).map_or(schema, |name| &api["components"]["schemas"][name])
}

fn whole(schema: &Value) -> AnyView {
    if schema["oneOf"].is_array() {
        let choice = |choice: &Value| view! { <li>{whole(choice)}{prose(&choice["description"])}</li> }.into_any();
        let choices = items(&schema["oneOf"]).map(choice).collect_view();
        view! { <p>"One of:"</p><ul class="variants">{choices}</ul> }.into_any()
    } else if schema["allOf"].is_array() {
        let part = |part: &Value| match referred(part) {
            Some(_) => view! { <p>"All the keys of "{name(part)}</p> }.into_any(),
            None => whole(part),
        };
        items(&schema["allOf"]).map(part).collect_view().into_any()
    } else if schema["properties"].is_object() {
        let key = |(key, inner): (&String, &Value)| {
            let is_required = items(&schema["required"]).any(|required| required == key);
            let described = items(&inner["oneOf"]).chain([inner]).find(|it| it["description"].is_string());
            let optional = (!is_required).then_some(", optional");
            let meaning = described.map(|it| prose(&it["description"]));
            row(code(key), (name(inner), optional, meaning).into_any())
        };
        // The key that tells a variant from the others has one value, and comes first.
        let mut keys: Vec<_> = entries(&schema["properties"]).collect();
        keys.sort_by_key(|(_, inner)| items(&inner["enum"]).count() != 1);
        rows_of(keys.into_iter().map(key).collect())
    } else {
        view! { <p>{name(schema)}</p> }.into_any()
    }
}

/// In a few words, with links to the types that it names.
pub fn name(schema: &Value) -> AnyView {
    if let Some(name) = referred(schema) {
        return link(format!("#type-{name}"), name.to_owned());
    }
    if schema["enum"].is_array() {
        return either(items(&schema["enum"]).map(|choice| code(&choice.to_string())));
    }
    if schema["oneOf"].is_array() {
        let (null, others): (Vec<_>, Vec<_>) = items(&schema["oneOf"]).partition(|choice| choice["type"] == "null");
        return either(others.into_iter().chain(null).map(name));
    }
    let kinds = items(&schema["type"]).chain([&schema["type"]]).filter(|kind| kind.is_string());
    let mut kinds = kinds.map(text).peekable();
    if kinds.peek().is_none() {
        return "any JSON".into_any();
    }
    either(kinds.map(|kind| match kind {
        "array" => ("list of ", name(&schema["items"])).into_any(),
        "object" if schema["additionalProperties"].is_object() => {
            ("map to ", name(&schema["additionalProperties"])).into_any()
        }
        "string" if schema["format"] == "binary" => "file".into_any(),
        other => other.to_owned().into_any(),
    }))
}

fn either(choices: impl Iterator<Item = AnyView>) -> AnyView {
    choices.enumerate().map(|(at, choice)| ((at > 0).then_some(" or "), choice)).collect_view().into_any()
}
