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
use utoipa::ToSchema;
use utoipa_axum::{
    router::{OpenApiRouter, UtoipaMethodRouterExt},
    routes,
};

use crate::{
    Shared,
    error::AppError,
    form::PhotoForm,
    photo_limit,
    streams::{self, json_event},
    visit::Visit,
};

pub fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .routes(routes!(list, start).layer(photo_limit()))
        .routes(routes!(show, rename, delete))
        .routes(routes!(go_on).layer(photo_limit()))
        .routes(routes!(events))
        .routes(routes!(stop))
}

/// Lists your chats.
#[utoipa::path(get, path = "/api/chats",
    responses((status = OK, description = "Latest first", body = Vec<ChatSummary>)))]
async fn list(State(app): State<Shared>, visit: Visit) -> Result<Json<Vec<ChatSummary>>, AppError> {
    Ok(Json(app.agent.chats(&visit.caller()).await?))
}

/// A chat with its questions and answers.
#[derive(Serialize, ToSchema)]
struct WholeChat {
    #[serde(flatten)]
    summary: ChatSummary,
    turns: Vec<Exchange>,
    /// Follow the events after this one to get what is not in `turns` yet.
    #[schema(value_type = u32)]
    last_event: EventNumber,
}

#[derive(Serialize, ToSchema)]
struct Exchange {
    question: Question,
    /// `None` while the turn runs.
    answer: Option<Answer>,
}

/// Gives a chat with its questions and answers.
#[utoipa::path(get, path = "/api/chats/{chat}", responses((status = OK, description = "The chat", body = WholeChat)))]
async fn show(State(app): State<Shared>, visit: Visit, Path(id): Path<ChatId>) -> Result<Json<WholeChat>, AppError> {
    let mut chat = app.agent.chat(&visit.caller(), &id).await?;
    let calls = chat.turns.iter_mut().flat_map(|turn| &mut turn.steps).flat_map(|step| &mut step.calls);
    calls.flat_map(|call| &mut call.outcome).for_each(|outcome| outcome.keep_to(&chat.shelf));
    let turns = chat.turns.iter().map(|turn| Exchange {
        question: turn.question.clone(),
        answer: turn.end.is_some().then(|| answer_to(turn, id.clone(), &chat.shelf)),
    });
    Ok(Json(WholeChat { turns: turns.collect(), summary: chat.summary, last_event: chat.last_event }))
}

/// A question.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Message {
    /// It may be left out with a photo.
    #[serde(default, alias = "message")]
    text: String,
    /// A `name` from `/api/models`. The default is the chat's last model, or else the first.
    model: Option<String>,
    /// A turn, from 0, which is dropped with all after it. With `text` this edits the turn; without, it retries it.
    replacing: Option<usize>,
}

/// A question with a photo.
#[derive(ToSchema)]
#[expect(dead_code, reason = "it only describes what `PhotoForm` reads")]
struct MessageForm {
    text: Option<String>,
    /// A picture file of at most 50 MB.
    #[schema(nullable = false, format = Binary)]
    photo: Option<String>,
    model: Option<String>,
    replacing: Option<usize>,
}

/// The data of a server-sent event. A stream that breaks off ends with a `Refusal` instead.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
enum Streamed {
    Opening(Opening),
    Logged(Box<Logged>),
}

/// It opens the reply to a question, and has no number. `turn` counts from 0.
#[derive(Serialize, ToSchema)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Opening {
    Chat { chat: ChatId, turn: usize },
}

/// Starts a chat, and streams its first answer.
///
/// `Location` names the chat. A client that wants only the finished text and cards reads the last event's `answer`.
/// Dropping the stream stops nothing.
#[utoipa::path(post, path = "/api/chats",
    request_body(content((Message = "application/json"), (MessageForm = "multipart/form-data"))),
    responses((status = OK, description = "The turn's events", body = Streamed, content_type = "text/event-stream")))]
