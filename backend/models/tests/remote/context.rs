//! Keeping a long chat within the model's context.

use super::*;

fn page(number: usize) -> Vec<Record> {
    (0..8).map(|at| amber(number * 8 + at, &format!("Ram {number}.{at}"))).collect()
}

/// So many answered turns, then one that has just searched.
fn long_chat(turns: usize) -> Transcript {
    let search = |chat: Chat, turn| chat.asks(&format!("Question {turn}")).finds(&page(turn), Some(99), Fit::Matches);
    let earlier = (0..turns).fold(Chat::default(), |chat, turn| search(chat, turn).answers([words("Here.")]));
    search(earlier, turns).transcript()
}

fn size(request: &ChatRequest) -> usize {
    request.body.to_string().len()
}

#[tokio::test]
async fn old_turns_lose_their_fields_and_then_go_but_handles_stay_put() {
    let request = sent(json!({ "context_size": 8192 }), long_chat(50)).await;

    assert_well_formed(&request);
    let (questions, results) = (request.texts("user"), request.texts("tool"));
    assert!((3..20).contains(&questions.len()) && questions.ends_with(&["Question 49", "Question 50"]));
    let [.., previous, latest] = results[..] else { panic!("two results should be left") };
    assert!(previous.contains(r#"{"record":"r393","title":"Ram 49.0","in":"c1"}"#), "{previous}");
    assert!(latest.contains(r#""record":"r401""#) && latest.contains("Etruscan"));
    let recalled = 50 - questions.len();
    assert!(questions[0].contains(&format!(r#"{{"r{}":"Ram {recalled}.0"}}"#, recalled * 8 + 1)), "{}", questions[0]);
}

#[tokio::test]
async fn ollama_is_never_sent_more_than_its_silent_limit() {
    let mock = MockProvider::start([Scripted::text("Yes.")]);
    mock.list_models(json!([{ "id": "small:3b", "owned_by": "library" }]));
    let one_long_turn = (0..12).fold(Chat::default().asks("Rams?"), |chat, n| chat.finds(&page(n), None, Fit::Similar));

    listen(&model_at(&mock, json!({ "model": null })), one_long_turn.transcript()).await;

    for request in [mock.last_request(), sent(json!({ "kind": "ollama" }), long_chat(50)).await] {
        assert_well_formed(&request);
        assert_eq!(request.body["max_tokens"], 1024);
        assert!(size(&request) <= 3072 * 7 / 2, "{} bytes", size(&request));
    }
    assert!(mock.last_request().texts("tool").last().unwrap().contains("Ram 11.0"));
}

#[tokio::test]
async fn llama_server_names_its_context_which_is_then_kept_to() {
    let overflow =
        json!({ "error": { "code": 400, "type": "exceed_context_size_error", "message": "No.", "n_ctx": 4096 } });
    let mock = MockProvider::start([Scripted::json(400, overflow), Scripted::text("One."), Scripted::text("Two.")]);
    let model = model_at(&mock, json!({}));

    assert_eq!(listen(&model, long_chat(20)).await.text, "One.");
    assert_eq!(listen(&model, long_chat(20)).await.text, "Two.");

    let requests = mock.requests();
    assert!(size(&requests[0]) > 4096 * 4 && size(&requests[1]) < 4096 * 3);
    assert_eq!(requests[1].body, requests[2].body);
}

#[tokio::test]
async fn any_other_overflow_is_trimmed_and_tried_again() {
    let overflows = [
        Scripted::json(400, json!({ "error": { "message": "Too much.", "code": "context_length_exceeded" } })),
        Scripted::json(400, json!([{ "error": { "message": "The input token count (9) exceeds the maximum" } }])),
        Scripted::error(400, "prompt is too long: 9 tokens > 8 maximum"),
        Scripted::stream().event(json!({ "error": { "code": 400, "message": "The maximum context length is 8" } })),
    ];
    for overflow in overflows {
        let mock = MockProvider::start([overflow, Scripted::text("Yes.")]);

        assert_eq!(listen(&model_at(&mock, json!({})), long_chat(20)).await.text, "Yes.");

        let requests = mock.requests();
        assert!(size(&requests[1]) < size(&requests[0]) * 3 / 4);
        assert_eq!(requests[1].texts("user").last(), Some(&"Question 20"));
        assert_well_formed(&requests[1]);
    }
}

#[tokio::test]
async fn trimming_comes_to_an_end() {
    let mock = MockProvider::start(vec![Scripted::error(400, "prompt is too long"); 9]);

    let heard = listen(&model_at(&mock, json!({})), hello()).await;

    assert!(heard.failure().contains("too little room"));
    assert_eq!(mock.requests().len(), 4);
}
