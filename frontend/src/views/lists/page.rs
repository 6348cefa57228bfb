//! One list, as its owner arranges it.

use collex_protocol::{List, ListChange, ListEntry, MAX_LIST_NOTE, Record};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::{hidden, last_change, posting, record_path, title_field};
use crate::{
    Site,
    views::{
        cards::annotated_card,
        exporting::export_menu,
        layout::{Icon, Section, heading, icon, link, page, paragraph},
        text::{escaped, linked, shortened},
    },
};

/// The buttons of an entry.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EntryWish {
    Top,
    Up,
    Down,
    Remove,
    Note,
}

pub struct ListPage<'a> {
    pub list: &'a List,
    /// Entry for entry.
    pub records: &'a [Record],
    /// The one that can be undone.
    pub change: Option<&'a ListChange>,
    pub is_undone: bool,
    /// The entry and button that get the focus, so that the visitor goes on where they were.
    pub focus: Option<(usize, EntryWish)>,
}

pub fn list_page(site: &Site, shown: &ListPage) -> String {
    let ListPage { list, records, .. } = *shown;
    page(site, Section::Lists, &list.title, || {
        let entry = |(at, (entry, record)): (usize, (&ListEntry, &Record))| {
            let notes = view! { {remark(entry)}{controls(site, shown, at, entry, record)} };
            annotated_card(site, record, None, None, true, Some(notes.into_any()))
        };
        let cards: Vec<_> = list.entries.iter().zip(records).enumerate().map(entry).collect();
        let content = if cards.is_empty() {
            paragraph("lead", site.text("list-empty"))
        } else {
            view! { <div class="onward">{onward(site, list)}</div><ol class="entries">{cards}</ol> }.into_any()
        };
        let count = paragraph("identifier", site.locale.counted("records", records.len() as u64));
        view! {
            <div class="list">
                {heading(Some(link(site.path("/lists"), site.text("lists-title"))), list.title.clone())}
                <div class="list-head">{count}{actions(site, list)}</div>
                {content}
                {last_change(site, shown.change, shown.is_undone, "last-change")}
            </div>
        }
        .into_any()
    })
}

/// Where a teacher or a researcher goes from here.
fn onward(site: &Site, list: &List) -> Vec<AnyView> {
    let mut ways = vec![];
    if site.class.is_none() {
        let way = |path: &str, label: &str| {
            let address = site.path(&format!("{path}?list={}", list.id));
            view! { <a class="button quiet" href=address>{site.text(label)}</a> }.into_any()
        };
        ways.push(posting(site.path("/shares"), vec![hidden("list", &list.id)], "button quiet", site.text("share")));
        ways.push(way("/lessons", "list-lesson"));
        ways.push(way("/classes/new", "class-make"));
    }
    ways.push(export_menu(site, &site.path(&format!("/api/lists/{}/export", list.id)), None));
    ways
}

fn actions(site: &Site, list: &List) -> AnyView {
    let address = site.list(&list.id);
    let rename = view! {
        <form method="post" action=format!("{address}/rename")>
            {title_field(site.text("list-title"), Some(list.title.clone()))}
            <button class="button">{site.text("save")}</button>
        </form>
    };
    let delete = view! {
        <form method="post" action=format!("{address}/delete")>
            <p>{site.text("list-delete-warning")}</p>
            <button class="button">{site.text("list-delete")}</button>
        </form>
    };
    let menus = [("rename", rename.into_any()), ("delete", delete.into_any())].map(|(name, form)| {
        view! { <details class=name name="action"><summary class="tool">{site.text(name)}</summary>{form}</details> }
    });
    view! { <div class="actions">{Vec::from(menus)}</div> }.into_any()
}

pub fn remark(entry: &ListEntry) -> Option<AnyView> {
    (!entry.note.is_empty()).then(|| view! { <p class="remark" dir="auto">{linked(&entry.note)}</p> }.into_any())
}

fn controls(site: &Site, shown: &ListPage, at: usize, entry: &ListEntry, record: &Record) -> AnyView {
    let (action, count) = (format!("{}/entries", site.list(&shown.list.id)), shown.records.len());
    let (path, title) = (record_path(&entry.record), shortened(&site.translated(record).title, 80));
    let has_focus = |wish| shown.focus == Some((at, wish));
    let place = format!("place-{at}");
    let buttons = [
        (EntryWish::Top, "top", Icon::Top, at == 0),
        (EntryWish::Up, "up", Icon::Up, at == 0),
        (EntryWish::Down, "down", Icon::Down, at + 1 == count),
        (EntryWish::Remove, "remove", Icon::Remove, false),
    ];
    // At either end a button stays where the focus can rest on it, and does nothing.
    let buttons = buttons.map(|(wish, name, symbol, is_idle)| {
        let (label, kind) = (site.text(&format!("list-{name}")), if is_idle { "button" } else { "submit" });
        view! {
            <button class="tool" type=kind name="wish" value=name autofocus=has_focus(wish)
                aria-label=format!("{label}: {title}") title=label
                aria-describedby=place.clone() aria-disabled=is_idle.then_some("true")>{icon(symbol)}</button>
        }
        .into_any()
    });
    let [number, total] = [at + 1, count].map(|number| site.locale.number(number as u64));
    let arranging = view! {
        <form class="arranging" method="post" action=action.clone()>
            <span class="identifier" id=place>{format!("{number} / {total}")}</span>
            {hidden("record", &path)}{Vec::from(buttons)}
        </form>
    };
    let label = site.text(if entry.note.is_empty() { "list-note-add" } else { "list-note-edit" });
    let field = view! {
        <textarea name="note" rows="3" dir="auto" maxlength=MAX_LIST_NOTE
            aria-label=format!("{label}: {title}") inner_html=escaped(&entry.note)></textarea>
    };
    let form = view! {
        <form method="post" action=action>
            {hidden("record", &path)}{field.into_any()}
            <button class="button" name="wish" value="note">{site.text("save")}</button>
        </form>
    };
    let summary =
        view! { <summary class="tool" autofocus=has_focus(EntryWish::Note)>{icon(Icon::Edit)}{label}</summary> };
    let noting = view! { <details class="noting">{summary.into_any()}{form.into_any()}</details> };
    view! { <div class="controls">{arranging.into_any()}{noting.into_any()}</div> }.into_any()
}
