//! Every question has exactly one right choice.

use collex_pictures::{RgbImage, to_jpeg};
use collex_publish::{
    lesson::LessonError,
    quiz::{Setter, pose, settle},
};
use proptest::{prelude::*, sample::select};

use crate::*;

/// As a catalogue writes it, and the years it means if they are beyond doubt.
const DATES: &[(&str, Option<(i32, i32)>)] = &[
    ("525–480 B.C.", Some((-525, -480))),
    ("500–450 B.C.", Some((-500, -450))),
    ("1485–86", Some((1485, 1486))),
    ("18th century", Some((1700, 1800))),
    ("1750", Some((1750, 1750))),
    ("1800", Some((1800, 1800))),
    ("1880s", Some((1880, 1889))),
    ("1885", Some((1885, 1885))),
    ("1923-05-17", Some((1923, 1923))),
    ("2001", Some((2001, 2001))),
    ("ca. 1600", None),
    ("c. 1620", None),
    ("um 1640", None),
    ("1660?", None),
    ("before 1300", None),
    ("1869; carved 1881", None),
    ("1350|1950", None),
    ("1975-01-01", None),
    ("Modern", None),
    ("mid 1700s", None),
    ("1900s", None),
    ("-1874", None),
];
/// And who that is, if it is one person beyond doubt.
const MAKERS: &[(&str, Option<&str>)] = &[
    ("Claude Monet", Some("Monet")),
    ("Monet, Claude, 1840-1926", Some("Monet")),
    ("Paul Cézanne", Some("zanne")),
    ("Cezanne, Paul", Some("zanne")),
    ("Parks, Gordon, 1912-2006, photographer", Some("Parks")),
    ("Anna Atkins", Some("Atkins")),
    ("Goya (Francisco de Goya y Lucientes)", Some("Goya")),
    ("Attributed to Jan Steen", None),
    ("Workshop of Lucas Cranach", None),
    ("Hans Holbein (?)", None),
    ("Magnus, Charles, publisher", None),
    ("Unknown", None),
    ("American", None),
    ("South Netherlandish", None),
    ("Italian, Venetian", None),
    ("Français", None),
    ("佚名", None),
    ("작자 미상", None),
    ("葛飾北斎", Some("北斎")),
    ("Currier & Ives", None),
    ("Mary Cassatt|Edgar Degas", None),
];
/// And the lands that it covers.
const COUNTRIES: &[(&str, &[&str])] = &[
    ("France", &["fr"]),
    ("Japan", &["jp"]),
    ("Peru", &["pe"]),
    ("England", &["en"]),
    ("United Kingdom", &["en", "sc"]),
    ("Europe", &["fr", "en", "sc"]),
    ("France or Japan", &["fr", "jp"]),
    ("Peru|Japan", &["pe", "jp"]),
];
const MEDIUMS: &[(&str, &[&str])] = &[
    ("Bronze", &["bronze"]),
    ("Gilt bronze", &["bronze"]),
    ("Amber", &["amber"]),
    ("Metal", &["bronze"]),
    ("Amber and bronze", &["amber", "bronze"]),
];

proptest! {
    #![proptest_config(seeded(60))]

    /// The truth is the tables', so this does not trust the code's reading of them.
    #[test]
    fn the_right_choice_is_the_only_true_one(
        facts in prop::collection::vec((select(DATES), select(MAKERS), select(COUNTRIES), select(MEDIUMS)), 4..10),
        seed: u64,
    ) {
        let records = facts.iter().enumerate().map(|(number, (date, maker, country, medium))| {
            record(number, &[("date", date.0), ("artist", maker.0), ("country", country.0), ("medium", medium.0)])
        });
        let materials = materials(records.collect());
        let mut plan = drafted(45, 12, &materials);
        plan.quiz.clear();
        Setter::new(&materials, seed).fill(&mut plan, MAX_QUIZ_QUESTIONS);
        let truth = |record: &RecordRef| facts[materials.at_hand.iter().position(|it| it == record).unwrap()];
        let overlap = |one: &[&str], other: &[&str]| one.iter().any(|it| other.contains(it));

        for question in &plan.quiz {
            let shown = pose(question, &materials.shelf, "en", phrasebook).unwrap();
            let truths: Vec<_> = question.records().iter().map(truth).collect();
            let is_true = |at: usize| match question {
                QuizQuestion::DateOrder { .. } => {
                    let order = shown.posed.choices[at].bytes().filter(u8::is_ascii_uppercase);
                    let years: Vec<_> = order.map(|letter| truths[usize::from(letter - b'A')].0.1.unwrap()).collect();
                    // It could be so.
                    years.windows(2).all(|pair| pair[0].0 <= pair[1].1)
                }
                QuizQuestion::Who { of, .. } => shown.posed.choices[at].contains(truths[*of].1.1.unwrap()),
                QuizQuestion::Where { of, .. } => overlap(truths[*of].2.1, truths[at].2.1),
                QuizQuestion::OddOneOut { field, .. } => (0..4).filter(|other| *other != at).all(|other| {
                    let (own, other) = (truths[at], truths[other]);
                    match field.as_str() {
                        "artist" => own.1.1.unwrap() != other.1.1.unwrap(),
                        "date" => own.0.1.unwrap().0 / 100 != other.0.1.unwrap().0 / 100,
                        "country" => !overlap(own.2.1, other.2.1),
                        _ => !overlap(own.3.1, other.3.1),
                    }
                }),
                QuizQuestion::Detail { .. } => panic!("these are thumbnails"),
            };
            let true_ones: Vec<_> = (0..shown.posed.choices.len()).filter(|at| is_true(*at)).collect();
            prop_assert_eq!(true_ones, [shown.right], "{:?}", shown);
        }
    }
}

