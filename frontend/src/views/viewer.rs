//! A large picture, and the form that has a model look at it.
//!
//! The picture and the result are slots, as in a turn: an island replaces them, and a page without islands is streamed.

use collex_protocol::{LookTask, ModelInfo, PictureHash, Region, Sight, Status};
use leptos::prelude::*;

use super::{
    layout::{Icon, SLOTS_FOLLOW, Section, heading, icon, link, page, paragraph, slot},
    pictures::{Plate, area},
    progress::waiting,
    sight::{provenance, remarks, task, words},
};
use crate::{
    Site,
    islands::Viewer,
    wire::{MAX_LOOK_CHARACTERS, Slot},
};

/// The state of the form.
#[derive(Debug, Clone, Default)]
pub struct Looking {
    /// `None` if no vision model is set up.
    pub model: Option<ModelInfo>,
    pub words: String,
    pub crop: Option<Region>,
    /// The page is streamed, and the slots of a [`Viewing`] follow.
    pub under_way: bool,
}

/// How a look is going.
pub enum Viewing<'a> {
    Waiting(&'a Status),
    Seen(&'a Sight),
    /// A message for the visitor.
    Failed(String),
}

impl Looking {
    pub fn slots(&self, site: &Site, plate: &Plate, viewing: &Viewing) -> Vec<Slot> {
        let (sight, result) = match viewing {
            Viewing::Waiting(status) => (None, waiting(site, "looking", status)),
            Viewing::Seen(sight) => (Some(*sight), self.result(site, sight)),
            Viewing::Failed(message) => (None, paragraph("problem", message.clone())),
        };
        vec![self.picture(plate, sight), slot("sight", &result.to_html())]
    }

    fn picture(&self, plate: &Plate, sight: Option<&Sight>) -> Slot {
        slot("picture", &plate.view(self.crop, sight).to_html())
    }

    fn result(&self, site: &Site, sight: &Sight) -> AnyView {
        let destination = self.model.as_ref().and_then(|model| model.destination.clone());
        let content = view! {
            <p class="task" dir="auto">{task(site, sight)}</p>
            <p>{words(site, sight)}</p>
            {remarks(site, sight)}
            <div class="foot">{provenance(site, Some(whereabouts(site, &sight.model, destination)))}{again(site, sight)}</div>
        };
        view! { <div class="sight">{content.into_any()}</div> }.into_any()
    }

    /// `beside` is placed next to the picture, and `caption` under it. The forms post to the page's own address.
    pub(super) fn view(&self, site: &Site, plate: &Plate, beside: Option<AnyView>, caption: AnyView) -> AnyView {
        let first = self.picture(plate, None).html + &slot("sight", "").html;
        let slots = if self.under_way { first + SLOTS_FOLLOW } else { first };
        let content = view! {
            {beside}
            <div class="caption">{caption}</div>
            {self.form(site)}
            <div class="slots" aria-live="polite" inner_html=slots></div>
        };
        let label = site.text("look-title");
        view! { <section id="picture" aria-label=label>{viewer(site, content.into_any())}</section> }.into_any()
    }

    fn form(&self, site: &Site) -> AnyView {
        let button = |class: &'static str, task: &'static str| {
            view! { <button class=class name="task" value=task>{site.text(&format!("look-{task}"))}</button> }
                .into_any()
        };
        let can_look = self.model.is_some();
        // Enter presses the first button.
        let asking = can_look.then(|| {
            let label = site.text("look-words");
            let field = view! {
                <input name="words" value=self.words.clone() maxlength=MAX_LOOK_CHARACTERS dir="auto" autocomplete="off"
                    enterkeyhint="send" aria-label=label.clone() placeholder=label />
            };
            view! { <div class="words">{field.into_any()}{button("button", "ask")}{button("button quiet", "locate")}</div> }
                .into_any()
        });
        let tasks: &[_] = if can_look { &["caption", "describe", "read", "detect", "search"] } else { &["search"] };
        let model = self.model.as_ref().map(|model| {
            let text = format!("{} {}", site.text("model"), whereabouts(site, &model.label, model.destination.clone()));
            paragraph("hint", text)
        });
        let tasks: Vec<_> = tasks.iter().map(|task| button("example", task)).collect();
        view! {
            <form class="looking" method="post" enctype="multipart/form-data" action=look_address(site)>
                {asking}
                <div class="tasks">{tasks}</div>
                <div class="fine">{cropper(site, self.crop, self.crop.is_some(), None)}{model}</div>
            </form>
        }
        .into_any()
    }
}

fn look_address(site: &Site) -> String {
    format!("?{}#picture", site.query)
}

fn whereabouts(site: &Site, model: &str, destination: Option<String>) -> String {
    match destination {
        Some(host) => site.locale.with("look-remote", &[("model", model), ("host", &host)]),
        None => site.locale.with("model-local", &[("model", model)]),
    }
}

/// The same look once more, from the part that it ended on.
fn again(site: &Site, Sight { look, .. }: &Sight) -> AnyView {
    let (task, words) = match &look.task {
        LookTask::Answer { question } => ("ask", question.clone()),
        LookTask::Caption { detailed } => (if *detailed { "describe" } else { "caption" }, String::new()),
        LookTask::Read => ("read", String::new()),
        LookTask::Detect { names } if names.is_empty() => ("detect", String::new()),
        LookTask::Detect { names } => ("locate", names.join(", ")),
    };
    let part = look.crop.into_iter().flat_map(|part| area(part).fields());
    let fields = [("task", task.to_owned()), ("words", words)].into_iter().chain(part);
    let fields: Vec<_> = fields.map(|(name, value)| view! { <input type="hidden" name=name value=value /> }).collect();
    let button =
        view! { <button class="tool" name="again" value="true">{icon(Icon::Retry)}{site.text("look-again")}</button> };
    view! {
        <form class="again" method="post" enctype="multipart/form-data" action=look_address(site)>
            {fields}{button.into_any()}
        </form>
    }
    .into_any()
}

/// Four numbers that choose a part of the picture. An island fills them in from a drag, and draws what is typed.
pub(super) fn cropper(site: &Site, crop: Option<Region>, open: bool, more: Option<AnyView>) -> AnyView {
    let fields = crop.map(area).unwrap_or_default().fields().map(|(name, value)| {
        let field = view! {
            <input type="number" name=name value=crop.map(|_| value) min="0" max="100" step="any" inputmode="decimal" />
        };
        view! { <label><span>{site.text(&format!("crop-{name}"))}</span>{field}</label> }.into_any()
    });
    let summary = view! { <summary class="tool">{icon(Icon::Crop)}{site.text("crop")}</summary> }.into_any();
    let hint = paragraph("hint", site.text(if site.islands { "crop-drag" } else { "crop-type" }));
    view! {
        <details class="crop" open=open>{summary}<div class="sides">{Vec::from(fields)}{hint}</div>{more}</details>
    }
    .into_any()
}

/// Goes around a picture slot and its [`cropper`].
pub(super) fn viewer(site: &Site, content: AnyView) -> AnyView {
    if site.islands {
        let (offline, waiting) = (site.text("problem-offline"), waiting(site, "looking", &Status::default()).to_html());
        view! { <Viewer offline waiting progress=site.path("/progress/looking")>{content}</Viewer> }.into_any()
    } else {
        view! { <div class="viewer">{content}</div> }.into_any()
    }
}

/// A visitor's photo on a page of its own.
pub fn upload_page(site: &Site, photo: &PictureHash, looking: &Looking) -> String {
    let title = site.text("your-photo");
    page(site, Section::Chats, &title, || {
        let caption = link(site.upload(photo, "full"), site.text("full-size"));
        let viewer = looking.view(site, &upload_plate(site, photo), None, caption);
        view! { <div class="upload">{heading(None, title.clone())}{viewer}</div> }.into_any()
    })
}

pub fn upload_plate(site: &Site, photo: &PictureHash) -> Plate {
    Plate::of_photo(site, site.upload(photo, "full"))
}
