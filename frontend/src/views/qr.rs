//! A link to hand out, with its QR code.

use leptos::prelude::*;

use super::{exporting::copyable, layout::paragraph};
use crate::Site;

/// In modules: the white border that scanners need.
const MARGIN: usize = 4;

#[derive(Debug, Clone, Default)]
pub struct SharedLink {
    /// Absolute.
    pub address: String,
    /// `None` if the address works only on the server's own computer.
    pub code: Option<QrCode>,
    pub needs_same_network: bool,
}

#[derive(Debug, Clone)]
pub struct QrCode {
    /// In modules.
    pub side: usize,
    /// Row by row.
    pub dark: Vec<bool>,
}

pub fn shared_link(site: &Site, link: &SharedLink) -> AnyView {
    let mut content = vec![copyable(site, site.text("link-address"), link.address.clone())];
    match &link.code {
        Some(code) => {
            content.insert(0, picture(site, code));
            content.extend(link.needs_same_network.then(|| paragraph("note", site.text("link-same-network"))));
        }
        None => content.push(
            view! {
                <div class="only-here">
                    <p>{site.text("link-only-here")}</p>
                    <pre>"collex serve --host 0.0.0.0"</pre>
                    <p class="hint">{site.text("link-only-here-server")}</p>
                </div>
            }
            .into_any(),
        ),
    }
    view! { <div class="handout">{content}</div> }.into_any()
}

fn picture(site: &Site, code: &QrCode) -> AnyView {
    let modules = code.dark.iter().enumerate().filter(|(_, is_dark)| **is_dark);
    let outline: String =
        modules.map(|(at, _)| format!("M{} {}h1v1h-1z", at % code.side + MARGIN, at / code.side + MARGIN)).collect();
    let side = code.side + 2 * MARGIN;
    view! {
        <svg class="qr" role="img" aria-label=site.text("link-qr") viewBox=format!("0 0 {side} {side}")>
            <rect width=side height=side fill="#fff" />
            <path d=outline fill="#000" />
        </svg>
    }
    .into_any()
}
