//! Read-only links and device links.

use image::{ImageFormat, Rgb, RgbImage};
use reqwest::multipart::Part;

use super::*;

/// The key of a new preview.
async fn preview(owner: &Caller, wish: Value) -> String {
    done(owner, Method::POST, "api/shares", wish).await["share"]["key"].as_str().unwrap().to_owned()
}

async fn publish(owner: &Caller, key: &str) {
    done(owner, Method::POST, &format!("api/shares/{key}/publish"), Value::Null).await;
}

async fn assert_gone(reader: &Caller, key: &str) {
    for path in ["shared", "api/shared"] {
        assert_eq!(reader.get(&format!("{path}/{key}")).await.status(), 404);
    }
}

#[tokio::test]
async fn a_shared_list_is_what_was_previewed_until_it_is_withdrawn() {
    let site = Site::of(odds_and_ends());
    let (owner, reader) = (site.client(), site.client());
    let (list, id) = new_list(&owner, "Buttons", &["b1", "b2"]).await;
    let annotate = async |note: &str| {
        done(&owner, Method::PATCH, &format!("{list}/entries/odds/b1"), json!({ "note": note })).await
    };
    annotate("Ask Year 5").await;
    let bare = preview(&owner, json!({ "list": id })).await;
    let noted = preview(&owner, json!({ "list": id, "notes": true })).await;
    assert_gone(&reader, &bare).await;
    assert_eq!(reader.post(&format!("api/shares/{bare}/publish"), Value::Null).await.status(), 404);

    annotate("Afterthought").await;
    done(&owner, Method::POST, &format!("{list}/entries"), json!({ "entries": records(&["b3"]) })).await;
    done(&owner, Method::PATCH, &list, json!({ "title": "Afterthought" })).await;
    for (key, note) in [(&bare, ""), (&noted, "Ask Year 5")] {
        publish(&owner, key).await;
        let shared = reader.json(&format!("api/shared/{key}")).await;
        assert_eq!((ids(&shared), &shared["entries"][0]["note"]), (vec!["b1", "b2"], &json!(note)));
        let response = reader.get(&format!("shared/{key}")).await;
        assert!(response.headers()["x-robots-tag"].to_str().unwrap().contains("noindex"));
        let all = response.text().await.unwrap() + &shared.to_string();
        assert_eq!(all.contains("Ask Year 5"), !note.is_empty());
        assert!(!all.contains("Afterthought") && !all.contains("Button 3") && !all.contains(id.as_str().unwrap()));
    }
    assert_eq!(owner.json("api/shares").await.as_array().unwrap().len(), 2);
    let copy = done(&reader, Method::POST, &format!("api/shared/{noted}/copy"), Value::Null).await;

    let withdrawal = format!("api/shares/{bare}");
    assert_eq!(reader.request(Method::DELETE, &withdrawal).send().await.unwrap().status(), 404);
    done(&owner, Method::DELETE, &withdrawal, Value::Null).await;
    assert_gone(&reader, &bare).await;
    let deletion = done(&owner, Method::DELETE, &list, Value::Null).await;
    done(&owner, Method::POST, &format!("api/lists/changes/{}/undo", deletion["number"]), Value::Null).await;
    assert_gone(&reader, &noted).await;
    assert_eq!(owner.json("api/shares").await, json!([]));
    let kept = reader.json(&format!("api/lists/{}", copy["id"].as_str().unwrap())).await;
    assert_eq!((&kept["title"], &kept["entries"][0]["note"]), (&json!("Buttons"), &json!("Ask Year 5")));
}

#[tokio::test]
async fn a_shared_chat_has_no_later_turn_and_loses_what_is_edited() {
    let site = Site::of(odds_and_ends());
    let (owner, reader) = (site.client(), site.client());
    let save = Scripted::call("save_to_list", json!({ "records": ["r1"], "list": "Birthday ideas" }));
    site.provider.then(search_for("oddity")).then(save).then(Scripted::text("Here is [r1]."));
    let photo = Part::bytes(encoded(RgbImage::from_pixel(30, 30, Rgb([0, 90, 0])), ImageFormat::Png));
    let form = Form::new().text("text", "First").part("photo", photo.file_name("mine.png"));
    let stream = owner.request(Method::POST, "api/chats").multipart(form).send().await.unwrap();
    let log = events(&stream.text().await.unwrap());
    let (id, photo) = (log[0]["chat"].as_str().unwrap(), log[1]["photo"].as_str().unwrap());
    let chat = format!("api/chats/{id}");
    let ask = async |body: Value| {
        site.provider.then(Scripted::text("Yes."));
        owner.post(&chat, body).await.text().await.unwrap();
    };
    ask(json!({ "text": "Second" })).await;

    let (answer, gate) = Scripted::gated("Well. ", "Yes.");
    site.provider.then(answer);
    let mut running = owner.post(&chat, json!({ "text": "Afterthought" })).await;
    read_until(&mut running, "Well").await;
    let bare = preview(&owner, json!({ "chat": id })).await;
    let pictured = preview(&owner, json!({ "chat": id, "photos": true })).await;
    gate.open();
    running.text().await.unwrap();
    done(&owner, Method::PATCH, &chat, json!({ "title": "Afterthought" })).await;

    let questions = async |key: &str| {
        let shared = reader.json(&format!("api/shared/{key}")).await;
        let all = page(&reader, &format!("shared/{key}")).await + &shared.to_string();
        let list = owner.json("api/lists").await[0]["id"].clone();
        for private in ["Afterthought", "Birthday", "/uploads/", id, list.as_str().unwrap()] {
            assert!(!all.contains(private), "{private} is in {all}");
        }
        assert_eq!(all.contains(photo), key == pictured);
        assert_eq!(shared["turns"][0]["cards"][0]["id"], ODD_ID);
        shared["turns"].as_array().unwrap().iter().map(|turn| turn["question"].clone()).collect::<Vec<_>>()
    };
    for (key, status) in [(&bare, 404), (&pictured, 200)] {
        publish(&owner, key).await;
        assert_eq!(questions(key).await, ["First", "Second"]);
        assert_eq!(reader.get(&format!("shared/{key}/photos/{photo}")).await.status(), status);
    }
    assert_eq!(reader.get(&format!("uploads/{photo}/full")).await.status(), 404);

    ask(json!({ "text": "Afterthought", "replacing": 1 })).await;
    assert_eq!(questions(&bare).await, ["First"]);
    ask(json!({ "text": "Afterthought", "replacing": 0 })).await;
    assert_gone(&reader, &pictured).await;
    assert_eq!(owner.json("api/shares").await, json!([]));

    let last = preview(&owner, json!({ "chat": id })).await;
    publish(&owner, &last).await;
    done(&owner, Method::DELETE, &chat, Value::Null).await;
    assert_gone(&reader, &last).await;
}

