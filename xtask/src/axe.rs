//! axe-core, with which the browser tests check every page's accessibility.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

use crate::conda;
use crate::shell::{self, Run, say};

pub const SETTING: &str = "COLLEX_TEST_AXE";
/// Pinned, since a newer one has new rules and would fail pages that have not changed.
const VERSION: &str = "4.14.1";
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

/// The script that [`SETTING`] names, else one installed with npm in the tools folder.
pub fn obtain() -> Result<PathBuf> {
    if let Some(script) = shell::named_file(SETTING)? {
        return Ok(script);
    }
    let script = shell::tools_folder()?.join(format!("axe-core-{VERSION}.js"));
    if !script.is_file() {
        let advice = || format!("the browser tests need axe-core {VERSION}: set {SETTING} to its axe.min.js");
        install(&script).with_context(advice)?;
    }
    Ok(script)
}

fn install(script: &Path) -> Result<()> {
    let programs = match shell::path_folders().find(|folder| folder.join(NPM).is_file()) {
        Some(folder) => folder,
        None => {
            let node = conda::NODE.install()?;
            if cfg!(windows) { node.prefix } else { node.programs_folder() }
        }
    };
    let _lock = shell::lock_tools()?;
    say(format!("Installing axe-core {VERSION} with npm"));
    let partial = script.with_extension("partial");
    fs::create_dir_all(&partial)?;
    let mut npm = shell::command(programs.join(NPM));
    npm.args(["install", "--no-save", "--ignore-scripts", "--no-audit", "--no-fund", "--prefix"]).arg(&partial);
    // npm finds Node.js on `PATH`.
    npm.env("PATH", env::join_paths([programs].into_iter().chain(shell::path_folders()))?);
    npm.arg(format!("axe-core@{VERSION}")).current_dir(&partial).read()?;
    fs::rename(partial.join("node_modules/axe-core/axe.min.js"), script)?;
    Ok(fs::remove_dir_all(partial)?)
}
