//! Telling what the catalogue says about records or a collection, and what it does not.

use collex_protocol::{Collection, CollectionTopic, Field, FieldRole, Part, Record};
use itertools::Itertools;

use super::{
    evidence::{self, Evidence, is_short},
    message::{
        Message, cues,
        topics::{self, ROLES, Topic},
        wording,
    },
    names,
    speech::{Filling, Speech},
};

const MOST_FIELDS: usize = 12;

/// Whether any collection could answer a question on this topic.
pub fn is_catalogued(topic: &str, collections: &[Collection]) -> bool {
    let mut fields = collections.iter().flat_map(|collection| &collection.fields);
    topics::named(topic).is_some() || fields.any(|field| names::labels(&field.label, topic))
}

/// What comes nearest when the catalogue is silent on a topic.
fn stand_ins(topic: &str) -> &'static [&'static str] {
    match topic {
        "maker" => &["collector", "culture", "date"],
        "collector" | "date" => &["maker", "culture"],
        "place" => &["culture", "provenance", "institution"],
        "provenance" | "display" => &["institution"],
        _ => &[],
    }
}

/// The single telling words of the message, other than those that ask about a topic.
pub fn other_words(message: &Message) -> Vec<String> {
    let places = cues::places_in(&message.english, 0).into_iter().map(|(_, at)| at);
    let phrases = wording::phrases(&topics::asked(&cues::blanked(&message.english, places)).1, &[]);
    phrases
        .iter()
        .flat_map(|phrase| phrase.split(' '))
        .filter(|word| !wording::is_medium(word))
        .map(Into::into)
        .collect()
}

/// The record's short fields, the most telling first.
pub fn main_fields(record: &Record) -> impl Iterator<Item = &Field> {
    telling(record).filter(|field| is_short(field))
}

fn telling(record: &Record) -> impl Iterator<Item = &Field> {
    use FieldRole::{CatalogueNumber, Identifier, Link};
    let rank = |field: &&Field| ROLES.iter().position(|(_, role)| *role == field.role).unwrap_or(ROLES.len());
    let telling = record.fields.iter().filter(|field| !matches!(field.role, CatalogueNumber | Identifier | Link));
    telling.filter(|field| field.text() != record.title).sorted_by_key(rank)
}

impl Speech {
    fn introduce(&mut self, id: &str, record: &Record) {
        self.say(id, &[Filling::Record(record), Filling::Collection(&record.collection)]);
    }

    pub fn evidence(&mut self, record: &Record, evidence: &[Evidence]) {
        let each = evidence.iter().unique_by(|it| (&it.field.name, it.sentence)).take(MOST_FIELDS);
        self.labelled(each.map(|it| (self.label_in(record, it.field), it.part(record))).collect_vec());
    }

    pub fn quotes(&mut self, record: &Record, evidence: &[Evidence]) {
        self.introduce("record", record);
        self.evidence(record, evidence);
    }

    pub fn overview(&mut self, record: &Record) {
        self.introduce("record", record);
        self.main_fields(record);
    }

    pub fn main_fields(&mut self, record: &Record) {
        self.evidence(record, &main_fields(record).map(Evidence::whole).collect_vec());
        let long = telling(record).filter(|field| !is_short(field));
        let labels = long.map(|field| self.label(&self.label_in(record, field))).join(", ");
        if !labels.is_empty() {
            self.say("record-longer", &[Filling::Quoted("labels", &labels)]);
        }
    }

