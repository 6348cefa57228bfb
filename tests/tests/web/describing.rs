//! The OpenAPI description: it is whole, real replies fit it, and its page can try requests.

use std::collections::BTreeSet;

use collex_tests::provider::Scripted;
use reqwest::Method;
use serde_json::{Value, json};

use crate::fixtures::*;

const ODDITY: &str = "api/records/odds/MIN%3A12%2Fa%20%282%29%3F%23%25";

fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn entries(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

fn resolved<'a>(api: &'a Value, part: &'a Value) -> &'a Value {
    let Some(target) = part["$ref"].as_str() else { return part };
    api.pointer(&target[1..]).unwrap_or_else(|| panic!("{target} leads nowhere"))
}

/// The keys of `value` that the schema describes, or why it does not fit.
fn described_keys(api: &Value, schema: &Value, value: &Value) -> Result<BTreeSet<String>, String> {
    let schema = resolved(api, schema);
    let kind = match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(number) if number.is_f64() => "number",
        Value::Number(_) => "integer",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    };
    let mut kinds = items(&schema["type"]).chain([&schema["type"]]);
    if !schema["type"].is_null() && !kinds.any(|it| it == kind || (it == "number" && kind == "integer"))
        || schema["enum"].as_array().is_some_and(|choices| !choices.contains(value))
        || items(&schema["required"]).any(|key| value.get(key.as_str().unwrap()).is_none())
    {
        return Err(format!("{value} is not {schema}"));
    }
    let mut keys = BTreeSet::new();
    for part in items(&schema["allOf"]) {
        keys.extend(described_keys(api, part, value)?);
    }
    if schema["oneOf"].is_array() {
        let (fitting, others): (Vec<_>, Vec<_>) =
            items(&schema["oneOf"]).map(|choice| described_keys(api, choice, value)).partition(Result::is_ok);
        let [Ok(own)] = &fitting[..] else { return Err(format!("{} choices fit: {others:?}", fitting.len())) };
        keys.extend(own.iter().cloned());
    }
    items(value).try_for_each(|item| fits(api, &schema["items"], item))?;
    let is_anything = ["type", "allOf", "oneOf"].iter().all(|key| schema[key].is_null());
    for (key, inner) in entries(value) {
        let described = schema["properties"].get(key).or(schema.get("additionalProperties"));
        if described.is_some() || is_anything {
            fits(api, described.unwrap_or(&Value::Null), inner)?;
            keys.insert(key.clone());
        }
    }
    Ok(keys)
}

/// Stricter than JSON Schema: a key that is not described is a fault.
fn fits(api: &Value, schema: &Value, value: &Value) -> Result<(), String> {
    let keys = described_keys(api, schema, value)?;
    entries(value).find(|(key, _)| !keys.contains(*key)).map_or(Ok(()), |(key, _)| Err(format!("{key} in {value}")))
}

fn assert_fits(api: &Value, method: &str, path: &str, status: &str, kind: &str, value: &Value) {
    let schema = &resolved(api, &api["paths"][path][method]["responses"][status])["content"][kind]["schema"];
    let schema = schema.pointer("/properties/data/contentSchema").unwrap_or(schema);
    assert!(!schema.is_null(), "{method} {path} has no reply {status} as {kind}");
    fits(api, schema, value).unwrap_or_else(|fault| panic!("{method} {path}: {fault}"));
}

/// The paths beneath `/api/` that the server's source gives to a router or to a handler.
fn paths_in() -> BTreeSet<String> {
    let mut paths = BTreeSet::new();
    for (file, source) in server_sources() {
        assert!(!source.contains(".route(\"/api/"), "{file:?} has a route without a description");
        paths.extend(
            source.split("path=\"/api/").skip(1).map(|rest| format!("/api/{}", rest.split('"').next().unwrap())),
        );
    }
    paths
}

#[tokio::test]
async fn every_route_is_described_and_every_description_has_its_route() {
    let site = Site::of(without_models());
    let client = site.client();
    let api = client.json("api/openapi.json").await;
    assert!(site.server.url.ends_with(&format!("{}/", api["servers"][0]["url"].as_str().unwrap())));
    let described: BTreeSet<_> = entries(&api["paths"]).map(|(path, _)| path.clone()).collect();
    assert_eq!(described, paths_in());

    for target in api.to_string().split("\"$ref\":\"").skip(1) {
        resolved(&api, &json!({ "$ref": target.split('"').next() }));
    }
    let mut names = BTreeSet::new();
    for (path, methods) in entries(&api["paths"]) {
        let in_path: Vec<_> = path.split(['{', '}']).skip(1).step_by(2).collect();
        for (method, operation) in entries(methods) {
            assert!(names.insert(operation["operationId"].as_str().unwrap()), "{method} {path}");
            assert!(operation["summary"].as_str().is_some_and(|summary| !summary.is_empty()), "{method} {path}");
            assert!(entries(&operation["responses"]).any(|(status, _)| status.as_str() < "400"), "{method} {path}");
            let steps = items(&operation["parameters"]).filter(|parameter| parameter["in"] == "path");
            assert_eq!(steps.map(|step| step["name"].as_str().unwrap()).collect::<Vec<_>>(), in_path);
        }
        let refused = client.request(Method::TRACE, &path[1..].replace(['{', '}'], "")).send().await.unwrap();
        let allowed = refused.headers().get("allow").unwrap_or_else(|| panic!("{path} has no route"));
        let allowed = allowed.to_str().unwrap().to_lowercase();
        let allowed: BTreeSet<_> = allowed.split(',').filter(|method| *method != "head").collect();
        assert_eq!(allowed, entries(methods).map(|(method, _)| method.as_str()).collect(), "{path}");
    }
}

