//! The Explore page, counts and connections.

use std::{fmt::Write, fs};

use collex_tests::{museum::Museum, provider::Scripted};
use reqwest::{
    Method,
    multipart::{Form, Part},
};
use serde_json::json;

use crate::fixtures::*;

in_both_builds!(a_visitor_narrows_steers_and_asks);

/// Twelve pots from 525 BC on, three of them blank in maker and date, and one picture of a pot by the same maker.
fn pots() -> Museum {
    let museum = without_models();
    let dates = ["525–480 B.C.", "ca. 505 B.C.", "495 B.C.", "95-115 AD", "1795–1815", "1799", "1800", "1899", "1900"];
    let mut pots = "id,title,maker,date,shape\n".to_owned();
    for (number, date) in dates.into_iter().enumerate() {
        let maker = if number < 4 { "Ada <b>Clay</b>" } else { "Bo Kiln" };
        writeln!(pots, "p{number},Pot {number},{maker},{date},Jug").unwrap();
    }
    pots.push_str("p9,Lid of a jug,,,Lid\np10,Lid,,,Lid\np11,Lid,,,Lid\n");
    for (name, licence, table) in
        [("pots", "CC0", &*pots), ("prints", "CC BY 4.0", "id,title,maker\na,Print,Bo Kiln\n")]
    {
        let folder = museum.scratch(name);
        fs::create_dir(&folder).unwrap();
        fs::write(folder.join("collection.toml"), format!("licence = \"{licence}\"")).unwrap();
        fs::write(folder.join("records.csv"), table).unwrap();
        museum.json(["import", folder.to_str().unwrap(), "--no-embed"]);
    }
    museum
}

fn between<'a>(html: &'a str, start: &str, end: &str) -> &'a str {
    let (_, rest) = html.split_once(start).unwrap_or_else(|| panic!("no {start} in {html}"));
    rest.split_once(end).unwrap().0
}

/// Each link's path beneath the base, and the rest of its markup.
fn links(html: &str) -> Vec<(String, &str)> {
    let start = format!("href=\"{BASE_PATH}/");
    let links = html.split(&start).skip(1).map(|link| link.split_once('"').unwrap());
    links.map(|(path, rest)| (path.replace("&amp;", "&"), rest.split_once("</a>").unwrap().0)).collect()
}

fn cards(html: &str) -> usize {
    html.matches("class=\"card\"").count()
}

async fn page(client: &Caller, path: &str) -> String {
    client.get(path).await.error_for_status().unwrap().text().await.unwrap().replace("<!>", "")
}

fn location(response: &reqwest::Response) -> String {
    assert_eq!(response.status(), 303);
    response.headers()["location"].to_str().unwrap()[BASE_PATH.len() + 1..].to_owned()
}

#[tokio::test]
async fn every_facet_and_bar_leads_to_as_many_records_as_it_says() {
    let site = Site::of(pots());
    let client = site.client();
    let all = page(&client, "search").await;
    assert!(!all.contains("<b>Clay") && !all.contains("style="));

    let facets = links(between(&all, "class=\"facets\"", "<form"));
    assert!(facets.iter().any(|(path, link)| path.ends_with("maker%3D") && link.contains("Not stated")));
    for (path, link) in facets {
        assert_eq!(cards(&page(&client, &path).await).to_string(), between(link, "<b>", "</b>"), "{path}");
    }

    let bars = links(between(between(&all, "class=\"histogram\"", "</figure>"), "<ol>", "</ol>"));
    let labels: Vec<_> = bars.iter().map(|(_, bar)| between(bar, "aria-label=\"", "\"")).collect();
    assert_eq!((labels[0], labels[4]), ("600–501 BC: 2 records", "1800–1899: 3 records"));
    for ((path, _), label) in bars.iter().zip(labels) {
        let chosen = page(&client, path).await;
        assert_eq!(cards(&chosen).to_string(), between(label, ": ", " "), "{label}");
        let chips = links(between(&chosen, "class=\"chips chosen\"", "</ul>"));
        assert_eq!(chips.iter().map(|(path, _)| path).collect::<Vec<_>>(), ["search"], "one chip takes it back");
    }
}

