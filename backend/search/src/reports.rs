//! How the vector index and the services behind search by look stand, for an operator. No model is run.

use collex_catalog::VectorKind;

use crate::{Result, Search, SearchError};

/// One kind of vector, in entries that have it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct IndexReport {
    pub name: &'static str,
    pub expected: u64,
    pub indexed: u64,
    /// The catalogue was being written, so the two need not agree.
    pub overtaken: bool,
}

impl IndexReport {
    pub fn is_consistent(&self) -> bool {
        self.overtaken || self.expected == self.indexed
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ServiceReport {
    /// What it is, and its host and port.
    pub name: String,
    /// Its version or model, or else what is wrong and what to do.
    pub state: Result<String, String>,
}

impl Search {
    /// Brings the vector index up to date from the stored vectors, mends it if need be, and compares the two.
    pub async fn check_indexes(&self) -> Result<Vec<IndexReport>> {
        let auditing = self.with_looks(|inner, index| {
            index.verify()?;
            let audit = index.count(&inner.catalog)?;
            if audit.passes() {
                return Ok(audit);
            }
            index.close();
            Err(SearchError::Looks("it does not agree with the catalogue".into()))
        });
        let audit = auditing.await?;
        let report = |kind: VectorKind| IndexReport {
            name: ["picture vectors", "title vectors", "collection vectors"][kind as usize],
            expected: audit.expected[kind as usize],
            indexed: audit.indexed[kind as usize],
            overtaken: audit.overtaken,
        };
        Ok(VectorKind::ALL.map(report).into())
    }

    /// Asks each service that the settings name, within seconds.
    pub async fn check_services(&self) -> Vec<ServiceReport> {
        let qdrant = self.blocking(|inner| {
            Ok(inner.home.server.as_ref().map(|server| ServiceReport {
                name: format!("Qdrant at {}", server.address()),
                state: server.connection().and_then(|qdrant| qdrant.version()).map_err(|error| error.to_string()),
            }))
        });
        let (qdrant, embedding) = tokio::join!(qdrant, self.0.embedder.survey());
        let embedding = embedding.into_iter().map(|service| ServiceReport {
            name: format!("embedding service at {}", service.address),
            state: service.model.map_err(|error| error.to_string()),
        });
        embedding.chain(qdrant.ok().flatten()).collect()
    }
}
