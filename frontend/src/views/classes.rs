//! Class links: the teacher's pages, and what tells a pupil where they are.

use collex_protocol::{ClassId, Collection, CollectionName, LessonId, ListId};
use leptos::prelude::*;

use super::{
    curator::frame::{alert, button, button_link, labelled, post, row, select, sheet},
    layout::{Section, heading, link, page, paragraph, section},
    qr::{SharedLink, shared_link},
    text::escaped,
};
use crate::{Classroom, Site};

/// How long a link can be made to last.
const HOURS: [u32; 6] = [2, 24, 7 * 24, 30 * 24, 90 * 24, 365 * 24];

/// What a teacher can choose from. Lists and lessons come with their titles.
pub struct ClassOffer {
    pub collections: Vec<Collection>,
    pub lists: Vec<(ListId, String)>,
    pub lessons: Vec<(LessonId, String)>,
}

pub struct ClassForm {
    pub title: String,
    pub collections: Vec<CollectionName>,
    pub list: Option<ListId>,
    pub lesson: Option<LessonId>,
    /// One a line.
    pub questions: String,
    pub hours: u32,
    pub messages: u32,
    pub problem: Option<String>,
}

pub struct ClassRow {
    pub id: ClassId,
    pub title: String,
    pub seconds_left: u64,
    pub used: u32,
    pub messages: u32,
}

pub struct ClassPage {
    pub class: ClassRow,
    pub link: SharedLink,
    /// The link on the address that the teacher is using, where their cookie is.
    pub trial: String,
    pub pupils: u32,
    /// As pupils see them.
    pub collections: Vec<Collection>,
    pub questions: Vec<String>,
}

impl Site {
    pub fn class_page(&self, class: &ClassId) -> String {
        format!("{}/classes/{class}", self.base)
    }
}

/// To the nearest day, hour or minute.
fn span(site: &Site, seconds: u64) -> String {
    let (id, unit) = match seconds {
        0..5_400 => ("span-minutes", 60),
        5_400..84_600 => ("span-hours", 3_600),
        _ => ("span-days", 86_400),
    };
    site.locale.counted(id, ((seconds + unit / 2) / unit).max(1))
}

fn time_left(site: &Site, class: &ClassRow) -> String {
    if class.seconds_left == 0 { site.text("class-over") } else { span(site, class.seconds_left) }
}

fn messages_used(site: &Site, class: &ClassRow) -> String {
    format!("{} / {}", site.locale.number(class.used.into()), site.locale.number(class.messages.into()))
}

pub fn classes_page(site: &Site, classes: &[ClassRow]) -> String {
    let title = site.text("classes");
    page(site, Section::None, &title, || {
        let rows = classes.iter().map(|class| {
            let [used, left] = ["class-used", "class-time-left"].map(|id| site.text(id));
            let state = format!("{used}: {} · {left}: {}", messages_used(site, class), time_left(site, class));
            let name = link(site.class_page(&class.id), class.title.clone());
            view! { <li><div class="name">{name}{paragraph("identifier", state)}</div></li> }.into_any()
        });
        let rows = (!classes.is_empty()).then(|| view! { <ul class="ledger">{rows.collect_view()}</ul> }.into_any());
        view! {
            <div class="narrow">
                {heading(None, title.clone())}
                {paragraph("lead", site.text("classes-lead"))}
                {rows}
                <p>{button_link("button", site.path("/classes/new"), site.text("class-make"))}</p>
            </div>
        }
        .into_any()
    })
}

pub fn new_class_page(site: &Site, offer: &ClassOffer, form: &ClassForm) -> String {
    let title = site.text("class-make");
    let (lists, lessons) = (options(&offer.lists), options(&offer.lessons));
    let (list, lesson) = (form.list.as_ref().map(ListId::as_str), form.lesson.as_ref().map(LessonId::as_str));
    // Coming from a lesson or a list, its title is the likeliest name.
    let chosen = lessons.iter().chain(&lists).find(|(id, _)| [lesson, list].contains(&Some(id.as_str())));
    let name: String = match chosen {
        Some((_, title)) if form.title.is_empty() => title.chars().take(100).collect(),
        _ => form.title.clone(),
    };
    page(site, Section::None, &title, || {
        let name = view! { <input name="title" value=name maxlength="100" dir="auto" autocomplete="off" required /> };
        let questions =
            view! { <textarea name="questions" rows="4" dir="auto" inner_html=escaped(&form.questions)></textarea> };
        let own = [("list", "class-list", list, lists), ("lesson", "class-lesson", lesson, lessons)];
        let own = own.into_iter().filter(|(.., options)| !options.is_empty()).map(|(name, label, chosen, options)| {
            let options = [(String::new(), site.text("class-none"))].into_iter().chain(options).collect();
            labelled(site.text(label), None, select(name.into(), chosen.unwrap_or_default(), options))
        });
        let fields = vec![
            labelled(site.text("class-title"), None, name.into_any()),
            collection_choice(site, offer, form, own.collect()),
            labelled(site.text("class-questions"), Some(site.text("class-questions-hint")), questions.into_any()),
            allowance(site, Some(form.hours), form.messages),
            row(vec![button("button", title.clone())]),
        ];
        view! {
            <div class="narrow desk classes">
                {heading(Some(link(site.path("/classes"), site.text("classes"))), title.clone())}
                {alert(form.problem.as_deref())}
                {sheet(site.path("/classes"), fields)}
            </div>
        }
        .into_any()
    })
}

fn options<T: ToString>(things: &[(T, String)]) -> Vec<(String, String)> {
    things.iter().map(|(id, title)| (id.to_string(), title.clone())).collect()
}

