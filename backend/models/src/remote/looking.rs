//! Any OpenAI-compatible model as a [`VisionModel`]. Each request is one message with one freshly encoded JPEG.

use async_trait::async_trait;
use collex_pictures::{cut, to_jpeg};
use collex_prompts::vision::Request;
use collex_protocol::{ModelInfo, Region};
use futures::StreamExt;
use serde_json::json;

use super::{Assembly, Failure, Provider, Remote, request};
use crate::{
    Allowance, ChatModel, ModelError,
    vision::{Detected, Enquiry, Shown, VisionModel, boxes::Convention},
};

/// Hosted models scale anything larger down themselves.
const SIDE: u32 = 1568;
/// Within the megapixel past which some servers scale a picture down, and so change what its pixel boxes mean.
const SIDE_FOR_BOXES: u32 = 980;
/// In tokens, with room for a model that thinks first.
const REPLY_SIZE: usize = 2048;
/// In bytes.
const LONGEST_REPLY: usize = 16_000;

pub struct RemoteVision(Remote);

/// A picture as it leaves.
struct Sent {
    data_url: String,
    size: (u32, u32),
}

impl RemoteVision {
    /// Sends nothing until the model is first used.
    pub fn new(provider: Provider) -> Self {
        Self(Remote::new(provider))
    }

    async fn ask(&self, picture: Option<&Sent>, request: Request<'_>) -> Result<String, ModelError> {
        self.complete(picture, &request.remote()).await.map_err(|failure| self.failed(failure))
    }

    async fn complete(&self, picture: Option<&Sent>, prompt: &str) -> Result<String, Failure> {
        let (provider, prepared) = (&self.0.provider, self.0.prepared().await?);
        let tokens = request::tokens(prompt) + picture.map_or(0, |_| request::PHOTO_SIZE);
        let reply_size = provider.max_tokens.unwrap_or(REPLY_SIZE);
        let picture = picture.map(|sent| json!({ "type": "image_url", "image_url": { "url": sent.data_url } }));
        let content: Vec<_> = picture.into_iter().chain([json!({ "type": "text", "text": prompt })]).collect();
        let mut body = request::settings(provider, &prepared.model, reply_size);
        body["messages"] = json!([{ "role": "user", "content": content }]);
        let (mut assembly, mut reply) = (Assembly::new(&provider.key), String::new());
        let request = request::Request { body, tokens, reply_size };
        let mut texts = self.0.exchange(&request, true, &mut assembly);
        while let Some(text) = texts.next().await {
            reply += &text?;
            if reply.len() > LONGEST_REPLY {
                return Err(Failure::TooLong);
            }
        }
        drop(texts);
        assembly.finish(0)?;
        Some(reply.trim().to_owned()).filter(|reply| !reply.is_empty()).ok_or(Failure::BrokenOff)
    }

    fn failed(&self, failure: Failure) -> ModelError {
        failure.at(self.0.provider.destination())
    }
}

impl Sent {
    async fn of(picture: &Shown, side: u32) -> Result<Self, ModelError> {
        let pixels = picture.pixels.clone();
        let encoding = tokio::task::spawn_blocking(move || {
            let scaled = cut(&pixels, Region::WHOLE, side);
            let data_url = request::data_url(&to_jpeg(&scaled).ok()?);
            Some(Self { data_url, size: scaled.dimensions() })
        });
        encoding.await.ok().flatten().ok_or_else(|| ModelError::Broken("The picture could not be encoded.".into()))
    }
}

#[async_trait]
impl VisionModel for RemoteVision {
    fn info(&self) -> ModelInfo {
        self.0.info()
    }

    fn charge_to(&self, allowance: &Allowance) {
        self.0.charge_to(allowance);
    }

    fn is_spent(&self) -> bool {
        self.0.is_spent()
    }

    async fn answer(&self, picture: Option<&Shown>, enquiry: &Enquiry) -> Result<String, ModelError> {
        let sent = match picture {
            Some(picture) => Some(Sent::of(picture, SIDE).await?),
            None => None,
        };
        let reply = self.ask(sent.as_ref(), enquiry.request()).await?;
        let chosen = enquiry.choices.iter().find(|choice| choice.eq_ignore_ascii_case(reply.trim_end_matches('.')));
        Ok(chosen.cloned().unwrap_or(reply))
    }

    async fn caption(&self, picture: &Shown, detailed: bool, hints: &[String]) -> Result<String, ModelError> {
        self.ask(Some(&Sent::of(picture, SIDE).await?), Request::Caption { detailed, hints }).await
    }

    async fn read(&self, picture: &Shown) -> Result<String, ModelError> {
        let reply = self.ask(Some(&Sent::of(picture, SIDE).await?), Request::Read).await?;
        let fenced = reply.strip_prefix("```").and_then(|rest| rest.split_once('\n')?.1.strip_suffix("```"));
        let text = fenced.unwrap_or(&reply).trim();
        Ok(if text.trim_end_matches('.').eq_ignore_ascii_case("no text") { "" } else { text }.to_owned())
    }

    async fn detect(&self, picture: &Shown, names: &[String]) -> Result<Detected, ModelError> {
        let model = &self.0.prepared().await.map_err(|failure| self.failed(failure))?.model;
        let known = self.0.provider.boxes.or_else(|| Convention::of_family(model));
        let (convention, sent) = (known.unwrap_or(Convention::Xy1000), Sent::of(picture, SIDE_FOR_BOXES).await?);
        let reply = self.ask(Some(&sent), convention.request(names)).await?;
        convention.read(&reply, sent.size, known.is_none()).ok_or_else(|| self.failed(Failure::NoList))
    }
}
