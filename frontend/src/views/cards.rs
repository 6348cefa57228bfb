//! Records, collections and ideas as cards: the picture first, then a label as on a gallery wall.

use collex_protocol::{Collection, Idea, Picture, PictureHash, Reason, Record, Region};
use leptos::prelude::*;

use super::{
    compare::choice, composer::prompt_button, layout::paragraph, lists::card_save_button, pictures::thumbnail,
    text::shortened,
};
use crate::Site;

pub fn mount(site: &Site, picture: Option<&Picture>, region: Option<Region>) -> AnyView {
    let content = picture.map_or_else(|| site.text("no-picture").into_any(), |picture| thumbnail(site, picture));
    let highlight = picture.zip(region).map(|(picture, region)| highlight(site, picture, region));
    view! { <span class="mount">{content}{highlight}</span> }.into_any()
}

/// Frames the region and dims the rest. Having the picture's proportions, it is fitted into the mount just as that is.
fn highlight(site: &Site, picture: &Picture, region: Region) -> AnyView {
    let (across, down) = (picture.width as f32, picture.height as f32);
    let [x, y, width, height] =
        [region.x * across, region.y * down, region.width * across, region.height * down].map(f32::round);
    let shapes = view! {
        <path d=format!("M0 0H{across}V{down}H0zM{x} {y}h{width}v{height}H{x}z") />
        <rect x=x y=y width=width height=height />
    };
    view! {
        <svg class="region" viewBox=format!("0 0 {across} {down}") role="img" aria-label=site.text("focus-region")>
            {shapes.into_any()}
        </svg>
    }
    .into_any()
}

pub fn grid(class: &'static str, cards: Vec<AnyView>) -> AnyView {
    view! { <ul class=class>{cards}</ul> }.into_any()
}

/// `matched` is the picture that a search by look found. `with_collection` is for lists that span collections.
pub fn record_card(site: &Site, record: &Record, matched: Option<&PictureHash>, with_collection: bool) -> AnyView {
    annotated_card(site, record, matched, None, with_collection, None)
}

/// Says why the record is kin to another.
pub fn kin_card(site: &Site, record: &Record, matched: Option<&PictureHash>, reason: &Reason) -> AnyView {
    let reason = match reason {
        Reason::Look => site.text("kin-look"),
        Reason::Shares { label, value } => {
            site.locale.with("kin-shares", &[("field", label), ("value", &shortened(value, 80))])
        }
    };
    annotated_card(site, record, matched, None, true, Some(paragraph("reason", reason)))
}

/// `region` is highlighted in the picture, and `notes` end the label.
pub fn annotated_card(
    site: &Site,
    record: &Record,
    matched: Option<&PictureHash>,
    region: Option<Region>,
    with_collection: bool,
    notes: Option<AnyView>,
) -> AnyView {
    let record = &site.translated(record);
    let view = record.pictures.iter().position(|picture| Some(&picture.hash) == matched).unwrap_or(0);
    let fields = record.fields_on_card().map(|field| {
        view! { <div><dt>{field.label.clone()}</dt>" "<dd>{shortened(&field.text(), 160)}</dd></div> }
    });
    view! {
        <li class="card">
            {mount(site, record.picture(matched), region)}
            <a class="title" href=site.record_view(&record.reference(), view)>{record.title.clone()}</a>
            {paragraph("identifier", record.identifier().to_owned())}
            <dl>{fields.collect_view()}</dl>
            {with_collection.then(|| paragraph("holder", record.collection_title.clone()))}
            {notes}
            {card_save_button(site, record)}
            {choice(site, record)}
        </li>
    }
    .into_any()
}

fn collection_card(site: &Site, collection: &Collection) -> AnyView {
    let covers = collection.covers.iter().take(3).map(|picture| thumbnail(site, picture));
    view! {
        <li class="collection-card">
            <span class="covers" aria-hidden="true">{covers.collect_view()}</span>
            <a class="title" href=site.collection(&collection.name)>{site.title_of(collection)}</a>
            {paragraph("identifier", site.locale.counted("records", collection.records))}
            {paragraph("summary", shortened(&site.description_of(collection), 280))}
        </li>
    }
    .into_any()
}

pub fn collection_grid<'a>(site: &Site, collections: impl IntoIterator<Item = &'a Collection>) -> AnyView {
    grid("collections", collections.into_iter().map(|collection| collection_card(site, collection)).collect())
}

pub fn idea_card(site: &Site, idea: &Idea, example: &Record) -> AnyView {
    view! {
        <li class="idea-card">
            {mount(site, example.picture(idea.example.picture.as_ref()), None)}
            {idea_button(site, "title", idea)}
            {paragraph("identifier", site.locale.counted("records", idea.records))}
        </li>
    }
    .into_any()
}

pub fn idea_button(site: &Site, class: &'static str, idea: &Idea) -> AnyView {
    prompt_button(class, site.locale.with("prompt-show", &[("theme", &idea.theme)]), idea.theme.clone())
}
