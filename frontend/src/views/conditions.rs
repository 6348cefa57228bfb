//! Fields, values and conditions in a visitor's words.

use collex_protocol::{Collection, Condition, Test};

use super::text::shortened;
use crate::Site;

#[derive(Clone, Copy)]
pub struct Wording<'a> {
    pub site: &'a Site,
    pub collections: &'a [Collection],
}

impl Wording<'_> {
    /// `name` is as conditions have it.
    pub fn field(&self, name: &str) -> String {
        let own = name.trim_start_matches('.');
        let label = || {
            let labelled = |collection: &Collection| {
                Some(self.site.label_of(collection, collection.fields.iter().find(|field| field.name == own)?))
            };
            self.collections.iter().find_map(labelled).unwrap_or_else(|| own.to_owned())
        };
        self.site.locale.message(&format!("field-{name}"), &Default::default()).unwrap_or_else(label)
    }

    /// `""` stands for the blanks.
    pub fn value(&self, field: &str, value: &str) -> String {
        let site = self.site;
        match (field, value, value.parse::<i32>()) {
            ("decade" | "date", "", _) => site.text("undated"),
            (_, "", _) => site.text("blank"),
            ("picture", "yes" | "no", _) => site.text(value),
            ("decade", _, Ok(year)) => self.years(decade_of(year), decade_of(year).saturating_add(9)),
            ("collection", ..) => {
                let named = self.collections.iter().find(|collection| collection.name.as_str() == value);
                named.map_or_else(|| value.to_owned(), |collection| site.title_of(collection))
            }
            _ => shortened(value, 120),
        }
    }

    pub fn condition(&self, Condition { field, test, value }: &Condition) -> String {
        let is_date = matches!(field.as_str(), "date" | "decade");
        let id = match (test, is_date) {
            (Test::IsNot, _) if value.is_empty() => "test-filled",
            (Test::Is, _) => "test-is",
            (Test::IsNot, _) => "test-is-not",
            (Test::Below, true) => "test-before",
            (Test::AtMost, true) => "test-until",
            (Test::Above, true) => "test-after",
            (Test::AtLeast, true) => "test-from",
            (Test::Below, false) => "test-below",
            (Test::AtMost, false) => "test-at-most",
            (Test::Above, false) => "test-above",
            (Test::AtLeast, false) => "test-at-least",
        };
        self.site.locale.with(id, &[("field", &self.field(field)), ("value", &self.value(field, value))])
    }

    pub fn year(&self, year: i32) -> String {
        match year {
            ..0 => self.site.locale.with("year-bc", &[("year", &year.unsigned_abs().to_string())]),
            // There was no year 0.
            _ => year.max(1).to_string(),
        }
    }

    pub fn years(&self, first: i32, last: i32) -> String {
        let first = if last < 0 { first.unsigned_abs().to_string() } else { self.year(first) };
        format!("{first}–{}", self.year(last))
    }
}

fn decade_of(year: i32) -> i32 {
    year.saturating_sub(year.rem_euclid(10))
}
