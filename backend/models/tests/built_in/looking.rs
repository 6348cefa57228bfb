//! Looking at pictures, and comparing.

use collex_protocol::{Fit, Part};
use serde_json::json;

use crate::chat::{Chat, last_call};

#[test]
fn a_photo_leads_to_its_record_a_look_and_a_second_look() {
    let mut chat = Chat::default();
    chat.sends("", Some(Fit::SameObject));
    let asked = "what is at its base?";
    let seen = chat.says(&format!("{asked} => English look: it"));
    let arguments = json!({ "picture": "r1", "task": "answer", "question": asked, "asked": asked });
    assert_eq!(last_call(&seen), json!({ "look_at_picture": arguments }));
    assert!(seen.text.contains("machine-read") && seen.text.ends_with("A hare."), "{}", seen.text);
    assert!(chat.turns[1].answer.iter().any(|part| matches!(part, Part::Seen { .. })));

    let again = chat.says("are you sure? look again => English again");
    assert_eq!(last_call(&again), json!({ "look_at_picture": { "picture": "r1", "task": "answer", "again": true } }));
    assert!(again.text.starts_with("I looked again") && again.text.ends_with("A rabbit."));
}

#[test]
fn the_photo_itself_is_looked_at_when_it_is_sent_named_or_not_in_the_catalogue() {
    let picture = |answer| last_call(&answer)["look_at_picture"]["picture"].clone();
    let mut chat = Chat::default();
    assert_eq!(picture(chat.sends("what colour is it? => English look: it", Some(Fit::SameObject))), "p1");
    chat.says("English details: second");
    assert_eq!(picture(chat.says("describe it => English describe: it")), "r2");
    assert_eq!(picture(chat.says("describe my photo => English describe: it")), "p1");
    chat.sends("", Some(Fit::Similar));
    assert_eq!(picture(chat.says("read the label => English read: it")), "p1");
}

#[test]
fn places_leave_the_question_and_things_to_point_out_are_named() {
    let mut chat = Chat::default();
    chat.says("English search: lamps");
    let mut arguments = |line| last_call(&chat.says(line))["look_at_picture"].clone();
    assert_eq!(arguments("what colour is the second one? => English look: second")["question"], "what colour is it?");
    assert_eq!(
        arguments("point out the mast and the red sail => English point: it")["names"],
        json!(["mast", "red sail"])
    );
}

#[test]
fn a_look_owns_up_to_its_language_its_failure_and_a_missing_picture() {
    let mut chat = Chat::default();
    chat.says("English search: lamps");
    assert!(chat.says("Was ist das Tier? => German look: it").text.contains("nur auf Englisch"));
    assert_eq!(chat.says("English read: third").text, "I could not look at the picture: the picture is blank.");
    assert!(chat.says("are you sure? => English again").text.starts_with("I only pass on"));
    chat.says("English more");
    assert_eq!(chat.says("English describe: last").text, "The catalogue has no picture of Plain lamp (L.5).");
}

#[test]
fn what_the_catalogue_says_of_the_thing_is_quoted_beside_the_look() {
    let mut chat = Chat::default();
    chat.says("English search: lamps");
    let text = chat.says("is there a handle? => English look: it").text;
    assert!(text.ends_with("The catalogue says:\n\n- Notes: “The handle was mended.”"), "{text}");
}

#[test]
fn records_are_compared_by_place_by_name_or_all_together() {
    let mut chat = Chat::default();
    assert!(chat.says("English compare: all").text.starts_with("Which records shall I compare?"));
    chat.says("English search: lamps");
    let odd = chat.says("which is the odd one out? => English compare: all");
    assert_eq!(last_call(&odd), json!({ "compare_records": { "records": ["r1", "r2", "r3"] } }));
    assert!(odd.text.starts_with("Going by the pictures, the odd one out is Plain lamp (L.2)."));
    let two = chat.says("which is older, the last or the ship? => English compare: last & ship");
    assert!(
        two.text.ends_with("1. Plain lamp (L.2) – Date: ca. 100\n2. Lamp with a ship (L.1) – Date: ca. 100"),
        "{}",
        two.text
    );
    assert!(chat.says("English kin: first").text.ends_with("1. Lamp with a ship (“Roman”)"));
}
