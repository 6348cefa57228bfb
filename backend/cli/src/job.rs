//! What a command asks of the data folder's owner, and how the owner does it.

use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use async_stream::stream;
use collex_agent::{Ask, Caller};
use collex_catalog::Scope;
use collex_embedding::Priority;
use collex_eval::{Questions, Retrieval};
use collex_protocol::{
    Answer, ChatId, Collection, CollectionName, Count, CountRequest, ModelState, SearchMode, SearchRequest,
    SearchResults,
};
use collex_server::mcp;
use collex_visitors::VisitorId;
use futures::stream::BoxStream;
use rmcp::model::CallToolResult;
use serde::{Deserialize, Serialize};
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use crate::{
    doctor::{Examination, Finding},
    importing, looking, measuring,
    museum::{Museum, plain},
    progress::Stage,
};

const PROGRESS_EVERY: Duration = Duration::from_millis(200);

#[derive(Serialize, Deserialize)]
pub enum Job {
    Importing(importing::Job),
    Looking(looking::Job),
    Measuring(measuring::Job),
    Collections,
    Search {
        request: SearchRequest,
        picture: Option<PictureFile>,
    },
    Ask {
        text: String,
        picture: Option<PictureFile>,
        chat: Option<ChatId>,
        model: Option<String>,
    },
    /// `model` is the one that the caller insists on.
    Embed {
        texts: Vec<String>,
        pictures: Vec<PictureFile>,
        model: Option<String>,
    },
    Count(CountRequest),
    Retrieval {
        questions: Questions,
        modes: Vec<SearchMode>,
        collection: Option<CollectionName>,
    },
    Index,
    Remove {
        collection: CollectionName,
    },
    Download,
    Examine(Examination),
    /// Of an MCP client. Its result links to pages beneath `start_page`.
    Tool {
        call: mcp::Call,
        start_page: Option<String>,
    },
}

#[derive(Serialize, Deserialize)]
pub struct PictureFile {
    pub name: String,
    #[serde(with = "base64_bytes")]
    pub bytes: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
pub enum Done {
    Importing(importing::Done),
    Looking(looking::Done),
    Measuring(measuring::Done),
    Collections(Vec<Collection>),
    Found(SearchResults),
    Counted(Count),
    Answered(Box<Answer>),
    Vectors(Vec<Vec<f32>>),
    Measured(Retrieval),
    Examined(Vec<Finding>),
    Tool(CallToolResult),
    Note(String),
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    Progress(Stage),
    Done(Done),
    Failed(String),
}

/// Progress, then one `Done` or `Failed`. Dropping it cancels the job.
pub type Messages = BoxStream<'static, Message>;

impl Job {
    pub fn run(self, museum: Museum) -> Messages {
        Box::pin(stream! {
            let (doing, phase) = watch::channel(Phase::Other);
            let mut work = std::pin::pin!(self.carry_out(&museum, doing));
            let outcome = loop {
                if let Ok(outcome) = tokio::time::timeout(PROGRESS_EVERY, &mut work).await {
                    break outcome;
                }
                let phase = phase.borrow().clone();
                if let Some(stage) = phase.stage(&museum) {
                    yield Message::Progress(stage);
                }
            };
            yield outcome.map_or_else(|error| Message::Failed(format!("{error:#}")), Message::Done);
        })
    }

