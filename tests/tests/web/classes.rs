//! Class links: their address, budget and end. `routes` walks every route and tool as a pupil.

use std::collections::BTreeSet;

use collex_tests::{
    browser::Browser,
    museum::Museum,
    provider::{MockProvider, Scripted},
};
use futures::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::{fixtures::*, routes::catalogue};

in_both_builds!(a_teacher_makes_a_link_tries_it_and_withdraws_it);

struct Class {
    address: String,
    key: String,
}

impl Class {
    async fn of(teacher: &Caller, wish: Value) -> Self {
        let made: Value = teacher.post("api/classes", wish).await.error_for_status().unwrap().json().await.unwrap();
        Self {
            address: format!("api/classes/{}", made["id"].as_str().unwrap()),
            key: made["key"].as_str().unwrap().into(),
        }
    }

    async fn pupil(&self, site: &Site) -> Caller {
        let pupil = site.client();
        assert_eq!(pupil.get(&format!("join/{}", self.key)).await.status(), 303);
        pupil
    }

    async fn change(&self, teacher: &Caller, change: Value) {
        teacher.request(Method::PATCH, &self.address).json(&change).send().await.unwrap().error_for_status().unwrap();
    }
}

async fn ask(caller: &Caller) -> Result<String, u16> {
    let reply = caller.post("api/chats", json!({ "text": "Buttons?" })).await;
    let status = reply.status().as_u16();
    let events = events(&reply.text().await.unwrap());
    events.first().map(|opening| format!("api/chats/{}", opening["chat"].as_str().unwrap())).ok_or(status)
}

#[tokio::test]
async fn the_budget_is_the_whole_classs_and_is_never_overdrawn() {
    let eyes = MockProvider::start([]);
    let site = Site::of(catalogue().with("COLLEX_VISION_URL", &eyes.url()));
    site.provider.answer_with(|_| Scripted::text("I see."));
    eyes.answer_with(|_| Scripted::text("Red."));
    let teacher = site.client();
    let class = Class::of(&teacher, json!({ "title": "5a", "collections": ["jugs"], "messages": 5 })).await;
    let pupils = join_all((0..12).map(|_| class.pupil(&site))).await;
    assert_eq!(pupils[0].post("api/chats", json!({ "text": " " })).await.status(), 400, "a mistake is free");

    let asked = join_all(pupils.iter().map(ask)).await;
    assert_eq!(asked.iter().filter(|asked| **asked == Err(403)).count(), 7);
    assert_eq!(site.provider.requests().len(), 5);
    let used = teacher.json(&class.address).await;
    assert_eq!((&used["used"], &used["pupils"]), (&json!(5), &json!(5)));
    assert_eq!(ask(&class.pupil(&site).await).await, Err(403), "new cookies bring no new messages");
    assert_eq!(pupils[0].json("api/search?mode=words&q=vessel").await["total"], 2);
    assert!(ask(&teacher).await.is_ok());

    class.change(&teacher, json!({ "messages": 6 })).await;
    for status in [200, 403] {
        let look = pupils[0].post("api/records/jugs/1/look", json!({ "task": "caption" }));
        assert_eq!(look.await.status(), status);
    }
    assert_eq!((eyes.requests().len(), &pupils[0].json("api/class").await["messages_left"]), (1, &json!(0)));
}

