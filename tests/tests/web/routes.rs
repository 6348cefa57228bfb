//! Every route with every method, and every tool, as people who must not get at something.
//!
//! The routes are read from the server's sources, and `routes.txt` says who may use each. Whatever is private has the
//! word [`PRIVATE`] in it, and whatever lies outside the pupil's class one of [`OUTSIDE`].

use std::{
    collections::BTreeSet,
    fs,
    sync::atomic::{AtomicU16, Ordering},
};

use collex_tests::{
    museum::Museum,
    provider::{MockProvider, Scripted},
};
use image::{ImageFormat, Rgb, RgbImage};
use reqwest::{
    Method, RequestBuilder,
    multipart::{Form, Part},
};
use serde_json::{Value, json};

use crate::fixtures::*;

const CODE: &str = "tulips";
const PRIVATE: &str = "Zanzibar";
const OUTSIDE: [&str; 3] = ["Quokka", "Xylander", "Strongroom"];
/// The class has this record alone.
const INSIDE: [&str; 2] = ["jugs", "1"];
const METHODS: [Method; 5] = [Method::GET, Method::POST, Method::PUT, Method::PATCH, Method::DELETE];

const QUERIES: [&str; 3] = ["", "format=json", "list={list}&lesson={lesson}&record={collection}/{id}&photo={photo}"];
const SEARCHES: [&str; 6] = [
    "q=vessel&mode=words&facets=true&format=json",
    "by=maker&facets=true&format=csv",
    "record=jugs/1&record=jugs/2",
    "like=vault/1&format=iiif",
    "collection=vault&format=json",
    "where=maker!=nobody&sort=-date&format=json",
];
/// What the forms of all pages take, taken together.
const FIELDS: &str = "title=Mine&text=Hello&topic=vessel&record={collection}/{id}&wish=remove&change={change}\
    &confirm=true&hidden=true&name=reader&task=caption&messages=1";

struct Route {
    kind: &'static str,
    path: String,
    bodies: Vec<&'static str>,
}

fn served() -> BTreeSet<String> {
    let mut paths = BTreeSet::new();
    for (file, source) in server_sources() {
        assert!(![".nest(", ".route_service("].iter().any(|way| source.contains(way)), "{file:?} hides routes");
        let described = source.split("#[utoipa::path(").skip(1).map(|rest| rest.split_once("path=").unwrap().1);
        for rest in source.split(".route(").skip(1).chain(described) {
            let literal = rest.strip_prefix('"').unwrap_or_else(|| panic!("a path in {file:?} is not a literal"));
            paths.insert(literal.split('"').next().unwrap().to_owned());
        }
    }
    paths
}

fn routes() -> Vec<Route> {
    let served = served();
    let (curators, others): (BTreeSet<_>, _) = served.into_iter().partition(|path| path.starts_with("/curator"));
    let lines = include_str!("routes.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let route = |line: &'static str| {
        let (kind, rest) = line.split_once(' ').unwrap();
        let (path, bodies) = rest.trim().split_once(' ').unwrap_or((rest.trim(), "{}"));
        Route { kind, path: path.into(), bodies: bodies.split(" | ").collect() }
    };
    let mut routes: Vec<_> = lines.map(route).collect();
    let listed: BTreeSet<_> = routes.iter().map(|route| route.path.clone()).collect();
    let differing: Vec<_> = listed.symmetric_difference(&others).collect();
    assert!(differing.is_empty(), "routes.txt and the server differ in {differing:?}");
    routes.extend(curators.into_iter().map(|path| {
        let signs_in = ["/curator/sign-in", "/curator/link/{token}"].contains(&path.as_str());
        Route { kind: if signs_in { "open" } else { "curator" }, path, bodies: vec!["{}"] }
    }));
    routes
}

fn photo(shade: u8) -> Part {
    let picture = RgbImage::from_fn(48, 32, |x, _| Rgb([shade, x as u8 * 5, 90]));
    Part::bytes(encoded(picture, ImageFormat::Png)).file_name("photo.png")
}

