//! Attention over a shared int8 prefix and a request's own f32 tokens.
//!
//! Keys and values lie in square tiles of 64 positions. Keys are stored with a row for each channel and values with
//! a row for each position, so that both of attention's products are the same product, "rows times a tile". A packed
//! tile has a scale for each row, which suits both: keys have outlying channels, values have outlying positions.
//! candle's own attention would copy the whole prefix, as f32, for every request. A head of more than 64 channels has
//! several tiles side by side.

use std::array;

use bytemuck::{Pod, Zeroable};
use rayon::prelude::*;
use rten_simd::{
    Isa, SimdOp,
    ops::{BitOps, NumOps},
};
use rten_vecmath::Softmax;

use super::rotary::Rotation;

/// The channels of a tile, and its positions.
pub(super) const WIDTH: usize = 64;
/// Queries that share one load of a tile's row.
const TOGETHER: usize = 4;
/// Queries whose scores stay in the processor's cache together.
const BLOCK: usize = 32;

type Row = [f32; WIDTH];

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Tile([Row; WIDTH]);

const BLANK: Tile = Tile([[0.; WIDTH]; WIDTH]);

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct PackedTile {
    levels: [[i8; WIDTH]; WIDTH],
    scales: Row,
}

impl Tile {
    pub fn packed(&self) -> PackedTile {
        let scales = self.0.map(|row| row.iter().fold(f32::MIN_POSITIVE, |most, value| most.max(value.abs() / 127.)));
        PackedTile { levels: array::from_fn(|at| self.0[at].map(|value| (value / scales[at]).round() as i8)), scales }
    }
}

impl PackedTile {
    #[inline(always)]
    fn unpack_into(&self, tile: &mut Tile) {
        for ((row, levels), scale) in tile.0.iter_mut().zip(&self.levels).zip(&self.scales) {
            for (value, level) in row.iter_mut().zip(levels) {
                *value = f32::from(*level) * scale;
            }
        }
    }
}

/// One head's part of the prefix.
#[derive(Default)]
pub(super) struct SharedHead<'a> {
    pub keys: &'a [PackedTile],
    pub values: &'a [PackedTile],
    pub length: usize,
}

#[derive(Clone, Default)]
pub(super) struct RecentHead {
    pub keys: Vec<Tile>,
    pub values: Vec<Tile>,
}

/// The tokens read after the prefix. Lowering `length` forgets the latest.
#[derive(Clone)]
pub(crate) struct Recent {
    pub(super) layers: Vec<Vec<RecentHead>>,
    pub length: usize,
}

impl Recent {
    pub(super) fn new(layers: usize, heads: Heads) -> Self {
        Self { layers: vec![vec![RecentHead::default(); heads.keys]; layers], length: 0 }
    }

    pub fn bytes(&self) -> usize {
        self.layers.iter().flatten().map(|head| (head.keys.len() + head.values.len()) * size_of::<Tile>()).sum()
    }
}

impl RecentHead {
    fn put(&mut self, position: usize, key: &[f32], value: &[f32]) {
        let parts = key.len().div_ceil(WIDTH);
        let (first, at) = (position / WIDTH * parts, position % WIDTH);
        if first == self.keys.len() {
            for tiles in [&mut self.keys, &mut self.values] {
                tiles.reserve_exact(parts);
                tiles.resize(first + parts, BLANK);
            }
        }
        for (tile, (key, value)) in (first..).zip(key.chunks(WIDTH).zip(value.chunks(WIDTH))) {
            self.keys[tile].0.iter_mut().zip(key).for_each(|(channel, key)| channel[at] = *key);
            self.values[tile].0[at][..value.len()].copy_from_slice(value);
        }
    }
}

/// How many heads a layer has. Several query heads may share a key and value head.
#[derive(Clone, Copy)]
pub(super) struct Heads {
    pub queries: usize,
    pub keys: usize,
    /// The channels of each.
    pub width: usize,
}

impl Heads {
    /// Of one token's queries, keys and values side by side.
    pub fn row_width(self) -> usize {
        (self.queries + 2 * self.keys) * self.width
    }

    /// The tiles that hold a head's channels.
    pub fn parts(self) -> usize {
        self.width.div_ceil(WIDTH)
    }

