//! The commands of the real binary. Those that embed or chat fetch their models on first use.

mod catalogue;
mod chatting;
mod combining;
mod grading;
mod importing;
mod looks;
mod measuring;
mod ownership;
mod seeing;

use serde_json::Value;

fn column<'a>(rows: &'a Value, key: &str) -> Vec<&'a str> {
    rows.as_array().unwrap().iter().map(|row| row[key].as_str().unwrap()).collect()
}

/// Writes a collection folder without pictures, and returns its path.
fn pottery(museum: &collex_tests::museum::Museum, rows: &str) -> String {
    let folder = museum.scratch("pottery");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("records.csv"), format!("id,title,glaze\n{rows}")).unwrap();
    folder.to_str().unwrap().to_owned()
}
