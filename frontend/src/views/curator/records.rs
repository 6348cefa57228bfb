//! Finding a record, and correcting it beside what its source says.

use collex_protocol::{Collection, Correction, Record};
use leptos::prelude::*;

use super::frame::*;
use crate::{
    Site,
    views::{
        Paging,
        catalogue::pager,
        layout::{heading, link, paragraph, section},
        text::shortened,
    },
};

pub struct Finder<'a> {
    pub collection: &'a Collection,
    pub words: &'a str,
    /// `hidden`, `corrected`, or empty for all.
    pub only: &'a str,
    pub total: u64,
    pub records: &'a [(Record, Correction)],
    pub paging: Paging,
}

pub fn records_page(site: &Site, finder: &Finder) -> String {
    let Finder { collection, .. } = finder;
    let title = format!("{} · {}", site.text("curator-records"), collection.title);
    desk(site, Tab::Collections, &title, || {
        let kinds = [("", "curator-only-all"), ("hidden", "curator-hidden"), ("corrected", "curator-corrected")];
        let kinds = kinds.map(|(value, label)| (value.to_owned(), site.text(label)));
        let words = view! { <input type="search" name="q" value=finder.words.to_owned() /> };
        let records = finder.records.iter().map(|(record, correction)| listed(site, record, correction));
        view! {
            {collection_head(site, collection, "/records")}
            <form class="finder" role="search" action=format!("{}/records", collection_path(site, &collection.name))>
                {labelled(site.text("curator-find"), None, words.into_any())}
                {labelled(site.text("curator-only"), None, select("only".into(), finder.only, kinds.into()))}
                {button("button quiet", site.text("search"))}
            </form>
            {paragraph("note", site.locale.counted("records", finder.total))}
            <ul class="ledger">{records.collect_view()}</ul>
            {pager(site, finder.paging)}
        }
        .into_any()
    })
}

fn listed(site: &Site, record: &Record, correction: &Correction) -> AnyView {
    let is_corrected = correction.title.is_some() || !correction.values.is_empty();
    let on_card = record.fields_on_card().map(|field| shortened(&field.text(), 60));
    let facts: Vec<_> = [record.identifier().to_owned()].into_iter().chain(on_card).collect();
    view! {
        <li>
            {thumbnail(site, record.pictures.first().map(|picture| &picture.hash))}
            <div class="name">
                {link(record_path(site, &record.collection, &record.id), shortened(&record.title, 160))}
                {correction.hidden.then(|| badge(site.text("curator-hidden")))}
                {is_corrected.then(|| badge(site.text("curator-corrected")))}
                {paragraph("identifier", facts.join(" · "))}
            </div>
        </li>
    }
    .into_any()
}

/// One text that a curator can correct.
pub struct Entry {
    pub name: String,
    pub label: String,
    /// As it stands, with a line for each value.
    pub text: String,
    /// What the source says, if it has been corrected.
    pub source: Option<String>,
    /// Comes back with the form, and tells whether the curator changed the text.
    pub seen: String,
    pub is_private: bool,
}

pub(super) fn entry_view(site: &Site, entry: &Entry) -> AnyView {
    let source = entry.source.as_ref().map(|source| {
        let said = if source.is_empty() { site.text("curator-source-blank") } else { source.clone() };
        let label = site.locale.with("curator-revert-field", &[("field", &entry.label)]);
        view! {
            <div class="source">
                <p><span>{site.text("curator-source-says")}</span><span dir="auto">{said}</span></p>
                <button class="tool" name="revert" value=entry.name.clone() aria-label=label>
                    {site.text("curator-revert")}
                </button>
            </div>
        }
    });
    view! {
        <div class="entry">
            <label class="labelled">
                <span>{entry.label.clone()}{entry.is_private.then(|| badge(site.text("curator-private")))}</span>
                {text_area(format!("text:{}", entry.name), &entry.text)}
            </label>
            {hidden(format!("seen:{}", entry.name), &entry.seen)}
            {source}
        </div>
    }
    .into_any()
}

pub struct RecordForm {
    pub record: Record,
    pub is_hidden: bool,
    pub is_collection_hidden: bool,
    /// The title, then every field of the collection.
    pub entries: Vec<Entry>,
    /// Why pictures that the source names are not there.
    pub faults: Vec<String>,
}

pub fn record_page(site: &Site, form: &RecordForm) -> String {
    let RecordForm { record, entries, .. } = form;
    let address = record_path(site, &record.collection, &record.id);
    desk(site, Tab::Collections, &record.title, || {
        let holder =
            link(format!("{}/records", collection_path(site, &record.collection)), record.collection_title.clone());
        let (filled, blank): (Vec<_>, Vec<_>) =
            entries.iter().partition(|entry| entry.name.is_empty() || !entry.text.is_empty() || entry.source.is_some());
        let mut controls = vec![paragraph("note", site.text("curator-correct-lead"))];
        controls.extend(filled.iter().map(|entry| entry_view(site, entry)));
        if !blank.is_empty() {
            let summary = site.locale.counted("curator-blank-fields", blank.len() as u64);
            let blank = blank.iter().map(|entry| entry_view(site, entry)).collect_view();
            controls.push(view! { <details><summary>{summary}</summary>{blank}</details> }.into_any());
        }
        controls.push(view! { <div class="buttons pinned">{button("button", site.text("save"))}</div> }.into_any());

        let hidden =
            [(form.is_hidden, "curator-record-hidden"), (form.is_collection_hidden, "curator-collection-hidden")];
        let hidden = hidden.into_iter().find(|(is_so, _)| *is_so).map(|(_, why)| site.text(why));
        let warning = site.text("curator-delete-record-warning");
        let withdrawal = vec![
            visibility(site, &address, form.is_hidden),
            deletion(site, format!("{address}/delete"), warning.into_any()),
        ];
        let withdrawal = vec![paragraph("note", site.text("curator-withdraw-lead")), row(withdrawal)];
        view! {
            {heading(Some(holder), shortened(&record.title, 160))}
            {alert(hidden.as_deref())}
            <div class="correcting">{aside(site, form, hidden.is_none())}{sheet(address.clone(), controls)}</div>
            {section(site.text("curator-withdraw"), withdrawal.into_any())}
        }
        .into_any()
    })
}

fn aside(site: &Site, RecordForm { record, faults, .. }: &RecordForm, is_public: bool) -> AnyView {
    let pictures = record.pictures.iter().take(7).map(|picture| thumbnail(site, Some(&picture.hash)));
    let public = is_public.then(|| link(site.record(&record.reference()), site.text("curator-as-visitor")));
    view! {
        <div class="specimen">
            <div class="plates">{pictures.collect_view()}</div>
            {faults.iter().map(|fault| paragraph("problem", fault.clone())).collect_view()}
            {paragraph("identifier", record.id.to_string())}
            <p>{public}</p>
        </div>
    }
    .into_any()
}
