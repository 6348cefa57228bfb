//! A button that copies the text beside it.

use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::{Element, Event, HtmlElement, HtmlTextAreaElement};

use super::dom::{find, listen};

#[wasm_bindgen]
extern "C" {
    /// Unlike `navigator.clipboard`, it also works over plain HTTP, as on a school's network.
    #[wasm_bindgen(js_namespace = document, js_name = execCommand)]
    fn execute(command: &str) -> bool;
}

pub fn attach(root: HtmlElement, done: String) {
    let Some(button) = find::<HtmlElement>(&root, "button") else { return };
    let (field, status) = (find::<HtmlTextAreaElement>(&root, "textarea"), find::<Element>(&root, "[role=status]"));
    let Some((field, status)) = field.zip(status) else { return };
    let pressed = button.clone();
    listen(&button, "click", move |_: Event| {
        field.select();
        // If the browser refuses, the text stays selected for the visitor to copy.
        if execute("copy") {
            status.set_text_content(Some(&done));
            _ = pressed.focus();
        }
    });
    _ = root.set_attribute("data-ready", "");
}
