//! The parts of a page that run in the browser. Each wraps markup from the server that already works without it.
//!
//! The components here are built for both sides; what they do in the browser is in the modules beside this one.

#[cfg(target_arch = "wasm32")]
mod attachment;
#[cfg(target_arch = "wasm32")]
mod conversation;
#[cfg(target_arch = "wasm32")]
mod copying;
#[cfg(target_arch = "wasm32")]
mod cropping;
#[cfg(target_arch = "wasm32")]
mod dom;
#[cfg(target_arch = "wasm32")]
mod fingerprint;
#[cfg(target_arch = "wasm32")]
mod looking;
#[cfg(target_arch = "wasm32")]
mod progress;
#[cfg(target_arch = "wasm32")]
mod saving;
pub mod wire;
#[cfg(target_arch = "wasm32")]
mod zooming;

use leptos::{html::Div, prelude::*};

/// Sends the forms inside it without leaving the page, and keeps a running turn up to date.
#[island]
pub fn Conversation(offline: String, too_large: String, children: Children) -> impl IntoView {
    let root = NodeRef::<Div>::new();
    #[cfg(target_arch = "wasm32")]
    root.on_load(move |root| conversation::attach(root.into(), offline, too_large));
    #[cfg(not(target_arch = "wasm32"))]
    let _ = (offline, too_large);
    view! { <div class="conversation" node_ref=root>{children()}</div> }
}

/// Lets the file inputs inside it take a pasted or dropped photo, and shows the chosen one.
#[island]
pub fn Attachment(remove: String, children: Children) -> impl IntoView {
    let root = NodeRef::<Div>::new();
    let chosen = RwSignal::new(None::<Chosen>);
    #[cfg(target_arch = "wasm32")]
    root.on_load(move |root| attachment::attach(root.into(), chosen));
    let preview = move |Chosen { address, name }| {
        view! {
            <span class="preview">
                <img src=address alt="" />
                <span>{name}</span>
                <button type="button" aria-label=remove.clone() on:click=move |_| chosen.set(None)>"×"</button>
            </span>
        }
    };
    view! { <div class="attachment" node_ref=root>{children()} {move || chosen.get().map(&preview)}</div> }
}

#[derive(Clone)]
struct Chosen {
    address: String,
    name: String,
}

/// Lets a box be dragged on the picture inside it, and sends its forms without leaving the page. It shows the HTML
/// `waiting`, and then the fragment at `progress`, until they are answered.
#[island]
pub fn Viewer(offline: String, waiting: String, progress: String, children: Children) -> impl IntoView {
    let root = NodeRef::<Div>::new();
    #[cfg(target_arch = "wasm32")]
    root.on_load(move |root| looking::attach(root.into(), offline, waiting, progress));
    #[cfg(not(target_arch = "wasm32"))]
    let _ = (offline, waiting, progress);
    view! { <div class="viewer" node_ref=root>{children()}</div> }
}

/// Sends the form that every save button belongs to without leaving the page, and shows where the record went.
#[island]
pub fn Saver(offline: String, children: Children) -> impl IntoView {
    let root = NodeRef::<Div>::new();
    #[cfg(target_arch = "wasm32")]
    root.on_load(move |root| saving::attach(root.into(), offline));
    #[cfg(not(target_arch = "wasm32"))]
    let _ = offline;
    view! { <div class="saving" node_ref=root>{children()}</div> }
}

/// Replaces its content with the fragment at `source`, for as long as there is work to report.
#[island]
pub fn Progress(source: String, children: Children) -> impl IntoView {
    let root = NodeRef::<Div>::new();
    #[cfg(target_arch = "wasm32")]
    root.on_load(move |root| progress::attach(root.into(), source));
    #[cfg(not(target_arch = "wasm32"))]
    let _ = source;
    view! { <div node_ref=root>{children()}</div> }
}

/// Has the button inside it copy the text beside that, and then says `done`.
#[island]
pub fn Copying(done: String, children: Children) -> impl IntoView {
    let root = NodeRef::<Div>::new();
    #[cfg(target_arch = "wasm32")]
    root.on_load(move |root| copying::attach(root.into(), done));
    #[cfg(not(target_arch = "wasm32"))]
    let _ = done;
    view! { <div class="copyable" node_ref=root>{children()}</div> }
}

/// Lets the picture inside it be dragged, and zoomed by keys and double clicks.
#[island]
pub fn Zoom(children: Children) -> impl IntoView {
    let root = NodeRef::<Div>::new();
    #[cfg(target_arch = "wasm32")]
    root.on_load(move |root| zooming::attach(root.into()));
    view! { <div class="zoom" node_ref=root>{children()}</div> }
}

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    leptos::mount::hydrate_islands();
}

/// The server's build script looks for this before it embeds a bundle.
#[cfg(target_arch = "wasm32")]
#[used]
#[unsafe(link_section = "collex-sources")]
static BUILT_FROM: [u8; 16] = fingerprint::SOURCES;
