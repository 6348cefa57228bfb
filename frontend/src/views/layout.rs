//! The frame around every page.

use std::sync::Arc;

use hydration_context::SsrSharedContext;
use leptos::prelude::*;

use crate::{Locale, Site};

/// The entry of the navigation that a page belongs to.
#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Ask,
    Collections,
    Search,
    Chats,
    None,
}

/// `main` is a closure because islands must be created inside a reactive root.
pub fn page(site: &Site, section: Section, title: &str, main: impl FnOnce() -> AnyView) -> String {
    let root = Owner::new_root(Some(Arc::new(SsrSharedContext::new_islands())));
    let body = root.with(|| body(site, section, main()).to_html());
    root.unset_with_forced_cleanup();
    document(site, title, site.islands, &body)
}

pub fn document(site: &Site, title: &str, islands: bool, body: &str) -> String {
    let script = islands.then(|| view! { <script type="module" src=site.asset("islands.js")></script> });
    let head = view! {
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content" />
        <meta name="color-scheme" content="light dark" />
        <title>{format!("{title} · CollEX")}</title>
        <link rel="stylesheet" href=site.asset("style.css") />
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
        {masthead(site, section)}
        <main id="main">{main}</main>
    }
    .into_any()
}

fn masthead(site: &Site, current: Section) -> AnyView {
    let entries = [
        (Section::Ask, "/", "nav-ask"),
        (Section::Collections, "/collections", "nav-collections"),
        (Section::Search, "/search", "nav-search"),
        (Section::Chats, "/chats", "nav-chats"),
    ];
    let links = entries.map(|(section, path, label)| {
        view! { <a href=site.path(path) aria-current=(section == current).then_some("true")>{site.text(label)}</a> }
    });
    let languages = Locale::ALL.into_iter().filter(|locale| *locale != site.locale).map(|locale| {
        let (tag, name) = (locale.tag(), locale.text("language-name"));
        view! { <a class="language" href=site.here_with("lang", tag) lang=tag hreflang=tag>{name}</a> }
    });
    view! {
        <header class="masthead">
            <a class="wordmark" href=site.path("/")>"Coll"<span>"EX"</span></a>
            <nav aria-label=site.text("nav")>{Vec::from(links)}</nav>
            {languages.collect_view()}
        </header>
    }
    .into_any()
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
    Ask,
    Camera,
    Edit,
    Less,
    More,
    Photo,
    Retry,
    Send,
    Stop,
}

pub fn icon(icon: Icon) -> AnyView {
    let outline = match icon {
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
