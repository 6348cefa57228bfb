//! Settings: `collex.toml` in the data folder, overridden by `COLLEX_*` variables. `docs/settings.md` lists them.

use std::{
    net::{IpAddr, Ipv4Addr},
    num::NonZeroU32,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use collex_agent::Limits;
use collex_embedding::{DEFAULT_MODEL, ModelStore, Precision};
use collex_models::{DEFAULT_BUILT_IN_MODEL, Provider};
use collex_search::Quantisation;
use figment::{
    Figment,
    error::Kind,
    providers::{Env, Format, Serialized, Toml},
};
use serde::Deserialize;
use url::Url;

use crate::logging::LogFormat;

/// The settings that a variable can override. Other `COLLEX_*` variables belong to other parts.
const VARIABLES: &[&str] = &[
    "host",
    "port",
    "base_path",
    "rate_limits",
    "request_seconds",
    "chat_days",
    "list_days",
    "islands",
    "log_format",
    "missed_search_days",
    "models",
    "embedding_model",
    "embedding_precision",
    "qdrant_shards",
    "qdrant_replicas",
    "qdrant_quantisation",
    "qdrant_seconds",
    "built_in_model",
    "default_model",
    "built_in_vision_model",
    "vision_provider",
    "upload_megabytes",
    "turn_steps",
    "turn_seconds",
    "shutdown_seconds",
    "waiting_turns",
    "daily_tokens",
];

/// Their variables are taken as typed: read like the others, the code `007007` would be a number.
const TEXT_VARIABLES: &[&str] =
    &["public_url", "access_code", "institution", "logo", "colour", "qdrant_url", "qdrant_api_key"];
/// Their variables may also be bare values with commas between them.
const LIST_VARIABLES: &[&str] = &["allowed_hosts", "trusted_proxies", "embedding_url", "import_hosts"];

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub host: IpAddr,
    pub port: u16,
    pub base_path: String,
    pub allowed_hosts: Vec<String>,
    pub public_url: Option<Url>,
    pub trusted_proxies: Vec<String>,
    pub access_code: Option<String>,
    pub rate_limits: f64,
    pub request_seconds: u32,
    pub chat_days: u32,
    pub list_days: u32,
    pub institution: Option<String>,
    pub logo: Option<String>,
    pub colour: Option<String>,
    pub islands: bool,
    pub log_format: LogFormat,
    pub missed_search_days: u32,
    pub models: PathBuf,
    pub embedding_model: String,
    pub embedding_precision: Precision,
    #[serde(deserialize_with = "crate::scaling::one_or_several")]
    pub embedding_url: Vec<String>,
    pub qdrant_url: Option<String>,
    pub qdrant_api_key: Option<String>,
    pub qdrant_shards: Option<NonZeroU32>,
    pub qdrant_replicas: Option<NonZeroU32>,
    pub qdrant_quantisation: Quantisation,
    pub qdrant_seconds: NonZeroU32,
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
            public_url: None,
            trusted_proxies: vec![],
            access_code: None,
            rate_limits: 1.0,
            request_seconds: 30,
            chat_days: 90,
            list_days: 400,
            institution: None,
            logo: None,
            colour: None,
            islands: true,
            log_format: LogFormat::default(),
            missed_search_days: 30,
            models: ModelStore::default_folder(),
            embedding_model: DEFAULT_MODEL.into(),
            embedding_precision: Precision::default(),
            embedding_url: vec![],
            qdrant_url: None,
            qdrant_api_key: None,
            qdrant_shards: None,
            qdrant_replicas: None,
            qdrant_quantisation: Quantisation::default(),
            qdrant_seconds: NonZeroU32::new(3).expect("it is above 0"),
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
        let written = if file.exists() { written(&file)? } else { Figment::new() };
        let mut settings: Self = with_variables(written).extract_lossy().map_err(without_secrets)?;
        settings.follow_public_url()?;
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

/// The parser's own message would quote the line, which may hold a key.
fn written(file: &Path) -> Result<Figment> {
    let text = std::fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    if let Err(error) = text.parse::<toml::Table>() {
        let before = text.get(..error.span().map_or(0, |span| span.start)).unwrap_or_default();
        let line = before.matches('\n').count() + 1;
        bail!("a setting is wrong: line {line} of {} is not TOML; text needs quotes around it", file.display());
    }
    Ok(Figment::from(Toml::file_exact(file)))
}

fn with_variables(written: Figment) -> Figment {
    // docker-compose passes a variable that was left alone as an empty one.
    let typed = |name: &'static &'static str| {
        let text = std::env::var(format!("COLLEX_{}", name.to_uppercase())).ok()?;
        (!text.is_empty()).then_some((*name, text))
    };
    let mut figment = written.merge(Env::prefixed("COLLEX_").only(VARIABLES));
    for (name, text) in TEXT_VARIABLES.iter().filter_map(typed) {
        figment = figment.merge(Serialized::default(name, text));
    }
    for (name, text) in LIST_VARIABLES.iter().filter_map(typed) {
        let bare = text.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(&text);
        let entries = bare.split(',').map(|entry| entry.trim().trim_matches(['"', '\'']));
        figment = figment.merge(Serialized::default(name, Vec::from_iter(entries.filter(|entry| !entry.is_empty()))));
    }
    figment
}

/// A value of the wrong type is quoted in its error.
fn without_secrets(error: figment::Error) -> anyhow::Error {
    let name = error.path.join(".");
    match &error.kind {
        Kind::InvalidType(_, expected) if ["key", "code", "providers"].iter().any(|secret| name.contains(secret)) => {
            anyhow!("a setting is wrong: {name} must be {expected}")
        }
        _ => anyhow!("a setting is wrong: {error}"),
    }
}
