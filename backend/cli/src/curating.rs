//! The way into the curator's pages: a one-time link, which whoever can read the data folder can have printed.

use std::{net::SocketAddr, path::Path};

use anyhow::Result;
use collex_visitors::{Account, LINK_SECONDS};
use serde_json::json;

use crate::{logging, museum::plain, owner::Access, print::Output, serve::start_page, settings::Settings};

const LINK_HOURS: u32 = LINK_SECONDS / 3600;

/// The start page as the setting `public_url` gives it.
pub fn public_page(settings: &Settings) -> Option<String> {
    settings.public_url.as_ref().map(|url| format!("{}{}/", url.origin().ascii_serialization(), settings.base_path))
}

/// At a server's start. It goes to stderr, since stdout gives the start page alone.
pub fn invite(account: &Account, page: &str) -> Result<()> {
    if account.has_password().map_err(plain)? {
        logging::tell(format!("The curator's pages are at {page}curator"));
    } else if logging::is_json() {
        // Such a log is collected and kept, and whoever has the link becomes the curator.
        logging::tell("The curator has no password yet; `collex curator-link` prints a link that sets one");
    } else {
        let link = collex_server::sign_in_link(page, &account.new_link().map_err(plain)?);
        eprintln!("To import and edit collections, choose the curator's password within {LINK_HOURS} hours at\n{link}");
    }
    Ok(())
}

/// `collex curator-link`. The old password works until the link is used.
pub async fn print_link(folder: &Path, settings: &Settings, out: Output) -> Result<()> {
    let serving = match Access::to(folder).await? {
        Access::Owned(owner) => owner.serving,
        Access::Free(_) => None,
    };
    let account = Account::open(folder).map_err(plain)?;
    if serving.is_none() {
        eprintln!("No server is running, and the link needs one: start `collex serve`.");
    }
    let page = public_page(settings)
        .or(serving)
        .unwrap_or_else(|| start_page(SocketAddr::new(settings.host, settings.port), settings));
    let link = collex_server::sign_in_link(&page, &account.new_link().map_err(plain)?);
    eprintln!("This link sets a new password for the curator, once, within {LINK_HOURS} hours:");
    out.write(&json!({ "link": link }), [link])
}
