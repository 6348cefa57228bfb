//! Ordinary subjects, as a yardstick for the cosine between a text and a picture.
//!
//! A cosine says little by itself: some pictures are near every text, and each model has a scale of its own. So a
//! picture is taken to show a text only if the text stands out from how near ordinary subjects come to that picture.

use std::sync::Arc;

use collex_catalog::Content;
use collex_embedding::Priority;
use itertools::Itertools;

use crate::{
    Result, Search,
    model::Model,
    ranking::{blend, dot, sum},
};

/// Broad and varied. Only their mean and spread count, so it does not matter whether a catalogue has them.
const SUBJECTS: &str = include_str!("ordinary.txt");
/// In standard deviations. `docs/search-quality.md` says how these figures were set.
pub(crate) const STANDS_OUT: f32 = 3.45;

/// The least and the most that [`convincing`] asks.
pub(crate) const CONVINCING: [f32; 2] = [2.5, 4.0];

/// How far a text must stand out for a search to be confident: less, the nearer a title is to it in meaning.
pub(crate) fn convincing(kinship: f32) -> f32 {
    (6.6 - 8.0 * kinship).clamp(CONVINCING[0], CONVINCING[1])
}

pub(crate) struct Ordinary {
    subjects: Vec<Vec<f32>>,
    /// What all texts have in common. It is shorter than a unit vector.
    pub mean: Vec<f32>,
}

impl Ordinary {
    /// The cosine from which a text stands out for this picture, by each of these numbers of standard deviations.
    pub fn thresholds<const N: usize>(&self, picture: &[f32], deviations: [f32; N]) -> [f32; N] {
        let mean = dot(&self.mean, picture);
        let squares: f32 = self.subjects.iter().map(|subject| (dot(subject, picture) - mean).powi(2)).sum();
        deviations.map(|deviations| mean + deviations * (squares / self.subjects.len() as f32).sqrt())
    }

    /// A text without what all texts have in common. The cosine between two of these is their kinship.
    pub fn peculiar(&self, text: &[f32]) -> Vec<f32> {
        blend([(1.0, text), (-1.0, &self.mean[..])])
    }
}

impl Search {
    /// Embedded once for each model, and kept with the catalogue's vectors.
    pub(crate) async fn ordinary(&self, model: &Model, priority: Priority) -> Result<Arc<Ordinary>> {
        let load = async || {
            let texts = SUBJECTS.lines().map(str::to_owned).collect_vec();
            let contents = texts.iter().cloned().map(Content::Text).collect_vec();
            let (identity, sought) = (model.identity.clone(), contents.clone());
            let stored = self.blocking(move |inner| Ok(inner.catalog.vectors_of(&identity, &sought)?)).await?;
            let subjects = match stored.into_iter().collect() {
                Some(subjects) => subjects,
                None => {
                    let subjects = model.embedder.texts(texts, priority).await?;
                    let (identity, vectors) =
                        (model.identity.clone(), contents.into_iter().zip(subjects.clone()).collect_vec());
                    self.blocking(move |inner| Ok(inner.catalog.put_vectors(&identity, &vectors)?)).await?;
                    subjects
                }
            };
            let mean = sum(subjects.iter().map(|subject| ((subjects.len() as f32).recip(), subject)));
            Ok(Arc::new(Ordinary { subjects, mean }))
        };
        model.ordinary.get_or_try_init(load).await.cloned()
    }
}
