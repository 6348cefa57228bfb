//! Fetches the pictures that records give by address. The catalogue is the queue, so this can stop at any time.

use std::{
    cell::RefCell,
    collections::HashSet,
    sync::{LazyLock, Mutex, PoisonError},
    time::{Duration, Instant},
};

use collex_catalog::{Catalog, CollectionKey, Feed};
use collex_pictures::{PictureError, PictureStore};
use collex_protocol::{CollectionName, Picture};
use futures::{StreamExt, stream};
use regex::Regex;
use tokio_util::sync::CancellationToken;

use super::{
    client::{Client, Failure},
    guard::Allowed,
};
use crate::{Fetched, ImportError, Problem, Progress, Result, Step, ids::digest, pipeline::Run, progress::Meter};

const MAX_PICTURE_BYTES: u64 = 100 << 20;
/// Over all hosts. It also bounds how many pictures are in memory.
const AT_ONCE: usize = 4;
const PAGE: u32 = 256;
const SAVE_EVERY: Duration = Duration::from_secs(1);
/// Enough to zoom into, and a small part of a full scan.
const IIIF_SIZE: &str = "!2048,2048";
const NAMED_FAILURES: u64 = 50;
const LOOK_EVERY: Duration = Duration::from_secs(1);
const RETRY_EVERY: Duration = Duration::from_secs(6 * 3_600);

/// The ids of the catalogues that something is being imported or fetched into, once for each such job.
static UNDERWAY: Mutex<Vec<String>> = Mutex::new(vec![]);

/// While one lives, [`keep_fetching`] stands back: the job may allow other hosts, and nothing should be asked twice.
pub(crate) struct Underway(String);

impl Underway {
    pub fn on(catalog: &Catalog) -> Self {
        UNDERWAY.lock().unwrap_or_else(PoisonError::into_inner).push(catalog.id().to_owned());
        Self(catalog.id().to_owned())
    }

    fn is_any_on(catalog: &Catalog) -> bool {
        UNDERWAY.lock().unwrap_or_else(PoisonError::into_inner).iter().any(|id| id == catalog.id())
    }
}

impl Drop for Underway {
    fn drop(&mut self) {
        let mut all = UNDERWAY.lock().unwrap_or_else(PoisonError::into_inner);
        all.iter().position(|id| *id == self.0).map(|at| all.swap_remove(at));
    }
}

/// Tries every address that has given no picture yet, also those that failed before. Blocks.
pub fn fetch_pictures(
    catalog: &Catalog,
    allowed_hosts: &[String],
    progress: &mut dyn FnMut(Progress) -> bool,
) -> Result<Fetched> {
    let _underway = Underway::on(catalog);
    fetch_all(catalog, allowed_hosts, true, Some(catalog.count_unfetched(None)?), progress)
}

/// For a server: fetches new addresses as they come, and tries failed ones again at the start and every six hours.
pub async fn keep_fetching(catalog: Catalog, allowed_hosts: Vec<String>) {
    let dropped = CancellationToken::new();
    let _on_drop = dropped.clone().drop_guard();
    let (mut looked_at, mut retried) = (None, None::<Instant>);
    loop {
        let change = catalog.run(|catalog| catalog.latest_change(Feed::Words).ok()).await;
        let retry = retried.is_none_or(|at| at.elapsed() > RETRY_EVERY);
        if (retry || change != looked_at) && !Underway::is_any_on(&catalog) {
            let (hosts, dropped) = (allowed_hosts.clone(), dropped.clone());
            let fetching = catalog.run(move |catalog| {
                // Nobody is shown a total, and counting would read every link after each edit.
                fetch_all(catalog, &hosts, retry, None, &mut |_| {
                    !dropped.is_cancelled() && !Underway::is_any_on(catalog)
                })
            });
            match fetching.await {
                Err(ImportError::Cancelled) => {}
                ended => {
                    ended.inspect_err(|error| tracing::warn!("pictures could not be fetched: {error}")).ok();
                    (looked_at, retried) = (change, if retry { Some(Instant::now()) } else { retried });
                }
            }
        }
        tokio::time::sleep(LOOK_EVERY).await;
    }
}

fn fetch_all(
    catalog: &Catalog,
    hosts: &[String],
    retry: bool,
    total: Option<u64>,
    progress: &mut dyn FnMut(Progress) -> bool,
) -> Result<Fetched> {
    let mut meter = Meter::new(progress);
    meter.begin(Step::Fetching, None, total);
    let pass = Pass { catalog, client: &Client::new(Allowed::new(hosts, None)), within: None, retry };
    pass.run(&mut meter, &mut |_, _| {})
}

