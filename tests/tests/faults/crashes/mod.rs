//! `kill -9` at random moments, while imports, deletions, chats and edits of a list go on at once.
//!
//! Each kind of work keeps its own account of what was acknowledged and what was under way. After each kill, the
//! first must be there, and the second whole or not at all. `COLLEX_TEST_KILLS` and `COLLEX_TEST_SEED` vary the run.

mod catalogue;
mod chats;
mod lists;

use std::{
    cell::Cell,
    collections::BTreeSet,
    fmt::Debug,
    process::Stdio,
    time::{Duration, Instant},
};

use fastrand::Rng;
use tokio::{sync::watch, time::sleep};

use self::{catalogue::Collection, chats::Chats, lists::List};
use crate::fixtures::*;

/// Two collections, the chats and the list.
const WORKERS: usize = 4;

struct Round<'a> {
    rig: &'a Rig,
    killed: watch::Sender<bool>,
    /// Without a server, the commands own the folder and are killed themselves.
    is_served: bool,
    /// How long each worker's latest step took.
    steps: [watch::Sender<Option<Duration>>; WORKERS],
    acknowledged: &'a Cell<u32>,
}

impl Round<'_> {
    /// Takes steps until one is cut short, which only the kill may do.
    async fn repeat<E: Debug>(&self, worker: usize, mut step: impl AsyncFnMut() -> Result<(), E>) {
        while !*self.killed.borrow() {
            let began = Instant::now();
            if let Err(error) = step().await {
                return assert!(*self.killed.borrow(), "worker {worker} failed before the kill: {error:?}");
            }
            self.acknowledged.set(self.acknowledged.get() + 1);
            self.steps[worker].send_replace(Some(began.elapsed()));
            // Or the quick ones would leave the others no time.
            sleep(Duration::from_millis(10)).await;
        }
    }

    async fn command(&self, arguments: &[&str]) -> Result<(), String> {
        let mut command = tokio::process::Command::from(self.rig.museum.command(arguments));
        let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut killed = self.killed.subscribe();
        tokio::select! {
            _ = child.wait() => {}
            _ = killed.wait_for(|killed| *killed), if !self.is_served => child.start_kill().unwrap(),
        }
        let output = child.wait_with_output().await.unwrap();
        if output.status.success() { Ok(()) } else { Err(stderr(&output)) }
    }

    /// Somewhere in the second step of one worker, however fast this machine is.
    async fn random_moment(&self, dice: &mut Rng) {
        let mut steps = self.steps[dice.usize(..if self.is_served { WORKERS } else { 2 })].subscribe();
        let first = steps.wait_for(Option::is_some).await.unwrap().unwrap();
        sleep(Duration::from_millis(10) + first.mul_f32(dice.f32())).await;
        self.killed.send_replace(true);
    }
}

#[tokio::test]
async fn nothing_acknowledged_is_lost_to_a_kill() {
    let number = |name, usual: u64| std::env::var(name).map_or(usual, |text: String| text.parse().unwrap());
    let (kills, mut dice) = (number("COLLEX_TEST_KILLS", 8), Rng::with_seed(number("COLLEX_TEST_SEED", 1)));
    let (rig, acknowledged) = (Rig::empty(), Cell::new(0));
    let [mut jugs, mut bowls] = ["jugs", "bowls"].map(|name| Collection::new(name, dice.fork()));
    let (mut chats, mut list) = (Chats::new(dice.fork()), List::new(dice.fork()));
    // The list refers to these, and so they stay.
    rig.museum.json(["import", &rig.jugs(lists::COLLECTION, 0..lists::RECORDS)]);

    for kill in 0..=kills {
        eprintln!("after {kill} kills and {} acknowledged steps", acknowledged.get());
        let began = Instant::now();
        let server = rig.museum.serve();
        let (starting, visit) = (began.elapsed(), rig.visit(&server));
        // The server does the same by itself, but would not say when it is done.
        rig.museum.json(["index"]);

        let mut pictures = catalogue::pictures_of(&visit, lists::COLLECTION).await;
        pictures.extend(jugs.verify(&visit).await);
        pictures.extend(bowls.verify(&visit).await);
        assert_stored(&rig, "pictures", &pictures);
        assert_stored(&rig, "uploads", &chats.verify(&visit).await);
        list.verify(&visit).await;
        assert_eq!(files(&rig.museum.data().join("importing")), [] as [std::path::PathBuf; 0]);
        assert_eq!(rig.museum.json(["doctor"])["healthy"], true);
        if kill == kills {
            break;
        }

        let server = (kill % 4 != 3).then_some(server);
        let (killed, steps) = Default::default();
        let round = Round { rig: &rig, killed, is_served: server.is_some(), steps, acknowledged: &acknowledged };
        let visitors = async {
            if round.is_served {
                tokio::join!(
                    round.repeat(2, async || chats.step(&rig, &visit).await),
                    round.repeat(3, async || list.step(&visit).await)
                );
            }
        };
        tokio::join!(
            round.repeat(0, async || jugs.step(&round).await),
            round.repeat(1, async || bowls.step(&round).await),
            visitors,
            async {
                round.random_moment(&mut dice).await;
                drop(server);
            }
        );
        // Recovery itself can be cut short.
        if dice.u8(..3) == 0 {
            let mut command = rig.museum.command(["serve", "--port", "0"]);
            let mut recovering = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
            sleep(starting.mul_f32(2.0 * dice.f32())).await;
            recovering.kill().unwrap();
            recovering.wait().unwrap();
        }
    }
    assert!(u64::from(acknowledged.get()) >= kills);
}

/// A store has both sizes of exactly these pictures, and no other file.
fn assert_stored(rig: &Rig, store: &str, hashes: &BTreeSet<String>) {
    let expected: Vec<_> = hashes.iter().map(|hash| format!("{hash}.jpg")).collect();
    for size in ["full", "thumbnail"] {
        let stored = files(&rig.museum.data().join(store).join(size));
        let names: Vec<_> = stored.iter().map(|file| file.file_name().unwrap().to_str().unwrap()).collect();
        assert_eq!(names, expected, "{store}/{size}");
    }
}
