use std::fs;

use collex_catalog::{CollectionDraft, PictureFault, PictureLink, RecordDraft, Scope, TranslatedValue};
use collex_import::{Input, Options, export, import};
use collex_pictures::PictureSize;
use collex_protocol::{Correction, Curation, FieldInfo, FieldRole, Picture, Translation};
use proptest::{collection::vec, option, prelude::*, sample::select};

use crate::{Desk, counts, offline, png, seeded};

const FIELDS: &[&str] = &["maker", "Odd Name", "valuation", "id"];
const TEXT: &str = "[a=ä|\"\n ,\u{308}花]{1,6}";

fn record() -> impl Strategy<Value = (RecordDraft, Vec<u8>, Correction)> {
    let field = || select(FIELDS).prop_map(str::to_owned);
    let translated =
        (option::of(field()), TEXT).prop_map(|(field, value)| TranslatedValue { language: "de".into(), field, value });
    let link = (0..3, option::of(TEXT))
        .prop_map(|(at, caption)| PictureLink { address: format!("https://m.example/{at}"), caption });
    let fault = TEXT.prop_map(|reference| PictureFault { reference, why: "gone".into() });
    let draft =
        (option::of(TEXT), vec((field(), TEXT), 0..4), vec(translated, 0..3), vec(link, 0..3), vec(fault, 0..2));
    let draft = draft.prop_map(|(title, values, translations, links, faults)| RecordDraft {
        title,
        values,
        translations,
        links,
        faults,
        ..RecordDraft::new("0".parse().unwrap())
    });
    let correction = (any::<bool>(), option::of(TEXT), prop::collection::btree_map(field(), vec(TEXT, 0..3), 0..2));
    (draft, vec(1..4_u8, 0..3), correction.prop_map(|(hidden, title, values)| Correction { hidden, title, values }))
}

fn curation() -> impl Strategy<Value = Curation> {
    let private = prop::collection::btree_map(select(FIELDS).prop_map(str::to_owned), any::<bool>(), 0..3);
    (any::<bool>(), option::of(TEXT), option::of(vec(TEXT, 0..2)), private).prop_map(
        |(hidden, title, contacts, private)| Curation { hidden, title, contacts, private, ..Curation::default() },
    )
}

/// All that a curator and a visitor can see.
fn everything(desk: &Desk) -> String {
    let (key, _) = desk.catalog.sources_of(&"pots".parse().unwrap()).unwrap().unwrap();
    let seen = [Scope::Curator, Scope::Everything]
        .map(|scope| (desk.catalog.collections(&scope).unwrap(), desk.records_in(&scope)));
    let pictures = seen[0].1.iter().flat_map(|record| &record.pictures);
    let files: Vec<_> =
        pictures.map(|it| fs::read(desk.catalog.pictures().path(&it.hash, PictureSize::Full)).unwrap()).collect();
    format!(
        "{seen:?} {files:?} {:?} {:?}",
        desk.catalog.curation(key).unwrap(),
        desk.catalog.record_drafts(key, None, 99).unwrap()
    )
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn an_export_imports_back_unchanged(records in vec(record(), 0..5), curation in curation(), to in select(&["out", "out.zip"][..])) {
        let (desk, name) = (Desk::new(), "pots".parse().unwrap());
        let catalog = &desk.catalog;
        let text = Translation { title: Some("Töpfe".into()), description: None, labels: [("maker".into(), "Wer".into())].into() };
        let collection = CollectionDraft {
            texts: [("de".into(), text)].into(),
            licence: Some("CC0".into()),
            fields: FIELDS.iter().map(|&name| FieldInfo { name: name.into(), label: name.into(), role: FieldRole::Maker }).collect(),
            ..CollectionDraft::new(name, "somewhere")
        };
        let key = catalog.put_collection(&collection, false).unwrap();
        catalog.set_card_fields(key, &["maker".into()]).unwrap();
        for (id, (draft, shades, correction)) in records.iter().enumerate() {
            let picture = |&shade| Picture { caption: Some(format!("View {shade}")), ..catalog.pictures().add(&png(shade)).unwrap() };
            let draft = RecordDraft { id: format!("00{id}").parse().unwrap(), pictures: shades.iter().map(picture).collect(), ..draft.clone() };
            catalog.put_records(key, "somewhere", &[draft]).unwrap();
            catalog.correct(&[(catalog.record_drafts(key, None, 99).unwrap()[id].0, correction.clone())]).unwrap();
        }
        catalog.put_fetched(&[("https://m.example/1".into(), Ok(catalog.pictures().add(&png(9)).unwrap()))]).unwrap();
        catalog.curate(key, |was| *was = curation).unwrap();

        let (before, count) = (everything(&desk), records.len() as u64);
        prop_assert_eq!(export(catalog, &collection.name, &desk.path(to), &mut |_| true).unwrap(), count);
        prop_assert_eq!(counts(&desk.import_as(to, None).unwrap()), [0, 0, count, 0]);
        prop_assert_eq!(&everything(&desk), &before);
        prop_assert_eq!(catalog.records_from(key, "somewhere", |_| true).unwrap().len(), records.len());

        let empty = Desk::new();
        let report = import(&empty.catalog, &Input::Path(desk.path(to)), &offline(), &mut |_| true).unwrap();
        prop_assert_eq!((counts(&report), report.problems), ([count, 0, 0, 0], vec![]));
        prop_assert_eq!(everything(&empty), before);
    }
}

#[test]
fn an_export_overwrites_nothing_and_never_undoes_a_later_mark() {
    let desk = Desk::new();
    let name = desk.import("id,title,glaze,valuation\n1,Jug,tin,900\n2,Cup,lead,50\n").collections.remove(0);
    let to = |place| export(&desk.catalog, &name, &desk.path(place), &mut |_| true);
    assert!(to("pots").unwrap_err().to_string().contains("already there"));
    to("out").unwrap();
    assert_eq!(desk.preview("out").columns.iter().map(|column| column.private).collect::<Vec<_>>(), [false, true]);

    desk.import_with("pots", &Options { private: [("glaze".into(), true)].into(), ..offline() }).unwrap();
    assert_eq!(desk.import_as("out/records.jsonl", None).unwrap().private, ["pots/glaze", "pots/valuation"]);

    let lines = fs::read_to_string(desk.path("out/records.jsonl")).unwrap();
    desk.write("out/records.jsonl", lines.lines().next().unwrap());
    assert_eq!(desk.import_as("out", None).unwrap().failed, 1);
}
