//! The Explore page. Its forms only work out the next address, and send the browser there.

use axum::{
    Extension,
    extract::{Path, Query, State},
    http::{StatusCode, header::CONTENT_TYPE},
    response::{Html, IntoResponse, Redirect, Response},
};
use bytes::Bytes;
use collex_frontend::views::{self, Exploration, ExplorePage, Finding, Findings, Paging};
use collex_protocol::{
    Collection, Condition, CountRequest, Crop, FieldRole, Fit, PictureHash, SearchRequest, SearchSource, Test,
};
use collex_search::Match;
use serde::Deserialize;

use super::{
    catalogue::{PAGE_SIZE, PageNumber},
    looking::chosen_part,
    recent_photos::RecentPhotos,
};
use crate::{
    Shared,
    error::AppError,
    exporting::Wanted,
    form::{PhotoForm, QueryForm},
    monitor::Searched,
    visit::Visit,
};

/// A search refuses more than this many, so further ones need no chip.
const EXAMPLES_NAMED: usize = 24;

#[derive(Deserialize)]
pub struct KeptPhoto {
    photo: Option<PictureHash>,
}

fn kept(photos: &RecentPhotos, visit: &Visit, photo: Option<&PictureHash>) -> Result<Option<Bytes>, AppError> {
    photo.map(|hash| photos.get(&visit.visitor, hash).ok_or(AppError::mistake("problem-photo-gone"))).transpose()
}

pub async fn show(
    State(app): State<Shared>,
    Extension(photos): Extension<RecentPhotos>,
    visit: Visit,
    Query(page): Query<PageNumber>,
    QueryForm(KeptPhoto { photo }): QueryForm<KeptPhoto>,
    QueryForm(request): QueryForm<SearchRequest>,
) -> Result<Response, AppError> {
    let exploration = Exploration::new(request, photo);
    let findings = find(&app, &photos, &visit, &exploration, page.get()).await;
    render(&app, &visit, &exploration, findings).await
}

/// The form holds the words and perhaps a new photo; its address holds the rest.
pub async fn ask(
    State(app): State<Shared>,
    Extension(photos): Extension<RecentPhotos>,
    visit: Visit,
    QueryForm(KeptPhoto { photo: earlier }): QueryForm<KeptPhoto>,
    QueryForm(rest): QueryForm<SearchRequest>,
    PhotoForm { fields, photo }: PhotoForm<SearchRequest>,
) -> Result<Response, AppError> {
    let request = SearchRequest { q: fields.q, focus: fields.focus, mode: fields.mode, ..rest };
    let mut exploration = Exploration::new(request, earlier);
    if let Some(file) = photo {
        match photos.keep(&visit.visitor, file).await {
            Ok(photo) => exploration.photo = Some(photo),
            Err(error) => return render(&app, &visit, &exploration, Err(error)).await,
        }
        // Both belonged to the search before.
        (exploration.request.crop, exploration.request.sort) = (None, None);
    }
    Ok(Redirect::to(&exploration.address(&visit.site)).into_response())
}

pub async fn export(
    State(app): State<Shared>,
    Extension(photos): Extension<RecentPhotos>,
    visit: Visit,
    wanted: Wanted,
    QueryForm(KeptPhoto { photo }): QueryForm<KeptPhoto>,
    QueryForm(request): QueryForm<SearchRequest>,
) -> Result<Response, AppError> {
    app.export_search(&visit, &wanted, request, kept(&photos, &visit, photo.as_ref())?).await
}

/// Dates, or a part of the photo in percent.
#[derive(Deserialize)]
pub struct Narrowing {
    from: Option<String>,
    to: Option<String>,
    left: Option<f32>,
    top: Option<f32>,
    width: Option<f32>,
    height: Option<f32>,
}

