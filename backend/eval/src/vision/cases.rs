//! The file of cases: one JSON object a line.

use std::path::{Path, PathBuf};

use collex_models::vision::Kind;
use collex_protocol::{Crop, RecordPath};
use serde::{Deserialize, Serialize};

use super::{Result, VisionEvalError};
use crate::files::{english, numbered_lines};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Cases(pub Vec<Case>);

/// It has an `image` or a `record`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Case {
    /// In its file, from 1.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub image: Option<PathBuf>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub record: Option<RecordPath>,
    /// What a catalogue would say of an `image`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hints: Vec<String>,
    /// Questions are also summed up by this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub set: Option<String>,
    #[serde(flatten)]
    pub truth: Truth,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "task", rename_all = "snake_case")]
pub enum Truth {
    Answer {
        question: String,
        /// Any of these is right.
        answers: Vec<String>,
        /// By default, what the wording suggests.
        kind: Option<Kind>,
        #[serde(default = "english")]
        language: String,
    },
    Read {
        text: String,
        #[serde(default = "latin")]
        script: String,
    },
    /// Without `region`, the thing is not there.
    Detect { name: String, region: Option<Crop> },
}

fn is_zero(line: &usize) -> bool {
    *line == 0
}

fn latin() -> String {
    "Latin".into()
}

impl Cases {
    /// Pictures are looked for from `folder`.
    pub fn read(file: &str, folder: &Path) -> Result<Self> {
        let lines = numbered_lines(file);
        let case = |(text, line): (&str, usize)| {
            let wrong = |why: String| VisionEvalError::Line { line, why: why.replace(" at line 1 ", " at ") };
            let case: Case = serde_json::from_str(text).map_err(|error| wrong(error.to_string()))?;
            if matches!(&case.truth, Truth::Answer { answers, .. } if answers.is_empty()) {
                return Err(wrong("it has no right answer".into()));
            }
            Ok(Case { line, image: case.image.map(|path| folder.join(path)), ..case })
        };
        let cases: Vec<Case> = lines.map(case).collect::<Result<_>>()?;
        if cases.is_empty() { Err(VisionEvalError::Invalid("it has no cases".into())) } else { Ok(Self(cases)) }
    }

    pub fn written(&self) -> String {
        self.0.iter().map(|case| serde_json::to_string(case).expect("generated cases are plain data") + "\n").collect()
    }
}

impl Case {
    /// For `map_err`: names the line that a failure concerns.
    pub(super) fn blamed(&self) -> impl Fn(VisionEvalError) -> VisionEvalError {
        |error| VisionEvalError::Line { line: self.line, why: error.to_string() }
    }
}
