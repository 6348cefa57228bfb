//! Lessons over plain HTTP; `story` teaches one in a browser.

mod story;

use std::fs;

use collex_tests::provider::Scripted;
use image::{ImageFormat, Rgb, RgbImage};
use reqwest::{Method, Response};
use serde_json::{Value, json};

use crate::fixtures::*;

/// Two have one title, two have one picture, one has none, and one has jugs only in passing.
const POTS: &str = "id,title,image,maker,date,note
1,Zebra jug,1.png,Quirina Vandersloot,1887,
2,Plain jug,2.png,Tobias Ahlgren,1901,
3,Tall jug,3.png,Ada Okonkwo,1750,
4,Milk jug,4.png,Benoit Roux,1962,
5,Milk jug,5.png,Benoit Roux,1962,
6,Zebra jug seen again,1.png,Quirina Vandersloot,1887,
7,Lost jug,,Tobias Ahlgren,1903,
8,Saucer,8.png,Ada Okonkwo,1760,PASSING
";

fn with_pots() -> Site {
    let museum = without_models();
    let folder = museum.scratch("pots");
    fs::create_dir(&folder).unwrap();
    for number in 1..=8 {
        let picture = RgbImage::from_fn(48, 32, |x, _| Rgb([number * 30, x as u8 * 5, 90]));
        fs::write(folder.join(format!("{number}.png")), encoded(picture, ImageFormat::Png)).unwrap();
    }
    let passing = format!("{}It stood beside a jug.", "The glaze is worn at the rim. ".repeat(10));
    fs::write(folder.join("records.csv"), POTS.replace("PASSING", &passing)).unwrap();
    fs::write(folder.join("collection.toml"), "title = \"Pottery\"\nlicence = \"CC BY 4.0\"").unwrap();
    museum.json(["import", folder.to_str().unwrap(), "--no-embed"]);
    Site::of(museum)
}

async fn send(caller: &Caller, method: Method, path: &str, body: Value) -> Response {
    caller.request(method, path).json(&body).send().await.unwrap()
}

async fn taken(response: Response) -> Value {
    let status = response.status();
    let body = response.json().await.unwrap();
    assert!(status.is_success(), "{status}: {body}");
    body
}

/// A lesson on the first four jugs, and its path beneath `api/`.
async fn on_four_jugs(teacher: &Caller) -> (Value, String) {
    let records = ["1", "2", "3", "4"].map(|id| json!({ "collection": "pots", "id": id }));
    let lesson = taken(teacher.post("api/lessons", json!({ "topic": "Jugs <b>", "records": records })).await).await;
    let path = format!("lessons/{}", lesson["id"].as_str().unwrap());
    (lesson, path)
}

fn each<'a>(items: &'a Value, key: &str) -> Vec<&'a Value> {
    items.as_array().unwrap().iter().map(|item| &item[key]).collect()
}

