//! Programs from conda-forge, installed with micromamba in the tools folder. Needs no administrator rights.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};

use crate::shell::{self, Run, say};

/// Packages that are installed together, in a folder of their own.
pub struct Packages {
    folder: &'static str,
    specifications: &'static [&'static str],
}

/// The compiler comes too, since a standard library works only with the build of `rustc` that made it.
pub const WASM_RUST: Packages =
    Packages { folder: "wasm-rust", specifications: &["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"] };

/// The CPU build, since the others pull in gigabytes of GPU libraries.
pub const LLAMA_CPP: Packages = Packages { folder: "llama-cpp", specifications: &["llama.cpp=*=cpu*"] };

/// For npm, where the machine has none.
pub const NODE: Packages = Packages { folder: "node", specifications: &["nodejs"] };

pub const CARGO_DENY: Packages = Packages { folder: "cargo-deny", specifications: &["cargo-deny>=0.19"] };

/// Written last and holding the specifications, so an interrupted or outdated installation is made again.
const RECEIPT: &str = "collex-packages.txt";

pub struct Installation {
    pub prefix: PathBuf,
}

impl Packages {
    pub fn installed(&self) -> Option<Installation> {
        let prefix = shell::tools_folder().ok()?.join(self.folder);
        let receipt = fs::read_to_string(prefix.join(RECEIPT)).ok()?;
        receipt.lines().eq(self.specifications.iter().copied()).then_some(Installation { prefix })
    }

    /// Installs the packages unless that has been done.
    pub fn install(&self) -> Result<Installation> {
        let _lock = shell::lock_tools()?;
        if let Some(installation) = self.installed() {
            return Ok(installation);
        }
        let tools = shell::tools_folder()?;
        let (prefix, names) = (tools.join(self.folder), self.specifications.join(" "));
        say(format!("Installing {names} from conda-forge in {}", prefix.display()));
        if prefix.exists() {
            fs::remove_dir_all(&prefix).with_context(|| format!("could not clear {}", prefix.display()))?;
        }
        let mut create = shell::command(micromamba()?);
        create.args(["create", "--yes", "--override-channels", "--channel", "conda-forge"]);
        create.arg("--root-prefix").arg(tools.join("micromamba-root")).arg("--prefix").arg(&prefix);
        create.args(self.specifications).stdout(std::io::stderr());
        create.run().with_context(|| format!("could not install {names} from conda-forge"))?;
        fs::write(prefix.join(RECEIPT), self.specifications.join("\n"))?;
        Ok(Installation { prefix })
    }
}

impl Installation {
    pub fn programs_folder(&self) -> PathBuf {
        self.prefix.join(if cfg!(windows) { r"Library\bin" } else { "bin" })
    }

    pub fn program(&self, name: &str) -> Result<PathBuf> {
        let program = shell::executable(&self.programs_folder(), name);
        if !program.is_file() {
            bail!("{} is missing; delete {} and try again", program.display(), self.prefix.display());
        }
        Ok(program)
    }
}

/// micromamba from `PATH`, or else its makers' single-file release.
fn micromamba() -> Result<PathBuf> {
    if let Some(program) = shell::find_program(&["micromamba"]) {
        return Ok(program);
    }
    let program = shell::executable(&shell::tools_folder()?, "micromamba");
    if !program.is_file() {
        let platform = match (OS, ARCH) {
            ("linux", "x86_64") => "linux-64",
            ("linux", "aarch64") => "linux-aarch64",
            ("macos", "x86_64") => "osx-64",
            ("macos", "aarch64") => "osx-arm64",
            ("windows", "x86_64") => "win-64",
            _ => bail!("no micromamba release is known for {OS} on {ARCH}; put `micromamba` on PATH"),
        };
        say("Fetching micromamba");
        let url =
            format!("https://github.com/mamba-org/micromamba-releases/releases/latest/download/micromamba-{platform}");
        shell::download(&url, &program).context("put `micromamba` on PATH and try again")?;
    }
    #[cfg(unix)]
    fs::set_permissions(&program, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    Ok(program)
}
