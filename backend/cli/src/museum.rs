//! Wires the parts together over one data folder. No model is loaded until something needs it.

use std::{path::Path, sync::Arc, time::Duration};

use anyhow::{Result, bail};
use collex_agent::{Agent, Limits};
use collex_catalog::Catalog;
use collex_embedding::{Embedder, ModelStore};
use collex_models::{BuiltIn, ChatModel, Provider, Remote};
use collex_search::Search;
use collex_visitors::Visitors;
use itertools::Itertools;

use crate::settings::Settings;

#[derive(Clone)]
pub struct Museum {
    pub catalog: Catalog,
    pub search: Search,
    pub agent: Agent,
    /// As the settings name it.
    pub embedding_model: String,
}

impl Museum {
    pub async fn open(folder: &Path, settings: &Settings) -> Result<Self> {
        let store = ModelStore::new(settings.models.clone());
        let models = chat_models(settings, &store)?;
        let embedder = match &settings.embedding_url {
            Some(url) => Embedder::remote(url.clone()),
            None => Embedder::local(&settings.embedding_model, settings.embedding_precision, store),
        };
        let catalog = Catalog::open(folder).map_err(plain)?;
        let visitors = Visitors::open(folder).map_err(plain)?;
        let search = Search::open(folder, catalog.clone(), embedder).await.map_err(plain)?;
        let limits = Limits { steps: settings.turn_steps, time: Duration::from_secs(settings.turn_seconds.into()) };
        let agent = Agent::new(search.clone(), visitors, models, limits);
        agent.set_vision_provider(vision_provider(settings)?);
        Ok(Self { catalog, search, agent, embedding_model: settings.embedding_model.clone() })
    }
}

/// Our errors name their causes themselves, so printing the chain as well would say everything twice.
pub fn plain(error: impl std::error::Error) -> anyhow::Error {
    anyhow::Error::msg(error.to_string())
}

/// The one that `vision_provider` names, or else the one at `COLLEX_VISION_URL`.
fn vision_provider(settings: &Settings) -> Result<Option<Provider>> {
    let own = Provider::for_vision(|name| std::env::var(name).ok())?;
    let Some(name) = &settings.vision_provider else { return Ok(own) };
    match own.iter().chain(&settings.providers).find(|provider| provider.name() == name) {
        None if name != "built-in" => {
            let names = own.iter().chain(&settings.providers).map(Provider::name).chain(["built-in"]).join(", ");
            bail!("vision_provider is \"{name}\", but the models that are set up are: {names}")
        }
        found => Ok(found.cloned()),
    }
}

/// The default first. That is the built-in model unless a setting says otherwise: a key that happens to be in the
/// environment sends nothing anywhere until someone picks its model.
fn chat_models(settings: &Settings, store: &ModelStore) -> Result<Vec<Arc<dyn ChatModel>>> {
    let mut models: Vec<Arc<dyn ChatModel>> = vec![];
    if settings.built_in_model != "off" {
        models.push(Arc::new(BuiltIn::new(&settings.built_in_model, store.clone())));
    }
    models.extend(settings.providers.iter().map(|provider| Arc::new(Remote::new(provider.clone())) as _));
    if let Some(name) = models.iter().map(|model| model.info().name).duplicates().next() {
        bail!("two models are named \"{name}\"; give the provider in collex.toml another name");
    }
    if let Some(name) = &settings.default_model {
        let Some(at) = models.iter().position(|model| &model.info().name == name) else {
            let names = models.iter().map(|model| model.info().name).join(", ");
            bail!("default_model is \"{name}\", but the models that are set up are: {names}");
        };
        models[..=at].rotate_right(1);
    }
    Ok(models)
}
