//! The tools outside a chat, for callers who bring their own model and have no lists or lessons.

use collex_catalog::Scope;
use collex_protocol::{Handles, Outcome, ToolSpec};
use serde_json::Value;

use crate::Agent;

impl Agent {
    pub fn tool_specs(&self) -> Vec<ToolSpec> {
        self.0.tools.specs_without_keeping()
    }

    /// `handles` say what `r1` and its kin stand for in the arguments.
    pub async fn call_tool(&self, scope: Scope, handles: Handles, name: &str, arguments: &Value) -> Outcome {
        let mut context = self.context(scope, &[], false);
        context.handles = handles;
        self.0.tools.call(&context, name, arguments).await
    }
}
