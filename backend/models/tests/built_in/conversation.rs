//! Quoting, pointing back, and the questions that are offered next.

use collex_models::{Transcript, builtin::follow_ups};
use collex_prompts::built_in::Language;
use collex_protocol::{Fit, Tokens};
use serde_json::json;

use crate::chat::{Chat, last_call};

#[test]
fn a_question_about_a_long_field_gets_the_sentences_that_answer_it() {
    let mut chat = Chat::default();
    chat.says("English search: lamps");
    let repaired = chat.says("was it repaired? => English fact: repairs; of: it").text;
    assert!(repaired.ends_with(":\n\n- Notes: “The handle was mended.”"), "{repaired}");
    let bought = chat.says("它是在哪里买的？ => Chinese fact: provenance; of: it").text;
    assert!(bought.ends_with("\n\n- Notes: “It was bought in Tunis by J. Doe.”"), "{bought}");
    for line in ["any cracks? => English fact: cracks; of: it", "was it stolen? => English fact: stolen; of: it"] {
        let text = chat.says(line).text;
        assert!(text.starts_with("The catalogue does not say that") && !text.contains('“'), "{text}");
    }
}

#[test]
fn a_record_is_found_again_by_what_it_is_and_several_are_told_together() {
    let mut chat = Chat::default();
    chat.says("English search: lamps");
    chat.says("English details: third");
    assert!(chat.says("how old is that ship? => English fact: date; of: it").text.contains("(L.1)"));
    let each = chat.says("when were they made? => English fact: date; of: it");
    assert_eq!((each.text.matches("Date: ca. 100").count(), each.cards.len()), (3, 3));
}

#[test]
fn the_older_ones_are_the_older_half() {
    let mut chat = Chat::default();
    chat.says("English search: lamps");
    let older = chat.says("only the older ones => English narrow: older");
    assert_eq!(last_call(&older), json!({ "search_records": { "query": "lamps", "sort": "date", "limit": 2 } }));
    chat.says("English similar: first");
    let alike = chat.says("only those before 1900 => English narrow: 1900");
    assert_eq!(last_call(&alike), json!({ "search_records": { "like": ["r1"], "where": ["date<1900"] } }));
}

#[test]
fn more_of_the_same_subject_is_the_next_page() {
    let mut chat = Chat::default();
    chat.says("English search: lamps");
    assert_eq!(chat.says("any more lamps? => English search: lamps").cards[0].id.as_str(), "lamp-3");
}

#[test]
fn alternatives_are_searched_and_counted_each() {
    let found = Chat::default().says("English search: lamps or ghosts").text;
    assert!(
        found.starts_with("Here is what I found for “lamps”. I found nothing that clearly matches “ghosts”."),
        "{found}"
    );
    let counted = Chat::default().says("how many hares or Ada? => English count: hares").text;
    assert!(counted.ends_with("- hares: 5\n- Ada: 2"), "{counted}");
}

#[test]
fn follow_ups_fit_the_state_of_the_chat() {
    let mut chat = Chat::default();
    let first = chat.says("English search: lamps");
    assert_eq!(first.follow_ups, ["Show me more", "Tell me about the first one", "More like the first one"]);
    assert_eq!(first.tokens, Tokens { read: 7, written: 3 });
    assert_eq!(
        chat.says("English fact: culture; of: it").follow_ups[..],
        ["Read its label", "Show me similar objects", "When was it made?"]
    );
    assert!(!chat.says("English more").follow_ups.contains(&"Show me more".into()));
    // It has no picture, no maker and no size, and its date has just been told.
    assert_eq!(
        chat.says("English details: last").follow_ups,
        ["Tell me about its collection", "Which collections are there?"]
    );
    assert!(follow_ups(&Transcript { turns: chat.turns, ..Transcript::default() }, Language::default()).is_empty());
}

#[test]
fn every_follow_up_works_in_every_language_without_the_model() {
    let starts =
        ["hello", "search: lamps", "details: L.0", "look: L.0", "ideas: all", "collection: oil", "count: Roman"];
    for (language, start) in Language::all().flat_map(|language| starts.map(|start| (language, start))) {
        for choice in 0..3 {
            let mut chat = Chat::default();
            chat.sends("", Some(Fit::SameObject));
            let mut answer = chat.says(&format!("{} {start}", language.name()));
            for _ in 0..3 {
                assert!((2..=3).contains(&answer.follow_ups.len()), "{start}: {:?}", answer.follow_ups);
                let question = answer.follow_ups[choice % answer.follow_ups.len()].clone();
                answer = chat.clicks(&question);
                assert!(!answer.tools.is_empty() && answer.tokens == Tokens::default(), "{question}: {}", answer.text);
            }
        }
    }
}
