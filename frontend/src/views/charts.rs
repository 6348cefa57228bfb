//! Facets as charts whose bars are links. Bars are SVG, because the content security policy forbids inline styles.

use collex_protocol::{Condition, Facet, Test};
use leptos::prelude::*;

use super::{conditions::Wording, explore::Exploration};

const MAX_BINS: i32 = 30;
/// As many as leave each bar 24 pixels to tap on a phone.
const MAX_NARROW_BINS: i32 = 12;
/// The axis names at most this many years.
const TICKS: usize = 6;
/// A bar chart of more decades than this joins them.
const MAX_ROWS: usize = 40;

/// The records whose decades lie in a span of years.
struct Bin {
    first: i32,
    years: i32,
    count: u64,
}

impl Bin {
    fn conditions(&self) -> Vec<Condition> {
        let decade = |test, year: i32| Condition::new("decade", test, &year.to_string());
        match self.years {
            10 => vec![decade(Test::Is, self.first)],
            years => vec![decade(Test::AtLeast, self.first), decade(Test::AtMost, self.first + years - 10)],
        }
    }
}

/// Equally wide and without gaps, as narrow as round numbers allow.
fn bins(decades: &Facet, most: i32) -> Option<Vec<Bin>> {
    let counts: Vec<(i32, u64)> =
        decades.groups.iter().filter_map(|group| Some((group.value.parse().ok()?, group.count))).collect();
    let (earliest, latest) = (counts.first()?.0, counts.last()?.0);
    let mut widths = (1..9).flat_map(|power| [1, 2, 5].map(|step| step * 10_i32.pow(power)));
    let years = widths.find(|&years| latest.div_euclid(years) - earliest.div_euclid(years) < most)?;
    let bin = |position: i32| {
        let within = counts.iter().filter(|(decade, _)| decade.div_euclid(years) == position);
        Bin { first: position * years, years, count: within.map(|(_, count)| count).sum() }
    };
    Some((earliest.div_euclid(years)..=latest.div_euclid(years)).map(bin).collect())
}

/// In hundredths of the largest. The smallest count stays visible.
fn share(count: u64, largest: u64, least: f64) -> String {
    format!("{:.1}%", (100.0 * count as f64 / largest.max(1) as f64).max(least))
}

/// The `decade` facet along a time axis; `None` where all records fall into one decade.
pub fn histogram(wording: Wording, decades: &Facet, within: &Exploration) -> Option<AnyView> {
    let site = wording.site;
    let fine = bins(decades, MAX_BINS).filter(|bins| bins.len() > 1)?;
    // CSS shows these instead where there is little room.
    let coarse = bins(decades, MAX_NARROW_BINS).filter(|coarse| coarse.len() < fine.len());
    let axes: Vec<_> = [fine].iter().chain(&coarse).filter_map(|bins| axis(wording, bins, within)).collect();
    let undated = (decades.blanks > 0).then(|| {
        let address = within.narrowed(site, &[decades.condition("")]);
        view! { <a href=address>{site.locale.counted("undated-records", decades.blanks)}</a> }
    });
    let caption = view! { <figcaption><span>{site.text("histogram")}</span>{undated}</figcaption> }.into_any();
    Some(view! { <figure class="histogram">{caption}{axes}</figure> }.into_any())
}

fn axis(wording: Wording, bins: &[Bin], within: &Exploration) -> Option<AnyView> {
    let site = wording.site;
    let largest = bins.iter().map(|bin| bin.count).max()?;
    let step = [1, 2, 5, 10].into_iter().find(|step| bins.len() <= step * TICKS)? as i32;
    let columns = bins.iter().map(|bin| {
        let span = wording.years(bin.first, bin.first + bin.years - 1);
        let label = format!("{span}: {}", site.locale.counted("records", bin.count));
        let bar = (bin.count > 0).then(|| {
            let height = share(bin.count, largest, 4.0);
            let shape = view! { <svg aria-hidden="true"><rect width="100%" height=height /></svg> };
            let address = within.narrowed(site, &bin.conditions());
            view! { <a href=address aria-label=label.clone() title=label>{shape}</a> }.into_any()
        });
        let tick = (bin.first % (bin.years * step) == 0).then(|| wording.year(bin.first));
        view! { <li>{bar}{tick.map(|year| view! { <span aria-hidden="true">{year}</span> })}</li> }.into_any()
    });
    Some(view! { <ol>{columns.collect_view()}</ol> }.into_any())
}

/// A row for each value, and one for the blanks.
pub fn bar_chart(wording: Wording, facet: &Facet, within: &Exploration) -> AnyView {
    let site = wording.site;
    let bins = (facet.field == "decade" && facet.groups.len() > MAX_ROWS).then(|| bins(facet, MAX_BINS)).flatten();
    let of_value = |value: &str, count| (wording.value(&facet.field, value), vec![facet.condition(value)], count);
    let of_bin = |bin: &Bin| (wording.years(bin.first, bin.first + bin.years - 1), bin.conditions(), bin.count);
    let field = wording.field(if bins.is_some() { "date" } else { &facet.field });
    let mut rows: Vec<_> = match bins {
        Some(bins) => bins.iter().filter(|bin| bin.count > 0).map(of_bin).collect(),
        None => facet.groups.iter().map(|group| of_value(&group.value, group.count)).collect(),
    };
    let filled = rows.len();
    rows.extend((facet.blanks > 0).then(|| of_value("", facet.blanks)));
    let largest = rows.iter().map(|(.., count)| *count).max().unwrap_or(0);
    let rows = rows.into_iter().enumerate().map(|(position, (label, conditions, count))| {
        let bar = view! { <svg aria-hidden="true"><rect width=share(count, largest, 0.6) height="100%" /></svg> };
        let row = view! { <span dir="auto">{label}</span>{bar.into_any()}<b>{site.locale.number(count)}</b> };
        let class = (position >= filled).then_some("blank");
        view! { <li class=class><a href=within.narrowed(site, &conditions)>{row.into_any()}</a></li> }.into_any()
    });
    let caption = site.locale.with("grouped-by", &[("field", &field)]);
    let more =
        (facet.more > 0).then(|| view! { <p class="hint">{site.locale.counted("rarer-values", facet.more)}</p> });
    view! { <figure class="bars"><figcaption>{caption}</figcaption><ol>{rows.collect_view()}</ol>{more}</figure> }
        .into_any()
}
