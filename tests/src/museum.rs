//! The real `collex` binary on a data folder of its own.

use std::{
    ffi::OsStr,
    fs::{self, File},
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command, ExitStatus, Output, Stdio},
    sync::{Arc, Condvar, Mutex},
    time::Duration,
};

use serde_json::Value;
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::provider::MockProvider;

/// A developer's own settings and keys must not reach a test. Where the models are kept may.
fn is_private(variable: &str) -> bool {
    variable != "COLLEX_MODELS"
        && ["COLLEX_", "OPENAI_", "GEMINI_", "OPENROUTER_"].iter().any(|start| variable.starts_with(start))
}

pub struct Museum {
    folder: TempDir,
    settings: Vec<(String, String)>,
}

/// A running `collex serve`. Dropping it is a `kill -9`.
pub struct Server {
    process: Child,
    /// The start page, with a closing slash.
    pub url: String,
    log: Arc<(Mutex<String>, Condvar)>,
}

impl Museum {
    /// An empty catalogue. The built-in chat and vision models are off, since loading them takes gigabytes.
    pub fn empty() -> Self {
        let museum = Self { folder: TempDir::new().unwrap(), settings: vec![] };
        museum.with("COLLEX_BUILT_IN_MODEL", "off").with("COLLEX_BUILT_IN_VISION_MODEL", "off")
    }

    /// The sample with its vectors, so it needs the embedding model. It is imported once for each build.
    pub fn with_sample() -> Self {
        let shared = binary().with_file_name("indexed-sample");
        let lock = File::create(shared.with_extension("lock")).unwrap();
        lock.lock().unwrap();
        let build = format!("{:?}", fs::metadata(binary()).unwrap().modified().unwrap());
        let stamp = shared.with_extension("build");
        if fs::read_to_string(&stamp).ok().as_ref() != Some(&build) {
            let first = Self::empty();
            first.json(["import", "--sample"]);
            fs::remove_dir_all(&shared).ok();
            copy(&first.data(), &shared);
            fs::write(stamp, build).unwrap();
        }
        let museum = Self::empty();
        copy(&shared, &museum.data());
        museum
    }

    /// The same settings, and a data folder that does not exist yet.
    pub fn twin(&self) -> Self {
        Self { folder: TempDir::new().unwrap(), settings: self.settings.clone() }
    }

    /// Sets an environment variable for every later command.
    pub fn with(mut self, variable: &str, value: &str) -> Self {
        self = self.without(variable);
        self.settings.push((variable.to_owned(), value.to_owned()));
        self
    }

    fn without(mut self, variable: &str) -> Self {
        self.settings.retain(|(known, _)| known != variable);
        self
    }

    pub fn with_built_in_model(self) -> Self {
        self.without("COLLEX_BUILT_IN_MODEL")
    }

    pub fn with_built_in_vision(self) -> Self {
        self.without("COLLEX_BUILT_IN_VISION_MODEL")
    }

    pub fn with_provider(self, provider: &MockProvider) -> Self {
        self.with("COLLEX_CHAT_URL", &provider.url())
    }

    pub fn data(&self) -> PathBuf {
        self.folder.path().join("data")
    }

