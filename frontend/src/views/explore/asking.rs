//! What is being asked: the form for words and a photo, and a chip for every other part of the query.

use collex_protocol::{Condition, RecordPath, SearchMode, Test};
use leptos::prelude::*;

use super::{Exploration, ExplorePage};
use crate::{
    Site,
    views::{composer::photo_picker, conditions::Wording, layout::paragraph, text::shortened},
};

/// The rest of the query travels in the form's address.
pub fn form(site: &Site, exploration: &Exploration) -> AnyView {
    use SearchMode::{Both, Looks, Titles, Words};
    let request = &exploration.request;
    let modes = [(Both, "both"), (Words, "words"), (Looks, "looks"), (Titles, "titles")].map(|(mode, value)| {
        let chosen = mode == request.mode.unwrap_or_default();
        view! { <option value=value selected=chosen>{site.text(&format!("mode-{value}"))}</option> }
    });
    let words = view! {
        <div class="words">
            <input type="search" name="q" value=request.q.clone() dir="auto"
                aria-label=site.text("search") placeholder=site.text("search-placeholder") />
            <button class="button">{site.text("search")}</button>
        </div>
    };
    let focus = view! {
        <label class="focus">
            <span>{site.text("focus")}</span>
            <input name="focus" value=request.focus.clone() dir="auto" placeholder=site.text("focus-placeholder") />
        </label>
    };
    let mode = view! { <select name="mode" aria-label=site.text("mode")>{Vec::from(modes)}</select> }.into_any();
    let drop = site.islands.then(|| paragraph("hint drop", site.text("drop-photo")));
    view! {
        <form class="asking" role="search" method="post" enctype="multipart/form-data"
            action=exploration.address(site) data-send-on-drop="" novalidate>
            {words.into_any()}
            <div class="options">{focus.into_any()}{mode}{photo_picker(site)}{drop}</div>
        </form>
    }
    .into_any()
}

fn chip(site: &Site, label: String, picture: Option<String>, without: String) -> AnyView {
    let remove = site.locale.with("remove", &[("what", &label)]);
    let picture = picture.map(|source| view! { <img src=source alt="" /> }.into_any());
    view! { <li><a href=without aria-label=remove>{picture}<span dir="auto">{label}</span></a></li> }.into_any()
}

pub fn chips(wording: Wording, explore: &ExplorePage) -> Option<AnyView> {
    let (site, exploration) = (wording.site, explore.exploration);
    let request = &exploration.request;
    let mut chips = vec![];
    if let Some(photo) = &exploration.photo {
        let without = exploration.changed(site, |next| (next.photo, next.request.crop) = (None, None));
        let picture = explore.findings.is_ok().then(|| site.kept_photo(photo));
        chips.push(chip(site, site.text("your-photo"), picture, without));
    }
    for (id, examples) in [("chip-like", &request.like), ("chip-unlike", &request.unlike)] {
        chips.extend(examples.iter().map(|example| example_chip(site, explore, id, example)));
    }
    if request.crop.is_some() {
        chips.push(chip(
            site,
            site.text("chip-crop"),
            None,
            exploration.changed(site, |next| next.request.crop = None),
        ));
    }

    // A bar of the histogram is two conditions, and one choice.
    let end = |test| {
        let found = request.conditions.iter().find(|end| end.field == "decade" && end.test == test)?;
        Some((found, found.value.parse::<i32>().ok().filter(|year| year % 10 == 0)?))
    };
    let mut span: Vec<&Condition> = vec![];
    if let Some(((from, first), (to, last))) = end(Test::AtLeast).zip(end(Test::AtMost)) {
        span = vec![from, to];
        let years = wording.years(first, last.saturating_add(9));
        let label = site.locale.with("test-is", &[("field", &wording.field("date")), ("value", &years)]);
        chips.push(chip(site, label, None, exploration.without(site, &span)));
    }
    for condition in request.conditions.iter().filter(|condition| !span.contains(condition)) {
        chips.push(chip(site, wording.condition(condition), None, exploration.without(site, &[condition])));
    }

    let clear = (chips.len() > 1).then(|| {
        view! { <li class="clear"><a href=site.path("/search")>{site.text("start-over")}</a></li> }.into_any()
    });
    (!chips.is_empty()).then(|| view! { <ul class="chips chosen">{chips}{clear}</ul> }.into_any())
}

fn example_chip(site: &Site, explore: &ExplorePage, id: &str, example: &RecordPath) -> AnyView {
    let record = explore.examples.iter().find(|record| record.reference() == example.0);
    let title = record.map_or_else(|| site.text("gone"), |record| shortened(&site.translated(record).title, 60));
    let picture = record
        .and_then(|record| record.picture(explore.exploration.request.picture.as_ref()))
        .map(|picture| site.thumbnail(&picture.hash));
    chip(site, site.locale.with(id, &[("title", &title)]), picture, explore.exploration.without_example(site, example))
}
