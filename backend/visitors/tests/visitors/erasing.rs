//! Expiry and erasing, judged by the bytes in the folder.

use std::{fs, path::Path, time::SystemTime};

use collex_protocol::{Event, Part};
use collex_visitors::{Allowance, ClassPlan, Retention, VisitorId, Visitors};
use proptest::{prelude::*, test_runner::RngSeed};
use tempfile::TempDir;

const DAY: i64 = 86_400;

fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() as i64
}

fn holds(folder: &Path, words: &str) -> bool {
    let files = ["visitors.sqlite", "visitors.sqlite-wal"].map(|name| fs::read(folder.join(name)).unwrap_or_default());
    String::from_utf8_lossy(&files.concat()).contains(words)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 6, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default()
    })]

    /// Chats that grow side by side make SQLite move rows between pages, which is what leaves copies behind.
    #[test]
    fn an_erased_visitor_leaves_no_bytes_and_the_others_keep_theirs(
        words in prop::collection::vec((0..5_usize, 1..60_usize), 400),
    ) {
        let folder = TempDir::new().unwrap();
        let store = Visitors::open(folder.path()).unwrap();
        let names = ["Aardvark", "Basilisk", "Cassowary", "Dugong", "Echidna"];
        let chats = names.map(|name| store.start_chat(&VisitorId::from_secret(name), name).unwrap());
        for (who, length) in words {
            store.append(&chats[who], &Event::Said { part: Part::Text { text: names[who].repeat(length) } }, None).unwrap();
        }
        for name in names {
            prop_assert!(holds(folder.path(), name));
            store.erase(&VisitorId::from_secret(name)).unwrap();
            store.scrub(false).unwrap();
            prop_assert!(!holds(folder.path(), name), "{name}");
        }
    }
}

#[test]
fn chats_and_the_rest_each_go_in_their_own_time_and_pupils_go_with_their_class() {
    let folder = TempDir::new().unwrap();
    let store = Visitors::open(folder.path()).unwrap();
    let teacher = VisitorId::from_secret("teacher");
    let allowance = Allowance { expires: now() + DAY, messages: 5, pass: None };
    let class = store.start_class(&teacher, &ClassPlan::default(), &allowance).unwrap().unwrap();
    let pupil = VisitorId::from_secret("pupil").in_class(&class.id);
    store.create_list(&teacher, "Minerals", vec![]).unwrap();
    store.start_chat(&teacher, "Rams").unwrap();
    let left_after = |days: i64, chat_days, list_days| {
        store.expire(Retention { chat_days, list_days }, now() + days * DAY).unwrap();
        [
            store.chats(&teacher).unwrap().len(),
            store.lists(&teacher).unwrap().len(),
            store.classes(&teacher).unwrap().len(),
        ]
    };

    assert_eq!(left_after(9_999, 0, 0), [1, 1, 1]);
    assert_eq!(left_after(29, 30, 400), [1, 1, 1]);
    assert_eq!(left_after(31, 30, 400), [0, 1, 1]);
    store.start_chat(&teacher, "Rams").unwrap();
    store.start_chat(&pupil, "Bees").unwrap();
    assert_eq!(left_after(401, 0, 400), [1, 0, 0]);
    assert!(store.chats(&pupil).unwrap().is_empty());
}

#[test]
fn devices_stay_linked_for_as_long_as_their_chats_are_kept() {
    let folder = TempDir::new().unwrap();
    let store = Visitors::open(folder.path()).unwrap();
    let [laptop, phone] = &["laptop", "phone"].map(VisitorId::from_secret);
    store.start_chat(laptop, "Rams").unwrap();
    store.link_device(phone, &store.new_device_link(laptop).unwrap()).unwrap();
    let after = |days: i64| {
        store.expire(Retention { chat_days: 90, list_days: 30 }, now() + days * DAY).unwrap();
        let visitor = store.visitor_of(laptop).unwrap();
        (store.chats(&visitor).unwrap().len(), store.other_devices(&visitor).unwrap())
    };
    assert_eq!([after(31), after(91)], [(1, 1), (0, 0)]);
}