async fn start(State(app): State<Shared>, visit: Visit, request: Request) -> Result<Response, AppError> {
    ask(app, visit, None, request).await
}

/// Asks a further question, and streams its answer.
#[utoipa::path(post, path = "/api/chats/{chat}",
    request_body(content((Message = "application/json"), (MessageForm = "multipart/form-data"))),
    responses((status = OK, description = "The turn's events", body = Streamed, content_type = "text/event-stream")))]
async fn go_on(
    State(app): State<Shared>,
    visit: Visit,
    Path(chat): Path<ChatId>,
    request: Request,
) -> Result<Response, AppError> {
    ask(app, visit, Some(chat), request).await
}

async fn ask(app: Shared, visit: Visit, chat: Option<ChatId>, request: Request) -> Result<Response, AppError> {
    let kind = request.headers().get(header::CONTENT_TYPE);
    let PhotoForm { fields: Message { text, model, replacing }, photo } =
        if kind.is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/")) {
            PhotoForm::from_request(request, &()).await?
        } else {
            let Json(fields) = Json::from_request(request, &()).await?;
            PhotoForm { fields, photo: None }
        };
    let ask = Ask { chat, text, photo, model, replacing };
    let asked = app.ask(&visit, ask).await?;

    let location = visit.site.path(&format!("/api/chats/{}", asked.chat));
    let opening = json_event(&Streamed::Opening(Opening::Chat { chat: asked.chat.clone(), turn: asked.turn }));
    let events = log(app, visit, asked.chat, asked.after).await?;
    Ok(([(header::LOCATION, location)], streams::events(once(ready(opening)).chain(events))).into_response())
}

#[derive(Deserialize)]
struct Resumption {
    after: Option<EventNumber>,
}

/// Streams a chat's log, or resumes a stream.
///
/// An event's `id` is its number in the log. The stream closes when no turn is running.
#[utoipa::path(get, path = "/api/chats/{chat}/events",
    params(
        ("after" = Option<u32>, Query, description = "The last event seen. The default is to start at the first."),
        ("Last-Event-ID" = Option<u32>, Header, nullable = false, description = "The same, as browsers send it."),
    ),
    responses((status = OK, description = "The events", body = Streamed, content_type = "text/event-stream")))]
async fn events(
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
#[derive(Serialize, ToSchema)]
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
                yield json_event(&Streamed::Logged(Box::new(Logged { event, answer }))).id(number.to_string());
            }
        }
    };
    let failure = move |error: AppError| json_event(&Refused { error: error.message(locale) });
    Ok(events.map(move |event: Result<_, AppError>| event.unwrap_or_else(failure)))
}

/// Halts the model, and replies once the turn has ended.
#[utoipa::path(post, path = "/api/chats/{chat}/stop", responses((status = NO_CONTENT, description = "No turn runs")))]
async fn stop(State(app): State<Shared>, visit: Visit, Path(id): Path<ChatId>) -> Result<StatusCode, AppError> {
    app.agent.stop(&visit.caller(), &id).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
struct ChatRenaming {
    title: String,
}

/// Renames a chat.
#[utoipa::path(patch, path = "/api/chats/{chat}", request_body = ChatRenaming,
    responses((status = NO_CONTENT, description = "Renamed")))]
async fn rename(
    State(app): State<Shared>,
    visit: Visit,
    Path(id): Path<ChatId>,
    Json(renaming): Json<ChatRenaming>,
) -> Result<StatusCode, AppError> {
    app.agent.rename(&visit.caller(), &id, &renaming.title).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Deletes a chat and its photos.
#[utoipa::path(delete, path = "/api/chats/{chat}", responses((status = NO_CONTENT, description = "Deleted")))]
async fn delete(State(app): State<Shared>, visit: Visit, Path(id): Path<ChatId>) -> Result<StatusCode, AppError> {
    app.agent.delete(&visit.caller(), &id).await?;
    Ok(StatusCode::NO_CONTENT)
}
