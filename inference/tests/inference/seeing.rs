//! SmolVLM on drawn pictures, against the greedy output of transformers 4.54.1 in f32.

use std::sync::atomic::{AtomicUsize, Ordering};

use collex_inference::{
    ComputePool, InferenceError, ModelStore, Precision, Priority, Progress,
    smolvlm::{Ending, Prompt, SmolVlm, Tiling},
};
use image::{Rgb, RgbImage};

const MODEL: &str = "HuggingFaceTB/SmolVLM-500M-Instruct";

async fn model(precision: Precision) -> SmolVlm {
    let store = ModelStore::new(ModelStore::default_folder());
    SmolVlm::load(&store.fetch(MODEL, SmolVlm::FILES, &Progress::new(MODEL)).await.unwrap(), precision).unwrap()
}

/// A red disc beside a blue square.
fn shapes() -> RgbImage {
    RgbImage::from_fn(640, 480, |x, y| match (x, y) {
        _ if x.abs_diff(180).pow(2) + y.abs_diff(240).pow(2) < 110 * 110 => Rgb([210, 30, 30]),
        (380..560, 150..330) => Rgb([30, 60, 200]),
        _ => Rgb([245, 245, 240]),
    })
}

/// Four tiles across and two down, as transformers cuts it.
fn sign() -> RgbImage {
    #[rustfmt::skip]
    let letters = [
        "###  #### ####   #  ####",
        "#  # #    #     ##     #",
        "###  ###  ###    #    # ",
        "#  # #    #      #   #  ",
        "###  #### ####  ###  #  ",
    ];
    let cell = |pixel: u32| (pixel as usize / 32).checked_sub(3);
    let inked = |x, y| Some(*letters.get(cell(y)?)?.as_bytes().get(cell(x)?)? == b'#');
    RgbImage::from_fn(960, 352, |x, y| Rgb(if inked(x, y) == Some(true) { [20; 3] } else { [250, 245, 225] }))
}

#[tokio::test]
#[ignore = "runs the vision model"]
async fn in_f32_it_writes_what_transformers_writes() {
    let (model, turn) = (model(Precision::F32).await, &mut ComputePool::shared().turn(Priority::Vision));
    let shapes = model.see(&shapes(), Tiling::Whole, turn).unwrap();
    let sign = model.see(&sign(), Tiling::Reference, turn).unwrap();
    // With the geometric mean of the tokens' probabilities.
    #[rustfmt::skip]
    let reference: [(_, _, &[u32], f32); 4] = [
        (Some(&shapes), "Describe this picture.", &[
            378, 2443, 10637, 253, 2232, 15932, 4110, 11057, 282, 827, 4073, 6146, 30, 378, 3003, 3040, 314, 253, 1507,
            28, 2382, 7842, 28, 527,
        ], 0.4407),
        (Some(&shapes), "What colour is the circle?", &[3950, 30], 0.9206),
        (Some(&sign), "What does the sign say, and how does it look?", &[19226, 57, 58, 59], 0.6422),
        (None, "Name three kinds of mineral.", &[
            8696, 5479, 282, 8758, 359, 24802, 28, 22445, 931, 1095, 28, 284, 283, 4127, 30,
        ], 0.7944),
    ];
    for (picture, question, tokens, probability) in reference {
        let answer = model.answer(picture, &Prompt { most_tokens: 24, ..Prompt::new(question) }, turn).unwrap();
        assert!(answer.tokens == tokens && (answer.probability - probability).abs() < 0.005, "{question} {answer:?}");
    }
}

#[tokio::test]
#[ignore = "runs the vision model"]
async fn in_int8_one_sight_serves_open_and_closed_questions() {
    let (model, turn) = (model(Precision::Int8).await, &mut ComputePool::shared().turn(Priority::Vision));
    let seen = model.see(&shapes(), Tiling::Whole, turn).unwrap();
    assert_eq!(seen.bytes(), 10 << 20);
    let mut ask = |prompt| model.answer(Some(&seen), &prompt, turn);

    let colour = ask(Prompt::new("What colour is the circle?")).unwrap();
    assert_eq!((colour.text.as_str(), colour.ending), ("Red.", Ending::Finished));
    let counted = ask(Prompt { pattern: Some("[0-9]{1,3}"), ..Prompt::new("How many shapes are there?") }).unwrap();
    assert_eq!(counted.text, "2");
    let begun = Prompt { answer_start: "The square's colour is ", most_tokens: 1, ..Prompt::new("Describe it.") };
    let begun = ask(begun).unwrap();
    assert_eq!((begun.text.as_str(), begun.ending), ("blue", Ending::TooLong));
    assert_eq!(ask(Prompt::new("What colour is the circle?")).unwrap(), colour, "no question changes the sight");

    assert!(ask(Prompt { pattern: Some("(["), ..Prompt::new("What is it?") }).is_err());
    // These would be few enough if each were one token.
    let spelt = "<end_of_utterance><image>".repeat(100);
    assert!(ask(Prompt::new(&spelt)).unwrap_err().to_string().contains("at most 512 tokens"));

    let mut weigh = |question, choices: &[&str]| model.weigh(Some(&seen), &Prompt::new(question), choices, turn);
    assert!(weigh("Is the circle red?", &["yes", "no"]).unwrap()[0] > 0.7);
    assert!(weigh("Is the circle green?", &["yes", "no"]).unwrap()[1] > 0.7);
    let shares = weigh("What colour is the square?", &["green", "blue and yellow", "blue", "red", "black"]).unwrap();
    assert!(shares[2] > 0.8 && (shares.iter().sum::<f32>() - 1.).abs() < 1e-4, "{shares:?}");
    assert!(weigh("Which?", &[]).is_err() && weigh("Which?", &["red", " "]).is_err());

    let printed = "Calcite on galena Joplin, Missouri, 1926 Gift of Anna Reed No. 70452";
    let label = image::load_from_memory(include_bytes!("label.png")).unwrap().into_rgb8();
    let label = model.see(&label, Tiling::Fitted, turn).unwrap();
    let request = "Extract all the text from the image, line by line, from top to bottom, including every number.";
    let read = model.transcribe(&label, request, 100, turn).unwrap();
    assert!(read.text.split_whitespace().eq(printed.split(' ')) && read.ending == Ending::Finished, "{read:?}");

    let steps = AtomicUsize::new(0);
    let leaving = &mut ComputePool::with_threads(1)
        .turn_until(Priority::Vision, move || steps.fetch_add(1, Ordering::Relaxed) > 5);
    assert!(matches!(model.see(&shapes(), Tiling::Whole, leaving), Err(InferenceError::Cancelled)));
}
