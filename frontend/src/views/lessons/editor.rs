//! The teacher's page of a lesson. It is one form, so that every button also saves what has been typed.

use collex_protocol::{
    LESSON_MINUTES, MAX_ACTIVITIES, MAX_LESSON_OBJECTS, MAX_LESSON_TEXT, MAX_QUIZ_QUESTIONS, ModelInfo, QuizKind,
    Record, RecordPath, ShownActivity, ShownLesson, ShownObject, ShownQuestion,
};
use leptos::prelude::*;

use super::{
    Handout, Size, about, button_link, facts, group, headline, script, short, span,
    start::{labelled, line, number, problem, settings},
};
use crate::{
    Site,
    views::{
        cards::mount,
        curator::frame::hidden,
        layout::{Section, heading, link, page, paragraph},
        text::escaped,
    },
};

pub struct LessonEditor<'a> {
    pub lesson: &'a ShownLesson,
    /// Records of its list that it could take up; `None` once the list is deleted.
    pub spare: Option<&'a [Record]>,
    /// The models that could write its text.
    pub writers: &'a [ModelInfo],
    pub is_saved: bool,
    pub problem: Option<String>,
}

pub fn lesson_page(site: &Site, editor: &LessonEditor) -> String {
    let lesson = editor.lesson;
    page(site, Section::Lessons, &lesson.topic, || {
        let handout = Handout::new(site, lesson);
        let objects = lesson.objects.iter().enumerate().map(|(at, shown)| object(site, &handout, at, shown));
        let activities = lesson.activities.iter().enumerate().map(|(at, shown)| activity(site, lesson, at, shown));
        let extend =
            (lesson.activities.len() < MAX_ACTIVITIES).then(|| deed("extend", site.text("lesson-activity-add")));
        let timing = [paragraph("note", site.text("lesson-timing-hint"))].into_iter().chain(activities).chain(extend);
        let saved = editor.is_saved.then(|| view! { <span role="status">{site.text("lesson-saved")}</span> });
        let save = view! { <button class="button">{site.text("save")}</button> }.into_any();
        let parts = vec![
            // Enter presses a form's first button, which would otherwise move or remove something.
            view! { <button class="unseen" tabindex="-1" aria-hidden="true"></button> }.into_any(),
            problem(editor.problem.clone()),
            settings(site, lesson.topic.clone(), lesson.age, lesson.minutes, &lesson.language),
            text_field(site.text("lesson-introduction"), "introduction", &lesson.introduction, lesson),
            writing(site, editor),
            band("objects", site.text("lesson-objects"), objects.chain(spare(site, editor))),
            band("activities", site.text("lesson-activities"), timing),
            band("quiz", site.text("lesson-quiz"), quiz(site, &handout)),
            templates(site),
            group("lesson-save", [saved.into_any(), save]),
        ];
        let form = view! { <form class="lesson-form" data-guarded method="post" action=site.lesson(&lesson.id)>{parts}</form> };
        let eyebrow = format!("{} · {}", site.text("lesson"), about(site.locale, lesson.age, lesson.minutes));
        let top = heading(Some(eyebrow.into_any()), lesson.topic.clone());
        group("lesson-editor", [top, handouts(site, lesson), form.into_any(), deletion(site, lesson), script(site)])
    })
}

fn handouts(site: &Site, lesson: &ShownLesson) -> AnyView {
    let own = ["worksheet", "key", "slides", "quiz", "download"]
        .map(|name| button_link(format!("{}/{name}", site.lesson(&lesson.id)), site.text(&format!("lesson-{name}"))));
    let class = site.path(&format!("/classes/new?lesson={}", lesson.id));
    let class = site.class.is_none().then(|| button_link(class, site.text("class-make")));
    group("lesson-row lesson-handouts", own.into_iter().chain(class))
}

