//! The ways to narrow a query: facets, and a form for what they do not offer.

use collex_protocol::{Condition, Facet, Test};
use leptos::prelude::*;
use url::form_urlencoded;

use super::{Exploration, ExplorePage};
use crate::views::{conditions::Wording, layout::paragraph};

/// Further values are folded away.
const VALUES_SHOWN: usize = 5;
/// Facets after these start folded.
const FACETS_OPEN: usize = 4;

/// Folded on a phone. A `details` element could not also stand open on a wide page, so a checkbox unfolds it.
pub fn panel(wording: Wording, explore: &ExplorePage) -> AnyView {
    let exploration = explore.exploration;
    let facets = explore.findings.iter().flat_map(|findings| &findings.facets);
    // The histogram stands for the decades, and a single value that every record has narrows nothing.
    let useful = facets.filter(|facet| facet.field != "decade" && (facet.groups.len() > 1 || facet.blanks > 0));
    let facets = useful.filter(|facet| !is_chosen(exploration, facet)).enumerate();
    let facets: Vec<_> =
        facets.map(|(position, one)| facet(wording, exploration, one, position < FACETS_OPEN)).collect();
    view! {
        <section class="facets" aria-label=wording.site.text("narrow")>
            <label class="unfold button quiet"><input class="unseen" type="checkbox" />{wording.site.text("narrow")}</label>
            {facets}
            {form(wording, explore)}
        </section>
    }
    .into_any()
}

/// A further value of such a field would be an alternative, and give more records than its count says.
fn is_chosen(exploration: &Exploration, facet: &Facet) -> bool {
    exploration.request.conditions.iter().any(|chosen| chosen.field == facet.field && chosen.test == Test::Is)
}

fn facet(wording: Wording, exploration: &Exploration, facet: &Facet, open: bool) -> AnyView {
    let site = wording.site;
    let row = |value: &str, count: u64| {
        let label = view! { <span dir="auto">{wording.value(&facet.field, value)}</span> };
        let address = exploration.narrowed(site, &[facet.condition(value)]);
        let class = value.is_empty().then_some("blank");
        view! { <li class=class><a href=address>{label}" "<b>{site.locale.number(count)}</b></a></li> }.into_any()
    };
    let mut rows: Vec<_> = facet.groups.iter().map(|group| row(&group.value, group.count)).collect();
    let further = (rows.len() > VALUES_SHOWN + 1).then(|| {
        let rarer = (facet.more > 0).then(|| paragraph("hint", site.locale.counted("rarer-values", facet.more)));
        let rows = rows.split_off(VALUES_SHOWN);
        view! { <details class="further"><summary>{site.text("more")}</summary><ul>{rows}</ul>{rarer}</details> }
            .into_any()
    });
    let blanks = (facet.blanks > 0).then(|| view! { <ul>{row("", facet.blanks)}</ul> }.into_any());
    view! {
        <details class="facet" open=open data-field=facet.field.clone()>
            <summary>{wording.field(&facet.field)}</summary>
            <ul>{rows}</ul>
            {further}
            {blanks}
        </details>
    }
    .into_any()
}

/// The query as hidden fields, for a form that adds to it.
pub fn kept_fields(exploration: &Exploration) -> AnyView {
    let query = exploration.query_string();
    let kept = form_urlencoded::parse(query.as_bytes()).into_owned();
    kept.map(|(name, value)| view! { <input type="hidden" name=name value=value /> }).collect_view().into_any()
}

fn form(wording: Wording, explore: &ExplorePage) -> AnyView {
    let site = wording.site;
    let labelled =
        |id: &str, control: AnyView| view! { <label><span>{site.text(id)}</span>{control}</label> }.into_any();
    let year = |name: &'static str| {
        let example = site.text(&format!("date-{name}-example"));
        labelled(&format!("date-{name}"), view! { <input name=name placeholder=example /> }.into_any())
    };
    let licence = (!explore.licences.is_empty()).then(|| {
        let options = explore.licences.iter().map(|licence| {
            let condition = Condition::new("licence", Test::Is, licence).to_string();
            view! { <option value=condition>{wording.value("licence", licence)}</option> }
        });
        let any = view! { <option value="">{site.text("any-licence")}</option> };
        labelled("licence", view! { <select name="where">{any}{options.collect_view()}</select> }.into_any())
    });
    let typed = view! {
        <input name="where" pattern=".+[=<>].*" autocapitalize="off" placeholder="height>10 cm"
            title=site.text("condition-hint") />
    };
    view! {
        <form class="narrowing" action=site.path("/search/narrow")>
            {kept_fields(explore.exploration)}
            <div class="dates">{year("from")}{year("to")}</div>
            {licence}
            {labelled("condition", typed.into_any())}
            {paragraph("hint", site.text("condition-hint"))}
            <button class="button quiet">{site.text("apply")}</button>
        </form>
    }
    .into_any()
}
