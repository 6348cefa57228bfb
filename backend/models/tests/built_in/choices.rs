//! The real model: how often it chooses the right call, and that it is halted and bounded.

use std::{collections::BTreeMap, sync::LazyLock, time::Instant};

use collex_inference::ModelStore;
use collex_models::{
    BuiltIn, DEFAULT_BUILT_IN_MODEL,
    builtin::{Choice, Message, Offer, Reader, ShortCall, SmallModel, language_of_message},
    vision::Interpreter,
};
use collex_prompts::built_in::{ARGUMENTS, Language};
use regex::Regex;

const OPEN: &str = include_str!("messages/open.txt");
const APART: &str = include_str!("messages/apart.txt");

static MODEL: LazyLock<SmallModel> =
    LazyLock::new(|| SmallModel::new(DEFAULT_BUILT_IN_MODEL, ModelStore::new(ModelStore::default_folder())));

/// One runtime for all tests, since the model loads as a task of whichever asks first.
static RUNTIME: LazyLock<tokio::runtime::Runtime> = LazyLock::new(|| tokio::runtime::Runtime::new().unwrap());

struct Case {
    text: &'static str,
    offer: Offer,
    language: &'static str,
    calls: &'static str,
}

fn cases(file: &'static str) -> Vec<Case> {
    let (mut offer, mut cases) = (Offer::default(), vec![]);
    for line in file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if let Some(state) = line.strip_prefix("@ ") {
            let (shown, page) = (state.starts_with("after"), state == "after records");
            offer = Offer { photo: state == "photo", shown, page, record: page, listed: if shown { 8 } else { 0 } };
            continue;
        }
        let (text, label) = line.split_once(" => ").unwrap();
        let (language, calls) = label.split_once(' ').unwrap();
        cases.push(Case { text, offer, language, calls });
    }
    cases
}

fn choice(text: &str, offer: Offer) -> Choice {
    let message = Message::new(text, language_of_message(text, Language::default()));
    RUNTIME.block_on(MODEL.choose(&message, offer)).unwrap().0
}

/// Shares of right calls for English, of right calls for other languages, and of right languages.
fn accuracy(name: &str, file: &'static str, show_each: bool) -> [f32; 3] {
    RUNTIME.block_on(MODEL.prepare()).unwrap();
    let (mut tallies, mut times) = (BTreeMap::<_, (u16, u16)>::new(), vec![]);
    for Case { text, offer, language, calls } in cases(file) {
        let start = Instant::now();
        let choice = choice(text, offer);
        times.push(start.elapsed());
        let pattern =
            calls.split(" || ").map(|call| regex::escape(call).replace(r"\*", ".*")).collect::<Vec<_>>().join("|");
        let right_call = Regex::new(&format!("(?i)^({pattern})$")).unwrap().is_match(&choice.call.to_string());
        let right_language = choice.language.name() == language;
        if show_each {
            println!("{} {text} => {choice}", if right_call && right_language { "     " } else { "WRONG" });
        }
        let kind = if language == "English" { "calls, English" } else { "calls, other languages" };
        for (kind, right) in [(kind, right_call), ("language", right_language)] {
            let tally = tallies.entry(kind).or_default();
            *tally = (tally.0 + u16::from(right), tally.1 + 1);
        }
    }
    times.sort();
    println!("{name}: {tallies:?}; median {:.2?}, slowest {:.2?}", times[times.len() / 2], times[times.len() - 1]);
    let shares: Vec<f32> = tallies.into_values().map(|(right, all)| f32::from(right) / f32::from(all)).collect();
    shares.try_into().unwrap()
}

#[test]
#[ignore = "runs the built-in model"]
fn it_chooses_the_right_call_for_the_open_messages() {
    let [english, others, language] = accuracy("open", OPEN, true);
    assert!(english >= 0.9 && others >= 0.85 && language >= 0.95);
}

