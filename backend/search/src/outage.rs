//! Going on by words while the embedding model or the vector index is out of reach.
//!
//! The first search that meets a failure, or the watch on the services, begins an outage. During it no search waits for
//! the part that is down: a task tries that again and again, and ends the outage when it works.

use std::{
    sync::{Arc, Weak, atomic::Ordering},
    time::{Duration, Instant},
};

use collex_catalog::{Scope, VectorKind};
use collex_embedding::{EmbedError, Priority};
use collex_protocol::SearchMode;
use parking_lot::Mutex;
use tokio::time::{sleep, timeout};

use crate::{Inner, Query, Result, Search, SearchError, look::Look, looks::LookIndex};

const FIRST_PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(8);
const WATCH_EVERY: Duration = Duration::from_secs(5);
/// How long each of a search's two attempts waits for the embedded index.
const FILLING: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub(crate) enum Part {
    Model,
    Index,
}

/// For each part, why it is down.
pub(crate) type Outages = [Mutex<Option<String>>; 2];

type Work<T> = fn(&Inner, &Scope, &Query, Option<&Look>) -> Result<T>;

impl Search {
    /// Whether search by look is known to be down.
    pub fn words_only(&self) -> bool {
        self.0.outages.iter().any(|outage| outage.lock().is_some())
    }

    /// Whether any search has had to do without its look since then. An overloaded model causes that without an outage,
    /// and an outage may be over before the result is shown.
    pub fn looks_failed_since(&self, then: Instant) -> bool {
        self.0.looks_failed.lock().is_some_and(|failed| failed >= then)
    }

    /// Does the work with the query's look, or else with its words alone, and says whether it came to that.
    pub(crate) async fn by_look_or_words<T: Send + 'static>(
        &self,
        scope: &Scope,
        query: Query,
        kind: VectorKind,
        work: Work<T>,
    ) -> Result<(T, bool)> {
        let mut done = self.attempt(scope, &query, kind, work).await;
        if matches!(done, Err(SearchError::Looks(_))) {
            // This time the index is opened again, which mends it.
            done = self.attempt(scope, &query, kind, work).await;
        }
        match done.map_err(|error| self.noting(error)) {
            Err(error @ (SearchError::NoLooks(_) | SearchError::Embedding(_))) => {
                self.0.looks_failed.lock().replace(Instant::now());
                if !query.like.is_empty() {
                    return Err(error);
                }
                let query = Query { mode: SearchMode::Words, ..query };
                Ok((self.attempt(scope, &query, kind, work).await?, true))
            }
            done => Ok((done?, false)),
        }
    }

    async fn attempt<T: Send + 'static>(
        &self,
        scope: &Scope,
        query: &Query,
        kind: VectorKind,
        work: Work<T>,
    ) -> Result<T> {
        let look = self.look(scope, query, kind).await?;
        let (scope, query) = (scope.clone(), query.clone());
        self.blocking(move |inner| {
            look.iter().try_for_each(|look| look.index.glance())?;
            work(inner, &scope, &query, look.as_ref())
        })
        .await
    }

    /// The index for a search, which does not wait long while that is being filled, unless it is a lone command.
    pub(crate) async fn working_index(&self) -> Result<Arc<LookIndex>> {
        self.require(Part::Index)?;
        self.model().await?;
        Ok(match &self.0.home.server {
            _ if !self.0.is_keeping_up.load(Ordering::Relaxed) => self.looks().await?,
            Some(server) => timeout(server.patience, self.looks()).await.map_err(|_| SearchError::Qdrant {
                address: server.address().into(),
                why: "it does not answer, or is still being filled".into(),
            })??,
            None => timeout(FILLING, self.looks())
                .await
                .map_err(|_| SearchError::Looks("it is still being filled".into()))??,
        })
    }

    pub(crate) fn require(&self, part: Part) -> Result<()> {
        self.0.outages[part as usize].lock().clone().map_or(Ok(()), |why| Err(SearchError::NoLooks(why)))
    }

    /// Begins an outage if this is the failure of a part.
    pub(crate) fn noting(&self, error: SearchError) -> SearchError {
        let part = match error {
            SearchError::Embedding(EmbedError::Overloaded | EmbedError::Picture(_)) => return error,
            SearchError::Embedding(_) => Part::Model,
            SearchError::Looks(_) | SearchError::Qdrant { .. } => Part::Index,
            _ => return error,
        };
        if self.0.outages[part as usize].lock().replace(error.to_string()).is_none() {
            tracing::warn!("searching by words only, until this is mended: {error}");
            tokio::spawn(keep_trying(Arc::downgrade(&self.0), part));
        }
        SearchError::NoLooks(error.to_string())
    }

    pub(crate) fn recovered(&self, part: Part) {
        if self.0.outages[part as usize].lock().take().is_some() {
            self.0.resume.notify_one();
            if !self.words_only() {
                tracing::warn!("searching by look works again");
            }
        }
    }

    /// Notices when the services go, come back, or are given another model.
    pub(crate) async fn watch_embedding_services(&self) {
        let mut known = None;
        loop {
            let services = self.0.embedder.survey().await;
            let Some(first) = services.first() else { return };
            let wanted = self.0.embedder.identity().await.ok();
            if std::mem::replace(&mut known, wanted) != known {
                self.0.resume.notify_one();
            }
            let offered = self.model().await.and_then(|model| {
                if services.iter().any(|service| service.model.as_ref().is_ok_and(|its| *its == model.identity)) {
                    return Ok(());
                }
                let (address, expected) = (first.address.clone(), model.identity.clone());
                Err(EmbedError::OtherModel { address, expected, found: first.model.clone()? }.into())
            });
            offered.map_err(|error| self.noting(error)).ok();
            sleep(WATCH_EVERY).await;
        }
    }

    /// Notices when the server goes, or has lost something.
    pub(crate) async fn watch_qdrant(&self) {
        while self.0.home.server.is_some() {
            if self.require(Part::Index).is_ok() {
                self.try_part(Part::Index).await.map_err(|error| self.noting(error)).ok();
            }
            sleep(WATCH_EVERY).await;
        }
    }

    async fn try_part(&self, part: Part) -> Result<()> {
        match part {
            Part::Index => self.with_looks(|_, index| index.verify()).await,
            Part::Model => {
                self.model().await?.embedder.texts(vec!["a picture".into()], Priority::Query).await?;
                Ok(())
            }
        }
    }
}

async fn keep_trying(search: Weak<Inner>, part: Part) {
    let mut pause = FIRST_PAUSE;
    loop {
        sleep(pause).await;
        pause = LONGEST_PAUSE.min(2 * pause);
        let Some(search) = search.upgrade().map(Search).filter(|search| search.require(part).is_err()) else { return };
        if search.try_part(part).await.is_ok() {
            return search.recovered(part);
        }
    }
}