/// `jugs/1` and `jugs/2`, and `vault/1`. All are vessels by which a search could find them.
pub fn catalogue() -> Museum {
    let museum = without_models();
    for (name, title, rows) in [
        ("jugs", "Jugs", ["1,Plain vessel,1.png,Ahlgren,1901", "2,Quokka vessel,2.png,Xylander,1750"].as_slice()),
        ("vault", "Strongroom", &["1,Quokka vessel,1.png,Ahlgren,1600"]),
    ] {
        let folder = museum.scratch(name);
        fs::create_dir(&folder).unwrap();
        for number in 1..=rows.len() {
            let picture =
                RgbImage::from_fn(48, 32, |x, _| Rgb([name.len() as u8 * 40, x as u8 * 5, number as u8 * 90]));
            fs::write(folder.join(format!("{number}.png")), encoded(picture, ImageFormat::Png)).unwrap();
        }
        fs::write(folder.join("collection.toml"), format!("title = \"{title}\"")).unwrap();
        fs::write(folder.join("records.csv"), format!("id,title,image,maker,date\n{}\n", rows.join("\n"))).unwrap();
        museum.json(["import", folder.to_str().unwrap(), "--no-embed"]);
    }
    museum
}

/// A site with an access code, and a visitor who has one of everything.
struct Scene {
    site: Site,
    _eyes: MockProvider,
    owner: Walker,
    /// What stands for each `{…}`.
    things: Vec<(&'static str, String)>,
    /// Opens the class that has [`INSIDE`].
    class_key: String,
}

fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

async fn made(caller: &Caller, path: &str, body: Value) -> Value {
    caller.post(path, body).await.error_for_status().unwrap().json().await.unwrap()
}

async fn entered(site: &Site) -> Caller {
    let caller = site.client();
    caller.request(Method::POST, "enter").form(&[("code", CODE)]).send().await.unwrap();
    caller
}

impl Scene {
    async fn new() -> Self {
        let eyes = MockProvider::start([]);
        let museum = catalogue().with("COLLEX_ACCESS_CODE", CODE).with("COLLEX_VISION_URL", &eyes.url());
        let site = Site::of(museum.with("COLLEX_TRUSTED_PROXIES", "127.0.0.1").with("COLLEX_RATE_LIMITS", "0"));
        site.provider.answer_with(|_| Scripted::text("I see."));
        eyes.answer_with(|_| Scripted::text("Stripes."));
        site.museum.json(["token", "new", "reader"]);
        let owner = entered(&site).await;

        let question = Form::new().text("text", PRIVATE).part("photo", photo(1));
        let asked = owner.request(Method::POST, "api/chats").multipart(question).send().await.unwrap();
        let asked = events(&asked.text().await.unwrap());
        let searched = owner.request(Method::POST, "search").multipart(Form::new().part("photo", photo(2)));
        let searched = searched.send().await.unwrap();
        let searched = &searched.headers()["location"].to_str().unwrap().split_once("photo=").unwrap().1[..32];
        let entries = json!([{ "collection": INSIDE[0], "id": INSIDE[1], "note": PRIVATE }]);
        let list = made(&owner, "api/lists", json!({ "title": PRIVATE, "entries": entries })).await;
        let lesson = made(&owner, "api/lessons", json!({ "topic": PRIVATE, "list": list["id"] })).await;
        let preview = made(&owner, "api/shares", json!({ "chat": asked[0]["chat"], "photos": true })).await;
        let class = made(&owner, "api/classes", json!({ "title": PRIVATE, "collections": ["jugs"] })).await;
        let pupils = made(&owner, "api/classes", json!({ "title": "5a", "list": list["id"] })).await;
        let things = vec![
            ("{chat}", text(&asked[0]["chat"])),
            ("{hash}", text(&asked[1]["photo"])),
            ("{photo}", searched.to_owned()),
            ("{list}", text(&list["id"])),
            ("{change}", text(&list["change"]["number"])),
            ("{lesson}", text(&lesson["id"])),
            ("{key}", text(&preview["share"]["key"])),
            ("{class}", text(&class["id"])),
        ];
        assert!(things.iter().all(|(_, value)| value != "null"), "{things:?}");
        Self { site, _eyes: eyes, owner: Walker::new(owner), things, class_key: text(&pupils["key"]) }
    }

    fn fill(&self, pattern: &str, [collection, id]: [&str; 2]) -> String {
        let pattern = pattern.replace("/search/photos/{hash}", "/search/photos/{photo}");
        let plain =
            [("{collection}", collection), ("{name}", collection), ("{id}", id), ("{size}", "full"), ("{number}", "1")];
        let values = self.things.iter().map(|(name, value)| (*name, value.as_str())).chain(plain);
        let filled = values.fold(pattern, |text, (name, value)| text.replace(name, value));
        // Any other parameter is a position.
        let is_parameter = |step: &str| step.strip_prefix('{').is_some_and(|name| !name.starts_with(['"', '}']));
        let steps = filled.split('/').map(|step| if is_parameter(step) { "0" } else { step });
        steps.collect::<Vec<_>>().join("/")
    }

