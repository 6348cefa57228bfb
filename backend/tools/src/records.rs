//! Tools for finding, counting and opening records.

use collex_protocol::{Condition, CountRequest, Fit, Found, InvalidCondition, Outcome, SearchMode};
use collex_search::Query;
use futures::future::try_join_all;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{Context, Tool, ToolError};

const PAGE: usize = 8;
const MAX_PAGE: usize = 24;
const IDEAS: usize = 6;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Mode {
    Words,
    Looks,
    Titles,
    Both,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Compare {
    Pictures,
    Titles,
}

/// Finds records by their words and by what their pictures show. Returns one page, and the exact total of records
/// that have all the words.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct SearchRecords {
    /// A few keywords, a name, a catalogue number or a short description. Omit it to list records.
    query: Option<String>,
    /// The visitor's own words, if the query translates or rewrites them.
    asked: Option<String>,
    /// `words` searches titles and all fields; `looks` the pictures; `titles` the meaning of titles. The default,
    /// `both`, joins words and looks.
    mode: Option<Mode>,
    /// A collection's name or handle. Omit it to search all.
    collection: Option<String>,
    /// Conditions such as "maker=Jane Doe", "date<1900", "date=19th century", "height>=10 cm", "picture=yes" or
    /// "licence=CC0", on those or on any field.
    #[serde(default, rename = "where")]
    conditions: Vec<String>,
    /// A field to sort by, such as "date", or "-height" to descend.
    sort: Option<String>,
    /// A detail to find and mark within the scene that the query describes.
    focus: Option<String>,
    /// Handles of records or a photo that the results should resemble.
    #[serde(default)]
    like: Vec<String>,
    /// Handles of records that they should not resemble.
    #[serde(default)]
    unlike: Vec<String>,
    /// How many to return: 8 unless given, at most 24.
    limit: Option<usize>,
    /// How many to pass over, for the next page.
    offset: Option<usize>,
}

impl Tool for SearchRecords {
    const NAME: &'static str = "search_records";

    async fn run(self, context: &Context) -> Result<Outcome, ToolError> {
        let mode = match self.mode {
            Some(Mode::Words) => SearchMode::Words,
            Some(Mode::Looks) => SearchMode::Looks,
            Some(Mode::Titles) => SearchMode::Titles,
            Some(Mode::Both) | None => SearchMode::Both,
        };
        let query = Query {
            text: self.query,
            asked: self.asked,
            focus: self.focus,
            like: try_join_all(self.like.iter().map(|handle| context.likeness(handle))).await?,
            unlike: self.unlike.iter().map(|handle| context.record(handle)).collect::<Result<_, _>>()?,
            mode,
            conditions: conditions(&self.conditions)?,
            sort: self.sort,
            ..Query::default()
        };
        page(context, query, self.collection, self.limit, self.offset).await
    }
}

/// Finds records that resemble an earlier record or an uploaded photo. Use it to identify a photo.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct SimilarRecords {
    /// The handle of a record (r3) or of an uploaded photo (p1).
    like: String,
    /// What of the other records to compare it with: their `pictures` (the default) or their `titles`.
    compare: Option<Compare>,
    /// A collection's name or handle. Omit it to search all.
    collection: Option<String>,
    /// How many to return: 8 unless given, at most 24.
    limit: Option<usize>,
    /// How many to pass over, for the next page.
    offset: Option<usize>,
}

impl Tool for SimilarRecords {
    const NAME: &'static str = "similar_records";

    async fn run(self, context: &Context) -> Result<Outcome, ToolError> {
        let mode = if matches!(self.compare, Some(Compare::Titles)) { SearchMode::Titles } else { SearchMode::Looks };
        let query = Query { like: vec![context.likeness(&self.like).await?], mode, ..Query::default() };
        page(context, query, self.collection, self.limit, self.offset).await
    }
}

fn conditions(written: &[String]) -> Result<Vec<Condition>, ToolError> {
    let read = written.iter().map(|condition| condition.parse());
    read.collect::<Result<_, _>>().map_err(|error: InvalidCondition| ToolError::Mistake(error.to_string()))
}

async fn page(
    context: &Context,
    query: Query,
    collection: Option<String>,
    limit: Option<usize>,
    offset: Option<usize>,
) -> Result<Outcome, ToolError> {
    let limit = limit.unwrap_or(PAGE).clamp(1, MAX_PAGE);
    let query = Query { collection: context.within(collection).await?, limit, offset: offset.unwrap_or(0), ..query };
    let mut results = context.search.find(&context.scope, query).await?;
    // A page holds what fits or what is only near, never both, so that one sentence is true of all of it.
    match results.matches.first() {
        Some(first) if first.nearest => results.fit = Fit::Nearest,
        _ => results.matches.retain(|found| !found.nearest),
    }
    let records = results.matches.into_iter().map(|found| Found {
        record: found.record.reference(),
        picture: found.picture,
        region: found.region,
    });
    Ok(Outcome::Records { records: records.collect(), total: results.total, fit: results.fit })
}

/// One record with all its fields.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct GetRecord {
    /// Its handle (r3).
    record: String,
    /// Words to find in its long fields, in the catalogue's language, such as "repair restored glued".
    #[expect(dead_code, reason = "it chooses what a model is shown of the record, and is read from the logged call")]
    about: Option<String>,
}

impl Tool for GetRecord {
    const NAME: &'static str = "get_record";

    async fn run(self, context: &Context) -> Result<Outcome, ToolError> {
        Ok(Outcome::Record { record: context.open(&self.record).await?.reference() })
    }
}

/// A record's kin in other collections: by look, or by a shared maker, subject, culture or place.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct FindConnections {
    /// Its handle (r3).
    record: String,
}

impl Tool for FindConnections {
    const NAME: &'static str = "find_connections";

    async fn run(self, context: &Context) -> Result<Outcome, ToolError> {
        let record = context.open(&self.record).await?;
        let kin = context.search.connections(&context.scope, &record, PAGE).await?;
        Ok(Outcome::Connections { connections: kin.into_iter().map(|(_, connection)| connection).collect() })
    }
}

/// An exact number of records, and the rule it was counted by. Use it for every "how many".
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct CountRecords {
    /// As few words as possible, in the catalogue's language. Omit it to count all records.
    query: Option<String>,
    /// A collection's name or handle. Omit it to count in all.
    collection: Option<String>,
    /// Conditions, as for search_records.
    #[serde(default, rename = "where")]
    conditions: Vec<String>,
    /// Also count by "decade", "maker", "collection" or any field, and show that as a chart.
    group_by: Option<String>,
}

impl Tool for CountRecords {
    const NAME: &'static str = "count_records";

    async fn run(self, context: &Context) -> Result<Outcome, ToolError> {
        let collection = context.within(self.collection).await?;
        let request =
            CountRequest { q: self.query, collection, conditions: conditions(&self.conditions)?, by: self.group_by };
        Ok(Outcome::Count(context.search.count(&context.scope, request).await?))
    }
}

/// Themes for a lesson, a talk or a visit that the catalogue can back with records. The visitor can click on them.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct SuggestIdeas {
    /// A word or two, such as "birds". Omit it for ideas from across the catalogue.
    topic: Option<String>,
}

impl Tool for SuggestIdeas {
    const NAME: &'static str = "suggest_ideas";

    async fn run(self, context: &Context) -> Result<Outcome, ToolError> {
        Ok(Outcome::Ideas { ideas: context.search.ideas(&context.scope, self.topic, IDEAS).await? })
    }
}