#[tokio::test]
async fn a_topic_gathers_only_fitting_varied_and_pictured_objects() {
    let site = with_pots();
    let teacher = site.client();
    let wish = json!({ "topic": "Krüge", "query": "jug", "age": 6, "minutes": 50, "language": "de" });
    let lesson = taken(teacher.post("api/lessons", wish).await).await;
    let mut makers: Vec<_> = each(&lesson["objects"], "facts").iter().map(|it| it[0]["value"].to_string()).collect();
    makers.sort();
    assert_eq!(makers.concat(), r#""Ada Okonkwo""Benoit Roux""Quirina Vandersloot""Tobias Ahlgren""#);
    assert_eq!(each(&lesson["activities"], "minutes").iter().map(|it| it.as_u64().unwrap()).sum::<u64>(), 50);
    assert!(lesson["introduction"].as_str().unwrap().starts_with("Heute geht es um „Krüge“"));
    assert_eq!(teacher.json(&format!("api/lists/{}", lesson["list"].as_str().unwrap())).await["title"], "Krüge");
    let again = taken(teacher.post("api/lessons", json!({ "list": lesson["list"] })).await).await;
    assert_eq!((&again["topic"], each(&again["objects"], "id")), (&json!("Krüge"), each(&lesson["objects"], "id")));

    for (wish, says) in [
        (json!({ "topic": "submarine" }), "clearly fits"),
        (json!({ "topic": " " }), "topic"),
        (json!({ "topic": "jug", "age": 1 }), "age"),
        (json!({ "topic": "jug", "minutes": 5000 }), "minutes"),
        (json!({ "topic": "jug", "language": "tlh" }), "language"),
        (json!({ "topic": "jug", "records": [{ "collection": "pots", "id": "7" }] }), "picture"),
    ] {
        let refused = teacher.post("api/lessons", wish).await;
        assert_eq!(refused.status(), 400, "{says}");
        assert!(refused.text().await.unwrap().contains(says), "{says}");
    }
    assert_eq!(teacher.json("api/lists").await.as_array().unwrap().len(), 1, "a refusal leaves no list");
    assert!(site.provider.requests().is_empty());
}

#[tokio::test]
async fn every_template_has_words_in_every_language_and_age() {
    let site = with_pots();
    let teacher = site.client();
    let records = ["1", "2", "3", "4", "8"].map(|id| json!({ "collection": "pots", "id": id }));
    let lesson = taken(teacher.post("api/lessons", json!({ "topic": "Jugs", "records": records })).await).await;
    let path = format!("api/lessons/{}", lesson["id"].as_str().unwrap());
    let mut introductions = std::collections::HashSet::new();
    for language in ["en", "de", "fr", "es", "pt", "ru", "zh", "ko", "id", "bn"] {
        for age in [6, 10, 16] {
            let lesson =
                taken(send(&teacher, Method::PATCH, &path, json!({ "age": age, "language": language })).await).await;
            assert!(["lesson-", "quiz-", "{$"].iter().all(|raw| !lesson.to_string().contains(raw)), "{lesson}");
            assert!(introductions.insert(lesson["introduction"].to_string()));
        }
    }
}

#[tokio::test]
async fn a_class_plays_the_quiz_and_gets_nothing_else_and_a_stranger_nothing() {
    let site = with_pots();
    let (teacher, pupil, stranger) = (site.client(), site.client(), site.client());
    let (lesson, path) = on_four_jugs(&teacher).await;
    let class = taken(teacher.post("api/classes", json!({ "title": "5b", "lesson": lesson["id"] })).await).await;
    pupil.get(&class["link"].as_str().unwrap().replace(&site.server.url, "")).await;

    let quiz = pupil.json(&format!("api/{path}/quiz")).await;
    assert_eq!(each(&quiz["questions"], "choices"), each(&lesson["quiz"], "choices"));
    assert!(each(&lesson["quiz"], "kind").contains(&&json!("date_order")));
    let page = pupil.get(&format!("{path}/quiz")).await.text().await.unwrap();
    for shown in [quiz.to_string(), page] {
        assert!(["right\"", "because", "1887"].iter().all(|answer| !shown.contains(answer)), "{shown}");
    }
    let right = each(&lesson["quiz"], "right");
    let marks = taken(pupil.post(&format!("api/{path}/quiz"), json!({ "answers": right })).await).await;
    assert_eq!(marks["score"], right.len());
    assert_eq!(pupil.post(&format!("api/{path}/quiz"), json!({ "answers": [] })).await.status(), 400);

    for private in
        ["PATH", "PATH/key", "PATH/worksheet", "PATH/slides", "PATH/download", "api/PATH", "api/PATH/download"]
    {
        let private = private.replace("PATH", &path);
        assert_eq!(
            [pupil.get(&private).await.status(), stranger.get(&private).await.status()],
            [404, 404],
            "{private}"
        );
        let page = teacher.get(&private).await.error_for_status().unwrap().text().await.unwrap();
        assert!(
            private == format!("api/{path}") || !page.contains("Jugs <b>") && page.contains("Jugs &lt;b"),
            "{private}"
        );
    }
    assert_eq!(stranger.get(&format!("{path}/quiz")).await.status(), 404);
    for (method, end) in
        [(Method::PATCH, ""), (Method::PUT, "/questions/1"), (Method::POST, "/writing"), (Method::DELETE, "")]
    {
        assert_eq!(send(&pupil, method, &format!("api/{path}{end}"), json!({})).await.status(), 404, "{end}");
    }

    let after = taken(send(&teacher, Method::DELETE, &format!("api/{path}/questions/1"), json!({})).await).await;
    let late = json!({ "answers": each(&after["quiz"], "right"), "edition": quiz["edition"] });
    assert_eq!(pupil.post(&format!("api/{path}/quiz"), late).await.status(), 400);
    for (end, kind, status) in [("/0", "who", 404), ("/99", "who", 404), ("/1", "detail", 409)] {
        let replaced =
            send(&teacher, Method::PUT, &format!("api/{path}/questions{end}"), json!({ "kind": kind })).await;
        assert_eq!(replaced.status(), status, "{end}");
    }
}

#[tokio::test]
async fn a_models_text_is_checked_and_never_replaces_the_teachers() {
    let site = with_pots();
    let teacher = site.client();
    let (before, path) = on_four_jugs(&teacher).await;
    let path = format!("api/{path}");
    taken(send(&teacher, Method::PATCH, &path, json!({ "introduction": "My own words.", "age": 9 })).await).await;
    site.provider.then(Scripted::text(
        "Here you are!\n# introduction\nLet us look at jugs.\n\
         # r1\nIt was made by [r1.maker] in [r1.date]. It was made in 1655.\n? Where would you hold it?\n? Who might use it?\n\
         # r2\nIt was made by Pablo Picasso.\n? Why did Ada Okonkwo make it in 1750?\n? What would you pour from it?\n\
         # r3\nSee ![this](https://example.invalid/x.png).\n# create\nDraw a jug of your own.",
    ));
    let lesson = taken(teacher.post(&format!("{path}/writing"), json!({})).await).await;
    let (objects, old) = (&lesson["objects"], &before["objects"]);
    assert_eq!(lesson["introduction"], "My own words.");
    assert_eq!(objects[0]["story"], "It was made by Quirina Vandersloot in 1887.");
    assert_eq!(objects[0]["questions"], json!(["Where would you hold it?", "Who might use it?"]));
    assert_eq!(objects[1]["questions"], json!([old[1]["questions"][0], "What would you pour from it?"]));
    assert_eq!([&objects[1]["story"], &objects[2]["story"]], ["", ""]);
    assert_eq!(lesson["activities"][3]["text"], "Draw a jug of your own.");
    assert_eq!(lesson["writer"]["withheld"], 4);

    let request = site.provider.last_request();
    assert!(request.texts("user")[0].contains("in English, for pupils aged 9"));
    assert!(request.texts("tool")[2].contains("Ada Okonkwo") && !request.body.to_string().contains("My own words"));

    for failure in [Scripted::error(400, "no"), Scripted::text("I would rather not.")] {
        site.provider.then(failure);
        assert_eq!(teacher.post(&format!("{path}/writing"), json!({})).await.status(), 503);
        assert_eq!(teacher.json(&path).await, lesson);
    }
}

#[tokio::test]
async fn a_chat_keeps_a_list_and_makes_a_lesson_of_it_in_its_own_language() {
    let site = with_pots();
    let teacher = site.client();
    for reply in [
        Scripted::call("search_records", json!({ "query": "jug", "mode": "words" })),
        Scripted::call("save_to_list", json!({ "records": ["r1", "r2", "r3"] })),
        Scripted::call("make_lesson", json!({ "latest_list": true })),
        Scripted::text("Bitte sehr."),
        Scripted::text("# introduction\nSchaut genau hin."),
    ] {
        site.provider.then(reply);
    }
    let asked = json!({ "text": "Bitte speichere die Krüge und mach daraus eine Stunde für meine Klasse" });
    let answer = events(&teacher.post("api/chats", asked).await.text().await.unwrap()).pop().unwrap()["answer"].take();
    let lesson = teacher.json(&format!("api/lessons/{}", answer["lessons"][0].as_str().unwrap())).await;
    assert_eq!([&lesson["topic"], &lesson["language"]], ["Meine Liste", "de"]);
    assert_eq!((&lesson["list"], &lesson["introduction"]), (&answer["lists"][0], &json!("Schaut genau hin.")));
}

#[tokio::test]
async fn writing_counts_towards_the_days_tokens() {
    let Site { server, museum, .. } = with_pots();
    drop(server);
    let site = Site::of(museum.with("COLLEX_DAILY_TOKENS", "2"));
    let teacher = site.client();
    let writing = format!("api/{}/writing", on_four_jugs(&teacher).await.1);
    site.provider.then(Scripted::text("# introduction\nLook closely."));
    assert_eq!(taken(teacher.post(&writing, json!({})).await).await["introduction"], "Look closely.");
    assert_eq!(teacher.post(&writing, json!({})).await.status(), 503);
    assert_eq!(site.provider.requests().len(), 1);
}