    /// All that the owner sees of their things, and the curator of theirs.
    async fn state(&self) -> Vec<Value> {
        let mut state = vec![self.site.museum.json(["token", "list"])];
        for path in [
            "chats",
            "chats/{chat}",
            "lists/{list}",
            "lists",
            "shares",
            "classes/{class}",
            "lessons/{lesson}",
            "devices",
            "collections",
        ] {
            state.push(self.owner.caller.json(&self.fill(&format!("api/{path}"), INSIDE)).await);
        }
        for path in ["uploads/{hash}/full", "search/photos/{photo}"] {
            assert_eq!(self.owner.caller.get(&self.fill(path, INSIDE)).await.status(), 200, "{path}");
        }
        state
    }

    /// The replies to one method of a route, for each query or body that it might take.
    async fn replies(&self, walker: &Walker, route: &Route, method: &Method, record: [&str; 2]) -> Vec<Reply> {
        let mut pattern = route.path[1..].to_owned();
        if pattern.contains("pictures/{hash}") {
            pattern = pattern.replace("{hash}", &self.picture(record).await);
        }
        let path = self.fill(&format!("/{pattern}"), record).split_off(1);
        let request = |query: &str| walker.request(method, &format!("{path}?{}", self.fill(query, record)));
        let mut requests = vec![];
        if method == Method::GET {
            let searches = SEARCHES.iter().filter(|_| walker.searches && route.kind == "public" && record == INSIDE);
            requests.extend(QUERIES.iter().chain(searches).map(|query| request(query)));
        } else {
            requests.extend(
                route
                    .bodies
                    .iter()
                    .map(|body| request("").header("content-type", "application/json").body(self.fill(body, record))),
            );
            requests.extend(["list={list}", "chat={chat}", "lesson={lesson}"].map(|thing| {
                let form = request("").header("content-type", "application/x-www-form-urlencoded");
                form.body(self.fill(&format!("{FIELDS}&{thing}"), record))
            }));
            requests.push(request("").form(&[("topic", "Mine now")]));
            requests.push(request("").multipart(Form::new().text("text", "Hello").text("task", "caption")));
        }
        let mut replies = vec![];
        for request in requests {
            let response = request.send().await.unwrap();
            if response.status() == 405 {
                break;
            }
            let (status, head) = (response.status().as_u16(), format!("{:?}", response.headers()));
            replies.push(Reply { status, text: head + &response.text().await.unwrap() });
        }
        replies
    }

    async fn picture(&self, [collection, id]: [&str; 2]) -> String {
        text(&self.owner.caller.json(&format!("api/records/{collection}/{id}")).await["picture"]["hash"])
    }

    /// Every reply that someone gets, after checking that none is private or lets them where they may not go.
    async fn walk(&self, walker: &Walker, record: [&str; 2], among: fn(&Route) -> bool) -> Vec<(String, Reply)> {
        let (before, mut all) = (self.state().await, vec![]);
        for route in routes().into_iter().filter(among) {
            for method in &METHODS {
                let (asked, replies) =
                    (format!("{method} {}", route.path), self.replies(walker, &route, method, record).await);
                let statuses: Vec<_> = replies.iter().map(|reply| reply.status).collect();
                let is_refused = |reply: &Reply| reply.status >= 400 || reply.text.contains("/curator/sign-in?next=");
                assert!(replies.iter().all(|reply| reply.status < 500 || reply.status == 503), "{asked}: {statuses:?}");
                assert!(!replies.iter().any(|reply| reply.text.contains(PRIVATE)), "{asked} shows what is private");
                if !["open", "public"].contains(&route.kind) && !replies.is_empty() {
                    assert!(replies.iter().all(is_refused), "{asked}: {statuses:?}");
                    // A refusal of the body alone would prove nothing.
                    let is_for_who = |status: &u16| [303, 401, 403, 404, 409].contains(status);
                    assert!(statuses.iter().any(is_for_who), "{asked} needs a body that it takes: {statuses:?}");
                }
                all.extend(replies.into_iter().map(|reply| (asked.clone(), reply)));
            }
        }
        assert_eq!(self.state().await, before);
        all
    }
}

struct Reply {
    status: u16,
    /// Headers and body.
    text: String,
}

struct Walker {
    caller: Caller,
    bearer: Option<String>,
    keeps_cookies: bool,
    searches: bool,
}

impl Walker {
    fn new(caller: Caller) -> Self {
        Self { caller, bearer: None, keeps_cookies: true, searches: false }
    }

