//! One coded AV1 or HEVC picture, from its bytes to RGB.

use hpvcd::{ChromaFormat, SampleBuf, VideoDecoder};
use image::RgbImage;
use re_rav1d::dav1d::{self, PixelLayout, PlanarImageComponent, pixel::YUVRange};
use yuv::{YuvGrayImage, YuvPlanarImage, YuvRange, YuvStandardMatrix};

use super::container::Fields;
use crate::decode::{Fault, MAX_PIXELS, check_size};

/// How the planes make colours, in the codes of ITU-T H.273.
#[derive(Clone, Copy)]
pub(super) struct Colours {
    matrix: u64,
    is_full_range: bool,
}

impl Colours {
    pub fn parse(mut nclx: Fields) -> Result<Self, Fault> {
        let _primaries_and_transfer = nclx.take(4)?;
        Ok(Self { matrix: nclx.number(2)?, is_full_range: nclx.number(1)? >> 7 == 1 })
    }
}

/// Luma and two chroma planes, cut to eight bits and without padding.
pub(super) struct Planes {
    width: u32,
    height: u32,
    layout: PixelLayout,
    samples: [Vec<u8>; 3],
    colours: Colours,
}

pub(super) fn av1(bytes: Vec<u8>) -> Result<Planes, Fault> {
    let mut settings = dav1d::Settings::new();
    // Pictures are decoded side by side already.
    settings.set_n_threads(1);
    settings.set_all_layers(false);
    settings.set_frame_size_limit(MAX_PIXELS as u32);
    let mut decoder = dav1d::Decoder::with_settings(&settings).map_err(Fault::damaged)?;
    let broken = |_| Fault::damaged("its AV1 data cannot be decoded");
    match decoder.send_data(bytes, None, None, None) {
        Err(error) if !error.is_again() => return Err(broken(error)),
        _ => {}
    }
    let picture = decoder.get_picture().map_err(broken)?;

    let (width, height, layout, bits) =
        (picture.width(), picture.height(), picture.pixel_layout(), picture.bit_depth());
    let plane = |component, width: u32| {
        let mut samples = vec![];
        if width > 0 {
            for row in picture.plane(component).chunks(picture.stride(component) as usize) {
                if bits == 8 {
                    samples.extend(&row[..width as usize]);
                } else {
                    let row = row.as_chunks().0[..width as usize].iter();
                    samples.extend(row.map(|&sample| (u16::from_ne_bytes(sample) >> (bits - 8)) as u8));
                }
            }
        }
        samples
    };
    use PlanarImageComponent::{U, V, Y};
    let samples = [plane(Y, width), plane(U, chroma_width(layout, width)), plane(V, chroma_width(layout, width))];
    let is_full_range = picture.color_range() == YUVRange::Full;
    let colours = Colours { matrix: picture.matrix_coefficients() as u64, is_full_range };
    Ok(Planes { width, height, layout, samples, colours })
}

/// The decoder itself refuses more than 64 megapixels in one coded picture. Larger photos are grids.
pub(super) fn hevc(settings: Fields, bytes: &[u8]) -> Result<Planes, Fault> {
    let frames = VideoDecoder::with_threads(1).decode_all(&first_picture(settings, Fields(bytes))?);
    let frames = frames.map_err(Fault::damaged)?;
    let frame = frames.first().ok_or_else(|| Fault::damaged("its HEVC data cannot be decoded"))?;
    let (planes, colours) = (frame.to_yuv(), frame.color());
    let eight_bit = |samples| match samples {
        SampleBuf::U8(samples) => samples,
        SampleBuf::U16(samples) => samples.into_iter().map(|sample| (sample >> (planes.bit_depth - 8)) as u8).collect(),
    };
    Ok(Planes {
        width: planes.width as u32,
        height: planes.height as u32,
        layout: match planes.chroma {
            ChromaFormat::Monochrome => PixelLayout::I400,
            ChromaFormat::Yuv420 => PixelLayout::I420,
            ChromaFormat::Yuv422 => PixelLayout::I422,
            ChromaFormat::Yuv444 => PixelLayout::I444,
        },
        samples: [planes.y, planes.cb, planes.cr].map(eight_bit),
        colours: Colours { matrix: colours.matrix as u64, is_full_range: colours.full_range },
    })
}

/// The parameter sets and the slices of one picture, as a stream with start codes. More pictures would be a film.
fn first_picture(mut settings: Fields, mut units: Fields) -> Result<Vec<u8>, Fault> {
    let mut stream = vec![];
    let mut add = |unit: &[u8]| stream.extend([&[0, 0, 0, 1], unit].concat());
    settings.take(21)?;
    let length_bytes = (settings.number(1)? & 3) + 1;
    for _ in 0..settings.number(1)? {
        let _kind = settings.take(1)?;
        for _ in 0..settings.number(2)? {
            let length = settings.number(2)?;
            add(settings.take(length)?);
        }
    }
    while !units.0.is_empty() {
        let length = units.number(length_bytes)?;
        add(units.take(length)?);
    }
    let starts_picture = |bytes: &[u8]| matches!(bytes, [0, 0, 1, 0..64, _, 128..=255]);
    if let Some((second, _)) = stream.windows(6).enumerate().filter(|(_, bytes)| starts_picture(bytes)).nth(1) {
        stream.truncate(second);
    }
    Ok(stream)
}

fn chroma_width(layout: PixelLayout, width: u32) -> u32 {
    match layout {
        PixelLayout::I400 => 0,
        PixelLayout::I420 | PixelLayout::I422 => width.div_ceil(2),
        PixelLayout::I444 => width,
    }
}

impl Planes {
    /// What the container says of the colours overrules the coded picture.
    pub fn into_rgb(self, stated: Option<Colours>, luma_only: bool) -> Result<RgbImage, Fault> {
        let Self { width, height, layout, samples: [y_plane, u_plane, v_plane], colours } = &self;
        let (width, height, colours) = (*width, *height, stated.unwrap_or(*colours));
        check_size(width, height)?;
        let range = if colours.is_full_range { YuvRange::Full } else { YuvRange::Limited };
        let matrix = match colours.matrix {
            1 => YuvStandardMatrix::Bt709,
            7 => YuvStandardMatrix::Smpte240,
            9 | 10 => YuvStandardMatrix::Bt2020,
            _ => YuvStandardMatrix::Bt601,
        };
        let (y_stride, u_stride, v_stride) = (width, chroma_width(*layout, width), chroma_width(*layout, width));
        let planes = YuvPlanarImage { y_plane, y_stride, u_plane, u_stride, v_plane, v_stride, width, height };
        let mut picture = RgbImage::new(width, height);
        let (rgb, stride) = (&mut *picture, width * 3);
        match if luma_only { PixelLayout::I400 } else { *layout } {
            PixelLayout::I400 => {
                yuv::yuv400_to_rgb(&YuvGrayImage { y_plane, y_stride, width, height }, rgb, stride, range, matrix)
            }
            PixelLayout::I420 => yuv::yuv420_to_rgb(&planes, rgb, stride, range, matrix),
            PixelLayout::I422 => yuv::yuv422_to_rgb(&planes, rgb, stride, range, matrix),
            PixelLayout::I444 if colours.matrix == 0 => yuv::gbr_to_rgb(&planes, rgb, stride, range),
            PixelLayout::I444 => yuv::yuv444_to_rgb(&planes, rgb, stride, range, matrix),
        }
        .map_err(Fault::damaged)?;
        Ok(picture)
    }
}
