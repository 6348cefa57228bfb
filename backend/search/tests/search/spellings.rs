use collex_catalog::Scope;
use collex_protocol::Fit;

use crate::{Shelves, ids, words};

#[tokio::test]
async fn compounds_plurals_and_slips_find_their_records_but_are_not_counted() {
    let shelves = Shelves::new();
    let records = [
        ("rock", "Bergkristall", "x"),
        ("crystal", "Ein kleiner Kristall aus den Alpen", "x"),
        ("urn", "Blumenvase", "x"),
        ("jug", "Kanne", "x"),
        ("leaf", "Oak leaf", "x"),
        ("POM00007435", "Pomegranate", "Etruscan"),
        ("square", "Piazza", "x"),
        ("pin", "Badge", "x"),
    ];
    shelves.add("things", "Things", &records);
    let search = shelves.open("some/model").await;
    let cases = [
        ("Kristall", &["crystal", "rock"][..], 1, Fit::Matches),
        ("leaves", &["leaf"], 1, Fit::Matches),
        ("Kannen", &["jug"], 0, Fit::Matches),
        ("Etruskan", &["POM00007435"], 0, Fit::Matches),
        ("pomegranite", &["POM00007435"], 0, Fit::Matches),
        ("7435", &["POM00007435"], 0, Fit::Matches),
        ("Vase", &["urn"], 0, Fit::Nearest),
        ("pizza", &["square"], 0, Fit::Nearest),
        ("a badger", &["pin"], 0, Fit::Nearest),
    ];
    for (typed, found, total, fit) in cases {
        let results = search.find(&Scope::Everything, words(typed)).await.unwrap();
        assert_eq!((ids(&results).as_slice(), results.total, results.fit), (found, Some(total), fit), "{typed}");
    }
}

#[tokio::test]
async fn a_quoted_phrase_must_occur_in_a_row() {
    let shelves = Shelves::new();
    shelves.add(
        "things",
        "Things",
        &[("a", "Head of a ram, carved", "x"), ("b", "Ram with the head turned", "carved")],
    );
    let search = shelves.open("some/model").await;
    for (typed, total) in [("head ram", 2), ("\"head of a ram\" carved", 1), ("„head of a ram“", 1), ("head \"ram", 2)]
    {
        assert_eq!(search.find(&Scope::Everything, words(typed)).await.unwrap().total, Some(total), "{typed}");
    }
    let results = search.find(&Scope::Everything, words("turned carving")).await.unwrap();
    assert_eq!(results.matches[0].matched.fields, ["title", "subject"]);
}
