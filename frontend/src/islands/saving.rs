//! Saving a record without leaving the page.
//!
//! The focus stays on the button that was pressed, and a status says where the record went. To the keyboard the panel
//! then comes right after that button, wherever it is in the page.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::JsCast;
use web_sys::{
    Element, Event, FocusOptions, FormData, HtmlButtonElement, HtmlElement, HtmlFormElement, KeyboardEvent, SubmitEvent,
};

use super::{
    dom::{exchange, find, listen, replace, target},
    wire::Slot,
};

struct Saving {
    root: HtmlElement,
    offline: String,
    /// The save button that the panel speaks of.
    pressed: RefCell<Option<HtmlButtonElement>>,
    /// Counts what was sent, so that a late reply does not take the panel from a later one.
    round: Cell<u32>,
}

pub fn attach(root: HtmlElement, offline: String) {
    let saving = Rc::new(Saving { root, offline, pressed: None.into(), round: 0.into() });

    let this = saving.clone();
    listen(&saving.root, "submit", move |event: SubmitEvent| {
        let Some(form) = target::<HtmlFormElement>(&event) else { return };
        event.prevent_default();
        let button = event.submitter().and_then(|button| button.dyn_into::<HtmlButtonElement>().ok());
        if form.id() == "save" {
            this.pressed.replace(button.clone());
        } else if this.root.has_attribute("data-sending") {
            return;
        }
        _ = this.root.set_attribute("data-sending", "");
        spawn_local(this.clone().send(form, button));
    });

    let this = saving.clone();
    listen(&document(), "click", move |event: Event| {
        if is_within(&event, ".saving .close") || !is_within(&event, ".saving, [form=save]") {
            this.close();
        }
    });

    let this = saving.clone();
    listen(&document(), "keydown", move |event: KeyboardEvent| {
        if this.root.has_attribute("data-open") {
            this.steer(&event);
        }
    });
    _ = saving.root.set_attribute("data-ready", "");
}

fn is_within(event: &Event, selector: &str) -> bool {
    target::<Element>(event).and_then(|element| element.closest(selector).ok()?).is_some()
}

fn focus(element: &HtmlElement) {
    let in_place = FocusOptions::new();
    in_place.set_prevent_scroll(true);
    _ = element.focus_with_options(&in_place);
}

impl Saving {
    async fn send(self: Rc<Self>, form: HtmlFormElement, button: Option<HtmlButtonElement>) {
        let Ok(fields) = FormData::new_with_form(&form) else { return };
        if let Some(button) = button.filter(|button| !button.name().is_empty()) {
            _ = fields.append_with_str(&button.name(), &button.value());
        }
        let (pressed, round) = (self.pressed.borrow().clone(), self.round.get() + 1);
        self.round.set(round);
        let outcome = exchange::<Vec<Slot>>(&form, &fields, &self.offline).await;
        let is_latest = self.round.get() == round;
        let is_from_panel = form.id() != "save";
        if let (Ok(slots), true) = (&outcome, is_latest) {
            replace(&self.root, slots);
        }
        if let Some(pressed) = pressed.filter(|_| outcome.is_ok()) {
            let is_saved = !is_from_panel || find::<Element>(&self.root, "[data-unsaved]").is_none();
            _ = pressed.toggle_attribute_with_force("data-saved", is_saved);
        }
        if !is_latest {
            return;
        }
        _ = self.root.set_attribute("data-open", "");
        _ = self.root.remove_attribute("data-sending");
        match outcome {
            // What had the focus has just been replaced.
            Ok(_) if is_from_panel => self.first_control().iter().for_each(focus),
            Ok(_) => {}
            Err(problem) => {
                if !is_from_panel {
                    self.write("saving", "");
                }
                self.write("saved", &problem);
            }
        }
    }

    fn write(&self, slot: &str, text: &str) {
        if let Some(place) = find::<Element>(&self.root, &format!("[data-slot={slot}]")) {
            place.set_text_content(Some(text));
        }
    }

    fn first_control(&self) -> Option<HtmlElement> {
        find(&self.root, "a, summary, button")
    }

    fn steer(&self, event: &KeyboardEvent) {
        let (pressed, first) = (self.pressed.borrow().clone(), self.first_control());
        let at = target::<HtmlElement>(event);
        match (event.key().as_str(), event.shift_key()) {
            ("Escape", _) => self.close(),
            // With the focus back on the button, the key goes on from there.
            ("Tab", false) if is_within(event, ".saving .close") => self.close(),
            ("Tab", false) if at.as_ref() == pressed.as_deref() => {
                event.prevent_default();
                first.iter().for_each(focus);
            }
            ("Tab", true) if at == first => {
                event.prevent_default();
                self.close();
            }
            // It might cover what gets the focus next.
            ("Tab", _) if !is_within(event, ".saving") => self.close(),
            _ => {}
        }
    }

    fn close(&self) {
        if !self.root.has_attribute("data-open") {
            return;
        }
        if let (Some(pressed), Some(_)) = (self.pressed.borrow().as_deref(), find::<Element>(&self.root, ":focus")) {
            focus(pressed);
        }
        _ = self.root.remove_attribute("data-open");
        self.write("saved", "");
        self.write("saving", "");
    }
}
