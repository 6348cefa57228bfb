//! Lessons: the form and the editor, and the handouts that come of them.
//!
//! A [`Handout`] is in the lesson's language, whatever the reader's is. The same views make the pages and the file that
//! works offline, so none of them needs a script.

mod editor;
mod file;
mod quiz;
mod sheets;
mod slides;
mod start;

use collex_protocol::{Exhibit, LessonFact, LessonId, ShownLesson};
pub use editor::{LessonEditor, lesson_page};
pub use file::{Embedded, lesson_file};
use leptos::prelude::*;
pub use quiz::{QuizPage, quiz_page};
pub use sheets::{Paper, key_page, worksheet_page};
pub use slides::slides_page;
pub use start::{LessonsPage, lessons_page};

use super::{curator::frame, layout::paragraph, text::shortened};
use crate::{Locale, Site};

/// In characters. Some catalogues have whole sentences for titles.
const LONGEST_TITLE: usize = 110;

impl Site {
    pub fn lesson(&self, lesson: &LessonId) -> String {
        self.path(&format!("/lessons/{lesson}"))
    }
}

struct Handout<'a> {
    site: Site,
    lesson: &'a ShownLesson,
    /// Whether its pictures are inside the document.
    is_file: bool,
}

impl<'a> Handout<'a> {
    fn new(site: &Site, lesson: &'a ShownLesson) -> Self {
        let locale = Locale::from_tag(&lesson.language).unwrap_or_default();
        Self { site: Site { locale, ..site.clone() }, lesson, is_file: false }
    }

    fn text(&self, id: &str) -> String {
        self.site.text(id)
    }

    fn number(&self, position: usize) -> String {
        self.site.locale.number(position as u64 + 1)
    }

    /// Style sheets only ever make a picture smaller than the size that is given here.
    fn picture(&self, name: &str, address: String, [width, height]: [u32; 2], zoom: u32, alt: String) -> AnyView {
        let (across, down) = (width * zoom, height * zoom);
        let picture = if self.is_file {
            let (frame, shape) = (format!("0 0 {width} {height}"), view! { <use_ href=format!("#picture-{name}") /> });
            view! { <svg width=across height=down viewBox=frame role="img" aria-label=alt>{shape}</svg> }.into_any()
        } else {
            view! { <img src=address alt=alt width=across height=down /> }.into_any()
        };
        view! { <span class="lesson-plate">{picture}</span> }.into_any()
    }

    fn plate(&self, Exhibit { picture, title, .. }: &Exhibit, size: Size) -> AnyView {
        let address = match size {
            Size::Small => self.site.thumbnail(&picture.hash),
            Size::Large | Size::Projected => self.site.picture_for_screen(picture),
        };
        self.picture(picture.hash.as_str(), address, [picture.width, picture.height], size.zoom(), short(title))
    }

    /// Says what the asterisks in a model's text mean.
    fn footnote(&self) -> Option<AnyView> {
        self.lesson.has_general_knowledge.then(|| paragraph("lesson-credit", format!("* {}", self.text("general"))))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Size {
    Small,
    Large,
    Projected,
}

impl Size {
    /// From the back of a room, twice its size is what a picture still bears.
    fn zoom(self) -> u32 {
        if self == Self::Projected { 2 } else { 1 }
    }
}

fn short(title: &str) -> String {
    shortened(title, LONGEST_TITLE)
}

fn credit(exhibit: &Exhibit) -> String {
    [Some(&exhibit.credit), exhibit.licence.as_ref()].into_iter().flatten().cloned().collect::<Vec<_>>().join(" · ")
}

/// One line for each credit, after the marks of the pictures that it is for.
fn credits<'a>(exhibits: impl IntoIterator<Item = (String, &'a Exhibit)>) -> AnyView {
    let mut lines: Vec<(Vec<String>, String)> = vec![];
    for (mark, credit) in exhibits.into_iter().map(|(mark, exhibit)| (mark, credit(exhibit))) {
        match lines.iter_mut().find(|(_, known)| *known == credit) {
            Some((marks, _)) => marks.push(mark),
            None => lines.push((vec![mark], credit)),
        }
    }
    let is_alone = lines.len() == 1;
    let line = |(marks, credit): (Vec<String>, String)| {
        paragraph("lesson-credit", if is_alone { credit } else { format!("{}: {credit}", marks.join(", ")) })
    };
    group("lesson-credits", lines.into_iter().map(line))
}

fn facts(facts: &[LessonFact]) -> AnyView {
    let fact = |LessonFact { label, value, asked }: &LessonFact| {
        let class = asked.as_ref().map(|_| "asked");
        view! { <div class=class><dt>{label.clone()}</dt>" "<dd>{value.clone()}</dd></div> }.into_any()
    };
    view! { <dl class="lesson-facts">{facts.iter().map(fact).collect_view()}</dl> }.into_any()
}

/// Nothing, if the teacher has left it out.
fn prose(text: &str) -> AnyView {
    (!text.is_empty()).then(|| paragraph("lesson-prose", text.to_owned())).into_any()
}

fn group(class: &'static str, parts: impl IntoIterator<Item = AnyView>) -> AnyView {
    let parts: Vec<_> = parts.into_iter().collect();
    view! { <div class=class>{parts}</div> }.into_any()
}

fn span(class: &'static str, text: String) -> AnyView {
    view! { <span class=class>{text}</span> }.into_any()
}

/// A heading, perhaps with a number before it.
fn headline(level: u8, number: Option<String>, text: String) -> AnyView {
    let content = vec![number.map(|number| span("lesson-number", number)).into_any(), text.into_any()];
    match level {
        1 => view! { <h1>{content}</h1> }.into_any(),
        2 => view! { <h2>{content}</h2> }.into_any(),
        _ => view! { <h3>{content}</h3> }.into_any(),
    }
}

fn button_link(address: String, label: String) -> AnyView {
    frame::button_link("button quiet", address, label)
}

/// A button that only the script can make work, and so shows.
fn scripted(deed: &'static str, label: String) -> AnyView {
    view! { <button type="button" class="button" data-deed=deed hidden>{label}</button> }.into_any()
}

fn script(site: &Site) -> AnyView {
    view! { <script type="module" src=site.asset("lessons.js")></script> }.into_any()
}

fn about(locale: Locale, age: u8, minutes: u16) -> String {
    locale.with("lesson-about", &[("age", &locale.number(age.into())), ("minutes", &locale.number(minutes.into()))])
}
