//! The HTTP routes of CollEX: pages, the REST interface, the curator's pages and embedded assets. `docs/http.md` lists them.
//!
//! Handlers extract, call and wrap. Start with [`router`]; `pages/chat.rs` shows how an answer reaches a page.

mod access;
mod api;
mod assets;
mod brand;
mod classes;
mod curator;
mod devices;
mod error;
mod exporting;
mod form;
mod lessons;
mod lists;
pub mod mcp;
mod monitor;
mod other_sites;
mod pages;
mod pictures;
mod privacy;
mod qr;
mod sharing;
mod streams;
mod visit;

use std::sync::Arc;

pub use access::{Gate, Hosting, serve};
pub use assets::HAS_ISLANDS;
use axum::{
    Extension, Router,
    extract::DefaultBodyLimit,
    middleware::{from_fn, from_fn_with_state, map_response},
    response::Redirect,
    routing::get,
};
pub use brand::{Branding, Logo};
use collex_agent::Agent;
use collex_catalog::{Catalog, Scope};
use collex_protocol::{Collection, CollectionName, Connection, Record, RecordRef};
use collex_search::Search;
use collex_visitors::Visitors;
pub use curator::{Desk, Importing, Providers, ProvidersError, sign_in_link};
use futures::future::BoxFuture;
pub use monitor::Monitor;
pub use privacy::keep_expiring;
use tower::ServiceBuilder;
use tower_http::{catch_panic::CatchPanicLayer, compression::CompressionLayer};

use crate::error::AppError;

pub struct App {
    pub agent: Agent,
    pub search: Search,
    pub catalog: Catalog,
    pub visitors: Visitors,
    pub desk: Desk,
    pub monitor: Monitor,
    /// Empty, or a path such as `/museum/chat` beneath which everything is served.
    pub base_path: String,
    pub gate: Gate,
    /// `false` serves the pages as a build without the wasm bundle does.
    pub islands: bool,
    /// Offered while the catalogue is empty. Its error is shown to the visitor.
    pub import_sample: Arc<dyn Fn() -> BoxFuture<'static, Result<(), String>> + Send + Sync>,
}

type Shared = Arc<App>;

/// How many of a record's connections are given.
const CONNECTIONS: usize = 10;

pub fn router(app: App) -> Router {
    let app = Arc::new(app);
    app.monitor.watch(&app.agent);
    let layers = ServiceBuilder::new()
        .layer(from_fn_with_state(app.clone(), monitor::observe))
        .layer(CompressionLayer::new().compress_when(streams::may_compress()))
        .layer(map_response(access::protect))
        .layer(from_fn_with_state(app.clone(), other_sites::admit))
        .layer(from_fn_with_state(app.clone(), visit::identify))
        .layer(from_fn(error::explain))
        .layer(CatchPanicLayer::new())
        .layer(from_fn_with_state(app.clone(), access::admit))
        .layer(from_fn_with_state(app.clone(), access::hurry))
        .layer(Extension(pages::RecentPhotos::default()));
    let routes = Router::new()
        .merge(pages::routes())
        .merge(api::routes().split_for_parts().0)
        .merge(mcp::routes())
        .merge(monitor::routes())
        .merge(curator::routes(&app))
        .merge(classes::pages::routes())
        .merge(privacy::routes())
        .merge(access::code::routes())
        .route("/brand/{version}/{name}", get(brand::file))
        .route("/assets/{version}/{name}", get(assets::asset))
        .route("/pictures/{hash}/{size}", get(pictures::of_record))
        .route("/uploads/{hash}/{size}", get(pictures::uploaded))
        .fallback(async || AppError::NotFound("page"))
        .layer(layers)
        // Health probes use whatever name or address they like, and learn nothing.
        .route("/healthz", get(async || "ok"))
        .with_state(app.clone());
    if app.base_path.is_empty() {
        return routes;
    }
    let start = Redirect::temporary(&format!("{}/", app.base_path));
    // So that a probe need not know the base path.
    Router::new().route("/", get(start)).route("/healthz", get(async || "ok")).nest_service(&app.base_path, routes)
}

/// For the routes that take a photo; the others keep axum's 2 MB.
fn photo_limit() -> DefaultBodyLimit {
    DefaultBodyLimit::max(form::MAX_BODY_BYTES)
}

/// The reads that pages and REST share.
impl App {
    async fn collections(&self, scope: &Scope) -> Result<Vec<Collection>, AppError> {
        let scope = scope.clone();
        Ok(self.catalog.run(move |catalog| catalog.collections(&scope)).await?)
    }

    async fn collection(&self, scope: &Scope, name: CollectionName) -> Result<Collection, AppError> {
        let scope = scope.clone();
        self.catalog
            .run(move |catalog| catalog.collection(&scope, &name))
            .await?
            .ok_or(AppError::NotFound("collection"))
    }

    async fn record(&self, scope: &Scope, record: RecordRef) -> Result<Record, AppError> {
        let scope = scope.clone();
        self.catalog.run(move |catalog| catalog.record(&scope, &record)).await?.ok_or(AppError::NotFound("record"))
    }

    /// Those that exist, in the order given.
    async fn records(&self, scope: &Scope, wanted: Vec<RecordRef>) -> Result<Vec<Record>, AppError> {
        let scope = scope.clone();
        let read = move |catalog: &Catalog| {
            let shelf = catalog.shelf(&scope, &wanted)?;
            Ok(wanted.iter().filter_map(|record| shelf.records.get(record).cloned()).collect())
        };
        self.catalog.run(read).await
    }

    async fn connections(&self, scope: &Scope, record: &Record) -> Result<Vec<(Record, Connection)>, AppError> {
        Ok(self.search.connections(scope, record, CONNECTIONS).await?)
    }
}
