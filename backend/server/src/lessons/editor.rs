//! The form that makes a lesson, and the editor.

use axum::{
    extract::{Path, RawForm, State},
    http::StatusCode,
    response::{Html, IntoResponse, Redirect, Response},
};
use collex_frontend::views::lessons::{LessonEditor, LessonsPage, lesson_page, lessons_page};
use collex_protocol::{
    ActivityChange, ActivityKind, CollectionName, LessonChanges, LessonId, LessonObjectChange, LessonWish, ListId,
    QuizKind, RecordPath, ShownActivity, ShownLesson,
};
use serde::Deserialize;

use crate::{
    App, Shared,
    error::AppError,
    form::{QueryForm, from_pairs},
    visit::Visit,
};

/// How many of the list's other records the editor offers.
const SPARE: usize = 24;
const NEW_ACTIVITY_MINUTES: u16 = 5;

#[derive(Deserialize)]
pub struct Wished {
    topic: Option<String>,
    age: Option<u8>,
    minutes: Option<u16>,
    language: Option<String>,
    collection: Option<CollectionName>,
    list: Option<ListId>,
}

impl From<Wished> for LessonWish {
    fn from(Wished { topic, age, minutes, language, collection, list }: Wished) -> Self {
        Self { topic, age, minutes, language, collection, list, ..Self::default() }
    }
}

pub async fn start(
    State(app): State<Shared>,
    visit: Visit,
    QueryForm(wish): QueryForm<Wished>,
) -> Result<Response, AppError> {
    start_page(&app, &visit, &wish.into(), None).await
}

pub async fn make(State(app): State<Shared>, visit: Visit, RawForm(body): RawForm) -> Result<Response, AppError> {
    let wish: LessonWish = from_pairs::<Wished>(url::form_urlencoded::parse(&body).into_owned())?.into();
    match app.make_lesson(&visit, wish.clone()).await {
        Ok(id) => Ok(Redirect::to(&visit.site.lesson(&id)).into_response()),
        Err(refusal) => start_page(&app, &visit, &wish, Some(refusal)).await,
    }
}

async fn start_page(
    app: &App,
    visit: &Visit,
    wish: &LessonWish,
    refusal: Option<AppError>,
) -> Result<Response, AppError> {
    let list = match &wish.list {
        Some(list) => Some(app.list(visit, list).await?.list),
        None => None,
    };
    let (lessons, collections) = (app.lessons(visit).await?, app.collections(&visit.scope).await?);
    let problem = refusal.as_ref().map(|refusal| refusal.message(visit.site.locale));
    let page = LessonsPage { lessons: &lessons, wish, list: list.as_ref(), collections: &collections, problem };
    Ok((refusal.map_or(StatusCode::OK, |it| it.status()), Html(lessons_page(&visit.site, &page))).into_response())
}

#[derive(Deserialize)]
pub struct Arrival {
    saved: Option<String>,
}

pub async fn show(
    State(app): State<Shared>,
    visit: Visit,
    Path(id): Path<LessonId>,
    QueryForm(arrival): QueryForm<Arrival>,
) -> Result<Response, AppError> {
    editor_page(&app, &visit, app.lesson(&visit, &id).await?, arrival.saved.is_some(), None).await
}

async fn editor_page(
    app: &App,
    visit: &Visit,
    lesson: ShownLesson,
    is_saved: bool,
    refusal: Option<AppError>,
) -> Result<Response, AppError> {
    let spare = app.list(visit, &lesson.list).await.ok().map(|list| {
        let is_taught = |record| lesson.objects.iter().any(|object| object.exhibit.record == record);
        let spare = list.records.into_iter().filter(|it| !it.pictures.is_empty() && !is_taught(it.reference()));
        spare.take(SPARE).collect::<Vec<_>>()
    });
    let writers: Vec<_> = app.agent.models().into_iter().filter(|model| model.destination.is_some()).collect();
    let problem = refusal.as_ref().map(|refusal| refusal.message(visit.site.locale));
    let page = LessonEditor { lesson: &lesson, spare: spare.as_deref(), writers: &writers, is_saved, problem };
    Ok((refusal.map_or(StatusCode::OK, |it| it.status()), Html(lesson_page(&visit.site, &page))).into_response())
}

/// The whole editor. Each object and each activity adds one value to each of its lists, and a blank one counts.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Edited {
    topic: String,
    age: u8,
    minutes: u16,
    language: String,
    introduction: String,
    record: Vec<RecordPath>,
    see: Vec<String>,
    think: Vec<String>,
    story: Vec<String>,
    kind: Vec<ActivityKind>,
    length: Vec<u16>,
    title: Vec<String>,
    text: Vec<String>,
    /// The button that was pressed, as `verb` or `verb:argument`.
    #[serde(rename = "do")]
    deed: String,
    model: Option<String>,
}

impl Edited {
    fn read(body: &[u8]) -> Result<Self, AppError> {
        let form: Self = serde_html_form::from_bytes(body).map_err(|why| AppError::Invalid(why.to_string()))?;
        let is_whole = [&form.see, &form.think, &form.story].iter().all(|texts| texts.len() == form.record.len())
            && [form.length.len(), form.title.len(), form.text.len()] == [form.kind.len(); 3];
        is_whole
            .then_some(form)
            .ok_or_else(|| AppError::Invalid("the form is incomplete; open the lesson again".into()))
    }

    fn objects(&self) -> Vec<LessonObjectChange> {
        let object = |(at, RecordPath(record)): (usize, &RecordPath)| LessonObjectChange {
            record: record.clone(),
            story: Some(self.story[at].clone()),
            questions: vec![self.see[at].clone(), self.think[at].clone()],
        };
        self.record.iter().enumerate().map(object).collect()
    }

