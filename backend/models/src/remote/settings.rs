//! A `[[providers]]` entry or a set of environment variables, checked and given the defaults of its kind.

use std::time::Duration;

use reqwest::header::HeaderValue;
use serde::Deserialize;
use url::Url;

use super::provider::{Key, Kind, Provider, TokenLimitField};
use crate::{seam::MANY_AT_ONCE, vision::boxes::Convention};

/// Instructions and tool descriptions alone take about half of this.
const SMALLEST_CONTEXT: usize = 4096;

/// Never repeats a value, since any of them might be a misplaced key.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("chat provider \"{name}\": {problem}")]
pub struct InvalidProvider {
    name: String,
    problem: String,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Entry {
    name: String,
    label: Option<String>,
    kind: Option<Kind>,
    base_url: Option<String>,
    model: Option<String>,
    api_key: Option<String>,
    api_key_env: Option<String>,
    token_limit_field: Option<TokenLimitField>,
    max_tokens: Option<usize>,
    reasoning_effort: Option<String>,
    temperature: Option<f64>,
    context_size: Option<usize>,
    idle_seconds: Option<u32>,
    at_once: Option<usize>,
    free: Option<bool>,
    sees: Option<bool>,
    boxes: Option<Convention>,
}

impl Provider {
    /// The providers that environment variables ask for; `variable` looks one up. Blank counts as unset.
    pub fn from_environment(variable: impl Fn(&str) -> Option<String>) -> Result<Vec<Self>, InvalidProvider> {
        let get = |name: &str| filled(variable(name));
        // As in OpenAI's own clients, OPENAI_API_KEY belongs to OPENAI_BASE_URL when both are set. It then goes there
        // and not to OpenAI.
        let sources = [
            ("custom", None, Some("COLLEX_CHAT_URL"), "COLLEX_CHAT_KEY", "COLLEX_CHAT_MODEL"),
            ("openai", Some(Kind::OpenAi), Some("OPENAI_BASE_URL"), "OPENAI_API_KEY", "OPENAI_MODEL"),
            ("gemini", Some(Kind::Gemini), None, "GEMINI_API_KEY", "GEMINI_MODEL"),
            ("openrouter", Some(Kind::OpenRouter), None, "OPENROUTER_API_KEY", "OPENROUTER_MODEL"),
        ];
        let mut providers = vec![];
        for (name, kind, url_variable, key_variable, model_variable) in sources {
            let (base_url, api_key) = (url_variable.and_then(get), get(key_variable));
            let kind = kind.filter(|_| base_url.is_none());
            if base_url.is_none() && (kind.is_none() || api_key.is_none()) {
                continue;
            }
            let entry =
                Entry { name: name.into(), kind, base_url, api_key, model: get(model_variable), ..Entry::default() };
            providers.push(entry.check(url_variable.unwrap_or("base_url"), key_variable).map_err(invalid(name))?);
        }
        Ok(providers)
    }

    /// The provider that `COLLEX_VISION_URL` and its kin ask for. It only looks at pictures.
    pub fn for_vision(variable: impl Fn(&str) -> Option<String>) -> Result<Option<Self>, InvalidProvider> {
        let (name, get) = ("vision", |name: &str| filled(variable(name)));
        let check = |base_url| {
            let boxes = get("COLLEX_VISION_BOXES").map(|boxes| serde_json::from_value(boxes.into())).transpose();
            let boxes = boxes.map_err(|_| "COLLEX_VISION_BOXES must be yx_1000, xy_1000, xy_pixels or none")?;
            let (api_key, model) = (get("COLLEX_VISION_KEY"), get("COLLEX_VISION_MODEL"));
            let entry =
                Entry { name: name.into(), base_url: Some(base_url), api_key, model, boxes, ..Entry::default() };
            entry.check("COLLEX_VISION_URL", "COLLEX_VISION_KEY")
        };
        get("COLLEX_VISION_URL").map(check).transpose().map_err(invalid(name))
    }
}

impl TryFrom<Entry> for Provider {
    type Error = InvalidProvider;

