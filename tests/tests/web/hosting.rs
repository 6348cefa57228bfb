//! A site that others can reach: its access code, tokens, limits, look, and what it forgets.
//!
//! Every request goes to the test's own server on loopback. Other addresses are only words in a header.

use std::{
    fs,
    io::{Read, Write},
    net::TcpStream,
    time::Duration,
};

use collex_tests::{museum::Museum, provider::Scripted};
use image::{ImageFormat, RgbImage};
use reqwest::{
    Method, Response,
    multipart::{Form, Part},
};
use serde_json::{Value, json};

use crate::{fixtures::*, routes::catalogue};

async fn with(caller: &Caller, method: Method, path: &str, header: (&str, &str)) -> Response {
    caller.request(method, path).header(header.0, header.1).send().await.unwrap()
}

async fn bearing(site: &Site, method: Method, path: &str, bearer: &str) -> Response {
    with(&site.client(), method, path, ("authorization", &format!("Bearer {bearer}"))).await
}

async fn enter(caller: &Caller, code: &str, next: &str) -> Response {
    caller.request(Method::POST, "enter").form(&[("code", code), ("next", next)]).send().await.unwrap()
}

fn token(museum: &Museum, arguments: &[&str]) -> String {
    museum.json(["token", "new"].iter().chain(arguments))["token"].as_str().unwrap().to_owned()
}

#[tokio::test]
async fn the_access_code_is_asked_once_and_a_new_one_locks_everyone_out() {
    let site = Site::of(odds_and_ends().with("COLLEX_ACCESS_CODE", "007007"));
    let visitor = site.client();
    let asking = visitor.get("search?q=button").await;
    assert_eq!(asking.status(), 401);
    assert!(asking.text().await.unwrap().contains("value=\"/search?q=button\""));
    assert_eq!(enter(&visitor, "7007", "/").await.status(), 401);
    assert_eq!(visitor.get("api/collections").await.status(), 401);
    for (next, expected) in [("/search?q=button", "/search?q=button"), ("//other.example", "/"), ("/\\other", "/")] {
        assert_eq!(enter(&visitor, " 007007 ", next).await.headers()["location"], format!("{BASE_PATH}{expected}"));
    }
    assert_eq!(visitor.json("api/collections").await[0]["name"], "odds");
    assert_eq!(bearing(&site, Method::GET, "api/collections", "007007").await.status(), 200);
    assert_eq!(bearing(&site, Method::GET, "api/collections", "007008").await.status(), 401);

    let class: Value =
        visitor.post("api/classes", json!({ "title": "5a", "collections": ["odds"] })).await.json().await.unwrap();
    let key = class["key"].as_str().unwrap();
    assert_eq!(bearing(&site, Method::GET, "api/collections", key).await.status(), 200);

    let site = Site { museum: site.museum.with("COLLEX_ACCESS_CODE", "Amber ram"), ..site }.restarted();
    assert_eq!(visitor.get("api/collections").await.status(), 401);
    assert_eq!(bearing(&site, Method::GET, "api/collections", key).await.status(), 401);
    enter(&visitor, "amber RAM", "/").await;
    let address = format!("api/classes/{}", class["id"].as_str().unwrap());
    visitor.request(Method::PATCH, &address).json(&json!({})).send().await.unwrap();
    assert_eq!(bearing(&site, Method::GET, "api/collections", key).await.status(), 200);
}

