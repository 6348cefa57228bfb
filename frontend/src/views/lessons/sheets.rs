//! What is printed: the pupils' worksheet, and apart from it the teacher's plan with the answers.

use collex_protocol::{ActivityKind, ShownActivity, ShownLesson, ShownObject, ShownQuestion};
use leptos::prelude::*;
use serde::Deserialize;

use super::{
    Handout, Size, about, button_link, credit, credits, facts, group, headline, prose, script, scripted, short, span,
};
use crate::{
    Site,
    views::layout::{document, link, paragraph},
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

pub fn worksheet_page(site: &Site, lesson: &ShownLesson, paper: Paper) -> String {
    sheet_page(site, lesson, paper, "worksheet", Handout::new(site, lesson).worksheet())
}

pub fn key_page(site: &Site, lesson: &ShownLesson, paper: Paper) -> String {
    sheet_page(site, lesson, paper, "key", Handout::new(site, lesson).key())
}

fn sheet_page(site: &Site, lesson: &ShownLesson, paper: Paper, name: &str, sheet: AnyView) -> String {
    let papers = [(Paper::A4, "A4"), (Paper::Letter, "Letter")].map(|(other, label)| {
        let address = format!("{}/{name}?paper={}", site.lesson(&lesson.id), label.to_lowercase());
        view! { <a class="tool" href=address aria-current=(other == paper).then_some("true")>{label}</a> }.into_any()
    });
    let back = button_link(site.lesson(&lesson.id), site.text("lesson-back"));
    let tools = vec![back, group("lesson-row", papers), scripted("print", site.text("lesson-print"))];
    let class = if paper == Paper::A4 { "on-a4" } else { "on-letter" };
    let parts = vec![
        view! { <nav class="lesson-bar" aria-label=site.text("lesson")>{tools}</nav> }.into_any(),
        view! { <main class=class lang=lesson.language.clone()>{sheet}</main> }.into_any(),
        script(site),
    ];
    let title = format!("{}: {}", site.text(&format!("lesson-{name}")), lesson.topic);
    document(site, &title, false, &parts.to_html())
}

/// Room to write in.
fn lines(count: usize) -> AnyView {
    group("printout-lines", (0..count).map(|_| group("printout-line", [])))
}

fn blank(label: String) -> AnyView {
    group("printout-blank", [label.into_any(), group("printout-line", [])])
}

impl Handout<'_> {
    fn sheet_head(&self, eyebrow: String, is_signed: bool) -> AnyView {
        let title =
            group("printout-title", [paragraph("eyebrow", eyebrow), headline(1, None, self.lesson.topic.clone())]);
        let signed =
            is_signed.then(|| group("printout-signed", ["lesson-name", "lesson-date"].map(|id| blank(self.text(id)))));
        group("printout-head", [title, signed.into_any()])
    }

    pub(super) fn worksheet(&self) -> AnyView {
        let lesson = self.lesson;
        let objects = lesson.objects.iter().enumerate().map(|(at, object)| self.exercise(at, object));
        let task = |ShownActivity { kind, title, text, .. }: &ShownActivity| {
            let (class, room) = match kind {
                ActivityKind::Create => ("printout-task creating", group("printout-canvas", [])),
                ActivityKind::Compare | ActivityKind::Own if !text.is_empty() => ("printout-task", lines(3)),
                _ => return None,
            };
            Some(group(class, [headline(2, None, title.clone()), prose(text), room]))
        };
        let opening = [self.sheet_head(self.text("lesson-worksheet"), true), prose(&lesson.introduction)];
        let tasks = lesson.activities.iter().filter_map(task);
        let sheet = group("printout", opening.into_iter().chain(objects).chain(tasks).chain(self.footnote()));
        vec![sheet, (!lesson.quiz.is_empty()).then(|| self.quiz_sheet()).into_any()].into_any()
    }

    fn exercise(&self, at: usize, ShownObject { exhibit, facts, questions, .. }: &ShownObject) -> AnyView {
        let asked: Vec<_> = facts.iter().filter_map(|fact| fact.asked.clone()).map(blank).collect();
        let guesses = (!asked.is_empty()).then(|| {
            group("printout-guess", [span("printout-cue", self.text("lesson-guess"))].into_iter().chain(asked))
        });
        let questions = questions.iter().filter(|text| !text.is_empty()).flat_map(|text| [prose(text), lines(2)]);
        let title = headline(2, Some(self.number(at)), short(&exhibit.title));
        let parts = [
            self.plate(exhibit, Size::Large),
            group("printout-work", [title].into_iter().chain(questions).chain(guesses)),
            paragraph("lesson-credit", credit(exhibit)),
        ];
        group("printout-object", parts)
    }

    /// On a page of its own, to hand out later.
    fn quiz_sheet(&self) -> AnyView {
        let question = |(at, question): (usize, &ShownQuestion)| {
            let prompt = headline(3, Some(self.number(at)), question.posed.prompt.clone());
            group("quiz-question", [prompt, self.displayed(at, question, false, Size::Small)])
        };
        let title = headline(2, None, format!("{}: {}", self.text("lesson-quiz"), self.lesson.topic));
        let head = group("printout-head", [title, group("printout-signed", [blank(self.text("lesson-name"))])]);
        let questions = self.lesson.quiz.iter().enumerate().map(question);
        group("printout printout-quiz", [head].into_iter().chain(questions).chain([self.quiz_credits()]))
    }

    pub(super) fn key(&self) -> AnyView {
        let (lesson, locale) = (self.lesson, self.site.locale);
        let steps = lesson.activities.iter().scan(0, |clock, activity| {
            let from = std::mem::replace(clock, *clock + u64::from(activity.minutes));
            let time = span("printout-time", format!("{}–{}′", locale.number(from), locale.number(*clock)));
            Some(group("printout-step", [time, headline(3, None, activity.title.clone()), prose(&activity.text)]))
        });
        let object = |(at, object): (usize, &ShownObject)| {
            let exhibit = &object.exhibit;
            let source = match self.is_file {
                true => object.identifier.clone().into_any(),
                false => link(self.site.record(&exhibit.record), object.identifier.clone()),
            };
            let told =
                [headline(3, Some(self.number(at)), short(&exhibit.title)), facts(&object.facts), prose(&object.story)];
            group(
                "printout-answer",
                [self.plate(exhibit, Size::Small), group("printout-told", told), group("identifier", [source])],
            )
        };
        let answer = |(at, ShownQuestion { posed, right, because, .. }): (usize, &ShownQuestion)| {
            let told = [span("printout-right", posed.choices[*right].clone()), span("quiz-because", because.clone())];
            group(
                "printout-solution",
                [span("lesson-number", self.number(at)), prose(&posed.prompt), group("printout-told", told)],
            )
        };
        let title = |id| headline(2, None, self.text(id));
        let eyebrow = format!("{} · {}", self.text("lesson-key"), about(locale, lesson.age, lesson.minutes));
        let mut parts = vec![self.sheet_head(eyebrow, false), title("lesson-activities")];
        parts.extend(steps);
        parts.extend([title("lesson-objects"), paragraph("note", self.text("lesson-open-questions"))]);
        parts.extend(lesson.objects.iter().enumerate().map(object));
        parts.push(credits(lesson.objects.iter().enumerate().map(|(at, object)| (self.number(at), &object.exhibit))));
        parts.extend((!lesson.quiz.is_empty()).then(|| title("lesson-quiz")));
        parts.extend(lesson.quiz.iter().enumerate().map(answer));
        parts.extend(self.footnote());
        group("printout printout-key", parts)
    }
}
