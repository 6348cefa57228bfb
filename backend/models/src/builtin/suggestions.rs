//! Follow-up questions that will work in a chat's present state, and knowing one again when it is clicked.

use std::sync::LazyLock;

use collex_prompts::built_in::{Language, Piece};
use collex_protocol::{FieldRole, Fit, LookTask, Outcome, Part, Record, Turn};
use itertools::Itertools;

use super::{call::ShortCall, message::Message, names, scene::Scene};
use crate::Transcript;

const MOST: usize = 3;

/// The stock questions, each with its call.
const QUESTIONS: [(&str, &str); 19] = [
    ("ask-more", "more"),
    ("ask-first", "details: first"),
    ("ask-like-first", "similar: first"),
    ("ask-compare", "compare: first & second & third"),
    ("ask-oldest", "search: them"),
    ("ask-details", "details: it"),
    ("ask-maker", "fact: maker; of: it"),
    ("ask-date", "fact: date; of: it"),
    ("ask-size", "fact: size; of: it"),
    ("ask-similar", "similar: it"),
    ("ask-kin", "kin: it"),
    ("ask-collection", "collection: it"),
    ("ask-describe", "describe: it"),
    ("ask-read", "read: it"),
    ("ask-again", "again"),
    ("ask-browse", "search: all; in: it"),
    ("ask-collections", "collections: all"),
    ("ask-ideas", "ideas: all"),
    ("ask-total", "total"),
];

static WORDED: LazyLock<Vec<(String, Language, usize)>> = LazyLock::new(|| {
    let all = Language::all().cartesian_product((0..QUESTIONS.len()).collect_vec());
    all.map(|(language, at)| (worded(QUESTIONS[at].0, language), language, at)).collect()
});

pub struct Clicked {
    pub language: Language,
    pub english: String,
    pub call: ShortCall,
}

fn worded(id: &str, language: Language) -> String {
    match language.sentence(id, &[]).as_deref() {
        Some([Piece::Text(text)]) => text.clone(),
        _ => String::new(),
    }
}

/// The stock question that this text is. Where two languages word it alike, it is in the `likely` one.
pub fn clicked(text: &str, likely: Language) -> Option<Clicked> {
    let same = WORDED.iter().filter(|(worded, ..)| worded == text.trim());
    let (_, language, at) = same.min_by_key(|(_, language, _)| *language != likely)?;
    let (id, call) = QUESTIONS[*at];
    Some(Clicked { language: *language, english: worded(id, Language::default()), call: ShortCall::parse(call)? })
}

/// The theme of the idea whose button sends this text: "Show me" and the theme, in the language of the page.
pub fn clicked_idea<'a>(text: &str, earlier: &'a [Turn]) -> Option<&'a str> {
    let ideas = earlier.iter().flat_map(Turn::outcomes).flat_map(Outcome::ideas);
    let themes = ideas.map(|idea| idea.theme.as_str()).filter(|theme| text.contains(theme));
    let theme = themes.max_by_key(|theme| theme.len())?;
    let says_show = |language| {
        let english = Message::new(&text.replacen(theme, " ", 1), language).english.to_lowercase();
        english.contains("show") && english.split(' ').all(|word| ["show", "me"].contains(&word))
    };
    Language::all().any(says_show).then_some(theme)
}

/// Two or three questions that could follow the transcript's last turn, whichever model answered it. None if the
/// catalogue is empty.
pub fn follow_ups(transcript: &Transcript, language: Language) -> Vec<String> {
    let Some(turn) = transcript.turns.last().filter(|_| !transcript.shelf.collections.is_empty()) else {
        return vec![];
    };
    let scene = Scene::after(&transcript.turns, &transcript.handles);
    let is_new = |(id, fits): &(&str, bool)| *fits && worded(id, language) != turn.question.text.trim();
    let fitting = fitting(transcript, turn, &scene).into_iter().filter(is_new).take(MOST).collect_vec();
    let general = ["ask-collections", "ask-ideas", "ask-total"].map(|id| (id, true)).into_iter().filter(is_new);
    let wanted = if fitting.is_empty() { MOST } else { fitting.len().max(2) };
    fitting.into_iter().chain(general).take(wanted).map(|(id, _)| worded(id, language)).collect()
}

