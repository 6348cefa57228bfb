//! A LIDO record (1.0 and 1.1). Its maker, date and material stand in `events`, and its pictures in `resources`.

mod events;
mod resources;

use itertools::Itertools;

use super::{
    entry::Entry,
    terms::Field,
    text::{Text, joined},
    xml::Element,
};
use crate::{
    columns::{names::Words, plain},
    web,
};

/// With the numbers that the LIDO terminology gives them.
const PREFERRED: Words = Words("preferred* bevorzugt* lido00169");
const SECONDARY: Words = Words("alternat* former* früher* ehemalig* series serie* lido00170 lido01019");
const INVENTORY: Words = Words("inv* accession* object objekt*");

pub(super) fn read(lido: &Element, entry: &mut Entry) {
    lido.texts("lidoRecID").iter().for_each(|id| entry.offer_id(&id.value));
    entry.offer_id(&lido.value("administrativeMetadata/recordWrap/recordID"));
    // There is one description for each language.
    let descriptions = lido.all("descriptiveMetadata");
    if let Some(language) = descriptions.first().and_then(|first| Text::new(first.language.as_deref(), "").language) {
        entry.language = language;
    }
    titles(lido, entry);
    entry.each_language(descriptions, |description, entry| {
        repositories(description, entry);
        for kind in description.all("objectClassificationWrap/objectWorkTypeWrap/objectWorkType") {
            entry.add("object_type", terms(kind));
        }
        events::read(description, entry);
        description.all("objectIdentificationWrap").into_iter().for_each(|wrap| identification(wrap, entry));
        for class in description.all("objectClassificationWrap/classificationWrap/classification") {
            entry.add("classification", terms(class));
        }
        description.all("objectRelationWrap").into_iter().for_each(|wrap| relations(wrap, entry));
    });
    entry.each_language(lido.all("administrativeMetadata"), administration);
    for id in lido.texts("objectPublishedID") {
        entry.add(if web::address(&id.value).is_some() { "link" } else { "other_numbers" }, [id.value]);
    }
}

fn is_marked(element: &Element, words: Words) -> bool {
    ["pref", "type"].iter().filter_map(|name| element.attribute(name)).any(|mark| words.within(&plain(mark)))
}

fn titles(lido: &Element, entry: &mut Entry) {
    let rank = |element| if is_marked(element, PREFERRED) { 0 } else { 1 + u8::from(is_marked(element, SECONDARY)) };
    let sets = lido.all("descriptiveMetadata/objectIdentificationWrap/titleWrap/titleSet");
    let titles =
        sets.into_iter().flat_map(|set| set.all("appellationValue").into_iter().map(move |title| (set, title)));
    entry.add_titles(titles.sorted_by_key(|(set, title)| (rank(set), rank(title))).map(|(_, title)| title.text()));
    if !entry.has_title() {
        let kinds = lido.all("descriptiveMetadata/objectClassificationWrap/objectWorkTypeWrap/objectWorkType");
        entry.add_titles(kinds.into_iter().flat_map(terms).unique_by(|kind| kind.language.clone()));
    }
}

/// What a concept is called. LIDO 1.1 may give a SKOS concept instead of terms.
fn terms(concept: &Element) -> Vec<Text> {
    let shown = concept.all("term").into_iter().filter(|term| !is_marked(term, SECONDARY));
    let shown = shown.filter(|term| term.attribute("addedSearchTerm") != Some("yes")).map(Element::text);
    or(shown.filter(|term| !term.value.is_empty()).collect(), || {
        or(concept.texts("Concept/prefLabel"), || concept.texts("term"))
    })
}

fn or(texts: Vec<Text>, otherwise: impl FnOnce() -> Vec<Text>) -> Vec<Text> {
    if texts.is_empty() { otherwise() } else { texts }
}

fn first(texts: Vec<Text>) -> String {
    texts.into_iter().next().map(|text| text.value).unwrap_or_default()
}

/// Of a person, a body or a place: the preferred one in each language.
fn name(element: &Element, path: &str) -> Vec<Text> {
    let names = element.all(&format!("{path}/appellationValue")).into_iter();
    let ranked = names.sorted_by_key(|name| (!is_marked(name, PREFERRED), is_marked(name, SECONDARY)));
    ranked.map(Element::text).filter(|name| !name.value.is_empty()).unique_by(|name| name.language.clone()).collect()
}

fn place(set: &Element) -> Vec<Text> {
    or(set.texts("displayPlace"), || name(set, "place/namePlaceSet"))
}

fn repositories(description: &Element, entry: &mut Entry) {
    let sets = description.all("objectIdentificationWrap/repositoryWrap/repositorySet");
    let is_former = |set: &Element| is_marked(set, SECONDARY);
    let numbers = sets.iter().flat_map(|set| set.all("workID").into_iter().map(|number| (is_former(set), number)));
    let ranked = numbers.filter(|(_, number)| !number.text().value.is_empty()).map(|(is_former, number)| {
        let is_other = is_former || is_marked(number, SECONDARY) || is_marked(number, Words("isbn issn old alt*"));
        (is_other, !is_marked(number, INVENTORY), number)
    });
    for (at, (is_other, _, number)) in ranked.sorted_by_key(|&(a, b, _)| (a, b)).enumerate() {
        let kind = number.attribute("type").filter(|kind| web::address(kind).is_none()).unwrap_or_default();
        match number.text().value {
            number if at == 0 && !is_other => entry.add("inventory_number", [number]),
            number => entry.add("other_numbers", [joined([kind, &number], ": ")]),
        }
    }
    for set in sets {
        let holder = or(name(set, "repositoryName/legalBodyName"), || set.texts("displayRepository"));
        entry.add(if is_former(set) { "formerly_held_by" } else { "held_by" }, holder);
        let location = Field::named(if is_former(set) { "former_location" } else { "repository_location" });
        entry.add(location, name(set, "repositoryLocation/namePlaceSet"));
    }
}

