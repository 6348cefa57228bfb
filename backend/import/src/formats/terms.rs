//! The fields that the exchange formats share, so that a maker is called the same whichever format it came in.
//!
//! The German labels are model-translated.

use collex_protocol::{
    FieldInfo,
    FieldRole::{self, *},
};

use crate::columns::{names, plain};

/// Name, role, and the English and German labels. Codes and measurements count as identifiers, which no card shows.
const TERMS: &[(&str, FieldRole, &str, &str)] = &[
    ("inventory_number", CatalogueNumber, "Inventory number", "Inventarnummer"),
    ("catalog_number", CatalogueNumber, "Catalogue number", "Katalognummer"),
    ("identifier", CatalogueNumber, "Identifier", "Kennung"),
    ("other_titles", Description, "Other titles", "Weitere Titel"),
    ("common_name", Subject, "Common name", "Trivialname"),
    ("object_type", Subject, "Object type", "Objektart"),
    ("maker", Maker, "Maker", "Hergestellt von"),
    ("maker_role", Description, "Maker's role", "Rolle"),
    ("creator", Maker, "Creator", "Urheber"),
    ("contributor", Maker, "Contributor", "Mitwirkende"),
    ("recorded_by", Maker, "Collected by", "Gesammelt von"),
    ("date", Date, "Date", "Datierung"),
    ("date_range", Date, "Date range", "Zeitraum"),
    ("date_issued", Date, "Date issued", "Erschienen"),
    ("event_date", Date, "Date collected", "Sammeldatum"),
    ("period", Date, "Period", "Epoche"),
    ("culture", Culture, "Culture", "Kultur"),
    ("place", Place, "Place", "Ort"),
    ("country", Place, "Country", "Land"),
    ("state_province", Place, "State or province", "Bundesland oder Provinz"),
    ("locality", Place, "Locality", "Fundort"),
    ("material", Material, "Material and technique", "Material und Technik"),
    ("technique", Material, "Method", "Herstellungsart"),
    ("dimensions", Size, "Dimensions", "Maße"),
    ("description", Description, "Description", "Beschreibung"),
    ("inscription", Description, "Inscription", "Inschrift"),
    ("contents", Description, "Contents", "Inhalt"),
    ("classification", Subject, "Classification", "Sachgruppe"),
    ("subject", Subject, "Subject", "Schlagwort"),
    ("subject_note", Description, "About the subject", "Zum Dargestellten"),
    ("place_shown", Place, "Place shown", "Dargestellter Ort"),
    ("time_shown", Other, "Time shown", "Dargestellte Zeit"),
    ("family", Subject, "Family", "Familie"),
    ("genus", Subject, "Genus", "Gattung"),
    ("type_status", Other, "Type status", "Typenstatus"),
    ("edition", Other, "State or edition", "Zustand oder Auflage"),
    ("publisher", Other, "Publisher", "Verlag"),
    ("language", Other, "Language", "Sprache"),
    ("part_of", Other, "Part of", "Teil von"),
    ("related", Description, "Related", "Bezug"),
    ("held_by", Other, "Held by", "Im Besitz von"),
    ("formerly_held_by", Other, "Formerly held by", "Früher im Besitz von"),
    ("provider", Other, "Provided by", "Bereitgestellt von"),
    ("other_numbers", Identifier, "Other numbers", "Weitere Nummern"),
    ("file_format", Identifier, "File format", "Dateiformat"),
    ("record_date", Identifier, "Recorded on", "Erfasst am"),
    ("picture_notes", Description, "About the pictures", "Zu den Bildern"),
    ("rights", Rights, "Rights", "Rechte"),
    ("rights_holder", Rights, "Rights holder", "Rechteinhaber"),
    ("attribution", Rights, "Attribution", "Namensnennung"),
    ("credit_line", Rights, "Credit line", "Nachweis"),
    ("picture_rights", Rights, "Picture rights", "Bildrechte"),
    ("picture_credit", Rights, "Picture credit", "Bildnachweis"),
    ("record_rights", Rights, "Rights in the record", "Rechte am Datensatz"),
    ("link", Link, "Link", "Link"),
    ("iiif_manifest", Link, "IIIF manifest", "IIIF-Manifest"),
    ("other_media", Link, "Other media", "Weitere Medien"),
    ("other_details", Description, "Other details", "Weitere Angaben"),
];

#[derive(Clone)]
pub(super) struct Field {
    pub info: FieldInfo,
    /// Language and label.
    pub labels: Vec<(String, String)>,
}

impl Field {
    /// One of the shared fields, or else what the name suggests.
    pub fn named(name: &str) -> Self {
        let name = field_name(name);
        match rank(&name).map(|at| TERMS[at]) {
            Some((_, role, english, german)) => Self {
                info: FieldInfo { name, label: english.into(), role },
                labels: vec![("de".into(), german.into())],
            },
            None => Self { info: names::field(&name), labels: vec![] },
        }
    }

    /// Shown under the source's own words.
    pub fn labelled(mut self, label: &str) -> Self {
        let label = names::capitalised(label.trim_end_matches([':', ' ']));
        if !label.is_empty() && label != self.info.label {
            (self.info.label, self.labels) = (label, vec![]);
        }
        self
    }

    pub fn with_role(mut self, role: FieldRole) -> Self {
        self.info.role = role;
        self
    }
}

impl From<&str> for Field {
    fn from(name: &str) -> Self {
        Self::named(name)
    }
}

/// Where a shared field stands in a record that has no order of its own.
pub(super) fn rank(name: &str) -> Option<usize> {
    TERMS.iter().position(|(own, ..)| *own == name)
}

fn field_name(name: &str) -> String {
    let name: String = plain(name).chars().take(60).collect();
    match name.as_str() {
        "" => "other_details".into(),
        // A record has these apart from its fields, and so does an export.
        "title" => "other_titles".into(),
        "id" | "image" => format!("source_{name}"),
        _ => name,
    }
}
