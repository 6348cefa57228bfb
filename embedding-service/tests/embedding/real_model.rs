//! SigLIP 2 itself: f32 against PyTorch, and int8 against f32.

use bytes::Bytes;
use collex_embedding::{DEFAULT_MODEL, Embedder, ModelStore, Precision, Priority};

use crate::{cosine, pattern, png, strings};

/// How the unit vectors of the first picture and the first two texts begin in transformers' SiglipModel, in f32.
const PYTORCH: [[f32; 6]; 3] = [
    [-0.00296, -0.00284, 0.01232, -0.01008, 0.00988, 0.01124],
    [0.02316, -0.03011, -0.00963, -0.01176, 0.29764, 0.00488],
    [0.02455, -0.03483, 0.01244, -0.01133, 0.33336, -0.00452],
];
const TEXTS: [&str; 6] =
    ["A red Disc", "Bernstein, 琥珀", "ein Schachbrett", "красный круг", "", "green and white stripes"];

fn pictures() -> Vec<Bytes> {
    vec![
        png(224, 224, |x, y| {
            if (x - 112).pow(2) + (y - 112).pow(2) < 70 * 70 { [200, 30, 30] } else { [x as u8, y as u8, 255] }
        }),
        png(400, 400, |x, y| [((x / 50 + y / 50) % 2 * 255) as u8; 3]),
        png(640, 300, |x, _| if x / 40 % 2 == 0 { [20, 150, 40] } else { [255; 3] }),
        pattern(7),
        png(1, 1, |_, _| [255; 3]),
    ]
}

async fn vectors(precision: Precision) -> (Vec<Vec<f32>>, Vec<Vec<f32>>) {
    let embedder = Embedder::local(DEFAULT_MODEL, precision, ModelStore::new(ModelStore::default_folder()));
    let pictures =
        embedder.pictures(pictures(), Priority::Import).await.unwrap().into_iter().map(Result::unwrap).collect();
    (pictures, embedder.texts(strings(&TEXTS), Priority::Query).await.unwrap())
}

#[tokio::test]
#[ignore = "downloads SigLIP 2 (1.5 GB)"]
async fn f32_matches_pytorch_and_int8_matches_f32_and_words_find_their_pictures() {
    let (exact_pictures, exact_texts) = vectors(Precision::F32).await;
    for (ours, theirs) in [&exact_pictures[0], &exact_texts[0], &exact_texts[1]].into_iter().zip(PYTORCH) {
        assert!(ours.iter().zip(theirs).all(|(ours, theirs)| (ours - theirs).abs() < 5e-5), "{:?}", &ours[..6]);
    }

    let (pictures, texts) = vectors(Precision::Int8).await;
    for (exact, quantised) in [(&exact_pictures, &pictures), (&exact_texts, &texts)] {
        let cosines: Vec<f32> =
            exact.iter().zip(quantised).map(|(exact, quantised)| cosine(exact, quantised)).collect();
        let mean = cosines.iter().sum::<f32>() / cosines.len() as f32;
        assert!(mean >= 0.995 && cosines.iter().all(|&cosine| cosine >= 0.98), "{cosines:?}");
    }

    let score = |text: usize, picture: usize| cosine(&texts[text], &pictures[picture]);
    let best =
        |text| (0..pictures.len()).max_by(|&one, &other| score(text, one).total_cmp(&score(text, other))).unwrap();
    assert_eq!([0, 3, 2, 5].map(best), [0, 0, 1, 2]);
}
