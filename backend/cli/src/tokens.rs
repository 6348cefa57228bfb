//! `collex token`: API tokens, for whoever can read the data folder. A running server follows at once.

use std::path::Path;

use anyhow::{Result, ensure};
use clap::Subcommand;
use collex_visitors::{Account, ApiToken};
use serde_json::json;

use crate::{museum::plain, print::Output};

#[derive(Subcommand)]
pub enum Command {
    /// Make a token and print it, once
    New {
        /// What it is for, such as "monitoring"
        name: String,
        /// Let it import, correct and delete as the curator does
        #[arg(long)]
        curator: bool,
    },
    /// List the tokens' names
    List,
    /// Make a token stop working
    Revoke { name: String },
}

pub fn run(command: Command, folder: &Path, out: Output) -> Result<()> {
    let account = Account::open(folder).map_err(plain)?;
    let (data, text) = match command {
        Command::New { name, curator } => {
            let token = account.new_api_token(&name, curator).map_err(plain)?;
            eprintln!("Send this as \"Authorization: Bearer …\". It cannot be shown again.");
            (json!({ "name": name.trim(), "curator": curator, "token": token }), vec![token])
        }
        Command::List => {
            let described = |ApiToken { name, curates, created }| {
                let line = format!("{created}  {:7}  {name}", if curates { "curator" } else { "reader" });
                (json!({ "name": name, "curator": curates, "created": created }), line)
            };
            let (data, text): (Vec<_>, _) = account.api_tokens().map_err(plain)?.into_iter().map(described).unzip();
            (data.into(), text)
        }
        Command::Revoke { name } => {
            let was_there = account.revoke_api_token(&name).map_err(plain)?;
            ensure!(was_there, "there is no token named \"{name}\"; `collex token list` shows the names");
            (json!({ "revoked": name }), vec![])
        }
    };
    out.write(&data, text)
}
