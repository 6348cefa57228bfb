//! What a visitor keeps and hands on: lists, read-only links, and the link to another device.

mod devices;
mod overview;
mod page;
mod saving;
mod shared;

use collex_protocol::{LinkKey, ListChange, ListChangeKind, ListId, MAX_LIST_TITLE, RecordPath, RecordRef};
pub use devices::{device_link_page, devices_page};
use leptos::prelude::*;
pub use overview::{ListPreview, lists_page, shares_page};
pub use page::{EntryWish, ListPage, list_page};
pub use saving::SavedView;
pub(super) use saving::{card_save_button, save_button, saver};
pub(super) use shared::share_chat_button;
pub use shared::{SharedChat, SharedPage, shared_chat_page, shared_list_page};

use crate::Site;

impl Site {
    pub fn list(&self, list: &ListId) -> String {
        format!("{}/lists/{list}", self.base)
    }

    pub fn shared(&self, key: &LinkKey) -> String {
        format!("{}/shared/{key}", self.base)
    }
}

fn hidden(name: &'static str, value: impl ToString) -> AnyView {
    view! { <input type="hidden" name=name value=value.to_string() /> }.into_any()
}

fn record_path(record: &RecordRef) -> String {
    RecordPath(record.clone()).into()
}

/// A form that is one button.
fn posting(action: String, fields: Vec<AnyView>, class: &'static str, label: String) -> AnyView {
    view! { <form method="post" action=action>{fields}<button class=class>{label}</button></form> }.into_any()
}

fn title_field(label: String, title: Option<String>) -> AnyView {
    view! {
        <input name="title" value=title dir="auto" autocomplete="off" maxlength=MAX_LIST_TITLE required
            aria-label=label.clone() placeholder=label />
    }
    .into_any()
}

/// What was done last, and the button that takes it back. `is_undone` tells of the change after that one.
fn last_change(site: &Site, change: Option<&ListChange>, is_undone: bool, class: &'static str) -> Option<AnyView> {
    let told = change.map(|change| match change.kind {
        ListChangeKind::Created => site.text("list-created"),
        ListChangeKind::Added => site.text("list-added"),
        ListChangeKind::Removed => site.text("list-removed"),
        ListChangeKind::Annotated => site.text("list-annotated"),
        ListChangeKind::Ordered => site.text("list-ordered"),
        ListChangeKind::Renamed => site.text("list-renamed"),
        ListChangeKind::Deleted => site.locale.with("list-deleted", &[("list", &change.title)]),
    });
    let told = match told {
        Some(told) if is_undone => site.locale.with("list-undone-before", &[("change", &told)]),
        None if is_undone => site.text("list-undone"),
        told => told?,
    };
    let undo = change.map(|change| {
        posting(
            site.path("/lists/undo"),
            vec![hidden("change", change.number.0)],
            "button quiet",
            site.text("list-undo"),
        )
    });
    Some(view! { <div class=class><p role="status">{told}</p>{undo}</div> }.into_any())
}
