//! Finding, correcting, hiding and deleting records.

use axum::{
    Form,
    extract::{Path, Query, State},
    response::{Html, Redirect},
};
use collex_catalog::{Catalog, CatalogError, Lookup, RecordDraft, RecordKey, Scope};
use collex_frontend::views::{
    Paging,
    curator::{self as views, Finder, RecordForm, collection_path, record_path},
};
use collex_protocol::{Collection, CollectionName, Correction, FieldInfo, RecordRef};
use serde::Deserialize;

use super::{
    Confirmation, Visibility, done,
    entries::{Correctable, Pairs, Shape},
    listed,
};
use crate::{App, Shared, error::AppError, visit::Visit};

const PAGE_SIZE: usize = 50;
/// Stands for the title among the names of a form. No field has an empty name.
const TITLE: &str = "";

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Wish {
    q: String,
    only: String,
    page: usize,
}

pub async fn find(
    State(app): State<Shared>,
    Visit { site, .. }: Visit,
    Path(name): Path<CollectionName>,
    Query(Wish { q, only, page }): Query<Wish>,
) -> Result<Html<String>, AppError> {
    let render = move |catalog: &Catalog| {
        let listed = listed(catalog, &name)?;
        let lookup = Lookup { words: q, only_hidden: only == "hidden", only_corrected: only == "corrected" };
        let found = catalog.look_up(listed.key, &lookup)?;
        let pages = found.len().div_ceil(PAGE_SIZE).max(1);
        let page = page.clamp(1, pages);
        let shown = catalog.records(&Scope::Curator, found.chunks(PAGE_SIZE).nth(page - 1).unwrap_or_default())?;
        let records = shown.into_iter().map(|(key, record)| Ok((record, catalog.correction(key)?)));
        let finder = Finder {
            collection: &listed.collection,
            words: &lookup.words,
            only: &only,
            total: found.len() as u64,
            records: &records.collect::<Result<Vec<_>, CatalogError>>()?,
            paging: Paging { page, pages, open_ended: false },
        };
        Ok(Html(views::records_page(&site, &finder)))
    };
    app.curating(render).await
}

fn key_of(catalog: &Catalog, record: &RecordRef) -> Result<RecordKey, AppError> {
    catalog.record_key(&Scope::Curator, record)?.ok_or(AppError::NotFound("record"))
}

fn title(draft: &RecordDraft, correction: &Correction) -> Correctable {
    let (source, correction) = (Vec::from_iter(draft.title.clone()), correction.title.clone().map(|title| vec![title]));
    Correctable { name: TITLE.into(), shape: Shape::Line, source, correction }
}

fn field(info: &FieldInfo, draft: &RecordDraft, correction: &Correction) -> Correctable {
    let source: Vec<_> = draft.values.iter().filter(|(name, _)| *name == info.name).map(|it| it.1.clone()).collect();
    let correction = correction.values.get(&info.name).cloned();
    let has_paragraphs = source.iter().chain(correction.iter().flatten()).any(|value| value.contains('\n'));
    Correctable {
        name: info.name.clone(),
        shape: if has_paragraphs { Shape::Prose } else { Shape::List },
        source,
        correction,
    }
}

pub async fn show(
    State(app): State<Shared>,
    Visit { site, .. }: Visit,
    Path(wanted): Path<RecordRef>,
) -> Result<Html<String>, AppError> {
    let render = move |catalog: &Catalog| {
        let (listed, key) = (listed(catalog, &wanted.collection)?, key_of(catalog, &wanted)?);
        let (draft, correction) = (catalog.record_draft(key)?, catalog.correction(key)?);
        let curation = catalog.curation(listed.key)?;
        let mut entries = vec![title(&draft, &correction).entry(site.text("curator-title"), false)];
        for info in &listed.collection.fields {
            entries.push(field(info, &draft, &correction).entry(info.label.clone(), curation.is_private(&info.name)));
        }
        let faults = catalog.picture_faults(listed.key)?.into_iter().filter(|(record, _)| *record == key);
        let form = RecordForm {
            record: catalog.record(&Scope::Curator, &wanted)?.ok_or(AppError::NotFound("record"))?,
            is_hidden: correction.hidden,
            is_collection_hidden: curation.hidden,
            entries,
            faults: faults.map(|(_, fault)| format!("{}: {}", fault.reference, fault.why)).collect(),
        };
        Ok(Html(views::record_page(&site, &form)))
    };
    app.curating(render).await
}

impl App {
    async fn correct(
        &self,
        record: &RecordRef,
        change: impl FnOnce(&Collection, &RecordDraft, &mut Correction) + Send + 'static,
    ) -> Result<(), AppError> {
        let wanted = record.clone();
        let key = self.curating(move |catalog| key_of(catalog, &wanted)).await?;
        self.change(&record.collection, move |catalog, listed| {
            let mut correction = catalog.correction(key)?;
            change(&listed.collection, &catalog.record_draft(key)?, &mut correction);
            catalog.correct(&[(key, correction)])
        })
        .await
    }
}

pub async fn correct(
    State(app): State<Shared>,
    visit: Visit,
    Path(record): Path<RecordRef>,
    form: Pairs,
) -> Result<Redirect, AppError> {
    let correct = move |collection: &Collection, draft: &RecordDraft, correction: &mut Correction| {
        correction.title = title(draft, correction).after(&form).map(|title| title.concat());
        for info in &collection.fields {
            match field(info, draft, correction).after(&form) {
                Some(values) => correction.values.insert(info.name.clone(), values),
                None => correction.values.remove(&info.name),
            };
        }
    };
    app.correct(&record, correct).await?;
    Ok(done(record_path(&visit.site, &record.collection, &record.id), "saved"))
}

pub async fn set_visibility(
    State(app): State<Shared>,
    visit: Visit,
    Path(record): Path<RecordRef>,
    Form(Visibility { hidden }): Form<Visibility>,
) -> Result<Redirect, AppError> {
    app.correct(&record, move |_, _, correction| correction.hidden = hidden).await?;
    Ok(done(record_path(&visit.site, &record.collection, &record.id), if hidden { "hidden" } else { "shown" }))
}

pub async fn delete(
    State(app): State<Shared>,
    visit: Visit,
    Path(RecordRef { collection, id }): Path<RecordRef>,
    Form(confirmation): Form<Confirmation>,
) -> Result<Redirect, AppError> {
    confirmation.given()?;
    app.change(&collection, |catalog, listed| catalog.remove_records(listed.key, &[id]).map(drop)).await?;
    Ok(done(format!("{}/records", collection_path(&visit.site, &collection)), "deleted"))
}
