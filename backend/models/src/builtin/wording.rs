//! Which words of a message carry meaning, so that none of them is dropped unnoticed.

use collex_prompts::built_in::Language;

fn bare(word: &str) -> &str {
    word.trim_matches(|letter: char| !letter.is_alphanumeric())
}

pub fn plain(word: &str) -> String {
    let word = bare(word).to_lowercase().replace('’', "'");
    word.strip_suffix("'s").map_or(word.clone(), Into::into)
}

/// The words of a language: "hat" tells nothing in German, and much in English. English ones count in every language.
#[derive(Debug, Clone, Copy, Default)]
pub struct Wording(pub Language);

impl Wording {
    fn kind(self, word: &str) -> Option<&'static str> {
        let word = plain(word);
        self.0
            .small_words()
            .chain(Language::default().small_words())
            .find(|(_, small)| *small == word)
            .map(|(kind, _)| kind)
    }

    /// Whether the text speaks of records at large, as "how many objects" does and "how many" does not.
    pub fn names_records(self, text: &str) -> bool {
        text.split_whitespace().any(|word| self.kind(word) == Some("record"))
    }

    pub fn is_small(self, word: &str) -> bool {
        self.kind(word).is_some()
            || bare(word).split(['-', '\'', '’']).all(|part| part.is_empty() || self.kind(part).is_some())
    }

    /// Only Latin, Greek and Cyrillic words are judged: no small words are listed for other scripts.
    fn is_telling(self, word: &str) -> bool {
        !self.is_small(word) && bare(word).chars().all(|letter| letter < '\u{530}' || letter == '’')
    }

    /// The runs of telling words that are not `used`. A name is a run of its own.
    pub fn phrases(self, text: &str, used: &[String]) -> Vec<String> {
        let mut phrases: Vec<String> = vec![];
        // Whether the open run is capitalised.
        let mut open = None;
        for word in text.split_whitespace() {
            let is_used = |word: &str| used.contains(&plain(word));
            if !self.is_telling(word)
                || is_used(word)
                || word.split(['-', '\'', '’']).any(|it| it.len() > 2 && is_used(it))
            {
                open = None;
                continue;
            }
            let capital = bare(word).starts_with(char::is_uppercase);
            let stem = bare(word).trim_end_matches("'s").trim_end_matches("’s");
            match phrases.last_mut() {
                Some(phrase) if open == Some(capital) => *phrase = format!("{phrase} {stem}"),
                _ => phrases.push(stem.into()),
            }
            open = word.ends_with(char::is_alphanumeric).then_some(capital);
        }
        phrases
    }

    /// What a "not" before this text denies, and how many bytes of the text that takes.
    pub fn denied(self, text: &str) -> Option<(String, usize)> {
        let words = text.split_whitespace().skip_while(|word| self.kind(word) == Some("link"));
        let mut ended = false;
        let clause = words.take_while(|word| {
            let open = !ended && self.is_telling(word);
            ended = !word.ends_with(char::is_alphanumeric);
            open
        });
        let phrase = clause.map(bare).collect::<Vec<_>>().join(" ");
        let end = text.find(&phrase).filter(|_| !phrase.is_empty())? + phrase.len();
        Some((phrase, end))
    }

    /// Whether nothing but words such as "from the" is in the text.
    pub fn only_links(self, text: &str) -> bool {
        text.split_whitespace().all(|word| self.kind(word) == Some("link"))
    }
}
