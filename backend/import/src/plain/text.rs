//! Opens a file as text, in whichever encoding it was saved.

use std::{
    fs::File,
    io::{self, Read, Seek},
    path::Path,
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;
use itertools::Itertools;

const CHUNK: u64 = 64 << 10;
/// How much is looked at once a letter outside ASCII has turned up.
const EVIDENCE_BYTES: usize = 1 << 20;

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
    let (mut evidence, mut is_last) = (vec![], false);
    for number in 0.. {
        let length = (&mut bytes).take(CHUNK).read_to_end(&mut evidence)?;
        if let Some(known) = (number == 0).then(|| unicode(&evidence)).flatten() {
            return Ok(known);
        }
        if evidence.is_ascii() {
            evidence.clear();
        }
        is_last = length < CHUNK as usize;
        if is_last || evidence.len() >= EVIDENCE_BYTES {
            break;
        }
    }
    Ok(if is_mostly_utf8(&evidence) { UTF_8 } else { older(&evidence, is_last) })
}

/// By a byte-order mark, or by the zero that UTF-16 puts beside each Latin letter.
fn unicode(start: &[u8]) -> Option<&'static Encoding> {
    let is_text = |unit: fn([u8; 2]) -> u16| {
        let units = start.iter().copied().tuples().take(200).map(|(a, b)| unit([a, b])).collect_vec();
        !units.contains(&0) && units.iter().filter(|unit| (9..127).contains(*unit)).count() * 2 > units.len()
    };
    let unmarked =
        || is_text(u16::from_le_bytes).then_some(UTF_16LE).or(is_text(u16::from_be_bytes).then_some(UTF_16BE));
    Encoding::for_bom(start).map(|(marked, _)| marked).or_else(|| start.contains(&0).then(unmarked).flatten())
}

/// One pasted line in another encoding must not garble all the others.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (sound, broken) = bytes.utf8_chunks().fold((0, 0), |(sound, broken), chunk| {
        (sound + chunk.valid().bytes().filter(|byte| *byte >= 0xc0).count(), broken + chunk.invalid().len())
    });
    sound >= broken * 4
}

/// The detector is made for the web, where there are no Mac files, and for prose, where no `Ø` stands alone.
fn older(bytes: &[u8], is_all: bool) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, is_all);
    let guess = detector.guess(None, Utf8Detection::Deny);
    let [guessed, mac, western] = [guess, MACINTOSH, WINDOWS_1252].map(|it| it.decode_without_bom_handling(bytes).0);
    let oddities = |text: &str| in_context(text).filter(is_odd).count();
    let agrees = |((before, own, after), other): ((char, char, char), char)| {
        own == other || !before.is_alphabetic() && !after.is_alphabetic()
    };
    if oddities(&mac) * 4 < oddities(&guessed) {
        MACINTOSH
    } else if guess.is_single_byte() && in_context(&guessed).zip(western.chars()).all(agrees) {
        WINDOWS_1252
    } else {
        guess
    }
}

/// Each character with the one before and the one after it.
fn in_context(text: &str) -> impl Iterator<Item = (char, char, char)> {
    [' '].into_iter().chain(text.chars()).chain([' ']).tuple_windows()
}

/// Whether no word is spelt so.
fn is_odd(&(before, own, after): &(char, char, char)) -> bool {
    let is_within = before.is_alphabetic() && after.is_lowercase();
    let is_foreign = own > 'ɏ' && own.is_alphabetic() && before.is_ascii_alphabetic() && after.is_ascii_lowercase();
    let is_sign = !own.is_alphabetic() && !"’‘´–—…·\u{a0}\u{ad}".contains(own);
    let is_misplaced = is_foreign || is_within && is_sign || own.is_uppercase() && (is_within || before.is_lowercase());
    !own.is_ascii() && (is_misplaced || own.is_control() || own == char::REPLACEMENT_CHARACTER)
}

/// Whether letters were lost, or have become what Windows makes of those in a DOS file.
pub(super) fn is_garbled(text: &str) -> bool {
    let is_telling = |own: char| own.is_control() || "\u{fffd}„”‚".contains(own);
    !text.is_ascii() && in_context(text).any(|letters| is_telling(letters.1) && is_odd(&letters))
}
