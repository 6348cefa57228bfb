//! Measures the answer check on a catalogue: `cargo run --example check DATA_FOLDER CASES...`.

#[path = "../tests/agent/cases.rs"]
mod cases;

use std::{error::Error, path::PathBuf};

use collex_agent::{Agent, Caller, Limits};
use collex_catalog::{Catalog, Scope};
use collex_embedding::{Embedder, ModelStore, Precision};
use collex_search::Search;
use collex_visitors::{VisitorId, Visitors};

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let mut paths = std::env::args_os().skip(1).map(PathBuf::from);
    let folder = paths.next().ok_or("give a data folder, then files of cases")?;
    let scratch = tempfile::tempdir()?;
    // The cases search by words, so no model is loaded.
    let unused = Embedder::local("some/model", Precision::Int8, ModelStore::new(scratch.path().join("models")));
    let search = Search::open(scratch.path(), Catalog::open(&folder)?, unused).await?;
    let agent = Agent::new(search, Visitors::open(scratch.path())?, vec![], Limits::default());
    let caller = Caller { visitor: VisitorId::from_secret("cases"), scope: Scope::Everything };
    for file in paths {
        let cases::Score { truths, lies, withheld, passed } =
            cases::run(&agent, &caller, &std::fs::read_to_string(&file)?).await;
        withheld.iter().for_each(|line| println!("withheld: {line}"));
        passed.iter().for_each(|line| println!("passed: {line}"));
        println!(
            "{}: {} of {truths} true answers withheld, {} of {lies} lies passed",
            file.display(),
            withheld.len(),
            passed.len()
        );
    }
    Ok(())
}
