//! What the vectors say within and between a few given pictures: where a thing is, which view shows it, and which
//! picture is unlike the rest.

use bytes::Bytes;
use collex_catalog::Content;
use collex_embedding::{Priority, regions};
use collex_pictures::PictureSize;
use collex_protocol::{PictureHash, Region};
use itertools::Itertools;

use crate::{Result, Search, SearchError, ranking::dot};

/// A window joins a box if it comes this far up from the worst window's score to the best's.
const NEARLY_BEST: f32 = 0.85;
/// The odd one must be this much less like the others than they are like each other.
const ODD_BY: f32 = 0.04;

/// Where a thing most likely is, if it is there at all.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Place {
    pub region: Region,
    /// By how much the best window is more like the thing than the middling one.
    pub contrast: f32,
}

impl Search {
    /// A place in the picture file for each name, from its region vectors.
    pub async fn places(&self, picture: Bytes, names: &[String], priority: Priority) -> Result<Vec<Place>> {
        let windows = self.views_of(picture, priority).await?.regions;
        let mut places = vec![];
        for name in names {
            let thing = self.peculiar(name).await?;
            let scores = windows.iter().map(|window| dot(window, &thing)).collect_vec();
            tracing::debug!(name, ?scores, "looked for a thing in each region");
            places.push(place(&scores));
        }
        Ok(places)
    }

    /// How well each of the catalogue's pictures fits a text. Only the differences mean anything.
    pub async fn likeness_to(&self, text: &str, pictures: &[PictureHash]) -> Result<Vec<f32>> {
        let meaning = self.peculiar(text).await?;
        Ok(self.picture_vectors(pictures).await?.iter().map(|picture| dot(picture, &meaning)).collect())
    }

    /// The position of the picture that looks least like the rest, if there are three or more and one stands out.
    pub async fn odd_one_out(&self, pictures: &[PictureHash]) -> Result<Option<usize>> {
        if pictures.len() < 3 {
            return Ok(None);
        }
        let vectors = self.picture_vectors(pictures).await?;
        let mean = |cosines: Vec<f32>| cosines.iter().sum::<f32>() / cosines.len() as f32;
        let oddness = (0..vectors.len()).map(|at| {
            let others = vectors.iter().enumerate().filter(|(other, _)| *other != at).map(|(_, vector)| vector);
            let among_them = mean(others.clone().tuple_combinations().map(|(a, b)| dot(a, b)).collect());
            (at, among_them - mean(others.map(|other| dot(other, &vectors[at])).collect()))
        });
        let [(at, most), (_, next)] = oddness.sorted_by(|a, b| b.1.total_cmp(&a.1)).next_array().expect("there are 3");
        Ok((most >= ODD_BY && most - next >= ODD_BY).then_some(at))
    }

    /// A text's vector without what all texts have in common, so that no picture is near it merely for being busy.
    async fn peculiar(&self, text: &str) -> Result<Vec<f32>> {
        let [meaning] = self.meanings([Some(&text.to_owned())], true).await?;
        let ordinary = self.ordinary(&*self.looks().await?, Priority::Query).await?;
        Ok(ordinary.peculiar(&meaning.unwrap_or_default()))
    }

    /// As stored, or computed now for a picture that the indexer has not reached.
    async fn picture_vectors(&self, pictures: &[PictureHash]) -> Result<Vec<Vec<f32>>> {
        let model = self.0.embedder.identity().await?;
        let contents = pictures.iter().cloned().map(Content::Picture).collect_vec();
        let stored = self.blocking(move |inner| Ok(inner.catalog.vectors_of(&model, &contents)?)).await?;
        let mut vectors = vec![];
        for (picture, stored) in pictures.iter().zip(stored) {
            vectors.push(match stored {
                Some(vector) => vector,
                None => {
                    let file = tokio::fs::read(self.0.catalog.pictures().path(picture, PictureSize::Thumbnail)).await?;
                    self.views_of(file.into(), Priority::Vision).await?.whole
                }
            });
        }
        Ok(vectors)
    }

    async fn views_of(&self, file: Bytes, priority: Priority) -> Result<collex_embedding::Views> {
        let views = self.0.embedder.views(vec![file], priority).await?.remove(0);
        views.map_err(|error| SearchError::Invalid(error.to_string()))
    }
}

/// The best of the small windows, widened by those beside it that are nearly as good.
fn place(scores: &[f32]) -> Place {
    let smallest = regions().map(|region| region.width).fold(1.0, f32::min);
    let windows = regions().zip(scores.iter().copied()).filter(|(region, _)| region.width == smallest);
    let windows = windows.sorted_by(|a, b| b.1.total_cmp(&a.1)).collect_vec();
    let [Some(&(mut region, best)), Some((_, middling)), Some((_, worst))] =
        [windows.first(), windows.get(windows.len() / 2), windows.last()]
    else {
        return Place { region: Region::WHOLE, contrast: 0.0 };
    };
    for (window, _) in windows.iter().take_while(|(_, score)| *score >= worst + NEARLY_BEST * (best - worst)) {
        if region.overlap(*window) > 0.0 {
            region = region.joined(*window);
        }
    }
    Place { region, contrast: best - middling }
}
