//! Searching by a part of the photo.

use leptos::prelude::*;

use super::{ExplorePage, facets::kept_fields};
use crate::{
    Site,
    views::{
        layout::slot,
        pictures::Plate,
        viewer::{cropper, viewer},
    },
};

pub fn form(site: &Site, explore: &ExplorePage) -> Option<AnyView> {
    let photo = explore.exploration.photo.as_ref().filter(|_| explore.findings.is_ok())?;
    let mut whole = explore.exploration.clone();
    let crop = whole.request.crop.take().map(|crop| crop.0);
    let picture = slot("picture", &Plate::of_photo(site, site.kept_photo(photo)).view(crop, None).to_html());
    let more = view! { <div inner_html=picture.html></div><button class="button quiet">{site.text("search")}</button> };
    let form = view! {
        <form action=site.path("/search/narrow")>{kept_fields(&whole)}{cropper(site, crop, false, Some(more.into_any()))}</form>
    };
    Some(view! { <div class="photo-part">{viewer(site, form.into_any())}</div> }.into_any())
}
