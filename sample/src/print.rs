//! Paper, and the lines and lettering printed on it with resvg.

use std::sync::LazyLock;

use glam::Vec2;
use resvg::tiny_skia::Transform;
use resvg::usvg::{Font, FontData, FontKey, FontResolver, FontStyle, Options, Resolvers, Tree};

use crate::SampleError;
use crate::noise::{hash, noise};
use crate::picture::{Picture, SIDE, pixel, place, rgb};

pub const INK: &str = "#33291f";
/// The width and height of a picture in the units of what is printed on it.
pub const PAGE: f32 = 720.0;

/// A blank sheet of slightly aged paper.
pub static PAPER: LazyLock<Picture> = LazyLock::new(|| {
    Picture::from_fn(|x, y| {
        let place = place(x, y);
        let age = 1.1 * (place - 0.5).length_squared() + 0.07 * noise((place * 6.0).extend(0.0));
        pixel(rgb(0xf5efdf).lerp(rgb(0xe6d9ba), age) * (0.985 + 0.03 * hash(x as i32, y as i32, 0)))
    })
});

/// DejaVu Serif, built in, so that the pictures do not depend on the fonts of the machine.
struct Serif;

impl FontResolver for Serif {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        Some(FontKey(u64::from(font.style() != FontStyle::Normal)))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        Some(FontData::new(if key.0 == 0 { dejavu::serif::regular() } else { dejavu::serif::italic() }, 0))
    }
}

/// Prints SVG elements over a picture.
pub fn print(mut picture: Picture, elements: &str) -> Result<Picture, SampleError> {
    let size = format!(r#"width="{SIDE}" height="{SIDE}" viewBox="0 0 {PAGE} {PAGE}""#);
    let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {size} fill="{INK}">{elements}</svg>"#);
    let resolvers = Resolvers { font: &Serif, ..Resolvers::default() };
    let tree = Tree::from_str(&svg, &Options::default(), &resolvers).map_err(SampleError::faulty)?;
    resvg::render(&tree, Transform::identity(), &mut picture.0.as_mut());
    Ok(picture)
}

/// A centred line of upright text.
pub fn roman(at: impl Into<Vec2>, size: f32, words: &str) -> String {
    text(at.into(), size, "normal", words)
}

/// A centred line of italic text.
pub fn italic(at: impl Into<Vec2>, size: f32, words: &str) -> String {
    text(at.into(), size, "italic", words)
}

fn text(Vec2 { x, y }: Vec2, size: f32, style: &str, words: &str) -> String {
    let words = words.replace('&', "&amp;").replace('<', "&lt;");
    format!(r#"<text x="{x}" y="{y}" font-size="{size}" font-style="{style}" text-anchor="middle">{words}</text>"#)
}
