//! The parts that every model shares, the families of language model, SmolVLM, and SigLIP's tokenizer.

mod checkpoints;
mod downloads;
mod families;
mod layers;
mod loading;
mod pool;
mod seeing;
mod tiny;
mod tokens;

use std::time::Duration;

/// Waits for something that another task or thread is about to do.
async fn until(condition: impl Fn() -> bool) {
    let wait = async {
        while !condition() {
            tokio::time::sleep(Duration::from_millis(2)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(60), wait).await.expect("the condition comes true");
}
