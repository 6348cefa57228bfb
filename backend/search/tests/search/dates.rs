use collex_search::Years;
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

#[test]
fn catalogue_dates_are_read_as_spans_of_years() {
    let dates = [
        ("ca. 1890", 1890, 1890),
        ("c.1823–4", 1823, 1824),
        ("1887 - 1888", 1887, 1888),
        ("1914/15", 1914, 1915),
        ("[between 1890 and 1910?]", 1890, 1910),
        ("1899-01-01", 1899, 1899),
        ("1905-06-12T10:30:00Z", 1905, 1905),
        ("1921-03", 1921, 1921),
        ("12.03.1921", 1921, 1921),
        ("3/12/1921", 1921, 1921),
        ("19210312", 1921, 1921),
        ("29 Aug 1927", 1927, 1927),
        ("1880er", 1880, 1889),
        ("late 1880s", 1886, 1889),
        ("[188-?]", 1880, 1889),
        ("525–480 B.C.", -525, -480),
        ("um 500 v. Chr.", -500, -500),
        ("50 B.C.–A.D. 100", -50, 100),
        ("10,000 BCE", -10_000, -10_000),
        ("AD 79", 79, 79),
        ("-450", -450, -450),
        ("-500 - -400", -500, -400),
        ("44–27 B.C.", -44, -27),
        ("B.C. 500", -500, -500),
        ("公元前500年", -500, -500),
        ("350 a.C.", -350, -350),
        ("10.000 v. Chr.", -10_000, -10_000),
        ("Dynasty 18, ca. 1479–1458 B.C.", -1479, -1458),
        ("18th Dynasty (1550-1292 BC)", -1550, -1292),
        ("year 5 of the reign, 1275 BC", -1275, -1275),
        ("dated 1039 AH/1630 CE", 1630, 1630),
        ("1921-03-12T14:30:00.000+0100", 1921, 1921),
        ("Louis XIV, 17th century", 1600, 1699),
        ("19th century", 1800, 1899),
        ("19. Jh.", 1800, 1899),
        ("XIXe siècle", 1800, 1899),
        ("2. Hälfte 19. Jahrhundert", 1850, 1899),
        ("first quarter of the 18th century", 1700, 1724),
        ("mid-19th c.", 1833, 1866),
        ("late 5th–early 4th century B.C.", -434, -367),
        ("3rd millennium BC", -3000, -2001),
    ];
    for (text, from, to) in dates {
        assert_eq!(Years::read(text), Some(Years { from, to }), "{text}");
    }
}

#[test]
fn what_names_no_year_is_not_guessed_at() {
    for text in ["", "n.d.", "date not known", "12.03.21", "Dynasty 18", "0", "9999", "March 12"] {
        assert_eq!(Years::read(text), None, "{text}");
    }
}

proptest! {
    #![proptest_config(Config { cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_text_gives_an_ordered_span_or_nothing(text in r"([0-9]{1,12}|[-–/. s]|th|century|millennium|bc|ad|late|half|2\.|xiv|é){0,8}") {
        prop_assert!(Years::read(&text).is_none_or(|years| years.from <= years.to && years.to <= 2200));
    }
}
