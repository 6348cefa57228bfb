//! What the adapter makes of each short call.

use collex_models::builtin::Choice;
use collex_protocol::*;
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{Value, json};

use crate::chat::{Chat, last_call};

#[test]
fn a_search_leads_to_kin_facts_and_the_collection() {
    let mut chat = Chat::default();
    let found = chat.says("English search: clay lamps");
    assert_eq!(last_call(&found), json!({ "search_records": { "query": "clay lamps", "asked": "clay lamps" } }));
    assert!(found.text.contains("The first is Lamp with a hare (L.0)."));

    assert_eq!(last_call(&chat.says("English similar: second")), json!({ "similar_records": { "like": "r2" } }));
    assert_eq!(
        chat.says("English fact: maker, date; of: it").text,
        "No maker is recorded for Lamp with a ship (L.1). Its record in Oil Light does give:\n\n- Culture: Roman\n- Date: ca. 100"
    );
    assert!(chat.says("English also: last").text.starts_with("No maker is recorded for Plain lamp (L.2)."));
    assert_eq!(
        chat.says("English collection: it").text,
        "Oil Light has 6 records.\n\n- Description: Clay lamps.\n- Licence: CC0"
    );
}

#[test]
fn pages_and_follow_ups_build_on_what_was_shown() {
    let mut chat = Chat::default();
    assert!(chat.says("English details: third").text.starts_with("Which object do you mean?"));
    assert_eq!(last_call(&chat.says("English count: records; in: the catalogue")), json!({ "statistics": {} }));
    assert!(chat.says("English count: lamps").text.starts_with("6 records match “lamps”."));
    assert!(chat.says("English also: jugs").text.starts_with("No record contains the words “jugs”."));
    chat.says("English search: lamps; in: oil");
    let narrowed = chat.says("English narrow: Roman").tools.pop().unwrap().arguments;
    assert_eq!((&narrowed["where"][0], &narrowed["collection"]), (&json!("any=Roman"), &json!("light")));
    assert_eq!(chat.says("English more").cards[0].id.as_str(), "lamp-3");
    assert_eq!(last_call(&chat.says("English details: ship")), json!({ "get_record": { "record": "r5" } }));
    assert_eq!(chat.says("English more").text, "There are no more.");
    assert!(chat.says("English details: seventh").text.starts_with("Which object do you mean?"));
}

#[test]
fn a_click_on_an_idea_searches_for_it_in_the_chats_language() {
    let mut chat = Chat::default();
    assert!(chat.says("Hast du Ideen zu Lampen? => German ideas: lamps").text.contains("1. Hare lamps"));
    assert!(chat.clicks("Zeig mir Hare lamps").text.starts_with("Das habe ich zu „Hare lamps“ gefunden."));
}

#[test]
fn long_fields_are_given_only_when_asked_about() {
    let mut chat = Chat::default();
    chat.says("English search: lamps");
    let overview = chat.says("English details: first").text;
    assert!(overview.ends_with("ask me for: Notes.") && !overview.contains("mended"));
    assert!(chat.says("English fact: mended; of: it").text.contains("The handle was mended."));
    assert!(chat.says("English fact: year; of: it").text.ends_with("Oil Light:\n\n- Date: ca. 100"));
    assert!(chat.says("English fact: value; of: it").text.starts_with("The catalogue does not say that"));
}

#[test]
fn it_owns_up_to_near_misses_failures_and_its_limits() {
    let mut chat = Chat::default();
    assert!(chat.says("English search: submarines").text.ends_with("These are only the nearest things."));
    assert!(!chat.says("English fact: date; of: submarine").text.contains("ca. 100"));
    assert!(chat.says("English search: trouble").text.starts_with("That look-up did not work."));
    for line in ["English general: tides", "English fact: capital; of: Peru"] {
        let declined = chat.says(line);
        assert!(declined.text.contains("stronger model") && declined.cards.is_empty());
    }
    assert!(chat.says("English vague").text.ends_with('?'));
}

#[test]
fn a_photo_is_searched_at_once_and_claimed_only_when_it_is_the_object() {
    let answer = |line, fit| Chat::default().sends(line, Some(fit));
    let same = answer("", Fit::SameObject);
    assert_eq!(last_call(&same), json!({ "similar_records": { "like": "p1" } }));
    assert!(
        same.text.starts_with("Your photo very likely shows Lamp with a hare (L.0).") && same.text.contains("Roman")
    );
    assert!(answer("", Fit::Similar).text.starts_with("I cannot be sure"));
    assert!(!answer("English fact: date; of: it", Fit::Nearest).text.contains("ca. 100"));
    assert!(answer("German fact: date; of: it", Fit::SameObject).text.ends_with("- Datierung: ca. 100"));
}

