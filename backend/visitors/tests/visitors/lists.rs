//! Lists against a naive model, and their bounds.

use collex_protocol::*;
use collex_visitors::*;
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
use tempfile::TempDir;

const RECORDS: usize = 6;

pub fn record(number: usize) -> RecordRef {
    RecordRef { collection: "jugs".parse().unwrap(), id: number.to_string().parse().unwrap() }
}

pub fn entries(numbers: impl IntoIterator<Item = usize>) -> Vec<ListEntry> {
    numbers.into_iter().map(|number| record(number).into()).collect()
}

#[derive(Debug, Clone)]
enum Action {
    Create(String, Vec<usize>),
    Add(Vec<usize>),
    Remove(usize),
    Annotate(usize, String),
    Order(Vec<usize>),
    Rename(String),
    Delete,
    Undo,
}

fn action() -> impl Strategy<Value = Action> {
    let (one, some, words) = (|| 0..RECORDS, || vec(0..RECORDS, 0..5), "[aä'\"花]{0,2}");
    prop_oneof![
        1 => (words, some()).prop_map(|(title, records)| Action::Create(title, records)),
        2 => some().prop_map(Action::Add),
        2 => one().prop_map(Action::Remove),
        2 => (one(), words).prop_map(|(record, note)| Action::Annotate(record, note)),
        2 => some().prop_map(Action::Order),
        1 => words.prop_map(Action::Rename),
        1 => Just(Action::Delete),
        3 => Just(Action::Undo),
    ]
}

/// A title and records with their notes, or nothing where the list does not exist.
type State = Option<(String, Vec<(usize, String)>)>;

/// What the action makes of a list, or `None` if it is refused.
fn naive(state: &State, action: &Action) -> Option<State> {
    let (mut title, mut rows) = state.clone()?;
    let has = |rows: &[(usize, String)], record: &usize| rows.iter().any(|row| row.0 == *record);
    match action {
        Action::Create(new, _) | Action::Rename(new) if new.is_empty() => return None,
        Action::Remove(record) | Action::Annotate(record, _) if !has(&rows, record) => return None,
        Action::Order(records) if !records.iter().all(|record| has(&rows, record)) => return None,
        Action::Create(_, records) | Action::Add(records) => {
            for record in records {
                if !has(&rows, record) {
                    rows.push((*record, String::new()));
                }
            }
        }
        Action::Remove(record) => rows.retain(|row| row.0 != *record),
        Action::Annotate(record, note) => rows.iter_mut().find(|row| row.0 == *record)?.1 = note.clone(),
        Action::Order(records) => {
            let rank = |row: &(usize, String)| records.iter().position(|record| *record == row.0);
            for early in 0..rows.len() {
                for late in early..rows.len() {
                    if rank(&rows[late]).is_some() && rank(&rows[late]) < rank(&rows[early]) {
                        rows.swap(early, late);
                    }
                }
            }
        }
        Action::Rename(new) => title = new.clone(),
        Action::Delete => return Some(None),
        Action::Undo => unreachable!("it is not an edit"),
    }
    Some(Some((title, rows)))
}

fn state(list: List) -> State {
    let row = |entry: ListEntry| (entry.record.id.as_str().parse().unwrap(), entry.note);
    Some((list.title, list.entries.into_iter().map(row).collect()))
}

#[derive(Default)]
struct Model {
    lists: Vec<(ListId, State)>,
    /// The list's position, its state before, and the number that the store gave.
    history: Vec<(usize, State, ChangeNumber)>,
}

impl Model {
    fn note(&mut self, at: usize, after: State, change: Option<ListChange>) {
        assert_eq!(change.is_some(), self.lists[at].1 != after, "only a real change is noted");
        if let Some(change) = change {
            self.history.push((at, std::mem::replace(&mut self.lists[at].1, after), change.number));
            self.history.drain(..self.history.len().saturating_sub(UNDO_DEPTH));
        }
    }

    fn act(&mut self, store: &Visitors, visitor: &VisitorId, chosen: usize, action: &Action) {
        if let Action::Create(title, records) = action {
            let made = store.create_list(visitor, title, entries(records.clone())).ok();
            let expected = naive(&Some((title.clone(), vec![])), action);
            assert_eq!(made.is_some(), expected.is_some());
            if let Some((made, expected)) = made.zip(expected) {
                self.lists.push((made.list.id, None));
                self.note(self.lists.len() - 1, expected, made.change);
            }
            return;
        }
        let Some(at) = chosen.checked_rem(self.lists.len()) else { return };
        let (id, before) = self.lists[at].clone();
        let edit = |edit| store.edit_list(visitor, &id, edit).map(|edited| edited.change);
        let done = match action.clone() {
            Action::Add(records) => edit(ListEdit::Add(entries(records))),
            Action::Remove(number) => edit(ListEdit::Remove(record(number))),
            Action::Annotate(number, note) => edit(ListEdit::Annotate(record(number), note)),
            Action::Order(records) => edit(ListEdit::Order(records.into_iter().map(record).collect())),
            Action::Rename(title) => edit(ListEdit::Rename(title)),
            Action::Delete => store.delete_list(visitor, &id).map(Some),
            Action::Undo | Action::Create(..) => return self.undo(store, visitor, at),
        };
        match (done, naive(&before, action)) {
            (Ok(change), Some(after)) => self.note(at, after, change),
            (Err(ListError::NoSuchList | ListError::NoSuchEntry | ListError::BadTitle), None) => {}
            differing => panic!("{action:?} gave {differing:?}"),
        }
    }

