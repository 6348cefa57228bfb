//! A chat's log folded into turns: the one reading that pages, models and `ask` share.

use crate::{
    Answer, ChatId, Collection, CollectionName, CollectionTopic, Comparison, Doubted, End, Event, Found, Hit, Idea,
    LessonId, ListId, Outcome, Part, Question, Record, RecordRef, Shelf, Sight, Tokens, ToolCall, ToolUse,
};

#[derive(Debug, Clone, PartialEq)]
pub struct Turn {
    pub question: Question,
    /// Its place in the line for a model, from 1.
    pub waiting: Option<u32>,
    /// The model that answered in place of the one that was asked.
    pub stand_in: Option<String>,
    pub steps: Vec<Step>,
    /// What was said after the last step.
    pub answer: Vec<Part>,
    pub follow_ups: Vec<String>,
    pub tokens: Tokens,
    pub doubted: Doubted,
    /// `None` while the turn runs.
    pub end: Option<End>,
}

/// One round of tool calls.
#[derive(Debug, Clone, PartialEq)]
pub struct Step {
    /// What the model said before calling.
    pub said: Vec<Part>,
    pub calls: Vec<Call>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Call {
    pub request: ToolCall,
    /// `None` while it runs, and for good if the turn ended first.
    pub outcome: Option<Outcome>,
}

/// Adds the next event of a log to its turns.
pub fn fold(turns: &mut Vec<Turn>, event: Event) {
    match (event, turns.last_mut()) {
        (Event::Asked(question), _) => turns.push(Turn::new(question)),
        (_, None) => {}
        (Event::Waiting { position }, Some(turn)) => turn.waiting = (position > 0).then_some(position),
        (Event::Switched { model }, Some(turn)) => turn.stand_in = Some(model),
        (Event::Said { part }, Some(turn)) => match (turn.answer.last_mut(), part) {
            (Some(Part::Text { text }), Part::Text { text: more })
            | (Some(Part::General { text }), Part::General { text: more }) => text.push_str(&more),
            (_, part) => turn.answer.push(part),
        },
        (Event::Called { calls }, Some(turn)) => turn.steps.push(Step {
            said: std::mem::take(&mut turn.answer),
            calls: calls.into_iter().map(|request| Call { request, outcome: None }).collect(),
        }),
        (Event::Returned { call, outcome }, Some(turn)) => {
            if let Some(call) = turn.steps.last_mut().and_then(|step| step.calls.get_mut(call)) {
                call.outcome = Some(outcome);
            }
        }
        (Event::Suggested { follow_ups }, Some(turn)) => turn.follow_ups = follow_ups,
        (Event::Used { tokens }, Some(turn)) => {
            turn.tokens.read += tokens.read;
            turn.tokens.written += tokens.written;
        }
        (Event::Doubted { mended: true }, Some(turn)) => turn.doubted.mended += 1,
        (Event::Doubted { mended: false }, Some(turn)) => turn.doubted.withheld += 1,
        (Event::Ended { end }, Some(turn)) => (turn.waiting, turn.end) = (None, Some(end)),
    }
}

impl Outcome {
    pub fn records(&self) -> Vec<Found> {
        match self {
            Self::Records { records, .. } => records.clone(),
            Self::Record { record } => vec![record.clone().into()],
            Self::Connections { connections } => connections.iter().map(|kin| kin.found.clone()).collect(),
            Self::Ideas { ideas } => ideas.iter().map(|idea| idea.example.clone()).collect(),
            Self::Seen(sight) => {
                let found = |record| Found { record, picture: Some(sight.picture.clone()), region: None };
                sight.record.clone().map(found).into_iter().collect()
            }
            Self::Compared(Comparison { records, .. }) | Self::Saved { records, .. } => {
                records.iter().cloned().map(Found::from).collect()
            }
            Self::Lesson { records, .. } => records.clone(),
            _ => vec![],
        }
    }

