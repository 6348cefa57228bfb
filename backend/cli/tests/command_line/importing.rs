//! Importing and exporting.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    path::Path,
    process::Stdio,
};

use collex_tests::museum::Museum;
use serde_json::json;

use crate::{column, pottery};

fn without_models() -> Museum {
    Museum::empty().with("COLLEX_EMBEDDING_MODEL", "no/model")
}

fn table(museum: &Museum, content: &str) -> String {
    fs::write(museum.scratch("pots.csv"), content).unwrap();
    museum.scratch("pots.csv").to_str().unwrap().to_owned()
}

#[test]
fn a_curator_previews_corrects_imports_and_exports() {
    let museum = without_models();
    let source = table(&museum, "Inv.-Nr.;Kurz;Objekt;Versicherungswert\n007;Krug;Gefäß;9000\n008;Napf;Gefäß;50\n");
    let shown = &museum.json(["import", &source, "--dry-run"])["collections"][0];
    assert_eq!(column(&shown["columns"], "role"), ["id", "other", "title", "other"]);
    assert_eq!(museum.json(["collections"]), json!([]));
    assert!(museum.error(["import", &source, "--column", "Kurz=headline"]).contains("the roles are"));

    let printed = museum.run(["import", &source, "--column", "Kurz=title", "--no-embed"]).stdout;
    assert!(String::from_utf8(printed).unwrap().contains("Private, until --public names them: pots/versicherungswert"));
    assert_eq!(column(&museum.json(["search", "Krug"])["hits"], "id"), ["007"]);
    assert_eq!(museum.json(["search", "9000"])["total"], 0);

    table(&museum, "Inv.-Nr.;Kurz;Objekt;Versicherungswert\n007;Krug;Gefäß;9000\n");
    let report = museum.json(["import", &source, "--no-embed", "--delete-missing"]);
    assert_eq!([&report["unchanged"], &report["deleted"], &museum.json(["search", "Napf"])["total"]], [1, 1, 0]);

    let (to, elsewhere) = (museum.scratch("pots.zip"), without_models());
    assert_eq!(museum.json(["export", "pots", to.to_str().unwrap()])["records"], 1);
    assert_eq!(
        elsewhere.json(["import", to.to_str().unwrap(), "--no-embed"])["private"],
        json!(["pots/versicherungswert"])
    );
}

#[test]
fn records_are_found_while_their_pictures_are_awaited_and_a_killed_import_resumes() {
    let (museum, listener) = (without_models(), TcpListener::bind("127.0.0.1:0").unwrap());
    let host = listener.local_addr().unwrap().to_string();
    let museum = museum.with("COLLEX_IMPORT_HOSTS", &format!("[\"{host}\"]"));
    let source = table(&museum, &format!("id,title,image\n1,Jug,http://{host}/jug\n"));
    let start = || museum.command(["import", &source, "--no-embed", "--json"]).stdout(Stdio::piped()).spawn().unwrap();

    let mut import = start();
    let unanswered = listener.accept().unwrap();
    assert!((0..200).any(|_| museum.json(["search", "jug", "--mode", "words"])["total"] == 1));
    import.kill().and_then(|()| import.wait()).unwrap();
    drop(unanswered);

    let import = start();
    let mut picture = std::io::Cursor::new(vec![]);
    image::RgbImage::new(6, 4).write_to(&mut picture, image::ImageFormat::Png).unwrap();
    let (mut stream, _) = listener.accept().unwrap();
    BufReader::new(&stream).lines().find(|line| line.as_ref().unwrap().is_empty());
    stream.write_all(&[b"HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n", &picture.get_ref()[..]].concat()).unwrap();
    drop(stream);
    let report: serde_json::Value = serde_json::from_slice(&import.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!([&report["unchanged"], &report["pictures"]["fetched"]], [1, 1]);
}

fn bytes_in(folder: &Path) -> u64 {
    let size = |entry: fs::DirEntry| {
        if entry.path().is_dir() { bytes_in(&entry.path()) } else { entry.metadata().unwrap().len() }
    };
    fs::read_dir(folder).unwrap().map(|entry| size(entry.unwrap())).sum()
}

#[test]
fn twenty_changed_imports_leave_disk_use_bounded() {
    let museum = without_models();
    let sizes = (0..=20).map(|round| {
        let rows: String = (0..200).map(|id| format!("{id},Pot {id} of round {round},glaze{round}x{id}\n")).collect();
        museum.json(["import", &pottery(&museum, &rows), "--no-embed"]);
        // SQLite's log is reused, and how much of it there is depends on the moment.
        let log = fs::metadata(museum.data().join("catalogue.sqlite-wal")).map_or(0, |log| log.len());
        assert!(log < 8 << 20);
        bytes_in(&museum.data()) - log
    });
    let sizes: Vec<u64> = sizes.collect();
    assert!(sizes[20] < 2 * sizes[1], "{sizes:?}");
}
