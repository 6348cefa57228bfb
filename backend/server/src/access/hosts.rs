//! The names and addresses at both ends of a request.
//!
//! The `Host` check stops a foreign page from reaching a local server through a name of its own (DNS rebinding). The
//! `Origin` check stops one from sending forms in a visitor's name.

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    sync::Once,
};

use axum::{
    extract::{ConnectInfo, Request},
    http::{HeaderMap, Version, header, uri::Authority},
};
use if_addrs::Interface;
use url::Position;

use super::Gate;
use crate::{error::AppError, visit::header_text};

const FORWARDED_FOR: &str = "x-forwarded-for";
/// A request with any of these has come through a proxy.
const FORWARDING: [&str; 6] = [FORWARDED_FOR, "forwarded", "via", "x-real-ip", "x-forwarded-host", "x-forwarded-proto"];
/// How the networks of containers and virtual machines are named. No phone is on those.
const VIRTUAL: [&str; 8] = ["docker", "br-", "bridge", "veth", "vEthernet", "virbr", "vmnet", "vboxnet"];

impl Gate {
    pub(super) fn check_names(&self, request: &Request) -> Result<(), AppError> {
        let host = host(request);
        let authority = host.parse::<Authority>().ok().filter(|_| !host.contains('@'));
        let is_ours = |name: &str| is_loopback(name) || self.lists(name) || self.listens_on(name);
        if !authority.is_some_and(|authority| self.lists(host) || is_ours(authority.host())) {
            return Err(AppError::Forbidden(format!(
                "This server does not answer to the name \"{host}\". Its operator can add the name to the \
                 setting allowed_hosts."
            )));
        }
        // Behind a proxy that rewrites `Host`, the page's own origin is a listed name instead.
        let is_own = |(_, from): (&str, &str)| from.eq_ignore_ascii_case(host) || self.lists(from);
        let headers = request.headers();
        if headers.contains_key(header::ORIGIN) && !header_text(headers, "origin").split_once("://").is_some_and(is_own)
        {
            return Err(AppError::Forbidden(
                "Requests from other sites are not accepted. If this site is behind a proxy, its operator can put its \
                 address into the setting public_url."
                    .into(),
            ));
        }
        Ok(())
    }

    fn lists(&self, name: &str) -> bool {
        let public = self.hosting.public_url.iter().map(|url| &url[Position::BeforeHost..Position::AfterPort]);
        self.hosting.allowed_hosts.iter().map(String::as_str).chain(public).any(|ours| ours.eq_ignore_ascii_case(name))
    }

    /// The interfaces are read each time, since a laptop's address changes from room to room.
    fn listens_on(&self, name: &str) -> bool {
        let ours = self.listening_on.ip();
        let is_ours = |wanted| wanted == ours || ours.is_unspecified() && interfaces().any(|own| own.ip() == wanted);
        address_in(name).is_some_and(is_ours)
    }

    /// Such as `http://192.168.1.23:8080`, if the server listens on every address and the computer is in a network.
    pub fn on_local_network(&self) -> Option<String> {
        if !self.listening_on.ip().is_unspecified() {
            return None;
        }
        let usable = interfaces().filter(|own| own.is_oper_up() && !own.is_loopback() && !own.is_link_local());
        let real = usable.filter(|own| !VIRTUAL.iter().any(|start| own.name.starts_with(start)));
        let best = real.filter(|own| own.ip().is_ipv4()).min_by_key(Interface::is_p2p)?;
        Some(format!("http://{}", SocketAddr::new(best.ip(), self.listening_on.port())))
    }

    /// The site's address without a path. It is sound once the names have been checked.
    pub(crate) fn origin(&self, request: &Request) -> String {
        match &self.hosting.public_url {
            Some(url) => url.origin().ascii_serialization(),
            None if says_https(request.headers(), "x-forwarded-proto") => format!("https://{}", host(request)),
            None => format!("http://{}", host(request)),
        }
    }

    /// As a proxy, the browser itself or the settings say.
    pub(crate) fn is_https(&self, headers: &HeaderMap) -> bool {
        let public = || format!("https://{}", header_text(headers, "host"));
        says_https(headers, "x-forwarded-proto")
            || says_https(headers, "origin")
            || self.hosting.public_url.as_ref().is_some_and(|url| url.origin().ascii_serialization() == public())
    }

    /// From the server's own computer, to a site that is not set up for a proxy. A proxy on that computer need not
    /// give itself away.
    pub(crate) fn is_local(&self, request: &Request) -> bool {
        let hosting = &self.hosting;
        let is_public =
            hosting.public_url.is_some() || !hosting.allowed_hosts.is_empty() || !hosting.trusted_proxies.is_empty();
        // A bare `proxy_pass` in nginx adds no header and names loopback as the host, but speaks HTTP/1.0.
        let is_forwarded = request.version() == Version::HTTP_10
            || FORWARDING.iter().any(|name| request.headers().contains_key(*name));
        peer(request).is_loopback() && !is_public && !is_forwarded
    }

    /// Each proxy appends the address that it was asked from, so the list is true from its end back to the first
    /// address that is no trusted proxy. What comes before that is the client's own claim.
    pub(crate) fn client(&self, request: &Request) -> IpAddr {
        let is_trusted = |address: IpAddr| self.hosting.trusted_proxies.iter().any(|proxy| proxy.contains(address));
        let lines = request.headers().get_all(FORWARDED_FOR).iter();
        let mut hops = lines.flat_map(|line| line.as_bytes().split(|byte| *byte == b','));
        let mut client = peer(request);
        if self.hosting.trusted_proxies.is_empty() && request.headers().contains_key(FORWARDED_FOR) {
            static WARNING: Once = Once::new();
            WARNING.call_once(|| {
                tracing::warn!("if {client} is your proxy, add it to trusted_proxies, or all visitors share one limit")
            });
        }
        while is_trusted(client)
            && let Some(earlier) = hops.next_back().and_then(|hop| address_in(str::from_utf8(hop).ok()?.trim()))
        {
            client = earlier;
        }
        client
    }
}

/// The other end of the connection.
pub fn peer(request: &Request) -> IpAddr {
    let peer = request.extensions().get::<ConnectInfo<SocketAddr>>();
    peer.map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip().to_canonical())
}

/// Whether this name, which has no port, means "this computer" to whoever uses it.
pub fn is_loopback(name: &str) -> bool {
    name.eq_ignore_ascii_case("localhost") || address_in(name).is_some_and(|address| address.is_loopback())
}

fn host(request: &Request) -> &str {
    match header_text(request.headers(), "host") {
        "" => request.uri().authority().map_or("", Authority::as_str),
        host => host,
    }
}

/// With or without brackets and a port.
fn address_in(text: &str) -> Option<IpAddr> {
    let address = text.parse().map(|with_port: SocketAddr| with_port.ip());
    address.or_else(|_| text.trim_matches(['[', ']']).parse()).ok().map(|address| address.to_canonical())
}

fn says_https(headers: &HeaderMap, name: &str) -> bool {
    header_text(headers, name).starts_with("https")
}

fn interfaces() -> impl Iterator<Item = Interface> {
    if_addrs::get_if_addrs().unwrap_or_default().into_iter()
}
