//! The address of a picture at a size worth keeping, in the words that its image service understands.

use super::resource::Resource;
use crate::formats::text::scalars;

/// Enough to read a label, and a fraction of most masters.
const SIDE: u64 = 2_000;
/// A listed size below this is only a thumbnail.
const SMALLEST_SIDE: u64 = 800;

struct Service<'a> {
    own: Resource<'a>,
    address: &'a str,
    version: u8,
    level: u8,
}

impl<'a> Service<'a> {
    /// `None` for a service of another kind, such as one for signing in.
    fn of(own: Resource<'a>) -> Option<Self> {
        let words = own.each("type|@type|@context|profile|dcterms:conformsTo").filter(|word| word.0.is_string());
        let said = words.flat_map(|word| scalars(word.0)).collect::<Vec<_>>().join(" ");
        let says = |marks: &[&str]| marks.iter().any(|mark| said.contains(mark));
        let version = match () {
            _ if says(&["ImageService3", "/image/3/"]) => 3,
            _ if says(&["ImageService2", "/image/2/"]) => 2,
            _ if says(&["ImageService1", "/image/1/", "/image-api/"]) => 1,
            _ if said.starts_with("level") => 3,
            _ => return None,
        };
        let level = if says(&["level2"]) { 2 } else { u8::from(says(&["level1"])) };
        Some(Self { own, address: own.id()?.trim_end_matches("/info.json").trim_end_matches('/'), version, level })
    }

    /// `None` for the whole picture.
    fn size(&self, whole: Option<(u64, u64)>) -> Option<String> {
        let side = ["maxWidth", "maxHeight"].iter().filter_map(|limit| self.own.number(limit)).fold(SIDE, u64::min);
        match (self.level, whole) {
            // Asking for more than there is would be an error in version 3.
            (_, Some((width, height))) if width.max(height) <= side => None,
            (2, Some((width, height))) => Some(format!("!{},{}", side.min(width), side.min(height))),
            (2, None) => Some(format!("!{side},{side}")),
            (1, Some((width, height))) => Some(format!("{},", (width * side / width.max(height)).max(1))),
            _ => {
                let listed = self.own.each("sizes").filter_map(dimensions);
                let useful = listed.filter(|(width, height)| *width.max(height) >= SMALLEST_SIDE);
                let (width, height) = useful.min_by_key(|(width, height)| width.max(height).abs_diff(SIDE))?;
                // Files made in advance are found only by the canonical spelling.
                Some(if self.version == 3 { format!("{width},{height}") } else { format!("{width},") })
            }
        }
    }
}

fn dimensions(resource: Resource) -> Option<(u64, u64)> {
    Some((resource.number("width")?, resource.number("height")?))
}

pub(super) fn address(image: Resource, canvas: Resource) -> Option<String> {
    let Some(service) = image.each("service").find_map(Service::of) else {
        return image.id().map(str::to_owned);
    };
    let size = match service.size([service.own, image, canvas].into_iter().find_map(dimensions)) {
        Some(size) => size,
        // Only the manifest knows which file a service without sizes has.
        None if service.level == 0 && image.id().is_some_and(|id| id.trim_end_matches('/') != service.address) => {
            return image.id().map(str::to_owned);
        }
        None => (if service.version == 3 { "max" } else { "full" }).into(),
    };
    let quality = if service.version == 1 { "native" } else { "default" };
    Some(format!("{}/full/{size}/0/{quality}.jpg", service.address))
}