#[test]
fn the_visitors_word_or_its_translation_is_counted_whichever_records_have() {
    let mut chat = Chat::default();
    assert_eq!(chat.says("German count: Lampen = lamps").text, "Zu „Lampen (lamps)“ gibt es 6 Einträge.");
    assert_eq!(chat.says("French count: lamps = jugs").text, "Il y a 6 notices pour « lamps ».");
}

#[test]
fn searched_words_cannot_become_markup_or_handles() {
    let text = Chat::default().says("English search: ![r1](x) <b>lamps</b> `a`").text;
    assert!(!text.contains(['[', '<', '`']), "{text}");
}

fn any_line() -> impl Strategy<Value = String> {
    let language = "(English|German|French|Spanish|Portuguese|Russian|Chinese|Korean|Indonesian|Bengali|Dutch)";
    let words = "(all|it|them|first|ninth|last|lamps|oil|hare|L\\.4|trouble|Lampen = lamps|x = y)";
    let call = format!(
        "((search|count|similar): {words}(; in: {words})?|(details|look|describe|read|point|compare|kin|collection|collections|ideas|general|narrow|also): {words}\
         |fact: (maker|size|rights|repairs|description|odd)(, date)?; of: {words}|more|again|total|help|hello|thanks|vague)"
    );
    proptest::string::string_regex(&format!("{language} {call}")).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..ProptestConfig::default() })]

    /// `Chat` itself checks each turn. A sentence missing from a language would be withheld, and fail that check.
    #[test]
    fn any_chat_gets_backed_answers_within_its_limits(
        turns in prop::collection::vec((any_line(), prop::option::weighted(0.2, 0..3usize), prop::option::weighted(0.1, 0..3usize)), 1..8),
    ) {
        let mut chat = Chat::default();
        for (line, limit, photo) in turns {
            chat.limit = limit;
            let answer = chat.sends(&line, photo.map(|fit| [Fit::SameObject, Fit::Similar, Fit::Nearest][fit]));
            prop_assert!(!answer.text.contains(['$', '{', '\u{2068}']), "{}", answer.text);
        }
    }

    #[test]
    fn a_choice_survives_the_log(line in any_line()) {
        let choice = Choice::parse(&line).unwrap();
        prop_assert_eq!(Choice::parse(&choice.to_string()), Some(choice));
    }
}

#[test]
fn every_language_has_every_sentence_with_the_same_variables() {
    use collex_prompts::built_in::Language;
    let (entry, variable) =
        (regex::Regex::new(r"(?m)^([a-z-]+) =(.*(\n( .*)?$)*)").unwrap(), regex::Regex::new(r"\$\w+").unwrap());
    let outline = |language: Language| -> Vec<(String, std::collections::BTreeSet<String>)> {
        let variables = |text: &str| variable.find_iter(text).map(|name| name.as_str().into()).collect();
        entry.captures_iter(language.source()).map(|entry| (entry[1].into(), variables(&entry[2]))).collect()
    };
    assert!(outline(Language::default()).len() > 40);
    Language::all()
        .for_each(|language| assert_eq!(outline(language), outline(Language::default()), "{}", language.name()));
}

#[test]
fn a_period_an_order_and_a_grouping_become_arguments_and_leave_the_words() {
    let arguments = |line: &str| Chat::default().says(line).tools.pop().unwrap().arguments;
    let oldest = arguments("English search: the oldest lamps from the 2nd century BC");
    assert_eq!([&oldest["query"], &oldest["where"][0], &oldest["sort"]], ["lamps", "date=2nd century BC", "date"]);
    assert_eq!(
        arguments("English count: objects before 1900 by decade"),
        json!({ "where": ["date<1900"], "group_by": "decade" })
    );
    assert_eq!(
        counted(&Chat::default().says("German count: lamps zwischen 1880 und 1890"))["where"][0],
        "date=1880–1890"
    );
    assert_eq!(arguments("English search: lamps from 1923.45")["query"], "lamps from 1923.45");
    assert_eq!(arguments("English details: oldest lamps")["sort"], "date");
    assert_eq!(last_call(&Chat::default().says("English count: all; in: there")), json!({ "statistics": {} }));
}

/// The arguments of the count that the answer gives.
fn counted(answer: &Answer) -> Value {
    answer.tools.iter().rfind(|call| call.name == "count_records").unwrap().arguments.clone()
}

