//! The square pictures that everything is drawn on, and their colours.

use glam::{Vec2, Vec3};
use jpeg_encoder::{ColorType, Encoder};
use resvg::tiny_skia::{IntSize, Pixmap};
use serde::Deserialize;

use crate::SampleError;

/// The width and height of every picture, in pixels.
pub const SIDE: usize = 640;

/// A colour as amounts of light, written `"#rrggbb"` in the data files.
///
/// Squaring stands in for the sRGB curve: it is close, and its inverse is one instruction.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour(pub Vec3);

pub const fn rgb(hex: u32) -> Vec3 {
    const fn light(byte: u8) -> f32 {
        (byte as f32 / 255.0) * (byte as f32 / 255.0)
    }
    let [_, red, green, blue] = hex.to_be_bytes();
    Vec3::new(light(red), light(green), light(blue))
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6);
        let hex = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        hex.map(|hex| Self(rgb(hex))).ok_or_else(|| format!("`{text}` is not of the form #rrggbb"))
    }
}

/// An opaque pixel of the given light.
pub fn pixel(light: Vec3) -> [u8; 4] {
    let byte = |amount: f32| (amount.sqrt() * 255.0 + 0.5) as u8;
    [byte(light.x), byte(light.y), byte(light.z), 255]
}

/// Where the centre of a pixel lies, from (0, 0) at the top left to (1, 1).
pub fn place(x: usize, y: usize) -> Vec2 {
    Vec2::new(x as f32 + 0.5, y as f32 + 0.5) / SIDE as f32
}

#[derive(Clone)]
pub struct Picture(pub Pixmap);

impl Picture {
    pub fn from_fn(mut pixel_at: impl FnMut(usize, usize) -> [u8; 4]) -> Self {
        let mut pixels = Vec::with_capacity(SIDE * SIDE);
        for y in 0..SIDE {
            pixels.extend((0..SIDE).map(|x| pixel_at(x, y)));
        }
        let size = IntSize::from_wh(SIDE as u32, SIDE as u32);
        Self(size.and_then(|size| Pixmap::from_vec(pixels.into_flattened(), size)).expect("SIDE is a valid size"))
    }

    pub fn at(&self, x: usize, y: usize) -> [u8; 4] {
        self.0.data().as_chunks().0[y * SIDE + x]
    }

    pub fn jpeg(&self) -> Result<Vec<u8>, SampleError> {
        let mut bytes = Vec::new();
        let encoder = Encoder::new(&mut bytes, 90);
        encoder.encode(self.0.data(), SIDE as u16, SIDE as u16, ColorType::Rgba).map_err(SampleError::faulty)?;
        Ok(bytes)
    }
}
