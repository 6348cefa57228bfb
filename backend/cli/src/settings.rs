//! Settings: `collex.toml` in the data folder, overridden by `COLLEX_*` variables. `docs/settings.md` lists them.

use std::{
    net::{IpAddr, Ipv4Addr},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use collex_agent::Limits;
use collex_embedding::{DEFAULT_MODEL, ModelStore, Precision};
use collex_models::{DEFAULT_BUILT_IN_MODEL, Provider};
use figment::{
    Figment,
    providers::{Env, Format, Toml},
};
use serde::Deserialize;
use url::Url;

/// The settings that a variable can override. Other `COLLEX_*` variables belong to other parts.
const VARIABLES: &[&str] = &[
    "host",
    "port",
    "base_path",
    "allowed_hosts",
    "islands",
    "models",
    "embedding_model",
    "embedding_precision",
    "embedding_url",
    "built_in_model",
    "default_model",
    "built_in_vision_model",
    "vision_provider",
    "import_hosts",
    "upload_megabytes",
    "turn_steps",
    "turn_seconds",
    "shutdown_seconds",
    "waiting_turns",
    "daily_tokens",
];

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub host: IpAddr,
    pub port: u16,
    pub base_path: String,
    pub allowed_hosts: Vec<String>,
    pub islands: bool,
    pub models: PathBuf,
    pub embedding_model: String,
    pub embedding_precision: Precision,
    pub embedding_url: Option<Url>,
    pub built_in_model: String,
    pub default_model: Option<String>,
    pub built_in_vision_model: String,
    pub vision_provider: Option<String>,
    pub import_hosts: Vec<String>,
    pub upload_megabytes: u64,
    pub providers: Vec<Provider>,
    pub turn_steps: usize,
    pub turn_seconds: u32,
    pub shutdown_seconds: u32,
    pub waiting_turns: usize,
    pub daily_tokens: u64,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            host: Ipv4Addr::LOCALHOST.into(),
            port: 8080,
            base_path: String::new(),
            allowed_hosts: vec![],
            islands: true,
            models: ModelStore::default_folder(),
            embedding_model: DEFAULT_MODEL.into(),
            embedding_precision: Precision::default(),
            embedding_url: None,
            built_in_model: DEFAULT_BUILT_IN_MODEL.into(),
            default_model: None,
            built_in_vision_model: collex_models::vision::DEFAULT_BUILT_IN_VISION_MODEL.into(),
            vision_provider: None,
            import_hosts: vec![],
            upload_megabytes: 10_000,
            providers: vec![],
            turn_steps: Limits::default().steps,
            turn_seconds: Limits::default().time.as_secs() as u32,
            shutdown_seconds: 8,
            waiting_turns: Limits::default().waiting,
            daily_tokens: Limits::default().daily_tokens,
        }
    }
}

impl Settings {
    pub fn load(data: &Path) -> Result<Self> {
        let file = data.join("collex.toml");
        let written = if file.exists() { Figment::from(Toml::file_exact(file)) } else { Figment::new() };
        let figment = written.merge(Env::prefixed("COLLEX_").only(VARIABLES));
        let mut settings: Self = figment.extract_lossy().map_err(|error| anyhow!("a setting is wrong: {error}"))?;
        settings.providers.extend(Provider::from_environment(|name| std::env::var(name).ok())?);

        let steps = settings.base_path.split('/').filter(|step| !step.is_empty());
        settings.base_path = steps.flat_map(|step| ["/", step]).collect();
        let plain = |c: char| c.is_ascii_alphanumeric() || "/-_~.".contains(c);
        ensure!(settings.base_path.chars().all(plain), "base_path can hold only letters, digits and / - _ ~ .");
        ensure!(settings.turn_steps > 0 && settings.turn_seconds > 0, "turn_steps and turn_seconds must be above 0");
        ensure!(settings.upload_megabytes > 0, "upload_megabytes must be above 0");
        Ok(settings)
    }
}

/// Creates the folder if need be, for its owner alone: it will hold visitors' chats.
pub fn data_folder(chosen: Option<PathBuf>) -> Result<PathBuf> {
    let usual = || dirs::data_dir().map(|folder| folder.join("collex"));
    let folder = chosen.or_else(usual).context("this system has no data directory; name a folder with --data")?;
    crate::data_folder::create_private_folder(&folder)
        .with_context(|| format!("cannot create the data folder {}", folder.display()))?;
    Ok(folder)
}
