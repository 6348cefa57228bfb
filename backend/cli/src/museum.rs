//! Wires the parts together over one data folder. No model is loaded until something needs it.

use std::{path::Path, sync::Arc, time::Duration};

use anyhow::{Result, bail};
use collex_agent::{Agent, Limits};
use collex_catalog::Catalog;
use collex_embedding::ModelStore;
use collex_models::{BuiltIn, ChatModel, Remote};
use collex_search::Search;
use collex_server::{Monitor, Providers};
use collex_visitors::Visitors;
use itertools::Itertools;

use crate::{doctor::Needs, looking::VisionChoices, settings::Settings};

#[derive(Clone)]
pub struct Museum {
    pub catalog: Catalog,
    pub import_hosts: Vec<String>,
    pub visitors: Visitors,
    pub search: Search,
    pub agent: Agent,
    pub vision: VisionChoices,
    pub providers: Providers,
    pub monitor: Monitor,
    /// As the settings name it.
    pub embedding_model: String,
    pub needs: Needs,
}

impl Museum {
    pub async fn open(folder: &Path, settings: &Settings) -> Result<Self> {
        let store = ModelStore::new(settings.models.clone());
        let built_in =
            (settings.built_in_model != "off").then(|| Arc::new(BuiltIn::new(&settings.built_in_model, store.clone())));
        let models = chat_models(settings, built_in.clone())?;
        let vision = VisionChoices::new(settings, store.clone())?;
        let vision_models = vision.models(built_in.map(|model| model as _))?;
        let embedder = settings.embedder(store)?;
        let catalog = Catalog::open(folder).map_err(plain)?;
        let visitors = Visitors::open(folder).map_err(plain)?;
        let search = Search::open_with(folder, catalog.clone(), embedder, settings.qdrant()?).await.map_err(plain)?;
        let limits = Limits {
            steps: settings.turn_steps,
            time: Duration::from_secs(settings.turn_seconds.into()),
            waiting: settings.waiting_turns,
            daily_tokens: settings.daily_tokens,
        };
        let agent = Agent::new(search.clone(), visitors.clone(), models, limits);
        agent.set_vision_models(vision_models);
        let providers = Providers::open(folder, &agent, settings.providers.clone()).map_err(plain)?;
        let (import_hosts, embedding_model) = (settings.import_hosts.clone(), settings.embedding_model.clone());
        let needs = Needs::of(settings)?;
        let monitor = Monitor::new(visitors.clone(), settings.missed_search_days);
        Ok(Self { monitor, needs, catalog, import_hosts, visitors, search, agent, vision, providers, embedding_model })
    }
}

/// Our errors name their causes themselves, so printing the chain as well would say everything twice.
pub fn plain(error: impl std::error::Error) -> anyhow::Error {
    anyhow::Error::msg(error.to_string())
}

/// The default first. That is the built-in model unless a setting says otherwise: a key that happens to be in the
/// environment sends nothing anywhere until someone picks its model.
fn chat_models(settings: &Settings, built_in: Option<Arc<BuiltIn>>) -> Result<Vec<Arc<dyn ChatModel>>> {
    let mut models: Vec<Arc<dyn ChatModel>> = vec![];
    models.extend(built_in.map(|model| model as _));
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
