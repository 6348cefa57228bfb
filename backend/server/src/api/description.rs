//! The OpenAPI description: what the handlers say of themselves, with what holds for all of them added here.

use std::{marker::PhantomData, sync::LazyLock};

use collex_protocol::{
    ChatId, ClassId, CollectionName, Condition, LessonId, LinkKey, ListId, PictureHash, RecordId, RecordPath,
    SearchMode,
};
use serde_json::{Value, json};
use utoipa::{
    IntoParams, OpenApi, PartialSchema,
    openapi::{
        RefOr, Required, Schema,
        path::{Parameter, ParameterBuilder, ParameterIn},
    },
};

/// All but `servers`, which depends on how the site was reached.
pub static DESCRIPTION: LazyLock<Value> = LazyLock::new(|| {
    let mut api = Shared::openapi();
    api.merge(super::routes().into_openapi());
    completed(serde_json::to_value(api).expect("a description is JSON"))
});

/// Handlers register the types of their bodies, but not those of their parameters.
#[derive(OpenApi)]
#[openapi(components(schemas(
    ChatId,
    ClassId,
    CollectionName,
    Condition,
    LessonId,
    LinkKey,
    ListId,
    PictureHash,
    RecordId,
    RecordPath,
    SearchMode
)))]
struct Shared;

/// The fields of `T`, as the parameters of a query string.
pub struct QueryOf<T>(PhantomData<T>);

impl<T: PartialSchema> IntoParams for QueryOf<T> {
    fn into_params(_: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        let RefOr::T(Schema::Object(object)) = T::schema() else { panic!("a query string is a plain struct") };
        let parameter = |(name, schema): (&String, &RefOr<Schema>)| {
            let required = if object.required.contains(name) { Required::True } else { Required::False };
            let parameter = ParameterBuilder::new().name(name).parameter_in(ParameterIn::Query);
            parameter.required(required).schema(Some(schema.clone())).build()
        };
        object.properties.iter().map(parameter).collect()
    }
}

/// The status, whether a GET can end in it too, and what it means.
const FAILURES: [(&str, bool, &str); 14] = [
    ("400", true, "The request is at fault; the message says how."),
    ("401", true, "The access code or a valid API token is needed."),
    ("403", true, "The `Host` or `Origin` is not accepted, or this caller may not do that."),
    ("404", true, "There is no such thing, or it is someone else's."),
    ("408", false, "The body did not arrive in time."),
    ("409", false, "It cannot be done as things stand, such as asking in a chat that is still answering."),
    ("410", true, "The link or the class has ended."),
    ("413", false, "The body is too large."),
    ("415", false, "The body is not of the type described."),
    ("422", false, "The body is JSON, but not of the shape described."),
    ("429", true, "Too many requests. `Retry-After` says how many seconds to wait."),
    ("500", true, "The server failed; the cause is in its log."),
    ("503", true, "A model or an index is busy, switched off or not ready. `Retry-After` says if waiting helps."),
    ("507", false, "The server's disk is full."),
];

/// Groups of routes, by the step after `/api`. Any other step is a group of its own, before the last.
const GROUPS: [(&str, &[&str]); 6] = [
    ("Catalogue", &["search", "count", "collections", "records", "compare"]),
    ("Chats", &["chats", "uploads"]),
    ("Classes", &["classes", "class"]),
    ("Sharing", &["shares", "shared"]),
    ("Visitor", &["devices", "privacy"]),
    ("Server", &["status", "models", "vision-model", "openapi.json", "docs"]),
];

/// What a step in braces stands for, where its handler does not say: its name, its type and its description.
const STEPS: [(&str, &str, &str); 9] = [
    ("collection", "CollectionName", "A collection's name"),
    ("name", "CollectionName", "A collection's name"),
    ("id", "RecordId", "A record's id"),
    ("hash", "PictureHash", "A picture's hash"),
    ("chat", "ChatId", "A chat's id"),
    ("list", "ListId", "A list's id"),
    ("lesson", "LessonId", "A lesson's id"),
    ("class", "ClassId", "A class's id"),
    ("key", "LinkKey", "The last step of the link"),
];
const HEXADECIMAL: [&str; 6] = ["ChatId", "ClassId", "LessonId", "LinkKey", "ListId", "PictureHash"];

fn completed(mut api: Value) -> Value {
    api["info"] = json!({
        "title": "CollEX",
        "version": env!("CARGO_PKG_VERSION"),
        "description": include_str!("introduction.md").trim(),
    });
    let mut groups: Vec<String> = GROUPS.map(|(name, _)| name.to_owned()).into();
    for (path, methods) in api["paths"].as_object_mut().into_iter().flatten() {
        let group = group_of(path);
        for (method, operation) in methods.as_object_mut().into_iter().flatten() {
            operation["tags"] = json!([group]);
            complete_operation(method, path, operation);
        }
        if !groups.contains(&group) {
            groups.insert(groups.len() - 1, group);
        }
    }
    api["tags"] = groups.into_iter().map(|name| json!({ "name": name })).collect();
    api["security"] = json!([{}, { "visitor": [] }, { "token": [] }]);

    let components = &mut api["components"];
    components["securitySchemes"] = json!({
        "visitor": { "type": "apiKey", "in": "cookie", "name": "collex_visitor", "description": "Any reply sets it." },
        "token": { "type": "http", "scheme": "bearer", "description": "An API token, the access code, or a class's key." },
    });
    components["schemas"]["Refusal"] = json!({
        "type": "object",
        "description": "The body of every failure.",
        "required": ["error"],
        "properties": { "error": { "type": "string", "description": "What is wrong, in words for a person." } },
    });
    for (status, _, meaning) in FAILURES {
        let body = json!({ "application/json": { "schema": reference("Refusal") } });
        components["responses"][status] = json!({ "description": meaning, "content": body });
    }
    for name in HEXADECIMAL {
        components["schemas"][name]["pattern"] = "^[0-9a-f]{32}$".into();
    }
    in_plain_words(&mut api);
    api
}