#[tokio::test]
async fn a_pupils_scope_follows_the_list_and_never_widens() {
    let site = Site::of(odds_and_ends());
    site.provider.answer_with(|_| Scripted::text("I see."));
    let teacher = site.client();
    let entry = |id: &str| json!({ "entries": [{ "collection": "odds", "id": id }], "title": "Buttons" });
    let list: Value = teacher.post("api/lists", entry("b1")).await.json().await.unwrap();
    let class = Class::of(&teacher, json!({ "title": "5a", "list": list["id"] })).await;
    let (pupil, list) = (class.pupil(&site).await, format!("api/lists/{}", list["id"].as_str().unwrap()));
    let (seen, chat) = (async || pupil.json("api/count").await["count"].clone(), ask(&pupil).await.unwrap());
    assert_eq!(seen().await, 1);
    teacher.post(&format!("{list}/entries"), json!({ "entries": entry("b2")["entries"] })).await;
    assert_eq!(seen().await, 2);
    teacher.request(Method::DELETE, &list).send().await.unwrap();
    assert_eq!(seen().await, 0);
    assert!(!pupil.get("").await.text().await.unwrap().contains("/sample\""));
    assert_eq!(pupil.post("api/classes", json!({ "title": "Ours", "collections": ["odds"] })).await.status(), 403);

    class.change(&teacher, json!({ "expires": 1 })).await;
    for path in ["", "api/count", &chat, &format!("join/{}", class.key)] {
        assert_eq!(pupil.get(path).await.status(), 410, "{path}");
    }
    assert_eq!(pupil.request(Method::POST, "leave").send().await.unwrap().status(), 303);
    assert_eq!(pupil.post(&chat, json!({ "text": "And now everything" })).await.status(), 404);
    assert_eq!(pupil.json("api/chats").await, json!([]));

    let page = class.address.replace("api/", "");
    teacher.request(Method::POST, &page).form(&[("hours", "2")]).send().await.unwrap();
    pupil.get(&format!("join/{}", class.key)).await;
    assert_eq!(pupil.get(&chat).await.status(), 200, "extending the link gives the chats back");
    teacher.request(Method::DELETE, &class.address).send().await.unwrap();
    assert_eq!(pupil.get(&chat).await.status(), 410);
}

#[tokio::test]
async fn naming_the_sites_own_origin_does_not_make_a_pupil_a_stranger() {
    let site = Site::of(catalogue().with("COLLEX_PUBLIC_URL", "https://museum.example"));
    let teacher = site.client();
    let class = Class::of(&teacher, json!({ "title": "5a", "collections": ["jugs"] })).await;
    let (pupil, hidden) = (class.pupil(&site).await, teacher.json("api/records/vault/1").await);
    let get = |path: &str| pupil.request(Method::GET, path).header("origin", "https://museum.example").send();
    let picture = format!("pictures/{}/full", hidden["picture"]["hash"].as_str().unwrap());
    assert_eq!(get(&picture).await.unwrap().status(), 404);
    let manifest = get("api/search/export?format=iiif").await.unwrap().text().await.unwrap();
    assert!(manifest.contains("/jugs/") && !manifest.contains("vault"), "{manifest}");
}

#[tokio::test]
async fn a_bad_wish_is_refused_and_the_form_keeps_what_was_typed() {
    let site = Site::of(odds_and_ends());
    let teacher = site.client();
    for (field, value, status) in [
        ("title", json!(" "), 400),
        ("collections", json!([]), 400),
        ("collections", json!(["ends"]), 404),
        ("list", json!("0".repeat(32)), 404),
        ("lesson", json!("0".repeat(32)), 404),
        ("questions", json!(vec!["Why?"; 11]), 400),
        ("messages", json!(0), 400),
        ("expires", json!(1), 400),
        ("expires", json!(i64::MAX), 400),
    ] {
        let mut wish = json!({ "title": "5a", "collections": ["odds"] });
        wish[field] = value;
        assert_eq!(teacher.post("api/classes", wish.clone()).await.status(), status, "{wish}");
    }
    let form = teacher.request(Method::POST, "classes").form(&[("title", "5a"), ("questions", "</textarea>Why?")]);
    let page = form.send().await.unwrap().text().await.unwrap();
    assert!(page.contains("Choose what pupils can see") && page.contains("&lt;/textarea") && page.contains("\"5a\""));
    assert_eq!(teacher.json("api/classes").await, json!([]));
}

#[tokio::test]
async fn only_an_address_that_others_can_reach_gets_a_qr_code() {
    let mut site = Site::of(odds_and_ends().with("COLLEX_ALLOWED_HOSTS", "museum.example,app.localhost"));
    let teacher = site.client();
    let class = Class::of(&teacher, json!({ "title": "5a", "collections": ["odds"] })).await;
    let (page, link) = (class.address.replace("api/", ""), format!("{BASE_PATH}/join/{}", class.key));
    let code_for = async |host: &str, origin: &str| {
        let request = teacher.request(Method::GET, &page).header("host", host).header("x-forwarded-proto", "https");
        let html = request.send().await.unwrap().text().await.unwrap();
        assert!(html.contains(&format!("{origin}{link}")), "{host}: {html}");
        assert_ne!(html.contains("class=\"qr\""), html.contains("collex serve --host 0.0.0.0"), "{host}");
        html.contains("class=\"qr\"")
    };
    for host in ["localhost:8080", "127.0.0.2", "[::1]:8080", "[::ffff:127.0.0.1]", "app.localhost"] {
        assert!(!code_for(host, host).await, "{host}");
    }
    assert!(code_for("museum.example", "https://museum.example").await);

    site.museum = site.museum.with("COLLEX_PUBLIC_URL", &format!("https://www.museum.example{BASE_PATH}/"));
    let _site = site.restarted();
    for host in ["localhost:8080", "www.museum.example"] {
        assert!(code_for(host, "https://www.museum.example").await, "{host}");
    }
}

