//! Decides which collections a file, folder or address holds, and which pictures go with each.

use std::{
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
    sync::Arc,
};

use itertools::Itertools;
use percent_encoding::percent_decode_str;
use url::Url;

use super::{
    Aliases, Part, Reader,
    allowance::Allowance,
    archive::Unpacker,
    bundle::Bundle,
    kind::Kind,
    walk::{Contents, entries, named},
};
use crate::{
    ImportError, Input, Options, Problem, Result, Step,
    columns::{names::Words, private},
    export,
    files::{PictureFile, PictureFiles, PictureFinder},
    formats::{Format, OTHER_XML},
    plain::{
        description::{self, Description},
        json::JsonFiles,
    },
    progress::Meter,
    reading::Web,
    restore::Export,
    scratch::Scratch,
    web,
};

const TABLE: &str = "records.csv";
/// An upload may be a zip that holds a zip of photos.
const MAX_NESTING: usize = 2;
/// Beside tables, up to this many JSON files are each a collection. More are the records of one.
const FEW: usize = 20;
const KNOWN: &str = "CollEX reads CSV, Excel, JSON, pictures, IIIF, Darwin Core, LIDO, OAI-PMH and FUNDus Parquet";
/// The end of an address that says nothing of the collection.
const NAMELESS: Words = Words("manifest collection index oai oai2 request export download data api top");

type Parts = Vec<Result<Part, Problem>>;

/// What something is called, and where it is remembered to be.
#[derive(Clone)]
pub(super) struct Place {
    name: String,
    location: String,
}

impl Place {
    pub fn of(input: &Input, options: &Options) -> Result<Self, Problem> {
        let (name, location) = match input {
            Input::Address(address) => {
                let steps = address.path_segments().into_iter().flatten().rev();
                let mut stems = steps.map(|step| stem(Path::new(&*percent_decode_str(step).decode_utf8_lossy())));
                let name = stems.find(|stem| !stem.is_empty() && !NAMELESS.has(stem));
                (name.unwrap_or_else(|| address.host_str().unwrap_or_default().to_owned()), web::shown(address))
            }
            Input::Path(path) => {
                let path = whole(path)?;
                let path = if stands_for_folder(&path) { path.parent().unwrap_or(&path) } else { &path };
                let name = if path.is_dir() {
                    path.file_name().unwrap_or_default().to_string_lossy().into()
                } else {
                    stem(path)
                };
                (name, path.display().to_string())
            }
        };
        Ok(Self { name, location: options.label.clone().unwrap_or(location) })
    }

    fn inner(&self, root: &Path, path: &Path) -> Self {
        let within = path.strip_prefix(root).unwrap_or(path).iter().map(|step| step.to_string_lossy()).join("/");
        let name = if path.is_dir() { within.clone() } else { stem(path) };
        Self { name, location: format!("{}/{within}", self.location) }
    }
}

/// Canonical, but a file that is a link keeps its own name and neighbours.
fn whole(path: &Path) -> Result<PathBuf, Problem> {
    let unopened = |error| Problem::new(path, None, format!("cannot be opened: {error}"));
    let (real, absolute) = (path.canonicalize().map_err(unopened)?, std::path::absolute(path).map_err(unopened)?);
    match absolute.parent().zip(absolute.file_name()) {
        _ if real.is_dir() => real.read_dir().map(|_| real).map_err(unopened),
        Some((folder, name)) if real.is_file() => Ok(folder.canonicalize().map_err(unopened)?.join(name)),
        _ => Err(Problem::new(path, None, "it is neither a file nor a folder")),
    }
}

/// An export's records must never be read without its private marks.
fn stands_for_folder(file: &Path) -> bool {
    let is = |name: &str| file.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name));
    is(TABLE)
        || is(description::FILE)
        || (is(export::HEAD) || is(export::RECORDS)) && file.with_file_name(export::HEAD).exists()
}

fn stem(path: &Path) -> String {
    let once = Path::new(path.file_stem().unwrap_or_default());
    let is_doubled = Kind::by_name(path) == Kind::Gzip && Kind::by_name(once) != Kind::Unknown;
    if is_doubled { once.file_stem().unwrap_or_default() } else { once.as_os_str() }.to_string_lossy().into_owned()
}