fn reference(name: &str) -> Value {
    json!({ "$ref": format!("#/components/schemas/{name}") })
}

fn group_of(path: &str) -> String {
    let step = path.split('/').nth(2).unwrap_or_default();
    let own = || step.chars().take(1).flat_map(char::to_uppercase).chain(step.chars().skip(1)).collect();
    GROUPS.iter().find(|(_, steps)| steps.contains(&step)).map_or_else(own, |(name, _)| (*name).to_owned())
}

fn complete_operation(method: &str, path: &str, operation: &mut Value) {
    // Handlers' own names repeat from module to module.
    let name = path.trim_start_matches("/api").replace('{', "by_").replace('}', "").replace(['/', '-', '.'], "_");
    operation["operationId"] = format!("{method}{name}").into();

    let mut given = operation["parameters"].as_array().cloned().unwrap_or_default();
    let mut parameters = vec![];
    for step in path.split('/').filter_map(|step| step.strip_prefix('{')?.strip_suffix('}')) {
        let said = given.iter().position(|parameter| parameter["name"] == step && parameter["in"] == "path");
        let bare = || json!({ "name": step, "in": "path", "required": true, "schema": { "type": "string" } });
        let mut parameter = said.map_or_else(bare, |at| given.remove(at));
        if let Some((_, kind, description)) = STEPS.iter().find(|(name, ..)| *name == step) {
            if parameter["schema"] == json!({ "type": "string" }) && (said.is_none() || HEXADECIMAL.contains(kind)) {
                parameter["schema"] = reference(kind);
            }
            if parameter["description"].is_null() {
                parameter["description"] = (*description).into();
            }
        }
        parameters.push(parameter);
    }
    parameters.extend(given.into_iter().map(as_optional));
    operation["parameters"] = parameters.into();

    // A handler names the type of its events' data, while a schema here stands for the whole event.
    if let Some(schema) = operation.pointer_mut("/responses/200/content/text~1event-stream/schema") {
        let data = json!({ "type": "string", "contentMediaType": "application/json", "contentSchema": schema });
        *schema = json!({ "type": "object", "properties": { "data": data, "id": { "type": "string" } } });
    }
    for (status, ..) in FAILURES.iter().filter(|(_, of_gets, _)| *of_gets || method != "get") {
        let replies = &mut operation["responses"];
        if replies[status].is_null() {
            replies[status] = json!({ "$ref": format!("#/components/responses/{status}") });
        } else if replies[status]["content"].is_null() {
            replies[status]["content"] = json!({ "application/json": { "schema": reference("Refusal") } });
        }
    }
}

/// A query string has no null: a field that may be `None` is left out. Its description moves up to the parameter.
fn as_optional(mut parameter: Value) -> Value {
    let is_null = |kind: &Value| kind == "null" || kind["type"] == "null";
    let only = |choices: &Value| match choices.as_array()?.as_slice() {
        [null, other] | [other, null] if is_null(null) => Some(other.clone()),
        _ => None,
    };
    let mut outer = parameter["schema"].take();
    let mut schema = only(&outer["oneOf"]).unwrap_or_else(|| outer.clone());
    if let Some(kind) = only(&schema["type"]) {
        schema["type"] = kind;
    }
    let take = |schema: &mut Value| schema.as_object_mut()?.shift_remove("description");
    if let Some(description) = take(&mut schema).or(take(&mut outer)).filter(|_| parameter["description"].is_null()) {
        parameter["description"] = description;
    }
    if let Some(schema) = schema.as_object_mut() {
        schema.retain(|key, value| key != "default" || !(value.is_null() || *value == json!([])));
    }
    parameter["schema"] = schema;
    parameter
}

/// Descriptions are doc comments, which speak of `None` and link to Rust's names.
fn in_plain_words(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(in_plain_words),
        Value::Object(entries) => {
            for (key, entry) in entries {
                match entry {
                    Value::String(text) if key == "description" => *text = unlinked(&text.replace("`None`", "`null`")),
                    other => in_plain_words(other),
                }
            }
        }
        _ => {}
    }
}

/// Leaves only the name of each link to an item.
fn unlinked(text: &str) -> String {
    let Some((before, (name, after))) = text.split_once("[`").and_then(|(a, b)| Some((a, b.split_once("`]")?))) else {
        return text.to_owned();
    };
    let after = after.strip_prefix('(').and_then(|target| target.split_once(')')).map_or(after, |(_, rest)| rest);
    format!("{before}`{}`{}", name.replace("::", "."), unlinked(after))
}
