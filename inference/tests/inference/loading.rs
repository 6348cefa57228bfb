//! Loading on first use.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering::SeqCst},
};

use collex_basics::ModelState;
use collex_inference::{InferenceError, OnDemand, Progress};
use futures::FutureExt;
use tokio::sync::Notify;

use crate::until;

#[tokio::test]
async fn a_model_loads_once_and_goes_on_loading_when_its_caller_leaves() {
    let (loads, finish) = (Arc::new(AtomicUsize::new(0)), Arc::new(Notify::new()));
    let (counter, signal) = (loads.clone(), finish.clone());
    let model = OnDemand::new(Progress::new("tiny"), move |_| {
        let (number, signal) = (counter.fetch_add(1, SeqCst), signal.clone());
        async move {
            signal.notified().await;
            Ok(number)
        }
    });
    assert_eq!((model.status().state, loads.load(SeqCst)), (ModelState::Idle, 0));

    assert!(model.get().now_or_never().is_none() && model.get().now_or_never().is_none());
    assert_eq!(model.status().state, ModelState::Preparing);
    finish.notify_one();
    until(|| model.status().state == ModelState::Ready).await;

    assert_eq!((*model.get().await.unwrap(), loads.load(SeqCst)), (0, 1));
}

#[tokio::test]
async fn a_failure_or_a_panic_is_shown_and_the_next_use_tries_again() {
    let attempts = AtomicUsize::new(0);
    let model = OnDemand::new(Progress::new("tiny"), move |_| {
        let attempt = attempts.fetch_add(1, SeqCst);
        async move {
            match attempt {
                0 => Err(InferenceError::Unsupported("no weights".into())),
                1 => panic!("a bug"),
                _ => Ok(attempt),
            }
        }
    });

    for cause in ["no weights", "a bug"] {
        assert!(model.get().await.unwrap_err().to_string().contains(cause));
        assert!(matches!(model.status().state, ModelState::Failed { message } if message.contains(cause)));
    }
    assert_eq!((*model.get().await.unwrap(), model.status().state), (2, ModelState::Ready));
}
