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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{Convention::*, *};

    fn boxes(convention: Convention, reply: &str) -> Vec<(String, [u32; 4])> {
        let Some(Detected::Boxes { boxes, .. }) = convention.read(reply, (570, 270), false) else { return vec![] };
        let percent = |Region { x, y, width, height }| [x, y, width, height].map(|it| (100.0 * it).round() as u32);
        boxes.into_iter().map(|found| (found.name, percent(found.region))).collect()
    }

    #[test]
    fn each_family_means_the_same_box() {
        for (model, reply) in [
            ("gemini-flash-latest", r#"[{"box_2d": [250, 100, 750, 300], "label": "jug"}]"#),
            (
                "Qwen/Qwen3-VL-8B",
                "Here [as asked]:\n```json\n[{\"bbox_2d\": [100, 250, 300, 750], \"label\": \"jug\"}]\n```",
            ),
            ("qwen2-vl", r#"{"objects": [{"name": "jug", "box": [0.3, 0.75, 0.1, 0.25]}]}"#),
            ("qwen2.5vl:7b", r#"{"bbox_2d": [56, 70, 168, 210], "label": "jug"}"#),
        ] {
            assert_eq!(
                boxes(Convention::of_family(model).unwrap(), reply),
                [("jug".into(), [10, 25, 20, 50])],
                "{model}"
            );
        }
        assert_eq!(Convention::of_family("gpt-5.4-mini"), None);
    }

    #[test]
    fn names_without_boxes_are_left_to_the_region_vectors_and_prose_is_no_list() {
        let read = |convention: Convention, reply| convention.read(reply, (100, 100), false);
        let jug = Some(Detected::Names(vec!["jug".into()]));
        assert_eq!(read(Xy1000, r#"["jug"]"#), jug);
        assert_eq!(read(NamesOnly, r#"[{"label": "jug", "bbox_2d": [1, 2, 30, 40]}]"#), jug);
        assert_eq!(read(Xy1000, "[]"), Some(Detected::Names(vec![])));
        assert_eq!(read(Xy1000, "A jug, at [1, 2, 3, 4]."), None);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(4), ..Default::default() })]

        #[test]
        fn any_corners_give_a_box_in_the_picture_or_none(corners in [-500..2000, -500..2000, -500..2000, -500..2000], prose in ".{0,20}") {
            for convention in [Yx1000, Xy1000, XyPixels] {
                let reply = format!(r#"{prose}[{{"label": "jug", "box": {corners:?}}}]"#);
                if let Some(Detected::Boxes { boxes, .. }) = convention.read(&reply, (640, 480), false) {
                    prop_assert!(boxes[0].region.is_in_picture());
                }
            }
        }
    }
}
