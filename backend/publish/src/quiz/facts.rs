//! Which of a record's values are beyond doubt. Whatever is hedged, plural, vague or about something else is not.

use collex_protocol::{Field, FieldRole, Record};
use collex_search::Years;
use itertools::Itertools;

use super::words::{self, has_any, is_among};

/// In characters: what fits on a button.
const LONGEST_VALUE: usize = 48;

const HEDGES: &str = "attrib* possibl* probabl* perhaps maybe presum* reported* said formerly unknown unident* anon*
    uncertain undetermined unspecified unrecorded various other others misc* none not n na null or oder ou and und et y
    with mit near bei unbekannt* zugeschrieben wohl vermutlich unsicher diverse inconnu* desconocid* desconhecid*
    atribuid* neizvest* cf aff onbekend* toegeschreven ignot* sconosciut* diketahui yiming buxiang zuozhebuxiang misang";
/// A name with one of these is not plainly that of the person who made the thing.
const NOT_THE_MAKER: &str = "workshop studio circle after follower* school manner style copy imitat* pupil associate
    century publisher printer editor sponsor donor collector owner former office department government artist*
    maker* master meister werkstatt umkreis nach schule kopie nachfolge* verlag verleger atelier ecole apres taller";
/// "South Netherlandish" is as true of a painter as his name is.
const PEOPLES: &str = "american british english scottish irish french german austrian swiss italian venetian florentine
    sienese dutch flemish netherlandish spanish portuguese russian bohemian european byzantine greek roman etruscan
    egyptian persian iranian islamic indian chinese japanese korean asian african mexican culture people peoples dynasty";
/// The words of a field's name that leave it the date of making.
const MAKING: &str = "date dates dated dating year years century display displaydate object objectdate text creation
    created creationdate datecreated made production produced begin start end earliest latest from to of dc dcterms
    datierung datum jahr jahrhundert entstehung* herstellung* von bis";
/// Where a record has such a field, it is of a specimen, and its date is that of collecting.
const OF_SPECIMENS: &str = "basis_of_record event_date recorded_by collector sammler funddatum sammeldatum";
/// All that a date beyond doubt may say besides numbers.
const PLAIN_DATE: &str = "bc bce ad ce vchr nchr century centuries millennium st nd rd th s er early mid late to bis jh
    jahrhundert january february march april may june july august september october november december";
/// Fields whose values are all of one rank, so that none lies within another.
const ONE_RANK: &str =
    "country land herkunftsland continent kontinent state province county bundesland city stadt town";
const CONTINENTS: &str = "europ* asia* asien africa* afrika* america* amerika* oceania* world";
/// Names, old and new, of lands that lie within each other or overlap.
const OVERLAPPING: [&str; 10] = [
    "uk kingdom britain british grossbritannien england scotland schottland wales ireland irland",
    "us usa states staaten america amerika hawaii alaska puerto",
    "netherlands niederlande holland flanders flandern belgium belgien",
    "germany deutschland prussia preussen bavaria bayern saxony sachsen ddr gdr brd",
    "iran persia persien",
    "russia russland ussr soviet sowjetunion udssr ukraine siberia",
    "turkey turkiye turkei anatolia ottoman byzantine",
    "china tibet taiwan hong",
    "czech* tschech* bohemia bohmen slovakia austria osterreich hungary ungarn",
    "india indien pakistan bangladesh bengal",
];
/// A value that is one of these takes in many others.
const BROAD: &str = "metal* wood* stone* ceramic* pottery textile* fabric mixed organic holz stein keramik paint paper
    fruit* plant* animal* object* multi*";
/// Fields about the museum's dealings with an object, or that only name it again.
const HOUSEKEEPING: &str = "institution museum department credit source collection dataset provenance status protocol
    basis record recorded rights title german authority authorship photographer location acquisition accession gallery
    sammlung standort erwerb* scientific";

/// The one value of a field, if it is short and says one thing without a hedge.
fn plain(value: &str) -> Option<String> {
    let is_plain = value.chars().count() <= LONGEST_VALUE
        && !value.contains(|letter: char| letter.is_numeric() || "?;/&|[]+".contains(letter))
        && !has_any(value, HEDGES)
        && !words::telling(value).is_empty();
    is_plain.then(|| value.trim().to_owned())
}

fn only_value(field: &Field) -> Option<&str> {
    field.values.iter().exactly_one().ok().map(String::as_str)
}

fn hedges_a_maker(text: &str) -> bool {
    // Initials are no hedges, though "n" and "y" are elsewhere.
    let hedges = |word: &str| word.len() > 1 && (is_among(word, HEDGES) || is_among(word, NOT_THE_MAKER));
    text.contains(['?', ';']) || words::of(text).iter().any(|word| !is_among(word, "artist maker") && hedges(word))
}

/// Some catalogues keep "attributed to" or "after" in a column of its own.
pub fn doubts_of_maker(record: &Record) -> impl Iterator<Item = String> {
    let qualifies = |field: &&Field| {
        has_any(&field.name, "attribution prefix suffix role qualifier zuschreibung")
            && field.role != FieldRole::Maker
            && !field.is_credit()
    };
    let hedging = |field: &&Field| field.values.iter().any(|value| hedges_a_maker(value));
    record.fields.iter().filter(qualifies).filter(hedging).map(Field::text)
}

