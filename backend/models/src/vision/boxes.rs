//! Each family of models writes boxes in its own order and scale.

use collex_prompts::vision::Request;
use collex_protocol::{Located, Region};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;

use super::{Detected, MOST_THINGS};

const LONGEST_NAME: usize = 60;
/// Qwen2.5-VL scales a picture to whole patches of this many pixels, and counts in the result.
const PATCH: f32 = 28.0;

/// A provider's setting `boxes`.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
pub(crate) enum Convention {
    #[serde(rename = "yx_1000")]
    Yx1000,
    #[serde(rename = "xy_1000")]
    Xy1000,
    #[serde(rename = "xy_pixels")]
    XyPixels,
    /// The model only names things, and region vectors place them.
    #[serde(rename = "none")]
    NamesOnly,
}

impl Convention {
    /// `None` for a family that is not known to point well.
    pub fn of_family(model: &str) -> Option<Self> {
        let name: String = model.to_lowercase().chars().filter(char::is_ascii_alphanumeric).collect();
        let families = [("gemini", Self::Yx1000), ("qwen25", Self::XyPixels), ("qwen", Self::Xy1000)];
        families.into_iter().find(|(family, _)| name.contains(family)).map(|(_, convention)| convention)
    }

    pub fn request(self, names: &[String]) -> Request<'_> {
        const THOUSANDTHS: &str = "each scaled from 0 to 1000 across the picture";
        let (key, order, scale) = match self {
            Self::Yx1000 => ("box_2d", "ymin, xmin, ymax, xmax", THOUSANDTHS),
            Self::Xy1000 => ("bbox_2d", "x1, y1, x2, y2", THOUSANDTHS),
            Self::XyPixels => ("bbox_2d", "x1, y1, x2, y2", "in pixels"),
            Self::NamesOnly => return Request::Detect { names, key: None, order: None, scale: None },
        };
        Request::Detect { names, key: Some(key), order: Some(order), scale: Some(scale) }
    }

    /// `size` is that of the picture that was sent. `None` if the reply holds no list.
    pub fn read(self, reply: &str, size: (u32, u32), approximate: bool) -> Option<Detected> {
        let entries = entries(reply)?;
        let boxes = entries.iter().filter_map(|entry| {
            let corners = entry.as_object()?.values().find_map(|value| <[f32; 4]>::deserialize(value).ok())?;
            Some(Located { name: name(entry)?, region: self.region(corners, size)? })
        });
        let boxes = boxes.take(MOST_THINGS).collect_vec();
        Some(match boxes.is_empty() {
            true => Detected::Names(entries.iter().filter_map(name).unique().take(MOST_THINGS).collect()),
            false => Detected::Boxes { boxes, approximate },
        })
    }

    fn region(self, corners: [f32; 4], (width, height): (u32, u32)) -> Option<Region> {
        let in_patches = |length: u32| (length as f32 / PATCH).round().max(1.0) * PATCH;
        let [a, b, c, d] = corners;
        let ([x1, y1, x2, y2], [across, down]) = match self {
            Self::Yx1000 => ([b, a, d, c], [1000.0; 2]),
            Self::Xy1000 => (corners, [1000.0; 2]),
            Self::XyPixels => (corners, [width, height].map(in_patches)),
            Self::NamesOnly => return None,
        };
        // Some models write fractions, whatever they are asked for.
        let in_fractions = corners.iter().all(|value| *value <= 1.0);
        let span = |from: f32, to: f32, scale: f32| {
            let [from, to] = [from, to].map(|value| (value / if in_fractions { 1.0 } else { scale }).clamp(0.0, 1.0));
            (from != to).then(|| (from.min(to), (to - from).abs()))
        };
        let ((x, width), (y, height)) = (span(x1, x2, across)?, span(y1, y2, down)?);
        Some(Region { x, y, width, height })
    }
}

/// The first JSON list of objects or names, whatever prose, fence or object is around it.
fn entries(reply: &str) -> Option<Vec<Value>> {
    reply.match_indices(['[', '{']).take(32).find_map(|(start, _)| {
        match serde_json::Deserializer::from_str(&reply[start..]).into_iter().next()?.ok()? {
            Value::Array(list) if !list.iter().any(Value::is_number) => Some(list),
            lone @ Value::Object(_) if name(&lone).is_some() => Some(vec![lone]),
            _ => None,
        }
    })
}

fn name(entry: &Value) -> Option<String> {
    let name = [entry, &entry["label"], &entry["name"]].into_iter().find_map(Value::as_str)?;
    Some(name.split_whitespace().join(" ").chars().take(LONGEST_NAME).collect()).filter(|it: &String| !it.is_empty())
}
