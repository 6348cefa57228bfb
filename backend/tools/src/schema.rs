//! Tool schemas in the subset that every provider accepts: no references, type lists, formats or nulls.

use collex_protocol::ToolSpec;
use schemars::{JsonSchema, Schema, generate::SchemaSettings, transform::RecursiveTransform};
use serde_json::{Value, json};

pub(crate) fn spec<T: JsonSchema>(name: &str) -> ToolSpec {
    let settings = SchemaSettings::default().with(|settings| settings.inline_subschemas = true);
    let mut schema = settings.with_transform(RecursiveTransform(simplify)).into_generator().into_root_schema_for::<T>();
    let description = schema.remove("description");
    schema.ensure_object().entry("properties").or_insert(json!({}));
    schema.remove("$schema");
    ToolSpec {
        name: name.to_owned(),
        description: description.as_ref().and_then(Value::as_str).unwrap_or_default().to_owned(),
        parameters: schema.to_value(),
    }
}

fn simplify(schema: &mut Schema) {
    let Some(object) = schema.as_object_mut() else { return };
    object.retain(|key, _| ["type", "description", "properties", "required", "enum", "items"].contains(&key.as_str()));
    if let Some(Value::Array(types)) = object.get("type") {
        let single = types.iter().find(|kind| *kind != "null").cloned().unwrap_or_default();
        object.insert("type".into(), single);
    }
    if let Some(Value::Array(choices)) = object.get_mut("enum") {
        choices.retain(|choice| !choice.is_null());
    }
    if let Some(Value::String(description)) = object.get_mut("description") {
        *description = description.replace('\n', " ");
    }
}
