//! Decides what each column is. The curator's word comes first, then the last import's, then the guess.
//!
//! No guess depends on the order of the columns, and none gives a private column a role that would show it.

use std::{cmp::Reverse, collections::BTreeMap};

use collex_protocol::{Curation, FieldInfo, FieldRole};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Column, ColumnRole, Survey, names, plain, private::looks_private, survey::Surveyed};
use crate::{
    Options,
    files::{PictureFinder, has_picture_ending, references},
    ids::Recipe,
    report::clipped,
    web,
};

const NUMBER: ColumnRole = ColumnRole::Field(FieldRole::CatalogueNumber);

/// What is remembered of an import, so that the next one gives the same records the same ids.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Notes {
    corrections: BTreeMap<String, ColumnRole>,
    id: Option<String>,
    pub recipe: Recipe,
    columns: Vec<String>,
}

impl Notes {
    /// Whether they are of a table with much the same columns.
    pub fn fit(&self, survey: &Survey) -> bool {
        let shared = self.columns.iter().filter(|name| survey.has(name)).count();
        shared * 3 >= self.columns.len().max(survey.columns.len()) * 2
    }
}

pub(crate) struct Wishes<'a> {
    pub options: &'a Options,
    pub curation: &'a Curation,
    pub last_time: Option<Notes>,
    /// Whether id, title and pictures are among the columns. The exchange formats give them apart.
    pub guesses: bool,
}

pub(crate) struct Layout {
    pub columns: Vec<Column>,
    pub notes: Notes,
    /// The options' private marks, by the names that the columns have.
    pub marks: BTreeMap<String, bool>,
    /// Names in the options that no column has.
    pub unknown: Vec<String>,
    pub remarks: Vec<String>,
}

/// The columns that are public and have no role yet.
type Free<'a> = Vec<&'a Surveyed>;

impl Layout {
    pub fn of(survey: &Survey, wishes: Wishes, finder: &PictureFinder) -> Result<Self, String> {
        let mut unknown = vec![];
        let marks = by_column(survey, &wishes.options.private, &mut unknown);
        let wished = by_column(survey, &wishes.options.columns, &mut unknown);
        let mut remarks = vec![];
        let had = wishes.last_time.as_ref().map_or(&[][..], |notes| &notes.columns);
        let gone = had.iter().find(|name| wishes.curation.is_private(name) && !survey.has(name));
        let is_private = |column: &&Surveyed| {
            let name = column.name();
            match (marks.get(name).or(wishes.curation.private.get(name)), gone) {
                (Some(marked), _) => *marked,
                (None, Some(gone)) if had.iter().all(|old| old != name) && !names::marks_a_record(name) => {
                    remarks
                        .push(format!("the new column \"{name}\" starts private, since it may be \"{gone}\" renamed"));
                    true
                }
                (None, _) => looks_private(column),
            }
        };
        let private = survey.columns.iter().filter(is_private).map(Surveyed::name).collect_vec();
        let earlier = wishes.last_time.as_ref().map(|notes| notes.corrections.clone()).unwrap_or_default();
        let corrections = corrected(earlier, wished, &private)?;

        let mut roles = corrections.clone();
        roles.retain(|name, _| survey.has(name));
        let mut decide = |role: ColumnRole, guess: &mut dyn FnMut(Free) -> Vec<&Surveyed>| {
            if role == ColumnRole::Pictures || !roles.values().contains(&role) {
                let is_free =
                    |column: &&Surveyed| !private.contains(&column.name()) && !roles.contains_key(column.name());
                let free = survey.columns.iter().filter(is_free).sorted_by_key(|column| column.name()).collect();
                roles.extend(guess(free).into_iter().map(|column| (column.name().to_owned(), role)));
            }
        };
        if wishes.guesses {
            decide(ColumnRole::Id, &mut |free| match wishes.last_time.as_ref().map(|notes| &notes.id) {
                Some(None) => vec![],
                Some(Some(name)) if free.iter().any(|column| column.name() == name) => {
                    free.into_iter().filter(|column| column.name() == name).collect()
                }
                earlier => {
                    let gone = earlier.into_iter().flatten();
                    remarks.extend(gone.map(|name| format!("the ids no longer come from the column \"{name}\"")));
                    id(free, survey.records).into_iter().collect()
                }
            });
            if !corrections.iter().any(|(name, role)| *role == ColumnRole::Pictures && survey.has(name)) {
                decide(ColumnRole::Pictures, &mut |free| pictures(free, finder));
            }
            decide(ColumnRole::Captions, &mut |free| {
                let has_pictures = survey.columns.iter().any(|column| names::names_pictures(column.name()));
                free.into_iter().filter(|column| has_pictures && names::names_captions(column.name())).take(1).collect()
            });
            decide(ColumnRole::Title, &mut |free| title(free, survey.records).into_iter().collect());
        }
        let id_is_number =
            roles.iter().any(|(name, role)| *role == ColumnRole::Id && names::number_rank(name).is_some());
        let numbered = id_is_number || roles.values().contains(&NUMBER);
        let open = survey
            .columns
            .iter()
            .filter(|column| !private.contains(&column.name()) && !roles.contains_key(column.name()));
        let number = open.filter_map(|column| Some((number_rank(column)?, column.name()))).min().filter(|_| !numbered);
        roles.extend(number.map(|(_, name)| (name.to_owned(), NUMBER)));

        let describe = |column: &Surveyed| Column {
            name: column.info.name.clone(),
            label: column.info.label.clone(),
            role: roles.get(column.name()).copied().unwrap_or_else(|| ColumnRole::Field(field_role(column))),
            private: private.contains(&column.name()),
            filled: column.filled,
            samples: column.samples.iter().unique().take(3).map(|value| clipped(value, 120).to_owned()).collect(),
        };
        let columns = survey.columns.iter().map(describe).collect_vec();
        remarks.extend(survey.columns.iter().zip(&columns).filter_map(|(seen, column)| doubt(seen, column.role)));
        let id = columns.iter().find(|column| column.role == ColumnRole::Id).map(|column| column.name.clone());
        let unique = survey.columns.iter().filter(|column| column.distinct() == survey.records).map(Surveyed::name);
        let recipe = Recipe::new(wishes.last_time.map(|notes| notes.recipe), &columns, &unique.collect_vec());
        let notes = Notes { corrections, id, recipe, columns: columns.iter().map(|it| it.name.clone()).collect() };
        Ok(Self { columns, notes, marks, unknown, remarks })
    }

