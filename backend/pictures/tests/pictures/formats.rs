//! Every file in `drawn/` shows the same flag once it is upright: red and green above blue and white.
//! Where a name says "alpha" or "premultiplied", the white quarter is transparent black.

use std::{fs, path::Path};

use collex_pictures::{PictureError, PictureSize, PictureStore, SIGNATURE_BYTES, decode, looks_like_picture};
use image::RgbImage;
use proptest::{
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed, TestRunner},
};

fn drawn() -> Vec<(String, Vec<u8>)> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pictures/drawn")).unwrap();
    let read = |entry: fs::DirEntry| (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap());
    let mut files: Vec<_> = entries.map(|entry| read(entry.unwrap())).collect();
    files.sort();
    assert!(files.len() > 20);
    files
}

fn file(name: &str) -> Vec<u8> {
    drawn().into_iter().find(|(own, _)| own == name).unwrap().1
}

fn position(file: &[u8], bytes: &[u8]) -> Option<usize> {
    file.windows(bytes.len()).position(|window| window == bytes)
}

fn format(name: &str) -> &'static str {
    match name.rsplit_once('.').unwrap().1 {
        "jpg" => "JPEG",
        "png" => "PNG",
        "tif" => "TIFF",
        "webp" => "WebP",
        "gif" => "GIF",
        "jp2" | "j2k" => "JPEG 2000",
        "avif" => "AVIF",
        _ => "HEIC",
    }
}

fn assert_is_flag(name: &str, picture: &RgbImage) {
    let quarters = match name.split('-').next() {
        Some("bilevel") => [0, 0, 0, 255].map(|grey| [grey; 3]),
        Some("grey") => [88, 113, 70, 255].map(|grey| [grey; 3]),
        _ => [[200, 40, 40], [40, 160, 60], [40, 60, 200], [255; 3]],
    };
    let (width, height) = picture.dimensions();
    assert!([(48, 32), (51, 33), (150, 100), (192, 128)].contains(&(width, height)), "{name} is {width} × {height}");
    for (x, y) in [1, 2, 6, 7].into_iter().flat_map(|x| [1, 2, 6, 7].map(|y| (x, y))) {
        let (seen, drawn) =
            (picture.get_pixel(x * width / 8, y * height / 8).0, quarters[(y / 4 * 2 + x / 4) as usize]);
        assert!(
            seen.iter().zip(drawn).all(|(seen, drawn)| seen.abs_diff(drawn) <= 10),
            "{name}: {seen:?} for {drawn:?}"
        );
    }
}

#[test]
fn every_format_is_recognised_and_comes_out_upright_on_white() {
    for (name, file) in drawn() {
        assert!(looks_like_picture(&file[..SIGNATURE_BYTES]), "{name}");
        assert_is_flag(&name, &decode(&file).unwrap_or_else(|error| panic!("{name}: {error}")));
    }
}

#[test]
fn no_stored_picture_says_where_it_was_taken() {
    let folder = tempfile::tempdir().unwrap();
    let store = PictureStore::for_records(folder.path().into());
    let tells = |file: &[u8]| [&b"Secret place"[..], b"Exif", b"xmpmeta"].iter().any(|it| position(file, it).is_some());
    assert!(drawn().iter().filter(|(_, file)| tells(file)).count() >= 10);
    for (name, file) in drawn() {
        let picture = store.add(&file).unwrap();
        for size in [PictureSize::Thumbnail, PictureSize::Full] {
            let stored = fs::read(store.path(&picture.hash, size)).unwrap();
            assert!(!tells(&stored), "{name}");
            assert_eq!(position(&stored, b"ICC_PROFILE").is_some(), name == "profile.png", "{name}");
            assert_eq!(decode(&stored).unwrap().dimensions(), (picture.width, picture.height), "{name}");
        }
    }
}

#[test]
fn a_file_cut_short_is_refused_by_its_format_unless_the_picture_is_whole() {
    for (name, file) in drawn() {
        for length in (32..file.len()).step_by(7) {
            match decode(&file[..length]) {
                Ok(picture) => assert_is_flag(&format!("{name}, cut at {length}"), &picture),
                Err(error) => assert!(error.to_string().contains(format(&name)), "{name}, cut at {length}: {error}"),
            }
        }
    }
}

#[test]
fn a_vast_declared_size_is_refused_in_every_container() {
    for (name, mark, offset) in
        [("alpha.avif", &b"ispe"[..], 8), ("alpha.heic", b"ispe", 8), ("alpha.jp2", b"\xff\x51", 6)]
    {
        let mut file = file(name);
        let at = position(&file, mark).unwrap() + offset;
        file[at..at + 8].copy_from_slice(&[60_000_u32.to_be_bytes(); 2].concat());
        assert!(matches!(decode(&file), Err(PictureError::TooManyPixels { width: 60_000, height: 60_000 })), "{name}");
    }
}

#[test]
fn a_grid_that_is_its_own_tile_is_refused() {
    let mut file = file("grid-turned.heic");
    let at = position(&file, b"dimg").unwrap() + 4;
    file.copy_within(at..at + 2, at + 4);
    assert!(decode(&file).unwrap_err().to_string().contains("too many parts"));
}

#[test]
fn damage_anywhere_gives_a_picture_or_a_message() {
    let files = drawn();
    let damage = (any::<Index>(), prop::collection::vec((any::<Index>(), any::<u8>()), 1..4));
    let config = Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let outcome = TestRunner::new(config).run(&damage, |(which, changes)| {
        let (name, mut file) = which.get(&files).clone();
        // The first bytes say which format it is.
        for (at, byte) in changes {
            *at.get_mut(&mut file[32..]) = byte;
        }
        match decode(&file) {
            Ok(picture) => prop_assert!(!picture.is_empty()),
            Err(PictureError::TooManyPixels { .. }) => {}
            Err(error) => prop_assert!(error.to_string().contains(format(&name)), "{name}: {error}"),
        }
        Ok(())
    });
    outcome.unwrap();
}
