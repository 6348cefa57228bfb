//! Takes out of old chats and lessons whatever a curator has hidden, deleted or made private.
//!
//! References need nothing: they are looked up when shown. But a log also holds copies, such as a model's own words
//! and the groups of a count, and those are rewritten for good. The catalogue keeps each withdrawal until every chat
//! is clean, and until then a chat is cleaned before it is read. `secrets` knows a copy by its words, `speech` cuts
//! sentences, and `events` treats each kind of event.

mod events;
mod lessons;
mod secrets;
mod speech;

use std::time::Duration;

use collex_catalog::{Catalog, Scope};
use collex_protocol::{Count, CountRequest, Event, Handles, Outcome, fold};
use collex_search::SearchError;
use collex_visitors::{EventNumber, OwnChat, Visitors};
use tokio::{sync::Mutex, time::timeout};

use self::secrets::Secrets;
use crate::{Agent, AgentError, Result, running::Running};

const RETRY_AFTER: Duration = Duration::from_secs(30);
/// A stopped turn ends at once. This only keeps a reader from waiting for good.
const STOP_PATIENCE: Duration = Duration::from_secs(10);

/// Of two cleanings at once, the one that knows less could write last.
pub(crate) static ONE_AT_A_TIME: Mutex<()> = Mutex::const_new(());

impl Agent {
    /// Cleans every chat, if anything has been withdrawn. It returns once the turns now under way have ended.
    pub async fn settle_withdrawals(&self) -> Result<()> {
        let catalog = self.0.search.catalog();
        let Some(latest) = catalog.run(Catalog::latest_withdrawal).await? else { return Ok(()) };
        // From here on, no tool can return what was withdrawn. A turn that is under way may have got it just now.
        self.0.search.index_words().await.map_err(unsearchable)?;
        let mut under_way = self.0.running.lock().clone();
        let mut chats = self.0.visitors.run(|visitors| visitors.every_chat()).await?;
        for chat in &chats {
            self.clean(chat).await?;
        }
        chats.retain(|chat| under_way.contains_key(chat.id()));
        for chat in &chats {
            if let Some(running) = under_way.remove(chat.id()) {
                running.ended().await;
            }
            self.clean(chat).await?;
        }
        self.clean_lessons().await?;
        self.0.visitors.run(|visitors| visitors.forget_overwritten()).await?;
        Ok(catalog.run(move |catalog| catalog.settle_withdrawals(latest)).await?)
    }

    /// Follows the catalogue for good.
    pub async fn keep_withdrawing(&self) {
        let mut written = self.0.search.catalog().watch();
        loop {
            written.mark_unchanged();
            match self.settle_withdrawals().await {
                Ok(()) if written.changed().await.is_ok() => {}
                Ok(()) => return,
                Err(error) => {
                    tracing::warn!("cleaning old chats will be tried again: {error}");
                    tokio::time::sleep(RETRY_AFTER).await;
                }
            }
        }
    }

    /// The chats that `find` gives, with nothing withdrawn in their titles or logs.
    pub(crate) async fn cleaned(
        &self,
        find: impl Fn(&Visitors) -> Result<Vec<OwnChat>> + Clone + Send + 'static,
    ) -> Result<Vec<OwnChat>> {
        let chats = self.0.visitors.run(find.clone()).await?;
        if self.withdraw_from(&chats).await? { self.0.visitors.run(find).await } else { Ok(chats) }
    }

    /// Comes before every reading of a chat's log or title, and returns whether either may have changed.
    pub(crate) async fn withdraw_from(&self, chats: &[OwnChat]) -> Result<bool> {
        let is_withdrawing = self.0.search.catalog().run(Catalog::latest_withdrawal).await?.is_some();
        for chat in if is_withdrawing { chats } else { &[] } {
            self.clean(chat).await?;
        }
        Ok(is_withdrawing)
    }

    async fn clean(&self, chat: &OwnChat) -> Result<()> {
        if self.clean_as_logged(chat).await? == Exposure::Answering {
            if let Some(running) = self.running(chat.id()) {
                running.stop.cancel();
                timeout(STOP_PATIENCE, running.ended()).await.ok();
            }
            self.clean_as_logged(chat).await?;
        }
        Ok(())
    }

