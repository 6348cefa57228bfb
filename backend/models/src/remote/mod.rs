//! Any OpenAI-compatible model as a [`ChatModel`].
//!
//! A [`Provider`], read by `settings`, says where and how. `request` and `results` turn the transcript into a request
//! that fits the context, `connection` sends it, `chunks` puts the reply together, and `failure` says plainly what went
//! wrong. Every completion goes through [`Remote::exchange`], which charges it to the daily allowance.

mod chunks;
mod connection;
mod excerpt;
mod failure;
mod looking;
mod probing;
mod provider;
mod request;
mod results;
mod settings;
mod veil;

use std::sync::{
    OnceLock,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use async_trait::async_trait;
use collex_protocol::ModelInfo;
use futures::{Stream, StreamExt, TryStreamExt, stream::BoxStream};
use serde_json::Value;
use tokio::sync::OnceCell;

pub use self::looking::RemoteVision;
pub use self::provider::{Provider, stays_here};
pub use self::settings::InvalidProvider;
use self::{
    chunks::Assembly,
    connection::Connection,
    failure::Failure,
    provider::Kind,
    request::{Extras, Request},
};
use crate::{Allowance, Charge, ChatModel, Doubt, ModelError, Reply, Transcript, builtin::follow_ups};

/// How often a request that overflows the context is cut down and sent again.
const MOST_TRIMS: usize = 3;

pub struct Remote {
    provider: Provider,
    prepared: OnceCell<Prepared>,
    allowance: OnceLock<Allowance>,
}

struct Prepared {
    connection: Connection,
    model: String,
    /// In tokens. Lowered when the server names a smaller one.
    context_size: AtomicUsize,
}

impl Remote {
    /// Sends nothing until the model is first used.
    pub fn new(provider: Provider) -> Self {
        Self { provider, prepared: OnceCell::new(), allowance: OnceLock::new() }
    }

    /// A failure is not kept, so the server may be started after this program.
    async fn prepared(&self) -> Result<&Prepared, Failure> {
        let provider = &self.provider;
        let prepare = || async {
            let connection = Connection::new(provider)?;
            let (model, listed_size) = match &provider.model {
                Some(model) => (model.clone(), None),
                None => choose(&connection.models().await?).ok_or(Failure::NoModel)?,
            };
            let usual = provider.kind.context_size();
            let context_size = provider.context_size.unwrap_or(listed_size.map_or(usual, |size| size.min(usual)));
            Ok(Prepared { connection, model, context_size: context_size.into() })
        };
        self.prepared.get_or_try_init(prepare).await
    }

    /// The chat's latest upload as a data URL, if this model sees and the visitor gave the photo to it.
    async fn photo(&self, transcript: &Transcript) -> Option<String> {
        let given = transcript.turns.iter().rfind(|turn| turn.question.photo.is_some())?;
        let path =
            transcript.photo.as_ref().filter(|_| self.provider.sees && given.question.model == self.provider.name)?;
        Some(request::data_url(&tokio::fs::read(path).await.ok()?))
    }

    /// Sends one request, and yields its text while the reply is put together in `assembly`.
    fn exchange<'a>(
        &'a self,
        request: &'a Request,
        may_wait: bool,
        assembly: &'a mut Assembly,
    ) -> BoxStream<'a, Result<String, Failure>> {
        Box::pin(async_stream::try_stream! {
            let (connection, read) = (&self.prepared().await?.connection, request.tokens as u64);
            let mut charge = match self.allowance.get() {
                Some(allowance) => allowance.reserve(read + request.reply_size as u64, may_wait).await.ok_or(Failure::Spent)?,
                None => Charge::default(),
            };
            // A request that is stopped has still been read.
            charge.owed = read;
            let mut chunks = futures::stream::once(connection.complete(&request.body)).try_flatten().boxed();
            let failure = loop {
                match chunks.next().await {
                    Some(Ok(chunk)) => {
                        let text = assembly.add(&chunk);
                        charge.owed = assembly.cost(read);
                        if let Some(text) = text {
                            yield text;
                        }
                    }
                    Some(Err(failure)) => break Some(failure),
                    None => break None,
                }
            };
            if assembly.heard.is_none() && failure != Some(Failure::Silent) {
                charge.owed = 0;
            }
            charge.settle().await;
            if let Some(text) = assembly.rest() {
                yield text;
            }
            failure.map_or(Ok(()), Err)?;
        })
    }

    /// One step or one mend, sent again in a shorter form for as long as it overflows.
    fn step(&self, transcript: Transcript, doubt: Option<Doubt>) -> impl Stream<Item = Result<Reply, Failure>> + Send {
        async_stream::try_stream! {
            let prepared = self.prepared().await?;
            let mut context_size = prepared.context_size.load(Relaxed);
            let photo = if doubt.is_none() { self.photo(&transcript).await } else { None };
            let mut extras = Extras { photo, doubt };
            for trims in 0.. {
                let request = Request::new(&self.provider, &prepared.model, context_size, &transcript, &extras);
                let mut assembly = Assembly::new(&self.provider.key);
                // A mend would be waiting for the very reply that it is a part of.
                let mut texts = self.exchange(&request, extras.doubt.is_none(), &mut assembly);
                let failure = loop {
                    match texts.next().await {
                        Some(Ok(text)) => yield Reply::Text(text),
                        Some(Err(failure)) => break Some(failure),
                        None => break None,
                    }
                };
                drop(texts);
                match failure {
                    Some(Failure::Overflow { context_size: stated }) if trims < MOST_TRIMS && !assembly.has_spoken() => {
                        context_size = match stated.filter(|stated| *stated < context_size) {
                            Some(stated) => prepared.context_size.fetch_min(stated, Relaxed).min(stated),
                            None => context_size.min(request.tokens) * 4 / 5,
                        };
                    }
                    Some(Failure::NoPictures | Failure::Rejected) if extras.photo.is_some() && !assembly.has_spoken() => {
                        extras.photo = None;
                    }
                    Some(failure) => Err(failure)?,
                    None => {
                        if let Some(tokens) = assembly.used {
                            yield Reply::Used(tokens);
                        }
                        let has_answered = assembly.has_spoken() && extras.doubt.is_none();
                        let calls = assembly.finish(transcript.turns.iter().flat_map(|turn| turn.calls()).count())?;
                        if !calls.is_empty() && !transcript.must_answer {
                            yield Reply::Calls(calls);
                        } else if has_answered {
                            yield Reply::FollowUps(follow_ups(&transcript, transcript.language));
                        }
                        break;
                    }
                }
            }
        }
    }
}

