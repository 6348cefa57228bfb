//! Which requests are answered, and what a browser may do with the answers. `docs/hosting.md` is the manual.
//!
//! Every request passes [`admit`], which is the place to start reading.

mod admit;
pub mod code;
mod hosts;
mod limits;
mod patience;
mod questions;

use std::{net::SocketAddr, time::Duration};

pub use admit::{CLASS_COOKIE, Shown, admit};
use axum::{http::HeaderValue, response::Response};
use collex_visitors::{Retention, Visitors, VisitorsError};
pub use hosts::{is_loopback, peer};
use ip_network::IpNetwork;
pub use limits::Cost;
pub use patience::{hurry, serve};
use url::Url;

use crate::brand::Branding;

const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self' blob:; connect-src 'self'; frame-src 'self'; frame-ancestors 'self'; form-action 'self'; \
    base-uri 'none'";

/// The settings of a site that others can reach.
pub struct Hosting {
    pub public_url: Option<Url>,
    /// The names, beyond its own addresses and that of `public_url`, that the server answers to. Each may have a port.
    pub allowed_hosts: Vec<String>,
    /// Whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpNetwork>,
    pub access_code: Option<String>,
    /// Multiplies every rate; 0 lifts them.
    pub rate_limits: f64,
    /// For a request's head, and for each next piece of its body.
    pub patience: Duration,
    pub retention: Retention,
    pub branding: Branding,
}

/// What decides on requests.
pub struct Gate {
    pub(crate) hosting: Hosting,
    listening_on: SocketAddr,
    /// What stands for the access code in a cookie, if there is a code.
    pub(crate) pass: Option<String>,
    pub(crate) limits: limits::Limits,
    askers: questions::Askers,
}

impl Gate {
    pub fn open(hosting: Hosting, listening_on: SocketAddr, visitors: &Visitors) -> Result<Self, VisitorsError> {
        let pass = hosting.access_code.as_deref().map(|code| visitors.pass_for(&code::plain(code))).transpose()?;
        let (limits, askers) = (limits::Limits::new(hosting.rate_limits), questions::Askers::new());
        Ok(Self { limits, askers, hosting, listening_on, pass })
    }
}

pub async fn protect(mut response: Response) -> Response {
    let defaults = [
        ("content-security-policy", POLICY),
        ("x-content-type-options", "nosniff"),
        // With `no-referrer`, browsers would send `Origin: null` with our own forms.
        ("referrer-policy", "same-origin"),
        ("cross-origin-resource-policy", "same-origin"),
        // Pages are private, and the back button must not bring back a chat without its latest turns.
        ("cache-control", "no-store"),
    ];
    for (name, value) in defaults {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
