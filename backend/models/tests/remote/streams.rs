//! Replies, as each provider streams them.

use proptest::{prelude::*, test_runner::RngSeed};

use super::*;

fn whole_call(id: Option<&str>, name: &str, arguments: Value) -> Value {
    json!({ "id": id, "function": { "name": name, "arguments": arguments.to_string() } })
}

#[tokio::test]
async fn text_arrives_before_the_provider_has_finished() {
    let (reply, gate) = Scripted::gated("One", "Two");
    let mock = MockProvider::start([reply]);
    let model = model_at(&mock, json!({}));
    let mut replies = model.reply(hello());

    assert_eq!(replies.next().await, Some(Ok(Reply::Text("One".into()))));
    gate.open();
    let used = Reply::Used(Tokens { read: 1, written: 1 });
    assert_eq!(replies.take(2).collect::<Vec<_>>().await, [Ok(Reply::Text("Two".into())), Ok(used)]);
    assert_eq!(mock.last_request().body["stream_options"]["include_usage"], true);
    assert_eq!(mock.last_request().body["stream"], true);
}

#[tokio::test]
async fn dropping_a_reply_closes_its_connection_whether_it_flows_or_stalls() {
    for reply in [Scripted::endless(), Scripted::gated("One", "Two").0] {
        let mock = MockProvider::start([reply]);
        let model = model_at(&mock, json!({}));
        let mut replies = model.reply(hello());
        replies.next().await.unwrap().unwrap();

        drop(replies);

        mock.hung_up().await;
        mock.then(Scripted::text("Next."));
        assert_eq!(listen(&model, hello()).await.text, "Next.");
    }
}

