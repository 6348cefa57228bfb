//! `collex eval retrieval`, and what it measures on the sample.

use collex_tests::museum::Museum;
use serde_json::json;

use crate::{column, pottery};

fn queries(museum: &Museum, rows: &str) -> String {
    let file = museum.scratch("queries.tsv");
    std::fs::write(&file, format!("language\tquery\trecord_id\n{rows}")).unwrap();
    file.to_str().unwrap().to_owned()
}

#[test]
fn ranks_are_summed_up_by_language_while_a_server_runs() {
    let museum = Museum::empty();
    museum.json(["import", &pottery(&museum, "a,Jug,tin\nb,Jug with lid,salt\nc,Bowl,salt\n"), "--no-embed"]);
    let file = queries(&museum, "en\tjug\ta\nen\tjug\tb\nen\tbowl\ta\nen\ttin\t\nde\tbowl\tb|c\n");
    let _server = museum.serve();

    let rows = &museum.json(["eval", "retrieval", &file, "--mode", "words"])["rows"];
    assert_eq!(column(rows, "language"), ["en", "de", "mean"]);
    let figures = |row: usize| {
        ["r1", "r5", "mrr", "falsely_confident"]
            .map(|key| rows[row][key].as_f64().map(|figure| (figure * 100.0).round() / 100.0))
    };
    assert_eq!(figures(0), [33.33, 66.67, 0.5, 100.0].map(Some));
    assert_eq!(figures(1), [Some(100.0), Some(100.0), Some(1.0), None]);
    assert_eq!(figures(2), [66.67, 83.33, 0.75, 100.0].map(Some));
    assert_eq!([&rows[2]["queries"], &rows[2]["absent"]], [&json!(4), &json!(1)]);
    let table = String::from_utf8(museum.run(["eval", "retrieval", &file, "--mode", "words"]).stdout).unwrap();
    assert!(table.lines().nth(1).unwrap().split_whitespace().take(4).eq(["words", "en", "3", "33.3"]), "{table}");

    let mistyped = queries(&museum, "en\tjug\ta\nen\tjug\tz\n");
    assert!(museum.error(["eval", "retrieval", &mistyped]).contains("line 3: no record has the id \"z\""));
}

#[test]
fn the_sample_is_confident_of_what_it_shows_and_of_nothing_else() {
    let museum = Museum::with_sample();
    let present = "en\ta fern\tmale-fern\nde\tein vierblättriges Kleeblatt\twhite-clover\nes\tuna hoja de acebo\tholly\n\
        fr\tun cristal violet\tamethyst|fluorite-cube\nzh\t银杏叶\tginkgo\nru\tкрасный кленовый лист\tjapanese-maple|red-oak\n";
    let absent = ["a steam engine", "ein Pferd", "un violín", "une cathédrale", "自行车", "портрет женщины"];
    let languages = present.lines().map(|line| &line[..2]);
    let absent: String = languages.zip(absent).map(|(language, text)| format!("{language}\t{text}\t\n")).collect();
    let file = queries(&museum, &(present.to_owned() + &absent));

    let rows = museum.json(["eval", "retrieval", &file, "--mode", "both", "--mode", "looks"])["rows"].take();
    let means: Vec<_> = rows.as_array().unwrap().iter().filter(|row| row["language"] == "mean").collect();
    assert_eq!(means.len(), 2);
    for mean in means {
        assert_eq!([&mean["r5"], &mean["confident"], &mean["falsely_confident"]], [100.0, 100.0, 0.0], "{rows}");
    }
}
