//! Finds IIIF, LIDO and Dublin Core documents in a file, in a folder or at an address, and has each read.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use itertools::Itertools;
use url::Url;
use walkdir::WalkDir;

use super::{
    Format, iiif, oai,
    output::{Outcome, Output},
    problem,
    xml::{Document, decoded},
};
use crate::{
    Problem,
    columns::names::Words,
    files::has_picture_ending,
    reading::{Item, Web},
};

/// A document shows its format within so many bytes, and a folder within so many files.
const HEAD_BYTES: u64 = 64 << 10;
const SAMPLE_FILES: usize = 200;
const DOCUMENTS: Words = Words("xml lido json jsonld");
const TABLES: Words = Words("csv tsv xlsx xlsm xls ods jsonl ndjson");
/// How the refusal of XML in no known format begins.
pub(crate) const OTHER_XML: &str = "this is XML with the root element";

enum Kind {
    Known(Format),
    /// With the name of its root element.
    OtherXml(String),
    /// It fails before its first element.
    BrokenXml(Problem),
    Other,
}

/// `open` gives the document from its start, each time anew.
fn kind<R: Read>(place: &str, open: impl Fn() -> Option<R>) -> Kind {
    let mut head = vec![];
    if open().is_none_or(|bytes| bytes.take(HEAD_BYTES).read_to_end(&mut head).is_err()) {
        return Kind::Other;
    }
    let mut text = vec![];
    _ = decoded(&head[..], None).read_to_end(&mut text);
    match text.iter().find(|byte| **byte != 0 && !byte.is_ascii_whitespace()) {
        Some(b'<') => xml_kind(Document::new(place, &head[..])),
        Some(b'{') if iiif::is_document(&String::from_utf8_lossy(&text), open) => Kind::Known(Format::Iiif),
        _ => Kind::Other,
    }
}

fn xml_kind(mut head: Document) -> Kind {
    let (mut root, mut format) = (None, None);
    let outcome = head.next(|element, around| {
        let root = root.get_or_insert_with(|| element.name.clone());
        let in_record = around.last().is_some_and(|parent| oai::RECORDS.contains(&parent.name.as_str()));
        match element.name.as_str() {
            "lido" | "lidoWrap" => format = Some(Format::Lido),
            "OAI-PMH" => format = Some(Format::DublinCore),
            // These describe themselves in Dublin Core, and are no catalogue.
            _ if matches!(root.as_str(), "svg" | "package" | "html" | "eml" | "xmpmeta") => {}
            name if in_record && (name == "header" || element.is_dublin_core) => {
                format = format.or(Some(Format::DublinCore));
            }
            _ => {}
        }
        format == Some(Format::Lido)
    });
    match (format, root, outcome) {
        (Some(format), ..) => Kind::Known(format),
        (_, Some(root), _) => Kind::OtherXml(root),
        (.., Err(problem)) => Kind::BrokenXml(problem),
        _ => Kind::Other,
    }
}

fn kind_of_file(file: &Path) -> Kind {
    kind(&file.display().to_string(), || File::open(file).ok())
}

fn other_xml(place: impl ToString, root: &str) -> Problem {
    let why = format!(
        "{OTHER_XML} <{root}>; of XML, only LIDO, OAI-PMH Dublin Core and Darwin Core Archives \
         are read, so export it as one of these, or as CSV, Excel or JSON"
    );
    problem(place, None, why)
}

