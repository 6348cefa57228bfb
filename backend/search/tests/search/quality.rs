//! Twins among many pictures, with made-up vectors.

use collex_catalog::{Content, RecordDraft};
use collex_pictures::{Filter, RgbImage, resize, to_jpeg};
use collex_protocol::FlawKind;

use crate::Shelves;

const PICTURES: usize = 3_000;
const TWINS: usize = 40;
const WIDTH: usize = 192;

#[tokio::test]
async fn near_twins_are_found_among_thousands_of_similar_pictures() {
    let shelves = Shelves::new();
    let ids: Vec<String> = (0..PICTURES).map(|number| number.to_string()).collect();
    let key = shelves.add("stamps", "Stamps", &ids.iter().map(|id| (id.as_str(), "Stamp", "x")).collect::<Vec<_>>());
    let search = shelves.open("some/model").await;
    assert_eq!(search.quality(key).await.unwrap().uncompared, PICTURES as u64);

    let mut state = 6_u64;
    let mut near = |centre: &[f32], spread: f32| {
        let mut noise = || {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            (state >> 40) as f32 / (1 << 23) as f32 - 1.0
        };
        let vector: Vec<f32> =
            centre.iter().map(|number| number + spread * noise() * (3.0 / WIDTH as f32).sqrt()).collect();
        let length = vector.iter().map(|number| number * number).sum::<f32>().sqrt();
        vector.into_iter().map(|number| number / length).collect::<Vec<_>>()
    };
    // As in a real collection, any two have a cosine of about 0.7. Twins have 0.99.
    let typical = near(&[0.0; WIDTH], 1.0);
    let mut vectors: Vec<_> = (TWINS..PICTURES).map(|_| near(&typical, 0.65)).collect();
    vectors.extend((0..TWINS).map(|twin| near(&vectors[twin * 50], 0.14)).collect::<Vec<_>>());
    let vectors: Vec<_> = (0_u128..).map(|number| Content::Picture(number.into())).zip(vectors).collect();
    shelves.catalog.put_vectors(&search.embedder().identity().await.unwrap(), &vectors).unwrap();

    let quality = search.quality(key).await.unwrap();
    let alike = quality.flaws.iter().filter(|flaw| flaw.kind == FlawKind::AlikePicture);
    let pairs: Vec<_> = alike.map(|flaw| format!("{} {}", flaw.twin.as_ref().unwrap().id, flaw.id)).collect();
    assert_eq!(pairs, (0..TWINS).map(|twin| format!("{} {}", twin * 50, PICTURES - TWINS + twin)).collect::<Vec<_>>());
    assert_eq!(quality.uncompared, 0);
}

#[tokio::test]
async fn where_vectors_are_only_close_the_pixels_tell_a_copy_from_a_look_alike() {
    let shelves = Shelves::new();
    let (key, search) = (shelves.add("apples", "Apples", &[]), shelves.open("some/model").await);
    let painted = |waves: f32| {
        RgbImage::from_fn(300, 200, |x, y| {
            [(128.0 + 90.0 * (x as f32 / waves).sin() * (y as f32 / 17.0).cos()) as u8; 3].into()
        })
    };
    let pictures = [painted(13.0), painted(19.0), resize(&painted(13.0), 150, 100, Filter::Lanczos3)];
    let model = search.embedder().identity().await.unwrap();
    for (number, picture) in pictures.iter().enumerate() {
        let stored = shelves.catalog.pictures().add(&to_jpeg(picture).unwrap()).unwrap();
        // Any two of these have a cosine of 0.93.
        let mut vector = vec![0.0, 0.0, 0.0, 0.93_f32.sqrt()];
        vector[number] = 0.07_f32.sqrt();
        let record =
            RecordDraft { pictures: vec![stored.clone()], ..RecordDraft::new(number.to_string().parse().unwrap()) };
        shelves.catalog.put_records(key, "here", &[record]).unwrap();
        shelves.catalog.put_vectors(&model, &[(Content::Picture(stored.hash), vector)]).unwrap();
    }
    let flaws = search.quality(key).await.unwrap().flaws;
    let pairs = flaws.iter().filter_map(|flaw| Some((flaw.twin.as_ref()?.id.as_str(), flaw.id.as_str())));
    assert_eq!(pairs.collect::<Vec<_>>(), [("0", "2")]);
}
