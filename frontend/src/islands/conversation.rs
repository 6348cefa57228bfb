//! Asking without leaving the page, and following the answer.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    time::Duration,
};

use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Element, Event, EventSource, File, FocusOptions, FormData, HtmlButtonElement, HtmlElement, HtmlFormElement,
    HtmlSelectElement, HtmlTextAreaElement, KeyboardEvent, MessageEvent, SubmitEvent,
};

use super::{
    dom::{exchange, find, listen, post, replace, target},
    wire::{Accepted, MAX_PHOTO_BYTES, Update},
};

/// Safari ends a composition before it sends the confirming Enter, which then has this code.
const COMPOSING_KEY: u32 = 229;

/// How many error pages in a row end the attempts to follow a turn.
const REFUSALS: u32 = 40;

struct Conversation {
    root: HtmlElement,
    offline: String,
    too_large: String,
    stream: RefCell<Option<EventSource>>,
    refusals: Cell<u32>,
    /// Whether the page scrolls along with the answer. Scrolling up ends that.
    following: Cell<bool>,
}

pub fn attach(root: HtmlElement, offline: String, too_large: String) {
    let chat = Rc::new(Conversation {
        root,
        offline,
        too_large,
        stream: None.into(),
        refusals: 0.into(),
        following: true.into(),
    });

    listen(&chat.root, "keydown", |event: KeyboardEvent| {
        let composing = event.is_composing() || event.key_code() == COMPOSING_KEY;
        if event.key() == "Enter"
            && !event.shift_key()
            && !composing
            && let Some(form) = target::<HtmlTextAreaElement>(&event).and_then(|text| text.form())
        {
            event.prevent_default();
            _ = form.request_submit();
        }
    });

    let this = chat.clone();
    listen(&chat.root, "submit", move |event: SubmitEvent| {
        let Some(form) = target::<HtmlFormElement>(&event) else { return };
        event.prevent_default();
        if form.id() == "stop" {
            spawn_local(this.clone().stop(form));
        } else if !this.root.has_attribute("data-sending") && this.running_turn().is_none() {
            let button = event.submitter().and_then(|button| button.dyn_into().ok());
            _ = this.root.set_attribute("data-sending", "");
            spawn_local(this.clone().ask(form, button));
        }
    });

    let (this, mut last) = (chat.clone(), 0.0);
    listen(&window(), "scroll", move |_: Event| {
        let now = window().scroll_y().unwrap_or_default();
        if now < last - 4.0 {
            this.following.set(false);
        }
        last = now;
    });

    // The back button may bring the page back as it was left, in the middle of sending.
    let this = chat.clone();
    listen(&window(), "pageshow", move |_: Event| {
        _ = this.root.remove_attribute("data-sending");
        this.follow();
    });

    if chat.running_turn().is_some() {
        chat.await_next_message();
    }
    chat.follow();
    _ = chat.root.set_attribute("data-ready", "");
}

impl Conversation {
    fn running_turn(&self) -> Option<Element> {
        find(&self.root, ".reply[data-updates]")
    }

    fn report(&self, problem: &str) {
        if let Some(place) = find::<Element>(&self.root, "#problem") {
            place.set_text_content(Some(problem));
        }
    }

    async fn stop(self: Rc<Self>, form: HtmlFormElement) {
        if post(&form, &JsValue::NULL).await.is_err() {
            self.report(&self.offline);
        }
    }

    async fn ask(self: Rc<Self>, form: HtmlFormElement, button: Option<HtmlButtonElement>) {
        self.report("");
        // An idea, an example or a retry is a named button, and leaves what the visitor has typed alone.
        let button = button.filter(|button| !button.name().is_empty());
        match self.send(&form, button.as_ref()).await {
            Ok(accepted) => {
                if button.is_none() {
                    clear(&form);
                }
                let Some(turns) = find::<Element>(&self.root, "#turns") else {
                    _ = window().location().assign(&accepted.location);
                    return;
                };
                self.show(&turns, &accepted);
            }
            Err(problem) => self.report(&problem),
        }
        _ = self.root.remove_attribute("data-sending");
    }

