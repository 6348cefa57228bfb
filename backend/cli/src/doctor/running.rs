//! Models, providers, services and indexes, as the folder's owner has them. No model is run or downloaded.

use std::time::Duration;

use anyhow::Result;
use collex_embedding::ModelStore;
use collex_models::Provider;
use collex_protocol::ModelState;
use futures::future::join_all;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Finding;
use crate::{museum::Museum, settings::Settings};

const PROVIDER_PATIENCE: Duration = Duration::from_secs(15);
const EMBED: &str = "A server works through them by itself; `collex index` does it now.";
const REBUILD: &str = "Stop CollEX and delete indexes/ in the data folder. They are built again at the next start.";

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Examination {
    Everything,
    Indexes,
}

/// What the settings count on outside the data folder.
#[derive(Clone)]
pub struct Needs {
    store: ModelStore,
    /// Each with the setting that names it.
    models: Vec<(&'static str, String)>,
    providers: Vec<Provider>,
}

impl Needs {
    pub fn of(settings: &Settings) -> Result<Self> {
        let embedding = settings.embedding_url.is_empty().then_some(("embedding_model", &settings.embedding_model));
        let built_in =
            [("built_in_model", &settings.built_in_model), ("built_in_vision_model", &settings.built_in_vision_model)];
        let models = embedding.into_iter().chain(built_in).filter(|(_, model)| *model != "off");
        let for_vision = Provider::for_vision(|name| std::env::var(name).ok())?;
        Ok(Self {
            store: ModelStore::new(settings.models.clone()),
            models: models.map(|(setting, model)| (setting, model.clone())).collect(),
            providers: settings.providers.iter().cloned().chain(for_vision).collect(),
        })
    }

    fn models(&self) -> Vec<Finding> {
        let finding = |(setting, model): &(&str, String)| match self.store.has(model) {
            Ok(true) => Finding::ok(setting, format!("{model} is on this machine.")),
            Ok(false) => {
                let advice = "Run `collex download`, or its first use will wait for that.";
                Finding::warning(setting, format!("{model} has not been downloaded."), advice)
            }
            Err(why) => Finding::fault(setting, why, "Give this setting a hub name, or the path of a whole model."),
        };
        self.models.iter().map(finding).collect()
    }
}

impl Museum {
    pub async fn examine(&self, examination: Examination) -> Vec<Finding> {
        let mut findings = vec![];
        if examination == Examination::Everything {
            let (models, providers, services) = tokio::join!(self.models(), self.chat_providers(), self.services());
            findings.extend([models, providers, services].into_iter().flatten());
        }
        findings.push(self.word_index().await);
        findings.extend(self.vector_indexes().await);
        findings
    }

    async fn models(&self) -> Vec<Finding> {
        let needs = self.needs.clone();
        let mut findings = self.catalog.run(move |_| needs.models()).await;
        for model in self.agent.status().models {
            if let ModelState::Failed { message } = model.state {
                let message = format!("{} failed when it was last used: {message}", model.name);
                findings.push(Finding::fault("model", message, "Mend that, and try it with `collex download`."));
            }
        }
        if self.agent.models().is_empty() {
            let advice = "Turn built_in_model on, or add a provider.";
            findings.push(Finding::warning("chat", "No model is set up, so visitors can only search.", advice));
        }
        findings
    }

    async fn chat_providers(&self) -> Vec<Finding> {
        let all = self.providers.added().into_iter().chain(self.needs.providers.iter().cloned());
        let all = all.unique_by(|provider| provider.name().to_owned()).collect_vec();
        join_all(all.into_iter().map(probe)).await
    }

    async fn services(&self) -> Vec<Finding> {
        let advice = "Until it is back, searches go by words alone.";
        let reports = self.search.check_services().await.into_iter();
        let findings = reports.map(|service| match service.state {
            Ok(about) => Finding::ok(&service.name, about),
            Err(why) => Finding::fault(&service.name, why, advice),
        });
        findings.collect()
    }

    async fn word_index(&self) -> Finding {
        match self.search.mend_words().await {
            Ok(words) if words.rebuilt => {
                let advice = "If this happens again, have the disk checked.";
                Finding::warning("word index", "It was damaged, and has been built again.", advice)
            }
            Ok(words) if words.indexed == 0 => {
                let advice = "Import a collection, or name the right data folder with --data.";
                Finding::warning("word index", "The catalogue has nothing for visitors yet.", advice)
            }
            Ok(words) => Finding::ok("word index", format!("It holds all {} records and collections.", words.indexed)),
            Err(why) => Finding::fault("word index", why, REBUILD),
        }
    }

    async fn vector_indexes(&self) -> Vec<Finding> {
        let reports = match self.search.check_indexes().await {
            Ok(reports) => reports,
            Err(why) => return vec![Finding::fault("vectors", why, "Mend that, and the index catches up by itself.")],
        };
        let findings = reports.into_iter().map(|index| {
            let message = format!("The index holds {} of {}.", index.indexed, index.expected);
            match index.is_consistent() {
                true => Finding::ok(index.name, message),
                false => Finding::fault(index.name, message, REBUILD),
            }
        });
        let waiting = self.search.awaiting_vectors();
        let waiting = (waiting > 0).then(|| {
            let message = format!("{waiting} pictures and titles cannot be searched by look yet.");
            Finding::warning("vectors", message, EMBED)
        });
        let left = self.search.reembedding();
        let changing = (left > 0).then(|| {
            let message = format!("The earlier embedding model answers until the new one has done {left} more.");
            Finding::warning("vectors", message, EMBED)
        });
        findings.chain(waiting).chain(changing).collect()
    }
}

async fn probe(provider: Provider) -> Finding {
    let check = format!("provider {}", provider.name());
    let advice = "Correct or remove it in collex.toml, in the environment, or on the curator's page of models.";
    match tokio::time::timeout(PROVIDER_PATIENCE, provider.probe()).await {
        Ok(Ok(true)) => Finding::ok(&check, "It answers, and offers the model."),
        Ok(Ok(false)) => {
            let advice = "Check the model's name, and try it with `collex ask --model`.";
            Finding::warning(&check, "It answers, but does not list the model.", advice)
        }
        Ok(Err(why)) => Finding::fault(&check, why, advice),
        Err(_) => Finding::fault(&check, format!("It did not answer in {} s.", PROVIDER_PATIENCE.as_secs()), advice),
    }
}
