//! Walks the segments of a JPEG, to copy it without its metadata and without touching its pixels.

const START: [u8; 2] = [0xff, 0xd8];
const END: u8 = 0xd9;
const SCAN: u8 = 0xda;

#[derive(Debug, PartialEq)]
pub(crate) enum Flaw {
    /// The decoder would fill in the rest with grey, and say nothing.
    CutShort,
    /// Not a JPEG, or one with stray bytes between its segments.
    Irregular,
}

/// Ends with the first picture: phones append further pictures and videos, with metadata of their own.
pub(crate) fn segments(file: &[u8]) -> Result<Vec<&[u8]>, Flaw> {
    let mut rest = file.strip_prefix(&START).ok_or(Flaw::Irregular)?;
    let mut segments = vec![];
    loop {
        let mut length = match *rest {
            [0xff, END, ..] => return Ok(segments),
            [0xff, 0xc0..=0xfe, high, low, ..] if [high, low] >= [0, 2] => {
                2 + usize::from(u16::from_be_bytes([high, low]))
            }
            [_, _, _, _, ..] => return Err(Flaw::Irregular),
            _ => return Err(Flaw::CutShort),
        };
        if rest[1] == SCAN {
            let scan = rest.get(length..).ok_or(Flaw::CutShort)?;
            let is_marker = |at: &usize| scan.get(at + 1).is_some_and(|next| !matches!(next, 0 | 0xff | 0xd0..=0xd7));
            length += memchr::memchr_iter(0xff, scan).find(is_marker).ok_or(Flaw::CutShort)?;
        }
        let segment;
        (segment, rest) = rest.split_at_checked(length).ok_or(Flaw::CutShort)?;
        segments.push(segment);
    }
}

pub(crate) fn without_metadata(file: &[u8]) -> Option<Vec<u8>> {
    let mut kept = segments(file).ok()?;
    kept.retain(|segment| match segment[1] {
        // Frames, tables and scans.
        0xc0..=0xdf => true,
        // These say what the colours mean.
        0xe0 => segment[4..].starts_with(b"JFIF\0"),
        0xe2 => segment[4..].starts_with(b"ICC_PROFILE\0"),
        0xee => segment[4..].starts_with(b"Adobe"),
        _ => false,
    });
    Some([&START[..], &kept.concat(), &[0xff, END]].concat())
}
