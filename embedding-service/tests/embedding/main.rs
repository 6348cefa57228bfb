//! The embedder, with a tiny SigLIP of random weights and with the real one.

mod in_process;
mod real_model;
mod rest;
mod tiny;

use std::io::Cursor;

use bytes::Bytes;
use image::{ImageFormat, RgbImage};

fn png(width: u32, height: u32, colour: impl Fn(i32, i32) -> [u8; 3]) -> Bytes {
    let mut file = Cursor::new(vec![]);
    let picture = RgbImage::from_fn(width, height, |x, y| colour(x as i32, y as i32).into());
    picture.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner().into()
}

/// Each number gives another picture.
fn pattern(number: i32) -> Bytes {
    png(60 + number as u32, 50, |x, y| [(x * number) as u8, (y * 5) as u8, ((x ^ y) * (40 - number)) as u8])
}

fn strings(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|&text| text.into()).collect()
}

/// Of two unit vectors, which this also checks.
fn cosine(one: &[f32], other: &[f32]) -> f32 {
    let product = |one: &[f32], other: &[f32]| one.iter().zip(other).map(|(a, b)| a * b).sum::<f32>();
    assert!(
        one.len() == other.len() && (product(one, one) - 1.).abs() < 1e-4 && (product(other, other) - 1.).abs() < 1e-4
    );
    product(one, other)
}
