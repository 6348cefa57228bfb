//! Messages that sound like another request than they are. Each is scripted with the call that the model is apt to make.

use collex_prompts::built_in::Language;

use crate::chat::Chat;

/// Three lamps are listed, and the first is being talked about.
fn at_a_lamp() -> Chat {
    let mut chat = Chat::default();
    chat.says("English search: lamps");
    chat.says("English details: first");
    chat
}

fn answer(line: &str) -> String {
    at_a_lamp().says(line).text
}

#[test]
fn a_field_of_the_record_in_view_is_not_counted_or_searched_for() {
    for line in [
        "number of wicks? => English count: wicks",
        "how many wicks has it got => English count: wicks",
        "linen wicks? => English search: linen wicks",
    ] {
        assert!(answer(line).ends_with("- Wicks: 2"), "{line}");
    }
    assert!(answer("how many records mention wicks? => English count: wicks").starts_with("No record contains"));
    // Its condition is asked for, and not its place.
    assert!(answer("English fact: what state is the surface in; of: it").starts_with("The catalogue does not say"));
}

#[test]
fn the_size_of_a_collection_is_its_count() {
    assert_eq!(answer("how big is the oil collection? => English fact: size; of: oil"), "Oil Light has 6 records.");
    assert!(answer("size of your collection => English fact: size; of: it").starts_with("The catalogue holds 6"));
    assert!(answer("how big is the hare in that collection => English fact: size; of: hare").starts_with("No size"));
}

#[test]
fn a_relation_to_a_subject_is_looked_for_in_the_record() {
    assert!(answer("is it connected to Tunis at all? => English kin: it").contains("“It was bought in Tunis"));
    let kin = answer("is it connected to anything in other collections? => English kin: it");
    assert!(kin.starts_with("These records in other collections"), "{kin}");
}

#[test]
fn a_why_about_the_record_in_view_is_answered_by_its_sentences() {
    for line in ["what makes it black => English look: it", "why is this one black? => English general: black"] {
        assert!(answer(line).ends_with("“Its rim is black.”\n- Notes: “That is due to soot.”"), "{line}");
    }
    for line in ["why is it round? => English general: round", "why are crows black? => English general: crows"] {
        assert!(answer(line).contains("stronger model"), "{line}");
    }
}

#[test]
fn the_colour_of_something_else_is_not_read_off_the_picture_in_view() {
    assert!(!answer("what colour is jade? => English look: it").contains("I looked at"));
    assert!(answer("what colour is the hare? => English look: it").contains("I looked at"));
}

#[test]
fn a_place_that_is_taken_back_does_not_count() {
    for text in ["date of the first... the third", "date of no. 2, oops no. 3", "date of the third, not the first"] {
        let told = answer(&format!("{text} => English fact: date; of: third"));
        assert!(told.contains("(L.2)") && told.matches("Date").count() == 1, "{text}: {told}");
    }
    let both = answer("sorry, date of the first and the third => English fact: date; of: first");
    assert_eq!(both.matches("Date").count(), 2);
}

#[test]
fn too_few_ideas_are_followed_by_records_to_point_at() {
    let mut chat = Chat::default();
    assert_eq!(chat.says("I'm doing a project on lamps => English ideas: lamps").cards.len(), 3);
    assert!(chat.says("English details: third").text.contains("(L.2)"));
    let mut chat = Chat::default();
    chat.says("English ideas: lamps");
    assert_eq!(chat.says("English more").cards[0].id.as_str(), "lamp-3");
}

#[test]
fn a_count_that_may_have_a_new_subject_is_also_given_on_its_own() {
    let after_hares = |line| {
        let mut chat = Chat::default();
        chat.says("English search: hares");
        chat.says(line).text
    };
    let open = after_hares("how many are lamps with Ada? => English count: them");
    assert!(open.ends_with("on its own:\n\n- lamps: 6"), "{open}");
    assert!(!after_hares("how many of those are lamps with Ada? => English count: them").contains("on its own"));
}

#[test]
fn what_only_looks_like_the_words_is_not_offered_as_a_match() {
    let english = Chat::default().says("English search: sunny").text;
    assert_eq!(english, "The catalogue has no record with the words “sunny”. These only look like it.");
    for language in Language::all() {
        let answer = Chat::default().says(&format!("{} search: sunny", language.name()));
        assert!(answer.text.contains("sunny") && !answer.text.contains("L.0") && !answer.cards.is_empty());
    }
}
