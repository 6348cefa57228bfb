use collex_catalog::{CollectionDraft, RecordDraft, Scope};
use collex_protocol::{CountRequest, FieldInfo, FieldRole, Reason, RecordRef, Translation};
use collex_search::{Query, Search};

use crate::{Shelves, ids, like};

fn table(shelves: &Shelves, name: &str, licence: &str, columns: &[(&str, FieldRole)], rows: &[&[&str]]) {
    let field = |&(name, role): &(&str, FieldRole)| FieldInfo { name: name.into(), label: name.to_uppercase(), role };
    let draft = CollectionDraft {
        private: vec![],
        name: name.parse().unwrap(),
        location: "here".into(),
        texts: [(String::new(), Translation::default())].into(),
        licence: Some(licence.into()),
        source: None,
        contacts: vec![],
        fields: columns.iter().map(field).collect(),
    };
    let record = |row: &&[&str]| {
        let cells = columns.iter().zip(&row[2..]).filter(|(_, cell)| !cell.is_empty());
        let values = cells.map(|((name, _), cell)| ((*name).to_owned(), (*cell).to_owned())).collect();
        RecordDraft {
            title: Some(row[1].into()),
            values,
            pictures: vec![],
            ..RecordDraft::new(row[0].parse().unwrap())
        }
    };
    let key = shelves.catalog.put_collection(&draft, false).unwrap();
    shelves.catalog.put_records(key, "here", &rows.iter().map(record).collect::<Vec<_>>()).unwrap();
}

async fn museum() -> (Shelves, Search) {
    use FieldRole::{Date, Maker, Other, Size, Subject};
    let shelves = Shelves::new();
    let columns = [("artist", Maker), ("year", Date), ("kind", Subject), ("sheets", Other)];
    let rows: &[&[&str]] = &[
        &["a", "Malus", "Field, Ann Mary, 1840-1911", "1899", "apples", "12"],
        &["b", "Malus", "Field, Ann Mary, 1840-1911", "1905", "Apples; blossom", "9"],
        &["c", "Pine Apple", "Unknown", "n.d.", "strawberries", "1,200"],
    ];
    table(&shelves, "fruit", "CC BY 4.0", &columns, rows);
    let rows: &[&[&str]] = &[
        &["x", "Bead", "", "525–480 B.C.", "Height: 12 mm; width: 4 mm; Weight: 0.5 g"],
        &["y", "Bowl", "Ann Mary Field", "late 19th century", "H. 4 1/2 in. (11.4 cm)"],
        &["z", "Tile", "Unknown", "", "Blatt: 9,5 x 20 cm"],
    ];
    table(&shelves, "pots", "CC BY-NC 4.0", &[("creator", Maker), ("date", Date), ("dimensions", Size)], rows);
    let search = shelves.open("some/model").await;
    (shelves, search)
}

fn meeting(conditions: &[&str]) -> Query {
    Query { conditions: conditions.iter().map(|condition| condition.parse().unwrap()).collect(), ..Query::default() }
}