#[tokio::test]
async fn forms_lead_to_an_address_that_holds_the_whole_query() {
    let site = Site::of(pots());
    let client = site.client();
    let words = Form::new().text("q", "pot").text("focus", "").text("mode", "words");
    let asked = client.request(Method::POST, "search?q=old&sort=-date").multipart(words).send().await.unwrap();
    assert_eq!(location(&asked), "search?q=pot&mode=words&sort=-date");

    let narrowed = client.get("search/narrow?q=pot&mode=words&sort=-date&from=1800&to=&where=licence=CC0&where=").await;
    let found = page(&client, &location(&narrowed)).await;
    let titles: Vec<_> = found.split("class=\"title\">").skip(1).map(|rest| &rest[..5]).collect();
    assert_eq!(titles, ["Pot 8", "Pot 7", "Pot 4", "Pot 6"]);
    assert!(found.contains("Date: from 1800") && found.contains("Found in Title"));
    assert!(page(&client, "search?where=licence=CC0&where=title=Print").await.contains("Try removing a filter"));

    let mistyped = client.get("search?where=colur=red").await;
    assert_eq!(mistyped.status(), 400);
    let mistyped = mistyped.text().await.unwrap();
    assert!(mistyped.contains("no field") && mistyped.contains("Remove: colur: red"));
}

#[tokio::test]
async fn a_photo_is_kept_only_for_whoever_sent_it() {
    let site = Site::of(pots());
    let (client, stranger) = (site.client(), site.client());
    let send = async |file: Vec<u8>| {
        let form = Form::new().part("photo", Part::bytes(file).file_name("a.png"));
        client.request(Method::POST, "search").multipart(form).send().await.unwrap()
    };
    let refused = send(b"Only words".into()).await;
    assert_eq!(refused.status(), 400);
    assert!(refused.text().await.unwrap().contains("not a picture"));

    let address = location(&send(encoded(image::RgbImage::new(8, 8), image::ImageFormat::Png)).await);
    let photo = address.replace("search?photo=", "search/photos/");
    assert_eq!(client.get(&photo).await.status(), 200);
    assert_eq!(stranger.get(&photo).await.status(), 404);
    assert!(stranger.get(&address).await.text().await.unwrap().contains("belongs to another browser"));
}

#[tokio::test]
async fn a_count_states_its_rule_and_links_to_its_records() {
    let site = Site::of(pots());
    let client = site.client();
    let count = client.json("api/count?q=jug&by=maker&where=licence=CC0&collection=").await;
    assert_eq!((&count["count"], &count["by_value"]), (&json!(9), &json!({ "fields": ["Shape"], "mentions": 10 })));
    assert_eq!(count["grouped"]["groups"][0], json!({ "value": "Bo Kiln", "label": "Bo Kiln", "count": 5 }));
    assert_eq!(client.get("api/count?by=smell").await.status(), 400);

    let chat = async |arguments| {
        site.provider.then(Scripted::call("count_records", arguments)).then(Scripted::text("So many."));
        let asked = client.post("api/chats", json!({ "text": "How many?" })).await;
        let chat = asked.headers()["location"].to_str().unwrap().replace("/museum/chat/api/", "");
        asked.text().await.unwrap();
        page(&client, &chat).await
    };
    let jugs = chat(json!({ "query": "jug", "where": ["date>=1800"], "group_by": "decade" })).await;
    for says in ["whole value of Shape", "Date: from 1800", "only: date&gt;=1800", "grouped by: decade"] {
        assert!(jugs.contains(says), "{says}");
    }
    assert!(chat(json!({ "query": "jug" })).await.contains("1 more only mentions it"));

    let by_maker = chat(json!({ "collection": "pots", "group_by": "maker" })).await;
    for (chat, expected) in [(jugs, [4, 2, 1, 1]), (by_maker, [12, 5, 4, 3])] {
        let mut reached = vec![];
        for (path, _) in links(between(&chat, "class=\"count\"", "</section>")) {
            reached.push(cards(&page(&client, &path).await));
        }
        assert_eq!(reached, expected);
    }
}

