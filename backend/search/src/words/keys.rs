//! The names that records are filtered, sorted and counted by, and how their values are spelled in the index.
//!
//! A source's own field is indexed under its name. What CollEX derives is indexed under a name that starts with `@`.

use collex_catalog::Listed;
use collex_protocol::{FieldInfo, FieldRole};
use itertools::Itertools;

use super::spelling;
use crate::{Result, SearchError, facts::measures::DIMENSIONS};

pub(crate) const COLLECTION: &str = "@collection";
pub(crate) const TITLE: &str = "@title";
pub(crate) const MAKER: &str = "@maker";
pub(crate) const PICTURE: &str = "@picture";
pub(crate) const LICENCE: &str = "@licence";
/// Any field's whole value, in any of its forms.
pub(crate) const ANY: &str = "@any";
pub(crate) const DECADE: &str = "@decade";
/// The middle of a record's years, and their two ends.
pub(crate) const DATE: &str = "@date";
pub(crate) const FROM: &str = "@from";
pub(crate) const TO: &str = "@to";

/// These gather the fields that mean the same, whatever each collection calls them.
pub(crate) const ROLES: [(FieldRole, &str); 6] = [
    (FieldRole::Maker, MAKER),
    (FieldRole::Subject, "@subject"),
    (FieldRole::Culture, "@culture"),
    (FieldRole::Place, "@place"),
    (FieldRole::Material, "@material"),
    (FieldRole::Rights, LICENCE),
];

fn derived() -> impl Iterator<Item = &'static str> {
    [COLLECTION, TITLE, PICTURE, ANY, DECADE, DATE].into_iter().chain(ROLES.map(|(_, key)| key))
}

pub(crate) fn of_role(role: FieldRole) -> Option<&'static str> {
    ROLES.iter().find(|(known, _)| *known == role).map(|(_, key)| *key)
}

/// The key of a field's amounts that have a unit, which cannot be compared with those that have none.
pub(crate) fn measured(name: &str) -> String {
    format!("@measured {name}")
}

pub(crate) fn fields(listing: &[Listed]) -> impl Iterator<Item = &FieldInfo> {
    listing.iter().flat_map(|listed| &listed.collection.fields)
}

/// The key for what someone typed: a derived name, or a field's name or label. A leading dot insists on the field.
pub(crate) fn resolve(typed: &str, listing: &[Listed]) -> Result<String> {
    let plain = spelling::whole(typed).replace("license", "licence");
    let own = || {
        fields(listing).find(|field| {
            [&field.name, &field.label].iter().any(|name| spelling::whole(name) == spelling::whole(typed))
        })
    };
    let derived_key = derived().find(|key| key[1..] == plain && !typed.starts_with('.'));
    let key = derived_key
        .or_else(|| own().map(|field| field.name.as_str()))
        .or(DIMENSIONS.into_iter().find(|name| *name == plain));
    key.map(str::to_owned).ok_or_else(|| {
        let known =
            derived().map(|key| &key[1..]).chain(DIMENSIONS).chain(fields(listing).map(|field| field.name.as_str()));
        SearchError::Invalid(format!(
            "there is no field \"{typed}\"; there are: {}",
            known.unique().take(100).join(", ")
        ))
    })
}

/// What to type for a key, and what to call it.
pub(crate) fn name_and_label(key: &str, listing: &[Listed]) -> (String, String) {
    if let Some(name) = key.strip_prefix('@') {
        return (name.to_owned(), name[..1].to_uppercase() + &name[1..]);
    }
    let dot = if derived().any(|derived| &derived[1..] == key) { "." } else { "" };
    let label = fields(listing).find(|field| field.name == key).map_or(key, |field| &field.label);
    (format!("{dot}{key}"), label.to_owned())
}

/// Below every letter, so that a key's terms sort together and by their values.
pub(crate) const GAP: char = '\u{1}';

pub(crate) fn term(key: &str, value: &str) -> String {
    format!("{key}{GAP}{value}")
}

/// Sorts after every term of the key.
pub(crate) fn end(key: &str) -> String {
    format!("{key}\u{2}")
}

/// Terms that sort as their numbers do.
pub(crate) fn number(key: &str, amount: f64) -> String {
    // Adding zero turns −0 into 0.
    term(key, &format!("{:016x}", tantivy::f64_to_u64(amount + 0.0)))
}

/// In numbers, codes and grades every sign counts: `-5`, `1.10`, `A+`.
pub(crate) fn is_code(value: &str) -> bool {
    !value.contains(' ') && (value.contains(|c: char| c.is_ascii_digit()) || value.ends_with(['+', '-']))
}

/// Other values that differ only in case, accents or punctuation are one value.
pub(crate) fn comparable(key: &str, value: &str) -> String {
    let whole = if key == COLLECTION || is_code(value) { String::new() } else { spelling::whole(value) };
    match whole.is_empty() {
        true if key == COLLECTION => value.to_owned(),
        true => value.replace(GAP, "").to_lowercase(),
        false => whole,
    }
}

/// Like [`resolve`], for a count by value. Dates are counted by decade.
pub(crate) fn to_group_by(typed: &str, listing: &[Listed]) -> Result<String> {
    let key = resolve(typed, listing)?;
    let is_long = |field: &FieldInfo| field.name == key && field.role == FieldRole::Description;
    if key == ANY
        || fields(listing).any(is_long)
        || (!key.starts_with('@') && fields(listing).all(|field| field.name != key))
    {
        return Err(SearchError::Invalid(format!("records cannot be grouped by {typed}")));
    }
    Ok(if key == DATE { DECADE.to_owned() } else { key })
}

/// The collection comes first.
pub(crate) fn shared_facets() -> Vec<String> {
    let roles = ROLES.into_iter().map(|(_, key)| key).filter(|key| *key != LICENCE);
    [COLLECTION, DECADE].into_iter().chain(roles).chain([PICTURE]).map(str::to_owned).collect()
}

pub(crate) fn own_facets(listed: &Listed) -> impl Iterator<Item = String> {
    let own = listed.collection.fields.iter().filter(|field| field.role == FieldRole::Other);
    own.take(40).map(|field| field.name.clone())
}
