//! The fields of several records, side by side.

use std::collections::BTreeSet;

use serde::Serialize;
use utoipa::ToSchema;

use crate::{Field, FieldRole, Record};

/// How many records a comparison takes.
pub const COMPARED: std::ops::RangeInclusive<usize> = 2..=5;

/// One row of a comparison.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Aligned {
    /// Set where fields were matched by what they mean, and not by their name.
    pub role: Option<FieldRole>,
    /// That of the first field in the row.
    pub label: String,
    /// What each record has here, which may be nothing.
    pub cells: Vec<Vec<Field>>,
    /// The order of values, capitals and spacing do not count.
    pub differs: bool,
}

/// Within a collection, fields are matched by name. Across collections they are matched by role, and the rows that
/// more records fill come first.
pub fn align(records: &[Record]) -> Vec<Aligned> {
    let across = records.iter().any(|record| record.collection != records[0].collection);
    let mut rows: Vec<(&str, Aligned)> = vec![];
    for (column, record) in records.iter().enumerate() {
        for field in &record.fields {
            let role =
                Some(field.role).filter(|role| across && !matches!(role, FieldRole::Identifier | FieldRole::Other));
            let takes = |(name, row): &(&str, Aligned)| {
                row.role == role && (role.is_some() || name.eq_ignore_ascii_case(&field.name))
            };
            let position = rows.iter().position(takes).unwrap_or_else(|| {
                let cells = vec![vec![]; records.len()];
                rows.push((&field.name, Aligned { role, label: field.label.clone(), cells, differs: false }));
                rows.len() - 1
            });
            rows[position].1.cells[column].push(field.clone());
        }
    }
    let judged = |(_, row): (_, Aligned)| Aligned {
        differs: row.cells.windows(2).any(|pair| substance(&pair[0]) != substance(&pair[1])),
        ..row
    };
    let mut rows: Vec<_> = rows.into_iter().map(judged).collect();
    if across {
        rows.sort_by_key(|row| (row.cells.iter().filter(|cell| cell.is_empty()).count(), row.role.is_none()));
    }
    rows
}

fn substance(cell: &[Field]) -> BTreeSet<String> {
    let values = cell.iter().flat_map(|field| &field.values);
    values.map(|value| value.split_whitespace().collect::<String>().to_lowercase()).collect()
}
