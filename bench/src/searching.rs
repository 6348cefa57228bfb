//! Searches and pages on a large catalogue: one at a time, many at once, and while the models are busy.

use std::{
    ffi::OsStr,
    path::Path,
    process::Stdio,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use collex_embedding::Embedder;
use collex_protocol::{RecordPath, SearchResults};
use fastrand::Rng;
use futures::{StreamExt, TryStreamExt, stream};
use itertools::Itertools;
use url::Url;

use crate::{
    chatting::QUESTIONS,
    large::{Filter, HALF, Large, RECALLED},
    pictures::embed_queries,
    site::Site,
    table::Table,
    timing::{Times, since},
};

const REQUESTS: usize = 200;
const AT_ONCE: usize = 8;
/// A larger catalogue may take so many times as long as the first may.
const AT_SCALE: f64 = 3.;

/// Requests that no cache has seen.
struct Requests<'a> {
    site: &'a Site,
    large: &'a Large,
    random: Rng,
    texts: std::vec::IntoIter<String>,
}

impl<'a> Requests<'a> {
    fn new(site: &'a Site, large: &'a Large) -> Self {
        let mut random = Rng::with_seed(1);
        let words = large.titles.iter().map(|title| title.split_whitespace().collect_vec()).collect_vec();
        let runs = (1..=3).flat_map(|length| words.iter().flat_map(move |words| words.windows(length)));
        let texts = runs.map(|run| run.join(" ").to_lowercase()).filter(|text| text.contains(char::is_alphabetic));
        let mut texts = texts.unique().collect_vec();
        random.shuffle(&mut texts);
        Self { site, large, random, texts: texts.into_iter() }
    }

    fn searches(&mut self, also: (&str, &str)) -> Result<Vec<Url>> {
        let search = |text: String| self.site.address(&["api", "search"], &[("q", &text), also]);
        let searches = self.texts.by_ref().take(REQUESTS).map(search).collect_vec();
        ensure!(searches.len() == REQUESTS, "the catalogue has too few titles to make new queries of");
        Ok(searches)
    }

    fn for_records(&mut self, address: impl Fn(&Site, &str, &str) -> Url) -> Vec<Url> {
        let numbers = (0..REQUESTS).map(|_| self.random.usize(..self.large.records));
        numbers.map(|number| address(self.site, self.large.holder(number).as_str(), &number.to_string())).collect()
    }

    /// A word search, a similar-to-record search or a record page.
    fn quick(&mut self, kind: usize) -> Result<Vec<Url>> {
        Ok(match kind {
            0 => self.searches(("mode", "words"))?,
            1 => self
                .for_records(|site, name, id| site.address(&["api", "search"], &[("like", &format!("{name}/{id}"))])),
            _ => self.for_records(|site, name, id| site.address(&["records", name, id], &[])),
        })
    }

    async fn hybrid(&mut self) -> Result<Times> {
        Times::of(self.searches(("facets", "true"))?, async |address| self.site.fetch(address).await).await
    }
}

pub fn index(table: &Table, large: &Large) {
    let start = Instant::now();
    large.museum.json(["index"]);
    table.note(&format!("Building the indexes, {} records", large.records), since(start) / 1e3, "s");
}

/// For the first catalogue, the rows that do not depend on size are timed too.
pub async fn time(table: &Table, large: &Large, embedder: &Embedder, is_first: bool, source: &Path) -> Result<()> {
    let (query_ms, scale) = (embed_queries(embedder).await?, if is_first { 1. } else { AT_SCALE });
    let of = |work: &str| format!("{work}, {} records", large.records);
    // The first search embeds the ordinary subjects, as a real import of pictures would have.
    large.museum.json(["search", "a jug"]);
    let start = Instant::now();
    large.museum.json(["search", "a bridge at night"]);
    table.at_most(&of("`collex search` from cold"), since(start), "ms", 2000.);
    let start = Instant::now();
    let site = Site::serve(&large.museum)?;
    site.fetch(site.address(&[], &[])).await?;
    table.at_most(&of("Start to first page"), since(start), "ms", 1000.);
    site.until_ready(2).await?;

    let mut requests = Requests::new(&site, large);
    let hybrid = requests.hybrid().await?;
    table.at_most(&of("Hybrid search with facets"), hybrid.median(), "ms", (query_ms + 15.) * scale);
    table.at_most("… its p95", hybrid.p95(), "ms", 2. * hybrid.median());
    for (kind, work) in ["Word search", "Similar to a record", "Record page"].into_iter().enumerate() {
        let ms = Times::of(requests.quick(kind)?, async |address| site.fetch(address).await).await?.median();
        table.at_most(&of(work), ms, "ms", 10. * scale);
        let (start, fetches) = (Instant::now(), stream::iter(requests.quick(kind)?).map(|address| site.fetch(address)));
        fetches.buffer_unordered(AT_ONCE).try_collect::<Vec<_>>().await?;
        table.at_least("… eight at once", REQUESTS as f64 * 1e3 / since(start), "a second", 500. / scale);
    }
    table.at_least(&of("Recall@10"), recall(&site, large, Filter::None).await?, "", 0.98);
    table.at_least("… within the largest collection", recall(&site, large, Filter::Largest).await?, "", 0.98);
    table.at_least("… outside it", recall(&site, large, Filter::Others).await?, "", 0.98);
    table.at_least("… among every second record", recall(&site, large, Filter::Even).await?, "", 0.98);
    if let Some(gigabytes) = site.memory_gigabytes() {
        table.at_most(&of("Anonymous memory"), gigabytes, "GB", 6.);
    }
    if is_first {
        let busy = while_busy(&mut requests, source).await?;
        table.at_most("Hybrid search's p95 during an import and local answers", busy.p95(), "ms", 3. * hybrid.p95());
        table.at_most("First page load, compressed", site.first_load().await? as f64 / 1e3, "KB", 500.);
    }
    Ok(())
}

async fn recall(site: &Site, large: &Large, filter: Filter) -> Result<f64> {
    let condition = match filter {
        Filter::None => String::new(),
        Filter::Largest => format!("collection={}", large.largest()),
        Filter::Even => format!("{HALF}=even"),
        Filter::Others => format!("collection!={}", large.largest()),
    };
    let mut found = 0;
    for probe in &large.probes {
        // The other probes may be among the hits, and are dropped.
        let like = String::from(RecordPath(probe.record.clone()));
        let query = [("like", like.as_str()), ("mode", "looks"), ("limit", "120"), ("where", &condition)];
        let hits = site.json::<SearchResults>(site.address(&["api", "search"], &query)).await?.hits;
        let numbers = hits.iter().filter_map(|hit| hit.id.as_str().parse().ok()).take(RECALLED);
        found += numbers.filter(|number| probe.nearest[filter as usize].contains(number)).count();
    }
    Ok(found as f64 / (RECALLED * large.probes.len()) as f64)
}

async fn while_busy(requests: &mut Requests<'_>, source: &Path) -> Result<Times> {
    let site = requests.site;
    let arguments = [OsStr::new("import"), source.as_os_str(), OsStr::new("--no-fetch")];
    let mut import = requests.large.museum.command(arguments).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    tokio::time::sleep(Duration::from_secs(1)).await;
    let answering = async {
        for question in QUESTIONS.iter().cycle() {
            site.ask(None, question).await?;
        }
        unreachable!("the questions go round for ever")
    };
    let times = tokio::select! {
        times = requests.hybrid() => times,
        failed = answering => failed,
    };
    ensure!(import.try_wait()?.is_none(), "the import ended before the searches did; name a larger folder");
    import.kill()?;
    import.wait()?;
    times
}
