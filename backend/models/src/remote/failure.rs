//! What went wrong with a request, read from each provider's own kind of error and put plainly.
//!
//! A [`Failure`] holds none of the provider's words, which can quote the key or the prompt.

use std::time::Duration;

use serde_json::Value;

use crate::ModelError;

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub(super) enum Failure {
    #[error("has no key, because the variable that api_key_env names is not set. Set it, or choose another model.")]
    NoKey,
    #[error("could not be reached. Check that it is running and that this machine is online, then try again.")]
    Unreachable,
    #[error("stopped responding. Try again, or choose another model.")]
    Silent,
    #[error("did not accept the API key. Check the key, or choose another model.")]
    BadKey,
    #[error("says that the account's credit or quota is used up. Top it up, or choose another model.")]
    NoCredit,
    #[error("is getting too many requests. Try again in {}.", a_while(*.retry_after))]
    Busy { retry_after: Option<Duration> },
    #[error("has a problem of its own. Try again in {}, or choose another model.", a_while(*.retry_after))]
    Down { retry_after: Option<Duration> },
    #[error("does not know this model or address. Check the model's name and the base URL.")]
    NotFound,
    #[error("lists no chat model. Load one there, or name one in the settings.")]
    NoModel,
    #[error("did not answer like an OpenAI-compatible server. Check the base URL.")]
    NotCompatible,
    #[error("does not offer tool calls. {0}")]
    NoTools(&'static str),
    #[error("does not take pictures with this model. Choose one that sees, or start the server with its vision part.")]
    NoPictures,
    #[error("did not answer with a list of things. Try again, or choose another vision model.")]
    NoList,
    #[error("does not accept the setting {0} as it is. Change it in this provider's settings.")]
    BadSetting(&'static str),
    #[error("has too little room for this conversation. Ask more briefly, or give the model a larger context.")]
    Overflow { context_size: Option<usize> },
    #[error("declined to answer this. Put the question another way, or choose another model.")]
    Filtered,
    #[error("turned the request down. Try again, or choose another model; the log has its reason.")]
    Rejected,
    #[error("broke off its reply. Try again.")]
    BrokenOff,
    #[error("reached its length limit before it had finished. Ask for less at once, or raise max_tokens.")]
    TooLong,
    #[error("has used up today's tokens.")]
    Spent,
}

fn a_while(wait: Option<Duration>) -> String {
    match wait.map_or(0, |wait| wait.as_secs()) {
        0..=5 => "a moment".into(),
        seconds @ 6..120 => format!("{seconds} seconds"),
        seconds @ 120..7200 => format!("{} minutes", seconds.div_ceil(60)),
        _ => "a few hours".into(),
    }
}

/// The error object in a body: Gemini wraps the body in an array, and vLLM may leave out the `error` key.
pub(super) fn error_in(body: &Value) -> &Value {
    let body = body.get(0).unwrap_or(body);
    body.get("error").unwrap_or(body)
}

impl Failure {
    /// `status` is `None` for an error that came under status 200, whose numeric `code` then stands in.
    pub fn of(status: Option<u16>, error: &Value, retry_after: Option<Duration>) -> Self {
        let status = status.map(u64::from).or(error["code"].as_u64()).unwrap_or(500);
        let text = error.to_string().to_lowercase();
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| text.contains(phrase));
        match status {
            300..=399 => Self::NotCompatible,
            401 => Self::BadKey,
            _ if status == 402 || says(&["insufficient_quota", "credit balance"]) => Self::NoCredit,
            429 => Self::Busy { retry_after },
            _ if status == 413 || says(OVERFLOW) => {
                Self::Overflow { context_size: error["n_ctx"].as_u64().and_then(|size| size.try_into().ok()) }
            }
            _ if says(&["enable-auto-tool-choice", "tool-call-parser"]) => {
                Self::NoTools("Start vLLM with --enable-auto-tool-choice and --tool-call-parser.")
            }
            _ if says(&["--jinja"]) => Self::NoTools("Start llama-server with --jinja."),
            _ if says(&["does not support tools", "support tool use"]) => {
                Self::NoTools("Choose a model that has them.")
            }
            _ if says(NO_PICTURES) => Self::NoPictures,
            408 | 500.. => Self::Down { retry_after },
            _ if says(&["moderation", "content_filter"]) => Self::Filtered,
            // Gemini answers a wrong key with 400.
            _ if status == 403 || says(&["api key", "api_key"]) => Self::BadKey,
            404 | 405 => Self::NotFound,
            _ if says(&["reasoning_effort"]) => Self::BadSetting("reasoning_effort"),
            _ if says(&["max_completion_tokens"]) => Self::BadSetting("token_limit_field"),
            _ if says(&["max_tokens"]) => Self::BadSetting("max_tokens"),
            _ if says(&["temperature"]) => Self::BadSetting("temperature"),
            _ => Self::Rejected,
        }
    }

    /// How long to wait before sending the same request again; `None` if that cannot help.
    pub fn wait(&self, otherwise: Duration) -> Option<Duration> {
        match self {
            Self::Busy { retry_after } | Self::Down { retry_after } => Some(retry_after.unwrap_or(otherwise)),
            Self::Unreachable => Some(otherwise),
            _ => None,
        }
    }

    pub fn at(self, destination: &str) -> ModelError {
        let message = format!("The model service at {destination} {self}");
        match self {
            Self::Spent => ModelError::Spent,
            Self::NoKey | Self::Unreachable | Self::Silent | Self::Busy { .. } | Self::Down { .. } | Self::NoModel => {
                ModelError::Unavailable(message)
            }
            Self::NotCompatible | Self::BrokenOff | Self::TooLong | Self::NoList => ModelError::Broken(message),
            _ => ModelError::Refused(message),
        }
    }
}

const NO_PICTURES: &[&str] = &["image input", "image_url is only supported", "not a multimodal model"];

/// llama-server, OpenAI, vLLM and OpenRouter, Anthropic, Gemini.
const OVERFLOW: &[&str] = &[
    "exceed_context_size",
    "context_length_exceeded",
    "context length",
    "context window",
    "maximum model length",
    "prompt is too long",
    "input token count",
];
