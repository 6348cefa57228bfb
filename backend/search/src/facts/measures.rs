//! Reads numbers and measurements. Lengths come out in millimetres and weights in grams.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

pub(crate) const DIMENSIONS: [&str; 6] = ["height", "width", "depth", "length", "diameter", "weight"];

const NUMBER: &str = r"[0-9]+/[0-9]+|[0-9]+(?:[.,][0-9]+)*(?: [0-9]+/[0-9]+)?|\.[0-9]+";
const UNIT: &str = r"(?:mm|cm|m|inches|inch|in|ft|mg|kg|g|oz|lbs|lb)\b";

static QUANTITY: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(&format!(r"^(?<minus>[-−])?(?<number>{NUMBER})\s*(?<unit>{UNIT})?\.?$")).expect("the pattern is valid")
});
/// One measurement, which may have a name and a unit, be a range, and be followed by another after a `×`.
static SIDE: LazyLock<Regex> = LazyLock::new(|| {
    let name = r"\b(?<name>\p{L}+)\.?\s*(?:\([^()0-9]*\))?[:\s]*(?:ca?\.\s+)?";
    let amount = format!(r"(?<number>{NUMBER})(?:\s?[-–]\s?(?:{NUMBER}))?\s*(?<unit>{UNIT})?\.?");
    Regex::new(&format!(r"(?:{name})?{amount}(?:\s*(?<inches>{NUMBER})\s*in\b\.?)?(?<by>\s*[x×])?"))
        .expect("the pattern is valid")
});

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Quantity {
    pub amount: f64,
    pub has_unit: bool,
}

/// A text that is nothing but a number, with or without a unit.
pub(crate) fn quantity(text: &str) -> Option<Quantity> {
    let text = text.trim().to_lowercase();
    let found = QUANTITY.captures(&text)?;
    let sign = if found.name("minus").is_some() { -1.0 } else { 1.0 };
    let unit = found.name("unit").map(|unit| unit.as_str());
    Some(Quantity { amount: sign * in_base_unit(&found["number"], unit)?, has_unit: unit.is_some() })
}

/// The [`DIMENSIONS`] that a text gives. The first of each counts: later ones are the frame's, or the same in inches.
pub(crate) fn dimensions(text: &str) -> Vec<(&'static str, f64)> {
    let text = text.to_lowercase().replace("&#160;", " ").replace("&nbsp;", " ");
    let sides = SIDE.captures_iter(&text).collect_vec();
    let mut found: Vec<(&str, f64)> = vec![];
    for together in sides.split_inclusive(|side| side.name("by").is_none()) {
        for (at, side) in together.iter().enumerate() {
            // "12 × 15 cm" gives the unit once.
            let Some(unit) = together[at..].iter().find_map(|side| side.name("unit")).map(|unit| unit.as_str()) else {
                continue;
            };
            let name = match side.name("name").map_or("", |name| name.as_str()) {
                _ if matches!(unit, "mg" | "g" | "kg" | "oz" | "lb" | "lbs") => "weight",
                "height" | "h" | "höhe" => "height",
                "width" | "w" | "breite" | "b" => "width",
                "depth" | "d" | "tiefe" | "t" => "depth",
                "length" | "l" | "länge" => "length",
                "diameter" | "diam" | "durchmesser" | "dm" | "ø" => "diameter",
                _ if together.len() > 1 && at < 3 => DIMENSIONS[at],
                _ => continue,
            };
            let inches = side
                .name("inches")
                .filter(|_| unit == "ft")
                .and_then(|inches| in_base_unit(inches.as_str(), Some("in")));
            if found.iter().all(|(known, _)| *known != name) {
                found.extend(
                    in_base_unit(&side["number"], Some(unit)).map(|amount| (name, amount + inches.unwrap_or(0.0))),
                );
            }
        }
    }
    found
}

fn in_base_unit(number: &str, unit: Option<&str>) -> Option<f64> {
    let part = |part: &str| match part.split_once('/') {
        Some((above, below)) => Some(above.parse::<f64>().ok()? / below.parse::<f64>().ok()?),
        None => decimal(part),
    };
    let amount: f64 = number.split(' ').map(part).sum::<Option<f64>>().filter(|amount| amount.is_finite())?;
    let factor = match unit {
        None => return Some(amount),
        Some("cm") => 10.0,
        Some("m" | "kg") => 1000.0,
        Some("in" | "inch" | "inches") => 25.4,
        Some("ft") => 304.8,
        Some("mg") => 0.001,
        Some("oz") => 28.349_523,
        Some("lb" | "lbs") => 453.592_37,
        Some(_) => 1.0,
    };
    // Rounded, so that 1.1 cm is exactly 11 mm.
    Some((amount * factor * 1e6).round() / 1e6)
}

/// The last mark is the decimal one, unless it is a comma before exactly three digits (`1,250`).
fn decimal(number: &str) -> Option<f64> {
    let Some((whole, last)) = number.rsplit_once(['.', ',']) else { return number.parse().ok() };
    let mark = char::from(number.as_bytes()[whole.len()]);
    let groups_thousands =
        last.len() == 3 && (whole.contains(mark) || (mark == ',' && whole != "0" && !whole.contains('.')));
    let mut groups = whole.split(['.', ',']);
    let first = groups.next()?;
    let rest: String = groups.map(|group| (group.len() == 3).then_some(group)).collect::<Option<_>>()?;
    format!("{first}{rest}{}{last}", if groups_thousands { "" } else { "." }).parse().ok()
}
