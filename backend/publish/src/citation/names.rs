//! Makers' names. "Wang Hui", "Porter & Coates" and "Habiballah of Sava" have no family name that a rule could find,
//! so a name is split only where the catalogue has split it.

use std::fmt;

use itertools::Itertools;

/// A heading with one of these words is a firm's or a group's, whatever else it has.
const OF_BODIES: &str = "and und et co company inc ltd sons bros brothers gmbh studio workshop school circle follower \
    after attributed manner the";

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Name {
    /// From a library heading such as "Parks, Gordon, 1912-2006, photographer" or "Mayo, Katherine A.".
    Person {
        family: String,
        given: String,
    },
    Whole(String),
}

impl Name {
    /// Catalogues list makers with semicolons. One inside brackets is part of a remark.
    pub(super) fn all_in(value: &str) -> Vec<Self> {
        let mut depth = 0;
        let names = value.split(|c| {
            depth += i32::from(matches!(c, '(' | '[')) - i32::from(matches!(c, ')' | ']'));
            c == ';' && depth <= 0
        });
        let read = |name: &str| person(name).unwrap_or_else(|| Self::Whole(name.to_owned()));
        names.map(str::trim).filter(|name| !name.is_empty()).map(read).collect()
    }
}

fn person(heading: &str) -> Option<Name> {
    let parts = heading.split(',').map(str::trim).collect_vec();
    let (family, given, rest) = (*parts.first()?, *parts.get(1)?, &parts[2..]);
    let is_name = |part: &str| {
        let of_body =
            |word: &str| OF_BODIES.split(' ').any(|known| word.trim_end_matches('.').eq_ignore_ascii_case(known));
        part.contains(char::is_uppercase)
            && part.chars().all(|c| c.is_alphabetic() || " .-'’".contains(c))
            && !part.split(' ').any(of_body)
    };
    let is_initial = |word: &str| word.ends_with('.') && word.chars().count() == 2;
    // "S. A." and "D. C." follow firms and towns.
    let has_initial = given.split(' ').any(is_initial) && !given.split(' ').all(is_initial) || is_initial(given);
    let has_life = rest.first().is_some_and(|part| part.chars().filter(char::is_ascii_digit).count() >= 4);
    // Anything else that follows, such as "Jr." or "attributed to", must not be lost.
    let is_aside = |part: &&str| {
        part.contains(|c: char| c.is_ascii_digit()) && !part.contains('(')
            || ["photographer", "artist", "author", "illustrator", "engraver"].contains(&part.trim_end_matches('.'))
    };
    (is_name(family) && is_name(given) && (has_initial || has_life) && rest.iter().all(is_aside))
        .then(|| Name::Person { family: family.to_owned(), given: given.to_owned() })
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person { family, given } => write!(f, "{family}, {given}"),
            Self::Whole(name) => f.write_str(name),
        }
    }
}
