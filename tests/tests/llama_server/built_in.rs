//! The file that llama-server is given also runs in the built-in runner.

use collex_inference::{ComputePool, Llama, ModelStore, Priority, Progress};

use crate::gguf;

#[tokio::test]
#[ignore = "runs a small language model"]
async fn a_gguf_file_writes_what_its_checkpoint_writes() {
    let (file, store) = (gguf::small_model().await.unwrap(), ModelStore::new(ModelStore::default_folder()));
    let mut written = vec![];
    for model in [file.to_str().unwrap(), "HuggingFaceTB/SmolLM2-135M-Instruct"] {
        let llama = Llama::load(&store.fetch(model, Llama::FILES, &Progress::new(model)).await.unwrap()).unwrap();
        let turn = &mut ComputePool::shared().turn(Priority::Chat);
        let prefix = llama.prefix("Germany: Berlin, 1990\nItaly: Rome, 1990\nSpain: Madrid, 1990\n", turn).unwrap();
        let completion = llama.complete(&prefix, "France:", r"start: /[^\n]{1,30}\n/", turn).unwrap();
        written.push((completion.text, llama.count("Größe:  12,345 cm <|im_end|>").unwrap()));
    }
    assert_eq!(written[0], written[1]);
    assert_eq!(written[0].0, " Paris, 1990\n");
}
