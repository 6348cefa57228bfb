//! The teacher's pages for class links, and a pupil's way in and out.

use axum::{
    Router,
    extract::{Path, RawForm, State},
    http::{HeaderMap, header},
    response::{Html, IntoResponse, Redirect, Response},
    routing::{get, post},
};
use axum_extra::extract::CookieJar;
use collex_frontend::views::{self, ClassForm, ClassPage, ClassRow};
use collex_protocol::{ClassId, CollectionName, LessonId, ListId};
use collex_visitors::{Class, ClassPlan};
use serde::{Deserialize, de::DeserializeOwned};
use url::form_urlencoded;

use super::{USUAL_HOURS, USUAL_MESSAGES, ended, in_hours};
use crate::{
    App, Shared,
    access::CLASS_COOKIE,
    error::AppError,
    form::{QueryForm, from_pairs},
    visit::Visit,
};

/// The cookie outlasts the class, so that a pupil is told that it has ended, and is back in if it is extended.
const AFTERWARDS_SECONDS: u64 = 7 * 86_400;

pub fn routes() -> Router<Shared> {
    Router::new()
        .route("/classes", get(list).post(start))
        .route("/classes/new", get(blank))
        .route("/classes/{class}", get(show).post(extend))
        .route("/classes/{class}/delete", post(withdraw))
        .route("/join/{key}", get(join))
        .route("/leave", post(leave))
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Fields {
    title: String,
    collection: Vec<CollectionName>,
    list: Option<ListId>,
    lesson: Option<LessonId>,
    questions: String,
    hours: Option<u32>,
    messages: Option<u32>,
}

impl Fields {
    fn form(self, problem: Option<String>) -> ClassForm {
        ClassForm {
            title: self.title,
            collections: self.collection,
            list: self.list,
            lesson: self.lesson,
            questions: self.questions,
            hours: self.hours.unwrap_or(USUAL_HOURS),
            messages: self.messages.unwrap_or(USUAL_MESSAGES),
            problem,
        }
    }
}

fn fields<T: DeserializeOwned>(RawForm(body): RawForm) -> Result<T, AppError> {
    from_pairs(form_urlencoded::parse(&body).into_owned())
}

fn row(class: &Class) -> ClassRow {
    ClassRow {
        id: class.id.clone(),
        title: class.plan.title.clone(),
        seconds_left: class.seconds_left,
        used: class.used,
        messages: class.allowance.messages,
    }
}

async fn list(State(app): State<Shared>, visit: Visit) -> Result<Html<String>, AppError> {
    let rows: Vec<_> = app.classes(&visit).await?.iter().map(row).collect();
    Ok(Html(views::classes_page(&visit.site, &rows)))
}

async fn blank(
    State(app): State<Shared>,
    visit: Visit,
    QueryForm(fields): QueryForm<Fields>,
) -> Result<Html<String>, AppError> {
    visit.not_for_pupils()?;
    Ok(Html(views::new_class_page(&visit.site, &app.class_offer(&visit).await?, &fields.form(None))))
}

async fn start(State(app): State<Shared>, visit: Visit, body: RawForm) -> Result<Response, AppError> {
    visit.not_for_pupils()?;
    let form = fields::<Fields>(body)?.form(None);
    let plan = ClassPlan {
        title: form.title.clone(),
        collections: form.collections.clone(),
        list: form.list.clone(),
        lesson: form.lesson.clone(),
        questions: form.questions.lines().map(str::to_owned).collect(),
    };
    match app.start_class(&visit, plan, in_hours(form.hours), form.messages).await {
        Ok(class) => Ok(Redirect::to(&visit.site.class_page(&class.id)).into_response()),
        Err(error) => {
            let form = ClassForm { problem: Some(error.message(visit.site.locale)), ..form };
            let page = views::new_class_page(&visit.site, &app.class_offer(&visit).await?, &form);
            Ok((error.status(), Html(page)).into_response())
        }
    }
}

async fn show(State(app): State<Shared>, visit: Visit, Path(id): Path<ClassId>) -> Result<Html<String>, AppError> {
    let class = app.class(&visit, id).await?;
    let page = ClassPage {
        class: row(&class),
        link: app.class_link(&visit, &class),
        trial: visit.site.path(&format!("/join/{}", class.key)),
        pupils: app.pupils(&class).await?,
        collections: app.collections(&app.scope_of(&class).await?).await?,
        questions: class.plan.questions,
    };
    Ok(Html(views::class_page(&visit.site, &page)))
}

async fn extend(
    State(app): State<Shared>,
    visit: Visit,
    Path(id): Path<ClassId>,
    body: RawForm,
) -> Result<Redirect, AppError> {
    let Fields { hours, messages, .. } = fields(body)?;
    let class = app.extend_class(&visit, id, hours.map(in_hours), messages).await?;
    Ok(Redirect::to(&visit.site.class_page(&class.id)))
}

async fn withdraw(
    State(app): State<Shared>,
    visit: Visit,
    headers: HeaderMap,
    Path(id): Path<ClassId>,
) -> Result<Response, AppError> {
    app.withdraw_class(&visit, id).await?;
    // The teacher may still be trying it.
    Ok(with_class(&app, &headers, None, &visit.site.path("/classes")))
}

/// Goes on to `address` as a pupil of this class, or of none.
fn with_class(app: &App, request: &HeaderMap, class: Option<&Class>, address: &str) -> Response {
    let (key, seconds) = class.map_or(("", 0), |class| (class.key.as_str(), class.seconds_left + AFTERWARDS_SECONDS));
    ([(header::SET_COOKIE, app.cookie(request, CLASS_COOKIE, key, "", seconds))], Redirect::to(address)).into_response()
}

async fn behind(app: &App, key: &str) -> Result<Option<Class>, AppError> {
    let Ok(key) = key.parse() else { return Ok(None) };
    app.class_behind(key).await
}

async fn join(
    State(app): State<Shared>,
    visit: Visit,
    headers: HeaderMap,
    Path(key): Path<String>,
) -> Result<Response, AppError> {
    Ok(match behind(&app, &key).await?.filter(|class| class.seconds_left > 0) {
        Some(class) => with_class(&app, &headers, Some(&class), &visit.site.path("/")),
        None => ended(&visit),
    })
}

async fn leave(State(app): State<Shared>, visit: Visit, headers: HeaderMap) -> Result<Response, AppError> {
    let key = CookieJar::from_headers(&headers).get(CLASS_COOKIE).map(|cookie| cookie.value().to_owned());
    let own = behind(&app, &key.unwrap_or_default()).await?.filter(|class| class.teacher == visit.visitor);
    let address = own.map_or_else(|| visit.site.path("/"), |class| visit.site.class_page(&class.id));
    Ok(with_class(&app, &headers, None, &address))
}
