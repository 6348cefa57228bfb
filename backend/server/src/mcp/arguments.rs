//! Tools' arguments outside a chat: a record is `collection/id` rather than a handle, and a photo comes with the call.

use std::sync::LazyLock;

use base64::{Engine, prelude::BASE64_STANDARD};
use bytes::Bytes;
use collex_agent::{Agent, Arguments};
use collex_protocol::{Handles, RecordPath, ToolSpec};
use rmcp::model::{JsonObject, Tool, ToolAnnotations};
use serde_json::{Value, json};

use crate::{error::AppError, pictures};

const IMAGE: &str = "image";
const TAKE_RECORDS: [&str; 5] = ["like", "unlike", "picture", "record", "records"];
/// An image stands in for these.
const TAKE_A_PHOTO: [&str; 2] = ["like", "picture"];
const MOST_RECORDS: usize = 20;

pub static TOOLS: LazyLock<Vec<Tool>> = LazyLock::new(|| Agent::tool_specs().into_iter().map(offered).collect());

/// The agent's own tool, without the words that hold only in a chat.
fn offered(ToolSpec { name, description, parameters }: ToolSpec) -> Tool {
    let mut required = parameters["required"].as_array().cloned().unwrap_or_default();
    let mut properties = parameters["properties"].as_object().cloned().unwrap_or_default();
    // It chooses among the sentences of a long field, and here they are all given.
    properties.shift_remove("about");
    for (argument, schema) in &mut properties {
        let reworded = match (argument.as_str(), schema["type"] == "array") {
            ("like", true) => "Records, each as collection/id, that the results should resemble.",
            ("like" | "picture", false) => "A record, as collection/id. Omit it if you send `image`.",
            ("unlike", _) => "Records that they should not resemble.",
            ("record", _) => "A record, as collection/id.",
            ("records", _) => "Two to five records, each as collection/id.",
            ("collection", _) if required.contains(&json!("collection")) => "A collection's name.",
            ("collection", _) => "A collection's name. Omit it for all.",
            ("group_by", _) => "Also count by \"decade\", \"maker\", \"collection\" or any field.",
            _ => continue,
        };
        schema["description"] = reworded.into();
    }
    if let Some(argument) = TAKE_A_PHOTO.into_iter().find(|argument| properties.contains_key(*argument)) {
        let about = "A picture file of your own, such as a JPEG or PNG, in base64. It is not kept.";
        properties.insert(IMAGE.into(), json!({ "type": "string", "description": about }));
        required.retain(|other| other != argument);
    }
    let schema = [("type", "object".into()), ("properties", properties.into()), ("required", required.into())];
    let schema: JsonObject = schema.into_iter().map(|(key, value)| (key.to_owned(), value)).collect();
    let description = description.replace("an earlier record", "a record").replace("an uploaded photo", "your `image`");
    Tool::new(name, description.replace(" The visitor can click on them.", ""), schema)
        .with_annotations(ToolAnnotations::new().read_only(true).open_world(false))
}

/// As the tool takes them. A photo is reduced, and loses its metadata.
pub async fn read(tool: &str, mut values: JsonObject) -> Result<Arguments, AppError> {
    values.retain(|_, value| !value.is_null() && value.as_str().is_none_or(|text| !text.trim().is_empty()));
    let mut handles = Handles::default();
    for (argument, value) in values.iter_mut().filter(|(argument, _)| TAKE_RECORDS.contains(&argument.as_str())) {
        let references = match value {
            Value::Array(several) if several.len() > MOST_RECORDS => {
                return Err(AppError::Invalid(format!("`{argument}` takes at most {MOST_RECORDS} records")));
            }
            Value::Array(several) => several.as_mut_slice(),
            one => std::slice::from_mut(one),
        };
        for reference in references {
            let miswritten = |_| AppError::Invalid(format!("write a record in `{argument}` as collection/id"));
            let RecordPath(record) = serde_json::from_value(reference.take()).map_err(miswritten)?;
            handles.records.add(&record);
            *reference = handles.records.handle(&record).into();
        }
    }
    let image = values.shift_remove(IMAGE);
    let schema = TOOLS.iter().find(|known| known.name == tool).and_then(|known| known.input_schema.get("properties"));
    let place = TAKE_A_PHOTO.into_iter().find_map(|argument| Some((argument, schema?.get(argument)?)));
    let photo = match (image, place) {
        (None, _) => None,
        (Some(_), None) => return Err(AppError::Invalid("this tool takes no `image`".into())),
        (Some(image), Some((argument, schema))) => {
            let photo = pictures::reduced(decoded(image).await?).await?;
            let hash = collex_pictures::hash(&photo);
            handles.photos.add(&hash);
            let handle = Value::from(handles.photos.handle(&hash));
            match (values.get_mut(argument), schema["type"] == "array") {
                (Some(Value::Array(examples)), true) => examples.push(handle),
                (None, is_list) => _ = values.insert(argument.into(), if is_list { json!([handle]) } else { handle }),
                _ => return Err(AppError::Invalid(format!("give `{argument}` or `image`, but not both"))),
            }
            Some(photo)
        }
    };
    Ok(Arguments { values: values.into(), handles, photo })
}

/// Takes bare base64, with or without line breaks, or a `data:` URL. It never fetches an address.
async fn decoded(image: Value) -> Result<Bytes, AppError> {
    let decode = move || {
        let mut text = image.as_str()?.rsplit(";base64,").next()?.to_owned();
        text.retain(|letter| !letter.is_ascii_whitespace());
        BASE64_STANDARD.decode(text).ok()
    };
    let file = tokio::task::spawn_blocking(decode).await.map_err(AppError::internal)?;
    let not_base64 = || AppError::Invalid("send `image` as a picture file's bytes in base64, not as an address".into());
    file.map(Bytes::from).ok_or_else(not_base64)
}
