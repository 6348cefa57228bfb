//! Usage by day, and the searches that found nothing.

use collex_protocol::{DayOfUsage, MissedSearch, SearchRequest, SearchSource, Usage};
use leptos::prelude::*;

use super::frame::*;
use crate::{
    Site,
    views::layout::{heading, paragraph, section},
};

/// In days.
const PERIODS: [u32; 3] = [7, 30, 365];
/// The CSV has them all.
const SHOWN: usize = 100;

pub struct UsagePage<'a> {
    /// In days.
    pub period: u32,
    pub days: &'a [DayOfUsage],
    /// The tokens that paid models have used today, and their cap.
    pub paid_today: Option<(u64, u64)>,
    pub missed: &'a [MissedSearch],
    pub kept_days: u32,
}

pub fn usage_page(site: &Site, page: &UsagePage) -> String {
    let title = site.text("usage");
    desk(site, Tab::Usage, &title, || {
        let periods = PERIODS.map(|days| {
            let (address, current) = (site.path(&format!("/curator/usage?days={days}")), days == page.period);
            let label = site.locale.counted("usage-days", days.into());
            view! { <a href=address aria-current=current.then_some("true")>{label}</a> }
        });
        let mut total = Usage::default();
        page.days.iter().for_each(|day| total += day.usage);
        let paid = page.paid_today.map(|(used, cap)| {
            let [used, cap] = [used, cap].map(|tokens| site.locale.number(tokens));
            paragraph("note paid", site.locale.with("usage-paid", &[("used", &used), ("cap", &cap)]))
        });
        view! {
            <div class="usage">
                {heading(None, title.clone())}
                <nav class="tabs" aria-label=site.text("usage-period")>{Vec::from(periods)}</nav>
                {tally(site, &figures(total))}
                {paid}
                {section(site.text("usage-missed-title"), missed(site, page))}
                {(!page.days.is_empty()).then(|| section(site.text("usage-by-day"), by_day(site, page.days)))}
            </div>
        }
        .into_any()
    })
}

fn figures(Usage { chats, questions, searches, missed, tokens }: Usage) -> [(&'static str, u64); 5] {
    [
        ("usage-chats", chats),
        ("usage-questions", questions),
        ("usage-searches", searches),
        ("usage-missed", missed),
        ("usage-tokens", tokens),
    ]
}

fn by_day(site: &Site, days: &[DayOfUsage]) -> AnyView {
    let labels = ["usage-day"].into_iter().chain(figures(Usage::default()).map(|(label, _)| label));
    let head = labels.map(|label| view! { <th scope="col">{site.text(label)}</th> }).collect_view();
    let rows = days.iter().map(|day| {
        let cells = figures(day.usage).map(|(_, count)| view! { <td>{site.locale.number(count)}</td> });
        view! { <tr><th scope="row">{day.day.clone()}</th>{Vec::from(cells)}</tr> }.into_any()
    });
    view! {
        <div class="wide" role="region" tabindex="0" aria-label=site.text("usage-by-day")>
            <table class="days"><thead><tr>{head}</tr></thead><tbody>{rows.collect_view()}</tbody></table>
        </div>
    }
    .into_any()
}

fn missed(site: &Site, page: &UsagePage) -> AnyView {
    if page.kept_days == 0 {
        return paragraph("note", site.text("usage-not-kept"));
    }
    let kept = paragraph("note", site.locale.counted("usage-kept", page.kept_days.into()));
    if page.missed.is_empty() {
        return (kept, paragraph("lead", site.text("usage-none-missed"))).into_any();
    }
    let more = page.missed.len().saturating_sub(SHOWN) as u64;
    let download = site.path("/curator/usage/searches.csv");
    let buttons = row(vec![
        button_link("button quiet", download, site.text("curator-download-csv")),
        deletion(site, site.path("/curator/usage/delete"), site.text("usage-clear-warning").into_any()),
    ]);
    view! {
        {kept}
        <ul class="ledger">{page.missed.iter().take(SHOWN).map(|search| listed(site, search)).collect_view()}</ul>
        {(more > 0).then(|| paragraph("note", site.locale.counted("curator-more-in-csv", more)))}
        {buttons}
    }
    .into_any()
}

fn listed(site: &Site, search: &MissedSearch) -> AnyView {
    let again = SearchRequest { q: Some(search.words.clone()), ..SearchRequest::default() };
    let address = site.path(&format!("/search?{}", again.query_string()));
    let sources = search.sources.iter().map(|source| match source {
        SearchSource::Explore => site.text("nav-search"),
        SearchSource::Chat => site.text("usage-chats"),
        SearchSource::Rest => "REST".into(),
        SearchSource::Mcp => "MCP".into(),
    });
    let narrowed = search.narrowed.then(|| site.text("usage-narrowed"));
    let facts: Vec<_> = [search.last_day.clone()].into_iter().chain(sources).chain(narrowed).collect();
    view! {
        <li>
            <div class="name">
                <a href=address dir="auto">{search.words.clone()}</a>
                {paragraph("identifier", facts.join(" · "))}
            </div>
            <b>{format!("{} ×", site.locale.number(search.times))}</b>
        </li>
    }
    .into_any()
}
