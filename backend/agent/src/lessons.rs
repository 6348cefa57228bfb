//! A strong model writes a lesson's text. It is one request, and every sentence passes the same check as an answer.
//!
//! A sentence that fails is left out, and where nothing is left the template stays. So a lesson is whole at all times.

use std::{collections::HashMap, time::Duration};

use collex_models::{ChatModel, ModelError, Reply, Transcript};
use collex_prompts::{built_in::Language, lessons::Commission};
use collex_protocol::{
    ActivityKind, Call, Handles, Lesson, LessonId, LessonPlan, LessonWriter, MAX_LESSON_TEXT, Outcome, Part, Question,
    RecordRef, Step, Tokens, ToolCall, Turn, Wording,
};
use collex_visitors::Reviser;
use futures::StreamExt;
use itertools::Itertools;
use serde_json::json;
use tokio::time::{Instant, timeout_at};

use crate::{Agent, AgentError, Caller, Check, Result, Verdict, withdraw::ONE_AT_A_TIME};

const PATIENCE: Duration = Duration::from_secs(150);
/// In bytes: several times what is asked for.
const MAX_REPLY: usize = 30_000;
/// The others say how the lesson is run, which their templates know best.
const WRITTEN_ACTIVITIES: [ActivityKind; 4] =
    [ActivityKind::Welcome, ActivityKind::Compare, ActivityKind::Create, ActivityKind::Close];

/// What passed under one heading.
#[derive(Default)]
struct Section {
    prose: Vec<Part>,
    /// A question that failed leaves an empty one, so that the next keeps its place.
    questions: Vec<Vec<Part>>,
}

impl Agent {
    /// The visitor's lesson, with nothing withdrawn in it.
    pub async fn lesson(&self, caller: &Caller, id: &LessonId) -> Result<Option<Lesson>> {
        if self.0.search.catalog().run(|catalog| catalog.latest_withdrawal()).await?.is_some() {
            self.clean_lesson(&caller.visitor, id).await?;
        }
        let (visitor, id) = (caller.visitor.clone(), id.clone());
        Ok(self.0.visitors.run(move |visitors| visitors.lesson(&visitor, &id)).await?)
    }

    /// Has the named model write the text, or else the first that can. The built-in one cannot.
    pub async fn write_lesson(&self, caller: &Caller, id: &LessonId, model: Option<&str>) -> Result<()> {
        let mut writers = self.chat_models().into_iter().filter(|it| it.info().destination.is_some());
        let model = writers.find(|it| model.is_none_or(|name| it.info().name == name)).ok_or_else(|| {
            AgentError::Invalid("no such model can write a lesson; a curator can add a provider".into())
        })?;
        let _seat = self.seat(&caller.visitor, model.as_ref()).await?;
        self.write_with(model.as_ref(), caller, id, &mut Tokens::default()).await
    }

    /// `used` grows by what the request cost, whatever comes of it.
    pub(crate) async fn write_with(
        &self,
        model: &dyn ChatModel,
        caller: &Caller,
        id: &LessonId,
        used: &mut Tokens,
    ) -> Result<()> {
        let plan = self.lesson(caller, id).await?.ok_or(AgentError::NotFound("lesson"))?.plan;
        let transcript = self.commission(caller, &plan).await?;
        let reply =
            hear(model, transcript.clone(), used).await.map_err(|why| AgentError::Unavailable(why.to_string()))?;
        let checked = transcript.clone();
        let (mut sections, withheld) = self.0.search.catalog().run(move |_| checked_sections(&reply, &checked)).await;
        if sections.is_empty() {
            return Err(AgentError::Unavailable(
                "the model did not write a lesson; try again, or another model".into(),
            ));
        }

        // A withdrawal from here on finds the text stored, and an earlier one shows on the shelf.
        let _alone = ONE_AT_A_TIME.lock().await;
        if self.shelf(&caller.scope, &transcript.turns).await?.records != transcript.shelf.records {
            return Err(AgentError::Unavailable("the catalogue changed while the model wrote; try again".into()));
        }
        let (writer, handles) = (LessonWriter { model: model.info().label, withheld }, transcript.handles);
        let take_in = move |now: &mut LessonPlan| {
            if now.language == plan.language {
                apply(now, &mut sections, &handles);
                now.read_by_model = now.read_by_model.iter().chain(handles.records.all()).unique().cloned().collect();
                now.writer = Some(writer);
            }
        };
        let (visitor, id) = (caller.visitor.clone(), id.clone());
        self.0
            .visitors
            .run(move |visitors| visitors.revise_lesson(&visitor, &id, Reviser::Program, take_in).map(drop))
            .await?;
        Ok(())
    }

    /// A chat of one turn, in which the model has opened each object.
    async fn commission(&self, caller: &Caller, plan: &LessonPlan) -> Result<Transcript> {
        let mut records = plan.objects.iter().map(|object| object.record.clone()).collect_vec();
        let shelf = self.shelf(&caller.scope, &[opening(&records)]).await?;
        records.retain(|record| shelf.records.contains_key(record));
        if records.is_empty() {
            return Err(AgentError::Invalid("the lesson has no objects left to write about".into()));
        }
        let language = Language::tagged(&plan.language).unwrap_or_default();
        let kinds = plan.activities.iter().map(|activity| activity.kind).filter(|it| WRITTEN_ACTIVITIES.contains(it));
        let commission = Commission {
            topic: &plan.topic,
            age: plan.age,
            minutes: plan.minutes(),
            language: language.name(),
            objects: (1..=records.len()).map(|number| format!("r{number}")).collect(),
            activities: kinds.map(ActivityKind::name).unique().collect(),
        };
        let mut turns = vec![opening(&records)];
        turns[0].question.text = commission.render();
        let (handles, tools) = (Handles::of(&turns), self.0.tools.specs());
        Ok(Transcript { turns, handles, shelf, tools, must_answer: true, language, ..Transcript::default() })
    }
}

