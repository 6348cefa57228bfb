//! The pages of collections.

use collex_protocol::{Collection, Record};
use leptos::prelude::*;

use super::{
    cards::{collection_grid, grid, record_card},
    layout::{Section, heading, page, paragraph},
    text::linked,
};
use crate::Site;

/// Pages are counted from 1.
#[derive(Debug, Clone, Copy)]
pub struct Paging {
    pub page: usize,
    pub pages: usize,
    /// There may be more than `pages`.
    pub open_ended: bool,
}

pub(super) fn pager(site: &Site, Paging { page, pages, open_ended }: Paging) -> Option<AnyView> {
    let to = |page: usize, relation: &'static str, label: &str| {
        let address = site.here_with("page", &page.to_string());
        view! { <a class="button quiet" rel=relation href=address>{site.text(label)}</a> }
    };
    let [shown, of] = [page, pages].map(|number| site.locale.number(number as u64));
    let position = if open_ended { "page-number" } else { "page-of" };
    (pages > 1).then(|| {
        view! {
            <nav class="pager" aria-label=site.text("pages")>
                {(page > 1).then(|| to(page - 1, "prev", "previous"))}
                <span>{site.locale.with(position, &[("page", &shown), ("pages", &of)])}</span>
                {(page < pages).then(|| to(page + 1, "next", "next"))}
            </nav>
        }
        .into_any()
    })
}

pub fn collections_page(site: &Site, collections: &[Collection]) -> String {
    let title = site.text("nav-collections");
    page(site, Section::Collections, &title, || {
        let records = site.locale.counted("records", collections.iter().map(|collection| collection.records).sum());
        vec![heading(Some(records.into_any()), title.clone()), collection_grid(site, collections)].into_any()
    })
}

pub fn collection_page(site: &Site, collection: &Collection, records: &[Record], paging: Paging) -> String {
    let title = site.title_of(collection);
    page(site, Section::Collections, &title, || {
        let count = site.locale.counted("records", collection.records);
        view! {
            {heading(Some(count.into_any()), title.clone())}
            <div class="about">
                {paragraph("lead", site.description_of(collection))}
                {search_within(site, collection)}
            </div>
            {grid("cards", records.iter().map(|record| record_card(site, record, None, false)).collect())}
            {pager(site, paging)}
            {credits(site, collection)}
        }
        .into_any()
    })
}

fn credits(site: &Site, collection: &Collection) -> Option<AnyView> {
    let facts = [
        ("licence", collection.licence.as_slice()),
        ("source", collection.source.as_slice()),
        ("contacts", &collection.contacts),
    ];
    let facts = facts.into_iter().filter(|(_, values)| !values.is_empty());
    let facts: Vec<_> = facts.map(|(label, values)| fact(None, site.text(label), values)).collect();
    (!facts.is_empty()).then(|| view! { <dl class="facts credits">{facts}</dl> }.into_any())
}

fn search_within(site: &Site, collection: &Collection) -> AnyView {
    let label = site.text("search-within");
    view! {
        <form class="search" role="search" action=site.path("/search")>
            <input type="hidden" name="collection" value=collection.name.to_string() />
            <input type="search" name="q" aria-label=label.clone() placeholder=label />
            <button class="button quiet">{site.text("search")}</button>
        </form>
    }
    .into_any()
}

/// `anchor` lets a link point at it.
pub(super) fn fact(anchor: Option<String>, label: String, values: &[String]) -> AnyView {
    let values = values.iter().map(|value| view! { <dd dir="auto">{linked(value)}</dd> });
    view! { <div id=anchor><dt>{label}</dt>{values.collect_view()}</div> }.into_any()
}
