//! Recall@10 of the approximate vector search against exact search, on a large catalogue of lifelike vectors.
//!
//! It takes a data folder indexed with the default model, and multiplies its pictures in a temporary catalogue.
//! `docs/search-quality.md` gives the figures.

use std::{path::PathBuf, time::Instant};

use anyhow::{Context, Result, ensure};
use collex_catalog::{Catalog, ChangeNumber, CollectionDraft, Content, Feed, RecordDraft, Scope, VectorKind};
use collex_embedding::{DEFAULT_MODEL, Embedder, ModelStore, Precision};
use collex_protocol::{Condition, FieldInfo, FieldRole, Picture, RecordRef, SearchMode, Test};
use collex_search::{Likeness, Query, Search};
use itertools::Itertools;

const RECORDS: usize = 64_000;
const QUERIES: usize = 100;
/// Each filter lets one record in so many pass.
const FILTERS: [usize; 4] = [1, 2, 10, 100];

#[tokio::main]
async fn main() -> Result<()> {
    let source = PathBuf::from(std::env::args_os().nth(1).context("name a data folder")?);
    let embedder = Embedder::local(DEFAULT_MODEL, Precision::Int8, ModelStore::new(ModelStore::default_folder()));
    let model = embedder.identity().await?;
    let source = Catalog::open(&source)?;
    let entries = source
        .changes(Feed::Vectors, ChangeNumber::default(), u32::MAX)?
        .into_iter()
        .map(|(_, entry)| entry)
        .collect_vec();
    let real = |kind| -> Result<Vec<Vec<f32>>> {
        let vectors = source.vectors(&model, kind, &entries)?.into_iter().flatten();
        Ok(vectors.unique_by(|(content, _)| content.clone()).map(|(_, vector)| vector).collect())
    };
    let (pictures, titles) = (multiply(&real(VectorKind::Picture)?)?, real(VectorKind::Title)?);
    let titles = titles.iter().step_by((titles.len() / QUERIES).max(1)).take(QUERIES).cloned().collect_vec();

    let folder = tempfile::tempdir()?;
    let catalog = Catalog::open(folder.path())?;
    fill(&catalog, &model, &pictures, &titles)?;
    let search = Search::open(folder.path(), catalog, embedder).await?;
    search.index_looks().await?;

    // A record with only a title searches the pictures by that text's vector, which is the hard case for a graph.
    for (collection, queries) in [("texts", &titles[..]), ("pictures", &pictures[..QUERIES])] {
        let (mut found, mut seconds) = ([0; FILTERS.len()], [0.0; FILTERS.len()]);
        for (number, vector) in queries.iter().enumerate() {
            let others = pictures.iter().enumerate().filter(|&(at, _)| collection == "texts" || at != number);
            let exact = others
                .map(|(at, picture)| (at, dot(vector, picture)))
                .sorted_by(|a, b| b.1.total_cmp(&a.1))
                .collect_vec();
            for (filter, every) in FILTERS.into_iter().enumerate() {
                let record = RecordRef { collection: collection.parse()?, id: number.to_string().parse()? };
                let conditions = (every > 1).then(|| Condition::new("lot", Test::Is, &format!("lot{every}")));
                let query = Query {
                    like: vec![Likeness::Record(record)],
                    mode: SearchMode::Looks,
                    conditions: conditions.into_iter().collect(),
                    limit: 10,
                    ..Query::default()
                };
                let start = Instant::now();
                let matches = search.find(&Scope::Everything, query).await?.matches;
                seconds[filter] += start.elapsed().as_secs_f64();
                let best = exact.iter().filter(|(at, _)| at % every == 0).take(10).map(|(at, _)| at.to_string());
                found[filter] += best.filter(|id| matches.iter().any(|hit| hit.record.id.as_str() == id)).count();
            }
        }
        for ((every, found), seconds) in FILTERS.into_iter().zip(found).zip(seconds) {
            let (recall, ms) = (found as f64 / (10 * queries.len()) as f64, 1e3 * seconds / queries.len() as f64);
            println!("{collection:8}  1 in {every:3} passes  recall@10 {recall:.3}  {ms:.1} ms a search");
        }
    }
    Ok(())
}

/// Each real vector many times over, moved towards one random other and away from a second.
fn multiply(real: &[Vec<f32>]) -> Result<Vec<Vec<f32>>> {
    ensure!(!real.is_empty(), "that folder has no pictures indexed with {DEFAULT_MODEL}");
    let mut seed = 1_u64;
    let mut any = || {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        &real[(seed >> 33) as usize % real.len()]
    };
    let moved = |_| {
        let vector = itertools::izip!(any(), any(), any()).map(|(own, to, from)| own + 0.4 * (to - from)).collect_vec();
        let length = dot(&vector, &vector).sqrt();
        vector.into_iter().map(|value| value / length).collect()
    };
    Ok((0..RECORDS).map(moved).collect())
}

fn fill(catalog: &Catalog, model: &str, pictures: &[Vec<f32>], titles: &[Vec<f32>]) -> Result<()> {
    let (mut with_pictures, mut with_titles, mut vectors) = (vec![], vec![], vec![]);
    for (at, vector) in pictures.iter().enumerate() {
        let picture = Picture::new((at as u128).into(), 1, 1);
        vectors.push((Content::Picture(picture.hash.clone()), vector.clone()));
        let values = FILTERS
            .iter()
            .filter(|&every| at % every == 0)
            .map(|every| ("lot".into(), format!("lot{every}")))
            .collect();
        with_pictures.push(RecordDraft {
            title: None,
            values,
            pictures: vec![picture],
            ..RecordDraft::new(at.to_string().parse()?)
        });
    }
    for (at, vector) in titles.iter().enumerate() {
        let title = format!("Title {at}");
        vectors.push((Content::Text(title.clone()), vector.clone()));
        with_titles.push(RecordDraft {
            title: Some(title),
            values: vec![],
            pictures: vec![],
            ..RecordDraft::new(at.to_string().parse()?)
        });
    }
    for (name, records) in [("pictures", with_pictures), ("texts", with_titles)] {
        let collection = CollectionDraft {
            private: vec![],
            name: name.parse()?,
            location: "here".into(),
            texts: Default::default(),
            licence: None,
            source: None,
            contacts: vec![],
            fields: vec![FieldInfo { name: "lot".into(), label: "Lot".into(), role: FieldRole::Subject }],
        };
        catalog.put_records(catalog.put_collection(&collection, false)?, "here", &records)?;
    }
    Ok(catalog.put_vectors(model, &vectors)?)
}

fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
