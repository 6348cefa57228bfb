//! A stretch of text with what each of its words means. Sentences of an answer and of a field are read alike.

use std::ops::Range;

use itertools::Itertools;

use super::{
    cue::Cue,
    lexicon::{Concept, Kind, Meaning, Tongue},
    tokens::{Script, Shape, Token, tokens},
};

/// Positions of tokens.
pub type Stretch = Range<usize>;

#[derive(Debug, Clone, PartialEq)]
pub struct Tag {
    pub at: Stretch,
    pub meaning: Meaning,
}

/// What two texts are compared by.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Key {
    Stem(String),
    Concept(Concept),
}

impl Key {
    pub fn stem(word: &str) -> Self {
        let singular = word.strip_suffix('s').filter(|rest| rest.len() > 2).unwrap_or(word);
        let bare = ["ing", "ed", "e"].iter().find_map(|end| singular.strip_suffix(end).filter(|rest| rest.len() > 3));
        Self::Stem(bare.unwrap_or(singular).chars().take(7).collect())
    }

    pub fn is_of(&self, kind: Kind) -> bool {
        matches!(self, Self::Concept(concept) if concept.kind == kind)
    }
}

#[derive(Debug, Clone)]
pub struct Reading {
    pub text: String,
    pub tongue: Tongue,
    pub tokens: Vec<Token>,
    /// For each token, the phrases that it is part of.
    tags: Vec<Vec<Tag>>,
    /// Titles and quotations, whose words claim nothing by themselves.
    masked: Vec<bool>,
}

impl Reading {
    /// In the language that its words suggest, or else in `likely`.
    pub fn of(text: &str, likely: Tongue) -> Self {
        Self::masking(text, tokens(text), &[], likely)
    }

    pub fn masking(text: &str, tokens: Vec<Token>, masks: &[Stretch], likely: Tongue) -> Self {
        let masked = (0..tokens.len()).map(|at| masks.iter().any(|mask| mask.contains(&at))).collect_vec();
        let tongue = likely.or_that_of(tokens.iter().zip(&masked).filter(|(_, masked)| !**masked).map(|it| it.0));
        let mut reading = Self { text: text.into(), tongue, tags: vec![vec![]; tokens.len()], tokens, masked };
        reading.tag(tongue);
        // A short sentence does not always tell these two apart.
        match tongue {
            Tongue::Spanish => reading.tag_values(Tongue::Portuguese),
            Tongue::Portuguese => reading.tag_values(Tongue::Spanish),
            _ => {}
        }
        // Catalogue values stay as they are written, which is most often in English.
        if tongue != Tongue::English {
            reading.tag(Tongue::English);
        }
        reading
    }

    /// Tags the units and materials among the words that have no meaning yet.
    fn tag_values(&mut self, tongue: Tongue) {
        for at in self.all().filter(|&at| self.is_unknown(at)).collect_vec() {
            let is_value = |meaning: &Meaning| match meaning {
                Meaning::Concept(concept) => concept.kind == Kind::Material,
                other => matches!(other, Meaning::Length(_) | Meaning::Weight(_)),
            };
            let meaning = tongue.phrases(&self.tokens[at..=at]).map(|phrase| phrase.meaning).find(is_value);
            meaning.into_iter().for_each(|meaning| self.add(Tag { at: at..at + 1, meaning }));
        }
    }

    /// Tags those words that have no meaning yet.
    fn tag(&mut self, tongue: Tongue) {
        let mut found = vec![];
        for start in (0..self.len()).filter(|&at| self.tokens[at].shape == Shape::Word) {
            for phrase in tongue.phrases(&self.tokens[start..]) {
                let at = start..start + phrase.tokens();
                if at.clone().all(|at| !self.masked[at]) && at.clone().any(|at| self.tags[at].is_empty()) {
                    found.push((Tag { at, meaning: phrase.meaning }, phrase.letters()));
                }
            }
        }
        let hides = |(long, long_letters): &(Tag, usize), (short, short_letters): &(Tag, usize)| {
            let within = long.at.start <= short.at.start && short.at.end <= long.at.end;
            within
                && match (long.meaning, short.meaning) {
                    (_, Meaning::Cue(Cue::Also | Cue::Ours)) => long.meaning == Meaning::Cue(Cue::Filler),
                    _ if long.at != short.at => true,
                    (Meaning::Concept(long), Meaning::Concept(short)) if long.kind == short.kind => {
                        long_letters > short_letters
                    }
                    (Meaning::Concept(long), Meaning::Concept(short)) => {
                        (long.kind, short.kind) == (Kind::Origin, Kind::Material)
                    }
                    _ => false,
                }
        };
        for candidate in found.iter().filter(|short| !found.iter().any(|long| hides(long, short))) {
            self.add(candidate.0.clone());
        }
    }

