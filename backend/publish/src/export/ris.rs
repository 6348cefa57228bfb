//! RIS, for Zotero, EndNote and Citavi. A value is one line, so none can start a tag of its own.

use chrono::NaiveDate;
use collex_protocol::FieldRole;

use super::{Entry, Format};
use crate::{Dating, Name, citation::one_line};

pub struct Ris;

impl Format for Ris {
    fn entry(&mut self, entry: &Entry) -> Vec<u8> {
        let citation = &entry.citation;
        let mut lines = String::from("TY  - GEN\r\n");
        let mut line = |tag: &str, value: &str| {
            let value = one_line(value);
            if !value.is_empty() {
                lines.extend([tag, "  - ", &value, "\r\n"]);
            }
        };
        line("TI", &citation.title);
        for maker in &citation.makers {
            match maker {
                // A closing comma tells a reference manager not to look for a family name.
                Name::Whole(name) if !name.contains(',') => line("AU", &format!("{name},")),
                _ => line("AU", &maker.to_string()),
            }
        }
        citation.dating.iter().filter_map(Dating::year).for_each(|year| line("PY", &year.to_string()));
        match &citation.dating {
            Some(Dating::Day(date)) => line("DA", &day(*date)),
            // In `DA`, a reference manager would pick a year out of it.
            Some(Dating::Written(text)) => line("N1", &format!("{}: {text}", entry.imprint.text("field-date"))),
            _ => {}
        }
        line("PB", citation.institution.as_deref().unwrap_or_default());
        line("DB", &citation.collection);
        line("AN", &citation.number);
        entry.values_of(FieldRole::Subject).for_each(|subject| line("KW", subject));
        line("UR", &citation.page);
        line("L2", citation.source.as_deref().unwrap_or_default());
        line("Y2", &day(citation.accessed));
        line("N1", &entry.credits().join("; "));
        line("RN", entry.note);
        (lines + "ER  - \r\n\r\n").into()
    }
}

fn day(date: NaiveDate) -> String {
    format!("{}/", date.to_string().replace('-', "/"))
}
