//! The REST interface's OpenAPI description as a page, with a form for each GET request. It is in English, as the
//! description is.

mod operation;
mod shapes;

use leptos::prelude::*;
use serde_json::Value;

use super::layout::{Section, heading, link, page};
use crate::Site;

const TITLE: &str = "REST API";

pub fn api_page(site: &Site, api: &Value) -> String {
    page(site, Section::None, TITLE, || {
        let groups: Vec<_> = items(&api["tags"]).map(|tag| text(&tag["name"])).collect();
        let names = groups.iter().copied().chain(["Failures", "Types"]);
        let contents = names.map(|name| link(format!("#{}", name.to_lowercase()), name.to_owned())).collect_view();
        let bands = groups.iter().map(|name| band(name, operations(site, api, name))).collect_view();
        let download = site.path("/api/openapi.json");
        view! {
            <div class="desk api" lang="en">
                {heading(None, TITLE.to_owned())}
                <div class="passages">{prose(&api["info"]["description"])}</div>
                <p><a class="button quiet" href=download>"The OpenAPI description"</a></p>
                <nav class="tabs" aria-label="On this page">{contents}</nav>
                {bands}
                {band("Failures", failures(api))}
                {band("Types", shapes::all(api))}
            </div>
        }
        .into_any()
    })
}

fn band(title: &str, content: AnyView) -> AnyView {
    view! { <section class="band" id=title.to_lowercase()><h2>{title.to_owned()}</h2>{content}</section> }.into_any()
}

fn operations(site: &Site, api: &Value, group: &str) -> AnyView {
    let all = entries(&api["paths"]).flat_map(|(path, methods)| entries(methods).map(move |entry| (path, entry)));
    let of_group = all.filter(|(_, (_, described))| described["tags"][0] == group);
    let views = of_group.map(|(path, (method, described))| operation::show(site, api, method, path, described));
    views.collect_view().into_any()
}

fn failures(api: &Value) -> AnyView {
    let rows =
        entries(&api["components"]["responses"]).map(|(status, reply)| row(code(status), prose(&reply["description"])));
    view! {
        <p>"Any request can fail. Its body is then a "<a href="#type-Refusal">"Refusal"</a>"."</p>
        {rows_of(rows.collect())}
    }
    .into_any()
}

fn rows_of(rows: Vec<AnyView>) -> AnyView {
    (!rows.is_empty()).then(|| view! { <dl class="rows">{rows}</dl> }).into_any()
}

fn row(term: AnyView, meaning: AnyView) -> AnyView {
    view! { <div><dt>{term}</dt><dd>{meaning}</dd></div> }.into_any()
}

fn code(text: &str) -> AnyView {
    view! { <code>{text.to_owned()}</code> }.into_any()
}

/// Paragraphs of plain text.
fn prose(description: &Value) -> AnyView {
    let paragraphs = text(description).split("\n\n").filter(|paragraph| !paragraph.is_empty());
    paragraphs.map(|paragraph| view! { <p>{phrase(paragraph)}</p> }).collect_view().into_any()
}

/// What stands between backticks is code.
fn phrase(words: &str) -> AnyView {
    let piece = |(at, piece): (usize, &str)| if at % 2 == 1 { code(piece) } else { piece.to_owned().into_any() };
    words.split('`').enumerate().filter(|(_, piece)| !piece.is_empty()).map(piece).collect_view().into_any()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn entries(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}