    /// `asked` are names of topics, or else words of the question.
    pub fn facts(&mut self, record: &Record, collection: Option<&Collection>, asked: &[String], message: &Message) {
        let topics = asked.iter().filter_map(|topic| topics::named(topic)).unique_by(|topic| topic.name);
        let words = asked.iter().filter(|topic| topics::named(topic).is_none()).cloned().collect_vec();
        let all_words =
            message.english.split(' ').filter(|it| !wording::is_small(it)).map(wording::plain).collect_vec();
        let on = |topic: &Topic| evidence::on(record, topic, &all_words);
        let (known, mut missing): (Vec<_>, Vec<_>) = topics.partition(|topic| !on(topic).is_empty());
        let licensed = collection.filter(|it| it.licence.is_some() && missing.iter().any(|it| it.name == "rights"));
        if let Some(collection) = licensed {
            missing.retain(|topic| topic.name != "rights");
            self.introduce("rights-shared", record);
            let licence = Part::About { collection: collection.name.clone(), topic: CollectionTopic::Licence };
            self.labelled([("Licence", licence)]);
            if known.is_empty() && missing.iter().all(|topic| topic.role.is_none()) {
                return;
            }
        }
        let mut named = evidence::named_in(record, &message.english);
        // "When was it described?" may not be asking for its date.
        if words.is_empty() {
            let further =
                other_words(message).into_iter().filter(|it| !names::mentions(&record.title, it)).collect_vec();
            named.extend(evidence::labelled_by(record, &further));
        }
        // A catalogue may be in the visitor's language.
        let own_words = words.iter().map(|word| message.words(word).own).collect_vec();
        let by_words =
            [&words, &own_words].map(|it| evidence::with_words(record, it)).into_iter().find(|it| !it.is_empty());
        let is_unanswered = known.is_empty() && named.is_empty() && by_words.is_none();
        if !named.is_empty() && known.is_empty() && missing.len() == 1 {
            missing.clear();
        }
        // The other topics share one sentence.
        let has_own_sentence = |topic: &&str| matches!(*topic, "maker" | "date" | "material" | "size" | "place");
        let lacking = missing.iter().map(|topic| topic.name).chain((is_unanswered && missing.is_empty()).then_some(""));
        for topic in lacking.unique_by(|topic| Some(*topic).filter(has_own_sentence)) {
            self.say("missing", &[Filling::Topic(topic), Filling::Record(record)]);
        }
        if is_unanswered && message.says("why") {
            self.say("beyond", &[]);
        }
        // Whoever asks for the maker asks for the date next, and often has in the same breath.
        let date = known.iter().any(|topic| topic.name == "maker").then_some("date");
        let further =
            missing.iter().flat_map(|topic| stand_ins(topic.name)).copied().chain(date).filter_map(topics::named);
        let nearest = missing.iter().filter_map(|topic| evidence::nearest(record, topic));
        // What was asked comes before what stands in, except that a date comes last.
        let asked = known.iter().map(|topic| topic.name).collect_vec();
        let rank = |topic: &&Topic| (topic.name == "date", !asked.contains(&topic.name));
        let told = named.into_iter().chain(further.chain(known).sorted_by_key(rank).flat_map(on));
        let told = told.chain(by_words.into_iter().flatten()).chain(nearest).collect_vec();
        self.introduce(if missing.is_empty() && !is_unanswered { "record" } else { "missing-instead" }, record);
        // The topic may be there under another name, so the reader gets to see for themselves.
        if told.is_empty() { self.main_fields(record) } else { self.evidence(record, &told) }
    }

    /// A numbered line for each record, with these of its fields.
    pub fn each<'r>(&mut self, records: &[&'r Record], told: impl Fn(&'r Record) -> Vec<Evidence<'r>>) {
        self.paragraph();
        for (at, record) in records.iter().enumerate() {
            self.text(&format!("{}{}. ", if at > 0 { "\n" } else { "" }, at + 1));
            self.fill(&Filling::Record(record));
            let told = told(record);
            if told.is_empty() {
                self.text(&format!(" – {}", self.phrase("each-missing").unwrap_or_default()));
            }
            for it in told {
                self.text(&format!(" – {}: ", self.label(&self.label_in(record, it.field))));
                self.part(it.part(record));
            }
        }
        self.paragraph();
    }

    pub fn collection(&mut self, collection: &Collection) {
        use CollectionTopic::{Contacts, Description, Licence, Source};
        let about = |topic| collection.about(topic).map(|_| Part::About { collection: collection.name.clone(), topic });
        self.say("collection-size", &[Filling::Collection(&collection.name), Filling::SizeOf(collection)]);
        let topics = [("Description", Description), ("Licence", Licence), ("Source", Source), ("Contacts", Contacts)];
        self.labelled(topics.into_iter().filter_map(|(label, topic)| Some((label, about(topic)?))));
    }
}
