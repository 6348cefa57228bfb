//! The tools outside a chat, for callers who bring their own model and have no lists or lessons.

use bytes::Bytes;
use collex_protocol::{Handles, Outcome, ToolSpec};
use collex_tools::{LOOK_AT_PICTURE, LookError, Tools};
use serde_json::Value;

use crate::{Agent, Caller};

/// A tool's arguments, with what a chat would otherwise supply.
pub struct Arguments {
    pub values: Value,
    /// What `r1` and its kin stand for.
    pub handles: Handles,
    /// The file of the photo `p1`. It is never stored.
    pub photo: Option<Bytes>,
}

impl Agent {
    pub fn tool_specs() -> Vec<ToolSpec> {
        Tools::default().specs_without_keeping()
    }

    pub async fn call_tool(&self, caller: &Caller, name: &str, arguments: &Arguments) -> Outcome {
        let mut context = self.context(caller.scope.clone(), &[], false);
        (context.handles, context.given) = (arguments.handles.clone(), arguments.photo.clone());
        let model = context.vision_model().filter(|_| name == LOOK_AT_PICTURE);
        let Ok(ticket) = model.map(|model| self.line_up_to_look(&caller.visitor, model.as_ref())).transpose() else {
            return Outcome::Failed { message: LookError::Busy.to_string() };
        };
        if let Some(ticket) = &ticket {
            ticket.seated().await;
        }
        self.0.tools.call(&context, name, &arguments.values).await
    }
}
