//! Keeps the report on downloads and indexing current.

use std::time::Duration;

use leptos::{prelude::set_timeout, task::spawn_local};
use web_sys::{HtmlElement, RequestInit};

use super::dom::{fetch, find};

/// Work may start a moment after the page was rendered, so an empty report is asked for again a few times.
const QUIET_LOOKS: u8 = 3;

pub fn attach(root: HtmlElement, source: String) {
    look(root, source, QUIET_LOOKS);
}

fn look(root: HtmlElement, source: String, looks_left: u8) {
    let refresh = async move {
        let busy = match fetch(&source, &RequestInit::new()).await {
            Ok((true, html)) => {
                // Replacing it restarts the bar's animation.
                if root.get_attribute("data-shown").as_ref() != Some(&html) {
                    root.set_inner_html(&html);
                    _ = root.set_attribute("data-shown", &html);
                }
                find::<HtmlElement>(&root, "progress").is_some()
            }
            _ => false,
        };
        if busy || looks_left > 0 {
            look(root, source, if busy { QUIET_LOOKS } else { looks_left - 1 });
        }
    };
    set_timeout(move || spawn_local(refresh), Duration::from_secs(1));
}