    pub fn add(&mut self, tag: Tag) {
        for tags in &mut self.tags[tag.at.clone()] {
            if !tags.contains(&tag) {
                tags.push(tag.clone());
            }
        }
    }

    pub fn len(&self) -> usize {
        self.tokens.len()
    }

    pub fn all(&self) -> Stretch {
        0..self.len()
    }

    pub fn tags(&self, at: usize) -> &[Tag] {
        self.tags.get(at).map_or(&[], Vec::as_slice)
    }

    pub fn is(&self, at: usize, cue: Cue) -> bool {
        self.tags(at).iter().any(|tag| tag.meaning == Meaning::Cue(cue))
    }

    pub fn is_any(&self, at: usize, cues: &[Cue]) -> bool {
        cues.iter().any(|cue| self.is(at, *cue))
    }

    pub fn has(&self, mut within: Stretch, cues: &[Cue]) -> bool {
        within.any(|at| self.is_any(at, cues))
    }

    /// Anywhere.
    pub fn says(&self, cues: &[Cue]) -> bool {
        self.has(self.all(), cues)
    }

    pub fn is_mark(&self, at: usize, any_of: &str) -> bool {
        self.tokens.get(at).is_some_and(|token| token.is_mark(any_of))
    }

    pub fn is_masked(&self, at: usize) -> bool {
        self.masked.get(at) == Some(&true)
    }

    /// A word that the lexicon does not know.
    pub fn is_unknown(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| token.shape == Shape::Word)
            && self.tags(at).is_empty()
            && !self.is_masked(at)
    }

    /// What stands between a token and the one before it.
    pub fn gap(&self, at: usize) -> &str {
        match (at.checked_sub(1), self.tokens.get(at)) {
            (Some(before), Some(token)) => &self.text[self.tokens[before].span.end..token.span.start],
            _ => " ",
        }
    }

    pub fn written(&self, at: &Stretch) -> &str {
        &self.text[self.tokens[at.start].span.start..self.tokens[at.end - 1].span.end]
    }

    pub fn concepts(&self, within: Stretch) -> impl Iterator<Item = (Stretch, Concept)> {
        let starting = within.flat_map(|at| self.tags(at).iter().filter(move |tag| tag.at.start == at));
        starting.filter_map(|tag| match tag.meaning {
            Meaning::Concept(concept) => Some((tag.at.clone(), concept)),
            _ => None,
        })
    }

    /// The words that carry content.
    pub fn keys(&self, within: Stretch) -> Vec<Key> {
        let within = within.start..within.end.min(self.len());
        let telling = |at: &usize| {
            let token = &self.tokens[*at];
            self.is_unknown(*at) && (token.text.len() > 2 || token.script() == Some(Script::Han))
        };
        let stems = within.clone().filter(telling).map(|at| Key::stem(&self.tokens[at].text));
        stems.chain(self.concepts(within).map(|(_, concept)| Key::Concept(concept))).unique().collect()
    }

    /// The tokens up to `reach` away on either side.
    pub fn around(&self, at: &Stretch, reach: usize) -> Stretch {
        let reach = if self.tongue == Tongue::Chinese { reach * 2 } else { reach };
        at.start.saturating_sub(reach)..(at.end + reach).min(self.len())
    }
}

pub fn shared(these: &[Key], those: &[Key]) -> usize {
    these.iter().filter(|key| those.contains(key)).count()
}
