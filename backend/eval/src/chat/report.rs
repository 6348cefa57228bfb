//! Graded turns summed up by kind and language, as a table and as a page.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Graded;
use crate::figures::{figure, mean};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct ChatReport {
    pub models: Vec<ModelReport>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ModelReport {
    pub model: String,
    /// All turns, English, the other languages together, then each kind and each of those languages.
    pub summaries: Vec<Summary>,
    pub turns: Vec<Graded>,
}

/// Shares are in percent of the turns that test the thing, and `None` without any.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Summary {
    pub group: String,
    pub turns: usize,
    pub right: Option<f64>,
    pub cards: Option<f64>,
    pub facts: Option<f64>,
    pub abstention: Option<f64>,
    pub language: Option<f64>,
    /// How many turns had an invention, and how many something withheld.
    pub invented: usize,
    pub withheld: usize,
    /// Means.
    pub steps: Option<f64>,
    pub tokens: Option<f64>,
    /// Medians.
    pub first_cards: Option<f64>,
    pub seconds: Option<f64>,
}

const HEADINGS: [&str; 13] = [
    "group",
    "turns",
    "right %",
    "cards %",
    "facts %",
    "abstains %",
    "language %",
    "invented",
    "withheld",
    "steps",
    "tokens",
    "cards s",
    "answer s",
];

impl ModelReport {
    pub(super) fn new(model: String, turns: Vec<Graded>) -> Self {
        let of = |group: String, belongs: &dyn Fn(&Graded) -> bool| {
            Summary::of(group, &turns.iter().filter(|turn| belongs(turn)).collect_vec())
        };
        let mut summaries = vec![
            of("all".into(), &|_| true),
            of("English".into(), &|turn| turn.language == "en"),
            of("other languages".into(), &|turn| turn.language != "en"),
        ];
        for kind in turns.iter().map(|turn| &turn.kind).unique().sorted() {
            summaries.push(of(format!("kind {kind}"), &|turn| &turn.kind == kind));
        }
        for tag in turns.iter().map(|turn| &turn.language).filter(|tag| *tag != "en").unique().sorted() {
            summaries.push(of(format!("language {tag}"), &|turn| &turn.language == tag));
        }
        summaries.retain(|summary| summary.turns > 0);
        Self { model, summaries, turns }
    }
}

impl Summary {
    fn of(group: String, turns: &[&Graded]) -> Self {
        let figures =
            |figure: &dyn Fn(&Graded) -> Option<f64>| turns.iter().filter_map(|turn| figure(turn)).collect_vec();
        let median = |values: Vec<f64>| values.iter().copied().sorted_by(f64::total_cmp).nth(values.len() / 2);
        let share = |holds: fn(&Graded) -> Option<bool>| mean(figures(&|turn| Some(100.0 * f64::from(holds(turn)?))));
        Self {
            group,
            turns: turns.len(),
            right: share(|turn| Some(turn.faults.is_empty())),
            cards: share(|turn| turn.right_cards),
            facts: share(|turn| turn.right_facts),
            abstention: share(|turn| turn.abstained),
            language: share(|turn| turn.right_language),
            invented: turns.iter().filter(|turn| !turn.invented.is_empty()).count(),
            withheld: turns.iter().filter(|turn| turn.withheld > 0).count(),
            steps: mean(figures(&|turn| Some(turn.steps as f64))),
            tokens: mean(figures(&|turn| Some((turn.tokens.read + turn.tokens.written) as f64))),
            first_cards: median(figures(&|turn| turn.first_cards)),
            seconds: median(figures(&|turn| Some(turn.seconds))),
        }
    }

    fn cells(&self) -> [String; HEADINGS.len()] {
        [
            self.group.clone(),
            self.turns.to_string(),
            figure(self.right, 1),
            figure(self.cards, 1),
            figure(self.facts, 1),
            figure(self.abstention, 1),
            figure(self.language, 1),
            self.invented.to_string(),
            self.withheld.to_string(),
            figure(self.steps, 1),
            figure(self.tokens, 0),
            figure(self.first_cards, 2),
            figure(self.seconds, 2),
        ]
    }
}

impl ChatReport {
    /// As lines of text: each model's wrong turns, then its figures.
    pub fn table(&self) -> Vec<String> {
        let line = |cells: &[String]| {
            let figures =
                cells.iter().zip(HEADINGS).skip(1).map(|(cell, heading)| format!("{cell:>0$}", heading.len()));
            format!("{:18}  {}", cells[0], figures.format("  "))
        };
        let mut lines = vec![];
        for ModelReport { model, summaries, turns } in &self.models {
            let wrong = turns.iter().filter(|turn| !turn.faults.is_empty());
            lines.extend(wrong.map(|turn| format!("{model}: \"{}\": {}", turn.ask, turn.faults.join("; "))));
            lines.extend([String::new(), model.clone(), line(&HEADINGS.map(str::to_owned))]);
            lines.extend(summaries.iter().map(|summary| line(&summary.cells())));
        }
        lines
    }

    /// One page that stands alone, with the models side by side.
    pub fn html(&self) -> String {
        let rows = self.models.iter().flat_map(|report| {
            report.summaries.iter().enumerate().map(|(at, summary)| (at, &report.model, summary.cells()))
        });
        let rows = rows.sorted_by_key(|(at, ..)| *at).map(|(_, model, cells)| (model, cells)).collect_vec();
        let context = minijinja::context! { headings => HEADINGS, rows, models => self.models };
        // The name's ending turns escaping on.
        let page = minijinja::Environment::new().render_named_str("report.html", include_str!("report.html"), context);
        page.expect("the embedded template is valid")
    }
}
