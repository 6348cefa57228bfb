//! Chats as JSON, and their answers as server-sent events.

use std::future::ready;

use async_stream::try_stream;
use axum::{
    Json,
    extract::{FromRequest, Path, Query, Request, State},
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response, sse},
};
use collex_agent::{Ask, Chat, answer_to};
use collex_frontend::wire::Refused;
use collex_protocol::{Answer, ChatId, ChatSummary, Event, Question, fold};
use collex_visitors::EventNumber;
use futures::{Stream, StreamExt, stream::once};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{
    Shared,
    error::AppError,
    form::PhotoForm,
    streams::{self, json_event},
    visit::Visit,
};

pub async fn list(State(app): State<Shared>, visit: Visit) -> Result<Json<Vec<ChatSummary>>, AppError> {
    Ok(Json(app.agent.chats(&visit.caller()).await?))
}

#[derive(Serialize)]
pub struct WholeChat {
    #[serde(flatten)]
    summary: ChatSummary,
    turns: Vec<Exchange>,
    last_event: EventNumber,
}

#[derive(Serialize)]
struct Exchange {
    question: Question,
    /// `None` while the turn runs.
    answer: Option<Answer>,
}

pub async fn show(
    State(app): State<Shared>,
    visit: Visit,
    Path(id): Path<ChatId>,
) -> Result<Json<WholeChat>, AppError> {
    let mut chat = app.agent.chat(&visit.caller(), &id).await?;
    let calls = chat.turns.iter_mut().flat_map(|turn| &mut turn.steps).flat_map(|step| &mut step.calls);
    calls.flat_map(|call| &mut call.outcome).for_each(|outcome| outcome.keep_to(&chat.shelf));
    let turns = chat.turns.iter().map(|turn| Exchange {
        question: turn.question.clone(),
        answer: turn.end.is_some().then(|| answer_to(turn, id.clone(), &chat.shelf)),
    });
    Ok(Json(WholeChat { turns: turns.collect(), summary: chat.summary, last_event: chat.last_event }))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Message {
    #[serde(default, alias = "message")]
    text: String,
    model: Option<String>,
    replacing: Option<usize>,
}

pub async fn ask(
    State(app): State<Shared>,
    visit: Visit,
    chat: Option<Path<ChatId>>,
    request: Request,
) -> Result<Response, AppError> {
    let kind = request.headers().get(header::CONTENT_TYPE);
    let PhotoForm { fields: Message { text, model, replacing }, photo } =
        if kind.is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/")) {
            PhotoForm::from_request(request, &()).await?
        } else {
            let Json(fields) = Json::from_request(request, &()).await?;
            PhotoForm { fields, photo: None }
        };
    let ask = Ask { chat: chat.map(|Path(id)| id), text, photo, model, replacing };
    let asked = app.agent.ask(&visit.caller(), ask).await?;

    let location = visit.site.path(&format!("/api/chats/{}", asked.chat));
    let opening = json_event(&json!({ "event": "chat", "chat": asked.chat, "turn": asked.turn }));
    let events = log(app, visit, asked.chat, asked.after).await?;
    Ok(([(header::LOCATION, location)], streams::events(once(ready(opening)).chain(events))).into_response())
}

#[derive(Deserialize)]
pub struct Resumption {
    after: Option<EventNumber>,
}

pub async fn events(
    State(app): State<Shared>,
    visit: Visit,
    Path(id): Path<ChatId>,
    Query(resumption): Query<Resumption>,
    headers: HeaderMap,
) -> Result<Response, AppError> {
    let last_seen = headers.get("last-event-id").and_then(|number| number.to_str().ok()?.parse().ok());
    Ok(streams::events(log(app, visit, id, last_seen.or(resumption.after).unwrap_or(0)).await?))
}

/// A logged event. That which ends a turn also carries the whole answer as a person reads it.
#[derive(Serialize)]
struct Logged {
    #[serde(flatten)]
    event: Event,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<Answer>,
}

async fn log(
    app: Shared,
    visit: Visit,
    id: ChatId,
    after: EventNumber,
) -> Result<impl Stream<Item = sse::Event> + use<>, AppError> {
    // Later events are logged as they are read, and so refer only to what is in scope.
    let Chat { shelf, last_event, .. } = app.agent.chat(&visit.caller(), &id).await?;
    // From the start, since an answer is made of its whole turn and the reader may have resumed in the middle.
    let mut events = app.agent.follow(&visit.caller(), &id, 0).await?;
    let locale = visit.site.locale;
    let events = try_stream! {
        let mut turns = vec![];
        while let Some((number, mut event)) = events.next().await.transpose()? {
            if let Event::Called { calls } = &mut event {
                calls.iter_mut().for_each(|call| call.provider_data = None);
            }
            if number <= last_event {
                event.keep_to(&shelf);
            }
            fold(&mut turns, event.clone());
            let finished = turns.pop_if(|turn| turn.end.is_some());
            if number > after {
                let mut answer = None;
                if let Some(turn) = finished {
                    let shelf = app.agent.shelf(&visit.scope, std::slice::from_ref(&turn)).await?;
                    answer = Some(answer_to(&turn, id.clone(), &shelf));
                }
                yield json_event(&Logged { event, answer }).id(number.to_string());
            }
        }
    };
    let failure = move |error: AppError| json_event(&Refused { error: error.message(locale) });
    Ok(events.map(move |event: Result<_, AppError>| event.unwrap_or_else(failure)))
}

pub async fn stop(State(app): State<Shared>, visit: Visit, Path(id): Path<ChatId>) -> Result<StatusCode, AppError> {
    app.agent.stop(&visit.caller(), &id).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize)]
pub struct Renaming {
    title: String,
}

pub async fn rename(
    State(app): State<Shared>,
    visit: Visit,
    Path(id): Path<ChatId>,
    Json(renaming): Json<Renaming>,
) -> Result<StatusCode, AppError> {
    app.agent.rename(&visit.caller(), &id, &renaming.title).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn delete(State(app): State<Shared>, visit: Visit, Path(id): Path<ChatId>) -> Result<StatusCode, AppError> {
    app.agent.delete(&visit.caller(), &id).await?;
    Ok(StatusCode::NO_CONTENT)
}
