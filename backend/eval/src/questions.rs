//! The file of queries: tab-separated, without quoting, and with a line of column names.

use std::str::FromStr;

use collex_protocol::{CollectionName, RecordId};
use serde::{Deserialize, Serialize};

use crate::{EvalError, files::numbered_lines};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Questions(pub Vec<Question>);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub line: usize,
    pub language: String,
    pub query: String,
    pub focus: Option<String>,
    /// Any of these is right. With none, the catalogue is known to lack the subject.
    pub answers: Vec<RecordId>,
    /// Where the answers are, for ids that several collections use. All collections are searched regardless.
    pub collection: Option<CollectionName>,
}

impl FromStr for Questions {
    type Err = EvalError;

    fn from_str(file: &str) -> Result<Self, EvalError> {
        let mut lines = numbered_lines(file);
        let names: Vec<&str> = lines.next().ok_or(EvalError::Header)?.0.split('\t').map(str::trim).collect();
        let column = |name: &str| names.iter().position(|known| known.eq_ignore_ascii_case(name));
        if column("query").is_none() || column("record_id").is_none() {
            return Err(EvalError::Header);
        }
        let question = |(text, line): (&str, usize)| {
            let wrong = |why: &dyn ToString| EvalError::Line { line, why: why.to_string() };
            let cells: Vec<&str> = text.split('\t').map(str::trim).collect();
            if cells.len() > names.len() {
                return Err(wrong(&"it has more tabs than the first line"));
            }
            let cell = |name| cells.get(column(name)?).copied().filter(|cell| !cell.is_empty());
            let answers = cell("record_id").into_iter().flat_map(|ids| ids.split('|')).map(|id| id.trim().parse());
            Ok(Question {
                line,
                language: cell("language").unwrap_or("und").to_owned(),
                query: cell("query").ok_or_else(|| wrong(&"it has no query"))?.to_owned(),
                focus: cell("focus").map(str::to_owned),
                answers: answers.collect::<Result<_, _>>().map_err(|error| wrong(&error))?,
                collection: cell("collection").map(str::parse).transpose().map_err(|error| wrong(&error))?,
            })
        };
        let questions: Vec<Question> = lines.map(question).collect::<Result<_, _>>()?;
        if questions.is_empty() { Err(EvalError::Empty) } else { Ok(Self(questions)) }
    }
}
