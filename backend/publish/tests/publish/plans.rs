//! Drafting, changing and showing a plan.

use collex_publish::lesson::{revise, show};
use proptest::prelude::*;

use crate::*;

fn cabinet() -> Materials {
    let makers = ["Claude Monet", "Anna Atkins", "Wang Hui", "Juan Gris", "Walter Crane"];
    let made = |(number, maker)| record(number, &[("artist", maker), ("date", &format!("1{number}50"))]);
    materials(makers.into_iter().enumerate().map(made).collect())
}

fn shown(plan: &LessonPlan, materials: &Materials) -> ShownLesson {
    show(&Lesson { id: 1.into(), updated: 0, plan: plan.clone() }, &materials.shelf, phrasebook)
}

/// What a form sends when nothing was touched.
fn echoed(lesson: ShownLesson) -> LessonChanges {
    let object = |it: ShownObject| LessonObjectChange {
        record: it.exhibit.record,
        story: Some(it.story),
        questions: it.questions,
    };
    let activity = |ShownActivity { kind, minutes, title, text }| ActivityChange {
        kind,
        minutes,
        title: Some(title),
        text: Some(text),
    };
    LessonChanges {
        introduction: Some(lesson.introduction),
        objects: Some(lesson.objects.into_iter().map(object).collect()),
        activities: Some(lesson.activities.into_iter().map(activity).collect()),
        ..LessonChanges::default()
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_timing_adds_up(first in LESSON_MINUTES, second in LESSON_MINUTES, objects in 1..5_usize) {
        let materials = cabinet();
        let plan = drafted(first, objects, &materials);
        let changes = LessonChanges { minutes: Some(second), ..LessonChanges::default() };
        let scaled = revise(&plan, changes, &materials, phrasebook).unwrap();
        prop_assert_eq!((plan.minutes(), scaled.minutes()), (first, second));
        prop_assert!(plan.activities.iter().chain(&scaled.activities).all(|activity| activity.minutes > 0));
    }
}

#[test]
fn untouched_text_follows_the_age_and_language_and_the_teachers_own_stays() {
    let materials = cabinet();
    let mut plan = drafted(45, 4, &materials);
    plan.objects[1].story = Wording::Model(vec![Part::Text { text: "A **fine** thing.".into() }]);
    let mut changes = echoed(shown(&plan, &materials));
    assert_eq!(revise(&plan, changes.clone(), &materials, phrasebook).unwrap(), plan);

    changes.objects.as_mut().unwrap()[0].questions = vec!["Is it heavy?".into(), String::new()];
    let changes = LessonChanges { age: Some(6), language: Some("de-AT".into()), ..changes };
    let lesson = shown(&revise(&plan, changes, &materials, phrasebook).unwrap(), &materials);
    assert_eq!(lesson.introduction, "de:lesson-young-introduction Things");
    assert_eq!(lesson.objects[0].questions, ["Is it heavy?", ""]);
    assert_eq!(lesson.objects[1].story, "");
}

#[test]
fn an_object_that_is_removed_or_hidden_leaves_the_quiz_too() {
    let mut materials = cabinet();
    let plan = drafted(45, 4, &materials);
    let first = plan.objects[0].record.clone();
    assert!(plan.quiz.iter().any(|question| question.records().contains(&first)));

    let mut changes = echoed(shown(&plan, &materials));
    changes.objects.as_mut().unwrap().remove(0);
    let revised = revise(&plan, changes, &materials, phrasebook).unwrap();
    assert!(!revised.quiz.is_empty() && !revised.records().contains(&first));

    materials.shelf.records.remove(&first);
    let lesson = serde_json::to_string(&shown(&plan, &materials)).unwrap();
    assert!(!lesson.contains("Monet") && lesson.contains("Atkins"), "{lesson}");
}

#[test]
fn pupils_are_not_asked_to_guess_what_the_title_says() {
    let calendar = record(0, &[("title", "Calendar for 1900"), ("artist", "Walter Crane"), ("date", "1900")]);
    let materials = materials(vec![calendar]);
    let facts = shown(&drafted(45, 1, &materials), &materials).objects.remove(0).facts;
    let asked: Vec<_> = facts.iter().map(|fact| (fact.value.as_str(), fact.asked.is_some())).collect();
    assert_eq!(asked, [("Walter Crane", true), ("1900", false)]);
}
