//! Readers of the exchange formats, in which every value has its known place.
//!
//! A reader fills an `entry::Entry` for each record and hands it to `output::Output`. IIIF, LIDO and Dublin Core come
//! as documents, alone or mixed in a folder, and `documents` tells them apart.

mod darwin_core;
mod documents;
mod entry;
mod fundus;
mod groups;
mod iiif;
mod lido;
mod media;
mod oai;
mod output;
mod terms;
mod text;
mod xml;

use std::path::{Path, PathBuf};

pub(crate) use self::documents::OTHER_XML;
use self::output::{Halt, Output};
use crate::{
    Problem,
    reading::{Input, Sink, Web},
    web,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Format {
    Iiif,
    DarwinCore,
    Lido,
    DublinCore,
    Fundus,
}

impl Format {
    /// By content. `None` leaves the input to the readers of tables, JSON and picture folders.
    pub fn of(input: &Input, web: &dyn Web) -> Result<Option<Self>, Problem> {
        match input {
            Input::Address(address) => documents::format_at(address, web),
            Input::Path(path) if darwin_core::descriptor(path).is_some() => Ok(Some(Self::DarwinCore)),
            Input::Path(path) if fundus::is_export(path)? => Ok(Some(Self::Fundus)),
            Input::Path(path) if path.is_dir() => Ok(documents::format_of_folder(path)),
            Input::Path(path) => documents::format_of_file(path),
        }
    }

    /// For people, such as "LIDO".
    pub fn name(self) -> &'static str {
        match self {
            Self::Iiif => "IIIF",
            Self::DarwinCore => "Darwin Core Archive",
            Self::Lido => "LIDO",
            Self::DublinCore => "OAI-PMH Dublin Core",
            Self::Fundus => "FUNDus",
        }
    }

    /// An error means that the source could not be read to its end.
    pub fn read(self, input: &Input, web: &dyn Web, sink: Sink) -> Result<(), Problem> {
        let mut output = Output::new(sink);
        let outcome = match (self, input) {
            (Self::DarwinCore, Input::Path(path)) => darwin_core::read(path, web, &mut output),
            (Self::Fundus, Input::Path(path)) => fundus::read(path, &mut output),
            (_, Input::Path(path)) => documents::read_files(path, web, &mut output),
            (_, Input::Address(address)) => documents::read_address(self, address, web, &mut output),
        };
        // What was read before a fault still counts.
        let outcome = match outcome {
            Err(Halt::Stopped) => Ok(()),
            Err(failed) if !output.has_items() => Err(failed),
            outcome => output.flush().and(outcome),
        };
        match outcome {
            Err(Halt::Failed(problem)) => Err(problem),
            _ => Ok(()),
        }
    }
}

fn problem(place: impl ToString, line: Option<u64>, message: impl ToString) -> Problem {
    Problem { file: shown(place), line, message: message.to_string() }
}

/// A path, or a web address without its password.
fn shown(place: impl ToString) -> String {
    let place = place.to_string();
    web::address(&place).map_or(place, |address| web::shown(&address))
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// The file, if it is within the folder once `..` and links are followed.
fn inside(folder: &Path, file: &Path) -> Option<PathBuf> {
    let is_inside = file.canonicalize().ok()?.starts_with(folder.canonicalize().ok()?);
    (is_inside && file.is_file()).then(|| file.into())
}
