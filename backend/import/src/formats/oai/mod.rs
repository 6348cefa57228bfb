//! OAI-PMH responses, and any other XML that wraps Dublin Core or LIDO records. `harvest` asks a live repository.

mod dublin_core;
mod harvest;

pub(super) use harvest::{harvest, identify, is_answer};

use super::{
    entry::Entry,
    lido,
    output::{Outcome, Output},
    problem,
    xml::{Document, Element},
};
use crate::reading::Item;

/// The elements that may be one record.
pub(super) const RECORDS: [&str; 6] = ["record", "lido", "dc", "qualifieddc", "dublin_core", "metadata"];

/// How a response ends.
enum Ending {
    Complete,
    More { token: String },
    Error { code: String, text: String },
}

/// A file, or a document at an address. `is_alone` says that no other page of its list comes with it.
pub(super) fn read_saved(document: Document, is_alone: bool, output: &mut Output) -> Outcome {
    let (place, mut found) = (document.place.clone(), false);
    let ending = read_page(document, output, &mut |_| {
        found = true;
        true
    })?;
    let remark = match ending {
        Ending::Error { code, text } => return Err(refusal(&place, &code, &text).into()),
        Ending::More { .. } if is_alone => {
            "this is one page of a longer list; import the folder of all its pages, or the repository's address"
        }
        _ if !found => "this holds no records",
        _ => return Ok(()),
    };
    output.send(Item::Remark(problem(place, None, remark)))
}

fn refusal(place: &str, code: &str, text: &str) -> crate::Problem {
    let advice = match code {
        "cannotDisseminateFormat" => "; name a format that it has, as in ?metadataPrefix=oai_dc",
        "badResumptionToken" => "; import it again later",
        _ => "",
    };
    problem(place, None, format!("the repository answered with the error {code} ({text}){advice}"))
}

/// `is_new` is asked with each record's identifier, which is empty if it has no header.
fn read_page(mut document: Document, output: &mut Output, is_new: &mut dyn FnMut(&str) -> bool) -> Outcome<Ending> {
    let is_wanted = |element: &Element, around: &[Element]| match element.name.as_str() {
        "error" => around.last().is_some_and(|parent| parent.name == "OAI-PMH"),
        "resumptionToken" => true,
        // A lone record, where it is the root.
        "metadata" => around.is_empty(),
        name => RECORDS.contains(&name),
    };
    let mut ending = Ending::Complete;
    while let Some(element) = document.next(is_wanted)? {
        match element.name.as_str() {
            "error" => match element.attribute("code").unwrap_or("without a code") {
                "noRecordsMatch" => {}
                code => ending = Ending::Error { code: code.into(), text: element.text().value },
            },
            "resumptionToken" => match element.text().value {
                token if token.is_empty() => {}
                token => ending = Ending::More { token },
            },
            _ if is_new(&element.value("header/identifier")) => read_record(&document.place, &element, output)?,
            _ => {}
        }
    }
    Ok(ending)
}

fn read_record(place: &str, record: &Element, output: &mut Output) -> Outcome {
    let id = record.value("header/identifier");
    if record.all("header").iter().any(|header| header.attribute("status") == Some("deleted")) {
        return output.send(Item::Deleted(id));
    }
    // What stands in `about` describes the record, and not the object.
    let metadata = record.all("metadata").first().copied().unwrap_or(record);
    let mut entry = Entry::new(place, Some(record.line));
    entry.offer_id(&id);
    if let Some(object) = metadata.find(&|element| element.name == "lido") {
        lido::read(object, &mut entry);
    } else if let Some(object) = metadata.find(&|element| element.children().any(|child| child.is_dublin_core)) {
        dublin_core::read(object, &mut entry);
    } else {
        let why = match metadata.children().find(|child| child.name != "header") {
            Some(other) => format!("the record {id} is in <{}>, and only Dublin Core and LIDO are read", other.name),
            None => format!("the record {id} has no metadata"),
        };
        return output.send(Item::Skipped(problem(place, Some(record.line), why)));
    }
    entry.add(dublin_core::code("set"), record.texts("header/setSpec"));
    output.record(entry)
}