/// The requests still go to loopback, and only name the computer's other address.
#[tokio::test]
async fn listening_on_every_address_is_all_that_a_laptop_needs() {
    let site = Site::of(odds_and_ends().with("COLLEX_HOST", "0.0.0.0"));
    let teacher = site.client();
    let class = Class::of(&teacher, json!({ "title": "5a", "collections": ["odds"] })).await;
    let made = teacher.json(&class.address).await;
    let link: reqwest::Url = made["link"].as_str().unwrap().parse().unwrap();
    site.server.sign_in_link();
    let is_in_a_network = site.server.log().contains("Other devices on this network");
    assert_eq!(made["shareable"], is_in_a_network);
    assert_eq!(link.host_str() == Some("127.0.0.1"), !is_in_a_network);
    for (host, status) in [(link.authority(), 303), ("203.0.113.77:8080", 403), ("other.example", 403)] {
        let joining = site.client().request(Method::GET, &format!("join/{}", class.key)).header("host", host);
        assert_eq!(joining.send().await.unwrap().status(), status, "{host}");
    }
}

async fn audit(browser: &Browser, islands: bool) {
    if islands {
        browser.assert_accessible().await;
        browser.assert_keyboard_reaches_all().await;
    }
}

async fn a_teacher_makes_a_link_tries_it_and_withdraws_it(islands: bool) {
    let museum = odds_and_ends().with("COLLEX_ACCESS_CODE", "tulips").with("COLLEX_INSTITUTION", "Button Museum");
    let museum = museum.with("COLLEX_COLOUR", "#ffd400").with("COLLEX_PUBLIC_URL", "https://museum.example");
    let (site, browser) = Site::visited(museum, islands).await;
    audit(&browser, islands).await;
    browser.fill("[name=code]", "Tulips").await;
    browser.follow("main button").await;
    browser.follow("footer [href$='/classes']").await;
    browser.follow("main .button").await;
    browser.fill("[name=title]", "Year 5").await;
    browser.click("[name=collection]").await;
    browser.fill("[name=questions]", "Show me buttons").await;
    audit(&browser, islands).await;
    browser.follow("main form button").await;
    assert_eq!(browser.run("return document.querySelectorAll('svg.qr').length", ()).await, 1);
    audit(&browser, islands).await;

    browser.follow(".class-facts .button").await;
    browser.sees(".class-bar", "Year 5").await;
    assert_eq!(browser.texts(".example").await, ["Show me buttons"]);
    audit(&browser, islands).await;
    site.provider.then(search_for("button")).then(Scripted::text("Here they are."));
    browser.choose(".example").await;
    browser.follow(".class-bar button").await;
    browser.sees(".tally", "1 / 300").await;

    browser.follow(".eyebrow a").await;
    audit(&browser, islands).await;
    browser.follow(".ledger a").await;
    browser.click(".deletion summary").await;
    browser.follow(".deletion button").await;
    assert!(browser.texts(".ledger").await.is_empty());
    browser.goto(&site.url(&format!("join/{}", "0".repeat(32)))).await;
    audit(&browser, islands).await;
    browser.follow("footer [href$='/privacy']").await;
    browser.click(".deletion summary").await;
    audit(&browser, islands).await;
    browser.follow(".deletion button").await;
    browser.sees(".done", "has been deleted").await;
}

/// Every `collection/id` that is named anywhere in it.
fn records_in(value: &Value) -> BTreeSet<String> {
    let own =
        value["collection"].as_str().zip(value["id"].as_str()).map(|(collection, id)| format!("{collection}/{id}"));
    let inner = value.as_array().into_iter().flatten().chain(value.as_object().into_iter().flat_map(|it| it.values()));
    inner.flat_map(records_in).chain(own).collect()
}

