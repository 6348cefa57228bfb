//! HEIC and AVIF: one container, with HEVC or AV1 inside.
//!
//! The decoders get single coded pictures. Grids, transparency, crops, turns and mirrors are put together here, as the
//! container readers on offer each drop some of them. An EXIF orientation only repeats those, and is ignored.

mod codecs;
mod container;

use image::{RgbImage, imageops, metadata::Orientation};

use self::{
    codecs::Colours,
    container::{Container, Fields, ItemId},
};
use crate::{
    Filter,
    decode::{Decoded, Fault, MAX_PIXELS, check_size, over_white, turned},
    resize,
};

const ALPHA_KINDS: [&[u8]; 2] =
    [b"\0\0\0\0urn:mpeg:mpegB:cicp:systems:auxiliary:alpha", b"\0\0\0\0urn:mpeg:hevc:2015:auxid:1"];
/// Items can refer to each other, and to one item many times.
const MAX_DEPTH: u8 = 4;
const MAX_ITEMS: u32 = 8192;

pub(crate) fn decode(file: &[u8]) -> Result<Decoded, Fault> {
    let container = Container::parse(file)?;
    let primary = container.primary;
    let mut assembly = Assembly { container: &container, items_left: MAX_ITEMS, pixels_left: 5 * MAX_PIXELS };
    let picture = assembly.shown(primary, Place { depth: 0, colours: None, is_alpha: false })?;
    let profile = [b"prof", b"rICC"].iter().find_map(|start| container.property(primary, b"colr", *start));
    Ok(Decoded { picture, orientation: Orientation::NoTransforms, profile: profile.map(|profile| profile.0.to_vec()) })
}

struct Assembly<'a> {
    container: &'a Container<'a>,
    items_left: u32,
    pixels_left: u64,
}

/// What an item takes over from the one that it is part of.
#[derive(Clone, Copy)]
struct Place {
    depth: u8,
    colours: Option<Colours>,
    is_alpha: bool,
}

