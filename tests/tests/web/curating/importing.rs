//! Uploading, previewing and importing.

use reqwest::multipart::{Form, Part};

use super::*;

const PAGE: &str = "curator/import?latest";
const EXPORT: &str = "Inv. no;Name of thing;Maker;Insurance value\n1987.12;Zebra jug;Quirina Vandersloot;48000\n1987.13;Plain jug;Tobias Ahlgren;350\n";

impl Caller {
    async fn upload(&self, into: &str, files: &[(&str, &[u8])]) -> Response {
        let part = |(name, content): &(&str, &[u8])| Part::bytes(content.to_vec()).file_name((*name).to_owned());
        let form =
            files.iter().fold(Form::new().text("into", into.to_owned()), |form, file| form.part("files", part(file)));
        self.request(Method::POST, "curator/import").multipart(form).send().await.unwrap()
    }

    /// The import's page once its step is over. A page of work stays open until then.
    async fn stage(&self) -> String {
        self.html(PAGE).await;
        self.html(PAGE).await
    }

    async fn proceed(&self, action: &str, corrections: &[(&str, &str)]) -> String {
        let step = field(&self.stage().await, "step");
        self.save("curator/import/proceed", &[&[("step", step.as_str()), ("wish", action)], corrections].concat())
            .await;
        self.stage().await
    }
}

async fn no_upload_is_left(site: &Site) {
    let is_empty = async || fs::read_dir(site.museum.data().join("incoming")).map_or(0, Iterator::count) == 0;
    eventually("the uploaded files are gone", is_empty).await;
}

#[tokio::test]
async fn an_export_with_photos_is_previewed_corrected_imported_and_later_updated() {
    let site = Site::of(without_models());
    let (curator, visitor) = (site.curator().await, site.client());
    let (zebra, stray) = (stripes(20), stripes(220));
    let files = [("jugs.csv", EXPORT.as_bytes()), ("photos/1987_12_a.png", &zebra), ("photos/holiday.png", &stray)];
    assert_eq!(curator.upload("", &files).await.status(), 303);
    let preview = curator.stage().await;
    assert!(preview.contains("holiday.png") && !preview.contains("incoming"), "{preview}");
    assert_eq!(
        [field(&preview, "name"), field(&preview, "seen:2"), field(&preview, "seen:3")],
        ["jugs", "false", "true"]
    );
    assert_eq!(visitor.json("api/collections").await, json!([]));

    let report = curator.proceed("import", &[("role:1", "title"), ("private:2", "true"), ("seen:2", "false")]).await;
    assert!(report.contains("Kept private: Maker, Insurance value") && report.contains("holiday.png"), "{report}");
    let hit = visitor.json("api/search?mode=words&q=zebra").await["hits"][0].clone();
    assert!(hit["title"] == "Zebra jug" && hit["picture"].is_object(), "{hit}");
    assert_eq!([visitor.found("48000").await, visitor.found("vandersloot").await], [0, 0]);
    no_upload_is_left(&site).await;

    curator.save("curator/records/jugs/1987.12", &[("text:", "Okapi jug")]).await;
    let newer = EXPORT.replace("1987.13;Plain", "1987.14;Tall");
    curator.upload("jugs", &[("March export.csv", newer.as_bytes())]).await;
    assert!(curator.stage().await.contains("this import updates it"));
    let report = curator.proceed("import", &[]).await;
    assert!(report.contains("No longer in the source") && report.contains("jugs/1987.13"), "{report}");
    let hits = visitor.json("api/search").await["hits"].clone();
    assert_eq!([&hits[0]["title"], &hits[1]["title"], &hits[2]["title"]], ["Okapi jug", "Plain jug", "Tall jug"]);
    assert!(hits[0]["picture"].is_object(), "an export that comes without the photos keeps them");
    assert_eq!(visitor.found("ahlgren").await, 0);

    curator.save("curator/import/missing", &[("step", &field(&report, "step")), ("confirm", "true")]).await;
    assert_eq!([visitor.found("plain").await, visitor.found("jug").await], [0, 2]);
}

#[tokio::test]
async fn an_upload_updates_a_collection_from_the_command_line_and_its_download_imports_back() {
    let site = with_jugs();
    let (curator, visitor) = (site.curator().await, site.client());
    curator.upload("jugs", &[("newer.csv", JUGS.split("9,Käfer").next().unwrap().as_bytes())]).await;
    assert!(curator.proceed("import", &[]).await.contains("jugs/9<"));
    curator
        .save("curator/collections/jugs/fields", &[("private:shelf_note", "true"), ("seen:shelf_note", "false")])
        .await;
    curator.save("curator/records/jugs/9/visibility", &[("hidden", "true")]).await;
    let before = visitor.json("api/search").await["hits"].clone();

    let download = curator.get("curator/collections/jugs/export").await;
    assert_eq!(download.headers()["content-disposition"], "attachment; filename*=UTF-8''jugs.zip");
    let archive = download.bytes().await.unwrap();
    curator.save("curator/collections/jugs/delete", &[("confirm", "true")]).await;
    curator.upload("", &[("jugs.zip", &archive)]).await;
    curator.proceed("import", &[]).await;
    assert_eq!(visitor.json("api/search").await["hits"], before);
    assert!(curator.html("curator/records/jugs/9").await.contains("Attic"));
    no_upload_is_left(&site).await;
}

