//! The few browser calls that every island makes.

use leptos::prelude::window;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, Event, EventTarget, FormData, Headers, HtmlFormElement, RequestInit, Response};

use super::wire::{Refused, Slot};

/// Listens for as long as the page lives.
pub fn listen<E: JsCast>(target: &EventTarget, event: &str, mut handle: impl FnMut(E) + 'static) {
    let closure = Closure::<dyn FnMut(Event)>::new(move |event: Event| handle(event.unchecked_into()));
    _ = target.add_event_listener_with_callback(event, closure.into_js_value().unchecked_ref());
}

pub fn find<T: JsCast>(within: &Element, selector: &str) -> Option<T> {
    within.query_selector(selector).ok()??.dyn_into().ok()
}

pub fn target<T: JsCast>(event: &Event) -> Option<T> {
    event.target()?.dyn_into().ok()
}

/// Whether the server said yes, and its body.
pub async fn fetch(address: &str, request: &RequestInit) -> Result<(bool, String), JsValue> {
    let response: Response = JsFuture::from(window().fetch_with_str_and_init(address, request)).await?.dyn_into()?;
    let body = JsFuture::from(response.text()?).await?;
    Ok((response.ok(), body.as_string().unwrap_or_default()))
}

pub async fn post(form: &HtmlFormElement, body: &JsValue) -> Result<(bool, String), JsValue> {
    let (request, headers) = (RequestInit::new(), Headers::new()?);
    headers.set("accept", "application/json")?;
    request.set_method("POST");
    request.set_headers(&headers);
    request.set_body(body);
    fetch(&form.action(), &request).await
}

/// Sends a form. The error is the server's message, or else `offline`.
pub async fn exchange<T: DeserializeOwned>(
    form: &HtmlFormElement,
    fields: &FormData,
    offline: &str,
) -> Result<T, String> {
    let (_, body) = post(form, fields).await.map_err(|_| offline)?;
    serde_json::from_str(&body)
        .map_err(|_| serde_json::from_str(&body).map_or_else(|_| offline.to_owned(), |no: Refused| no.error))
}

pub fn replace(within: &Element, slots: &[Slot]) {
    for slot in slots {
        if let Some(old) = find::<Element>(within, &format!("[data-slot={}]", slot.name)) {
            old.set_outer_html(&slot.html);
        }
    }
}
