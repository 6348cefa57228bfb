//! A whole lesson as one HTML file that loads nothing.

use std::collections::BTreeMap;

use collex_protocol::{PictureHash, ShownLesson};
use leptos::prelude::*;

use super::{Handout, button_link, quiz::detail_size, scripted};
use crate::Site;

const STYLE: &str = concat!(include_str!("../../../assets/base.css"), include_str!("../../../assets/lessons.css"));
const SCRIPT: &str = include_str!("../../../assets/lessons.js");
const POLICY: &str = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

/// The lesson's pictures as `data:` addresses.
#[derive(Default)]
pub struct Embedded {
    pub pictures: BTreeMap<PictureHash, String>,
    /// By the position of their question.
    pub details: BTreeMap<usize, String>,
}

pub fn lesson_file(site: &Site, lesson: &ShownLesson, embedded: Embedded) -> String {
    let handout = Handout { is_file: true, ..Handout::new(site, lesson) };
    let exit = button_link("#worksheet".into(), handout.text("lesson-back"));
    let parts = [
        ("worksheet", Some(handout.worksheet())),
        ("slides", Some(handout.slides(exit))),
        ("quiz", (!lesson.quiz.is_empty()).then(|| handout.offline_quiz())),
        ("key", Some(handout.key())),
    ];
    let (mut tabs, parts): (Vec<_>, Vec<_>) = (parts.into_iter().filter_map(|(name, part)| Some((name, part?))))
        .map(|(name, part)| {
            let tab = button_link(format!("#{name}"), handout.text(&format!("lesson-{name}")));
            (tab, view! { <div class="lesson-part" id=name>{part}</div> }.into_any())
        })
        .unzip();
    tabs.push(scripted("print", handout.text("lesson-print")));
    let body = vec![
        view! { <nav class="lesson-bar" aria-label=handout.text("lesson")>{tabs}</nav> }.into_any(),
        view! { <main class="lesson-file">{parts}</main> }.into_any(),
    ];
    format!(
        "<!DOCTYPE html><html lang=\"{}\"><head><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\
         <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">{}<style>{STYLE}</style></head>\
         <body>{}{}<script type=\"module\">{SCRIPT}</script></body></html>",
        handout.site.locale.tag(),
        view! { <title>{lesson.topic.clone()}</title> }.to_html(),
        body.to_html(),
        store(lesson, embedded).to_html(),
    )
}

/// Each picture once, however often it is shown.
fn store(lesson: &ShownLesson, Embedded { mut pictures, details }: Embedded) -> AnyView {
    let of_quiz = lesson.quiz.iter().flat_map(|question| &question.posed.exhibits);
    let whole = lesson.objects.iter().map(|object| &object.exhibit).chain(of_quiz).filter_map(|exhibit| {
        let picture = &exhibit.picture;
        Some((picture.hash.to_string(), [picture.width, picture.height], pictures.remove(&picture.hash)?))
    });
    let parts = details
        .into_iter()
        .filter_map(|(at, data)| Some((format!("detail-{at}"), detail_size(lesson.quiz.get(at)?)?, data)));
    let images = whole.chain(parts).map(|(name, [width, height], data)| {
        view! { <image id=format!("picture-{name}") width=width height=height href=data /> }.into_any()
    });
    let images: Vec<_> = images.collect();
    view! { <svg class="unseen" aria-hidden="true"><defs>{images}</defs></svg> }.into_any()
}