    pub fn with_role(&self, role: ColumnRole) -> impl Iterator<Item = &Column> {
        self.columns.iter().filter(move |column| column.role == role)
    }

    /// Whether a row without an id is broken. An object may well lack a catalogue number.
    pub fn insists_on_id(&self) -> bool {
        self.with_role(ColumnRole::Id).any(|column| names::number_rank(&column.name).is_none())
    }

    pub fn fields(&self) -> impl Iterator<Item = (FieldInfo, bool)> {
        self.columns.iter().filter_map(|Column { name, label, role, private, .. }| match *role {
            ColumnRole::Field(role) => Some((FieldInfo { name: name.clone(), label: label.clone(), role }, *private)),
            _ => None,
        })
    }
}

/// A person may write a column's name as the header does.
fn by_column<T: Copy>(survey: &Survey, wishes: &BTreeMap<String, T>, unknown: &mut Vec<String>) -> BTreeMap<String, T> {
    let mut known = BTreeMap::new();
    for (written, wish) in wishes {
        match [written.clone(), plain(written)].into_iter().find(|name| survey.has(name)) {
            Some(name) => _ = known.insert(name, *wish),
            None => unknown.push(written.clone()),
        }
    }
    known
}

fn corrected(
    mut earlier: BTreeMap<String, ColumnRole>,
    wished: BTreeMap<String, ColumnRole>,
    private: &[&str],
) -> Result<BTreeMap<String, ColumnRole>, String> {
    let would_show = |name: &str, role: ColumnRole| private.contains(&name) && !matches!(role, ColumnRole::Field(_));
    for (name, &role) in &wished {
        if would_show(name, role) {
            return Err(format!("the column \"{name}\" is private, so it cannot be the {role}; make it public first"));
        }
        if let Some((other, _)) =
            wished.iter().find(|(other, same)| *other != name && **same == role && role.is_single())
        {
            return Err(format!("only one of the columns \"{name}\" and \"{other}\" can be the {role}"));
        }
    }
    earlier.retain(|name, role| !(would_show(name, *role) || role.is_single() && wished.values().contains(role)));
    earlier.extend(wished);
    Ok(earlier)
}

/// A column that says it is the id stays so in spite of a few faults, which are then reported.
fn id(free: Free<'_>, records: u64) -> Option<&Surveyed> {
    let rank = |column: &Surveyed| {
        let flawless = column.distinct() == records && !column.repeats;
        let passable = column.filled * 2 >= records && column.distinct() * 2 >= column.filled;
        match (names::id_rank(column.name()), names::number_rank(column.name())) {
            (Some(0), _) if column.filled > 0 => Some((0, 0)),
            (Some(rank), _) if flawless => Some((1, rank)),
            (_, Some(rank)) if flawless => Some((2, rank)),
            _ if flawless && names::may_be_id(column.name()) && !column.name().starts_with('n') => Some((3, 0)),
            (Some(rank), _) if passable => Some((4, rank)),
            (_, Some(rank)) if passable => Some((5, rank)),
            // A bare "No." may only count the rows.
            _ => (flawless && names::may_be_id(column.name())).then_some((6, 0)),
        }
    };
    free.into_iter().filter_map(|column| Some((rank(column)?, column))).min_by_key(|(rank, _)| *rank).map(|best| best.1)
}