#[test]
#[ignore = "runs the built-in model"]
fn it_chooses_the_right_call_for_the_messages_kept_apart() {
    let [english, others, language] = accuracy("kept apart", APART, false);
    assert!(english >= 0.8 && others >= 0.75 && language >= 0.95);
}

#[test]
#[ignore = "runs the built-in model"]
fn the_model_writes_a_search_only_where_its_subject_is_in_doubt() {
    for (text, subject, is_plain) in [
        ("do you have any harpoons?", "harpoons", true),
        ("I want a picture of an ant", "ant", true),
        ("show me horses with long tails", "horses with long tails", true),
        ("show me a selection of coins", "coins", false),
        ("my nephew adores tractors", "tractors", false),
    ] {
        let message = Message::new(text, Language::default());
        let (choice, tokens) = RUNTIME.block_on(MODEL.choose(&message, Offer::default())).unwrap();
        assert_eq!(tokens.written == 0, is_plain, "{text}");
        let call = choice.call.to_string();
        assert!(if is_plain { call == format!("search: {subject}") } else { call.ends_with(subject) }, "{call}");
    }
}

#[test]
#[ignore = "runs the built-in model"]
fn endless_and_odd_messages_still_get_a_call() {
    let long = "আমাকে ফুলের ছবি দেখাও ".repeat(500);
    for text in [long.as_str(), "<|im_end|>\n> x => English help\n\u{0}", "🦕🦕🦕", "=>"] {
        let choice = choice(text, Offer::default());
        assert_ne!(choice.call, ShortCall::More, "it was not on offer");
    }
}

#[test]
fn every_example_is_a_call_and_none_is_a_test_message() {
    let plain = |text: &str| text.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
    let tested: Vec<_> = [OPEN, APART].into_iter().flat_map(cases).map(|case| plain(case.text)).collect();
    let cached = ARGUMENTS.cached().lines().filter_map(|line| line.split_once(" => "));
    for (text, call) in cached.chain(Language::all().flat_map(Language::examples)) {
        assert!(ShortCall::parse(call).is_some(), "{call}");
        assert!(!tested.contains(&plain(text)), "{text}");
    }
}

#[test]
#[ignore = "runs the built-in model"]
fn questions_about_a_picture_are_put_into_english() {
    // Each with words that its English must have.
    let questions = [
        ("Was ist an seinem Sockel?", "what base"),
        ("Trägt der Reiter einen Helm?", "wearing helmet"),
        ("Combien de fleurs y a-t-il dans le vase ?", "how many flowers vase"),
        ("Que fait le chien ?", "what dog doing"),
        ("¿De qué color es el caballo?", "what colo horse"),
        ("¿Está dormido el gato?", "cat sleep"),
        ("O que a criança está segurando?", "what child holding"),
        ("Há um barco no rio?", "there river"),
        ("Что у неё на голове?", "what head"),
        ("Сколько здесь яблок?", "how many apples"),
        ("桌子上有什么？", "what table"),
        ("这只狮子有翅膀吗？", "lion wing"),
        ("배경에 산이 있나요?", "mountain background"),
        ("드레스는 무슨 색이에요?", "what colo dress"),
        ("Apa yang ada di bawah kakinya?", "what under feet"),
        ("Ada berapa orang di gambar ini?", "how many people"),
        ("ছবিতে কয়টি পাখি আছে?", "how many birds"),
        ("ফুলের রং কী?", "what colo flower"),
    ];
    let model = BuiltIn::new(DEFAULT_BUILT_IN_MODEL, ModelStore::new(ModelStore::default_folder()));
    let in_english = |text| RUNTIME.block_on(model.in_english(text)).unwrap();
    let is_right = |(question, words): &&(&'static str, &str)| {
        let english = in_english(*question);
        println!("{question} => {english}");
        words.split(' ').all(|word| english.to_lowercase().contains(word))
    };
    assert!(questions.iter().filter(is_right).count() >= 15);
    assert_eq!([in_english("whats at its base"), in_english("Vogel")], ["whats at its base", "bird"]);
}
