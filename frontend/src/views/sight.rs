//! What a model saw. It is always marked as machine-read, and its words are never parsed.

use collex_protocol::{LookTask, MachineRead, Shelf, Sight};
use leptos::prelude::*;

use super::{
    layout::{Icon, icon, link, paragraph},
    pictures::Plate,
};
use crate::{Locale, Site};

/// The mark, and what else there is to know about where the words come from.
pub fn provenance(site: &Site, details: Option<String>) -> AnyView {
    let details = details.map(|text| view! { <span>{text}</span> });
    view! { <p class="provenance">{mark(site)}{details}</p> }.into_any()
}

fn mark(site: &Site) -> AnyView {
    view! { <b class="machine" title=site.text("machine-read-hint")>{icon(Icon::Eye)}{site.text("machine-read")}</b> }
        .into_any()
}

/// What was asked of the picture.
pub fn task(site: &Site, sight: &Sight) -> String {
    match &sight.look.task {
        LookTask::Answer { question } => question.clone(),
        LookTask::Caption { .. } => site.text("sight-caption"),
        LookTask::Read => site.text("sight-text"),
        LookTask::Detect { names } if !names.is_empty() => {
            site.locale.with("sight-named", &[("names", &names.join(", "))])
        }
        LookTask::Detect { .. } => site.text("sight-things"),
    }
}

fn language(sight: &Sight) -> Option<&'static str> {
    sight.english_only.then_some("en")
}

pub fn words(site: &Site, sight: &Sight) -> AnyView {
    let is_reading = sight.look.task == LookTask::Read;
    if sight.text.is_empty() {
        let text = site.text(if is_reading { "sight-no-text" } else { "sight-nothing" });
        return view! { <span class="seen nothing">{text}</span> }.into_any();
    }
    let class = if is_reading { "seen reading" } else { "seen" };
    view! { <span class=class dir="auto" lang=language(sight)>{sight.text.clone()}</span> }.into_any()
}

/// The closer look, and how far the words and boxes can be relied on.
pub fn remarks(site: &Site, sight: &Sight) -> Vec<AnyView> {
    let closer = sight.closer.clone().map(|caption| {
        let caption = view! { <span dir="auto" lang=language(sight)>{caption}</span> };
        view! { <p class="closer"><b>{site.text("sight-closer")}</b>" "{caption}</p> }.into_any()
    });
    let asked = matches!(sight.look.task, LookTask::Answer { .. });
    let hints = [
        ("sight-approximate", sight.approximate && !sight.boxes.is_empty()),
        ("sight-english", sight.english_only && (asked || site.locale != Locale::English)),
    ];
    let hints = hints.into_iter().filter(|(_, applies)| *applies).map(|(id, _)| paragraph("hint", site.text(id)));
    closer.into_iter().chain(hints).collect()
}

/// As a part of an answer.
pub fn quoted(site: &Site, sight: &Sight) -> AnyView {
    vec![words(site, sight), " ".into_any(), mark(site)].into_any()
}

/// The picture with what was seen in it, as a turn shows it. An answer that `quotes` the words leaves them out here.
pub fn panel(site: &Site, sight: &Sight, shelf: &Shelf, quoted: bool) -> Option<AnyView> {
    let (plate, address, title) = match &sight.record {
        Some(reference) => {
            let record = site.translated(shelf.records.get(reference)?);
            let position = record.pictures.iter().position(|picture| picture.hash == sight.picture)?;
            let plate = Plate::of_record(site, &record, &record.pictures[position]);
            (plate, site.record_view(reference, position), format!("{} ({})", record.title, record.identifier()))
        }
        None => (
            Plate::of_photo(site, site.upload(&sight.picture, "full")),
            site.upload_page(&sight.picture),
            site.text("your-photo"),
        ),
    };
    let chosen = sight.look.crop.filter(|_| !sight.look.again);
    let caption = view! {
        <p class="subject">{link(address, title)}</p>
        <p class="task" dir="auto">{task(site, sight)}</p>
        {(!quoted).then(|| view! { <p>{words(site, sight)}</p> })}
        {remarks(site, sight)}
        {provenance(site, Some(sight.model.clone()))}
    };
    let caption = view! { <figcaption class="sight">{caption.into_any()}</figcaption> }.into_any();
    let stage = view! { <div class="stage">{plate.view(chosen, Some(sight))}</div> }.into_any();
    Some(view! { <figure class="sighting">{stage}{caption}</figure> }.into_any())
}

/// What `collex enrich` read.
pub fn stored(site: &Site, MachineRead { caption, text }: &MachineRead) -> Option<AnyView> {
    let readings = [("sight-caption", "seen", caption), ("sight-text", "seen reading", text)];
    let readings = readings.into_iter().filter_map(|(label, class, text)| {
        let text = text.clone().filter(|text| !text.is_empty())?;
        Some(
            view! { {paragraph("task", site.text(label))}<p><span class=class dir="auto">{text}</span></p> }.into_any(),
        )
    });
    let readings: Vec<_> = readings.collect();
    let provenance = provenance(site, Some(site.text("machine-read-hint")));
    (!readings.is_empty()).then(|| view! { <div class="sight stored">{readings}{provenance}</div> }.into_any())
}
