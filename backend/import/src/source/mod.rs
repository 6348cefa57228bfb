//! Turns what the curator named into parts, each with its reader: downloads, unpacks, and looks through folders.

pub(crate) mod allowance;
mod archive;
pub(crate) mod bundle;
mod kind;
mod plan;
mod walk;

use std::{
    fs::File,
    path::{Path, PathBuf},
};

use collex_catalog::Catalog;

use self::plan::{Place, Planner};
use crate::{
    ImportError, Input, Options, Problem, Result,
    files::PictureFinder,
    formats::Format,
    plain::{delimited, description::Description, json::JsonFiles, photos, text, workbook},
    progress::Meter,
    reading::{Item, Sink, Web},
    restore::Export,
    scratch::Scratch,
    web::Documents,
};

pub(crate) struct Source {
    pub parts: Vec<Result<Part, Problem>>,
    pub web: Documents,
    pub scratch: Scratch,
    pub aliases: Aliases,
}

/// What one reader reads.
pub(crate) struct Part {
    /// Of its collection, unless the options or the reader say otherwise.
    pub name: String,
    /// By which a later import knows that it is of the same source.
    pub location: String,
    /// For messages.
    pub file: String,
    pub reader: Reader,
    pub description: Description,
    pub finder: PictureFinder,
}

pub(crate) enum Reader {
    Delimited(PathBuf),
    Workbook(PathBuf),
    Json(JsonFiles),
    Photos,
    Exchange(Format, Input),
    Export(Box<Export>),
    /// A file that is only remarked on.
    PassedOver(&'static str),
}

impl Source {
    pub fn open(catalog: &Catalog, input: &Input, options: &Options, meter: &mut Meter) -> Result<Self> {
        let scratch = Scratch::new(catalog)?;
        let mut web = Documents::new(&options.allowed_hosts, input);
        let place = Place::of(input, options)?;
        let downloaded = match input {
            Input::Address(address) => web.download(address, &scratch.room()?, meter)?,
            Input::Path(_) => None,
        };
        let mut planner = Planner::new(options, &scratch, &web, meter);
        let parts = match input {
            Input::Address(address) => planner.address(address, downloaded, place),
            Input::Path(path) => planner.path(path, place),
        };
        let aliases = planner.aliases;
        let parts = parts.map_err(|error| aliases.in_error(error))?;
        Ok(Self { parts, web, scratch, aliases })
    }
}

impl Part {
    pub fn read(&self, web: &dyn Web, sink: Sink) -> Result<(), Problem> {
        match &self.reader {
            Reader::Delimited(path) => delimited::read(path, sink),
            Reader::Workbook(path) => workbook::read(path, &self.name, sink),
            Reader::Json(files) => files.read(sink),
            Reader::Photos => {
                photos::read(&self.finder.files, sink);
                Ok(())
            }
            Reader::Exchange(format, input) => format.read(input, web, sink),
            Reader::Export(export) => export.read(sink),
            Reader::PassedOver(why) => {
                _ = sink(Item::Remark(Problem::at(&self.file, None, why)));
                Ok(())
            }
        }
    }

    /// For people.
    pub fn format(&self) -> String {
        match &self.reader {
            Reader::Delimited(path) => match File::open(path).and_then(text::encoding) {
                Ok(encoding) if encoding != encoding_rs::UTF_8 => format!("CSV ({})", encoding.name()),
                _ => "CSV".into(),
            },
            Reader::Workbook(_) => "Excel".into(),
            Reader::Json(_) => "JSON".into(),
            Reader::Photos => "Pictures".into(),
            Reader::Exchange(format, _) => format.name().into(),
            Reader::Export(_) => "CollEX export".into(),
            Reader::PassedOver(_) => String::new(),
        }
    }

    /// Whether `|` parts the values in a cell.
    pub fn is_table(&self) -> bool {
        matches!(self.reader, Reader::Delimited(_) | Reader::Workbook(_))
    }

    pub fn is_remote(&self) -> bool {
        matches!(self.reader, Reader::Exchange(_, Input::Address(_)))
    }
}

/// What the curator calls the places that only the import knows, such as where an archive was unpacked.
#[derive(Default)]
pub(crate) struct Aliases(Vec<(String, String)>);

impl Aliases {
    fn add(&mut self, path: &Path, shown: String) {
        self.0.push((path.display().to_string(), shown));
    }

    pub fn apply(&self, problem: &mut Problem) {
        // The innermost archive first, since its alias holds the outer one's path.
        for (path, shown) in self.0.iter().rev() {
            problem.file = problem.file.replace(path, shown);
            problem.message = problem.message.replace(path, shown);
        }
    }

    pub fn in_error(&self, mut error: ImportError) -> ImportError {
        if let ImportError::Unusable(problem) = &mut error {
            self.apply(problem);
        }
        error
    }
}
