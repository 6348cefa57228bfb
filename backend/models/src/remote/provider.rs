//! Which provider to talk to, and what each kind of provider expects.

use std::{fmt, time::Duration};

use collex_protocol::ModelInfo;
use serde::Deserialize;
use url::{Host, Url};

use super::settings::Entry;
use crate::vision::boxes::Convention;

/// An OpenAI-compatible endpoint. A key is bound to its URL here, and is read from nowhere else.
#[derive(Debug, Clone, Deserialize)]
#[serde(try_from = "Entry")]
pub struct Provider {
    pub(super) name: String,
    pub(super) label: Option<String>,
    pub(super) kind: Kind,
    /// Without a closing slash.
    pub(super) base_url: Url,
    /// `None` leaves the choice to the server's list.
    pub(super) model: Option<String>,
    pub(super) key: Key,
    pub(super) token_limit_field: Option<TokenLimitField>,
    pub(super) max_tokens: Option<usize>,
    pub(super) reasoning_effort: Option<String>,
    pub(super) temperature: Option<f64>,
    pub(super) context_size: Option<usize>,
    pub(super) idle_timeout: Duration,
    pub(super) at_once: usize,
    /// Its tokens do not count against the daily cap.
    pub(super) is_free: bool,
    /// Whether its model takes pictures.
    pub sees: bool,
    /// `None` goes by the model's name.
    pub(super) boxes: Option<Convention>,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    OpenAi,
    Gemini,
    Anthropic,
    OpenRouter,
    Ollama,
    /// vLLM, llama-server and the rest.
    Other,
}

pub(super) struct Hosted {
    pub label: &'static str,
    pub url: &'static str,
    pub model: &'static str,
}

impl Kind {
    pub fn hosted(self) -> Option<Hosted> {
        let (label, url, model) = match self {
            Self::OpenAi => ("OpenAI", "https://api.openai.com/v1", "gpt-5.4-mini"),
            Self::Gemini => {
                ("Gemini", "https://generativelanguage.googleapis.com/v1beta/openai", "gemini-flash-latest")
            }
            Self::Anthropic => ("Anthropic", "https://api.anthropic.com/v1", "claude-haiku-4-5"),
            Self::OpenRouter => ("OpenRouter", "https://openrouter.ai/api/v1", "openai/gpt-5.4-mini"),
            Self::Ollama | Self::Other => return None,
        };
        Some(Hosted { label, url, model })
    }

    pub fn at(url: &Url) -> Self {
        let serves = |hosted: Hosted| Url::parse(hosted.url).is_ok_and(|known| known.host() == url.host());
        let mut hosted = [Self::OpenAi, Self::Gemini, Self::Anthropic, Self::OpenRouter].into_iter();
        let otherwise = if url.port() == Some(11434) { Self::Ollama } else { Self::Other };
        hosted.find(|kind| kind.hosted().is_some_and(serves)).unwrap_or(otherwise)
    }

    /// In tokens. Hosted models take far more; this bounds what one question costs.
    pub fn context_size(self) -> usize {
        match self {
            // Its default, past which it drops messages without a word.
            Self::Ollama => 4096,
            Self::Other => 16_384,
            _ => 32_768,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum TokenLimitField {
    MaxTokens,
    MaxCompletionTokens,
}

#[derive(Clone)]
pub(super) enum Key {
    NotNeeded,
    Given(String),
    /// `api_key_env` names a variable that is not set. Only asking this provider fails, so that commands which ask no
    /// model still run.
    Missing,
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotNeeded => "NotNeeded",
            Self::Given(_) => "Given",
            Self::Missing => "Missing",
        })
    }
}

impl Provider {
    /// What `--model` takes.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The host, with its port if that is not the usual one.
    pub(super) fn destination(&self) -> &str {
        self.base_url.authority()
    }

    pub(super) fn is_on_this_machine(&self) -> bool {
        is_loopback(&self.base_url)
    }

    pub(super) fn token_limit_field(&self, model: &str) -> &'static str {
        let modern = self.kind == Kind::OpenAi || gpt_version(model) >= Some((5, 0));
        match (self.token_limit_field, modern) {
            (Some(TokenLimitField::MaxCompletionTokens), _) | (None, true) => "max_completion_tokens",
            (Some(TokenLimitField::MaxTokens), _) | (None, false) => "max_tokens",
        }
    }

    /// Recent GPT models take tools only with reasoning switched off in so many words; those before 5.1 reject the
    /// word. An empty setting leaves the field out.
    pub(super) fn reasoning_effort(&self, model: &str) -> Option<&str> {
        let default = (gpt_version(model) >= Some((5, 1))).then_some("none");
        self.reasoning_effort.as_deref().or(default).filter(|effort| !effort.is_empty())
    }
}

/// Whether what a model is given stays on this machine: it runs in this program, or is served on loopback.
pub fn stays_here(model: &ModelInfo) -> bool {
    model.destination.as_ref().is_none_or(|host| Url::parse(&format!("http://{host}")).is_ok_and(|it| is_loopback(&it)))
}

fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    }
}

/// `gpt-5.4-mini` is (5, 4). One digit only: Azure writes 3.5 as `gpt-35`.
fn gpt_version(model: &str) -> Option<(u8, u8)> {
    let version = model.strip_prefix("gpt-")?.split('-').next()?;
    let (major, minor) = version.split_once('.').unwrap_or((version, "0"));
    Some((major.parse().ok().filter(|major| *major < 10)?, minor.parse().ok()?))
}
