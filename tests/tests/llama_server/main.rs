//! A conversation between the `collex` binary and a real llama-server.
//!
//! The model is tiny and follows the examples in `template.jinja`, so this tests the protocol and not the answers: the
//! server's own model list, chat template, tool call parser and stream.

mod built_in;
mod gguf;

use std::{
    fs::{self, File},
    path::Path,
    process::{Child, Command},
    thread::sleep,
    time::Duration,
};

use collex_tests::museum::Museum;
use serde_json::Value;

struct LlamaServer {
    process: Child,
    url: String,
}

impl LlamaServer {
    fn start(model: &Path, log: &Path) -> Self {
        let output = File::create(log).unwrap();
        let process = Command::new("llama-server")
            .args(["--host", "127.0.0.1", "--port", "0", "--ctx-size", "8192", "--parallel", "1", "--temp", "0"])
            // Its threads spin while they wait for each other, which is far slower than one thread on a busy machine.
            .args(["--threads", "1", "--n-predict", "100"])
            .args(["--chat-template", include_str!("template.jinja"), "--model"])
            .arg(model)
            .stdout(output.try_clone().unwrap())
            .stderr(output)
            .spawn();
        let process = process.expect("llama-server should be on PATH; `cargo xtask test` puts it there");
        let mut server = Self { process, url: String::new() };
        let written = || String::from_utf8_lossy(&fs::read(log).unwrap()).into_owned();
        for _ in 0..600 {
            // It says this once the model is loaded.
            if let Some((url, _)) = written().split_once("listening on ").and_then(|(_, rest)| rest.split_once('\n')) {
                server.url = url.split_whitespace().next().unwrap().into();
                return server;
            }
            assert!(server.process.try_wait().unwrap().is_none(), "llama-server stopped:\n{}", written());
            sleep(Duration::from_millis(100));
        }
        panic!("llama-server did not start:\n{}", written());
    }
}

impl Drop for LlamaServer {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

/// The titles on the cards of an answer that searched for `query`.
fn titles_found(answer: &Value, query: &str) -> Vec<String> {
    assert_eq!(answer["end"]["kind"], "answered", "{answer}");
    assert_eq!(answer["tools"][0]["name"], "search_records", "{answer}");
    assert_eq!(answer["tools"][0]["arguments"]["query"], query, "{answer}");
    answer["cards"].as_array().unwrap().iter().map(|card| card["title"].as_str().unwrap().into()).collect()
}

#[test]
#[ignore = "needs llama-server on PATH, and downloads models"]
fn a_visitor_talks_to_the_sample_through_llama_server() {
    let model = tokio::runtime::Runtime::new().unwrap().block_on(gguf::small_model()).unwrap();
    let museum = Museum::with_sample().with("COLLEX_TURN_SECONDS", "300");
    let server = LlamaServer::start(&model, &museum.scratch("llama-server.log"));
    let museum = museum.with("COLLEX_CHAT_URL", &server.url);

    let first = museum.json(["ask", "Show me quartz", "--model", "custom"]);

    let quartz = titles_found(&first, "quartz");
    assert!(quartz[0].to_lowercase().contains("quartz"), "{first}");
    assert!(first["text"].as_str().unwrap().contains(&quartz[0]), "the model's [r1] becomes a title: {first}");

    let chat = first["chat"].as_str().unwrap();
    let second = museum.json(["ask", "Show me knots", "--model", "custom", "--chat", chat]);

    assert!(titles_found(&second, "knots")[0].to_lowercase().contains("knot"), "{second}");
    assert!(second["chat"] == chat && second["text"] != "", "{second}");
}
