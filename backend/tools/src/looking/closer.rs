//! Which part of a picture a second look is given.

use collex_models::vision::{Form, Kind, Shown};
use collex_protocol::{LookTask, Region};

use super::{Eyes, LookError, Result, part::SMALLEST_SIDE, view};

/// Of each side, for a look at one thing.
const CLOSE: f32 = 0.6;
/// Of each side, where the whole picture matters and can only lose its margins.
const TRIMMED: f32 = 0.88;
/// From this contrast on, the region vectors have found something.
const FOUND: f32 = 0.025;

const LEFT: &[&str] = &["left"];
const RIGHT: &[&str] = &["right"];
const TOP: &[&str] = &["top", "upper", "sky", "tip"];
const BOTTOM: &[&str] = &["bottom", "base", "lower", "foot", "feet", "foreground", "pedestal", "plinth"];

impl Eyes {
    /// In fractions of what was shown, and always less than all of it.
    pub(super) async fn closer(&self, shown: &Shown, task: &LookTask) -> Result<Region> {
        if (shown.pixels.width().min(shown.pixels.height()) as f32) * CLOSE < (2 * SMALLEST_SIDE) as f32 {
            return Err(LookError::NoCloser);
        }
        let trimmed = around([0.5; 2], [TRIMMED; 2]);
        let sought = match task {
            LookTask::Answer { question } => {
                let words = view::words(question);
                let says = |list: &[&str]| words.iter().any(|word| list.contains(&word.as_str()));
                let sides = [(says(LEFT), says(RIGHT)), (says(TOP), says(BOTTOM))];
                // "Left or right?" and "how many?" are about all of it.
                if sides.contains(&(true, true)) || matches!(Form::of(question).kind, Kind::Count | Kind::Comparison) {
                    return Ok(trimmed);
                }
                if sides != [(false, false); 2] {
                    let centre = sides.map(|(start, end)| 0.5 + f32::from(end) - f32::from(start));
                    return Ok(around(centre, sides.map(|(start, end)| if start || end { 0.5 } else { TRIMMED })));
                }
                view::topic(question)
            }
            LookTask::Read => view::TEXT.to_owned(),
            LookTask::Detect { names } if names.len() == 1 => names[0].clone(),
            LookTask::Detect { .. } => String::new(),
            LookTask::Caption { .. } => return Ok(around([0.5; 2], [CLOSE; 2])),
        };
        if sought.is_empty() {
            return Ok(trimmed);
        }
        let places = self.places(shown, &[sought]).await;
        let places = places.inspect_err(|error| tracing::warn!("no closer part could be found: {error}"));
        let Some(place) = places.into_iter().flatten().find(|place| place.contrast >= FOUND) else {
            return Ok(trimmed);
        };
        let Region { x, y, width, height } = place.region;
        let size = [width, height].map(|side| side.clamp(CLOSE, TRIMMED));
        // A line of text that is cut short would be misread.
        let size = if *task == LookTask::Read { [1.0, size[1]] } else { size };
        Ok(around([x + width / 2.0, y + height / 2.0], size))
    }
}

/// As near the centre as fits in the picture.
fn around([across, down]: [f32; 2], [width, height]: [f32; 2]) -> Region {
    let start = |centre: f32, length: f32| (centre - length / 2.0).clamp(0.0, 1.0 - length);
    Region { x: start(across, width), y: start(down, height), width, height }
}
