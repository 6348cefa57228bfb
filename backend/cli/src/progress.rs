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
        const COUNT: &str = "{msg} {wide_bar} {pos}/{len}{prefix}";
        let (label, template) = match &stage {
            Stage::Downloading { model, .. } => {
                (format!("Downloading {model}"), "{msg} {wide_bar} {decimal_bytes}/{decimal_total_bytes}, {eta} left")
            }
            Stage::Preparing { model } => (format!("Preparing {model}"), "{msg} {spinner}"),
            Stage::Embedding { .. } => ("Embedding pictures and titles".to_owned(), COUNT),
            Stage::Working { what, total: 0, .. } => (harmless(what), "{msg} {spinner} {pos}{prefix}"),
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
        let pace = if counts { pace(bar.elapsed(), done, total) } else { String::new() };
        bar.set_prefix(pace.clone());
        if bar.is_hidden() && logged.is_none_or(|at| at.elapsed() > LINE_EVERY) {
            eprintln!("{label}{}{pace}", standing(done, total));
            *logged = Some(Instant::now());
        }
    }
}

/// For a log.
fn standing(done: u64, total: u64) -> String {
    match (100 * done).checked_div(total) {
        Some(share) => format!(": {share}%"),
        None if done > 0 => format!(": {done}"),
        None => String::new(),
    }
}

/// From the mean since the start. The bar's own estimate forgets, and after one slow step says years.
fn pace(elapsed: Duration, done: u64, total: u64) -> String {
    if done == 0 || elapsed < Duration::from_secs(1) {
        return String::new();
    }
    let rate = done as f64 / elapsed.as_secs_f64();
    let left = Duration::from_secs_f64(total.saturating_sub(done) as f64 / rate);
    let left = if total > 0 { format!(", {} left", HumanDuration(left)) } else { String::new() };
    format!(", {rate:.1} a second{left}")
}

impl Drop for Shown {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_left_follows_the_mean_rate() {
        assert_eq!(pace(Duration::from_secs(600), 300, 900), ", 0.5 a second, 20 minutes left");
        assert_eq!(pace(Duration::from_secs(10), 25, 0), ", 2.5 a second");
        assert_eq!(pace(Duration::from_secs(10), 0, 900), "");
    }
}
