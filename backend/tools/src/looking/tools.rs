//! Tools for looking at a picture and for comparing records.

use collex_protocol::{Crop, Look, LookTask, Outcome, Sight};
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::{Subject, compare};
use crate::{Context, Tool, ToolError};

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Task {
    Answer,
    Caption,
    Read,
    Detect,
}

/// Has a vision model look at a record's picture or at an uploaded photo. Use it for what the fields do not say.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct LookAtPicture {
    /// The handle of a record (r3) or of an uploaded photo (p1).
    picture: String,
    /// `answer` a question, write a `caption`, `read` its text, or `detect` things and box them.
    task: Task,
    /// One question, in English.
    question: Option<String>,
    /// The visitor's own words.
    asked: Option<String>,
    /// For a long caption.
    #[serde(default)]
    detailed: bool,
    /// What to detect, in English. Omit it for the prominent things.
    #[serde(default)]
    names: Vec<String>,
    /// Such as "label", "back" or "2". Omit it for the one that fits best.
    #[serde(default, deserialize_with = "words_or_number")]
    #[schemars(with = "Option<String>")]
    view: Option<String>,
    /// "x,y,width,height" in fractions of the picture.
    #[schemars(with = "Option<String>")]
    crop: Option<Crop>,
    /// Look closer, when the visitor doubts the last answer.
    #[serde(default)]
    again: bool,
}

fn words_or_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    Value::deserialize(deserializer).map(|view| Some(view.as_str().map_or_else(|| view.to_string(), str::to_owned)))
}

impl Tool for LookAtPicture {
    const NAME: &'static str = "look_at_picture";

    async fn run(self, context: &Context) -> Result<Outcome, ToolError> {
        let photo = context.photo(&self.picture);
        let record = match photo {
            Some(_) => None,
            None => Some(context.open(&self.picture).await?),
        };
        let reference = record.as_ref().map(|record| record.reference());
        let of_the_same = |sight: &&Sight| sight.record == reference && photo.is_none_or(|it| *it == sight.picture);
        let earlier = context.sights.iter().rev().find(of_the_same).filter(|_| self.again);

        let task = match (self.task, self.question.or(self.asked.clone()), earlier.map(|sight| &sight.look.task)) {
            (Task::Answer, Some(question), _) => LookTask::Answer { question },
            (Task::Answer, None, Some(task)) => task.clone(),
            (Task::Answer, None, None) => return Err(ToolError::Mistake("give the question to answer".into())),
            (Task::Caption, ..) => LookTask::Caption { detailed: self.detailed },
            (Task::Read, ..) => LookTask::Read,
            (Task::Detect, _, Some(task @ LookTask::Detect { .. })) if self.names.is_empty() => task.clone(),
            (Task::Detect, ..) => LookTask::Detect { names: self.names },
        };
        let eyes = &context.eyes;
        let subject = match (&record, photo, earlier) {
            (Some(record), _, Some(earlier)) if self.view.is_none() => eyes.exactly(record, &earlier.picture)?,
            (Some(record), ..) => {
                eyes.view(record, &task, self.view.as_deref(), context.matched.get(&record.reference())).await?
            }
            (None, photo, _) => match &context.given {
                Some(file) => Subject::given(file.clone()),
                None => Subject::stored(&context.uploads, photo.expect("it is no record").clone()),
            },
        };
        let earlier_crop = earlier.filter(|it| it.picture == subject.picture).and_then(|sight| sight.look.crop);
        let look = Look { task, crop: self.crop.map(|Crop(region)| region).or(earlier_crop), again: self.again };
        Ok(Outcome::Seen(Box::new(eyes.look(subject, look, self.asked.as_deref()).await?)))
    }
}

/// Shows two to five records side by side with their differences, and names the odd one out by look.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct CompareRecords {
    /// Their handles (r3).
    records: Vec<String>,
}

impl Tool for CompareRecords {
    const NAME: &'static str = "compare_records";

    async fn run(self, context: &Context) -> Result<Outcome, ToolError> {
        let records = self.records.iter().map(|handle| context.record(handle)).collect::<Result<_, _>>()?;
        Ok(Outcome::Compared(compare(&context.search, &context.scope, records).await?))
    }
}
