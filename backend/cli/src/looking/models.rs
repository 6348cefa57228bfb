//! The vision models that the settings allow, and the choice among them.

use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use collex_agent::Agent;
use collex_embedding::{ModelStore, Precision};
use collex_models::{
    Provider, RemoteVision,
    vision::{BuiltInVision, Interpreter, VisionModel},
};
use collex_tools::{Eyes, VisionModels};
use itertools::Itertools;

use crate::settings::Settings;

const BUILT_IN: &str = "built-in";

#[derive(Clone)]
pub struct VisionChoices {
    /// A hub name or a folder.
    built_in: Option<String>,
    store: ModelStore,
    providers: Vec<Provider>,
    /// The name of the one that looks unless another is asked for.
    usual: Option<String>,
}

impl VisionChoices {
    pub fn new(settings: &Settings, store: ModelStore) -> Result<Self> {
        let own = Provider::for_vision(|name| std::env::var(name).ok())?;
        Ok(Self {
            built_in: Some(settings.built_in_vision_model.clone()).filter(|model| model != "off"),
            store,
            usual: settings.vision_provider.clone().or(own.as_ref().map(|own| own.name().to_owned())),
            providers: own.into_iter().chain(settings.providers.iter().cloned()).collect(),
        })
    }

    pub fn models(&self, interpreter: Option<Arc<dyn Interpreter>>) -> Result<VisionModels> {
        let provider = self.provider(self.usual.as_deref().unwrap_or(BUILT_IN)).context("vision_provider is wrong")?;
        Ok(VisionModels { built_in: self.built_in(Precision::default()), provider, interpreter })
    }

    /// The agent's eyes, with another model or precision for one command.
    pub(super) fn eyes(&self, agent: &Agent, name: Option<&str>, precision: Option<Precision>) -> Result<Eyes> {
        let mut models = agent.eyes().models().clone();
        if let Some(name) = name {
            models.provider = self.provider(name)?;
        }
        if let Some(precision) = precision {
            ensure!(models.provider.is_none(), "only the built-in model has a precision; add --model {BUILT_IN}");
            if precision != Precision::default() {
                models.built_in = self.built_in(precision);
            }
        }
        Ok(agent.eyes().with_models(models))
    }

    fn built_in(&self, precision: Precision) -> Option<Arc<dyn VisionModel>> {
        Some(Arc::new(BuiltInVision::new(self.built_in.as_ref()?, precision, self.store.clone())))
    }

    /// `None` for the built-in model.
    fn provider(&self, name: &str) -> Result<Option<Arc<dyn VisionModel>>> {
        match self.providers.iter().find(|provider| provider.name() == name) {
            Some(provider) => Ok(Some(Arc::new(RemoteVision::new(provider.clone())))),
            None if name == BUILT_IN => Ok(None),
            None => {
                let names = [BUILT_IN].into_iter().chain(self.providers.iter().map(Provider::name)).join(", ");
                bail!("no model is named \"{name}\"; choose one of: {names}")
            }
        }
    }
}
