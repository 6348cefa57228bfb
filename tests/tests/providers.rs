//! What a provider gets from the `collex` binary. The adapter's own tests are in `backend/models/tests/remote`.

use collex_tests::{
    museum::Museum,
    provider::{MockProvider, Scripted},
};
use serde_json::{Value, json};

/// Gemini's subset is the narrowest: no type lists, no `const`, no references, and `items` for every array.
fn assert_portable(schema: &Value) {
    let known = ["type", "description", "properties", "required", "enum", "items"];
    assert!(schema.as_object().unwrap().keys().all(|key| known.contains(&key.as_str())), "{schema}");
    assert!(schema["type"].is_string(), "{schema}");
    assert!(schema["enum"].as_array().into_iter().flatten().all(Value::is_string), "{schema}");
    match schema["type"].as_str() {
        Some("array") => assert_portable(&schema["items"]),
        Some("object") => schema["properties"].as_object().unwrap().values().for_each(assert_portable),
        _ => {}
    }
}

#[test]
fn every_provider_accepts_the_tools_schemas_and_the_prompts_name_real_tools() {
    let provider = MockProvider::start([Scripted::text("Hello.")]);

    Museum::empty().with_provider(&provider).json(["ask", "Hello"]);

    let request = provider.last_request();
    let tools = request.body["tools"].as_array().unwrap();
    tools.iter().for_each(|tool| assert_portable(&tool["function"]["parameters"]));
    let words = request.texts("system")[0].split(|c: char| !c.is_alphabetic() && c != '_');
    let named: Vec<_> = words.filter(|word| word.contains('_')).collect();
    assert!(named.contains(&"suggest_ideas"));
    for name in named {
        assert!(tools.iter().any(|tool| tool["function"]["name"] == name), "there is no tool {name}");
    }
}

#[test]
fn nothing_of_an_openai_account_reaches_another_provider() {
    let [openai, campus] = [(); 2].map(|()| MockProvider::start([Scripted::text("Hello.")]));
    let account = ["OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"];
    let museum = account.iter().fold(Museum::empty(), |museum, variable| museum.with(variable, "of-openai"));
    let museum = museum.with("OPENAI_BASE_URL", &openai.url()).with("CAMPUS_KEY", "of-the-campus");
    let settings = format!("[[providers]]\nname = 'campus'\nbase_url = '{}'\napi_key_env = 'CAMPUS_KEY'", campus.url());
    std::fs::create_dir_all(museum.data()).unwrap();
    std::fs::write(museum.data().join("collex.toml"), settings + "\ntemperature = 0\ncontext_size = 8192").unwrap();

    museum.json(["ask", "Hello", "--model", "campus"]);

    let request = campus.last_request();
    assert_eq!(request.header("authorization"), Some("Bearer of-the-campus"));
    assert!(!format!("{:?} {:?}", request.headers, campus.listings()).contains("of-openai"));
    assert_eq!((&request.body["temperature"], &request.body["max_tokens"]), (&json!(0.0), &json!(2048)));
    assert!(openai.requests().is_empty() && openai.listings().is_empty());
}

#[test]
fn a_providers_reason_is_logged_without_the_key() {
    let provider = MockProvider::start([Scripted::error(400, "Requests with sk-secret are odd today.")]);
    let museum = Museum::empty().with_provider(&provider).with("COLLEX_CHAT_KEY", "sk-secret");

    let printed = museum.error(["ask", "Hello"]);

    assert!(printed.contains(&format!("{} turned the request down", provider.host())), "{printed}");
    assert!(printed.contains("are odd today") && !printed.contains("sk-secret"), "{printed}");
}
