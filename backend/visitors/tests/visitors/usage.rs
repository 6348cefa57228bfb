//! Usage by day, and the searches that found nothing.

use collex_protocol::{SearchSource, Usage};
use collex_visitors::{GoesWith, MAX_MISSES, Miss, VisitorId, Visitors};

fn miss(words: impl ToString, goes_with: GoesWith) -> Miss {
    Miss { words: words.to_string(), source: SearchSource::Rest, narrowed: false, goes_with }
}

fn words(visitors: &Visitors) -> Vec<String> {
    visitors.missed_searches().unwrap().into_iter().map(|search| search.words).collect()
}

#[test]
fn the_oldest_searches_give_way_by_number_and_by_age() {
    let folder = tempfile::tempdir().unwrap();
    let visitors = Visitors::open(folder.path()).unwrap();
    let many: Vec<_> = (0..MAX_MISSES + 5).map(|number| miss(format!("{number:05}"), GoesWith::Nothing)).collect();
    visitors.add_usage(Usage { tokens: u64::MAX, ..Usage::default() }, &many, 30).unwrap();
    assert_eq!((words(&visitors).len(), &words(&visitors)[0][..]), (MAX_MISSES as usize, "00005"));

    let db = rusqlite::Connection::open(folder.path().join("visitors.sqlite")).unwrap();
    db.execute_batch(
        "UPDATE missed_searches SET day = day - iif(words = '00007', 20, 30); UPDATE usage SET day = day - 20",
    )
    .unwrap();
    visitors.add_usage(Usage { searches: 2, ..Usage::default() }, &[], 30).unwrap();
    assert_eq!(words(&visitors), ["00007"]);
    assert_eq!([7, 30].map(|days| visitors.usage(days).unwrap().len()), [1, 2]);
}

#[test]
fn the_search_of_a_chat_that_was_deleted_meanwhile_is_never_stored() {
    let folder = tempfile::tempdir().unwrap();
    let visitors = Visitors::open(folder.path()).unwrap();
    let chat = visitors.start_chat(&VisitorId::from_secret("a"), "Kites").unwrap();
    visitors.delete(&chat).unwrap();
    let misses = [miss("kite", GoesWith::Chat(chat.id().clone())), miss("oar", GoesWith::Nothing)];
    visitors.add_usage(Usage::default(), &misses, 30).unwrap();
    assert_eq!(words(&visitors), ["oar"]);
}
