//! A large catalogue: real records over and over, each with a perturbed real vector, since embedding so many pictures
//! would take hours. It is divided as the real pictures are, so that a record's look-alikes are mostly of its own
//! collection.

use std::ops::Range;

use anyhow::{Result, ensure};
use candle_core::{Device, Tensor};
use collex_catalog::{Catalog, CollectionDraft, Content, Entry, Lookup, RecordDraft, Scope, VectorKind};
use collex_protocol::{CollectionName, FieldInfo, FieldRole, Picture, RecordRef};
use collex_tests::museum::Museum;
use fastrand::Rng;
use itertools::{Itertools, izip};

/// How far a vector is moved towards one random other and away from a second.
const MOVED: f32 = 0.4;
const BATCH: usize = 4096;
/// Of each kind: records with a picture, and records with only a title.
const PROBES: usize = 50;
/// The field that says whether a record's number is even.
pub const HALF: &str = "half";
pub const RECALLED: usize = 10;

pub struct Large {
    pub museum: Museum,
    /// In order, each with the numbers of its records. A record's id is its number, from 0.
    collections: Vec<(CollectionName, Range<usize>)>,
    pub records: usize,
    pub titles: Vec<String>,
    pub probes: Vec<Probe>,
}

#[derive(Clone, Copy)]
pub enum Filter {
    None,
    Largest,
    Others,
    /// By a condition that the vector index knows nothing of, and that half the records meet.
    Even,
}

/// A record, and for each [`Filter`] the numbers of those that an exact search finds most like it.
pub struct Probe {
    pub record: RecordRef,
    pub nearest: [Vec<usize>; 4],
}

/// Real vectors, and the means to make more like them.
struct Stock {
    vectors: Vec<Vec<f32>>,
    /// How many of them, in order, each collection has.
    shares: Vec<(CollectionName, usize)>,
    random: Rng,
}

impl Stock {
    fn of(catalog: &Catalog, model: &str, kind: VectorKind) -> Result<Self> {
        let (mut vectors, mut shares) = (vec![], vec![]);
        for listed in catalog.listing(&Scope::Everything)?.iter() {
            let entries = catalog.look_up(listed.key, &Lookup::default())?.into_iter().map(Entry::Record).collect_vec();
            let own = catalog.vectors(model, kind, &entries)?.into_iter().flatten();
            let own = own.unique_by(|(content, _)| content.clone()).map(|(_, vector)| vector).collect_vec();
            shares.push((listed.collection.name.clone(), own.len()));
            vectors.extend(own);
        }
        ensure!(!vectors.is_empty(), "the folder has no records with both a title and a picture");
        Ok(Self { vectors, shares, random: Rng::with_seed(kind as u64) })
    }

    /// Each collection's share of so many records.
    fn divide(&self, records: usize) -> Result<Vec<(CollectionName, Range<usize>)>> {
        let (mut before, scaled) = (0, |at: usize| (at * records).div_ceil(self.vectors.len()));
        let share = |(name, share): &(CollectionName, usize)| {
            before += share;
            // Under another name, since the real folder is imported beside them.
            Ok((format!("large-{name}").parse()?, scaled(before - share)..scaled(before)))
        };
        self.shares.iter().map(share).collect()
    }

    fn like(&mut self, own: usize) -> Vec<f32> {
        let [to, from] = [(); 2].map(|()| &self.vectors[self.random.usize(..self.vectors.len())]);
        let vector = izip!(&self.vectors[own], to, from).map(|(own, to, from)| own + MOVED * (to - from)).collect_vec();
        let length = vector.iter().map(|value| value * value).sum::<f32>().sqrt();
        vector.into_iter().map(|value| value / length).collect()
    }

    fn another(&mut self) -> Vec<f32> {
        let own = self.random.usize(..self.vectors.len());
        self.like(own)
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

        let (museum, collections) = (Museum::empty().with_built_in_model(), pictures.divide(records)?);
        let mut large = Self { museum, collections, records, titles: vec![], probes: vec![] };
        let catalog = Catalog::open(&large.museum.data())?;
        let (probes, wanted) = put_probes(&catalog, model, &mut pictures, &titles)?;
        let mut nearest = vec![[const { Vec::new() }; 4]; probes.len()];
        for (name, numbers) in &large.collections {
            let mut collection = CollectionDraft { name: name.clone(), ..words.collection_draft(source)? };
            collection.fields.push(FieldInfo { name: HALF.into(), label: HALF.into(), role: FieldRole::Other });
            let key = catalog.put_collection(&collection, false)?;
            let filter = if name == large.largest() { Filter::Largest } else { Filter::Others };
            for numbers in numbers.clone().step_by(BATCH).map(|first| first..numbers.end.min(first + BATCH)) {
                let vectors =
                    numbers.clone().map(|at| pictures.like(at * pictures.vectors.len() / records)).collect_vec();
                let cosines = wanted.matmul(&Tensor::new(vectors.clone(), &Device::Cpu)?.t()?)?.to_vec2::<f32>()?;
                for (best, cosines) in nearest.iter_mut().zip(cosines) {
                    for at in [Filter::None as usize, filter as usize, Filter::Even as usize] {
                        let passes =
                            |&(number, _): &(usize, f32)| at != Filter::Even as usize || number.is_multiple_of(2);
                        let all =
                            best[at].iter().copied().chain(numbers.clone().zip(cosines.iter().copied()).filter(passes));
                        best[at] = all.k_largest_by(RECALLED, |a: &(usize, f32), b| a.1.total_cmp(&b.1)).collect();
                    }
                }
                let (mut batch, mut embedded) = (vec![], vec![]);
                for (number, vector) in numbers.zip(vectors) {
                    let (picture, mut draft) = (pictured(number), drafts[number % drafts.len()].clone());
                    draft.values.push((HALF.into(), ["even", "odd"][number % 2].into()));
                    embedded.push((Content::Picture(picture.hash.clone()), vector));
                    let id = number.to_string().parse()?;
                    batch.push(RecordDraft { id, pictures: vec![picture], links: vec![], faults: vec![], ..draft });
                }
                catalog.put_vectors(model, &embedded)?;
                catalog.put_records(key, &collection.location, &batch)?;
            }
        }
        let missing = catalog.missing_vectors(model, u32::MAX)?.into_iter().map(|title| (title, titles.another()));
        catalog.put_vectors(model, &missing.collect_vec())?;

        let numbers = |best: Vec<(usize, f32)>| best.into_iter().map(|(number, _)| number).collect();
        large.probes =
            izip!(probes, nearest).map(|(record, best)| Probe { record, nearest: best.map(numbers) }).collect();
        large.titles = drafts.into_iter().filter_map(|draft| draft.title).unique().collect();
        Ok(large)
    }

    pub fn holder(&self, number: usize) -> &CollectionName {
        &self.collections.iter().find(|(_, numbers)| numbers.contains(&number)).expect("there is such a record").0
    }

    pub fn largest(&self) -> &CollectionName {
        &self.collections.iter().max_by_key(|(_, numbers)| numbers.len()).expect("there is a collection").0
    }
}

fn pictured(number: usize) -> Picture {
    Picture::new((number as u128).into(), 640, 480)
}

/// Records to search by, and their vectors. One with only a title searches the pictures by that text's vector, which is
/// the hard case for a graph. They are a collection apart.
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
