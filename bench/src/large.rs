//! A large catalogue: real records over and over, each with a perturbed real vector, since embedding so many pictures
//! would take hours.

use anyhow::{Result, ensure};
use candle_core::{Device, Tensor};
use collex_catalog::{Catalog, ChangeNumber, CollectionDraft, Content, Feed, RecordDraft, Scope, VectorKind};
use collex_protocol::{CollectionName, Picture, RecordRef};
use collex_tests::museum::Museum;
use fastrand::Rng;
use itertools::{Itertools, izip};

/// How far a vector is moved towards one random other and away from a second.
const MOVED: f32 = 0.4;
const BATCH: usize = 4096;
/// Of each kind: records with a picture, and records with only a title.
const PROBES: usize = 50;
pub const RECALLED: usize = 10;

pub struct Large {
    pub museum: Museum,
    /// A record's id is its number, from 0.
    pub collection: CollectionName,
    pub records: usize,
    pub titles: Vec<String>,
    pub probes: Vec<Probe>,
}

/// A record, and the numbers of those that an exact search finds most like it.
pub struct Probe {
    pub record: RecordRef,
    pub nearest: Vec<usize>,
}

/// Real vectors, and the means to make more like them.
struct Stock {
    vectors: Vec<Vec<f32>>,
    random: Rng,
}

impl Stock {
    fn of(catalog: &Catalog, model: &str, kind: VectorKind) -> Result<Self> {
        let changes = catalog.changes(Feed::Vectors, ChangeNumber::default(), u32::MAX)?;
        let entries = changes.into_iter().map(|(_, entry)| entry).collect_vec();
        let vectors = catalog.vectors(model, kind, &entries)?.into_iter().flatten();
        let vectors = vectors.unique_by(|(content, _)| content.clone()).map(|(_, vector)| vector).collect_vec();
        ensure!(!vectors.is_empty(), "the folder has no records with both a title and a picture");
        Ok(Self { vectors, random: Rng::with_seed(kind as u64) })
    }

    fn another(&mut self) -> Vec<f32> {
        let [own, to, from] = [(); 3].map(|()| &self.vectors[self.random.usize(..self.vectors.len())]);
        let vector = izip!(own, to, from).map(|(own, to, from)| own + MOVED * (to - from)).collect_vec();
        let length = vector.iter().map(|value| value * value).sum::<f32>().sqrt();
        vector.into_iter().map(|value| value / length).collect()
    }
}

impl Large {
    /// The records are those of the largest collection in `words`, and the vectors are like those in `looks`.
    pub fn fill(records: usize, words: &Museum, looks: &Museum, model: &str) -> Result<Self> {
        let (words, looks) = (Catalog::open(&words.data())?, Catalog::open(&looks.data())?);
        let listing = words.listing(&Scope::Everything)?;
        let source = listing.iter().max_by_key(|listed| listed.collection.records).expect("a source was imported").key;
        let drafts = words.record_drafts(source, None, u32::MAX)?.into_iter().map(|(_, draft, _)| draft).collect_vec();
        let mut pictures = Stock::of(&looks, model, VectorKind::Picture)?;
        let mut titles = Stock::of(&looks, model, VectorKind::Title)?;

        let museum = Museum::empty().with_built_in_model();
        let catalog = Catalog::open(&museum.data())?;
        let collection = words.collection_draft(source)?;
        let key = catalog.put_collection(&collection, false)?;
        let (probes, wanted) = put_probes(&catalog, model, &mut pictures, &titles)?;
        let mut nearest = vec![vec![]; probes.len()];
        for first in (0..records).step_by(BATCH) {
            let numbers = first..records.min(first + BATCH);
            let vectors = numbers.clone().map(|_| pictures.another()).collect_vec();
            let cosines = wanted.matmul(&Tensor::new(vectors.clone(), &Device::Cpu)?.t()?)?.to_vec2::<f32>()?;
            for (best, cosines) in nearest.iter_mut().zip(cosines) {
                let all = best.iter().copied().chain(numbers.clone().zip(cosines));
                *best = all.k_largest_by(RECALLED, |a: &(usize, f32), b| a.1.total_cmp(&b.1)).collect();
            }
            let (mut batch, mut embedded) = (vec![], vec![]);
            for (number, vector) in numbers.zip(vectors) {
                let (picture, draft) = (pictured(number), &drafts[number % drafts.len()]);
                embedded.push((Content::Picture(picture.hash.clone()), vector));
                let id = number.to_string().parse()?;
                batch.push(RecordDraft { id, pictures: vec![picture], links: vec![], faults: vec![], ..draft.clone() });
            }
            catalog.put_vectors(model, &embedded)?;
            catalog.put_records(key, "", &batch)?;
        }
        let missing = catalog.missing_vectors(model, u32::MAX)?.into_iter().map(|title| (title, titles.another()));
        catalog.put_vectors(model, &missing.collect_vec())?;

        let numbers = |best: Vec<(usize, f32)>| best.into_iter().map(|(number, _)| number).collect();
        let probes = izip!(probes, nearest).map(|(record, best)| Probe { record, nearest: numbers(best) }).collect();
        let titles = drafts.into_iter().filter_map(|draft| draft.title).unique().collect();
        Ok(Self { museum, collection: collection.name, records, titles, probes })
    }
}

fn pictured(number: usize) -> Picture {
    Picture::new((number as u128).into(), 640, 480)
}

/// Records to search by, and their vectors. One with only a title searches the pictures by that text's vector, which is
/// the hard case for a graph. They are a collection apart, and the search is for those of the other.
fn put_probes(
    catalog: &Catalog,
    model: &str,
    pictures: &mut Stock,
    titles: &Stock,
) -> Result<(Vec<RecordRef>, Tensor)> {
    let collection = CollectionDraft::new("probes".parse()?, "");
    let (mut drafts, mut embedded) = (vec![], vec![]);
    for (number, title_vector) in titles.vectors.iter().cycle().take(PROBES).enumerate() {
        let (picture, title) = (pictured(usize::MAX - number), format!("Probe {number}"));
        embedded.push((Content::Picture(picture.hash.clone()), pictures.another()));
        embedded.push((Content::Text(title.clone()), title_vector.clone()));
        drafts.push(RecordDraft { pictures: vec![picture], ..RecordDraft::new(format!("picture-{number}").parse()?) });
        drafts.push(RecordDraft { title: Some(title), ..RecordDraft::new(format!("title-{number}").parse()?) });
    }
    catalog.put_records(catalog.put_collection(&collection, false)?, "", &drafts)?;
    catalog.put_vectors(model, &embedded)?;
    let records = drafts.into_iter().map(|draft| RecordRef { collection: collection.name.clone(), id: draft.id });
    Ok((records.collect(), Tensor::new(embedded.into_iter().map(|(_, vector)| vector).collect_vec(), &Device::Cpu)?))
}
