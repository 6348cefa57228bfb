//! Handles, addresses and HTML in a sentence, and the way back from a checked sentence to typed parts.

use std::{ops::Range, sync::LazyLock};

use collex_models::Fault;
use collex_protocol::{Handles, Part, Shelf};
use regex::Regex;

use super::{Flaw, tokens::FIRST_STAND_IN};

const HANDLE: &str = r"[rcnisp]\d{1,9}(?:\.[^\[\],\n]{1,100})?";

static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
    // The page shows these as text, and they load nothing.
    let harmless = r"(?<harmless></?(?:b|i|u|em|strong|sub|sup)>)";
    let handles = format!(r"\[(?<handles>(?i:{HANDLE}(?:[,;] ?{HANDLE}){{0,23}}))\]");
    let bare = r"\b(?<bare>r\d{1,3})\b";
    let foreign = r"!\[|\]\(|\]:\s*\S*/|(?i)[a-z][a-z0-9+.-]*://|\bwww\.|\b(?:javascript|data|mailto):\S|</?[a-z!][^<>]*>|<[a-z]+\s+[a-z]+=|&#\w+;";
    let address = r"(?-u:\b)(?:[a-z0-9._+-]+@)?(?:[a-z0-9-]{2,}\.)+(?:com|org|net|edu|gov|info|io|museum|de|uk|fr|nl|eu|ru|cn)(?-u:\b)(?:/[!-~]*[a-z0-9])?";
    Regex::new(&format!(r"{handles}|{bare}|{harmless}|(?<foreign>{foreign})|(?<address>{address})"))
        .expect("the pattern is valid")
});

static LINK: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"(?<image>!)?\[(?<words>[^\[\]]*)\]\((?<target>[^()\s]*)\)|<?(?<address>https?://[^\s<>()]*[^\s<>().,;:!?])>?",
    )
    .expect("the pattern is valid")
});

/// A sentence in which each handle stands as one character.
#[derive(Debug, Clone, Default)]
pub struct Marked {
    pub text: String,
    pub handles: Vec<Part>,
}

impl Marked {
    pub fn new(sentence: &str, handles: &Handles, shelf: &Shelf) -> Result<Self, Flaw> {
        let is_hidden =
            |letter: &char| *letter as u32 >= FIRST_STAND_IN || "\u{ad}\u{200b}\u{2060}\u{feff}".contains(*letter);
        let sentence: String = sentence.chars().filter(|letter| !is_hidden(letter)).collect();
        let sentence = own_links(&sentence.replace("<br>", " "), handles, shelf);
        let (mut marked, mut read) = (Self::default(), 0);
        let is_text = |markup: &regex::Captures| {
            markup.name("harmless").is_some()
                || markup.name("address").is_some_and(|it| is_given(it.as_str(), handles, shelf))
        };
        for markup in MARKUP.captures_iter(&sentence).filter(|markup| !is_text(markup)) {
            let whole = markup.get_match();
            marked.text.push_str(&sentence[read..whole.start()]);
            read = whole.end();
            let named = markup.name("handles").or(markup.name("bare"));
            let named = named.ok_or_else(|| Flaw::new(Fault::Markup, whole.as_str()))?;
            for (at, handle) in named.as_str().split([',', ';']).enumerate() {
                let part = expand(handle.trim(), handles, shelf).filter(|part| is_backed(part, handles, shelf));
                marked.text.push_str(if at == 0 { "" } else { ", " });
                marked.text.extend(char::from_u32(FIRST_STAND_IN + marked.handles.len() as u32));
                marked.handles.push(part.ok_or_else(|| Flaw::new(Fault::Handle, handle.trim()))?);
            }
        }
        marked.text.push_str(&sentence[read..]);
        Ok(marked)
    }