#[tokio::test]
async fn guessing_is_stopped_for_the_guessers_address_alone() {
    let site =
        Site::of(odds_and_ends().with("COLLEX_ACCESS_CODE", "tulips").with("COLLEX_TRUSTED_PROXIES", "127.0.0.1"));
    let guess = async |way: &str, guess: &str, address: &str| {
        let request = match way {
            "form" => site.client().request(Method::POST, "enter").form(&[("code", guess)]),
            "header" => site.client().request(Method::GET, "api/collections").bearer_auth(guess),
            _ => site.client().request(Method::GET, &format!("join/{guess}")),
        };
        request.header("x-forwarded-for", address).send().await.unwrap()
    };
    for (way, address) in [("form", "192.0.2.1"), ("header", "192.0.2.2"), ("link", "192.0.2.3")] {
        let mut guesses = 0;
        let refusal = loop {
            let reply = guess(way, &format!("{guesses:032x}"), address).await;
            if reply.status() == 429 {
                break reply;
            }
            guesses += 1;
            assert!(guesses < 200, "{way}");
        };
        assert!(guesses >= 100 && refusal.headers().contains_key("retry-after"), "{way}: {guesses}");
    }
    assert_eq!(guess("form", "tulips", "192.0.2.4").await.status(), 303);

    let class = site.client().request(Method::POST, "api/classes").bearer_auth("tulips");
    let class = class.json(&json!({ "title": "5a", "collections": ["odds"] })).send().await.unwrap();
    let class: Value = class.json().await.unwrap();
    while guess("link", &"0".repeat(32), "192.0.2.3").await.status() != 429 {}
    let joining = guess("link", class["key"].as_str().unwrap(), "192.0.2.3").await;
    assert_eq!(joining.status(), 303, "one pupil's guesses do not keep the class out");
}

#[tokio::test]
async fn a_token_reads_or_curates_until_it_is_revoked() {
    let site = Site::of(odds_and_ends().with("COLLEX_ACCESS_CODE", "tulips"));
    let (reader, curator) = (token(&site.museum, &["reader"]), token(&site.museum, &["nightly", "--curator"]));
    assert!(site.museum.error(["token", "new", "reader"]).contains("a name of its own"));
    assert_eq!(site.museum.json(["token", "list"])[0]["name"], "nightly");
    assert!(!holds(&site.museum.data(), &reader["collex_".len()..]));

    let list = site.client().request(Method::POST, "api/lists").bearer_auth(&reader).json(&json!({ "title": "Mine" }));
    list.send().await.unwrap().error_for_status().unwrap();
    for (token, lists) in [(&reader, 1), (&curator, 0)] {
        let own: Vec<Value> = bearing(&site, Method::GET, "api/lists", token).await.json().await.unwrap();
        assert_eq!(own.len(), lists);
    }
    for (token, status, collections) in [(&reader, 403, 1), (&curator, 303, 0)] {
        let hiding = site.client().request(Method::POST, "curator/collections/odds/visibility").bearer_auth(token);
        assert_eq!(hiding.form(&[("hidden", "true")]).send().await.unwrap().status(), status);
        let seen: Vec<Value> = bearing(&site, Method::GET, "api/collections", token).await.json().await.unwrap();
        assert_eq!(seen.len(), collections);
    }
    let start = bearing(&site, Method::GET, "", &reader).await.text().await.unwrap();
    assert!(!start.contains("/sample\""), "a hidden catalogue is not an empty one");
    for path in ["curator/tokens", "curator/tokens/delete", "curator/password"] {
        assert_eq!(bearing(&site, Method::POST, path, &curator).await.status(), 403, "{path}");
    }
    site.museum.json(["token", "revoke", "nightly"]);
    assert_eq!(bearing(&site, Method::GET, "curator", &curator).await.status(), 401);

    let person = site.client();
    let submit = async |path: &str, fields: &[(&str, &str)]| {
        person.request(Method::POST, path).form(fields).send().await.unwrap().text().await.unwrap()
    };
    let link = site.server.sign_in_link().replace(&site.server.url, "");
    submit(&link, &[("new", "three giraffes"), ("again", "three giraffes")]).await;
    assert_eq!(person.get("").await.status(), 200, "the curator needs no code");
    let page = submit("curator/tokens", &[("name", "script"), ("curates", "true")]).await;
    let made = page.split('"').find(|value| value.starts_with("collex_")).unwrap();
    assert_eq!(bearing(&site, Method::GET, "curator", made).await.status(), 200);
    assert!(!person.get("curator/tokens").await.text().await.unwrap().contains(made));
    submit("curator/tokens/delete", &[("name", "script")]).await;
    assert_eq!(bearing(&site, Method::GET, "curator", made).await.status(), 401);
}

