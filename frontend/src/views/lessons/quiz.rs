//! The quiz: to play on a page or in the file, and to look at on paper, on a slide or in the editor.

use collex_protocol::{Exhibit, QuizKind, ShownLesson, ShownQuestion};
use leptos::prelude::*;

use super::{Handout, Size, button_link, credits, group, short, span, start::problem};
use crate::{
    Site,
    views::{
        curator::frame::hidden,
        layout::{Section, heading, page, paragraph},
    },
};

const LETTERS: [&str; 4] = ["A", "B", "C", "D"];

pub struct QuizPage<'a> {
    pub lesson: &'a ShownLesson,
    /// Changes with the questions, so that answers to other ones are not marked.
    pub edition: String,
    /// One for each question, once they have been handed in. Until then the page holds no answer.
    pub answers: Option<Vec<usize>>,
    pub is_outdated: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Play {
    Open,
    Marked(usize),
    /// The style sheet marks it.
    Offline,
}

pub fn quiz_page(site: &Site, QuizPage { lesson, edition, answers, is_outdated }: &QuizPage) -> String {
    let handout = Handout::new(site, lesson);
    page(site, Section::None, &format!("{}: {}", handout.text("lesson-quiz"), lesson.topic), || {
        let address = format!("{}/quiz", site.lesson(&lesson.id));
        let play = |at: usize| answers.as_ref().map_or(Play::Open, |answers| Play::Marked(answers[at]));
        let questions = lesson.quiz.iter().enumerate().map(|(at, question)| handout.playable(at, question, play(at)));
        let (opening, closing) = match answers {
            _ if lesson.quiz.is_empty() => (paragraph("lead", handout.text("quiz-empty")), ().into_any()),
            Some(answers) => {
                let right = lesson.quiz.iter().zip(answers).filter(|(asked, given)| asked.right == **given).count();
                let score = handout.score(span("quiz-count", handout.site.locale.number(right as u64)));
                (score, button_link(address.clone(), handout.text("quiz-again")))
            }
            None => {
                let check = view! { <button class="button">{handout.text("quiz-check")}</button> }.into_any();
                let changed = problem(is_outdated.then(|| handout.text("quiz-changed")));
                (changed, vec![hidden("edition", edition.clone()), check].into_any())
            }
        };
        let top = heading(Some(handout.text("lesson-quiz").into_any()), lesson.topic.clone());
        let parts: Vec<_> =
            [top, opening].into_iter().chain(questions).chain([closing, handout.quiz_credits()]).collect();
        let class = if answers.is_some() { "quiz marked" } else { "quiz" };
        view! { <form class=class action=address lang=lesson.language.clone()>{parts}</form> }.into_any()
    })
}

fn has_pictured_choices(question: &ShownQuestion) -> bool {
    matches!(question.posed.kind, QuizKind::Detail | QuizKind::OddOneOut)
}

/// The size in pixels of a question's detail.
pub(super) fn detail_size(question: &ShownQuestion) -> Option<[u32; 2]> {
    let (region, picture) = (question.detail?, &question.posed.exhibits.get(question.right)?.picture);
    Some([(region.width * picture.width as f32) as u32, (region.height * picture.height as f32) as u32])
}