#[tokio::test]
async fn openai_interleaves_calls_by_index_and_ends_with_a_chunk_without_choices() {
    let piece = |index: usize, text: &str| json!({ "index": index, "function": { "arguments": text } });
    let reply = Scripted::stream()
        .say("Looking.")
        .tool_delta(json!({ "index": 0, "id": "a", "function": { "name": "search_records" } }))
        .tool_delta(json!({ "index": 1, "id": "b", "function": { "name": "count_records" } }))
        .tool_delta(piece(0, r#"{"query":"#))
        .tool_delta(piece(1, r#"{"words":"bee"}"#))
        .tool_delta(piece(0, r#""ram"}"#));

    let heard = hear(reply.finish("tool_calls")).await;

    assert_eq!(heard.text, "Looking.");
    let expected =
        [call("a", "search_records", json!({ "query": "ram" })), call("b", "count_records", json!({ "words": "bee" }))];
    assert_eq!(heard.calls, expected);
}

#[tokio::test]
async fn gemini_calls_have_no_index_and_empty_ids_and_end_with_stop() {
    let bare = |call: Value| json!({ "choices": [{ "delta": { "tool_calls": [call] } }] });
    let reply = Scripted::stream()
        .event(bare(whole_call(Some(""), "get_record", json!({ "record": "r1" }))))
        .event(bare(whole_call(Some(""), "get_record", json!({ "record": "r2" }))))
        .event(bare(whole_call(None, "statistics", json!({}))));

    let heard = hear(reply.finish("stop")).await;

    let (first, second) = (json!({ "record": "r1" }), json!({ "record": "r2" }));
    assert_eq!(heard.called(), [("get_record", first), ("get_record", second), ("statistics", json!({}))]);
    let ids: std::collections::HashSet<_> = heard.calls.iter().map(|call| call.id.as_str()).collect();
    assert!(ids.len() == 3 && !ids.contains(""));
}

#[tokio::test]
async fn signatures_go_back_with_their_call_and_only_to_their_provider() {
    let signature = json!({ "google": { "thought_signature": "c2lnbmVk" } });
    let sealed = json!([{ "type": "reasoning.encrypted", "data": "c2VhbGVk" }]);
    let mut signed = whole_call(Some("a"), "statistics", json!({}));
    signed["extra_content"] = signature.clone();
    let reply = Scripted::stream().delta(json!({ "reasoning_details": sealed })).tool_delta(signed);
    let heard = hear(reply.tool_delta(whole_call(Some("b"), "find_collections", json!({}))).finish("stop")).await;
    let chat = Chat::default().asks("How many?").calls(heard.calls);

    let own = sent(json!({ "kind": "gemini" }), chat.clone().transcript()).await;
    let other = sent(json!({ "name": "other" }), chat.transcript()).await;

    let message = &own.messages()[2];
    assert_eq!(message["tool_calls"][0]["extra_content"], signature);
    assert_eq!(message["tool_calls"][1].get("extra_content"), None);
    assert_eq!(message["reasoning_details"], sealed);
    assert!(!other.body.to_string().contains("c2lnbmVk") && !other.body.to_string().contains("c2VhbGVk"));
}

#[tokio::test]
async fn arguments_may_be_absent_an_object_or_no_json_at_all() {
    let reply = Scripted::stream()
        .tool_delta(json!({ "index": 0, "function": { "name": "statistics" } }))
        .tool_delta(json!({ "index": 1, "function": { "name": "get_record", "arguments": { "record": "r1" } } }))
        .tool_delta(json!({ "index": 2, "function": { "name": "search records", "arguments": "{\"query\": " } }));

    let heard = hear(reply.finish("length")).await;

    let cut_off = ("search records", json!("{\"query\":"));
    assert_eq!(heard.called(), [("statistics", json!({})), ("get_record", json!({ "record": "r1" })), cut_off]);
    let again = sent(json!({}), Chat::default().asks("Hello").calls(heard.calls).transcript()).await;
    assert_eq!(again.messages()[2]["tool_calls"][2]["function"], json!({ "name": "unknown", "arguments": "{}" }));
}

#[tokio::test]
async fn a_flood_of_calls_is_cut_short() {
    let heard = hear(Scripted::calls((0..40).map(|n| ("get_record", json!({ "n": n }))))).await;

    assert_eq!(heard.called(), (0..16).map(|n| ("get_record", json!({ "n": n }))).collect::<Vec<_>>());
}

#[tokio::test]
async fn comments_reasoning_and_unknown_finish_reasons_are_passed_over() {
    let reply = Scripted::stream()
        .raw(": OPENROUTER PROCESSING\n\n")
        .delta(json!({ "content": null, "tool_calls": null, "reasoning_content": "Hmm." }))
        .say("\n<think>They want [r9].</think>\n\n<b>old</b> news");

    let heard = hear(reply.finish("end_turn")).await;

    assert_eq!((heard.text.as_str(), heard.error), ("<b>old</b> news", None));
}

#[tokio::test]
async fn a_reply_without_a_finish_reason_is_broken_and_its_calls_are_not_run() {
    let begun = Scripted::stream().say("It is").tool_delta(whole_call(Some("a"), "statistics", json!({})));
    for reply in [begun.clone(), begun.clone().raw("data: [DONE]\n\n"), begun.raw("data: {\"choi\n\n")] {
        let heard = hear(reply).await;

        assert_eq!((heard.text.as_str(), heard.calls.len()), ("It is", 0));
        assert!(matches!(heard.error, Some(ModelError::Broken(_))) && heard.failure().contains("broke off"));
    }
}

#[tokio::test]
async fn an_answer_that_is_cut_off_filtered_or_refused_says_so() {
    assert!(hear(Scripted::stream().say("It is").finish("length")).await.failure().contains("length limit"));
    assert!(hear(Scripted::stream().finish("content_filter")).await.failure().contains("declined"));
    assert_eq!(hear(Scripted::stream().delta(json!({ "refusal": "No." })).finish("stop")).await.text, "No.");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn calls_survive_every_way_of_numbering_and_splitting_them(
        calls in prop::collection::vec((prop::sample::select(vec!["get_record", "search_records"]), "[a-zä花{}\"\\\\ ]{0,12}"), 1..5),
        numbering in 0..3, with_ids: bool, repeat_heads: bool, piece in 1..30_usize,
    ) {
        let calls: Vec<_> = calls.into_iter().map(|(name, query)| (name, json!({ "query": query }))).collect();
        let mut reply = Scripted::stream();
        for (at, (name, arguments)) in calls.iter().enumerate() {
            let index = [Some(at), Some(0), None][numbering as usize];
            for (nth, piece) in arguments.to_string().chars().collect::<Vec<_>>().chunks(piece).enumerate() {
                let head = nth == 0 || repeat_heads;
                let function = json!({ "name": head.then_some(name), "arguments": String::from_iter(piece) });
                let id = (head && with_ids).then(|| format!("id{at}"));
                reply = reply.tool_delta(json!({ "index": index, "id": id, "function": function }));
            }
        }
        let heard = tokio::runtime::Runtime::new().unwrap().block_on(hear(reply.finish("stop")));
        prop_assert_eq!(heard.called(), calls);
    }
}
