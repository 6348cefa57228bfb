//! A record's page.

use collex_protocol::{Collection, Connection, Field, Record};
use leptos::prelude::*;

use super::{
    cards::{grid, kin_card, record_card},
    catalogue::fact,
    layout::{Section, heading, link, page, paragraph, section},
    pictures::{Plate, thumbnail},
    sight::stored,
    text::shortened,
    viewer::Looking,
};
use crate::{Site, site::field_anchor};

/// A value of more characters reads as prose, and gets the width of the page instead of a line of the label.
const PROSE_LENGTH: usize = 240;

pub struct RecordPage<'a> {
    pub record: &'a Record,
    pub collection: &'a Collection,
    /// The position of the picture that is shown large.
    pub view: usize,
    pub looking: &'a Looking,
    /// Records that look like this one.
    pub similar: &'a [Record],
    /// Its connections to other collections.
    pub kin: &'a [(Record, Connection)],
}

pub fn record_page(site: &Site, shown: &RecordPage) -> String {
    let record = &site.translated(shown.record);
    page(site, Section::Collections, &record.title, || {
        let is_prose = |field: &&Field| field.values.iter().any(|value| value.chars().count() > PROSE_LENGTH);
        let (mut prose, brief): (Vec<_>, Vec<_>) = record.fields.iter().partition(is_prose);
        // The longest is nearly always the description, which should come before notes on condition and the like.
        prose.sort_by_cached_key(|field| std::cmp::Reverse(field.text().len()));
        let similar: Vec<_> = shown.similar.iter().map(|record| record_card(site, record, None, true)).collect();
        let kin_card = |(other, Connection { found, reason }): &(Record, Connection)| {
            kin_card(site, other, found.picture.as_ref(), reason)
        };
        let kin: Vec<_> = shown.kin.iter().map(kin_card).collect();
        view! {
            <article class="record">
                {label(site, record, shown.collection, &brief)}
                <div class="exhibit">
                    {gallery(site, record, shown.view, shown.looking)}
                    <dl class="prose">{prose.into_iter().map(field).collect_view()}</dl>
                </div>
            </article>
            {(!similar.is_empty()).then(|| section(site.text("similar"), grid("cards", similar)))}
            {(!kin.is_empty()).then(|| section(site.text("connections"), grid("cards kin", kin)))}
        }
        .into_any()
    })
}

fn field(field: &Field) -> AnyView {
    fact(Some(field_anchor(&field.name)), field.label.clone(), &field.values)
}

fn label(site: &Site, record: &Record, collection: &Collection, fields: &[&Field]) -> AnyView {
    let mut facts: Vec<_> = fields.iter().copied().map(field).collect();
    facts.extend(collection.licence.clone().map(|licence| fact(None, site.text("licence"), &[licence])));
    let holder = link(site.collection(&collection.name), site.title_of(collection));
    view! {
        <div class="label">
            {heading(Some(holder), record.title.clone())}
            {paragraph("identifier", record.identifier().to_owned())}
            {actions(site, record)}
            <dl class="facts">{facts}</dl>
            <p class="twin">{link(site.record_json(&record.reference()), site.text("as-json"))}</p>
        </div>
    }
    .into_any()
}

pub(super) fn prompt_about(site: &Site, record: &Record) -> String {
    site.locale.with("prompt-about", &[("title", &shortened(&record.title, 120)), ("identifier", record.identifier())])
}

/// Asking only fills in the start page's composer, so that the visitor chooses the model and may change the words.
fn actions(site: &Site, record: &Record) -> AnyView {
    let prompt = prompt_about(site, record);
    let ask = view! { <button class="button quiet" name="text" value=prompt>{site.text("ask-about")}</button> };
    let compare = site.comparison([&record.reference()]);
    let compare = view! { <a class="button quiet" href=compare>{site.text("compare")}</a> }.into_any();
    view! { <form class="ask-about" action=site.path("/")>{ask.into_any()}{compare}</form> }.into_any()
}

/// The picture at this position, as the page shows it.
pub fn record_plate(site: &Site, record: &Record, view: usize) -> Option<Plate> {
    Some(Plate::of_record(site, &site.translated(record), record.pictures.get(view)?))
}

fn gallery(site: &Site, record: &Record, view: usize, looking: &Looking) -> Option<AnyView> {
    let picture = record.pictures.get(view)?;
    let views = record.pictures.iter().enumerate().map(|(position, picture)| {
        let number = site.locale.counted("view-number", position as u64 + 1);
        let label = picture.caption.as_ref().map_or(number.clone(), |caption| format!("{number}: {caption}"));
        let (address, current) =
            (site.record_view(&record.reference(), position), (position == view).then_some("true"));
        view! { <a class="mount" href=address aria-label=label aria-current=current>{thumbnail(site, picture)}</a> }
            .into_any()
    });
    let views = (record.pictures.len() > 1)
        .then(|| view! { <nav class="views" aria-label=site.text("views")>{views.collect_view()}</nav> }.into_any());
    let caption = view! {
        {picture.caption.clone().map(|caption| view! { <span dir="auto">{caption}</span> })}
        {link(site.picture(&picture.hash), site.text("full-size"))}
    };
    let viewer = looking.view(site, &Plate::of_record(site, record, picture), views, caption.into_any());
    Some(view! { <div class="gallery">{viewer}{stored(site, &picture.machine_read)}</div> }.into_any())
}
