//! Which columns look like valuations, insurance, storage places or personal addresses.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::{
    names::{self, Words, plain},
    survey::Surveyed,
};

/// Private wherever they stand in a name.
const ALWAYS: Words = Words(
    "valuation* appraisal* appraised insurance* insured *price prices *cost costs versicher* *preis *kosten schätzwert
     schaetzwert schätzung marktwert zeitwert verkehrswert ankaufswert buchwert taxwert geldwert wiederbeschaffungswert
     valued valuer neuwert handelswert auktionswert anschaffungswert gesamtwert ankaufssumme kaufsumme kaufbetrag
     storage* storeroom strongroom depot* magazin magazinort *standort standort* lagerort lagerplatz lagerung
     aufbewahrung* verwahrort
     regal regalfach regalnummer schublade currentlocation homelocation permanentlocation
     *email emails telephone phone phonenumber telefon* tel fax handy iban *anschrift wohnort wohnadresse privatadresse
     postadresse kontaktdaten confidential vertraulich",
);

/// Private where a word of each side stands in a name.
const PAIRS: &[(Words, Words)] = &[
    (
        Words("value values worth estimate amount wert betrag summe"),
        Words(
            "market estimated estimate purchase acquisition current replacement monetary fair auction book paid
             geschätzter aktueller aktuell ankauf kauf vers eur euro usd gbp chf",
        ),
    ),
    (
        Words("location locations"),
        Words(
            "current home permanent normal temporary usual store stores shelf box room code museum physical internal
             unit rack bay drawer cabinet",
        ),
    ),
    (Words("shelf box drawer cabinet rack bay crate schrank kiste fach"), Words("number no nr code id position")),
    (Words("e"), Words("mail")),
    (Words("internal private intern interne interner"), Words("note* remark* comment* notiz* bemerkung* vermerk*")),
    (PEOPLE, Words("contact kontakt street straße strasse postcode zip plz")),
];
const PEOPLE: Words = Words("donor* lender* owner* seller* vendor* stifter* spender* leihgeber* eigentümer* *besitzer");

/// Private as a whole name.
const ALONE: Words = Words(
    "value worth wert shelf box drawer cabinet rack store lager schrank kiste contact kontakt mail mobile private privat
     internal intern paid street straße strasse hausnummer postcode plz postleitzahl",
);
/// These change nothing of such a name, and nor does a year: "Value in 2019".
const FILLERS: Words = Words("in at as of am zum stand total gesamt amount betrag currency währung");
/// Money that is written on the object.
const FACE_VALUE: Words = Words("face nominal* denomination* nennwert wertstufe inscription* aufschrift*");
/// What a table is called that lists no objects, besides the names of private columns.
const SIDE_TABLES: Words = Words("values werte contacts kontakte loans leihgaben locations");

const ADDRESS: Words = Words("*address addresses *adresse adressen");
/// An address of one of these is nobody's home.
const IMPERSONAL: Words = Words("web* internet* url ip image* picture bild* site building depicted gebäude* publisher");

/// "Location" may be where a picture was taken. Its values tell.
const LOCATION: Words = Words("location locations");
const FURNITURE: Words = Words("store storage shelf box drawer cabinet rack bay room vault depot regal magazin raum");

pub(super) fn looks_private(column: &Surveyed) -> bool {
    let (name, label) = (plain(&column.info.name), plain(&column.info.label));
    let is_mail_address = |value: &str| {
        !value.contains([' ', '/'])
            && value.split_once('@').is_some_and(|(who, at)| !who.is_empty() && at.contains('.'))
    };
    by_name(&name)
        || by_name(&label)
        || column.info.label.split_once(": ").is_some_and(|(group, _)| by_name(&plain(group)))
        || !FACE_VALUE.within(&name) && names::title_rank(&name).is_none() && column.mostly(is_money)
        || column.mostly(is_mail_address)
        || LOCATION.within(&name) && column.share(|value| FURNITURE.within(&plain(value))) >= 0.25
}

/// Of a sheet or file that stands beside the objects' table.
pub(crate) fn is_side_table(name: &str) -> bool {
    let name = plain(name);
    by_name(&name) || PEOPLE.within(&name) || SIDE_TABLES.within(&name)
}

pub(crate) fn is_money(value: &str) -> bool {
    static MONEY: LazyLock<Regex> = LazyLock::new(|| {
        let (sign, amount) = (r"(?:\p{Sc}|EUR|Euro|USD|GBP|CHF|DM)", r"[0-9][0-9.,' \u{a0}]*-?");
        Regex::new(&format!(r"^(?:ca?\.? ?)?(?:{sign}\s?{amount}|{amount}\s?{sign})$")).expect("the pattern is valid")
    });
    MONEY.is_match(value)
}

pub(crate) fn by_name(name: &str) -> bool {
    let mut telling = name.split('_').filter(|word| !FILLERS.has(word) && word.parse::<u32>().is_err());
    ALWAYS.within(name)
        || ALONE.has(&telling.join("_"))
        || PAIRS.iter().any(|(one, other)| one.within(name) && other.within(name))
        || ADDRESS.within(name) && !IMPERSONAL.within(name)
}
