//! CSL-JSON 1.0.2, for Zotero, Pandoc and citeproc.

use chrono::{Datelike, NaiveDate};
use collex_protocol::{FieldRole, RecordPath};
use itertools::Itertools;
use serde_json::{Value, json};

use super::{Entry, Format, Heading, filled};
use crate::{Dating, Name};

pub struct Csl;

impl Format for Csl {
    fn begin(&mut self, _: &Heading) -> Vec<u8> {
        "[".into()
    }

    fn entry(&mut self, entry: &Entry) -> Vec<u8> {
        let citation = &entry.citation;
        let name = |name: &Name| match name {
            Name::Person { family, given } => json!({ "family": family, "given": given }),
            Name::Whole(whole) => json!({ "literal": whole }),
        };
        let issued = citation.dating.as_ref().map(|dating| match dating {
            Dating::Year(year) => json!({ "date-parts": [[year]] }),
            Dating::Day(date) => day(*date),
            Dating::Written(text) => json!({ "literal": text }),
        });
        entry.item(&filled(json!({
            "id": RecordPath(entry.record.reference()),
            // The catalogue does not say whether it is a work of art or a specimen.
            "type": "document",
            "title": citation.title,
            "author": citation.makers.iter().map(name).collect_vec(),
            "issued": issued,
            "archive": citation.institution.as_ref().unwrap_or(&citation.collection),
            "archive_collection": citation.institution.as_ref().map(|_| &citation.collection),
            "archive_location": citation.number,
            "medium": entry.values_of(FieldRole::Material).join("; "),
            "dimensions": entry.values_of(FieldRole::Size).join("; "),
            "URL": citation.page,
            "accessed": day(citation.accessed),
            "source": citation.source,
            "note": entry.note,
            "custom": { "rights": entry.credits() },
        })))
    }

    fn end(&mut self, _: &Heading, _: usize) -> Vec<u8> {
        "\n]\n".into()
    }
}

fn day(date: NaiveDate) -> Value {
    json!({ "date-parts": [[date.year(), date.month(), date.day()]] })
}