    async fn send(&self, form: &HtmlFormElement, button: Option<&HtmlButtonElement>) -> Result<Accepted, String> {
        let offline = |_| self.offline.clone();
        let fields = FormData::new_with_form(form).map_err(offline)?;
        if let Some(button) = button {
            fields.delete("photo");
            fields.append_with_str(&button.name(), &button.value()).map_err(offline)?;
        }
        // A turn's editor has no picker of its own.
        if let Some(picker) = find::<HtmlSelectElement>(&self.root, "select[name=model]") {
            fields.set_with_str("model", &picker.value()).map_err(offline)?;
        }
        if fields.get("photo").dyn_ref::<File>().is_some_and(|photo| photo.size() > MAX_PHOTO_BYTES as f64) {
            return Err(self.too_large.clone());
        }
        exchange(form, &fields, &self.offline).await
    }

    fn show(self: &Rc<Self>, turns: &Element, accepted: &Accepted) {
        while let Some(replaced) = turns.children().item(accepted.turn as u32) {
            replaced.remove();
        }
        // Another tab has added turns that this one lacks.
        if (turns.child_element_count() as usize) < accepted.turn {
            _ = window().location().reload();
            return;
        }
        _ = turns.insert_adjacent_html("beforeend", &accepted.html);
        if let Some(turn) = turns.last_element_child() {
            turn.scroll_into_view();
        }
        if let Ok(history) = window().history() {
            _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&accepted.location));
        }
        self.await_next_message();
        let this = self.clone();
        request_animation_frame(move || this.following.set(true));
        self.follow();
    }

    /// On a phone, focus would raise the keyboard over the answer.
    fn await_next_message(&self) {
        let mouse = window().match_media("(pointer: fine)").ok().flatten().is_some_and(|query| query.matches());
        if let Some(text) = find::<HtmlElement>(&self.root, "#composer textarea") {
            let in_place = FocusOptions::new();
            in_place.set_prevent_scroll(true);
            _ = if mouse { text.focus_with_options(&in_place) } else { text.blur() };
        }
    }

    fn follow(self: &Rc<Self>) {
        self.stop_following();
        let Some(reply) = self.running_turn() else { return };
        // Or else an answer that is the same as the last would go unheard.
        find::<Element>(&self.root, "#announcement").inspect(|place| place.set_text_content(None));
        let Some(stream) = reply.get_attribute("data-updates").and_then(|source| EventSource::new(&source).ok()) else {
            return;
        };
        let this = self.clone();
        listen(&stream, "message", move |event: MessageEvent| {
            if let Some(update) = event.data().as_string().and_then(|json| serde_json::from_str(&json).ok()) {
                this.apply(&reply, &update);
            }
        });
        let (this, source) = (self.clone(), stream.clone());
        listen(&stream, "error", move |_: Event| {
            this.report(&this.offline);
            // The browser reconnects by itself, except after an error page such as a proxy's during a restart.
            if source.ready_state() == EventSource::CLOSED && this.refusals.replace(this.refusals.get() + 1) < REFUSALS
            {
                let this = this.clone();
                set_timeout(move || this.follow(), Duration::from_secs(3));
            }
        });
        let this = self.clone();
        listen(&stream, "open", move |_: Event| {
            this.refusals.set(0);
            this.report("");
        });
        self.stream.replace(Some(stream));
    }

    fn stop_following(&self) {
        if let Some(stream) = self.stream.take() {
            stream.close();
        }
    }

    /// A screen reader hears an answer once, when it is whole.
    fn announce(&self, reply: &Element) {
        let Some(place) = find::<Element>(&self.root, "#announcement") else { return };
        let spoken = ["[data-slot=answer]", ".ending"].into_iter().filter_map(|part| find::<HtmlElement>(reply, part));
        let words = spoken.map(|part| part.inner_text()).collect::<Vec<_>>().join(" ");
        place.set_text_content(Some(words.trim()));
    }

    fn apply(&self, reply: &Element, update: &Update) {
        replace(reply, &update.slots);
        if update.ended {
            self.stop_following();
            _ = reply.remove_attribute("data-updates");
            self.announce(reply);
        }
        if self.following.get()
            && let Some(composer) = find::<Element>(&self.root, "#composer")
            && let Some(end) = find::<Element>(reply, "[data-slot=state]")
        {
            let hidden = end.get_bounding_client_rect().bottom() - composer.get_bounding_client_rect().top();
            window().scroll_by_with_x_and_y(0.0, hidden.max(0.0));
        }
    }
}

/// Empties the text and the photo, but keeps the chosen model.
fn clear(form: &HtmlFormElement) {
    if let Some(text) = find::<HtmlTextAreaElement>(form, "textarea") {
        text.set_value("");
    }
    if let Ok(reset) = Event::new("reset") {
        _ = form.dispatch_event(&reset);
    }
}
