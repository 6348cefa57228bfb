//! Small JSON files in one file, since making and deleting a hundred thousand takes longer than importing them.
//! Every folder still has one of them as a file.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, BufWriter, Read, Write},
    path::{Path, PathBuf},
};

const BUFFER: usize = 256 << 10;

#[derive(Clone)]
pub(crate) struct Bundle(PathBuf);

impl Bundle {
    pub fn files(&self, below: &Path) -> impl Iterator<Item = io::Result<(PathBuf, Vec<u8>)>> {
        let mut file = File::open(&self.0).map(|file| BufReader::with_capacity(BUFFER, file));
        let mut next = move || -> io::Result<Option<(PathBuf, Vec<u8>)>> {
            let file = file.as_mut().map_err(|error| error.kind())?;
            if file.fill_buf()?.is_empty() {
                return Ok(None);
            }
            let mut piece = || -> io::Result<Vec<u8>> {
                let mut length = [0; 4];
                file.read_exact(&mut length)?;
                let mut bytes = vec![0; u32::from_le_bytes(length) as usize];
                file.read_exact(&mut bytes).map(|()| bytes)
            };
            Ok(Some((String::from_utf8_lossy(&piece()?).into_owned().into(), piece()?)))
        };
        let all = std::iter::from_fn(move || next().transpose());
        all.filter(move |file| file.as_ref().map_or(true, |(path, _)| path.starts_with(below)))
    }
}

/// A bundle that is still being written.
pub(super) struct Bundling {
    path: PathBuf,
    file: BufWriter<File>,
}

impl Bundling {
    pub fn at(path: PathBuf) -> io::Result<Self> {
        Ok(Self { file: BufWriter::with_capacity(BUFFER, File::create(&path)?), path })
    }

    pub fn add(&mut self, path: &Path, content: &[u8]) -> io::Result<()> {
        for piece in [path.to_string_lossy().as_bytes(), content] {
            self.file.write_all(&(piece.len() as u32).to_le_bytes())?;
            self.file.write_all(piece)?;
        }
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<Bundle> {
        self.file.flush()?;
        Ok(Bundle(self.path))
    }
}
