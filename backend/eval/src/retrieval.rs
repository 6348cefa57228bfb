//! Where the right record comes for each query, summed up by mode and language.

use collex_catalog::{Catalog, Scope};
use collex_protocol::{CollectionName, Fit, RecordRef, SearchMode};
use collex_search::{Query, Search, SearchError};
use futures::{StreamExt, TryStreamExt, stream};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{
    EvalError, Question, Questions,
    figures::{figure, mean},
};

/// A right record further down than this counts as not found.
const DEPTH: usize = 100;
/// Enough that the model gets whole batches.
const AT_ONCE: usize = 8;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Retrieval {
    /// For each mode, its languages in the order of the file and then, if there are several, their `mean`.
    pub rows: Vec<Row>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Row {
    pub mode: SearchMode,
    pub language: String,
    /// How many have a right record.
    pub queries: usize,
    /// How many have none.
    pub absent: usize,
    #[serde(flatten)]
    pub scores: Scores,
}

/// In percent, but for `mrr`. Each is `None` without queries to measure it on.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Scores {
    pub r1: Option<f64>,
    pub r5: Option<f64>,
    pub r10: Option<f64>,
    /// The mean of one over the right record's rank.
    pub mrr: Option<f64>,
    /// Of the queries with a right record.
    pub confident: Option<f64>,
    /// Of those without.
    pub falsely_confident: Option<f64>,
}

struct Outcome<'a> {
    question: &'a Question,
    /// From 1.
    rank: Option<usize>,
    confident: bool,
}

/// Asks every question in every mode, in one collection or all. `progress` hears how many searches are done.
pub async fn retrieval(
    search: &Search,
    Questions(questions): &Questions,
    modes: &[SearchMode],
    collection: Option<&CollectionName>,
    progress: impl Fn(usize),
) -> Result<Retrieval, EvalError> {
    let all = questions.clone();
    search.catalog().run(move |catalog| check_answers(catalog, &all)).await?;
    let (mut rows, mut done) = (vec![], 0);
    for &mode in modes {
        let searches = questions.iter().map(|question| ask(search, question, mode, collection)).collect_vec();
        let counted = stream::iter(searches).buffered(AT_ONCE).inspect(|_| {
            done += 1;
            progress(done);
        });
        let outcomes: Vec<Outcome> = counted.try_collect().await?;
        let languages = questions.iter().map(|question| &question.language).unique();
        let by_language = languages.map(|language| row(mode, language, &outcomes)).collect_vec();
        let mean = (by_language.len() > 1).then(|| mean_row(mode, &by_language));
        rows.extend(by_language.into_iter().chain(mean));
    }
    Ok(Retrieval { rows })
}

/// A mistyped id would pass for a poor search.
fn check_answers(catalog: &Catalog, questions: &[Question]) -> Result<(), EvalError> {
    let collections = catalog.collections(&Scope::Everything)?;
    for question in questions {
        for id in &question.answers {
            let mut found = false;
            for collection in collections.iter().filter(|collection| question.allows(&collection.name)) {
                let record = RecordRef { collection: collection.name.clone(), id: id.clone() };
                found = found || catalog.record_key(&Scope::Everything, &record)?.is_some();
            }
            if !found {
                let why = format!("no record has the id \"{id}\"; import its collection first");
                return Err(EvalError::Line { line: question.line, why });
            }
        }
    }
    Ok(())
}

impl Question {
    fn allows(&self, collection: &CollectionName) -> bool {
        self.collection.as_ref().is_none_or(|named| named == collection)
    }
}

async fn ask<'a>(
    search: &Search,
    question: &'a Question,
    mode: SearchMode,
    collection: Option<&CollectionName>,
) -> Result<Outcome<'a>, EvalError> {
    let query = Query {
        text: Some(question.query.clone()),
        focus: question.focus.clone(),
        mode,
        collection: collection.cloned(),
        limit: DEPTH,
        ..Query::default()
    };
    let results = search.find(&Scope::Everything, query).await.map_err(|error| match error {
        SearchError::Invalid(why) => EvalError::Line { line: question.line, why },
        other => other.into(),
    })?;
    if results.words_only {
        return Err(SearchError::NoLooks("the embedding model or the vector index is down".into()).into());
    }
    if results.awaiting_vectors > 0 {
        return Err(SearchError::NotIndexed(results.awaiting_vectors).into());
    }
    let mut records = results.matches.iter().map(|found| &found.record);
    let at = records.position(|record| question.answers.contains(&record.id) && question.allows(&record.collection));
    Ok(Outcome { question, rank: at.map(|at| at + 1), confident: results.fit != Fit::Nearest })
}

fn row(mode: SearchMode, language: &str, outcomes: &[Outcome]) -> Row {
    let (absent, present): (Vec<_>, Vec<_>) = outcomes
        .iter()
        .filter(|outcome| outcome.question.language == language)
        .partition(|outcome| outcome.question.answers.is_empty());
    let percent = |outcomes: &[&Outcome], test: &dyn Fn(&Outcome) -> bool| {
        mean(outcomes.iter().map(|outcome| if test(outcome) { 100.0 } else { 0.0 }))
    };
    let [r1, r5, r10] = [1, 5, 10].map(|k| percent(&present, &|outcome| outcome.rank.is_some_and(|rank| rank <= k)));
    let [confident, falsely_confident] =
        [&present, &absent].map(|outcomes| percent(outcomes, &|outcome| outcome.confident));
    let mrr = mean(present.iter().map(|outcome| outcome.rank.map_or(0.0, |rank| (rank as f64).recip())));
    let scores = Scores { r1, r5, r10, mrr, confident, falsely_confident };
    Row { mode, language: language.to_owned(), queries: present.len(), absent: absent.len(), scores }
}

/// Each language counts the same, however many queries it has.
fn mean_row(mode: SearchMode, rows: &[Row]) -> Row {
    let of = |score: fn(&Scores) -> Option<f64>| mean(rows.iter().filter_map(|row| score(&row.scores)));
    Row {
        mode,
        language: "mean".into(),
        queries: rows.iter().map(|row| row.queries).sum(),
        absent: rows.iter().map(|row| row.absent).sum(),
        scores: Scores {
            r1: of(|scores| scores.r1),
            r5: of(|scores| scores.r5),
            r10: of(|scores| scores.r10),
            mrr: of(|scores| scores.mrr),
            confident: of(|scores| scores.confident),
            falsely_confident: of(|scores| scores.falsely_confident),
        },
    }
}

impl Retrieval {
    /// As lines of text.
    pub fn table(&self) -> Vec<String> {
        let line = |cells: [String; 10]| {
            let figures =
                cells[2..].iter().zip([7, 5, 5, 5, 5, 9, 6, 17]).map(|(cell, width)| format!("{cell:>width$}"));
            format!("{:6}  {:8}  {}", cells[0], cells[1], figures.format("  "))
        };
        let heading =
            ["mode", "language", "queries", "R@1", "R@5", "R@10", "MRR", "confident", "absent", "falsely confident"];
        let rows = self.rows.iter().map(|Row { mode, language, queries, absent, scores }| {
            [
                format!("{mode:?}").to_lowercase(),
                language.clone(),
                queries.to_string(),
                figure(scores.r1, 1),
                figure(scores.r5, 1),
                figure(scores.r10, 1),
                figure(scores.mrr, 3),
                figure(scores.confident, 1),
                absent.to_string(),
                figure(scores.falsely_confident, 1),
            ]
        });
        [heading.map(str::to_owned)].into_iter().chain(rows).map(line).collect()
    }
}
