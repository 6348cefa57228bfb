//! What an import has done, and the way from there into a chat.

use collex_protocol::{Collection, Status};
use leptos::prelude::*;

use super::frame::*;
use crate::{
    Site,
    views::{
        layout::{heading, paragraph, section},
        progress::live_progress,
    },
};

pub struct Report {
    pub collections: Vec<Collection>,
    pub added: u64,
    pub updated: u64,
    pub unchanged: u64,
    pub skipped: u64,
    pub deleted: u64,
    /// A part of the source could not be read to its end.
    pub is_incomplete: bool,
    /// Addresses that have given no picture yet.
    pub unfetched: u64,
    pub problems: Listed,
    pub unmatched_pictures: Listed,
    /// Records that have left the source and are still in the catalogue.
    pub missing: Listed,
    /// Not after an import that passed over rows, which may be just those records.
    pub may_delete_missing: bool,
    /// The labels of the private fields.
    pub private: Vec<String>,
}

pub fn report_page(site: &Site, step: &str, report: &Report, status: &Status) -> String {
    let title = site.text("curator-report-title");
    desk(site, Tab::Import, &title, || {
        let counts = [
            ("curator-added", report.added),
            ("curator-updated", report.updated),
            ("curator-unchanged", report.unchanged),
            ("curator-skipped", report.skipped),
            ("curator-deleted", report.deleted),
        ];
        let private = (!report.private.is_empty())
            .then(|| site.locale.with("curator-kept-private", &[("fields", &report.private.join(", "))]));
        let unfetched = (report.unfetched > 0).then(|| site.locale.counted("curator-unfetched", report.unfetched));
        let notes = private.into_iter().chain(unfetched).map(|note| paragraph("note nearest", note));
        view! {
            {heading(None, title.clone())}
            <div class="sheet wide">
                {alert(report.is_incomplete.then(|| site.text("curator-incomplete")).as_deref())}
                {tally(site, &counts)}
                <ul class="ledger">{report.collections.iter().map(|it| onward(site, it)).collect_view()}</ul>
                {live_progress(site, status)}
                {notes.collect_view()}
                {listing(site, "curator-problems", &report.problems)}
                {listing(site, "curator-unmatched", &report.unmatched_pictures)}
            </div>
            {missing(site, step, report)}
        }
        .into_any()
    })
}

fn onward(site: &Site, collection: &Collection) -> AnyView {
    let address = collection_path(site, &collection.name);
    let prompt = site.locale.with("curator-prompt", &[("title", &collection.title)]);
    let buttons = vec![
        choice("button", "text", &prompt, site.text("curator-chat")),
        button_link("tool", address.clone(), site.text("curator-about")),
        button_link("tool", format!("{address}/quality"), site.text("curator-quality")),
    ];
    view! {
        <li>
            {thumbnail(site, collection.covers.first().map(|picture| &picture.hash))}
            <div class="name">
                <strong>{collection.title.clone()}</strong>
                {paragraph("identifier", site.locale.counted("records", collection.records))}
            </div>
            <form action=site.path("/")>{row(buttons)}</form>
        </li>
    }
    .into_any()
}

fn missing(site: &Site, step: &str, Report { missing, may_delete_missing, .. }: &Report) -> Option<AnyView> {
    (missing.count > 0).then(|| {
        let warning =
            vec![hidden("step", step), site.locale.counted("curator-delete-missing-warning", missing.count).into_any()];
        let content = vec![
            paragraph("note", site.text("curator-missing-lead")),
            listing(site, "curator-records", missing),
            may_delete_missing
                .then(|| row(vec![deletion(site, site.path("/curator/import/missing"), warning.into_any())]))
                .into_any(),
        ];
        section(site.text("curator-missing"), content.into_any())
    })
}
