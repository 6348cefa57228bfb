//! Settings, environment variables and the defaults of each kind of provider. Only mocks are ever contacted.

use collex_models::{InvalidProvider, Provider};
use collex_tests::provider::MOCK_MODEL;

use super::*;

fn from_variables(variables: &[(&str, &str)]) -> Result<Vec<Remote>, InvalidProvider> {
    let variable = |name: &str| variables.iter().find(|(known, _)| *known == name).map(|(_, value)| value.to_string());
    Ok(Provider::from_environment(variable)?.into_iter().map(Remote::new).collect())
}

fn picker(variables: &[(&str, &str)]) -> Vec<String> {
    let entry = |info: ModelInfo| format!("{} at {}", info.name, info.destination.unwrap());
    from_variables(variables).unwrap().iter().map(|model| entry(model.info())).collect()
}

#[test]
fn each_key_or_url_adds_an_entry_that_says_where_messages_go() {
    assert!(picker(&[("OPENAI_API_KEY", " "), ("OPENAI_ADMIN_KEY", "a"), ("COLLEX_CHAT_KEY", "b")]).is_empty());
    assert_eq!(
        picker(&[
            ("OPENAI_API_KEY", "a"),
            ("GEMINI_API_KEY", "b"),
            ("OPENROUTER_API_KEY", "c"),
            ("COLLEX_CHAT_URL", "http://models.invalid:8000"),
        ]),
        [
            "custom at models.invalid:8000",
            "openai at api.openai.com",
            "gemini at generativelanguage.googleapis.com",
            "openrouter at openrouter.ai",
        ]
    );
    let elsewhere = [("OPENAI_API_KEY", "a"), ("OPENAI_BASE_URL", "https://gateway.invalid/v1")];
    assert_eq!(picker(&elsewhere), ["openai at gateway.invalid"]);
}

#[tokio::test]
async fn a_key_goes_only_to_its_own_provider() {
    let [keyless, gateway] = [(); 2].map(|()| MockProvider::start([Scripted::text("Hello.")]));
    let (keyless_url, gateway_url) = (keyless.url(), gateway.url());
    let variables = [("COLLEX_CHAT_URL", &*keyless_url), ("OPENAI_BASE_URL", &gateway_url), ("OPENAI_API_KEY", KEY)];

    for model in from_variables(&variables).unwrap() {
        assert_eq!(listen(&model, hello()).await.text, "Hello.");
    }

    assert_eq!(keyless.last_request().header("authorization"), None);
    assert_eq!(keyless.listings()[0].get("authorization"), None);
    assert_eq!(gateway.last_request().header("authorization"), Some(&*format!("Bearer {KEY}")));
    assert_eq!(gateway.listings()[0]["authorization"], format!("Bearer {KEY}"));
}

#[tokio::test]
async fn a_base_url_alone_is_enough_in_any_of_its_usual_spellings() {
    for path in ["", "/", "/v1/", "/v1/chat/completions"] {
        let mock = MockProvider::start([Scripted::text("Hello.")]);
        let model = from_variables(&[("COLLEX_CHAT_URL", &format!("http://{}{path}", mock.host()))]).unwrap().remove(0);

        model.prepare().await.unwrap();
        listen(&model, hello()).await;

        assert_eq!(mock.last_request().body["model"], MOCK_MODEL);
        assert_eq!((model.info().label.as_str(), mock.listings().len()), (MOCK_MODEL, 1));
    }
}

#[tokio::test]
async fn a_server_without_a_chat_model_is_asked_again_later() {
    let mock = MockProvider::start([Scripted::text("Hello.")]);
    let model = model_at(&mock, json!({ "model": null }));

    mock.list_models(json!([{ "id": "nomic-embed-text" }]));
    assert!(model.prepare().await.unwrap_err().to_string().contains("lists no chat model"));
    mock.list_models(json!([{ "id": "nomic-embed-text" }, { "id": "/srv/models/small.gguf", "max_model_len": 8192 }]));
    listen(&model, hello()).await;

    assert_eq!(mock.last_request().body["model"], "/srv/models/small.gguf");
    assert_eq!(mock.last_request().body["max_tokens"], 2048);
    assert_eq!(model.info().label, "small.gguf");
}

