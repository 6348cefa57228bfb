//! What a curator withdraws leaves the stored log, wherever a copy of it was.

use std::sync::Arc;

use collex_agent::{Agent, Caller, Limits};
use collex_catalog::{Catalog, CollectionDraft, CollectionKey, RecordDraft, Scope};
use collex_embedding::{Embedder, ModelStore, Precision};
use collex_protocol::*;
use collex_search::Search;
use collex_visitors::{VisitorId, Visitors};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use serde_json::json;
use tempfile::TempDir;

struct Cabinet {
    folder: Arc<TempDir>,
    catalog: Catalog,
    key: CollectionKey,
    search: Search,
    visitors: Visitors,
    agent: Agent,
    caller: Caller,
}

impl Cabinet {
    async fn new() -> Self {
        let cabinet = Self::open(Arc::new(TempDir::new().unwrap())).await;
        let record = |[id, title, maker, worth, store]: [&str; 5]| RecordDraft {
            title: Some(title.into()),
            values: [("maker", maker), ("worth", worth), ("store", store)].map(|(n, v)| (n.into(), v.into())).into(),
            ..RecordDraft::new(id.parse().unwrap())
        };
        let records = [
            ["1", "Zebra jug", "Quirina Vandersloot", "48000 EUR", "Northern cellar"],
            ["2", "Plain jug", "Tobias Ahlgren", "350 EUR", "Attic"],
        ];
        cabinet.catalog.put_records(cabinet.key, "here", &records.map(record)).unwrap();
        cabinet.search.index_words().await.unwrap();
        cabinet
    }

    async fn open(folder: Arc<TempDir>) -> Self {
        let (catalog, visitors) = (Catalog::open(folder.path()).unwrap(), Visitors::open(folder.path()).unwrap());
        let fields = [
            ("maker", "Maker", FieldRole::Maker),
            ("worth", "Insured sum", FieldRole::Other),
            ("store", "Store", FieldRole::Other),
        ];
        let fields =
            fields.map(|(name, label, role)| FieldInfo { name: name.into(), label: label.into(), role }).into();
        let key = catalog
            .put_collection(&CollectionDraft { fields, ..CollectionDraft::new("jugs".parse().unwrap(), "here") }, false)
            .unwrap();
        let unused = Embedder::local("some/model", Precision::Int8, ModelStore::new(folder.path().join("models")));
        let search = Search::open(folder.path(), catalog.clone(), unused).await.unwrap();
        let agent = Agent::new(search.clone(), visitors.clone(), vec![], Limits::default());
        let caller = Caller { visitor: VisitorId::from_secret("mine"), scope: Scope::Everything };
        Self { folder, catalog, key, search, visitors, agent, caller }
    }

    /// A finished chat, whose first tool found both jugs.
    fn chat(&self, question: &str, events: Vec<Event>) -> ChatId {
        let chat = self.visitors.start_chat(&self.caller.visitor, question).unwrap();
        let asked = Event::Asked(Question { text: question.into(), photo: None, model: "any".into() });
        let found = Outcome::Records { records: vec![jug(1).into(), jug(2).into()], total: Some(2), fit: Fit::Matches };
        let opening = [vec![asked], step(json!({ "query": "jug" }), found)].concat();
        for event in opening.iter().chain(&events).chain([&Event::Ended { end: End::Answered }]) {
            self.visitors.append(&chat, event, None).unwrap();
        }
        chat.id().clone()
    }

    fn make_private(&self, field: &str) {
        self.catalog.curate(self.key, |curation| _ = curation.private.insert(field.into(), true)).unwrap();
    }

    fn hide(&self, record: &RecordRef, hidden: bool) {
        let key = self.catalog.record_key(&Scope::Curator, record).unwrap().unwrap();
        self.catalog.correct(&[(key, Correction { hidden, ..Correction::default() })]).unwrap();
    }

    async fn answer(&self, id: &ChatId) -> Answer {
        let chat = self.agent.chat(&self.caller, id).await.unwrap();
        chat.turns[0].to_answer(id.clone(), &chat.shelf, "en")
    }

