//! Who gets the cores, and when a job stops.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::SeqCst},
        mpsc,
    },
    thread,
    time::Duration,
};

use collex_inference::{ComputePool, InferenceError, Priority, Result};
use parking_lot::Mutex;
use tokio::task::JoinHandle;

use crate::until;

type Log = Arc<Mutex<Vec<&'static str>>>;

/// A job that logs its name in each step, for as long as `goes_on` says.
fn job(
    pool: &ComputePool,
    priority: Priority,
    name: &'static str,
    log: &Log,
    mut goes_on: impl FnMut() -> bool + Send + 'static,
) -> JoinHandle<Result<()>> {
    let (pool, log) = (pool.clone(), log.clone());
    let steps = move |turn: &mut collex_inference::Turn| loop {
        let step = || {
            log.lock().push(name);
            Result::<_>::Ok(goes_on())
        };
        if !turn.step(step)? {
            return Ok(());
        }
    };
    tokio::spawn(async move { pool.run(priority, steps).await })
}

/// For a job that works until the flag is set.
fn unless(stop: &Arc<AtomicBool>) -> impl FnMut() -> bool + use<> {
    let stop = stop.clone();
    move || {
        thread::sleep(Duration::from_millis(1));
        !stop.load(SeqCst)
    }
}

#[tokio::test]
async fn between_two_steps_a_job_gives_way_to_more_urgent_ones_in_order() {
    let (pool, log) = (ComputePool::with_threads(1), Log::default());
    let (release, released) = mpsc::channel();
    let mut jobs = vec![job(&pool, Priority::Vision, "vision", &log, move || released.recv().is_ok())];
    until(|| !log.lock().is_empty()).await;
    for (priority, name) in [(Priority::Chat, "chat"), (Priority::Query, "query")] {
        jobs.push(job(&pool, priority, name, &log, || false));
        until(|| pool.waiting() == jobs.len() - 1).await;
    }

    release.send(()).unwrap();
    drop(release);
    for job in jobs {
        job.await.unwrap().unwrap();
    }
    assert_eq!(*log.lock(), ["vision", "query", "chat", "vision"]);
}

#[tokio::test]
async fn endless_chats_take_turns_and_import_still_gets_a_small_share() {
    let (pool, log, stop) = (ComputePool::with_threads(1), Log::default(), Arc::default());
    let steps = |name| log.lock().iter().filter(|step| **step == name).count();
    let chats = ["one chat", "another"].map(|name| job(&pool, Priority::Chat, name, &log, unless(&stop)));
    until(|| steps("one chat") > 0 && steps("another") > 0).await;

    let import = job(&pool, Priority::Import, "import", &log, unless(&stop));
    until(|| steps("import") >= 5).await;
    let in_a_row = log.lock().windows(2).any(|pair| pair == ["import", "import"]);
    stop.store(true, SeqCst);
    for job in chats.into_iter().chain([import]) {
        job.await.unwrap().unwrap();
    }
    assert!(!in_a_row, "import gets one step at a time while a chat waits");
}

#[tokio::test]
async fn a_job_whose_caller_leaves_stops_whether_it_runs_or_waits() {
    let (pool, log, never) = (ComputePool::with_threads(1), Log::default(), Arc::default());
    let running = job(&pool, Priority::Chat, "running", &log, unless(&never));
    until(|| !log.lock().is_empty()).await;
    let waiting = job(&pool, Priority::Vision, "waiting", &log, || false);
    until(|| pool.waiting() == 1).await;

    waiting.abort();
    until(|| pool.waiting() == 0).await;
    running.abort();

    // Vision never overtakes chat, so this only runs once the endless job has ended.
    job(&pool, Priority::Vision, "next", &log, || false).await.unwrap().unwrap();
    assert_eq!(log.lock().last(), Some(&"next"));
    assert!(!log.lock().contains(&"waiting"));
}

#[tokio::test]
async fn a_panic_fails_its_job_and_frees_the_cores() {
    let (pool, log) = (ComputePool::with_threads(1), Log::default());
    let broken = job(&pool, Priority::Query, "broken", &log, || panic!("a bug")).await.unwrap();
    assert!(matches!(broken, Err(InferenceError::Compute(_))));
    job(&pool, Priority::Import, "next", &log, || false).await.unwrap().unwrap();
}
