//! Progress on stderr: a bar at a terminal, and an occasional line in a log.

use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use serde::{Deserialize, Serialize};

use crate::print::harmless;

const LINE_EVERY: Duration = Duration::from_secs(10);

#[derive(Serialize, Deserialize)]
pub enum Stage {
    Downloading { model: String, done: u64, total: u64 },
    Preparing { model: String },
    Embedding { left: u64 },
    Working { what: String, done: u64, total: u64 },
}

#[derive(Default)]
pub struct Display(Option<Shown>);

struct Shown {
    label: String,
    bar: ProgressBar,
    logged: Option<Instant>,
}

impl Display {
    pub fn show(&mut self, stage: Stage) {
        const COUNT: &str = "{msg} {wide_bar} {pos}/{len}, {per_sec:0}, {eta} left";
        let (label, template) = match &stage {
            Stage::Downloading { model, .. } => {
                (format!("Downloading {model}"), "{msg} {wide_bar} {decimal_bytes}/{decimal_total_bytes}, {eta} left")
            }
            Stage::Preparing { model } => (format!("Preparing {model}"), "{msg} {spinner}"),
            Stage::Embedding { .. } => ("Embedding pictures and titles".to_owned(), COUNT),
            Stage::Working { what, total: 0, .. } => (harmless(what), "{msg} {spinner} {pos}, {per_sec:0}"),
            Stage::Working { what, .. } => (harmless(what), COUNT),
        };
        self.0.take_if(|shown| shown.label != label);
        let Shown { label, bar, logged } = self.0.get_or_insert_with(|| {
            let style = ProgressStyle::with_template(template).expect("the templates are valid");
            Shown { bar: ProgressBar::new(0).with_style(style).with_message(label.clone()), label, logged: None }
        });
        let counts = !matches!(stage, Stage::Downloading { .. });
        let (done, total) = match stage {
            Stage::Downloading { done, total, .. } | Stage::Working { done, total, .. } => (done, total),
            Stage::Preparing { .. } => (0, 0),
            Stage::Embedding { left } => {
                let total = bar.length().unwrap_or(0).max(left);
                (total - left, total)
            }
        };
        bar.set_length(total);
        bar.set_position(done);
        if bar.is_hidden() && logged.is_none_or(|at| at.elapsed() > LINE_EVERY) {
            eprintln!("{label}{}", standing(bar, counts));
            *logged = Some(Instant::now());
        }
    }
}

/// For a log. Rate and time left are known only once the bar has run a while.
fn standing(bar: &ProgressBar, counts: bool) -> String {
    let (done, total) = (bar.position(), bar.length().unwrap_or(0));
    let mut said = (100 * done).checked_div(total).map_or_else(|| format!(": {done}"), |share| format!(": {share}%"));
    if bar.elapsed() > LINE_EVERY / 2 && done > 0 {
        said.extend(counts.then(|| format!(", {:.1} a second", bar.per_sec())));
        said.extend((total > 0).then(|| format!(", {} left", HumanDuration(bar.eta()))));
    }
    if done + total == 0 { String::new() } else { said }
}

impl Drop for Shown {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
