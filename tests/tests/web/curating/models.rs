//! Adding and choosing models. No key here is ever sent anywhere but to a mock.

use collex_tests::provider::{MockProvider, Scripted};

use super::*;

const PAGE: &str = "curator/models";
const CHANGE: &str = "curator/models/change";
const KEY: &str = "sk-not-a-real-key-31415";
const NAME: &str = "127.0.0.1";

#[tokio::test]
async fn a_provider_is_tested_used_at_once_kept_and_removed_and_its_key_is_never_shown() {
    let site = with_jugs();
    let (curator, visitor) = (site.curator().await, site.client());
    let campus = MockProvider::start([Scripted::error(401, &format!("Incorrect API key provided: {KEY}"))]);
    curator.save(PAGE, &[("key", &format!(" {KEY}\n")), ("address", &campus.url())]).await;
    let mut pages = vec![curator.html(PAGE).await];
    assert!(pages[0].contains("did not accept the API key"), "{}", pages[0]);
    assert_eq!(campus.last_request().header("authorization").unwrap(), format!("Bearer {KEY}"));
    assert!(!campus.last_request().body.to_string().contains("jugs"), "a test sends nothing of the catalogue");

    for (action, reply, said) in [
        ("test", Scripted::text("Hello."), "called no tool"),
        ("test", Scripted::call("find_collections", json!({})), "can search the catalogue"),
        ("vision", Scripted::text("A red square."), "described a test picture"),
    ] {
        campus.then(reply);
        curator.save(CHANGE, &[("name", NAME), ("wish", action)]).await;
        pages.push(curator.html(PAGE).await);
        assert!(pages.last().unwrap().contains(said), "{said}");
    }
    assert!(campus.last_request().body.to_string().contains("data:image/"));
    curator.save(CHANGE, &[("name", NAME), ("wish", "default")]).await;
    campus.then(Scripted::text("Welcome."));
    assert_eq!(visitor.chat("Hello").await.1["text"], "Welcome.");
    pages.extend([visitor.html("").await, site.server.log()]);
    assert!(pages.iter().all(|page| !page.contains(KEY)));

    let file = site.museum.data().join("providers.toml");
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&file.metadata().unwrap()) & 0o777, 0o600);
    let site = site.restarted();
    campus.then(Scripted::text("Welcome back."));
    assert_eq!(visitor.chat("Hello").await.1["text"], "Welcome back.");
    assert!(curator.html(PAGE).await.contains("Looks at pictures"));

    assert_eq!(curator.submit(CHANGE, &[("name", "custom"), ("wish", "remove")]).await.status(), 404);
    curator.save(CHANGE, &[("name", NAME), ("wish", "remove")]).await;
    site.provider.then(Scripted::text("As before."));
    assert_eq!(visitor.chat("Hello").await.1["text"], "As before.");
    assert!(curator.html(PAGE).await.contains("No model looks at pictures"));
    assert!(!fs::read_to_string(&file).unwrap().contains(KEY));

    fs::write(file, format!("\n[[providers]]\napi_key = {KEY}\n")).unwrap();
    drop(site.server);
    let error = site.museum.error(["collections"]);
    assert!(error.contains("near line 3") && !error.contains(KEY), "{error}");
}

#[tokio::test]
async fn a_key_alone_names_its_provider_and_goes_nowhere_until_it_is_tested() {
    // Should anything be sent after all, it ends at the mock.
    let proxy = MockProvider::start([]);
    let site = Site::of(without_models().with("HTTPS_PROXY", &format!("http://{}", proxy.host())).with("NO_PROXY", ""));
    let curator = site.curator().await;
    for (field, key, host) in [
        ("key", "sk-proj-unreal", "api.openai.com"),
        ("key", "sk-ant-unreal", "api.anthropic.com"),
        ("address", "sk-or-unreal", "openrouter.ai"),
        ("key", "AIzaunreal", "generativelanguage.googleapis.com"),
        ("key", "gsk_unreal", "api.groq.com"),
    ] {
        curator.save(PAGE, &[(field, key)]).await;
        let page = curator.html(PAGE).await;
        assert!(page.contains(&format!("Messages go to {host}")) && !page.contains("class=\"problem\""), "{page}");
    }
    for (key, address, said) in [
        ("", "", "Paste a key"),
        ("unreal", "", "not known"),
        ("", "unreal", "must begin with"),
        ("", "http://user:unreal@localhost:1/v1", "must begin with"),
        ("sk-unreal-ü", "", "copy the key again"),
    ] {
        let refused = curator.submit(PAGE, &[("key", key), ("address", address)]).await;
        assert_eq!(refused.status(), 400);
        let page = refused.text().await.unwrap();
        assert!(page.contains(said) && !page.contains("unreal"), "{said}: {page}");
    }
}