/// How many of these empty questions pass the limits, each from this `X-Forwarded-For`.
async fn asked(callers: impl Iterator<Item = (&Caller, String)>) -> usize {
    let mut passed = 0;
    for (caller, address) in callers {
        let reply = with(caller, Method::POST, "api/chats", ("x-forwarded-for", &address)).await;
        assert_eq!(reply.status() == 429, reply.headers().contains_key("retry-after"));
        passed += usize::from(reply.status() != 429);
    }
    passed
}

#[tokio::test]
async fn limits_follow_the_visitor_and_the_address_whatever_either_claims() {
    // A visitor gets 1 question at once, and an address 30; then 1 and 6 a minute.
    let museum = without_models().with("COLLEX_RATE_LIMITS", "0.05");
    let site = Site::of(museum.with("COLLEX_TRUSTED_PROXIES", "127.0.0.1, 10.0.0.0/8"));
    let (greedy, fresh): (_, Vec<_>) = (site.client(), (0..181).map(|_| site.client()).collect());
    assert!((1..5).contains(&asked((0..40).map(|_| (&greedy, "192.0.2.1".into()))).await));
    assert_eq!(asked(fresh[..20].iter().map(|caller| (caller, "192.0.2.1".into()))).await, 20);

    let claims =
        fresh[20..100].iter().zip(0..).map(|(caller, n)| (caller, format!("198.51.100.{n}, 192.0.2.2, 10.1.1.1")));
    assert!((30..60).contains(&asked(claims).await));
    let one_network = fresh[100..180].iter().zip(0..).map(|(caller, n)| (caller, format!("2001:db8:0:1::{n}")));
    assert!((30..60).contains(&asked(one_network).await));
    assert_eq!(asked([(&fresh[180], "2001:db8:0:2::1".into())].into_iter()).await, 1);
}

#[tokio::test]
async fn a_laptop_has_no_limits_and_an_unknown_proxy_is_not_believed() {
    let site = Site::of(without_models().with("COLLEX_RATE_LIMITS", "0.05"));
    let (owner, fresh): (_, Vec<_>) = (site.client(), (0..80).map(|_| site.client()).collect());
    for _ in 0..40 {
        assert_eq!(owner.post("api/chats", json!({})).await.status(), 400);
    }
    let claims = fresh.iter().zip(0..).map(|(caller, n)| (caller, format!("192.0.2.{n}")));
    assert!((30..60).contains(&asked(claims).await));
}

#[test]
fn a_proxy_that_adds_no_header_is_not_taken_for_the_laptops_owner() {
    let site = Site::of(without_models());
    for (version, status) in [("1.1", " 200 "), ("1.0", " 401 ")] {
        let (mut socket, mut reply) = (TcpStream::connect(("127.0.0.1", site.server.port())).unwrap(), String::new());
        write!(socket, "GET {BASE_PATH}/metrics HTTP/{version}\r\nHost: 127.0.0.1\r\nConnection: close\r\n\r\n")
            .unwrap();
        socket.read_to_string(&mut reply).unwrap();
        assert!(reply.lines().next().unwrap().contains(status), "{reply}");
    }
}

#[tokio::test]
async fn whole_result_sets_and_lessons_run_out_long_before_searches() {
    // A visitor gets 3 downloads at once, and 12 searches.
    let site = Site::of(odds_and_ends().with("COLLEX_RATE_LIMITS", "0.1").with("COLLEX_TRUSTED_PROXIES", "127.0.0.1"));
    for path in ["search/export", "api/search/export", &format!("lessons/{}/download", "0".repeat(32))] {
        let (caller, mut statuses) = (site.client(), vec![]);
        for _ in 0..8 {
            statuses.push(caller.get(path).await.status().as_u16());
        }
        assert!(!statuses[..3].contains(&429) && statuses.contains(&429), "{path}: {statuses:?}");
        assert_eq!(caller.get("api/count").await.status(), 200);
    }
}