    async fn count(&self, q: Option<&str>, by: Option<&str>) -> Vec<Event> {
        let request = CountRequest { q: q.map(Into::into), by: by.map(Into::into), ..CountRequest::default() };
        step(
            json!({ "query": q, "group_by": by }),
            Outcome::Count(self.search.count(&Scope::Everything, request).await.unwrap()),
        )
    }

    /// In any file of the chats, overwritten or not.
    fn assert_forgotten(&self, secrets: &[&str]) {
        for name in ["visitors.sqlite", "visitors.sqlite-wal"] {
            let bytes = std::fs::read(self.folder.path().join(name)).unwrap_or_default();
            let stored = String::from_utf8_lossy(&bytes).to_lowercase();
            secrets.iter().for_each(|secret| assert!(!stored.contains(secret), "{secret} is in {name}"));
        }
    }
}

fn jug(number: u8) -> RecordRef {
    RecordRef { collection: "jugs".parse().unwrap(), id: number.to_string().parse().unwrap() }
}

fn step(arguments: serde_json::Value, outcome: Outcome) -> Vec<Event> {
    let call = ToolCall { id: "call".into(), name: "tool".into(), arguments, provider_data: None };
    vec![Event::Called { calls: vec![call] }, Event::Returned { call: 0, outcome }]
}

fn said(parts: impl IntoIterator<Item = Part>) -> Vec<Event> {
    parts.into_iter().map(|part| Event::Said { part }).collect()
}

fn text(text: &str) -> Part {
    Part::Text { text: text.into() }
}

#[tokio::test]
async fn a_private_field_leaves_every_kind_of_event() {
    let cabinet = Cabinet::new().await;
    let idea = |theme: &str| Idea { theme: theme.into(), records: 1, example: jug(1).into() };
    let shares = |value: &str| Connection {
        found: jug(2).into(),
        reason: Reason::Shares { label: "Store".into(), value: value.into() },
    };
    let events = [
        cabinet.count(None, Some("store")).await,
        cabinet.count(Some("Northern cellar"), None).await,
        step(json!({}), Outcome::Ideas { ideas: vec![idea("Northern cellar"), idea("Zebra jug")] }),
        step(
            json!({ "where": ["worth>=48000"] }),
            Outcome::Connections { connections: vec![shares("Northern cellar")] },
        ),
        step(json!({}), Outcome::Failed { message: "nothing is in the Northern cellar".into() }),
        said([
            Part::Record { record: jug(1) },
            text(" is by Quirina Vandersloot. It is insured for **48,"),
            text("000** euros. Es steht unten."),
            Part::Cite { record: jug(1), name: "store".into() },
            text(" Both are jugs.\n- The label says "),
            Part::Quote { record: jug(2), name: "store".into(), text: "Attic".into() },
            text("\n- Try "),
            Part::Idea { idea: idea("Northern cellar") },
            text("\n- That is all."),
        ]),
        vec![Event::Suggested { follow_ups: vec!["What else is in the attic?".into(), "Who made it?".into()] }],
    ];
    let chat = cabinet.chat("Show me Northern cellar", events.concat());
    cabinet.make_private("worth");
    cabinet.make_private("store");
    cabinet.agent.settle_withdrawals().await.unwrap();

    cabinet.assert_forgotten(&["48,", "48000", "cellar", "attic", "unten"]);
    let answer = cabinet.answer(&chat).await;
    assert_eq!(answer.text, "Zebra jug is by Quirina Vandersloot. […] Both are jugs.\n- […]\n- […]\n- That is all.");
    assert_eq!((answer.ideas, answer.follow_ups), (vec!["Zebra jug".to_owned()], vec!["Who made it?".to_owned()]));
    assert_eq!(answer.cards.len(), 2);
    assert_eq!(cabinet.agent.chats(&cabinet.caller).await.unwrap()[0].title, "Show me […]");
    assert_eq!(cabinet.catalog.latest_withdrawal().unwrap(), None);
}

