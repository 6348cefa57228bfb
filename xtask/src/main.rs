//! `cargo xtask`: obtains the tools that a stock Rust installation lacks, then builds, runs, tests or lints.
//!
//! Each task below reads as its list of steps. Tools that have to be fetched go in the user's cache folder.

mod archive;
mod axe;
mod browser;
mod conda;
mod islands;
mod shell;
mod toolchain;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, ExitCode, Stdio};

use anyhow::{Context, Result, bail, ensure};

use crate::browser::Browser;
use crate::shell::{Run, cargo, say};
use crate::toolchain::WasmToolchain;

const USAGE: &str = "\
Usage: cargo xtask TASK

  run [ARGS]  Build CollEX and open it in the browser, or run `collex ARGS`
  test        Obtain the tools and the models, then run every test
  lint        Check formatting and licences, and run Clippy natively and for WebAssembly
  bench ARGS  Time CollEX beside its peers; `cargo xtask bench --help` says how
  dist        Build an archive for this system, into target/dist
  wasm        Build only the browser's WebAssembly bundle, into target/islands
  setup       Obtain only the tools: a WebAssembly toolchain, a browser, axe-core and llama-server";

/// Read by the server's build script: the folder of the bundle to embed, or `none`.
const BUNDLE_SETTING: &str = "COLLEX_ISLANDS_BUNDLE";

fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    dispatch(&arguments).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

fn dispatch(arguments: &[OsString]) -> Result<ExitCode> {
    let Some((task, rest)) = arguments.split_first() else { bail!("name a task\n\n{USAGE}") };
    match (task.to_string_lossy().as_ref(), rest) {
        ("run", arguments) => return run(arguments),
        ("test", []) => test()?,
        ("lint", []) => lint()?,
        ("bench", arguments) => bench(arguments)?,
        ("dist", []) => dist()?,
        ("wasm", []) => islands::build(&WasmToolchain::obtain()?)?,
        ("setup", []) => setup()?,
        ("help" | "--help" | "-h", _) => println!("{USAGE}"),
        (task @ ("test" | "lint" | "dist" | "wasm" | "setup"), _) => bail!("`{task}` takes no arguments\n\n{USAGE}"),
        (task, _) => bail!("there is no task `{task}`\n\n{USAGE}"),
    }
    Ok(ExitCode::SUCCESS)
}

fn run(arguments: &[OsString]) -> Result<ExitCode> {
    let mut build = build_collex();
    match WasmToolchain::obtain() {
        Ok(toolchain) => islands::build(&toolchain)?,
        Err(why) => {
            say(format!("No WebAssembly toolchain could be had: {why:#}"));
            say("Going on without islands: chat, search and upload work as plain pages");
            build.env(BUNDLE_SETTING, "none");
        }
    }
    say("Building CollEX (the first build takes a while)");
    build.run()?;
    let mut collex = collex();
    match arguments {
        [] => collex.args(["serve", "--open"]),
        _ => collex.args(arguments),
    };
    shell::hand_over(collex)
}

fn test() -> Result<()> {
    // Every tool comes first, so that a missing one is heard of before the long build.
    let (toolchain, browser, llama_server) = (WasmToolchain::obtain()?, Browser::obtain()?, llama_server()?);
    let axe = axe::obtain()?;
    let path = std::env::join_paths(shell::path_folders().chain(llama_server.parent().map(PathBuf::from)))?;
    let cargo_test = |selection: &[&str]| {
        let mut command = cargo(["test", "--workspace", "--no-fail-fast"]);
        command.args(selection).args(["--", "--include-ignored"]).envs(browser.settings()).env("PATH", &path);
        command.env(axe::SETTING, &axe);
        // No package has a Qdrant server, so its tests run only where one is named.
        if std::env::var_os("COLLEX_TEST_QDRANT_URL").is_none() {
            command.args(["--skip", "on_a_qdrant_server"]);
        }
        command
    };

    islands::build(&toolchain)?;
    say("Building CollEX and its tests");
    // One invocation for the programs and the tests keeps every core busy.
    cargo_test(&["--no-run"]).run()?;
    build_collex().run()?;
    say("Fetching and preparing the models");
    collex().arg("download").run()?;
    say("Running every test");
    cargo_test(&[]).run()?;

    say("Testing the build without islands");
    // Only these two packages differ. Unoptimised they build far sooner, and are kept beside the usual ones.
    let quickly = ["collex-server", "collex"].map(|name| format!("--config=profile.dev.package.{name}.opt-level=0"));
    build_collex().args(&quickly).env(BUNDLE_SETTING, "none").run()?;
    let mut plain = cargo_test(&[&quickly[0], &quickly[1], "--test", "web", "without_islands"]);
    plain.env(BUNDLE_SETTING, "none").run()?;
    // Cargo reports success when a filter matches nothing.
    ensure!(plain.arg("--list").read()?.contains(": test"), "no `web` test has `without_islands` in its name");
    Ok(())
}

fn lint() -> Result<()> {
    say("Checking the formatting");
    cargo(["fmt", "--all", "--check"]).run()?;
    say("Checking the licences");
    shell::command(tool("cargo-deny", &conda::CARGO_DENY)?)
        .current_dir(shell::workspace())
        .args(["check", "licenses"])
        .run()?;
    say("Running Clippy");
    cargo(["clippy", "--workspace", "--all-targets", "--keep-going", "--", "-D", "warnings"]).run()?;
    islands::lint(&WasmToolchain::obtain()?)
}

fn bench(arguments: &[OsString]) -> Result<()> {
    islands::build(&WasmToolchain::obtain()?)?;
    build_collex().run()?;
    // Cargo would run it in its package's folder, where the paths that were typed mean nothing.
    let mut build = cargo(["bench", "--workspace", "--profile", "dev", "--bench", "speed", "--no-run"]);
    let built = build.arg("--message-format=json-render-diagnostics").stderr(Stdio::inherit()).read()?;
    let messages = built.lines().filter_map(|line| serde_json::from_str::<serde_json::Value>(line).ok());
    let mut ours = messages.filter(|message| message["target"]["name"] == "speed");
    let program = ours.find_map(|message| Some(message["executable"].as_str()?.to_owned()));
    shell::command(program.context("Cargo built no benchmark")?).args(arguments).run()
}

fn dist() -> Result<()> {
    islands::build(&WasmToolchain::obtain()?)?;
    say("Building CollEX");
    cargo(["build", "--workspace"]).args(archive::PROGRAMS.iter().flat_map(|name| ["--bin", name])).run()?;
    println!("{}", archive::pack()?.display());
    Ok(())
}

fn setup() -> Result<()> {
    println!("WebAssembly toolchain: {}", WasmToolchain::obtain()?);
    for (setting, program) in Browser::obtain()?.settings() {
        println!("{setting}: {}", program.display());
    }
    println!("{}: {}", axe::SETTING, axe::obtain()?.display());
    println!("llama-server: {}", llama_server()?.display());
    Ok(())
}

/// A real OpenAI-compatible server, against which one test holds a conversation.
fn llama_server() -> Result<PathBuf> {
    tool("llama-server", &conda::LLAMA_CPP)
}

/// From `PATH`, or else from these packages.
fn tool(name: &str, packages: &conda::Packages) -> Result<PathBuf> {
    shell::find_program(&[name]).map_or_else(|| packages.install()?.program(name), Ok)
}

fn build_collex() -> Command {
    // `--workspace` gives the features that the tests use, so the two share their dependencies.
    cargo(["build", "--workspace", "--bin", "collex"])
}

fn collex() -> Command {
    shell::command(shell::executable(&shell::target_folder().join("debug"), "collex"))
}