fn band(id: &'static str, title: String, parts: impl IntoIterator<Item = AnyView>) -> AnyView {
    let parts: Vec<_> = [headline(2, None, title)].into_iter().chain(parts).collect();
    view! { <section class="band" id=id>{parts}</section> }.into_any()
}

fn text_field(label: String, name: &'static str, text: &str, lesson: &ShownLesson) -> AnyView {
    let (text, language) = (escaped(text), lesson.language.clone());
    let field =
        view! { <textarea name=name rows="2" maxlength=MAX_LESSON_TEXT lang=language inner_html=text></textarea> };
    labelled(label, field.into_any())
}

fn deed(value: impl Into<String>, label: String) -> AnyView {
    view! { <button class="button quiet" name="do" value=value.into()>{label}</button> }.into_any()
}

/// `name` tells a screen reader which of many it is.
fn small_deed(value: String, sign: String, name: String) -> AnyView {
    view! { <button class="tool" name="do" value=value title=name.clone() aria-label=name>{sign}</button> }.into_any()
}

/// Moves or removes one of `count` objects or activities.
fn arranging(site: &Site, kind: &str, at: usize, count: usize, title: &str) -> AnyView {
    let deeds = [
        ("raise", "↑", "lesson-up", at > 0),
        ("lower", "↓", "lesson-down", at + 1 < count),
        ("drop", "✕", "remove", count > 1),
    ];
    let buttons = deeds.into_iter().filter(|(.., is_possible)| *is_possible).map(|(verb, sign, name, _)| {
        small_deed(format!("{verb}-{kind}:{at}"), sign.into(), site.locale.with(name, &[("what", &short(title))]))
    });
    group("lesson-arranging", buttons)
}

fn item(class: &'static str, id: String, parts: Vec<AnyView>) -> AnyView {
    view! { <div class=class id=id>{parts}</div> }.into_any()
}

fn object(site: &Site, handout: &Handout, at: usize, object: &ShownObject) -> AnyView {
    let (lesson, exhibit) = (handout.lesson, &object.exhibit);
    let title = view! { <h3>{link(site.record(&exhibit.record), short(&exhibit.title))}</h3> }.into_any();
    let top = group("lesson-top", [title, arranging(site, "object", at, lesson.objects.len(), &exhibit.title)]);
    let questions = [("lesson-see", "see"), ("lesson-think", "think")].into_iter().zip(&object.questions);
    let questions = questions.map(|((label, name), text)| text_field(site.text(label), name, text, lesson));
    let story = text_field(site.text("lesson-story"), "story", &object.story, lesson);
    let parts = vec![
        hidden("record", RecordPath(exhibit.record.clone())),
        group("lesson-side", [handout.plate(exhibit, Size::Small), facts(&object.facts)]),
        group("lesson-texts", [top].into_iter().chain(questions).chain([story])),
    ];
    item("lesson-object", format!("object-{at}"), parts)
}

fn spare(site: &Site, LessonEditor { lesson, spare, .. }: &LessonEditor) -> Option<AnyView> {
    let spare = spare.filter(|_| lesson.objects.len() < MAX_LESSON_OBJECTS)?;
    let offer = |record: &Record| {
        let (title, value) = (short(&site.translated(record).title), String::from(RecordPath(record.reference())));
        let parts = vec![
            mount(site, record.pictures.first(), None),
            span("lesson-offer", site.locale.with("lesson-add", &[("what", &title)])),
        ];
        view! { <button name="do" value=format!("take:{value}")>{parts}</button> }.into_any()
    };
    let list = link(site.path(&format!("/lists/{}", lesson.list)), site.text("lesson-open-list"));
    let top = group("lesson-top", [headline(3, None, site.text("lesson-spare")), list]);
    Some(group("lesson-spare", [top, group("lesson-offers", spare.iter().map(offer))]))
}

