//! JPEG 2000, in a JP2 container or as a bare codestream.

use hayro_jpeg2000::{DecodeSettings, Image};

use crate::decode::{Decoded, Fault, check_size, run};

/// The start of a codestream, and of the segment that gives its size.
pub(crate) const CODESTREAM: &[u8] = b"\xff\x4f\xff\x51";
const START_OF_DATA: &[u8] = b"\xff\x93";
const END: &[u8] = b"\xff\xd9";
/// The decoder needs about 25 bytes a pixel. A larger picture is decoded at half its size, which the format allows.
const MAX_DECODED_PIXELS: u64 = 64 << 20;

pub(crate) fn decode(file: &[u8]) -> Result<Decoded, Fault> {
    let header = after(file, CODESTREAM).ok_or(Fault::CutShort)?;
    let (width, height) = declared_size(header)?;
    // The decoder would make a blurred picture of what is there, and say nothing.
    after(header, START_OF_DATA).and_then(|data| after(data, END)).ok_or(Fault::CutShort)?;

    let is_large = |width: u32, height: u32| u64::from(width) * u64::from(height) > MAX_DECODED_PIXELS;
    let target_resolution = is_large(width, height).then_some((width / 2, height / 2));
    let image =
        Image::new(file, &DecodeSettings { target_resolution, ..Default::default() }).map_err(Fault::damaged)?;
    if is_large(image.width(), image.height()) {
        return Err(Fault::damaged("it is very large, and holds no smaller resolution"));
    }
    run(image)
}

fn after<'a>(bytes: &'a [u8], marker: &[u8]) -> Option<&'a [u8]> {
    bytes.windows(marker.len()).position(|window| window == marker).map(|at| &bytes[at + marker.len()..])
}

/// Also refuses the numbers of tiles and channels for which the decoder would allocate without bound.
fn declared_size(header: &[u8]) -> Result<(u32, u32), Fault> {
    let fields = header.get(4..38).ok_or(Fault::CutShort)?;
    let (numbers, channels) = fields.as_chunks::<4>();
    let [right, bottom, left, top, tile_width, tile_height] = std::array::from_fn(|at| u32::from_be_bytes(numbers[at]));
    let (width, height) = (right.saturating_sub(left), bottom.saturating_sub(top));
    check_size(width, height)?;
    let tiles = u64::from(right.div_ceil(tile_width.max(1))) * u64::from(bottom.div_ceil(tile_height.max(1)));
    if tiles > u64::from(u16::MAX) || !matches!(channels, [0, 1..=5]) {
        return Err(Fault::damaged("it has too many tiles or channels"));
    }
    Ok((width, height))
}
