//! SigLIP 2's merge table against the tokenizers library reading the whole file.

use collex_inference::{
    ModelStore, Progress,
    siglip::{Siglip, TextTokenizer},
};
use proptest::{
    prelude::*,
    test_runner::{RngSeed, TestRunner},
};
use tokenizers::Tokenizer;

#[tokio::test]
#[ignore = "downloads SigLIP 2 (1.5 GB)"]
async fn the_merge_table_gives_the_tokens_that_the_library_does() {
    let (store, name) = (ModelStore::new(ModelStore::default_folder()), "google/siglip2-base-patch16-224");
    let files = store.fetch(name, Siglip::FILES, &Progress::new(name)).await.unwrap();
    let ours = TextTokenizer::load(&files, 64).unwrap();
    assert!(files.derived_folder(&["tokenizer.json"]).unwrap().join("merges.v1").is_file());
    let mut library = Tokenizer::from_file(files.path("tokenizer.json")).unwrap();
    library.with_padding(None).set_encode_special_tokens(true);

    let words =
        "Bernstein|amber|the|ing|琥珀|минерал|ΟΔΟΣ|İ|حجر|मूर्ति|🦣|𓂀|<b>|<eos>|<unused3>|▁|\n|\t| |  |aaaa|1884|…";
    let texts = prop_oneof![
        proptest::string::string_regex(&format!("({words}|[a-z]{{1,6}}){{0,40}}")).unwrap(),
        proptest::string::string_regex(".{0,60}").unwrap(),
    ];
    let config =
        ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Default::default() };
    let same = |text: String| {
        let mut expected = library.encode(text.to_lowercase(), false).unwrap().get_ids().to_vec();
        expected.truncate(63);
        expected.push(1);
        expected.resize(64, 0);
        prop_assert_eq!(ours.encode(&text).unwrap(), expected);
        Ok(())
    };
    TestRunner::new(config).run(&texts, same).unwrap();
}
