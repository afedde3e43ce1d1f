//! From the bytes of a file, however it was saved, to text.

use crate::basics::{Refusal, refuse};

/// Windows-1252's bytes 0x80 to 0x9F. The rest of it is Latin-1.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

pub fn decode(bytes: &[u8]) -> Result<String, Refusal> {
    let text = match bytes {
        [0x89, b'P', b'N', b'G', ..] | [0xFF, 0xD8, 0xFF, ..] | [b'G', b'I', b'F', b'8', ..] => {
            return refuse("That is a picture, not a character. A portrait is added on a sheet, in Edit.");
        }
        [b'%', b'P', b'D', b'F', ..] => {
            return refuse("That is a PDF. Copy the stat block's text from it, and paste that.");
        }
        [0xFF, 0xFE, ..] | [1..=255, 0, _, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=255, 0, ..] => utf16(bytes, u16::from_be_bytes),
        _ => utf8_or_windows(bytes),
    };
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    if text.contains('\0') {
        refuse("That file is not text, so it is not one that Pipsheet can read.")
    } else {
        Ok(text.into())
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    String::from_utf16_lossy(&bytes.as_chunks::<2>().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>())
}

/// Whatever is valid UTF-8 is taken as that, so a file that was edited in both survives.
fn utf8_or_windows(bytes: &[u8]) -> String {
    let windows =
        |&byte: &u8| WINDOWS_1252.chars().nth(usize::from(byte.wrapping_sub(0x80))).unwrap_or(char::from(byte));
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(windows));
    }
    text
}
