//! Clocks and quantiles. Times are in milliseconds.

use std::time::Instant;

use anyhow::Result;

pub fn since(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1e3
}

/// Never empty.
pub struct Times(Vec<f64>);

impl Times {
    pub fn new(mut times: Vec<f64>) -> Self {
        assert!(!times.is_empty(), "nothing was timed");
        times.sort_by(f64::total_cmp);
        Self(times)
    }

    /// One run for each input. The first only warms up.
    pub async fn of<T, U>(
        inputs: impl IntoIterator<Item = T>,
        mut work: impl AsyncFnMut(T) -> Result<U>,
    ) -> Result<Self> {
        let mut times = vec![];
        for input in inputs {
            let start = Instant::now();
            work(input).await?;
            times.push(since(start));
        }
        Ok(Self::new(times.split_off(1)))
    }

    pub fn median(&self) -> f64 {
        self.0[self.0.len() / 2]
    }

    pub fn p95(&self) -> f64 {
        self.0[self.0.len() * 95 / 100]
    }
}