fn collection_choice(site: &Site, offer: &ClassOffer, form: &ClassForm, own: Vec<AnyView>) -> AnyView {
    let ticks = offer.collections.iter().map(|collection| {
        let (name, is_ticked) = (collection.name.to_string(), form.collections.contains(&collection.name));
        let tick = view! { <input type="checkbox" name="collection" value=name checked=is_ticked /> };
        view! { <label class="tick">{tick}{site.title_of(collection)}</label> }.into_any()
    });
    view! {
        <fieldset>
            <legend>{site.text("class-sees")}</legend>
            <div class="ticks">{ticks.collect_view()}</div>
            <div class="pair">{own}</div>
        </fieldset>
    }
    .into_any()
}

/// Without `hours`, the first choice leaves the end as it is.
fn allowance(site: &Site, hours: Option<u32>, messages: u32) -> AnyView {
    let unchanged = hours.is_none().then(|| (String::new(), site.text("class-unchanged")));
    let spans = HOURS.map(|hours| (hours.to_string(), span(site, u64::from(hours) * 3_600)));
    let chosen = hours.map(|hours| hours.to_string()).unwrap_or_default();
    let hours = select("hours".into(), &chosen, unchanged.into_iter().chain(spans).collect());
    let messages = view! { <input type="number" name="messages" min="1" max="10000" value=messages required /> };
    view! {
        <div class="pair">
            {labelled(site.text("class-lasts"), None, hours)}
            {labelled(site.text("class-messages"), Some(site.text("class-messages-hint")), messages.into_any())}
        </div>
    }
    .into_any()
}

pub fn class_page(site: &Site, shown: &ClassPage) -> String {
    let (class, address) = (&shown.class, site.class_page(&shown.class.id));
    page(site, Section::None, &class.title, || {
        let extending =
            vec![allowance(site, None, class.messages), row(vec![button("button quiet", site.text("save"))])];
        let withdrawing = view! {
            <details class="deletion">
                <summary class="button quiet">{site.text("class-withdraw")}</summary>
                <form method="post" action=format!("{address}/delete")>
                    <p>{site.text("class-withdraw-warning")}</p>
                    {button("button danger", site.text("class-withdraw-confirm"))}
                </form>
            </details>
        };
        let changes = vec![sheet(address.clone(), extending), withdrawing.into_any()];
        view! {
            <div class="desk classes">
                {heading(Some(link(site.path("/classes"), site.text("classes"))), class.title.clone())}
                <div class="class-sheet">{shared_link(site, &shown.link)}{facts(site, shown)}</div>
                {section(site.text("class-change"), changes.into_any())}
            </div>
        }
        .into_any()
    })
}

fn facts(site: &Site, shown: &ClassPage) -> AnyView {
    let figures = [
        ("class-used", messages_used(site, &shown.class)),
        ("class-pupils", site.locale.number(shown.pupils.into())),
        ("class-time-left", time_left(site, &shown.class)),
    ];
    let figures =
        figures.map(|(label, figure)| view! { <div><dt>{site.text(label)}</dt><dd>{figure}</dd></div> }.into_any());
    let lines = |title: &str, lines: Vec<String>| {
        let is_empty = lines.is_empty();
        let lines = lines.into_iter().map(|line| view! { <li dir="auto">{line}</li> }).collect_view();
        (!is_empty).then(|| view! { <div><h2>{site.text(title)}</h2><ul>{lines}</ul></div> }.into_any())
    };
    let holding = |collection: &Collection| {
        format!("{} · {}", site.title_of(collection), site.locale.counted("records", collection.records))
    };
    let nothing = shown.collections.is_empty().then(|| paragraph("problem", site.text("class-sees-nothing")));
    let is_open = shown.class.seconds_left > 0;
    let trial = is_open.then(|| row(vec![button_link("button", shown.trial.clone(), site.text("class-try"))]));
    view! {
        <div class="class-facts">
            <dl class="tally">{Vec::from(figures)}</dl>
            {nothing}
            {lines("class-sees", shown.collections.iter().map(holding).collect())}
            {lines("class-questions", shown.questions.clone())}
            {trial}
        </div>
    }
    .into_any()
}

pub fn class_ended_page(site: &Site) -> String {
    let title = site.text("class-ended");
    page(site, Section::None, &title, || {
        view! {
            <div class="narrow">
                {heading(None, title.clone())}
                {paragraph("lead", site.text("class-ended-lead"))}
                {post(site.path("/leave"), button("button", site.text("class-leave")))}
            </div>
        }
        .into_any()
    })
}

/// Above each of a pupil's pages.
pub(super) fn class_bar(site: &Site, class: &Classroom) -> AnyView {
    let (what, leave) = if class.is_teacher { ("class-trying", "class-stop-trying") } else { ("class", "class-leave") };
    view! {
        <aside class="class-bar" aria-label=site.text("class")>
            <p><strong>{site.text(what)}</strong>" "<span dir="auto">{class.title.clone()}</span></p>
            {post(site.path("/leave"), button("tool", site.text(leave)))}
        </aside>
    }
    .into_any()
}

/// Under the composer of a pupil's start page.
pub(super) fn class_extras(site: &Site, class: &Classroom) -> AnyView {
    let quiz = |lesson| button_link("button", site.path(&format!("/lessons/{lesson}/quiz")), site.text("class-quiz"));
    let left = site.locale.counted("class-messages-left", class.messages_left.into());
    view! { <div class="class-extras">{class.lesson.as_ref().map(quiz)}{paragraph("hint", left)}</div> }.into_any()
}
