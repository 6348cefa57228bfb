//! Telling a message's language, and putting it into English without the model.

use collex_models::builtin::{Message, Words, language_of_message};
use collex_prompts::built_in::Language;
use proptest::{prelude::*, test_runner::RngSeed};

fn language(name: &str) -> Language {
    Language::named(name).unwrap()
}

#[test]
fn the_examples_are_in_the_languages_of_their_files() {
    for own in Language::all() {
        let wrong = own.examples().filter(|(text, _)| language_of_message(text, Language::default()) != own);
        let wrong: Vec<_> = wrong.map(|(text, _)| text).collect();
        assert!(wrong.len() * 20 <= own.examples().count(), "{}: {wrong:?}", own.name());
        assert!(!own.is_english() || wrong.is_empty(), "{wrong:?}");
    }
}

#[test]
fn a_name_or_a_number_keeps_the_chats_language() {
    for text in ["Van Gogh", "Water Lilies", "77.AO.81", "ok", "2", "Citrus limon", "", "Hai dei dipinti con cavalli?"]
    {
        for so_far in ["English", "German", "Korean"].map(language) {
            assert_eq!(language_of_message(text, so_far), so_far, "{text:?}");
        }
    }
    let detected = |text, so_far| language_of_message(text, language(so_far)).name();
    assert_eq!(detected("show more", "German"), "English");
    assert_eq!(detected("Erzähl mir von Still Life with Bottles and Fruit", "English"), "German");
    assert_eq!(detected("tell me about Histoire naturelle de Madagascar", "French"), "English");
    assert_eq!(detected("谁画了 The Bedroom？", "English"), "Chinese");
}

#[test]
fn a_message_is_put_into_english_word_by_word() {
    for (name, text, english) in [
        ("German", "Wie viele Aepfel aus dem 19. Jahrhundert?", "how many apple from the 19th century?"),
        ("German", "Löwenköpfe", "lion head"),
        ("French", "Montre-moi des poires du XIXe siècle", "show me some pear from 19th century"),
        ("Spanish", "¿cuantas manzanas pintó Passmore?", "how many apple painted Passmore?"),
        ("Russian", "Сколько груш до 1900 года?", "how many pear before 1900?"),
        ("Chinese", "1900年之前的马", "before 1900 horse"),
        ("Chinese", "马格里特", "马格里特"),
        ("Korean", "77.AO.81의 크기는?", "77.AO.81 size?"),
        ("Indonesian", "siapa pembuatnya", "who artist its"),
        ("Bengali", "১৯০০ সালের আগের আপেলের ছবি", "before 1900 apple pictures"),
        ("English", "wat is teh secnd one", "what is the second one"),
    ] {
        assert_eq!(Message::new(text, language(name)).english, english);
    }
}

#[test]
fn russian_ordinals_are_known_in_every_gender_and_case() {
    let stems = [("перв", "first"), ("втор", "second"), ("четвёрт", "fourth"), ("пят", "fifth"), ("восьм", "eighth")];
    for (stem, english) in stems {
        for ending in ["ая", "ое", "ой", "ую", "ого", "ому", "ым", "ом"] {
            assert_eq!(Message::new(&format!("{stem}{ending}"), language("Russian")).english, english, "{ending}");
        }
    }
    assert_eq!(Message::new("третью, последняя, пять", language("Russian")).english, "third, last, five");
}

#[test]
fn english_words_lead_back_to_the_visitors_own() {
    let words = |name, text, english| Message::new(text, language(name)).words(english);
    assert_eq!(words("German", "Zeig mir rote Äpfel", "red apple"), Words::new("rote Äpfel", "red apple"));
    assert_eq!(words("Chinese", "给我看蓝色的花瓶", "blue vase").own, "蓝色的花瓶");
    assert_eq!(words("Korean", "사과를 보여 주세요", "apple").own, "사과");
}

#[test]
fn every_line_of_the_glossary_has_every_column() {
    let files = [
        include_str!("../../../../prompts/built-in/glossary/requests.txt"),
        include_str!("../../../../prompts/built-in/glossary/subjects.txt"),
    ];
    for line in files.into_iter().flat_map(str::lines).filter(|line| !line.starts_with('#')) {
        assert_eq!(line.split('|').count(), Language::all().count(), "{line}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_becomes_one_line_in_any_language(
        text in "(\\PC| |\n|=>|[0-9.-]|[가-힣]|[一-马]|İ|ß|den|의|ের|사과|the first|not ){0,24}",
        nth in 0..10usize,
    ) {
        let own = Language::all().nth(nth).unwrap();
        let message = Message::new(&text, language_of_message(&text, own));
        prop_assert!(!message.english.contains('\n'));
        prop_assert!(!message.words(&message.english).own.contains([';', '=']));
        let answer = crate::chat::Chat::default().says(&format!("{} => {} count: lamps", text.replace("=>", ""), own.name()));
        prop_assert!(!answer.text.is_empty());
    }
}

#[test]
fn no_stock_sentence_has_a_gap_inside_a_word() {
    let joined = regex::Regex::new(r"[\p{Ll}\p{Lu}]\{ *\$|\$[\w-]+ *\}\p{Ll}").unwrap();
    for language in Language::all() {
        let file = format!("{}/../../prompts/built-in/sentences/{}.ftl", env!("CARGO_MANIFEST_DIR"), language.tag());
        for line in std::fs::read_to_string(file).unwrap().lines() {
            assert!(!joined.is_match(line), "{line}");
        }
    }
}
