//! Who may have a picture looked at, and by which model.

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;
use collex_agent::{AgentError, Ask, Caller, Limits, LookAt, LookError};
use collex_models::{
    ChatModel, ModelError, Reply, Transcript,
    vision::{Detected, Enquiry, Interpreter, Shown, VisionModel},
};
use collex_pictures::{RgbImage, hash, to_jpeg};
use collex_protocol::{End, Look, LookTask, ModelInfo};
use collex_tools::VisionModels;
use collex_visitors::VisitorId;
use futures::stream::BoxStream;
use serde_json::json;
use tokio::sync::OnceCell;

use crate::harness::{Pottery, Replies, calls, says, step};

/// It only claims its destination, and opens no connection. It answers with the question that it got.
#[derive(Default)]
struct Pretend {
    destination: Option<&'static str>,
    download: Duration,
    downloaded: OnceCell<()>,
}

fn hosted() -> Pretend {
    Pretend { destination: Some("hosted.example"), ..Pretend::default() }
}

impl Pretend {
    fn named(&self) -> ModelInfo {
        let name = self.destination.unwrap_or("here").to_owned();
        ModelInfo { label: name.clone(), name, destination: self.destination.map(Into::into) }
    }
}

#[async_trait]
impl VisionModel for Pretend {
    fn info(&self) -> ModelInfo {
        self.named()
    }

    async fn prepare(&self) -> Result<(), ModelError> {
        self.downloaded.get_or_init(|| tokio::time::sleep(self.download)).await;
        Ok(())
    }

    fn english_only(&self) -> bool {
        self.destination.is_none()
    }

    async fn answer(&self, _: Option<&Shown>, enquiry: &Enquiry) -> Result<String, ModelError> {
        Ok(enquiry.question.clone())
    }

    async fn caption(&self, _: &Shown, _: bool, _: &[String]) -> Result<String, ModelError> {
        VisionModel::prepare(self).await.map(|()| "A jug".into())
    }

    async fn read(&self, _: &Shown) -> Result<String, ModelError> {
        Ok(String::new())
    }

    async fn detect(&self, _: &Shown, _: &[String]) -> Result<Detected, ModelError> {
        Ok(Detected::Names(vec![]))
    }
}

#[async_trait]
impl ChatModel for Pretend {
    fn info(&self) -> ModelInfo {
        self.named()
    }

    fn reply(&self, transcript: Transcript) -> BoxStream<'_, Result<Reply, ModelError>> {
        captions_the_photo(&transcript)
    }
}

#[async_trait]
impl Interpreter for Pretend {
    async fn in_english(&self, _: &str) -> Result<String, ModelError> {
        Ok("What is this?".into())
    }
}

fn captions_the_photo(transcript: &Transcript) -> Replies {
    match step(transcript) {
        0 => calls(&[("look_at_picture", json!({"picture": "p1", "task": "caption"}))]),
        _ => says("Here you are."),
    }
}

fn photo(shade: u8) -> Vec<u8> {
    to_jpeg(&RgbImage::from_fn(64, 64, |x, _| [4 * x as u8, shade, 0].into())).unwrap()
}

fn with_photo(shade: u8) -> Ask {
    Ask { photo: Some(photo(shade).into()), ..Ask::default() }
}

fn look(task: LookTask) -> Look {
    Look { task, crop: None, again: false }
}

fn models(built_in: Option<Pretend>, provider: Option<Pretend>) -> VisionModels {
    let [built_in, provider] = [built_in, provider].map(|model| model.map(|model| Arc::new(model) as _));
    VisionModels { built_in, provider, interpreter: None }
}

#[tokio::test]
async fn a_local_chats_photo_never_reaches_a_hosted_model() {
    let pottery = Pottery::open(captions_the_photo).await;
    let Pottery { agent, caller, .. } = &pottery;
    let loopback = Pretend { destination: Some("[::1]:11434"), ..Pretend::default() };
    agent.set_chat_models(vec![Arc::new(Pretend::default()), Arc::new(loopback), Arc::new(hosted())]);
    agent.set_vision_models(models(Some(Pretend::default()), Some(hosted())));

    for (shade, chat_model, looker) in
        [(1, "here", "here"), (90, "[::1]:11434", "here"), (200, "hosted.example", "hosted.example")]
    {
        let answer = pottery.put(Ask { model: Some(chat_model.into()), ..with_photo(shade) }).await;
        assert_eq!(answer.sights[0].model, looker);
        let on_a_page = agent.look(caller, LookAt::Upload(hash(&photo(shade))), look(LookTask::Read)).await;
        assert_eq!(on_a_page.unwrap().model, looker);
    }

    agent.set_vision_models(models(None, Some(hosted())));
    let answer = pottery.put(with_photo(1)).await;
    assert_eq!((answer.sights.len(), answer.end), (0, End::Answered));
    let refused = agent.look(caller, LookAt::Upload(hash(&photo(1))), look(LookTask::Read)).await;
    assert!(matches!(refused, Err(AgentError::Look(LookError::OnlyHosted))));
}

#[tokio::test]
async fn only_its_owner_can_have_a_photo_looked_at_and_a_small_model_is_asked_in_english() {
    let pottery = Pottery::open(|_| says("Thank you.")).await;
    let Pottery { agent, caller, .. } = &pottery;
    pottery.put(with_photo(1)).await;
    let ask = async |caller: &Caller, question: &str| {
        let task = LookTask::Answer { question: question.into() };
        agent.look(caller, LookAt::Upload(hash(&photo(1))), look(task)).await
    };
    assert!(matches!(ask(caller, "What is it?").await, Err(AgentError::Look(LookError::Off))));

    agent.set_vision_models(models(Some(Pretend::default()), None));
    let stranger = Caller { visitor: VisitorId::from_secret("theirs"), ..caller.clone() };
    assert!(matches!(ask(&stranger, "What is it?").await, Err(AgentError::NotFound("photo"))));
    assert!(!ask(caller, "What is it?").await.unwrap().english_only);
    assert!(matches!(ask(caller, "Was ist das?").await, Err(AgentError::Look(LookError::OnlyEnglish))));

    let interpreter = Some(Arc::new(Pretend::default()) as _);
    agent.set_vision_models(VisionModels { interpreter, ..models(Some(Pretend::default()), None) });
    let sight = ask(caller, "Was ist das?").await.unwrap();
    assert_eq!((sight.text.as_str(), sight.english_only), ("What is this?", true));
}

#[tokio::test]
async fn a_first_download_does_not_count_against_the_turn() {
    let limits = Limits { time: Duration::from_secs(5), ..Limits::default() };
    let pottery = Pottery::with_limits(limits, captions_the_photo).await;
    let slow = Pretend { download: limits.time + Duration::from_millis(100), ..Pretend::default() };
    pottery.agent.set_vision_models(models(Some(slow), None));
    let answer = pottery.put(with_photo(1)).await;
    assert_eq!((answer.sights[0].text.as_str(), answer.end), ("A jug", End::Answered));
}
