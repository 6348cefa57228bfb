//! The settings of a public site, checked and handed to the server. `docs/hosting.md` explains them.

use std::{fs::File, io::Read, net::IpAddr, path::Path, time::Duration};

use anyhow::{Context, Result, anyhow, ensure};
use collex_server::{Branding, Hosting, Logo};
use collex_visitors::{Retention, TOKEN_PREFIX};
use ip_network::IpNetwork;

use crate::settings::Settings;

/// In characters. Guesses are slowed down, not ruled out.
const SHORTEST_CODE: usize = 6;

impl Settings {
    pub fn hosting(&self, folder: &Path) -> Result<Hosting> {
        let filled =
            |text: &Option<String>| text.as_deref().map(str::trim).filter(|it| !it.is_empty()).map(str::to_owned);
        let access_code = filled(&self.access_code);
        if let Some(code) = &access_code {
            ensure!(code.chars().count() >= SHORTEST_CODE, "access_code needs at least {SHORTEST_CODE} characters");
            ensure!(!code.starts_with(TOKEN_PREFIX), "access_code must not start like an API token");
        }
        ensure!((0.0..=1000.0).contains(&self.rate_limits), "rate_limits must be from 0, which lifts them, to 1000");
        ensure!(self.request_seconds > 0, "request_seconds must be above 0");
        for host in &self.allowed_hosts {
            ensure!(!host.contains(['/', '*']), "allowed_hosts takes whole names such as museum.example, not {host}");
        }
        let colour = filled(&self.colour).map(|colour| colour.parse()).transpose();
        let colour = colour.map_err(|_| anyhow!("colour must be like \"#1d5c8a\""))?;
        let logo = filled(&self.logo).map(|file| logo(&folder.join(file))).transpose()?;
        Ok(Hosting {
            public_url: self.public_url.clone(),
            allowed_hosts: self.allowed_hosts.clone(),
            trusted_proxies: self.trusted_proxies.iter().map(|proxy| network(proxy)).collect::<Result<_>>()?,
            access_code,
            rate_limits: self.rate_limits,
            patience: Duration::from_secs(self.request_seconds.into()),
            retention: Retention { chat_days: self.chat_days, list_days: self.list_days },
            branding: Branding::new(filled(&self.institution), logo, colour),
        })
    }

    /// A path in `public_url` is the base path.
    pub(crate) fn follow_public_url(&mut self) -> Result<()> {
        let Some(url) = &self.public_url else { return Ok(()) };
        let is_plain = url.username().is_empty() && url.password().is_none() && url.query().is_none();
        ensure!(
            matches!(url.scheme(), "http" | "https") && is_plain,
            "public_url must be like https://museum.example/chat"
        );
        let (path, base) = (url.path().trim_matches('/'), self.base_path.trim_matches('/'));
        ensure!(
            path.is_empty() || base.is_empty() || path == base,
            "public_url has the path /{path}, but base_path is /{base}; leave base_path out"
        );
        if base.is_empty() {
            self.base_path = path.to_owned();
        }
        Ok(())
    }
}

fn network(text: &str) -> Result<IpNetwork> {
    let network = text.parse::<IpAddr>().map(IpNetwork::from).or_else(|_| IpNetwork::from_str_truncate(text));
    network.map_err(|_| anyhow!("trusted_proxies takes addresses such as 127.0.0.1 or 10.0.0.0/8, not {text}"))
}

fn logo(path: &Path) -> Result<Logo> {
    let mut file = vec![];
    let read = File::open(path).and_then(|opened| opened.take(Logo::MAX_BYTES + 1).read_to_end(&mut file));
    let length = read.with_context(|| format!("cannot read the logo {}", path.display()))?;
    ensure!(length as u64 <= Logo::MAX_BYTES, "the logo {} is larger than 1 MB", path.display());
    Logo::new(file).with_context(|| format!("the logo {} must be a PNG, JPEG, WebP or SVG file", path.display()))
}
