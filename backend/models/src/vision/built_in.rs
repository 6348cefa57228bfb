//! The built-in vision model, SmolVLM. It knows only English and cannot point.
//!
//! Encoding a picture is most of a first answer's cost, so the latest ones are kept for the questions that follow.

use std::{collections::VecDeque, sync::Arc};

use async_trait::async_trait;
use collex_inference::{
    ComputePool, InferenceError, ModelStore, OnDemand, Precision, Priority, Progress, blocking,
    smolvlm::{Answer, Ending, Prompt, SeenPicture, SmolVlm, Tiling},
};
use collex_prompts::vision::{Request, THINGS_START};
use collex_protocol::{ModelInfo, ModelStatus, PictureHash};
use itertools::Itertools;
use parking_lot::Mutex;
use tokio::sync::Semaphore;

use super::{Aids, Detected, Enquiry, ILLEGIBLE, Kind, Shown, VisionModel, tidy};
use crate::ModelError;

pub const DEFAULT_BUILT_IN_VISION_MODEL: &str = "HuggingFaceTB/SmolVLM-500M-Instruct";

/// Of encoded pictures: about a dozen.
const KEPT_BYTES: usize = 128 << 20;
/// The model takes 512, and the prompts' own words need few.
const PROMPT_TOKENS: usize = 500;
const SENTENCE_TOKENS: usize = 48;
const PARAGRAPH_TOKENS: usize = 140;
const PAGE_TOKENS: usize = 400;
/// How sure the model must be that a thing is there.
const THERE: f32 = 0.5;
/// The same for text.
const TEXT_THERE: f32 = 0.5;
/// Below this mean probability of its tokens, a reading is mostly invention.
const LEGIBLE: f32 = 0.55;

pub struct BuiltInVision {
    label: String,
    loaded: OnDemand<SmolVlm>,
    kept: Arc<Mutex<Kept>>,
    /// One request at a time for visitors, and one for background work: each holds an attention cache, and a second
    /// question about a picture should find it encoded.
    admission: [Semaphore; 2],
}

/// Least recently used first.
#[derive(Default)]
struct Kept(VecDeque<(Key, Arc<SeenPicture>)>);

type Key = (PictureHash, u32, Tiling);

impl Kept {
    fn take(&mut self, key: &Key) -> Option<Arc<SeenPicture>> {
        let at = self.0.iter().position(|(known, _)| known == key)?;
        self.0.remove(at).map(|(_, seen)| seen)
    }

    fn put(&mut self, key: Key, seen: Arc<SeenPicture>) {
        self.0.push_back((key, seen));
        while self.0.iter().map(|(_, seen)| seen.bytes()).sum::<usize>() > KEPT_BYTES {
            self.0.pop_front();
        }
    }
}

/// The model with a picture before it, or with none.
struct Sitting<'a> {
    model: &'a SmolVlm,
    seen: Option<&'a SeenPicture>,
    turn: &'a mut collex_inference::Turn,
}

impl Sitting<'_> {
    fn say(&mut self, prompt: Prompt) -> Result<Answer, InferenceError> {
        let question = self.model.clip(prompt.question, PROMPT_TOKENS)?;
        let answer = self.model.answer(self.seen, &Prompt { question, ..prompt }, self.turn)?;
        tracing::debug!(question, answer.text, answer.probability, "the built-in vision model answered");
        Ok(answer)
    }

    /// Prose, cut back to its last whole sentence if it ran on.
    fn write(&mut self, question: &str, most_tokens: usize) -> Result<String, InferenceError> {
        let answer = self.say(Prompt { most_tokens, ..Prompt::new(question) })?;
        Ok(if answer.ending == Ending::Finished { answer.text } else { tidy::whole_sentences(&answer.text) })
    }

    fn weigh(&mut self, question: &str, choices: &[&str]) -> Result<Vec<f32>, InferenceError> {
        let question = self.model.clip(question, PROMPT_TOKENS)?;
        let shares = self.model.weigh(self.seen, &Prompt::new(question), choices, self.turn)?;
        tracing::debug!(question, ?choices, ?shares, "the built-in vision model weighed");
        Ok(shares)
    }

    fn chance_of_yes(&mut self, request: Request) -> Result<f32, InferenceError> {
        Ok(self.weigh(&request.built_in(), &["Yes", "No"])?[0])
    }
}

impl BuiltInVision {
    /// `model` is a hub name or a folder. Nothing is fetched or loaded before its first use.
    pub fn new(model: &str, precision: Precision, store: ModelStore) -> Self {
        let name = model.to_owned();
        let load = move |progress: Progress| {
            let (name, store) = (name.clone(), store.clone());
            async move {
                let files = store.fetch(&name, SmolVlm::FILES, &progress).await?;
                blocking(move || SmolVlm::load(&files, precision)).await
            }
        };
        Self {
            // A folder's path is not for visitors.
            label: model.rsplit(['/', '\\']).find(|name| !name.is_empty()).unwrap_or(model).to_owned(),
            loaded: OnDemand::new(Progress::new(model), load),
            kept: Arc::default(),
            admission: [Semaphore::new(1), Semaphore::new(1)],
        }
    }

