//! What a model's words pass through before they are logged.
//!
//! A handle becomes a typed part only if a tool returned its thing in this chat and the reader may still see it.
//! Any other handle, and every web address, is withheld. The result does not depend on how the text was split.

use std::sync::LazyLock;

use collex_protocol::{Handles, Part, Shelf};
use regex::Regex;

const HANDLE: &str = r"[rcni]\d{1,9}(?:\.[^\[\],\n]{1,100})?";
const ADDRESS: &str = r"(?:https?://|www\.)";

/// Handles in brackets, a link's target, or a bare address.
static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
    let handles = format!(r"\[(?<handles>{HANDLE}(?:, ?{HANDLE}){{0,9}})\]");
    Regex::new(&format!(r"{handles}|(?<target>\((?i:{ADDRESS})[^\s)]*\))|(?i:{ADDRESS})[^\s)]*"))
        .expect("the pattern is valid")
});

/// An ending that more text could still turn into markup.
static UNFINISHED: LazyLock<Regex> = LazyLock::new(|| {
    let begun = r"h(?:t(?:t(?:p(?:s?(?::/?)?)?)?)?)?|w{1,3}";
    Regex::new(&format!(r"(?:\[(?:[rcni](?:\d[^\[\]\n]*)?)?|\(|\(?(?i:{begun}|{ADDRESS}[^\s)]*))\z"))
        .expect("the pattern is valid")
});

pub struct Check {
    handles: Handles,
    shelf: Shelf,
    held: String,
}

impl Check {
    pub fn new(handles: Handles, shelf: Shelf) -> Self {
        Self { handles, shelf, held: String::new() }
    }

    /// The parts that are certain after this further text.
    pub fn text(&mut self, more: &str) -> Vec<Part> {
        self.held.push_str(more);
        let mut certain = UNFINISHED.find(&self.held).map_or(self.held.len(), |ending| ending.start());
        if let Some(cut) = MARKUP.find_iter(&self.held).find(|markup| markup.range().contains(&certain)) {
            certain = cut.start();
        }
        let text: String = self.held.drain(..certain).collect();
        self.parts(&text)
    }

    /// A part that the model gave already typed.
    pub fn part(&mut self, part: Part) -> Vec<Part> {
        let mut parts = self.finish();
        parts.push(self.backed(Some(part)));
        parts
    }

    pub fn finish(&mut self) -> Vec<Part> {
        let text = std::mem::take(&mut self.held);
        self.parts(&text)
    }

    fn parts(&self, text: &str) -> Vec<Part> {
        let words = |text: &str| (!text.is_empty()).then(|| Part::Text { text: text.to_owned() });
        let (mut parts, mut read) = (vec![], 0);
        for markup in MARKUP.captures_iter(text) {
            parts.extend(words(&text[read..markup.get_match().start()]));
            read = markup.get_match().end();
            if let Some(handles) = markup.name("handles") {
                for (at, handle) in handles.as_str().split(',').enumerate() {
                    parts.extend(words(if at == 0 { "" } else { ", " }));
                    parts.push(self.backed(self.expand(handle.trim())));
                }
            } else if markup.name("target").is_none() {
                parts.push(Part::Withheld);
            }
        }
        parts.extend(words(&text[read..]));
        parts
    }

    fn expand(&self, markup: &str) -> Option<Part> {
        let (handle, detail) =
            markup.split_once('.').map_or((markup, None), |(handle, rest)| (handle, Some(rest.trim())));
        if let Some(record) = self.handles.records.get(handle).cloned() {
            let Some(detail) = detail.filter(|detail| !detail.eq_ignore_ascii_case("title")) else {
                return Some(Part::Record { record });
            };
            let shown = self.shelf.records.get(&record)?;
            let by_label = || shown.fields.iter().find(|field| field.label.to_lowercase() == detail.to_lowercase());
            return Some(Part::Field { name: shown.field(detail).or_else(by_label)?.name.clone(), record });
        }
        if let Some(collection) = self.handles.collections.get(handle).cloned() {
            return Some(match detail.map(str::to_lowercase).as_deref() {
                None | Some("title") => Part::Collection { collection },
                Some(topic) => Part::About { collection, topic: serde_json::from_value(topic.into()).ok()? },
            });
        }
        let count = self.handles.counts.get(handle).map(|&count| Part::Count { count });
        count.or_else(|| self.handles.ideas.get(handle).map(|idea| Part::Idea { idea: idea.clone() }))
    }

    fn backed(&self, part: Option<Part>) -> Part {
        part.filter(|part| self.handles.markup(part).is_some() && part.read(&self.shelf).is_some())
            .unwrap_or(Part::Withheld)
    }
}
