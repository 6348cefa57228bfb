//! A chat's page, and the list of a visitor's chats.

use collex_protocol::{ChatSummary, Shelf, Status, Turn};
use leptos::prelude::*;

use super::{
    composer::{Composer, conversation},
    layout::{Section, halves, heading, link, page, paragraph},
    turn::TurnView,
};
use crate::Site;

pub struct ChatPage<'a> {
    pub chat: &'a ChatSummary,
    pub turns: &'a [Turn],
    pub shelf: &'a Shelf,
    pub composer: &'a Composer,
    pub status: &'a Status,
}

/// The page. If it is to be streamed, it comes in two halves, between which go the slots of the running turn.
pub fn chat_page(
    site: &Site,
    &ChatPage { chat, turns, shelf, composer, status }: &ChatPage,
) -> (String, Option<String>) {
    let html = page(site, Section::Chats, &chat.title, || {
        let running = turns.last().is_some_and(|turn| turn.end.is_none());
        // A browser with scripts turned off still gets its answer.
        let reload =
            (running && site.islands).then(|| view! { <noscript><meta http-equiv="refresh" content="2" /></noscript> });
        let turns = turns.iter().enumerate();
        let turns =
            turns.map(|(position, turn)| TurnView { site, chat: &chat.id, position, turn, shelf, status }.view());
        let content = view! {
            <form id="stop" method="post" action=format!("{}/stop", site.chat(&chat.id))></form>
            <div id="turns">{turns.collect_view()}</div>
            {announcement(site, running)}
            {composer.view(site, Some(&chat.id))}
        };
        view! {
            <div class="chat">
                {reload}
                <div class="chat-head"><h1 dir="auto">{chat.title.clone()}</h1>{actions(site, chat, "chat")}</div>
                {conversation(site, content.into_any())}
            </div>
        }
        .into_any()
    });
    halves(html)
}

/// A reply is no live region, which would be read out at every word. An island copies the finished answer here. A
/// streamed page gets this only after the answer, and only an alert is spoken on arriving.
fn announcement(site: &Site, running: bool) -> Option<AnyView> {
    if site.islands {
        return Some(view! { <p id="announcement" class="unseen" role="status"></p> }.into_any());
    }
    running
        .then(|| view! { <p id="announcement" class="unseen" role="alert">{site.text("answer-ready")}</p> }.into_any())
}

/// `now` is in seconds since 1970.
pub fn chats_page(site: &Site, chats: &[ChatSummary], now: i64) -> String {
    let title = site.text("nav-chats");
    page(site, Section::Chats, &title, || {
        let rows = chats.iter().map(|chat| {
            let (name, age) = (link(site.chat(&chat.id), chat.title.clone()), age(site, now - chat.updated));
            view! { <li><div class="name">{name}{paragraph("identifier", age)}</div>{actions(site, chat, "list")}</li> }
        });
        view! {
            <div class="narrow">
                {heading(None, title.clone())}
                {paragraph("lead", site.text(if chats.is_empty() { "chats-none" } else { "chats-private" }))}
                <ul class="chats">{rows.collect_view()}</ul>
                <p><a class="button" href=site.path("/")>{site.text("new-chat")}</a></p>
            </div>
        }
        .into_any()
    })
}

pub(super) fn age(site: &Site, seconds: i64) -> String {
    let units = [("days-ago", 86_400), ("hours-ago", 3_600), ("minutes-ago", 60)];
    match units.into_iter().find(|(_, length)| seconds >= *length) {
        Some((message, length)) => site.locale.counted(message, (seconds / length) as u64),
        None => site.text("just-now"),
    }
}

/// `from` tells the server which page to return to.
fn actions(site: &Site, chat: &ChatSummary, from: &'static str) -> AnyView {
    let address = site.chat(&chat.id);
    let rename = view! {
        <form method="post" action=format!("{address}/rename")>
            <input name="title" value=chat.title.clone() aria-label=site.text("chat-title") required />
            <button class="button" name="from" value=from>{site.text("save")}</button>
        </form>
    };
    let delete = view! {
        <form method="post" action=format!("{address}/delete")>
            <p>{site.text("delete-warning")}</p>
            <button class="button">{site.text("delete-confirm")}</button>
        </form>
    };
    let menus = [("rename", rename.into_any()), ("delete", delete.into_any())].map(|(name, form)| {
        view! { <details class=name name="action"><summary class="tool">{site.text(name)}</summary>{form}</details> }
    });
    let trail = (from == "chat")
        .then(|| view! { <a class="tool trail" href=format!("{address}/trail")>{site.text("trail")}</a> }.into_any());
    view! { <div class="actions">{super::lists::share_chat_button(site, &chat.id)}{trail}{Vec::from(menus)}</div> }
        .into_any()
}
