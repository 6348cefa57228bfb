//! Takes the API key out of whatever a provider sends back, however that is cut into pieces.

use itertools::Itertools;

use super::provider::Key;

const STAND_IN: &str = "(key)";
/// So many characters of a key in a row give a part of it away.
const TELLING: usize = 8;

#[derive(Default)]
pub(super) struct Veil {
    /// Empty if there is nothing to hide.
    key: Vec<u8>,
    /// What may be the start of the key.
    held: Vec<u8>,
}

impl Veil {
    pub fn of(key: &Key) -> Self {
        // A server that needs no key is often given a word such as "anything", which answers must keep.
        let is_a_word = |key: &str| key.len() < TELLING || key.len() < 16 && key.chars().all(char::is_alphabetic);
        match key {
            Key::Given(key) if !is_a_word(key) => Self { key: key.as_bytes().into(), held: vec![] },
            _ => Self::default(),
        }
    }

    /// What can be passed on now. Keys are ASCII, so no character is cut that came whole.
    pub fn push(&mut self, more: &[u8]) -> Vec<u8> {
        if self.key.is_empty() {
            return more.into();
        }
        self.held.extend_from_slice(more);
        let (mut shown, mut rest) = (vec![], &self.held[..]);
        while let [first, others @ ..] = rest {
            match rest.strip_prefix(&self.key[..]) {
                Some(after) => {
                    shown.extend_from_slice(STAND_IN.as_bytes());
                    rest = after;
                }
                None if self.key.starts_with(rest) => break,
                None => {
                    shown.push(*first);
                    rest = others;
                }
            }
        }
        self.held = rest.to_vec();
        shown
    }

    /// What was held back when the stream ended.
    pub fn rest(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.held)
    }

    pub fn whole(&mut self, text: &str) -> String {
        String::from_utf8_lossy(&[self.push(text.as_bytes()), self.rest()].concat()).into()
    }
}

/// For the log: without the key, and without any word that quotes a part of it.
pub(super) fn without_traces(text: &str, key: &Key) -> String {
    let Key::Given(key) = key else { return text.into() };
    let quotes = |word: &str| word.as_bytes().windows(TELLING).any(|it| key.as_bytes().windows(TELLING).contains(&it));
    text.replace(key, STAND_IN).split(' ').map(|word| if quotes(word) { STAND_IN } else { word }).join(" ")
}
