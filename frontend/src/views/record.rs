//! A record's page.

use collex_protocol::{Collection, Connection, ExportFormat, Field, Record};
use leptos::prelude::*;

use super::{
    cards::{grid, kin_card, record_card},
    catalogue::fact,
    exporting::{copyable, in_format},
    layout::{Section, heading, link, page, paragraph, section, with_head},
    link_preview,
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
    pub citation: &'a str,
    /// Records that look like this one.
    pub similar: &'a [Record],
    /// Its connections to other collections.
    pub kin: &'a [(Record, Connection)],
}

pub fn record_page(site: &Site, shown: &RecordPage) -> String {
    let record = &site.translated(shown.record);
    let html = page(site, Section::Collections, &record.title, || {
        let is_prose = |field: &&Field| field.values.iter().any(|value| value.chars().count() > PROSE_LENGTH);
        let (mut prose, brief): (Vec<_>, Vec<_>) =
            record.fields.iter().filter(|field| !field.is_credit()).partition(is_prose);
        // The longest is nearly always the description, which should come before notes on condition and the like.
        prose.sort_by_cached_key(|field| std::cmp::Reverse(field.text().len()));
        let similar: Vec<_> = shown.similar.iter().map(|record| record_card(site, record, None, true)).collect();
        let kin_card = |(other, Connection { found, reason }): &(Record, Connection)| {
            kin_card(site, other, found.picture.as_ref(), reason)
        };
        let kin: Vec<_> = shown.kin.iter().map(kin_card).collect();
        view! {
            <article class="record">
                {label(site, record, shown, &brief)}
                <div class="exhibit">
                    {gallery(site, record, shown.view, shown.looking)}
                    <dl class="prose">{prose.into_iter().map(field).collect_view()}</dl>
                </div>
            </article>
            {(!similar.is_empty()).then(|| section(site.text("similar"), grid("cards", similar)))}
            {(!kin.is_empty()).then(|| section(site.text("connections"), grid("cards kin", kin)))}
        }
        .into_any()
    });
    with_head(html, &link_preview::tags(site, record, record.pictures.get(shown.view)))
}

fn field(field: &Field) -> AnyView {
    fact(Some(field_anchor(&field.name)), field.label.clone(), &field.values)
}

fn label(
    site: &Site,
    record: &Record,
    &RecordPage { collection, citation, .. }: &RecordPage,
    fields: &[&Field],
) -> AnyView {
    let facts: Vec<_> = fields.iter().copied().map(field).collect();
    let holder = link(site.collection(&collection.name), site.title_of(collection));
    view! {
        <div class="label">
            {heading(Some(holder), record.title.clone())}
            {paragraph("identifier", record.identifier().to_owned())}
            {actions(site, record)}
            <dl class="facts">{facts}</dl>
            {credits(site, record, collection)}
            {citing(site, record, citation)}
        </div>
    }
    .into_any()
}

fn credits(site: &Site, record: &Record, collection: &Collection) -> Option<AnyView> {
    let source = collection.source.as_ref().filter(|_| record.source_link().is_none());
    let of_collection = [("licence", collection.licence.as_ref()), ("source", source)];
    let stated =
        |(label, text): (&str, Option<&String>)| Some(fact(None, site.text(label), std::slice::from_ref(text?)));
    let facts: Vec<_> = record.credits().map(field).chain(of_collection.into_iter().filter_map(stated)).collect();
    (!facts.is_empty())
        .then(|| view! { <h2>{site.text("rights-and-credit")}</h2><dl class="facts rights">{facts}</dl> }.into_any())
}

fn citing(site: &Site, record: &Record, citation: &str) -> AnyView {
    use ExportFormat::{Bibtex, Csl, Iiif, Ris};
    let (json, title) = (site.record_json(&record.reference()), site.text("cite-record"));
    let files = [Bibtex, Ris, Csl, Iiif]
        .map(|format| link(in_format(&format!("{json}/export"), format), format.label().into()));
    let files = view! { <p class="twin">{Vec::from(files)}{link(json, site.text("as-json"))}</p> }.into_any();
    let text = copyable(site, title.clone(), citation.to_owned());
    view! { <section id="cite"><h2>{title}</h2>{text}{files}</section> }.into_any()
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
    let source = record.source_link().map(|address| {
        let address = address.to_owned();
        view! { <a class="button quiet at-source" href=address rel="noreferrer nofollow">{site.text("at-source")}</a> }
            .into_any()
    });
    let save = super::lists::save_button(site, record);
    view! { <form class="ask-about" action=site.path("/")>{ask.into_any()}{save}{compare}{source}</form> }.into_any()
}

/// The picture at this position, as the page shows it.
pub fn record_plate(site: &Site, record: &Record, view: usize) -> Option<Plate> {
    Some(Plate::of_record(site, &site.translated(record), record.pictures.get(view)?))
}

/// A link to each picture, if there are several. `address` takes a picture's position.
pub(super) fn views(site: &Site, record: &Record, view: usize, address: impl Fn(usize) -> String) -> Option<AnyView> {
    let views = record.pictures.iter().enumerate().map(|(position, picture)| {
        let number = site.locale.counted("view-number", position as u64 + 1);
        let label = picture.caption.as_ref().map_or(number.clone(), |caption| format!("{number}: {caption}"));
        let (address, current) = (address(position), (position == view).then_some("true"));
        view! { <a class="mount" href=address aria-label=label aria-current=current>{thumbnail(site, picture)}</a> }
            .into_any()
    });
    (record.pictures.len() > 1)
        .then(|| view! { <nav class="views" aria-label=site.text("views")>{views.collect_view()}</nav> }.into_any())
}

fn gallery(site: &Site, record: &Record, view: usize, looking: &Looking) -> Option<AnyView> {
    let picture = record.pictures.get(view)?;
    let views = views(site, record, view, |position| site.record_view(&record.reference(), position));
    let caption = view! {
        {picture.caption.clone().map(|caption| view! { <span dir="auto">{caption}</span> })}
        {link(site.record_zoom(&record.reference(), view), site.text("zoom"))}
        {link(site.picture(&picture.hash), site.text("full-size"))}
    };
    let viewer = looking.view(site, &Plate::of_record(site, record, picture), views, caption.into_any());
    Some(view! { <div class="gallery">{viewer}{stored(site, &picture.machine_read)}</div> }.into_any())
}
