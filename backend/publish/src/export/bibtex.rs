//! `@misc` entries in UTF-8, for BibTeX and biblatex.

use std::collections::HashMap;

use itertools::Itertools;

use super::{Entry, Format, Heading};
use crate::{Dating, Name, citation::one_line};

#[derive(Default)]
pub struct Bibtex {
    /// How often each key has been wanted. BibTeX ignores case, and ids that differ may have the same letters.
    wanted: HashMap<String, usize>,
}

impl Bibtex {
    fn key(&mut self, Entry { record, .. }: &Entry) -> String {
        let name = format!("{} {}", record.collection, record.id);
        let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).join("-");
        let key = if words.is_empty() { "record".to_owned() } else { words };
        let times = self.wanted.entry(key.to_lowercase()).or_default();
        *times += 1;
        if *times == 1 { key } else { format!("{key}:{times}") }
    }
}

impl Format for Bibtex {
    fn begin(&mut self, heading: &Heading) -> Vec<u8> {
        // An at sign starts an entry even in a comment.
        format!("% {}\n", one_line(&heading.description.replace('@', " "))).into()
    }

    fn entry(&mut self, entry: &Entry) -> Vec<u8> {
        let Entry { citation, imprint, .. } = entry;
        // Braces keep a name from being split, and a title's capitals as they are.
        let name = |name: &Name| match name {
            Name::Person { .. } => escaped(&name.to_string()),
            Name::Whole(whole) => format!("{{{}}}", escaped(whole)),
        };
        let (day, written) = match &citation.dating {
            Some(Dating::Day(day)) => (Some(day.to_string()), None),
            Some(Dating::Written(text)) => (None, Some(escaped(&format!("{}: {text}", imprint.text("field-date"))))),
            _ => (None, None),
        };
        let fields = [
            ("author", Some(citation.makers.iter().map(name).join(" and "))),
            ("title", Some(format!("{{{}}}", escaped(&citation.title)))),
            ("year", citation.dating.as_ref().and_then(Dating::year).map(|year| year.to_string())),
            ("date", day),
            ("note", written),
            ("howpublished", Some(escaped(&citation.whereabouts()))),
            ("url", Some(address(&citation.page))),
            ("urldate", Some(citation.accessed.to_string())),
            ("source", citation.source.as_deref().map(address)),
            ("copyright", Some(escaped(&entry.credits().join("; ")))),
            ("annote", Some(escaped(entry.note))),
        ];
        let line = |(name, value): (&str, Option<String>)| {
            value.filter(|value| !value.is_empty()).map(|value| format!("  {name} = {{{value}}},\n"))
        };
        format!("\n@misc{{{},\n{}}}\n", self.key(entry), fields.into_iter().filter_map(line).join("")).into()
    }
}

/// BibTeX counts braces even after a backslash, so they are written as words.
fn escaped(text: &str) -> String {
    let mut written = String::new();
    for letter in one_line(text).chars() {
        match letter {
            '#' | '$' | '%' | '&' | '_' => written.extend(['\\', letter]),
            '\\' => written.push_str(r"\textbackslash{}"),
            '{' => written.push_str(r"\textbraceleft{}"),
            '}' => written.push_str(r"\textbraceright{}"),
            '~' => written.push_str(r"\textasciitilde{}"),
            '^' => written.push_str(r"\textasciicircum{}"),
            '<' => written.push_str(r"\textless{}"),
            '>' => written.push_str(r"\textgreater{}"),
            '|' => written.push_str(r"\textbar{}"),
            // Two would become a dash.
            '-' if written.ends_with('-') => written.push_str("{}-"),
            _ => written.push(letter),
        }
    }
    written
}

/// Addresses are read verbatim.
fn address(address: &str) -> String {
    address.replace('\\', "%5C").replace('{', "%7B").replace('}', "%7D").replace('^', "%5E")
}
