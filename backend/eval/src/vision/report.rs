//! The marks of an evaluation, summed up.

use collex_models::vision::Kind;
use collex_protocol::Region;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// What a model made of one case.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(tag = "task", rename_all = "snake_case")]
pub enum Marked {
    /// `put` is the question as the model got it. There is a reply and a mark for each run.
    Answer {
        line: usize,
        set: Option<String>,
        kind: Kind,
        language: String,
        put: String,
        replies: Vec<String>,
        right: Vec<bool>,
    },
    Read {
        line: usize,
        script: String,
        reply: String,
        errors: usize,
        characters: usize,
    },
    Detect {
        line: usize,
        there: bool,
        boxes: Vec<Region>,
        right: bool,
    },
}

/// All figures are in percent.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Report {
    pub model: String,
    pub runs: Vec<String>,
    /// Relaxed accuracy in each run: of all, then by kind, language and set.
    pub questions: Vec<Row>,
    /// The character error rate, by script.
    pub readings: Vec<Row>,
    /// How often a thing that is there was boxed, and one that is not was left without.
    pub detections: Vec<Row>,
    pub cases: Vec<Marked>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Row {
    pub group: String,
    pub cases: usize,
    pub scores: Vec<f64>,
}

/// What a case adds to a group's scores: for each, a part and a whole.
type Shares = Vec<(usize, usize)>;

impl Report {
    pub(super) fn of(model: String, runs: Vec<String>, cases: Vec<Marked>) -> Self {
        let (mut questions, mut readings, mut detections) = (vec![], vec![], vec![]);
        for case in &cases {
            match case {
                Marked::Answer { set, kind, language, right, .. } => {
                    let shares: Shares = right.iter().map(|right| (usize::from(*right), 1)).collect();
                    let groups = ["all", kind.name(), language].into_iter().chain(set.as_deref());
                    questions.extend(groups.enumerate().map(|(rank, group)| ((rank, group), shares.clone())));
                }
                Marked::Read { script, errors, characters, .. } => {
                    readings.push(((0, script.as_str()), vec![(*errors, *characters)]));
                }
                Marked::Detect { there, right, .. } => {
                    detections.push(((0, if *there { "there" } else { "absent" }), vec![(usize::from(*right), 1)]));
                }
            }
        }
        let [questions, readings, detections] = [questions, readings, detections].map(rows);
        Self { model, runs, questions, readings, detections, cases }
    }

    pub fn table(&self) -> Vec<String> {
        let tables = [
            ("Questions", self.runs.clone(), &self.questions),
            ("Labels", vec!["character errors".into()], &self.readings),
            ("Things", vec!["right".into()], &self.detections),
        ];
        let mut lines = vec![format!("{}, in percent", self.model)];
        for (title, columns, rows) in tables.into_iter().filter(|(.., rows)| !rows.is_empty()) {
            let width = rows.iter().map(|row| row.group.chars().count()).fold(title.len(), usize::max);
            lines.push(format!("\n{title:width$}  cases  {}", columns.join("  ")));
            for Row { group, cases, scores } in rows {
                let cells = scores.iter().zip(&columns).map(|(score, name)| format!("{score:>0$.1}", name.len()));
                lines.push(format!("{group:width$}  {cases:>5}  {}", cells.format("  ")));
            }
        }
        lines
    }
}

fn rows(shares: Vec<((usize, &str), Shares)>) -> Vec<Row> {
    let groups = shares.into_iter().into_group_map().into_iter().sorted_by_key(|(group, _)| *group);
    let row = |((_, group), cases): ((usize, &str), Vec<Shares>)| {
        let score = |at: usize| {
            let (part, whole) = cases.iter().fold((0, 0), |sum, case| (sum.0 + case[at].0, sum.1 + case[at].1));
            100.0 * part as f64 / whole.max(1) as f64
        };
        Row { group: group.to_owned(), cases: cases.len(), scores: (0..cases[0].len()).map(score).collect() }
    };
    groups.map(row).collect()
}
