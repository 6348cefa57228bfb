//! What a start does unasked.

use std::fs;

use crate::fixtures::*;

/// Only there does a variable choose the browser.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn with_no_arguments_it_serves_and_opens_the_page_also_of_a_server_that_runs_already() {
    use std::os::unix::fs::PermissionsExt;

    let rig = Rig::empty();
    let (browser, opened) = (rig.museum.scratch("browser"), rig.museum.scratch("opened"));
    fs::write(&browser, format!("#!/bin/sh\necho \"$1\" >> '{}'\n", opened.display())).unwrap();
    fs::set_permissions(&browser, fs::Permissions::from_mode(0o700)).unwrap();
    let museum = rig.museum.with("COLLEX_PORT", "0").with("BROWSER", browser.to_str().unwrap());
    let pages = || fs::read_to_string(&opened).unwrap_or_default();

    let server = collex_tests::museum::Server::start(museum.command([""; 0]));
    eventually("the page is opened", async || pages() == format!("{}\n", server.url)).await;
    assert!(museum.run([""; 0]).status.success());
    eventually("it is opened again", async || pages() == format!("{0}\n{0}\n", server.url)).await;
}

#[tokio::test]
async fn leftovers_are_cleared_away_and_nothing_else() {
    let rig = Rig::with_jugs();
    let server = rig.museum.serve();
    rig.chat(&rig.visit(&server), 100).await;
    drop(server);
    let data = rig.museum.data();
    let kept = || [contents(&data.join("pictures")), contents(&data.join("uploads"))];
    let (before, orphan) = (kept(), format!("ab/{}.jpg", "ab".repeat(16)));
    let leftovers = [
        &format!("pictures/full/{orphan}"),
        &format!("uploads/thumbnail/{orphan}"),
        "pictures/full/ab/.tmpAbCdEf",
        "importing/source-AbCdEf/part-AbCdEf/table.csv",
        "incoming/0123/upload/table.csv",
        "indexes/words/.tmpAbCdEf",
        ".tmpAbCdEf",
    ]
    .map(|name| data.join(name));
    for file in &leftovers {
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, "left").unwrap();
    }

    let _server = rig.museum.serve();
    eventually("they are gone", async || leftovers.iter().all(|file| !file.exists())).await;
    assert!(kept() == before);
}

#[test]
fn pictures_are_not_swept_because_their_catalogue_is_gone() {
    let rig = Rig::with_jugs();
    fs::remove_file(rig.museum.data().join("catalogue.sqlite")).unwrap();
    assert!(rig.museum.error(["index"]).contains("catalogue.sqlite is missing"));
    assert_eq!(files(&rig.museum.data().join("pictures")).len(), 48);
}
