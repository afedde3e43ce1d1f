//! JSON as short text: a letter for its dictionary, then a zlib stream in URL-safe Base64.

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde_json::Value;

use crate::basics::{Refusal, refuse};
use crate::storage::parse_json;

const MAX_INFLATED: usize = 1024 * 1024;

pub const DAMAGED: &str = "That link is damaged or cut short. Ask for it again, or for the file.";
pub const TOO_NEW: &str = "That link was made by a newer Pipsheet. Update the app to open it.";

/// The dictionary for changes to sheets, as a hand-back has them.
pub const FOR_CHANGES: char = '5';

/// Both ends start compressing from the same text, so a link need not spell out field names.
/// Links depend on every byte of it: a change needs a new letter.
fn dictionary(letter: char) -> Option<Vec<u8>> {
    let texts: [&[u8]; 4] = [
        include_bytes!("link-dictionary-1.txt"),
        include_bytes!("link-dictionary-3.txt"),
        include_bytes!("link-dictionary-4.txt"),
        include_bytes!("link-dictionary-5.txt"),
    ];
    // No release made a 2.
    "1345".find(letter).map(|last| texts[..=last].concat())
}

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &URL_SAFE,
    GeneralPurposeConfig::new()
        .with_encode_padding(false)
        .with_decode_allow_trailing_bits(true)
        .with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

pub fn pack(letter: char, json: &str) -> Result<String, Refusal> {
    if json.len() > MAX_INFLATED {
        return refuse("This is over 1 MB, the limit for a link. Share it as a file.");
    }
    let mut compressor = Box::new(CompressorOxide::new(create_comp_flags_from_zip_params(10, 15, 0)));
    compress_to_output(&mut compressor, &dictionary(letter).unwrap_or_default(), TDEFLFlush::Sync, |_| true);
    let mut bytes = Vec::new();
    compress_to_output(&mut compressor, json.as_bytes(), TDEFLFlush::Finish, |chunk| {
        bytes.extend_from_slice(chunk);
        true
    });
    Ok(format!("{letter}{}", BASE64.encode(bytes)))
}

pub fn unpack(data: &str) -> Result<Value, Refusal> {
    let data = data
        .split(|letter: char| !letter.is_ascii_alphanumeric() && !matches!(letter, '-' | '_'))
        .next()
        .unwrap_or_default();
    let Some((dictionary, data)) = data.chars().next().and_then(dictionary).zip(data.get(1..)) else {
        return refuse(if data.starts_with(|letter| matches!(letter, '2'..='9')) { TOO_NEW } else { DAMAGED });
    };
    // Words that ran into the link's end are harmless: the compressed data knows where it stops.
    let bytes = BASE64.decode(&data[..data.len() - usize::from(data.len() % 4 == 1)]).or(Err(DAMAGED))?;

    // A zlib header, the dictionary as an uncompressed block, and then the link's own blocks.
    let length = dictionary.len() as u16;
    let stream = [&[0x78, 0x01, 0][..], &length.to_le_bytes(), &(!length).to_le_bytes(), &dictionary, &bytes].concat();
    let inflated = decompress_to_vec_zlib_with_limit(&stream, MAX_INFLATED + dictionary.len()).map_err(|error| {
        match error.status {
            TINFLStatus::HasMoreOutput => "That link inflates past 1 MB, the limit for a link.",
            _ => DAMAGED,
        }
    })?;
    parse_json(inflated.get(dictionary.len()..).and_then(|json| str::from_utf8(json).ok()).ok_or(DAMAGED)?)
}

/// Tells whether both ends have the same text.
pub fn checksum(text: &str) -> u32 {
    adler2::adler32_slice(text.as_bytes())
}
