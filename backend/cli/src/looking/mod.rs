//! The commands that look at pictures: `look` here, `enrich` and `eval vision` in modules of their own.

mod enrich;
mod evaluate;
mod models;

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{ArgGroup, Subcommand};
use collex_catalog::Scope;
use collex_protocol::{Crop, Look, LookTask, RecordPath, Region, Sight};
use collex_tools::Subject;
pub use evaluate::Evaluation;
pub use models::VisionChoices;
use serde::{Deserialize, Serialize};
use tokio::sync::watch;

use crate::{
    arguments::{read_picture, written},
    job::{Phase, PictureFile},
    museum::{Museum, plain},
    print::{Output, harmless},
};

#[derive(Subcommand)]
pub enum Command {
    /// Ask about a picture, caption it, read it, or find things in it
    #[command(group(ArgGroup::new("picture").required(true).args(["record", "image"])), group(ArgGroup::new("task")))]
    Look {
        #[arg(value_name = "COLLECTION/ID", value_parser = written::<RecordPath>)]
        record: Option<RecordPath>,
        #[arg(long, value_name = "FILE")]
        image: Option<PathBuf>,
        #[arg(long, group = "task", value_name = "QUESTION")]
        ask: Option<String>,
        /// Write a short alt text, which is the default
        #[arg(long, group = "task")]
        caption: bool,
        /// Write a detailed caption
        #[arg(long, conflicts_with_all = ["ask", "read", "detect"])]
        detailed: bool,
        /// Read its text
        #[arg(long, group = "task")]
        read: bool,
        /// Box these things, or else the prominent ones
        #[arg(long, group = "task", value_name = "NAMES", num_args = 0.., value_delimiter = ',')]
        detect: Option<Vec<String>>,
        /// Such as label, back or 2 [default: the one that fits best]
        #[arg(long, conflicts_with = "image")]
        view: Option<String>,
        /// The part to look at, in fractions of the picture
        #[arg(long, value_name = "X,Y,WIDTH,HEIGHT", value_parser = written::<Crop>)]
        crop: Option<Crop>,
        /// Look closer, and say what is there
        #[arg(long)]
        again: bool,
        /// built-in, or the name of a provider
        #[arg(long, value_name = "NAME")]
        model: Option<String>,
    },
    /// Have the vision model caption and read the catalogue's pictures, for search and for alt text
    Enrich(enrich::Enrich),
}

#[derive(Serialize, Deserialize)]
pub enum Job {
    Look { at: Target, look: Look, model: Option<String> },
    Enrich(enrich::Enrich),
    Evaluate(evaluate::Job),
}

#[derive(Serialize, Deserialize)]
pub enum Target {
    Record { record: RecordPath, view: Option<String> },
    File(PictureFile),
}

#[derive(Serialize, Deserialize)]
pub enum Done {
    Seen(Sight),
    Enriched(enrich::Enriched),
    Evaluated(evaluate::Done),
}

impl Command {
    pub fn into_job(self) -> Result<Job> {
        Ok(match self {
            Self::Enrich(enrich) => Job::Enrich(enrich),
            Self::Look { record, image, ask, caption: _, detailed, read, detect, view, crop, again, model } => {
                let task = match (ask, detect) {
                    (Some(question), _) => LookTask::Answer { question },
                    (_, Some(names)) => LookTask::Detect { names },
                    _ if read => LookTask::Read,
                    _ => LookTask::Caption { detailed },
                };
                let at = match record {
                    Some(record) => Target::Record { record, view },
                    None => Target::File(read_picture(&image.context("name a record or an --image")?)?),
                };
                Job::Look { at, look: Look { task, crop: crop.map(|Crop(region)| region), again }, model }
            }
        })
    }
}

impl Job {
    pub async fn carry_out(self, museum: &Museum, doing: watch::Sender<Phase>) -> Result<Done> {
        match self {
            Self::Enrich(enrich) => enrich.carry_out(museum, doing).await.map(Done::Enriched),
            Self::Evaluate(job) => job.carry_out(museum, doing).await.map(Done::Evaluated),
            Self::Look { at, look, model } => {
                let eyes = museum.vision.eyes(&museum.agent, model.as_deref(), None)?;
                let subject = match at {
                    Target::File(file) => Subject::given(file.bytes.into()),
                    Target::Record { record: path, view } => {
                        let missing = format!("there is no record {}", String::from(path.clone()));
                        let record =
                            museum.catalog.run(move |catalog| catalog.record(&Scope::Everything, &path.0)).await;
                        let record = record.map_err(plain)?.context(missing)?;
                        eyes.view(&record, &look.task, view.as_deref(), None).await.map_err(plain)?
                    }
                };
                eyes.look(subject, look, None).await.map(Done::Seen).map_err(plain)
            }
        }
    }
}

impl Done {
    pub fn print(self, out: Output) -> Result<()> {
        match self {
            Self::Seen(sight) => seen(out, &sight),
            Self::Enriched(enriched) => enriched.print(out),
            Self::Evaluated(done) => done.print(out),
        }
    }
}

fn seen(out: Output, sight: &Sight) -> Result<()> {
    let written = |Region { x, y, width, height }| format!("{x:.2},{y:.2},{width:.2},{height:.2}");
    let mut lines: Vec<String> = match sight.look.task {
        LookTask::Detect { .. } => {
            sight.boxes.iter().map(|it| format!("{}  {}", written(it.region), it.name)).collect()
        }
        _ => sight.text.lines().map(str::to_owned).collect(),
    };
    let closer = sight.closer.as_ref().zip(sight.look.crop);
    lines.extend(closer.map(|(caption, crop)| format!("Closer, at {}: {caption}", written(crop))));
    out.write(sight, lines)?;
    if !out.json {
        let remarks = [
            (sight.text.is_empty() && sight.look.task == LookTask::Read, " It saw no text."),
            (sight.text.is_empty() && sight.look.task != LookTask::Read, " It found nothing."),
            (sight.approximate, " The boxes are approximate."),
            (sight.english_only && matches!(sight.look.task, LookTask::Answer { .. }), " It answers only in English."),
        ];
        let remarks: String = remarks.into_iter().filter_map(|(holds, remark)| holds.then_some(remark)).collect();
        eprintln!("Machine-read by {}.{remarks}", harmless(&sight.model));
    }
    Ok(())
}
