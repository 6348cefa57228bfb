//! The frame around every page.

use std::sync::Arc;

use hydration_context::SsrSharedContext;
use leptos::prelude::*;

use super::{classes::class_bar, compare::tray, lists::saver};
use crate::{Locale, Site, wire::Slot};

/// Stands in a streamed page where the slots go. Escaping keeps any other text from looking like it.
pub(super) const SLOTS_FOLLOW: &str = "<!--slots-->";

/// A page that is to be streamed comes in two halves, between which go the slots.
pub fn halves(html: String) -> (String, Option<String>) {
    match html.split_once(SLOTS_FOLLOW) {
        Some((head, tail)) => (head.to_owned(), Some(tail.to_owned())),
        None => (html, None),
    }
}

pub(super) fn slot(name: &str, html: &str) -> Slot {
    Slot { name: name.into(), html: format!("<div data-slot=\"{name}\">{html}</div>") }
}

/// The entry of the navigation that a page belongs to.
#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Ask,
    Collections,
    Search,
    Chats,
    Lists,
    Lessons,
    None,
}

/// `main` is a closure because islands must be created inside a reactive root.
pub fn page(site: &Site, section: Section, title: &str, main: impl FnOnce() -> AnyView) -> String {
    let root = Owner::new_root(Some(Arc::new(SsrSharedContext::new_islands())));
    let body = root.with(|| body(site, section, main()).to_html());
    root.unset_with_forced_cleanup();
    document(site, title, site.islands, &body)
}

/// Adds tags to a page's head. Escaping keeps its title from looking like the end of that.
pub fn with_head(page: String, tags: &str) -> String {
    page.replacen("</head>", &format!("{tags}</head>"), 1)
}

pub fn document(site: &Site, title: &str, islands: bool, body: &str) -> String {
    let script = islands.then(|| view! { <script type="module" src=site.asset("islands.js")></script> });
    let colour = site.brand.style.as_ref().map(|style| view! { <link rel="stylesheet" href=site.path(style) /> });
    let head = view! {
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content" />
        <meta name="color-scheme" content="light dark" />
        <title>{format!("{title} · {}", site.name())}</title>
        <link rel="stylesheet" href=site.asset("style.css") />
        {colour}
        <link rel="icon" href=site.asset("icon.svg") />
        {script}
    };
    format!(
        "<!DOCTYPE html><html lang=\"{}\"><head>{}</head><body>{body}</body></html>",
        site.locale.tag(),
        head.to_html()
    )
}

fn body(site: &Site, section: Section, main: AnyView) -> AnyView {
    view! {
        <a class="skip" href="#main">{site.text("skip")}</a>
        {site.class.as_ref().map(|class| class_bar(site, class))}
        {masthead(site, section)}
        {saver(site)}
        <main id="main">{main}</main>
        {tray(site)}
        {colophon(site)}
    }
    .into_any()
}

fn colophon(site: &Site) -> AnyView {
    let entries = [("/privacy", "privacy"), ("/classes", "classes"), ("/api/docs", "api"), ("/curator", "curators")];
    let shown = entries.into_iter().take(if site.class.is_some() { 1 } else { entries.len() });
    let links: Vec<_> = shown.map(|(path, label)| link(site.path(path), site.text(label))).collect();
    view! { <footer class="colophon">{links}</footer> }.into_any()
}

fn wordmark(site: &Site) -> AnyView {
    let (brand, start) = (&site.brand, site.path("/"));
    if brand.name.is_none() && brand.logo.is_none() {
        return view! { <a class="wordmark" href=start>"Coll"<span>"EX"</span></a> }.into_any();
    }
    let logo = brand.logo.as_ref().map(|logo| view! { <img src=site.path(logo) alt="" /> });
    view! { <a class="wordmark own" href=start>{logo}<span>{site.name().to_owned()}</span></a> }.into_any()
}

fn masthead(site: &Site, current: Section) -> AnyView {
    let entries = [
        (Section::Ask, "/", "nav-ask"),
        (Section::Collections, "/collections", "nav-collections"),
        (Section::Search, "/search", "nav-search"),
        (Section::Chats, "/chats", "nav-chats"),
        (Section::Lists, "/lists", "nav-lists"),
        (Section::Lessons, "/lessons", "nav-lessons"),
    ];
    let links = entries.map(|(section, path, label)| {
        view! { <a href=site.path(path) aria-current=(section == current).then_some("true")>{site.text(label)}</a> }
    });
    view! {
        <header class="masthead">
            {wordmark(site)}
            <nav aria-label=site.text("nav")>{Vec::from(links)}</nav>
            {languages(site)}
        </header>
    }
    .into_any()
}