pub(super) fn ending(file: &Path) -> String {
    file.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub(super) fn format_of_file(file: &Path) -> Result<Option<Format>, Problem> {
    match kind_of_file(file) {
        Kind::Known(format) => Ok(Some(format)),
        Kind::OtherXml(root) if matches!(ending(file).as_str(), "xml" | "rdf") => Err(other_xml(file.display(), &root)),
        Kind::BrokenXml(problem) if ending(file) == "xml" => Err(problem),
        _ => Ok(None),
    }
}

pub(super) fn format_at(address: &Url, web: &dyn Web) -> Result<Option<Format>, Problem> {
    let body = web.get(address).ok();
    match kind(address.as_str(), || body.as_deref()) {
        Kind::Known(format) => Ok(Some(format)),
        Kind::OtherXml(root) if !root.eq_ignore_ascii_case("html") => Err(other_xml(address, &root)),
        Kind::Other if body.as_ref().is_some_and(|body| !body.is_empty()) => Ok(None),
        // Asked for nothing, many repositories answer with an error or a page for people.
        _ => Ok(oai::identify(address, web).map(|_| Format::DublinCore)),
    }
}

/// In order, without pictures and hidden files. Links are not followed, so none leads out of the folder.
pub(super) fn files(folder: &Path, depth: usize) -> impl Iterator<Item = PathBuf> + use<> {
    let is_shown = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || name == "__MACOSX" || has_picture_ending(&name))
    };
    let entries = WalkDir::new(folder).max_depth(depth).sort_by_file_name().into_iter().filter_entry(is_shown);
    entries.flatten().filter(|entry| entry.file_type().is_file()).map(walkdir::DirEntry::into_path)
}

/// Harvesters and IIIF servers often leave a file without an ending.
pub(super) fn may_be_document(file: &Path) -> bool {
    file.extension().is_none() || DOCUMENTS.has(&ending(file))
}

/// The commonest format, unless the folder is rather one of tables or plain JSON.
pub(super) fn format_of_folder(folder: &Path) -> Option<Format> {
    let is_described = |file: &Path| file.ends_with("collection.toml");
    let is_data = |file: &PathBuf| may_be_document(file) || TABLES.has(&ending(file)) || is_described(file);
    let (mut formats, mut rivals) = (vec![], 0);
    for file in files(folder, usize::MAX).filter(is_data).take(SAMPLE_FILES) {
        match kind_of_file(&file) {
            _ if is_described(&file) => return None,
            Kind::Known(format) => formats.push(format),
            _ => rivals += usize::from(TABLES.has(&ending(&file)) || ending(&file) == "json"),
        }
    }
    let counts = formats.iter().copied().counts();
    formats.iter().copied().max_by_key(|format| counts[format]).filter(|_| formats.len() > rivals)
}

pub(super) fn read_files(path: &Path, web: &dyn Web, output: &mut Output) -> Outcome {
    let read_xml = |file: &Path, is_alone, output: &mut Output| {
        let bytes = File::open(file).map_err(|error| problem(file.display(), None, error))?;
        oai::read_saved(Document::new(file.display(), bytes), is_alone, output)
    };
    if !path.is_dir() {
        return match kind_of_file(path) {
            Kind::Known(Format::Iiif) => iiif::read_file(path, web, output),
            _ => read_xml(path, true, output),
        };
    }
    let (mut manifests, mut others) = (vec![], vec![]);
    for file in files(path, usize::MAX) {
        match if may_be_document(&file) { kind_of_file(&file) } else { Kind::Other } {
            Kind::Known(Format::Iiif) => manifests.push(file),
            Kind::Known(_) => {
                let outcome = read_xml(&file, false, output);
                output.skip_if_failed(outcome)?;
            }
            Kind::BrokenXml(problem) => output.send(Item::Skipped(problem))?,
            Kind::OtherXml(root) => output.send(Item::Remark(other_xml(file.display(), &root)))?,
            Kind::Other => others.push(file),
        }
    }
    iiif::read_folder(path, &manifests, web, output)?;
    if others.is_empty() {
        return Ok(());
    }
    let named = others.iter().take(10).map(|file| file.strip_prefix(path).unwrap_or(file).display()).join(", ");
    let more = if others.len() > 10 { format!(" and {} more", others.len() - 10) } else { String::new() };
    let why = format!("passed over, as neither IIIF, LIDO nor Dublin Core: {named}{more}; import a table by itself");
    output.send(Item::Remark(problem(path.display(), None, why)))
}

pub(super) fn read_address(format: Format, address: &Url, web: &dyn Web, output: &mut Output) -> Outcome {
    // Visitors see it, so a password or a key must not be in it.
    output.about.source = Some(format!("{}{}", address.origin().ascii_serialization(), address.path()));
    if format == Format::Iiif {
        return iiif::read_address(address, web, output);
    }
    let body = web.get(address).unwrap_or_default();
    if oai::is_answer(address, &body) {
        oai::read_saved(Document::new(address, &body[..]), true, output)
    } else {
        oai::harvest(address, web, output)
    }
}
