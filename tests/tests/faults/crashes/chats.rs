//! A visitor who asks, with and without photos, and deletes old chats.

use std::collections::{BTreeMap, BTreeSet};

use collex_tests::provider::Scripted;
use fastrand::Rng;
use reqwest::Method;
use serde_json::Value;

use crate::fixtures::*;

const MAX_CHATS: usize = 5;
const MAX_TURNS: usize = 4;

/// A question, and its answer if that was given to the end.
type Turn = (String, Option<Value>);

pub struct Chats {
    dice: Rng,
    asked: u32,
    /// By address.
    acknowledged: BTreeMap<String, Vec<Turn>>,
    /// The question that may or may not have arrived.
    asking: Option<String>,
    deleting: Option<String>,
}

impl Chats {
    pub fn new(dice: Rng) -> Self {
        Self { dice, asked: 0, acknowledged: BTreeMap::new(), asking: None, deleting: None }
    }

    pub async fn step(&mut self, rig: &Rig, visit: &Visit) -> reqwest::Result<()> {
        let chosen = self.dice.choice(&self.acknowledged).map(|(chat, turns)| (chat.clone(), turns.len()));
        match chosen {
            Some((chat, turns)) if self.acknowledged.len() >= MAX_CHATS || turns >= MAX_TURNS => {
                self.deleting = Some(chat.clone());
                visit.request(Method::DELETE, &chat).send().await?.error_for_status().unwrap();
                self.acknowledged.remove(&chat);
                self.deleting = None;
                Ok(())
            }
            Some((chat, _)) if self.dice.bool() => self.ask(rig, visit, Some(chat)).await,
            _ => self.ask(rig, visit, None).await,
        }
    }

    async fn ask(&mut self, rig: &Rig, visit: &Visit, chat: Option<String>) -> reqwest::Result<()> {
        self.asked += 1;
        let (question, photo) = (format!("Question {}", self.asked), self.dice.bool().then(|| self.dice.u32(100..104)));
        rig.provider.then(Scripted::text("Hello there. Welcome. Do ask again."));
        self.asking = Some(question.clone());
        let response = visit.ask(chat.as_deref().unwrap_or("api/chats"), &question, photo).await?;
        assert_eq!(response.status(), 200);
        let turns = self.acknowledged.entry(chat.unwrap_or_else(|| chat_of(&response))).or_default();
        turns.push((question, None));
        self.asking = None;
        let answer = answer_in(&response.text().await?).expect("a stream that closes has ended");
        assert_eq!(answer["end"]["kind"], "answered");
        turns.last_mut().unwrap().1 = Some(answer);
        Ok(())
    }

    /// Returns the hashes of the photos in them.
    pub async fn verify(&mut self, visit: &Visit) -> BTreeSet<String> {
        let (mut present, mut photos) = (BTreeMap::new(), BTreeSet::new());
        for summary in visit.json("api/chats").await.as_array().unwrap() {
            let chat = format!("api/chats/{}", text(&summary["id"]));
            let stored = visit.json(&chat).await["turns"].as_array().unwrap().clone();
            let known = self.acknowledged.remove(&chat).unwrap_or_default();
            assert!(stored.len() >= known.len().max(1), "{chat} has {stored:?}, and had {known:?}");
            for (at, turn) in stored.iter().enumerate() {
                let (question, answer) = known.get(at).cloned().unwrap_or_else(|| {
                    (self.asking.take().unwrap_or_else(|| panic!("{turn} was never asked, or was deleted")), None)
                });
                assert_eq!(turn["question"]["text"], question);
                assert!(turn["answer"]["end"].is_object(), "{turn} never ends");
                assert!(answer.is_none_or(|answer| answer == turn["answer"]), "{turn} has changed");
                photos.extend(turn["question"]["photo"].as_str().map(str::to_owned));
            }
            let turn = |turn: &Value| (text(&turn["question"]["text"]), Some(turn["answer"].clone()));
            present.insert(chat, stored.iter().map(turn).collect());
        }
        let lost = std::mem::replace(&mut self.acknowledged, present);
        assert!(lost.keys().all(|chat| Some(chat) == self.deleting.as_ref()), "{lost:?} is lost");
        (self.asking, self.deleting) = (None, None);
        photos
    }
}
