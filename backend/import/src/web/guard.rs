//! Keeps addresses that come from data away from this machine and its network, unless the operator allows the host.

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    sync::Arc,
};

use ip_network::{Ipv4Network, Ipv6Network};
use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use url::{Host, Url};

use super::client::Failure;

/// Hosts as they are written, each with its port unless any will do.
#[derive(Clone)]
pub(super) struct Allowed(Arc<[(Host, Option<u16>)]>);

impl Allowed {
    /// Each host is `name`, `name:port` or an address on it.
    pub fn new(hosts: &[String], typed: Option<&Url>) -> Self {
        let of_address = |address: &Url| Some((address.host()?.to_owned(), address.port_or_known_default()));
        let read = |written: &String| match (super::address(written.trim()), written.trim().parse()) {
            (Some(address), _) => of_address(&address),
            (_, Ok(IpAddr::V6(bare))) => Some((Host::Ipv6(bare), None)),
            _ => {
                let with_port =
                    written.trim().rsplit_once(':').and_then(|(host, port)| Some((host, Some(port.parse().ok()?))));
                let (host, port) = with_port.unwrap_or((written.trim(), None));
                Some((Host::parse(host).ok()?, port))
            }
        };
        Self(hosts.iter().filter_map(read).chain(typed.and_then(of_address)).collect())
    }

    /// Every step of a redirect is checked. So is an address that a proxy will fetch, since no connection of ours
    /// is then made that [`Resolve`] could refuse.
    pub async fn check(&self, address: &Url) -> Result<(), Failure> {
        let (Some(host), Some(port), "http" | "https") =
            (address.host(), address.port_or_known_default(), address.scheme())
        else {
            return Err(Failure::Refused("it leads to something other than a web address".into()));
        };
        if self.0.iter().any(|(known, only)| *known == host && only.is_none_or(|only| only == port)) {
            return Ok(());
        }
        let found = match host {
            Host::Ipv4(literal) => vec![literal.into()],
            Host::Ipv6(literal) => vec![literal.into()],
            Host::Domain(name) => {
                let found = tokio::net::lookup_host((name, port)).await;
                found.map_err(|_| Failure::NoHost(name.to_owned()))?.map(|found| found.ip()).collect()
            }
        };
        if found.into_iter().all(is_public) {
            return Ok(());
        }
        Err(Failure::Refused(format!(
            "{host} is a private or loopback address; to allow it, pass --allow-host {host}:{port} or add it to the \
             setting import_hosts"
        )))
    }
}

/// A name may lead elsewhere when the connection is made than it did when it was checked.
impl Resolve for Allowed {
    fn resolve(&self, name: Name) -> Resolving {
        let is_allowed = self.0.iter().any(|(known, _)| matches!(known, Host::Domain(known) if known == name.as_str()));
        Box::pin(async move {
            let found: Vec<SocketAddr> = tokio::net::lookup_host((name.as_str(), 0)).await?.collect();
            if !is_allowed && !found.iter().all(|found| is_public(found.ip())) {
                return Err("its name leads to a private or loopback address".into());
            }
            Ok(Box::new(found.into_iter()) as Addrs)
        })
    }
}

fn is_public(address: IpAddr) -> bool {
    let carried = |high: u16, low: u16| is_public(Ipv4Addr::from(u32::from(high) << 16 | u32::from(low)).into());
    match address.to_canonical() {
        IpAddr::V4(address) => Ipv4Network::from(address).is_global() && !address.is_multicast(),
        IpAddr::V6(address) => match address.segments() {
            // NAT64 and 6to4 carry an IPv4 address, and Teredo hides one.
            [0x64, 0xff9b, 0, 0, 0, 0, high, low] | [0x2002, high, low, ..] => carried(high, low),
            [0x2001, 0, ..] => false,
            [first, ..] => first >> 13 == 1 && Ipv6Network::from(address).is_global(),
        },
    }
}
