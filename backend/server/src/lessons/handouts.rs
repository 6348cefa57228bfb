//! What comes of a lesson: its sheets, its slides, its quiz, and all of them as one file.

use std::{collections::HashMap, sync::LazyLock};

use axum::{
    extract::{Path, State},
    http::header::CONTENT_TYPE,
    response::{Html, IntoResponse},
};
use base64::{Engine, prelude::BASE64_STANDARD};
use bytes::Bytes;
use collex_frontend::views::lessons::{self as views, Embedded, Paper, QuizPage};
use collex_pictures::PictureSize;
use collex_protocol::{Crop, LessonId, PictureHash, Region, ShownLesson, ShownQuestion};
use quick_cache::sync::Cache;
use serde::Deserialize;

use crate::{
    App, Shared,
    error::AppError,
    exporting::{attachment, file_name},
    form::QueryForm,
    pictures::part_of,
    visit::Visit,
};

/// In pixels: enough for a projector, and for a picture of 6 cm on paper.
const EMBEDDED_SIDE: u32 = 1280;
const DETAIL_SIDE: u32 = 720;
const DETAILS_KEPT: usize = 64;

#[derive(Deserialize)]
pub struct Printing {
    #[serde(default)]
    paper: Paper,
}

pub async fn worksheet(
    State(app): State<Shared>,
    visit: Visit,
    Path(id): Path<LessonId>,
    QueryForm(printing): QueryForm<Printing>,
) -> Result<Html<String>, AppError> {
    Ok(Html(views::worksheet_page(&visit.site, &app.lesson(&visit, &id).await?, printing.paper)))
}

pub async fn key(
    State(app): State<Shared>,
    visit: Visit,
    Path(id): Path<LessonId>,
    QueryForm(printing): QueryForm<Printing>,
) -> Result<Html<String>, AppError> {
    Ok(Html(views::key_page(&visit.site, &app.lesson(&visit, &id).await?, printing.paper)))
}

pub async fn slides(
    State(app): State<Shared>,
    visit: Visit,
    Path(id): Path<LessonId>,
) -> Result<Html<String>, AppError> {
    Ok(Html(views::slides_page(&visit.site, &app.lesson(&visit, &id).await?)))
}

/// The whole lesson as one HTML file.
///
/// It has the worksheet, the slides, the quiz and the answer key with all pictures, and works offline.
#[utoipa::path(get, path = "/api/lessons/{lesson}/download",
    responses((status = OK, description = "The file", content((String = "text/html")))))]
pub async fn download(
    State(app): State<Shared>,
    visit: Visit,
    Path(id): Path<LessonId>,
) -> Result<impl IntoResponse, AppError> {
    let (lesson, mut embedded) = (app.lesson(&visit, &id).await?, Embedded::default());
    let address = |jpeg: Bytes| format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(jpeg));
    let of_quiz = lesson.quiz.iter().flat_map(|question| &question.posed.exhibits);
    let exhibits = lesson.objects.iter().map(|object| &object.exhibit).chain(of_quiz);
    let pictures: HashMap<_, _> =
        exhibits.map(|it| (it.picture.hash.clone(), it.picture.width.max(it.picture.height))).collect();
    for (hash, side) in pictures {
        let jpeg = if side <= EMBEDDED_SIDE {
            file(&app, &hash).await
        } else {
            part_of(file(&app, &hash), Region::WHOLE, EMBEDDED_SIDE).await
        };
        // A picture whose file is lost leaves a gap, as it does on a page.
        embedded.pictures.extend(jpeg.ok().map(|jpeg| (hash, address(jpeg))));
    }
    for at in 0..lesson.quiz.len() {
        embedded.details.extend(detail_of(&app, &lesson.quiz[at]).await.ok().map(|jpeg| (at, address(jpeg))));
    }
    let head = attachment(&file_name(&lesson.topic), ".html", "text/html; charset=utf-8");
    let html = app.catalog.run(move |_| views::lesson_file(&visit.site, &lesson, embedded)).await;
    Ok((head, html))
}

/// Changes with the questions, and says nothing of their answers.
pub fn edition(lesson: &ShownLesson) -> String {
    let posed: Vec<_> = lesson.quiz.iter().map(|question| (&question.posed, question.detail)).collect();
    blake3::hash(&serde_json::to_vec(&posed).unwrap_or_default()).to_hex()[..12].to_owned()
}

pub fn answer_all(answers: &[usize], lesson: &ShownLesson) -> bool {
    answers.len() == lesson.quiz.len()
        && answers.iter().zip(&lesson.quiz).all(|(given, it)| *given < it.posed.choices.len())
}

/// Nothing is stored: the answers are in the address, as `q1=0&q2=3`.
pub async fn quiz(
    State(app): State<Shared>,
    visit: Visit,
    Path(id): Path<LessonId>,
    QueryForm(given): QueryForm<HashMap<String, String>>,
) -> Result<Html<String>, AppError> {
    let lesson = app.lesson_to_play(&visit, &id).await?;
    let (edition, answered) = (edition(&lesson), given.get("edition"));
    let answers: Vec<usize> =
        (1..=lesson.quiz.len()).filter_map(|number| given.get(&format!("q{number}"))?.parse().ok()).collect();
    let answers = Some(answers).filter(|answers| answered == Some(&edition) && answer_all(answers, &lesson));
    let is_outdated = answered.is_some() && answers.is_none();
    Ok(Html(views::quiz_page(&visit.site, &QuizPage { lesson: &lesson, edition, answers, is_outdated })))
}

/// The detail that a question asks about.
///
/// Questions are numbered from 1. The class that the lesson is given to may have this too.
#[utoipa::path(get, path = "/api/lessons/{lesson}/quiz/{number}/detail",
    params(("number" = usize, Path, description = "A question's number, from 1")),
    responses((status = OK, description = "The detail", content(("image/jpeg")))))]
pub async fn detail(
    State(app): State<Shared>,
    visit: Visit,
    Path((id, number)): Path<(LessonId, usize)>,
) -> Result<impl IntoResponse, AppError> {
    let lesson = app.lesson_to_play(&visit, &id).await?;
    let question = lesson.quiz.get(number.wrapping_sub(1)).ok_or(AppError::NotFound("question"))?;
    Ok(([(CONTENT_TYPE, "image/jpeg")], detail_of(&app, question).await?))
}

/// Cut here, since a page that cut it would name the picture that it is from.
async fn detail_of(app: &App, question: &ShownQuestion) -> Result<Bytes, AppError> {
    /// A whole class asks for the same ones.
    static DETAILS: LazyLock<Cache<(PictureHash, String), Bytes>> = LazyLock::new(|| Cache::new(DETAILS_KEPT));
    let region = question.detail.ok_or(AppError::NotFound("picture"))?;
    let hash = &question.posed.exhibits[question.right].picture.hash;
    DETAILS
        .get_or_insert_async(&(hash.clone(), Crop(region).into()), part_of(file(app, hash), region, DETAIL_SIDE))
        .await
}

async fn file(app: &App, picture: &PictureHash) -> Result<Bytes, AppError> {
    let read = tokio::fs::read(app.catalog.pictures().path(picture, PictureSize::Full)).await;
    read.map(Bytes::from).map_err(|_| AppError::NotFound("picture"))
}