#[tokio::test]
async fn sixty_pupils_behind_one_address_all_get_their_pictures_and_answers() {
    let site = Site::of(odds_and_ends().with("COLLEX_TRUSTED_PROXIES", "127.0.0.1"));
    let hit = &site.client().json("api/search?mode=words&q=oddity").await["hits"][0];
    let (picture, school) =
        (format!("pictures/{}/thumbnail", hit["picture"]["hash"].as_str().unwrap()), ("x-forwarded-for", "192.0.2.1"));
    let pupil = async |pupil: Caller| {
        assert_eq!(with(&pupil, Method::GET, "collections", school).await.status(), 200);
        for _ in 0..60 {
            assert_eq!(with(&pupil, Method::GET, &picture, school).await.status(), 200);
        }
        assert_eq!(asked((0..5).map(|_| (&pupil, school.1.into()))).await, 5);
    };
    futures::future::join_all((0..60).map(|_| pupil(site.client()))).await;
}

#[tokio::test]
async fn a_request_that_stalls_is_given_up_and_one_too_large_is_called_so() {
    let site = Site::of(without_models().with("COLLEX_REQUEST_SECONDS", "1"));
    let head = format!("POST {BASE_PATH}/api/chats HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n");
    let sockets = [String::new(), head.clone(), format!("{head}Content-Length: 100\r\n\r\n{{")].map(|start| {
        let mut socket = TcpStream::connect(("127.0.0.1", site.server.port())).unwrap();
        socket.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        socket.write_all(start.as_bytes()).unwrap();
        socket
    });
    let replies = sockets.map(|mut socket| {
        let mut reply = String::new();
        socket.read_to_string(&mut reply).expect("the server closes the connection");
        reply
    });
    assert!(replies[2].starts_with("HTTP/1.1 408"), "{replies:?}");

    let site = Site::of(without_models());
    let photo = Form::new().part("photo", Part::bytes(vec![0; (50 << 20) + 1]).file_name("photo.jpg"));
    assert_eq!(site.client().request(Method::POST, "api/chats").multipart(photo).send().await.unwrap().status(), 413);
    assert_eq!(site.client().post("api/chats", json!({ "text": "a".repeat(52 << 20) })).await.status(), 413);
}

