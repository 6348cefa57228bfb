//! IIIF Presentation 2 and 3. A manifest is a record; this module follows collections down to their manifests.

mod image;
mod manifest;
mod resource;

use std::{
    cell::OnceCell,
    collections::{HashMap, HashSet},
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use collex_protocol::FieldRole;
use itertools::Itertools;
use serde_json::Value;
use url::Url;

use self::resource::Resource;
use super::{
    documents::{files, may_be_document},
    output::{Outcome, Output},
    problem,
    text::{Text, heading, in_language, joined, plain_text},
};
use crate::{
    Problem,
    plain::text::decode,
    ration::Ration,
    reading::{Item, Web},
    web,
};

const MAX_BYTES: u64 = 64 << 20;
/// Of collections within collections.
const MAX_DEPTH: usize = 16;
const MAX_DOCUMENTS: usize = 1_000_000;
/// How far the members of a lone collection file are sought around it.
const NEIGHBOURS: usize = 20_000;
const NEIGHBOUR_DEPTH: usize = 3;

fn parse(place: impl ToString, bytes: impl Read) -> Result<Value, Problem> {
    let (place, mut whole) = (place.to_string(), vec![]);
    let read = Ration::new("a IIIF document", MAX_BYTES).of(bytes).read_to_end(&mut whole);
    let text = read.and_then(|_| decode(&whole)).map_err(|error| problem(&place, None, error))?;
    serde_json::from_str(&text).map_err(|error| {
        problem(place, Some(error.line() as u64), format!("this is not valid JSON ({error}); copy or export it again"))
    })
}

/// `head` is its beginning. Only what looks likely is opened and parsed, as an export may be many thousand files.
pub(super) fn is_document<R: Read>(head: &str, open: impl Fn() -> Option<R>) -> bool {
    let names_context = head.contains("@context") && head.replace("\\/", "/").contains("iiif.io/api/presentation");
    if !names_context && !["\"sc:", "\"Manifest\"", "\"Canvas\""].iter().any(|mark| head.contains(mark)) {
        return false;
    }
    match open().map(|bytes| parse("", bytes)) {
        Some(Ok(document)) => match Resource(&document).kind() {
            "Manifest" | "Collection" => true,
            "Canvas" | "Range" | "AnnotationPage" | "AnnotationCollection" => false,
            // With a slip in its type it is better refused than read as plain JSON.
            _ => names_context && ["@context", "label", "items"].iter().all(|key| document.get(key).is_some()),
        },
        // Its reader then says what is wrong with it.
        _ => names_context && head.match_indices("@context").next().is_some_and(|(at, _)| !head[..at].contains('[')),
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Place {
    File(PathBuf),
    Address(Url),
}

impl std::fmt::Display for Place {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::File(file) => file.display().fmt(f),
            Self::Address(address) => address.fmt(f),
        }
    }
}

struct Walk<'a, 'b> {
    web: &'a dyn Web,
    output: &'a mut Output<'b>,
    /// No file outside it is read.
    folder: &'a Path,
    /// The documents in it, by id.
    local: OnceCell<HashMap<String, PathBuf>>,
    seen: HashSet<Place>,
}

pub(super) fn read_address(address: &Url, web: &dyn Web, output: &mut Output) -> Outcome {
    Walk::new(Path::new(""), web, output).read_alone(Place::Address(address.clone()))
}

pub(super) fn read_file(file: &Path, web: &dyn Web, output: &mut Output) -> Outcome {
    let folder = super::folder_of(file);
    Walk::new(folder, web, output).read_alone(Place::File(file.into()))
}

pub(super) fn read_folder(folder: &Path, documents: &[PathBuf], web: &dyn Web, output: &mut Output) -> Outcome {
    let listed = documents.iter().map(|file| (file, summary(file))).collect_vec();
    let mut walk = Walk::new(folder, web, output);
    walk.local = by_id(listed.iter().map(|(file, summary)| ((*file).clone(), summary.clone()))).into();
    // Collections come first, so that their members learn what they are part of.
    let is_collection = |summary: &Option<(String, bool)>| summary.as_ref().is_some_and(|summary| summary.1);
    for (file, _) in listed.iter().sorted_by_key(|(_, summary)| !is_collection(summary)) {
        let outcome = walk.visit(Place::File((*file).clone()), &[], 0);
        walk.output.skip_if_failed(outcome)?;
    }
    Ok(())
}

/// A document's id, and whether it is a collection.
fn summary(file: &Path) -> Option<(String, bool)> {
    let document = parse("", File::open(file).ok()?).ok()?;
    let resource = Resource(&document);
    Some((without_scheme(resource.id()?).into(), resource.kind() == "Collection"))
}

fn by_id(listed: impl Iterator<Item = (PathBuf, Option<(String, bool)>)>) -> HashMap<String, PathBuf> {
    listed.filter_map(|(file, summary)| Some((summary?.0, file))).collect()
}

/// Servers moved to HTTPS more thoroughly than their documents did.
fn without_scheme(id: &str) -> &str {
    id.split_once("://").map_or(id, |(_, rest)| rest)
}

impl<'a, 'b> Walk<'a, 'b> {
    fn new(folder: &'a Path, web: &'a dyn Web, output: &'a mut Output<'b>) -> Self {
        Self { web, output, folder, local: OnceCell::new(), seen: HashSet::new() }
    }

    /// What a document says of itself then describes the whole import.
    fn read_alone(&mut self, place: Place) -> Outcome {
        let Some(document) = self.load(&place)? else { return Ok(()) };
        let resource = Resource(&document);
        let (labels, summaries) = (resource.texts("label"), resource.texts("summary|description"));
        let languages = labels.iter().chain(&summaries).filter_map(|text| text.language.as_deref()).unique();
        for language in [""].into_iter().chain(languages) {
            let texts = self.output.texts(language);
            texts.title = in_language(&labels, &[language, "en"]).find_map(heading);
            let summary =
                in_language(&summaries, &[language, "en"]).map(|text| plain_text(text, FieldRole::Description));
            texts.description = Some(joined(summary, "\n\n")).filter(|summary| !summary.is_empty());
        }
        if resource.kind() == "Collection" {
            let statements = resource.each("requiredStatement").flat_map(|statement| statement.texts("value"));
            let rights = resource.texts("rights|license|attribution").into_iter().chain(statements).collect_vec();
            let rights = in_language(&rights, &["en"]).map(|text| plain_text(text, FieldRole::Rights));
            self.output.about.licence = Some(joined(rights, "; ")).filter(|rights| !rights.is_empty());
        }
        self.read(resource, &place, &[], 0)
    }

    /// `None` if it has been read before.
    fn load(&mut self, place: &Place) -> Outcome<Option<Value>> {
        let same = match place {
            Place::File(file) => Place::File(file.canonicalize().unwrap_or_else(|_| file.clone())),
            address => address.clone(),
        };
        if self.seen.len() == MAX_DOCUMENTS {
            return Err(problem(place, None, format!("there are more than {MAX_DOCUMENTS} IIIF documents")).into());
        }
        if !self.seen.insert(same) {
            return Ok(None);
        }
        Ok(Some(match place {
            Place::File(file) => parse(place, File::open(file).map_err(|error| problem(place, None, error))?)?,
            Place::Address(address) => {
                parse(place, &self.web.get(address).map_err(|why| problem(place, None, why))?[..])?
            }
        }))
    }

    fn visit(&mut self, place: Place, part_of: &[Text], depth: usize) -> Outcome {
        self.load(&place)?.map_or(Ok(()), |document| self.read(Resource(&document), &place, part_of, depth))
    }

    fn read(&mut self, resource: Resource, place: &Place, part_of: &[Text], depth: usize) -> Outcome {
        match resource.kind() {
            "Manifest" => self.output.record(manifest::read(resource, &place.to_string(), part_of)),
            "Collection" if depth < MAX_DEPTH => self.read_collection(resource, place, depth),
            "Collection" => {
                Err(problem(place, None, format!("collections are nested more than {MAX_DEPTH} deep")).into())
            }
            _ => Err(problem(place, None, "its type is neither \"Manifest\" nor \"Collection\"").into()),
        }
    }

    fn read_collection(&mut self, collection: Resource, place: &Place, depth: usize) -> Outcome {
        // A member may name the collection by its id, and not by where it was found.
        self.seen.extend(collection.id().and_then(web::address).map(Place::Address));
        // The outermost is the import itself, unless there are others beside it.
        let is_import = depth == 0 && self.output.about.texts.get("").is_some_and(|texts| texts.title.is_some());
        let label = if is_import { vec![] } else { collection.texts("label") };
        let mut members = self.read_members(collection, place, &label, depth)?;
        let mut next = self.next_page(collection, place)?;
        while let Some(place) = next {
            let Some(page) = self.load(&place)? else { break };
            members += self.read_members(Resource(&page), &place, &label, depth)?;
            next = self.next_page(Resource(&page), &place)?;
        }
        if members > 0 {
            return Ok(());
        }
        let title = in_language(&collection.texts("label"), &["en"]).find_map(heading).unwrap_or_default();
        self.output.send(Item::Remark(problem(place, None, format!("the IIIF collection \"{title}\" is empty"))))
    }

    /// A page may repeat the link to the first one.
    fn next_page(&self, page: Resource, place: &Place) -> Outcome<Option<Place>> {
        Ok(page.each("next|first").find_map(Resource::id).map(|id| self.locate(id, place)).transpose()?)
    }

    fn read_members(&mut self, page: Resource, place: &Place, label: &[Text], depth: usize) -> Outcome<usize> {
        let members = page.each("items|members|collections|manifests").collect_vec();
        // Version 2 may list a member twice.
        for (at, member) in members.iter().enumerate().unique_by(|(at, member)| member.id().ok_or(*at)) {
            let is_whole = member.each("items|sequences|members|collections|manifests").next().is_some();
            let outcome = match member.id() {
                Some(id) if !is_whole => match self.locate(id, place) {
                    Ok(found) => self.visit(found, label, depth + 1),
                    Err(problem) => Err(problem.into()),
                },
                _ if is_whole => self.read(*member, place, label, depth + 1),
                _ => Err(problem(place, None, format!("member {} has no address", at + 1)).into()),
            };
            self.output.skip_if_failed(outcome)?;
        }
        Ok(members.len())
    }

    /// A document from the web can only lead to the web.
    fn locate(&self, id: &str, from: &Place) -> Result<Place, Problem> {
        let found = match from {
            Place::Address(base) => {
                base.join(id).ok().and_then(|joined| web::address(joined.as_str())).map(Place::Address)
            }
            Place::File(file) => match (self.local_documents().get(without_scheme(id)), web::address(id)) {
                (Some(local), _) => Some(Place::File(local.clone())),
                (None, Some(address)) => Some(Place::Address(address)),
                (None, None) => super::inside(self.folder, &file.with_file_name("").join(id)).map(Place::File),
            },
        };
        found.ok_or_else(|| problem(from, None, format!("{id} is neither a web address nor a file within the source")))
    }

    fn local_documents(&self) -> &HashMap<String, PathBuf> {
        self.local.get_or_init(|| {
            let near = files(self.folder, NEIGHBOUR_DEPTH).take(NEIGHBOURS).filter(|file| may_be_document(file));
            let iiif = near.filter(|file| super::documents::format_of_file(file) == Ok(Some(super::Format::Iiif)));
            by_id(iiif.map(|file| (file.clone(), summary(&file))))
        })
    }
}
