//! The form that asks. Ideas, examples and retries are buttons of the same form, so they use the model it has picked.

use collex_protocol::{ChatId, ModelInfo};
use leptos::prelude::*;

use super::{
    layout::{Icon, icon, link, paragraph},
    text::escaped,
};
use crate::{
    Site,
    islands::{Attachment, Conversation},
    wire::MAX_PHOTO_BYTES,
};

#[derive(Debug, Clone, Default)]
pub struct Composer {
    pub models: Vec<ModelInfo>,
    /// The name of the model to preselect.
    pub model: Option<String>,
    /// What the visitor had typed when `problem` came up.
    pub text: String,
    pub problem: Option<String>,
}

/// Goes around a composer and all its buttons.
pub(super) fn conversation(site: &Site, content: AnyView) -> AnyView {
    // Enter presses a form's first button in the page, which would otherwise be an idea or a retry.
    let content = view! { <button class="unseen" form="composer" tabindex="-1" aria-hidden="true"></button>{content} };
    if site.islands {
        let too_large = site.locale.counted("problem-photo-too-large", MAX_PHOTO_BYTES as u64 >> 20);
        let content = content.into_any();
        view! { <Conversation offline=site.text("problem-offline") too_large>{content}</Conversation> }.into_any()
    } else {
        view! { <div class="conversation">{content}</div> }.into_any()
    }
}

pub(super) fn prompt_button(class: &'static str, prompt: String, label: String) -> AnyView {
    view! { <button class=class form="composer" name="prompt" value=prompt>{label}</button> }.into_any()
}

pub(super) fn stop_button(site: &Site) -> AnyView {
    view! { <button class="button stop" form="stop">{icon(Icon::Stop)}{site.text("stop")}</button> }.into_any()
}

impl Composer {
    /// Without a chat, sending starts one.
    pub(super) fn view(&self, site: &Site, chat: Option<&ChatId>) -> AnyView {
        let action = chat.map_or_else(|| site.path("/chats"), |chat| site.chat(chat));
        let placeholder = if chat.is_some() { "placeholder-next" } else { "placeholder-first" };
        let tools = view! {
            <div class="tools">
                {photo_picker(site)}
                <button class="button send">{site.text("send")}{icon(Icon::Send)}</button>
                {site.islands.then(|| stop_button(site))}
            </div>
        };
        let tools = tools.into_any();
        let new_chat = chat.map(|_| link(site.path("/"), site.text("new-chat")));
        view! {
            <form id="composer" method="post" enctype="multipart/form-data" action=action novalidate>
                <p id="problem" class="problem" role="alert">{self.problem.clone()}</p>
                <div class="box">{self.text_field(site, site.text(placeholder))}{tools}</div>
                <div class="beneath">{self.model_picker(site)}{new_chat}</div>
            </form>
        }
        .into_any()
    }

    /// Without a script, only a one-line field sends on Enter.
    fn text_field(&self, site: &Site, placeholder: String) -> AnyView {
        let label = site.text("your-message");
        if site.islands {
            let text = escaped(&self.text);
            view! {
                <textarea name="text" rows="1" dir="auto" enterkeyhint="send"
                    aria-label=label placeholder=placeholder inner_html=text></textarea>
            }
            .into_any()
        } else {
            let text = self.text.clone();
            view! {
                <input name="text" autocomplete="off" dir="auto" enterkeyhint="send"
                    aria-label=label placeholder=placeholder value=text />
            }
            .into_any()
        }
    }

    fn model_picker(&self, site: &Site) -> AnyView {
        if self.models.is_empty() {
            return paragraph("picker", site.text("no-model"));
        }
        let options = self.models.iter().map(|model| {
            let label = match &model.destination {
                Some(host) => site.locale.with("model-remote", &[("model", &model.label), ("host", host)]),
                None => site.locale.with("model-local", &[("model", &model.label)]),
            };
            let selected = self.model.as_ref() == Some(&model.name);
            view! { <option value=model.name.clone() selected=selected>{label}</option> }
        });
        let select = view! { <select name="model">{options.collect_view()}</select> };
        view! { <label class="picker"><span>{site.text("model")}</span>{select}</label> }.into_any()
    }
}

/// The form around it must be `novalidate`: the inputs are `required` only so that CSS can tell when one holds a file.
pub(super) fn photo_picker(site: &Site) -> AnyView {
    let input = |name: &'static str, symbol: Icon, capture: Option<&'static str>| {
        view! {
            <label class=format!("tool {name}")>
                <input class="unseen" type="file" accept="image/*" name=name capture=capture
                    required aria-required="false" aria-invalid="false" />
                {icon(symbol)}
                <span>{site.text(name)}</span>
            </label>
        }
        .into_any()
    };
    let inputs = vec![input("photo", Icon::Photo, None), input("camera", Icon::Camera, Some("environment"))];
    if site.islands {
        view! { <Attachment remove=site.text("remove-photo")>{inputs}</Attachment> }.into_any()
    } else {
        view! { <div class="attachment">{inputs}<span class="attached">{site.text("photo-attached")}</span></div> }
            .into_any()
    }
}
