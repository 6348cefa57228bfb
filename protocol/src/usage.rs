//! How much the collections are used, and what was looked for in vain.

use std::ops::AddAssign;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Usage {
    pub chats: u64,
    pub questions: u64,
    pub searches: u64,
    /// The searches that found nothing.
    pub missed: u64,
    /// Read and written, in chats.
    pub tokens: u64,
}

impl AddAssign for Usage {
    fn add_assign(&mut self, more: Self) {
        self.chats += more.chats;
        self.questions += more.questions;
        self.searches += more.searches;
        self.missed += more.missed;
        self.tokens = self.tokens.saturating_add(more.tokens);
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DayOfUsage {
    /// As `2027-01-31`, in UTC.
    pub day: String,
    pub usage: Usage,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SearchSource {
    Explore,
    Chat,
    Rest,
    Mcp,
}

impl SearchSource {
    pub const ALL: [Self; 4] = [Self::Explore, Self::Chat, Self::Rest, Self::Mcp];

    pub fn name(self) -> &'static str {
        match self {
            Self::Explore => "explore",
            Self::Chat => "chat",
            Self::Rest => "rest",
            Self::Mcp => "mcp",
        }
    }
}

/// All the searches for the same words that found nothing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MissedSearch {
    pub words: String,
    pub times: u64,
    pub last_day: String,
    pub sources: Vec<SearchSource>,
    /// Each of them was kept to a collection or to conditions, so the catalogue may have the thing elsewhere.
    pub narrowed: bool,
}
