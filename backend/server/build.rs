//! Embeds the wasm bundle, if there is one and it was built from the present sources of the islands.

#[path = "../../frontend/src/islands/fingerprint.rs"]
mod fingerprint;

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

const FILES: [&str; 2] = ["collex.js", "collex_bg.wasm"];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed=COLLEX_ISLANDS_BUNDLE");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let bundle = folder(&out).and_then(|folder| matching_bundle(&folder));
    // Empty files stand for no bundle.
    for (name, content) in FILES.iter().zip(bundle.unwrap_or_default()) {
        fs::write(out.join(name), content)?;
    }
    Ok(())
}

fn folder(out: &Path) -> Option<PathBuf> {
    match env::var_os("COLLEX_ISLANDS_BUNDLE") {
        Some(named) if named == "none" => None,
        Some(named) => Some(named.into()),
        // `out` is TARGET/PROFILE/build/PACKAGE/out.
        None => Some(out.ancestors().nth(4)?.join("islands")),
    }
}

fn matching_bundle(folder: &Path) -> Option<[Vec<u8>; 2]> {
    // Watching a path that does not exist would make cargo rerun this script for every build.
    fs::create_dir_all(folder).ok()?;
    println!("cargo::rerun-if-changed={}", folder.display());
    let [script, wasm] = FILES.map(|name| fs::read(folder.join(name)).ok());
    let (script, wasm) = (script?, wasm?);
    if wasm.windows(fingerprint::SOURCES.len()).any(|bytes| bytes == fingerprint::SOURCES) {
        return Some([script, wasm]);
    }
    println!(
        "cargo::warning=the wasm bundle is older than the islands and is left out; `cargo xtask wasm` rebuilds it"
    );
    None
}
