//! What was found, how well it fits, and why.

use collex_protocol::{Fit, Record};
use leptos::prelude::*;

use super::{Exploration, Finding, Findings};
use crate::{
    Site,
    views::{
        cards::{annotated_card, grid},
        catalogue::pager,
        charts::histogram,
        conditions::Wording,
        exporting::export_menu,
        layout::{Icon, icon, paragraph},
        record::prompt_about,
    },
};

const ORDERS: [(&str, &str); 5] = [
    ("date", "sort-oldest"),
    ("-date", "sort-newest"),
    ("title", "sort-title"),
    ("-height", "sort-tallest"),
    ("height", "sort-smallest"),
];
/// A few are enough to show that nothing better is there.
const NEAREST_SHOWN: usize = 10;
const FIELDS_NAMED: usize = 3;

pub fn results(wording: Wording, exploration: &Exploration, findings: &Findings) -> AnyView {
    let site = wording.site;
    let (nearest, fitting): (Vec<_>, Vec<_>) = findings.records.iter().partition(|found| found.nearest);
    let cards =
        |records: &[&Finding]| grid("cards", records.iter().map(|one| card(wording, exploration, one)).collect());
    let mut parts = vec![];
    if !fitting.is_empty() {
        let note = paragraph("note", summary(site, exploration, findings, fitting.len()));
        let holdings = exploration.holdings(site, findings.total.filter(|total| *total > 0));
        let export = export_menu(site, &exploration.export_address(site), Some(holdings));
        parts.push(view! { <header>{note}{order(wording, exploration)}{export}</header> }.into_any());
        let decades = findings.facets.iter().find(|facet| facet.field == "decade");
        parts.extend(decades.and_then(|decades| histogram(wording, decades, exploration)));
        parts.push(cards(&fitting));
    }
    if !nearest.is_empty() {
        let note = if findings.fit == Fit::Nearest { "fit-nearest" } else { "search-nearest-too" };
        parts.extend([paragraph("note nearest", site.text(note)), cards(&nearest[..nearest.len().min(NEAREST_SHOWN)])]);
    }
    if parts.is_empty() {
        let narrowed = !exploration.request.conditions.is_empty();
        parts.push(paragraph("note nearest", site.text(if narrowed { "search-too-narrow" } else { "search-nothing" })));
    }
    parts.extend(pager(site, findings.paging));
    parts.into_any()
}

fn summary(site: &Site, exploration: &Exploration, findings: &Findings, shown: usize) -> String {
    let Findings { fit, total, paging, .. } = *findings;
    let others_too = |total| paging.open_ended || (paging.page == 1 && total < shown as u64);
    match total {
        _ if fit == Fit::SameObject => site.text("fit-same-object"),
        Some(total) if !exploration.ranks() => site.locale.counted("records", total),
        Some(total) if others_too(total) => site.locale.counted("search-total-and-alike", total),
        Some(total) => site.locale.counted("search-total", total),
        None if exploration.request.sort.is_some() => site.text("search-alike-sorted"),
        None if fit == Fit::Similar => site.text("fit-similar"),
        None => site.text("search-alike"),
    }
}

fn order(wording: Wording, exploration: &Exploration) -> AnyView {
    let (site, current) = (wording.site, exploration.request.sort.as_deref());
    let name = |sort: Option<&str>| match (sort, ORDERS.iter().find(|(known, _)| Some(*known) == sort)) {
        (_, Some((_, id))) => site.text(id),
        (Some(sort), None) => match sort.strip_prefix('-') {
            Some(field) => format!("{} ↓", wording.field(field)),
            None => format!("{} ↑", wording.field(sort)),
        },
        (None, None) => site.text(if exploration.ranks() { "sort-best" } else { "sort-catalogue" }),
    };
    let choices = [None].into_iter().chain(ORDERS.map(|(sort, _)| Some(sort))).map(|sort| {
        let address = exploration.changed(site, |next| next.request.sort = sort.map(str::to_owned));
        view! { <li><a href=address aria-current=(sort == current).then_some("true")>{name(sort)}</a></li> }.into_any()
    });
    let label = site.locale.with("sorted", &[("order", &name(current))]);
    view! { <details class="order"><summary>{label}</summary><ul>{choices.collect_view()}</ul></details> }.into_any()
}

fn card(wording: Wording, exploration: &Exploration, found: &Finding) -> AnyView {
    let (site, record) = (wording.site, &wording.site.translated(&found.record));
    let action = |class: &'static str, symbol: Icon, address: String| {
        let label = site.text(class);
        view! { <a class=class href=address aria-label=label.clone() title=label>{icon(symbol)}</a> }.into_any()
    };
    let steer = |class, symbol, towards| action(class, symbol, exploration.steered(site, record.reference(), towards));
    let question = url::form_urlencoded::byte_serialize(prompt_about(site, record).as_bytes()).collect::<String>();
    let mut actions = vec![steer("more-like", Icon::More, true)];
    actions.extend(exploration.ranks().then(|| steer("less-like", Icon::Less, false)));
    actions.push(action("ask-about", Icon::Ask, site.path(&format!("/?text={question}"))));
    let notes = view! { {why(site, record, found).map(|why| paragraph("reason", why))}<p class="steer">{actions}</p> };
    let several = wording.collections.len() > 1;
    annotated_card(site, record, found.picture.as_ref(), found.region, several, Some(notes.into_any()))
}

fn why(site: &Site, record: &Record, Finding { matched, nearest, .. }: &Finding) -> Option<String> {
    if matched.exact {
        return Some(site.text("why-exact"));
    }
    let label = |name: &String| match record.field(name) {
        Some(field) => field.label.clone(),
        None => site.locale.message(&format!("field-{name}"), &Default::default()).unwrap_or_else(|| name.clone()),
    };
    let fields = matched.fields.iter().take(FIELDS_NAMED).map(label).collect::<Vec<_>>().join(", ");
    let id = match (fields.is_empty(), matched.look, nearest) {
        (true, false, _) | (true, _, true) => return None,
        (false, _, true) => "why-some-words",
        (true, true, false) => "why-look",
        (false, false, false) => "why-words",
        (false, true, false) => "why-words-and-look",
    };
    Some(site.locale.with(id, &[("fields", &fields)]))
}
