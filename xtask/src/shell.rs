//! Finding, fetching and running other programs, and the folders in which that happens.

use std::env;
use std::ffi::OsStr;
use std::fmt::Display;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

use anyhow::{Context, Result, ensure};

/// Announces a step, on standard error so that `cargo xtask run search --json` can be piped.
pub fn say(step: impl Display) {
    eprintln!("==> {step}");
}

pub fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies inside the workspace")
}

/// Cargo's target folder, however it was configured: this program runs from `TARGET/PROFILE/`.
pub fn target_folder() -> PathBuf {
    let from_program = env::current_exe().ok().and_then(|program| Some(program.parent()?.parent()?.to_owned()));
    from_program.unwrap_or_else(|| workspace().join("target"))
}

/// Where fetched tools are kept: outside the checkout, so that clones share them and `cargo clean` spares them.
pub fn tools_folder() -> Result<PathBuf> {
    let folder = dirs::cache_dir().context("there is no cache folder; set HOME")?.join("collex").join("tools");
    fs::create_dir_all(&folder).with_context(|| format!("could not create {}", folder.display()))?;
    Ok(folder)
}

/// Makes other runs wait until the returned file is dropped, so that two never install the same tool at once.
pub fn lock_tools() -> Result<File> {
    let file = File::create(tools_folder()?.join(".lock"))?;
    if file.try_lock().is_err() {
        say("Waiting for another `cargo xtask` to finish installing");
        file.lock()?;
    }
    Ok(file)
}

pub fn path_folders() -> impl Iterator<Item = PathBuf> {
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect::<Vec<_>>().into_iter()
}

pub fn executable(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{name}{}", env::consts::EXE_SUFFIX))
}

/// The first of `names` that is on `PATH`.
pub fn find_program(names: &[&str]) -> Option<PathBuf> {
    names.iter().find_map(|name| path_folders().map(|folder| executable(&folder, name)).find(|file| file.is_file()))
}

/// The file that a variable names, if it is set. Absolute, since each test runs in its own crate's folder.
pub fn named_file(setting: &str) -> Result<Option<PathBuf>> {
    let Some(named) = env::var_os(setting).filter(|named| !named.is_empty()) else { return Ok(None) };
    let file = std::path::absolute(named)?;
    ensure!(file.is_file(), "{setting} names {}, which is not a file; correct or unset it", file.display());
    Ok(Some(file))
}

/// A command without the variables that `cargo run` set for xtask itself. Some build scripts watch them, so
/// passing them on would rebuild dependencies at every change between `cargo xtask` and plain `cargo`.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    for (name, _) in env::vars_os() {
        if name.to_str().is_some_and(|name| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")) {
            command.env_remove(name);
        }
    }
    command
}

/// The Cargo that started xtask, in the workspace's root.
pub fn cargo<'a>(arguments: impl IntoIterator<Item = &'a str>) -> Command {
    let mut cargo = command(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.current_dir(workspace()).args(arguments);
    cargo
}

/// Running a command, with any failure turned into an error that names it.
pub trait Run {
    /// Shows what the command prints.
    fn run(&mut self) -> Result<()>;
    /// Returns what the command prints on standard output.
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| cannot_start(self))?;
        ensure!(status.success(), "`{}` failed ({status})", describe(self));
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let output = self.stdin(Stdio::null()).output().with_context(|| cannot_start(self))?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "`{}` failed ({}): {}", describe(self), output.status, complaint.trim());
        Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

fn cannot_start(command: &Command) -> String {
    format!("could not start `{}`; is it installed?", command.get_program().display())
}

fn describe(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_name().unwrap_or_default();
    [program].into_iter().chain(command.get_args()).map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" ")
}

/// Becomes `command`, so that signals reach it and its exit status is xtask's.
#[cfg(unix)]
pub fn hand_over(mut command: Command) -> Result<ExitCode> {
    let error = std::os::unix::process::CommandExt::exec(&mut command);
    Err(error).context(cannot_start(&command))
}

/// Runs `command` and takes its exit status.
#[cfg(not(unix))]
pub fn hand_over(mut command: Command) -> Result<ExitCode> {
    let status = command.status().with_context(|| cannot_start(&command))?;
    Ok(status.code().and_then(|code| u8::try_from(code).ok()).map_or(ExitCode::FAILURE, ExitCode::from))
}

pub fn curl(url: &str) -> Command {
    let mut curl = command("curl");
    curl.args(["--fail", "--location", "--progress-bar", "--retry", "2", "--connect-timeout", "20", url]);
    curl
}

/// Fetches `url` to `file`, which exists only once it is whole.
pub fn download(url: &str, file: &Path) -> Result<()> {
    let partial = file.with_extension("partial");
    curl(url).arg("--output").arg(&partial).run().with_context(|| format!("could not download {url}"))?;
    Ok(fs::rename(partial, file)?)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_failure_names_the_command_and_repeats_its_complaint() {
        let error = command("sh").args(["-c", "echo $((6 * 7)) >&2; exit 3"]).read().unwrap_err().to_string();
        assert!(error.starts_with("`sh -c ") && error.ends_with("3): 42"), "{error}");
    }

    #[test]
    fn children_do_not_inherit_the_package_variables() {
        assert!(env::var_os("CARGO_PKG_NAME").is_some(), "Cargo sets this for tests");
        assert_eq!(command("sh").args(["-c", "echo $CARGO_PKG_NAME$CARGO_MANIFEST_DIR"]).read().unwrap(), "");
    }

    #[test]
    fn a_download_appears_only_when_it_succeeds() {
        let folder = tempfile::tempdir().unwrap();
        let (source, copy) = (folder.path().join("source"), folder.path().join("copy"));
        let url = format!("file://{}", source.display());
        assert!(download(&url, &copy).is_err());
        assert!(!copy.exists());

        fs::write(source, "tool").unwrap();
        download(&url, &copy).unwrap();
        assert_eq!(fs::read_to_string(copy).unwrap(), "tool");
    }
}