#[tokio::test]
async fn real_replies_fit_the_description() {
    let site = Site::of(odds_and_ends());
    let client = site.client();
    let api = client.json("api/openapi.json").await;
    let calls = [
        ("statistics", json!({})),
        ("find_collections", json!({})),
        ("search_records", json!({ "query": "button", "mode": "words" })),
        ("count_records", json!({ "where": ["picture=no"], "group_by": "collection" })),
        ("suggest_ideas", json!({})),
        ("get_record", json!({ "record": "r99" })),
    ];
    let more = [("get_record", json!({ "record": "r1" })), ("compare_records", json!({ "records": ["r1", "r2"] }))];
    site.provider.then(Scripted::calls(calls)).then(Scripted::calls(more)).then(Scripted::text("See [r1] in [c1]."));
    let stream = client.post("api/chats", json!({ "text": "Any buttons?" })).await.text().await.unwrap();
    let streamed = events(&stream);
    assert_eq!(streamed.last().unwrap()["end"]["kind"], "answered");
    let chat = format!("api/chats/{}", streamed[0]["chat"].as_str().unwrap());
    for mut event in streamed {
        event.as_object_mut().unwrap().remove("id");
        assert_fits(&api, "post", "/api/chats", "200", "text/event-stream", &event);
    }

    for (path, request, status) in [
        ("/api/search", "api/search?q=oddity&mode=words&facets=true", "200"),
        ("/api/search", "api/search?limit=many", "400"),
        ("/api/count", "api/count?q=button&by=collection&where=picture%3Dno", "200"),
        ("/api/collections", "api/collections", "200"),
        ("/api/collections/{name}", "api/collections/odds", "200"),
        ("/api/collections/{name}", "api/collections/none", "404"),
        ("/api/records/{collection}/{id}", ODDITY, "200"),
        ("/api/compare", "api/compare?record=odds/b1&record=odds/b2", "200"),
        ("/api/chats", "api/chats", "200"),
        ("/api/chats/{chat}", &chat, "200"),
        ("/api/status", "api/status", "200"),
        ("/api/models", "api/models", "200"),
        ("/api/vision-model", "api/vision-model", "200"),
    ] {
        let reply = client.get(request).await;
        assert_eq!(reply.status().as_str(), status, "{request}");
        assert_fits(&api, "get", path, status, "application/json", &reply.json().await.unwrap());
    }
    let hit = json!({ "$ref": "#/components/schemas/Hit" });
    assert!(fits(&api, &hit, &client.json(ODDITY).await).is_err(), "a record has more keys than a hit");
}

#[tokio::test]
async fn the_page_lists_every_request_and_its_forms_lead_to_them() {
    let site = Site::of(odds_and_ends());
    let client = site.client();
    let led_to = async |path: &str| client.get(path).await.headers()["location"].to_str().unwrap().to_owned();
    assert_eq!(led_to("api").await, format!("{BASE_PATH}/api/docs"));
    let page = client.get("api/docs").await.text().await.unwrap();
    for (_, methods) in entries(&client.json("api/openapi.json").await["paths"]) {
        for (method, operation) in entries(methods) {
            let name = operation["operationId"].as_str().unwrap();
            assert!(page.contains(&format!("id=\"{name}\"")), "{name}");
            assert_eq!(page.contains(&format!("action=\"{BASE_PATH}/api/docs/{name}\"")), method == "get");
        }
    }
    for name in page.split("href=\"#").skip(1).map(|rest| rest.split('"').next().unwrap()) {
        assert!(page.contains(&format!("id=\"{name}\"")), "{name}");
    }

    let record = "api/docs/get_records_by_collection_by_id?collection=odds&id=MIN%3A12%2Fa+%282%29%3F%23%25";
    assert_eq!(led_to(record).await, format!("{BASE_PATH}/{ODDITY}"));
    let search = led_to("api/docs/get_search?q=a+b&mode=&where=x%3D1%0D%0Ay%3D2").await;
    assert_eq!(search, format!("{BASE_PATH}/api/search?q=a+b&where=x%3D1&where=y%3D2"));
    assert_eq!(client.get("api/docs/get_collections_by_name?name=").await.status(), 400);
    assert_eq!(client.get("api/docs/post_chats").await.status(), 404);
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn the_page_is_accessible_and_tries_a_request_in_a_browser() {
    let (site, browser) = Site::visited(odds_and_ends(), false).await;
    browser.goto(&site.url("api/docs")).await;
    browser.click("#post_chats summary").await;
    browser.click("#get_count summary").await;
    // Requests and types are all made alike, so axe need only see a few.
    let others = ".operation:not([open]), .shape:not(#type-End, #type-Hit, #type-Look)";
    browser.run("document.querySelectorAll(arguments[0]).forEach(other => other.remove())", others).await;
    browser.assert_sound(&site.server.url).await;
    browser.assert_accessible().await;
    browser.fill("#get_count [name=q]", "oddity").await;
    browser.click("#get_count button").await;
    browser.sees("pre", r#""count":1"#).await;
}
