//! Turns a query's texts, photo and examples into what its results should look like. `sighting` then looks for that.

use std::sync::Arc;

use bytes::Bytes;
use collex_catalog::{Entry, Scope, VectorKind};
use collex_embedding::Priority;
use collex_pictures::PictureSize;
use collex_protocol::{PictureHash, RecordRef, Region, SearchMode};
use itertools::Itertools;

use crate::{
    Inner, Likeness, Query, Result, Search, SearchError,
    looks::{Beam, LookIndex},
    model::Model,
    ordinary::{Ordinary, STANDS_OUT},
    outage::Part,
    ranking::{blend, sum},
};

/// From this cosine on, two pictures are alike.
const ALIKE: f32 = 0.6;
/// From this cosine on, two titles mean much the same.
const SAME_MEANING: f32 = 0.8;
/// Cosines between pictures differ about this much more than those between a text and pictures. Weighted so, a text
/// and an example have an equal say.
const PICTURE_SPREAD: f32 = 3.0;
/// What the unliked records count against, where the rest of the query counts 1.
const UNLIKE: f32 = 0.5;
/// What the visitor's own sentence counts beside a model's rewrite of it.
const ASKED: f32 = 0.5;
/// How much of the ordinary is taken out of a text, so that pictures which are near every text stand back.
const LESS_ORDINARY: f32 = 0.25;
/// Up to this many bytes, a text is more of a name than the caption that the model was trained on.
const SHORT: usize = 60;

/// What the look-alikes should look like.
pub(crate) struct Look {
    pub index: Arc<LookIndex>,
    pub kind: VectorKind,
    /// An entry scores its dot product with this, plus `offset`.
    pub vector: Vec<f32>,
    pub offset: f32,
    /// On the same scale as `vector`.
    pub focus: Option<Vec<f32>>,
    /// The unit vector by which an entry fits or not: of the examples if there are any, or else of the text.
    pub subject: Vec<f32>,
    pub fits_from: Threshold,
    pub beam: Beam,
    /// The query's photo, cropped.
    pub photo: Option<Bytes>,
    /// The records that the query names, which are left out of its results.
    pub named: Vec<Entry>,
}

/// The cosine to the subject from which an entry fits.
pub(crate) enum Threshold {
    Fixed(f32),
    ForEachPicture(Arc<Ordinary>),
}

/// A photo, or a liked or unliked record.
struct Example {
    vector: Vec<f32>,
    /// The vector is of a picture, not of a title.
    is_picture: bool,
}

#[derive(Default)]
struct Examples {
    liked: Vec<Example>,
    unliked: Vec<Example>,
    /// A liked picture that has yet to be embedded.
    file: Option<Bytes>,
    named: Vec<Entry>,
}

impl Search {
    /// `None` if the query has no look, or if its words can do without one while there are no vectors.
    pub(crate) async fn look(&self, scope: &Scope, query: &Query, kind: VectorKind) -> Result<Option<Look>> {
        if !query.has_look() {
            return Ok(None);
        }
        // Only whole records can be compared by their stored vectors alone.
        if query.text.is_some() || query.focus.is_some() || query.photo().is_some() || query.crop.is_some() {
            self.require(Part::Model)?;
        }
        let index = self.working_index().await?;
        let model = index.model.clone();
        if !index.has(kind) {
            let words_will_do = query.mode == SearchMode::Both && query.like.is_empty();
            return match self.awaiting_vectors() {
                waiting if waiting > 0 && !words_will_do => Err(SearchError::NotIndexed(waiting)),
                _ => Ok(None),
            };
        }
        let among_pictures = kind == VectorKind::Picture;
        let Examples { liked, unliked, file, named } = self.examples(scope, query, &model).await?;
        let asked = query.asked.as_ref().filter(|asked| Some(*asked) != query.text.as_ref());
        let focus = query.focus.as_ref().filter(|_| among_pictures);
        let [text, asked, focus] = model.meanings([query.text.as_ref(), asked, focus], among_pictures).await?;
        let text = text.map(|text| blend([(1.0, &text)].into_iter().chain(asked.iter().map(|asked| (ASKED, asked)))));
        let (like, unlike) = (mean(&liked), mean(&unliked));
        let of_picture = liked.iter().any(|example| example.is_picture);
        let Some(subject) = like.clone().or(text.clone()) else { return Ok(None) };

        let ordinary = async || self.ordinary(&model, Priority::Query).await;
        let fits_from = match (of_picture, among_pictures) {
            (true, true) => Threshold::Fixed(ALIKE),
            (false, false) => Threshold::Fixed(SAME_MEANING),
            (true, false) => Threshold::Fixed(ordinary().await?.thresholds(&subject, [STANDS_OUT])[0]),
            (false, true) => Threshold::ForEachPicture(ordinary().await?),
        };
        let is_among_its_like = matches!(fits_from, Threshold::Fixed(_))
            && unlike.is_none()
            && !(among_pictures && (text.is_some() || focus.is_some()));
        let beam = if query.rough {
            Beam::Rough
        } else if is_among_its_like {
            Beam::Near
        } else {
            Beam::Far
        };
        let beside_example = of_picture && among_pictures;
        let text_weight = if beside_example { PICTURE_SPREAD } else { 1.0 };
        let weighted = async |text: Option<Vec<f32>>| -> Result<_> {
            let Some(text) = text.as_ref().filter(|_| among_pictures) else { return Ok(text) };
            Ok(Some(sum([(text_weight, text), (-text_weight * LESS_ORDINARY, &ordinary().await?.mean)])))
        };
        let (text, focus) = (weighted(text).await?, weighted(focus).await?);
        let against = UNLIKE * if among_pictures { text_weight / PICTURE_SPREAD } else { 1.0 };
        let parts = [(1.0, &like), (1.0, &text), (-against, &unlike)];
        Ok(Some(Look {
            vector: sum(parts.into_iter().filter_map(|(weight, vector)| Some((weight, vector.as_ref()?)))),
            // Any two pictures have much in common, and only what goes beyond that should count against one.
            offset: if unlike.is_some() { against * ALIKE } else { 0.0 },
            photo: file.filter(|_| query.photo().is_some()),
            index,
            kind,
            focus,
            subject,
            fits_from,
            beam,
            named,
        }))
    }

