//! Repeatable irregularity, for grain, stone, paper and the net of a leaf's finest veins.

use glam::{Vec2, Vec3};

/// A number in `0..1` that depends only on the arguments.
pub fn hash(x: i32, y: i32, z: i32) -> f32 {
    let mixed = x.wrapping_mul(0x2c1b_3c6d) ^ y.wrapping_mul(0x297a_2d39) ^ z.wrapping_mul(0x1b87_3593);
    let mixed = (mixed as u32 ^ (mixed as u32 >> 15)).wrapping_mul(0x85eb_ca6b);
    let mixed = (mixed ^ (mixed >> 13)).wrapping_mul(0xc2b2_ae35);
    (mixed >> 8) as f32 / (1 << 24) as f32
}

/// The whole part and the fraction. `floor` is a library call on baseline x86-64, so this shifts and truncates.
fn split(value: f32) -> (i32, f32) {
    let shifted = value + 1024.0;
    (shifted as i32, shifted - shifted as i32 as f32)
}

/// Smooth noise in `-1..1`, with features about one unit across.
pub fn noise(point: Vec3) -> f32 {
    let [(x, u), (y, v), (z, w)] = point.to_array().map(split);
    let mix = |from: f32, to: f32, part: f32| from + (to - from) * part * part * (3.0 - 2.0 * part);
    let row = |y, z| mix(hash(x, y, z), hash(x + 1, y, z), u);
    let layer = |z| mix(row(y, z), row(y + 1, z), v);
    2.0 * mix(layer(z), layer(z + 1), w) - 1.0
}

/// Zero on the walls of irregular cells about one unit across, and rising inside them.
pub fn cells(point: Vec2) -> f32 {
    let [(x, u), (y, v)] = point.to_array().map(split);
    let (mut nearest, mut second) = (f32::MAX, f32::MAX);
    for j in -1..=1 {
        for i in -1..=1 {
            let seed = Vec2::new(i as f32 + hash(x + i, y + j, 1), j as f32 + hash(x + i, y + j, 2));
            let distance = seed.distance_squared(Vec2::new(u, v));
            second = second.min(distance.max(nearest));
            nearest = nearest.min(distance);
        }
    }
    second.sqrt() - nearest.sqrt()
}

/// Rises smoothly from 0 at `from` to 1 at `to`.
pub fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let part = ((value - from) / (to - from)).clamp(0.0, 1.0);
    part * part * (3.0 - 2.0 * part)
}
