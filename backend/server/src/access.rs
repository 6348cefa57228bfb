//! Which requests are answered, and what a browser may do with the answers.
//!
//! The `Host` check stops a foreign page from reaching a loopback server through a name of its own (DNS rebinding). The
//! `Origin` check stops one from sending forms in a visitor's name.

use std::net::IpAddr;

use axum::{
    extract::{Request, State},
    http::{HeaderValue, header, uri::Authority},
    middleware::Next,
    response::Response,
};

use crate::{Shared, error::AppError};

const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self' blob:; connect-src 'self'; frame-src 'self'; frame-ancestors 'self'; form-action 'self'; \
    base-uri 'none'";

pub async fn check(State(app): State<Shared>, request: Request, next: Next) -> Result<Response, AppError> {
    admit(&request, &app.allowed_hosts)?;
    Ok(next.run(request).await)
}

fn admit(request: &Request, allowed_hosts: &[String]) -> Result<(), AppError> {
    let text = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
    let host = text(header::HOST).or(request.uri().authority().map(Authority::as_str)).unwrap_or_default();
    let listed = |name: &str| allowed_hosts.iter().any(|allowed| allowed.eq_ignore_ascii_case(name));

    let known = host.parse::<Authority>().is_ok_and(|parsed| is_loopback(parsed.host()) || listed(parsed.host()));
    if !known && !listed(host) {
        return Err(AppError::Forbidden(format!(
            "This server does not answer to the name \"{host}\". Its operator can add the name to the \
             setting allowed_hosts."
        )));
    }
    // Behind a proxy that rewrites `Host`, the page's own origin is a listed name instead.
    let own = |origin: &str| {
        origin.split_once("://").is_some_and(|(_, from)| from.eq_ignore_ascii_case(host) || listed(from))
    };
    if !text(header::ORIGIN).is_none_or(own) {
        return Err(AppError::Forbidden(
            "Requests from other sites are not accepted. If this site is behind a proxy, its operator can add its name \
             to the setting allowed_hosts."
                .into(),
        ));
    }
    Ok(())
}

fn is_loopback(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    host.eq_ignore_ascii_case("localhost") || address.is_ok_and(|address| address.is_loopback())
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
