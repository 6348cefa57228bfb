//! Saving records to a visitor's list. It only ever adds, so no text that a model has read can make it lose anything.

use collex_protocol::{ListEntry, Outcome};
use collex_visitors::{Edited, ListError};
use itertools::Itertools;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{Context, Keeper, Tool, ToolError};

const MAX_AT_ONCE: usize = 100;

/// Saves records to one of the visitor's lists. Use it only when the visitor asks to save, keep or collect them.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct SaveToList {
    /// Their handles (r3).
    records: Vec<String>,
    /// The list's title, if the visitor named one. It is made if need be. Omit it for their latest list.
    list: Option<String>,
}

impl Tool for SaveToList {
    const NAME: &'static str = "save_to_list";

    async fn run(self, context: &Context) -> Result<Outcome, ToolError> {
        let Some(Keeper { visitors, visitor, untitled, .. }) = context.keeper.clone() else {
            return Err(ToolError::Mistake("lists cannot be kept here".into()));
        };
        if !(1..=MAX_AT_ONCE).contains(&self.records.len()) {
            return Err(ToolError::Mistake(format!("give the handles of 1 to {MAX_AT_ONCE} records")));
        }
        let mut records = vec![];
        for handle in &self.records {
            records.push(context.open(handle).await?.reference());
        }
        let records = records.into_iter().unique().collect_vec();
        let entries = records.iter().cloned().map(ListEntry::from).collect();
        let Edited { list, .. } = visitors
            .run(move |visitors| visitors.save_to_list(&visitor, self.list.as_deref(), &untitled, entries))
            .await?;
        Ok(Outcome::Saved { list: list.id, title: list.title, records })
    }
}

impl From<ListError> for ToolError {
    fn from(error: ListError) -> Self {
        Self::Mistake(match error {
            // The cause can hold paths.
            ListError::Store(cause) => {
                tracing::error!("a list could not be kept: {cause}");
                "the list could not be saved just now".into()
            }
            refusal => refusal.to_string(),
        })
    }
}
