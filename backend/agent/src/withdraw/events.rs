//! Where each kind of event holds copies, and what is left of it without them.

use collex_protocol::{Count, Event, Idea, Outcome, Reason, Sight};
use collex_visitors::EventNumber;
use itertools::Itertools;
use serde_json::Value;

use super::{
    secrets::{GAP, Secrets},
    speech,
};

/// The events that change; `None` deletes one. It gives nothing if the chat has met nothing that is withdrawn.
pub fn cleaned(
    log: &[(EventNumber, Event)],
    recounted: &[(EventNumber, Option<Count>)],
    secrets: &mut Secrets,
) -> Option<Vec<(EventNumber, Option<Event>)>> {
    // Results come first: what goes from them must go from the words about them too.
    let mut left = log.to_vec();
    for (number, event) in &mut left {
        if let Event::Returned { outcome, .. } = event {
            let recount = recounted.iter().find(|(counted, _)| counted == number).map(|(_, count)| count.as_ref());
            clean_outcome(outcome, recount, secrets);
        }
    }
    if !secrets.met {
        return None;
    }
    let mut changed = vec![];
    let is_said = |event: &Event| matches!(event, Event::Said { .. });
    let ends_a_passage = |event: &Event| matches!(event, Event::Asked(_) | Event::Called { .. } | Event::Ended { .. });
    for passage in log.split(|(_, event)| ends_a_passage(event)) {
        let (numbers, parts): (Vec<EventNumber>, Vec<_>) = passage
            .iter()
            .filter_map(|(number, event)| if let Event::Said { part } = event { Some((*number, part)) } else { None })
            .unzip();
        let cleaned = numbers.into_iter().zip(speech::cleaned(&parts, secrets)).zip(&parts);
        let differing = cleaned.filter(|((_, left), part)| left.as_ref() != Some(**part));
        changed.extend(differing.map(|((number, left), _)| (number, left.map(|part| Event::Said { part }))));
    }
    for ((number, mut event), (_, before)) in left.into_iter().zip(log).filter(|((_, event), _)| !is_said(event)) {
        clean_event(&mut event, secrets);
        changed.extend((event != *before).then_some((number, Some(event))));
    }
    Some(changed)
}

/// The chat's new title, if it needs one. It is the start of the first question, unless the visitor renamed it.
pub fn title(title: &str, log: &[(EventNumber, Event)], secrets: &Secrets) -> Option<String> {
    let cut_short = match (title.strip_suffix('…'), log.first()) {
        (Some(start), Some((_, Event::Asked(question)))) => {
            let line = |text: &str| text.split_whitespace().join(" ");
            let blanked = line(&secrets.blanked(&question.text));
            let same_length = blanked.chars().take(start.chars().count()).chain(['…']).collect();
            line(&question.text).starts_with(start).then_some(same_length)
        }
        _ => None,
    };
    Some(cut_short.unwrap_or_else(|| secrets.blanked(title))).filter(|new| new != title)
}

fn gone() -> Outcome {
    Outcome::Failed { message: "what this found is no longer in the catalogue".into() }
}

/// `recount` is given for a count that has changed, and holds what is left of it.
fn clean_outcome(outcome: &mut Outcome, recount: Option<Option<&Count>>, secrets: &mut Secrets) {
    match (&mut *outcome, recount) {
        (Outcome::Count(count), Some(left)) => {
            note_lost(count, left, secrets);
            *outcome = left.cloned().map_or_else(gone, Outcome::Count);
        }
        (Outcome::Ideas { ideas }, _) => {
            let lost = ideas.extract_if(.., |idea| secrets.rule_out_idea(idea)).collect_vec();
            lost.iter().for_each(|idea| secrets.add_name(&idea.theme));
        }
        (Outcome::Connections { connections }, _) => connections.retain(|kin| match &kin.reason {
            Reason::Shares { value, .. } => !secrets.are_source_of(value, None),
            Reason::Look => true,
        }),
        (Outcome::Seen(sight), _) if secrets.rule_out_sight(sight) => {
            sight.closer.iter().chain([&sight.text]).for_each(|seen| secrets.add_label(seen));
            *outcome = gone();
        }
        _ => {}
    }
}

fn note_lost(count: &Count, left: Option<&Count>, secrets: &mut Secrets) {
    secrets.met = true;
    let kept = left.and_then(|left| left.grouped.as_ref()).map_or(&[][..], |facet| &facet.groups);
    let groups = count.grouped.iter().flat_map(|facet| &facet.groups);
    groups.filter(|group| !kept.contains(group)).for_each(|group| secrets.add_name(&group.label));
    let kept = left.and_then(|left| left.by_value.as_ref()).map_or(&[][..], |rule| &rule.fields);
    let fields = count.by_value.iter().flat_map(|rule| &rule.fields);
    fields.filter(|label| !kept.contains(label)).for_each(|label| secrets.add_label(label));
    if left.is_none() {
        let values = count.conditions.iter().map(|condition| &condition.value);
        count.words.iter().chain(values).for_each(|value| secrets.add_name(value));
    }
}

fn clean_event(event: &mut Event, secrets: &Secrets) {
    match event {
        Event::Asked(question) => question.text = secrets.blanked(&question.text),
        Event::Called { calls } => {
            for call in calls {
                clean_arguments(&mut call.arguments, secrets);
                // It may hold the model's reasoning. Providers want it back only within its own turn.
                call.provider_data = None;
            }
        }
        // A model may have named either after a record.
        Event::Returned {
            outcome: Outcome::Saved { title: name, .. } | Outcome::Lesson { topic: name, .. }, ..
        } => {
            if secrets.are_in(name) {
                *name = GAP.into();
            }
        }
        Event::Returned { outcome, .. } => {
            let reveals = match outcome {
                Outcome::Failed { message } => secrets.are_in(message),
                Outcome::Seen(sight) => secrets.rule_out_sight(sight),
                _ => false,
            };
            if reveals {
                *outcome = gone();
            }
        }
        Event::Suggested { follow_ups } => follow_ups.retain(|question| !secrets.are_in(question)),
        Event::Said { .. }
        | Event::Waiting { .. }
        | Event::Switched { .. }
        | Event::Used { .. }
        | Event::Doubted { .. }
        | Event::Ended { .. } => {}
    }
}

fn clean_arguments(value: &mut Value, secrets: &Secrets) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| clean_arguments(item, secrets)),
        Value::Object(fields) => fields.values_mut().for_each(|field| clean_arguments(field, secrets)),
        Value::String(text) if secrets.are_in(text) => *value = GAP.into(),
        Value::Number(number) if secrets.are_in(&number.to_string()) => *value = GAP.into(),
        _ => {}
    }
}

impl Secrets {
    /// A theme is a title or value of its example.
    pub(super) fn rule_out_idea(&self, idea: &Idea) -> bool {
        let example = &idea.example.record;
        !self.shelf.records.contains_key(example) || self.are_source_of(&idea.theme, Some(example))
    }

    /// What was seen in a public picture is public, but the question that was put to it may not be.
    pub(super) fn rule_out_sight(&self, sight: &Sight) -> bool {
        let asked = serde_json::json!(sight.look.task);
        let mut without_secrets = asked.clone();
        clean_arguments(&mut without_secrets, self);
        !sight.is_on(&self.shelf) || asked != without_secrets
    }
}
