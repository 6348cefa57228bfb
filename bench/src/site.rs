//! A running server, as one visitor's browser meets it.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use collex_protocol::{ModelState, Status};
use collex_tests::museum::{Museum, Server};
use itertools::Itertools;
use regex::Regex;
use reqwest::{Client, Method, RequestBuilder, header};
use serde::de::DeserializeOwned;
use serde_json::json;
use url::Url;

use crate::timing::since;

pub struct Site {
    server: Server,
    client: Client,
    start_page: Url,
}

pub struct Answered {
    /// The chat's address.
    pub chat: Url,
    /// Until the first tool's result that has records, if there is one.
    pub cards_ms: Option<f64>,
}

impl Site {
    pub fn serve(museum: &Museum) -> Result<Self> {
        let server = museum.serve();
        Ok(Self { start_page: server.url.parse()?, client: Client::builder().cookie_store(true).build()?, server })
    }

    /// The path is given as its segments, which are encoded here.
    pub fn address(&self, segments: &[&str], query: &[(&str, &str)]) -> Url {
        let mut address = self.start_page.clone();
        address.path_segments_mut().expect("it is an HTTP address").pop_if_empty().extend(segments);
        if !query.is_empty() {
            address.query_pairs_mut().extend_pairs(query);
        }
        address
    }

    /// The size of the reply, compressed as for a browser.
    pub async fn fetch(&self, address: Url) -> Result<usize> {
        let request = self.client.get(address).header(header::ACCEPT_ENCODING, "gzip, br");
        Ok(request.send().await?.error_for_status()?.bytes().await?.len())
    }

    pub async fn json<T: DeserializeOwned>(&self, address: Url) -> Result<T> {
        Ok(self.client.get(address).send().await?.error_for_status()?.json().await?)
    }

    pub fn post(&self, address: Url) -> RequestBuilder {
        self.client.post(address)
    }

    pub fn request(&self, method: Method, path: &str) -> Result<RequestBuilder> {
        Ok(self.client.request(method, self.start_page.join(path)?))
    }

    /// As the curator, by the link that the server has printed.
    pub async fn sign_in(&self) -> Result<()> {
        let password = "a password for the benchmark";
        let form = [("new", password), ("again", password)];
        self.client.post(self.server.sign_in_link()).form(&form).send().await?.error_for_status()?;
        Ok(())
    }

    /// Waits for the models that the server loads by itself.
    pub async fn until_ready(&self, models: usize) -> Result<()> {
        loop {
            let status: Status = self.json(self.address(&["api", "status"], &[])).await?;
            let states = status.models.iter().take(models).map(|model| &model.state).collect_vec();
            ensure!(!states.iter().any(|state| matches!(state, ModelState::Failed { .. })), "{states:?}");
            if status.awaiting_vectors == 0 && states.iter().all(|&state| *state == ModelState::Ready) {
                return Ok(());
            }
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    }

    /// Reads the whole answer. Without a chat it starts one.
    pub async fn ask(&self, chat: Option<Url>, text: &str) -> Result<Answered> {
        let (start, chat) = (Instant::now(), chat.unwrap_or_else(|| self.address(&["api", "chats"], &[])));
        let mut reply = self.post(chat.clone()).json(&json!({ "text": text })).send().await?.error_for_status()?;
        let named = reply.headers().get(header::LOCATION).map(|path| path.to_str()).transpose()?;
        let chat = named.map_or(Ok(chat), |path| self.start_page.join(path))?;
        let (mut events, mut cards_ms) = (vec![], None);
        while let Some(chunk) = reply.chunk().await? {
            events.extend(chunk);
            if cards_ms.is_none() && String::from_utf8_lossy(&events).contains(r#""kind":"records","records":[{"#) {
                cards_ms = Some(since(start));
            }
        }
        Ok(Answered { chat, cards_ms })
    }

    /// The start page and all that it loads but pictures, in bytes on the wire.
    pub async fn first_load(&self) -> Result<usize> {
        let page = self.client.get(self.start_page.clone()).send().await?.text().await?;
        let mut addresses = vec![self.start_page.clone()];
        for found in Regex::new(r#"(?:src|href)="([^"]*/assets/[^"]*)""#)?.captures_iter(&page) {
            let asset = self.start_page.join(&found[1])?;
            if asset.path().ends_with("islands.js") {
                addresses.extend([asset.join("collex.js")?, asset.join("collex_bg.wasm")?]);
            }
            addresses.push(asset);
        }
        let mut bytes = 0;
        for address in addresses.into_iter().unique() {
            bytes += self.fetch(address).await?;
        }
        Ok(bytes)
    }

    /// The server's anonymous memory, where the system tells it.
    pub fn memory_gigabytes(&self) -> Option<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.server.pid())).ok()?;
        let kilobytes = status.lines().find_map(|line| line.strip_prefix("RssAnon:")?.trim().strip_suffix(" kB"))?;
        Some(kilobytes.parse::<f64>().ok()? * 1024. / 1e9)
    }
}
