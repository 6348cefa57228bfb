//! The usage page, and what it keeps of a visitor's words.

use std::fs;

use collex_tests::provider::Scripted;

use super::*;

/// Without the header, and with the day left out.
async fn missed(curator: &Caller) -> Vec<String> {
    let table = curator.html("curator/usage/searches.csv").await;
    let cells =
        |row: csv::StringRecord| [0_usize, 1, 3, 4].map(|at| row[at].trim_start_matches('\'').to_owned()).join(",");
    csv::Reader::from_reader(table.as_bytes()).into_records().map(Result::unwrap).map(cells).collect()
}

fn is_on_disk(site: &Site, word: &str) -> bool {
    let files = fs::read_dir(site.museum.data()).unwrap().filter_map(|file| fs::read(file.unwrap().path()).ok());
    files.into_iter().any(|file| file.windows(word.len()).any(|bytes| bytes == word.as_bytes()))
}

async fn chat_about(site: &Site, visitor: &Caller, tries: &[&str]) -> String {
    tries.iter().for_each(|words| _ = site.provider.then(search_for(words)));
    site.provider.then(Scripted::text("So."));
    let streamed = events(&visitor.post("api/chats", json!({ "text": "Well?" })).await.text().await.unwrap());
    format!("api/chats/{}", streamed[0]["chat"].as_str().unwrap())
}

#[tokio::test]
async fn searches_from_everywhere_are_counted_and_those_in_vain_are_listed_until_cleared() {
    let site = with_jugs();
    let (curator, visitor) = (site.curator().await, site.client());
    for path in [
        "search?mode=words&q=Submarine",
        "api/search?mode=words&q=+submarine",
        "api/search?mode=words&q=jug&where=date<1800",
        "api/search?mode=words&q=<b>kite",
        "api/search?mode=words&q=someone@example.org",
        "api/search?mode=words&q=jug",
        // A further page and a listing are no searches.
        "search?mode=words&q=submarine&page=2",
        "api/search?mode=words&q=submarine&offset=20",
        "api/search",
    ] {
        assert_eq!(visitor.get(path).await.status(), 200, "{path}");
    }
    visitor.tool("search_records", json!({ "query": "submarine", "mode": "words" })).await;
    chat_about(&site, &visitor, &["submarine", "u-boat"]).await;
    chat_about(&site, &visitor, &["pitcher", "jug"]).await;

    let listed = ["submarine,4,explore chat rest mcp,false", "<b>kite,1,rest,false", "jug,1,rest,true"];
    assert_eq!(missed(&curator).await, listed);
    let site = site.restarted();
    let page = curator.html("curator/usage").await;
    let today = "<td>2</td><td>2</td><td>9</td><td>7</td>";
    assert!(page.contains(today) && page.contains("/search?q=submarine") && page.contains("&lt;b&gt;kite"), "{page}");

    assert_eq!(curator.submit("curator/usage/delete", &[]).await.status(), 400);
    curator.save("curator/usage/delete", &[("confirm", "true")]).await;
    assert!(missed(&curator).await.is_empty() && curator.html("curator/usage").await.contains(today));
    assert!(!is_on_disk(&site, "kite"));
}

#[tokio::test]
async fn a_visitor_who_deletes_takes_their_searches_along_and_nobody_elses() {
    let site = with_jugs();
    let (curator, visitor, other) = (site.curator().await, site.client(), site.client());
    let chat = chat_about(&site, &visitor, &["zeppelin"]).await;
    for (caller, words) in [(&visitor, "harpoon"), (&visitor, "anchor"), (&other, "anchor")] {
        caller.get(&format!("search?mode=words&q={words}")).await;
    }
    assert_eq!(missed(&curator).await.len(), 3);
    assert!(is_on_disk(&site, "zeppelin") && is_on_disk(&site, "harpoon"));

    assert_eq!(visitor.request(Method::DELETE, &chat).send().await.unwrap().status(), 204);
    assert!(!is_on_disk(&site, "zeppelin"));
    assert_eq!(visitor.request(Method::DELETE, "api/privacy").send().await.unwrap().status(), 204);
    assert!(!is_on_disk(&site, "harpoon"));
    assert_eq!(missed(&curator).await, ["anchor,1,explore,false"]);
}

#[tokio::test]
async fn with_no_days_to_keep_them_the_words_go_and_the_counts_stay() {
    let site = with_jugs();
    let curator = site.curator().await;
    site.client().get("search?mode=words&q=harpoon").await;
    assert_eq!(missed(&curator).await.len(), 1);

    let site = Site { museum: site.museum.with("COLLEX_MISSED_SEARCH_DAYS", "0"), ..site }.restarted();
    site.client().get("search?mode=words&q=anchor").await;
    assert!(missed(&curator).await.is_empty() && !is_on_disk(&site, "anchor"));
    assert!(curator.html("curator/usage?days=7").await.contains("<td>2</td><td>2</td><td>0</td>"));
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn the_page_is_accessible_and_its_words_lead_to_explore() {
    let (site, browser) = Site::visited(odds_and_ends(), false).await;
    site.client().get("search?mode=words&q=harpoon").await;
    browser.goto(&site.server.sign_in_link()).await;
    browser.fill("[name=new]", PASSWORD).await;
    browser.fill("[name=again]", PASSWORD).await;
    browser.follow(".sheet .button").await;
    browser.follow(".desk-bar [href$=usage]").await;
    browser.assert_sound(&site.server.url).await;
    browser.assert_accessible().await;
    browser.follow(".ledger a").await;
    assert_eq!(browser.url().await, site.url("search?q=harpoon"));
}
