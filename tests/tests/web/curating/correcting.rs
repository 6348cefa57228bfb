//! Corrections and marks: what visitors and models get afterwards, and after the next import.

use collex_tests::provider::Scripted;

use super::*;

const ZEBRA: &str = "curator/records/jugs/007";
const MAKE_PRIVATE: [(&str, &str); 2] = [("private:shelf_note", "true"), ("seen:shelf_note", "false")];

#[tokio::test]
async fn corrections_lie_over_the_source_outlast_an_import_and_can_be_reverted() {
    let site = with_jugs();
    let (curator, visitor) = (site.curator().await, site.client());
    let opened = curator.html(ZEBRA).await;
    // The source changes while the form is open. The date that the form sends back is not a correction.
    import_jugs(&site.museum, &JUGS.replace("1887", "1888"));
    let form = [
        ("text:", "Okapi </textarea> jug"),
        ("text:maker", "Ada Okonkwo\r\n\r\nBen Roux"),
        ("text:shelf_note", ""),
        ("text:date", "1887"),
        ("seen:date", &field(&opened, "seen:date")),
    ];
    curator.save(ZEBRA, &form).await;
    let about = [
        ("text:title", "Fine jugs"),
        ("text:description", "Mostly clay."),
        ("text:contacts", "a@museum.example\nDesk"),
    ];
    curator.save("curator/collections/jugs/about", &about).await;
    curator.save("curator/collections/jugs/fields", &[("card", "shelf_note"), ("card", "")]).await;
    assert_eq!(
        [visitor.found("okapi").await, visitor.found("okonkwo").await, visitor.found("vandersloot").await],
        [1, 1, 0]
    );

    import_jugs(&site.museum, &JUGS.replace("1887", "1889").replace("Zebra jug", "Striped jug"));
    let hit = visitor.json("api/search?mode=words&q=okapi").await["hits"][0].clone();
    assert_eq!(hit["title"], "Okapi </textarea> jug");
    assert_eq!(hit["fields"], json!({ "date": ["1889"], "maker": ["Ada Okonkwo", "Ben Roux"] }));
    let collection = visitor.json("api/collections").await[0].clone();
    assert_eq!([&collection["title"], &collection["description"]], ["Fine jugs", "Mostly clay."]);
    assert_eq!([&collection["contacts"][1], &collection["card_fields"][0]], ["Desk", "shelf_note"]);
    let page = curator.html(ZEBRA).await;
    assert!(
        page.contains("Striped jug") && page.contains("Quirina Vandersloot") && !page.contains("Okapi </textarea>")
    );
    assert!(curator.html("curator/collections/jugs/records?only=corrected").await.contains("1 record<"));

    curator.save(ZEBRA, &[("revert", "")]).await;
    curator.save(ZEBRA, &[("text:maker", "Quirina Vandersloot"), ("revert", "shelf_note")]).await;
    assert_eq!(
        [visitor.found("striped").await, visitor.found("cellar").await, visitor.found("okonkwo").await],
        [1, 1, 0]
    );
    assert!(curator.html("curator/collections/jugs/records?only=corrected").await.contains("0 records<"));
}

/// A chat in which the model has read the first jug, counted by shelf, and said where the jug stands.
async fn chat_about_the_cellar(site: &Site, visitor: &Caller) -> String {
    let count = ("count_records", json!({ "group_by": "shelf_note" }));
    site.provider.then(search_for("zebra")).then(Scripted::calls([("get_record", json!({ "record": "r1" })), count]));
    site.provider.then(Scripted::text("Here is what I found.\n\n[r1] is kept in the Northern cellar."));
    let (chat, answer) = visitor.chat("Where is the striped one?").await;
    assert!(answer["text"].as_str().unwrap().contains("Northern cellar"), "{answer}");
    chat
}

