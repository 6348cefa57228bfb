//! What a curator withdraws is in no export, citation or research trail.

use collex_tests::provider::Scripted;

use super::*;

#[tokio::test]
async fn a_private_field_and_a_hidden_record_leave_exports_and_trails() {
    let site = with_jugs();
    let (curator, researcher) = (site.curator().await, site.client());
    site.provider
        .then(Scripted::call("search_records", json!({ "where": ["shelf_note=Northern cellar"] })))
        .then(Scripted::call("search_records", json!({ "query": "jug", "mode": "words" })))
        .then(Scripted::call("save_to_list", json!({ "records": ["r1", "r2"] })))
        .then(Scripted::text("[r1] is in [r1.shelf_note], and was made by [r1.maker]."));
    let (chat, answer) = researcher.chat("Keep the jugs").await;
    let everything = async || {
        let mut files = vec![researcher.html(&format!("api/chats/{chat}/trail")).await];
        for set in ["search", &format!("lists/{}", answer["lists"][0].as_str().unwrap())] {
            for format in ["csv", "json", "bibtex", "ris", "csl", "iiif"] {
                files.push(researcher.html(&format!("api/{set}/export?format={format}")).await);
            }
        }
        files
    };
    let with = |files: &[String], words: &str| files.iter().filter(|file| file.contains(words)).count();
    let before = everything().await;
    assert!(before[0].contains("Northern") && with(&before, "Northern") == 7 && with(&before, "Vandersloot") == 13);

    let private = [("private:shelf_note", "true"), ("seen:shelf_note", "false")];
    curator.save("curator/collections/jugs/fields", &private).await;
    let after = everything().await;
    assert_eq!(["Northern", "Attic", "Vandersloot"].map(|words| with(&after, words)), [0, 0, 13], "{}", after[0]);

    curator.save("curator/records/jugs/007/visibility", &[("hidden", "true")]).await;
    let left = everything().await;
    assert_eq!(["Zebra", "Vandersloot", "Ahlgren"].map(|words| with(&left, words)), [0, 0, 13], "{}", left[0]);
    for end in ["citation", "export"] {
        assert_eq!(researcher.get(&format!("api/records/jugs/007/{end}")).await.status(), 404);
    }
}