pub(super) struct Planner<'a, 'm> {
    options: &'a Options,
    scratch: &'a Scratch,
    web: &'a dyn Web,
    meter: &'a mut Meter<'m>,
    allowance: Allowance,
    pub aliases: Aliases,
}

/// A folder, which may have come out of archives.
#[derive(Clone)]
struct Folder {
    root: PathBuf,
    nesting: usize,
    bundle: Option<Bundle>,
}

impl<'a, 'm> Planner<'a, 'm> {
    pub fn new(options: &'a Options, scratch: &'a Scratch, web: &'a dyn Web, meter: &'a mut Meter<'m>) -> Self {
        Self { options, scratch, web, meter, allowance: Allowance::default(), aliases: Aliases::default() }
    }

    pub fn path(&mut self, path: &Path, place: Place) -> Result<Parts> {
        let path = whole(path)?;
        let path = if stands_for_folder(&path) { path.parent().unwrap_or(&path) } else { &path };
        if let Some(label) = &self.options.label {
            self.aliases.add(path, label.clone());
        }
        if path.is_dir() {
            return self.folder(Folder { root: path.to_owned(), nesting: 0, bundle: None }, place);
        }
        let folder = path.parent().unwrap_or(path).to_owned();
        let (reader, pictures) = match Kind::of(path).map_err(|error| Problem::unreadable(path, error))? {
            kind if kind.is_archive() => {
                let unpacked = self.unpack(path, 0)?;
                return self.folder(unpacked, place);
            }
            Kind::Picture => {
                let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
                (Reader::Photos, vec![PictureFile::new(path.to_owned(), name)])
            }
            _ => (self.reader(path)?, Contents::beside(path).pictures),
        };
        Ok(vec![Ok(part(place, path, reader, finder(vec![folder], pictures)))])
    }

    /// `downloaded` is what the address itself gave. That of an OAI-PMH service may give nothing.
    pub fn address(&mut self, address: &Url, downloaded: Option<PathBuf>, place: Place) -> Result<Parts> {
        let (input, shown) = (Input::Address(address.clone()), web::shown(address));
        downloaded.iter().for_each(|file| self.aliases.add(file, shown.clone()));
        let kind = downloaded.as_deref().map(Kind::of).transpose()?;
        let finder = PictureFinder { address: Some(address.clone()), ..PictureFinder::default() };
        let is_document = kind.is_none_or(|kind| matches!(kind, Kind::Json | Kind::Exchange));
        let reader = match (is_document.then(|| Format::of(&input, self.web)).transpose()?.flatten(), downloaded) {
            (Some(format), _) => Reader::Exchange(format, input),
            (None, Some(file)) if kind.is_some_and(Kind::is_archive) => {
                let unpacked = self.unpack(&file, 0)?;
                return self.folder(unpacked, place);
            }
            (None, Some(file)) => self.reader(&file)?,
            (None, None) => {
                return Err(Problem::at(shown, None, self.web.get(address).err().unwrap_or_default()).into());
            }
        };
        Ok(vec![Ok(part(place, Path::new(&shown), reader, finder))])
    }

    fn reader(&self, file: &Path) -> Result<Reader, Problem> {
        let (input, path) = (Input::Path(file.to_owned()), file.to_owned());
        let kind = Kind::of(file).map_err(|error| Problem::unreadable(file, error))?;
        let format = matches!(kind, Kind::Json | Kind::Exchange).then(|| Format::of(&input, self.web));
        match (format.transpose()?.flatten(), kind) {
            (Some(format), _) => Ok(Reader::Exchange(format, input)),
            (None, Kind::Delimited) => Ok(Reader::Delimited(path)),
            (None, Kind::Workbook) => Ok(Reader::Workbook(path)),
            (None, Kind::Json) => Ok(Reader::Json(JsonFiles {
                root: file.parent().unwrap_or(file).into(),
                files: vec![path],
                bundle: None,
            })),
            (None, _) => Err(Problem::new(file, None, format!("this kind of file cannot be imported; {KNOWN}"))),
        }
    }

