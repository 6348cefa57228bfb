//! A Rust toolchain that can build for the browser: the user's own if possible, else one from conda-forge.

use std::fmt;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::conda::{Installation, WASM_RUST};
use crate::shell::{self, Run, say};

pub const TARGET: &str = "wasm32-unknown-unknown";

pub enum WasmToolchain {
    /// The toolchain that is running xtask.
    Own,
    Conda(Installation),
}

impl WasmToolchain {
    /// Prefers whatever is already there, so that later runs need no network.
    pub fn obtain() -> Result<Self> {
        if own_has_target() {
            return Ok(Self::Own);
        }
        if let Some(installation) = WASM_RUST.installed() {
            return Ok(Self::Conda(installation));
        }
        if let Some(rustup) = shell::find_program(&["rustup"]) {
            say(format!("Adding the {TARGET} target with rustup"));
            if shell::command(rustup).args(["target", "add", TARGET]).read().is_ok() && own_has_target() {
                return Ok(Self::Own);
            }
            say("rustup could not add it");
        }
        let advice = || format!("install Rust's {TARGET} target (`rustup target add {TARGET}`)");
        WASM_RUST.install().map(Self::Conda).with_context(advice)
    }

    /// This toolchain's `cargo SUBCOMMAND`, in the workspace's root.
    pub fn cargo(&self, subcommand: &str) -> Result<Command> {
        let Self::Conda(installation) = self else { return Ok(shell::cargo([subcommand])) };
        // Cargo may look for Clippy among rustup's programs first, which belong to the other compiler.
        let program = if subcommand == "clippy" { "cargo-clippy" } else { "cargo" };
        let path = std::env::join_paths([installation.programs_folder()].into_iter().chain(shell::path_folders()))?;
        let mut cargo = shell::command(installation.program(program)?);
        cargo.arg(subcommand).current_dir(shell::workspace()).env("PATH", path);
        cargo.env("CARGO", installation.program("cargo")?).env("RUSTC", installation.program("rustc")?);
        // These point at the user's own toolchain.
        for name in ["RUSTUP_TOOLCHAIN", "RUSTUP_HOME", "LD_LIBRARY_PATH", "DYLD_FALLBACK_LIBRARY_PATH"] {
            cargo.env_remove(name);
        }
        Ok(cargo)
    }
}

impl fmt::Display for WasmToolchain {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Own => formatter.write_str("the installed one"),
            Self::Conda(installation) => installation.prefix.display().fmt(formatter),
        }
    }
}

fn own_has_target() -> bool {
    let mut rustc = shell::command(std::env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    rustc.args(["--print", "target-libdir", "--target", TARGET]).read().is_ok_and(|folder| Path::new(&folder).is_dir())
}
