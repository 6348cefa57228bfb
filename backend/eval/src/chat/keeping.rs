//! Whether a turn saved the right records and made the right lesson, and left nothing behind that was not asked for.

use collex_protocol::{Outcome, RecordRef, Turn};
use itertools::Itertools;

use super::{Expected, ExpectedLesson};

/// Each check with its fault. `to_save` is what the case points at, and `listed` the latest list before the turn.
pub(super) fn checks(
    expected: &Expected,
    to_save: &[RecordRef],
    listed: &[RecordRef],
    turn: &Turn,
) -> Vec<(bool, String)> {
    let (mut checks, mut saved, mut titles) = (vec![], vec![], vec![]);
    for outcome in turn.outcomes() {
        if let Outcome::Saved { title, records, .. } = outcome {
            saved.extend(records);
            titles.push(title);
        }
    }
    if !(saved.is_empty() && to_save.is_empty() && expected.saves.is_empty()) {
        let is_right = !saved.is_empty() && saved.into_iter().sorted().dedup().eq(to_save.iter().sorted());
        checks.push((is_right, format!("it should save [{}]", to_save.iter().map(|record| &record.id).join(", "))));
    }
    if let Some(list) = &expected.list {
        checks.push((titles.iter().any(|title| is_same(title, list)), format!("the list should be {list}")));
    }
    let made = turn.calls().find_map(|call| match call.outcome.as_ref()? {
        Outcome::Lesson { topic, age, minutes, records, .. } => {
            Some((&call.request.arguments, topic, age, minutes, records))
        }
        _ => None,
    });
    match (&expected.lesson, made) {
        (None, None) => {}
        (None, Some(_)) => checks.push((false, "it should make no lesson".into())),
        (Some(_), None) => checks.push((false, "it should make a lesson".into())),
        (Some(wanted), Some((arguments, topic, age, minutes, records))) => {
            let ExpectedLesson { language, of_these, .. } = wanted;
            let spoken = arguments["language"].as_str().unwrap_or("en");
            checks.extend([
                (
                    wanted.topic.as_ref().is_none_or(|it| it.split('|').any(|it| is_same(it, topic))),
                    format!("its topic is {topic}"),
                ),
                (wanted.age.is_none_or(|it| it == *age), format!("its age is {age}")),
                (wanted.minutes.is_none_or(|it| it == *minutes), format!("it takes {minutes} minutes")),
                (language.as_ref().is_none_or(|it| it == spoken), format!("its language is {spoken}")),
                (
                    !of_these || records.iter().all(|it| listed.contains(&it.record)),
                    "it has other objects than these".into(),
                ),
            ]);
        }
    }
    checks
}

fn is_same(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}