/// Questions in order of interest, each with whether it would work.
fn fitting(transcript: &Transcript, turn: &Turn, scene: &Scene) -> Vec<(&'static str, bool)> {
    let record = scene.record.as_ref().and_then(|record| transcript.shelf.records.get(record));
    let about_it = || record.map(|record| about(transcript, record)).unwrap_or_default();
    let last = turn.outcomes().rfind(|outcome| !matches!(outcome, Outcome::Count(_) | Outcome::Failed { .. }));
    match last {
        Some(Outcome::Seen(sight)) => {
            let can_doubt = !sight.look.again && !matches!(sight.look.task, LookTask::Caption { .. });
            let of_record = if sight.record.is_some() { about_it() } else { vec![] };
            [vec![("ask-again", can_doubt), ("ask-details", sight.record.is_some())], of_record].concat()
        }
        Some(Outcome::Record { .. } | Outcome::Records { fit: Fit::SameObject, .. }) => about_it(),
        Some(Outcome::Records { fit: Fit::Nearest, .. }) => {
            vec![("ask-describe", scene.is_on_photo && sees(transcript))]
        }
        Some(Outcome::Records { records, total, .. }) if !records.is_empty() => {
            let first = transcript.shelf.records.get(&records[0].record);
            let is_ordered = scene.page.as_ref().is_some_and(|page| page.request.arguments.get("sort").is_some());
            let is_dated = first.is_some_and(|first| first.fields_of(FieldRole::Date).next().is_some());
            vec![
                ("ask-more", scene.page.as_ref().is_some_and(|page| *total > Some(page.end))),
                ("ask-first", true),
                ("ask-like-first", first.is_some_and(|first| !first.pictures.is_empty())),
                ("ask-oldest", *total > Some(1) && is_dated && !is_ordered),
                ("ask-compare", scene.listed() >= 3),
            ]
        }
        Some(Outcome::Connections { connections }) => {
            vec![("ask-first", !connections.is_empty()), ("ask-compare", connections.len() >= 3)]
        }
        Some(Outcome::Saved { records, .. }) if records.len() == 1 => about_it(),
        Some(Outcome::Compared(_) | Outcome::Lesson { .. }) => vec![("ask-first", true), ("ask-like-first", true)],
        Some(Outcome::Collections { collections, .. }) => vec![("ask-first", !collections.is_empty())],
        Some(Outcome::Ideas { ideas }) => vec![("ask-first", !ideas.is_empty())],
        Some(Outcome::Collection { collection }) => {
            vec![("ask-browse", transcript.shelf.collection(collection).is_some_and(|it| it.records > 0))]
        }
        _ => vec![],
    }
}

fn sees(transcript: &Transcript) -> bool {
    transcript.tools.iter().any(|tool| tool.name == "look_at_picture")
}

fn about(transcript: &Transcript, record: &Record) -> Vec<(&'static str, bool)> {
    let reference = record.reference();
    let said = || transcript.turns.iter().flat_map(|turn| &turn.answer);
    let is_told = |field: &str| {
        said().any(|part| matches!(part, Part::Field { record, name } | Part::Cite { record, name } if *record == reference && name == field))
    };
    let is_untold = |role| record.fields_of(role).next().is_some_and(|field| !is_told(&field.name));
    let sights = || transcript.turns.iter().flat_map(Turn::sights).filter(|it| it.record.as_ref() == Some(&reference));
    let has_picture = !record.pictures.is_empty();
    let can_look = has_picture && sees(transcript);
    let has_label = record.pictures.iter().any(|it| it.caption.as_ref().is_some_and(|it| names::mentions(it, "label")));
    vec![
        ("ask-read", can_look && has_label && sights().all(|sight| sight.look.task != LookTask::Read)),
        ("ask-similar", has_picture),
        ("ask-maker", is_untold(FieldRole::Maker)),
        ("ask-date", is_untold(FieldRole::Date)),
        ("ask-size", is_untold(FieldRole::Size)),
        ("ask-describe", can_look && sights().all(|sight| !matches!(sight.look.task, LookTask::Caption { .. }))),
        ("ask-collection", true),
        ("ask-kin", has_picture && transcript.shelf.collections.len() > 1),
    ]
}
