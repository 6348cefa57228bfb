use std::{fs, io::Write};

use flate2::{Compression, write::GzEncoder};
use tar::{EntryType, Header};

use crate::{Desk, counts, png, widths, zipped};

const TABLE: &[u8] = b"id,title,image\n1,Jug,images/a.png\n2,\"Cup\n";

fn gzipped(content: &[u8]) -> Vec<u8> {
    let mut file = GzEncoder::new(vec![], Compression::default());
    file.write_all(content).unwrap();
    file.finish().unwrap()
}

/// Writes each name as it is, which the library would refuse to.
fn tarred<'a>(files: impl IntoIterator<Item = (&'a str, EntryType, &'a [u8])>) -> Vec<u8> {
    let mut tar = tar::Builder::new(vec![]);
    for (name, kind, content) in files {
        let mut header = Header::new_gnu();
        header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
        header.set_entry_type(kind);
        header.set_size(content.len() as u64);
        header.set_cksum();
        tar.append(&header, content).unwrap();
    }
    gzipped(&tar.into_inner().unwrap())
}

#[test]
fn an_archive_is_read_as_the_folder_that_it_holds() {
    let picture = png(10);
    let files = [("export/pots.csv", TABLE), ("export/images/a.png", &picture), ("__MACOSX/export/._pots.csv", b"x")];
    let tar = tarred(files.map(|(name, content)| (name, EntryType::Regular, content)));
    for (name, archive) in [("pots.zip", zipped(&files)), ("pots.tar.gz", tar), ("pots.dat", zipped(&files))] {
        let desk = Desk::new();
        desk.write(name, archive);
        let report = desk.import_as(name, None).unwrap();
        assert_eq!((report.collections[0].as_str(), widths(&desk.records()[0])), ("pots", vec![10]));
        assert!(report.problems[0].file.ends_with(&format!("{name}/export/pots.csv")), "{}", report.problems[0]);
        assert_eq!(counts(&desk.import_as(name, None).unwrap()), [0, 0, 1, 1]);
        assert_eq!(fs::read_dir(desk.path("data/importing")).unwrap().count(), 0);
    }
    let desk = Desk::new();
    desk.write("pots.csv.gz", gzipped(TABLE));
    assert_eq!(desk.import_as("pots.csv.gz", None).unwrap().collections[0].as_str(), "pots");
}

#[test]
fn every_one_of_many_small_files_is_read() {
    let files: Vec<_> =
        (0..1_300).map(|id| (format!("all/{}/{id}.json", id / 100), format!("{{\"title\": \"Pot {id}\"}}"))).collect();
    let desk = Desk::new();
    desk.write(
        "pots.tgz",
        tarred(files.iter().map(|(name, record)| (&name[..], EntryType::Regular, record.as_bytes()))),
    );
    assert_eq!(counts(&desk.import_as("pots.tgz", None).unwrap()), [1_300, 0, 0, 0]);
    assert!(desk.records().iter().any(|record| record.id.as_str() == "12/1299" && record.title == "Pot 1299"));
}

#[test]
fn archives_beyond_the_limits_are_refused_and_leave_nothing() {
    let desk = Desk::new();
    let escaped = desk.path("escaped.csv");
    let nothing = vec![0; 100 << 20];
    let nested =
        (0..3).fold(TABLE.to_vec(), |inner, depth| zipped(&[(if depth == 0 { "a.csv" } else { "a.zip" }, &inner)]));
    let whole = zipped(&[("a.csv", TABLE)]);
    for (archive, cause) in [
        (zipped(&[("a.csv", TABLE), ("../../../../escaped.csv", TABLE)]), "leads outside"),
        (zipped(&[("..\\..\\..\\..\\escaped.csv", TABLE)]), "leads outside"),
        (tarred([(escaped.to_str().unwrap(), EntryType::Regular, TABLE)]), "leads outside"),
        (tarred([("images", EntryType::Symlink, &b""[..])]), "is a link"),
        (zipped(&[(&format!("{}a.csv", "d/".repeat(40)), TABLE)]), "32 folders deep"),
        (nested, "nested more than 2 deep"),
        (zipped(&[("a.csv", &nothing)]), "zip bomb"),
        (gzipped(&nothing), "zip bomb"),
        (tarred([("name", EntryType::GNULongName, &nothing[..4 << 20])]), "larger than 1 MB"),
        (whole[..whole.len() / 2].to_vec(), "cannot be read"),
    ] {
        desk.write("bad.zip", archive);
        let refusal = desk.refusal("bad.zip");
        assert!(refusal.contains(cause) && !refusal.contains("importing"), "{refusal}");
    }
    assert!(!escaped.exists() && desk.records().is_empty());
    assert_eq!(fs::read_dir(desk.path("data/importing")).unwrap().count(), 0);
}

#[test]
fn what_a_killed_import_left_is_cleared_by_the_next() {
    let desk = Desk::new();
    desk.write("data/importing/source-old/in-use", "");
    desk.import(TABLE);
    assert!(!desk.path("data/importing/source-old").exists());
}