fn languages(site: &Site) -> AnyView {
    let choices = Locale::ALL.map(|locale| {
        let (tag, current) = (locale.tag(), (locale == site.locale).then_some("true"));
        let (address, name) = (site.here_with("lang", tag), locale.text("language-name"));
        view! { <li><a href=address lang=tag hreflang=tag aria-current=current>{name}</a></li> }.into_any()
    });
    let summary = view! {
        <summary class="tool" title=site.text("language")>{icon(Icon::Globe)}{site.text("language-name")}</summary>
    };
    view! { <details class="languages">{summary.into_any()}<ul>{Vec::from(choices)}</ul></details> }.into_any()
}

pub fn heading(eyebrow: Option<AnyView>, title: String) -> AnyView {
    let eyebrow = eyebrow.map(|text| view! { <p class="eyebrow">{text}</p> });
    view! { <header class="heading">{eyebrow}<h1>{title}</h1></header> }.into_any()
}

pub fn section(title: String, content: AnyView) -> AnyView {
    view! { <section class="band"><h2>{title}</h2>{content}</section> }.into_any()
}

pub fn link(address: String, label: String) -> AnyView {
    view! { <a href=address>{label}</a> }.into_any()
}

pub fn paragraph(class: &'static str, text: String) -> AnyView {
    view! { <p class=class>{text}</p> }.into_any()
}

pub fn problem_page(site: &Site, title: &str, message: &str) -> String {
    page(site, Section::None, title, || {
        view! {
            <div class="narrow">
                {heading(None, title.to_owned())}
                <p class="lead" role="alert">{message.to_owned()}</p>
                <p><a class="button" href=site.path("/")>{site.text("to-start")}</a></p>
            </div>
        }
        .into_any()
    })
}

#[derive(Clone, Copy)]
pub enum Icon {
    Add,
    Ask,
    Bookmark,
    Camera,
    Crop,
    Down,
    Edit,
    Eye,
    Globe,
    Less,
    More,
    Photo,
    Remove,
    Retry,
    Send,
    Stop,
    Top,
    Up,
}

pub fn icon(icon: Icon) -> AnyView {
    let outline = match icon {
        Icon::Add => "M12 5v14M5 12h14",
        Icon::Bookmark => "M6 4h12v17l-6-4.5L6 21z",
        Icon::Down => "M6 9l6 6 6-6",
        Icon::Up => "M6 15l6-6 6 6",
        Icon::Top => "M6 6h12M6 17l6-6 6 6",
        Icon::Crop => "M7 3v14h14M3 7h14v14",
        Icon::Eye => "M2 12c3-5 6-7 10-7s7 2 10 7c-3 5-6 7-10 7s-7-2-10-7zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
        Icon::Globe => "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18z",
        Icon::Remove => "M6 6l12 12M18 6L6 18",
        Icon::Ask => "M4 5h16v11h-9l-4 4v-4H4z",
        Icon::Less => {
            "M8 15V4H4v11zM8 14l4 7c2 0 2.5-2 2-3.5L13.5 15H19c1 0 1.7-1 1.4-2l-1.8-7.5C18.4 4.6 17.8 4 17 4H8"
        }
        Icon::More => "M8 9v11H4V9zM8 10l4-7c2 0 2.5 2 2 3.5L13.5 9H19c1 0 1.7 1 1.4 2l-1.8 7.5c-.2.9-.8 1.5-1.6 1.5H8",
        Icon::Camera => "M3 8h4l2-3h6l2 3h4v11H3zM12 9.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7z",
        Icon::Edit => "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
        Icon::Photo => "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 8.5v.5",
        Icon::Retry => "M19 12a7 7 0 1 1-2.5-5.4L19 9M19 4v5h-5",
        Icon::Send => "M12 19V5M6 11l6-6 6 6",
        Icon::Stop => "M7 7h10v10H7z",
    };
    view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=outline /></svg> }.into_any()
}
