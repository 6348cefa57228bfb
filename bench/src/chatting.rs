//! The built-in models: reading and writing, a question's first cards, and a first look at a picture.

use anyhow::{Context, Result};
use collex_inference::{ComputePool, Llama, ModelStore, Priority, Progress};
use collex_models::{DEFAULT_BUILT_IN_MODEL, vision::DEFAULT_BUILT_IN_VISION_MODEL};
use collex_protocol::{Hit, SearchResults, Sight};
use collex_tests::museum::Museum;
use itertools::Itertools;
use serde::Deserialize;
use serde_json::json;

use crate::{peers::Peers, site::Site, table::Table, timing::Times};

const PROMPT_TOKENS: usize = 256;
const RUNS: usize = 3;
/// Any prose will do to read. What is written must not repeat it, or guessing ahead would flatter CollEX.
const PROSE: &str = include_str!("../../LICENSE-APACHE");
const STORY: &str = "The night watchman of the museum had a secret:";
/// A chat takes ten of these in a row, so that each chat's first and tenth differ from the others'.
pub const QUESTIONS: [&str; 12] = [
    "Show me animals with horns",
    "Do you have anything made of silver?",
    "Zeig mir Bilder von Brücken",
    "I need pictures of ripe fruit for my class",
    "Are there portraits of women from before 1900?",
    "Montre-moi des vases bleus",
    "What have you got on the moon?",
    "Find insects with striped bodies",
    "I'm looking for old maps",
    "Muéstrame flores rojas",
    "Any musical instruments?",
    "Show me ships under sail",
];
const CHATS: usize = 5;
const TURNS: usize = 10;
const ABOUT_A_PICTURE: &str = "What is shown in this picture?";

pub async fn time_the_model(table: &Table, peers: &Peers) -> Result<()> {
    let store = ModelStore::new(ModelStore::default_folder());
    let files = store.fetch(DEFAULT_BUILT_IN_MODEL, Llama::FILES, &Progress::new(DEFAULT_BUILT_IN_MODEL)).await?;
    let llama = Llama::load(&files)?;
    let turn = &mut ComputePool::shared().turn(Priority::Chat);
    let (prefix, prose) = (llama.prefix("\n", turn)?, PROSE.split_whitespace().join(" "));
    let prompt = llama.clip(&prose, PROMPT_TOKENS)?;
    let mut tokens = 0;
    let mut time = async |prompt: &str, grammar: &str| {
        let run = async |_| {
            tokens = llama.complete(&prefix, prompt, grammar, turn)?.tokens.len();
            Ok(())
        };
        Times::of(0..=RUNS, run).await.map(|times| times.median())
    };
    let reading_ms = time(prompt, "start: /[a-z]/").await?;
    let opening_ms = time(STORY, "start: /[a-z]/").await?;
    let writing_ms = time(STORY, "start: /[a-zA-Z ,.]{200}/").await? - opening_ms;

    #[derive(Deserialize)]
    struct Rates {
        read: f64,
        written: f64,
    }
    let task = json!({ "task": "rates", "prompt": prompt, "story": STORY, "tokens": tokens });
    let theirs: Option<Rates> = peers.llama_cpp(task)?;
    let peer = |rate: fn(&Rates) -> f64| theirs.as_ref().map(|rates| ("llama.cpp".to_owned(), rate(rates)));
    let (read, written) = (llama.count(prompt)? as f64 / reading_ms, (tokens - 1) as f64 / writing_ms);
    table.more_tokens("Built-in model, reading", read * 1e3, peer(|rates| rates.read), 1.5);
    table.more_tokens("Built-in model, writing", written * 1e3, peer(|rates| rates.written), 0.9);
    Ok(())
}

pub async fn time_questions(table: &Table, peers: &Peers, museum: &Museum) -> Result<()> {
    let site = Site::serve(museum)?;
    site.until_ready(2).await?;
    site.ask(None, "Show me something round").await?;
    let chats = (0..CHATS).map(|chat| QUESTIONS.iter().cycle().skip(chat).take(TURNS).collect_vec()).collect_vec();
    let mut times = vec![vec![]; TURNS];
    for (number, questions) in chats.iter().enumerate() {
        let mut chat = None;
        for (turn, question) in questions.iter().enumerate() {
            // Spaces change no meaning, and keep a repeated question from being answered out of a cache.
            let answered = site.ask(chat, &question.replacen(' ', &" ".repeat(number + 1), 1)).await?;
            times[turn].extend(answered.cards_ms);
            chat = Some(answered.chat);
        }
    }
    let theirs: Option<[f64; 2]> = peers.llama_cpp(json!({ "task": "calls", "chats": chats }))?;
    for (at, turn) in [1, TURNS].into_iter().enumerate() {
        let (work, ms) =
            (format!("Question to first cards, turn {turn}"), Times::new(times[turn - 1].clone()).median());
        table.faster(&work, ms, theirs.map(|theirs| ("llama.cpp, the call alone".to_owned(), theirs[at])), 2.);
    }
    time_a_first_look(table, peers, museum, &site).await
}

async fn time_a_first_look(table: &Table, peers: &Peers, museum: &Museum, site: &Site) -> Result<()> {
    let found = site.address(&["api", "search"], &[("q", "an object"), ("mode", "looks"), ("limit", "6")]);
    let hits = site.json::<SearchResults>(found).await?.hits;
    let mut looks = vec![];
    let look = async |hit: &Hit| {
        let address = site.address(&["api", "records", hit.collection.as_str(), hit.id.as_str(), "look"], &[]);
        let picture = &hit.picture.as_ref().context("a look-alike has a picture")?.hash;
        let task = json!({ "task": "answer", "question": ABOUT_A_PICTURE, "picture": picture });
        let sight: Sight = site.post(address).json(&task).send().await?.error_for_status()?.json().await?;
        looks.push((museum.picture(&json!(hit.picture)), sight.text));
        Ok(())
    };
    let ms = Times::of(&hits, look).await?.median();
    let task = json!({ "model": DEFAULT_BUILT_IN_VISION_MODEL, "looks": looks, "question": ABOUT_A_PICTURE });
    let theirs: Option<f64> = peers.run("vision.py", task)?;
    table.faster("First question about a picture", ms, theirs.map(|ms| ("PyTorch".to_owned(), ms)), 2.);
    Ok(())
}
