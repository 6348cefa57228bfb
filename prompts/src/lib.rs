//! Every prompt and stock sentence, kept as files beside this crate so that they can be reviewed as text.

pub mod built_in;
pub mod lessons;
pub mod remote;
mod templates;
pub mod vision;

/// What another agent is told when it connects over MCP.
pub const MCP: &str = include_str!("../mcp.md");
