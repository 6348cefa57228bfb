//! Looks for a [`Look`]: the entries that have it, the picture and region where, and whether any really fits.

use collex_catalog::{Content, ContentHash, Entry, RecordKey, VectorKind};
use collex_protocol::{PictureHash, Record, Region};
use itertools::Itertools;

use crate::{
    Inner, Result,
    look::{Look, Threshold},
    looks::{Beam, Passing},
    ordinary::{CONVINCING, Ordinary, STANDS_OUT, convincing},
    ranking::{Ranked, dot, rank, sum},
    words::{Among, WordMatches, keys},
};

/// α: what the context, with its words, counts in a search with a focus. The best region counts the rest.
const CONTEXT: f32 = 0.5;
/// The same, with the context on the scale that it has without a focus, since its words are added later.
const FOCUS: f32 = (1.0 - CONTEXT) / CONTEXT;
/// How many of the best look-alikes decide what fits.
pub(crate) const JUDGED: usize = 10;

/// Where in a record the look was found.
#[derive(Default)]
pub(crate) struct View {
    /// `None` stands for the first.
    pub picture: Option<PictureHash>,
    pub region: Option<Region>,
}

/// The picture or text of an entry that scores best.
struct Sighting {
    content: ContentHash,
    vector: Vec<f32>,
    score: f32,
    region: Option<Region>,
}

impl Inner {
    pub(crate) fn ranked(
        &self,
        text: Option<&str>,
        look: Option<&Look>,
        among: &Among,
        depth: usize,
    ) -> Result<(WordMatches, Vec<Ranked>)> {
        let words = text.map(|text| self.words.search(text, among, depth)).transpose()?.unwrap_or_default();
        let Some(look) = look else {
            let ranked = rank(text, &words.best, &[], f32::INFINITY);
            return Ok((words, ranked));
        };
        let worded = words.best.iter().map(|found| found.entry).sorted().collect_vec();
        let passing = self.words.passing(among)?;
        let scored = self.look_alikes(look, &passing, &worded, depth)?;
        // No picture shows a catalogue number, though labels and scale bars resemble one.
        let is_code = |word: &str| keys::is_code(word) || !word.contains(char::is_alphanumeric) && word.is_ascii();
        let unpicturable = text.is_some_and(|text| text.split_whitespace().all(is_code));
        let bar = if unpicturable { f32::INFINITY } else { self.bar(look, &passing, &scored)? };
        let mut ranked = rank(text, &words.best, &scored, bar);
        ranked.retain(|found| !look.named.contains(&found.entry));
        Ok((words, ranked))
    }

    pub(crate) fn best_view(&self, look: &Look, key: RecordKey, record: &Record) -> Result<View> {
        if look.kind != VectorKind::Picture || (record.pictures.len() < 2 && look.focus.is_none()) {
            return Ok(View::default());
        }
        let Some(best) = self.sighting(look, Entry::Record(key))? else { return Ok(View::default()) };
        let mut hashes = record.pictures.iter().map(|picture| picture.hash.clone());
        Ok(View {
            picture: hashes.find(|hash| Content::Picture(hash.clone()).hash() == best.content),
            region: best.region,
        })
    }

    /// The scores of the nearest entries and of those found by their words, best first.
    fn look_alikes(&self, look: &Look, among: &Passing, worded: &[Entry], depth: usize) -> Result<Vec<(Entry, f32)>> {
        let nearest =
            |vector: &[f32], among: &Passing, limit| look.index.nearest(look.kind, vector, among, look.beam, limit);
        let mut found = nearest(&look.vector, among, depth)?;
        found.extend(nearest(&look.vector, &Passing::Entries(worded.to_vec()), worded.len())?);
        if let Some(focus) = &look.focus {
            // A vague context fits more pictures than can be examined, so those that plainly have the focus join in.
            found.extend(nearest(&sum([(1.0, &look.vector), (FOCUS, focus)]), among, depth)?);
        }
        let mut scored = vec![];
        for (entry, score) in
            found.into_iter().unique_by(|&(entry, _)| entry).filter(|(entry, _)| !look.named.contains(entry))
        {
            match look.focus {
                Some(_) => scored.extend(self.sighting(look, entry)?.map(|best| (entry, best.score))),
                None => scored.push((entry, score + look.offset)),
            }
        }
        scored.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
        Ok(scored)
    }

