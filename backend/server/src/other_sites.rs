//! What a IIIF viewer on another site may load: public manifests and their pictures, and only as a stranger.

use axum::{
    extract::{Query, Request, State},
    http::{HeaderValue, Method, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use collex_protocol::ExportFormat;

use crate::{App, Shared, exporting::FormatChoice};

/// Where the manifests lie whose address anyone can work out.
const OF_THE_CATALOGUE: [&str; 3] = ["/search/", "/api/search/", "/api/records/"];

/// Takes such a request past the check of its `Origin`, unless it says whose browser or program sent it.
pub async fn admit(State(app): State<Shared>, mut request: Request, next: Next) -> Response {
    let is_manifest = is_public_manifest(&app, &request);
    let reads = [Method::GET, Method::HEAD, Method::OPTIONS].contains(request.method());
    if !reads || !(is_manifest || request.uri().path().starts_with("/pictures/")) {
        return next.run(request).await;
    }
    let is_stranger = ![header::COOKIE, header::AUTHORIZATION].iter().any(|name| request.headers().contains_key(name));
    let is_viewer = is_stranger && request.headers_mut().remove(header::ORIGIN).is_some();
    if is_viewer && request.method() == Method::OPTIONS {
        // A viewer names the version of IIIF in `Accept`, which makes the browser ask first.
        return opened((StatusCode::NO_CONTENT, [(header::ACCESS_CONTROL_ALLOW_HEADERS, "accept")]).into_response());
    }
    let mut response = next.run(request).await;
    if is_viewer {
        response.headers_mut().remove(header::SET_COOKIE);
    }
    if is_manifest && response.status().is_success() { opened(response) } else { response }
}

/// A shared list's has a key in its address. The catalogue on a laptop or in a container is no business of the other
/// pages that a browser nearby has open.
fn is_public_manifest(app: &App, request: &Request) -> bool {
    let path = request.uri().path();
    let is_published = app.gate.hosting.public_url.as_ref().is_some_and(|url| url.scheme() == "https");
    let is_public = path.starts_with("/api/shared/")
        || is_published && OF_THE_CATALOGUE.iter().any(|start| path.starts_with(start));
    is_public
        && path.ends_with("/export")
        && Query::<FormatChoice>::try_from_uri(request.uri()).is_ok_and(|it| it.format == Some(ExportFormat::Iiif))
}

/// Lets any site read this response. With `*`, a browser shows it only what was asked for without cookies.
pub fn opened(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue::from_static("*"));
    headers.insert("cross-origin-resource-policy", HeaderValue::from_static("cross-origin"));
    response
}