    pub fn collections(&self) -> &[CollectionName] {
        match self {
            Self::Collections { collections, .. } => collections,
            Self::Collection { collection } => std::slice::from_ref(collection),
            _ => &[],
        }
    }

    pub fn ideas(&self) -> &[Idea] {
        if let Self::Ideas { ideas } = self { ideas } else { &[] }
    }
}

impl Sight {
    /// Whether the reader may still see the picture that was looked at.
    pub fn is_on(&self, shelf: &Shelf) -> bool {
        self.record.as_ref().is_none_or(|record| shelf.records.contains_key(record))
    }
}

impl Turn {
    pub fn new(question: Question) -> Self {
        let (waiting, stand_in, tokens, doubted) = Default::default();
        Self {
            question,
            waiting,
            stand_in,
            steps: vec![],
            answer: vec![],
            follow_ups: vec![],
            tokens,
            doubted,
            end: None,
        }
    }

    /// The name of the model that answered.
    pub fn model(&self) -> &str {
        self.stand_in.as_ref().unwrap_or(&self.question.model)
    }

    /// The lists that it saved records to, each once.
    pub fn lists(&self) -> Vec<ListId> {
        let lists = self.outcomes().filter_map(|outcome| match outcome {
            Outcome::Saved { list, .. } => Some(list.clone()),
            _ => None,
        });
        once_each(lists, |list| list)
    }

    pub fn lessons(&self) -> impl Iterator<Item = &LessonId> {
        self.outcomes()
            .filter_map(|outcome| if let Outcome::Lesson { lesson, .. } = outcome { Some(lesson) } else { None })
    }

    pub fn sights(&self) -> impl DoubleEndedIterator<Item = &Sight> {
        self.outcomes().filter_map(|outcome| if let Outcome::Seen(sight) = outcome { Some(&**sight) } else { None })
    }

    pub fn calls(&self) -> impl DoubleEndedIterator<Item = &Call> {
        self.steps.iter().flat_map(|step| &step.calls)
    }

    pub fn outcomes(&self) -> impl DoubleEndedIterator<Item = &Outcome> {
        self.calls().filter_map(|call| call.outcome.as_ref())
    }

    /// Each stretch of speech: before each step, then the answer.
    pub fn passages(&self) -> impl Iterator<Item = &[Part]> {
        let all = self.steps.iter().map(|step| step.said.as_slice()).chain([self.answer.as_slice()]);
        all.filter(|parts| !parts.is_empty())
    }

    /// The turn's record cards in order, each once: what tools returned, then what the answer recalls from before.
    pub fn cards(&self) -> Vec<Found> {
        let recalled = self.passages().flatten().filter_map(|part| match part {
            Part::Record { record } => Some(record.clone().into()),
            _ => None,
        });
        once_each(self.outcomes().flat_map(Outcome::records).chain(recalled), |found| &found.record)
    }

    /// The turn's collection cards in order, each once.
    pub fn collection_cards(&self) -> Vec<CollectionName> {
        once_each(self.outcomes().flat_map(Outcome::collections).cloned(), |name| name)
    }

