//! Gathers rows by a key, in whatever order they come. They wait on disk, and memory holds 24 bytes for each.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, BufWriter, Seek, SeekFrom, Write},
    marker::PhantomData,
};

use serde::{Serialize, de::DeserializeOwned};

use crate::ids::{Digest, digest};

/// Of one group, which is held in memory.
const MAX_BYTES: usize = 16 << 20;

pub(super) struct Gathering<T> {
    file: BufWriter<File>,
    length: u64,
    places: Vec<(Digest, u64)>,
    holds: PhantomData<T>,
}

pub(super) struct Groups<T> {
    file: BufReader<File>,
    /// Sorted.
    places: Vec<(Digest, u64)>,
    taken: Vec<bool>,
    holds: PhantomData<T>,
}

impl<T: Serialize> Gathering<T> {
    pub fn new() -> io::Result<Self> {
        Ok(Self { file: BufWriter::new(tempfile::tempfile()?), length: 0, places: vec![], holds: PhantomData })
    }

    pub fn add(&mut self, key: &[&str], row: &T) -> io::Result<()> {
        let line = serde_json::to_string(row)?;
        self.places.push((digest(key.iter().copied()), self.length));
        self.length += line.len() as u64 + 1;
        writeln!(self.file, "{line}")
    }

    pub fn finish(mut self) -> io::Result<Groups<T>> {
        self.places.sort_unstable();
        let (file, taken) = (BufReader::with_capacity(1024, self.file.into_inner()?), vec![false; self.places.len()]);
        Ok(Groups { file, places: self.places, taken, holds: PhantomData })
    }
}

impl<T: DeserializeOwned> Groups<T> {
    /// In the order in which they were added. Each row is given out once, and those beyond the limit never.
    pub fn take(&mut self, key: &[&str]) -> io::Result<Vec<T>> {
        let key = digest(key.iter().copied());
        let (mut rows, mut bytes, mut line) = (vec![], 0, String::new());
        let mut at = self.places.partition_point(|(own, _)| *own < key);
        while self.places.get(at).is_some_and(|(own, _)| *own == key) && !self.taken[at] && bytes < MAX_BYTES {
            line.clear();
            self.file.seek(SeekFrom::Start(self.places[at].1))?;
            bytes += self.file.read_line(&mut line)?;
            rows.push(serde_json::from_str(&line)?);
            self.taken[at] = true;
            at += 1;
        }
        Ok(rows)
    }

    pub fn left_over(&self) -> usize {
        self.taken.iter().filter(|taken| !**taken).count()
    }
}
