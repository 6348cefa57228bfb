//! Tells a picture's format from its first bytes.

/// What picture files are usually called, in lower case. Decoding goes by content alone.
pub const EXTENSIONS: &[&str] = &[
    "jpg", "jpeg", "jpe", "jfif", "png", "tif", "tiff", "webp", "gif", "bmp", "jp2", "j2k", "j2c", "jpf", "jpx",
    "avif", "heic", "heif", "hif",
];

/// How much of a file [`looks_like_picture`] needs.
pub const SIGNATURE_BYTES: usize = 64;

/// Whether a file that starts like this is in a format that can be decoded.
pub fn looks_like_picture(first_bytes: &[u8]) -> bool {
    Format::of(first_bytes).is_some()
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Jpeg,
    Png,
    Tiff,
    WebP,
    Gif,
    Bmp,
    Jpeg2000,
    Avif,
    Heic,
}

impl Format {
    pub(crate) fn of(file: &[u8]) -> Option<Self> {
        let has = |at: usize, mark: &[u8]| file.get(at..).is_some_and(|rest| rest.starts_with(mark));
        let starts = |marks: &[&[u8]]| marks.iter().any(|mark| has(0, mark));
        let has_brand = |brands: &[&[u8]]| {
            let listed = || (8..SIGNATURE_BYTES.min(file[3].into())).step_by(4);
            has(4, b"ftyp") && listed().any(|at| brands.iter().any(|brand| has(at, brand)))
        };
        Some(match () {
            _ if has(0, b"\xff\xd8\xff") => Self::Jpeg,
            _ if has(0, b"\x89PNG") => Self::Png,
            _ if starts(&[b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"]) => Self::Tiff,
            _ if has(0, b"RIFF") && has(8, b"WEBP") => Self::WebP,
            _ if starts(&[b"GIF87a", b"GIF89a"]) => Self::Gif,
            // A table may start with "BM" too, but does not go on with the size of a header.
            _ if has(0, b"BM") && has(15, b"\0\0\0") => Self::Bmp,
            _ if starts(&[b"\0\0\0\x0cjP  ", crate::jpeg2000::CODESTREAM]) => Self::Jpeg2000,
            _ if has_brand(&[b"avif", b"avis"]) => Self::Avif,
            _ if has_brand(&[b"heic", b"heix", b"hevc", b"hevx", b"mif1", b"msf1"]) => Self::Heic,
            _ => return None,
        })
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Jpeg => "JPEG",
            Self::Png => "PNG",
            Self::Tiff => "TIFF",
            Self::WebP => "WebP",
            Self::Gif => "GIF",
            Self::Bmp => "BMP",
            Self::Jpeg2000 => "JPEG 2000",
            Self::Avif => "AVIF",
            Self::Heic => "HEIC",
        }
    }
}

/// Formats that people really have and that are not read, so that the message can name them.
pub(crate) fn unsupported(file: &[u8]) -> Option<&'static str> {
    let marks: [(&[u8], _); 5] = [
        (b"\xff\x0a", "JPEG XL"),
        (b"\0\0\0\x0cJXL ", "JPEG XL"),
        (b"8BPS", "Photoshop"),
        (b"%PDF", "PDF"),
        (b"<svg", "SVG"),
    ];
    marks.into_iter().find(|(mark, _)| file.starts_with(mark)).map(|(_, name)| name)
}
