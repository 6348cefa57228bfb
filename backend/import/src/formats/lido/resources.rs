//! A resource set is one picture in several sizes, of which one is kept.

use itertools::Itertools;

use super::{first, is_marked, licences, name, or, terms};
use crate::{
    columns::names::Words,
    formats::{
        entry::Entry,
        media::{is_named_as_picture, may_be_picture},
        text::joined,
        xml::Element,
    },
};

/// The best first. A master may be a TIFF of hundreds of megabytes, or closed to the public.
const SIZES: [(Words, u8); 3] = [
    (Words("large provided display zoom* high* lido00464"), 0),
    (Words("master original full"), 2),
    (Words("thumb* preview small vorschau* lido00451"), 3),
];
const UNSTATED_SIZE: u8 = 1;
/// Sound, text and 3D, in the LIDO terminology.
const OTHER_MEDIA: Words = Words("lido00465 lido00482 lido00468");

pub(super) fn read(metadata: &Element, entry: &mut Entry) {
    let sets = metadata.all("resourceWrap/resourceSet").into_iter();
    for set in
        sets.sorted_by_key(|set| set.attribute("sortorder").and_then(|order| order.parse().ok()).unwrap_or(u32::MAX))
    {
        let kind = first(set.all("resourceType").into_iter().flat_map(terms).collect());
        // Before 1.0, and in some exports since, the link stands in the set itself.
        let representations = set.all("resourceRepresentation").into_iter().chain([set]);
        let linked = representations.filter(|representation| !representation.value("linkResource").is_empty());
        let (pictures, others): (Vec<_>, Vec<_>) = linked.partition(|representation| is_picture(representation, &kind));
        let views = set.all("resourcePerspective").into_iter().flat_map(terms);
        let caption = first(or(set.texts("resourceDescription"), || views.collect()));
        match pictures.into_iter().min_by_key(|picture| rank(picture)) {
            Some(picture) => entry.add_picture(&picture.value("linkResource"), &caption),
            None if is_named_as_picture(&set.value("resourceID")) => {
                entry.add_picture(&set.value("resourceID"), &caption)
            }
            None => {}
        }
        entry.add("other_media", others.first().map(|other| other.value("linkResource")));
        for rights in set.all("rightsResource") {
            licences(rights, "picture_rights", entry);
            entry.add("picture_credit", or(rights.texts("creditLine"), || name(rights, "rightsHolder/legalBodyName")));
        }
    }
}

fn is_picture(representation: &Element, kind_of_set: &str) -> bool {
    let link = representation.all("linkResource").first().and_then(|link| link.attribute("formatResource"));
    let own = joined([representation.attribute("type").unwrap_or_default(), link.unwrap_or_default()], " ");
    // A film's preview is a picture.
    let kind = if own.to_lowercase().contains("image") || is_marked(representation, SIZES[2].0) {
        own
    } else {
        format!("{own} {kind_of_set}")
    };
    !is_marked(representation, OTHER_MEDIA) && may_be_picture(&representation.value("linkResource"), &kind)
}

fn rank(representation: &Element) -> (u8, std::cmp::Reverse<u64>) {
    let size = SIZES.iter().rev().find(|(words, _)| is_marked(representation, *words));
    let measures = representation.texts("resourceMeasurementsSet/measurementValue");
    let largest = measures.iter().filter_map(|measure| measure.value.parse().ok()).max().unwrap_or(0);
    (size.map_or(UNSTATED_SIZE, |(_, rank)| *rank), std::cmp::Reverse(largest))
}
