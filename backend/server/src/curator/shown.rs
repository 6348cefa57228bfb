//! What the importer says, in the types of the views, which know nothing of the backend.

use collex_frontend::views::curator::{self as views, Listed};
use collex_import::{CollectionPreview, ColumnRole, Listing, Preview, Problem, Progress, Report, Step};
use collex_protocol::Collection;

fn listed(listing: &Listing) -> Listed {
    Listed { count: listing.count, first: listing.first.clone() }
}

fn problems(first: &[Problem], more: u64) -> Listed {
    Listed { count: first.len() as u64 + more, first: first.iter().map(Problem::to_string).collect() }
}

pub fn doing(progress: Option<Progress>, is_cancelled: bool) -> views::Doing {
    let Some(progress) = progress.filter(|_| !is_cancelled) else {
        return views::Doing { step: if is_cancelled { "stopping" } else { "starting" }, ..views::Doing::default() };
    };
    let step = match progress.step {
        Step::Unpacking => "unpacking",
        Step::Surveying => "surveying",
        Step::Reading | Step::Writing => "reading",
        Step::Fetching => "fetching",
    };
    let Progress { done, total, .. } = progress;
    views::Doing { step, done, total, per_second: progress.per_second(), seconds_left: progress.seconds_left() }
}

pub fn preview(preview: &Preview) -> views::Preview {
    views::Preview {
        collections: preview.collections.iter().map(collection).collect(),
        roles: ColumnRole::ALL.iter().map(ColumnRole::to_string).collect(),
        problems: problems(&preview.problems, preview.more_problems),
    }
}

fn collection(found: &CollectionPreview) -> views::Previewed {
    let column = |column: &collex_import::Column| views::Column {
        label: column.label.clone(),
        role: column.role.to_string(),
        is_private: column.private,
        filled: column.filled,
        samples: column.samples.clone(),
    };
    let record = |record: &collex_import::PreviewRecord| views::FirstRecord {
        id: record.id.clone(),
        title: record.title.clone(),
        pictures: record.pictures.clone(),
    };
    views::Previewed {
        name: found.name.to_string(),
        exists: found.exists,
        format: found.format.clone(),
        records: found.records,
        skipped: found.skipped,
        made_ids: found.made_ids,
        picture_files: found.picture_files,
        picture_links: found.picture_links,
        missing_pictures: found.missing_pictures,
        unmatched_pictures: listed(&found.unmatched_pictures),
        columns: found.columns.iter().map(column).collect(),
        first: found.first.iter().map(record).collect(),
    }
}

pub fn report(report: &Report, all: &[Collection]) -> views::Report {
    let collections: Vec<_> = all.iter().filter(|it| report.collections.contains(&it.name)).cloned().collect();
    let fields = collections.iter().flat_map(|it| it.fields.iter().map(move |field| (&it.name, field)));
    let private = fields.filter(|(collection, field)| report.private.contains(&format!("{collection}/{}", field.name)));
    views::Report {
        added: report.tally.added,
        updated: report.tally.updated,
        unchanged: report.tally.unchanged,
        skipped: report.skipped,
        deleted: report.deleted,
        is_incomplete: report.failed > 0,
        unfetched: report.unfetched,
        problems: problems(&report.problems, report.more_problems),
        unmatched_pictures: listed(&report.unmatched_pictures),
        missing: listed(&report.missing),
        may_delete_missing: report.missing_records.len() as u64 == report.missing.count,
        private: private.map(|(_, field)| field.label.clone()).collect(),
        collections,
    }
}
