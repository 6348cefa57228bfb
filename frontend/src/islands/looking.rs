//! Having a picture looked at without leaving the page.

use std::{cell::Cell, rc::Rc, time::Duration};

use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::JsCast;
use web_sys::{Element, FormData, HtmlButtonElement, HtmlElement, HtmlFormElement, RequestInit, SubmitEvent};

use super::{
    cropping,
    dom::{exchange, fetch, find, listen, replace, target},
    wire::Update,
};

/// In pixels, between the window's edge and what is scrolled into it.
const MARGIN: f64 = 16.0;

struct Looking {
    root: HtmlElement,
    offline: String,
    /// HTML to show until the first report from `progress`.
    waiting: String,
    progress: String,
    /// Counts the beginnings and ends of looks, so that a late report is known for what it is.
    round: Cell<u32>,
}

pub fn attach(root: HtmlElement, offline: String, waiting: String, progress: String) {
    cropping::attach(&root);
    let this = Rc::new(Looking { root: root.clone(), offline, waiting, progress, round: 0.into() });
    listen(&root, "submit", move |event: SubmitEvent| {
        let form = target::<HtmlFormElement>(&event).filter(|form| form.method() == "post");
        let button = event.submitter().and_then(|button| button.dyn_into::<HtmlButtonElement>().ok());
        // A search leads to another page.
        if let Some((form, button)) = form.zip(button).filter(|(_, button)| button.value() != "search") {
            event.prevent_default();
            if !this.root.has_attribute("data-sending") {
                _ = this.root.set_attribute("data-sending", "");
                spawn_local(this.clone().look(form, button));
            }
        }
    });
    _ = root.set_attribute("data-ready", "");
}

impl Looking {
    fn result(&self) -> Option<Element> {
        find(&self.root, "[data-slot=sight]")
    }

    async fn look(self: Rc<Self>, form: HtmlFormElement, button: HtmlButtonElement) {
        let Ok(fields) = FormData::new_with_form(&form) else { return };
        _ = fields.append_with_str(&button.name(), &button.value());
        // The button is about to go, with the result that it is part of.
        let again = button.name() == "again";
        self.show(|result| result.set_inner_html(&self.waiting));
        self.clone().report(self.round.get(), self.waiting.clone());

        let outcome = exchange::<Update>(&form, &fields, &self.offline).await;
        self.round.set(self.round.get() + 1);
        match outcome {
            Ok(update) => {
                replace(&self.root, &update.slots);
                cropping::draw(&self.root);
                self.show(|_| ());
                if let Some(button) = find::<HtmlElement>(&self.root, ".again button").filter(|_| again) {
                    _ = button.focus();
                }
            }
            Err(problem) => self.show(|result| {
                result.set_inner_html(r#"<p class="problem"></p>"#);
                result.first_element_child().inspect(|place| place.set_text_content(Some(&problem)));
            }),
        }
        _ = self.root.remove_attribute("data-sending");
    }

    /// Changes the result, and scrolls no further than it takes to see it, with as much of the picture as fits.
    fn show(&self, change: impl FnOnce(&Element)) {
        let Some(result) = self.result() else { return };
        change(&result);
        let bounds = result.get_bounding_client_rect();
        let height = window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or_default();
        let to_picture = (self.root.get_bounding_client_rect().top() - MARGIN).min(0.0);
        let to_its_end = bounds.bottom() + MARGIN - height;
        window().scroll_by_with_x_and_y(0.0, to_picture.max(to_its_end).min(bounds.top()));
    }

    /// The first look may have a model to download.
    fn report(self: Rc<Self>, round: u32, shown: String) {
        let refresh = async move {
            if self.round.get() != round {
                return;
            }
            let html = match fetch(&self.progress, &RequestInit::new()).await {
                Ok((true, html)) => html,
                _ => shown.clone(),
            };
            if let Some(result) = self.result().filter(|_| self.round.get() == round && html != shown) {
                result.set_inner_html(&html);
            }
            self.report(round, html);
        };
        set_timeout(move || spawn_local(refresh), Duration::from_secs(1));
    }
}
