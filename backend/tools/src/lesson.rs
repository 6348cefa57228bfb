//! Making a lesson, for a model's call and for a teacher's form alike.

use collex_catalog::Scope;
use collex_protocol::{
    Found, LESSON_AGES, LESSON_MINUTES, Lesson, LessonWish, ListEntry, ListId, MAX_LESSON_OBJECTS, MAX_LESSON_TITLE,
    MAX_LIST_ENTRIES, Outcome, RecordRef,
};
use collex_publish::lesson::{Brief, LessonError, Materials, gather};
use collex_search::Search;
use collex_visitors::{ListError, MAX_LESSONS, VisitorId, Visitors, VisitorsError};
use itertools::Itertools;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{Context, Keeper, Tool, ToolError};

/// Gathered beyond what the lesson teaches: to swap in, and as wrong choices in the quiz.
const SPARE: usize = 5;

#[derive(Debug, thiserror::Error)]
pub enum MakingError {
    #[error(transparent)]
    Lesson(#[from] LessonError),
    #[error(transparent)]
    List(#[from] ListError),
}

pub struct MadeLesson {
    pub lesson: Lesson,
    /// The lesson's objects, then those that were gathered to spare.
    pub records: Vec<RecordRef>,
}

impl Keeper {
    /// Unless the wish names a list, the objects go into a new one.
    pub async fn make_lesson(
        &self,
        search: &Search,
        scope: &Scope,
        wish: LessonWish,
    ) -> Result<MadeLesson, MakingError> {
        if self.kept(|store, visitor| Ok(store.lessons(visitor)?)).await?.len() >= MAX_LESSONS {
            return Err(LessonError::TooMany.into());
        }
        let list = match wish.list.clone() {
            Some(list) => Some(self.kept(move |store, visitor| Ok(store.list(visitor, &list)?)).await?),
            None => None,
        };
        let title = list.as_ref().map(|list| list.title.chars().take(MAX_LESSON_TITLE).collect());
        let language = wish.language.or_else(|| Some(self.language.into()));
        let wish = LessonWish { topic: wish.topic.or(title), language, ..wish };
        let brief = Brief::new(&wish)?;
        let (records, objects, spare) = match &list {
            _ if wish.records.len() > MAX_LIST_ENTRIES => return Err(ListError::Full.into()),
            _ if !wish.records.is_empty() => (wish.records, MAX_LESSON_OBJECTS, 0),
            Some(list) => (list.entries.iter().map(|entry| entry.record.clone()).collect(), MAX_LESSON_OBJECTS, 0),
            None => {
                let words = wish.query.as_deref().filter(|words| !words.trim().is_empty()).unwrap_or(&brief.topic);
                (gather(search, scope, words, wish.collection, brief.objects() + SPARE).await?, brief.objects(), SPARE)
            }
        };
        let materials = Materials::load(search, scope, records).await?;
        if materials.at_hand.is_empty() {
            return Err(LessonError::NoPictures.into());
        }
        let keep = move |store: &Visitors, visitor: &VisitorId| {
            let entries = materials.at_hand.iter().cloned().map(ListEntry::from);
            let id = match &list {
                Some(list) => list.id.clone(),
                None => store.create_list(visitor, &brief.topic, entries.collect())?.list.id,
            };
            let plan = brief.draft(id, objects, &materials);
            let lesson = store.create_lesson(visitor, plan, list.is_none())?.ok_or(LessonError::TooMany)?;
            Ok(MadeLesson { lesson, records: materials.at_hand.into_iter().take(objects + spare).collect() })
        };
        self.kept(keep).await
    }

    /// Without a title, the one that was changed last.
    async fn list_titled(&self, title: Option<&str>) -> Result<ListId, ToolError> {
        let lists = self.kept(|store, visitor| Ok(store.lists(visitor)?)).await?;
        let wanted = title.map(|title| title.trim().to_lowercase());
        let meant = lists.iter().find(|list| wanted.as_ref().is_none_or(|wanted| *wanted == list.title.to_lowercase()));
        meant.map(|list| list.id.clone()).ok_or_else(|| ToolError::Mistake("there is no such list".into()))
    }

    async fn kept<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Visitors, &VisitorId) -> Result<T, MakingError> + Send + 'static,
    ) -> Result<T, MakingError> {
        let visitor = self.visitor.clone();
        self.visitors.run(move |visitors| work(visitors, &visitor)).await
    }
}

/// Makes a lesson that the visitor can edit, with a worksheet, slides and a quiz. It gathers fitting, varied objects
/// into a list by itself, so do not search first. Use it when the visitor asks for a lesson, a worksheet or a quiz.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct MakeLesson {
    /// The lesson's title: a word or two in the visitor's language, such as "Fruit".
    topic: Option<String>,
    /// What to search for, in the catalogue's language, if that is not the topic.
    query: Option<String>,
    /// Of the pupils, in years: 10 unless given.
    age: Option<f64>,
    /// Its length: 45 unless given.
    minutes: Option<f64>,
    /// The lesson's language, if not the chat's: en, de, fr, es, pt, ru, zh, ko, id or bn.
    language: Option<String>,
    /// A collection's name or handle. Omit it to gather from all.
    collection: Option<String>,
    /// Handles of records (r3) to use, in place of gathering.
    #[serde(default)]
    records: Vec<String>,
    /// The title of one of the visitor's lists to use, in place of gathering.
    list: Option<String>,
    /// Uses their latest list, if they say "my list" and no title.
    #[serde(default)]
    latest_list: bool,
}

impl Tool for MakeLesson {
    const NAME: &'static str = "make_lesson";

    async fn run(self, context: &Context) -> Result<Outcome, ToolError> {
        let keeper = context.keeper.as_ref().ok_or_else(|| ToolError::Mistake("lessons cannot be kept here".into()))?;
        let list = if self.records.is_empty() && (self.list.is_some() || self.latest_list) {
            Some(keeper.list_titled(self.list.as_deref()).await?)
        } else {
            None
        };
        // The teacher sees and can change both, so a wish out of bounds gets the nearest lesson.
        let wish = LessonWish {
            topic: self.topic,
            query: self.query,
            age: self.age.map(|age| (age as u8).clamp(*LESSON_AGES.start(), *LESSON_AGES.end())),
            minutes: self.minutes.map(|minutes| (minutes as u16).clamp(*LESSON_MINUTES.start(), *LESSON_MINUTES.end())),
            language: self.language,
            collection: context.within(self.collection).await?,
            list,
            records: self.records.iter().map(|handle| context.record(handle)).try_collect()?,
        };
        let MadeLesson { lesson: Lesson { id, plan, .. }, records } =
            keeper.make_lesson(&context.search, &context.scope, wish).await?;
        let (minutes, records) = (plan.minutes(), records.into_iter().map(Found::from).collect());
        Ok(Outcome::Lesson { lesson: id, list: plan.list, topic: plan.topic, age: plan.age, minutes, records })
    }
}

impl From<VisitorsError> for MakingError {
    fn from(error: VisitorsError) -> Self {
        Self::List(error.into())
    }
}

impl From<MakingError> for ToolError {
    fn from(error: MakingError) -> Self {
        match error {
            MakingError::List(error) => error.into(),
            MakingError::Lesson(LessonError::Search(error)) => error.into(),
            MakingError::Lesson(LessonError::Catalog(error)) => error.into(),
            MakingError::Lesson(refusal) => Self::Mistake(refusal.to_string()),
        }
    }
}
