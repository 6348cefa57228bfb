//! Gathers inputs from concurrent callers into batches.
//!
//! Nothing ever waits for company: a lone input runs at once, and a batch is whatever arrived during the last one.
//! Inputs whose callers have left are skipped, and a batch that nobody waits for any more stops at its next layer.

use std::{
    collections::VecDeque,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
    thread,
};

use collex_inference::{ComputePool, InferenceError, Priority, Result, Turn};
use parking_lot::Mutex;
use tokio::sync::oneshot;

use crate::PerPriority;

type Model<Input, Output> = dyn Fn(&[Input], &mut Turn) -> Result<Vec<Output>> + Send + Sync;
type Reply<Output> = oneshot::Sender<Result<Output>>;

pub struct Batcher<Input, Output = Vec<f32>> {
    lanes: PerPriority<Arc<Lane<Input, Output>>>,
}

struct Lane<Input, Output> {
    model: Arc<Model<Input, Output>>,
    size: usize,
    priority: Priority,
    queue: Mutex<Queue<Input, Output>>,
}

/// Bounded by the embedder, which limits the calls and how many inputs each has queued.
struct Queue<Input, Output> {
    waiting: VecDeque<(Input, Reply<Output>)>,
    has_worker: bool,
}

impl<Input: Send + 'static, Output: Clone + Send + 'static> Batcher<Input, Output> {
    pub fn new(
        size: usize,
        model: impl Fn(&[Input], &mut Turn) -> Result<Vec<Output>> + Send + Sync + 'static,
    ) -> Self {
        let model: Arc<Model<Input, Output>> = Arc::new(model);
        let lane = |priority| {
            let queue = Mutex::new(Queue { waiting: VecDeque::new(), has_worker: false });
            Arc::new(Lane { model: model.clone(), size, priority, queue })
        };
        Self { lanes: PerPriority::new(lane) }
    }

    pub async fn embed(&self, input: Input, priority: Priority) -> Result<Output> {
        let (reply, vector) = oneshot::channel();
        self.lanes.of(priority).push(input, reply)?;
        vector.await.map_err(|_| InferenceError::Compute("it gave no vector".into()))?
    }
}

impl<Input: Send + 'static, Output: Clone + Send + 'static> Lane<Input, Output> {
    fn push(self: &Arc<Self>, input: Input, reply: Reply<Output>) -> Result<()> {
        let mut queue = self.queue.lock();
        queue.waiting.retain(|(_, reply)| !reply.is_closed());
        queue.waiting.push_back((input, reply));
        if !queue.has_worker {
            let lane = self.clone();
            let worker = thread::Builder::new().name("embedding".into()).spawn(move || lane.work());
            worker.map_err(|error| InferenceError::Compute(error.to_string()))?;
            queue.has_worker = true;
        }
        Ok(())
    }

    /// Until the queue is empty.
    fn work(&self) {
        while let Some((inputs, replies)) = self.next_batch() {
            let replies = Arc::new(Mutex::new(replies));
            let callers = replies.clone();
            let mut turn =
                ComputePool::shared().turn_until(self.priority, move || callers.lock().iter().all(Reply::is_closed));
            // After a panic the replies are dropped, which fails this batch and no other.
            let Ok(vectors) = catch_unwind(AssertUnwindSafe(|| (self.model)(&inputs, &mut turn))) else { continue };
            let results: Vec<_> = match vectors {
                Ok(vectors) => vectors.into_iter().map(Ok).collect(),
                Err(error) => vec![Err(error); inputs.len()],
            };
            for (reply, result) in replies.lock().drain(..).zip(results) {
                // The caller may have left since.
                let _ = reply.send(result);
            }
        }
    }

    fn next_batch(&self) -> Option<(Vec<Input>, Vec<Reply<Output>>)> {
        let mut queue = self.queue.lock();
        queue.waiting.retain(|(_, reply)| !reply.is_closed());
        let count = queue.waiting.len().min(self.size);
        queue.has_worker = count > 0;
        queue.has_worker.then(|| queue.waiting.drain(..count).unzip())
    }
}

#[cfg(test)]
mod tests {
    use std::{pin::pin, sync::mpsc};

    use futures::{FutureExt, future::join_all};

    use super::*;

    /// A model that reports each batch, then works until it is let go, and answers each input with itself.
    fn held_model() -> (Batcher<u8>, mpsc::Receiver<Vec<u8>>, mpsc::Sender<()>) {
        let ((report, batches), (release, released)) = (mpsc::channel(), mpsc::channel());
        let released = Mutex::new(released);
        let batcher = Batcher::new(3, move |inputs: &[u8], turn| {
            report.send(inputs.to_vec()).unwrap();
            assert!(!inputs.contains(&13), "an input that the model cannot bear");
            while inputs.contains(&0) && released.lock().try_recv().is_err() {
                turn.step(|| Result::<_>::Ok(()))?;
            }
            Ok(inputs.iter().map(|&input| vec![input.into()]).collect())
        });
        (batcher, batches, release)
    }

    #[tokio::test]
    async fn waiting_inputs_run_together_without_the_abandoned_and_queries_go_first() {
        let (batcher, batches, release) = held_model();
        let import = |input| batcher.embed(input, Priority::Import);
        let mut first = pin!(import(0));
        assert!(first.as_mut().now_or_never().is_none());
        assert_eq!(batches.recv().unwrap(), [0]);

        assert!(import(9).now_or_never().is_none());
        let mut others = pin!(join_all([1, 2, 3, 4].map(import)));
        assert!(others.as_mut().now_or_never().is_none());
        assert_eq!(batcher.embed(7, Priority::Query).await.unwrap(), [7.]);
        release.send(()).unwrap();

        assert_eq!(first.await.unwrap(), [0.]);
        assert_eq!(others.await.into_iter().flat_map(Result::unwrap).collect::<Vec<_>>(), [1., 2., 3., 4.]);
        assert_eq!(batches.try_iter().collect::<Vec<_>>(), [vec![7], vec![1, 2, 3], vec![4]]);
    }

    #[tokio::test]
    async fn neither_an_abandoned_batch_nor_a_panic_holds_up_the_next() {
        let (batcher, batches, _never_released) = held_model();
        let mut endless = Box::pin(batcher.embed(0, Priority::Import));
        assert!(endless.as_mut().now_or_never().is_none());
        assert_eq!(batches.recv().unwrap(), [0]);
        drop(endless);

        assert!(batcher.embed(13, Priority::Import).await.is_err());
        assert_eq!(batcher.embed(1, Priority::Import).await.unwrap(), [1.]);
    }
}
