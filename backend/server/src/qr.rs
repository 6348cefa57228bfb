//! Links that are meant for other people's devices.

use collex_frontend::views::{QrCode, SharedLink};
use url::{Host, Url};

use crate::{App, access::is_loopback, visit::Visit};

impl App {
    /// `address` starts with the base path. The link has a QR code unless it would work on this computer alone.
    pub(crate) fn shared_link(&self, visit: &Visit, address: &str) -> SharedLink {
        let mut origin = Some(visit.site.origin.clone()).filter(|origin| leads_here_from_elsewhere(origin));
        // Whoever says "localhost" from another address has come into a container, whose own address is of no use.
        if origin.is_none() && visit.is_on_this_computer {
            origin = self.gate.on_local_network();
        }
        let Some(origin) = origin else {
            return SharedLink { address: visit.site.absolute(address), code: None, needs_same_network: false };
        };
        let address = format!("{origin}{address}");
        let code = qrcode::QrCode::new(&address).ok().map(|code| QrCode {
            side: code.width(),
            dark: code.into_colors().into_iter().map(|colour| colour == qrcode::Color::Dark).collect(),
        });
        let needs_same_network = matches!(host(&origin), Some(Host::Ipv4(address)) if address.is_private());
        SharedLink { address, code, needs_same_network }
    }
}

fn host(origin: &str) -> Option<Host> {
    Url::parse(origin).ok()?.host().map(|host| host.to_owned())
}

fn leads_here_from_elsewhere(origin: &str) -> bool {
    host(origin).map(|host| host.to_string()).is_some_and(|name| {
        let name = name.trim_end_matches('.');
        !is_loopback(name) && !name.ends_with(".localhost") && !matches!(name, "0.0.0.0" | "[::]")
    })
}
