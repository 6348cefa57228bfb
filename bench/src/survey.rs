//! The other routes, tools and commands, on each catalogue. They have no target: the table shows what is out of line.

use std::{collections::HashMap, fs, time::Instant};

use anyhow::{Context, Result, bail, ensure};
use collex_protocol::{Collection, Hit, SearchResults};
use collex_tests::museum::Museum;
use itertools::Itertools;
use reqwest::{Method, header, multipart};
use serde_json::{Value, json};

use crate::{
    site::Site,
    table::figure,
    timing::{Times, since},
};

const STEPS: &str = include_str!("survey.txt");
/// After one to warm up, and no more once they have taken `PATIENCE_MS`.
const RUNS: usize = 5;
const PATIENCE_MS: f64 = 2000.;

#[derive(Clone, Copy, PartialEq)]
pub enum Catalogue {
    Folder,
    FirstLarge,
    Larger,
}

/// A column for each catalogue: its name, and the median for each step that it can take.
#[derive(Default)]
pub struct Survey(Vec<(String, Vec<Option<f64>>)>);

struct Step {
    needs_files: bool,
    is_long: bool,
    action: &'static str,
    kept_as: Option<&'static str>,
}

fn steps() -> impl Iterator<Item = Step> {
    STEPS.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(|line| {
        let marked = |line: &'static str, mark| line.strip_prefix(mark).map_or((false, line), |rest| (true, rest));
        let (needs_files, line) = marked(line, "files ");
        let (is_long, line) = marked(line, "once ");
        let (action, kept_as) = line.split_once(" => ").map_or((line, None), |(action, name)| (action, Some(name)));
        Step { needs_files, is_long, action, kept_as }
    })
}

impl Survey {
    /// It ends by removing the largest collection.
    pub async fn take(&mut self, name: String, museum: &Museum, catalogue: Catalogue) -> Result<()> {
        let mut visit = Visit::begin(museum).await?;
        let mut medians = vec![];
        for step in steps() {
            let is_left_out =
                step.needs_files && catalogue != Catalogue::Folder || step.is_long && catalogue == Catalogue::Larger;
            medians.push(if is_left_out { None } else { Some(visit.time(&step).await.context(step.action)?) });
        }
        self.0.push((name, medians));
        Ok(())
    }

    pub fn print(&self) {
        let names = self.0.iter().map(|(name, _)| name).join(" | ");
        println!("\n| Milliseconds | {names} |\n|---|{}", "---|".repeat(self.0.len()));
        for (at, step) in steps().enumerate() {
            let mut times = self.0.iter().map(|(_, times)| times[at].map(|ms| figure(ms, "")).unwrap_or_default());
            let action = step.action.split(" {\"").next().unwrap_or_default().trim_end_matches(" {}");
            println!("| `{action}` | {} |", times.join(" | "));
        }
    }
}

struct Visit<'a> {
    museum: &'a Museum,
    /// `None` once the commands are to run alone.
    site: Option<Site>,
    /// Records from across the largest collection.
    examples: Vec<Hit>,
    /// Words of their titles. None is used twice.
    words: Vec<String>,
    kept: HashMap<&'static str, String>,
}

impl<'a> Visit<'a> {
    async fn begin(museum: &'a Museum) -> Result<Self> {
        let site = Site::serve(museum)?;
        site.until_ready(2).await?;
        site.sign_in().await?;
        let collections: Vec<Collection> = site.json(site.address(&["api", "collections"], &[])).await?;
        let largest = collections.into_iter().max_by_key(|collection| collection.records).context("no collection")?;
        let query = [("collection", largest.name.as_str()), ("where", "picture=yes"), ("limit", "2000")];
        let mut examples = site.json::<SearchResults>(site.address(&["api", "search"], &query)).await?.hits;
        fastrand::Rng::with_seed(1).shuffle(&mut examples);
        let words = examples.iter().flat_map(|hit| hit.title.split(|c: char| !c.is_alphabetic()));
        let words = words.filter(|word| word.len() > 3).map(str::to_lowercase).unique().collect();
        Ok(Self { museum, site: Some(site), examples, words, kept: HashMap::new() })
    }

    async fn time(&mut self, step: &Step) -> Result<f64> {
        self.site.take_if(|_| step.action.starts_with("ALONE"));
        let (mut times, began) = (vec![], Instant::now());
        while times.len() <= RUNS && (times.is_empty() || !step.is_long && since(began) < PATIENCE_MS) {
            let action = self.filled(step.action)?;
            let start = Instant::now();
            let reply = self.act(&action).await?;
            times.push(since(start));
            if let Some(name) = step.kept_as {
                let made: Value = serde_json::from_slice(&reply)?;
                self.kept.insert(name, made["id"].as_str().context("the reply has no id")?.to_owned());
            }
        }
        Ok(Times::new(times.split_off(usize::from(times.len() > 1))).median())
    }

    fn filled(&mut self, action: &str) -> Result<String> {
        self.examples.rotate_left(1);
        self.words.rotate_left(usize::from(action.contains("{word}")));
        let ([hit, other, ..], [word, ..]) = (&self.examples[..], &self.words[..]) else { bail!("too few records") };
        let values = [
            ("collection", hit.collection.to_string()),
            ("id", hit.id.to_string()),
            ("record", format!("{}/{}", hit.collection, hit.id)),
            ("other", format!("{}/{}", other.collection, other.id)),
            ("picture", hit.picture.as_ref().context("the record has no picture")?.hash.to_string()),
            ("word", word.clone()),
            ("new", self.museum.scratch(&format!("new-{}", hit.id)).display().to_string()),
        ];
        let values = values.into_iter().chain(self.kept.clone());
        Ok(values.fold(action.to_owned(), |action, (name, value)| action.replace(&format!("{{{name}}}"), &value)))
    }

    /// Returns the reply.
    async fn act(&self, action: &str) -> Result<Vec<u8>> {
        let (verb, rest) = action.split_once(' ').context("a step is a verb and more")?;
        let (Some(site), "GET" | "POST" | "PHOTO" | "MCP") = (&self.site, verb) else {
            let output = self.museum.run(rest.split(' '));
            ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
            return Ok(output.stdout);
        };
        let (name, body) = rest.split_once(' ').unwrap_or((rest, "null"));
        let body: Value = serde_json::from_str(body)?;
        let request = match verb {
            "GET" => site.request(Method::GET, name)?,
            "POST" => site.request(Method::POST, name)?.json(&body),
            "PHOTO" => {
                let file = fs::read(self.museum.picture(&json!(self.examples[0].picture)))?;
                let photo = multipart::Part::bytes(file).file_name("photo.jpg");
                site.request(Method::POST, name)?.multipart(multipart::Form::new().part("photo", photo))
            }
            _ => {
                let parameters = json!({ "name": name, "arguments": body });
                let call = json!({ "jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": parameters });
                let request = site.request(Method::POST, "/mcp")?.json(&call);
                request.header(header::ACCEPT, "application/json, text/event-stream")
            }
        };
        let reply = request.send().await?.error_for_status()?.bytes().await?;
        if verb == "MCP" {
            let reply: Value = serde_json::from_slice(&reply)?;
            ensure!(reply["result"]["isError"] == false, "{reply}");
        }
        Ok(reply.into())
    }
}
