//! Models in a folder: reading their weights, keeping the quantised form, and telling them apart.

use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
};

use candle_core::{DType, Tensor};
use collex_inference::{Checkpoint, Hub, InferenceError, ModelStore, Precision, Progress, Result};
use proptest::{prelude::*, test_runner::RngSeed};
use tempfile::{TempDir, tempdir};

use crate::layers::{noise, rows};

struct Shelf {
    root: TempDir,
    store: ModelStore,
}

impl Shelf {
    fn new() -> Self {
        let root = tempdir().unwrap();
        Self { store: ModelStore::new(root.path().join("store")).with_hub(Hub::at("no hub")), root }
    }

    fn save(&self, name: &str, tensors: &[(&str, Tensor)]) -> PathBuf {
        let folder = self.root.path().join(name);
        fs::create_dir_all(&folder).unwrap();
        let tensors: HashMap<_, _> = tensors.iter().cloned().collect();
        candle_core::safetensors::save(&tensors, folder.join("model.safetensors")).unwrap();
        folder
    }

    async fn open(&self, folder: &Path, precision: Precision) -> Result<Checkpoint> {
        Checkpoint::open(&self.store.fetch(folder.to_str().unwrap(), &[], &Progress::new("test")).await?, precision)
    }

    async fn output(&self, folder: &Path) -> Vec<Vec<f32>> {
        let layer = self.open(folder, Precision::Int8).await.unwrap().linear("layer").unwrap();
        rows(&layer.forward(&noise(9, 3, 70)).unwrap())
    }

    async fn identity(&self, folder: &Path) -> String {
        self.store.identity(folder.to_str().unwrap(), &[]).await.unwrap()
    }

    fn quantised_files(&self) -> Vec<PathBuf> {
        let entries = |folder| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        entries(self.root.path().join("store/derived")).flat_map(entries).collect()
    }
}

#[tokio::test]
async fn half_precision_layers_stack_and_tables_give_their_rows() {
    let (query, key) =
        (noise(1, 30, 70).to_dtype(DType::BF16).unwrap(), noise(2, 50, 70).to_dtype(DType::F16).unwrap());
    let shelf = Shelf::new();
    let folder = shelf.save("model", &[("q.weight", query.clone()), ("k.weight", key)]);

    for precision in [Precision::F32, Precision::Int8] {
        let checkpoint = shelf.open(&folder, precision).await.unwrap();
        let x = noise(3, 4, 70);
        let apart = ["q", "k"].map(|name| checkpoint.linear(name).unwrap().forward(&x).unwrap());
        let stacked = checkpoint.stacked_linear(&["q", "k"]).unwrap().forward(&x).unwrap();
        let differences = rows(&(stacked - Tensor::cat(&apart, 1).unwrap()).unwrap()).concat();
        assert!(differences.iter().all(|difference| difference.abs() < 1e-4));

        let (table, all) = (checkpoint.table("q.weight").unwrap(), rows(&query.to_dtype(DType::F32).unwrap()));
        assert_eq!(rows(&table.rows(&[29, 0, 0, 7]).unwrap()), [29, 0, 0, 7].map(|id| all[id].clone()));
        assert!(table.rows(&[30]).is_err());
        assert!(checkpoint.linear("v").err().unwrap().to_string().contains("no tensor v.weight"));
    }
}

#[tokio::test]
async fn weights_are_quantised_once_and_again_if_their_file_is_cut() {
    let shelf = Shelf::new();
    let folder = shelf.save("model", &[("layer.weight", noise(1, 30, 70))]);
    let first = shelf.output(&folder).await;
    let [saved] = &shelf.quantised_files()[..] else { panic!("one layer is one file") };
    let whole = fs::read(saved).unwrap();

    fs::write(saved, vec![0; whole.len()]).unwrap();
    assert_eq!(shelf.output(&folder).await, [[0.; 30]; 3], "the saved weights are the ones in use");

    fs::write(saved, &whole[..100]).unwrap();
    assert_eq!(shelf.output(&folder).await, first);
    assert_eq!(fs::read(saved).unwrap(), whole);
}

#[tokio::test]
async fn a_store_that_cannot_be_written_only_costs_time() {
    let shelf = Shelf::new();
    let folder = shelf.save("model", &[("layer.weight", noise(1, 30, 70))]);
    fs::write(shelf.root.path().join("store"), "a file where the folder should be").unwrap();

    assert_eq!(shelf.output(&folder).await, Shelf::new().output(&folder).await);
}

#[tokio::test]
async fn a_folder_is_known_by_its_weights_and_not_by_its_place() {
    let shelf = Shelf::new();
    let folder = shelf.save("model", &[("layer.weight", noise(1, 30, 70))]);
    let (identity, output) = (shelf.identity(&folder).await, shelf.output(&folder).await);

    let moved = shelf.root.path().join("moved");
    fs::rename(folder, &moved).unwrap();
    assert_eq!((shelf.identity(&moved).await, shelf.output(&moved).await), (identity.clone(), output.clone()));
    assert_eq!(shelf.quantised_files().len(), 1);

    shelf.save("moved", &[("layer.weight", noise(2, 30, 70))]);
    // File systems with coarse clocks could not tell two writes this close together apart.
    let file = fs::File::options().write(true).open(moved.join("model.safetensors")).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    assert_ne!(shelf.identity(&moved).await, identity);
    assert_ne!(shelf.output(&moved).await, output);
}

#[tokio::test]
async fn a_wrong_name_or_an_incomplete_folder_is_explained() {
    let shelf = Shelf::new();
    for name in ["", "siglip", "/no/such/folder", "../elsewhere", "owner/name/more", "owner/name?x=1"] {
        let error = shelf.store.fetch(name, &[], &Progress::new(name)).await.unwrap_err();
        assert!(matches!(error, InferenceError::UnknownModel(_)), "{name}: {error}");
    }
    let folder = shelf.save("model", &[("layer.weight", noise(1, 2, 2))]);
    let error =
        shelf.store.fetch(folder.to_str().unwrap(), &["config.json"], &Progress::new("test")).await.unwrap_err();
    assert!(error.to_string().contains("config.json could not be used: it is missing"), "{error}");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_damaged_checkpoint_is_refused_or_read_but_never_panics(at in 0..80usize, byte in b' '..b'~', cut in 0..4usize) {
        let shelf = Shelf::new();
        let folder = shelf.save("model", &[("layer.weight", noise(1, 12, 10))]);
        let mut file = fs::read(folder.join("model.safetensors")).unwrap();
        file[at] = byte;
        fs::write(folder.join("model.safetensors"), &file[..file.len() - cut]).unwrap();

        let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
        if let Ok(layer) = runtime.block_on(shelf.open(&folder, Precision::F32)).and_then(|checkpoint| checkpoint.linear("layer")) {
            prop_assert!(cut == 0 || at < 8);
            prop_assert_eq!(layer.inputs() * layer.outputs(), 120);
        }
    }
}