/// The chat model to use from a server's list, with its context size if the list gives that away.
fn choose(listed: &[Value]) -> Option<(String, Option<usize>)> {
    const NOT_FOR_CHAT: [&str; 8] = ["embed", "rerank", "bge-", "minilm", "whisper", "tts", "dall-e", "moderation"];
    let chats = |model: &&Value| {
        model["id"].as_str().map(str::to_lowercase).is_some_and(|id| !NOT_FOR_CHAT.iter().any(|word| id.contains(word)))
    };
    // A gateway to OpenAI lists dozens, in no useful order.
    let usual = Kind::OpenAi.hosted().and_then(|openai| listed.iter().find(|model| model["id"] == openai.model));
    let model = usual.or_else(|| listed.iter().find(chats))?;
    let sizes = [&model["max_model_len"], &model["context_length"], &model["meta"]["n_ctx"]];
    let size = sizes.into_iter().find_map(|size| usize::try_from(size.as_u64()?).ok().filter(|size| *size > 0));
    let is_ollama = model["owned_by"] == "library";
    Some((model["id"].as_str()?.into(), size.or(is_ollama.then(|| Kind::Ollama.context_size()))))
}

#[async_trait]
impl ChatModel for Remote {
    fn info(&self) -> ModelInfo {
        let provider = &self.provider;
        let model = provider.model.as_ref().or(self.prepared.get().map(|prepared| &prepared.model));
        // llama-server names a model by its path, which is not for visitors.
        let model = model.and_then(|model| model.rsplit(['/', '\\']).next());
        let label = provider.label.clone().unwrap_or_else(|| match (model, provider.kind.hosted()) {
            (Some(model), Some(hosted)) => format!("{} · {model}", hosted.label),
            (Some(model), None) => model.into(),
            (None, _) => format!("Model at {}", provider.destination()),
        });
        ModelInfo { name: provider.name.clone(), label, destination: Some(provider.destination().into()) }
    }

    fn at_once(&self) -> usize {
        self.provider.at_once
    }

    fn charge_to(&self, allowance: &Allowance) {
        if !self.provider.is_free {
            self.allowance.get_or_init(|| allowance.clone());
        }
    }

    fn is_spent(&self) -> bool {
        self.allowance.get().is_some_and(Allowance::is_spent)
    }

    async fn prepare(&self) -> Result<(), ModelError> {
        self.prepared().await.map(drop).map_err(|failure| failure.at(self.provider.destination()))
    }

    fn reply(&self, transcript: Transcript) -> BoxStream<'_, Result<Reply, ModelError>> {
        self.step(transcript, None).map_err(|failure| failure.at(self.provider.destination())).boxed()
    }

    fn mend(&self, transcript: Transcript, doubt: Doubt) -> BoxStream<'_, Result<Reply, ModelError>> {
        let transcript = Transcript { must_answer: true, ..transcript };
        self.step(transcript, Some(doubt)).map_err(|failure| failure.at(self.provider.destination())).boxed()
    }
}
