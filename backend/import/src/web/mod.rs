//! Everything that an import asks of the web. `guard` says where it may ask, `client` asks politely, and `queue`
//! fetches the pictures that records give by address.

mod client;
mod guard;
mod queue;

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use percent_encoding::percent_decode_str;
use url::Url;

pub(crate) use self::queue::{Underway, fetch_for};
pub use self::queue::{fetch_pictures, keep_fetching};
use self::{client::Client, guard::Allowed};
use crate::{Input, Result, Step, progress::Meter, reading::Web};

/// Of a manifest or a page of records, which is held in memory.
const MAX_DOCUMENT_BYTES: u64 = 128 << 20;
const MAX_DOWNLOAD_BYTES: u64 = 20 << 30;

/// The text as an address that could be fetched.
pub(crate) fn address(text: &str) -> Option<Url> {
    let starts = |scheme: &str| text.get(..scheme.len()).is_some_and(|start| start.eq_ignore_ascii_case(scheme));
    (starts("http://") || starts("https://")).then(|| text.parse().ok()).flatten()
}

/// Without its password.
pub(crate) fn shown(address: &Url) -> String {
    let mut shown = address.clone();
    shown.set_password(None).ok();
    shown.into()
}

/// The [`Web`] of one import.
pub(crate) struct Documents {
    client: Client,
    /// The source's own address, and the file that it gave or why none.
    own: Option<(Url, Result<PathBuf, String>)>,
}

impl Documents {
    /// Whoever typed an address has allowed its host and port.
    pub fn new(hosts: &[String], source: &Input) -> Self {
        let typed = if let Input::Address(address) = source { Some(address) } else { None };
        Self { client: Client::new(Allowed::new(hosts, typed)), own: None }
    }

    pub fn client(&self) -> &Client {
        &self.client
    }

    /// Saves the source itself, which may be a large archive. If that fails, [`Web::get`] says why.
    pub fn download(&mut self, address: &Url, folder: &Path, meter: &mut Meter) -> Result<Option<PathBuf>> {
        let last = address.path_segments().and_then(Iterator::last).unwrap_or_default();
        let name =
            percent_decode_str(last).decode_utf8_lossy().replace(|c: char| !c.is_alphanumeric() && c != '.', "-");
        let is_fit = (1..100).contains(&name.len()) && !name.starts_with('.');
        let path = folder.join(if is_fit { &name } else { "download" });
        meter.begin(Step::Unpacking, None, None);
        let mut told = 0;
        let saving = self.client.get(address, MAX_DOWNLOAD_BYTES, || File::create(&path));
        let saved = self.client.wait(saving, &mut || {
            let megabytes = fs::metadata(&path).map_or(0, |file| file.len() >> 20).max(told);
            meter.advance(megabytes - std::mem::replace(&mut told, megabytes))
        })?;
        let (_, saved) = self.own.insert((address.clone(), saved.map(|_| path).map_err(|failure| failure.to_string())));
        Ok(saved.clone().ok())
    }
}

impl Web for Documents {
    fn get(&self, address: &Url) -> Result<Vec<u8>, String> {
        match self.own.as_ref().filter(|(own, _)| own == address).map(|(_, saved)| saved.clone()).transpose()? {
            Some(file) if file.metadata().is_ok_and(|file| file.len() > MAX_DOCUMENT_BYTES) => {
                Err(format!("it is larger than {} MB; download it and import the file", MAX_DOCUMENT_BYTES >> 20))
            }
            Some(file) => fs::read(file).map_err(|error| error.to_string()),
            None => {
                let getting = self.client.get(address, MAX_DOCUMENT_BYTES, || Ok(vec![]));
                let got = self.client.wait(getting, &mut || Ok(())).map_err(|error| error.to_string())?;
                got.map_err(|failure| failure.to_string())
            }
        }
    }
}
