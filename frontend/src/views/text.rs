//! Text from records and visitors, which stays text.

use leptos::prelude::*;
use url::Url;

/// The text, with each `http` or `https` address in it as a link.
pub fn linked(text: &str) -> AnyView {
    let (mut pieces, mut plain) = (vec![], String::new());
    for word in text.split_inclusive(char::is_whitespace) {
        let address = word.trim_end().trim_end_matches(['.', ',', ';']);
        let address = if address.contains('(') { address } else { address.trim_end_matches(')') };
        match web_address(address) {
            Some(url) => {
                let before = std::mem::replace(&mut plain, word[address.len()..].to_owned());
                pieces.extend((!before.is_empty()).then(|| before.into_any()));
                pieces.push(view! { <a href=url rel="noreferrer nofollow">{address.to_owned()}</a> }.into_any());
            }
            None => plain.push_str(word),
        }
    }
    pieces.extend((!plain.is_empty()).then(|| plain.into_any()));
    pieces.into_any()
}

fn web_address(text: &str) -> Option<String> {
    let spelled_out = text.starts_with("https://") || text.starts_with("http://");
    spelled_out.then(|| Url::parse(text).ok()).flatten().map(String::from)
}

/// Leptos writes the children of a `textarea` unescaped, so its content goes through this and `inner_html`.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

/// At most `length` characters and an ellipsis, for places where CSS would hide the rest anyway.
pub fn shortened(text: &str, length: usize) -> String {
    match text.char_indices().nth(length) {
        Some((end, _)) => format!("{}…", text[..end].trim_end()),
        None => text.to_owned(),
    }
}
