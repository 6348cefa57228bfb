//! Builds the frontend's islands into the bundle that the server embeds: `collex.js` and `collex_bg.wasm`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use crate::shell::{self, Run, say};
use crate::toolchain::{TARGET, WasmToolchain};

const FILES: [&str; 2] = ["collex.js", "collex_bg.wasm"];

pub fn build(toolchain: &WasmToolchain) -> Result<()> {
    say("Building the islands for the browser");
    frontend(toolchain, "rustc")?.args(["--crate-type", "cdylib"]).run()?;
    let module = build_folder().join(TARGET).join("wasm").join("collex_frontend.wasm");
    let bound = build_folder().join("bound");
    let mut bindgen = Bindgen::new();
    bindgen.input_path(&module).out_name("collex").web(true)?.typescript(false).omit_default_module_path(false);
    bindgen.remove_name_section(true).remove_producers_section(true);
    bindgen.generate(&bound).with_context(|| format!("could not bind {}", module.display()))?;

    let bundle = shell::target_folder().join("islands");
    fs::create_dir_all(&bundle)?;
    for name in FILES {
        write_if_changed(&bundle.join(name), &fs::read(bound.join(name))?)?;
    }
    Ok(())
}

pub fn lint(toolchain: &WasmToolchain) -> Result<()> {
    say("Running Clippy on the islands");
    frontend(toolchain, "clippy")?.args(["--", "-D", "warnings"]).run()
}

fn frontend(toolchain: &WasmToolchain, subcommand: &str) -> Result<Command> {
    let mut cargo = toolchain.cargo(subcommand)?;
    cargo.args(["--package", "collex-frontend", "--lib", "--target", TARGET, "--profile", "wasm"]);
    // Flags meant for the native build, such as `-C target-cpu=native`, are errors here.
    cargo.arg("--target-dir").arg(build_folder()).env_remove("RUSTFLAGS");
    Ok(cargo)
}

/// Apart from the native build, which has its own lock and may have another compiler.
fn build_folder() -> PathBuf {
    shell::target_folder().join("islands-build")
}

/// Cargo goes by modification times, so rewriting the same bytes would rebuild the server.
fn write_if_changed(file: &Path, contents: &[u8]) -> Result<()> {
    if fs::read(file).is_ok_and(|old| old == contents) {
        return Ok(());
    }
    let partial = file.with_extension("partial");
    fs::write(&partial, contents)
        .and_then(|()| fs::rename(&partial, file))
        .with_context(|| format!("could not write {}", file.display()))
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn only_a_changed_file_is_written() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("collex.js");
        write_if_changed(&file, b"one").unwrap();
        fs::File::options().write(true).open(&file).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();

        write_if_changed(&file, b"one").unwrap();
        assert_eq!(file.metadata().unwrap().modified().unwrap(), SystemTime::UNIX_EPOCH);
        write_if_changed(&file, b"two").unwrap();
        assert_eq!(fs::read(&file).unwrap(), b"two");
    }
}