#[tokio::test]
async fn a_hidden_record_takes_its_sentences_and_groups_along_and_its_card_comes_back() {
    let cabinet = Cabinet::new().await;
    let speech = said([
        Part::Record { record: jug(1) },
        text(" is lovely. It has stripes.\n"),
        Part::Record { record: jug(2) },
        text(" is simple. Dr. Q. Vandersloot made the other."),
    ]);
    let chat = cabinet.chat("Which jugs are there?", [cabinet.count(None, Some("maker")).await, speech].concat());
    cabinet.hide(&jug(1), true);
    cabinet.agent.settle_withdrawals().await.unwrap();

    cabinet.assert_forgotten(&["vandersloot", "stripes"]);
    let answer = cabinet.answer(&chat).await;
    assert_eq!((answer.text.as_str(), answer.cards.len()), ("[…]\nPlain jug is simple. […]", 1));
    let turns = cabinet.agent.chat(&cabinet.caller, &chat).await.unwrap().turns;
    let Some(Outcome::Count(Count { grouped: Some(makers), .. })) = turns[0].outcomes().nth(1) else {
        panic!("{turns:?}")
    };
    assert_eq!(makers.groups.iter().map(|group| &group.label).collect::<Vec<_>>(), ["Tobias Ahlgren"]);

    cabinet.hide(&jug(1), false);
    assert_eq!(cabinet.answer(&chat).await.cards.len(), 2);
}

#[tokio::test]
async fn a_deletion_just_before_a_crash_is_finished_afterwards() {
    let cabinet = Cabinet::new().await;
    let chats = [(); 2].map(|()| cabinet.chat("Jugs?", said([text("I found two. One is by Quirina Vandersloot.")])));
    assert!(cabinet.catalog.remove_collection(&jug(1).collection).unwrap());
    let folder = cabinet.folder.clone();
    drop(cabinet);

    let cabinet = Cabinet::open(folder).await;
    assert_eq!(cabinet.answer(&chats[0]).await.text, "I found two. […]", "a reader does not have to wait for the rest");
    cabinet.agent.settle_withdrawals().await.unwrap();
    cabinet.assert_forgotten(&["vandersloot"]);
}

#[tokio::test]
async fn a_chat_that_met_nothing_withdrawn_stays_as_it_is() {
    let cabinet = Cabinet::new().await;
    let chat = cabinet
        .chat("Jugs?", [cabinet.count(None, Some("maker")).await, said([text("One is by Tobias Ahlgren.")])].concat());
    let before = cabinet.agent.chat(&cabinet.caller, &chat).await.unwrap().turns;
    let other = RecordDraft { title: Some("One by Tobias".into()), ..RecordDraft::new(jug(3).id) };
    cabinet.catalog.put_records(cabinet.key, "here", &[other]).unwrap();
    cabinet.hide(&jug(3), true);
    cabinet.agent.settle_withdrawals().await.unwrap();
    assert_eq!(cabinet.agent.chat(&cabinet.caller, &chat).await.unwrap().turns, before);
}

#[tokio::test]
async fn a_title_is_clean_as_soon_as_it_is_read() {
    let cabinet = Cabinet::new().await;
    let [opened, _] = [(); 2].map(|()| cabinet.chat("Show me Zebra jug", vec![]));
    cabinet.hide(&jug(1), true);
    assert_eq!(cabinet.agent.chat(&cabinet.caller, &opened).await.unwrap().summary.title, "Show me […]");
    let listed = cabinet.agent.chats(&cabinet.caller).await.unwrap();
    assert_eq!(listed.iter().map(|chat| chat.title.as_str()).collect::<Vec<_>>(), ["Show me […]"; 2]);
}

proptest! {
    #![proptest_config(Config { cases: 8, max_shrink_iters: 0, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_same_sentences_go_however_the_answer_was_streamed(lengths in prop::collection::vec(1..9_usize, 120)) {
        let mut letters = "Schön, nicht? Er kostet 48 000 €. 好看。它值48,000欧元。Two jugs. Its insured sum is high.".chars();
        let pieces = lengths.iter().map(|length| letters.by_ref().take(*length).collect::<String>());
        let pieces: Vec<_> = pieces.filter(|piece| !piece.is_empty()).map(|piece| text(&piece)).collect();
        let left = tokio::runtime::Runtime::new().unwrap().block_on(async {
            let cabinet = Cabinet::new().await;
            let chat = cabinet.chat("Jugs?", said(pieces));
            cabinet.make_private("worth");
            cabinet.answer(&chat).await.text
        });
        prop_assert_eq!(left, "Schön, nicht? […] 好看。[…]Two jugs. […]");
    }
}