/// No page, reply or request to a model has any of these.
async fn assert_out_of_reach(site: &Site, visitor: &Caller, chat: &str, secrets: &[&str]) {
    let fixed = "| collections collections/jugs records/jugs/007 search search?collection=jugs search?q=jug&mode=words \
        api/collections api/records/jugs/007 api/search?facets=true api/count?by=maker api/count?by=any chats";
    let of_the_chat =
        ["chats/ID", "chats/ID/turns/0", "api/chats/ID", "api/chats/ID/events"].map(|path| path.replace("ID", chat));
    let mut seen = vec![];
    for path in fixed.split(' ').map(|path| path.replace('|', "")).chain(of_the_chat) {
        seen.push((visitor.get(&path).await.text().await.unwrap(), path));
    }
    let asked_before = site.provider.requests().len();
    site.provider.then(Scripted::call("get_record", json!({ "record": "r1" }))).then(Scripted::text("That is all."));
    visitor.post(&format!("api/chats/{chat}"), json!({ "text": "Go on" })).await.text().await.unwrap();
    let requests = site.provider.requests().split_off(asked_before);
    assert!(requests[0].texts("user").concat().contains("the striped one"), "the model is given the old turn");
    seen.extend(requests.iter().map(|request| (request.body.to_string(), "the model's transcript".to_owned())));
    for secret in secrets {
        seen.iter().for_each(|(text, place)| assert!(!text.contains(secret), "{secret} is in /{place}: {text}"));
        assert_eq!(visitor.found(secret).await, 0, "{secret}");
        assert_eq!(visitor.json(&format!("api/count?q={secret}")).await["count"], 0, "{secret}");
    }
}

#[tokio::test]
async fn a_private_field_reaches_no_page_reply_count_index_or_model() {
    let site = with_jugs();
    let (curator, visitor) = (site.curator().await, site.client());
    let chat = chat_about_the_cellar(&site, &visitor).await;
    curator.save("curator/collections/jugs/fields", &MAKE_PRIVATE).await;
    assert_out_of_reach(&site, &visitor, &chat, &["Northern", "Attic"]).await;
    for path in ["api/count?by=shelf_note", "api/search?where=shelf_note=Attic", "api/search?sort=shelf_note"] {
        assert_eq!(visitor.get(path).await.status(), 400, "{path}");
    }
    assert!(visitor.html(&format!("chats/{chat}")).await.contains("Here is what I found."));
    eventually("the chats' files have forgotten it", async || !stored_chats(&site.museum).contains("Northern")).await;

    // Neither an import nor a form from before the mark undoes it.
    import_jugs(&site.museum, &JUGS.replace("Attic", "Loft"));
    curator.save("curator/collections/jugs/fields", &[("seen:shelf_note", "false")]).await;
    assert_eq!([visitor.found("loft").await, visitor.found("cellar").await], [0, 0]);
    assert!(curator.html(ZEBRA).await.contains("Northern cellar"));
    assert_eq!(curator.get("api/records/jugs/007").await.text().await.unwrap().find("Northern"), None);
    curator.save("curator/collections/jugs/fields", &[("seen:shelf_note", "true")]).await;
    assert_eq!(visitor.found("loft").await, 2);
}

#[tokio::test]
async fn a_mark_from_the_command_line_cleans_old_chats_with_no_server_running() {
    let site = with_jugs();
    let visitor = site.client();
    let chat = chat_about_the_cellar(&site, &visitor).await;
    let Site { server, museum, provider } = site;
    let port = server.port();
    drop(server);
    museum.json(["import", museum.scratch("jugs").to_str().unwrap(), "--no-embed", "--private", "shelf_note"]);
    assert!(!stored_chats(&museum).contains("Northern"));
    let site = Site { server: museum.serve_on(port), museum, provider };
    assert_out_of_reach(&site, &visitor, &chat, &["Northern", "Attic"]).await;
}

#[tokio::test]
async fn an_answer_that_is_being_written_from_a_private_field_is_stopped() {
    let site = with_jugs();
    let (curator, visitor) = (site.curator().await, site.client());
    let (reply, _never) = Scripted::gated("Here is what I found. ", "[r1] is kept in the Northern cellar.");
    site.provider.then(search_for("zebra")).then(reply);
    let mut answering = visitor.post("api/chats", json!({ "text": "Where is it?" })).await;
    site.provider.asked(2).await;
    read_until(&mut answering, "returned").await;
    curator.save("curator/collections/jugs/fields", &MAKE_PRIVATE).await;
    assert!(!read_until(&mut answering, "stopped").await.contains("Northern"));
}

