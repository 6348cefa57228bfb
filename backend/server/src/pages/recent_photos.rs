//! The photos that visitors are exploring with. An address can name one, so it lasts from link to link.
//!
//! They stay in memory, reduced and without metadata, and only whoever sent one can use or see it.

use std::{
    collections::VecDeque,
    sync::Arc,
    time::{Duration, Instant},
};

use bytes::Bytes;
use collex_protocol::PictureHash;
use collex_visitors::VisitorId;
use parking_lot::{Mutex, MutexGuard};

use crate::{error::AppError, pictures::reduced};

/// Beyond this, the ones unused for longest go.
const MAX_BYTES: usize = 64 << 20;
const MAX_PHOTOS: usize = 256;
const UNUSED_FOR: Duration = Duration::from_secs(3600);

/// In the order of their last use.
#[derive(Clone, Default)]
pub struct RecentPhotos(Arc<Mutex<VecDeque<Kept>>>);

struct Kept {
    owner: VisitorId,
    hash: PictureHash,
    jpeg: Bytes,
    used: Instant,
}

impl RecentPhotos {
    pub async fn keep(&self, owner: &VisitorId, file: Bytes) -> Result<PictureHash, AppError> {
        let jpeg = reduced(file).await?;
        let hash = collex_pictures::hash(&jpeg);

        let mut photos = self.current();
        photos.retain(|kept| kept.owner != *owner || kept.hash != hash);
        photos.push_back(Kept { owner: owner.clone(), hash: hash.clone(), jpeg, used: Instant::now() });
        while photos.len() > MAX_PHOTOS || photos.iter().map(|kept| kept.jpeg.len()).sum::<usize>() > MAX_BYTES {
            photos.pop_front();
        }
        Ok(hash)
    }

    pub fn get(&self, owner: &VisitorId, hash: &PictureHash) -> Option<Bytes> {
        let mut photos = self.current();
        let position = photos.iter().position(|kept| kept.owner == *owner && kept.hash == *hash)?;
        let kept = photos.remove(position)?;
        let jpeg = kept.jpeg.clone();
        photos.push_back(Kept { used: Instant::now(), ..kept });
        Some(jpeg)
    }

    pub fn forget(&self, whose: impl Fn(&VisitorId) -> bool) {
        self.current().retain(|kept| !whose(&kept.owner));
    }

    fn current(&self) -> MutexGuard<'_, VecDeque<Kept>> {
        let mut photos = self.0.lock();
        photos.retain(|kept| kept.used.elapsed() < UNUSED_FOR);
        photos
    }
}
