//! Lists as a visit may see and change them, for pages and REST alike. What is out of its scope stays stored, unseen.

use axum::http::StatusCode;
use collex_catalog::{Catalog, Scope};
use collex_protocol::{List, ListEntry, ListId, MAX_LIST_ENTRIES, MAX_LIST_NOTE, MAX_LIST_TITLE, Record};
use collex_visitors::{Edited, ListEdit, ListError, VisitorId, Visitors};

use crate::{App, error::AppError, visit::Visit};

/// A list with its records, entry for entry.
pub struct OpenList {
    pub list: List,
    pub records: Vec<Record>,
}

impl App {
    pub(crate) async fn list(&self, visit: &Visit, id: &ListId) -> Result<OpenList, AppError> {
        let id = id.clone();
        let list = self.kept(visit, move |store, visitor| store.list(visitor, &id)).await?;
        self.open_list(&visit.scope, list).await
    }

    /// Latest first.
    pub(crate) async fn lists(&self, visit: &Visit) -> Result<Vec<List>, AppError> {
        let (mut lists, scope) = (self.kept(visit, Visitors::lists).await?, visit.scope.clone());
        let within_scope = move |catalog: &Catalog| {
            for list in &mut lists {
                for entry in std::mem::take(&mut list.entries) {
                    list.entries.extend(catalog.record_key(&scope, &entry.record)?.map(|_| entry));
                }
            }
            Ok(lists)
        };
        self.catalog.run(within_scope).await
    }

    pub(crate) async fn open_list(&self, scope: &Scope, mut list: List) -> Result<OpenList, AppError> {
        let scope = scope.clone();
        let look_up = move |catalog: &Catalog| {
            let mut shelf = catalog.shelf(&scope, list.entries.iter().map(|entry| &entry.record))?;
            let mut records = vec![];
            list.entries.retain(|entry| shelf.records.remove(&entry.record).map(|it| records.push(it)).is_some());
            Ok(OpenList { list, records })
        };
        self.catalog.run(look_up).await
    }

    pub(crate) async fn edit_list(&self, visit: &Visit, id: &ListId, edit: ListEdit) -> Result<Edited, AppError> {
        let id = id.clone();
        self.kept(visit, move |store, visitor| store.edit_list(visitor, &id, edit)).await
    }

    /// Refuses them all if one is out of scope.
    pub(crate) async fn savable(&self, scope: &Scope, entries: Vec<ListEntry>) -> Result<Vec<ListEntry>, AppError> {
        if entries.len() > MAX_LIST_ENTRIES {
            return Err(ListError::Full.into());
        }
        let scope = scope.clone();
        let check = move |catalog: &Catalog| {
            for entry in &entries {
                catalog.record_key(&scope, &entry.record)?.ok_or(AppError::NotFound("record"))?;
            }
            Ok(entries)
        };
        self.catalog.run(check).await
    }

    /// Works on this visitor's lists and links, off the async threads.
    pub(crate) async fn kept<T: Send + 'static>(
        &self,
        visit: &Visit,
        work: impl FnOnce(&Visitors, &VisitorId) -> Result<T, ListError> + Send + 'static,
    ) -> Result<T, AppError> {
        let visitor = visit.visitor.clone();
        Ok(self.visitors.run(move |visitors| work(visitors, &visitor)).await?)
    }
}

// The messages state these limits.
const _: () = assert!(MAX_LIST_TITLE == 200 && MAX_LIST_NOTE == 1_000 && MAX_LIST_ENTRIES == 1_000);

impl From<ListError> for AppError {
    fn from(error: ListError) -> Self {
        let (status, message) = match error {
            ListError::NoSuchList => (StatusCode::NOT_FOUND, "problem-no-list"),
            ListError::NoSuchEntry => (StatusCode::NOT_FOUND, "problem-no-entry"),
            ListError::BadTitle => (StatusCode::BAD_REQUEST, "problem-list-title"),
            ListError::LongNote => (StatusCode::BAD_REQUEST, "problem-list-note"),
            ListError::Full => (StatusCode::CONFLICT, "problem-list-full"),
            ListError::TooMany => (StatusCode::CONFLICT, "problem-many-lists"),
            ListError::NothingToUndo => (StatusCode::CONFLICT, "problem-no-undo"),
            ListError::NoSuchShare => (StatusCode::NOT_FOUND, "problem-no-share"),
            ListError::TooManyShares => (StatusCode::CONFLICT, "problem-many-shares"),
            ListError::SpentDeviceLink => (StatusCode::NOT_FOUND, "problem-device-link-spent"),
            ListError::OwnDeviceLink => (StatusCode::CONFLICT, "problem-device-link-own"),
            ListError::TooManyDevices => (StatusCode::CONFLICT, "problem-many-devices"),
            ListError::Store(cause) => return Self::internal(cause),
        };
        Self::Known(status, message)
    }
}
