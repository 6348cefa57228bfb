use std::sync::Arc;

use async_trait::async_trait;
use collex_agent::{Agent, Ask, Caller, Limits};
use collex_catalog::{Catalog, CollectionDraft, RecordDraft, Scope, TranslatedValue};
use collex_embedding::{Embedder, ModelStore, Precision};
use collex_models::{ChatModel, Doubt, ModelError, Reply, Transcript};
use collex_protocol::{Answer, ChatId, FieldInfo, FieldRole, ModelInfo, ToolCall};
use collex_search::Search;
use collex_visitors::{VisitorId, Visitors};
use futures::{StreamExt, stream::BoxStream};
use serde_json::Value;
use tempfile::TempDir;

pub type Replies = BoxStream<'static, Result<Reply, ModelError>>;

/// It replies with the first, and mends with the second.
pub struct Scripted<F, M>(pub F, pub M);

#[async_trait]
impl<F, M> ChatModel for Scripted<F, M>
where
    F: Fn(&Transcript) -> Replies + Send + Sync,
    M: Fn(&Transcript, Doubt) -> Replies + Send + Sync,
{
    fn info(&self) -> ModelInfo {
        ModelInfo { name: "scripted".into(), label: "Scripted".into(), destination: None }
    }

    fn reply(&self, transcript: Transcript) -> BoxStream<'_, Result<Reply, ModelError>> {
        self.0(&transcript)
    }

    fn mend(&self, transcript: Transcript, doubt: Doubt) -> BoxStream<'_, Result<Reply, ModelError>> {
        self.1(&transcript, doubt)
    }
}

pub fn says(text: &str) -> Replies {
    futures::stream::iter([Ok(Reply::Text(text.to_owned()))]).boxed()
}

pub fn calls(wanted: &[(&str, Value)]) -> Replies {
    let call = |(name, arguments): &(&str, Value)| ToolCall {
        id: "call".into(),
        name: (*name).to_owned(),
        arguments: arguments.clone(),
        provider_data: None,
    };
    futures::stream::iter([Ok(Reply::Calls(wanted.iter().map(call).collect()))]).boxed()
}

/// How many rounds of calls the turn has had.
pub fn step(transcript: &Transcript) -> usize {
    transcript.turns.last().unwrap().steps.len()
}

/// Twelve jugs, dated 1900 to 1911, and a bowl.
pub struct Pottery {
    pub folder: TempDir,
    pub agent: Agent,
    pub caller: Caller,
}

impl Pottery {
    pub async fn open(model: impl Fn(&Transcript) -> Replies + Send + Sync + 'static) -> Self {
        Self::with_limits(Limits::default(), model).await
    }

    pub async fn with_limits(limits: Limits, model: impl Fn(&Transcript) -> Replies + Send + Sync + 'static) -> Self {
        let folder = TempDir::new().unwrap();
        let catalog = Catalog::open(folder.path()).unwrap();
        let draft = CollectionDraft {
            private: vec![],
            name: "pottery".parse().unwrap(),
            location: "here".into(),
            texts: Default::default(),
            licence: None,
            source: None,
            contacts: vec![],
            fields: vec![FieldInfo { name: "date".into(), label: "Date".into(), role: FieldRole::Date }],
        };
        let record = |n: u32| RecordDraft {
            title: Some(if n < 12 { "Jug" } else { "Bowl" }.into()),
            values: vec![("date".into(), (1900 + n).to_string())],
            translations: Vec::from_iter((n == 12).then(|| TranslatedValue {
                language: "de".into(),
                field: None,
                value: "Schale".into(),
            })),
            ..RecordDraft::new(n.to_string().parse().unwrap())
        };
        catalog
            .put_records(
                catalog.put_collection(&draft, false).unwrap(),
                "here",
                &(0..13).map(record).collect::<Vec<_>>(),
            )
            .unwrap();
        let unused = Embedder::local("some/model", Precision::Int8, ModelStore::new(folder.path().join("models")));
        let search = Search::open(folder.path(), catalog, unused).await.unwrap();
        let model = Arc::new(Scripted(model, |_: &Transcript, _| says("")));
        let agent = Agent::new(search, Visitors::open(folder.path()).unwrap(), vec![model], limits);
        Self { folder, agent, caller: Caller { visitor: VisitorId::from_secret("mine"), scope: Scope::Everything } }
    }

    pub async fn ask(&self, chat: Option<&ChatId>, text: &str) -> Answer {
        self.put(Ask { chat: chat.cloned(), text: text.into(), ..Ask::default() }).await
    }

    pub async fn put(&self, ask: Ask) -> Answer {
        let asked = self.agent.ask(&self.caller, ask).await.unwrap();
        self.agent.answer(&self.caller, asked).await.unwrap()
    }
}
