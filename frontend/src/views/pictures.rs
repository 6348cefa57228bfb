//! Pictures, their alt text, and the boxes drawn on them. Boxes are SVG, since the policy forbids inline styles.

use collex_protocol::{Located, Picture, Record, Region, Sight};
use leptos::prelude::*;

use super::text::shortened;
use crate::{Site, wire::Area};

/// A small picture is enlarged towards this many pixels a side, but by no more than [`MAX_ENLARGEMENT`].
const AMPLE_SIDE: f32 = 900.0;
const MAX_ENLARGEMENT: f32 = 3.0;
/// More names than this would hide the picture.
const MAX_NAMED_BOXES: usize = 12;

fn machine_caption(site: &Site, picture: &Picture) -> Option<String> {
    let caption = picture.machine_read.caption.as_ref().filter(|caption| !caption.is_empty())?;
    Some(format!("{} ({})", shortened(caption, 240), site.text("machine-read")))
}

/// The title beside it says what it is, so only a caption adds anything for a screen reader.
pub fn thumbnail(site: &Site, picture: &Picture) -> AnyView {
    view! {
        <img
            src=site.thumbnail(&picture.hash)
            alt=picture.caption.clone().or_else(|| machine_caption(site, picture)).unwrap_or_default()
            title=picture.caption.clone()
            width=picture.width
            height=picture.height
            loading="lazy"
        />
    }
    .into_any()
}

/// For a picture that is shown large.
pub fn alt_text(site: &Site, record: &Record, picture: &Picture) -> String {
    let parts = [Some(record.title.clone()), picture.caption.clone(), machine_caption(site, picture)];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" – ")
}

/// A picture that is shown large enough to look into.
#[derive(Clone)]
pub struct Plate {
    source: String,
    alt: String,
    /// In pixels, where it is known.
    size: Option<[u32; 2]>,
}

impl Plate {
    pub fn of_record(site: &Site, record: &Record, picture: &Picture) -> Self {
        Self {
            source: site.picture_for_screen(picture),
            alt: alt_text(site, record, picture),
            size: Some([picture.width, picture.height]),
        }
    }

    pub fn of_photo(site: &Site, source: String) -> Self {
        Self { source, alt: site.text("your-photo"), size: None }
    }

    /// With the part that is `chosen` standing out, and whatever was found.
    pub fn view(&self, chosen: Option<Region>, sight: Option<&Sight>) -> AnyView {
        // The frame must end where the picture does. `sizes` enlarges it and keeps that so, as CSS sizes would not.
        let small = self.size.map(|[width, height]| (width, AMPLE_SIDE / width.max(height) as f32));
        let enlarged = |(width, times): (u32, f32)| {
            (format!("{} {width}w", self.source), format!("{:.0}px", width as f32 * times.min(MAX_ENLARGEMENT)))
        };
        let (only, sizes) = small.filter(|(_, times)| *times > 1.0).map(enlarged).unzip();
        let picture =
            view! { <img src=self.source.clone() srcset=only sizes=sizes alt=self.alt.clone() draggable="false" /> };
        let closer = sight.and_then(|sight| sight.look.crop).filter(|part| Some(*part) != chosen);
        let boxes = sight.map_or(&[][..], |sight| &sight.boxes);
        let class = if sight.is_some_and(|sight| sight.approximate) { "boxes approximate" } else { "boxes" };
        let marks = view! {
            {closer.map(|part| rectangle("closer", part))}
            {boxes.iter().map(|found| rectangle("found", found.region)).collect_view()}
            {boxes.iter().take(MAX_NAMED_BOXES).map(name).collect_view()}
        };
        let marks = view! { <svg class=class aria-hidden="true">{marks.into_any()}</svg> }.into_any();
        view! { <div class="frame">{picture.into_any()}{mask(chosen)}{marks}</div> }.into_any()
    }
}

pub fn area(Region { x, y, width, height }: Region) -> Area {
    Area { left: x * 100.0, top: y * 100.0, width: width * 100.0, height: height * 100.0 }
}

/// Always there, so that an island can redraw it.
fn mask(chosen: Option<Region>) -> AnyView {
    let [around, edge] = chosen.map(|part| area(part).paths()).unwrap_or_default();
    let paths = view! { <path class="around" d=around /><path class="edge" d=edge /> }.into_any();
    view! { <svg class="mask" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">{paths}</svg> }
        .into_any()
}

fn percent(fraction: f32) -> String {
    format!("{:.1}%", fraction * 100.0)
}

fn rectangle(class: &'static str, Region { x, y, width, height }: Region) -> AnyView {
    view! { <rect class=class x=percent(x) y=percent(y) width=percent(width) height=percent(height) /> }.into_any()
}

/// Inside its box, on the side from which it has room to run.
fn name(Located { name, region }: &Located) -> AnyView {
    let (x, gap, class) =
        if region.x > 0.6 { (region.x + region.width, "-6", "right") } else { (region.x, "6", "left") };
    view! { <text class=class x=percent(x) y=percent(region.y) dx=gap dy="1.3em">{shortened(name, 32)}</text> }
        .into_any()
}