/// Whether a question of this kind can be asked of records with these fields.
fn can_ask(kind: QuizKind, records: &[&[(&str, &str)]]) -> bool {
    let materials = materials(records.iter().enumerate().map(|(number, fields)| record(number, fields)).collect());
    let mut plan = drafted(45, if matches!(kind, QuizKind::Who | QuizKind::Where) { 1 } else { 4 }, &materials);
    plan.quiz.clear();
    Setter::new(&materials, 1).add(&mut plan, Some(kind)).is_ok()
}

#[test]
fn only_sure_dates_of_making_are_asked() {
    let with = |fields| can_ask(QuizKind::DateOrder, &[fields, &[("date", "3000 B.C.")], &[("date", "2100")]]);
    let dated: Vec<_> = DATES.iter().map(|(date, _)| [("date", *date)]).collect();
    for (fields, (date, years)) in dated.iter().zip(DATES) {
        assert_eq!(with(fields), years.is_some(), "{date}");
    }
    assert!(!with(&[("date_acquired", "1900")]));
    assert!(!with(&[("date", "1900"), ("recorded_by", "A collector")]));
    assert!(!with(&[("date", "1900"), ("end_date", "2100")]));
    assert!(!with(&[("date", "1900"), ("title", "Calendar for 1900")]));
    assert!(!with(&[("date", "1900"), ("credit_line", "Gift of the artist, 1900")]));
    assert!(with(&[("date", "1900"), ("credit_line", "Rogers Fund, 1950")]));
}

#[test]
fn only_sure_makers_are_asked_and_never_given_away() {
    let with = |fields| can_ask(QuizKind::Who, &[fields, &[("artist", "Wang Hui")], &[("artist", "Juan Gris")]]);
    let made: Vec<_> = MAKERS.iter().map(|(maker, _)| [("artist", *maker)]).collect();
    for (fields, (maker, person)) in made.iter().zip(MAKERS) {
        assert_eq!(with(fields), person.is_some(), "{maker}");
    }
    assert!(!with(&[("artist", "Claude Monet"), ("artist_role", "after")]));
    assert!(!with(&[("artist", "Claude Monet"), ("title", "Monet’s garden")]));
    assert!(!with(&[("artist", "Claude Monet"), ("note", "Once thought to be by Juan Gris")]));
}

#[test]
fn places_are_asked_only_where_none_can_lie_within_another() {
    let of = |field, [a, b, c]: [&str; 3]| can_ask(QuizKind::Where, &[&[(field, a)], &[(field, b)], &[(field, c)]]);
    assert!(of("country", ["France", "Peru", "Japan"]));
    assert!(of("place", ["Lyon, France", "Lima, Peru", "Kyoto, Japan"]));
    assert!(!of("place", ["Paris", "France", "Japan"]));
    assert!(!of("place", ["Lyon, France", "Provence, France", "Kyoto, Japan"]));
    assert!(!of("country", ["Scotland", "Great Britain", "Japan"]));
}

#[test]
fn the_odd_one_is_odd_by_a_class_and_not_by_a_missing_keyword() {
    let of = |field, values: [&str; 4]| {
        let fields = values.map(|value| [(field, value)]);
        can_ask(QuizKind::OddOneOut, &[&fields[0], &fields[1], &fields[2], &fields[3]])
    };
    assert!(of("medium", ["Amber", "Amber", "Amber", "Bronze"]));
    assert!(!of("medium", ["Amber", "Amber", "Bronze", "Bronze"]));
    assert!(!of("tags", ["Birds", "Birds", "Birds", "Gardens"]));
    assert!(of("date", ["1801", "1880s", "1899", "1900"]));
    assert!(!of("date", ["1801", "1880s", "1899", "1890–1910"]));
    assert!(!of("variety", ["apples", "apples", "apples", "crabapples"]));
}