fn activity(site: &Site, lesson: &ShownLesson, at: usize, activity: &ShownActivity) -> AnyView {
    let parts = vec![
        hidden("kind", activity.kind.name()),
        labelled(site.text("lesson-minutes"), number("length", activity.minutes, [1, *LESSON_MINUTES.end()])),
        labelled(site.text("field-title"), line("title", activity.title.clone())),
        text_field(site.text("lesson-activity-text"), "text", &activity.text, lesson),
        arranging(site, "activity", at, lesson.activities.len(), &activity.title),
    ];
    item("lesson-activity", format!("activity-{at}"), parts)
}

fn quiz(site: &Site, handout: &Handout) -> Vec<AnyView> {
    let questions = &handout.lesson.quiz;
    let preview = |(at, question): (usize, &ShownQuestion)| {
        let name = site.locale.with("lesson-question", &[("number", &site.locale.number(at as u64 + 1))]);
        let replace = site.text("lesson-replace");
        let deeds = [
            small_deed(format!("replace-question:{at}"), replace.clone(), format!("{replace}: {name}")),
            small_deed(format!("drop-question:{at}"), "✕".into(), site.locale.with("remove", &[("what", &name)])),
        ];
        let prompt = headline(3, Some(handout.number(at)), question.posed.prompt.clone());
        let parts = vec![
            group("lesson-top", [prompt, group("lesson-arranging", deeds)]),
            handout.displayed(at, question, true, Size::Small),
            paragraph("quiz-because", question.because.clone()),
        ];
        item("quiz-question", format!("question-{at}"), parts)
    };
    let kinds = QuizKind::ALL
        .map(|kind| deed(format!("ask:{}", kind.name()), site.text(&format!("quiz-kind-{}", kind.name()))));
    let adding = (questions.len() < MAX_QUIZ_QUESTIONS)
        .then(|| vec![headline(3, None, site.text("lesson-question-add")), group("lesson-row", kinds)]);
    vec![
        paragraph("note", site.text(if questions.is_empty() { "quiz-empty" } else { "lesson-quiz-hint" })),
        group("quiz-previews", questions.iter().enumerate().map(preview)),
        adding.into_any(),
    ]
}

fn writing(site: &Site, LessonEditor { lesson, writers, .. }: &LessonEditor) -> AnyView {
    let written = lesson.writer.as_ref().map(|writer| {
        let withheld = site.locale.number(writer.withheld.into());
        paragraph("note", site.locale.with("lesson-written", &[("model", &writer.model), ("number", &withheld)]))
    });
    let button = |model: &ModelInfo| {
        let host = model.destination.as_deref().unwrap_or_default();
        let label = site.locale.with("lesson-write", &[("model", &model.label), ("host", host)]);
        let (address, name) = (format!("{}/writing", site.lesson(&lesson.id)), model.name.clone());
        view! { <button class="button quiet" formaction=address name="model" value=name>{label}</button> }.into_any()
    };
    let buttons = writers.iter().map(button);
    let hint = (!writers.is_empty()).then(|| paragraph("hint", site.text("lesson-write-hint")));
    let general = lesson.has_general_knowledge.then(|| paragraph("note", format!("* {}", site.text("general"))));
    group("lesson-writing", written.into_iter().chain(general).chain([group("lesson-row", buttons)]).chain(hint))
}

fn templates(site: &Site) -> AnyView {
    let summary = view! { <summary class="tool">{site.text("lesson-templates")}</summary> }.into_any();
    view! { <details>{vec![summary, deed("templates", site.text("lesson-replace"))]}</details> }.into_any()
}

fn deletion(site: &Site, lesson: &ShownLesson) -> AnyView {
    let button = view! { <button class="button">{site.text("lesson-delete")}</button> }.into_any();
    let form = view! { <form method="post" action=format!("{}/delete", site.lesson(&lesson.id))>{button}</form> };
    view! { <details class="lesson-deletion"><summary class="tool">{site.text("delete")}</summary>{form.into_any()}</details> }
        .into_any()
}
