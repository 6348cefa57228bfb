//! What a curator withdraws leaves lessons too, a model's text included.

use collex_tests::provider::Scripted;

use super::*;

const WRITTEN: &str = "# introduction\nLook closely. [r1] is kept in the Northern cellar.\n\
    # r1\nIt was made by Quirina Vandersloot.\n# r2\nIt dates from 1901.";
const MAKE_PRIVATE: [(&str, &str); 2] = [("private:shelf_note", "true"), ("seen:shelf_note", "false")];

async fn lesson_path(teacher: &Caller) -> String {
    let records = ["007", "8/b"].map(|id| json!({ "collection": "jugs", "id": id }));
    let made = teacher.post("api/lessons", json!({ "topic": "Jugs", "records": records })).await;
    format!("lessons/{}", made.json::<Value>().await.unwrap()["id"].as_str().unwrap())
}

#[tokio::test]
async fn a_private_field_and_a_hidden_record_leave_a_lesson() {
    let site = with_jugs();
    let (curator, teacher) = (site.curator().await, site.client());
    let path = lesson_path(&teacher).await;
    site.provider.then(Scripted::text(WRITTEN));
    teacher.post(&format!("api/{path}/writing"), json!({})).await.error_for_status().unwrap();
    let everywhere = async || {
        let mut all = teacher.html(&format!("api/{path}")).await;
        for page in ["", "/worksheet", "/key", "/slides", "/download"] {
            all += &teacher.html(&format!("{path}{page}")).await;
        }
        all
    };
    assert!(
        everywhere().await.contains("kept in the Northern cellar")
            && stored_chats(&site.museum).contains("Vandersloot")
    );

    curator.save("curator/collections/jugs/fields", &MAKE_PRIVATE).await;
    assert!(!everywhere().await.contains("Northern"));
    assert_eq!(teacher.json(&format!("api/{path}")).await["introduction"], "Look closely.");

    curator.save("curator/records/jugs/007/visibility", &[("hidden", "true")]).await;
    let left = everywhere().await;
    assert!(!left.contains("Vandersloot") && !left.contains("Zebra") && left.contains("It dates from 1901."));
    let is_forgotten = async || ["Northern", "Vandersloot"].iter().all(|it| !stored_chats(&site.museum).contains(it));
    eventually("the visitors' files have forgotten it", is_forgotten).await;
}

#[tokio::test]
async fn an_object_that_was_hidden_during_an_edit_returns_with_the_teachers_text() {
    let site = with_jugs();
    let (curator, teacher) = (site.curator().await, site.client());
    let path = format!("api/{}", lesson_path(&teacher).await);
    let object = |id, story| json!({ "collection": "jugs", "id": id, "story": story });
    let change = async |objects: Value| {
        let request = teacher.request(reqwest::Method::PATCH, &path).json(&json!({ "objects": objects }));
        request.send().await.unwrap().error_for_status().unwrap();
    };
    change(json!([object("007", "Count the stripes."), object("8/b", "Find the handle.")])).await;

    curator.save("curator/records/jugs/007/visibility", &[("hidden", "true")]).await;
    change(json!([object("8/b", "Find the spout.")])).await;
    curator.save("curator/records/jugs/007/visibility", &[("hidden", "false")]).await;

    let objects = &teacher.json(&path).await["objects"];
    assert_eq!([&objects[0]["story"], &objects[1]["story"]], ["Count the stripes.", "Find the spout."]);
}

#[tokio::test]
async fn text_that_was_being_written_from_a_private_field_is_not_kept() {
    let site = with_jugs();
    let (curator, teacher) = (site.curator().await, site.client());
    let path = lesson_path(&teacher).await;
    let (reply, gate) = Scripted::gated("\n", WRITTEN);
    site.provider.then(reply);
    let withdrawing = async {
        site.provider.asked(1).await;
        curator.save("curator/collections/jugs/fields", &MAKE_PRIVATE).await;
        gate.open();
    };
    let writing = format!("api/{path}/writing");
    let (written, ()) = tokio::join!(teacher.post(&writing, json!({})), withdrawing);
    assert_eq!(written.status(), 503);
    assert!(!stored_chats(&site.museum).contains("Northern"));
}
