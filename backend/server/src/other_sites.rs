//! What a IIIF viewer on another site may load: public manifests and their pictures, and only as a stranger.

use axum::{
    extract::{Query, Request},
    http::{HeaderValue, Method, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use collex_protocol::ExportFormat;

use crate::exporting::FormatChoice;

/// Where manifests lie that belong to no visitor.
const PUBLIC: [&str; 4] = ["/search/", "/api/search/", "/api/records/", "/api/shared/"];

/// Takes such a request past the check of its `Origin`, without anything that says whose browser sent it.
pub async fn admit(mut request: Request, next: Next) -> Response {
    if !request.headers().contains_key(header::ORIGIN) || !is_for_viewers(&request) {
        return next.run(request).await;
    }
    if request.method() == Method::OPTIONS {
        // A viewer names the version of IIIF in `Accept`, which makes the browser ask first.
        return opened((StatusCode::NO_CONTENT, [(header::ACCESS_CONTROL_ALLOW_HEADERS, "accept")]).into_response());
    }
    for name in [header::ORIGIN, header::COOKIE, header::AUTHORIZATION] {
        request.headers_mut().remove(name);
    }
    let mut response = next.run(request).await;
    response.headers_mut().remove(header::SET_COOKIE);
    response
}

fn is_for_viewers(request: &Request) -> bool {
    let path = request.uri().path();
    let is_manifest = || {
        let format = Query::<FormatChoice>::try_from_uri(request.uri()).ok().and_then(|choice| choice.format);
        path.ends_with("/export")
            && PUBLIC.iter().any(|start| path.starts_with(start))
            && format == Some(ExportFormat::Iiif)
    };
    [Method::GET, Method::HEAD, Method::OPTIONS].contains(request.method())
        && (path.starts_with("/pictures/") || is_manifest())
}

/// Lets any site read this response. With `*`, a browser shows it only what was asked for without cookies.
pub fn opened(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue::from_static("*"));
    headers.insert("cross-origin-resource-policy", HeaderValue::from_static("cross-origin"));
    response
}