impl Handout<'_> {
    pub(super) fn offline_quiz(&self) -> AnyView {
        let questions = self.lesson.quiz.iter().enumerate().map(|(at, it)| self.playable(at, it, Play::Offline));
        let check =
            view! { <label class="quiz-choice quiz-check"><input type="checkbox" />{self.text("quiz-check")}</label> };
        let again = view! { <button class="button quiet" type="reset">{self.text("quiz-again")}</button> };
        let top = heading(Some(self.text("lesson-quiz").into_any()), self.lesson.topic.clone());
        let end =
            [check.into_any(), self.score(span("quiz-count", String::new())), again.into_any(), self.quiz_credits()];
        let parts: Vec<_> = [top].into_iter().chain(questions).chain(end).collect();
        view! { <form class="quiz offline" autocomplete="off">{parts}</form> }.into_any()
    }

    fn score(&self, count: AnyView) -> AnyView {
        let total = format!(" / {}", self.site.locale.number(self.lesson.quiz.len() as u64));
        let parts = vec![format!("{} ", self.text("quiz-score")).into_any(), count, total.into_any()];
        view! { <p class="quiz-score" role="status">{parts}</p> }.into_any()
    }

    fn playable(&self, at: usize, question: &ShownQuestion, play: Play) -> AnyView {
        let choice = |position: usize, content: AnyView| {
            let (name, checked) = (format!("q{}", at + 1), play == Play::Marked(position));
            let (required, disabled) = (play == Play::Open, matches!(play, Play::Marked(_)));
            let input = view! { <input type="radio" name=name value=position required=required checked=checked disabled=disabled /> };
            let class =
                if play != Play::Open && position == question.right { "quiz-choice right" } else { "quiz-choice" };
            view! { <label class=class>{vec![input.into_any(), content]}</label> }.into_any()
        };
        let praise = || paragraph("quiz-verdict praise", self.text("quiz-right"));
        let answer = &question.posed.choices[question.right];
        let correction =
            || paragraph("quiz-verdict correction", self.site.locale.with("quiz-wrong", &[("answer", answer)]));
        let because = || paragraph("quiz-because", question.because.clone());
        let verdict = match play {
            Play::Open => vec![],
            Play::Marked(given) if given == question.right => vec![praise(), because()],
            Play::Marked(_) => vec![correction(), because()],
            Play::Offline => vec![praise(), correction(), because()],
        };
        let prompt = vec![span("lesson-number", self.number(at)), question.posed.prompt.clone().into_any()];
        let legend = view! { <legend>{prompt}</legend> }.into_any();
        let parts = vec![legend, self.laid_out(at, question, Size::Small, choice), verdict.into_any()];
        view! { <fieldset class="quiz-question">{parts}</fieldset> }.into_any()
    }

    /// Its pictures and choices with nothing to press.
    pub(super) fn displayed(&self, at: usize, question: &ShownQuestion, with_answer: bool, size: Size) -> AnyView {
        self.laid_out(at, question, size, |position, content| {
            group(
                if with_answer && position == question.right { "quiz-choice right" } else { "quiz-choice" },
                [content],
            )
        })
    }

    fn laid_out(
        &self,
        at: usize,
        question: &ShownQuestion,
        size: Size,
        choice: impl Fn(usize, AnyView) -> AnyView,
    ) -> AnyView {
        let posed = &question.posed;
        let detail = detail_size(question).map(|pixels| {
            let address = format!("{}/quiz/{}/detail", self.site.lesson(&self.lesson.id), at + 1);
            self.picture(&format!("detail-{at}"), address, pixels, size.zoom(), self.text("quiz-detail-alt"))
        });
        let figure = |(exhibit, letter): (&Exhibit, &str)| {
            let letter = (posed.exhibits.len() > 1).then(|| span("quiz-letter", letter.into()));
            let caption = vec![letter.into_any(), short(&exhibit.title).into_any()];
            view! { <figure>{self.plate(exhibit, size)}<figcaption>{caption}</figcaption></figure> }.into_any()
        };
        let is_pictured = has_pictured_choices(question);
        let figures = posed.exhibits.iter().zip(LETTERS).filter(|_| !is_pictured).map(figure);
        let shown: Vec<_> = detail.into_iter().chain(figures).collect();
        let choices = posed.choices.iter().enumerate().map(|(position, words)| {
            let content = match posed.exhibits.get(position).filter(|_| is_pictured) {
                Some(exhibit) => vec![span("quiz-letter", words.clone()), self.plate(exhibit, size)].into_any(),
                None => span("quiz-words", words.clone()),
            };
            choice(position, content)
        });
        let choices = group(if is_pictured { "quiz-choices pictured" } else { "quiz-choices" }, choices);
        let parts = vec![(!shown.is_empty()).then(|| group("quiz-shown", shown)).into_any(), choices];
        view! { <div class="quiz-body" data-kind=posed.kind.name()>{parts}</div> }.into_any()
    }

    /// Apart from the questions, so that no credit is a hint.
    pub(super) fn quiz_credits(&self) -> AnyView {
        credits(self.lesson.quiz.iter().enumerate().flat_map(|(at, question)| marked(self.number(at), question)))
    }
}

/// A question's pictures, each with its letter after `number`.
pub(super) fn marked(number: String, question: &ShownQuestion) -> impl Iterator<Item = (String, &Exhibit)> {
    let exhibits = &question.posed.exhibits;
    let letters = if exhibits.len() > 1 { LETTERS } else { [""; 4] };
    letters.into_iter().map(move |letter| format!("{number}{letter}")).zip(exhibits)
}