#[test]
fn neither_a_credit_nor_another_question_says_who_made_it() {
    let makers = ["Anna Atkins", "Anna Atkins", "Anna Atkins", "Juan Gris", "Wang Hui", "Claude Monet"];
    let made = |credit: &str| {
        let made = |(number, maker)| record(number, &[("artist", maker), ("credit_line", credit)]);
        materials(makers.into_iter().enumerate().map(made).collect())
    };
    let in_turn = |materials: &Materials, kinds: [QuizKind; 2]| {
        let mut plan = drafted(45, 4, materials);
        plan.quiz.clear();
        kinds.map(|kind| Setter::new(materials, 1).add(&mut plan, Some(kind)).is_ok())
    };
    assert_eq!(in_turn(&made("Bequest"), [QuizKind::OddOneOut, QuizKind::Who]), [true, false]);
    assert_eq!(in_turn(&made("Bequest"), [QuizKind::Who, QuizKind::OddOneOut]), [true, false]);
    assert_eq!(in_turn(&made("© Atkins"), [QuizKind::OddOneOut; 2]), [false, false]);
}

#[test]
fn a_question_goes_when_a_correction_spoils_it_and_follows_one_that_does_not() {
    let dated = |dates: [&str; 3]| materials((0..3).map(|number| record(number, &[("date", dates[number])])).collect());
    let before = dated(["1700", "1800", "1900"]);
    let question = QuizQuestion::DateOrder { records: before.at_hand.clone() };
    let answer = |materials: Materials| {
        pose(&question, &materials.shelf, "en", phrasebook).map(|shown| shown.posed.choices[shown.right].clone())
    };
    assert_eq!(answer(before).unwrap(), "A → B → C");
    assert_eq!(answer(dated(["1950", "1800", "1900"])).unwrap(), "B → C → A");
    assert_eq!(answer(dated(["1700–1850", "1800", "1900"])), None);
}

/// Squares of two colours on white paper, in one corner.
fn chequered(side: u32, colour: [u8; 3], speck: u8) -> Vec<u8> {
    let mut picture = RgbImage::new(side, side);
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        let (x, y) = (x * 14 / side, y * 14 / side);
        pixel.0 = match (x, y) {
            (0, 0) => [speck; 3],
            (1..8, 1..8) if (x + y) % 2 == 0 => colour,
            (1..8, 1..8) => [20; 3],
            _ => [255; 3],
        };
    }
    to_jpeg(&picture).unwrap()
}

#[test]
fn a_detail_shows_something_that_only_one_large_picture_has() {
    let (red, green, blue) = ([220, 30, 30], [30, 220, 30], [30, 30, 220]);
    let ask = |files: Vec<Vec<u8>>| {
        let folder = tempfile::tempdir().unwrap();
        let store = PictureStore::for_records(folder.path().into());
        let pictured = |(number, file): (usize, &Vec<u8>)| Record {
            pictures: vec![store.add(file).unwrap()],
            ..record(number, &[])
        };
        let materials =
            Materials { pictures: store.clone(), ..materials(files.iter().enumerate().map(pictured).collect()) };
        let mut plan = drafted(45, 1, &materials);
        let again = Setter::new(&materials, 1).add(&mut plan, Some(QuizKind::Detail));
        assert!(matches!(again, Err(LessonError::NoOtherQuestion)));
        plan.quiz.pop().inspect(|question| assert!(settle(question, &materials.shelf).is_some()))
    };
    let others = || vec![chequered(364, green, 0), chequered(364, blue, 0)];
    let first = |files: Vec<Vec<u8>>| ask([files, others()].concat());

    let asked = first(vec![chequered(364, red, 0), chequered(364, red, 99)]);
    let Some(QuizQuestion::Detail { records, of, region, .. }) = asked else { panic!("{asked:?}") };
    assert_eq!(records[of].id.as_str(), "o0");
    assert!(records.len() == 3 && records.iter().all(|record| record.id.as_str() != "o1"), "its twin is no choice");
    assert!(region.x + region.width / 2.0 < 0.57 && region.y + region.height / 2.0 < 0.57, "{region:?}");
    assert_eq!(first(vec![chequered(182, red, 0)]), None);
    assert_eq!(first(vec![to_jpeg(&RgbImage::new(364, 364)).unwrap()]), None);
}
