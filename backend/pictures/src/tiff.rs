//! The first page of a TIFF. `image` reads most; the kinds that it refuses or misreads are dealt with here.

use std::{borrow::Cow, io::Cursor, ops::Range};

use image::{ImageFormat, RgbImage, metadata::Orientation};
use tiff::{
    ColorType, TiffError,
    decoder::{ChunkType, Decoder, DecodingResult, Limits},
    tags::Tag,
};

use crate::decode::{Decoded, Fault, MAX_PIXELS, check_size, over_white, read};

const PALETTE: u16 = 3;
const LOWEST_BIT_FIRST: u16 = 2;

type Page<'a> = Decoder<Cursor<&'a [u8]>>;

impl From<TiffError> for Fault {
    fn from(error: TiffError) -> Self {
        match error {
            TiffError::IoError(error) => image::ImageError::IoError(error).into(),
            other => Self::damaged(other),
        }
    }
}

pub(crate) fn decode(file: &[u8]) -> Result<Decoded, Fault> {
    let mut page = open(file)?;
    let (width, height) = page.dimensions()?;
    check_size(width, height)?;
    let pieces = pieces(&mut page, file.len())?;

    let mut file = Cow::Borrowed(file);
    if page.find_tag_unsigned(Tag::FillOrder)? == Some(LOWEST_BIT_FIRST) {
        // Fax machines and some scanners fill each byte from its other end.
        let mut done = 0;
        for piece in pieces {
            let fresh = piece.start.max(done)..piece.end.max(done);
            done = fresh.end;
            file.to_mut()[fresh].iter_mut().for_each(|byte| *byte = byte.reverse_bits());
        }
    }
    let mut palette = None;
    if page.find_tag_unsigned(Tag::PhotometricInterpretation)? == Some(PALETTE) {
        palette = Some(page.get_tag_u16_vec(Tag::ColorMap)?);
        declare_grey(&mut page, file.to_mut())?;
    }

    let mut page = open(&file)?;
    let picture = match (page.colortype()?, palette) {
        (ColorType::Gray(bits @ (1 | 2 | 4 | 8)), Some(palette)) if palette.len() == 3 << bits => {
            indexed(&mut page, bits, |index| [0, 1, 2].map(|colour| (palette[(colour << bits) + index] >> 8) as u8))?
        }
        (_, Some(_)) => return Err(Fault::damaged("its palette does not fit its pixels")),
        (ColorType::Gray(bits @ (2 | 4)), _) => {
            indexed(&mut page, bits, |level| [(level * 255 / ((1 << bits) - 1)) as u8; 3])?
        }
        (ColorType::YCbCr(8), _) => interleaved(&mut page, from_ycbcr)?,
        (ColorType::Multiband { bit_depth: 8 | 16, num_samples: 2 }, _) => {
            interleaved(&mut page, |[grey, alpha]| [over_white(grey, alpha); 3])?
        }
        _ => return read(&file, ImageFormat::Tiff),
    };
    let orientation = page.find_tag_unsigned(Tag::Orientation).ok().flatten().and_then(Orientation::from_exif);
    let profile = page.get_tag_u8_vec(Tag::IccProfile).ok();
    Ok(Decoded { picture, orientation: orientation.unwrap_or(Orientation::NoTransforms), profile })
}

fn open(file: &[u8]) -> Result<Page<'_>, Fault> {
    let mut limits = Limits::default();
    limits.decoding_buffer_size = MAX_PIXELS as usize * 4;
    Ok(Decoder::new(Cursor::new(file))?.with_limits(limits))
}

/// Where its strips or tiles lie, in order. The decoder would fill in a missing end of JPEG data with grey.
fn pieces(page: &mut Page, file_length: usize) -> Result<Vec<Range<usize>>, Fault> {
    let (starts, lengths) = match page.get_chunk_type() {
        ChunkType::Strip => (Tag::StripOffsets, Tag::StripByteCounts),
        ChunkType::Tile => (Tag::TileOffsets, Tag::TileByteCounts),
    };
    let spans = page.get_tag_u64_vec(starts)?.into_iter().zip(page.get_tag_u64_vec(lengths)?);
    let mut pieces: Vec<_> =
        spans.map(|(start, length)| start as usize..start.saturating_add(length) as usize).collect();
    pieces.sort_by_key(|piece| piece.start);
    if pieces.iter().any(|piece| piece.end > file_length) { Err(Fault::CutShort) } else { Ok(pieces) }
}

/// The decoder refuses palettes, but hands over their indices when told that they are shades of grey.
fn declare_grey(page: &mut Page, file: &mut [u8]) -> Result<(), Fault> {
    let (is_little_endian, is_big_tiff) = (file[0] == b'I', file[2..4].contains(&b'+'));
    let short = |value: u16| if is_little_endian { value.to_le_bytes() } else { value.to_be_bytes() };
    let (count_bytes, entry_bytes, value_at) = if is_big_tiff { (8, 20, 12) } else { (2, 12, 8) };
    let first = page.ifd_pointer().map_or(0, |pointer| pointer.0 as usize) + count_bytes;
    let mut entries = file.get_mut(first..).ok_or(Fault::CutShort)?.chunks_exact_mut(entry_bytes);
    let entry = entries.find(|entry| entry[..2] == short(Tag::PhotometricInterpretation.to_u16()));
    entry.ok_or(Fault::CutShort)?[value_at..][..2].copy_from_slice(&short(1));
    Ok(())
}

/// With 16-bit samples cut to eight.
fn samples(page: &mut Page, bits_per_pixel: usize) -> Result<(RgbImage, Vec<u8>), Fault> {
    let samples = match page.read_image()? {
        DecodingResult::U8(samples) => samples,
        DecodingResult::U16(samples) => samples.into_iter().map(|sample| (sample >> 8) as u8).collect(),
        _ => vec![],
    };
    let (width, height) = page.dimensions()?;
    if samples.len() != (width as usize * bits_per_pixel).div_ceil(8) * height as usize {
        return Err(Fault::damaged("its samples are signed, or in separate planes"));
    }
    Ok((RgbImage::new(width, height), samples))
}

fn indexed(page: &mut Page, bits: u8, colour: impl Fn(usize) -> [u8; 3]) -> Result<RgbImage, Fault> {
    let bits = usize::from(bits);
    let (mut picture, samples) = samples(page, bits)?;
    let row_bytes = (picture.width() as usize * bits).div_ceil(8);
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        let bit = x as usize * bits;
        let byte = usize::from(samples[y as usize * row_bytes + bit / 8]);
        pixel.0 = colour((byte >> (8 - bits - bit % 8)) & ((1 << bits) - 1));
    }
    Ok(picture)
}

fn interleaved<const N: usize>(page: &mut Page, colour: impl Fn([u8; N]) -> [u8; 3]) -> Result<RgbImage, Fault> {
    let (mut picture, samples) = samples(page, N * 8)?;
    picture.pixels_mut().zip(samples.as_chunks().0).for_each(|(pixel, &samples)| pixel.0 = colour(samples));
    Ok(picture)
}

/// As in a JPEG file, which is what such a TIFF nearly always holds.
fn from_ycbcr(samples: [u8; 3]) -> [u8; 3] {
    let [luma, blue, red] = samples.map(f32::from);
    let (blue, red) = (blue - 128.0, red - 128.0);
    [luma + 1.402 * red, luma - 0.344_136 * blue - 0.714_136 * red, luma + 1.772 * blue]
        .map(|value| (value + 0.5) as u8)
}
