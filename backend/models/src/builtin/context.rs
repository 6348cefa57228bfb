//! Completing a call that leans on earlier ones: "and pears?", "only the old ones", "show them".

use itertools::Itertools;

use super::{
    call::{Looking, ShortCall, Target, Words},
    message::{
        Message, cues,
        refinement::Refinement,
        wording::{self, is_capitalised},
    },
    names,
};

impl ShortCall {
    /// The complete call that the message means, and whether it follows up the latest search or count and so keeps
    /// its period and other conditions.
    pub(super) fn in_context(self, message: &Message, earlier: &[Self]) -> (Self, bool) {
        if matches!(self, Self::Save(_) | Self::Lesson(_)) {
            return (self, false);
        }
        let call = outright(message).unwrap_or(self).refined(message, earlier);
        // "Any more lions?" after the lions.
        if let (Self::Search { words: Some(words), within: None }, Some(Self::Search { words: Some(before), .. })) =
            (&call, earlier.first())
            && message.says("more")
            && names::mentions(before.in_english(), words.in_english())
            && Refinement::of(message).is_plain()
        {
            return (Self::More, false);
        }
        let is_them = |words: &Words| Target::from(words.clone()) == Target::It;
        let follows = match &call {
            Self::Narrow(_) => true,
            Self::Also(Target::Named(_)) => {
                matches!(earlier.first(), Some(Self::Search { .. } | Self::Count { .. } | Self::More))
            }
            Self::Search { words: Some(words), .. } | Self::Count { words: Some(words), .. } => {
                is_them(words) && !earlier.first().is_some_and(Self::is_about_collections)
            }
            _ => false,
        };
        (call.completed(earlier), follows)
    }

    /// Takes the refinement's words out of the call. If no subject is left, the subject is the one before.
    fn refined(self, message: &Message, earlier: &[Self]) -> Self {
        let refinement = Refinement::of(message);
        let them = || Some(Words::plain("them"));
        if let (Self::Also(Target::Named(name)), Some(Self::Count { words: Some(subject), .. })) =
            (&self, earlier.first())
            && is_capitalised(name.in_english())
            && !is_capitalised(subject.in_english())
            && message.says("by-whom")
        {
            return Self::Count { words: them(), within: None };
        }
        if refinement.is_plain() && !(matches!(self, Self::General(_)) && message.says("made")) {
            return self;
        }
        let has_sought = earlier.iter().any(|call| call.sought().is_some());
        let leans = has_sought && (!wording::names_records(&message.english) || message.says("plural"));
        let leaning = || them().filter(|_| leans);
        let subject = |words: Option<Words>, within: &Option<Target>| {
            words.and_then(|words| refinement.without(&words)).or_else(|| leaning().filter(|_| within.is_none()))
        };
        let is_spent = |words: &Words| refinement.without(words).is_none();
        let place = |within: Option<Target>| within.filter(|it| !matches!(it, Target::Named(name) if is_spent(name)));
        let is_only_an_order = refinement.order.is_some() && refinement.unused(message, &[]).is_empty();
        match self {
            Self::Search { words, within } => {
                let within = place(within);
                Self::Search { words: subject(words, &within), within }
            }
            // "Which collection has the most records?" is not about the search before.
            Self::Count { words: None, within: None } if message.says("collection") => self,
            Self::Count { words, within } => {
                let within = place(within);
                Self::Count { words: subject(words, &within), within }
            }
            Self::Statistics => Self::Count { words: leaning(), within: None },
            // With a condition or a maker, "how many" is about records, whatever the model made of it.
            Self::General(words) if message.says("count") => {
                Self::Count { words: subject(Some(words), &None), within: None }
            }
            Self::General(_) | Self::Details(_) | Self::Fact { .. } | Self::Unclear
                if is_only_an_order && !message.says("who") =>
            {
                Self::Search { words: leaning(), within: None }
            }
            Self::Compare(targets) if targets.is_empty() && is_only_an_order && !refinement.halves => {
                Self::Search { words: leaning(), within: None }
            }
            Self::Narrow(words) | Self::Also(Target::Named(words)) if is_spent(&words) => match earlier.first() {
                Some(Self::Count { .. }) if refinement.order.is_none() => Self::Count { words: them(), within: None },
                _ => Self::Search { words: them(), within: None },
            },
            Self::Narrow(words) => Self::Narrow(refinement.without(&words).unwrap_or(words)),
            other => other,
        }
    }

