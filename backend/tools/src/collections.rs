//! Tools for the catalogue as a whole and for its collections.

use collex_protocol::Outcome;
use collex_search::Query;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{Context, Tool, ToolError};

const MAX_COLLECTIONS: usize = 50;

/// The exact numbers of collections, records and pictures in the whole catalogue.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct Statistics {}

impl Tool for Statistics {
    const NAME: &'static str = "statistics";

    async fn run(self, context: &Context) -> Result<Outcome, ToolError> {
        let scope = context.scope.clone();
        Ok(Outcome::Statistics(context.search.catalog().run(move |catalog| catalog.statistics(&scope)).await?))
    }
}

/// Lists the collections, or finds those whose title and description suit some words, a record or a photo.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct FindCollections {
    /// A topic. Omit it and `like` to list all collections.
    query: Option<String>,
    /// The handle of a record (r3) or of an uploaded photo (p1).
    like: Option<String>,
}

impl Tool for FindCollections {
    const NAME: &'static str = "find_collections";

    async fn run(self, context: &Context) -> Result<Outcome, ToolError> {
        let mut query = Query { text: self.query, ..Query::default() };
        if let Some(handle) = self.like {
            query.like.push(context.likeness(&handle).await?);
        }
        let mut found = context.search.find_collections(&context.scope, query).await?;
        let total = if found.matching { found.names.len() as u64 } else { 0 };
        found.names.truncate(MAX_COLLECTIONS);
        Ok(Outcome::Collections { collections: found.names, total })
    }
}

/// One collection in full: description, size, licence, contacts and fields.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct GetCollection {
    /// Its name or handle (c2), or the handle of one of its records (r3).
    collection: String,
}

impl Tool for GetCollection {
    const NAME: &'static str = "get_collection";

    async fn run(self, context: &Context) -> Result<Outcome, ToolError> {
        Ok(Outcome::Collection { collection: context.collection(&self.collection).await? })
    }
}
