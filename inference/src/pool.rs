//! The one set of threads on which every model computes.
//!
//! One job at a time has all the cores, because two would only evict each other's weights from the caches.
//! A job works in steps, usually a layer each. Before each step it gives way to more urgent work and notices
//! whether its caller has left. Start at [`ComputePool::run`].

use std::{
    sync::{Arc, LazyLock},
    time::{Duration, Instant},
};

use parking_lot::{Condvar, Mutex};
use serde::{Deserialize, Serialize};
use tokio_util::sync::CancellationToken;

use crate::{InferenceError, Result};

/// Most urgent first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Priority {
    Query,
    Chat,
    Vision,
    Import,
}

/// How long a job keeps the cores while another of the same priority waits.
const SLICE: Duration = Duration::from_millis(100);
/// However busy the pool is, import work gets a step after waiting this many times as long as its last step took.
const IMPORT_PATIENCE: u32 = 9;
/// Keeps that step out of the middle of a lone query.
const LEAST_IMPORT_WAIT: Duration = Duration::from_millis(50);

#[derive(Clone)]
pub struct ComputePool(Arc<Cores>);

struct Cores {
    threads: rayon::ThreadPool,
    line: Mutex<Line>,
    moved: Condvar,
}

#[derive(Default)]
struct Line {
    busy: bool,
    tickets: u64,
    waiting: Vec<Place>,
}

struct Place {
    ticket: u64,
    priority: Priority,
    /// When it goes ahead of everything else.
    due: Option<Instant>,
}

impl Line {
    fn next(&self) -> Option<&Place> {
        let now = Instant::now();
        self.waiting.iter().min_by_key(|place| (!place.is_due(now), place.priority, place.ticket))
    }
}

impl Place {
    fn is_due(&self, now: Instant) -> bool {
        self.due.is_some_and(|due| due <= now)
    }
}

impl ComputePool {
    /// The pool that all models share: a thread a core, or `RAYON_NUM_THREADS`.
    pub fn shared() -> &'static Self {
        static SHARED: LazyLock<ComputePool> = LazyLock::new(|| ComputePool::with_threads(0));
        &SHARED
    }

    /// A separate pool, for tests. Zero threads means one a core.
    pub fn with_threads(threads: usize) -> Self {
        let threads = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .thread_name(|number| format!("compute-{number}"))
            .start_handler(|number| keep_apart(number, rayon::current_num_threads()))
            .build()
            .expect("the system can start threads");
        Self(Arc::new(Cores { threads, line: Mutex::default(), moved: Condvar::new() }))
    }

    pub fn threads(&self) -> usize {
        self.0.threads.current_num_threads()
    }

    /// How many jobs are waiting for the cores.
    pub fn waiting(&self) -> usize {
        self.0.line.lock().waiting.len()
    }

    /// Runs `job` on a blocking thread. Dropping the future makes the job's next step fail as cancelled.
    ///
    /// The job keeps the cores between its steps, so it must not wait for anything else once it has taken one.
    pub async fn run<T: Send + 'static>(
        &self,
        priority: Priority,
        job: impl FnOnce(&mut Turn) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (pool, left) = (self.clone(), CancellationToken::new());
        let _cancel_when_dropped = left.clone().drop_guard();
        crate::blocking(move || job(&mut pool.turn_until(priority, move || left.is_cancelled()))).await
    }

    /// For callers that are on a blocking thread already. Nothing cancels this turn.
    pub fn turn(&self, priority: Priority) -> Turn {
        self.turn_until(priority, || false)
    }

    /// A turn whose steps fail once `cancelled` says so.
    pub fn turn_until(&self, priority: Priority, cancelled: impl Fn() -> bool + Send + Sync + 'static) -> Turn {
        let cancelled = Box::new(cancelled);
        Turn { cores: self.0.clone(), priority, cancelled, held_since: None, last_step: Duration::ZERO }
    }
}

/// Gives this thread cores that no other of the pool may use. Linux, in a virtual machine, often wakes two of them on
/// one core and leaves the next idle for longer than a query takes.
#[cfg(target_os = "linux")]
fn keep_apart(number: usize, threads: usize) {
    let size = size_of::<libc::cpu_set_t>();
    // SAFETY: a set is plain bits, its size is given, and every core that is named is within it.
    unsafe {
        let [mut allowed, mut own]: [libc::cpu_set_t; 2] = std::mem::zeroed();
        libc::sched_getaffinity(0, size, &mut allowed);
        let cores: Vec<_> = (0..8 * size).filter(|&core| libc::CPU_ISSET(core, &allowed)).collect();
        if cores.len() >= threads {
            cores.into_iter().skip(number).step_by(threads).for_each(|core| libc::CPU_SET(core, &mut own));
            libc::sched_setaffinity(0, size, &own);
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn keep_apart(_: usize, _: usize) {}

/// A job's claim on the cores.
pub struct Turn {
    cores: Arc<Cores>,
    priority: Priority,
    cancelled: Box<dyn Fn() -> bool + Send + Sync>,
    held_since: Option<Instant>,
    last_step: Duration,
}

impl Turn {
    pub fn priority(&self) -> Priority {
        self.priority
    }

    pub fn threads(&self) -> usize {
        self.cores.threads.current_num_threads()
    }

    /// Waits for more urgent jobs, then runs `work` on the pool, where rayon and candle use all its threads.
    pub fn step<T: Send, E>(&mut self, work: impl FnOnce() -> Result<T, E> + Send) -> Result<T>
    where
        E: Into<InferenceError> + Send,
    {
        self.wait()?;
        let start = Instant::now();
        let result = self.cores.threads.install(work);
        self.last_step = start.elapsed();
        result.map_err(Into::into)
    }

    fn wait(&mut self) -> Result<()> {
        if (self.cancelled)() {
            return Err(InferenceError::Cancelled);
        }
        let mut line = self.cores.line.lock();
        let now = Instant::now();
        if let Some(since) = self.held_since {
            let goes_first = |place: &Place| {
                place.priority < self.priority
                    || (place.priority == self.priority && now - since >= SLICE)
                    || (place.priority > self.priority && place.is_due(now))
            };
            if !line.waiting.iter().any(goes_first) {
                return Ok(());
            }
            self.held_since = None;
            line.busy = false;
            self.cores.moved.notify_all();
        }

        line.tickets += 1;
        let ticket = line.tickets;
        let patience = (self.last_step * IMPORT_PATIENCE).max(LEAST_IMPORT_WAIT);
        let due = (self.priority == Priority::Import).then(|| now + patience);
        line.waiting.push(Place { ticket, priority: self.priority, due });
        let is_next = |line: &Line| !line.busy && line.next().is_some_and(|place| place.ticket == ticket);
        while !(self.cancelled)() && !is_next(&line) {
            // The order also changes with time alone, and cancelling sends no signal.
            self.cores.moved.wait_for(&mut line, LEAST_IMPORT_WAIT);
        }
        line.waiting.retain(|place| place.ticket != ticket);
        if (self.cancelled)() {
            self.cores.moved.notify_all();
            return Err(InferenceError::Cancelled);
        }
        line.busy = true;
        self.held_since = Some(Instant::now());
        Ok(())
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        if self.held_since.is_some() {
            self.cores.line.lock().busy = false;
            self.cores.moved.notify_all();
        }
    }
}