    fn activities(&self) -> Vec<ShownActivity> {
        let activity = |(at, &kind): (usize, &ActivityKind)| ShownActivity {
            kind,
            minutes: self.length[at],
            title: self.title[at].clone(),
            text: self.text[at].clone(),
        };
        self.kind.iter().enumerate().map(activity).collect()
    }

    fn deed(&self) -> (&str, &str) {
        self.deed.split_once(':').unwrap_or((&self.deed, ""))
    }

    /// What was typed, and what the button does to the objects or activities; and where on the page that shows.
    fn changes(&self, before: &ShownLesson) -> (LessonChanges, String) {
        let change = |ShownActivity { kind, minutes, title, text }| ActivityChange {
            kind,
            minutes,
            title: Some(title),
            text: Some(text),
        };
        let (mut objects, mut activities) = (self.objects(), self.activities().into_iter().map(change).collect());
        let (verb, argument) = self.deed();
        let place = match verb.split_once('-').unwrap_or((verb, "")) {
            (verb, "object") => format!("#object-{}", arrange(&mut objects, verb, argument)),
            (verb, "activity") => format!("#activity-{}", arrange(&mut activities, verb, argument)),
            ("take", _) => {
                let taken = RecordPath::try_from(argument.to_owned()).ok();
                objects.extend(taken.map(|it| LessonObjectChange { record: it.0, story: None, questions: vec![] }));
                format!("#object-{}", self.record.len())
            }
            ("extend", _) => {
                let minutes = NEW_ACTIVITY_MINUTES;
                activities.push(ActivityChange { kind: ActivityKind::Own, minutes, title: None, text: None });
                format!("#activity-{}", self.kind.len())
            }
            _ => String::new(),
        };
        let changes = LessonChanges {
            topic: Some(self.topic.clone()),
            age: Some(self.age),
            minutes: Some(self.minutes).filter(|minutes| *minutes != before.minutes),
            language: Some(self.language.clone()),
            introduction: Some(self.introduction.clone()),
            objects: Some(objects),
            activities: Some(activities),
            templates: verb == "templates",
        };
        (changes, place)
    }

    /// The lesson as it was typed, so that a refusal loses nothing.
    fn over(self, mut lesson: ShownLesson) -> ShownLesson {
        for typed in self.objects() {
            if let Some(object) = lesson.objects.iter_mut().find(|object| object.exhibit.record == typed.record) {
                (object.story, object.questions) = (typed.story.unwrap_or_default(), typed.questions);
            }
        }
        let (activities, Self { topic, age, minutes, language, introduction, .. }) = (self.activities(), self);
        ShownLesson { topic, age, minutes, language, introduction, activities, ..lesson }
    }
}

/// Gives the position at which the item, or its neighbour, is afterwards.
fn arrange<T>(items: &mut Vec<T>, verb: &str, position: &str) -> usize {
    let Some(at) = position.parse::<usize>().ok().filter(|at| *at < items.len()) else { return 0 };
    let to = match verb {
        "raise" | "drop" => at.saturating_sub(1),
        _ => (at + 1).min(items.len() - 1),
    };
    if verb == "drop" {
        items.remove(at);
    } else {
        items.swap(at, to);
    }
    to
}

pub async fn save(
    State(app): State<Shared>,
    visit: Visit,
    Path(id): Path<LessonId>,
    RawForm(body): RawForm,
) -> Result<Response, AppError> {
    submit(&app, &visit, &id, Edited::read(&body)?, false).await
}

pub async fn write(
    State(app): State<Shared>,
    visit: Visit,
    Path(id): Path<LessonId>,
    RawForm(body): RawForm,
) -> Result<Response, AppError> {
    submit(&app, &visit, &id, Edited::read(&body)?, true).await
}

async fn submit(
    app: &App,
    visit: &Visit,
    id: &LessonId,
    form: Edited,
    is_for_writing: bool,
) -> Result<Response, AppError> {
    let before = app.lesson(visit, id).await?;
    let ((changes, mut place), questions) = (form.changes(&before), before.quiz.len());
    if let Err(refusal) = app.change_lesson(visit, id, changes).await {
        return editor_page(app, visit, form.over(before), false, Some(refusal)).await;
    }
    let (verb, argument) = form.deed();
    let (at, kind) =
        (argument.parse().unwrap_or(questions), QuizKind::ALL.into_iter().find(|it| it.name() == argument));
    let done = match verb {
        _ if is_for_writing => app.write_lesson(visit, id, form.model.as_deref()).await,
        "replace-question" => app.change_quiz(visit, id, move |setter, plan| setter.replace(plan, at, None)).await,
        "drop-question" => app.change_quiz(visit, id, move |setter, plan| setter.remove(plan, at)).await,
        "ask" => app.change_quiz(visit, id, move |setter, plan| setter.add(plan, kind)).await,
        _ => Ok(()),
    };
    match verb {
        "replace-question" | "ask" => place = format!("#question-{at}"),
        "drop-question" => place = "#quiz".into(),
        _ => {}
    }
    match done {
        Ok(()) => Ok(Redirect::to(&format!("{}?saved=1{place}", visit.site.lesson(id))).into_response()),
        Err(refusal) => editor_page(app, visit, app.lesson(visit, id).await?, true, Some(refusal)).await,
    }
}

pub async fn delete(State(app): State<Shared>, visit: Visit, Path(id): Path<LessonId>) -> Result<Redirect, AppError> {
    app.delete_lesson(&visit, id).await?;
    Ok(Redirect::to(&visit.site.path("/lessons")))
}
