//! The page of models: adding, testing, choosing and removing providers.

use std::{sync::Arc, time::Duration};

use axum::{
    Form,
    extract::State,
    response::{Html, IntoResponse, Redirect, Response},
};
use collex_frontend::{
    Site,
    views::curator::{self as views, ModelsPage, Trial},
};
use collex_models::{
    ChatModel, ModelError, Reply, Transcript,
    vision::{Priority, Shown, VisionModel},
};
use collex_pictures::RgbImage;
use collex_protocol::{Question, Turn};
use collex_tools::Tools;
use futures::TryStreamExt;
use serde::Deserialize;

use super::{Providers, ProvidersError, done};
use crate::{App, Shared, error::AppError, visit::Visit};

/// A server of one's own may have to load its model first.
const PATIENCE: Duration = Duration::from_secs(55);
const PAGE: &str = "/curator/models";

impl App {
    async fn providers<T: Send + 'static>(&self, work: impl FnOnce(&Providers) -> T + Send + 'static) -> T {
        let providers = self.desk.providers.clone();
        self.catalog.run(move |_| work(&providers)).await
    }
}

async fn page(app: &App, site: &Site, problem: Option<String>, model: String) -> Html<String> {
    let models = app.providers(Providers::entries).await;
    Html(views::models_page(site, &ModelsPage { models, vision: app.agent.vision_model(), problem, model }))
}

pub async fn show(State(app): State<Shared>, visit: Visit) -> Html<String> {
    page(&app, &visit.site, None, String::new()).await
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Addition {
    key: String,
    address: String,
    model: String,
}

/// A provider is tested at once if the curator typed its address. Where the key's looks chose the address, the page
/// first shows it, so that no key goes to the wrong company.
pub async fn add(
    State(app): State<Shared>,
    Visit { site, .. }: Visit,
    Form(Addition { key, address, model }): Form<Addition>,
) -> Result<Response, AppError> {
    let (is_addressed, typed) = (address.contains("://") || key.contains("://"), model.clone());
    match app.providers(move |providers| providers.add(&key, &address, &typed)).await {
        Ok(name) if is_addressed => {
            let works = test(&app, &site, &name).await?;
            Ok(if works { done(site.path(PAGE), "added") } else { Redirect::to(&site.path(PAGE)) }.into_response())
        }
        Ok(_) => Ok(done(site.path(PAGE), "added-untested").into_response()),
        Err(error) => {
            let error = AppError::from(error);
            Ok((error.status(), page(&app, &site, Some(error.message(site.locale)), model).await).into_response())
        }
    }
}

#[derive(Deserialize)]
pub struct Change {
    name: String,
    wish: Action,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Action {
    Test,
    Default,
    Vision,
    Remove,
}

pub async fn change(
    State(app): State<Shared>,
    Visit { site, .. }: Visit,
    Form(Change { name, wish }): Form<Change>,
) -> Result<Redirect, AppError> {
    match wish {
        Action::Test => return test(&app, &site, &name).await.map(|_| Redirect::to(&site.path(PAGE))),
        Action::Default => app.providers(move |providers| providers.make_default(&name)).await?,
        Action::Remove => app.providers(move |providers| providers.remove(&name)).await?,
        Action::Vision => {
            let chosen = name.clone();
            if let Some(model) = app.providers(move |providers| providers.look_with(&chosen)).await? {
                app.desk.providers.note_trial(&name, in_time(&site, look(model.as_ref())).await);
            }
        }
    }
    Ok(done(site.path(PAGE), "saved"))
}

/// Notes the result for the page, and returns whether it works.
async fn test(app: &App, site: &Site, name: &str) -> Result<bool, AppError> {
    let model = app.desk.providers.chat_model(name)?;
    let trial = in_time(site, ask(model.as_ref(), site.text("prompt-collections"))).await;
    let works = trial == Trial::CallsTools;
    app.desk.providers.note_trial(name, trial);
    Ok(works)
}

async fn in_time(site: &Site, trial: impl Future<Output = Result<Trial, ModelError>>) -> Trial {
    match tokio::time::timeout(PATIENCE, trial).await {
        Ok(outcome) => outcome.unwrap_or_else(|error| Trial::Failed(error.to_string())),
        Err(_) => Trial::Failed(site.locale.counted("curator-trial-slow", PATIENCE.as_secs())),
    }
}

/// The first step of a chat, with the real tools and nothing of the catalogue. A good model wants to call one.
async fn ask(model: &dyn ChatModel, text: String) -> Result<Trial, ModelError> {
    let turns = vec![Turn::new(Question { text, photo: None, model: model.info().name })];
    let transcript = Transcript { turns, tools: Tools::default().specs(), ..Transcript::default() };
    let calls = model.reply(transcript).try_any(async |reply| matches!(reply, Reply::Calls(_))).await?;
    Ok(if calls { Trial::CallsTools } else { Trial::OnlyTalks })
}

async fn look(model: &dyn VisionModel) -> Result<Trial, ModelError> {
    let red = RgbImage::from_pixel(64, 64, [200, 30, 30].into());
    model.caption(&Shown { pixels: Arc::new(red), priority: Priority::Vision }, false, &[]).await.map(|_| Trial::Sees)
}

impl From<ProvidersError> for AppError {
    fn from(error: ProvidersError) -> Self {
        match error {
            ProvidersError::Blank => Self::mistake("curator-model-blank"),
            ProvidersError::UnknownKey => Self::mistake("curator-unknown-key"),
            ProvidersError::BadAddress => Self::mistake("curator-bad-model-address"),
            ProvidersError::Invalid(why) => Self::Invalid(why),
            ProvidersError::NoSuchModel => Self::NotFound("model"),
            ProvidersError::Damaged(_) | ProvidersError::Io(_) => Self::internal(error),
        }
    }
}