#[tokio::test]
async fn deleting_everything_leaves_no_byte_of_it_and_spares_the_neighbour() {
    let site = Site::of(catalogue().with("COLLEX_CHAT_DAYS", "7").with("COLLEX_LIST_DAYS", "0"));
    site.provider.answer_with(|_| Scripted::text("I see."));
    let (leaver, neighbour, pupil, data) = (site.client(), site.client(), site.client(), site.museum.data());
    let page = leaver.get("privacy").await.text().await.unwrap();
    assert!(page.contains("Kept for 7 days") && page.contains("Kept until you delete them"));
    let chat = async |caller: &Caller, text: &str, side: u32| {
        let photo = Part::bytes(encoded(RgbImage::new(side, side), ImageFormat::Png)).file_name("photo.png");
        let form = Form::new().text("text", text.to_owned()).part("photo", photo);
        let reply = caller.request(Method::POST, "api/chats").multipart(form).send().await.unwrap();
        events(&reply.text().await.unwrap())[0]["chat"].as_str().unwrap().to_owned()
    };
    let class = async |teacher: &Caller, title: &str, pupil: &Caller| {
        let class = teacher.post("api/classes", json!({ "title": title, "collections": ["jugs"] })).await;
        pupil.get(&format!("join/{}", class.json::<Value>().await.unwrap()["key"].as_str().unwrap())).await;
    };
    chat(&leaver, "Zanzibar one", 30).await;
    let entries = json!([{ "collection": "jugs", "id": "1", "note": "Zanzibar note" }]);
    let list = leaver.post("api/lists", json!({ "title": "Zanzibar list", "entries": entries })).await;
    leaver
        .post("api/shares", json!({ "list": list.json::<Value>().await.unwrap()["id"] }))
        .await
        .error_for_status()
        .unwrap();
    leaver
        .post("api/lessons", json!({ "topic": "Zanzibar", "list": leaver.json("api/lists").await[0]["id"] }))
        .await
        .error_for_status()
        .unwrap();
    leaver.json("api/search?mode=words&q=Zanzibar").await;
    class(&leaver, "Zanzibar class", &pupil).await;
    chat(&pupil, "Zanzibar pupil", 31).await;
    class(&neighbour, "5b", &leaver).await;
    chat(&leaver, "Zanzibar as a pupil", 32).await;
    let kept = chat(&neighbour, "Timbuktu", 33).await;
    assert!(holds(&data, "Zanzibar"));

    assert_eq!(leaver.request(Method::POST, "privacy/delete").send().await.unwrap().status(), 303);
    assert!(!holds(&data, "Zanzibar") && !holds(&data, "zanzibar") && holds(&data, "Timbuktu"));
    assert_eq!(pupil.get("api/chats").await.status(), 410);

    neighbour.request(Method::DELETE, &format!("api/chats/{kept}")).send().await.unwrap();
    assert!(!holds(&data, "Timbuktu") && !holds(&data.join("uploads"), ""), "no photo is left");
}

#[tokio::test]
async fn an_institution_has_its_name_logo_and_colour_under_the_same_policy() {
    let museum = without_models().with("COLLEX_INSTITUTION", "Arts & <Crafts>").with("COLLEX_COLOUR", "#ffd400");
    fs::create_dir_all(museum.data()).unwrap();
    fs::write(museum.data().join("logo.svg"), "<svg xmlns='http://www.w3.org/2000/svg'/>").unwrap();
    let site = Site::of(museum.with("COLLEX_LOGO", "logo.svg").with("COLLEX_ACCESS_CODE", "tulips"));
    let page = site.client().get("").await;
    assert!(!page.headers()["content-security-policy"].to_str().unwrap().contains("unsafe-inline"));
    let html = page.text().await.unwrap();
    assert!(html.contains("Arts &amp; &lt;Crafts&gt;</title>") && !html.contains("<Crafts>"));
    let file = async |name: &str| {
        let address = html.split('"').find(|value| value.contains("/brand/") && value.ends_with(name)).unwrap();
        site.client().get(&address[BASE_PATH.len() + 1..]).await.error_for_status().unwrap()
    };
    assert!(file("colour.css").await.text().await.unwrap().contains("#ffd400"));
    assert!(file("logo").await.headers()["content-security-policy"].to_str().unwrap().contains("sandbox"));
}

#[test]
fn a_wrong_setting_stops_the_server_with_its_name_and_without_a_secret() {
    for (setting, said) in [
        ("colour = 'red'", "colour must be like"),
        ("logo = 'collex.toml'", "must be a PNG"),
        ("access_code = 'abc'", "at least 6"),
        ("access_code = 31415926", "access_code must be a string"),
        ("\naccess_code = x31415926", "line 2"),
        ("trusted_proxies = ['nginx']", "trusted_proxies takes addresses"),
        ("public_url = 'https://museum.example/a'\nbase_path = '/b'", "leave base_path out"),
    ] {
        let museum = without_models();
        fs::create_dir_all(museum.data()).unwrap();
        fs::write(museum.data().join("collex.toml"), setting).unwrap();
        let message = museum.error(["serve", "--port", "0"]);
        assert!(message.contains(said) && !message.contains("31415926"), "{message}");
    }
}