fn title(free: Free<'_>, records: u64) -> Option<&Surveyed> {
    let rank = |column: &Surveyed| {
        let is_sparse = column.filled * 2 < records;
        let reads_as_name = |value: &str| {
            value.len() <= 120 && value.chars().filter(|c| c.is_alphabetic()).count() * 2 > value.chars().count()
        };
        match (names::title_rank(column.name()), field_role(column)) {
            _ if column.filled == 0 && !names::is_title(column.name()) => None,
            (Some(rank), _) if column.filled == 0 => Some((2, rank)),
            (Some(rank), _) => Some((usize::from(is_sparse && !names::is_title(column.name())), rank)),
            _ if is_sparse || !column.mostly(reads_as_name) => None,
            (None, FieldRole::Other) if records == 1 || !column.samples.iter().all_equal() => Some((3, 0)),
            (None, FieldRole::Description | FieldRole::Subject) => Some((4, 0)),
            _ => None,
        }
    };
    let variety = |column: &Surveyed| Reverse((column.samples.iter().unique().count(), column.filled));
    let ranked = free.into_iter().filter_map(|column| Some(((rank(column)?, variety(column)), column)));
    ranked.min_by_key(|(rank, _)| *rank).map(|best| best.1)
}

/// All the columns of the best kind: an export often gives one picture as a file, an address and a thumbnail.
fn pictures<'a>(free: Free<'a>, finder: &PictureFinder) -> Vec<&'a Surveyed> {
    let rank = |column: &Surveyed| {
        let (name, small) = (column.name(), names::names_thumbnails(column.name()));
        let named = names::names_pictures(name);
        let first = |value: &str| references(value).into_iter().next().unwrap_or_default().to_owned();
        let by_ending = column.mostly(|value| has_picture_ending(&first(value))) && !names::is_about_pictures(name);
        let by_address = column.mostly(|value| web::address(&first(value)).is_some());
        let at_hand = || column.samples.iter().any(|value| finder.find(&first(value), None).is_ok());
        match () {
            () if name == "image" && (by_ending || by_address) => Some(0),
            () if !named && !by_ending => None,
            () if by_address => Some(if small { 4 } else { 2 }),
            () if at_hand() => Some(if small { 3 } else { 1 }),
            () if by_ending => Some(5),
            () => (name == "image" && column.filled == 0).then_some(6),
        }
    };
    let ranked = free.into_iter().filter_map(|column| Some((rank(column)?, column))).collect_vec();
    let best = ranked.iter().map(|(rank, _)| *rank).min();
    // `image_2` goes with `image`.
    let follows =
        |name: &str| name.strip_prefix("image").is_some_and(|rest| rest.trim_matches('_').parse::<u8>().is_ok());
    let chosen =
        ranked.into_iter().filter(|(rank, column)| Some(*rank) == best || best == Some(0) && follows(column.name()));
    chosen.map(|(_, column)| column).collect()
}

fn number_rank(column: &Surveyed) -> Option<usize> {
    let stated = (column.info.role == FieldRole::CatalogueNumber).then_some(0);
    stated.or_else(|| Some(1 + names::number_rank(&plain(column.name()))? + usize::from(column.filled == 0) * 1_000))
}

fn field_role(column: &Surveyed) -> FieldRole {
    match column.info.role {
        // Another column has become the catalogue number, or this one is private.
        FieldRole::CatalogueNumber => FieldRole::Identifier,
        FieldRole::Other if column.share(|value| web::address(value).is_some()) == 1.0 => FieldRole::Link,
        role => role,
    }
}

/// What a spreadsheet does to values unasked, and cannot be undone here.
fn doubt(column: &Surveyed, role: ColumnRole) -> Option<String> {
    let is_serial = |value: &str| value.parse::<f64>().is_ok_and(|days| (10_000.0..60_000.0).contains(&days));
    let is_rounded = |value: &str| value.contains("E+") && value.replace(',', ".").parse::<f64>().is_ok();
    let (name, example) = (column.name(), column.samples.first()?);
    match role {
        ColumnRole::Field(FieldRole::Date) if column.mostly(is_serial) => Some(format!(
            "the column \"{name}\" holds numbers such as {example}, which may be a spreadsheet's day counts; they are \
             not read as dates, so format them as dates and save again"
        )),
        ColumnRole::Id | NUMBER if column.share(is_rounded) > 0.0 => Some(format!(
            "a spreadsheet has rounded long numbers in the column \"{name}\"; format it as text and export again"
        )),
        _ => None,
    }
}
