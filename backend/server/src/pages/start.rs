//! The start page, the offer of the sample, and the report on downloads and indexing.

use axum::{
    Extension,
    extract::{Query, State},
    response::{Html, Redirect},
};
use collex_catalog::Scope;
use collex_frontend::views::{self, Composer, Sample, StartPage};
use serde::Deserialize;
use tokio::sync::watch;

use crate::{Shared, error::AppError, visit::Visit};

/// The page chooses its example prompts from this many.
const THEMES: usize = 6;

#[derive(Clone, Default)]
pub struct SampleImport(watch::Sender<Sample>);

/// Words to put into the composer. The ideas of a shared chat send them as `prompt`.
#[derive(Deserialize)]
pub struct Draft {
    #[serde(default, alias = "prompt")]
    text: String,
}

pub async fn show(
    State(app): State<Shared>,
    Extension(SampleImport(sample)): Extension<SampleImport>,
    visit: Visit,
    Query(Draft { text }): Query<Draft>,
) -> Result<Html<String>, AppError> {
    let sample = sample.borrow().clone();
    if sample == Sample::Importing || is_empty(&app, &visit).await? {
        return Ok(Html(views::welcome_page(&visit.site, &sample, &app.agent.status())));
    }
    page(&app, &visit, Composer { text, ..Composer::default() }).await
}

pub async fn page(app: &Shared, visit: &Visit, draft: Composer) -> Result<Html<String>, AppError> {
    let page = StartPage {
        composer: &Composer { models: app.agent.models(), ..draft },
        collections: &app.collections(&visit.scope).await?,
        ideas: &app.search.ideas(&visit.scope, None, THEMES).await?,
        chats: &app.agent.chats(&visit.caller()).await?,
        status: &app.agent.status(),
    };
    Ok(Html(views::start_page(&visit.site, &page)))
}

async fn is_empty(app: &Shared, visit: &Visit) -> Result<bool, AppError> {
    // A class may be left with nothing in a full catalogue, and a curator may have hidden everything.
    for scope in [&visit.scope, &Scope::Curator] {
        if app.collections(scope).await?.iter().any(|collection| collection.records > 0) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Only an empty catalogue takes the sample, so that no visitor can add it to a museum's own.
pub async fn import_sample(
    State(app): State<Shared>,
    Extension(SampleImport(sample)): Extension<SampleImport>,
    visit: Visit,
) -> Result<Redirect, AppError> {
    if is_empty(&app, &visit).await? && sample.send_replace(Sample::Importing) != Sample::Importing {
        let import = tokio::spawn((app.import_sample)());
        tokio::spawn(async move {
            let imported = import.await.unwrap_or_else(|panic| Err(panic.to_string()));
            sample.send_replace(imported.err().map_or(Sample::Offered, Sample::Failed));
        });
    }
    Ok(Redirect::to(&visit.site.path("/")))
}

pub async fn progress(State(app): State<Shared>, visit: Visit) -> Html<String> {
    Html(views::progress_fragment(&visit.site, &app.agent.status()))
}

pub async fn progress_frame(State(app): State<Shared>, visit: Visit) -> Html<String> {
    Html(views::progress_frame(&visit.site, &app.agent.status()))
}

pub async fn progress_of_looking(State(app): State<Shared>, visit: Visit) -> Html<String> {
    Html(views::looking_fragment(&visit.site, &app.agent.status()))
}
