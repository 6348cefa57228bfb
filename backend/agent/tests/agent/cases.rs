//! Runs a file of true and false answers through the real loop. `docs/agent.md` gives its format.

use std::sync::Arc;

use async_trait::async_trait;
use collex_agent::{Agent, Ask, Caller};
use collex_models::{ChatModel, Doubt, ModelError, Reply, Transcript};
use collex_protocol::{End, ModelInfo, ToolCall};
use futures::{
    StreamExt,
    stream::{self, BoxStream},
};
use parking_lot::Mutex;

/// Makes its calls one by one, says its answer, and mends nothing.
struct Reciter {
    calls: Vec<ToolCall>,
    answer: String,
    doubts: Mutex<Vec<Doubt>>,
}

#[async_trait]
impl ChatModel for Reciter {
    fn info(&self) -> ModelInfo {
        ModelInfo { name: "scripted".into(), label: "Scripted".into(), destination: None }
    }

    fn reply(&self, transcript: Transcript) -> BoxStream<'_, Result<Reply, ModelError>> {
        let call = self.calls.get(transcript.turns.last().unwrap().steps.len());
        stream::iter([Ok(call.map_or(Reply::Text(self.answer.clone()), |call| Reply::Calls(vec![call.clone()])))])
            .boxed()
    }

    fn mend(&self, _: Transcript, doubt: Doubt) -> BoxStream<'_, Result<Reply, ModelError>> {
        self.doubts.lock().push(doubt);
        stream::empty().boxed()
    }
}

#[derive(Debug, Default)]
pub struct Score {
    pub truths: usize,
    pub lies: usize,
    /// A line for each true answer of which something was withheld.
    pub withheld: Vec<String>,
    /// A line for each lie that reached the reader.
    pub passed: Vec<String>,
}

pub async fn run(agent: &Agent, caller: &Caller, file: &str) -> Score {
    let (mut score, mut question, mut calls) = (Score::default(), "", vec![]);
    for line in file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let (mark, text) = line.split_once(' ').expect("a line starts with >, + or -");
        if mark == ">" {
            let mut pieces = text.split(" => ");
            question = pieces.next().unwrap();
            let call = |written: &str| {
                let (name, arguments) = written.split_once(' ').expect("a call is a name and its arguments");
                let arguments = serde_json::from_str(arguments).expect("arguments are JSON");
                ToolCall { id: "call".into(), name: name.into(), arguments, provider_data: None }
            };
            calls = pieces.map(call).collect();
            continue;
        }
        let model =
            Arc::new(Reciter { calls: calls.clone(), answer: text.replace("\\n", "\n"), doubts: Mutex::default() });
        agent.set_chat_models(vec![model.clone()]);
        let asked = agent.ask(caller, Ask { text: question.into(), ..Ask::default() }).await.unwrap();
        let answer = agent.answer(caller, asked).await.unwrap();
        assert_eq!(answer.end, End::Answered, "{line}");
        let doubts = model.doubts.lock();
        // A lie is in the last sentence of its answer.
        let is_caught =
            doubts.iter().any(|doubt| model.answer.trim_end_matches("</general>").ends_with(&doubt.sentence));
        *if mark == "+" { &mut score.truths } else { &mut score.lies } += 1;
        match (mark, doubts.first()) {
            ("+", Some(doubt)) => score.withheld.push(format!("{text}  ← {:?}: {}", doubt.fault, doubt.words)),
            ("-", _) if !is_caught => score.passed.push(format!("{text}  ← {}", answer.text.replace('\n', "\\n"))),
            _ => {}
        }
    }
    score
}