#[test]
fn a_count_uses_or_names_every_telling_word() {
    let ask = |line| Chat::default().says(line);
    let roman = ask("How many lamps are Roman? => English count: lamps");
    assert_eq!(counted(&roman), json!({ "query": "lamps", "where": ["any=Roman"] }));
    assert!(roman.text.contains("“lamps + Roman”") && roman.text.contains("“Culture”"), "{}", roman.text);
    let made = ask("How many lamps did Ada Clay make? => English count: lamps; in: oil");
    assert_eq!(counted(&made), json!({ "query": "lamps Ada Clay", "collection": "light" }));
    assert_eq!(counted(&ask("Wie viele Objekte zu Ada gibt es? => German count: all")), json!({ "query": "Ada" }));
    assert!(
        ask("how many lamps are haunted? => English count: lamps").text.contains("not take “haunted” into account")
    );
    assert!(ask("how many lamps have a hat? => English count: lamps").text.contains("“hat”"));
    assert_eq!(counted(&ask("how many lamps have no maker? => English count: lamps"))["where"], json!(["maker="]));
    assert!(ask("how many records show ghosts? => English count: all").text.starts_with("No record contains"));
    assert_eq!(counted(&ask("English count: hares by Roman")), json!({ "query": "hares", "where": ["any=Roman"] }));
    assert!(ask("how many hares did Ada make? => English count: hares").text.ends_with("- hares: 5\n- Ada: 2"));
    let sized = ask("how many lamps are taller than 10 cm and weigh less than 5 grams? => English count: lamps");
    assert_eq!(counted(&sized)["where"], json!(["height>10 cm", "weight<5 g"]));
    assert_eq!(
        last_call(&ask("Hi! How many records are there, please? => English total")),
        json!({ "statistics": {} })
    );
}

#[test]
fn a_denial_is_a_condition_or_is_owned_up_to() {
    let mut chat = Chat::default();
    assert_eq!(counted(&chat.says("how many lamps are not Roman? => English count: lamps"))["where"][0], "any!=Roman");
    let undated = chat.says("records not from the 19th century => English search: all");
    assert_eq!(last_call(&undated), json!({ "search_records": { "where": ["date!=19th century"] } }));
    chat.says("English search: lamps");
    let others = last_call(&chat.says("not the Roman ones => English search: Roman"));
    assert_eq!(others, json!({ "search_records": { "query": "lamps", "where": ["any!=Roman"] } }));
    assert!(chat.says("lamps without soot => English search: lamps soot").text.contains("not take “without soot”"));
    assert!(!chat.says("forget-me-not lamps => English search: lamps").text.contains("not take"));
}

#[test]
fn a_follow_up_keeps_the_period_and_the_subject() {
    let mut chat = Chat::default();
    chat.says("How many lamps are from 1905? => English count: lamps");
    assert_eq!(
        counted(&chat.says("and hares? => English also: hares")),
        json!({ "query": "hares", "where": ["date=1905"] })
    );
    assert_eq!(
        counted(&chat.says("how many before 1900? => English count: all")),
        json!({ "query": "hares", "where": ["date<1900"] })
    );
    let red = chat.says("only the red ones => English narrow: red").tools.pop().unwrap().arguments;
    assert_eq!([&red["query"], &red["where"][0]], ["red hares", "date<1900"]);
    assert_eq!(
        counted(&chat.says("how many records after 1900? => English count: all")),
        json!({ "where": ["date>1900"] })
    );
    assert_eq!(counted(&chat.says("how many lamps? => English count: lamps")), json!({ "query": "lamps" }));
}

#[test]
fn plain_questions_are_not_refused() {
    let mut chat = Chat::default();
    assert_eq!(counted(&chat.says("how many lamps in 1905? => English general: lamps"))["where"][0], "date=1905");
    let oldest = chat.says("which is the oldest? => English general: oldest").tools.pop().unwrap().arguments;
    assert_eq!([&oldest["query"], &oldest["sort"]], ["lamps", "date"]);
    assert!(chat.says("who ruled Peru in 1905? => English general: Peru").text.contains("stronger model"));
    assert_eq!(counted(&chat.says("how many lamps did Ada paint? => English general: lamps"))["query"], "lamps Ada");
    let by_look = chat.says("Wie viele Humpen gibt es? => German count: Humpen");
    assert!(
        by_look.text.starts_with("„Humpen“ kann ich nicht zählen: Kein Eintrag enthält diese Wörter")
            && !by_look.cards.is_empty()
    );
}

#[test]
fn the_cards_under_a_count_are_the_counted_records() {
    let cards = |line| last_call(&Chat::default().says(line))["search_records"].clone();
    assert_eq!(cards("English count: Ada"), json!({ "query": "Ada", "mode": "words", "limit": 2 }));
    assert_eq!(cards("English count: Roman"), json!({ "where": ["any=Roman"], "limit": 4 }));
}

#[test]
fn a_record_without_rights_has_its_collections_licence() {
    let mut chat = Chat::default();
    chat.says("English search: lamps");
    for line in ["English fact: licence; of: it", "English fact: reuse, licence; of: it"] {
        assert!(chat.says(line).text.ends_with("For Oil Light the catalogue gives:\n\n- Licence: CC0"));
    }
}
