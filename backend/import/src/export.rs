//! Writes a collection whole, with all that its curator has decided, as a folder or a zip that `restore` reads back.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs::{self, File},
    io::{self, BufWriter, ErrorKind, Write},
    path::{Path, PathBuf},
};

use collex_catalog::{Catalog, CollectionKey, RecordDraft, Scope};
use collex_pictures::PictureSize;
use collex_protocol::{CollectionName, Correction, Curation, FieldInfo, Picture, PictureHash, Translation};
use serde::{Deserialize, Serialize};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use crate::{ImportError, Problem, Progress, Result, Step, progress::Meter};

pub(crate) const HEAD: &str = "collex-export.json";
pub(crate) const RECORDS: &str = "records.jsonl";
pub(crate) const VERSION: u32 = 1;
const PAGE: u32 = 256;

#[derive(Serialize, Deserialize)]
pub(crate) struct Head {
    pub version: u32,
    /// The id of the catalogue that it came from.
    pub catalogue: String,
    pub name: CollectionName,
    pub records: u64,
    pub texts: BTreeMap<String, Translation>,
    pub licence: Option<String>,
    pub source: Option<String>,
    pub contacts: Vec<String>,
    pub fields: Vec<FieldInfo>,
    pub card_fields: Vec<String>,
    pub curation: Curation,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Line {
    #[serde(flatten)]
    pub draft: RecordDraft,
    /// What the record's links have given, by address.
    pub fetched: BTreeMap<String, Picture>,
    pub correction: Correction,
}

pub(crate) fn picture_file(hash: &PictureHash) -> String {
    format!("pictures/{hash}.jpg")
}

/// `to` is a new zip if it ends in `.zip`, and else a new or empty folder. It appears only once it is complete, and
/// only its owner can read it, since it holds the private fields. Returns the number of records. Blocks.
pub fn export(
    catalog: &Catalog,
    collection: &CollectionName,
    to: &Path,
    progress: &mut dyn FnMut(Progress) -> bool,
) -> Result<u64> {
    let Some((key, _)) = catalog.sources_of(collection)? else {
        return Err(Problem::at(collection, None, "there is no collection of this name").into());
    };
    let is_zip = to.extension().is_some_and(|end| end.eq_ignore_ascii_case("zip"));
    if to.exists() && (is_zip || to.read_dir().map_or(true, |mut inside| inside.next().is_some())) {
        return Err(Problem::new(to, None, "this is already there; name a new zip, or a new or empty folder").into());
    }
    let mut written = || -> Result<u64> {
        let to = std::path::absolute(to)?;
        let beside = to.parent().unwrap_or(&to);
        fs::create_dir_all(beside)?;
        let mut meter = Meter::new(progress);
        if is_zip {
            let partial = tempfile::NamedTempFile::new_in(beside)?;
            let mut zip = ZipWriter::new(BufWriter::new(partial.reopen()?));
            let records = write(catalog, key, &mut zip, &mut meter)?;
            zip.finish().map_err(io::Error::from)?.flush()?;
            partial.persist(&to).map_err(io::Error::from)?;
            return Ok(records);
        }
        let partial = tempfile::TempDir::new_in(beside)?;
        #[cfg(unix)]
        fs::set_permissions(&partial, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        let records = write(catalog, key, &mut Folder { root: partial.path().to_owned(), open: None }, &mut meter)?;
        fs::remove_dir(&to).ok();
        fs::rename(&partial, &to)?;
        Ok(records)
    };
    written().map_err(|error| match error {
        ImportError::Catalog(collex_catalog::CatalogError::Io(error)) => {
            Problem::new(to, None, format!("it cannot be written: {error}")).into()
        }
        other => other,
    })
}

fn write(catalog: &Catalog, key: CollectionKey, out: &mut dyn Files, meter: &mut Meter) -> Result<u64> {
    let draft = catalog.collection_draft(key)?;
    let shown = catalog.collection(&Scope::Curator, &draft.name)?;
    meter.begin(Step::Writing, Some(&draft.name), shown.as_ref().map(|shown| shown.records));
    let (mut after, mut records, mut pictures) = (None, 0, BTreeSet::new());
    let mut lines = BufWriter::new(out.next(RECORDS)?);
    loop {
        let page = catalog.record_drafts(key, after, PAGE)?;
        let Some((last, ..)) = page.last() else { break };
        (after, records) = (Some(*last), records + page.len() as u64);
        meter.advance(page.len() as u64)?;
        for (_, draft, correction) in page {
            let line = Line { fetched: catalog.fetched(&draft.links)?, draft, correction };
            pictures.extend(line.draft.pictures.iter().chain(line.fetched.values()).map(|it| it.hash.clone()));
            serde_json::to_writer(&mut lines, &line).map_err(io::Error::from)?;
            lines.write_all(b"\n")?;
        }
    }
    lines.flush()?;
    drop(lines);
    for hash in pictures {
        meter.advance(0)?;
        // A lost file is reported when the export is imported.
        match File::open(catalog.pictures().path(&hash, PictureSize::Full)) {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            file => _ = io::copy(&mut file?, out.next(&picture_file(&hash))?)?,
        }
    }
    let head = Head {
        version: VERSION,
        catalogue: catalog.id().to_owned(),
        name: draft.name,
        records,
        texts: draft.texts,
        licence: draft.licence,
        source: draft.source,
        contacts: draft.contacts,
        fields: draft.fields,
        card_fields: shown.map(|shown| shown.card_fields).unwrap_or_default(),
        curation: catalog.curation(key)?,
    };
    out.next(HEAD)?.write_all(&serde_json::to_vec_pretty(&head).map_err(io::Error::from)?)?;
    Ok(records)
}

/// Takes files one after another.
trait Files {
    fn next(&mut self, name: &str) -> io::Result<&mut dyn Write>;
}

struct Folder {
    root: PathBuf,
    open: Option<File>,
}

impl Files for Folder {
    fn next(&mut self, name: &str) -> io::Result<&mut dyn Write> {
        let path = self.root.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.root))?;
        Ok(self.open.insert(File::create(path)?))
    }
}

impl Files for ZipWriter<BufWriter<File>> {
    fn next(&mut self, name: &str) -> io::Result<&mut dyn Write> {
        let method = if name.ends_with(".jpg") { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        self.start_file(name, SimpleFileOptions::default().compression_method(method).large_file(name == RECORDS))?;
        Ok(self)
    }
}