/// The name alone: "Parks, Gordon" for "Parks, Gordon, 1912-2006, photographer".
pub fn maker(record: &Record) -> Option<String> {
    let value = only_value(record.fields_of(FieldRole::Maker).exactly_one().ok()?)?;
    if hedges_a_maker(value) || doubts_of_maker(record).next().is_some() {
        return None;
    }
    let is_of_the_name = |piece: &&str| !piece.contains(char::is_numeric) && !piece.starts_with(char::is_lowercase);
    let mut pieces = value.split(" (").next()?.split(", ");
    let name = pieces.next().into_iter().chain(pieces.take_while(is_of_the_name)).collect_vec();
    // One word of an alphabet may be a nationality, and "Ann Lee, Bob Roe" is two people.
    let is_one_person = match name[..] {
        [whole] => {
            value.contains(" (") || !whole.contains(char::is_lowercase) && !whole.is_ascii() || whole.contains(' ')
        }
        [family, _] => !family.contains(' '),
        _ => false,
    };
    plain(&name.join(", ")).filter(|name| is_one_person && !has_any(name, NOT_THE_MAKER) && !has_any(name, PEOPLES))
}

pub fn is_of_making(record: &Record, field: &Field) -> bool {
    let marks_a_specimen = |field: &Field| {
        let name = field.name.to_lowercase().replace('_', "");
        OF_SPECIMENS.split(' ').any(|mark| name.ends_with(&mark.replace('_', "")))
    };
    field.role == FieldRole::Date
        && words::of(&field.name).iter().all(|word| is_among(word, MAKING))
        && !record.fields.iter().any(marks_a_specimen)
}

fn dates_of_making(record: &Record) -> impl Iterator<Item = &Field> {
    record.fields.iter().filter(|field| is_of_making(record, field))
}

/// All the years in which it may have been made, doubtful or not.
pub fn years_made(record: &Record) -> Option<Years> {
    let spans = dates_of_making(record).flat_map(|field| &field.values).filter_map(|value| Years::read(value));
    spans.reduce(|a, b| Years { from: a.from.min(b.from), to: a.to.max(b.to) })
}

/// The years of making and how the catalogue writes them, if no field hedges them.
pub fn sure_date(record: &Record) -> Option<(Years, String)> {
    let is_sure = |value: &str| {
        // Without their stops, "B.C." is told from the "c." of "circa".
        let joined = value.to_lowercase().replace(". chr", "chr").replace("b. c", "bc").replace('.', "");
        let letters = joined.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty());
        let is_open_ended = value.trim().ends_with(['-', '–']) || value.trim().starts_with('–');
        // "The 1700s" are ten years to some museums, and a hundred to others.
        let is_round = ["00s", "00's", "00’s", "00er"].iter().any(|ending| joined.contains(ending));
        // "-1874" is "until 1874" to a library, and a year before Christ to a database.
        let is_until = value.trim().parse().is_ok_and(|year: i32| (-2200..=-1400).contains(&year));
        letters.into_iter().all(|word| is_among(word, PLAIN_DATE))
            && !value.contains(['?', ';', '[', '(', '~', '<', '>', '±', '+', '*'])
            && !is_open_ended
            && !is_round
            && !is_until
            && !is_padded(value)
            && Years::read(value).is_some()
    };
    let mut fields = dates_of_making(record).peekable();
    let written = fields.peek()?.text();
    fields.all(|field| only_value(field).is_some_and(is_sure)).then_some((years_made(record)?, written))
}

/// Such as "1800–1899", if it was surely made within one.
pub fn century(record: &Record) -> Option<String> {
    let (Years { from, to }, _) = sure_date(record)?;
    (from >= 100 && from / 100 == to / 100).then(|| format!("{0}00–{0}99", from / 100))
}

/// Databases write 1 January for a year, and for the start of a range that they have lost.
fn is_padded(date: &str) -> bool {
    date.get(4..).is_some_and(|rest| rest.starts_with("-01-01"))
}

/// The field's text, with a padded date as the year that it stands for.
pub fn unpadded(field: &Field) -> String {
    let text = field.text();
    if field.role == FieldRole::Date && field.values.len() == 1 && is_padded(&text) { text[..4].into() } else { text }
}

fn is_of_the_object(field: &Field) -> bool {
    !has_any(&field.name, HOUSEKEEPING)
}

/// The value of a field that sorts objects into classes, of which each is in just one.
pub fn class(record: &Record, name: &str) -> Option<String> {
    let field = record.field(name)?;
    let is_closed = match field.role {
        FieldRole::Maker => return maker(record),
        FieldRole::Place => return place(record, name),
        FieldRole::Culture | FieldRole::Material => true,
        // Keywords are open: a picture may show a bird without being tagged so.
        FieldRole::Subject => has_any(name, "common vernacular category kategorie"),
        FieldRole::Other => is_of_the_object(field),
        _ => false,
    };
    let value = plain(only_value(field).filter(|_| is_closed)?)?;
    let is_broad = words::of(&value).iter().all(|word| is_among(word, BROAD));
    Some(value).filter(|value| !value.contains(',') && !is_broad)
}

/// A place whose rank is known: by the field's name, or because it is written as in "Lyon, France".
pub fn place(record: &Record, name: &str) -> Option<String> {
    let field = record.field(name).filter(|field| field.role == FieldRole::Place)?;
    let value = plain(only_value(field)?)?;
    let is_continent = words::telling(&value).last().is_some_and(|word| is_among(word, CONTINENTS));
    let is_ranked = (has_any(name, ONE_RANK) || value.contains(", "))
        && (!is_continent || has_any(name, "continent kontinent"))
        && is_of_the_object(field);
    is_ranked.then_some(value)
}

/// Whether nothing can have both values.
pub fn exclude_each_other(one: &str, other: &str) -> bool {
    !words::are_related(one, other) && !OVERLAPPING.iter().any(|lands| has_any(one, lands) && has_any(other, lands))
}

/// Whether anything in the record says this too, so that a pupil could argue for it.
pub fn mentions(record: &Record, value: &str) -> bool {
    record.fields.iter().flat_map(|field| &field.values).chain([&record.title]).any(|it| words::is_within(value, it))
}
