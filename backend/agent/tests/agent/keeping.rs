use collex_agent::{Check, Verdict};
use collex_models::Transcript;
use collex_protocol::{Event, Handles, Outcome, fold};
use serde_json::json;

use crate::harness::{Pottery, calls, says, step};

async fn saving() -> Pottery {
    Pottery::open(|transcript| match step(transcript) {
        0 => calls(&[("search_records", json!({"query": "jug", "limit": 3}))]),
        1 => calls(&[("save_to_list", json!({"records": ["r1", "r2"], "list": "Roman Bronze"}))]),
        _ => says("I saved [r1] and [r2] to your list “Roman Bronze”."),
    })
    .await
}

#[tokio::test]
async fn a_chat_saves_to_its_visitors_list() {
    let pottery = saving().await;
    let answer = pottery.ask(None, "Keep two jugs").await;
    assert_eq!((answer.text.as_str(), answer.lists.len()), ("I saved Jug and Jug to your list “Roman Bronze”.", 1));
}

#[tokio::test]
async fn what_was_kept_backs_sentences_about_the_list_and_the_lesson_and_none_about_a_record() {
    let pottery = saving().await;
    let chat = pottery.agent.chat(&pottery.caller, &pottery.ask(None, "Go").await.chat).await.unwrap();
    let (mut turns, records) = (chat.turns.clone(), chat.turns[0].cards());
    turns[0].answer.clear();
    let lesson =
        Outcome::Lesson { lesson: 1.into(), list: 1.into(), topic: "Greek gold".into(), age: 10, minutes: 45, records };
    fold(&mut turns, Event::Called { calls: vec![chat.turns[0].steps[0].calls[0].request.clone()] });
    fold(&mut turns, Event::Returned { call: 0, outcome: lesson });
    let transcript = Transcript { handles: Handles::of(&turns), turns, shelf: chat.shelf, ..Transcript::default() };

    let sentences = [
        (true, "I added [r2] to your Roman Bronze list."),
        (true, "Done, both are now on your list **Roman Bronze**."),
        (true, "I saved 2 records to your list."),
        (true, "I made a 45-minute lesson on Greek gold for 10-year-olds, with 3 objects."),
        (true, "Your lesson for ten-year-olds is ready, and it takes 45 minutes."),
        (true, "Open the lesson with the button above to print the worksheet or play the quiz."),
        (true, "Ich habe eine Unterrichtsstunde von 45 Minuten für Kinder von 10 Jahren erstellt."),
        (true, "Ich habe [r1] in Ihrer Liste „Roman Bronze“ gespeichert."),
        (true, "J’ai créé une leçon de 45 minutes pour des élèves de 10 ans."),
        (true, "我制作了一节适合10岁学生的45分钟课程。"),
        (false, "[r1] is Roman bronze."),
        (false, "I saved [r1], and it is Greek gold."),
        (false, "I saved [r1], a Roman bronze jug, to your list."),
        (false, "I saved [r1], and it is 45 years old."),
        (false, "The lesson has 17 objects in total."),
        (false, "The lesson includes [r1], which was made in 1850."),
    ];
    let wrong = sentences.iter().filter(|(is_true, sentence)| {
        let mut check = Check::new(&transcript);
        check.push(sentence);
        *is_true != matches!(check.next(true), Some(Verdict::Passed(_)))
    });
    assert_eq!(wrong.collect::<Vec<_>>(), [&(true, ""); 0]);
}
