//! A record's picture across the window, to zoom into.
//!
//! The steps are radio buttons that CSS reads, and the browser scrolls, so it needs no script. An island keeps the
//! spot in view from step to step, and adds keys and dragging.

use collex_protocol::{Picture, Record};
use leptos::prelude::*;

use super::{
    layout::{Section, link, page, paragraph},
    pictures::alt_text,
    record::views,
};
use crate::{Site, islands::Zoom};

/// How many times the fitted size, and from how many pixels a side a picture has detail enough for that.
const STEPS: [(u64, u32); 5] = [(1, 0), (2, 0), (4, 500), (8, 2000), (16, 5000)];

/// `view` is the position of `picture` in the record.
pub fn zoom_page(site: &Site, record: &Record, view: usize, picture: &Picture) -> String {
    let (record, reference) = (&site.translated(record), record.reference());
    page(site, Section::Collections, &format!("{}: {}", site.text("zoom"), record.title), || {
        let steps = STEPS.into_iter().filter(|(_, least)| picture.width.max(picture.height) >= *least);
        let steps = steps.map(|(times, _)| {
            let label = if times == 1 { site.text("zoom-fit") } else { format!("{}×", site.locale.number(times)) };
            let choice = view! { <input class="unseen" type="radio" name="zoom" value=times checked={times == 1} /> };
            view! { <label>{choice.into_any()}{label}</label> }.into_any()
        });
        let steps =
            view! { <fieldset><legend class="unseen">{site.text("zoom")}</legend>{steps.collect_view()}</fieldset> };
        let title = link(site.record_view(&reference, view), record.title.clone());
        let source = site.picture(&picture.hash);
        let (only, alt) = (format!("{source} {}w", picture.width), alt_text(site, record, picture));
        // `sizes` makes it larger than any step, so that CSS only has to hold it back and its proportions stay.
        let plate =
            view! { <img src=source.clone() srcset=only sizes="40000px" alt=alt draggable="false" /> }.into_any();
        let content = view! {
            <header><h1 dir="auto">{title}</h1>{steps.into_any()}</header>
            <div class="pane" tabindex="0" role="group" aria-label=site.text("zoom")><div>{plate}</div></div>
        };
        let content = content.into_any();
        let zoom = if site.islands {
            view! { <Zoom>{content}</Zoom> }.into_any()
        } else {
            view! { <div class="zoom">{content}</div> }.into_any()
        };
        let hint = paragraph("hint", site.text(if site.islands { "zoom-keys" } else { "zoom-scroll" }));
        let foot = view! { <div class="caption">{hint}{link(source, site.text("full-size"))}</div> }.into_any();
        let others = views(site, record, view, |position| site.record_zoom(&reference, position));
        view! { <div class="zooming">{zoom}{foot}{others}</div> }.into_any()
    })
}
