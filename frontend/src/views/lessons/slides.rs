//! Slides: one column that snaps from screen to screen, so keys, a finger and a presenter's clicker all turn them.

use collex_protocol::{ActivityKind, ShownActivity, ShownLesson, ShownObject, ShownQuestion};
use leptos::prelude::*;

use super::{
    Handout, Size, button_link, credit, credits, facts, group, headline, prose, quiz::marked, script, scripted, short,
    span,
};
use crate::{
    Site,
    views::layout::{document, paragraph},
};

pub fn slides_page(site: &Site, lesson: &ShownLesson) -> String {
    let slides = Handout::new(site, lesson).slides(button_link(site.lesson(&lesson.id), site.text("lesson-back")));
    let parts = vec![view! { <main class="slides-main">{slides}</main> }.into_any(), script(site)];
    document(site, &format!("{}: {}", site.text("lesson-slides"), lesson.topic), false, &parts.to_html())
}

/// Its class, its content, and the small print at its foot.
type Slide = (&'static str, Vec<AnyView>, AnyView);

fn revealed(label: String, parts: Vec<AnyView>) -> AnyView {
    view! { <details class="slide-reveal"><summary class="button quiet">{label}</summary>{parts}</details> }.into_any()
}

impl Handout<'_> {
    /// `exit` leads away from them.
    pub(super) fn slides(&self, exit: AnyView) -> AnyView {
        let lesson = self.lesson;
        let first = |kind| lesson.activities.iter().position(|activity| activity.kind == kind);
        let objects = || lesson.objects.iter().enumerate().map(|(at, object)| self.object_slide(at, object));
        let questions = || lesson.quiz.iter().enumerate().map(|(at, question)| self.question_slide(at, question));
        let tools = group("lesson-row slide-tools", [scripted("full-screen", self.text("lesson-full-screen")), exit]);
        let mut slides =
            vec![self.with_gallery(vec![headline(1, None, lesson.topic.clone()), prose(&lesson.introduction), tools])];
        if first(ActivityKind::Look).is_none() {
            slides.extend(objects());
        }
        for (at, activity) in lesson.activities.iter().enumerate() {
            slides.push(self.activity_slide(activity));
            if first(ActivityKind::Look) == Some(at) {
                slides.extend(objects());
            } else if first(ActivityKind::Quiz) == Some(at) {
                slides.extend(questions());
            }
        }
        if first(ActivityKind::Quiz).is_none() {
            slides.extend(questions());
        }
        let count = slides.len();
        let slides: Vec<_> = slides.into_iter().enumerate().map(|(at, slide)| self.framed(at, count, slide)).collect();
        let (label, language, takes_keys) = (self.text("lesson-slides"), lesson.language.clone(), !self.is_file);
        view! { <section class="slides" tabindex="0" autofocus=takes_keys aria-label=label lang=language>{slides}</section> }
            .into_any()
    }

    fn framed(&self, at: usize, count: usize, (class, content, small_print): Slide) -> AnyView {
        let turn = |to: usize, sign: &'static str, name| {
            view! { <a class="tool" href=format!("#slide-{to}") aria-label=self.text(name)>{sign}</a> }.into_any()
        };
        let turning = [
            (at > 0).then(|| turn(at, "↑", "previous")),
            Some(span("identifier", format!("{} / {}", self.number(at), self.number(count - 1)))),
            (at + 1 < count).then(|| turn(at + 2, "↓", "next")),
        ];
        let small_print = group("slide-print", [small_print].into_iter().chain(self.footnote()));
        let foot = group("slide-foot", [small_print, group("slide-turning", turning.into_iter().flatten())]);
        view! { <div class="slide" id=format!("slide-{}", at + 1)>{vec![group(class, content), foot]}</div> }.into_any()
    }

    fn with_gallery(&self, words: Vec<AnyView>) -> Slide {
        let exhibits = || self.lesson.objects.iter().enumerate().map(|(at, object)| (self.number(at), &object.exhibit));
        let numbered = exhibits().map(|(number, exhibit)| {
            group("slide-piece", [self.plate(exhibit, Size::Projected), span("identifier", number)])
        });
        ("slide-stage", vec![group("slide-words", words), group("slide-gallery", numbered)], credits(exhibits()))
    }

    fn activity_slide(&self, ShownActivity { kind, minutes, title, text }: &ShownActivity) -> Slide {
        let length = paragraph("eyebrow", format!("{}′", self.site.locale.number((*minutes).into())));
        let words = vec![length, headline(2, None, title.clone()), prose(text)];
        match kind {
            ActivityKind::Compare | ActivityKind::Create | ActivityKind::Close => self.with_gallery(words),
            _ => ("slide-stage", vec![group("slide-words", words)], ().into_any()),
        }
    }

    fn object_slide(&self, at: usize, object: &ShownObject) -> Slide {
        let exhibit = &object.exhibit;
        let label = (!object.facts.is_empty() || !object.story.is_empty())
            .then(|| revealed(self.text("lesson-label"), vec![facts(&object.facts), prose(&object.story)]));
        let title = headline(2, Some(self.number(at)), short(&exhibit.title));
        let words = [title].into_iter().chain(object.questions.iter().map(|text| prose(text))).chain(label);
        let content = vec![self.plate(exhibit, Size::Projected), group("slide-words", words)];
        ("slide-stage slide-object", content, paragraph("lesson-credit", credit(exhibit)))
    }

    fn question_slide(&self, at: usize, question: &ShownQuestion) -> Slide {
        let answer = vec![
            span("printout-right", question.posed.choices[question.right].clone()),
            span("quiz-because", question.because.clone()),
        ];
        let content = vec![
            headline(2, Some(self.number(at)), question.posed.prompt.clone()),
            self.displayed(at, question, false, Size::Projected),
            revealed(self.text("lesson-answer"), answer),
        ];
        ("slide-stage slide-question", content, credits(marked(String::new(), question)))
    }
}