    /// Adds new tokens to `recent`, which holds `earlier` ones, and returns what each of them attends to.
    pub fn attend<'a>(
        self,
        projected: &[f32],
        rotations: &[Rotation],
        shared: impl Fn(usize) -> SharedHead<'a> + Sync,
        recent: &mut [RecentHead],
        earlier: usize,
    ) -> Vec<f32> {
        let (group, parts, width) = (self.queries / self.keys, self.parts(), self.width);
        let by_head = recent.par_iter_mut().enumerate().map(|(head, recent)| {
            let mut queries = vec![[0.; WIDTH]; rotations.len() * group * parts];
            let (mut seen, mut key) = (vec![], vec![0.; width]);
            for (token, (row, rotation)) in projected.chunks(self.row_width()).zip(rotations).enumerate() {
                let channels = |head: usize| &row[head * width..][..width];
                rotation.turn(channels(self.queries + head), &mut key);
                recent.put(earlier + token, &key, channels(self.queries + self.keys + head));
                for member in 0..group {
                    let query = &mut queries[seen.len() * parts..].as_flattened_mut()[..width];
                    rotation.turn(channels(head * group + member), query);
                    query.iter_mut().for_each(|value| *value /= (width as f32).sqrt());
                    seen.push(earlier + token + 1);
                }
            }
            let (shared, recent) = (&shared(head), &*recent);
            // A few heads do not divide evenly among the threads, but their blocks do.
            let blocks = queries.par_chunks(BLOCK * parts).zip(seen.par_chunks(BLOCK));
            blocks.map(|(queries, seen)| Attend { queries, seen, shared, recent }.dispatch()).collect::<Vec<_>>()
        });
        let by_head: Vec<_> = by_head.collect();
        let mut attended = Vec::with_capacity(rotations.len() * self.queries * width);
        for token in 0..rotations.len() {
            for blocks in &by_head {
                for query in token * group..(token + 1) * group {
                    attended.extend(&blocks[query / BLOCK][query % BLOCK * parts..].as_flattened()[..width]);
                }
            }
        }
        attended
    }
}

struct Attend<'a> {
    /// A row for each part of each query.
    queries: &'a [Row],
    /// For each query, the number of recent tokens that it may see, in rising order.
    seen: &'a [usize],
    shared: &'a SharedHead<'a>,
    recent: &'a RecentHead,
}

impl SimdOp for Attend<'_> {
    type Output = Vec<Row>;

    #[inline(always)]
    fn eval<I: Isa>(self, isa: I) -> Vec<Row> {
        let Self { queries, seen, shared, recent } = self;
        let (rows, parts) = (seen.len().next_multiple_of(TOGETHER), queries.len() / seen.len());
        let packed = shared.keys.len() / parts;
        let tiles = packed + seen.last().map_or(0, |seen| seen.div_ceil(WIDTH));
        let mut padded = queries.to_vec();
        padded.resize(rows * parts, [0.; WIDTH]);
        let (mut scores, mut attended) = (vec![[0.; WIDTH]; rows * tiles], vec![[0.; WIDTH]; rows * parts]);
        let mut unpacked = BLANK;

        for at in 0..tiles * parts {
            let keys = tile(at, shared.keys, &recent.keys, &mut unpacked);
            for row in (0..rows).step_by(TOGETHER) {
                let (queries, scores) = (&padded[row * parts + at % parts..], &mut scores[row * tiles + at / parts..]);
                add_product(isa, (queries, parts), keys, (scores, tiles));
            }
        }
        for (scores, seen) in scores.chunks_mut(tiles).zip(seen) {
            let scores = scores.as_flattened_mut();
            scores[shared.length..packed * WIDTH].fill(-1e30);
            scores[packed * WIDTH + seen..].fill(0.);
            Softmax::new_mut(&mut scores[..packed * WIDTH + seen]).dispatch();
        }
        for at in 0..tiles * parts {
            let values = tile(at, shared.values, &recent.values, &mut unpacked);
            for row in (0..rows).step_by(TOGETHER) {
                let (scores, sums) = (&scores[row * tiles + at / parts..], &mut attended[row * parts + at % parts..]);
                add_product(isa, (scores, tiles), values, (sums, parts));
            }
        }
        attended
    }
}

#[inline(always)]
fn tile<'a>(at: usize, shared: &[PackedTile], recent: &'a [Tile], unpacked: &'a mut Tile) -> &'a Tile {
    let Some(packed) = shared.get(at) else { return &recent[at - shared.len()] };
    packed.unpack_into(unpacked);
    unpacked
}

/// `sums += factors · tile`, for [`TOGETHER`] rows. Each side comes with the distance from one of its rows to the next.
#[inline(always)]
fn add_product<I: Isa>(
    isa: I,
    (factors, apart): (&[Row], usize),
    tile: &Tile,
    (sums, sums_apart): (&mut [Row], usize),
) {
    let (ops, lanes) = (isa.f32(), isa.f32().len());
    let factors: [&Row; TOGETHER] = array::from_fn(|row| &factors[row * apart]);
    for column in (0..WIDTH).step_by(2 * lanes) {
        let mut held = [[ops.zero(); 2]; TOGETHER];
        for (row, held) in held.iter_mut().enumerate() {
            let sums = &sums[row * sums_apart][column..];
            *held = [ops.load(sums), ops.load(&sums[lanes..])];
        }
        for (at, line) in tile.0.iter().enumerate() {
            let (left, right) = (ops.load(&line[column..]), ops.load(&line[column + lanes..]));
            for (held, factors) in held.iter_mut().zip(factors) {
                let factor = ops.splat(factors[at]);
                *held = [ops.mul_add(factor, left, held[0]), ops.mul_add(factor, right, held[1])];
            }
        }
        for (row, [left, right]) in held.into_iter().enumerate() {
            let sums = &mut sums[row * sums_apart][column..];
            ops.store(left, sums);
            ops.store(right, &mut sums[lanes..]);
        }
    }
}
