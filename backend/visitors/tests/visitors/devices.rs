//! Device links, as far as the clock and the file itself are concerned.

use collex_visitors::*;
use rusqlite::Connection;
use tempfile::TempDir;

use crate::lists::entries;

#[test]
fn a_device_link_is_not_in_the_file_and_runs_out() {
    let folder = TempDir::new().unwrap();
    let store = Visitors::open(folder.path()).unwrap();
    let [laptop, phone] = &["laptop", "phone"].map(VisitorId::from_secret);
    let (replaced, key) = (store.new_device_link(laptop).unwrap(), store.new_device_link(laptop).unwrap());
    assert!(matches!(store.link_device(phone, &replaced), Err(ListError::SpentDeviceLink)));
    for name in ["visitors.sqlite", "visitors.sqlite-wal"] {
        let file = std::fs::read(folder.path().join(name)).unwrap();
        assert!(!String::from_utf8_lossy(&file).contains(key.as_str()));
    }

    let db = Connection::open(folder.path().join("visitors.sqlite")).unwrap();
    let age = |minutes: u32| db.execute("UPDATE device_links SET updated = unixepoch() - 60 * ?1", [minutes]).unwrap();
    age(DEVICE_LINK_MINUTES - 2);
    store.check_device_link(phone, &key).unwrap();
    age(DEVICE_LINK_MINUTES);
    assert!(matches!(store.link_device(phone, &key), Err(ListError::SpentDeviceLink)));
}

#[test]
fn two_linked_pairs_merge_and_any_device_can_shut_out_the_rest() {
    let folder = TempDir::new().unwrap();
    let store = Visitors::open(folder.path()).unwrap();
    let devices = ["a", "b", "c", "d"].map(VisitorId::from_secret);
    let visitor = |at: usize| store.visitor_of(&devices[at]).unwrap();
    let holdings = || [0, 1, 2, 3].map(|at| store.lists(&visitor(at)).unwrap().len());
    for device in &devices {
        store.create_list(device, "Jugs", entries([1])).unwrap();
    }
    for (from, to, expected) in [(0, 1, [2, 2, 1, 1]), (2, 3, [2; 4]), (1, 2, [4; 4])] {
        store.link_device(&devices[to], &store.new_device_link(&visitor(from)).unwrap()).unwrap();
        assert_eq!(holdings(), expected);
    }
    assert_eq!(store.other_devices(&visitor(0)).unwrap(), 3);

    store.disconnect_device(&devices[1]).unwrap();
    assert_eq!(holdings(), [4, 0, 4, 4]);
    let unused = store.new_device_link(&visitor(0)).unwrap();
    store.disconnect_other_devices(&devices[3]).unwrap();
    assert!(matches!(store.link_device(&devices[0], &unused), Err(ListError::SpentDeviceLink)));
    store.disconnect_device(&devices[3]).unwrap();
    assert_eq!(holdings(), [0, 0, 0, 4]);
}

#[test]
fn what_is_saved_by_a_request_from_before_the_linking_reaches_both_devices() {
    let folder = TempDir::new().unwrap();
    let store = Visitors::open(folder.path()).unwrap();
    let [laptop, phone, tablet] = &["laptop", "phone", "tablet"].map(VisitorId::from_secret);
    store.link_device(phone, &store.new_device_link(laptop).unwrap()).unwrap();
    let pair = store.visitor_of(phone).unwrap();
    store.link_device(phone, &store.new_device_link(tablet).unwrap()).unwrap();

    store.create_list(laptop, "Jugs", entries([1])).unwrap();
    store.save_to_list(&pair, Some("Rams"), "Saved", entries([2])).unwrap();
    store.start_chat(tablet, "Bees").unwrap();
    let all = store.visitor_of(tablet).unwrap();
    assert_eq!((store.lists(&all).unwrap().len(), store.chats(&all).unwrap().len()), (2, 1));
}

#[test]
fn only_linked_browsers_need_looking_up_also_after_a_restart() {
    let folder = TempDir::new().unwrap();
    let store = Visitors::open(folder.path()).unwrap();
    let devices = ["laptop", "phone", "stranger"].map(VisitorId::from_secret);
    store.link_device(&devices[1], &store.new_device_link(&devices[0]).unwrap()).unwrap();
    for store in [store, Visitors::open(folder.path()).unwrap()] {
        assert_eq!(devices.each_ref().map(|device| store.may_be_linked(device)), [true, true, false]);
    }
}
