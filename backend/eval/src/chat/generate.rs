//! Conversations whose right answers come from the catalogue itself.

use collex_catalog::{Catalog, Listed, Scope};
use collex_protocol::{CountRequest, FieldRole, Record, RecordPath};
use collex_search::Search;

use super::{
    Cases, ChatEvalError, Conversation, Expected, Pointer, Result,
    cases::PointerWord,
    language::{LANGUAGES, Language},
};

/// A prime, so that the records asked about are spread over a collection.
const STRIDE: u64 = 7_919;
const FACTS: [&str; 4] = ["maker", "date", "material", "size"];

/// So many conversations, across the collections. Every other one is in English; the same catalogue gives the same.
pub async fn generate(search: &Search, conversations: usize) -> Result<Cases> {
    let listing = search.catalog().run(|catalog| catalog.listing(&Scope::Everything)).await?;
    let filled: Vec<&Listed> = listing.iter().filter(|listed| listed.collection.records > 0).collect();
    if filled.is_empty() {
        return Err(ChatEvalError::NothingToAsk);
    }
    let count = async |words: &str| {
        let request = CountRequest { q: Some(words.to_owned()), ..CountRequest::default() };
        search.count(&Scope::Everything, request).await.map(|counted| counted.count)
    };
    let lacks_submarines = count("submarine").await? == 0;
    let mut others = LANGUAGES.keys().filter(|tag| *tag != "en").cycle();
    let mut chats = vec![];
    for at in 0..conversations {
        let listed = filled[at / 2 % filled.len()];
        let (key, offset) = (listed.key, (at as u64 * STRIDE % listed.collection.records) as u32);
        let page = search.catalog().run(move |catalog: &Catalog| catalog.page(&Scope::Everything, key, offset, 1));
        let Some(record) = page.await?.pop() else { continue };
        let tag = if at % 2 == 0 { "en" } else { others.next().expect("the cycle is endless") };
        let language = &LANGUAGES[tag];

        let mut turns = about_a_record(language, &record, at);
        let maker = record.fields_of(FieldRole::Maker).next().map(|field| &field.values[0]);
        if let Some(maker) = maker
            && count(maker).await? > 1
        {
            turns.push(Expected { shows: vec![maker.clone()], ..turn(language, "find", "find", maker) });
            turns.push(Expected { about: Some(Pointer::Place(2)), ..turn(language, "place", "pointer", "") });
        }
        turns.push(match at % 3 {
            0 if lacks_submarines => Expected { abstains: true, ..turn(language, "absent", "absent", "") },
            _ => Expected {
                count: Some(listed.collection.records),
                ..turn(language, "count", "count", &listed.collection.title)
            },
        });
        chats.push(Conversation { language: tag.to_owned(), turns });
    }
    Ok(Cases { chats })
}

/// Opens it by its number, and asks for two facts. One that it lacks must be answered with "not recorded".
fn about_a_record(language: &Language, record: &Record, at: usize) -> Vec<Expected> {
    let first = vec![RecordPath(record.reference())];
    let fact = |role: &str| Expected {
        about: Some(Pointer::Word(PointerWord::It)),
        field: Some(role.to_owned()),
        ..turn(language, role, "fact", "")
    };
    let open = Expected { first, ..turn(language, "open", "open", record.identifier()) };
    vec![open, fact(FACTS[at / 2 % FACTS.len()]), fact(FACTS[(at / 2 + 1) % FACTS.len()])]
}

fn turn(language: &Language, ask: &str, kind: &str, thing: &str) -> Expected {
    Expected { ask: language.asks[ask].replace("{}", thing), kind: kind.to_owned(), ..Expected::default() }
}
