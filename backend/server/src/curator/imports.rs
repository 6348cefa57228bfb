//! The import page, which shows whatever stage the import has reached, and the download of an export.

use std::{sync::Arc, time::Duration};

use async_stream::stream;
use axum::{
    Form,
    body::Body,
    extract::{DefaultBodyLimit, FromRequest, Multipart, Path, Query, Request, State},
    http::{StatusCode, header},
    response::{Html, IntoResponse, Redirect, Response},
};
use collex_catalog::{Catalog, Scope};
use collex_frontend::{
    Site,
    views::curator::{self as views, UploadForm},
};
use collex_import::{Input, Options, Preview};
use collex_protocol::CollectionName;
use futures::StreamExt;
use serde::Deserialize;
use tokio_util::{io::ReaderStream, sync::CancellationToken};

use super::{
    Confirmation, done,
    entries::Pairs,
    importer::{self, Draft, Stage},
    listed, shown,
    upload::MAX_FILES,
};
use crate::{App, Shared, error::AppError, exporting, streams, visit::Visit};

const PAGE: &str = "/curator/import";
/// A step that is over by then needs no page of its own.
const A_MOMENT: Duration = Duration::from_millis(700);
const KEEP_ALIVE: Duration = Duration::from_secs(5);
pub const BUSY: AppError = AppError::Known(StatusCode::CONFLICT, "curator-import-busy");

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Wish {
    /// The collection to update.
    into: String,
    /// Given by the links that lead to an import's own pages. Without it, a finished import gives way to the form.
    latest: Option<String>,
}

fn latest(site: &Site) -> String {
    site.path(&format!("{PAGE}?latest"))
}

fn is_over(state: &importer::State) -> bool {
    !matches!(state.stage, Stage::Working { .. })
}

pub async fn show(
    State(app): State<Shared>,
    Visit { site, .. }: Visit,
    Query(wish): Query<Wish>,
) -> Result<Response, AppError> {
    let mut watched = app.desk.importer.watch();
    drop(tokio::time::timeout(A_MOMENT, watched.wait_for(is_over)).await);
    let importer::State { step, stage } = app.desk.importer.state();
    let form = UploadForm { into: wish.into, has_report: matches!(stage, Stage::Reported(_)), ..UploadForm::default() };
    let page = match stage {
        // The page stays open until the step is over, and then reloads. That needs no script.
        Stage::Working { importing, .. } => {
            let (head, tail) = views::working_page(&site, &step, importing, &latest(&site));
            return Ok(streams::html(stream! {
                yield head;
                while tokio::time::timeout(KEEP_ALIVE, watched.wait_for(is_over)).await.is_err() {
                    yield "\n".to_owned();
                }
                yield tail;
            }));
        }
        Stage::Previewed { preview, problem, .. } => {
            views::preview_page(&site, &step, &shown::preview(&preview), problem.as_deref())
        }
        _ if wish.latest.is_none() => upload_page(&app, &site, form).await?,
        Stage::Idle => upload_page(&app, &site, form).await?,
        Stage::Failed(why) => upload_page(&app, &site, UploadForm { problem: Some(why), ..form }).await?,
        Stage::Cancelled => {
            upload_page(&app, &site, UploadForm { problem: Some(site.text("curator-cancelled")), ..form }).await?
        }
        Stage::Reported(report) => {
            let report = shown::report(&report, &app.collections(&Scope::Curator).await?);
            views::report_page(&site, &step, &report, &app.agent.status())
        }
    };
    Ok(Html(page).into_response())
}

async fn upload_page(app: &App, site: &Site, form: UploadForm) -> Result<String, AppError> {
    let (collections, megabytes) = (app.collections(&Scope::Curator).await?, app.desk.incoming.megabytes);
    Ok(views::upload_page(site, &UploadForm { collections, megabytes, files: MAX_FILES, ..form }))
}

pub async fn progress(State(app): State<Shared>, visit: Visit) -> Html<String> {
    let doing = match app.desk.importer.state().stage {
        Stage::Working { progress, cancel, .. } => Some(shown::doing(progress, cancel.is_cancelled())),
        _ => None,
    };
    Html(views::working_frame(&visit.site, doing.as_ref(), &latest(&visit.site)))
}

pub async fn upload(
    State(app): State<Shared>,
    Visit { site, .. }: Visit,
    request: Request,
) -> Result<Response, AppError> {
    let mut form = UploadForm::default();
    let previewed = async {
        let draft = received(&app, &site, request, &mut form).await?;
        // It takes the place of a preview, but not of an import.
        let step = app.desk.importer.state().step;
        (!app.desk.importer.is_importing()).then(|| app.desk.importer.preview(&step, draft, None)).ok_or(BUSY)
    };
    match previewed.await {
        Ok(()) => Ok(Redirect::to(&latest(&site)).into_response()),
        Err(error) => {
            let form = UploadForm { problem: Some(error.message(site.locale)), ..form };
            Ok((error.status(), Html(upload_page(&app, &site, form).await?)).into_response())
        }
    }
}