    fn unpack(&mut self, archive: &Path, nesting: usize) -> Result<Folder> {
        let kind = Kind::of(archive).map_err(|error| Problem::unreadable(archive, error))?;
        if nesting == MAX_NESTING || !kind.is_archive() {
            let deep = format!("archives are nested more than {MAX_NESTING} deep; unpack this one yourself");
            let why = if kind.is_archive() { &deep } else { "this is no zip, tar or gzip archive" };
            return Err(Problem::new(archive, None, why).into());
        }
        let mut root = self.scratch.room()?;
        self.aliases.add(&root, archive.display().to_string());
        self.meter.begin(Step::Unpacking, None, None);
        let bundle = Unpacker::new(archive, &root, &mut self.allowance, self.meter).unpack(kind, nesting == 0)?;
        while let Some(only) = entries(&root).into_iter().exactly_one().ok().filter(|only| only.is_dir()) {
            root = only;
        }
        Ok(Folder { root, nesting: nesting + 1, bundle })
    }

    fn folder(&mut self, folder: Folder, place: Place) -> Result<Parts> {
        let root = &folder.root;
        if let Some(head) = named(root, export::HEAD) {
            let export = Export::open(&head)?;
            let place = Place { name: export.name().to_string(), ..place };
            return Ok(vec![Ok(part(
                place,
                root,
                Reader::Export(Box::new(export)),
                finder(vec![root.clone()], vec![]),
            ))]);
        }
        let marked =
            |folder: &Path| [TABLE, description::FILE, export::HEAD].iter().any(|name| named(folder, name).is_some());
        let inner =
            if marked(root) { vec![] } else { entries(root).into_iter().filter(|inner| marked(inner)).collect() };
        if inner.len() > 1 && self.options.collection.is_some() {
            let why = format!("this holds {} collections, and --collection can name only one", inner.len());
            return Err(Problem::new(root, None, why).into());
        }
        if !inner.is_empty() {
            let (mut parts, is_lone_upload) = (vec![], inner.len() == 1 && self.options.label.is_some());
            for path in inner {
                let mut inner = place.inner(root, &path);
                inner.location = if is_lone_upload { place.location.clone() } else { inner.location };
                let own = Folder { root: path.canonicalize().unwrap_or(path.clone()), ..folder.clone() };
                parts.extend(contained(self.folder(own, inner))?);
            }
            return Ok(parts);
        }

        let description = named(root, description::FILE).map(|file| Description::read(&file)).transpose()?;
        let whole =
            |reader| Ok(part(place.clone(), root, reader, finder(vec![root.clone()], Contents::of(root).pictures)));
        let input = Input::Path(root.clone());
        let mut parts = match named(root, TABLE) {
            Some(table) => vec![whole(self.reader(&table)?)],
            None => match Format::of(&input, self.web)? {
                Some(format) => vec![whole(Reader::Exchange(format, input))],
                None => self.mixed(&folder, &place)?,
            },
        };
        if let [Ok(only)] = &mut parts[..] {
            only.location = place.location;
            // An upload's folder has no name worth keeping, and an export brings its own.
            let is_nameless = self.options.label.is_some() && folder.nesting == 0;
            if !is_nameless && !matches!(only.reader, Reader::Export(_)) {
                only.name = place.name;
            }
            description.into_iter().for_each(|description| only.description = description);
        }
        Ok(parts)
    }

