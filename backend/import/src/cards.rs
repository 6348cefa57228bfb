//! Chooses the fields that a collection's cards show: short, meaningful ones that tell like-titled records apart.

use collex_protocol::{FieldInfo, FieldRole};
use itertools::Itertools;

use crate::reading::SourceRecord;

/// A card shows the first two that its record has; the rest stand in for blanks.
const CHOSEN: usize = 5;
const LONGEST: usize = 120;

pub(crate) fn card_fields(fields: &[FieldInfo], sample: &[SourceRecord]) -> Vec<String> {
    let column = |field: &FieldInfo| {
        let value = |record: &SourceRecord| {
            record.values.iter().filter(|(name, _)| *name == field.name).map(|(_, value)| value).join("; ")
        };
        sample.iter().map(value).collect_vec()
    };
    let mut candidates =
        fields.iter().filter_map(|field| Some((field, interest(field.role)?, column(field)))).collect_vec();
    candidates.retain(|(_, _, values)| {
        let filled = values.iter().filter(|value| !value.is_empty());
        filled.clone().map(|value| value.chars().count()).sum::<usize>() < LONGEST * filled.count()
    });

    // What a reader sees of each record so far.
    let mut seen = sample
        .iter()
        .map(|record| record.title.clone().or_else(|| record.id.clone()).unwrap_or_default())
        .collect_vec();
    let mut chosen = vec![];
    while chosen.len() < CHOSEN {
        let distinct = seen.iter().unique().count();
        let alike = (seen.len() - distinct).max(1) as f32;
        let worth = |(_, interest, values): &(&FieldInfo, f32, Vec<String>)| {
            let told_apart = (seen.iter().zip(values).unique().count() - distinct) as f32 / alike;
            let filled = values.iter().filter(|value| !value.is_empty()).count() as f32 / values.len() as f32;
            let varies = if values.iter().all_equal() { 0.3 } else { 1.0 };
            // A few namesakes among many records should not push out maker and date.
            let namesakes = (5.0 * alike / seen.len() as f32).min(1.0);
            filled * varies * interest + told_apart * namesakes
        };
        let best = candidates.iter().map(worth).position_min_by(|a, b| b.total_cmp(a));
        let Some((field, _, values)) = best.map(|at| candidates.remove(at)) else { break };
        seen.iter_mut().zip(values).for_each(|(seen, value)| *seen += &format!("\n{value}"));
        chosen.push(field.name.clone());
    }
    chosen
}

fn interest(role: FieldRole) -> Option<f32> {
    match role {
        FieldRole::Maker => Some(1.0),
        FieldRole::Date => Some(0.9),
        FieldRole::Culture | FieldRole::Place => Some(0.6),
        FieldRole::Material | FieldRole::Size => Some(0.5),
        FieldRole::Subject => Some(0.4),
        FieldRole::Other => Some(0.3),
        FieldRole::Description => Some(0.1),
        FieldRole::CatalogueNumber | FieldRole::Identifier | FieldRole::Rights | FieldRole::Link => None,
    }
}