#[tokio::test]
#[ignore = "needs the embedding model"]
async fn connections_come_with_their_reasons() {
    let site = Site::of(Museum::with_sample());
    let client = site.client();
    let kin = client.json("api/records/leaves/english-oak/connections").await;
    assert_eq!(kin[0]["reason"], json!({ "kind": "shares", "label": "Creator", "value": "The CollEX authors" }));
    assert!(kin.as_array().unwrap().iter().all(|one| one["collection"] != "leaves" && one["title"].is_string()));
    assert_eq!(client.get("api/records/leaves/none/connections").await.status(), 404);

    let reason = "In common: The CollEX authors (Creator)";
    site.provider.then(search_for("LF-001")).then(Scripted::call("find_connections", json!({ "record": "r1" })));
    site.provider.then(Scripted::text("These."));
    let asked = client.post("api/chats", json!({ "text": "What is kin to LF-001?" })).await;
    let chat = asked.headers()["location"].to_str().unwrap().replace("/museum/chat/api/", "");
    asked.text().await.unwrap();
    assert!(page(&client, &chat).await.contains(reason));
    assert!(page(&client, "records/leaves/english-oak").await.contains(reason));
}

async fn a_visitor_narrows_steers_and_asks(islands: bool) {
    let (site, browser) = Site::visited(Museum::with_sample(), islands).await;
    browser.follow("nav a[href$=search]").await;
    assert_eq!(browser.text(".results .note").await, "60 records");
    browser.follow("[data-field=collection] a[href$=leaves]").await;
    assert_eq!(browser.text(".chosen").await, "Collection: Leaves");

    browser.fill("[name=q]", "leaf").await;
    browser.fill("[name=focus]", "a printed label").await;
    browser.follow(".words .button").await;
    assert!(browser.texts(".card .identifier").await.iter().all(|number| number.starts_with("LF-")));
    assert!(browser.texts(".card .reason").await[0].starts_with("Found in Title"));
    let framed =
        "const [frame, mount] = ['.region rect', '.mount'].map(part => shown(part)[0].getBoundingClientRect());
        return frame.width > 0 && frame.width * frame.height < mount.width * mount.height / 2";
    assert_eq!(browser.run(framed, ()).await, true);
    browser.assert_sound(&site.server.url).await;

    // A card's buttons show while it has the pointer or the keyboard.
    let press = async |button: &str| {
        browser.run("shown('.card .title')[0].focus()", ()).await;
        browser.follow(&format!(".card:focus-within {button}")).await;
    };
    let mut steering = vec![];
    for button in [".more-like", ".less-like"] {
        steering.push(browser.texts(".card .title").await.remove(0));
        press(button).await;
    }
    let chips = [format!("Like {}", steering[0]), format!("Not like {}", steering[1]), "Collection: Leaves".into()];
    assert_eq!(browser.texts(".chosen span").await, chips);
    let (address, found) = (browser.url().await, browser.texts(".card .identifier").await);
    browser.follow(".chosen .clear a").await;
    browser.goto(&address).await;
    assert_eq!(browser.texts(".card .identifier").await, found);
    press(".ask-about").await;
    let question = browser.run("return shown('#composer [name=text]')[0].value", ()).await;
    assert!(question.as_str().unwrap().contains(&found[0]));

    browser.goto(&site.url("search")).await;
    browser.attach("photo", &site.picture_of("CR-012").await).await;
    browser.follow(".words .button").await;
    assert!(browser.texts(".note").await[0].contains("very likely the object"));
    browser.fill(".narrowing input[name=where][pattern]", "collection=leaves").await;
    browser.follow(".narrowing .button").await;
    assert_eq!(browser.texts(".chosen span").await, ["Your photo", "Collection: Leaves"]);
    assert!(!browser.text(".note").await.contains("the object"));
    browser.assert_sound(&site.server.url).await;
}
