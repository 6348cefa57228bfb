//! How a source would be read, with a control for each column.

use leptos::prelude::*;

use super::frame::*;
use crate::{
    Site,
    views::{
        layout::{heading, paragraph, section},
        text::shortened,
    },
};

pub struct Preview {
    pub collections: Vec<Previewed>,
    /// What a column can be, as the form names it.
    pub roles: Vec<String>,
    pub problems: Listed,
}

pub struct Previewed {
    pub name: String,
    pub exists: bool,
    pub format: String,
    pub records: u64,
    pub skipped: u64,
    /// The source has no column of ids.
    pub made_ids: bool,
    pub picture_files: u64,
    pub picture_links: u64,
    pub missing_pictures: u64,
    pub unmatched_pictures: Listed,
    pub columns: Vec<Column>,
    pub first: Vec<FirstRecord>,
}

pub struct Column {
    pub label: String,
    pub role: String,
    pub is_private: bool,
    pub filled: u64,
    pub samples: Vec<String>,
}

pub struct FirstRecord {
    pub id: String,
    pub title: Option<String>,
    pub pictures: Vec<String>,
}

pub fn preview_page(site: &Site, step: &str, preview: &Preview, problem: Option<&str>) -> String {
    let title = site.text("curator-preview-title");
    desk(site, Tab::Import, &title, || {
        let (mut content, mut columns_before) = (vec![hidden("step", step)], 0);
        for collection in &preview.collections {
            let shown = previewed(site, preview, collection, columns_before);
            content.push(if preview.collections.len() > 1 { section(collection.name.clone(), shown) } else { shown });
            columns_before += collection.columns.len();
        }
        let records: u64 = preview.collections.iter().map(|collection| collection.records).sum();
        let import = (records > 0)
            .then(|| choice("button", "wish", "import", site.locale.counted("curator-import-now", records)));
        // The first button is the one that Enter presses, and it must not import unseen changes.
        let buttons = view! {
            <div class="buttons pinned">
                {choice("button quiet", "wish", "preview", site.text("curator-preview-again"))}
                {import}
                <button class="tool" formaction=site.path("/curator/import/cancel")>{site.text("curator-discard")}</button>
            </div>
        };
        view! {
            {heading(None, title.clone())}
            {alert(problem)}
            {paragraph("lead", site.text("curator-preview-lead"))}
            <form class="sheet wide" method="post" action=site.path("/curator/import/proceed")>
                {content}
                {listing(site, "curator-problems", &preview.problems)}
                {buttons.into_any()}
            </form>
        }
        .into_any()
    })
}

fn previewed(site: &Site, preview: &Preview, found: &Previewed, columns_before: usize) -> AnyView {
    let counts = [
        ("curator-records", found.records),
        ("curator-skipped", found.skipped),
        ("curator-picture-files", found.picture_files),
        ("curator-picture-links", found.picture_links),
        ("curator-missing-pictures", found.missing_pictures),
    ];
    let name = (preview.collections.len() == 1).then(|| {
        let hint = site.locale.with("curator-name-hint", &[("format", &found.format)]);
        labelled(site.text("curator-name"), Some(hint), text_input("name", &found.name))
    });
    let update =
        found.exists.then(|| paragraph("note nearest", site.locale.with("curator-exists", &[("name", &found.name)])));
    let columns =
        found.columns.iter().zip(columns_before..).map(|(it, number)| column(site, preview, found, it, number));
    view! {
        <div class="previewed">
            {name}
            {update}
            {tally(site, &counts)}
            {listing(site, "curator-unmatched", &found.unmatched_pictures)}
            <h2>{site.text("curator-first-records")}</h2>
            <ul class="firsts">{found.first.iter().map(|record| first(site, record)).collect_view()}</ul>
            {found.made_ids.then(|| paragraph("note", site.text("curator-made-ids")))}
            <h2>{site.text("curator-columns")}</h2>
            {paragraph("note", site.text("curator-columns-lead"))}
            <ul class="columns">{columns.collect_view()}</ul>
        </div>
    }
    .into_any()
}

fn first(site: &Site, record: &FirstRecord) -> AnyView {
    let title = record.title.as_ref().map_or_else(|| site.text("curator-flaw-no-title"), |title| shortened(title, 140));
    let pictures = if record.pictures.is_empty() { site.text("no-picture") } else { record.pictures.join(", ") };
    view! { <li><span>{shortened(&record.id, 60)}</span><b dir="auto">{title}</b><span>{shortened(&pictures, 120)}</span></li> }
        .into_any()
}

fn column(site: &Site, preview: &Preview, found: &Previewed, column: &Column, number: usize) -> AnyView {
    let roles = preview.roles.iter().map(|role| (role.clone(), site.text(&format!("curator-role-{role}")))).collect();
    let [filled, total] = [column.filled, found.records + found.skipped].map(|count| site.locale.number(count));
    let filled = site.locale.with("curator-count-of", &[("done", &filled), ("total", &total)]);
    let private = view! { <span class="unseen">{format!("{}: ", column.label)}</span>{site.text("curator-private")} };
    view! {
        <li>
            <label class="role">
                <span><b>{column.label.clone()}</b><small>{filled}</small></span>
                {select(format!("role:{number}"), &column.role, roles)}
            </label>
            {checkbox(format!("private:{number}"), column.is_private, private.into_any())}
            {hidden(format!("seen:{number}"), column.is_private.to_string())}
            <p class="samples" dir="auto">{column.samples.join(" · ")}</p>
        </li>
    }
    .into_any()
}
