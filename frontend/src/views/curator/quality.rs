//! A collection's quality report.

use collex_protocol::{Collection, Flaw, FlawKind, PictureHash, Quality, RecordId};
use leptos::prelude::*;

use super::frame::*;
use crate::{
    Site,
    views::{
        layout::{link, paragraph},
        text::shortened,
    },
};

/// Of each kind. The CSV has them all.
const SHOWN: usize = 100;

pub fn quality_page(site: &Site, collection: &Collection, quality: &Quality) -> String {
    let title = format!("{} · {}", site.text("curator-quality"), collection.title);
    desk(site, Tab::Collections, &title, || {
        let uncompared = (quality.uncompared > 0)
            .then(|| paragraph("note", site.locale.counted("curator-uncompared", quality.uncompared)));
        let download = format!("{}/quality.csv", collection_path(site, &collection.name));
        let end = if quality.flaws.is_empty() {
            paragraph("lead", site.text("curator-flawless"))
        } else {
            row(vec![button_link("button quiet", download, site.text("curator-download-csv"))])
        };
        view! {
            {collection_head(site, collection, "/quality")}
            {uncompared}
            <div class="flaws">{Vec::from(FlawKind::ALL.map(|kind| of_kind(site, collection, quality, kind)))}</div>
            {end}
        }
        .into_any()
    })
}

fn of_kind(site: &Site, collection: &Collection, quality: &Quality, kind: FlawKind) -> AnyView {
    let flaws: Vec<_> = quality.flaws.iter().filter(|flaw| flaw.kind == kind).collect();
    let (name, count) = (site.text(&format!("curator-flaw-{}", kind.name())), site.locale.number(flaws.len() as u64));
    if flaws.is_empty() {
        return view! { <p class="none"><span>{name}</span><b>{count}</b></p> }.into_any();
    }
    let more = flaws.len().saturating_sub(SHOWN) as u64;
    let is_short = flaws.len() <= 5;
    view! {
        <details id=kind.name() open=is_short>
            <summary><span>{name}</span><b>{count}</b></summary>
            <ul class="ledger">{flaws.iter().take(SHOWN).map(|flaw| listed(site, collection, flaw)).collect_view()}</ul>
            {(more > 0).then(|| paragraph("note", site.locale.counted("curator-more-in-csv", more)))}
        </details>
    }
    .into_any()
}

fn listed(site: &Site, collection: &Collection, flaw: &Flaw) -> AnyView {
    let side = |id: &RecordId, label: String, note: String, picture: Option<&PictureHash>| {
        view! {
            {picture.map(|picture| thumbnail(site, Some(picture)))}
            <div class="name">{link(record_path(site, &collection.name, id), label)}{paragraph("identifier", note)}</div>
        }
        .into_any()
    };
    let facts = [flaw.id.as_str(), &flaw.detail].into_iter().filter(|fact| !fact.is_empty() && *fact != flaw.title);
    let facts = shortened(&facts.collect::<Vec<_>>().join(" · "), 400);
    let own = side(&flaw.id, shortened(&flaw.title, 120), facts, flaw.picture.as_ref());
    let twin = flaw
        .twin
        .as_ref()
        .map(|twin| side(&twin.id, shortened(&twin.title, 120), twin.id.to_string(), Some(&twin.picture)));
    view! { <li class=flaw.twin.is_some().then_some("twins")>{own}{twin}</li> }.into_any()
}
