//! Receives a curator's files. They are streamed into the data folder, and go again when they are no longer needed.

use std::{
    io,
    path::{Path, PathBuf},
};

use axum::{
    extract::{Multipart, multipart::MultipartError},
    http::StatusCode,
};
use collex_frontend::Locale;
use tokio::{fs, io::AsyncWriteExt, sync::Mutex};

use crate::error::AppError;

/// The folder in a room that takes the files as they arrive.
pub const FILES: &str = "upload";
pub const MAX_FILES: u64 = 200_000;
const MAX_DEPTH: usize = 32;
/// In bytes, as most file systems allow.
const MAX_NAME: usize = 255;
const MAX_TEXT_BYTES: usize = 8 << 10;

/// The folder for uploads and for exports on their way out.
pub struct Incoming {
    folder: PathBuf,
    pub megabytes: u64,
    /// So that the limit bounds the disk, too.
    one_at_a_time: Mutex<()>,
}

/// A folder that goes when this does.
pub struct Room(PathBuf);

impl Room {
    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        let folder = std::mem::take(&mut self.0);
        // It may hold thousands of files.
        std::thread::spawn(move || std::fs::remove_dir_all(folder));
    }
}

/// The form of the import page.
pub struct Received {
    pub room: Room,
    /// The one file or folder that was sent, or else a folder with all of them.
    pub source: Option<PathBuf>,
    pub address: String,
    pub into: String,
}

impl Incoming {
    /// Clears away what a crash left.
    pub fn open(data: &Path, megabytes: u64) -> io::Result<Self> {
        let folder = data.join("incoming");
        if folder.exists() {
            std::fs::remove_dir_all(&folder)?;
        }
        Ok(Self { folder, megabytes, one_at_a_time: Mutex::default() })
    }

    pub fn limit(&self) -> u64 {
        self.megabytes.saturating_mul(1_000_000)
    }

    pub async fn room(&self) -> Result<Room, AppError> {
        let room = Room(self.folder.join(uuid::Uuid::new_v4().simple().to_string()));
        fs::create_dir_all(room.path()).await.map_err(unwritable)?;
        Ok(room)
    }

    pub fn too_large(&self, locale: Locale) -> AppError {
        let [megabytes, files] = [self.megabytes, MAX_FILES].map(|limit| locale.number(limit));
        let message = locale.with("curator-upload-too-large", &[("megabytes", &megabytes), ("files", &files)]);
        AppError::Worded(StatusCode::PAYLOAD_TOO_LARGE, message)
    }

    /// The route's body limit bounds the bytes.
    pub async fn receive(&self, mut form: Multipart, locale: Locale) -> Result<Received, AppError> {
        let _turn = self.one_at_a_time.lock().await;
        let mut received =
            Received { room: self.room().await?, source: None, address: String::new(), into: String::new() };
        let files = received.room.path().join(FILES);
        let (mut count, mut top_level) = (0, Vec::<PathBuf>::new());
        while let Some(mut part) = self.piece(form.next_field(), locale).await? {
            count += 1;
            // The form's other fields are not counted.
            if count > MAX_FILES + 4 {
                return Err(self.too_large(locale));
            }
            match part.file_name().map(str::to_owned) {
                // A browser sends this for an input that was left alone.
                Some(name) if name.is_empty() => {}
                Some(name) => {
                    let refused =
                        |why| AppError::Invalid(locale.with(why, &[("name", &name.replace(char::is_control, " "))]));
                    let path = safe_path(&name).ok_or_else(|| refused("curator-bad-file-name"))?;
                    let mut file = create(&files.join(&path)).await.map_err(|error| match error.kind() {
                        io::ErrorKind::AlreadyExists | io::ErrorKind::NotADirectory => refused("curator-file-twice"),
                        io::ErrorKind::InvalidFilename => refused("curator-bad-file-name"),
                        _ => unwritable(error),
                    })?;
                    while let Some(chunk) = self.piece(part.chunk(), locale).await? {
                        file.write_all(&chunk).await.map_err(unwritable)?;
                    }
                    file.flush().await.map_err(unwritable)?;
                    let top = PathBuf::from_iter(path.iter().take(1));
                    top_level.extend((top_level.last() != Some(&top)).then_some(top));
                }
                None => {
                    let mut bytes = vec![];
                    while let Some(chunk) = self.piece(part.chunk(), locale).await? {
                        bytes.extend(chunk.iter().take(MAX_TEXT_BYTES - bytes.len()));
                    }
                    let text = String::from_utf8_lossy(&bytes).trim().to_owned();
                    match part.name() {
                        Some("address") => received.address = text,
                        Some("into") => received.into = text,
                        _ => {}
                    }
                }
            }
        }
        received.source = match &top_level[..] {
            [] => None,
            [only] if !is_picture(only) => Some(files.join(only)),
            // A collection is named after its source, so this folder takes the name of the table in it.
            several => {
                let table = several.iter().find(|name| !is_picture(name)).and_then(|name| name.file_prefix());
                let named = received.room.path().join(table.unwrap_or("pictures".as_ref()));
                fs::rename(&files, &named).await.map_err(unwritable)?;
                Some(named)
            }
        };
        Ok(received)
    }

    async fn piece<T>(
        &self,
        read: impl Future<Output = Result<T, MultipartError>>,
        locale: Locale,
    ) -> Result<T, AppError> {
        match read.await {
            Ok(value) => Ok(value),
            Err(error) if error.status() == StatusCode::PAYLOAD_TOO_LARGE => Err(self.too_large(locale)),
            _ => Err(AppError::mistake("curator-upload-broke-off")),
        }
    }
}

fn is_picture(name: &Path) -> bool {
    name.extension()
        .is_some_and(|ending| collex_pictures::EXTENSIONS.iter().any(|known| ending.eq_ignore_ascii_case(known)))
}

async fn create(path: &Path) -> io::Result<fs::File> {
    fs::create_dir_all(path.parent().unwrap_or(path)).await?;
    fs::File::create_new(path).await
}

/// A browser gives a file of a folder by its path. Whatever could lead out of the folder is dropped.
fn safe_path(name: &str) -> Option<PathBuf> {
    let is_unsafe = |letter: char| letter.is_control() || cfg!(windows) && r#":*?"<>|"#.contains(letter);
    let steps = name.split(['/', '\\']).filter(|step| !step.trim_matches(['.', ' ']).is_empty());
    let steps: Vec<String> = steps.map(|step| step.replace(is_unsafe, "_")).collect();
    let fits = (1..=MAX_DEPTH).contains(&steps.len()) && steps.iter().all(|step| step.len() <= MAX_NAME);
    fits.then(|| steps.iter().collect())
}

fn unwritable(error: io::Error) -> AppError {
    match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
            AppError::Known(StatusCode::INSUFFICIENT_STORAGE, "curator-disk-full")
        }
        _ => AppError::internal(error),
    }
}