    async fn clean_as_logged(&self, chat: &OwnChat) -> Result<Exposure> {
        let _alone = ONE_AT_A_TIME.lock().await;
        let read = chat.clone();
        let log = self.0.visitors.run(move |visitors| visitors.events(&read, 0)).await?;
        let mut turns = vec![];
        log.iter().for_each(|(_, event)| fold(&mut turns, event.clone()));
        let handles = Handles::of(&turns);
        let shelf = self.shelf_with(&Scope::Everything, &turns, &handles).await?;
        let records = handles.records.all().to_vec();
        let withdrawals = self.0.search.catalog().run(move |catalog| catalog.withdrawals(&records)).await?;
        let recounted = self.recounted(&log).await?;

        let (chat, agent) = (chat.clone(), self.clone());
        let rewrite = move |visitors: &Visitors| -> Result<Exposure> {
            let mut secrets = Secrets::new(shelf, withdrawals, handles.collections.all());
            let Some(cleaned) = events::cleaned(&log, &recounted, &mut secrets) else { return Ok(Exposure::Over) };
            let title = events::title(&chat.summary().title, &log, &secrets);
            visitors.rewrite(&chat, title.as_deref(), &cleaned)?;
            let is_open = turns.last().is_some_and(|turn| turn.end.is_none());
            // A turn that began later was never given it, unless by a count from an index that lagged behind.
            let was_given = |running: Running| Some(running.since) < secrets.since || !recounted.is_empty();
            let is_exposed = is_open && agent.running(chat.id()).is_some_and(was_given);
            Ok(if is_exposed { Exposure::Answering } else { Exposure::Over })
        };
        self.0.visitors.run(rewrite).await
    }

    /// The counts of a log that say more than may be said now, each with what is left of it.
    async fn recounted(&self, log: &[(EventNumber, Event)]) -> Result<Vec<(EventNumber, Option<Count>)>> {
        let mut changed = vec![];
        for (number, event) in log {
            if let Event::Returned { outcome: Outcome::Count(count), .. } = event {
                self.0.search.index_words().await.map_err(unsearchable)?;
                match self.still_backed(count).await {
                    Ok(left) if left.as_ref() == Some(count) => {}
                    Ok(left) => changed.push((*number, left)),
                    Err(SearchError::Invalid(_) | SearchError::NoSuchCollection(_)) => changed.push((*number, None)),
                    Err(other) => return Err(unsearchable(other)),
                }
            }
        }
        Ok(changed)
    }

    /// A count names no records, so it is asked again, and keeps the fields and groups that are still there.
    async fn still_backed(&self, old: &Count) -> Result<Option<Count>, SearchError> {
        let search = &self.0.search;
        let (q, collection, conditions) = (old.words.clone(), old.collection.clone(), old.conditions.clone());
        let request = CountRequest { q, collection, conditions, by: None };
        let by = old.grouped.as_ref().map(|facet| facet.field.clone());
        let fresh = search.count(&Scope::Everything, CountRequest { by, ..request.clone() }).await?;
        if fresh.count == 0 && old.count > 0 {
            return Ok(None);
        }
        let mut left = old.clone();
        left.by_value.take_if(|rule| {
            rule.fields.retain(|label| fresh.by_value.as_ref().is_some_and(|now| now.fields.contains(label)));
            rule.fields.is_empty()
        });
        if let Some((facet, now)) = left.grouped.as_mut().zip(fresh.grouped) {
            for group in std::mem::take(&mut facet.groups) {
                let mut is_there = now.groups.iter().any(|other| other.value == group.value);
                if !is_there && now.more > 0 {
                    let mut narrowed = request.clone();
                    narrowed.conditions.push(facet.condition(&group.value));
                    is_there = search.count(&Scope::Everything, narrowed).await?.count > 0;
                }
                facet.groups.extend(is_there.then_some(group));
            }
        }
        Ok(Some(left))
    }
}

#[derive(PartialEq)]
enum Exposure {
    /// A turn is running whose model may have read what is now withdrawn.
    Answering,
    Over,
}

fn unsearchable(error: SearchError) -> AgentError {
    AgentError::Catalog(std::io::Error::other(error).into())
}
