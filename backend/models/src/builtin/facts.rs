//! Telling what the catalogue says about one record or collection, and what it does not.

use collex_protocol::{Collection, CollectionTopic, Field, FieldRole, Part, Record};
use itertools::Itertools;

use super::{
    names,
    speech::{Filling, Speech},
};

/// Longer fields are given only when asked for.
const SHORT_CHARACTERS: usize = 400;
const MOST_FIELDS: usize = 12;

/// The topics that the examples teach, in the order that an overview gives them.
const ROLES: [(&str, FieldRole); 11] = [
    ("maker", FieldRole::Maker),
    ("culture", FieldRole::Culture),
    ("date", FieldRole::Date),
    ("place", FieldRole::Place),
    ("material", FieldRole::Material),
    ("size", FieldRole::Size),
    ("subject", FieldRole::Subject),
    ("description", FieldRole::Description),
    ("rights", FieldRole::Rights),
    ("number", FieldRole::CatalogueNumber),
    ("link", FieldRole::Link),
];

/// Words for those topics that the model may copy from the message instead.
const SYNONYMS: [(&str, &[&str]); 7] = [
    (
        "maker",
        &["artist", "author", "creator", "painter", "photographer", "designer", "sculptor", "collector", "who", "made"],
    ),
    ("date", &["year", "age", "old", "period", "century", "time", "when", "painted", "created"]),
    ("place", &["country", "origin", "location", "region", "where", "found"]),
    ("material", &["materials", "medium", "technique", "made of"]),
    ("size", &["dimensions", "measurements", "height", "width", "length", "weight", "weigh", "big", "tall", "heavy"]),
    ("condition", &["repaired", "restored", "damaged", "broken"]),
    ("rights", &["licence", "license", "copyright", "reuse", "use", "permission", "public domain"]),
];

fn usual_name(topic: &str) -> &str {
    SYNONYMS.iter().find(|(_, others)| others.contains(&topic)).map_or(topic, |(usual, _)| usual)
}

fn is_short(field: &Field) -> bool {
    field.text().chars().count() <= SHORT_CHARACTERS
}

fn role_of(topic: &str) -> Option<FieldRole> {
    ROLES.iter().find(|(name, _)| *name == topic).map(|(_, role)| *role)
}

/// Whether any collection could answer a question on this topic.
pub fn is_catalogued(topic: &str, collections: &[Collection]) -> bool {
    let mut fields = collections.iter().flat_map(|collection| &collection.fields);
    role_of(usual_name(topic)).is_some() || fields.any(|field| names::labels(&field.label, topic))
}

/// The fields with that role, or else with that label. Any other topic may be mentioned in a long text.
fn fields_on<'a>(record: &'a Record, topic: &str) -> Vec<&'a Field> {
    let role = role_of(topic);
    let tests: [&dyn Fn(&Field) -> bool; 3] = [
        &|field| Some(field.role) == role,
        &|field| names::labels(&format!("{} {}", field.label, field.name), topic),
        &|field| role.is_none() && !is_short(field) && names::mentions(&field.text(), topic),
    ];
    let mut found = tests.into_iter().map(|test| record.fields.iter().filter(|field| test(field)).collect_vec());
    found.find(|fields| !fields.is_empty()).unwrap_or_default()
}

/// What comes nearest when the catalogue is silent on a topic.
fn stand_ins(topic: &str) -> &'static [&'static str] {
    match topic {
        "maker" => &["culture", "date"],
        "date" => &["maker", "culture"],
        "place" => &["culture", "provenance", "institution"],
        "provenance" => &["credit", "institution"],
        _ => &[],
    }
}

impl Speech {
    fn introduce(&mut self, id: &str, record: &Record) {
        self.say(id, &[Filling::Record(record), Filling::Collection(&record.collection)]);
    }

    fn fields(&mut self, record: &Record, fields: &[&Field]) {
        let value = |field: &Field| Part::Field { record: record.reference(), name: field.name.clone() };
        self.labelled(fields.iter().take(MOST_FIELDS).map(|field| (field.label.as_str(), value(field))));
    }

    pub fn overview(&mut self, record: &Record) {
        self.introduce("record", record);
        self.main_fields(record);
    }

    pub fn main_fields(&mut self, record: &Record) {
        use FieldRole::{CatalogueNumber, Identifier, Link};
        let rank = |field: &&Field| ROLES.iter().position(|(_, role)| *role == field.role).unwrap_or(ROLES.len());
        let telling = record.fields.iter().filter(|field| !matches!(field.role, CatalogueNumber | Identifier | Link));
        let (short, long): (Vec<_>, Vec<_>) =
            telling.filter(|field| field.text() != record.title).sorted_by_key(rank).partition(|field| is_short(field));
        self.fields(record, &short);
        if !long.is_empty() {
            let labels = long.iter().map(|field| self.label(&field.label)).join(", ");
            self.say("record-longer", &[Filling::Quoted("labels", &labels)]);
        }
    }

    pub fn facts(&mut self, record: &Record, collection: Option<&Collection>, topics: &[String]) {
        let is_label = |topic: &str| record.fields.iter().any(|field| field.label.to_lowercase() == topic);
        let topics = topics.iter().map(|topic| if is_label(topic) { topic } else { usual_name(topic) });
        let (known, mut missing): (Vec<&str>, Vec<&str>) =
            topics.unique().partition(|topic| !fields_on(record, topic).is_empty());
        let licensed = collection.filter(|it| it.licence.is_some() && missing.contains(&"rights"));
        if let Some(collection) = licensed {
            missing.retain(|topic| *topic != "rights");
            self.introduce("rights-shared", record);
            let licence = Part::About { collection: collection.name.clone(), topic: CollectionTopic::Licence };
            self.labelled([("Licence", licence)]);
            if known.is_empty() && missing.iter().all(|topic| role_of(topic).is_none()) {
                return;
            }
        }
        let on = |topics: Vec<&str>| topics.iter().flat_map(|topic| fields_on(record, topic)).collect_vec();
        // Whoever asks for the maker asks for the date next, and often has in the same breath.
        let date = known.contains(&"maker").then_some("date");
        let fields = on(missing.iter().flat_map(|topic| stand_ins(topic)).copied().chain(known).chain(date).collect());
        // The topic may be there under another name, so the reader gets to see for themselves.
        let unplaced = fields.is_empty();
        // The other topics share one sentence.
        let has_own_sentence = |topic: &str| matches!(topic, "maker" | "date" | "material" | "size" | "place");
        for topic in missing.iter().unique_by(|topic| has_own_sentence(topic).then_some(**topic)) {
            self.say("missing", &[Filling::Topic(topic), Filling::Record(record)]);
        }
        if unplaced {
            self.introduce("missing-instead", record);
            self.main_fields(record);
        } else {
            self.introduce(if missing.is_empty() { "record" } else { "missing-instead" }, record);
            self.fields(record, &fields.into_iter().unique_by(|field| &field.name).collect_vec());
        }
    }

    pub fn collection(&mut self, collection: &Collection) {
        use CollectionTopic::{Contacts, Description, Licence, Source};
        let about = |topic| collection.about(topic).map(|_| Part::About { collection: collection.name.clone(), topic });
        self.say("collection-size", &[Filling::Collection(&collection.name), Filling::SizeOf(collection)]);
        let topics = [("Description", Description), ("Licence", Licence), ("Source", Source), ("Contacts", Contacts)];
        self.labelled(topics.into_iter().filter_map(|(label, topic)| Some((label, about(topic)?))));
    }
}