    /// The sentence as parts, with each of `edits` in place of its bytes.
    pub fn parts(&self, mut edits: Vec<(Range<usize>, Part)>) -> Vec<Part> {
        let stand_ins = self.text.char_indices().filter_map(|(at, letter)| {
            let handle = self.handles.get((letter as u32).checked_sub(FIRST_STAND_IN)? as usize)?;
            Some((at..at + letter.len_utf8(), handle.clone()))
        });
        edits.extend(stand_ins);
        edits.sort_by_key(|(bytes, _)| (bytes.start, bytes.end));
        let words = |text: &str| (!text.is_empty()).then(|| Part::Text { text: text.to_owned() });
        let (mut parts, mut read) = (vec![], 0);
        for (bytes, part) in edits {
            parts.extend(self.text.get(read..bytes.start).and_then(words));
            parts.push(part);
            read = read.max(bytes.end);
        }
        parts.extend(words(&self.text[read..]));
        parts
    }
}

/// Whether a tool returned what the part refers to, and the reader may still see it.
pub fn is_backed(part: &Part, handles: &Handles, shelf: &Shelf) -> bool {
    handles.markup(part).is_some() && part.read(shelf).is_some()
}

/// Whether a returned record or collection gives this host name or e-mail address.
fn is_given(address: &str, handles: &Handles, shelf: &Shelf) -> bool {
    let records = handles.records.all().iter().filter_map(|record| shelf.records.get(record));
    let values = records.flat_map(|record| record.fields.iter().flat_map(|field| &field.values).chain([&record.title]));
    let collections = handles.collections.all().iter().filter_map(|name| shelf.collection(name));
    let about = collections.flat_map(|it| it.contacts.iter().chain(&it.source).chain([&it.description]));
    values.chain(about).any(|value| value.contains(address))
}

/// An address that is a returned record's own becomes that field's handle. A link to a handle keeps its words.
fn own_links(sentence: &str, handles: &Handles, shelf: &Shelf) -> String {
    let field = |address: &str| {
        handles.records.all().iter().find_map(|record| {
            let fields = &shelf.records.get(record)?.fields;
            let name = fields.iter().find(|field| field.values == [address])?.name.clone();
            handles.markup(&Part::Field { record: record.clone(), name })
        })
    };
    let replace = |link: &regex::Captures| {
        let own = match (link.name("address"), link.name("target").filter(|_| link.name("image").is_none())) {
            (Some(address), _) => field(address.as_str()),
            (_, Some(target)) if handles.records.get(target.as_str()).is_some() => {
                Some(format!("[{}]", target.as_str()))
            }
            (_, Some(target)) => field(target.as_str()).map(|handle| format!("{} ({handle})", &link["words"])),
            _ => None,
        };
        own.unwrap_or_else(|| link[0].to_owned())
    };
    LINK.replace_all(sentence, replace).into_owned()
}

fn expand(markup: &str, handles: &Handles, shelf: &Shelf) -> Option<Part> {
    let (handle, detail) = markup.split_once('.').map_or((markup, None), |(handle, rest)| (handle, Some(rest.trim())));
    if let Some(record) = handles.records.get(handle).cloned() {
        let Some(detail) = detail.filter(|detail| !detail.eq_ignore_ascii_case("title")) else {
            return Some(Part::Record { record });
        };
        let shown = shelf.records.get(&record)?;
        let by_label = || shown.fields.iter().find(|field| field.label.to_lowercase() == detail.to_lowercase());
        return Some(Part::Field { name: shown.field(detail).or_else(by_label)?.name.clone(), record });
    }
    if let Some(collection) = handles.collections.get(handle).cloned() {
        return Some(match detail.map(str::to_lowercase).as_deref() {
            None | Some("title") => Part::Collection { collection },
            Some(topic) => Part::About { collection, topic: serde_json::from_value(topic.into()).ok()? },
        });
    }
    let count = handles.counts.get(handle).map(|&count| Part::Count { count });
    let idea = || handles.ideas.get(handle).map(|idea| Part::Idea { idea: idea.clone() });
    count
        .or_else(idea)
        .or_else(|| handles.sights.get(handle).map(|sight| Part::Seen { sight: Box::new(sight.clone()) }))
}