    /// A folder that follows no convention.
    fn mixed(&mut self, folder: &Folder, place: &Place) -> Result<Parts> {
        let root = &folder.root;
        let Contents { data, archives, mut pictures, unreadable } = Contents::of(root);
        let mut parts: Parts = unreadable.into_iter().map(Err).collect();
        for archive in archives {
            let planned =
                self.unpack(&archive, folder.nesting).and_then(|unpacked| match Contents::of(&unpacked.root) {
                    inside if inside.data.is_empty() && inside.archives.is_empty() && !inside.pictures.is_empty() => {
                        pictures.extend(inside.pictures);
                        Ok(vec![])
                    }
                    _ => self.folder(unpacked, place.inner(root, &archive)),
                });
            parts.extend(contained(planned)?);
        }

        let is_table = |kind: &Kind| matches!(kind, Kind::Delimited | Kind::Workbook);
        let jsons = data.iter().filter(|(_, kind)| *kind == Kind::Json).count();
        let is_one_whole =
            jsons > FEW || folder.bundle.is_some() || jsons > 1 && !data.iter().any(|(_, kind)| is_table(kind));
        let (records, files): (Vec<_>, Vec<_>) =
            data.into_iter().partition(|(_, kind)| is_one_whole && *kind == Kind::Json);
        let mut readers = vec![];
        if !records.is_empty() {
            let (files, bundle) = (records.into_iter().map(|(path, _)| path).collect(), folder.bundle.clone());
            readers.push((place.clone(), root.clone(), Reader::Json(JsonFiles { root: root.clone(), files, bundle })));
        }
        // Photos often have XML notes beside them, which are no failure.
        let is_unknown = |why: &str| why.ends_with(KNOWN) || why.starts_with(OTHER_XML);
        let is_sidecar = |kind| kind == Kind::Exchange && !pictures.is_empty();
        for (path, kind) in files {
            match self.reader(&path) {
                Ok(reader) => readers.push((place.inner(root, &path), path, reader)),
                Err(problem) if is_sidecar(kind) && is_unknown(&problem.message) => {}
                Err(problem) => parts.push(Err(problem)),
            }
        }
        if readers.is_empty() && parts.is_empty() {
            if pictures.is_empty() {
                return Err(Problem::new(root, None, format!("there is nothing to import in it; {KNOWN}")).into());
            }
            readers.push((place.clone(), root.clone(), Reader::Photos));
        }

        let is_aside =
            |(place, path, _): &(Place, PathBuf, Reader)| path != root && private::is_side_table(&place.name);
        if !readers.iter().all(is_aside) {
            let why = "this file was passed over: its name looks private. To import it, give it on its own";
            let aside = readers.extract_if(.., |reader| is_aside(reader));
            parts.extend(
                aside.map(|(place, path, _)| Ok(part(place, &path, Reader::PassedOver(why), PictureFinder::default()))),
            );
        }

        // Where several folders have a table, each keeps its own pictures.
        let home_of = |path: &Path| if path == root { root.clone() } else { path.parent().unwrap_or(root).to_owned() };
        let homes: HashSet<PathBuf> = readers.iter().map(|(_, path, _)| home_of(path)).collect();
        let owner = |picture: &PictureFile| {
            let home = picture.path.ancestors().find(|above| homes.len() > 1 && homes.contains(*above));
            home.unwrap_or(root).to_owned()
        };
        let pools = pictures.into_iter().into_group_map_by(owner).into_iter();
        let pools: HashMap<_, _> = pools.map(|(home, files)| (home, Arc::new(PictureFiles::new(files)))).collect();
        parts.extend(readers.into_iter().map(|(place, path, reader)| {
            let home = home_of(&path);
            let files = pools.get(&home).or(pools.get(root)).cloned().unwrap_or_default();
            Ok(part(place, &path, reader, PictureFinder { folders: vec![home, root.clone()], address: None, files }))
        }));
        Ok(parts)
    }
}

/// One unusable part does not stop its neighbours.
fn contained(planned: Result<Parts>) -> Result<Parts> {
    match planned {
        Err(ImportError::Unusable(problem)) => Ok(vec![Err(problem)]),
        other => other,
    }
}

fn part(Place { name, location }: Place, file: &Path, reader: Reader, finder: PictureFinder) -> Part {
    Part { name, location, file: file.display().to_string(), reader, description: Description::default(), finder }
}

fn finder(folders: Vec<PathBuf>, pictures: Vec<PictureFile>) -> PictureFinder {
    PictureFinder { folders, address: None, files: Arc::new(PictureFiles::new(pictures)) }
}