/// The last step of an import.
pub(crate) fn fetch_for(run: &mut Run, client: &Client, key: CollectionKey, name: &CollectionName) -> Result<()> {
    run.meter.begin(Step::Fetching, Some(name), Some(run.catalog.count_unfetched(Some(key))?));
    let (report, given_up, mut named) = (&mut run.report, Failure::GivenUp.to_string(), 0);
    let mut failed = |address: &str, why: &str| {
        if named < NAMED_FAILURES && why != given_up {
            named += 1;
            report.note(Problem::at(address, None, format!("the picture was not fetched: {why}")));
        }
    };
    let pass = Pass { catalog: run.catalog, client, within: Some(key), retry: true };
    let Fetched { fetched, failed } = pass.run(&mut run.meter, &mut failed)?;
    if failed > named {
        let why = format!(
            "{} more pictures were not fetched; a host that keeps failing is left until next time",
            failed - named
        );
        report.note(Problem::at(name, None, why));
    }
    report.pictures.fetched += fetched;
    report.pictures.failed += failed;
    Ok(())
}

struct Pass<'a> {
    catalog: &'a Catalog,
    client: &'a Client,
    within: Option<CollectionKey>,
    /// Whether addresses that failed before are tried.
    retry: bool,
}

type Outcome = (String, Result<Picture, String>);

impl Pass<'_> {
    /// Addresses that have failed come last, or a few bad ones would have their host given up on every time.
    fn run(&self, meter: &mut Meter, failed: &mut dyn FnMut(&str, &str)) -> Result<Fetched> {
        let (mut count, mut tried, given_up) = (Fetched::default(), HashSet::new(), Failure::GivenUp.to_string());
        for takes_failed in [false, true].into_iter().take(1 + usize::from(self.retry)) {
            let is_due = |failure: &Option<String>| {
                failure.as_ref().is_none_or(|failure| takes_failed || self.retry && *failure == given_up)
            };
            let mut after = String::new();
            loop {
                let page = self.catalog.unfetched(self.within, &after, PAGE)?;
                let Some((last, _)) = page.last() else { break };
                after.clone_from(last);
                let due =
                    page.into_iter().filter(|(address, failure)| is_due(failure) && tried.insert(digest([&**address])));
                self.fetch(
                    due.map(|(address, _)| address).collect(),
                    meter,
                    &mut |(address, outcome)| match outcome {
                        Ok(_) => count.fetched += 1,
                        Err(why) => {
                            count.failed += 1;
                            failed(address, why);
                        }
                    },
                )?;
            }
        }
        Ok(count)
    }

    fn fetch(&self, addresses: Vec<String>, meter: &mut Meter, each: &mut dyn FnMut(&Outcome)) -> Result<()> {
        if addresses.is_empty() {
            return Ok(());
        }
        let (arrived, held) = (RefCell::new(vec![]), self.catalog.pictures().holding());
        let fetching = async {
            let mut outcomes =
                stream::iter(addresses).map(|address| self.picture(address, held.clone())).buffer_unordered(AT_ONCE);
            while let Some(outcome) = outcomes.next().await {
                arrived.borrow_mut().push(outcome?);
            }
            Ok::<_, ImportError>(())
        };
        let mut save = |meter: &mut Meter| {
            let outcomes: Vec<Outcome> = arrived.take();
            self.catalog.put_fetched(&outcomes)?;
            outcomes.iter().for_each(&mut *each);
            meter.advance(outcomes.len() as u64)
        };
        let mut saved = Instant::now();
        let ended = self.client.wait(fetching, &mut || {
            if saved.elapsed() < SAVE_EVERY {
                return meter.advance(0);
            }
            saved = Instant::now();
            save(meter)
        });
        let last = save(meter);
        ended?.and(last)
    }

    /// Fails only if the store cannot be written.
    async fn picture(&self, address: String, held: PictureStore) -> Result<Outcome> {
        let mut got = Err(Failure::Refused("it is not a web address".into()));
        for size in sizes(&address).iter().filter_map(|size| super::address(size)) {
            got = self.client.get(&size, MAX_PICTURE_BYTES, || Ok(vec![])).await;
            if !matches!(got, Err(Failure::Status(_))) {
                break;
            }
        }
        let picture = match got {
            Ok(bytes) => match self.catalog.run(move |_| held.add(&bytes)).await {
                Err(PictureError::Io(error)) => return Err(error.into()),
                added => added.map_err(|error| error.to_string()),
            },
            Err(failure) => Err(failure.to_string()),
        };
        Ok((address, picture))
    }
}

/// What to ask for, best first. A server of the IIIF Image API is asked to scale a full picture, which not all can.
fn sizes(address: &str) -> Vec<String> {
    static FULL: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^(.+)/full/(?:full|max)/(0/(?:default|native|color)\.\w+(?:\?.*)?)$")
            .expect("the pattern is valid")
    });
    match (FULL.captures(address), address.strip_suffix("/info.json")) {
        (Some(full), _) => vec![format!("{}/full/{IIIF_SIZE}/{}", &full[1], &full[2]), address.to_owned()],
        (_, Some(service)) => {
            [IIIF_SIZE, "max", "full"].map(|size| format!("{service}/full/{size}/0/default.jpg")).into()
        }
        _ => vec![address.to_owned()],
    }
}
