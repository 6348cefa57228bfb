//! Bounds what a parser may read before its caller looks again, since parsers keep a whole value in memory.

use std::{
    cell::Cell,
    io::{self, Read},
    rc::Rc,
};

#[derive(Clone)]
pub(crate) struct Ration {
    left: Rc<Cell<u64>>,
    /// What is too large once the ration is spent, such as "a record".
    what: &'static str,
    bytes: u64,
}

pub(crate) struct Rationed<R>(R, Ration);

impl Ration {
    pub fn new(what: &'static str, bytes: u64) -> Self {
        Self { left: Rc::new(Cell::new(bytes)), what, bytes }
    }

    pub fn of<R>(&self, reader: R) -> Rationed<R> {
        Rationed(reader, self.clone())
    }

    pub fn renew(&self) {
        self.left.set(self.bytes);
    }
}

impl<R: Read> Read for Rationed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Ration { left, what, bytes } = &self.1;
        if left.get() == 0 {
            return Err(io::Error::other(format!("{what} is larger than {} MB", bytes >> 20)));
        }
        let read = self.0.read(buffer)?;
        left.set(left.get().saturating_sub(read as u64));
        Ok(read)
    }
}