#[tokio::test]
async fn each_provider_gets_the_fields_that_it_reads_and_no_others() {
    let cases = [
        (
            json!({ "kind": "openai", "model": null }),
            json!({ "max_completion_tokens": 8192, "reasoning_effort": "none" }),
        ),
        (json!({ "model": "gpt-5.6" }), json!({ "max_completion_tokens": 4096, "reasoning_effort": "none" })),
        (json!({ "kind": "openai", "model": "gpt-4o" }), json!({ "max_completion_tokens": 8192 })),
        (json!({ "kind": "openai", "model": "gpt-5-mini" }), json!({ "max_completion_tokens": 8192 })),
        (
            json!({ "kind": "openai", "model": "gpt-5.4", "reasoning_effort": "" }),
            json!({ "max_completion_tokens": 8192 }),
        ),
        (json!({ "kind": "anthropic" }), json!({ "max_tokens": 8192 })),
        (json!({ "kind": "ollama" }), json!({ "max_tokens": 1024 })),
        (
            json!({ "token_limit_field": "max_completion_tokens", "max_tokens": 99, "reasoning_effort": "low", "temperature": 0.5 }),
            json!({ "max_completion_tokens": 99, "reasoning_effort": "low", "temperature": 0.5 }),
        ),
    ];
    for (settings, expected) in cases {
        let mut body = sent(settings.clone(), hello()).await.body;

        assert_eq!(body["tools"][0]["function"].get("strict"), None);
        body.as_object_mut()
            .unwrap()
            .retain(|name, _| !["model", "stream", "stream_options", "messages", "tools"].contains(&name.as_str()));
        assert_eq!(body, expected, "{settings}");
    }
}

#[tokio::test]
async fn a_tool_without_arguments_has_no_schema_at_gemini() {
    let mut transcript = hello();
    let parameters = json!({ "type": "object", "properties": {} });
    transcript.tools.push(ToolSpec { name: "statistics".into(), description: "Counts.".into(), parameters });

    for (kind, expected) in [("gemini", [true, false]), ("anthropic", [true, true])] {
        let tools = &sent(json!({ "kind": kind }), transcript.clone()).await.body["tools"];

        assert_eq!([0, 1].map(|at| tools[at]["function"].get("parameters").is_some()), expected);
    }
}

#[test]
fn the_kind_is_known_from_the_address() {
    let cases = [
        ("https://api.openai.com", "OpenAi"),
        ("https://api.anthropic.com/v1/", "Anthropic"),
        ("http://models.invalid:11434", "Ollama"),
        ("https://api.openai.com.invalid/v1", "Other"),
    ];
    for (url, kind) in cases {
        let provider: Provider =
            serde_json::from_value(json!({ "name": "a", "base_url": url, "api_key": KEY })).unwrap();

        let shown = format!("{provider:?}");
        assert!(shown.contains(&format!("kind: {kind}")) && !shown.contains(KEY), "{shown}");
    }
}

#[tokio::test]
async fn a_key_can_be_named_by_its_variable_and_is_missed_only_when_needed() {
    // Cargo sets this one for every test.
    let request = sent(json!({ "api_key": null, "api_key_env": "CARGO_PKG_NAME" }), hello()).await;
    assert_eq!(request.header("authorization"), Some("Bearer collex-models"));

    let mock = MockProvider::start([]);
    let model = model_at(&mock, json!({ "api_key": null, "api_key_env": "COLLEX_TEST_UNSET_KEY" }));
    assert!(listen(&model, hello()).await.failure().contains("has no key"));
    assert!(mock.requests().is_empty());
}

#[test]
fn a_bad_setting_is_named_without_its_value() {
    let cases = [
        (json!({ "name": "two words" }), "name must be one word"),
        (json!({ "base_url": null }), "base_url must be like"),
        (json!({ "base_url": "models.invalid:8000" }), "base_url must be like"),
        (json!({ "base_url": format!("https://me:{KEY}@models.invalid") }), "no password"),
        (json!({ "base_url": format!("https://models.invalid/?key={KEY}") }), "no password or query"),
        (json!({ "base_url": null, "kind": "gemini" }), "set api_key or api_key_env"),
        (json!({ "api_key": KEY, "api_key_env": "A" }), "not both"),
        (json!({ "api_key": format!("{KEY}\nmore") }), "copy the key again"),
        (json!({ "kind": "anthropic", "temperature": 1.5 }), "from 0 to 1"),
        (json!({ "context_size": 100 }), "at least 4096"),
        (json!({ "apikey": KEY }), "unknown field `apikey`"),
    ];
    for (settings, expected) in cases {
        let mut entry = json!({ "name": "campus", "base_url": "https://models.invalid" });
        entry.as_object_mut().unwrap().extend(settings.as_object().unwrap().clone());

        let message = serde_json::from_value::<Provider>(entry).unwrap_err().to_string();

        assert!(message.contains(expected) && !message.contains(KEY), "{message}");
    }
    let error = from_variables(&[("COLLEX_CHAT_URL", "models.invalid")]).err().unwrap();
    assert!(error.to_string().contains("COLLEX_CHAT_URL must be like"));
}
