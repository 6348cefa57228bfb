//! Unpacks zip, tar and gzip files within limits. An archive that breaks one is refused whole.

use std::{
    fs::{self, File},
    io::{self, BufReader, Read, Seek, Write},
    path::{Path, PathBuf},
};

use flate2::read::MultiGzDecoder;
use zip::ZipArchive;

use super::{
    allowance::{Allowance, bomb},
    bundle::{Bundle, Bundling},
    kind::{Kind, is_clutter},
};
use crate::{ImportError, Problem, Result, export, plain::json::SMALL_BYTES, progress::Meter, ration::Ration};

/// What a file takes on disk, however small.
const BLOCK_BYTES: u64 = 4_096;
const MAX_FILES: u64 = 5_000_000;
const MAX_DEPTH: usize = 32;
/// After this many files, small JSON files go into a [`Bundle`].
const LOOSE_FILES: u64 = 1_000;

pub(super) struct Unpacker<'a, 'm> {
    archive: &'a Path,
    into: &'a Path,
    allowance: &'a mut Allowance,
    meter: &'a mut Meter<'m>,
    /// The archive, as long as reading more of it adds to the allowance, and how far it has been read.
    earning: Option<(File, u64)>,
    files: u64,
    last_folder: PathBuf,
    bundle: Option<Bundling>,
    buffer: Vec<u8>,
}

impl<'a, 'm> Unpacker<'a, 'm> {
    pub fn new(archive: &'a Path, into: &'a Path, allowance: &'a mut Allowance, meter: &'a mut Meter<'m>) -> Self {
        let (last_folder, buffer) = (PathBuf::new(), vec![]);
        Self { archive, into, allowance, meter, earning: None, files: 0, last_folder, bundle: None, buffer }
    }

    pub fn unpack(mut self, kind: Kind, is_outermost: bool) -> Result<Option<Bundle>> {
        let file = File::open(self.archive).map_err(|error| self.damaged(error))?;
        if kind == Kind::Zip {
            self.allowance.earn(if is_outermost { file.metadata()?.len() } else { 0 });
            self.zip(file)?;
        } else {
            self.earning = Some((file.try_clone()?, 0)).filter(|_| is_outermost);
            let packed = BufReader::new(file);
            if kind == Kind::Gzip { self.gzip(MultiGzDecoder::new(packed)) } else { self.tar(packed) }?;
        }
        Ok(self.bundle.map(Bundling::finish).transpose()?)
    }

    fn zip(&mut self, file: File) -> Result<()> {
        let mut zip = ZipArchive::new(BufReader::new(file)).map_err(|error| self.damaged(error))?;
        if zip.decompressed_size().is_some_and(|size| size > self.allowance.left().into()) {
            return Err(self.refused(bomb()));
        }
        for at in 0..zip.len() {
            let entry = zip.by_index(at).map_err(|error| self.damaged(error))?;
            let name = entry.name().map_err(|error| self.damaged(error))?.into_owned();
            let is_file = !entry.is_dir();
            if let Some(path) = self.place(&name, entry.is_symlink())?.filter(|_| is_file) {
                self.write(&path, entry)?;
            }
        }
        Ok(())
    }

    /// It holds a tar, or one file.
    fn gzip(&mut self, mut unpacked: impl Read) -> Result<()> {
        let mut head = vec![];
        (&mut unpacked).take(512).read_to_end(&mut head).map_err(|error| self.damaged(error))?;
        let whole = head.as_slice().chain(unpacked);
        if Kind::is_tar(&head) {
            return self.tar(BufReader::with_capacity(1 << 16, whole));
        }
        self.write(&self.into.join(self.archive.file_stem().unwrap_or_default()), whole)
    }

    fn tar(&mut self, unpacked: impl Read) -> Result<()> {
        // The library holds a file's name and notes in memory, however long they claim to be.
        let ration = Ration::new("a file's header", 1 << 20);
        let mut tar = tar::Archive::new(ration.of(unpacked));
        for entry in tar.entries().map_err(|error| self.damaged(error))? {
            let entry = entry.map_err(|error| self.damaged(error))?;
            let (name, kind) = (String::from_utf8_lossy(&entry.path_bytes()).into_owned(), entry.header().entry_type());
            let path = self.place(&name, kind.is_symlink() || kind.is_hard_link())?;
            let content = Renewing(entry, &ration);
            match path.filter(|_| kind.is_file() || kind.is_contiguous()) {
                Some(path) => self.write(&path, content)?,
                None => self.copy(content, io::sink())?,
            }
            ration.renew();
        }
        Ok(())
    }

