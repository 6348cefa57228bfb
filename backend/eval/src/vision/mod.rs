//! Measures a vision model on pictures whose truth is known, through the same looking that visitors get.
//!
//! [`Cases`] is the file of cases, which [`drawn`] and [`from_catalogue`] can make. [`measure`] puts them to a model,
//! `scoring` marks the replies, and a [`Report`] sums them up.

mod cases;
mod catalogue;
mod drawn;
mod report;
mod scoring;

use std::collections::HashMap;

pub use cases::{Case, Cases, Truth};
pub use catalogue::from_catalogue;
use collex_catalog::{Catalog, CatalogError, Scope};
use collex_models::vision::{Aids, Form};
use collex_protocol::{Look, LookTask};
use collex_tools::{Eyes, LookError, Subject};
pub use drawn::drawn;
pub use report::{Marked, Report};
pub use scoring::{character_errors, is_right};

#[derive(Debug, thiserror::Error)]
pub enum VisionEvalError {
    #[error("line {line}: {why}")]
    Line { line: usize, why: String },
    #[error("{0}")]
    Invalid(String),
    #[error(transparent)]
    Look(#[from] LookError),
    #[error(transparent)]
    Catalog(#[from] CatalogError),
}

type Result<T, E = VisionEvalError> = std::result::Result<T, E>;

/// One way of putting the questions.
struct Run {
    name: &'static str,
    /// From those that the model usually gets for that kind of question.
    aids: fn(Aids) -> Aids,
    with_picture: bool,
}

/// All but the first two are the ablation.
const RUNS: [Run; 6] = [
    Run { name: "as set up", aids: |usual| usual, with_picture: true },
    Run { name: "no picture", aids: |usual| usual, with_picture: false },
    Run { name: "hints flipped", aids: |usual| Aids { hints: !usual.hints, ..usual }, with_picture: true },
    Run { name: "kind flipped", aids: |usual| Aids { kind: !usual.kind, ..usual }, with_picture: true },
    Run {
        name: "constraint flipped",
        aids: |usual| Aids { constraint: !usual.constraint, ..usual },
        with_picture: true,
    },
    Run { name: "no aids", aids: |_| Aids::NONE, with_picture: true },
];

/// With `ablate`, each aid is also flipped in turn: given where it usually is not, and withheld where it is. `progress` hears how many cases are done.
pub async fn measure(
    eyes: &Eyes,
    catalog: &Catalog,
    Cases(cases): &Cases,
    ablate: bool,
    progress: impl Fn(usize),
) -> Result<Report> {
    let model = eyes.model()?;
    let runs = if ablate { &RUNS[..] } else { &RUNS[..2] };
    // A wrong path should not cost an hour's work.
    for case in cases {
        subject(eyes, catalog, case).await.map_err(case.blamed())?;
    }
    model.prepare().await.map_err(LookError::Model)?;
    let mut marked = vec![];
    for case in cases {
        progress(marked.len());
        let subject = subject(eyes, catalog, case).await?;
        marked.push(mark(eyes, subject, case, runs).await.map_err(case.blamed())?);
    }
    Ok(Report::of(model.info().label, runs.iter().map(|run| run.name.into()).collect(), marked))
}

async fn subject(eyes: &Eyes, catalog: &Catalog, case: &Case) -> Result<Subject> {
    let mut subject = match (&case.image, case.record.clone()) {
        (Some(path), None) => {
            let unreadable = |error| VisionEvalError::Invalid(format!("cannot read {}: {error}", path.display()));
            Subject::given(tokio::fs::read(path).await.map_err(unreadable)?.into())
        }
        (None, Some(path)) => {
            let record = catalog.run(move |catalog| catalog.record(&Scope::Everything, &path.0)).await?;
            eyes.view(&record.ok_or(LookError::NotFound("record"))?, &case.truth.task(), None, None).await?
        }
        _ => return Err(VisionEvalError::Invalid("give either image or record".into())),
    };
    subject.hints.extend(case.hints.iter().cloned());
    Ok(subject)
}

async fn mark(eyes: &Eyes, subject: Subject, case: &Case, runs: &[Run]) -> Result<Marked> {
    let look = Look { task: case.truth.task(), crop: None, again: false };
    let (line, set) = (case.line, case.set.clone());
    Ok(match &case.truth {
        Truth::Answer { question, answers, kind, language } => {
            let (shown, put) = (eyes.show(&subject, None).await?, eyes.understandable(question).await?);
            let worded_as = Form::of(&put).kind;
            let usual = eyes.model()?.aids(worded_as);
            let (mut replies, mut known) = (vec![], HashMap::<_, String>::new());
            for run in runs {
                // An aid that does not bear on this question leaves it as it was.
                let key = (eyes.enquiry(&put, None, &subject.hints, (run.aids)(usual))?, run.with_picture);
                if !known.contains_key(&key) {
                    let reply = eyes.model()?.answer(run.with_picture.then_some(&shown), &key.0).await;
                    known.insert(key.clone(), reply.map_err(LookError::Model)?);
                }
                replies.push(known[&key].clone());
            }
            let right = replies.iter().map(|reply| answers.iter().any(|answer| is_right(reply, answer))).collect();
            let kind = kind.unwrap_or(worded_as);
            Marked::Answer { line, set, kind, language: language.clone(), put, replies, right }
        }
        Truth::Read { text, script } => {
            let reply = eyes.look(subject, look, None).await?.text;
            let (errors, characters) = character_errors(&reply, text);
            Marked::Read { line, script: script.clone(), reply, errors, characters }
        }
        Truth::Detect { region, .. } => {
            let boxes = eyes.look(subject, look, None).await?.boxes.into_iter().map(|it| it.region).collect::<Vec<_>>();
            let right = match region {
                Some(truth) => boxes.iter().any(|found| scoring::points_at(*found, truth.0)),
                None => boxes.is_empty(),
            };
            Marked::Detect { line, there: region.is_some(), boxes, right }
        }
    })
}

impl Truth {
    fn task(&self) -> LookTask {
        match self {
            Self::Answer { question, .. } => LookTask::Answer { question: question.clone() },
            Self::Read { .. } => LookTask::Read,
            Self::Detect { name, .. } => LookTask::Detect { names: vec![name.clone()] },
        }
    }
}
