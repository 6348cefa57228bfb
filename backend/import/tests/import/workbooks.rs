use itertools::Itertools;

use crate::{Desk, counts, fields, zipped};

/// Rows end in a line break and cells in `|`. A cell such as `7~000` is a number with that format, and `*` is a shared
/// text of 1 MB.
pub fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    const MAIN: &str = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
    const LINKS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let mut formats = vec!["General".to_owned()];
    let mut cell = |cell: &str| match cell.split_once('~') {
        Some((number, format)) => {
            formats.push(format.replace('"', "&quot;"));
            format!("<c s=\"{}\"><v>{number}</v></c>", formats.len() - 1)
        }
        None if cell == "*" => "<c t=\"s\"><v>0</v></c>".to_owned(),
        None => format!("<c t=\"inlineStr\"><is><t>{cell}</t></is></c>"),
    };
    let (mut files, mut listed, mut links) = (vec![], String::new(), String::new());
    for (at, (name, rows)) in (1..).zip(sheets) {
        let rows =
            rows.split('\n').map(|row| format!("<row>{}</row>", row.split('|').map(&mut cell).join(""))).join("");
        let sheet = format!("<worksheet xmlns=\"{MAIN}\"><sheetData>{rows}</sheetData></worksheet>");
        files.push((format!("xl/worksheets/sheet{at}.xml"), sheet));
        let state = if *name == "Hidden" { "hidden" } else { "visible" };
        listed += &format!("<sheet name=\"{name}\" state=\"{state}\" sheetId=\"{at}\" r:id=\"r{at}\"/>");
        links +=
            &format!("<Relationship Id=\"r{at}\" Type=\"{LINKS}/worksheet\" Target=\"worksheets/sheet{at}.xml\"/>");
    }
    let codes =
        (200..).zip(&formats).map(|(id, code)| format!("<numFmt numFmtId=\"{id}\" formatCode=\"{code}\"/>")).join("");
    let styles =
        (200..200 + formats.len()).map(|id| format!("<xf numFmtId=\"{id}\" applyNumberFormat=\"1\"/>")).join("");
    let top = format!("<Relationship Id=\"r\" Type=\"{LINKS}/officeDocument\" Target=\"xl/workbook.xml\"/>");
    files.extend([
        ("_rels/.rels".into(), format!("<Relationships>{top}</Relationships>")),
        (
            "xl/workbook.xml".into(),
            format!("<workbook xmlns=\"{MAIN}\" xmlns:r=\"{LINKS}\"><sheets>{listed}</sheets></workbook>"),
        ),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{links}</Relationships>")),
        (
            "xl/styles.xml".into(),
            format!("<styleSheet><numFmts>{codes}</numFmts><cellXfs>{styles}</cellXfs></styleSheet>"),
        ),
    ]);
    if sheets.iter().any(|(_, rows)| rows.contains('*')) {
        files.push(("xl/sharedStrings.xml".into(), format!("<sst><si><t>{}</t></si></sst>", "a".repeat(1 << 20))));
    }
    zipped(&files.iter().map(|(name, content)| (name.as_str(), content.as_bytes())).collect_vec())
}

#[test]
fn numbers_and_dates_come_as_the_cells_show_them() {
    let cells = [
        ("7~000", "007"),
        ("1987.1~0.00", "1987.10"),
        ("1922~General", "1922"),
        ("0.30000000000000004~General", "0.3"),
        ("123456789012~General", "123456789012"),
        ("42~\"INV-\"0000", "INV-0042"),
        ("198712~0000\\.00", "1987.12"),
        ("-1234.5~#,##0.0# \"cm\"", "-1234.5 cm"),
        ("0.125~0%", "13%"),
        ("14246~dd/mm/yyyy", "1939-01-01"),
        ("14246.5~m/d/yy h:mm", "1939-01-01 12:00"),
        ("14246~mmm-yy", "1939-01"),
        ("14246~yyyy", "1939"),
    ];
    let desk = Desk::new();
    let rows = cells.iter().enumerate().map(|(id, (cell, _))| format!("|{id}~00|Pot|{cell}")).join("\n");
    desk.write("pots.xlsx", workbook(&[("Pots", &format!("Our pots\n\n|ID|Title|Shown\n{rows}"))]));
    desk.import_as("pots.xlsx", None).unwrap();
    assert_eq!(desk.ids()[..2], ["00", "01"]);
    let shown = desk.records().iter().map(|record| record.field("shown").unwrap().text()).collect_vec();
    assert_eq!(shown, cells.map(|(_, shown)| shown));
}