    async fn carry_out(self, museum: &Museum, doing: watch::Sender<Phase>) -> Result<Done> {
        let Museum { catalog, search, agent, .. } = museum;
        let bytes = |picture: Option<PictureFile>| picture.map(|picture| picture.bytes.into());
        Ok(match self {
            Self::Importing(job) => Done::Importing(job.carry_out(museum, doing).await?),
            Self::Looking(job) => Done::Looking(job.carry_out(museum, doing).await?),
            Self::Measuring(job) => Done::Measuring(job.carry_out(museum, doing).await?),
            Self::Collections => {
                Done::Collections(catalog.run(|catalog| catalog.collections(&Scope::Everything)).await.map_err(plain)?)
            }
            Self::Search { request, picture } => {
                Done::Found(search.respond(&Scope::Everything, request, bytes(picture)).await.map_err(plain)?)
            }
            Self::Ask { text, picture, chat, model } => {
                let caller = Caller { visitor: VisitorId::command_line(), scope: Scope::Everything };
                let ask = Ask { chat, text, photo: bytes(picture), model, ..Ask::default() };
                let asked = agent.ask(&caller, ask).await.map_err(plain)?;
                // At a terminal, hanging up is how one says stop.
                let hung_up = CancellationToken::new();
                let waiting = hung_up.clone().drop_guard();
                let (stopper, who, chat) = (agent.clone(), caller.clone(), asked.chat.clone());
                let stopping = tokio::spawn(async move {
                    hung_up.cancelled().await;
                    stopper.stop(&who, &chat).await
                });
                let answer = agent.answer(&caller, asked).await;
                stopping.abort();
                waiting.disarm();
                Done::Answered(answer.map_err(plain)?.into())
            }
            Self::Embed { texts, pictures, model } => {
                let loaded = &museum.embedding_model;
                ensure!(
                    model.is_none_or(|model| &model == loaded),
                    "the CollEX that holds this data folder embeds with {loaded}"
                );
                let mut vectors = search.embedder().texts(texts, Priority::Query).await.map_err(plain)?;
                let (names, files): (Vec<_>, _) =
                    pictures.into_iter().map(|file| (file.name, file.bytes.into())).unzip();
                let embedded = search.embedder().pictures(files, Priority::Query).await.map_err(plain)?;
                for (name, vector) in names.into_iter().zip(embedded) {
                    vectors.push(vector.map_err(|error| anyhow!("{name}: {error}"))?);
                }
                Done::Vectors(vectors)
            }
            Self::Count(request) => Done::Counted(search.count(&Scope::Everything, request).await.map_err(plain)?),
            Self::Retrieval { questions, modes, collection } => {
                let total = (questions.0.len() * modes.len()) as u64;
                let progress = |done| {
                    drop(doing.send_replace(Phase::Working { what: "Searching".into(), done: done as u64, total }))
                };
                let measuring = collex_eval::retrieval(search, &questions, &modes, collection.as_ref(), progress);
                Done::Measured(measuring.await.map_err(plain)?)
            }
            Self::Examine(examination) => Done::Examined(museum.examine(examination).await),
            Self::Tool { call, start_page } => Done::Tool(museum.call_tool(call, start_page).await),
            Self::Index => Done::Note(museum.complete(&doing).await?),
            Self::Remove { collection } => {
                let name = collection.clone();
                let removed = catalog.run(move |catalog| catalog.remove_collection(&name)).await.map_err(plain)?;
                ensure!(removed, "there is no collection named \"{collection}\"");
                search.index_words().await.map_err(plain)?;
                Done::Note(format!("Removed {collection}."))
            }
            Self::Download => {
                agent.prepare().await.map_err(anyhow::Error::msg)?;
                // Also beside a hosted vision model, since local chats look with this one.
                if let Some(vision) = &agent.eyes().models().built_in {
                    vision.prepare().await.map_err(plain)?;
                }
                Done::Note("The models are ready.".into())
            }
        })
    }
}

/// What a job is busy with. Sending it fails once the job has been cancelled.
#[derive(Clone)]
pub enum Phase {
    /// `total` is 0 where it is not known.
    Working {
        what: String,
        done: u64,
        total: u64,
    },
    Embedding,
    Other,
}

impl Phase {
    fn stage(self, museum: &Museum) -> Option<Stage> {
        let status = museum.agent.status();
        // Only the first model, the embedding one, can hold up an import.
        let models = status.models.into_iter().take(if matches!(self, Self::Other) { usize::MAX } else { 1 });
        let of_a_model = models.into_iter().find_map(|model| match model.state {
            ModelState::Downloading { done, total } => Some(Stage::Downloading { model: model.name, done, total }),
            ModelState::Preparing => Some(Stage::Preparing { model: model.name }),
            _ => None,
        });
        match self {
            Self::Embedding => {
                of_a_model.or(Some(Stage::Embedding { left: status.awaiting_vectors.max(status.reembedding) }))
            }
            Self::Working { what, done, total } => Some(Stage::Working { what, done, total }),
            Self::Other => of_a_model,
        }
    }
}

mod base64_bytes {
    use base64::{Engine, prelude::BASE64_STANDARD};
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64_STANDARD.encode(bytes))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
        BASE64_STANDARD.decode(String::deserialize(deserializer)?).map_err(Error::custom)
    }
}
