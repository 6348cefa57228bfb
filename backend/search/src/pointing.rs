//! What the vectors say within and between a few given pictures: where a thing is, which view shows it, and which
//! picture is unlike the rest.

use bytes::Bytes;
use collex_catalog::Content;
use collex_embedding::{Priority, regions};
use collex_pictures::PictureSize;
use collex_protocol::{PictureHash, Region};
use itertools::Itertools;

use crate::{Result, Search, SearchError, model::Model, ranking::dot};

/// A window's say in a box falls to about a third for each such share of the scores' range below the best.
const SOFTNESS: f32 = 0.15;
/// Of each side. The windows cannot place anything more finely.
const SMALLEST_BOX: f32 = 0.3;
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
        let model = self.model().await?;
        let windows = views_of(&model, picture, priority).await?.regions;
        let mut places = vec![];
        for name in names {
            let thing = self.peculiar(&model, name).await?;
            places.push(place(&windows.iter().map(|window| dot(window, &thing)).collect_vec()));
        }
        Ok(places)
    }

    /// How well each of the catalogue's pictures fits a text. Only the differences mean anything.
    pub async fn likeness_to(&self, text: &str, pictures: &[PictureHash]) -> Result<Vec<f32>> {
        let model = self.model().await?;
        let meaning = self.peculiar(&model, text).await?;
        Ok(self.picture_vectors(&model, pictures).await?.iter().map(|picture| dot(picture, &meaning)).collect())
    }

    /// The position of the picture that looks least like the rest, if there are three or more and one stands out.
    pub async fn odd_one_out(&self, pictures: &[PictureHash]) -> Result<Option<usize>> {
        if pictures.len() < 3 {
            return Ok(None);
        }
        let model = self.model().await?;
        let vectors = self.picture_vectors(&model, pictures).await?;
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
    async fn peculiar(&self, model: &Model, text: &str) -> Result<Vec<f32>> {
        let [meaning] = model.meanings([Some(&text.to_owned())], true).await?;
        let ordinary = self.ordinary(model, Priority::Query).await?;
        Ok(ordinary.peculiar(&meaning.unwrap_or_default()))
    }

    /// As stored, or computed now for a picture that the indexer has not reached.
    async fn picture_vectors(&self, model: &Model, pictures: &[PictureHash]) -> Result<Vec<Vec<f32>>> {
        let identity = model.identity.clone();
        let contents = pictures.iter().cloned().map(Content::Picture).collect_vec();
        let stored = self.blocking(move |inner| Ok(inner.catalog.vectors_of(&identity, &contents)?)).await?;
        let mut vectors = vec![];
        for (picture, stored) in pictures.iter().zip(stored) {
            vectors.push(match stored {
                Some(vector) => vector,
                None => {
                    let file = tokio::fs::read(self.0.catalog.pictures().path(picture, PictureSize::Thumbnail)).await?;
                    views_of(model, file.into(), Priority::Vision).await?.whole
                }
            });
        }
        Ok(vectors)
    }
}

async fn views_of(model: &Model, file: Bytes, priority: Priority) -> Result<collex_embedding::Views> {
    let views = model.embedder.views(vec![file], priority).await?.remove(0);
    views.map_err(|error| SearchError::Invalid(error.to_string()))
}

/// The best of the small windows, drawn towards its neighbours and widened by as much as they come near its score.
fn place(scores: &[f32]) -> Place {
    let smallest = regions().map(|region| region.width).fold(1.0, f32::min);
    let windows = regions().zip(scores.iter().copied()).filter(|(region, _)| region.width == smallest);
    let windows = windows.sorted_by(|a, b| b.1.total_cmp(&a.1)).collect_vec();
    let (Some(&(first, best)), Some(&(_, worst))) = (windows.first(), windows.last()) else {
        return Place { region: Region::WHOLE, contrast: 0.0 };
    };
    let neighbours = windows.iter().filter(|(window, _)| window.overlap(first) > 0.0);
    let weight = |score: f32| ((score - best) / (SOFTNESS * (best - worst)).max(f32::EPSILON)).exp();
    let weighted = neighbours.map(|&(window, score)| (window, weight(score))).collect_vec();
    let mean = |of: &dyn Fn(Region) -> f32| {
        let total: f32 = weighted.iter().map(|(_, weight)| weight).sum();
        weighted.iter().map(|&(window, weight)| of(window) * weight / total).sum::<f32>()
    };
    let span = |start: fn(Region) -> f32| {
        let middle = mean(&start);
        // An even spread over a length has a twelfth of its square as variance.
        let length = (SMALLEST_BOX.powi(2) + 12.0 * mean(&|window| (start(window) - middle).powi(2))).sqrt().min(1.0);
        ((middle + (smallest - length) / 2.0).clamp(0.0, 1.0 - length), length)
    };
    let ((x, width), (y, height)) = (span(|window| window.x), span(|window| window.y));
    Place { region: Region { x, y, width, height }, contrast: best - windows[windows.len() / 2].1 }
}
