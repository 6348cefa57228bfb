//! Opens a file as text, in whichever encoding it was saved.

use std::{
    fs::File,
    io::{self, Read, Seek},
    path::Path,
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

const CHUNK: u64 = 64 << 10;
/// How much is looked at once a letter outside ASCII has turned up.
const EVIDENCE_CHUNKS: usize = 16;

pub(crate) fn open(path: &Path) -> io::Result<impl Read + use<>> {
    let mut file = File::open(path)?;
    let encoding = encoding(&mut file)?;
    file.rewind()?;
    Ok(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).strip_bom(true).build(file))
}

pub(crate) fn decode(bytes: &[u8]) -> io::Result<std::borrow::Cow<'_, str>> {
    Ok(encoding(bytes)?.decode(bytes).0)
}

pub(crate) fn encoding(mut bytes: impl Read) -> io::Result<&'static Encoding> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let (mut chunk, mut evidence) = (vec![], 0);
    for number in 0.. {
        chunk.clear();
        let is_last = (&mut bytes).take(CHUNK).read_to_end(&mut chunk)? < CHUNK as usize;
        if number == 0 {
            // Weighing every encoding is slow for the many small files that some sources are.
            let is_plain = is_last && str::from_utf8(&chunk).is_ok();
            if let Some(known) = Encoding::for_bom(&chunk).map(|(marked, _)| marked).or(is_plain.then_some(UTF_8)) {
                return Ok(known);
            }
        }
        evidence += usize::from(detector.feed(&chunk, is_last));
        if is_last || evidence == EVIDENCE_CHUNKS {
            break;
        }
    }
    Ok(detector.guess(None, Utf8Detection::Allow))
}