    fn undo(&mut self, store: &Visitors, visitor: &VisitorId, at: usize) {
        let Some(last) = self.history.iter().rposition(|change| change.0 == at) else { return };
        let (_, before, number) = self.history.remove(last);
        let refuses = |who, number| matches!(store.undo_change(who, number), Err(ListError::NothingToUndo));
        let stranger = VisitorId::from_secret("a stranger");
        assert!(refuses(&stranger, number));
        assert!(self.history.iter().filter(|change| change.0 == at).all(|change| refuses(visitor, change.2)));
        assert_eq!(store.undo_change(visitor, number).unwrap().and_then(state), before);
        assert!(refuses(visitor, number));
        self.lists[at].1 = before;
    }

    fn check(&self, store: &Visitors, visitor: &VisitorId) {
        let mut stored: Vec<_> =
            store.lists(visitor).unwrap().into_iter().map(|it| (it.id.clone(), state(it))).collect();
        let mut expected: Vec<_> = self.lists.iter().filter(|list| list.1.is_some()).cloned().collect();
        stored.sort();
        expected.sort();
        assert_eq!(stored, expected);
        let is_last = |change: &&(usize, State, ChangeNumber)| {
            !self.history.iter().any(|later| later.0 == change.0 && later.2 > change.2)
        };
        let undoable = store.undoable_changes(visitor).unwrap().into_iter().map(|change| change.number);
        assert!(undoable.eq(self.history.iter().rev().filter(is_last).map(|change| change.2)));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: RngSeed::Fixed(7), ..ProptestConfig::default() })]

    #[test]
    fn two_visitors_lists_follow_a_naive_model(steps in vec((0..2usize, 0..12usize, action()), 100..300)) {
        let folder = TempDir::new().unwrap();
        let store = Visitors::open(folder.path()).unwrap();
        let mut people = ["one", "other"].map(|secret| (VisitorId::from_secret(secret), Model::default()));
        for (who, chosen, action) in &steps {
            let (visitor, model) = &mut people[*who];
            model.act(&store, visitor, *chosen, action);
            people.iter().for_each(|(visitor, model)| model.check(&store, visitor));
        }
        drop(store);
        let store = Visitors::open(folder.path()).unwrap();
        people.iter().for_each(|(visitor, model)| model.check(&store, visitor));
    }
}

#[test]
fn what_is_too_much_is_refused_whole() {
    let folder = TempDir::new().unwrap();
    let (store, visitor) = (Visitors::open(folder.path()).unwrap(), &VisitorId::from_secret("one"));
    let made = store.create_list(visitor, " Blue\n jugs\0", entries(1..MAX_LIST_ENTRIES)).unwrap().list;
    assert_eq!(made.title, "Blue jugs");
    let edit = |edit| store.edit_list(visitor, &made.id, edit);
    assert!(matches!(edit(ListEdit::Add(entries([0, 5000]))), Err(ListError::Full)));
    assert!(matches!(edit(ListEdit::Rename("ä".repeat(MAX_LIST_TITLE + 1))), Err(ListError::BadTitle)));
    assert!(matches!(edit(ListEdit::Annotate(record(1), "ä".repeat(MAX_LIST_NOTE + 1))), Err(ListError::LongNote)));
    assert_eq!(store.list(visitor, &made.id).unwrap(), made);
    assert!(edit(ListEdit::Annotate(record(1), "ä\r\n".repeat(MAX_LIST_NOTE / 2))).is_ok());

    for number in 1..MAX_LISTS {
        store.create_list(visitor, &number.to_string(), vec![]).unwrap();
    }
    assert!(matches!(store.create_list(visitor, "One more", vec![]), Err(ListError::TooMany)));
    let deletion = store.delete_list(visitor, &made.id).unwrap().number;
    let last = store.create_list(visitor, "One more", vec![]).unwrap().list;
    assert!(matches!(store.undo_change(visitor, deletion), Err(ListError::TooMany)));
    store.delete_list(visitor, &last.id).unwrap();
    assert_eq!(store.undo_change(visitor, deletion).unwrap().unwrap().entries.len(), MAX_LIST_ENTRIES - 1);
}

#[test]
fn a_deleted_list_and_a_preview_are_forgotten_after_a_day() {
    let folder = TempDir::new().unwrap();
    let (store, visitor) = (Visitors::open(folder.path()).unwrap(), &VisitorId::from_secret("one"));
    let [kept, deleted] =
        ["Kept", "Deleted"].map(|title| store.create_list(visitor, title, entries([1])).unwrap().list);
    store.delete_list(visitor, &deleted.id).unwrap();
    let preview = || store.preview_share(visitor, &Snapshot::List(kept.clone()), Personal::Absent).unwrap();
    let (unpublished, published) = (preview(), preview());
    store.publish_share(visitor, &published).unwrap();
    for (hours, is_left) in [(23, true), (25, false)] {
        store.expire(Retention { chat_days: 0, list_days: 0 }, kept.updated + hours * 3600).unwrap();
        assert_eq!(!store.undoable_changes(visitor).unwrap().is_empty(), is_left);
        assert_eq!(store.share(visitor, &unpublished).is_ok(), is_left);
        assert!(store.share(visitor, &published).is_ok());
    }
}