/// A turn that has opened these records, and asks nothing.
fn opening(records: &[RecordRef]) -> Turn {
    let call = |(at, record): (usize, &RecordRef)| Call {
        request: ToolCall {
            id: format!("object{at:03}"),
            name: "get_record".into(),
            arguments: json!({ "record": format!("r{}", at + 1) }),
            provider_data: None,
        },
        outcome: Some(Outcome::Record { record: record.clone() }),
    };
    let mut turn = Turn::new(Question { text: String::new(), photo: None, model: String::new() });
    turn.steps.push(Step { said: vec![], calls: records.iter().enumerate().map(call).collect() });
    turn
}

async fn hear(model: &dyn ChatModel, transcript: Transcript, used: &mut Tokens) -> Result<String, ModelError> {
    let (deadline, mut text) = (Instant::now() + PATIENCE, String::new());
    let too_long = || ModelError::Broken("the model did not finish the lesson in time; try again".into());
    let mut replies = model.reply(transcript);
    while let Some(reply) = timeout_at(deadline, replies.next()).await.map_err(|_| too_long())? {
        match reply? {
            Reply::Text(_) if text.len() > MAX_REPLY => return Err(too_long()),
            Reply::Text(more) => text.push_str(&more),
            Reply::Used(tokens) => {
                *used = Tokens { read: used.read + tokens.read, written: used.written + tokens.written }
            }
            _ => {}
        }
    }
    Ok(text)
}

/// What passed, by heading, and how many sentences did not.
fn checked_sections(reply: &str, transcript: &Transcript) -> (HashMap<String, Section>, u32) {
    let (mut sections, mut withheld, mut open) = (HashMap::<String, Section>::new(), 0, None);
    for line in reply.lines().map(str::trim).filter(|line| !line.is_empty()) {
        if line.starts_with('#') {
            let name = line.split(|letter: char| !letter.is_alphanumeric()).find(|word| !word.is_empty());
            let name = name.unwrap_or_default().to_lowercase();
            let subject = transcript.handles.records.get(&name).map(std::slice::from_ref);
            let is_asked_for = subject.is_some()
                || name == "introduction"
                || WRITTEN_ACTIVITIES.iter().any(|kind| kind.name() == name);
            // Under an object's heading, "it" is that object. And our instructions back no claim.
            let all = transcript.handles.records.all();
            let turns = vec![opening(all), opening(subject.unwrap_or(all))];
            open = (is_asked_for && !sections.contains_key(&name))
                .then(|| (name, subject.is_some(), Check::new(&Transcript { turns, ..transcript.clone() })));
        } else if let Some((name, has_questions, check)) = &mut open {
            let section = sections.entry(name.clone()).or_default();
            let line = line.strip_prefix("- ").unwrap_or(line);
            let words = line.trim_start_matches(['?', '？', ' ']);
            let (parts, doubted) = checked(words, check);
            withheld += doubted;
            if *has_questions && words.len() < line.len() {
                section.questions.push(if doubted == 0 { parts } else { vec![] });
            } else if !parts.is_empty() {
                section.prose.extend([Part::Text { text: " ".into() }].into_iter().chain(parts));
            }
        }
    }
    (sections, withheld)
}

fn checked(line: &str, check: &mut Check) -> (Vec<Part>, u32) {
    let (mut passed, mut doubted) = (vec![], 0);
    check.push(&format!("\n\n{line}"));
    while let Some(verdict) = check.next(true) {
        match verdict {
            Verdict::Passed(parts) => passed.extend(parts),
            Verdict::Doubted(_) => doubted += 1,
        }
    }
    (if says_something(&passed) { passed } else { vec![] }, doubted)
}

pub(crate) fn says_something(parts: &[Part]) -> bool {
    parts.iter().any(|part| match part {
        Part::Text { text } | Part::General { text } => text.contains(char::is_alphanumeric),
        Part::Cite { .. } => false,
        _ => true,
    })
}

/// The teacher's own words stay, also those typed while the model wrote.
fn apply(plan: &mut LessonPlan, sections: &mut HashMap<String, Section>, handles: &Handles) {
    let put = |wording: &mut Wording, parts: Vec<Part>| {
        let length = |part: &Part| handles.markup(part).map_or(0, |text| text.chars().count());
        let fits = !parts.is_empty() && parts.iter().map(length).sum::<usize>() <= MAX_LESSON_TEXT / 2;
        if !matches!(wording, Wording::Teacher(_)) {
            *wording = if fits { Wording::Model(parts) } else { Wording::Stock };
        }
    };
    let mut take = |name: &str| sections.remove(name).unwrap_or_default();
    put(&mut plan.introduction, take("introduction").prose);
    for object in &mut plan.objects {
        let Section { prose, mut questions } = take(&handles.records.handle(&object.record).unwrap_or_default());
        put(&mut object.story, prose);
        questions.resize(object.questions.len(), vec![]);
        object.questions.iter_mut().zip(questions).for_each(|(wording, parts)| put(wording, parts));
    }
    plan.activities.iter_mut().for_each(|activity| put(&mut activity.text, take(activity.kind.name()).prose));
}