#[tokio::test]
async fn a_device_link_merges_once_and_can_be_cut() {
    let site = Site::of(odds_and_ends());
    let (laptop, phone, stranger) = (site.client(), site.client(), site.client());
    let (list, _) = new_list(&laptop, "From the laptop", &["b1"]).await;
    site.provider.then(Scripted::text("Hello."));
    phone.post("api/chats", json!({ "text": "From the phone" })).await.text().await.unwrap();

    let link = done(&laptop, Method::POST, "api/devices/links", Value::Null).await;
    let key = link["key"].as_str().unwrap();
    let (confirmation, redemption) = (format!("devices/{key}"), format!("api/devices/links/{key}"));
    assert_eq!(link["address"], site.url(&confirmation));
    assert!(!page(&stranger, &confirmation).await.contains("From the laptop"));
    assert_eq!(stranger.get(&list).await.status(), 404);
    assert_eq!(laptop.post(&redemption, Value::Null).await.status(), 409);
    done(&phone, Method::POST, &redemption, Value::Null).await;
    assert_eq!(stranger.post(&redemption, Value::Null).await.status(), 404);

    for device in [&laptop, &phone] {
        assert_eq!(device.json(&list).await["title"], "From the laptop");
        assert_eq!(device.json("api/chats").await[0]["title"], "From the phone");
        assert_eq!(device.json("api/devices").await["others"], 1);
    }
    done(&phone, Method::DELETE, "api/devices", Value::Null).await;
    assert_eq!([laptop.json("api/lists").await, laptop.json("api/chats").await], [json!([]), json!([])]);
    assert_eq!(ids(&phone.json(&list).await), ["b1"]);
}

#[tokio::test]
async fn a_pupil_keeps_lists_within_the_class_and_has_no_links() {
    let site = Site::of(odds_and_ends());
    let (teacher, pupil) = (site.client(), site.client());
    let ((_, taught), (_, other)) =
        (new_list(&teacher, "Taught", &["b1"]).await, new_list(&teacher, "Other", &["b2"]).await);
    let class = done(&teacher, Method::POST, "api/classes", json!({ "title": "Year 5", "list": taught })).await;
    let shared = preview(&teacher, json!({ "list": other })).await;
    publish(&teacher, &shared).await;
    let device = done(&teacher, Method::POST, "api/devices/links", Value::Null).await["key"].clone();

    let send = async |method: Method, path: &str, body: Value| {
        pupil.request(method, path).bearer_auth(class["key"].as_str().unwrap()).json(&body).send().await.unwrap()
    };
    let own = send(Method::POST, "api/lists", json!({ "title": "Mine", "entries": records(&["b1"]) })).await;
    let own: Value = own.json().await.unwrap();
    assert_eq!(ids(&own), ["b1"]);
    for (method, path, body, status) in [
        (Method::POST, "api/lists".into(), json!({ "title": "Beyond", "entries": records(&["b2"]) }), 404),
        (Method::GET, "lists/save?record=odds/b2".into(), Value::Null, 404),
        (Method::GET, format!("shared/{shared}"), Value::Null, 403),
        (Method::POST, format!("api/shared/{shared}/copy"), Value::Null, 403),
        (Method::POST, "api/shares".into(), json!({ "list": own["id"] }), 403),
        (Method::POST, "api/devices/links".into(), Value::Null, 403),
        (Method::POST, format!("api/devices/links/{}", device.as_str().unwrap()), Value::Null, 403),
    ] {
        assert_eq!(send(method, &path, body).await.status(), status, "{path}");
    }
}

#[tokio::test]
async fn an_api_token_keeps_its_lists_and_is_not_linked() {
    let museum = odds_and_ends();
    let token = museum.json(["token", "new", "script"])["token"].clone();
    let site = Site::of(museum);
    let (program, browser) = (site.client(), site.client());
    let post = |path: &str| program.request(Method::POST, path).bearer_auth(token.as_str().unwrap());
    assert_eq!(post("api/lists").json(&json!({ "title": "Mine" })).send().await.unwrap().status(), 201);
    let key = done(&browser, Method::POST, "api/devices/links", Value::Null).await["key"].clone();
    for path in ["api/devices/links".into(), format!("api/devices/links/{}", key.as_str().unwrap())] {
        assert_eq!(post(&path).send().await.unwrap().status(), 400);
    }
    assert_eq!(browser.json("api/lists").await, json!([]));
}