/// On the sample, since it takes vectors to find things by look.
#[tokio::test]
async fn no_tool_and_no_likeness_leads_out_of_the_class() {
    let site = Site::of(Museum::with_sample());
    let teacher = site.client();
    let leaves = teacher.json("api/search?collection=leaves&limit=3").await["hits"].as_array().unwrap().clone();
    let entries: Vec<_> = leaves.iter().map(|hit| json!({ "collection": "leaves", "id": hit["id"] })).collect();
    let allowed = records_in(&json!(entries));
    let list: Value =
        teacher.post("api/lists", json!({ "title": "3", "entries": entries })).await.json().await.unwrap();
    let pupil = Class::of(&teacher, json!({ "title": "5a", "list": list["id"] })).await.pupil(&site).await;
    let collections = teacher.json("api/collections").await.as_array().unwrap().clone();
    let other = collections.iter().find(|collection| collection["name"] != "leaves").unwrap();

    let first = allowed.first().unwrap();
    for path in
        ["search?q=knot&mode=looks".into(), format!("search?like={first}"), format!("records/{first}/connections")]
    {
        let path = format!("api/{path}");
        assert!(!records_in(&teacher.json(&path).await).is_subset(&allowed), "{path}");
        assert!(records_in(&pupil.json(&path).await).is_subset(&allowed), "{path}");
    }

    let calls = [
        ("search_records", json!({ "query": "knot or crystal", "mode": "both" })),
        ("search_records", json!({ "collection": other["name"] })),
        ("search_records", json!({ "where": [format!("collection={}", other["name"].as_str().unwrap())] })),
        ("search_records", json!({ "like": ["r1"], "focus": "rope" })),
        ("similar_records", json!({ "like": "r1" })),
        ("similar_records", json!({ "like": "r1", "compare": "titles" })),
        ("find_connections", json!({ "record": "r1" })),
        ("get_record", json!({ "record": "r4" })),
        ("compare_records", json!({ "records": ["r1", "r4"] })),
        ("look_at_picture", json!({ "picture": "r4", "task": "caption" })),
        ("count_records", json!({ "group_by": "collection" })),
        ("statistics", json!({})),
        ("find_collections", json!({ "query": "knots" })),
        ("find_collections", json!({ "like": "r1" })),
        ("get_collection", json!({ "collection": other["name"] })),
        ("suggest_ideas", json!({})),
        ("suggest_ideas", json!({ "topic": "knots" })),
        ("save_to_list", json!({ "records": ["r1", "r4"] })),
        ("make_lesson", json!({ "topic": "leaves" })),
    ];
    site.provider.answer_with(|_| Scripted::text("I see."));
    let (mut chat, mut seen) = ("api/chats".to_owned(), BTreeSet::new());
    for (tool, arguments) in [("search_records", json!({}))].iter().chain(&calls) {
        site.provider.then(Scripted::call(tool, arguments.clone()));
        let events = events(&pupil.post(&chat, json!({ "text": "Go on" })).await.text().await.unwrap());
        chat = format!("api/chats/{}", events[0]["chat"].as_str().unwrap());
        seen.extend(records_in(&json!(events)));
        assert!(seen.is_subset(&allowed), "{tool}: {seen:?}");
    }
    assert_eq!(seen, allowed);
    let requests = site.provider.requests();
    for offered in requests[0].body["tools"].as_array().unwrap() {
        assert!(calls.iter().any(|(tool, _)| offered["function"]["name"] == *tool), "{offered} is not tried");
    }
    let mut told: String = requests.iter().flat_map(|request| request.texts("tool")).collect();
    let outside = records_in(&teacher.json("api/search?q=knot&limit=1").await).pop_first().unwrap();
    for (tool, arguments) in calls.iter().filter(|(tool, _)| !["save_to_list", "make_lesson"].contains(tool)) {
        let arguments = arguments.to_string().replace("r4", &outside).replace("\"r1\"", &format!("\"{first}\""));
        let result = pupil.tool(tool, serde_json::from_str(&arguments).unwrap()).await;
        assert!(records_in(&result).is_subset(&allowed), "{tool} over MCP: {result}");
        assert!(!arguments.contains(&outside) || result["isError"] == true, "{tool} over MCP: {result}");
        told += &result.to_string();
    }
    for collection in collections.iter().filter(|collection| collection["name"] != "leaves") {
        assert!(!told.contains(collection["title"].as_str().unwrap()), "{}", collection["title"]);
    }
}
