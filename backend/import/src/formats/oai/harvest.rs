//! Asks an OAI-PMH repository for all its records, a page at a time.

use std::collections::HashMap;

use url::Url;

use super::{Ending, read_page, refusal};
use crate::{
    formats::{
        output::{Outcome, Output},
        problem,
        xml::{Document, Element},
    },
    ids::digest,
    reading::{Item, Web},
};

/// What the typed address may say of the list.
const SELECTION: [&str; 4] = ["metadataPrefix", "set", "from", "until"];
const OTHER_ARGUMENTS: [&str; 3] = ["verb", "identifier", "resumptionToken"];
/// A token may run out while pages are fetched, and the list then starts again.
const MAX_PASSES: u8 = 3;
/// A repository that gives so many pages in a row without a new record is going round in circles.
const MAX_BARREN_PAGES: u32 = 20;
const MAX_PAGES: u32 = 500_000;

fn argument(address: &Url, name: &str) -> Option<String> {
    address.query_pairs().find(|(own, _)| own == name).map(|(_, value)| value.into())
}

/// Arguments that are not the protocol's belong to the repository's own address.
fn request(address: &Url, arguments: &[(&str, &str)]) -> Url {
    let is_own = |name: &str| !SELECTION.contains(&name) && !OTHER_ARGUMENTS.contains(&name);
    let mut request = address.clone();
    let own = address.query_pairs().filter(|(name, _)| is_own(name));
    request.query_pairs_mut().clear().extend_pairs(own).extend_pairs(arguments);
    // Not every repository reads a plus sign as a space.
    let query = request.query().map(|query| query.replace('+', "%20"));
    request.set_query(query.as_deref());
    request
}

/// What the repository says of itself, if there is one at this address.
pub(in crate::formats) fn identify(address: &Url, web: &dyn Web) -> Option<Element> {
    let request = request(address, &[("verb", "Identify")]);
    let body = web.get(&request).ok()?;
    Document::new(request, &body[..]).next(|element, _| element.name == "Identify").ok()?
}

/// Whether what came from the address is all that was meant, as a single record or a saved file is.
pub(in crate::formats) fn is_answer(address: &Url, body: &[u8]) -> bool {
    match argument(address, "verb").as_deref() {
        Some(verb) => verb == "GetRecord",
        None => Document::new(address, body).has(|name| super::RECORDS.contains(&name) || name == "lidoWrap"),
    }
}

pub(in crate::formats) fn harvest(address: &Url, web: &dyn Web, output: &mut Output) -> Outcome {
    let repository = identify(address, web).unwrap_or_default();
    output.texts("").title = Some(repository.value("repositoryName")).filter(|name| !name.is_empty());
    output.about.contacts = repository.texts("adminEmail").into_iter().map(|contact| contact.value).collect();
    let mut selection: Vec<_> = SELECTION.iter().filter_map(|&name| Some((name, argument(address, name)?))).collect();
    if argument(address, "metadataPrefix").is_none() {
        selection.insert(0, ("metadataPrefix", "oai_dc".into()));
    }
    for (_, date) in selection.iter_mut().filter(|(name, _)| matches!(*name, "from" | "until")) {
        if !repository.value("granularity").contains("hh") {
            *date = date.chars().take("YYYY-MM-DD".len()).collect();
        }
    }
    if argument(address, "from").is_some() && repository.value("deletedRecord") == "no" {
        let why = "this repository does not report deletions; only an import without from= shows what is missing";
        output.send(Item::Remark(problem(address, None, why)))?;
    }
    let arguments = selection.iter().map(|(name, value)| (*name, value.as_str()));
    let first = request(address, &[("verb", "ListRecords")].into_iter().chain(arguments).collect::<Vec<_>>());

    // The last pass in which each record came.
    let mut seen = HashMap::new();
    let (mut page, mut pass, mut barren) = (first.clone(), 1, 0);
    for _ in 0..MAX_PAGES {
        let body = web.get(&page).map_err(|why| problem(&page, None, why))?;
        // A proxy's error page may be well-formed, and must not pass for the end of the list.
        if !Document::new(&page, &body[..]).has(|name| name == "OAI-PMH") {
            return Err(problem(&page, None, "the answer is not an OAI-PMH response; import it again later").into());
        }
        barren += 1;
        let ending = read_page(Document::new(&page, &body[..]), output, &mut |id| {
            let before = seen.insert(digest([id]), pass);
            barren = if before == Some(pass) { barren } else { 0 };
            before.is_none() || id.is_empty()
        })?;
        page = match ending {
            Ending::Complete if seen.is_empty() => {
                return output.send(Item::Remark(problem(first, None, "the repository has no such records")));
            }
            Ending::Complete => return Ok(()),
            Ending::More { .. } if barren >= MAX_BARREN_PAGES => break,
            Ending::More { token } => request(address, &[("verb", "ListRecords"), ("resumptionToken", &token)]),
            Ending::Error { code, .. } if code == "badResumptionToken" && pass < MAX_PASSES => {
                pass += 1;
                first.clone()
            }
            Ending::Error { code, text } => return Err(refusal(page.as_str(), &code, &text).into()),
        };
    }
    Err(problem(page, None, "the repository's list does not end; import one set at a time, with ?set=").into())
}
