//! Saving records and making lessons: what is read off a message without the model, and which calls come of it.

use collex_models::builtin::{Message, Particulars, ShortCall, language_of_message};
use collex_prompts::built_in::Language;
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::json;

use crate::chat::{Chat, last_call};

fn message(text: &str) -> Message {
    Message::new(text, language_of_message(text, Language::default()))
}

/// The lines of this kind whose reading is not the one given.
fn misread(kind: &str, read: impl Fn(&Message) -> String) -> Vec<String> {
    let lines =
        include_str!("messages/particulars.txt").lines().filter_map(|line| line.strip_prefix(kind)?.split_once(" => "));
    let read = lines.map(|(text, expected)| (text, expected, read(&message(text))));
    read.filter(|(_, expected, read)| expected != read).map(|(text, _, read)| format!("{text} => {read}")).collect()
}

fn or_dash(value: Option<impl ToString>) -> String {
    value.map_or("-".into(), |value| value.to_string())
}

#[test]
fn a_lessons_topic_age_length_and_language_are_read_in_every_language() {
    let wrong = misread("lesson: ", |message| {
        let wish = Particulars::of_lesson(message);
        [or_dash(wish.topic()), or_dash(wish.age), or_dash(wish.minutes), or_dash(wish.language.map(Language::tag))]
            .join(" | ")
    });
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_records_and_the_lists_title_are_read_in_every_language() {
    let wrong = misread("save: ", |message| {
        let wish = Particulars::of_saving(message);
        format!("{} | {}", ShortCall::Save(wish.records(5)).to_string().replace("save: ", ""), or_dash(wish.list))
    });
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn my_list_is_neither_a_title_nor_a_topic() {
    let messages = [
        "Make a quiz from my list",
        "Mach eine Unterrichtsstunde aus meiner Liste",
        "Fais une leçon avec ma liste",
        "Haz una lección con mi lista",
        "Crie uma aula com a minha lista",
        "Сделай урок из моего списка",
        "用我的清单做一节课",
        "내 목록으로 수업을 만들어 줘",
        "Buat pelajaran dari daftar saya",
        "আমার তালিকা থেকে একটি পাঠ তৈরি করুন",
    ];
    let read = messages.into_iter().zip(Language::all()).map(|(text, language)| {
        let wish = Particulars::of_lesson(&Message::new(text, language));
        (text, wish.is_of_own_list, wish.topic(), wish.list)
    });
    let wrong: Vec<_> = read.filter(|(_, is_own, topic, list)| !is_own || topic.is_some() || list.is_some()).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn saving_keeps_the_list_in_view_and_never_guesses() {
    let mut chat = Chat::default();
    assert!(chat.says("save it => English save: it").text.starts_with("Which object"));
    chat.says("lamps => English search: lamps");
    let saved = chat.says("save the second one to my Night list => English save: second");
    assert_eq!(last_call(&saved), json!({ "save_to_list": { "records": ["r2"], "list": "Night" } }));
    assert_eq!(saved.text, "I saved Lamp with a ship (L.1) to your list “Night”.");
    assert_eq!(
        last_call(&chat.says("and the third => English also: third")),
        json!({ "save_to_list": { "records": ["r3"] } })
    );
    assert_eq!(
        last_call(&chat.says("keep these => English save: all"))["save_to_list"]["records"],
        json!(["r1", "r2", "r3"])
    );
    assert!(chat.says("save the eighth => English save: eighth").tools.is_empty());
    assert!(chat.says("remove the first from my list => English save: first").tools.is_empty());
}

#[test]
fn a_lesson_takes_its_topic_or_the_records_in_view_and_is_not_made_twice() {
    let mut chat = Chat::default();
    assert!(chat.says("make a worksheet => English lesson: all").text.contains("its topic"));
    chat.says("lamps => English search: lamps");
    let made = chat.says("turn these into a quiz for year 4 => English lesson: all");
    let wish = json!({ "age": 8, "language": "en", "topic": "lamps", "records": ["r1", "r2", "r3"] });
    assert_eq!(last_call(&made), json!({ "make_lesson": wish }));
    assert!(made.text.starts_with("I made a lesson on “lamps” (age 8, 45 minutes)") && made.lessons.len() == 1);
    assert!(chat.says("now make a worksheet => English lesson: all").lessons.is_empty());

    let german = chat.says("Erstelle eine Stunde über Lampen, 30 Minuten => German lesson: Lampen = lamps");
    let wish = json!({ "minutes": 30, "language": "de", "topic": "Lampen", "query": "lamps" });
    assert_eq!(last_call(&german), json!({ "make_lesson": wish }));
    let listed = chat.says("make a lesson from my Night list => English lesson: all");
    assert_eq!(last_call(&listed), json!({ "make_lesson": { "language": "en", "list": "Night" } }));
    let own = chat.says("make a lesson from my list => English lesson: all");
    assert_eq!(last_call(&own), json!({ "make_lesson": { "language": "en", "latest_list": true } }));
    let confined = chat.says("make a lesson on hares from the Oil Light collection => English lesson: hares");
    assert_eq!(last_call(&confined)["make_lesson"]["collection"], "light");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_gives_particulars_within_bounds(
        text in "(\\PC| |[0-9]{1,12}|İ|岁|分钟|살|year |ten|-year-old| min| collection|, | on |to my | list|jährig|বছর){0,16}",
        nth in 0..10usize,
    ) {
        let message = Message::new(&text, Language::all().nth(nth).unwrap());
        let wish = Particulars::of_lesson(&message);
        prop_assert!(wish.age.is_none_or(|age| age <= 25) && wish.topic().is_none_or(|topic| !topic.is_empty()));
        let call = ShortCall::Save(Particulars::of_saving(&message).records(8));
        prop_assert!(ShortCall::parse(&call.to_string()).is_some());
    }
}