#[tokio::test]
async fn bad_uploads_get_a_plain_answer_and_leave_nothing() {
    let site = Site::of(without_models().with("COLLEX_UPLOAD_MEGABYTES", "1"));
    let curator = site.curator().await;
    let (table, long) = (JUGS.as_bytes(), "x".repeat(300));
    let cases = [
        (&[][..], "Choose files or a folder"),
        (&[("a.csv", table), ("a.csv", table)], "Two files are named"),
        (&[("a", table), ("a/b.csv", table)], "Two files are named"),
        (&[("..", table)], "cannot be used"),
        (&[(&long, table)], "cannot be used"),
    ];
    for (files, said) in cases {
        let refused = curator.upload("", files).await;
        assert_eq!(refused.status(), 400);
        assert!(refused.text().await.unwrap().contains(said), "{said}");
    }
    let too_large =
        curator.request(Method::POST, "curator/import").header("content-length", 1_000_001).send().await.unwrap();
    assert_eq!(too_large.status(), 413);
    assert!(too_large.text().await.unwrap().contains("at most 1 MB"));

    let own_file = site.museum.scratch("own.csv");
    fs::write(&own_file, JUGS).unwrap();
    for address in [own_file.display().to_string(), format!("file://{}", own_file.display())] {
        let typed = curator.request(Method::POST, "curator/import").multipart(Form::new().text("address", address));
        assert!(typed.send().await.unwrap().text().await.unwrap().contains("begins with https://"));
    }
    curator.upload("", &[("letter.pdf", b"%PDF-1.7\0\0\0")]).await;
    let failed = curator.stage().await;
    assert!(
        failed.contains("class=\"problem\"") && failed.contains("letter.pdf") && !failed.contains("incoming"),
        "{failed}"
    );
    no_upload_is_left(&site).await;

    curator.upload("", &[("../../../escaped.csv", table)]).await;
    assert_eq!(field(&curator.stage().await, "name"), "escaped");
    assert!(!site.museum.data().join("escaped.csv").exists() && !site.museum.scratch("escaped.csv").exists());
    assert_eq!(fs::read_dir(site.museum.data().join("incoming")).unwrap().count(), 1);
    let site = site.restarted();
    assert!(!site.museum.data().join("incoming").exists(), "a crash leaves no upload behind");
}

#[tokio::test]
async fn an_import_from_an_address_shows_its_progress_and_can_be_cancelled() {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let host = listener.local_addr().unwrap().to_string();
    let rows: String = (0..200).map(|number| format!("{number},Jug {number},http://{host}/{number}.png\n")).collect();
    let (gate, held) = tokio::sync::watch::channel(false);
    let picture = async move |axum::extract::Path(name): axum::extract::Path<String>| {
        if name != "0.png" {
            held.clone().wait_for(|open| *open).await.ok();
        }
        stripes(20)
    };
    let table = axum::routing::get(format!("id,title,image\n{rows}"));
    let mock = axum::Router::new().route("/jugs.csv", table).route("/{name}", axum::routing::get(picture));
    tokio::spawn(axum::serve(listener, mock).into_future());

    let site = Site::of(without_models().with("COLLEX_IMPORT_HOSTS", &format!("[\"{host}\"]")));
    let curator = site.curator().await;
    let form = Form::new().text("address", format!("http://{host}/jugs.csv"));
    curator.request(Method::POST, "curator/import").multipart(form).send().await.unwrap();
    let step = field(&curator.stage().await, "step");
    curator.save("curator/import/proceed", &[("step", "an older page's"), ("wish", "import")]).await;
    assert_eq!(field(&curator.stage().await, "step"), step);
    curator.save("curator/import/proceed", &[("step", &step), ("wish", "import")]).await;

    let is_fetching = async || curator.html("curator/import/progress").await.contains("Fetching pictures");
    eventually("the pictures are being fetched", is_fetching).await;
    assert_eq!(curator.upload("", &[]).await.status(), 409);
    let mut working = curator.get(PAGE).await;
    let step = field(&read_until(&mut working, "</main>").await, "step");
    curator.save("curator/import/cancel", &[("step", &step)]).await;
    gate.send_replace(true);
    read_until(&mut working, "http-equiv=\"refresh\"").await;
    assert!(curator.stage().await.contains("The import was cancelled"));
    assert_eq!(site.client().found("jug").await, 200);
}
