//! What a read-only link shows. Its owner gets the same page with a bar above it, before and after publishing.

use collex_protocol::{ChatId, LinkKey, List, ListEntry, Personal, Record, Share, ShareSource, Shelf, Turn};
use leptos::prelude::*;

use super::{hidden, page::remark, posting};
use crate::{
    Site,
    views::{
        SharedLink,
        cards::annotated_card,
        exporting::export_menu,
        layout::{Section, heading, page, paragraph, slot},
        markdown::passage,
        qr::shared_link,
        turn::shared_cards,
    },
};

pub struct SharedPage<'a> {
    pub key: &'a LinkKey,
    /// Only for its owner.
    pub own: Option<(&'a Share, &'a SharedLink)>,
}

/// Nothing in it but what may be shown.
pub struct SharedChat {
    /// It never reaches the reader.
    pub id: ChatId,
    pub title: String,
    pub turns: Vec<Turn>,
    pub shelf: Shelf,
}

pub fn share_chat_button(site: &Site, chat: &ChatId) -> Option<AnyView> {
    site.class.is_none().then(|| posting(site.path("/shares"), vec![hidden("chat", chat)], "tool", site.text("share")))
}

pub fn shared_list_page(site: &Site, shown: &SharedPage, list: &List, records: &[Record]) -> String {
    framed(site, shown, "shared-list", &list.title, || {
        let card =
            |(entry, record): (&ListEntry, &Record)| annotated_card(site, record, None, None, true, remark(entry));
        let cards: Vec<_> = list.entries.iter().zip(records).map(card).collect();
        let copy = format!("{}/copy", site.shared(shown.key));
        let export = export_menu(site, &site.path(&format!("/api/shared/{}/export", shown.key)), None);
        let ways = vec![posting(copy, vec![], "button quiet", site.text("shared-copy")), export];
        view! {
            {paragraph("identifier", site.locale.counted("records", records.len() as u64))}
            <div class="onward">{ways}</div>
            <ol class="cards">{cards}</ol>
        }
        .into_any()
    })
}

pub fn shared_chat_page(site: &Site, shown: &SharedPage, chat: &SharedChat) -> String {
    framed(site, shown, "shared-chat", &chat.title, || {
        let article = |turn: &Turn| {
            let answer: String = turn.passages().map(|parts| passage(site, parts, &chat.shelf)).collect();
            let reply = slot("cards", &shared_cards(site, turn, &chat.shelf)).html + &slot("answer", &answer).html;
            let photo = turn.question.photo.as_ref().map(|photo| {
                view! { <img src=format!("{}/photos/{photo}", site.shared(shown.key)) alt=site.text("photo") /> }
            });
            let text = if turn.question.text.is_empty() { site.text("photo") } else { turn.question.text.clone() };
            let question = view! { <header class="question">{photo}<h2 dir="auto">{text}</h2></header> }.into_any();
            view! { <article class="turn">{question}<div class="reply" inner_html=reply></div></article> }.into_any()
        };
        view! {
            // An idea's button fills in the reader's own composer.
            <form id="composer" action=site.path("/")></form>
            {chat.turns.iter().map(article).collect_view()}
            <p><a class="button" href=site.path("/")>{site.text("shared-ask")}</a></p>
        }
        .into_any()
    })
}

fn framed(site: &Site, shown: &SharedPage, kind: &str, title: &str, content: impl FnOnce() -> AnyView) -> String {
    page(site, Section::None, title, || {
        view! {
            <div class="shared">
                {shown.own.map(|(share, link)| owners_bar(site, share, link))}
                {heading(Some(site.text(kind).into_any()), title.to_owned())}
                {paragraph("note", site.text("shared-by-visitor"))}
                {content()}
            </div>
        }
        .into_any()
    })
}

fn owners_bar(site: &Site, share: &Share, link: &SharedLink) -> AnyView {
    let (source, personal) = match &share.of {
        ShareSource::List(list) => (hidden("list", list), "notes"),
        ShareSource::Chat(chat) => (hidden("chat", chat), "photos"),
    };
    let mut ways = vec![];
    if share.published {
        ways.push(
            view! { <a class="button quiet" href=site.path("/shares")>{site.text("shares-title")}</a> }.into_any(),
        );
    } else {
        let publish = site.path(&format!("/shares/{}/publish", share.key));
        ways.push(posting(publish, vec![], "button publish", site.text("share-publish")));
        let include = share.personal == Personal::LeftOut;
        let label = site.text(&format!("share-{}-{personal}", if include { "include" } else { "omit" }));
        let other =
            posting(site.path("/shares"), vec![source, hidden(personal, include)], "button quiet personal", label);
        ways.extend((share.personal != Personal::Absent).then_some(other));
    }
    ways.push(withdrawal(site, share, "button quiet withdraw"));
    let state = if share.published { "share-published" } else { "share-preview" };
    view! {
        <section class="owners-bar" aria-label=site.text(state)>
            <p><b>{site.text(state)}</b>" "{site.text(&format!("{state}-lead"))}</p>
            {share.published.then(|| shared_link(site, link))}
            <div class="onward">{ways}</div>
        </section>
    }
    .into_any()
}

pub fn withdrawal(site: &Site, share: &Share, class: &'static str) -> AnyView {
    let label = site.text(if share.published { "share-withdraw" } else { "share-cancel" });
    posting(site.path(&format!("/shares/{}/delete", share.key)), vec![], class, label)
}
