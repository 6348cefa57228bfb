//! What the curator's pages share: their addresses, their two rows of links, and the pieces of their forms.

use collex_protocol::{Collection, CollectionName, PictureHash, RecordId, RecordRef};
use leptos::prelude::*;
use url::form_urlencoded;

use crate::{
    Site,
    views::{
        layout::{Section, heading, page, paragraph},
        text::escaped,
    },
};

/// The visitor's address of the same thing, moved beneath `/curator`.
fn curators(site: &Site, public: String) -> String {
    site.path(&format!("/curator{}", &public[site.base.len()..]))
}

pub fn collection_path(site: &Site, name: &CollectionName) -> String {
    curators(site, site.collection(name))
}

pub fn record_path(site: &Site, collection: &CollectionName, id: &RecordId) -> String {
    curators(site, site.record(&RecordRef { collection: collection.clone(), id: id.clone() }))
}

/// Also of a hidden record.
pub fn thumbnail(site: &Site, picture: Option<&PictureHash>) -> AnyView {
    let picture = picture.map(|hash| view! { <img src=curators(site, site.thumbnail(hash)) alt="" loading="lazy" /> });
    view! { <span class="mount">{picture}</span> }.into_any()
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Collections,
    Import,
    Models,
    Usage,
    Tokens,
    Password,
}

pub fn desk(site: &Site, current: Tab, title: &str, content: impl FnOnce() -> AnyView) -> String {
    let entries = [
        (Tab::Collections, "/curator", "nav-collections"),
        (Tab::Import, "/curator/import", "curator-import"),
        (Tab::Models, "/curator/models", "curator-models"),
        (Tab::Usage, "/curator/usage", "usage"),
        (Tab::Tokens, "/curator/tokens", "tokens"),
        (Tab::Password, "/curator/password", "curator-password"),
    ];
    page(site, Section::None, title, || {
        let links = entries.map(|(tab, path, label)| tab_link(site.path(path), site.text(label), tab == current));
        view! {
            <div class="desk">
                <nav class="desk-bar" aria-label=site.text("curator")>
                    <strong>{site.text("curator")}</strong>
                    {Vec::from(links)}
                    {post(site.path("/curator/sign-out"), button("tool", site.text("curator-sign-out")))}
                </nav>
                {done(site)}
                {content()}
            </div>
        }
        .into_any()
    })
}

fn tab_link(address: String, label: String, is_current: bool) -> AnyView {
    view! { <a href=address aria-current=is_current.then_some("true")>{label}</a> }.into_any()
}

/// What the form that led here has done, as its `?done=` says.
fn done(site: &Site) -> Option<AnyView> {
    let (_, what) = form_urlencoded::parse(site.query.as_bytes()).find(|(name, _)| name == "done")?;
    let message = site.locale.message(&format!("curator-done-{what}"), &Default::default())?;
    Some(view! { <p class="done" role="status">{message}</p> }.into_any())
}

/// The head of each of a collection's pages. `current` is the last step of its address.
pub fn collection_head(site: &Site, collection: &Collection, current: &str) -> AnyView {
    let address = collection_path(site, &collection.name);
    let links = [("", "curator-about"), ("/records", "curator-records"), ("/quality", "curator-quality")]
        .map(|(step, label)| tab_link(format!("{address}{step}"), site.text(label), step == current));
    let count = site.locale.counted("records", collection.records);
    view! {
        {heading(Some(count.into_any()), collection.title.clone())}
        <nav class="tabs" aria-label=site.text("collection")>{Vec::from(links)}</nav>
    }
    .into_any()
}

pub fn post(action: String, content: AnyView) -> AnyView {
    view! { <form method="post" action=action>{content}</form> }.into_any()
}

/// A form whose controls stand one below the other.
pub fn sheet(action: String, content: Vec<AnyView>) -> AnyView {
    view! { <form class="sheet" method="post" action=action>{content}</form> }.into_any()
}

pub fn row(content: Vec<AnyView>) -> AnyView {
    view! { <div class="buttons">{content}</div> }.into_any()
}

pub fn button(class: &'static str, label: String) -> AnyView {
    view! { <button class=class>{label}</button> }.into_any()
}