impl Assembly<'_> {
    fn shown(&mut self, item: ItemId, place: Place) -> Result<RgbImage, Fault> {
        let container = self.container;
        let mut picture = self.plain(item, place)?;
        let is_alpha = |other| ALPHA_KINDS.iter().any(|kind| container.property(other, b"auxC", kind).is_some());
        if let Some((alpha, _)) = container.references(b"auxl").find(|&(from, to)| to == item && is_alpha(from)) {
            let alpha = self.plain(alpha, Place { depth: place.depth + 1, colours: None, is_alpha: true })?;
            flatten(&mut picture, alpha, container.references(b"prem").any(|(from, _)| from == item));
        }
        let transforms = container.properties(item).filter(|(kind, _)| [b"clap", b"irot", b"imir"].contains(kind));
        for (kind, mut body) in transforms.take(3) {
            use Orientation::*;
            picture = match kind {
                b"clap" => cropped(picture, body)?,
                // Anticlockwise, in quarter turns.
                b"irot" => {
                    turned(picture, [NoTransforms, Rotate270, Rotate180, Rotate90][body.number(1)? as usize & 3])
                }
                _ => turned(picture, [FlipVertical, FlipHorizontal][body.number(1)? as usize & 1]),
            };
        }
        Ok(picture)
    }

    /// Before its transparency and transforms.
    fn plain(&mut self, item: ItemId, place: Place) -> Result<RgbImage, Fault> {
        let container = self.container;
        let lacks = |what| Fault::damaged(format!("it does not give its {what}"));
        let mut size = container.property(item, b"ispe", &[0; 4]).ok_or_else(|| lacks("size"))?;
        let (width, height) = (size.short_or_long(true)?, size.short_or_long(true)?);
        check_size(width, height)?;
        if place.depth > MAX_DEPTH || self.items_left == 0 {
            return Err(Fault::damaged("it has too many parts"));
        }
        self.items_left -= 1;

        let own_colours = container.property(item, b"colr", b"nclx").map(Colours::parse).transpose()?;
        let place = Place { depth: place.depth + 1, colours: own_colours.or(place.colours), ..place };
        let parts: Vec<ItemId> =
            container.references(b"dimg").filter(|link| link.0 == item).map(|link| link.1).collect();
        let picture = match (container.kind(item)?, &parts[..]) {
            (b"av01", _) => codecs::av1(container.bytes(item)?)?.into_rgb(place.colours, place.is_alpha)?,
            (b"hvc1", _) => {
                let settings = container.property(item, b"hvcC", b"").ok_or_else(|| lacks("coding"))?;
                codecs::hevc(settings, &container.bytes(item)?)?.into_rgb(place.colours, place.is_alpha)?
            }
            (b"grid", tiles) => self.grid(Fields(&container.bytes(item)?), tiles, place)?,
            (b"iden", &[original]) => self.shown(original, place)?,
            (other, _) => return Err(Fault::damaged(format!("it holds a picture of type {}", other.escape_ascii()))),
        };
        let pixels = u64::from(picture.width()) * u64::from(picture.height());
        self.pixels_left = self.pixels_left.checked_sub(pixels).ok_or_else(|| Fault::damaged("its parts overlap"))?;
        // Encoders pad a picture to whole blocks.
        let is_padded = picture.width() > width || picture.height() > height;
        Ok(if is_padded { imageops::crop_imm(&picture, 0, 0, width, height).to_image() } else { picture })
    }

    fn grid(&mut self, mut layout: Fields, tiles: &[ItemId], place: Place) -> Result<RgbImage, Fault> {
        let is_wide = layout.number(2)? & 1 == 1;
        let (rows, columns) = (layout.number(1)? as u32 + 1, layout.number(1)? as u32 + 1);
        let (width, height) = (layout.short_or_long(is_wide)?, layout.short_or_long(is_wide)?);
        check_size(width, height)?;
        let misfit = || Fault::damaged("its tiles do not cover it");
        if tiles.len() != (rows * columns) as usize {
            return Err(misfit());
        }
        let mut picture = RgbImage::new(width, height);
        for (&tile, at) in tiles.iter().zip(0..) {
            let tile = self.shown(tile, place)?;
            if tile.width() < width.div_ceil(columns) || tile.height() < height.div_ceil(rows) {
                return Err(misfit());
            }
            let (x, y) = (i64::from(at % columns), i64::from(at / columns));
            imageops::replace(&mut picture, &tile, x * i64::from(tile.width()), y * i64::from(tile.height()));
        }
        Ok(picture)
    }
}

fn flatten(picture: &mut RgbImage, mut alpha: RgbImage, is_premultiplied: bool) {
    if alpha.dimensions() != picture.dimensions() {
        alpha = resize(&alpha, picture.width(), picture.height(), Filter::Bilinear);
    }
    for (pixel, alpha) in picture.pixels_mut().zip(alpha.pixels().map(|grey| grey[0])) {
        let flat =
            |value: u8| if is_premultiplied { value.saturating_add(255 - alpha) } else { over_white(value, alpha) };
        pixel.0 = pixel.0.map(flat);
    }
}

/// To its "clean aperture": a size, and an offset from the centre, each as a fraction.
fn cropped(picture: RgbImage, mut aperture: Fields) -> Result<RgbImage, Fault> {
    let mut fraction = || Ok::<_, Fault>(f64::from(aperture.number(4)? as i32) / aperture.number(4)?.max(1) as f64);
    let (width, height, right, down) = (fraction()?, fraction()?, fraction()?, fraction()?);
    let span = |length: f64, offset: f64, whole: u32| {
        let start = ((f64::from(whole) - length) / 2.0 + offset) as u32;
        (start.min(whole - 1), (length.round() as u32).max(1))
    };
    let ((x, width), (y, height)) = (span(width, right, picture.width()), span(height, down, picture.height()));
    Ok(imageops::crop_imm(&picture, x, y, width, height).to_image())
}
