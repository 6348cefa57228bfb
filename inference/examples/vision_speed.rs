//! Times SmolVLM on a picture: a first question, a follow-up, and reading its text.
//!
//! `cargo run --example vision_speed -- PICTURE [int8|f32]`

use std::{env, error::Error, time::Instant};

use collex_inference::{
    ComputePool, ModelStore, Priority, Progress,
    smolvlm::{Prompt, SmolVlm, Tiling},
};

const MODEL: &str = "HuggingFaceTB/SmolVLM-500M-Instruct";
const FIRST: &str = "What is shown in this picture?";
const FOLLOW_UP: &str = "Describe its colours and its background.";
const READ: &str = "Extract all the text from the image, line by line, from top to bottom, including every number.";
const MOST_TOKENS: usize = 20;
const RUNS: usize = 5;

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("usage: vision_speed PICTURE [int8|f32]")?;
    let precision = env::args().nth(2).map(|name| name.parse()).transpose()?.unwrap_or_default();
    let picture = image::open(path)?.into_rgb8();
    let store = ModelStore::new(ModelStore::default_folder());
    let files = store.fetch(MODEL, SmolVlm::FILES, &Progress::new(MODEL)).await?;

    let start = Instant::now();
    let model = SmolVlm::load(&files, precision)?;
    println!("loading        {:6.3} s", start.elapsed().as_secs_f64());

    let turn = &mut ComputePool::shared().turn(Priority::Vision);
    let prompt = |question| Prompt { most_tokens: MOST_TOKENS, ..Prompt::new(question) };
    let seen = timed("seeing", RUNS, || model.see(&picture, Tiling::Whole, turn))?;
    let first = timed("first question", RUNS, || {
        model.answer(Some(&model.see(&picture, Tiling::Whole, turn)?), &prompt(FIRST), turn)
    })?;
    let follow_up = timed("follow-up", RUNS, || model.answer(Some(&seen), &prompt(FOLLOW_UP), turn))?;
    timed("yes or no", RUNS, || model.weigh(Some(&seen), &prompt("Is it made of metal?"), &["yes", "no"], turn))?;
    let read = timed("reading", 1, || model.transcribe(&model.see(&picture, Tiling::Fitted, turn)?, READ, 300, turn))?;
    for answer in [first, follow_up, read] {
        println!("{:3} tokens: {:?}", answer.tokens.len(), answer.text);
    }
    Ok(())
}

/// Prints the median time.
fn timed<T, E>(name: &str, runs: usize, mut work: impl FnMut() -> Result<T, E>) -> Result<T, E> {
    let mut seconds = vec![];
    loop {
        let start = Instant::now();
        let result = work()?;
        seconds.push(start.elapsed().as_secs_f64());
        if seconds.len() >= runs {
            seconds.sort_by(f64::total_cmp);
            println!("{name:14} {:6.3} s", seconds[runs / 2]);
            return Ok(result);
        }
    }
}
