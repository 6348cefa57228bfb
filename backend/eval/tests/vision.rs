//! The vision evaluation's cases and marks.

use std::path::Path;

use collex_eval::vision::{Cases, character_errors, drawn, is_right};

#[test]
fn a_reply_is_right_if_it_starts_or_ends_with_the_answer_in_whole_words() {
    for (reply, answer) in
        [("RED.", "red"), ("Yes, it is", "yes"), ("It’s a ram’s head!", "Ram's head"), ("是红色", "红色")]
    {
        assert!(is_right(reply, answer), "{reply}");
    }
    for (reply, answer) in [("Nothing", "no"), ("13", "3"), ("A red jug", "red"), ("Anything", "…")] {
        assert!(!is_right(reply, answer), "{reply}");
    }
}

#[test]
fn character_errors_count_characters_and_not_the_kind_of_space() {
    assert_eq!(character_errors("Инв.  N 12\n", "Инв.\n№ 12"), (1, 9));
    assert_eq!(character_errors("", "花瓶"), (2, 2));
}

#[test]
fn drawn_cases_follow_their_seed_and_can_be_read_back() {
    let (cases, files) = drawn(2, 1, None, 5).unwrap();
    let names: Vec<_> = files.iter().map(|(name, _)| name).collect();
    assert_eq!(names, ["scene-01.png", "scene-02.png", "label-cyrillic-01.png", "label-latin-01.png"]);
    assert!(drawn(2, 1, None, 5).unwrap().1 == files && drawn(2, 1, None, 6).unwrap().1 != files);

    let read = Cases::read(&cases.written(), Path::new("here")).unwrap();
    assert_eq!(read.0[0].image.as_deref(), Some(Path::new("here/scene-01.png")));
    assert!(read.0.iter().map(|case| &case.truth).eq(cases.0.iter().map(|case| &case.truth)));
}

#[test]
fn a_faulty_case_or_font_is_named() {
    let file = "\n{\"image\": \"a.png\", \"task\": \"answer\", \"question\": \"What?\"}";
    let error = Cases::read(file, Path::new("")).unwrap_err().to_string();
    assert!(error.starts_with("line 2: missing field `answers`"), "{error}");
    assert!(drawn(0, 1, Some(b"no font".to_vec()), 1).unwrap_err().to_string().contains("font"));
}
