//! Looking at pictures, written once for chats, pages and commands. Start at [`Eyes::look`].
//!
//! `view` chooses among a record's pictures, `part` cuts out what the model is shown, `closer` chooses the part for a
//! second look, and `tools` is what a chat model can ask for.

mod closer;
mod compare;
mod part;
pub(crate) mod tools;
mod view;

use std::sync::Arc;

use collex_catalog::CatalogError;
use collex_models::{
    Allowance, ModelError, stays_here,
    vision::{Aids, Detected, Enquiry, Form, Interpreter, MOST_THINGS, Priority, Shown, VisionModel, is_english},
};
use collex_pictures::PictureError;
use collex_protocol::{Located, Look, LookTask, Region, Sight};
use collex_search::{Search, SearchError};
pub use compare::compare;
use itertools::Itertools;
pub use part::Subject;
use tokio::sync::Semaphore;

/// Looks that may be under way at once. More are refused, since they would only wait ever longer.
const MOST_LOOKS: usize = 16;
const LONGEST_QUESTION: usize = 500;
const LONGEST_NAME: usize = 60;

/// Every message but those of the last two is for visitors.
#[derive(Debug, thiserror::Error)]
pub enum LookError {
    #[error("{0}")]
    Invalid(String),
    #[error("there is no such {0}")]
    NotFound(&'static str),
    #[error("the picture is blank: it has one colour all over")]
    Blank,
    #[error("the picture's file has been lost; import or upload it again")]
    Lost,
    #[error("that part is only {width} × {height} pixels; choose a larger one")]
    TooSmall { width: u32, height: u32 },
    #[error("the picture has too few pixels to look any closer")]
    NoCloser,
    #[error("the built-in vision model only understands English; please ask in English")]
    OnlyEnglish,
    #[error("{0}")]
    Picture(#[from] PictureError),
    #[error("no vision model is set up; turn on built_in_vision_model or set vision_provider")]
    Off,
    #[error(
        "this chat stays on this machine, so its pictures are not sent to the hosted vision model, and the built-in one is off; choose a hosted chat model or turn on built_in_vision_model"
    )]
    OnlyHosted,
    #[error("too many pictures are being looked at; try again in a moment")]
    Busy,
    #[error("{0}")]
    Model(#[from] ModelError),
    #[error(transparent)]
    Search(#[from] SearchError),
    #[error(transparent)]
    Catalog(#[from] CatalogError),
}

type Result<T, E = LookError> = std::result::Result<T, E>;

/// The models that are set up for looking.
#[derive(Clone, Default)]
pub struct VisionModels {
    pub built_in: Option<Arc<dyn VisionModel>>,
    /// Takes the built-in one's place wherever a picture may go to it.
    pub provider: Option<Arc<dyn VisionModel>>,
    pub interpreter: Option<Arc<dyn Interpreter>>,
}

impl VisionModels {
    /// With `locally`, only a model on this machine.
    pub fn choose(&self, locally: bool) -> Result<&Arc<dyn VisionModel>> {
        let provider = self.provider.as_ref().filter(|provider| !locally || stays_here(&provider.info()));
        let none = if self.provider.is_some() { LookError::OnlyHosted } else { LookError::Off };
        provider.or(self.built_in.as_ref()).ok_or(none)
    }
}

/// Clones share one queue.
#[derive(Clone)]
pub struct Eyes {
    search: Search,
    models: VisionModels,
    locally: bool,
    /// The built-in model looks while the provider's tokens are used up.
    falls_back: bool,
    allowance: Option<Allowance>,
    priority: Priority,
    queue: Arc<Semaphore>,
    /// A decoded scan takes up to 200 MB, so only so many are decoded at once.
    decoding: Arc<Semaphore>,
}

impl Eyes {
    pub fn new(search: Search) -> Self {
        let (queue, decoding) = (Arc::new(Semaphore::new(MOST_LOOKS)), Arc::new(Semaphore::new(2)));
        let (models, locally, falls_back, allowance) = Default::default();
        Self { search, models, locally, falls_back, allowance, priority: Priority::Vision, queue, decoding }
    }

    /// Every provider that it is given from here on is charged to this.
    pub fn charged_to(self, allowance: Allowance) -> Self {
        Self { allowance: Some(allowance), ..self }
    }

    pub fn with_models(self, models: VisionModels) -> Self {
        if let Some((provider, allowance)) = models.provider.as_ref().zip(self.allowance.as_ref()) {
            provider.charge_to(allowance);
        }
        Self { models, ..self }
    }

    /// For visitors. A command that names its model should rather fail than go on with a weaker one.
    pub fn falling_back(self) -> Self {
        Self { falls_back: true, ..self }
    }

    /// With `locally`, no picture leaves this machine.
    pub fn kept_local(self, locally: bool) -> Self {
        Self { locally, ..self }
    }

    /// For long jobs: they give way to visitors, and are never turned away.
    pub fn in_background(self) -> Self {
        Self { priority: Priority::Import, queue: Arc::new(Semaphore::new(MOST_LOOKS)), ..self }
    }

    pub fn models(&self) -> &VisionModels {
        &self.models
    }

    pub fn model(&self) -> Result<&Arc<dyn VisionModel>> {
        let model = self.models.choose(self.locally)?;
        Ok(self.models.built_in.as_ref().filter(|_| self.falls_back && model.is_spent()).unwrap_or(model))
    }

    /// `asked` is the visitor's own words, where a chat model has rewritten them.
    pub async fn look(&self, subject: Subject, mut look: Look, asked: Option<&str>) -> Result<Sight> {
        let model = self.model()?;
        let _place = self.queue.try_acquire().map_err(|_| LookError::Busy)?;
        tidy(&mut look.task)?;
        let asked_in_english =
            matches!(&look.task, LookTask::Answer { question } if is_english(asked.unwrap_or(question)));
        let mut shown = self.show(&subject, look.crop).await?;
        if let LookTask::Answer { question } = &mut look.task {
            *question = self.understandable(question).await?;
        }
        let mut closer = None;
        if look.again {
            look.crop = Some(look.crop.unwrap_or(Region::WHOLE).part(self.closer(&shown, &look.task).await?));
            // Decoded anew, since the whole scan is too large to hold while a model is waited for.
            shown = self.show(&subject, look.crop).await?;
            if !matches!(look.task, LookTask::Caption { .. }) {
                // Without hints, so that it is a second opinion.
                closer = Some(model.caption(&shown, false, &[]).await?);
            }
        }

        let (mut boxes, mut approximate) = (vec![], false);
        let text = match &look.task {
            LookTask::Answer { question } => {
                let aids = model.aids(Form::of(question).kind);
                model.answer(Some(&shown), &self.enquiry(question, asked, &subject.hints, aids)?).await?
            }
            LookTask::Caption { detailed } => {
                // A record's title says little of a detail, and would only be repeated.
                let hints = if look.crop.is_none() { &subject.hints[..] } else { &[] };
                model.caption(&shown, *detailed, hints).await?
            }
            LookTask::Read => model.read(&shown).await?,
            LookTask::Detect { names } => {
                (boxes, approximate) = self.detect(&shown, names).await?;
                boxes.iter_mut().for_each(|it| it.region = look.crop.unwrap_or(Region::WHOLE).part(it.region));
                boxes.iter().map(|found| &found.name).unique().join(", ")
            }
        };
        let english_only = model.english_only() && look.task != LookTask::Read && !asked_in_english;
        let Subject { record, picture, .. } = subject;
        Ok(Sight { record, picture, look, text, closer, boxes, approximate, english_only, model: model.info().label })
    }

    /// A question as this model can take it.
    pub async fn understandable(&self, question: &str) -> Result<String> {
        if !self.model()?.english_only() || is_english(question) {
            return Ok(question.to_owned());
        }
        match &self.models.interpreter {
            Some(interpreter) => Ok(interpreter.in_english(question).await?),
            // A word or two may well be English.
            None if question.is_ascii() && question.split_whitespace().count() < 3 => Ok(question.to_owned()),
            None => Err(LookError::OnlyEnglish),
        }
    }

    /// `question` is [`Self::understandable`].
    pub fn enquiry(&self, question: &str, asked: Option<&str>, hints: &[String], aids: Aids) -> Result<Enquiry> {
        let speaks_it = !self.model()?.english_only();
        let asked = asked.filter(|_| speaks_it).map(|asked| asked.chars().take(LONGEST_QUESTION).collect::<String>());
        Ok(Enquiry::new(question, asked.as_deref(), hints, aids))
    }

    /// The boxes, and whether they are approximate.
    async fn detect(&self, shown: &Shown, names: &[String]) -> Result<(Vec<Located>, bool)> {
        let model = self.model()?;
        let mut sought = names.to_vec();
        if let (true, Some(interpreter)) = (model.english_only(), &self.models.interpreter) {
            for name in &mut sought {
                *name = interpreter.in_english(name).await?;
            }
        }
        let seen = match model.detect(shown, &sought).await? {
            Detected::Boxes { boxes, approximate } => return Ok((boxes, approximate)),
            Detected::Names(seen) if seen.is_empty() => return Ok((vec![], false)),
            Detected::Names(seen) => seen,
        };
        let places = self.places(shown, &seen).await?;
        let as_given = |name: String| sought.iter().position(|it| *it == name).map_or(name, |at| names[at].clone());
        let located =
            seen.into_iter().zip(places).map(|(name, at)| Located { name: as_given(name), region: at.region });
        Ok((located.collect(), true))
    }
}

fn tidy(task: &mut LookTask) -> Result<()> {
    let one_line = |text: &String| text.split_whitespace().join(" ");
    let problem = match task {
        LookTask::Answer { question } => {
            *question = one_line(question);
            match question.chars().count() {
                0 => "write a question about the picture".to_owned(),
                1..=LONGEST_QUESTION => return Ok(()),
                _ => format!("a question about a picture can have at most {LONGEST_QUESTION} characters"),
            }
        }
        LookTask::Detect { names } => {
            *names = names.iter().map(one_line).filter(|name| !name.is_empty()).unique().collect();
            if names.len() <= MOST_THINGS && names.iter().all(|name| name.chars().count() <= LONGEST_NAME) {
                return Ok(());
            }
            format!("name at most {MOST_THINGS} things to find, in at most {LONGEST_NAME} characters each")
        }
        LookTask::Caption { .. } | LookTask::Read => return Ok(()),
    };
    Err(LookError::Invalid(problem))
}
