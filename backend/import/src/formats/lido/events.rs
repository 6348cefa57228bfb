//! LIDO tells an object's life as events. Only those of its making give it a maker and a date.

use collex_protocol::FieldRole;
use itertools::Itertools;

use super::{first, name, or, place, terms};
use crate::{
    columns::{names::Words, plain},
    formats::{
        entry::Entry,
        terms::Field,
        text::{Text, in_language, joined},
        xml::Element,
    },
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Making,
    Designing,
    /// Its date and place stand in for those of the making.
    PublishingOrCollecting,
    Finding,
    Other,
}

/// By the numbers of the LIDO terminology, and by the terms that exports give without them.
const KINDS: [(Kind, Words); 4] = [
    (
        Kind::Making,
        Words(
            "lido00007 lido00012 lido01096 production creation expression_creation manufacture making made created
             painted drawn photographed photography printing printed herstellung* hergestellt entstehung ausführung
             geistige_schöpfung schöpfung gemalt gezeichnet aufnahme aufgenommen druck gedruckt geprägt prägung verfasst
             valmistus luominen kuvaus tillverkning produktion vervaardiging productie création fabrication réalisation
             creazione produzione creación producción",
        ),
    ),
    (
        Kind::Designing,
        Words("lido00224 lido00032 design designing planning entwurf entwerfen planung suunnittelu ontwerp"),
    ),
    (
        Kind::PublishingOrCollecting,
        Words("lido00228 lido00010 publication published publikation veröffentlich* collecting sammeln gesammelt"),
    ),
    (Kind::Finding, Words("lido00002 lido00033 find finding discovery excavation fund gefunden *grabung löytyminen")),
];

fn kind(event: &Element) -> Kind {
    let types = event.all("eventType");
    let about = event.all("eventType/Concept").into_iter().filter_map(|concept| concept.attribute("about"));
    let ids = event.texts("eventType/conceptID").into_iter().chain(about.map(Text::from));
    let ids = ids.map(|id| id.value.rsplit('/').next().unwrap_or_default().to_owned());
    let marks =
        ids.chain(types.into_iter().flat_map(terms).map(|term| term.value)).map(|mark| plain(&mark)).collect_vec();
    let known = |mark: &String| KINDS.iter().find(|(_, words)| words.has(mark)).map(|(kind, _)| *kind);
    marks.iter().find_map(known).unwrap_or(if marks.is_empty() { Kind::Making } else { Kind::Other })
}

pub(super) fn read(description: &Element, entry: &mut Entry) {
    let sets = description.all("eventWrap/eventSet");
    let events = sets.iter().flat_map(|set| set.all("event").into_iter().map(move |event| (kind(event), *set, event)));
    for (kind, set, event) in events.sorted_by_key(|(kind, ..)| *kind) {
        let types = event.all("eventType").into_iter().flat_map(terms).collect_vec();
        let called = in_language(&types, &[&entry.language]).next().unwrap_or("event").to_owned();
        let own = |part: &str, role| {
            Field::named(&format!("{called} {part}")).labelled(&format!("{called} ({part})")).with_role(role)
        };
        let is_making = kind <= Kind::Designing;
        let shared_or_own = |shared: &str, role| if is_making { Field::named(shared) } else { own(shared, role) };
        let role_if = |holds, role| if holds { role } else { FieldRole::Other };

        for actor in event.all("eventActor") {
            let names = or(name(actor, "actorInRole/actor/nameActorSet"), || actor.texts("displayActorInRole"));
            let word =
                |path| actor.all(path).into_iter().flat_map(|word| or(terms(word), || vec![word.text()])).collect_vec();
            let qualifier = first(word("actorInRole/attributionQualifierActor"));
            let role = first(actor.all("actorInRole/roleActor").into_iter().flat_map(terms).collect());
            let with = |note: &str| names.iter().map(|name| name.clone().map(|name| noted(name, note))).collect_vec();
            if is_making {
                entry.add("maker", with(&qualifier));
                entry.add("maker_role", if role.is_empty() { vec![] } else { with(&role) });
            } else {
                entry.add(own("people", FieldRole::Other), with(&joined([&qualifier, &role], ", ")));
            }
        }
        for set in event.all("eventDate") {
            entry.add(shared_or_own("date", role_if(kind <= Kind::PublishingOrCollecting, FieldRole::Date)), date(set));
            // Search may not be able to read "second half of the 1700s" in the source's language.
            if is_making && !date(set).iter().any(|shown| shown.value.replace('-', "–") == span(set).replace('-', "–"))
            {
                entry.add("date_range", [span(set)]);
            }
        }
        for period in event.all("periodName") {
            entry.add(shared_or_own("period", FieldRole::Other), terms(period));
        }
        event.all("culture").into_iter().for_each(|culture| entry.add("culture", terms(culture)));
        for set in event.all("eventPlace") {
            entry.add(shared_or_own("place", role_if(kind <= Kind::Finding, FieldRole::Place)), place(set));
        }
        for set in event.all("eventMaterialsTech") {
            material(set, shared_or_own("material", FieldRole::Material), entry);
        }
        for method in event.all("eventMethod") {
            entry.add(if is_making { "technique".into() } else { own("method", FieldRole::Other) }, terms(method));
        }
        let is_news = |text: &Text| !types.iter().any(|kind| kind.value.eq_ignore_ascii_case(&text.value));
        let notes = [
            name(event, "eventName"),
            set.texts("displayEvent"),
            event.texts("eventDescriptionSet/descriptiveNoteValue"),
        ];
        for note in notes {
            entry.add(own("note", FieldRole::Description), note.into_iter().filter(is_news));
        }
    }
    for set in sets.iter().filter(|set| set.all("event").is_empty()) {
        entry.add(Field::named("history").with_role(FieldRole::Description), set.texts("displayEvent"));
    }
}

fn noted(name: String, note: &str) -> String {
    if note.is_empty() || name.contains(note) { name } else { format!("{name} ({note})") }
}

pub(super) fn material(set: &Element, field: Field, entry: &mut Entry) {
    let shown = set.texts("displayMaterialsTech");
    let said = shown.iter().map(|text| text.value.to_lowercase()).join(" ");
    entry.add(field.clone(), shown);
    for concept in set.all("materialsTech/termMaterialsTech") {
        let terms = terms(concept);
        if !terms.iter().all(|term| said.contains(&term.value.to_lowercase())) {
            entry.add(field.clone(), terms);
        }
    }
}

pub(super) fn date(set: &Element) -> Vec<Text> {
    or(set.texts("displayDate"), || vec![span(set).into()])
}

/// The earliest and latest date, as people write them.
fn span(set: &Element) -> String {
    let (earliest, latest) = (set.value("date/earliestDate"), set.value("date/latestDate"));
    let year = |date: &str| {
        let (digits, era) = date.strip_prefix('-').map_or((date, ""), |digits| (digits, " BC"));
        let number = digits.split(['-', 'T']).next().and_then(|digits| digits.parse::<u32>().ok());
        number.map_or_else(|| date.to_owned(), |number| format!("{number}{era}"))
    };
    match (year(&earliest), year(&latest)) {
        _ if earliest == latest && earliest.len() > 4 && !earliest.starts_with('-') => earliest,
        (from, to) if from.ends_with("BC") && !to.is_empty() && !to.ends_with("BC") => format!("{from}–AD {to}"),
        (from, to) => joined([from, to].into_iter().dedup(), "–"),
    }
}
