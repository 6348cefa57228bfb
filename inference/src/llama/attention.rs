//! Attention over a shared int8 prefix and a request's own f32 tokens.
//!
//! Keys and values lie in square tiles of 64 positions. Keys are stored with a row for each channel and values with
//! a row for each position, so that both of attention's products are the same product, "rows times a tile". A packed
//! tile has a scale for each row, which suits both: keys have outlying channels, values have outlying positions.
//! candle's own attention would copy the whole prefix, as f32, for every request.

use std::array;

use bytemuck::{Pod, Zeroable};
use rayon::prelude::*;
use rten_simd::{
    Isa, SimdOp,
    ops::{BitOps, NumOps},
};
use rten_vecmath::Softmax;

/// The channels of a head, and the positions of a tile.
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
pub(super) struct Recent {
    pub layers: Vec<Vec<RecentHead>>,
    pub length: usize,
}

impl Recent {
    pub fn new(layers: usize, heads: Heads) -> Self {
        Self { layers: vec![vec![RecentHead::default(); heads.keys]; layers], length: 0 }
    }
}

impl RecentHead {
    fn put(&mut self, position: usize, key: &Row, value: &Row) {
        let (tile, at) = (position / WIDTH, position % WIDTH);
        if tile == self.keys.len() {
            for tiles in [&mut self.keys, &mut self.values] {
                tiles.reserve_exact(1);
                tiles.push(BLANK);
            }
        }
        self.keys[tile].0.iter_mut().zip(key).for_each(|(channel, key)| channel[at] = *key);
        self.values[tile].0[at] = *value;
    }
}

/// The rotary encoding of one position: a sine and a cosine for each pair of channels.
pub(super) struct Rotation([(f32, f32); WIDTH / 2]);

impl Rotation {
    pub fn at(position: usize, theta: f32) -> Self {
        Self(array::from_fn(|pair| (position as f32 / theta.powf(2. * pair as f32 / WIDTH as f32)).sin_cos()))
    }

    fn of(&self, row: &Row) -> Row {
        let mut turned = [0.; WIDTH];
        for (pair, (sin, cos)) in self.0.iter().enumerate() {
            let (a, b) = (row[pair], row[pair + WIDTH / 2]);
            (turned[pair], turned[pair + WIDTH / 2]) = (a * cos - b * sin, b * cos + a * sin);
        }
        turned
    }
}

/// How many heads a layer has. Several query heads may share a key and value head.
#[derive(Clone, Copy)]
pub(super) struct Heads {
    pub queries: usize,
    pub keys: usize,
}

impl Heads {
    /// Of one token's queries, keys and values side by side.
    pub fn row_width(self) -> usize {
        (self.queries + 2 * self.keys) * WIDTH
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
        let group = self.queries / self.keys;
        let by_head = recent.par_iter_mut().enumerate().map(|(head, recent)| {
            let mut queries = Vec::with_capacity(rotations.len() * group);
            for (token, (row, rotation)) in projected.chunks(self.row_width()).zip(rotations).enumerate() {
                let row = row.as_chunks::<WIDTH>().0;
                let (key, value) = (&row[self.queries + head], &row[self.queries + self.keys + head]);
                recent.put(earlier + token, &rotation.of(key), value);
                for query in &row[head * group..][..group] {
                    queries.push((rotation.of(query).map(|value| value / (WIDTH as f32).sqrt()), earlier + token + 1));
                }
            }
            let shared = shared(head);
            let blocks = queries.chunks(BLOCK).map(|queries| Attend { queries, shared: &shared, recent }.dispatch());
            blocks.flatten().collect::<Vec<Row>>()
        });
        let by_head: Vec<_> = by_head.collect();
        let mut attended = Vec::with_capacity(rotations.len() * self.queries * WIDTH);
        for token in 0..rotations.len() {
            by_head.iter().for_each(|rows| attended.extend(rows[token * group..][..group].as_flattened()));
        }
        attended
    }
}

struct Attend<'a> {
    /// Each with the number of recent tokens that it may see, in rising order.
    queries: &'a [(Row, usize)],
    shared: &'a SharedHead<'a>,
    recent: &'a RecentHead,
}

impl SimdOp for Attend<'_> {
    type Output = Vec<Row>;

    #[inline(always)]
    fn eval<I: Isa>(self, isa: I) -> Vec<Row> {
        let Self { queries, shared, recent } = self;
        let rows = queries.len().next_multiple_of(TOGETHER);
        let packed = shared.keys.len();
        let tiles = packed + queries.last().map_or(0, |(_, seen)| seen.div_ceil(WIDTH));
        let mut padded: Vec<Row> = queries.iter().map(|(query, _)| *query).collect();
        padded.resize(rows, [0.; WIDTH]);
        let (mut scores, mut attended) = (vec![[0.; WIDTH]; rows * tiles], vec![[0.; WIDTH]; rows]);
        let mut unpacked = BLANK;

        for at in 0..tiles {
            let keys = tile(at, shared.keys, &recent.keys, &mut unpacked);
            for row in (0..rows).step_by(TOGETHER) {
                add_product(isa, (&padded[row..], 1), keys, (&mut scores[row * tiles + at..], tiles));
            }
        }
        for (scores, (_, seen)) in scores.chunks_mut(tiles).zip(queries) {
            let scores = scores.as_flattened_mut();
            scores[shared.length..packed * WIDTH].fill(-1e30);
            scores[packed * WIDTH + seen..].fill(0.);
            Softmax::new_mut(&mut scores[..packed * WIDTH + seen]).dispatch();
        }
        for at in 0..tiles {
            let values = tile(at, shared.values, &recent.values, &mut unpacked);
            for row in (0..rows).step_by(TOGETHER) {
                add_product(isa, (&scores[row * tiles + at..], tiles), values, (&mut attended[row..], 1));
            }
        }
        attended.truncate(queries.len());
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
