//! Pages and fragments. Public functions return HTML; the pieces they are made of return views.
//!
//! Each piece ends in `into_any()`, which keeps Leptos's types, and so the build time, small.

mod access;
mod api;
mod cards;
mod catalogue;
mod charts;
mod chat;
mod classes;
mod compare;
mod composer;
mod conditions;
mod count;
pub mod curator;
mod explore;
mod exporting;
mod layout;
pub mod lessons;
mod link_preview;
pub mod lists;
mod markdown;
mod pictures;
mod progress;
mod qr;
mod record;
mod sight;
mod start;
mod steps;
mod text;
mod turn;
mod viewer;
mod zoom;

pub use access::{code_page, privacy_page};
pub use api::api_page;
pub use catalogue::{Paging, collection_page, collections_page};
pub use chat::{ChatPage, chat_page, chats_page};
pub use classes::{
    ClassForm, ClassOffer, ClassPage, ClassRow, class_ended_page, class_page, classes_page, new_class_page,
};
pub use compare::{ComparePage, compare_page};
pub use composer::Composer;
pub use explore::{Exploration, ExplorePage, Finding, Findings, explore_page};
pub use layout::{halves, problem_page};
pub use pictures::Plate;
pub use progress::{looking_fragment, progress_fragment, progress_frame};
pub use qr::{QrCode, SharedLink};
pub use record::{RecordPage, record_page, record_plate};
pub use start::{Sample, StartPage, start_page, welcome_page};
pub use turn::{TurnView, shared_cards};
pub use viewer::{Looking, Viewing, upload_page, upload_plate};
pub use zoom::zoom_page;