fn identification(wrap: &Element, entry: &mut Entry) {
    for set in wrap.all("objectMaterialsTechWrap/objectMaterialsTechSet") {
        events::material(set, "material".into(), entry);
    }
    for set in wrap.all("objectMeasurementsWrap/objectMeasurementsSet") {
        entry.add("dimensions", or(set.texts("displayObjectMeasurements"), || vec![measurements(set).into()]));
    }
    let notes = wrap.texts("objectDescriptionWrap/objectDescriptionSet/descriptiveNoteValue");
    entry.add("description", notes);
    for set in wrap.all("inscriptionsWrap/inscriptions") {
        entry.add("inscription", set.texts("inscriptionTranscription").into_iter().map(|written| written.value));
        entry.add("inscription", set.texts("inscriptionDescription/descriptiveNoteValue"));
    }
    entry.add("edition", wrap.texts("displayStateEditionWrap/displayState|displayEdition"));
}

fn measurements(set: &Element) -> String {
    let word = |measure: &Element, path: &str| {
        first(measure.all(path).into_iter().flat_map(|word| or(terms(word), || vec![word.text()])).collect())
    };
    let measures = set.all("objectMeasurements/measurementsSet").into_iter();
    let measures = measures.filter(|measure| !measure.value("measurementValue").is_empty()).map(|measure| {
        joined(["measurementType", "measurementValue", "measurementUnit"].map(|path| word(measure, path)), " ")
    });
    match joined(measures, ", ") {
        measures if measures.is_empty() => measures,
        measures => joined([word(set, "objectMeasurements/extentMeasurements"), measures], ": "),
    }
}

fn relations(wrap: &Element, entry: &mut Entry) {
    let object = |set: &Element| {
        or(set.texts("displayObject"), || {
            or(set.texts("object/objectNote"), || set.texts("object/objectWebResource|objectID"))
        })
    };
    for set in wrap.all("subjectWrap/subjectSet") {
        let parts = set.all("subject").into_iter().flat_map(Element::children).collect_vec();
        for part in &parts {
            match part.name.as_str() {
                "subjectConcept" => entry.add("subject", terms(part)),
                "subjectActor" => {
                    entry.add("subject", or(name(part, "actor/nameActorSet"), || part.texts("displayActor")))
                }
                "subjectEvent" => {
                    entry.add("subject", or(part.texts("displayEvent"), || name(part, "event/eventName")))
                }
                "subjectObject" => entry.add("subject", object(part)),
                "subjectPlace" => entry.add("place_shown", place(part)),
                "subjectDate" => entry.add("time_shown", events::date(part)),
                _ => {}
            }
        }
        let shown = set.texts("displaySubject").into_iter().filter(|text| !entry.says(&text.value)).collect_vec();
        entry.add(if parts.is_empty() { "subject" } else { "subject_note" }, shown);
    }
    for set in wrap.all("relatedWorksWrap/relatedWorkSet") {
        let relation = first(set.all("relatedWorkRelType").into_iter().flat_map(terms).collect());
        let works = set.all("relatedWork").into_iter().flat_map(object);
        entry.add("related", works.map(|work| work.map(|work| joined([&relation, &work], ": "))));
    }
}

fn administration(metadata: &Element, entry: &mut Entry) {
    for set in metadata.all("rightsWorkWrap/rightsWorkSet") {
        licences(set, "rights", entry);
        set.all("rightsHolder")
            .into_iter()
            .for_each(|holder| entry.add("rights_holder", name(holder, "legalBodyName")));
        entry.add("credit_line", set.texts("creditLine"));
    }
    resources::read(metadata, entry);
    for wrap in metadata.all("recordWrap") {
        entry.add("link", wrap.texts("recordInfoSet/recordInfoLink").into_iter().map(|link| link.value));
        wrap.all("recordSource").into_iter().for_each(|source| entry.add("provider", name(source, "legalBodyName")));
        wrap.all("recordRights").into_iter().for_each(|set| licences(set, "record_rights", entry));
        let numbers = wrap.texts("recordID").into_iter().map(|id| id.value).filter(|id| !entry.says(id)).collect_vec();
        entry.add("other_numbers", numbers);
    }
}

/// By name and by address, as far as each is given.
fn licences(set: &Element, field: &str, entry: &mut Entry) {
    for kind in set.all("rightsType") {
        entry.add(field, terms(kind));
        let about = kind.all("Concept").into_iter().filter_map(|concept| concept.attribute("about")).map(Text::from);
        let ids = kind.texts("conceptID").into_iter().chain(about).map(|id| id.value);
        entry.add(field, ids.filter(|id| web::address(id).is_some() || terms(kind).is_empty()));
    }
}