#[tokio::test]
async fn what_is_hidden_is_gone_everywhere_until_it_is_shown_again() {
    let site = with_jugs();
    let (curator, visitor) = (site.curator().await, site.client());
    let chat = chat_about_the_cellar(&site, &visitor).await;
    let picture = visitor.json("api/search?mode=words&q=zebra").await["hits"][0]["picture"]["hash"].clone();
    let picture = format!("pictures/{}/thumbnail", picture.as_str().unwrap());

    for (thing, left) in [(ZEBRA, 2), ("curator/collections/jugs", 0)] {
        curator.save(&format!("{thing}/visibility"), &[("hidden", "true")]).await;
        assert_eq!(visitor.json("api/count").await["count"], left);
        import_jugs(&site.museum, &JUGS.replace("1887", &format!("188{left}")));
        assert_out_of_reach(&site, &visitor, &chat, &["Zebra jug", "Vandersloot", "Northern"]).await;
        assert_eq!(visitor.get(&picture).await.status(), 404);
        assert_eq!(curator.get(&format!("curator/{picture}")).await.status(), 200);
        let found = curator.html("curator/collections/jugs/records?q=NORTHERN+zeb").await;
        assert!(found.contains("Zebra jug") && !found.contains("Plain jug"));

        curator.save(&format!("{thing}/visibility"), &[("hidden", "false")]).await;
        assert_eq!(visitor.found("vandersloot").await, 1);
        assert_eq!(visitor.get(&picture).await.status(), 200);
        assert!(visitor.html(&format!("chats/{chat}")).await.contains("Zebra jug"));
    }
    for (words, found) in [("KÄFER", "1 record<"), ("8/b", "1 record<"), ("*", "0 records<"), ("[a-z]", "0 records<")]
    {
        assert!(curator.html(&format!("curator/collections/jugs/records?q={words}")).await.contains(found), "{words}");
    }
}

#[tokio::test]
async fn deleting_needs_a_confirmation_and_leaves_nothing() {
    let site = with_jugs();
    let (curator, visitor) = (site.curator().await, site.client());
    let chat = chat_about_the_cellar(&site, &visitor).await;
    let picture = site.museum.picture(&visitor.json("api/search?mode=words&q=zebra").await["hits"][0]["picture"]);
    for (thing, left) in [(ZEBRA, 2), ("curator/collections/jugs", 0)] {
        assert_eq!(curator.submit(&format!("{thing}/delete"), &[]).await.status(), 400);
        curator.save(&format!("{thing}/delete"), &[("confirm", "true")]).await;
        assert_eq!(visitor.json("api/count").await["count"], left);
        assert_eq!(curator.get(thing).await.status(), 404);
        assert_out_of_reach(&site, &visitor, &chat, &["Zebra jug", "Vandersloot", "Northern"]).await;
    }
    assert!(!picture.exists());
}

#[tokio::test]
async fn the_quality_report_names_each_flaw_and_its_cells_stay_text() {
    let museum = without_models();
    import_jugs(&museum, &format!("{JUGS}010,=1+1,zebra.png,,some time,\n11,,lost.png,,1905,\n"));
    let site = Site::of(museum);
    let curator = site.curator().await;
    let csv = curator.get("curator/collections/jugs/quality.csv").await.bytes().await.unwrap();
    let csv = String::from_utf8(csv.into()).unwrap().replace(&site.url("curator/records/jugs"), "");
    let lines: Vec<_> = csv.strip_prefix('\u{feff}').unwrap().lines().collect();
    assert!(lines[1].starts_with(r#""Missing or broken picture","'11","'11","lost.png: "#), "{csv}");
    let expected = [
        r#""No picture","'9","Käfer bowl","","","/9""#,
        r#""Same picture as another record","'010","'=1+1","","'007","/010""#,
        r#""No title","'11","'11","","","/11""#,
        r#""Date not understood","'010","'=1+1","some time","","/010""#,
    ];
    assert_eq!(lines[2..], expected);

    assert!(curator.html("curator/collections/jugs/quality").await.contains("/museum/chat/curator/records/jugs/010"));
    curator.save("curator/records/jugs/010", &[("text:date", "1890")]).await;
    assert!(!curator.html("curator/collections/jugs/quality.csv").await.contains("Date not understood"));
}

#[tokio::test]
async fn what_a_curator_hides_or_deletes_is_out_of_every_reach_also_after_a_restart() {
    let site = with_jugs();
    let (curator, visitor) = (site.curator().await, site.client());
    let picture = visitor.json("api/records/jugs/007").await["picture"]["hash"].take();
    curator.save("curator/records/jugs/007/delete", &[("confirm", "true")]).await;
    curator.save("curator/records/jugs/9/visibility", &[("hidden", "true")]).await;
    let _site = site.restarted();

    assert_eq!(visitor.json("api/count").await["count"], 1);
    assert_eq!(visitor.json("api/search?mode=words&q=zebra").await["hits"], json!([]));
    assert_eq!(visitor.get(&format!("pictures/{}/full", picture.as_str().unwrap())).await.status(), 404);
    assert_eq!(visitor.tool("search_records", json!({})).await["structuredContent"]["total"], 1);
    for record in ["jugs/007", "jugs/9"] {
        let result = curator.tool("get_record", json!({ "record": record })).await;
        assert_eq!(result["content"][0]["text"], format!("There is no record {record}."));
    }
}
