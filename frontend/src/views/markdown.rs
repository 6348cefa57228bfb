//! A passage of an answer as HTML.
//!
//! The model's Markdown yields emphasis, lists, tables and code, and never a link, an image or HTML. Catalogue text is
//! not parsed at all: each reference stands in the Markdown as one private-use character and is expanded afterwards.

use collex_protocol::{CollectionTopic, Part, RecordRef, Shelf};
use leptos::prelude::*;
use pulldown_cmark::{Alignment, CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd, html::push_html};

use super::{
    cards::idea_button,
    layout::{link, paragraph},
    sight,
    text::{linked, shortened},
};
use crate::Site;

/// Planes 15 and 16 are for private use.
const FIRST_STAND_IN: u32 = 0xF_0000;

/// General knowledge stands in blocks of its own, so that nothing in it can pass for the catalogue's word.
pub fn passage(site: &Site, parts: &[Part], shelf: &Shelf) -> String {
    let is_general = |part: &Part| matches!(part, Part::General { .. });
    let block = |parts: &[Part]| {
        let html = markdown(site, parts, shelf);
        if !is_general(&parts[0]) {
            return html;
        }
        let label = paragraph("eyebrow", site.text("general")).to_html();
        format!(r#"<div class="general" role="note">{label}{html}</div>"#)
    };
    parts.chunk_by(|one, next| is_general(one) == is_general(next)).map(block).collect()
}

fn markdown(site: &Site, parts: &[Part], shelf: &Shelf) -> String {
    let (mut source, mut references) = (String::new(), vec![]);
    let mut has_full_stop = false;
    // The field that the latest mark points at, until more words follow.
    let mut cited = None;
    for part in parts {
        if let Part::Text { text } | Part::General { text } = part {
            cited.take_if(|_| text.contains(char::is_alphanumeric));
            // A model cannot know that a value such as "500 B.C." ends its sentence already.
            let text = text.strip_prefix('.').filter(|_| has_full_stop).unwrap_or(text);
            has_full_stop = false;
            source.extend(text.chars().filter(|&letter| !is_stand_in(letter)));
        } else {
            source.extend(char::from_u32(FIRST_STAND_IN + references.len() as u32));
            let field =
                field_of(part).filter(|&field| part.read(shelf).is_some() && cited.replace(field) != Some(field));
            let mark = field.and_then(|(record, name)| citation(site, record, name, shelf));
            references.push((reference(site, part, shelf), which(part, parts, shelf), mark).to_html());
            if !matches!(part, Part::Cite { .. }) {
                has_full_stop =
                    matches!(part, Part::Field { .. } | Part::About { .. } | Part::Quote { .. } | Part::Seen { .. })
                        && part
                            .read_in(shelf, site.locale.tag())
                            .is_some_and(|text| text.trim_end_matches('”').ends_with('.'));
            }
        }
    }
    let events = Parser::new_ext(&source, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH).filter_map(harmless);
    let mut rendered = String::new();
    push_html(&mut rendered, events);

    // No attribute holds model text, so every stand-in is now in an element's content.
    let mut html = String::with_capacity(rendered.len());
    for letter in rendered.chars() {
        match (letter as u32).checked_sub(FIRST_STAND_IN) {
            Some(position) => html.extend(references.get(position as usize).map(String::as_str)),
            None => html.push(letter),
        }
    }
    html
}

fn is_stand_in(letter: char) -> bool {
    letter as u32 >= FIRST_STAND_IN
}

fn harmless(event: Event) -> Option<Event> {
    // The page's own headings come first in the outline.
    let level = HeadingLevel::H3;
    Some(match event {
        Event::Start(Tag::Link { .. } | Tag::Image { .. }) | Event::End(TagEnd::Link | TagEnd::Image) => return None,
        Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
        Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
        Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::Paragraph),
        Event::Start(Tag::Heading { .. }) => {
            Event::Start(Tag::Heading { level, id: None, classes: vec![], attrs: vec![] })
        }
        Event::End(TagEnd::Heading(_)) => Event::End(TagEnd::Heading(level)),
        Event::Start(Tag::CodeBlock(_)) => Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)),
        // Alignment would be an inline style, which the content security policy forbids.
        Event::Start(Tag::Table(columns)) => Event::Start(Tag::Table(vec![Alignment::None; columns.len()])),
        Event::SoftBreak => Event::HardBreak,
        other => other,
    })
}

fn field_of(part: &Part) -> Option<(&RecordRef, &str)> {
    match part {
        Part::Field { record, name } | Part::Quote { record, name, .. } | Part::Cite { record, name } => {
            Some((record, name))
        }
        _ => None,
    }
}

/// CSS numbers it, so that the answer's own text stays as it reads.
fn citation(site: &Site, reference: &RecordRef, name: &str, shelf: &Shelf) -> Option<AnyView> {
    let record = site.translated(shelf.records.get(reference)?);
    let label = site
        .locale
        .with("citation", &[("field", &record.field(name)?.label), ("title", &shortened(&record.title, 80))]);
    Some(
        view! { <a class="cite" href=site.record_field(reference, name) aria-label=label.clone() title=label></a> }
            .into_any(),
    )
}

fn reference(site: &Site, part: &Part, shelf: &Shelf) -> AnyView {
    let gap = |text: String, why: &str| view! { <span class="gap" title=site.text(why)>{text}</span> }.into_any();
    let quoted = |text: &str| view! { <span class="quoted">{linked(text)}</span> }.into_any();
    // A citation is only its mark.
    if matches!(part, Part::Cite { .. }) {
        return ().into_any();
    }
    let Some(text) = part.read_in(shelf, site.locale.tag()) else {
        return gap(format!("[{}]", site.text("gone")), "gone");
    };
    let collection = match part {
        Part::Collection { collection } | Part::About { collection, .. } => shelf.collection(collection),
        _ => None,
    };
    match (part, collection) {
        (Part::Record { record }, _) => link(site.record(record), text),
        (Part::Collection { .. }, Some(found)) => link(site.collection(&found.name), site.title_of(found)),
        (Part::About { topic: CollectionTopic::Description, .. }, Some(found)) => quoted(&site.description_of(found)),
        (Part::Idea { idea }, _) => idea_button(site, "idea", idea),
        (Part::Quote { text, .. }, _) => view! { <q class="quoted">{text.clone()}</q> }.into_any(),
        (Part::Seen { sight }, _) => sight::quoted(site, sight),
        (Part::Notice { .. }, _) => view! { <span class="notice">{text}</span> }.into_any(),
        (Part::Withheld, _) => gap(text, "withheld"),
        _ => quoted(&text),
    }
}

/// The identifier of a record whose title others in the chat share, unless the passage gives it anyway.
fn which(part: &Part, parts: &[Part], shelf: &Shelf) -> Option<AnyView> {
    let Part::Record { record } = part else { return None };
    let record = shelf.records.get(record)?;
    let namesakes = shelf.records.values().filter(|other| other.title == record.title).count() > 1;
    let given = |part: &Part| part.read(shelf).is_some_and(|text| text == record.identifier());
    let text = format!(" ({})", record.identifier());
    (namesakes && !parts.iter().any(given)).then(|| view! { <span class="which">{text}</span> }.into_any())
}
