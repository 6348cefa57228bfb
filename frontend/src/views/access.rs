//! The page that asks for the access code, and the one that says what is kept of a visitor.

use leptos::prelude::*;

use super::{
    curator::frame::{alert, button, hidden, labelled, sheet},
    layout::{Section, heading, page, paragraph},
};
use crate::Site;

/// `next` is the path to go on to.
pub fn code_page(site: &Site, next: &str, problem: Option<&str>) -> String {
    let title = site.text("code-title");
    page(site, Section::None, &title, || {
        let input =
            view! { <input name="code" autocomplete="off" autocapitalize="none" spellcheck="false" required /> };
        let fields = vec![
            hidden("next", next),
            labelled(title.clone(), None, input.into_any()),
            button("button", site.text("code-enter")),
        ];
        view! {
            <div class="desk gate">
                {heading(None, site.name().to_owned())}
                {paragraph("lead", site.text("code-lead"))}
                {alert(problem)}
                {sheet(site.path("/enter"), fields)}
            </div>
        }
        .into_any()
    })
}

/// 0 days is for good.
pub fn privacy_page(site: &Site, chat_days: u32, list_days: u32) -> String {
    let title = site.text("privacy");
    let kept = |what: &str, days: u32, from: &str| {
        let time = match days {
            0 => site.text("privacy-for-good"),
            _ => site.locale.with(from, &[("time", &site.locale.counted("span-days", days.into()))]),
        };
        view! { <dt>{site.text(what)}</dt><dd>{time}</dd> }.into_any()
    };
    page(site, Section::None, &title, || {
        let is_deleted = site.query.split('&').any(|part| part.trim_end_matches('=') == "deleted");
        let deleted = is_deleted.then(|| view! { <p class="done" role="status">{site.text("privacy-deleted")}</p> });
        let erasing = view! {
            <details class="deletion">
                <summary class="button quiet">{site.text("privacy-delete")}</summary>
                <form method="post" action=site.path("/privacy/delete")>
                    <p>{site.text("privacy-delete-warning")}</p>
                    {button("button danger", site.text("privacy-delete-confirm"))}
                </form>
            </details>
        };
        view! {
            <div class="narrow">
                {heading(None, title.clone())}
                {deleted.into_any()}
                {paragraph("lead", site.text("privacy-lead"))}
                <dl class="kept">
                    {kept("privacy-chats", chat_days, "privacy-chats-kept")}
                    {kept("privacy-lists", list_days, "privacy-lists-kept")}
                </dl>
                {paragraph("note", site.text("privacy-providers"))}
                {erasing.into_any()}
            </div>
        }
        .into_any()
    })
}