/// What was typed goes into `form`, in case it must be shown again.
async fn received(app: &App, site: &Site, mut request: Request, form: &mut UploadForm) -> Result<Draft, AppError> {
    let (incoming, invalid) = (&app.desk.incoming, AppError::mistake);
    let length = request.headers().get(header::CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse().ok());
    if length.is_some_and(|length: u64| length > incoming.limit()) {
        return Err(incoming.too_large(site.locale));
    }
    if app.desk.importer.is_importing() {
        return Err(BUSY);
    }
    DefaultBodyLimit::max(incoming.limit().try_into().unwrap_or(usize::MAX)).apply(&mut request);
    let parts = Multipart::from_request(request, &()).await.map_err(|_| invalid("curator-upload-nothing"))?;
    let received = incoming.receive(parts, site.locale).await?;
    (form.address, form.into) = (received.address, received.into);
    let source = match (received.source, form.address.as_str()) {
        (Some(files), "") => Input::Path(files),
        (None, "") => return Err(invalid("curator-upload-nothing")),
        (Some(_), _) => return Err(invalid("curator-upload-both")),
        // Never a path: a curator's password does not open the server's files.
        (None, typed) => match Input::typed(typed) {
            address @ Input::Address(_) => address,
            Input::Path(_) => return Err(invalid("curator-bad-address")),
        },
    };
    let options = Options { collection: named(&form.into)?, ..Options::default() };
    Ok(Draft { source, options, room: Arc::new(received.room) })
}

fn named(name: &str) -> Result<Option<CollectionName>, AppError> {
    let name = Some(name.trim()).filter(|name| !name.is_empty());
    name.map(str::parse).transpose().map_err(|_| AppError::mistake("curator-bad-name"))
}

/// Takes the preview's corrections, and imports or previews again.
pub async fn proceed(State(app): State<Shared>, visit: Visit, form: Pairs) -> Result<Redirect, AppError> {
    let (importer, step) = (&app.desk.importer, form.get("step").unwrap_or_default());
    let importer::State { step: now, stage } = importer.state();
    if let (Stage::Previewed { draft: earlier, preview, .. }, true) = (stage, now == step) {
        let mut draft = earlier.clone();
        correct(&mut draft.options, &preview, &form);
        let mut wants_import = form.get("wish") == Some("import");
        if let ([only], Some(name)) = (&preview.collections[..], named(form.get("name").unwrap_or_default())?)
            && name != only.name
        {
            let taken = app.collections(&Scope::Curator).await?.iter().any(|other| other.name == name);
            // The curator must see which collection is updated, and how that one reads its columns.
            wants_import &= !taken && !only.exists;
            draft = app.curating(move |catalog| Ok(draft.aim_at(catalog, Some(name)).map(|()| draft)?)).await?;
        }
        if wants_import {
            importer.import(step, draft, preview);
        } else {
            importer.preview(step, draft, Some((earlier, preview)));
        }
    }
    Ok(Redirect::to(&latest(&visit.site)))
}

/// Only what the curator changed is a correction. The controls are numbered through all the preview's columns.
fn correct(options: &mut Options, preview: &Preview, form: &Pairs) {
    for (number, column) in preview.collections.iter().flat_map(|collection| &collection.columns).enumerate() {
        let role = form.get(&format!("role:{number}")).and_then(|role| role.parse().ok());
        if let Some(role) = role.filter(|role| *role != column.role) {
            // An earlier choice for a role that only one column can have gives way.
            options.columns.retain(|_, other| *other != role || !role.is_single());
            options.columns.insert(column.name.clone(), role);
        }
        options.private.extend(form.changed_mark(&number.to_string()).map(|private| (column.name.clone(), private)));
    }
}

#[derive(Deserialize)]
pub struct Step {
    step: String,
    #[serde(default)]
    confirm: bool,
}

pub async fn cancel(State(app): State<Shared>, visit: Visit, Form(form): Form<Step>) -> Redirect {
    app.desk.importer.cancel(&form.step);
    Redirect::to(&latest(&visit.site))
}

pub async fn delete_missing(
    State(app): State<Shared>,
    visit: Visit,
    Form(Step { step, confirm }): Form<Step>,
) -> Result<Redirect, AppError> {
    Confirmation { confirm }.given()?;
    let importer::State { step: now, stage } = app.desk.importer.state();
    let (Stage::Reported(report), true) = (stage, now == step) else { return Ok(Redirect::to(&latest(&visit.site))) };
    let mut report = Arc::unwrap_or_clone(report);
    let missing = std::mem::take(&mut report.missing_records);
    for of_one in missing.chunk_by(|a, b| a.collection == b.collection) {
        let ids: Vec<_> = of_one.iter().map(|record| record.id.clone()).collect();
        app.change(&of_one[0].collection, move |catalog, listed| catalog.remove_records(listed.key, &ids).map(drop))
            .await?;
    }
    (report.deleted, report.missing) = (report.deleted + missing.len() as u64, Default::default());
    app.desk.importer.advance(&step, Stage::Reported(Arc::new(report)));
    Ok(done(latest(&visit.site), "deleted"))
}

pub async fn export(State(app): State<Shared>, Path(name): Path<CollectionName>) -> Result<Response, AppError> {
    let (room, head) =
        (app.desk.incoming.room().await?, exporting::attachment(name.as_str(), ".zip", "application/zip"));
    let hung_up = CancellationToken::new();
    let _waiting = hung_up.clone().drop_guard();
    let write = move |catalog: &Catalog| {
        listed(catalog, &name)?;
        let path = room.path().join("export.zip");
        collex_import::export(catalog, &name, &path, &mut |_| !hung_up.is_cancelled()).map_err(AppError::internal)?;
        let file = std::fs::File::open(path).map_err(AppError::internal)?;
        Ok((file.metadata().map_err(AppError::internal)?.len(), file, room))
    };
    let (length, file, room) = app.curating(write).await?;
    // The file stays until the download has ended.
    let content =
        ReaderStream::with_capacity(tokio::fs::File::from_std(file), 256 << 10).inspect(move |_| _ = room.path());
    Ok((head, [(header::CONTENT_LENGTH, length)], Body::from_stream(content)).into_response())
}