#[test]
fn like_sheets_are_one_collection_and_sheets_without_objects_are_passed_over() {
    let desk = Desk::new();
    let sheets = [
        ("Read me", "Exported today\nby us"),
        ("Jugs", "id|title|glaze\n1|Jug|tin"),
        ("Cups", "id|title|glaze\n2|Cup|lead\n1|Again|"),
        ("Donors", "id|name\n1|Ada Ames"),
        ("Valuations", "Inventarnummer|Betrag\nM1|900"),
        ("Hidden", "id|title|glaze\n3|Lid|"),
        ("Coins", "Inventarnummer|Bezeichnung\nM1|Taler"),
    ];
    desk.write("house.xlsx", workbook(&sheets));
    let report = desk.import_as("house.xlsx", None).unwrap();
    assert_eq!((counts(&report), report.collections.iter().join(" ")), ([3, 0, 0, 1], "house house-Coins".into()));
    assert_eq!(fields(&desk.records()[1]), ["glaze=lead", "sheet=Cups"]);
    let said = report.problems.iter().join("\n");
    assert!(
        ["\"Read me\"", "\"Donors\"", "\"Hidden\"", "sheet Cups:3"].iter().all(|part| said.contains(part)),
        "{said}"
    );
}

#[test]
fn a_misnamed_file_is_read_by_its_content_and_a_bomb_is_refused() {
    let desk = Desk::new();
    desk.write("text.xls", "id\ttitle\n1\tJug\n");
    assert_eq!(counts(&desk.import_as("text.xls", None).unwrap()), [1, 0, 0, 0]);
    desk.write("new.xls", workbook(&[("Pots", "id|title\n1|Jug")]));
    assert_eq!(counts(&desk.import_as("new.xls", None).unwrap()), [1, 0, 0, 0]);
    desk.write("bomb.xlsx", zipped(&[("xl/workbook.xml", b""), ("xl/sharedStrings.xml", &vec![b' '; 100 << 20])]));
    assert!(desk.refusal("bomb.xlsx").contains("zip bomb"));
}

#[test]
fn a_small_workbook_cannot_grow_by_a_far_cell_or_a_shared_text() {
    let desk = Desk::new();
    // A header, one row, and a cell at IV65536.
    desk.write("far.xls", include_bytes!("far-cell.xls"));
    assert!(desk.refusal("far.xls").contains("more than 8000000 cells"));
    desk.write("echo.xlsx", workbook(&[("Pots", &format!("id|title\n{}", "*|*|*|*|*\n".repeat(20)))]));
    assert!(desk.refusal("echo.xlsx").contains("far more text"));
}

#[test]
fn an_open_document_may_repeat_empty_cells_but_not_values_without_end() {
    let cell = |text: &str, times: u32| {
        let kind = if text.is_empty() { "" } else { "office:value-type=\"string\"" };
        format!(
            "<table:table-cell {kind} table:number-columns-repeated=\"{times}\"><text:p>{text}</text:p></table:table-cell>"
        )
    };
    let row = |cells: String, times: u32| {
        format!("<table:table-row table:number-rows-repeated=\"{times}\">{cells}</table:table-row>")
    };
    let document = |last: &str| {
        let rows = [row(cell("id", 1) + &cell("title", 1), 1), row(cell("7", 2), 1), row(cell(last, 1_000), 90_000)];
        let content = format!(
            "<office:document-content><table:table table:name=\"Pots\">{}</table:table></office:document-content>",
            rows.concat()
        );
        zipped(&[
            ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
            ("META-INF/manifest.xml", b"<manifest:manifest/>"),
            ("content.xml", content.as_bytes()),
        ])
    };
    let desk = Desk::new();
    desk.write("pots.ods", document(""));
    assert_eq!(counts(&desk.import_as("pots.ods", None).unwrap()), [1, 0, 0, 0]);
    desk.write("pots.ods", document("x"));
    assert!(desk.refusal("pots.ods").contains("more than 256 MB"));
}
