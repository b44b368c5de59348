//! From bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Of 100 bytes, how many must lie outside ASCII before they can vouch for another encoding than Windows-1252.
const EVIDENCE: usize = 3;
const LEAST_EVIDENCE: usize = 8;

pub(super) fn decode(file: &[u8]) -> String {
    // Detection is slow, and UTF-8 needs none. Only UTF-16 holds NULs.
    if let Some(text) = str::from_utf8(file).ok().filter(|text| !text.contains('\0')) {
        return text.trim_start_matches('\u{feff}').to_owned();
    }
    let marked = Encoding::for_bom(file).map(|(encoding, _)| encoding);
    let encoding = marked.or_else(|| unmarked_utf16(file)).unwrap_or_else(|| guess(file));
    let (text, _) = encoding.decode_with_bom_removal(file);
    // Bytes that Windows-1252 leaves unassigned are letters on a Mac or in DOS, and must not vanish unreported.
    text.replace(['\u{81}', '\u{8d}', '\u{8f}', '\u{90}', '\u{9d}'], "\u{fffd}")
}

/// In Latin text most high bytes are 0, and hardly any low ones.
fn unmarked_utf16(file: &[u8]) -> Option<&'static Encoding> {
    let (units, []) = file.as_chunks::<2>() else { return None };
    let [first, second] = [0, 1].map(|byte| units.iter().filter(|unit| unit[byte] == 0).count());
    let (encoding, high, low) = if first > second { (UTF_16BE, first, second) } else { (UTF_16LE, second, first) };
    (2 * high >= units.len() && 10 * low < high).then_some(encoding)
}

fn guess(file: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(file, true);
    let guess = detector.guess(None, Utf8Detection::Allow);
    // On a few accents the detector errs: it reads `£5` as `Ł5` and `Château` as `Chāteau`.
    let foreign = file.iter().filter(|byte| !byte.is_ascii()).count();
    let trusted = guess == UTF_8 || foreign >= LEAST_EVIDENCE.max(file.len() * EVIDENCE / 100);
    if trusted { guess } else { WINDOWS_1252 }
}
