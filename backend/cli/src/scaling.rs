//! The settings that move embedding and vectors out of this process. `docs/scaling.md` describes them.

use std::time::Duration;

use anyhow::{Context, Result};
use collex_embedding::{Embedder, ModelStore};
use collex_search::{QdrantLayout, QdrantServer};
use serde::{Deserialize, Deserializer};
use url::Url;

use crate::settings::Settings;

impl Settings {
    pub fn embedder(&self, store: ModelStore) -> Result<Embedder> {
        let address = |text: &String| {
            let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
            url.context("embedding_url must hold addresses such as http://localhost:8081")
        };
        let mut services = self.embedding_url.iter().map(address).collect::<Result<Vec<_>>>()?.into_iter();
        Ok(match services.next() {
            Some(first) => Embedder::remote(first, services),
            None => Embedder::local(&self.embedding_model, self.embedding_precision, store),
        })
    }

    pub fn qdrant(&self) -> Result<Option<QdrantServer>> {
        let layout = QdrantLayout {
            shards: self.qdrant_shards,
            replicas: self.qdrant_replicas,
            quantisation: self.qdrant_quantisation,
        };
        let patience = Duration::from_secs(self.qdrant_seconds.get().into());
        let server = |url| QdrantServer::new(url, self.qdrant_api_key.clone(), layout, patience);
        Ok(self.qdrant_url.as_deref().map(server).transpose()?)
    }
}

pub fn one_or_several<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected an address or a list of addresses")]
    enum Addresses {
        One(String),
        Several(Vec<String>),
    }
    Ok(match Addresses::deserialize(deserializer)? {
        Addresses::One(address) => vec![address],
        Addresses::Several(addresses) => addresses,
    })
}
