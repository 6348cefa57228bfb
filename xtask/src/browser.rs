//! A Chromium and its driver for the browser tests: the ones named or installed, else the system's packages,
//! else Chrome for Testing.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::shell::{self, Run, say};

const CHROMIUM_SETTING: &str = "COLLEX_TEST_CHROMIUM";
const DRIVER_SETTING: &str = "COLLEX_TEST_CHROMEDRIVER";
const CHROMIUM_NAMES: &[&str] = &["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

/// Each package manager with the invocations that install the browser and its driver.
const PACKAGE_MANAGERS: &[(&str, &[&[&str]])] = &[
    ("apt-get", &[&["update"], &["install", "--yes", "--no-install-recommends", "chromium", "chromium-driver"]]),
    ("dnf", &[&["install", "--assumeyes", "chromium", "chromedriver"]]),
    ("pacman", &[&["--sync", "--needed", "--noconfirm", "chromium"]]),
    ("apk", &[&["add", "chromium", "chromium-chromedriver"]]),
];

pub struct Browser {
    chromium: PathBuf,
    driver: PathBuf,
}

impl Browser {
    pub fn obtain() -> Result<Self> {
        if let Some(browser) = Self::installed()? {
            return Ok(browser);
        }
        if let Err(why) = install_packages() {
            say(format!("The system's packages could not be installed: {why:#}"));
        }
        if let Some(browser) = Self::installed()? {
            return Ok(browser);
        }
        Self::chrome_for_testing().with_context(|| {
            format!(
                "the browser tests need Chromium and ChromeDriver: install them (on Debian, `sudo apt-get install \
                 chromium chromium-driver`), or set {CHROMIUM_SETTING} and {DRIVER_SETTING} to their paths"
            )
        })
    }

    /// The variables through which the tests find the two programs.
    pub fn settings(&self) -> [(&'static str, &Path); 2] {
        [(CHROMIUM_SETTING, &self.chromium), (DRIVER_SETTING, &self.driver)]
    }

    fn installed() -> Result<Option<Self>> {
        let (chromium, driver) = (find(CHROMIUM_SETTING, CHROMIUM_NAMES)?, find(DRIVER_SETTING, &["chromedriver"])?);
        Ok(chromium.zip(driver).map(|(chromium, driver)| Self { chromium, driver }))
    }

    /// Google's matching builds of the two, which unpack anywhere.
    fn chrome_for_testing() -> Result<Self> {
        const MAC_PROGRAM: &str = "Google Chrome for Testing.app/Contents/MacOS/Google Chrome for Testing";
        let (platform, program) = match (OS, ARCH) {
            ("linux", "x86_64") => ("linux64", "chrome"),
            ("macos", "x86_64") => ("mac-x64", MAC_PROGRAM),
            ("macos", "aarch64") => ("mac-arm64", MAC_PROGRAM),
            ("windows", "x86_64") => ("win64", "chrome"),
            _ => bail!("no Chrome for Testing is known for {OS} on {ARCH}"),
        };
        let _lock = shell::lock_tools()?;
        let folder = shell::tools_folder()?.join("chrome-for-testing");
        if !folder.is_dir() {
            fetch_chrome_for_testing(platform, &folder)?;
        }
        let browser = Self {
            chromium: shell::executable(&folder.join(format!("chrome-{platform}")), program),
            driver: shell::executable(&folder.join(format!("chromedriver-{platform}")), "chromedriver"),
        };
        if cfg!(target_os = "linux") {
            // It needs libraries that a server may lack; the loader's complaint names the first.
            shell::command(&browser.chromium).arg("--version").read()?;
        }
        Ok(browser)
    }
}

/// The program that `setting` names, else the first of `names` on `PATH`.
fn find(setting: &str, names: &[&str]) -> Result<Option<PathBuf>> {
    Ok(shell::named_file(setting)?.or_else(|| shell::find_program(names)))
}

/// Acts only when already running as root, as in a container; it never asks for more rights than it was given.
fn install_packages() -> Result<()> {
    let is_root = shell::command("id").arg("-u").read().is_ok_and(|user| user == "0");
    let manager = PACKAGE_MANAGERS.iter().find(|(name, _)| shell::find_program(&[name]).is_some());
    let (true, Some((name, invocations))) = (is_root, manager) else { return Ok(()) };
    say(format!("Installing Chromium and ChromeDriver with {name}"));
    invocations
        .iter()
        .try_for_each(|arguments| shell::command(name).args(*arguments).env("DEBIAN_FRONTEND", "noninteractive").run())
}

fn fetch_chrome_for_testing(platform: &str, folder: &Path) -> Result<()> {
    say("Fetching Chrome for Testing");
    let version = shell::curl("https://googlechromelabs.github.io/chrome-for-testing/LATEST_RELEASE_STABLE").read()?;
    ensure!(version.split('.').all(|part| part.parse::<u32>().is_ok()), "its version list gave no version number");
    let partial = folder.with_extension("partial");
    fs::create_dir_all(&partial)?;
    for program in ["chrome", "chromedriver"] {
        let name = format!("{program}-{platform}.zip");
        let url = format!("https://storage.googleapis.com/chrome-for-testing-public/{version}/{platform}/{name}");
        shell::download(&url, &partial.join(&name))?;
        // The tar of macOS and Windows reads zip archives; GNU's does not.
        let (unpacker, flags) = if cfg!(target_os = "linux") { ("unzip", "-qo") } else { ("tar", "-xf") };
        shell::command(unpacker).args([flags, &name]).current_dir(&partial).run()?;
        fs::remove_file(partial.join(name))?;
    }
    Ok(fs::rename(partial, folder)?)
}