    fn try_from(entry: Entry) -> Result<Self, InvalidProvider> {
        let name = entry.name.clone();
        entry.check("base_url", "api_key or api_key_env").map_err(invalid(&name))
    }
}

impl Entry {
    /// The two arguments name the settings as the user wrote them.
    fn check(self, url_setting: &str, key_setting: &str) -> Result<Provider, String> {
        let require = |holds: bool, problem: &str| if holds { Ok(()) } else { Err(problem.to_owned()) };
        let plain = |c: char| c.is_alphanumeric() || "-_.:/".contains(c);
        require(!self.name.is_empty() && self.name.chars().all(plain), "name must be one word, such as \"campus\"")?;

        let url = self.base_url.as_deref().or(self.kind.and_then(Kind::hosted).map(|hosted| hosted.url));
        let base_url = url.and_then(parse_base_url).ok_or_else(|| {
            format!("{url_setting} must be like http://localhost:11434/v1, with no password or query in it")
        })?;
        let kind = self.kind.unwrap_or(Kind::at(&base_url));

        let key = match (filled(self.api_key), self.api_key_env) {
            (Some(_), Some(_)) => return Err("give api_key or api_key_env, not both".into()),
            (Some(key), None) => Key::Given(key),
            (None, Some(variable)) => filled(std::env::var(variable).ok()).map_or(Key::Missing, Key::Given),
            (None, None) if Kind::at(&base_url).hosted().is_some() => return Err(format!("set {key_setting}")),
            (None, None) => Key::NotNeeded,
        };
        if let Key::Given(key) = &key {
            let sendable = key.is_ascii() && HeaderValue::from_str(key).is_ok();
            require(sendable, &format!("{key_setting} holds characters that no key has; copy the key again"))?;
        }

        let roomy = self.context_size.is_none_or(|size| size >= SMALLEST_CONTEXT);
        require(roomy, &format!("context_size must be at least {SMALLEST_CONTEXT}"))?;
        require(self.max_tokens != Some(0), "max_tokens must be at least 1")?;
        require(self.idle_seconds != Some(0), "idle_seconds must be at least 1")?;
        require(self.at_once != Some(0), "at_once must be at least 1")?;
        let hottest = if kind == Kind::Anthropic { 1.0 } else { 2.0 };
        let mild = self.temperature.is_none_or(|temperature| (0.0..=hottest).contains(&temperature));
        require(mild, &format!("temperature must be from 0 to {hottest}"))?;

        // A server of one's own may have to load its model before the first token.
        let idle_seconds = self.idle_seconds.unwrap_or(if kind.hosted().is_some() { 60 } else { 120 });
        Ok(Provider {
            name: self.name,
            label: filled(self.label),
            kind,
            base_url,
            model: filled(self.model).or(kind.hosted().map(|hosted| hosted.model.into())),
            key,
            token_limit_field: self.token_limit_field,
            max_tokens: self.max_tokens,
            reasoning_effort: self.reasoning_effort,
            temperature: self.temperature,
            context_size: self.context_size,
            sees: self.sees.unwrap_or(kind.hosted().is_some()),
            boxes: self.boxes,
            // Ollama answers one at a time, and a turn that waited there would run out of time unseen.
            at_once: self.at_once.unwrap_or(if kind == Kind::Ollama { 2 } else { MANY_AT_ONCE }),
            is_free: self.free.unwrap_or(false),
            idle_timeout: Duration::from_secs(idle_seconds.into()),
        })
    }
}

/// Forgives the usual slips: no `/v1`, a closing slash, the whole endpoint.
fn parse_base_url(text: &str) -> Option<Url> {
    let mut url = Url::parse(text.trim()).ok()?;
    let bare = url.username().is_empty() && url.password().is_none() && url.query().or(url.fragment()).is_none();
    if !bare || !matches!(url.scheme(), "http" | "https") {
        return None;
    }
    let path = match url.path().trim_end_matches('/') {
        "" => "/v1".to_owned(),
        path => path.trim_end_matches("/chat/completions").to_owned(),
    };
    url.set_path(&path);
    Some(url)
}

fn filled(text: Option<String>) -> Option<String> {
    text.map(|text| text.trim().to_owned()).filter(|text| !text.is_empty())
}

fn invalid(name: &str) -> impl Fn(String) -> InvalidProvider {
    move |problem| InvalidProvider { name: name.to_owned(), problem }
}
