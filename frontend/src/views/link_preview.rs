//! What search engines and messengers are told of a record's page.

use collex_protocol::{Picture, Record};
use leptos::{html::meta, prelude::*};

use super::{pictures::alt_text, text::shortened};
use crate::Site;

const DESCRIPTION_LENGTH: usize = 200;

/// Tags for the page's head. `picture` is the one that the page shows large.
pub fn tags(site: &Site, record: &Record, picture: Option<&Picture>) -> String {
    let address = site.absolute(&site.record(&record.reference()));
    let facts = record.fields_on_card().map(|field| field.text()).chain([record.collection_title.clone()]);
    let description = shortened(&facts.collect::<Vec<_>>().join(" · "), DESCRIPTION_LENGTH);
    let image = picture.into_iter().flat_map(|picture| {
        [
            ("og:image", site.absolute(&site.picture_for_screen(picture))),
            ("og:image:alt", alt_text(site, record, picture)),
        ]
    });
    let properties = [
        ("og:type", "website".to_owned()),
        ("og:site_name", site.name().to_owned()),
        ("og:title", record.title.clone()),
        ("og:description", description.clone()),
        ("og:url", address.clone()),
    ];
    let property = |(name, content): (&'static str, String)| meta().attr("property", name).content(content).to_html();
    let head = view! {
        <link rel="canonical" href=address />
        <link rel="alternate" type="application/json" href=site.record_json(&record.reference()) />
        <meta name="description" content=description />
        <meta name="twitter:card" content=if picture.is_some() { "summary_large_image" } else { "summary" } />
    };
    head.to_html() + &properties.into_iter().chain(image).map(property).collect::<String>()
}
