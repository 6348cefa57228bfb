//! The pages of collections and records.

use collex_protocol::{Collection, Connection, Picture, Record};
use leptos::prelude::*;

use super::{
    cards::{collection_grid, grid, kin_card, record_card},
    layout::{Section, heading, link, page, paragraph, section},
    text::{linked, shortened},
};
use crate::Site;

/// A value longer than this reads as prose, and gets the width of the page instead of a line of the label.
const PROSE_LENGTH: usize = 240;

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
    let facts: Vec<_> = facts.map(|(label, values)| fact(site.text(label), values)).collect();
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

fn fact(label: String, values: &[String]) -> AnyView {
    let values = values.iter().map(|value| view! { <dd dir="auto">{linked(value)}</dd> });
    view! { <div><dt>{label}</dt>{values.collect_view()}</div> }.into_any()
}

/// `similar` holds records that look like this one, and `kin` its connections to other collections.
pub fn record_page(
    site: &Site,
    record: &Record,
    collection: &Collection,
    similar: &[Record],
    kin: &[(Record, Connection)],
) -> String {
    page(site, Section::Collections, &record.title, || {
        let (mut prose, brief): (Vec<_>, Vec<_>) =
            record.fields.iter().partition(|field| field.values.iter().any(|value| value.len() > PROSE_LENGTH));
        // The longest is nearly always the description, which should come before notes on condition and the like.
        prose.sort_by_cached_key(|field| std::cmp::Reverse(field.text().len()));
        let prose = prose.iter().map(|field| fact(field.label.clone(), &field.values));
        let mut facts: Vec<_> = brief.iter().map(|field| fact(field.label.clone(), &field.values)).collect();
        facts.extend(collection.licence.clone().map(|licence| fact(site.text("licence"), &[licence])));
        let similar: Vec<_> = similar.iter().map(|record| record_card(site, record, None, true)).collect();
        let kin: Vec<_> = kin
            .iter()
            .map(|(other, Connection { found, reason })| kin_card(site, other, found.picture.as_ref(), reason))
            .collect();
        let holder = link(site.collection(&collection.name), site.title_of(collection));
        view! {
            <article class="record">
                <div class="label">
                    {heading(Some(holder), record.title.clone())}
                    {paragraph("identifier", record.identifier().to_owned())}
                    {ask_about(site, record)}
                    <dl class="facts">{facts}</dl>
                    <p class="twin">{link(site.record_json(&record.reference()), site.text("as-json"))}</p>
                </div>
                {gallery(site, record)}
                <dl class="prose">{prose.collect_view()}</dl>
            </article>
            {(!similar.is_empty()).then(|| section(site.text("similar"), grid("cards", similar)))}
            {(!kin.is_empty()).then(|| section(site.text("connections"), grid("cards kin", kin)))}
        }
        .into_any()
    })
}

pub(super) fn prompt_about(site: &Site, record: &Record) -> String {
    site.locale.with("prompt-about", &[("title", &shortened(&record.title, 120)), ("identifier", record.identifier())])
}

/// Only fills in the start page's composer, so that the visitor chooses the model and may change the words.
fn ask_about(site: &Site, record: &Record) -> AnyView {
    let prompt = prompt_about(site, record);
    view! {
        <form class="ask-about" action=site.path("/")>
            <button class="button quiet" name="text" value=prompt>{site.text("ask-about")}</button>
        </form>
    }
    .into_any()
}

fn gallery(site: &Site, record: &Record) -> Option<AnyView> {
    let (first, others) = record.pictures.split_first()?;
    let others = others.iter().map(|picture| figure(site, record, picture, site.thumbnail(&picture.hash)));
    let first = figure(site, record, first, site.picture(&first.hash));
    Some(view! { <div class="gallery">{first}{others.collect_view()}</div> }.into_any())
}

fn figure(site: &Site, record: &Record, picture: &Picture, source: String) -> AnyView {
    view! {
        <figure>
            <a class="mount" href=site.picture(&picture.hash) title=site.text("full-size")>
                <img src=source alt=record.title.clone() width=picture.width height=picture.height />
            </a>
            {picture.caption.clone().map(|caption| view! { <figcaption>{caption}</figcaption> })}
        </figure>
    }
    .into_any()
}