    /// A place for a test's own files.
    pub fn scratch(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The stored JPEG of a picture as a HIT gives it.
    pub fn picture(&self, picture: &Value) -> PathBuf {
        let hash = picture["hash"].as_str().expect("the record has a picture");
        self.data().join(format!("pictures/full/{}/{hash}.jpg", &hash[..2]))
    }

    pub fn command(&self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Command {
        let mut command = Command::new(binary());
        for (variable, _) in std::env::vars_os().filter(|(variable, _)| is_private(&variable.to_string_lossy())) {
            command.env_remove(variable);
        }
        command
            .envs(self.settings.iter().cloned())
            .env("COLLEX_DATA", self.data())
            .args(arguments)
            .stdin(Stdio::null());
        command
    }

    pub fn run(&self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Output {
        self.command(arguments).output().unwrap()
    }

    /// Runs a command with `--json`, which must succeed.
    pub fn json(&self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Value {
        let output = self.command(arguments).arg("--json").output().unwrap();
        assert!(output.status.success(), "collex failed: {}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).expect("stdout holds only JSON")
    }

    /// Runs a command that must fail, and returns its stderr.
    pub fn error(&self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
        let output = self.run(arguments);
        assert!(!output.status.success(), "collex succeeded: {}", String::from_utf8_lossy(&output.stdout));
        String::from_utf8_lossy(&output.stderr).into_owned()
    }

    pub fn serve(&self) -> Server {
        self.serve_on(0)
    }

    /// For a restart that a browser should take for the same site.
    pub fn serve_on(&self, port: u16) -> Server {
        Server::start(self.command(["serve", "--port", &port.to_string()]))
    }
}

impl Server {
    /// Waits until the command has printed its start page.
    pub fn start(mut command: Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let log = Arc::<(Mutex<String>, Condvar)>::default();
        let (stderr, kept) = (BufReader::new(process.stderr.take().unwrap()), log.clone());
        std::thread::spawn(move || {
            for line in stderr.lines().map_while(Result::ok) {
                eprintln!("{line}");
                kept.0.lock().unwrap().extend([line.as_str(), "\n"]);
                kept.1.notify_all();
            }
        });
        let first_line = BufReader::new(process.stdout.take().unwrap()).lines().next();
        let mut server = Server { process, url: String::new(), log };
        server.url = first_line.expect("the server starts").unwrap();
        server
    }

    pub fn pid(&self) -> u32 {
        self.process.id()
    }

    #[cfg(unix)]
    pub fn signal(&self, signal: libc::c_int) {
        // SAFETY: It takes only numbers. The child has not been waited for, so the id is still its own.
        assert_eq!(unsafe { libc::kill(self.process.id() as libc::pid_t, signal) }, 0);
    }

    /// From now on, its writes fail from this offset of any file, as on a full disk. `None` lifts that.
    #[cfg(target_os = "linux")]
    pub fn limit_files(&self, bytes: Option<u64>) {
        let limit = libc::rlimit { rlim_cur: bytes.unwrap_or(libc::RLIM_INFINITY), rlim_max: libc::RLIM_INFINITY };
        let process = self.process.id() as libc::pid_t;
        // SAFETY: The new limit outlives the call, and the old one is not asked for.
        assert_eq!(unsafe { libc::prlimit(process, libc::RLIMIT_FSIZE, &limit, std::ptr::null_mut()) }, 0);
    }

    /// Waits until it has ended by itself.
    pub fn exit(mut self) -> ExitStatus {
        self.process.wait().unwrap()
    }

    pub fn port(&self) -> u16 {
        self.url.parse::<reqwest::Url>().unwrap().port().unwrap()
    }

    /// What it has written to stderr so far.
    pub fn log(&self) -> String {
        self.log.0.lock().unwrap().clone()
    }

    /// The same, once it holds this text.
    pub fn log_with(&self, text: &str) -> String {
        let (log, grown) = &*self.log;
        let waited = grown.wait_timeout_while(log.lock().unwrap(), Duration::from_secs(60), |log| !log.contains(text));
        waited.unwrap().0.clone()
    }

    /// The one-time link that it prints while the curator has no password.
    pub fn sign_in_link(&self) -> String {
        let start = format!("{}curator/", self.url);
        let link = |log: &str| log.split_whitespace().find(|word| word.starts_with(&start)).map(str::to_owned);
        let (log, grown) = &*self.log;
        let waited = grown.wait_timeout_while(log.lock().unwrap(), Duration::from_secs(60), |log| link(log).is_none());
        link(&waited.unwrap().0).expect("the server prints a sign-in link")
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

/// Test programs lie in `deps`, one folder below the binary.
fn binary() -> PathBuf {
    let test = std::env::current_exe().unwrap();
    let binary = test.ancestors().nth(2).unwrap().join(format!("collex{}", std::env::consts::EXE_SUFFIX));
    assert!(binary.exists(), "build the collex binary first: cargo build --workspace");
    binary
}

fn copy(from: &Path, to: &Path) {
    for entry in WalkDir::new(from).into_iter().map(Result::unwrap) {
        let copy = to.join(entry.path().strip_prefix(from).unwrap());
        if entry.file_type().is_dir() {
            fs::create_dir_all(copy).unwrap();
        } else {
            fs::copy(entry.path(), copy).unwrap();
        }
    }
}
