mod again;
mod archives;
mod columns;
mod encodings;
mod exports;
mod fetching;
mod json;
mod mock;
mod photos;
mod secrets;
mod tables;
mod workbooks;

use std::{
    fs,
    io::{Cursor, Write},
    path::PathBuf,
};

use collex_catalog::{Catalog, Scope};
use collex_import::{CollectionPreview, ImportError, Input, Options, Report, import, preview};
use collex_protocol::Record;
use proptest::test_runner::{Config, RngSeed};
use tempfile::TempDir;
use zip::{ZipWriter, write::SimpleFileOptions};

struct Desk {
    folder: TempDir,
    catalog: Catalog,
}

impl Desk {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        Self { catalog: Catalog::open(&folder.path().join("data")).unwrap(), folder }
    }

    fn path(&self, name: &str) -> PathBuf {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    fn picture(&self, name: &str, shade: u8) {
        self.write(name, png(shade));
    }

    fn import_with(&self, source: &str, options: &Options) -> Result<Report, ImportError> {
        import(&self.catalog, &Input::Path(self.path(source)), options, &mut |_| true)
    }

    fn import_as(&self, source: &str, name: Option<&str>) -> Result<Report, ImportError> {
        self.import_with(source, &name.map_or_else(offline, named))
    }

    fn import(&self, table: impl AsRef<[u8]>) -> Report {
        self.write("pots/records.csv", table);
        self.import_as("pots", None).unwrap()
    }

    fn refusal(&self, source: &str) -> String {
        self.import_as(source, None).unwrap_err().to_string()
    }

    fn preview(&self, source: &str) -> CollectionPreview {
        let source = Input::Path(self.path(source));
        preview(&self.catalog, &source, &offline(), &mut |_| true).unwrap().collections.remove(0)
    }

    fn records_in(&self, scope: &Scope) -> Vec<Record> {
        let listing = self.catalog.listing(scope).unwrap();
        listing.iter().flat_map(|listed| self.catalog.page(scope, listed.key, 0, 5_000).unwrap()).collect()
    }

    fn records(&self) -> Vec<Record> {
        self.records_in(&Scope::Everything)
    }

    fn ids(&self) -> Vec<String> {
        self.records().iter().map(|record| record.id.to_string()).collect()
    }

    fn titles(&self) -> Vec<String> {
        self.records().into_iter().map(|record| record.title).collect()
    }
}

/// Only the tests that start a mock fetch anything.
fn offline() -> Options {
    Options { no_fetch: true, ..Options::default() }
}

fn named(collection: &str) -> Options {
    Options { collection: Some(collection.parse().unwrap()), ..offline() }
}

fn counts(report: &Report) -> [u64; 4] {
    [report.tally.added, report.tally.updated, report.tally.unchanged, report.skipped]
}

fn fields(record: &Record) -> Vec<String> {
    record.fields.iter().map(|field| format!("{}={}", field.name, field.values.join("|"))).collect()
}

/// Its width tells it from the others.
fn png(shade: u8) -> Vec<u8> {
    let mut file = Cursor::new(vec![]);
    let picture = image::RgbImage::from_pixel(u32::from(shade).max(1), 4, image::Rgb([shade; 3]));
    picture.write_to(&mut file, image::ImageFormat::Png).unwrap();
    file.into_inner()
}

fn widths(record: &Record) -> Vec<u32> {
    record.pictures.iter().map(|picture| picture.width).collect()
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(vec![]));
    for (name, content) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
