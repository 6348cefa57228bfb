//! The providers and choices that a curator makes on the page. They are kept in `providers.toml`, which only its
//! owner can read, and lie over the models that the settings give.

use std::{
    collections::HashMap,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use collex_agent::Agent;
use collex_frontend::views::curator::{ModelEntry, Trial};
use collex_models::{ChatModel, Provider, Remote, RemoteVision, vision::VisionModel};
use collex_tools::VisionModels;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use toml::Table;
use url::Url;

const FILE: &str = "providers.toml";
const MAX_PROVIDERS: usize = 50;
/// The first that fits counts. `sk-` alone is also used by others, whose keys need their address.
const KEY_PREFIXES: [(&str, &str); 5] =
    [("sk-ant-", "anthropic"), ("sk-or-", "openrouter"), ("sk-", "openai"), ("AIza", "gemini"), ("AQ.", "gemini")];
/// Providers that CollEX knows only by their address.
const KEY_ADDRESSES: [(&str, &str); 3] = [
    ("gsk_", "https://api.groq.com/openai/v1"),
    ("xai-", "https://api.x.ai/v1"),
    ("hf_", "https://router.huggingface.co/v1"),
];

/// None repeats a value, since any of them might be a key.
#[derive(Debug, thiserror::Error)]
pub enum ProvidersError {
    #[error("give a key or an address")]
    Blank,
    #[error("this kind of key is not known; give its provider's address too")]
    UnknownKey,
    #[error("the address is not like http://localhost:11434/v1, or holds a password or query")]
    BadAddress,
    #[error("{0}")]
    Invalid(String),
    #[error("there is no such model")]
    NoSuchModel,
    #[error("{FILE} in the data folder is damaged near line {0}; mend or delete it")]
    Damaged(usize),
    #[error("{FILE} in the data folder could not be read or written: {0}")]
    Io(#[from] io::Error),
}

type Result<T> = std::result::Result<T, ProvidersError>;

/// The file. Its entries are those of `[[providers]]` in `collex.toml`.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Saved {
    default_model: Option<String>,
    vision_provider: Option<String>,
    providers: Vec<Table>,
}

#[derive(Clone)]
pub struct Providers(Arc<Inner>);

struct Inner {
    agent: Agent,
    file: PathBuf,
    /// As the settings have them.
    configured: Vec<Provider>,
    chat_models: Vec<Arc<dyn ChatModel>>,
    vision: VisionModels,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    saved: Saved,
    added: Vec<(Provider, Arc<dyn ChatModel>)>,
    trials: HashMap<String, Trial>,
}

/// Its calls block while the file is written.
impl Providers {
    /// Gives the agent what was saved, after the models that it has from the settings and their `configured` providers.
    pub fn open(folder: &Path, agent: &Agent, configured: Vec<Provider>) -> Result<Self> {
        let file = folder.join(FILE);
        let saved = match std::fs::read_to_string(&file) {
            // The parser's own message would quote the line, and with it the key.
            Ok(text) => toml::from_str(&text).map_err(|error: toml::de::Error| {
                let before = text.get(..error.span().map_or(0, |span| span.start)).unwrap_or_default();
                ProvidersError::Damaged(before.matches('\n').count() + 1)
            })?,
            Err(error) if error.kind() == io::ErrorKind::NotFound => Saved::default(),
            Err(error) => return Err(error.into()),
        };
        let (chat_models, vision) = (agent.chat_models(), agent.eyes().models().clone());
        let inner = Inner { agent: agent.clone(), file, configured, chat_models, vision, state: Mutex::default() };
        let added = models_of(&saved, &[])?;
        inner.apply(&mut inner.state.lock(), saved, added);
        Ok(Self(Arc::new(inner)))
    }

    /// Those that were added on the page.
    pub fn added(&self) -> Vec<Provider> {
        self.0.state.lock().added.iter().map(|(provider, _)| provider.clone()).collect()
    }

    pub(super) fn entries(&self) -> Vec<ModelEntry> {
        let (state, vision) = (self.0.state.lock(), self.0.agent.vision_model());
        let entry = |(position, info): (usize, collex_protocol::ModelInfo)| ModelEntry {
            is_default: position == 0,
            looks: vision.as_ref().is_some_and(|vision| {
                vision.name == info.name || vision.destination.is_none() && info.destination.is_none()
            }),
            can_look: info.destination.is_some() || self.0.vision.built_in.is_some(),
            is_removable: state.added.iter().any(|(provider, _)| provider.name() == info.name),
            trial: state.trials.get(&info.name).cloned(),
            info,
        };
        self.0.agent.models().into_iter().enumerate().map(entry).collect()
    }

    /// Returns its name. It sends nothing.
    pub(super) fn add(&self, key: &str, address: &str, model: &str) -> Result<String> {
        let (stem, mut entry) = recognised(key.trim(), address.trim())?;
        entry.extend(Some(model.trim()).filter(|model| !model.is_empty()).map(|model| ("model".into(), model.into())));
        self.change(|saved| {
            if saved.providers.len() >= MAX_PROVIDERS {
                return Err(ProvidersError::Invalid(format!("there can be at most {MAX_PROVIDERS} providers")));
            }
            let taken = self.0.agent.models();
            let mut names = [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
            let name = names.find(|name| taken.iter().all(|model| model.name != *name)).unwrap_or(stem.clone());
            entry.insert("name".into(), name.clone().into());
            saved.providers.push(entry);
            Ok(name)
        })
    }

    pub(super) fn remove(&self, name: &str) -> Result<()> {
        self.change(|saved| {
            let named = |entry: &Table| entry.get("name").and_then(|name| name.as_str()) == Some(name);
            saved.providers.remove(saved.providers.iter().position(named).ok_or(ProvidersError::NoSuchModel)?);
            saved.default_model.take_if(|chosen| chosen == name);
            saved.vision_provider.take_if(|chosen| chosen == name);
            Ok(())
        })
    }

    pub(super) fn make_default(&self, name: &str) -> Result<()> {
        self.chat_model(name)?;
        self.change(|saved| Ok(saved.default_model.replace(name.into()))).map(drop)
    }

    /// Returns the model, unless it is the built-in one.
    pub(super) fn look_with(&self, name: &str) -> Result<Option<Arc<dyn VisionModel>>> {
        self.chat_model(name)?;
        self.change(|saved| Ok(saved.vision_provider.replace(name.into())))?;
        Ok(self.0.agent.eyes().models().provider.clone())
    }

    pub(super) fn chat_model(&self, name: &str) -> Result<Arc<dyn ChatModel>> {
        self.0
            .agent
            .chat_models()
            .into_iter()
            .find(|model| model.info().name == name)
            .ok_or(ProvidersError::NoSuchModel)
    }

    pub(super) fn note_trial(&self, name: &str, trial: Trial) {
        self.0.state.lock().trials.insert(name.into(), trial);
    }

    /// Checks the change, then writes it, and only then uses it.
    fn change<T>(&self, change: impl FnOnce(&mut Saved) -> Result<T>) -> Result<T> {
        let mut state = self.0.state.lock();
        let mut saved = state.saved.clone();
        let value = change(&mut saved)?;
        let added = models_of(&saved, &state.added)?;
        // Temporary files are created for their owner alone.
        let mut file = tempfile::NamedTempFile::new_in(self.0.file.parent().unwrap_or(Path::new(".")))?;
        let text = toml::to_string(&saved).map_err(io::Error::other)?;
        write!(file, "# Written by the curator's page of models. It holds keys.\n{text}")?;
        file.as_file().sync_all()?;
        file.persist(&self.0.file).map_err(|failed| failed.error)?;
        self.0.apply(&mut state, saved, added);
        Ok(value)
    }
}

impl Inner {
    /// A choice of a model that the settings no longer have is passed over.
    fn apply(&self, state: &mut State, saved: Saved, added: Vec<(Provider, Arc<dyn ChatModel>)>) {
        let is_replaced = |model: &&Arc<dyn ChatModel>| added.iter().any(|(own, _)| own.name() == model.info().name);
        let kept = self.chat_models.iter().filter(|model| !is_replaced(model));
        let mut models: Vec<_> = kept.chain(added.iter().map(|(_, model)| model)).cloned().collect();
        models.sort_by_key(|model| Some(model.info().name) != saved.default_model);

        let is_chosen = |name: &str| saved.vision_provider.as_deref() == Some(name);
        let mut providers = added.iter().map(|(provider, _)| provider).chain(&self.configured);
        let provider = match providers.find(|provider| is_chosen(provider.name())) {
            Some(provider) => Some(Arc::new(RemoteVision::new(provider.clone())) as _),
            None if models.iter().any(|model| is_chosen(&model.info().name)) => None,
            None => self.vision.provider.clone(),
        };
        state.trials.retain(|name, _| models.iter().any(|model| model.info().name == *name));
        self.agent.set_vision_models(VisionModels { provider, ..self.vision.clone() });
        self.agent.set_chat_models(models);
        (state.saved, state.added) = (saved, added);
    }
}

/// Those that are `known` stay as they are, with what they have learned of their server.
fn models_of(saved: &Saved, known: &[(Provider, Arc<dyn ChatModel>)]) -> Result<Vec<(Provider, Arc<dyn ChatModel>)>> {
    let model_of = |entry: &Table| {
        let invalid = |error: toml::de::Error| ProvidersError::Invalid(error.message().to_owned());
        let provider: Provider = entry.clone().try_into().map_err(invalid)?;
        let known = known.iter().find(|(known, _)| known.name() == provider.name()).cloned();
        Ok(known.unwrap_or_else(|| (provider.clone(), Arc::new(Remote::new(provider)))))
    };
    saved.providers.iter().map(model_of).collect()
}

/// A name for the provider, and its entry. An address wins over what the key looks like.
fn recognised(key: &str, address: &str) -> Result<(String, Table)> {
    let by_prefix = |table: &[(&str, &'static str)], text: &str| {
        table.iter().find(|(prefix, _)| text.starts_with(prefix)).map(|(_, meaning)| *meaning)
    };
    // Either may have been pasted into the other's field. A key must never be looked up as a host's name.
    let is_key = |text: &str| by_prefix(&KEY_PREFIXES, text).or(by_prefix(&KEY_ADDRESSES, text)).is_some();
    let is_swapped = key.contains("://") || is_key(address) && !address.contains(['/', ':']);
    let (key, address) = if is_swapped { (address, key) } else { (key, address) };
    let key = key.trim_start_matches("Bearer ").trim_matches(['"', '\'']);

    let mut entry = Table::from_iter((!key.is_empty()).then(|| ("api_key".into(), key.into())));
    let address = match (address, by_prefix(&KEY_PREFIXES, key)) {
        ("", _) if key.is_empty() => return Err(ProvidersError::Blank),
        ("", Some(kind)) => {
            entry.insert("kind".into(), kind.into());
            return Ok((kind.into(), entry));
        }
        ("", None) => by_prefix(&KEY_ADDRESSES, key).ok_or(ProvidersError::UnknownKey)?,
        (given, _) => given,
    };
    let url = Url::parse(address).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let url = url.filter(|url| url.username().is_empty() && url.password().is_none() && url.query().is_none());
    let url = url.ok_or(ProvidersError::BadAddress)?;
    entry.insert("base_url".into(), url.as_str().into());
    Ok((url.host_str().unwrap_or_default().trim_matches(['[', ']']).to_owned(), entry))
}
