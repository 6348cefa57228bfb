//! The one import that a curator has under way: looked through, then previewed, then imported, then reported.
//!
//! The long steps run behind the pages, so closing the browser stops nothing.

use std::{sync::Arc, time::Duration};

use collex_catalog::{Catalog, CatalogError};
use collex_import::{ImportError, Input, Options, Preview, Progress, Report};
use collex_protocol::CollectionName;
use collex_search::Search;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use super::upload::{FILES, Room};

/// Stands for the place of every upload, so that a newer export is a re-import whatever its file is called.
const UPLOADED: &str = "an upload";
/// A preview that nobody imports gives up its files after this.
const KEPT_FOR: Duration = Duration::from_secs(86_400);
/// More pictures than this are fetched behind the pages, so that the report and the first chat need not wait.
const FETCHED_AT_ONCE: u64 = 300;

/// A source with the curator's corrections so far.
#[derive(Clone)]
pub struct Draft {
    pub source: Input,
    pub options: Options,
    pub room: Arc<Room>,
}

#[derive(Clone, Default)]
pub enum Stage {
    #[default]
    Idle,
    Working {
        /// Whether it writes to the catalogue.
        importing: bool,
        progress: Option<Progress>,
        cancel: CancellationToken,
    },
    /// `problem` is why the latest corrections were not taken.
    Previewed {
        draft: Draft,
        preview: Arc<Preview>,
        problem: Option<String>,
    },
    Reported(Arc<Report>),
    Cancelled,
    Failed(String),
}

#[derive(Clone, Default)]
pub struct State {
    /// New with each step, so that the form of an older page changes nothing.
    pub step: String,
    pub stage: Stage,
}

#[derive(Clone)]
pub struct Importer {
    state: watch::Sender<State>,
    search: Search,
    allowed_hosts: Vec<String>,
}

impl Importer {
    pub fn new(search: Search, allowed_hosts: Vec<String>) -> Self {
        Self { state: watch::Sender::default(), search, allowed_hosts }
    }

    pub fn watch(&self) -> watch::Receiver<State> {
        self.state.subscribe()
    }

    pub fn state(&self) -> State {
        self.state.borrow().clone()
    }

    pub fn is_importing(&self) -> bool {
        matches!(self.state.borrow().stage, Stage::Working { importing: true, .. })
    }

    /// Moves on, unless something else has since `step`. Returns the new step.
    pub fn advance(&self, step: &str, stage: Stage) -> Option<String> {
        let next = uuid::Uuid::new_v4().simple().to_string();
        let moved = self.state.send_if_modified(|state| {
            let is_current = state.step == step;
            if is_current {
                if let Stage::Working { cancel, .. } = &state.stage {
                    cancel.cancel();
                }
                *state = State { step: next.clone(), stage };
            }
            is_current
        });
        moved.then_some(next)
    }

    /// Stops an import at its next batch. Anything else is simply put away.
    pub fn cancel(&self, step: &str) {
        match self.state() {
            State { step: now, stage: Stage::Working { importing: true, cancel, .. } } if now == step => {
                cancel.cancel()
            }
            _ => drop(self.advance(step, Stage::Idle)),
        }
    }

    /// `earlier` comes back if the draft's corrections turn out to be unusable.
    pub fn preview(&self, step: &str, mut draft: Draft, earlier: Option<(Draft, Arc<Preview>)>) {
        draft.options.allowed_hosts = self.allowed_hosts.clone();
        self.work(step, false, move |catalog, progress| {
            match (looked_through(catalog, &mut draft, progress), earlier) {
                (Ok(preview), _) => Stage::Previewed { draft, preview: Arc::new(preview), problem: None },
                (Err(error), Some((draft, preview))) => {
                    let problem = Some(draft.worded(&error.to_string()));
                    Stage::Previewed { draft, preview, problem }
                }
                (Err(error), None) => Stage::Failed(draft.worded(&error.to_string())),
            }
        });
    }

