//! Measures CollEX under load, on a server of its own with the sample. Memory is read from Linux's `/proc`.
//!
//! ```sh
//! cargo build --workspace && cargo run --example load
//! ```

use std::time::{Duration, Instant};

use collex_tests::{
    crowd::Crowd,
    museum::{Museum, Server},
    provider::MockProvider,
};

const CLASS: usize = 30;
const CHATS: usize = 200;
const WAVES: usize = 160;

const WISHES: [&str; 6] = ["show me", "do you have any", "I'm looking for", "can you find", "got any", "I want to see"];
const THINGS: [&str; 5] = ["purple crystals", "red leaves", "cubes", "oak leaves", "yellow minerals"];

#[tokio::main]
async fn main() {
    class().await;
    chats().await;
}

async fn class() {
    let museum = Museum::with_sample().with_built_in_model();
    let server = museum.serve();
    let crowd = Crowd::at(&server.url);
    let questions: Vec<_> = (0..CLASS).map(|at| format!("{} {}", WISHES[at % 6], THINGS[at % 5])).collect();
    for when in ["just after the start", "warm"] {
        let mut slowest = Duration::ZERO;
        let heard = tokio::select! {
            heard = crowd.asks(&questions) => heard,
            _ = browse(&server, &mut slowest) => unreachable!("it browses for good"),
        };
        let mut cards: Vec<_> = heard.iter().map(|it| it.first_cards.expect("everyone gets cards")).collect();
        cards.sort();
        let place = heard.iter().map(|it| it.place).max().unwrap_or(0);
        println!(
            "{CLASS} ask the built-in model, {when}: cards after {:.1?} (median) to {:.1?}; last place in line {place}; \
             slowest page or search meanwhile {slowest:.0?}; peak memory {} MB",
            cards[CLASS / 2],
            cards[CLASS - 1],
            megabytes(&server, "VmHWM:"),
        );
    }
}

async fn browse(server: &Server, slowest: &mut Duration) {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    for path in ["", "collections", "api/search?q=leaf&mode=words"].iter().cycle() {
        let start = Instant::now();
        let response = client.get(format!("{}{path}", server.url)).send().await.unwrap();
        response.error_for_status().unwrap().bytes().await.unwrap();
        *slowest = start.elapsed().max(*slowest);
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
}

async fn chats() {
    let provider = MockProvider::start([]);
    let museum = Museum::with_sample().with_provider(&provider);
    let server = museum.serve();
    let crowd = Crowd::at(&server.url);
    for wave in 1..=WAVES {
        let start = Instant::now();
        crowd.chats_with(&provider, CHATS, "leaf").await;
        let memory = megabytes(&server, "RssAnon:");
        println!("{CHATS} chats at once, wave {wave}: all right after {:.1?}; {memory} MB of heap", start.elapsed());
    }
}

fn megabytes(server: &Server, line: &str) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.pid())).unwrap();
    let kilobytes =
        status.lines().find_map(|it| it.strip_prefix(line)?.trim().strip_suffix(" kB")?.parse::<u64>().ok());
    kilobytes.expect("the system says how much memory is used") / 1000
}
