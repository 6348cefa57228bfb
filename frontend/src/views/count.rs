//! A count in a chat: the number, the rule it was made by, and the way to its records.

use collex_protocol::{Condition, Count, Test};
use leptos::prelude::*;

use super::{
    charts::bar_chart,
    conditions::Wording,
    explore::Exploration,
    layout::{link, paragraph},
    text::shortened,
};

pub fn count_panel(wording: Wording, count: &Count) -> AnyView {
    let site = wording.site;
    let records = Exploration::new(count.records(), None);
    let collection = count.collection.iter().map(|name| Condition::new("collection", Test::Is, name.as_str()));
    let conditions = collection.chain(count.conditions.iter().cloned());
    let conditions: Vec<_> = conditions.map(|condition| view! { <li>{wording.condition(&condition)}</li> }).collect();
    let all = (count.count > 0).then(|| link(records.address(site), site.locale.counted("count-show", count.count)));
    let grouped = count.grouped.as_ref().filter(|_| count.count > 0);
    let head = view! { <header><b>{site.locale.counted("records", count.count)}</b>{all}</header> }.into_any();
    view! {
        <section class="count">
            {head}
            {paragraph("rule", rule(wording, count))}
            {(!conditions.is_empty()).then(|| view! { <ul class="chips">{conditions}</ul> })}
            {grouped.map(|facet| bar_chart(wording, facet, &records))}
        </section>
    }
    .into_any()
}

fn rule(Wording { site, .. }: Wording, count: &Count) -> String {
    let Some(words) = count.words.as_deref().map(|words| shortened(words, 120)) else {
        let narrowed = count.collection.is_some() || !count.conditions.is_empty();
        return site.text(if narrowed { "count-by-conditions" } else { "count-all" });
    };
    let Some(by_value) = &count.by_value else { return site.locale.with("count-by-words", &[("words", &words)]) };
    let fields = if by_value.fields.is_empty() { site.text("count-a-field") } else { by_value.fields.join(" / ") };
    let rule = site.locale.with("count-by-value", &[("words", &words), ("fields", &fields)]);
    match by_value.mentions.saturating_sub(count.count) {
        0 => rule,
        others => format!("{rule} {}", site.locale.counted("count-mentions", others)),
    }
}
