//! Which columns look like valuations, insurance, storage places or personal addresses.

use super::{
    names::{Words, plain},
    survey::Surveyed,
};

/// Private wherever they stand in a name.
const ALWAYS: Words = Words(
    "valuation* appraisal* appraised insurance* insured *price prices *cost costs versicher* *preis *kosten schätzwert
     schaetzwert schätzung marktwert zeitwert verkehrswert ankaufswert buchwert taxwert geldwert wiederbeschaffungswert
     storage* storeroom strongroom depot* magazin magazinort *standort standort* lagerort lagerplatz aufbewahrung*
     regal regalfach regalnummer schublade currentlocation homelocation permanentlocation
     *email emails telephone phone phonenumber telefon* tel fax handy iban *anschrift wohnort wohnadresse privatadresse
     postadresse kontaktdaten confidential vertraulich",
);

/// Private where a word of each side stands in a name.
const PAIRS: &[(Words, Words)] = &[
    (
        Words("value values worth estimate amount wert betrag"),
        Words(
            "market estimated estimate purchase acquisition current replacement monetary fair auction book paid
             geschätzter aktueller eur euro usd gbp chf",
        ),
    ),
    (
        Words("location locations"),
        Words(
            "current home permanent normal temporary usual store stores shelf box room code museum physical internal",
        ),
    ),
    (Words("shelf box drawer cabinet rack bay crate schrank kiste fach"), Words("number no nr code id position")),
    (Words("e"), Words("mail")),
    (Words("vers value"), Words("summe wert amount")),
    (Words("internal private intern interne interner"), Words("note* remark* comment* notiz* bemerkung* vermerk*")),
    (PEOPLE, Words("contact kontakt street straße strasse postcode zip plz")),
];
const PEOPLE: Words = Words("donor* lender* owner* seller* vendor* stifter* spender* leihgeber* eigentümer* *besitzer");

/// Private as a whole name.
const ALONE: Words = Words(
    "value worth wert shelf box drawer cabinet rack store lager schrank kiste contact kontakt mail mobile private privat
     internal intern wert_in value_in street straße strasse",
);

const ADDRESS: Words = Words("*address addresses *adresse adressen");
/// An address of one of these is nobody's home.
const IMPERSONAL: Words = Words("web* internet* url ip image* picture bild* site building depicted gebäude* publisher");

/// "Location" may be where a picture was taken. Its values tell.
const LOCATION: Words = Words("location locations");
const FURNITURE: Words = Words("store storage shelf box drawer cabinet rack bay room vault depot regal magazin raum");

const CURRENCIES: [&str; 7] = ["€", "$", "£", "EUR", "USD", "GBP", "CHF"];
/// A coin or a stamp bears an amount.
const ON_THE_OBJECT: Words = Words("denomination face nominal* nennwert inscription legend title titel name");

/// Of a workbook's sheet, which may list the objects once more beside what they are worth or who gave them.
pub(crate) fn names_private_sheet(name: &str) -> bool {
    by_name(&plain(name)) || PEOPLE.within(&plain(name))
}

pub(super) fn looks_private(column: &Surveyed) -> bool {
    let (name, label) = (plain(&column.info.name), plain(&column.info.label));
    let is_mail_address = |value: &str| {
        !value.contains([' ', '/'])
            && value.split_once('@').is_some_and(|(who, at)| !who.is_empty() && at.contains('.'))
    };
    let is_money = |value: &str| {
        let amount = CURRENCIES.iter().find_map(|sign| value.strip_prefix(sign).or(value.strip_suffix(sign)));
        amount.is_some_and(|amount| {
            amount.contains(|c: char| c.is_ascii_digit()) && !amount.contains(char::is_alphabetic)
        })
    };
    by_name(&name)
        || column.mostly(is_money) && !ON_THE_OBJECT.within(&name)
        || by_name(&label)
        || column.mostly(is_mail_address)
        || LOCATION.within(&name) && column.share(|value| FURNITURE.within(&plain(value))) >= 0.25
}

fn by_name(name: &str) -> bool {
    ALWAYS.within(name)
        || ALONE.has(name)
        || PAIRS.iter().any(|(one, other)| one.within(name) && other.within(name))
        || ADDRESS.within(name) && !IMPERSONAL.within(name)
}
