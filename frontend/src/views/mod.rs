//! Pages and fragments. Public functions return HTML; the pieces they are made of return views.
//!
//! Each piece ends in `into_any()`, which keeps Leptos's types, and so the build time, small.

mod cards;
mod catalogue;
mod charts;
mod chat;
mod composer;
mod conditions;
mod count;
pub mod curator;
mod explore;
mod layout;
mod markdown;
mod progress;
mod start;
mod steps;
mod text;
mod turn;

pub use catalogue::{Paging, collection_page, collections_page, record_page};
pub use chat::{ChatPage, chat_page, chats_page};
pub use composer::Composer;
pub use explore::{Exploration, ExplorePage, Finding, Findings, explore_page};
pub use layout::problem_page;
pub use progress::{progress_fragment, progress_frame};
pub use start::{Sample, StartPage, start_page, welcome_page};
pub use turn::TurnView;
