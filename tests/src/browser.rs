//! A headless Chromium with a profile of its own, driven as a visitor would use it.
//!
//! Pages may stream without end, so nothing here waits for a page to load: every step waits for what it needs to see.

mod accessibility;
mod printing;

use std::{
    env, fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

pub use accessibility::{ARROW_DOWN, ARROW_RIGHT, ENTER};
use fantoccini::{
    Client, ClientBuilder, Locator,
    actions::{InputSource, MouseActions, PointerAction, TouchActions},
    elements::Element,
    key::Key,
};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tempfile::TempDir;

/// Long enough for a real model on a busy machine. Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(120);
const DOWNLOADS: &str = "downloads";
const DRIVER_TRIES: usize = 10;
/// Defines `shown(selector)` for scripts: the matching elements that a visitor can see.
const SHOWN: &str = "const shown = s => [...document.querySelectorAll(s)].filter(e => e.checkVisibility());";
pub const MESSAGE: &str = "#composer [name=text]";

pub struct Browser {
    client: Client,
    session: String,
    to_driver: reqwest::Client,
    driver: Driver,
}

struct Driver {
    process: Child,
    profile: TempDir,
}

/// Chromium talks to the driver through a pipe, and so ends with it.
impl Drop for Driver {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

/// chromedriver takes a free IPv6 port and then wants the same one in IPv4, where another test may have it. It
/// exits then, and is started again.
fn start_driver() -> (Child, String) {
    let program = env::var_os("COLLEX_TEST_CHROMEDRIVER").unwrap_or("chromedriver".into());
    let mut said = vec![];
    for _ in 0..DRIVER_TRIES {
        let process = Command::new(&program).arg("--port=0").stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut process = process.expect("install chromedriver, or name it in COLLEX_TEST_CHROMEDRIVER");
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines().map_while(Result::ok);
        let port = |line: String| Some(line.split_once("successfully on port ")?.1.replace('.', ""));
        if let Some(port) = lines.by_ref().inspect(|line| said.push(line.clone())).find_map(port) {
            std::thread::spawn(move || lines.for_each(drop));
            return (process, format!("http://127.0.0.1:{port}"));
        }
        said.push(format!("{:?}", process.wait()));
    }
    panic!("chromedriver does not start:\n{}", said.join("\n"))
}

/// A finished turn as it is shown.
#[derive(Debug)]
pub struct Reply {
    pub text: String,
    /// The titles and identifiers of the record cards.
    pub titles: Vec<String>,
    pub identifiers: Vec<String>,
    pub collections: Vec<String>,
    pub ideas: Vec<String>,
    /// What is said about how well the cards fit.
    pub notes: String,
}

impl Browser {
    pub async fn open() -> Self {
        let (process, address) = start_driver();
        let profile = TempDir::new().unwrap();
        let mut arguments = vec![
            format!("--user-data-dir={}", profile.path().display()),
            "--headless=new --remote-debugging-pipe --disable-gpu --disable-dev-shm-usage".into(),
            "--disable-background-networking --disable-component-update --no-proxy-server".into(),
            "--window-size=1280,900 --accept-lang=en".into(),
        ];
        arguments.extend(made_by_root(profile.path()).then(|| "--no-sandbox".into()));
        let (folder, flags) = arguments.split_first().unwrap();
        let arguments: Vec<_> = flags.iter().flat_map(|line| line.split(' ')).chain([folder.as_str()]).collect();

        let downloads = json!({ "download.default_directory": profile.path().join(DOWNLOADS) });
        let mut options = json!({ "args": arguments, "prefs": downloads });
        let driver = Driver { process, profile };
        if let Ok(chromium) = env::var("COLLEX_TEST_CHROMIUM") {
            options["binary"] = chromium.into();
        }
        let wishes = json!({
            "pageLoadStrategy": "none",
            "timeouts": { "script": PATIENCE.as_millis() as u64 },
            "goog:chromeOptions": options,
            "goog:loggingPrefs": { "browser": "ALL" },
        });
        let mut builder = ClientBuilder::new(HttpConnector::new());
        let client = builder.capabilities(wishes.as_object().unwrap().clone()).connect(&address).await;
        let client = client.expect("install Chromium, or name it in COLLEX_TEST_CHROMIUM");
        let session = format!("{address}/session/{}", client.session_id().await.unwrap().unwrap());
        let to_driver = reqwest::Client::builder().no_proxy().pool_max_idle_per_host(0).build().unwrap();
        Self { client, session, to_driver, driver }
    }

    /// Runs a script, which has `shown(selector)` and gets `argument` as `arguments[0]`.
    pub async fn run(&self, script: &str, argument: impl Into<Value>) -> Value {
        self.client.execute(&format!("{SHOWN}{script}"), vec![argument.into()]).await.unwrap()
    }

    /// Waits until a JavaScript expression is true.
    pub async fn until(&self, condition: &str, argument: impl Into<Value>) {
        let (script, argument) = (format!("{SHOWN} return !!({condition})"), argument.into());
        let start = Instant::now();
        while !self.client.execute(&script, vec![argument.clone()]).await.is_ok_and(|met| met == true) {
            if start.elapsed() > PATIENCE {
                let (page, errors) = (self.text("body").await, self.errors().await);
                panic!("gave up waiting for {condition} with {argument}\nconsole: {errors:?}\npage:\n{page}");
            }
            tokio::time::sleep(Duration::from_millis(40)).await;
        }
    }

    pub async fn sees(&self, selector: &str, text: &str) {
        let condition = "shown(arguments[0][0]).some(e => e.innerText.includes(arguments[0][1]))";
        self.until(condition, json!([selector, text])).await;
    }

    pub async fn texts(&self, selector: &str) -> Vec<String> {
        serde_json::from_value(self.run("return shown(arguments[0]).map(e => e.innerText.trim())", selector).await)
            .unwrap()
    }

    pub async fn text(&self, selector: &str) -> String {
        self.texts(selector).await.join("\n")
    }

    pub async fn url(&self) -> String {
        self.run("return location.href", ()).await.as_str().unwrap().to_owned()
    }

    pub async fn goto(&self, url: &str) {
        self.navigating(async { self.client.goto(url).await.unwrap() }).await;
    }

    pub async fn reload(&self) {
        self.navigating(async { self.client.refresh().await.unwrap() }).await;
    }

    /// Clicks something that leads to another page.
    pub async fn follow(&self, selector: &str) {
        self.navigating(self.click(selector)).await;
    }

    async fn navigating(&self, action: impl Future<Output = ()>) {
        self.run("window.left = true", ()).await;
        action.await;
        self.until("!window.left && document.querySelector('main > *')", ()).await;
        self.ready().await;
    }

    /// Until the page's islands, if it has any, are running. A page without islands may still be streaming.
    async fn ready(&self) {
        let waiting = "leptos-island :is(.conversation, .viewer, .copyable, .zoom):not([data-ready])";
        let whole = "document.readyState == 'complete' || document.querySelector('[data-slot=stop] button')";
        self.until(&format!("({whole}) && !document.querySelector(arguments[0])"), waiting).await;
    }

    async fn element(&self, selector: &str) -> Element {
        self.until("shown(arguments[0]).length", selector).await;
        let mark = "document.querySelector('[data-chosen]')?.removeAttribute('data-chosen');
            const element = shown(arguments[0])[0];
            element.dataset.chosen = '';
            element.scrollIntoView({ block: 'center' })";
        self.run(mark, selector).await;
        self.client.find(Locator::Css("[data-chosen]")).await.unwrap()
    }

    pub async fn click(&self, selector: &str) {
        self.element(selector).await.click().await.unwrap();
    }

    /// Drags the `mouse`, or else a finger, between two points given in fractions of an element.
    pub async fn drag(&self, selector: &str, pointer: &str, from: [f64; 2], to: [f64; 2]) {
        self.until("shown('img').every(picture => picture.complete || picture.loading == 'lazy')", ()).await;
        self.element(selector).await;
        let bounds = self.run("return shown(arguments[0])[0].getBoundingClientRect().toJSON()", selector).await;
        let along = |start: &str, length: &str, share: f64| {
            (bounds[start].as_f64().unwrap() + bounds[length].as_f64().unwrap() * share).round()
        };
        let go = |[x, y]: [f64; 2]| PointerAction::MoveTo {
            duration: None,
            x: along("x", "width", x),
            y: along("y", "height", y),
        };
        let steps = [go(from), PointerAction::Down { button: 0 }, go(to), PointerAction::Up { button: 0 }].into_iter();
        let dragged = match pointer {
            "mouse" => {
                self.client.perform_actions(steps.fold(MouseActions::new(pointer.into()), InputSource::then)).await
            }
            _ => self.client.perform_actions(steps.fold(TouchActions::new(pointer.into()), InputSource::then)).await,
        };
        dragged.unwrap();
    }

    /// Replaces what a field holds.
    pub async fn fill(&self, selector: &str, text: &str) {
        let field = self.element(selector).await;
        field.clear().await.unwrap();
        field.send_keys(text).await.unwrap();
    }

    pub async fn press_enter(&self, selector: &str) {
        self.element(selector).await.send_keys(&Key::Enter.to_string()).await.unwrap();
    }

    /// Waits until the browser has saved a file whose name ends so, and takes its text.
    pub async fn downloaded(&self, ending: &str) -> String {
        let (folder, start) = (self.driver.profile.path().join(DOWNLOADS), Instant::now());
        loop {
            let mut files = fs::read_dir(&folder).into_iter().flatten().flatten().map(|entry| entry.path());
            // An empty file may hold the name while the download runs.
            if let Some(file) = files.find(|file| file.to_string_lossy().ends_with(ending))
                && let Some(text) = fs::read_to_string(&file).ok().filter(|text| !text.is_empty())
            {
                fs::remove_file(file).unwrap();
                return text;
            }
            assert!(start.elapsed() < PATIENCE, "no file *{ending} was downloaded");
            tokio::time::sleep(Duration::from_millis(40)).await;
        }
    }

    pub async fn attach(&self, input: &str, file: &Path) {
        let input = self.client.find(Locator::Css(&format!("input[name={input}]"))).await.unwrap();
        input.send_keys(file.to_str().unwrap()).await.unwrap();
    }

    /// Does something that starts a turn, and waits until that turn is on the page.
    pub async fn starting(&self, action: impl Future<Output = ()>) {
        self.run("document.querySelectorAll('.turn').forEach(turn => turn.dataset.old = '')", ()).await;
        action.await;
        self.until("document.querySelector('.turn:last-child:not([data-old]) [data-slot=stop]')", ()).await;
        self.ready().await;
    }

    /// Sends a message without waiting for the answer.
    pub async fn send(&self, message: &str) {
        self.fill(MESSAGE, message).await;
        self.starting(self.press_enter(MESSAGE)).await;
    }

    pub async fn ask(&self, message: &str) -> Reply {
        self.send(message).await;
        self.reply().await
    }

    /// Clicks an example, an idea or a retry.
    pub async fn choose(&self, selector: &str) -> Reply {
        self.starting(self.click(selector)).await;
        self.reply().await
    }

    /// Waits for the end of the last turn.
    pub async fn reply(&self) -> Reply {
        self.until("shown('.turn:last-child .retry').length && document.readyState == 'complete'", ()).await;
        let texts = async |selector: &str| self.texts(&format!(".turn:last-child {selector}")).await;
        Reply {
            text: texts(":is([data-slot=answer], .ending)").await.join("\n"),
            titles: texts(".card .title").await,
            identifiers: texts(".card .identifier").await,
            collections: texts(".collection-card .title").await,
            ideas: texts(".idea-card .title").await,
            notes: texts(".note").await.join("\n"),
        }
    }

    /// A command that only ChromeDriver has.
    async fn driver(&self, command: &str, body: Value) -> Value {
        let request = self.to_driver.post(format!("{}/{command}", self.session)).json(&body);
        request.send().await.unwrap().error_for_status().unwrap().json().await.unwrap()
    }

    /// The console's errors since the last call: script failures, failed requests and breaches of the policy.
    pub async fn errors(&self) -> Vec<String> {
        let log = self.driver("se/log", json!({ "type": "browser" })).await;
        let entries = log["value"].as_array().expect("the driver keeps a log").iter();
        entries.filter(|entry| entry["level"] == "SEVERE").map(|entry| entry["message"].to_string()).collect()
    }

    /// Nothing went wrong, every picture shows, and everything the page loaded or refers to lies beneath `base`.
    pub async fn assert_sound(&self, base: &str) {
        self.run("shown('img').forEach(picture => picture.loading = 'eager')", ()).await;
        self.until("shown('img').every(picture => picture.naturalWidth > 0)", ()).await;
        let strays = "return [
            ...performance.getEntriesByType('resource').map(entry => entry.name),
            ...[...document.querySelectorAll('[src], [href]:not([rel~=nofollow]), [action]')]
                .map(e => e.src || e.href || e.action),
        ].filter(address => !address.startsWith(arguments[0]) && !address.startsWith('blob:'))";
        assert_eq!(self.run(strays, base).await, json!([]));
        assert_eq!(self.errors().await, [""; 0]);
    }
}

/// Chromium's sandbox does not start as root.
#[cfg(unix)]
fn made_by_root(file: &Path) -> bool {
    std::os::unix::fs::MetadataExt::uid(&file.metadata().unwrap()) == 0
}

#[cfg(not(unix))]
fn made_by_root(_: &Path) -> bool {
    false
}
