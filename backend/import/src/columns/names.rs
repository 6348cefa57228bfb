//! What a column's name says of it, from the names that museums usually give in English and German.
//!
//! Names are [`plain`] here. A rank is lower the more surely the name means the thing.

use collex_protocol::{FieldInfo, FieldRole};
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

/// Words, parted by spaces. `*ende` stands for any word that ends so, and `anfang*` for any that begins so.
#[derive(Clone, Copy)]
pub(crate) struct Words(pub &'static str);

impl Words {
    pub fn has(self, word: &str) -> bool {
        self.rank(word).is_some()
    }

    /// Whether any word of the name is among these.
    pub fn within(self, name: &str) -> bool {
        name.split('_').any(|word| self.has(word))
    }

    fn rank(self, word: &str) -> Option<usize> {
        self.0.split_ascii_whitespace().position(|known| match (known.strip_prefix('*'), known.strip_suffix('*')) {
            (Some(end), _) => word.ends_with(end),
            (_, Some(start)) => word.starts_with(start),
            _ => word == known,
        })
    }
}

const NUMBER: Words = Words("number nummer num no nr");
/// What the numbers that people quote are called, the most binding first. A catalogue's may be only a place in a book.
const NUMBERED: Words = Words(
    "accession acc ac inventory inventar inv object objekt obj registration reg museum specimen catalogue catalog cat
     katalog kat",
);
const SHELF_MARKS: Words = Words("signatur shelfmark callnumber referencecode inventar");
const IDS: Words = Words(
    "id objectid objektid recordid itemid artworkid workid occurrenceid identifier uuid guid uid systemnumber irn priref
     datensatzid kennung",
);
/// An id of one of these is not the record's own.
const OTHERS_IDS: Words =
    Words("ulan* wikidata* gnd* viaf* aat* tgn* parent* *group collection* department* institution*");

const TITLES: Words = Words(
    "title titel objecttitle objekttitel werktitel primarytitle maintitle haupttitel dctitle titles displaytitle titre
     titulo título titolo",
);
const NAMES: Words = Words(
    "objectname objektname objektbezeichnung bezeichnung benennung objektbenennung name label gegenstand scientificname
     preferredname preferreddisplayname *displayname fullname itemname commonname objekt object item objekttyp objecttype
     objektart",
);
const OTHER_TITLES: Words = Words(
    "group series serie collection sammlung exhibition ausstellung publication job foreign former alt alternative other
     department parent",
);

const PICTURES: Words = Words(
    "*image images picture pictures photo photos photograph img scan scans thumbnail thumb media file files filename
     filenames *bild bilder *foto fotos abbildung abbildungen datei dateien dateiname bilddatei fotodatei bildname
     imageurl imagefile thumbnailurl bildurl",
);
const ABOUT_PICTURES: Words = Words(
    "rights licence license copyright credit page source caption captions rechte lizenz count width height alt id type",
);
const SMALL: Words = Words("thumb* small preview vorschau* icon klein");
const CAPTIONS: Words = Words("caption captions bildunterschrift bildunterschriften bildlegende");

/// The first role that has the last word of a name, or failing that any word, is the name's.
const ROLES: &[(FieldRole, Words)] = &[
    (FieldRole::Link, Words("url uri link permalink weblink website webseite")),
    (FieldRole::Identifier, Words("id number no nr *nummer code identifier")),
    (FieldRole::Rights, Words("rights licence license copyright *rechte *lizenz urheberrecht")),
    (
        FieldRole::Maker,
        Words(
            "maker makers creator creators artist artists author authors contributor contributors manufacturer designer
             painter künstler künstlerin kuenstler hersteller herstellerin urheber urheberin autor autorin verfasser
             maler werkstatt",
        ),
    ),
    (
        FieldRole::Date,
        Words(
            "date dates dated dating year period century displaydate objectdate creationdate datecreated *datum datierung
             *jahr jahrhundert epoche entstehungszeit herstellungszeit zeitstellung",
        ),
    ),
    (FieldRole::Culture, Words("culture kultur")),
    (
        FieldRole::Place,
        Words(
            "place country locality region province county findspot ort fundort herstellungsort entstehungsort
             herkunftsort herkunftsland land",
        ),
    ),
    (FieldRole::Material, Words("material materials materialien medium technique technik werkstoff")),
    (FieldRole::Size, Words("dimensions size measurements maße masse größe groesse abmessungen")),
    (
        FieldRole::Subject,
        Words(
            "subject subjects keywords tags category theme common vernacular schlagwort schlagworte schlagwörter
             stichworte thema kategorie motiv",
        ),
    ),
    (FieldRole::Description, Words("description alt notes *beschreibung")),
];

/// A date or a maker of these events is not the object's.
const OTHER_EVENTS: Words = Words(
    "acquisition acquired accession birth death modified updated erwerb* ankauf* zugang* eingang* geburt* sterbe* todes*
     änderung* erfassung* inventar* day nationality photo photograph foto image scan entry record data exhibition
     restoration count geodetic",
);
/// After a maker or a subject, only these leave it one: "artist's name", but not "artist's role".
const THE_SAME: Words = Words(
    "name names display displayname text full preferred primary main label value term terms title heading headings s in
     innen or oder en de 1 2 3 4 5",
);

/// `Accession No.`, `accession-no` and `accessionNo` are all `accession_no`.
pub(crate) fn plain(name: &str) -> String {
    let mut spaced = String::new();
    for (before, c) in [' '].into_iter().chain(name.nfkc()).tuple_windows() {
        if before.is_lowercase() && c.is_uppercase() {
            spaced.push(' ');
        }
        spaced.extend(c.to_lowercase());
    }
    let is_letter = |c: char| c.is_alphanumeric() || unicode_normalization::char::is_combining_mark(c);
    spaced.split(|c| !is_letter(c)).filter(|word| !word.is_empty()).join("_")
}

fn joined(name: &str) -> String {
    name.replace('_', "")
}

/// Of the number that people quote.
pub(super) fn number_rank(name: &str) -> Option<usize> {
    let name = joined(name);
    let mut stems = NUMBER.0.split(' ').filter_map(|ending| name.strip_suffix(ending));
    stems.find_map(|stem| NUMBERED.rank(stem)).or_else(|| Some(100 + SHELF_MARKS.rank(&name)?))
}

/// Of a name that can only mean the record's own id.
pub(crate) fn id_rank(name: &str) -> Option<usize> {
    IDS.rank(&joined(name))
}

/// Such as `constituentid` or `Nr.`: the id if its values are fit for one.
pub(super) fn may_be_id(name: &str) -> bool {
    let of = name.strip_suffix("id").map(|of| of.trim_end_matches('_'));
    let is_own = |of: &str| role(of) == FieldRole::Other && !OTHERS_IDS.within(of) && !PICTURES.within(of);
    NUMBER.has(name) || of.is_some_and(is_own)
}

pub(crate) fn identifies(name: &str) -> bool {
    id_rank(name).or(number_rank(name)).is_some()
}

/// Whether it says "title", and not merely "name".
pub(crate) fn is_title(name: &str) -> bool {
    TITLES.has(&joined(name))
}

pub(crate) fn title_rank(name: &str) -> Option<usize> {
    let qualified = Words("title titel titles").within(name) && !OTHER_TITLES.within(name);
    let qualified = qualified && role(name) == FieldRole::Other && !PICTURES.within(name);
    TITLES.rank(&joined(name)).or(qualified.then_some(100)).or_else(|| Some(200 + NAMES.rank(&joined(name))?))
}

/// Whether a record is known by it.
pub(crate) fn is_title_or_number(name: &str) -> bool {
    title_rank(name).is_some() && !matches!(name, "name" | "label") || number_rank(name).is_some()
}

/// Whether it names what no record can do without: its id, title or pictures.
pub(crate) fn marks_a_record(name: &str) -> bool {
    identifies(name) || is_title_or_number(name) || names_pictures(name)
}

pub(crate) fn names_pictures(name: &str) -> bool {
    name.split('_').any(|word| PICTURES.has(word.trim_end_matches(|c: char| c.is_ascii_digit())))
        && !is_about_pictures(name)
}

pub(super) fn is_about_pictures(name: &str) -> bool {
    ABOUT_PICTURES.within(name)
}

pub(super) fn names_thumbnails(name: &str) -> bool {
    SMALL.within(name)
}

pub(super) fn names_captions(name: &str) -> bool {
    CAPTIONS.within(name) && (PICTURES.within(name) || name.starts_with("bild"))
}

/// Whether a cell reads like a usual column name, and not like a value.
pub(crate) fn is_usual(name: &str) -> bool {
    let last = name.rsplit('_').next().unwrap_or_default();
    name.split('_').count() <= 3
        && (identifies(name) || title_rank(name).is_some() || PICTURES.has(last) || role_of_word(last).is_some())
}

fn role_of_word(word: &str) -> Option<FieldRole> {
    ROLES.iter().find(|(_, known)| known.has(word)).map(|(role, _)| *role)
}

pub(crate) fn role(name: &str) -> FieldRole {
    // Darwin Core's word for who collected a specimen.
    if matches!(name, "recorded_by" | "collector" | "collectors" | "sammler") {
        return FieldRole::Maker;
    }
    let words = name.split('_').collect_vec();
    let found = words.iter().enumerate().rev().find_map(|(at, word)| Some((at, role_of_word(word)?)));
    let (at, role) = found.unwrap_or((0, FieldRole::Other));
    // "Artist's dates" and "maker's country" describe a person.
    let of_a_person = role != FieldRole::Maker && role_of_word(words[0]) == Some(FieldRole::Maker);
    let is_qualified = words[at + 1..].iter().any(|word| !THE_SAME.has(word));
    match role {
        _ if number_rank(name).is_some() => FieldRole::Identifier,
        FieldRole::Link | FieldRole::Identifier | FieldRole::Rights | FieldRole::Description => role,
        FieldRole::Maker | FieldRole::Subject if is_qualified => FieldRole::Other,
        _ if OTHER_EVENTS.within(name) || of_a_person => FieldRole::Other,
        _ => role,
    }
}

/// A field of which only the name is known.
pub(crate) fn field(name: &str) -> FieldInfo {
    let words =
        name.split('_').map(|word| if matches!(word, "id" | "url") { word.to_uppercase() } else { word.into() });
    FieldInfo { name: name.to_owned(), label: capitalised(&words.collect_vec().join(" ")), role: role(&plain(name)) }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