    /// The same call without [`Also`](Self::Also), [`Narrow`](Self::Narrow) or "them". `earlier` are complete, and
    /// the latest comes first.
    fn completed(self, earlier: &[Self]) -> Self {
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
                Some(Self::Ideas(topic) | Self::Lesson(topic @ Some(_))) => {
                    Self::Search { words: topic.clone(), within: None }
                }
                Some(Self::Collection(_)) => Self::Search { words: None, within: Some(Target::It) },
                _ => Self::More,
            },
            Self::General(words) if Target::from(words.clone()) == Target::It => Self::Details(Target::It),
            Self::Narrow(words) => {
                Self::Search { words: Some(sought.map_or(words.clone(), |sought| words.and(&sought))), within: place }
            }
            Self::Also(Target::Named(words)) => match earlier.first() {
                Some(Self::Count { words: Some(_), .. }) => Self::Count { words: Some(words), within: place },
                Some(Self::Count { .. } | Self::Statistics) => Self::Count { words: Some(words), within: None },
                Some(Self::Ideas(_)) => Self::Ideas(Some(words)),
                Some(Self::Fact { topics, of: Target::Named(_) }) => {
                    Self::Fact { topics: topics.clone(), of: Target::Named(words) }
                }
                _ => Self::Search { words: Some(words), within: None },
            },
            Self::Also(pointer) => match earlier.first() {
                Some(Self::Fact { topics, .. }) => Self::Fact { topics: topics.clone(), of: pointer },
                Some(Self::Look { task, .. }) if *task != Looking::Answer => Self::Look { task: *task, at: pointer },
                Some(Self::Similar { within, .. }) => Self::Similar { like: pointer, within: within.clone() },
                Some(Self::Count { words: None, .. }) => Self::Count { words: None, within: Some(pointer) },
                _ => Self::Details(pointer),
            },
            complete => complete,
        }
    }

    /// What was looked for, and where.
    pub(super) fn sought(&self) -> Option<(Option<Words>, Option<Target>)> {
        let (words, within) = match self {
            Self::Search { words, within } | Self::Count { words, within } => (words, within),
            Self::Similar { within, .. } => (&None, within),
            Self::Ideas(topic @ Some(_)) | Self::Lesson(topic @ Some(_)) => (topic, &None),
            _ => return None,
        };
        // A pointer meant something in the scene of its time. What it led to is "it" now.
        let within = within.clone().map(|target| if matches!(target, Target::Named(_)) { target } else { Target::It });
        Some((words.clone(), within))
    }

    fn is_about_collections(&self) -> bool {
        matches!(self, Self::Collection(_) | Self::Collections(_))
    }
}

/// The call for a turn of phrase that sounds like another request than it is.
fn outright(message: &Message) -> Option<ShortCall> {
    let text = &message.english;
    let after = |cue| cues::found(text, cue).first().map(|said| &text[said.end..]);
    // "Is it related to silk?" asks what its record says of silk.
    if let Some(other) = after("related-to") {
        let phrases =
            wording::phrases(other, &[]).into_iter().filter(|it| !wording::is_medium(it) && it != "elsewhere");
        let topics = phrases.flat_map(|it| it.split(' ').map(wording::plain).collect_vec()).collect_vec();
        let of = cues::places_meant(text, 0).into_iter().next().unwrap_or(Target::It);
        let is_a_subject = !topics.is_empty() && cues::places_in(other, 0).is_empty();
        return is_a_subject.then_some(ShortCall::Fact { topics, of });
    }
    // "What colour is jade?" is not about the picture in view, as "what colour is the vase?" is.
    if let Some([name]) = after("colour-of").map(|rest| rest.split_whitespace().collect_vec()).as_deref()
        && message.language.is_english()
        && !wording::is_small(name)
        && cues::places_in(name, 0).is_empty()
    {
        let of = Words::plain(name.trim_end_matches(['?', '!', '.'])).into();
        return Some(ShortCall::Fact { topics: vec!["colour".into()], of });
    }
    // "How big is the coin collection?" is a count, and "how big is the ram in that collection?" is none.
    let rest = after("size-of")?;
    let name = &rest[..cues::found(rest, "collection").first()?.start];
    if name.split(' ').any(|word| ["in", "from", "of", "it", "and"].contains(&word)) || name.contains([',', '?']) {
        return None;
    }
    let within = match wording::phrases(name, &[]).join(" ") {
        name if name.is_empty() => message.says("this-collection").then_some(Target::It),
        name => Some(Target::Named(message.words(&name))),
    };
    Some(ShortCall::Count { words: None, within })
}