    /// The turn as a person reads it, with every reference expanded, in `language` where the source has it.
    pub fn to_answer(&self, chat: ChatId, shelf: &Shelf, language: &str) -> Answer {
        let read = |part: &Part| match part {
            // Plain text has no other way to set it apart.
            Part::General { text } => Some(format!("[General knowledge: {}]", text.trim())),
            Part::Seen { sight } => {
                part.read(shelf).map(|seen| sight.closer.iter().fold(seen, |seen, closer| format!("{seen} ({closer})")))
            }
            _ => part.read_in(shelf, language),
        };
        let read = |parts: &[Part]| parts.iter().filter_map(read).collect::<String>();
        let passages: Vec<String> = self.passages().map(|parts| read(parts).trim().to_owned()).collect();
        let hit = |found: &Found| {
            Some(Hit { region: found.region, ..shelf.records.get(&found.record)?.hit(found.picture.as_ref()) })
        };
        let used = |call: &Call| ToolUse { name: call.request.name.clone(), arguments: call.request.arguments.clone() };
        Answer {
            chat,
            text: passages.join("\n\n"),
            cards: self.cards().iter().filter_map(hit).collect(),
            tools: self.calls().map(used).collect(),
            collections: self.collection_cards().into_iter().filter(|name| shelf.collection(name).is_some()).collect(),
            ideas: self.outcomes().flat_map(Outcome::ideas).map(|idea| idea.theme.clone()).collect(),
            sights: self.sights().filter(|sight| sight.is_on(shelf)).cloned().collect(),
            lists: self.lists(),
            lessons: self.lessons().cloned().collect(),
            model: self.model().to_owned(),
            follow_ups: self.follow_ups.clone(),
            tokens: self.tokens,
            doubted: self.doubted,
            end: self.end.clone().unwrap_or(End::Stopped),
        }
    }
}

fn once_each<T, K: PartialEq>(items: impl Iterator<Item = T>, key: impl Fn(&T) -> &K) -> Vec<T> {
    let mut kept: Vec<T> = vec![];
    for item in items {
        if !kept.iter().any(|earlier| key(earlier) == key(&item)) {
            kept.push(item);
        }
    }
    kept
}

impl Part {
    /// The part as text; `None` if what it refers to is gone or out of scope.
    pub fn read(&self, shelf: &Shelf) -> Option<String> {
        match self {
            Self::Text { text } | Self::General { text } | Self::Notice { text } => Some(text.clone()),
            Self::Quote { record, name, text } => {
                let holds = shelf.records.get(record)?.field(name)?.values.iter().any(|value| value.contains(text));
                holds.then(|| format!("“{text}”"))
            }
            Self::Cite { record, name } => shelf.records.get(record)?.field(name).map(|_| String::new()),
            Self::Seen { sight } => sight.is_on(shelf).then(|| sight.text.clone()),
            Self::Record { record } => Some(shelf.records.get(record)?.title.clone()),
            Self::Field { record, name } => Some(shelf.records.get(record)?.field(name)?.text()),
            Self::Collection { collection } => Some(shelf.collection(collection)?.title.clone()),
            Self::About { collection, topic } => shelf.collection(collection)?.about(*topic),
            Self::Count { count } => Some(count.to_string()),
            Self::Idea { idea } => shelf.records.contains_key(&idea.example.record).then(|| idea.theme.clone()),
            Self::Withheld => Some("[…]".into()),
        }
    }

    /// As [`Self::read`], with a title or a value in that language where the source has it.
    pub fn read_in(&self, shelf: &Shelf, language: &str) -> Option<String> {
        let translated = |record| Some(Record::clone(shelf.records.get(record)?).in_language(language));
        match self {
            Self::Record { record } => Some(translated(record)?.title),
            Self::Field { record, name } => Some(translated(record)?.field(name)?.text()),
            _ => self.read(shelf),
        }
    }

    pub fn record(&self) -> Option<&RecordRef> {
        match self {
            Self::Record { record }
            | Self::Field { record, .. }
            | Self::Quote { record, .. }
            | Self::Cite { record, .. } => Some(record),
            Self::Seen { sight } => sight.record.as_ref(),
            Self::Idea { idea } => Some(&idea.example.record),
            _ => None,
        }
    }
}

impl Collection {
    pub fn about(&self, topic: CollectionTopic) -> Option<String> {
        let text = match topic {
            CollectionTopic::Description => self.description.clone(),
            CollectionTopic::Licence => self.licence.clone()?,
            CollectionTopic::Source => self.source.clone()?,
            CollectionTopic::Contacts => self.contacts.join("; "),
            CollectionTopic::Records => self.records.to_string(),
        };
        (!text.is_empty()).then_some(text)
    }
}