    /// Where an entry goes, unless it is clutter.
    fn place(&mut self, name: &str, is_link: bool) -> Result<Option<PathBuf>> {
        self.files += 1;
        if self.files.is_multiple_of(256) {
            self.meter.advance(256)?;
        }
        let steps: Vec<_> = name.split(['/', '\\']).filter(|step| !matches!(*step, "" | ".")).collect();
        let has_drive = |step: &&str| step.as_bytes().get(1) == Some(&b':');
        let fault = if name.starts_with(['/', '\\']) || steps.contains(&"..") || steps.iter().any(has_drive) {
            "leads outside the archive's folder".to_owned()
        } else if is_link {
            "is a link, which could lead outside the archive's folder".to_owned()
        } else if steps.len() > MAX_DEPTH {
            format!("is nested more than {MAX_DEPTH} folders deep")
        } else if self.files > MAX_FILES {
            format!("comes after {MAX_FILES} others, which is the limit")
        } else {
            let is_wanted = !steps.is_empty() && !steps.iter().any(|step| is_clutter(step));
            return Ok(is_wanted.then(|| self.into.join(PathBuf::from_iter(steps))));
        };
        Err(self.refused(format!("\"{}\" {fault}", crate::report::clipped(name, 200))))
    }

    fn write(&mut self, path: &Path, mut content: impl Read) -> Result<()> {
        let folder = path.parent().unwrap_or(self.into);
        let mut head = vec![];
        let is_json = path.extension().is_some_and(|end| end == "json") && !path.ends_with(export::HEAD);
        if is_json && self.files > LOOSE_FILES && folder == self.last_folder {
            (&mut content).take(SMALL_BYTES).read_to_end(&mut head).map_err(|error| self.damaged(error))?;
            // The readers of other formats look for files.
            let is_plain = str::from_utf8(&head).is_ok_and(|text| !text.contains("iiif.io"));
            if is_plain && (head.len() as u64) < SMALL_BYTES {
                self.spend(head.len() as u64 + 256)?;
                return Ok(self.add_to_bundle(path, &head)?);
            }
        }
        self.spend(BLOCK_BYTES)?;
        let file = fs::create_dir_all(folder).and_then(|()| File::create(path));
        let file = file.map_err(|error| self.refused(format!("{} cannot be unpacked: {error}", path.display())))?;
        self.last_folder = if is_json { folder.to_owned() } else { PathBuf::new() };
        self.copy(head.as_slice().chain(content), file)
    }

    fn add_to_bundle(&mut self, path: &Path, content: &[u8]) -> io::Result<()> {
        let bundle = match &mut self.bundle {
            Some(open) => open,
            none => none.insert(Bundling::at(self.into.with_extension("bundle"))?),
        };
        bundle.add(path, content)
    }

    /// Counts what really comes, whatever size the archive states.
    fn copy(&mut self, mut from: impl Read, mut to: impl Write) -> Result<()> {
        const CHUNK: u64 = 1 << 19;
        loop {
            self.buffer.clear();
            let read = (&mut from).take(CHUNK).read_to_end(&mut self.buffer).map_err(|error| self.damaged(error))?;
            self.spend(read as u64)?;
            to.write_all(&self.buffer)?;
            if (read as u64) < CHUNK {
                return Ok(());
            }
            self.meter.advance(0)?;
        }
    }

    fn spend(&mut self, bytes: u64) -> Result<()> {
        if let Some((file, before)) = self.earning.as_mut().filter(|_| self.allowance.left() < bytes) {
            let read = file.stream_position()?;
            self.allowance.earn(read - std::mem::replace(before, read));
        }
        self.allowance.spend(bytes).map_err(|why| self.refused(why))
    }

    fn refused(&self, why: String) -> ImportError {
        Problem::new(self.archive, None, format!("the archive was refused: {why}")).into()
    }

    fn damaged(&self, error: impl std::fmt::Display) -> ImportError {
        Problem::new(self.archive, None, format!("the archive cannot be read: {error}")).into()
    }
}

/// The content of a file is not held, so it is not rationed.
struct Renewing<'a, R>(R, &'a Ration);

impl<R: Read> Read for Renewing<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1.renew();
        self.0.read(buffer)
    }
}
