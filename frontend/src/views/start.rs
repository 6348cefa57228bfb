//! The start page, and what stands in for it while the catalogue is empty.

use std::cmp::Reverse;

use collex_protocol::{ChatSummary, Collection, Idea, Picture, Status};
use leptos::prelude::*;

use super::{
    cards::collection_grid,
    classes::class_extras,
    composer::{Composer, conversation, prompt_button},
    layout::{Section, heading, link, page, paragraph, section},
    pictures::thumbnail,
    progress::{live_progress, report, row},
};
use crate::Site;

const PICTURES_ON_THE_WALL: usize = 6;
/// In pixels: the width of the wall's largest place.
const SHARP_ENOUGH: u32 = 400;
const COLLECTIONS_SHOWN: usize = 12;
const CHATS_SHOWN: usize = 3;

pub struct StartPage<'a> {
    pub composer: &'a Composer,
    pub collections: &'a [Collection],
    /// Themes of the loaded records, from which the example prompts are made.
    pub ideas: &'a [Idea],
    /// The visitor's own, newest first.
    pub chats: &'a [ChatSummary],
    pub status: &'a Status,
}

pub fn start_page(site: &Site, start: &StartPage) -> String {
    page(site, Section::Ask, &site.text("start-title"), || {
        let mut collections = vec![collection_grid(site, start.collections.iter().take(COLLECTIONS_SHOWN))];
        if start.collections.len() > COLLECTIONS_SHOWN {
            collections.push(link(site.path("/collections"), site.text("all-collections")));
        }
        view! {
            {live_progress(site, start.status)}
            <div class="hero">{invitation(site, start)}{wall(site, start.collections)}</div>
            {recent_chats(site, start.chats)}
            {section(site.text("nav-collections"), collections.into_any())}
        }
        .into_any()
    })
}

fn invitation(site: &Site, start: &StartPage) -> AnyView {
    let records = site.locale.counted("records", start.collections.iter().map(|collection| collection.records).sum());
    let holdings = format!("{records} · {}", site.locale.counted("collections", start.collections.len() as u64));
    let examples = examples(site, start).into_iter().map(|prompt| {
        view! { <li>{prompt_button("example", prompt.clone(), prompt)}</li> }
    });
    let content = view! {
        {heading(Some(holdings.into_any()), site.text("start-title"))}
        {paragraph("lead", site.text("start-lead"))}
        {start.composer.view(site, None)}
        <ul class="examples" aria-label=site.text("examples")>{examples.collect_view()}</ul>
        {site.class.as_ref().map(|class| class_extras(site, class))}
    };
    conversation(site, content.into_any())
}

fn examples(site: &Site, start: &StartPage) -> Vec<String> {
    if let Some(class) = site.class.as_ref().filter(|class| !class.questions.is_empty()) {
        return class.questions.clone();
    }
    let kinds = ["prompt-show", "prompt-count", "prompt-show"];
    let mut ideas: Vec<_> = start.ideas.iter().collect();
    // Short themes with several records make the most inviting questions.
    ideas.sort_by_key(|idea| (idea.records < 3, idea.theme.chars().count() > 20));
    let mut prompts: Vec<_> =
        kinds.iter().zip(ideas).map(|(kind, idea)| site.locale.with(kind, &[("theme", &idea.theme)])).collect();
    prompts.extend(["prompt-collections", "prompt-abilities"].map(|id| site.text(id)));
    prompts
}

/// One picture from each collection in turn. Collections with sharp pictures come first, then the larger ones.
fn wall(site: &Site, collections: &[Collection]) -> AnyView {
    let mut ordered: Vec<_> = collections.iter().collect();
    let sharpness = |picture: &Picture| picture.width.min(picture.height).min(SHARP_ENOUGH);
    ordered.sort_by_key(|collection| Reverse((collection.covers.first().map(sharpness), collection.records)));
    let rounds = (0..4).flat_map(|round| ordered.iter().map(move |&from| (from, from.covers.get(round))));
    let pictures = rounds.filter_map(|(collection, picture)| {
        let (address, title) = (site.collection(&collection.name), site.title_of(collection));
        Some(view! { <a href=address title=title tabindex="-1">{thumbnail(site, picture?)}</a> })
    });
    view! { <div class="wall" aria-hidden="true">{pictures.take(PICTURES_ON_THE_WALL).collect_view()}</div> }.into_any()
}

fn recent_chats(site: &Site, chats: &[ChatSummary]) -> Option<AnyView> {
    let links =
        chats.iter().take(CHATS_SHOWN).map(|chat| view! { <li>{link(site.chat(&chat.id), chat.title.clone())}</li> });
    (!chats.is_empty())
        .then(|| section(site.text("continue"), view! { <ul class="recent">{links.collect_view()}</ul> }.into_any()))
}

/// How far the built-in sample is.
#[derive(Debug, Clone, Default, PartialEq)]
pub enum Sample {
    #[default]
    Offered,
    Importing,
    Failed(String),
}

pub fn welcome_page(site: &Site, sample: &Sample, status: &Status) -> String {
    page(site, Section::Ask, &site.text("welcome-title"), || {
        view! {
            {live_progress(site, status)}
            <div class="welcome">
                {heading(Some(site.text("welcome-eyebrow").into_any()), site.text("welcome-title"))}
                <div class="choices">
                    {section(site.text("sample-title"), sample_offer(site, sample))}
                    {section(site.text("import-title"), import_guide(site))}
                </div>
            </div>
        }
        .into_any()
    })
}

fn sample_offer(site: &Site, sample: &Sample) -> AnyView {
    let mut content = vec![paragraph("", site.text("sample-lead"))];
    if let Sample::Failed(message) = sample {
        content.push(paragraph("problem", site.locale.with("sample-failed", &[("message", message)])));
    }
    content.push(if *sample == Sample::Importing {
        let progress = report(vec![row(site.text("sample-importing"), None)]);
        view! { <meta http-equiv="refresh" content="1" />{progress} }.into_any()
    } else {
        let button = view! { <button class="button">{site.text("sample-load")}</button> };
        view! { <form method="post" action=site.path("/sample")>{button}</form> }.into_any()
    });
    content.into_any()
}

fn import_guide(site: &Site) -> AnyView {
    view! {
        <p>{site.text("import-here")}</p>
        <p><a class="button" href=site.path("/curator")>{site.text("import-open")}</a></p>
        <p>{site.text("import-lead")}</p>
        <pre>"minerals/\n  collection.toml\n  records.csv\n  images/"</pre>
        <p>{site.text("import-then")}</p>
        <pre>"collex import minerals"</pre>
        <p class="hint">{site.text("import-from-source")}" "<code>"cargo xtask run import minerals"</code></p>
    }
    .into_any()
}
