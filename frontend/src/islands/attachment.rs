//! Paste, drop and preview. The photo always ends up in the form's own file input, so the form sends it as usual.

use leptos::prelude::*;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event, File, HtmlElement, HtmlInputElement, Url};

use super::{
    Chosen,
    dom::{find, listen, target},
};

pub fn attach(root: HtmlElement, chosen: RwSignal<Option<Chosen>>) {
    let Some(input) = find::<HtmlInputElement>(&root, "input[name=photo]") else { return };
    let choose = {
        let input = input.clone();
        move |file: File| {
            let Ok(transfer) = DataTransfer::new() else { return };
            _ = transfer.items().add_with_file(&file);
            input.set_files(transfer.files().as_ref());
            let address = Url::create_object_url_with_blob(&file).unwrap_or_default();
            chosen.set(Some(Chosen { address, name: file.name() }));
        }
    };
    // The visitor may have been quicker than the bundle.
    input.files().and_then(|files| files.get(0)).map(&choose);

    let form = input.form();
    if let Some(form) = &form {
        listen(form, "reset", move |_: Event| chosen.set(None));
    }
    Effect::new(move |shown: Option<Option<String>>| {
        if let Some(address) = shown.flatten() {
            _ = Url::revoke_object_url(&address);
        }
        let address = chosen.get().map(|chosen| chosen.address);
        if address.is_none() {
            input.set_value("");
        }
        address
    });

    let take = choose.clone();
    listen(&root, "change", move |event: Event| {
        let Some(changed) = target::<HtmlInputElement>(&event) else { return };
        let file = changed.files().and_then(|files| files.get(0));
        changed.set_value("");
        file.map_or_else(|| chosen.set(None), &take);
    });

    let take = choose.clone();
    listen(&document(), "paste", move |event: ClipboardEvent| {
        // Office programs put a picture of copied text beside the text itself.
        let text_too = |data: &DataTransfer| offers(data, "text/plain") && offers(data, "text/html");
        if let Some(file) = event.clipboard_data().filter(|data| !text_too(data)).and_then(first_file) {
            event.prevent_default();
            take(file);
        }
    });

    let mark = move |dragging: bool| _ = root.toggle_attribute_with_force("data-dragging", dragging);
    let marked = mark.clone();
    listen(&document(), "dragover", move |event: DragEvent| {
        if event.data_transfer().is_some_and(|data| offers(&data, "Files")) {
            event.prevent_default();
            marked(true);
        }
    });
    let marked = mark.clone();
    listen(&document(), "dragleave", move |_: DragEvent| marked(false));
    listen(&document(), "drop", move |event: DragEvent| {
        mark(false);
        if let Some(file) = event.data_transfer().and_then(first_file) {
            event.prevent_default();
            choose(file);
            if let Some(form) = form.as_ref().filter(|form| form.has_attribute("data-send-on-drop")) {
                _ = form.request_submit();
            }
        }
    });
}

fn offers(data: &DataTransfer, kind: &str) -> bool {
    data.types().includes(&kind.into(), 0)
}

fn first_file(data: DataTransfer) -> Option<File> {
    data.files()?.get(0)
}
