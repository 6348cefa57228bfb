//! Whether a provider is there and takes its key, found out at no cost.

use super::{Provider, choose, connection::Connection, failure::Failure};
use crate::ModelError;

impl Provider {
    /// Asks for its list of models, and returns whether the one that would be used is on it.
    pub async fn probe(&self) -> Result<bool, ModelError> {
        let listed = async { Connection::new(self)?.models().await }.await;
        let is_listed = match (listed, &self.model) {
            // Gemini lists `models/NAME`, and Ollama `NAME:latest`.
            (Ok(listed), Some(model)) => {
                Ok(listed.iter().filter_map(|entry| entry["id"].as_str()).any(|id| id.contains(model.as_str())))
            }
            (Ok(listed), None) => choose(&listed).map(|_| true).ok_or(Failure::NoModel),
            // Some gateways have no list.
            (Err(Failure::NotFound), Some(_)) => Ok(false),
            (Err(failure), _) => Err(failure),
        };
        is_listed.map_err(|failure| failure.at(self.destination()))
    }
}
