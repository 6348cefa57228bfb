//! All of a visitor's lists, and all of their links.

use collex_protocol::{ListChange, ListSummary, Personal, Picture, Share, ShareSource};
use leptos::prelude::*;

use super::{last_change, shared::withdrawal, title_field};
use crate::{
    Site,
    views::{
        cards::grid,
        chat::age,
        layout::{Section, heading, link, page, paragraph},
        pictures::thumbnail,
    },
};

pub struct ListPreview {
    pub list: ListSummary,
    pub covers: Vec<Picture>,
}

/// `deleted` are the lists that can be brought back, and `now` is in seconds since 1970.
pub fn lists_page(site: &Site, lists: &[ListPreview], deleted: &[ListChange], now: i64) -> String {
    let title = site.text("lists-title");
    page(site, Section::Lists, &title, || {
        let card = |ListPreview { list, covers }: &ListPreview| {
            let facts = format!("{} · {}", site.locale.counted("records", list.records), age(site, now - list.updated));
            let covers: Vec<_> = covers.iter().map(|picture| thumbnail(site, picture)).collect();
            view! {
                <li class="collection-card">
                    <span class="covers" aria-hidden="true">{covers}</span>
                    <a class="title" dir="auto" href=site.list(&list.id)>{list.title.clone()}</a>
                    {paragraph("identifier", facts)}
                </li>
            }
            .into_any()
        };
        let new = view! {
            <form class="new-list" method="post" action=site.path("/lists")>
                {title_field(site.text("list-new-title"), None)}
                <button class="button">{site.text("list-create")}</button>
            </form>
        };
        let elsewhere = [("/shares", "shares-title"), ("/devices", "devices-title")].map(|(path, label)| {
            view! { <a class="button quiet" href=site.path(path)>{site.text(label)}</a> }.into_any()
        });
        let deleted: Vec<_> = deleted.iter().filter_map(|it| last_change(site, Some(it), false, "deleted")).collect();
        view! {
            <div class="lists">
                {heading(None, title.clone())}
                {paragraph("lead", site.text("lists-lead"))}
                <div class="onward">{new.into_any()}{site.class.is_none().then(|| Vec::from(elsewhere))}</div>
                {deleted}
                {(!lists.is_empty()).then(|| grid("collections", lists.iter().map(card).collect()))}
            </div>
        }
        .into_any()
    })
}

pub fn shares_page(site: &Site, shares: &[Share], now: i64) -> String {
    let title = site.text("shares-title");
    page(site, Section::Lists, &title, || {
        let row = |share: &Share| {
            let (kind, included) = match share.of {
                ShareSource::List(_) => ("shared-list", "share-with-notes"),
                ShareSource::Chat(_) => ("shared-chat", "share-with-photos"),
            };
            let mut facts = vec![site.text(kind), age(site, now - share.updated)];
            facts.extend((share.personal == Personal::Included).then(|| site.text(included)));
            let name = link(site.shared(&share.key), share.title.clone());
            let name = view! { <div class="name">{name}{paragraph("identifier", facts.join(" · "))}</div> }.into_any();
            view! { <li>{name}{withdrawal(site, share, "tool")}</li> }.into_any()
        };
        view! {
            <div class="narrow">
                {heading(Some(link(site.path("/lists"), site.text("lists-title"))), title.clone())}
                {paragraph("lead", site.text(if shares.is_empty() { "shares-none" } else { "shares-lead" }))}
                <ul class="chats shares">{shares.iter().map(row).collect_view()}</ul>
            </div>
        }
        .into_any()
    })
}