    fn sighting(&self, look: &Look, entry: Entry) -> Result<Option<Sighting>> {
        let mut views = self.catalog.vectors(&look.index.model.identity, look.kind, &[entry])?;
        self.best_of(look, views.pop().unwrap_or_default())
    }

    fn best_of(&self, look: &Look, views: Vec<(ContentHash, Vec<f32>)>) -> Result<Option<Sighting>> {
        let mut sightings = vec![];
        for (content, vector) in views {
            let (mut score, mut region) = (dot(&look.vector, &vector) + look.offset, None);
            if let Some(focus) = &look.focus {
                let regions = self.catalog.regions(&look.index.model.identity, &content)?;
                let best = regions.gains(focus).zip(collex_embedding::regions()).max_by(|a, b| a.0.total_cmp(&b.0));
                score += FOCUS * (dot(focus, &vector) + best.map_or(0.0, |(gain, _)| gain));
                region = best.map(|(_, region)| region);
            }
            sightings.push(Sighting { content, vector, score, region });
        }
        Ok(sightings.into_iter().min_by(|a, b| b.score.total_cmp(&a.score)))
    }

    /// The score from which a look-alike fits. None does unless one of the first few is convincing.
    ///
    /// It is one score for all, at which those few would on average just fit, so that fitting never changes the order.
    fn bar(&self, look: &Look, among: &Passing, scored: &[(Entry, f32)]) -> Result<f32> {
        let (mut bars, mut first_to_convince, mut asked) = (vec![], None, None);
        let judged = scored.iter().take(JUDGED).map(|&(entry, _)| entry).collect_vec();
        for (&(_, score), views) in
            scored.iter().zip(self.catalog.vectors(&look.index.model.identity, look.kind, &judged)?)
        {
            let Some(Sighting { vector, .. }) = self.best_of(look, views)? else { continue };
            let cosine = dot(&look.subject, &vector);
            let [fits, convinces] = match &look.fits_from {
                Threshold::Fixed(cosine) => [*cosine; 2],
                Threshold::ForEachPicture(ordinary) => {
                    let [fits, least, most] = ordinary.thresholds(&vector, [STANDS_OUT, CONVINCING[0], CONVINCING[1]]);
                    // The titles take a search of their own, so they are consulted only where they decide.
                    if asked.is_none() && first_to_convince.is_none() && (least..most).contains(&cosine) {
                        asked = Some(convincing(self.kinship_with_titles(look, ordinary, among)?));
                    }
                    [fits, asked.map_or(most, |asked| ordinary.thresholds(&vector, [asked])[0])]
                }
            };
            first_to_convince = first_to_convince.or((cosine >= convinces).then_some(score));
            bars.push(score - (cosine - fits));
        }
        Ok(first_to_convince.map_or(f32::INFINITY, |score| score.min(bars.iter().sum::<f32>() / bars.len() as f32)))
    }

    /// The model matches some languages poorly with pictures, yet well with the titles of those pictures.
    fn kinship_with_titles(&self, look: &Look, ordinary: &Ordinary, among: &Passing) -> Result<f32> {
        let subject = ordinary.peculiar(&look.subject);
        let nearest = look.index.nearest(VectorKind::Title, &subject, among, Beam::Near, JUDGED)?.into_iter();
        let entries = nearest.map(|(entry, _)| entry).filter(|entry| !look.named.contains(entry)).collect_vec();
        let titles =
            self.catalog.vectors(&look.index.model.identity, VectorKind::Title, &entries)?.into_iter().flatten();
        Ok(titles.map(|(_, title)| dot(&subject, &ordinary.peculiar(&title))).fold(0.0, f32::max))
    }
}
