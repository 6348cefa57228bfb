//! The save button, and what follows it: a panel where there are islands, and otherwise a page.

use collex_protocol::{ChangeNumber, ListSummary, Record};
use leptos::prelude::*;

use super::{hidden, record_path, title_field};
use crate::{
    Site,
    islands::Saver,
    views::{
        cards::mount,
        layout::{Icon, Section, heading, icon, page, slot},
        text::shortened,
    },
    wire::Slot,
};

/// Like every save button, it belongs to the [`saver`].
pub fn card_save_button(site: &Site, record: &Record) -> AnyView {
    let label = site.locale.with("list-save-record", &[("title", &shortened(&record.title, 80))]);
    view! {
        <button class="keep" form="save" name="record" value=record_path(&record.reference())
            aria-label=label title=site.text("list-save")>{icon(Icon::Bookmark)}</button>
    }
    .into_any()
}

pub fn save_button(site: &Site, record: &Record) -> AnyView {
    view! {
        <button class="button quiet" form="save" name="record" value=record_path(&record.reference())>
            {icon(Icon::Bookmark)}{site.text("list-save")}
        </button>
    }
    .into_any()
}

/// Every page has it, ahead of the cards, so that they can be saved while the page is still being streamed.
pub fn saver(site: &Site) -> AnyView {
    let form = view! { <form id="save" method="post" enctype="multipart/form-data" action=action(site)></form> };
    if !site.islands {
        return form.into_any();
    }
    let content = view! {
        {form.into_any()}
        <div role="status"><div data-slot="saved"></div></div>
        <div data-slot="saving"></div>
        <button class="tool close" type="button" aria-label=site.text("list-close")>{icon(Icon::Remove)}</button>
    }
    .into_any();
    view! { <Saver offline=site.text("problem-offline")>{content}</Saver> }.into_any()
}

fn action(site: &Site) -> String {
    site.path("/lists/save")
}

/// Where a record has gone, and where else it could.
pub struct SavedView<'a> {
    pub site: &'a Site,
    pub record: &'a Record,
    /// `None` once the saving is undone.
    pub list: Option<&'a ListSummary>,
    /// `None` if it was there already.
    pub change: Option<ChangeNumber>,
    /// All of the visitor's.
    pub lists: &'a [ListSummary],
    /// The address of the page that the button was on.
    pub back: &'a str,
}

impl SavedView<'_> {
    pub fn slots(&self) -> Vec<Slot> {
        let status = view! { <p data-unsaved=self.list.is_none().then_some("")>{self.status()}</p> };
        let summary = view! { <summary class="tool">{self.invitation()}</summary> }.into_any();
        let controls = view! {
            <section aria-label=self.site.text("list-save")>
                {self.controls("tool")}
                <details>{summary}{self.choices()}</details>
            </section>
        };
        vec![slot("saved", &status.into_any().to_html()), slot("saving", &controls.into_any().to_html())]
    }

    pub fn page(&self) -> String {
        let site = self.site;
        page(site, Section::Lists, &self.status(), || {
            let back = view! { <a class="button" href=self.back.to_owned()>{site.text("list-back")}</a> }.into_any();
            view! {
                <div class="narrow saved">
                    {heading(None, site.text("list-save"))}
                    <div class="outcome">
                        {mount(site, self.record.picture(None), None)}
                        <p class="lead" role="status">{self.status()}</p>
                    </div>
                    <div class="onward">{back}{self.controls("button quiet")}</div>
                    <h2>{self.invitation()}</h2>
                    {self.choices()}
                </div>
            }
            .into_any()
        })
    }

    fn status(&self) -> String {
        let title = shortened(&self.site.translated(self.record).title, 80);
        let (id, list) = match (self.list, self.change) {
            (Some(list), Some(_)) => ("list-saved", list.title.as_str()),
            (Some(list), None) => ("list-saved-already", list.title.as_str()),
            (None, _) => ("list-unsaved", ""),
        };
        self.site.locale.with(id, &[("title", &title), ("list", list)])
    }

    fn invitation(&self) -> String {
        self.site.text(if self.list.is_some() { "list-choose-other" } else { "list-choose" })
    }

    /// Whatever it asks for comes in place of the change just made.
    fn form(&self, class: &'static str, content: AnyView) -> AnyView {
        let mut fields = vec![hidden("record", record_path(&self.record.reference())), hidden("back", self.back)];
        fields.extend(self.change.map(|change| hidden("instead_of", change.0)));
        view! {
            <form class=class method="post" enctype="multipart/form-data" action=action(self.site)>{fields}{content}</form>
        }
        .into_any()
    }

    fn controls(&self, class: &'static str) -> Vec<AnyView> {
        let site = self.site;
        let open = self
            .list
            .map(|list| view! { <a class=class href=site.list(&list.id)>{site.text("list-open")}</a> }.into_any());
        let undo = view! { <button class=class name="undo" value="true">{site.text("list-undo")}</button> };
        open.into_iter().chain(self.change.map(|_| self.form("undo", undo.into_any()))).collect()
    }

    fn choices(&self) -> AnyView {
        let site = self.site;
        let others = self.lists.iter().filter(|list| self.list.is_none_or(|current| current.id != list.id));
        let choice = |list: &ListSummary| {
            view! { <button class="example" name="list" value=list.id.to_string() dir="auto">{list.title.clone()}</button> }
                .into_any()
        };
        let others: Vec<_> = others.map(choice).collect();
        let new = view! {
            {title_field(site.text("list-new-title"), None)}
            <button class="button quiet">{site.text("list-create")}</button>
        };
        view! {
            {(!others.is_empty()).then(|| self.form("other-lists", others.into_any()))}
            {self.form("new-list", new.into_any())}
        }
        .into_any()
    }
}
