//! From a stored or given file to the pixels that a model is shown.

use std::{io::ErrorKind, path::PathBuf, sync::Arc};

use bytes::Bytes;
use collex_models::vision::Shown;
use collex_pictures::{PictureError, PictureSize, PictureStore, RgbImage, cut, decode, to_jpeg};
use collex_protocol::{FieldRole, PictureHash, Record, RecordRef, Region};
use collex_search::Place;
use itertools::Itertools;

use super::{Eyes, LookError, Result};

/// No model makes use of more.
const SIDE: u32 = 2048;
/// Twice what the embedding model takes.
const SIDE_FOR_PLACES: u32 = 768;
/// A crop with fewer pixels across or down shows nothing.
pub(super) const SMALLEST_SIDE: u32 = 8;
/// How far a blank picture's channels may differ, for the noise of JPEG.
const BLANK_WITHIN: u8 = 4;
const TITLE: &str = "Title";
const LONGEST_HINT: usize = 120;

/// A picture to look at, and what the catalogue says of it.
#[derive(Debug, Clone)]
pub struct Subject {
    pub record: Option<RecordRef>,
    pub picture: PictureHash,
    pub hints: Vec<String>,
    source: Source,
}

#[derive(Debug, Clone)]
enum Source {
    Stored(PathBuf),
    Given(Bytes),
}

impl Subject {
    pub fn stored(store: &PictureStore, picture: PictureHash) -> Self {
        Self { record: None, source: Source::Stored(store.path(&picture, PictureSize::Full)), picture, hints: vec![] }
    }

    pub fn given(file: Bytes) -> Self {
        Self { record: None, picture: collex_pictures::hash(&file), hints: vec![], source: Source::Given(file) }
    }

    /// The title is the one hint that cannot be private.
    pub fn with_title_alone(mut self) -> Self {
        self.hints.retain(|hint| hint.starts_with(TITLE));
        self
    }

    pub fn of(self, record: &Record) -> Self {
        Self { record: Some(record.reference()), hints: hints(record), ..self }
    }
}

/// A record's title, place, date and collection, a line each.
fn hints(record: &Record) -> Vec<String> {
    let first = |role| record.fields_of(role).find_map(|field| field.values.first());
    let title = Some(&record.title).filter(|title| *title != record.id.as_str());
    let known = [
        (TITLE, title),
        ("Place", first(FieldRole::Place)),
        ("Date", first(FieldRole::Date)),
        ("Collection", Some(&record.collection_title)),
    ];
    let short = |text: &String| text.split_whitespace().join(" ").chars().take(LONGEST_HINT).collect::<String>();
    known.into_iter().filter_map(|(label, text)| Some(format!("{label}: {}", short(text?)))).collect()
}

impl Eyes {
    /// The picture, or a part of it, ready for a model.
    pub async fn show(&self, subject: &Subject, crop: Option<Region>) -> Result<Shown> {
        if crop.is_some_and(|crop| !crop.is_in_picture()) {
            return Err(LookError::Invalid("the crop must have a size and lie within the picture".into()));
        }
        let _decoding = self.decoding.acquire().await;
        let source = subject.source.clone();
        let pixels = self.search.catalog().run(move |_| pixels(&source, crop)).await?;
        Ok(Shown { pixels: Arc::new(pixels), priority: self.priority })
    }

    pub(super) async fn places(&self, shown: &Shown, names: &[String]) -> Result<Vec<Place>> {
        let pixels = shown.pixels.clone();
        let file = self.search.catalog().run(move |_| to_jpeg(&cut(&pixels, Region::WHOLE, SIDE_FOR_PLACES))).await?;
        Ok(self.search.places(file.into(), names, self.priority).await?)
    }
}

fn pixels(source: &Source, crop: Option<Region>) -> Result<RgbImage> {
    let whole = match source {
        Source::Given(file) => decode(file)?,
        Source::Stored(path) => match std::fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Err(LookError::Lost),
            file => decode(&file.map_err(PictureError::Io)?)?,
        },
    };
    if is_blank(&whole) {
        return Err(LookError::Blank);
    }
    let part = cut(&whole, crop.unwrap_or(Region::WHOLE), SIDE);
    if crop.is_some() && part.width().min(part.height()) < SMALLEST_SIDE {
        let (width, height) = part.dimensions();
        return Err(LookError::TooSmall { width, height });
    }
    Ok(part)
}

fn is_blank(picture: &RgbImage) -> bool {
    let first = picture.get_pixel(0, 0).0;
    picture.pixels().all(|pixel| pixel.0.iter().zip(first).all(|(value, first)| value.abs_diff(first) <= BLANK_WITHIN))
}
