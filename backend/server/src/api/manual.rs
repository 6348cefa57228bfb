//! The description of the REST interface, for programs and as a page with forms to try it.

use axum::{
    Json,
    extract::{Path, Query},
    response::{Html, Redirect},
    routing::get,
};
use collex_frontend::views;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};
use url::form_urlencoded;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::description::DESCRIPTION;
use crate::{Shared, error::AppError, visit::Visit};

pub fn routes() -> OpenApiRouter<Shared> {
    let to_page = async |visit: Visit| Redirect::to(&visit.site.path("/api/docs"));
    OpenApiRouter::new()
        .routes(routes!(description))
        .routes(routes!(page))
        .routes(routes!(try_out))
        .route("/api", get(to_page))
}

/// Gives this description as OpenAPI 3.1.
#[utoipa::path(get, path = "/api/openapi.json",
    responses((status = OK, description = "The description", body = Object)))]
async fn description(visit: Visit) -> Json<Value> {
    let mut api = DESCRIPTION.clone();
    api["servers"] = json!([{ "url": visit.site.absolute(&visit.site.base) }]);
    Json(api)
}

/// Shows this description as a page.
#[utoipa::path(get, path = "/api/docs",
    responses((status = OK, description = "The page", body = String, content_type = "text/html")))]
async fn page(visit: Visit) -> Result<Html<String>, AppError> {
    let render = move || Html(views::api_page(&visit.site, &DESCRIPTION));
    tokio::task::spawn_blocking(render).await.map_err(AppError::internal)
}

/// Takes a form of that page, and leads on to the request that it stands for.
///
/// A form cannot put a value into a path by itself. A list has one value a line.
#[utoipa::path(get, path = "/api/docs/{operation}",
    params(("operation" = String, Path, description = "The `operationId` of a GET request")),
    responses((status = SEE_OTHER, description = "`Location` is the request")))]
async fn try_out(
    visit: Visit,
    Path(operation): Path<String>,
    Query(fields): Query<Vec<(String, String)>>,
) -> Result<Redirect, AppError> {
    let mut paths = DESCRIPTION["paths"].as_object().into_iter().flatten();
    let found = paths.find(|(_, methods)| methods["get"]["operationId"] == *operation);
    let (path, methods) = found.ok_or(AppError::NotFound("page"))?;
    let (mut path, mut query) = (path.clone(), form_urlencoded::Serializer::new(String::new()));
    for parameter in methods["get"]["parameters"].as_array().into_iter().flatten() {
        let name = parameter["name"].as_str().unwrap_or_default();
        let given = fields.iter().filter(|(field, _)| field == name).flat_map(|(_, text)| text.lines());
        let mut given = given.filter(|value| !value.is_empty());
        if parameter["in"] == "path" {
            let value = given.next().ok_or_else(|| AppError::Invalid(format!("fill in \"{name}\"")))?;
            path = path.replace(&format!("{{{name}}}"), &utf8_percent_encode(value, NON_ALPHANUMERIC).to_string());
        } else {
            query.extend_pairs(given.map(|value| (name, value)));
        }
    }
    Ok(Redirect::to(visit.site.path(&format!("{path}?{}", query.finish())).trim_end_matches('?')))
}