    pub fn import(&self, step: &str, mut draft: Draft, preview: Arc<Preview>) {
        draft.options.no_fetch = preview.collections.iter().map(|it| it.picture_links).sum::<u64>() > FETCHED_AT_ONCE;
        self.work(step, true, move |catalog, progress| {
            match collex_import::import(catalog, &draft.source, &draft.options, progress) {
                Ok(mut report) => {
                    report.problems.iter_mut().for_each(|problem| problem.file = draft.worded(&problem.file));
                    Stage::Reported(Arc::new(report))
                }
                Err(ImportError::Cancelled) => Stage::Cancelled,
                // The files stay, so that another choice of columns needs no second upload.
                Err(error) => Stage::Previewed { problem: Some(draft.worded(&error.to_string())), draft, preview },
            }
        });
    }

    fn work(
        &self,
        step: &str,
        importing: bool,
        work: impl FnOnce(&Catalog, &mut dyn FnMut(Progress) -> bool) -> Stage + Send + 'static,
    ) {
        let cancel = CancellationToken::new();
        let Some(step) = self.advance(step, Stage::Working { importing, progress: None, cancel: cancel.clone() })
        else {
            return;
        };
        let (importer, state, catalog, own) =
            (self.clone(), self.state.clone(), self.search.catalog().clone(), step.clone());
        let mut tell = move |now: Progress| {
            // Pages look at it by the clock, so nobody is woken.
            state.send_if_modified(|state| {
                if let (Stage::Working { progress, .. }, true) = (&mut state.stage, state.step == own) {
                    *progress = Some(now);
                }
                false
            });
            !cancel.is_cancelled()
        };
        tokio::spawn(async move {
            let stage = tokio::task::spawn_blocking(move || work(&catalog, &mut tell)).await;
            let stage = stage
                .unwrap_or_else(|_panic| Stage::Failed("CollEX failed on this source; its log has the details".into()));
            if let Err(error) = importer.search.index_words().await {
                tracing::warn!("the imported records cannot be searched yet: {error}");
            }
            let keeps_files = matches!(stage, Stage::Previewed { .. });
            if let Some(step) = importer.advance(&step, stage).filter(|_| keeps_files) {
                let mut state = importer.watch();
                if tokio::time::timeout(KEPT_FOR, state.wait_for(|state| state.step != step)).await.is_err() {
                    importer.advance(&step, Stage::Idle);
                }
            }
        });
    }
}

impl Draft {
    /// Directs it into that collection. One that exists keeps its place, so that this is a re-import of it.
    pub fn aim_at(&mut self, catalog: &Catalog, name: Option<CollectionName>) -> Result<(), CatalogError> {
        let known = name.as_ref().map(|name| catalog.main_source(name)).transpose()?.flatten();
        self.options.label = known.or_else(|| matches!(self.source, Input::Path(_)).then(|| UPLOADED.to_owned()));
        self.options.collection = name;
        Ok(())
    }

    /// A message that names files as the curator knows them, and not by the label or by where they lie now.
    fn worded(&self, message: &str) -> String {
        let message = match (&self.source, self.options.label.as_ref().and_then(|label| message.strip_prefix(label))) {
            (Input::Path(_), Some(rest)) if rest.starts_with('/') => rest[1..].to_owned(),
            (Input::Path(path), Some(rest)) => format!("{}{rest}", path.file_name().unwrap_or_default().display()),
            _ => message.to_owned(),
        };
        let folders = [self.room.path().join(FILES).join(""), self.room.path().join("")];
        folders.iter().fold(message, |message, folder| message.replace(&*folder.to_string_lossy(), ""))
    }
}

fn looked_through(
    catalog: &Catalog,
    draft: &mut Draft,
    progress: &mut dyn FnMut(Progress) -> bool,
) -> Result<Preview, ImportError> {
    draft.aim_at(catalog, draft.options.collection.clone())?;
    let mut preview = collex_import::preview(catalog, &draft.source, &draft.options, progress)?;
    // What was remembered of its columns lies under the place that it came from.
    if let [only] = &preview.collections[..]
        && only.other_source
        && draft.options.collection.is_none()
    {
        draft.aim_at(catalog, Some(only.name.clone()))?;
        preview = collex_import::preview(catalog, &draft.source, &draft.options, progress)?;
    }
    preview.problems.iter_mut().for_each(|problem| problem.file = draft.worded(&problem.file));
    Ok(preview)
}
