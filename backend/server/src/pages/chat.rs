//! A chat's page and its forms.
//!
//! Asking only starts a turn. A plain form is then sent on to the chat's page, which streams until the turn ends; an
//! island gets the new turn's HTML and follows [`updates`].

use std::future::ready;

use axum::{
    Form, Json,
    extract::{Path, State},
    http::StatusCode,
    response::{Html, IntoResponse, Redirect, Response},
};
use chrono::Utc;
use collex_agent::{Ask, Asked};
use collex_frontend::{
    views::{self, ChatPage, Composer, TurnView},
    wire::Accepted,
};
use collex_protocol::ChatId;
use futures::{StreamExt, stream::once};
use serde::Deserialize;

use super::{live, start};
use crate::{Shared, error::AppError, form::PhotoForm, streams, visit::Visit};

pub async fn list(State(app): State<Shared>, visit: Visit) -> Result<Html<String>, AppError> {
    let now = Utc::now().timestamp();
    Ok(Html(views::chats_page(&visit.site, &app.agent.chats(&visit.caller()).await?, now)))
}

pub async fn show(State(app): State<Shared>, visit: Visit, Path(id): Path<ChatId>) -> Result<Response, AppError> {
    page(app, visit, &id, Composer::default()).await
}

async fn page(app: Shared, visit: Visit, id: &ChatId, draft: Composer) -> Result<Response, AppError> {
    let chat = app.agent.chat(&visit.caller(), id).await?;
    let model = draft.model.clone().or(chat.turns.last().map(|turn| turn.question.model.clone()));
    let composer = &Composer { models: app.agent.models(), model, ..draft };
    let page =
        ChatPage { chat: &chat.summary, turns: &chat.turns, shelf: &chat.shelf, composer, status: &app.agent.status() };
    let (head, tail) = views::chat_page(&visit.site, &page);
    let Some(tail) = tail else { return Ok(Html(head).into_response()) };

    let running = chat.turns.len() - 1;
    let slots = live::updates(app, visit, chat, running).await?;
    let slots = slots.map(|update| streams::slots(&update.slots));
    Ok(streams::html(once(ready(head)).chain(slots).chain(once(ready(tail)))))
}

pub async fn updates(
    State(app): State<Shared>,
    visit: Visit,
    Path((id, turn)): Path<(ChatId, usize)>,
) -> Result<Response, AppError> {
    let chat = app.agent.chat(&visit.caller(), &id).await?;
    let updates = live::updates(app, visit, chat, turn).await?;
    let news = updates.filter(|update| ready(update.ended || !update.slots.is_empty()));
    Ok(streams::events(news.map(|update| streams::json_event(&update))))
}

/// The composer with the button that sent it, or a turn's editor.
#[derive(Deserialize)]
pub struct Message {
    #[serde(default)]
    text: String,
    model: Option<String>,
    /// The words of an example or idea.
    prompt: Option<String>,
    retry: Option<usize>,
    edit: Option<usize>,
}

pub async fn ask(
    State(app): State<Shared>,
    visit: Visit,
    chat: Option<Path<ChatId>>,
    PhotoForm { fields, photo }: PhotoForm<Message>,
) -> Result<Response, AppError> {
    let chat = chat.map(|Path(id)| id);
    let (text, photo) = match (fields.prompt, fields.retry) {
        (Some(prompt), _) => (prompt, None),
        (None, Some(_)) => (String::new(), None),
        (None, None) => (fields.text.clone(), photo),
    };
    let ask =
        Ask { chat: chat.clone(), text, photo, model: fields.model.clone(), replacing: fields.retry.or(fields.edit) };
    let asked = if ask.text.trim().is_empty() && ask.photo.is_none() && ask.replacing.is_none() {
        Err(AppError::mistake("problem-empty"))
    } else if app.agent.models().is_empty() {
        Err(AppError::mistake("no-model"))
    } else {
        app.ask(&visit, ask).await
    };

    match asked {
        Ok(asked) if visit.wants_json => Ok(Json(accepted(&app, &visit, &asked).await?).into_response()),
        Ok(asked) => Ok(Redirect::to(&visit.site.turn(&asked.chat, asked.turn)).into_response()),
        Err(error) if visit.wants_json => Err(error),
        // The same page again, so that what was typed is not lost.
        Err(error) => {
            let problem = Some(error.message(visit.site.locale));
            let draft = Composer { text: fields.text, model: fields.model, problem, models: vec![] };
            let page = match chat {
                Some(id) => page(app, visit, &id, draft).await?,
                None => start::page(&app, &visit, draft).await?.into_response(),
            };
            Ok((error.status(), error.headers(), page).into_response())
        }
    }
}

async fn accepted(app: &Shared, visit: &Visit, asked: &Asked) -> Result<Accepted, AppError> {
    let chat = app.agent.chat(&visit.caller(), &asked.chat).await?;
    let (site, position) = (&visit.site, asked.turn);
    let turn = chat.turns.get(position).ok_or(AppError::NotFound("turn"))?;
    let view = TurnView { site, chat: &asked.chat, position, turn, shelf: &chat.shelf, status: &app.agent.status() };
    Ok(Accepted { location: site.turn(&asked.chat, position), turn: position, html: view.html() })
}

pub async fn stop(State(app): State<Shared>, visit: Visit, Path(id): Path<ChatId>) -> Result<Response, AppError> {
    app.agent.stop(&visit.caller(), &id).await?;
    if visit.wants_json {
        return Ok(StatusCode::NO_CONTENT.into_response());
    }
    // Sending the form has made the browser drop the streamed page.
    let turns = app.agent.chat(&visit.caller(), &id).await?.turns.len();
    Ok(Redirect::to(&visit.site.turn(&id, turns.saturating_sub(1))).into_response())
}

#[derive(Deserialize)]
pub struct Renaming {
    title: String,
    from: Option<String>,
}

pub async fn rename(
    State(app): State<Shared>,
    visit: Visit,
    Path(id): Path<ChatId>,
    Form(form): Form<Renaming>,
) -> Result<Redirect, AppError> {
    if form.title.trim().is_empty() {
        return Err(AppError::mistake("problem-no-title"));
    }
    app.agent.rename(&visit.caller(), &id, &form.title).await?;
    Ok(Redirect::to(&if form.from.as_deref() == Some("list") {
        visit.site.path("/chats")
    } else {
        visit.site.chat(&id)
    }))
}

pub async fn delete(State(app): State<Shared>, visit: Visit, Path(id): Path<ChatId>) -> Result<Redirect, AppError> {
    app.agent.delete(&visit.caller(), &id).await?;
    Ok(Redirect::to(&visit.site.path("/chats")))
}
