//! An import's report and preview, for a terminal.

use anyhow::{Result, bail, ensure};
use collex_import::{CollectionPreview, Column, Listing, Preview, Problem, Report};
use itertools::Itertools;

use crate::print::{Output, harmless};

/// `--json` has more.
const NAMED: usize = 20;

pub fn imported(out: Output, report: &Report, not_embedded: Option<String>) -> Result<()> {
    problems(out, &report.problems, report.more_problems);
    let Report { tally, skipped, failed, deleted, missing, private, pictures, unfetched, .. } = report;
    let (added, updated, unchanged) = (tally.added, tally.updated, tally.unchanged);
    let lines = [
        Some(format!("{added} added, {updated} updated, {unchanged} unchanged, {skipped} skipped")),
        (*deleted > 0).then(|| format!("{deleted} deleted")),
        (!private.is_empty()).then(|| format!("Private, until --public names them: {}", private.join(", "))),
        listed("No longer in the source, and kept until --delete-missing", missing),
        listed("Picture files that fit no record", &report.unmatched_pictures),
        (pictures.fetched > 0).then(|| format!("{} pictures fetched", pictures.fetched)),
        (*unfetched > 0)
            .then(|| format!("{unfetched} pictures are left for `collex serve` or `collex index` to fetch")),
    ];
    out.write(report, lines.into_iter().flatten())?;
    ensure!(*failed == 0, "{failed} of the files or collections could not be imported in full");
    ensure!(*skipped == 0 || added + updated + unchanged > 0, "no row could be imported");
    match not_embedded {
        Some(why) => {
            bail!("the records can be searched by words, but not yet by look: {why}. Run `collex index` to finish")
        }
        None => Ok(()),
    }
}

pub fn previewed(out: Output, preview: &Preview) -> Result<()> {
    problems(out, &preview.problems, preview.more_problems);
    let advice = "Nothing was imported. Correct a column with --column NAME=ROLE, --private NAME or --public NAME.";
    out.write(preview, preview.collections.iter().flat_map(collection).chain([advice.to_owned()]))?;
    ensure!(preview.failed == 0, "{} of the files or collections could not be read in full", preview.failed);
    Ok(())
}

fn collection(shown: &CollectionPreview) -> Vec<String> {
    let CollectionPreview { name, format, records, skipped, picture_files, picture_links, missing_pictures, .. } =
        shown;
    let width = shown.columns.iter().map(|column| column.name.chars().count()).max().unwrap_or(0);
    let column = |Column { name, role, private, filled, samples, .. }: &Column| {
        let example: String = samples.join(" · ").split_whitespace().join(" ").chars().take(60).collect();
        let mark = if *private { "PRIVATE" } else { "" };
        format!("  {name:width$}  {role:16}  {mark:7}  {filled:>7}  {example}")
    };
    let first = shown.first.iter().map(|record| {
        let pictures = record.pictures.first().map(|first| format!("  ({first})")).unwrap_or_default();
        format!("  {}  {}{pictures}", record.id, record.title.as_deref().unwrap_or("(no title)"))
    });
    let remarks = [
        Some(format!("Pictures: {picture_files} files, {picture_links} addresses, {missing_pictures} missing")),
        listed("Picture files that fit no record", &shown.unmatched_pictures),
        shown.made_ids.then(|| "Rows without an id get one made from their content.".to_owned()),
        shown.other_source.then(|| format!("A collection \"{name}\" came from elsewhere; name one with --collection.")),
    ];
    let heading = format!("{name}: {format}, {records} records, {skipped} skipped");
    let columns = [heading].into_iter().chain(shown.columns.iter().map(column));
    columns
        .chain(["The first records:".into()])
        .chain(first)
        .chain(remarks.into_iter().flatten())
        .chain([String::new()])
        .collect()
}

fn listed(what: &str, Listing { count, first }: &Listing) -> Option<String> {
    let more = if *count > NAMED as u64 { ", …" } else { "" };
    (*count > 0).then(|| format!("{what} ({count}): {}{more}", first.iter().take(NAMED).join(", ")))
}

fn problems(out: Output, problems: &[Problem], more: u64) {
    let lines = problems.iter().map(Problem::to_string).chain((more > 0).then(|| format!("and {more} more problems")));
    lines.filter(|_| !out.json).for_each(|line| eprintln!("{}", harmless(&line)));
}
