//! Errors in each provider's shape, retries and timeouts.

use super::*;

/// What a first question hears, and how many requests it took.
async fn outcome(script: impl IntoIterator<Item = Scripted>) -> (Heard, usize) {
    let mock = MockProvider::start(script);
    (listen(&model_at(&mock, json!({})), hello()).await, mock.requests().len())
}

/// As OpenRouter, vLLM and llama-server write errors.
fn numeric(status: u16, message: &str) -> Scripted {
    Scripted::json(status, json!({ "error": { "code": status, "message": message } }))
}

/// As Gemini may.
fn array(status: u16, message: &str) -> Scripted {
    Scripted::json(status, json!([{ "error": { "code": status, "message": message, "status": "FAILED" } }]))
}

#[tokio::test]
async fn a_final_error_is_put_plainly_and_never_quoted_or_retried() {
    let quoting = |message: &str| format!("{message} RAW {KEY}");
    let quota = json!({ "error": { "message": quoting("Over."), "code": "insufficient_quota" } });
    let vllm = "\"auto\" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set";
    let cases = [
        (Scripted::error(401, &quoting("Incorrect API key provided:")), "did not accept the API key"),
        (array(400, &quoting("API key not valid.")), "did not accept the API key"),
        (Scripted::json(429, quota), "credit or quota"),
        (numeric(402, &quoting("Pay.")), "credit or quota"),
        (numeric(403, &quoting("Flagged by moderation.")), "declined"),
        (Scripted::error(404, &quoting("No such model.")), "Check the model's name"),
        (Scripted::json(400, json!({ "object": "error", "message": quoting(vllm), "code": 400 })), "Start vLLM with"),
        (numeric(500, &quoting("tools param requires --jinja flag")), "Start llama-server with --jinja"),
        (Scripted::error(400, &quoting("gemma does not support tools")), "does not offer tool calls"),
        (Scripted::error(400, &quoting("Tools with reasoning_effort are not supported")), "setting reasoning_effort"),
        (Scripted::error(400, &quoting("Use 'max_completion_tokens' instead.")), "setting token_limit_field"),
        (array(400, &quoting("Odd.")), "turned the request down"),
        (Scripted::response(200, "text/html").raw(&quoting("<h1>Sign in</h1>")), "Check the base URL"),
        (Scripted::json(200, json!({ "error": { "code": 402, "message": quoting("Pay.") } })), "credit or quota"),
    ];
    for (reply, expected) in cases {
        let (heard, requests) = outcome([reply]).await;

        let message = heard.failure();
        assert!(message.starts_with("The model service at 127.0.0.1:") && message.contains(expected), "{message}");
        assert!(!message.contains("RAW") && !message.contains(KEY), "{message}");
        assert_eq!(requests, 1, "{message}");
    }
}

#[tokio::test]
async fn a_passing_error_is_retried_whatever_its_shape() {
    let gateway = Scripted::response(502, "text/html").raw("<h1>Bad gateway</h1>");
    for error in [Scripted::error(429, "Slow down."), numeric(429, "Slow down."), array(429, "Slow down."), gateway] {
        let (heard, requests) = outcome([error.header("retry-after", "0"), Scripted::text("Here.")]).await;

        assert_eq!((heard.text.as_str(), heard.error, requests), ("Here.", None, 2));
    }
}

#[tokio::test]
async fn retries_come_to_an_end() {
    let (heard, requests) = outcome(vec![Scripted::error(503, "Down.").header("retry-after", "-1"); 9]).await;

    assert!(matches!(heard.error, Some(ModelError::Unavailable(_))));
    assert_eq!(requests, 3);
}

#[tokio::test]
async fn a_long_retry_after_is_passed_on_instead_of_waited_out() {
    let (heard, requests) = outcome([numeric(429, "Slow down.").header("retry-after", "3600")]).await;

    assert!(heard.failure().ends_with("Try again in 60 minutes."), "{heard:?}");
    assert_eq!(requests, 1);
}

#[tokio::test]
async fn openrouter_fails_late_under_status_200() {
    let late =
        json!({ "error": { "code": 502, "message": "RAW" }, "choices": [{ "delta": {}, "finish_reason": "error" }] });

    let (heard, requests) = outcome([Scripted::stream().say("It is").event(late), Scripted::text("Again.")]).await;

    assert_eq!((heard.text.as_str(), requests), ("It is", 1));
    assert!(heard.failure().contains("has a problem of its own") && !heard.failure().contains("RAW"));
}

#[tokio::test]
async fn a_silent_provider_is_given_up_on() {
    let mock = MockProvider::start([Scripted::silence()]);

    let heard = listen(&model_at(&mock, json!({ "idle_seconds": 1 })), hello()).await;

    assert!(heard.failure().contains("stopped responding"));
    mock.hung_up().await;
}

#[tokio::test]
async fn a_server_that_is_not_running_is_named() {
    // Bound, so that the port is ours, but not listening.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let address = socket.local_addr().unwrap();
    let model = Remote::new(
        serde_json::from_value(json!({ "name": "test", "base_url": format!("http://{address}") })).unwrap(),
    );

    let error = model.prepare().await.unwrap_err();

    assert!(
        matches!(&error, ModelError::Unavailable(message) if message.contains(&format!("{address} could not be reached")))
    );
}

#[tokio::test]
async fn a_redirect_is_not_followed() {
    let elsewhere = MockProvider::start([Scripted::text("Hello.")]);
    let moved =
        Scripted::response(307, "text/plain").header("location", &format!("{}/chat/completions", elsewhere.url()));

    assert!(hear(moved).await.failure().contains("Check the base URL"));
    assert!(elsewhere.requests().is_empty());
}

#[tokio::test]
async fn a_reply_of_no_sane_size_is_broken_off() {
    let megabyte = json!({ "reasoning_content": "x".repeat(1 << 20) });
    let flood = (0..17).fold(Scripted::stream(), |reply, _| reply.delta(megabyte.clone()));

    assert!(hear(flood.say("Done.").finish("stop")).await.failure().contains("broke off"));
}
