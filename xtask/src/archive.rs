//! Packs the built programs into an archive that runs without a compiler.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;

use crate::shell::{self, Run};

pub const PROGRAMS: [&str; 2] = ["collex", "collex-embedding"];
const PAPERS: [&str; 5] = ["README.md", "ARCHITECTURE.md", "LICENSE-MIT", "LICENSE-APACHE", "docs"];

/// Returns the archive, which unpacks into one folder.
pub fn pack() -> Result<PathBuf> {
    let name = format!("collex-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    let (built, dist) = (shell::target_folder().join("debug"), shell::target_folder().join("dist"));
    if dist.exists() {
        fs::remove_dir_all(&dist)?;
    }
    let staged = dist.join(&name);
    fs::create_dir_all(&staged)?;
    for program in PROGRAMS {
        copy(&shell::executable(&built, program), &shell::executable(&staged, program))?;
    }
    for entry in PAPERS.iter().flat_map(|paper| WalkDir::new(shell::workspace().join(paper))) {
        let from = entry?.into_path();
        let to = staged.join(from.strip_prefix(shell::workspace())?);
        if from.is_dir() { fs::create_dir(to)? } else { copy(&from, &to)? }
    }
    // Every system has a `tar` that compresses as the name says; that of Windows writes zip files too.
    let archive = format!("{name}.{}", if cfg!(windows) { "zip" } else { "tar.gz" });
    shell::command("tar").current_dir(&dist).args(["-caf", &archive, &name]).run()?;
    fs::remove_dir_all(staged)?;
    Ok(dist.join(archive))
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    fs::copy(from, to).map(drop).with_context(|| format!("could not copy {}", from.display()))
}
