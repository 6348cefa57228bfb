//! Completing a call that leans on earlier ones: "and pears?", "only the old ones", "show them".

use super::call::{ShortCall, Target, Words};

impl ShortCall {
    /// The same call without [`Also`](Self::Also), [`Narrow`](Self::Narrow) or "them". `earlier` are complete, and
    /// the latest comes first.
    pub(super) fn completed(self, earlier: &[Self]) -> Self {
        let (sought, place) = earlier.iter().find_map(Self::sought).unwrap_or_default();
        // The model may put a pointer where words go, as in `count: first`.
        let resolve = |words: Option<Words>, within: Option<Target>| match words.clone().map(Target::from) {
            Some(Target::It) if earlier.first().is_some_and(Self::is_about_collections) => (None, Some(Target::It)),
            Some(Target::It) => (sought.clone(), within.or(place.clone())),
            Some(position @ (Target::Position(_) | Target::Last)) => (None, Some(position)),
            _ => (words, within),
        };
        match self {
            Self::Search { words: Some(words), within: None }
                if matches!(words.clone().into(), Target::Position(_) | Target::Last) =>
            {
                Self::Details(words.into())
            }
            Self::Search { words, within } => {
                let (words, within) = resolve(words, within);
                Self::Search { words, within }
            }
            Self::Count { words, within } => {
                let (words, within) = resolve(words, within);
                Self::Count { words, within }
            }
            Self::More => match earlier.first() {
                Some(Self::Ideas(topic)) => Self::Search { words: topic.clone(), within: None },
                Some(Self::Collection(_)) => Self::Search { words: None, within: Some(Target::It) },
                _ => Self::More,
            },
            Self::General(words) if Target::from(words.clone()) == Target::It => Self::Details(Target::It),
            Self::Narrow(words) => {
                Self::Search { words: Some(sought.map_or(words.clone(), |sought| words.and(&sought))), within: place }
            }
            Self::Also(Target::Named(words)) => match earlier.first() {
                Some(Self::Count { .. } | Self::Statistics) => Self::Count { words: Some(words), within: None },
                Some(Self::Ideas(_)) => Self::Ideas(Some(words)),
                _ => Self::Search { words: Some(words), within: None },
            },
            Self::Also(pointer) => match earlier.first() {
                Some(Self::Fact { topics, .. }) => Self::Fact { topics: topics.clone(), of: pointer },
                Some(Self::Similar { within, .. }) => Self::Similar { like: pointer, within: within.clone() },
                Some(Self::Count { words: None, .. }) => Self::Count { words: None, within: Some(pointer) },
                _ => Self::Details(pointer),
            },
            complete => complete,
        }
    }

    /// What was looked for, and where.
    fn sought(&self) -> Option<(Option<Words>, Option<Target>)> {
        let (Self::Search { words, within } | Self::Count { words, within }) = self else { return None };
        // A pointer meant something in the scene of its time. What it led to is "it" now.
        let within = within.clone().map(|target| if matches!(target, Target::Named(_)) { target } else { Target::It });
        Some((words.clone(), within))
    }

    fn is_about_collections(&self) -> bool {
        matches!(self, Self::Collection(_) | Self::Collections(_))
    }
}