pub async fn narrow(
    visit: Visit,
    QueryForm(KeptPhoto { photo }): QueryForm<KeptPhoto>,
    QueryForm(Narrowing { from, to, left, top, width, height }): QueryForm<Narrowing>,
    QueryForm(mut request): QueryForm<SearchRequest>,
) -> Result<Redirect, AppError> {
    request.crop = chosen_part([left, top, width, height])?.map(Crop).or(request.crop);
    for (test, date) in [(Test::AtLeast, from), (Test::AtMost, to)] {
        let Some(date) = date.filter(|date| !date.trim().is_empty()) else { continue };
        request.conditions.retain(|old| old.field != "date" || old.test != test);
        request.conditions.push(Condition::new("date", test, &date));
    }
    Ok(Redirect::to(&Exploration::new(request, photo).address(&visit.site)))
}

pub async fn photo(
    Extension(photos): Extension<RecentPhotos>,
    visit: Visit,
    Path(hash): Path<PictureHash>,
) -> Result<impl IntoResponse, AppError> {
    let jpeg = photos.get(&visit.visitor, &hash).ok_or(AppError::NotFound("picture"))?;
    Ok(([(CONTENT_TYPE, "image/jpeg")], jpeg))
}

async fn find(
    app: &Shared,
    photos: &RecentPhotos,
    visit: &Visit,
    Exploration { request, photo }: &Exploration,
    page: usize,
) -> Result<Findings, AppError> {
    let photo = kept(photos, visit, photo.as_ref())?;
    let has_photo = photo.is_some();
    // Look-alikes have no total, so one more than a page tells whether they go on.
    let query = collex_search::Query {
        offset: (page - 1) * PAGE_SIZE,
        limit: PAGE_SIZE + 1,
        facets: true,
        ..collex_search::Query::from_request(request.clone(), photo)
    };
    let found = app.search.find(&visit.scope, query).await?;
    let searched = Searched::of_request(request, has_photo, found.fit != Fit::Nearest).filter(|_| page == 1);
    app.monitor.searched_in(visit, SearchSource::Explore, searched);
    let finding = |Match { record, picture, region, matched, nearest, .. }| Finding {
        record,
        picture,
        region,
        matched,
        nearest: nearest || found.fit == Fit::Nearest,
    };
    let mut records: Vec<_> = found.matches.into_iter().map(finding).collect();
    let goes_on = records.get(PAGE_SIZE).is_some_and(|next| !next.nearest);
    records.truncate(PAGE_SIZE);
    let counted = (found.total.unwrap_or(0) as usize).div_ceil(PAGE_SIZE);
    let paging =
        Paging { page, pages: counted.max(page + usize::from(goes_on)), open_ended: goes_on && page >= counted };
    Ok(Findings { fit: found.fit, total: found.total, records, facets: found.facets, paging })
}

/// A search that failed still gets its page, so that the visitor can take back what was wrong.
async fn render(
    app: &Shared,
    visit: &Visit,
    exploration: &Exploration,
    findings: Result<Findings, AppError>,
) -> Result<Response, AppError> {
    let status = findings.as_ref().err().map_or(StatusCode::OK, AppError::status);
    let SearchRequest { like, unlike, .. } = &exploration.request;
    let named = like.iter().chain(unlike).take(EXAMPLES_NAMED).map(|path| path.0.clone()).collect();
    let collections = &app.collections(&visit.scope).await?;
    let page = ExplorePage {
        exploration,
        examples: &app.records(&visit.scope, named).await?,
        collections,
        licences: &licences(app, visit, collections).await?,
        status: &app.agent.status(),
        findings: findings.map_err(|error| error.message(visit.site.locale)),
    };
    Ok((status, Html(views::explore_page(&visit.site, &page))).into_response())
}

/// The collections' licences, and the commonest that records have of their own.
async fn licences(app: &Shared, visit: &Visit, collections: &[Collection]) -> Result<Vec<String>, AppError> {
    let mut licences: Vec<_> = collections.iter().filter_map(|collection| collection.licence.clone()).collect();
    if collections.iter().flat_map(|collection| &collection.fields).any(|field| field.role == FieldRole::Rights) {
        let request = CountRequest { by: Some("licence".into()), ..CountRequest::default() };
        let own = app.search.count(&visit.scope, request).await?.grouped;
        licences.extend(own.into_iter().flat_map(|facet| facet.groups).map(|group| group.value));
    }
    licences.sort();
    licences.dedup();
    Ok(licences)
}
