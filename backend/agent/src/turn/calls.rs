//! One round of a turn's tool calls: which are made, and what they wait for.

use collex_models::{builtin::language_of, stays_here, vision::VisionModel};
use collex_protocol::{Event, Outcome, ToolCall};
use collex_tools::{KEEPING, Keeper, LOOK_AT_PICTURE, MAKE_LESSON, given};
use futures::{StreamExt, stream::FuturesUnordered};
use tokio::time::Instant;

use super::{Halt, TurnTask};
use crate::{Ticket, check::notice};

const MAX_CALLS_A_STEP: usize = 8;
const ONE_LESSON: &str = "a question gets one lesson; the visitor can edit it, or ask for another";

impl TurnTask {
    /// A call that this turn has already made would only return the same again.
    pub(super) fn not_yet_made(&self, wanted: Vec<ToolCall>) -> Vec<ToolCall> {
        let same = |a: &ToolCall, b: &ToolCall| a.name == b.name && given(&a.arguments) == given(&b.arguments);
        let of_the_round = wanted.first().and_then(|call| call.provider_data.clone());
        let mut fresh: Vec<ToolCall> = vec![];
        for call in wanted {
            let repeated = self.turn().calls().map(|made| &made.request).chain(&fresh).any(|made| same(made, &call));
            if !repeated && fresh.len() < MAX_CALLS_A_STEP {
                fresh.push(call);
            }
        }
        // A provider may hang data for the whole round on its first call.
        if let Some(first) = fresh.first_mut() {
            first.provider_data = first.provider_data.take().or(of_the_round);
        }
        fresh
    }

    pub(super) async fn call(&mut self, calls: Vec<ToolCall>, deadline: &mut Instant) -> Result<(), Halt> {
        let agent = self.agent.clone();
        let mut context = agent.context(self.caller.scope.clone(), &self.turns, stays_here(&self.model.info()));
        context.keeper = calls.iter().any(|call| KEEPING.contains(&call.name.as_str())).then(|| Keeper {
            visitors: agent.0.visitors.clone(),
            visitor: self.caller.visitor.clone(),
            language: language_of(&self.turns).tag(),
            untitled: notice(&self.turns, "list-untitled"),
        });
        self.log(Event::Called { calls: calls.clone() }).await?;

        let began = Instant::now();
        let looks = calls.iter().any(|call| call.name == LOOK_AT_PICTURE);
        // Having no vision model, or one that fails, is for the call to report.
        let vision = context.vision_model().filter(|_| looks).cloned();
        let seat = vision.as_ref().map(|model| agent.line_up_to_look(&self.caller.visitor, model.as_ref()));
        if let (Some(model), Some(Ok(ticket))) = (&vision, &seat) {
            self.wait_to_look(model.as_ref(), ticket).await?;
        }
        *deadline += began.elapsed();

        let (tools, context) = (&agent.0.tools, &context);
        let (mut running, mut has_lesson) = (FuturesUnordered::new(), self.turn().lessons().next().is_some());
        for (at, call) in calls.into_iter().enumerate() {
            let refusal = match call.name.as_str() {
                MAKE_LESSON => std::mem::replace(&mut has_lesson, true).then(|| ONE_LESSON.to_owned()),
                LOOK_AT_PICTURE => seat.as_ref().and_then(|seat| seat.as_ref().err()).map(ToString::to_string),
                _ => None,
            };
            running.push(async move {
                match refusal {
                    Some(message) => (at, Outcome::Failed { message }),
                    None => (at, tools.call(context, &call.name, &call.arguments).await),
                }
            });
        }
        while let Some((call, outcome)) = self.bounded(*deadline, running.next()).await? {
            let is_a_lesson = matches!(outcome, Outcome::Lesson { .. });
            self.log(Event::Returned { call, outcome }).await?;
            if is_a_lesson {
                self.discard_superseded().await?;
            }
        }
        Ok(())
    }

    /// A retried turn's lesson takes the place of the one before, unless the teacher has put that to use.
    async fn discard_superseded(&mut self) -> Result<(), Halt> {
        for lesson in std::mem::take(&mut self.superseded) {
            let visitor = self.caller.visitor.clone();
            let discarding =
                self.agent.0.visitors.run(move |visitors| visitors.discard_untouched_lesson(&visitor, &lesson));
            discarding.await.map_err(crate::AgentError::from)?;
        }
        Ok(())
    }

    /// Waits until the vision model is free and loaded.
    async fn wait_to_look(&mut self, model: &dyn VisionModel, ticket: &Ticket) -> Result<(), Halt> {
        // Other visitors' searches need not wait for this look.
        self.ticket = None;
        self.wait_in_line(ticket).await?;
        self.claim.stop.run_until_cancelled(model.prepare()).await.ok_or(Halt::Stopped)?.ok();
        Ok(())
    }
}