    async fn sit<T: Send + 'static>(
        &self,
        picture: Option<&Shown>,
        tiling: Tiling,
        work: impl FnOnce(&mut Sitting) -> Result<T, InferenceError> + Send + 'static,
    ) -> Result<T, ModelError> {
        let model = self.loaded.get().await.map_err(unavailable)?;
        let priority = picture.map_or(Priority::Vision, |picture| picture.priority);
        let _admitted = self.admission[usize::from(priority == Priority::Import)].acquire().await;
        let (pixels, kept) = (picture.map(|picture| picture.pixels.clone()), self.kept.clone());
        let sitting = ComputePool::shared().run(priority, move |turn| {
            let mut seen = None;
            if let Some(pixels) = pixels {
                let key = (collex_pictures::hash(pixels.as_raw()), pixels.width(), tiling);
                let known = kept.lock().take(&key);
                let encoded = known.map_or_else(|| model.see(&pixels, tiling, turn).map(Arc::new), Ok)?;
                kept.lock().put(key, encoded.clone());
                seen = Some(encoded);
            }
            work(&mut Sitting { model: &model, seen: seen.as_deref(), turn })
        });
        sitting.await.map_err(|error| {
            tracing::error!(%error, "the built-in vision model failed");
            ModelError::Broken("The built-in vision model failed; the program's log says why. Try again.".into())
        })
    }
}

#[async_trait]
impl VisionModel for BuiltInVision {
    fn info(&self) -> ModelInfo {
        ModelInfo { name: "built-in".into(), label: self.label.clone(), destination: None }
    }

    fn status(&self) -> Option<ModelStatus> {
        Some(self.loaded.status())
    }

    async fn prepare(&self) -> Result<(), ModelError> {
        self.loaded.get().await.map(drop).map_err(unavailable)
    }

    fn english_only(&self) -> bool {
        true
    }

    /// Only those that gained in the evaluation: hints never did, and nothing did on alternatives.
    fn aids(&self, kind: Kind) -> Aids {
        match kind {
            Kind::Open => Aids { kind: true, ..Aids::NONE },
            Kind::YesNo | Kind::Count => Aids { hints: false, kind: true, constraint: true },
            Kind::Choice | Kind::Comparison => Aids::NONE,
        }
    }

    async fn answer(&self, picture: Option<&Shown>, enquiry: &Enquiry) -> Result<String, ModelError> {
        let (question, Enquiry { choices, number, .. }) = (enquiry.request().built_in(), enquiry.clone());
        self.sit(picture, Tiling::Whole, move |sitting| {
            if number {
                return Ok(sitting
                    .say(Prompt { pattern: Some(r"[0-9]{1,3}\.?"), ..Prompt::new(&question) })?
                    .text
                    .replace('.', ""));
            }
            if choices.is_empty() {
                return sitting.write(&question, 2 * SENTENCE_TOKENS);
            }
            let shares = sitting.weigh(&question, &choices.iter().map(String::as_str).collect_vec())?;
            Ok(choices[shares.into_iter().position_max_by(f32::total_cmp).unwrap_or(0)].clone())
        })
        .await
    }

    async fn caption(&self, picture: &Shown, detailed: bool, hints: &[String]) -> Result<String, ModelError> {
        let question = Request::Caption { detailed, hints }.built_in();
        let most_tokens = if detailed { PARAGRAPH_TOKENS } else { SENTENCE_TOKENS };
        self.sit(Some(picture), Tiling::Whole, move |sitting| sitting.write(&question, most_tokens)).await
    }

    async fn read(&self, picture: &Shown) -> Result<String, ModelError> {
        let has_text = |sitting: &mut Sitting| Ok(sitting.chance_of_yes(Request::HasText)? >= TEXT_THERE);
        // Most of a catalogue's pictures have none, and the tiles cost several times as much as a glance.
        if picture.priority == Priority::Import && !self.sit(Some(picture), Tiling::Whole, has_text).await? {
            return Ok(String::new());
        }
        self.sit(Some(picture), Tiling::Fitted, move |sitting| {
            if !has_text(sitting)? {
                return Ok(String::new());
            }
            let question = Request::Read.built_in();
            let seen = sitting.seen.expect("it sits before the picture");
            let Answer { text, probability, ending, .. } =
                sitting.model.transcribe(seen, &question, PAGE_TOKENS, sitting.turn)?;
            tracing::debug!(text, probability, "the built-in vision model read");
            let is_invented = probability < LEGIBLE || ending != Ending::Finished && tidy::only_counts(&text);
            Ok(if is_invented { ILLEGIBLE.to_owned() } else { tidy::lines(&text) })
        })
        .await
    }

    async fn detect(&self, picture: &Shown, names: &[String]) -> Result<Detected, ModelError> {
        let mut names = names.to_vec();
        self.sit(Some(picture), Tiling::Whole, move |sitting| {
            if names.is_empty() {
                let question = Request::Detect { names: &[], key: None, order: None, scale: None }.built_in();
                let listed = sitting.say(Prompt {
                    answer_start: THINGS_START.trim(),
                    most_tokens: SENTENCE_TOKENS,
                    ..Prompt::new(&question)
                })?;
                names = tidy::names(&listed.text, listed.ending == Ending::Finished);
            }
            let mut there = vec![];
            for name in names {
                if sitting.chance_of_yes(Request::Shows { name: tidy::bare(&name) })? >= THERE {
                    there.push(name);
                }
            }
            Ok(Detected::Names(there))
        })
        .await
    }
}

fn unavailable(error: InferenceError) -> ModelError {
    tracing::error!(%error, "the built-in vision model did not load");
    let why = match error {
        InferenceError::Download { .. } => "downloaded. Check the connection and try again; the download resumes",
        _ => "loaded; the program's log says why",
    };
    ModelError::Unavailable(format!("The built-in vision model could not be {why}."))
}
