//! A list on disk, for what must be read twice and may not fit in memory. It has no name, so no crash leaves it behind.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, BufWriter, Seek, Write},
    marker::PhantomData,
    path::Path,
};

use serde::{Serialize, de::DeserializeOwned};

const BUFFER: usize = 256 << 10;

pub(crate) struct Spool<T> {
    file: BufWriter<File>,
    length: u64,
    holds: PhantomData<T>,
}

impl<T: Serialize + DeserializeOwned> Spool<T> {
    pub fn new(folder: &Path) -> io::Result<Self> {
        Ok(Self {
            file: BufWriter::with_capacity(BUFFER, tempfile::tempfile_in(folder)?),
            length: 0,
            holds: PhantomData,
        })
    }

    pub fn len(&self) -> u64 {
        self.length
    }

    /// Only before the first [`Self::read`].
    pub fn push(&mut self, item: &T) -> io::Result<()> {
        serde_json::to_writer(&mut self.file, item)?;
        self.length += 1;
        self.file.write_all(b"\n")
    }

    pub fn read(&mut self) -> io::Result<impl Iterator<Item = io::Result<T>>> {
        self.file.rewind()?;
        let lines = BufReader::with_capacity(BUFFER, self.file.get_ref()).lines();
        Ok(lines.map(|line| Ok(serde_json::from_str(&line?)?)))
    }
}