pub fn choice(class: &'static str, name: &'static str, value: &str, label: String) -> AnyView {
    view! { <button class=class name=name value=value.to_owned()>{label}</button> }.into_any()
}

pub fn button_link(class: &'static str, address: String, label: String) -> AnyView {
    view! { <a class=class href=address>{label}</a> }.into_any()
}

pub fn hidden(name: impl Into<String>, value: impl Into<String>) -> AnyView {
    view! { <input type="hidden" name=name.into() value=value.into() /> }.into_any()
}

pub fn labelled(label: String, hint: Option<String>, control: AnyView) -> AnyView {
    let hint = hint.map(|hint| view! { <small>{hint}</small> });
    view! { <label class="labelled"><span>{label}</span>{control}{hint}</label> }.into_any()
}

pub fn text_input(name: &'static str, value: &str) -> AnyView {
    view! { <input name=name value=value.to_owned() autocomplete="off" spellcheck="false" /> }.into_any()
}

pub fn text_area(name: String, text: &str) -> AnyView {
    let rows = text.lines().map(|line| line.chars().count() / 70 + 1).sum::<usize>().clamp(1, 12);
    view! { <textarea name=name rows=rows dir="auto" inner_html=escaped(text)></textarea> }.into_any()
}

pub fn checkbox(name: String, is_ticked: bool, label: AnyView) -> AnyView {
    view! { <label class="tick"><input type="checkbox" name=name value="true" checked=is_ticked />{label}</label> }
        .into_any()
}

/// `options` are values with their labels.
pub fn select(name: String, chosen: &str, options: Vec<(String, String)>) -> AnyView {
    let options = options.into_iter().map(|(value, label)| {
        let is_chosen = value == chosen;
        view! { <option value=value selected=is_chosen>{label}</option> }
    });
    view! { <select name=name>{options.collect_view()}</select> }.into_any()
}

pub fn badge(text: String) -> AnyView {
    view! { <span class="badge">{text}</span> }.into_any()
}

pub fn alert(problem: Option<&str>) -> AnyView {
    problem.map(|text| view! { <p class="problem" role="alert">{text.to_owned()}</p> }).into_any()
}

/// A button that first shows what it would destroy.
pub fn deletion(site: &Site, action: String, warning: AnyView) -> AnyView {
    let confirm = choice("button danger", "confirm", "true", site.text("curator-delete-confirm"));
    view! {
        <details class="deletion">
            <summary class="button quiet">{site.text("curator-delete")}</summary>
            <form method="post" action=action><p>{warning}</p>{confirm}</form>
        </details>
    }
    .into_any()
}

/// Hides the thing at `address`, or shows it again.
pub fn visibility(site: &Site, address: &str, is_hidden: bool) -> AnyView {
    let (class, label) = if is_hidden { ("button", "curator-show") } else { ("button quiet", "curator-hide") };
    post(format!("{address}/visibility"), choice(class, "hidden", &(!is_hidden).to_string(), site.text(label)))
}

/// A count, with the first of the things counted.
pub struct Listed {
    pub count: u64,
    pub first: Vec<String>,
}

/// Nothing if there are none, and open if they are few.
pub fn listing(site: &Site, title: &str, listed: &Listed) -> AnyView {
    let more = listed.count.saturating_sub(listed.first.len() as u64);
    let more = (more > 0).then(|| paragraph("note", site.locale.counted("curator-and-more", more)));
    let items = listed.first.iter().map(|item| view! { <li dir="auto">{item.clone()}</li> });
    let is_short = listed.count <= 8;
    let listing = view! {
        <details class="listing" open=is_short>
            <summary><span>{site.text(title)}</span><b>{site.locale.number(listed.count)}</b></summary>
            <ul class="lines">{items.collect_view()}</ul>
            {more}
        </details>
    };
    (listed.count > 0).then_some(listing).into_any()
}

/// The first figure, and those of the others that are not 0.
pub fn tally(site: &Site, counts: &[(&str, u64)]) -> AnyView {
    let told = counts.iter().enumerate().filter(|(position, (_, count))| *position == 0 || *count > 0);
    let figures = told.map(|(_, (label, count))| {
        view! { <div><dt>{site.text(label)}</dt><dd>{site.locale.number(*count)}</dd></div> }
    });
    view! { <dl class="tally">{figures.collect_view()}</dl> }.into_any()
}
