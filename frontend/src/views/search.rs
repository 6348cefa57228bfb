//! Search without a chat.

use collex_protocol::{Collection, PictureHash, Record, SearchMode, SearchRequest, Status};
use leptos::prelude::*;

use super::{
    cards::{grid, record_card},
    catalogue::{Paging, pager},
    composer::photo_picker,
    layout::{Section, heading, page, paragraph},
    progress::live_progress,
};
use crate::Site;

pub struct SearchPage<'a> {
    pub request: &'a SearchRequest,
    pub collections: &'a [Collection],
    pub status: &'a Status,
    /// `None` before anything was asked; the error is a message for the visitor.
    pub outcome: Option<Result<SearchOutcome, String>>,
}

pub struct SearchOutcome {
    /// Each with the picture that matched.
    pub matches: Vec<(Record, Option<PictureHash>)>,
    /// Records that do not match, and only come nearest.
    pub nearest: Vec<(Record, Option<PictureHash>)>,
    /// How many records have the words.
    pub total: Option<u64>,
    pub paging: Paging,
}

pub fn search_page(site: &Site, search: &SearchPage) -> String {
    let title = site.text("search-title");
    page(site, Section::Search, search.request.q.as_ref().unwrap_or(&title), || {
        let outcome = search.outcome.as_ref().map(|outcome| match outcome {
            Ok(found) => results(site, found),
            Err(problem) => view! { <p class="problem" role="alert">{problem.clone()}</p> }.into_any(),
        });
        view! {
            {live_progress(site, search.status)}
            {heading(None, title.clone())}
            <div class="search-forms">{words_form(site, search)}{photo_form(site, search.request)}</div>
            {outcome}
        }
        .into_any()
    })
}

fn choice(name: &'static str, label: String, options: Vec<(String, String, bool)>) -> AnyView {
    let options =
        options.into_iter().map(|(value, label, on)| view! { <option value=value selected=on>{label}</option> });
    view! { <select name=name aria-label=label>{options.collect_view()}</select> }.into_any()
}

fn words_form(site: &Site, SearchPage { request, collections, .. }: &SearchPage) -> AnyView {
    use SearchMode::{Both, Looks, Titles, Words};
    let modes = [(Both, "both"), (Words, "words"), (Looks, "looks"), (Titles, "titles")].map(|(mode, value)| {
        (value.to_owned(), site.text(&format!("mode-{value}")), mode == request.mode.unwrap_or_default())
    });
    let mut places = vec![(String::new(), site.text("all-collections"), false)];
    places.extend(collections.iter().map(|collection| {
        (collection.name.to_string(), site.title_of(collection), request.collection.as_ref() == Some(&collection.name))
    }));
    view! {
        <form class="search" role="search" action=site.path("/search")>
            <input type="search" name="q" value=request.q.clone()
                aria-label=site.text("search") placeholder=site.text("search-placeholder") />
            {choice("mode", site.text("mode"), modes.into())}
            {choice("collection", site.text("collection"), places)}
            <button class="button">{site.text("search")}</button>
        </form>
    }
    .into_any()
}

fn photo_form(site: &Site, request: &SearchRequest) -> AnyView {
    let within = request.collection.as_ref().map(ToString::to_string);
    view! {
        <form class="photo-search" method="post" enctype="multipart/form-data" action=site.path("/search") novalidate>
            <input type="hidden" name="collection" value=within />
            <span>{site.text("search-or-photo")}</span>
            {photo_picker(site)}
            <button class="button">{site.text("search-photo")}</button>
        </form>
    }
    .into_any()
}

fn results(site: &Site, found: &SearchOutcome) -> AnyView {
    let cards = |records: &[(Record, Option<PictureHash>)]| {
        grid(
            "cards",
            records.iter().map(|(record, matched)| record_card(site, record, matched.as_ref(), true)).collect(),
        )
    };
    let mut groups = vec![];
    if !found.matches.is_empty() {
        let note = match found.total {
            Some(total) if total >= found.matches.len() as u64 => site.locale.counted("search-total", total),
            Some(total) => site.locale.counted("search-total-and-alike", total),
            None => site.text("search-alike"),
        };
        groups.extend([paragraph("note", note), cards(&found.matches)]);
    }
    if !found.nearest.is_empty() {
        let note = if groups.is_empty() { "fit-nearest" } else { "search-nearest-too" };
        groups.extend([paragraph("note nearest", site.text(note)), cards(&found.nearest)]);
    }
    if groups.is_empty() {
        groups.push(paragraph("note", site.text("search-nothing")));
    }
    view! { <div class="results">{groups}{pager(site, found.paging)}</div> }.into_any()
}
