//! The list of collections, and the page that describes, marks, hides, exports and deletes one.

use collex_protocol::{Collection, Curation, FieldInfo};
use leptos::prelude::*;
use url::form_urlencoded;

use super::{
    frame::*,
    records::{Entry, entry_view},
};
use crate::{
    Site,
    views::layout::{heading, link, paragraph, section},
};

/// A collection with its hidden records and private fields.
pub struct Holding {
    pub collection: Collection,
    pub curation: Curation,
}

pub fn home_page(site: &Site, holdings: &[Holding]) -> String {
    let title = site.text("nav-collections");
    desk(site, Tab::Collections, &title, || {
        view! {
            {heading(None, title.clone())}
            <ul class="ledger">{holdings.iter().map(|holding| listed(site, holding)).collect_view()}</ul>
            {row(vec![button_link("button", site.path("/curator/import"), site.text("curator-import-title"))])}
        }
        .into_any()
    })
}

fn listed(site: &Site, Holding { collection, curation }: &Holding) -> AnyView {
    let address = collection_path(site, &collection.name);
    let private = collection.fields.iter().filter(|field| curation.is_private(&field.name)).count() as u64;
    let mut facts = vec![site.locale.counted("records", collection.records)];
    facts.extend((private > 0).then(|| site.locale.counted("curator-private-count", private)));
    view! {
        <li>
            {thumbnail(site, collection.covers.first().map(|picture| &picture.hash))}
            <div class="name">
                {link(address.clone(), collection.title.clone())}
                {curation.hidden.then(|| badge(site.text("curator-hidden")))}
                {paragraph("identifier", facts.join(" · "))}
            </div>
            {row(vec![
                button_link("tool", format!("{address}/records"), site.text("curator-records")),
                button_link("tool", format!("{address}/quality"), site.text("curator-quality")),
            ])}
        </li>
    }
    .into_any()
}

pub struct CollectionForm {
    pub holding: Holding,
    /// Its title, description and contacts.
    pub entries: Vec<Entry>,
}

pub fn collection_page(site: &Site, CollectionForm { holding, entries }: &CollectionForm) -> String {
    let Holding { collection, curation } = holding;
    let address = collection_path(site, &collection.name);
    desk(site, Tab::Collections, &collection.title, || {
        let mut about: Vec<_> = entries.iter().map(|entry| entry_view(site, entry)).collect();
        about.push(row(vec![button("button", site.text("save"))]));
        vec![
            collection_head(site, collection, ""),
            alert(curation.hidden.then(|| site.text("curator-collection-hidden")).as_deref()),
            sheet(format!("{address}/about"), about),
            section(site.text("curator-fields"), sheet(format!("{address}/fields"), fields(site, holding))),
            section(site.text("curator-update"), transfer(site, collection, &address)),
            section(site.text("curator-withdraw"), withdrawal(site, holding, &address)),
        ]
        .into_any()
    })
}

fn fields(site: &Site, Holding { collection, curation }: &Holding) -> Vec<AnyView> {
    let mark = |field: &FieldInfo| {
        let is_private = curation.is_private(&field.name);
        let tick = checkbox(format!("private:{}", field.name), is_private, field.label.clone().into_any());
        view! { <li>{tick}{hidden(format!("seen:{}", field.name), is_private.to_string())}</li> }
    };
    let card_field = |position: usize, label: &str| {
        let chosen = curation.card_fields.as_ref().and_then(|names| names.get(position));
        let public = collection.fields.iter().filter(|field| !curation.is_private(&field.name));
        let mut options = vec![(String::new(), site.text("curator-automatic"))];
        options.extend(public.map(|field| (field.name.clone(), field.label.clone())));
        labelled(site.text(label), None, select("card".into(), chosen.map_or("", String::as_str), options))
    };
    let marks = view! {
        <fieldset>
            <legend>{site.text("curator-private-fields")}</legend>
            {paragraph("note", site.text("curator-private-lead"))}
            <ul class="ticks">{collection.fields.iter().map(mark).collect_view()}</ul>
        </fieldset>
        <div class="pair">{card_field(0, "curator-card-first")}{card_field(1, "curator-card-second")}</div>
    };
    vec![marks.into_any(), row(vec![button("button", site.text("save"))])]
}

fn transfer(site: &Site, collection: &Collection, address: &str) -> AnyView {
    let into = form_urlencoded::Serializer::new(String::new()).append_pair("into", collection.name.as_str()).finish();
    let buttons = vec![
        button_link("button quiet", site.path(&format!("/curator/import?{into}")), site.text("curator-upload-newer")),
        button_link("button quiet", format!("{address}/export"), site.text("curator-export")),
    ];
    vec![paragraph("note", site.text("curator-update-lead")), row(buttons)].into_any()
}

fn withdrawal(site: &Site, Holding { collection, curation }: &Holding, address: &str) -> AnyView {
    let records = site.locale.counted("records", collection.records);
    let warning =
        site.locale.with("curator-delete-collection-warning", &[("title", &collection.title), ("records", &records)]);
    let buttons = vec![
        visibility(site, address, curation.hidden),
        deletion(site, format!("{address}/delete"), warning.into_any()),
    ];
    vec![paragraph("note", site.text("curator-withdraw-lead")), row(buttons)].into_any()
}