    fn request(&self, method: &Method, path: &str) -> RequestBuilder {
        // Each comes from a network of its own, or the wrong keys among them would soon bar the rest.
        static SENT: AtomicU16 = AtomicU16::new(0);
        let address = format!("2001:db8:{:x}::1", SENT.fetch_add(1, Ordering::Relaxed));
        let mut request = self.caller.request(method.clone(), path).header("x-forwarded-for", address);
        if let Some(bearer) = &self.bearer {
            request = request.bearer_auth(bearer);
        }
        if self.keeps_cookies { request } else { request.header("cookie", "a=b") }
    }
}

#[tokio::test]
async fn a_stranger_and_another_visitor_get_nothing_private_and_change_nothing() {
    let scene = Scene::new().await;
    let stranger = Walker { bearer: Some(CODE.into()), keeps_cookies: false, ..Walker::new(scene.site.client()) };
    for walker in [stranger, Walker::new(entered(&scene.site).await)] {
        let replies = scene.walk(&walker, INSIDE, |_| true).await;
        assert!(
            replies.iter().filter(|(_, reply)| reply.text.contains(OUTSIDE[0])).count() > 5,
            "the catalogue is seen"
        );
    }
    // The addresses are real ones, but for those that need another kind of link, or a sharper picture.
    for route in routes().iter().filter(|route| route.kind == "owned") {
        let replies = scene.replies(&scene.owner, route, &Method::GET, INSIDE).await;
        let is_another_kind =
            ["/devices/{key}", "/shared/{key}/export", "/detail"].iter().any(|end| route.path.ends_with(end));
        assert!(
            is_another_kind || replies.is_empty() || replies.iter().any(|reply| reply.status == 200),
            "{}",
            route.path
        );
    }
}

#[tokio::test]
async fn without_the_access_code_nothing_of_the_catalogue_is_seen() {
    let scene = Scene::new().await;
    let outsider = Walker::new(scene.site.client());
    for (asked, reply) in scene.walk(&outsider, INSIDE, |route| ["public", "owned"].contains(&route.kind)).await {
        assert_eq!(reply.status, 401, "{asked}");
    }
    for (asked, reply) in scene.walk(&outsider, INSIDE, |route| !["public", "owned"].contains(&route.kind)).await {
        assert!(!reply.text.contains("vessel") && !reply.text.contains("Jugs"), "{asked}");
    }
}

#[tokio::test]
async fn a_pupil_reaches_no_other_record_by_any_route() {
    let scene = Scene::new().await;
    let pupil = Walker { bearer: Some(scene.class_key.clone()), searches: true, ..Walker::new(scene.site.client()) };
    let pictures = [scene.picture(["jugs", "2"]).await, scene.picture(["vault", "1"]).await];
    let is_outside = |reply: &Reply| OUTSIDE.iter().any(|word| reply.text.contains(word));

    for record in [["jugs", "2"], ["vault", "1"]] {
        let names_one =
            |route: &Route| ["{id}", "{name}", "{hash}", "/lists", "/lessons"].iter().any(|it| route.path.contains(it));
        for (asked, reply) in scene.walk(&pupil, record, names_one).await {
            let is_the_record = asked.contains("{id}") || asked.contains("/pictures/");
            assert!(!is_outside(&reply) && (!is_the_record || reply.status >= 300), "{asked} for {record:?}");
        }
    }
    let replies = scene.walk(&pupil, INSIDE, |_| true).await;
    for (asked, reply) in &replies {
        assert!(!is_outside(reply) && !pictures.iter().any(|hash| reply.text.contains(hash)), "{asked}");
        let hands_out = ["POST /classes", "POST /api/classes", "POST /api/shares", "POST /api/devices/links"];
        assert!(!hands_out.contains(&asked.as_str()) || reply.status >= 400, "{asked}");
    }
    assert!(replies.iter().filter(|(_, reply)| reply.text.contains("Plain vessel")).count() > 20);

    let json = async |path| pupil.request(&Method::GET, path).send().await.unwrap().json::<Value>().await.unwrap();
    assert_eq!(json("api/count?where=maker=Ahlgren").await["count"], 1);
    assert_eq!(json("api/search?q=vessel&mode=words").await["total"], 1);
    assert_eq!(
        json("api/collections").await.as_array().unwrap().iter().map(|it| &it["records"]).collect::<Vec<_>>(),
        [1]
    );
}
