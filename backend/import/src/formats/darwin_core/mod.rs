//! A Darwin Core Archive. Each row of its core is a record, and the rows of its extensions join it by id.

mod record;
mod table;

use std::{
    collections::HashMap,
    fs::File,
    path::{Path, PathBuf},
};

use collex_protocol::FieldRole;
use itertools::Itertools;

use self::table::{Row, Table};
use super::{
    entry::Entry,
    groups::Gathering,
    inside,
    output::{Outcome, Output},
    problem,
    text::{heading, joined, plain_text},
    xml::{Document, Element},
};
use crate::{
    Problem,
    ids::digest,
    reading::{Item, Web},
};

/// The archive's `meta.xml`, given that file or its folder.
pub(super) fn descriptor(path: &Path) -> Option<PathBuf> {
    let file = if path.is_dir() { path.join("meta.xml") } else { path.to_owned() };
    let is_one = file.ends_with("meta.xml") && Document::new("", File::open(&file).ok()?).has(|name| name == "archive");
    is_one.then_some(file)
}

fn parse(file: &Path) -> Result<Element, Problem> {
    Document::new(file.display(), File::open(file).map_err(|error| problem(file.display(), None, error))?).whole()
}

pub(super) fn read(path: &Path, web: &dyn Web, output: &mut Output) -> Outcome {
    let file = descriptor(path).ok_or_else(|| problem(path.display(), None, "there is no meta.xml here"))?;
    let folder = super::folder_of(&file);
    let archive = parse(&file)?;
    let fault = |why: &dyn ToString| problem(file.display(), None, why.to_string());
    let core = Table::new(archive.all("core").first().ok_or_else(|| fault(&"it describes no core"))?, &file)?;

    // The name that `meta.xml` gives is often not the file's.
    let described = archive.attribute("metadata").into_iter().chain(["eml.xml"]);
    match described.filter_map(|name| inside(folder, &folder.join(name))).next().map(|file| parse(&file)) {
        Some(Ok(metadata)) => describe(&metadata, output),
        Some(Err(problem)) => output.send(Item::Remark(problem))?,
        None => {}
    }

    let (mut extensions, mut gathering) = (vec![], Gathering::new().map_err(|error| fault(&error))?);
    for element in archive.all("extension") {
        let extension = Table::new(element, &file)?;
        // GBIF adds the core once more, as it was sent in.
        if extension.row_type == core.row_type {
            continue;
        }
        let at = extensions.len();
        extension.read(folder, web, output, &mut |Row { id, cells, .. }, _| {
            Ok(gathering.add(&[&id], &(at, cells)).map_err(|error| fault(&error))?)
        })?;
        extensions.push(extension);
    }
    let mut joining = gathering.finish().map_err(|error| fault(&error))?;

    let fields = record::fields(&core);
    let mut uses = HashMap::<_, u32>::new();
    core.read(folder, web, output, &mut |row, output| {
        let mut entry = Entry::new(&row.place, Some(row.line));
        // Published archives do give a synonym the id of its accepted name, and it is a record nonetheless.
        let times = uses.entry(digest([row.id.as_str()])).or_default();
        *times += 1;
        if *times > 1 && !row.id.is_empty() {
            let id = format!("{}-{times}", row.id);
            let why =
                format!("an earlier row has the id \"{}\" and its extensions; this one is kept as \"{id}\"", row.id);
            output.send(Item::Remark(problem(&row.place, Some(row.line), why)))?;
            entry.offer_id(&id);
        }
        entry.offer_id(&row.id);
        record::read_core(core.cells(&row.cells), &fields, &mut entry);
        for (at, cells) in joining.take(&[&row.id]).map_err(|error| fault(&error))? {
            record::read_extension(&extensions[at].row_type, extensions[at].cells(&cells), &mut entry);
        }
        output.record(entry)
    })?;
    if joining.left_over() > 0 {
        let why =
            format!("rows of its extensions that could not be joined to a row of its core: {}", joining.left_over());
        output.send(Item::Remark(fault(&why)))?;
    }
    Ok(())
}

/// From the Ecological Metadata Language.
fn describe(metadata: &Element, output: &mut Output) {
    let prose = |name: &str, role, separator| {
        let parts = metadata.all(&format!("dataset/{name}")).into_iter().take(1).flat_map(|whole| {
            if whole.children().next().is_some() { whole.children().collect_vec() } else { vec![whole] }
        });
        Some(joined(parts.map(|part| plain_text(&part.text().value, role)), separator))
            .filter(|prose| !prose.is_empty())
    };
    output.texts("").title = heading(&metadata.value("dataset/title"));
    output.texts("").description = prose("abstract", FieldRole::Description, "\n\n");
    output.about.licence = prose("intellectualRights", FieldRole::Rights, " ");
    output.about.source = Some(metadata.value("dataset/distribution/online/url")).filter(|address| !address.is_empty());
    let contacts = metadata.all("dataset/contact").into_iter().map(|contact| {
        let person = joined(["givenName", "surName"].map(|part| contact.value(&format!("individualName/{part}"))), " ");
        let details = ["organizationName", "electronicMailAddress", "onlineUrl"].map(|detail| contact.value(detail));
        joined([person].into_iter().chain(details), ", ")
    });
    output.about.contacts = contacts.filter(|contact| !contact.is_empty()).unique().collect();
}
