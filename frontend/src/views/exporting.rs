//! Ways to take things away: the menu of formats, and text to copy.

use collex_protocol::ExportFormat;
use leptos::prelude::*;

use super::{layout::paragraph, text::escaped};
use crate::{Site, islands::Copying};

/// `address` gives the file once a `format` is added, and `note` says what it holds.
pub(super) fn export_menu(site: &Site, address: &str, note: Option<String>) -> AnyView {
    let choices = ExportFormat::ALL.map(|format| {
        let purpose = view! { <span>{site.text(&format!("export-{}", format.name()))}</span> }.into_any();
        view! { <li><a href=in_format(address, format)><b>{format.label()}</b>" "{purpose}</a></li> }.into_any()
    });
    let panel = view! { <div>{note.map(|note| paragraph("hint", note))}<ul>{Vec::from(choices)}</ul></div> };
    let summary = view! { <summary class="button quiet">{site.text("export-menu")}</summary> }.into_any();
    view! { <details class="export">{summary}{panel.into_any()}</details> }.into_any()
}

pub(super) fn in_format(address: &str, format: ExportFormat) -> String {
    format!("{address}{}format={}", if address.contains('?') { '&' } else { '?' }, format.name())
}

/// A field, so that the keyboard can select its text where there is no button.
pub(super) fn copyable(site: &Site, label: String, text: String) -> AnyView {
    let field = view! { <textarea readonly rows="5" dir="auto" aria-label=label inner_html=escaped(&text)></textarea> };
    if !site.islands {
        return view! { <div class="copyable">{field}</div> }.into_any();
    }
    let button = view! { <button class="button quiet" type="button">{site.text("copy-button")}</button> }.into_any();
    let content = view! { {field.into_any()}{button}<span class="hint" role="status"></span> }.into_any();
    view! { <Copying done=site.text("copy-done")>{content}</Copying> }.into_any()
}
