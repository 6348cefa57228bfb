//! The search that a logged tool call made, as the Explore page takes it.

use collex_protocol::{Call, CollectionName, Handles, Outcome, RecordPath, SearchMode, SearchRequest, Shelf};
use serde_json::Value;

pub struct Searched {
    pub request: SearchRequest,
    /// It used a photo, or something that is gone, which `request` therefore lacks.
    pub is_partial: bool,
}

/// `None` if the call was no search or count, or did not succeed.
pub fn searched(call: &Call, handles: &Handles, shelf: &Shelf) -> Option<Searched> {
    match call.outcome.as_ref()? {
        Outcome::Count(count) => {
            let mut request = count.records();
            let is_partial = request.collection.take_if(|name| shelf.collection(name).is_none()).is_some();
            return Some(Searched { request, is_partial });
        }
        Outcome::Records { .. } => {}
        _ => return None,
    }
    let texts = |name: &str| -> Vec<&str> {
        let given = &call.request.arguments[name];
        let values = given.as_array().map_or(std::slice::from_ref(given), Vec::as_slice);
        values.iter().filter_map(Value::as_str).map(str::trim).filter(|text| !text.is_empty()).collect()
    };
    let text = |name: &str| texts(name).pop().map(str::to_owned);
    let mut is_partial = false;
    let mut examples = |name: &str| -> Vec<RecordPath> {
        let known = texts(name).into_iter().map(|handle| handles.records.get(bare(handle)));
        let shown = known.map(|record| record.filter(|record| shelf.records.contains_key(*record)));
        shown.inspect(|record| is_partial |= record.is_none()).flatten().cloned().map(RecordPath).collect()
    };
    let (like, unlike) = (examples("like"), examples("unlike"));
    let collection = text("collection").map(|given| collection(&given, handles, shelf));
    let mode = match (call.request.name.as_str(), text("compare").as_deref()) {
        ("similar_records", Some("titles")) => Some(SearchMode::Titles),
        ("similar_records", _) => Some(SearchMode::Looks),
        _ => text("mode").and_then(|mode| mode.parse().ok()),
    };
    is_partial |= collection == Some(None);
    let request = SearchRequest {
        q: text("query"),
        mode,
        focus: text("focus"),
        collection: collection.flatten(),
        conditions: texts("where").into_iter().filter_map(|condition| condition.parse().ok()).collect(),
        sort: text("sort"),
        like,
        unlike,
        ..SearchRequest::default()
    };
    Some(Searched { request, is_partial })
}

fn bare(handle: &str) -> &str {
    handle.trim_matches(['[', ']'])
}

/// As the tools read it: by handle, name or title, or by the handle of one of its records.
fn collection(given: &str, handles: &Handles, shelf: &Shelf) -> Option<CollectionName> {
    let of_record = handles.records.get(bare(given)).map(|record| &record.collection);
    let wanted = handles.collections.get(bare(given)).or(of_record).map_or(given, CollectionName::as_str);
    let same = |text: &str| text.to_lowercase() == wanted.to_lowercase();
    let named = shelf.collections.iter().find(|collection| collection.name.as_str() == wanted);
    let titled =
        || shelf.collections.iter().find(|collection| same(collection.name.as_str()) || same(&collection.title));
    named.or_else(titled).map(|collection| collection.name.clone())
}