#[tokio::test]
async fn conditions_select_by_value_date_measurement_and_licence() {
    let (_shelves, search) = museum().await;
    let cases: &[(&[&str], &str)] = &[
        (&["kind=APPLES"], "ab"),
        (&["subject=blossom", "subject=strawberries"], "bc"),
        (&["artist=Ann Field"], "ab"),
        (&["maker=Field", "collection!=fruit"], "y"),
        (&["maker="], "x"),
        (&["date="], "cz"),
        (&["date<1900"], "axy"),
        (&["date=5th century BC"], "x"),
        (&["date>=1880", "date<=1899"], "ay"),
        (&["decade=1900"], "b"),
        (&["sheets>10"], "ac"),
        (&["height>=9.5 cm"], "yz"),
        (&["height>9.5 cm"], "y"),
        (&["width=200 mm"], "z"),
        (&["weight<1 g"], "x"),
        (&["licence=CC BY 4.0"], "abc"),
        (&["licence=CC BY"], "abc"),
        (&["licence=cc by-nc"], "xyz"),
        (&["any=apples", "any=blossom"], "b"),
        (&["picture=yes"], ""),
    ];
    for (conditions, expected) in cases {
        let results = search.find(&Scope::Everything, meeting(conditions)).await.unwrap();
        assert_eq!(
            (ids(&results).concat().as_str(), results.total),
            (*expected, Some(expected.len() as u64)),
            "{conditions:?}"
        );
    }
    for (condition, cause) in
        [("colour=red", "there are:"), ("height>5", "unit"), ("date<soon", "not a date"), ("sheets>few", "number")]
    {
        let message = search.find(&Scope::Everything, meeting(&[condition])).await.unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[tokio::test]
async fn sorting_goes_by_amount_and_puts_blanks_last() {
    let (_shelves, search) = museum().await;
    for (sort, expected) in
        [("date", "xyabcz"), ("-date", "bayxcz"), ("sheets", "bacxyz"), ("-height", "yzxabc"), ("title", "xyabcz")]
    {
        let results =
            search.find(&Scope::Everything, Query { sort: Some(sort.into()), ..Query::default() }).await.unwrap();
        assert_eq!(ids(&results).concat(), expected, "{sort}");
    }
    let page = Query { sort: Some("-date".into()), offset: 3, limit: 2, ..Query::default() };
    assert_eq!(ids(&search.find(&Scope::Everything, page).await.unwrap()), ["x", "c"]);
}

#[tokio::test]
async fn every_number_in_a_facet_is_the_total_of_its_link() {
    let (_shelves, search) = museum().await;
    let facets = search.find(&Scope::Everything, Query { facets: true, ..Query::default() }).await.unwrap().facets;
    assert_eq!(
        facets.iter().map(|facet| &facet.field).collect::<Vec<_>>(),
        ["collection", "decade", "maker", "subject", "picture"]
    );
    for facet in facets {
        for (value, count) in
            facet.groups.iter().map(|group| (group.value.as_str(), group.count)).chain([("", facet.blanks)])
        {
            let linked = Query { conditions: vec![facet.condition(value)], ..Query::default() };
            assert_eq!(
                search.find(&Scope::Everything, linked).await.unwrap().total,
                Some(count),
                "{}",
                facet.condition(value)
            );
        }
    }
}

#[tokio::test]
async fn a_count_prefers_a_fields_value_states_that_and_links_to_its_records() {
    let (_shelves, search) = museum().await;
    let request = CountRequest { q: Some("apple".into()), by: Some("date".into()), ..CountRequest::default() };
    let count = search.count(&Scope::Everything, request).await.unwrap();
    let rule = count.by_value.clone().unwrap();
    assert_eq!((count.count, rule.mentions, rule.fields), (2, 3, vec!["KIND".to_owned()]));
    let decades: Vec<_> =
        count.grouped.iter().flat_map(|facet| &facet.groups).map(|group| (&*group.label, group.count)).collect();
    assert_eq!(decades, [("1890s", 1), ("1900s", 1)]);
    assert_eq!(
        ids(&search.find(&Scope::Everything, Query::from_request(count.records(), None)).await.unwrap()),
        ["a", "b"]
    );
}

#[tokio::test]
async fn kin_share_a_named_maker_and_never_an_unknown_one() {
    let (shelves, search) = museum().await;
    let kin = async |id: &str| {
        let reference = RecordRef { collection: "fruit".parse().unwrap(), id: id.parse().unwrap() };
        let record = shelves.catalog.record(&Scope::Everything, &reference).unwrap().unwrap();
        search
            .connections(&Scope::Everything, &record, 8)
            .await
            .unwrap()
            .into_iter()
            .map(|(_, kin)| kin)
            .collect::<Vec<_>>()
    };
    let [connection] = kin("a").await.try_into().unwrap();
    assert_eq!(connection.found.record.id.as_str(), "y");
    assert!(matches!(connection.reason, Reason::Shares { value, .. } if value.starts_with("Field, Ann")));
    assert_eq!(kin("c").await, []);
}

#[tokio::test]
async fn a_condition_applies_inside_the_vector_search() {
    let shelves = Shelves::new();
    shelves.add("pots", "Pots", &[("a", "Jug", "tin"), ("b", "Jug", "tin"), ("c", "Jug", "tin"), ("d", "Jug", "salt")]);
    let search = shelves.open("some/model").await;
    shelves.embed(&search).await;
    let query = Query { limit: 1, conditions: meeting(&["subject=salt"]).conditions, ..like("pots", "a") };
    assert_eq!(ids(&search.find(&Scope::Everything, query).await.unwrap()), ["d"]);
}

#[tokio::test]
async fn measurements_signs_and_the_plain_date_are_read_as_a_curator_means_them() {
    use FieldRole::{Date, Other, Size};
    let shelves = Shelves::new();
    let rows: &[&[&str]] = &[
        &["a", "A", "1.2 m x 80 cm", "-5", "Edo period (1615-1868)", "1830"],
        &["b", "B", "Height: .5 cm; Weight: 3.6&#160;g", "5"],
        &["c", "C", "2 ft. 6 in. x 3 ft.", "A+"],
        &["d", "D", "W 15 x H 12 x D 3 cm", "A-"],
        &["e", "E", "Height (with base): 30-32 cm", "1.10"],
    ];
    table(&shelves, "things", "CC0", &[("size", Size), ("mark", Other), ("period", Date), ("date", Date)], rows);
    let search = shelves.open("some/model").await;
    let cases = [
        ("height=120 cm", "a"),
        ("width=0.8 m", "a"),
        ("height=5 mm", "b"),
        ("weight=3.6 g", "b"),
        ("height=30 in", "c"),
        ("height=12 cm", "d"),
        ("depth=3 cm", "d"),
        ("height=30 cm", "e"),
        ("mark=5", "b"),
        ("mark=a+", "c"),
        ("mark=1-10", ""),
        ("decade=1830", "a"),
    ];
    for (condition, expected) in cases {
        assert_eq!(
            ids(&search.find(&Scope::Everything, meeting(&[condition])).await.unwrap()).concat(),
            expected,
            "{condition}"
        );
    }
}
