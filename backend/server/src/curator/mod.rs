//! The curator's pages. `docs/curating.md` is their manual.
//!
//! Every route but the two that sign in lies behind [`session::guard`], which also widens the visit's scope to hidden
//! records and private fields. A form that changes the catalogue is answered once the word index has the change.

mod collections;
mod entries;
mod importer;
mod imports;
mod models;
mod providers;
mod quality;
mod records;
mod session;
mod shown;
mod sign_in;
mod tokens;
mod upload;
mod usage;

use std::{io, path::Path};

use axum::{
    Router,
    middleware::from_fn_with_state,
    response::Redirect,
    routing::{any, get, post},
};
use collex_catalog::{Catalog, CatalogError, Listed, Scope};
use collex_protocol::CollectionName;
use collex_search::Search;
use collex_visitors::Account;
pub use providers::{Providers, ProvidersError};
use serde::Deserialize;

use crate::{App, Shared, error::AppError, pictures};

/// What the curator's pages work with.
pub struct Desk {
    account: Account,
    attempts: sign_in::Attempts,
    providers: Providers,
    incoming: upload::Incoming,
    importer: importer::Importer,
}

/// The settings of imports that a curator starts on the page.
pub struct Importing<'a> {
    pub data_folder: &'a Path,
    pub upload_megabytes: u64,
    /// May be asked although they are private or loopback.
    pub allowed_hosts: Vec<String>,
}

impl Desk {
    /// Removes the uploads that a crash left.
    pub fn open(account: Account, providers: Providers, search: Search, importing: Importing) -> io::Result<Self> {
        let incoming = upload::Incoming::open(importing.data_folder, importing.upload_megabytes)?;
        let importer = importer::Importer::new(search, importing.allowed_hosts);
        Ok(Self { account, attempts: sign_in::Attempts::default(), providers, incoming, importer })
    }
}

/// Where a one-time link leads, beneath the start page's address.
pub fn sign_in_link(start_page: &str, token: &str) -> String {
    format!("{start_page}curator/link/{token}")
}

pub fn routes(app: &Shared) -> Router<Shared> {
    Router::new()
        .route("/curator", get(collections::list))
        .route("/curator/", get(collections::list))
        .route("/curator/sign-out", post(sign_in::sign_out))
        .route("/curator/password", get(sign_in::password_form).post(sign_in::change_password))
        .route("/curator/tokens", get(tokens::show).post(tokens::make))
        .route("/curator/tokens/delete", post(tokens::revoke))
        .route("/curator/import", get(imports::show).post(imports::upload))
        .route("/curator/import/progress", get(imports::progress))
        .route("/curator/import/proceed", post(imports::proceed))
        .route("/curator/import/cancel", post(imports::cancel))
        .route("/curator/import/missing", post(imports::delete_missing))
        .route("/curator/collections/{name}", get(collections::show))
        .route("/curator/collections/{name}/about", post(collections::describe))
        .route("/curator/collections/{name}/fields", post(collections::mark_fields))
        .route("/curator/collections/{name}/visibility", post(collections::set_visibility))
        .route("/curator/collections/{name}/delete", post(collections::delete))
        .route("/curator/collections/{name}/export", get(imports::export))
        .route("/curator/collections/{name}/records", get(records::find))
        .route("/curator/collections/{name}/quality", get(quality::show))
        .route("/curator/collections/{name}/quality.csv", get(quality::download))
        .route("/curator/records/{collection}/{id}", get(records::show).post(records::correct))
        .route("/curator/records/{collection}/{id}/visibility", post(records::set_visibility))
        .route("/curator/records/{collection}/{id}/delete", post(records::delete))
        .route("/curator/pictures/{hash}/{size}", get(pictures::of_record))
        .route("/curator/models", get(models::show).post(models::add))
        .route("/curator/models/change", post(models::change))
        .route("/curator/usage", get(usage::show))
        .route("/curator/usage/searches.csv", get(usage::download))
        .route("/curator/usage/delete", post(usage::clear))
        .route("/curator/{*unknown}", any(async || AppError::NotFound("page")))
        .layer(from_fn_with_state(app.clone(), session::guard))
        .merge(sign_in::routes())
}

#[derive(Deserialize)]
struct Visibility {
    hidden: bool,
}

#[derive(Deserialize)]
struct Confirmation {
    #[serde(default)]
    confirm: bool,
}

impl Confirmation {
    fn given(&self) -> Result<(), AppError> {
        self.confirm.then_some(()).ok_or(AppError::mistake("curator-unconfirmed"))
    }
}

fn listed(catalog: &Catalog, name: &CollectionName) -> Result<Listed, AppError> {
    let listing = catalog.listing(&Scope::Curator)?;
    listing.iter().find(|listed| listed.collection.name == *name).cloned().ok_or(AppError::NotFound("collection"))
}

impl App {
    async fn curating<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Catalog) -> Result<T, AppError> + Send + 'static,
    ) -> Result<T, AppError> {
        self.catalog.run(work).await
    }

    /// Makes a change to a collection, and waits until searches and counts have it.
    async fn change(
        &self,
        name: &CollectionName,
        change: impl FnOnce(&Catalog, Listed) -> Result<(), CatalogError> + Send + 'static,
    ) -> Result<(), AppError> {
        let name = name.clone();
        self.curating(move |catalog| Ok(change(catalog, listed(catalog, &name)?)?)).await?;
        Ok(self.search.index_words().await?)
    }
}

/// On to a page that says what was done.
fn done(address: String, what: &str) -> Redirect {
    Redirect::to(&format!("{address}{}done={what}", if address.contains('?') { '&' } else { '?' }))
}
