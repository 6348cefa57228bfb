//! From a teacher's question to paper, a projector, a pupil's phone and a file, on the sample.

use collex_tests::{
    browser::{ARROW_DOWN, ARROW_RIGHT, Browser},
    museum::Museum,
};

use super::*;

const A4: [u32; 2] = [210, 297];
const LETTER: [u32; 2] = [216, 279];
/// No picture is shown larger than it is.
const SHARP: &str = "shown('.lesson-plate img').every(it => it.naturalWidth >= Math.min(it.width, it.height * it.naturalWidth / it.naturalHeight) - 1)";

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_question_becomes_a_printed_worksheet_and_a_pupils_finished_quiz() {
    let (site, teacher) = Site::visited(Museum::with_sample(), false).await;
    site.provider
        .then(Scripted::call("make_lesson", json!({ "topic": "Leaves", "age": 10, "minutes": 45 })))
        .then(Scripted::text("Your lesson is ready."))
        .then(Scripted::text("# introduction\nLook at each leaf like a detective.\n# r1\nIt was drawn in 1492."));
    let reply = teacher.ask("Make a 45-minute lesson on leaves for ten-year-olds").await;
    assert!(reply.identifiers.len() >= 5 && reply.identifiers.iter().all(|it| it.starts_with("LF-")), "{reply:?}");
    teacher.follow(".turn a[href*='/lessons/']").await;
    let editor = teacher.url().await;
    assert!(teacher.text(".lesson-writing").await.contains("Sentences left out: 1."));

    edits(&teacher).await;
    let right = "return shown('.quiz-choices').map(it => [...it.children].findIndex(it => it.matches('.right')))";
    let right: Vec<usize> = serde_json::from_value(teacher.run(right, ()).await).unwrap();
    assert!(right.len() >= 3, "{right:?}");
    teacher.assert_sound(&site.server.url).await;
    teacher.assert_accessible().await;
    teacher.assert_keyboard_reaches_all().await;

    prints(&teacher, &editor).await;
    presents(&teacher, &editor).await;

    teacher.goto(&editor).await;
    teacher.click("a[href$='/download']").await;
    let file = site.museum.scratch("lesson.html");
    fs::write(&file, teacher.downloaded("Leaves.html").await).unwrap();
    teacher.follow("a[href*='/classes/new']").await;
    teacher.follow("main form .button").await;
    let link = teacher.run("return shown('[readonly]')[0].value", ()).await;
    teacher.goto(&site.url("lessons")).await;
    assert_eq!(teacher.texts(".lesson-index a").await, ["Leaves"]);
    teacher.assert_accessible().await;
    drop(teacher);

    let pupil = Browser::open().await;
    pupil.goto(link.as_str().unwrap()).await;
    pupil.follow("a[href$='/quiz']").await;
    assert_eq!(pupil.texts(".right, .quiz-because").await, [""; 0]);
    pupil.assert_sound(&site.server.url).await;
    pupil.assert_accessible().await;
    answers_all_but_the_first(&pupil, &right).await;
    pupil.follow_by_keyboard(".quiz button").await;
    assert_eq!(pupil.text(".quiz-score").await, format!("Right answers: {} / {}", right.len() - 1, right.len()));
    pupil.assert_accessible().await;

    drop(site.server);
    pupil.goto(&format!("file://{}", file.display())).await;
    assert!(pupil.text("main").await.contains("Count its points."));
    pupil.click("a[href='#quiz']").await;
    answers_all_but_the_first(&pupil, &right).await;
    assert_eq!(pupil.texts(".quiz-verdict").await, [""; 0]);
    pupil.click(".quiz-check").await;
    assert_eq!([pupil.texts(".correction").await.len(), pupil.texts(".praise").await.len()], [1, right.len() - 1]);
    let is_whole = "return [...document.querySelectorAll('use')].every(it => document.querySelector(it.href.baseVal))
        && performance.getEntriesByType('resource').length == 0";
    assert_eq!(pupil.run(is_whole, ()).await, true);
    assert_eq!(pupil.errors().await, [""; 0]);
    pupil.assert_accessible().await;
}

async fn edits(teacher: &Browser) {
    let titles = teacher.texts(".lesson-object h3").await;
    teacher.fill("#object-0 [name=see]", "Count its points.").await;
    teacher.fill("[name=minutes]", "60").await;
    teacher.follow("[value='lower-object:0']").await;
    assert_eq!(teacher.texts(".lesson-object h3").await[..2], [titles[1].clone(), titles[0].clone()]);
    let total = "return shown('[name=length]').reduce((sum, it) => sum + it.valueAsNumber, 0)";
    assert_eq!(teacher.run(total, ()).await, 60);

    // A refusal keeps what was typed.
    teacher.fill("#activity-0 [name=length]", "240").await;
    teacher.fill("#object-1 [name=think]", "Would it float?").await;
    teacher.follow(".lesson-save button").await;
    assert!(teacher.text(".problem").await.contains("240 minutes"));
    assert!(teacher.errors().await.iter().all(|error| error.contains("status of 400")));
    teacher.fill("#activity-0 [name=length]", "2").await;
    teacher.follow(".lesson-save button").await;

    let first = async || teacher.run("return document.querySelector('#question-0').innerHTML", ()).await;
    let before = first().await;
    teacher.follow("[value='replace-question:0']").await;
    assert_ne!(first().await, before);
}

async fn prints(teacher: &Browser, editor: &str) {
    teacher.follow("a[href$='/worksheet']").await;
    let sheet = teacher.text("main").await;
    for words in ["like a detective", "Count its points.", "Would it float?", "MIT OR Apache-2.0"] {
        assert!(sheet.contains(words), "{words} in {sheet}");
    }
    assert_eq!(teacher.texts(".right, .quiz-because, .lesson-facts").await, [""; 0]);
    teacher.until(SHARP, ()).await;
    teacher.assert_accessible().await;
    for (link, paper) in [("a4", A4), ("letter", LETTER)] {
        teacher.follow(&format!("a[href$={link}]")).await;
        let pages = teacher.printed_pages().await;
        assert!((2..=5).contains(&pages.len()) && pages.iter().all(|page| *page == paper), "{pages:?}");
    }
    teacher.goto(&format!("{editor}/key")).await;
    assert!(!teacher.texts(".printout-right").await.is_empty() && !teacher.text("main").await.contains("1492"));
    teacher.assert_accessible().await;
}

async fn presents(teacher: &Browser, editor: &str) {
    teacher.goto(&format!("{editor}/slides")).await;
    teacher.until("document.activeElement.matches('.slides')", ()).await;
    let is_on = "Math.abs(document.getElementById(arguments[0]).getBoundingClientRect().top) < 1";
    for (key, slide) in [(ARROW_RIGHT, "slide-2"), (ARROW_DOWN, "slide-3")] {
        teacher.press(key).await;
        teacher.until(is_on, slide).await;
    }
    // `click` would first scroll it to the middle of the screen, between two slides.
    teacher.run("document.querySelector(arguments[0]).click()", "#slide-3 a[href='#slide-4']").await;
    teacher.until(is_on, "slide-4").await;
    teacher.click("#slide-4 summary").await;
    teacher.until("shown('#slide-4 .lesson-facts dd').length", ()).await;
    teacher.assert_accessible().await;
}

async fn answers_all_but_the_first(pupil: &Browser, right: &[usize]) {
    for (at, right) in right.iter().enumerate() {
        let choice = if at == 0 { usize::from(*right == 0) } else { *right };
        pupil.click(&format!("[name=q{}][value='{choice}']", at + 1)).await;
    }
}
