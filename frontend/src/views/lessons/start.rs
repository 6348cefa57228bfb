//! The form that makes a lesson, and the visitor's lessons so far.

use collex_protocol::{
    Collection, LESSON_AGES, LESSON_MINUTES, LessonSummary, LessonWish, List, MAX_LESSON_TITLE, USUAL_AGE,
    USUAL_MINUTES,
};
use leptos::prelude::*;

use super::{about, group};
use crate::{
    Locale, Site,
    views::{
        curator::frame::{hidden, select},
        layout::{Section, heading, link, page, paragraph, section},
    },
};

pub struct LessonsPage<'a> {
    pub lessons: &'a [LessonSummary],
    /// What the form holds.
    pub wish: &'a LessonWish,
    /// The list that the wish names.
    pub list: Option<&'a List>,
    pub collections: &'a [Collection],
    pub problem: Option<String>,
}

pub fn lessons_page(site: &Site, shown: &LessonsPage) -> String {
    page(site, Section::Lessons, &site.text("lessons-title"), || {
        let entry = |lesson: &LessonSummary| {
            let about = paragraph("identifier", about(site.locale, lesson.age, lesson.minutes));
            view! { <li>{vec![link(site.lesson(&lesson.id), lesson.topic.clone()), about]}</li> }.into_any()
        };
        let own = (!shown.lessons.is_empty()).then(|| {
            let entries = view! { <ul class="lesson-index">{shown.lessons.iter().map(entry).collect_view()}</ul> };
            section(site.text("lessons-own"), entries.into_any())
        });
        let lead = paragraph("lead", site.text("lessons-lead"));
        group("narrow", [heading(None, site.text("lessons-title")), lead, form(site, shown), own.into_any()])
    })
}

fn form(site: &Site, LessonsPage { wish, list, collections, problem: refusal, .. }: &LessonsPage) -> AnyView {
    let source = match list {
        Some(list) => {
            let named = site.locale.with("lesson-from-list", &[("title", &list.title)]);
            vec![hidden("list", list.id.to_string()), paragraph("note", named)].into_any()
        }
        None => {
            let each = collections.iter().map(|collection| (collection.name.to_string(), site.title_of(collection)));
            let choices = [(String::new(), site.text("all-collections"))].into_iter().chain(each);
            let chosen = wish.collection.as_ref().map_or("", |name| name.as_str());
            labelled(site.text("collection"), select("collection".into(), chosen, choices.collect()))
        }
    };
    let title = list.map(|list| list.title.chars().take(MAX_LESSON_TITLE).collect());
    let topic = wish.topic.clone().or(title).unwrap_or_default();
    let (age, minutes) = (wish.age.unwrap_or(USUAL_AGE), wish.minutes.unwrap_or(USUAL_MINUTES));
    let parts = vec![
        problem(refusal.clone()),
        settings(site, topic, age, minutes, wish.language.as_deref().unwrap_or(site.locale.tag())),
        source,
        view! { <button class="button">{site.text("lesson-make")}</button> }.into_any(),
    ];
    view! { <form class="lesson-form" method="post" action=site.path("/lessons")>{parts}</form> }.into_any()
}

pub(super) fn problem(message: Option<String>) -> AnyView {
    message.map(|message| view! { <p class="problem" role="alert">{message}</p> }).into_any()
}

pub(super) fn settings(site: &Site, topic: String, age: u8, minutes: u16, language: &str) -> AnyView {
    let ages = [*LESSON_AGES.start(), *LESSON_AGES.end()].map(u16::from);
    let lengths = [*LESSON_MINUTES.start(), *LESSON_MINUTES.end()];
    let languages = Locale::ALL.map(|locale| (locale.tag().to_owned(), locale.text("language-name")));
    let fields = [
        labelled(site.text("lesson-topic"), line("topic", topic)),
        labelled(site.text("lesson-age"), number("age", age.into(), ages)),
        labelled(site.text("lesson-minutes"), number("minutes", minutes, lengths)),
        labelled(site.text("language"), select("language".into(), language, languages.into())),
    ];
    group("lesson-settings", fields)
}

pub(super) fn labelled(label: String, field: AnyView) -> AnyView {
    view! { <label class="lesson-field"><span>{label}</span>{field}</label> }.into_any()
}

pub(super) fn line(name: &'static str, value: String) -> AnyView {
    view! { <input name=name value=value maxlength=MAX_LESSON_TITLE dir="auto" autocomplete="off" required /> }
        .into_any()
}

pub(super) fn number(name: &'static str, value: u16, [least, most]: [u16; 2]) -> AnyView {
    view! { <input type="number" name=name value=value min=least max=most required /> }.into_any()
}
