//! The tool calls of a turn, in a visitor's words. They are open while the turn looks things up, and then fold away.

use collex_protocol::{Call, Fit, Outcome, Turn};
use leptos::prelude::*;
use serde_json::Value;

use super::text::shortened;
use crate::Site;

pub fn steps(site: &Site, turn: &Turn) -> Option<AnyView> {
    let running = turn.end.is_none();
    let calls: Vec<_> = turn.calls().map(|call| step(site, call, running)).collect();
    let summary = site.locale.counted("steps", calls.len() as u64);
    let open = running && turn.answer.is_empty();
    (!calls.is_empty()).then(|| {
        view! { <details class="steps" open=open><summary>{summary}</summary><ol>{calls}</ol></details> }.into_any()
    })
}

fn step(site: &Site, call: &Call, running: bool) -> AnyView {
    let name = &call.request.name;
    let action = site.locale.message(&format!("tool-{name}"), &Default::default());
    let result = match &call.outcome {
        Some(outcome) => result(site, outcome),
        None if running => "…".to_owned(),
        None => site.text("step-unfinished"),
    };
    view! {
        <li>
            <b>{action.unwrap_or_else(|| shortened(&name.replace('_', " "), 60))}</b>
            <span class="arguments">{shortened(&arguments(site, &call.request.arguments), 300)}</span>
            <span class="result">{result}</span>
        </li>
    }
    .into_any()
}

fn arguments(site: &Site, value: &Value) -> String {
    let joined =
        |texts: Vec<String>, gap| texts.into_iter().filter(|text| !text.is_empty()).collect::<Vec<_>>().join(gap);
    let labelled = |(name, value): (&String, &Value)| {
        let text = Some(arguments(site, value)).filter(|text| !text.is_empty())?;
        let label = site.locale.message(&format!("argument-{name}"), &Default::default());
        Some(format!("{}: {text}", label.as_ref().unwrap_or(name)))
    };
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => joined(items.iter().map(|item| arguments(site, item)).collect(), ", "),
        Value::Object(named) => joined(named.iter().filter_map(labelled).collect(), " · "),
        other => other.to_string(),
    }
}

fn result(site: &Site, outcome: &Outcome) -> String {
    let (message, count) = match outcome {
        Outcome::Statistics(all) => ("records", all.records),
        Outcome::Collections { total, .. } => ("collections", *total),
        Outcome::Collection { .. } => ("collections", 1),
        Outcome::Records { fit: Fit::Nearest, .. } => return site.text("step-nearest"),
        Outcome::Records { records, total, .. } => ("records", total.unwrap_or(0).max(records.len() as u64)),
        Outcome::Record { .. } => ("records", 1),
        Outcome::Seen(_) => return site.text("machine-read"),
        Outcome::Compared(comparison) => ("records", comparison.records.len() as u64),
        Outcome::Saved { records, .. } => ("records", records.len() as u64),
        Outcome::Lesson { records, .. } => ("records", records.len() as u64),
        Outcome::Count(counted) => ("records", counted.count),
        Outcome::Connections { connections } => ("records", connections.len() as u64),
        Outcome::Ideas { ideas } => ("ideas", ideas.len() as u64),
        Outcome::Failed { .. } => return site.text("step-failed"),
    };
    site.locale.counted(message, count)
}
