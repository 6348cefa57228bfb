//! One request: what it takes, what it replies, and for a GET a form to try it.

use leptos::prelude::*;
use serde_json::Value;

use super::{code, entries, items, phrase, prose, row, rows_of, shapes, text};
use crate::Site;

pub fn show(site: &Site, api: &Value, method: &str, path: &str, operation: &Value) -> AnyView {
    let id = text(&operation["operationId"]).to_owned();
    let is_asked_for = |parameter: &&Value| method == "get" && parameter["in"] != "header";
    let (asked, listed): (Vec<_>, Vec<_>) = items(&operation["parameters"]).partition(is_asked_for);
    let listed = listed.into_iter().map(|parameter| {
        let meaning = (shapes::name(&parameter["schema"]), prose(&parameter["description"]));
        row(code(text(&parameter["name"])), meaning.into_any())
    });
    let body = entries(&operation["requestBody"]["content"]).map(|body| row("Body".into_any(), content(body)));
    // The failures that all requests share are references.
    let replies = entries(&operation["responses"]).filter(|(_, reply)| reply["$ref"].is_null());
    let replies = replies.map(|(status, reply)| {
        let meaning = (entries(&reply["content"]).map(content).collect_view(), prose(&reply["description"]));
        row(format!("Reply {status}").into_any(), meaning.into_any())
    });
    let needs_token = items(&operation["security"]).next().is_some_and(|rule| !rule["token"].is_null());
    let summary = view! {
        <summary>
            <b class="method">{method.to_uppercase()}</b>
            {code(path)}
            <span>{phrase(text(&operation["summary"]))}</span>
        </summary>
    };
    let form = (method == "get").then(|| form(api, site.path(&format!("/api/docs/{id}")), asked));
    view! {
        <details class="operation" id=id>
            {summary.into_any()}
            <div class="passages">
                {prose(&operation["description"])}
                {needs_token.then(|| view! { <p>"It needs an API token."</p> })}
                {rows_of(listed.chain(body).chain(replies).collect())}
                {form}
            </div>
        </details>
    }
    .into_any()
}

fn content((kind, media): (&String, &Value)) -> AnyView {
    let schema = media.pointer("/schema/properties/data/contentSchema").or(media.get("schema"));
    let shape = schema.map(|schema| (shapes::name(schema), " as "));
    view! { <p>{shape}{code(kind)}</p> }.into_any()
}

fn form(api: &Value, action: String, parameters: Vec<&Value>) -> AnyView {
    let fields = parameters.into_iter().map(|parameter| field(api, parameter)).collect_view();
    view! { <form class="trying" action=action>{fields}<p><button class="button">"Try it"</button></p></form> }
        .into_any()
}

fn field(api: &Value, parameter: &Value) -> AnyView {
    let (name, is_required) = (text(&parameter["name"]).to_owned(), parameter["required"] == true);
    let schema = shapes::resolved(api, &parameter["schema"]);
    let choices =
        if schema["type"] == "boolean" { vec!["true", "false"] } else { items(&schema["enum"]).map(text).collect() };
    let is_list = schema["type"] == "array";
    let label = (code(&name), is_required.then_some(" (required)"), is_list.then_some(" (one a line)")).into_any();
    let control = if !choices.is_empty() {
        let blank = (!is_required).then(|| view! { <option value="">"not given"</option> });
        let options = choices.into_iter().map(|choice| view! { <option>{choice.to_owned()}</option> }).collect_view();
        view! { <select name=name>{blank}{options}</select> }.into_any()
    } else if is_list {
        view! { <textarea name=name rows="2" required=is_required></textarea> }.into_any()
    } else {
        let kind = if schema["type"] == "integer" { "number" } else { "text" };
        view! { <input type=kind name=name required=is_required autocomplete="off" spellcheck="false" /> }.into_any()
    };
    let hint = phrase(text(&parameter["description"]));
    view! { <label class="labelled"><span>{label}</span>{control}<small>{hint}</small></label> }.into_any()
}
