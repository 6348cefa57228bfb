//! The vectors of a picture's regions, at an eighth of their size.
//!
//! A region is kept as its difference from the whole picture, which is smaller and more evenly spread than the vector
//! itself: a little-endian f32 step, then four bits for each number.

/// The codes 0 to 15 lie evenly around this.
const MIDDLE: f32 = 7.5;
/// The step, in root mean squares, at which 16 levels lose least of a bell curve whose tails are a little heavy.
const STEP: f32 = 0.38;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Regions(pub(crate) Vec<u8>);

impl Regions {
    pub fn new(whole: &[f32], regions: &[Vec<f32>]) -> Self {
        let mut bytes = vec![];
        for region in regions {
            let difference: Vec<f32> = region.iter().zip(whole).map(|(region, whole)| region - whole).collect();
            let step = STEP * (difference.iter().map(|value| value * value).sum::<f32>() / whole.len() as f32).sqrt();
            let code = |value: &f32| (value / step + MIDDLE).round().clamp(0.0, 15.0) as u8;
            bytes.extend(step.to_le_bytes());
            bytes.extend(difference.chunks(2).map(|pair| code(&pair[0]) | pair.get(1).map_or(0, code) << 4));
        }
        Self(bytes)
    }

    /// For each region, by how much its dot product with `query` exceeds that of the whole picture.
    pub fn gains(&self, query: &[f32]) -> impl Iterator<Item = f32> {
        let (low, high): (Vec<f32>, Vec<f32>) =
            query.chunks(2).map(|pair| (pair[0], pair.get(1).copied().unwrap_or(0.0))).unzip();
        let offset = MIDDLE * query.iter().sum::<f32>();
        self.0.chunks_exact(size_of::<f32>() + low.len()).filter_map(move |region| {
            let (step, codes) = region.split_first_chunk()?;
            let products = codes.iter().zip(low.iter().zip(&high));
            let sum: f32 =
                products.map(|(code, (low, high))| f32::from(code & 15) * low + f32::from(code >> 4) * high).sum();
            Some(f32::from_le_bytes(*step) * (sum - offset))
        })
    }
}