    async fn examples(&self, scope: &Scope, query: &Query, model: &Model) -> Result<Examples> {
        if query.like.is_empty() && query.unlike.is_empty() {
            return Ok(Examples::default());
        }
        let (scope, query, identity) = (scope.clone(), query.clone(), model.identity.clone());
        let mut examples = self.blocking(move |inner| inner.examples(&scope, &query, &identity)).await?;
        for views in model.embedder.views(examples.file.iter().cloned().collect(), Priority::Query).await? {
            examples.liked.push(Example { vector: views.map_err(invalid)?.whole, is_picture: true });
        }
        Ok(examples)
    }
}

impl Model {
    /// A unit vector for each text that is there. For pictures, a short one is also read as a caption.
    pub(crate) async fn meanings<const N: usize>(
        &self,
        texts: [Option<&String>; N],
        for_pictures: bool,
    ) -> Result<[Option<Vec<f32>>; N]> {
        let wordings = texts.map(|text| {
            let short = text.filter(|text| for_pictures && text.len() <= SHORT);
            let caption = short.map(|text| format!("a picture of {}", text.trim_end_matches(['.', '!', '。', '！'])));
            text.cloned().into_iter().chain(caption).collect_vec()
        });
        let vectors = self.queries(wordings.concat()).await?;
        let mut vectors = vectors.iter().map(|vector| (1.0, vector));
        Ok(wordings.map(|wordings| (!wordings.is_empty()).then(|| blend(vectors.by_ref().take(wordings.len())))))
    }
}

impl Inner {
    fn examples(&self, scope: &Scope, query: &Query, model: &str) -> Result<Examples> {
        let mut examples = Examples { file: query.photo().cloned(), ..Examples::default() };
        let (mut crop, mut picture) = (query.crop, query.picture.as_ref().filter(|_| examples.file.is_none()));
        if let Some(photo) = &mut examples.file
            && let Some(region) = crop.take()
        {
            *photo = cut(photo, region)?;
        }
        let liked =
            query.like.iter().filter_map(|like| if let Likeness::Record(record) = like { Some(record) } else { None });
        for record in liked {
            let entry = self.entry(scope, record)?;
            examples.named.push(entry);
            match (crop.take(), picture.take()) {
                (Some(region), picture) => examples.file = Some(cut(&self.picture(scope, entry, picture)?, region)?),
                (None, picture @ Some(_)) => examples.file = Some(self.picture(scope, entry, picture)?.into()),
                (None, None) => examples.liked.push(self.example(entry, model)?),
            }
        }
        for record in &query.unlike {
            let entry = self.entry(scope, record)?;
            examples.named.push(entry);
            examples.unliked.push(self.example(entry, model)?);
        }
        Ok(examples)
    }

    fn entry(&self, scope: &Scope, record: &RecordRef) -> Result<Entry> {
        let key = self.catalog.record_key(scope, record)?;
        key.map(Entry::Record).ok_or_else(|| invalid("that record is not in the catalogue"))
    }

    /// A record's first picture stands for it; later ones are often backs and labels. Failing that, its title does.
    fn example(&self, entry: Entry, model: &str) -> Result<Example> {
        for kind in [VectorKind::Picture, VectorKind::Title] {
            if let Some((_, vector)) = self.catalog.vectors(model, kind, &[entry])?.into_iter().flatten().next() {
                return Ok(Example { vector, is_picture: kind == VectorKind::Picture });
            }
        }
        Err(invalid("that record has no indexed picture or title to compare"))
    }

    fn picture(&self, scope: &Scope, entry: Entry, wanted: Option<&PictureHash>) -> Result<Vec<u8>> {
        let records = self.catalog.records(scope, entry.record().as_slice())?;
        let mut pictures = records.iter().flat_map(|(_, record)| &record.pictures);
        let picture = pictures.find(|picture| wanted.is_none_or(|hash| *hash == picture.hash));
        let picture = picture.ok_or_else(|| invalid("that record has no such picture"))?;
        Ok(std::fs::read(self.catalog.pictures().path(&picture.hash, PictureSize::Full))?)
    }
}

fn mean(examples: &[Example]) -> Option<Vec<f32>> {
    (!examples.is_empty()).then(|| blend(examples.iter().map(|example| (1.0, &example.vector))))
}

fn cut(file: &[u8], region: Region) -> Result<Bytes> {
    Ok(collex_pictures::crop(file, region).map_err(invalid)?.into())
}

fn invalid(why: impl ToString) -> SearchError {
    SearchError::Invalid(why.to_string())
}
