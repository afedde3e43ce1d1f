//! A whole character in the fragment of a link: a version, then zlib-compressed JSON in URL-safe Base64.

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde_json::Value;

use crate::basics::{RecordId, Refusal, refuse, without_row_ids};
use crate::storage::{MAX_ROWS, Record, RecordKind, Shelf, parse_json};

const MAX_INFLATED: usize = 1024 * 1024;

/// Both ends start compressing from the same text, so a link need not spell out field names.
/// Links depend on every byte of it: a change needs a new version.
fn dictionary(version: char) -> Option<Vec<u8>> {
    let (fields, from_packs) = (include_bytes!("link-dictionary-1.txt"), include_bytes!("link-dictionary-3.txt"));
    match version {
        '1' => Some(fields.to_vec()),
        // No release made a version 2.
        '3' => Some([&fields[..], from_packs].concat()),
        '4' => Some([&fields[..], from_packs, include_bytes!("link-dictionary-4.txt")].concat()),
        _ => None,
    }
}

/// The first whose dictionary has words for all that is in it.
fn version_for(json: &str) -> char {
    if json.contains(r#""actions":["#) || json.contains(r#""action":{"#) || json.contains(r#""by_hand":"#) {
        '4'
    } else if json.contains(r#""source":"#) {
        '3'
    } else {
        '1'
    }
}

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &URL_SAFE,
    GeneralPurposeConfig::new()
        .with_encode_padding(false)
        .with_decode_allow_trailing_bits(true)
        .with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// A record as a link carries it. Other records refer to a game's and an organisation's rows, so those keep their ids.
fn as_shared(record: &Record) -> Value {
    let mut envelope = Record { portrait: String::new(), ..record.clone() }.envelope();
    if matches!(record.kind(), RecordKind::Woin | RecordKind::Lucky) {
        without_row_ids(&mut envelope);
    }
    envelope
}

/// A record without what says nothing about the character: its id, its date and its rows' ids.
pub fn substance(record: &Record, with_portrait: bool) -> Value {
    let mut value = as_shared(record);
    (value["id"], value["modified"]) = (Value::Null, Value::Null);
    if with_portrait {
        value["portrait"] = record.portrait.as_str().into();
    }
    value
}

/// What follows `#/shared/`.
pub fn link_data(shelf: &Shelf, id: RecordId) -> Result<String, Refusal> {
    let json = shelf.with_dependencies(id).iter().map(|record| as_shared(record)).collect::<Value>().to_string();
    if json.len() > MAX_INFLATED {
        return refuse("This is over 1 MB, the limit for a link. Share it as a file.");
    }
    let version = version_for(&json);
    let mut compressor = Box::new(CompressorOxide::new(create_comp_flags_from_zip_params(10, 15, 0)));
    compress_to_output(&mut compressor, &dictionary(version).unwrap_or_default(), TDEFLFlush::Sync, |_| true);
    let mut bytes = Vec::new();
    compress_to_output(&mut compressor, json.as_bytes(), TDEFLFlush::Finish, |chunk| {
        bytes.extend_from_slice(chunk);
        true
    });
    Ok(format!("{version}{}", BASE64.encode(bytes)))
}

/// The data of a link anywhere in some text, even one that was wrapped, quoted or escaped on its way.
pub fn find_data(text: &str) -> Option<String> {
    let joined: String =
        text.chars().filter(|letter| !letter.is_whitespace() && !matches!(letter, '>' | '\\' | '\u{200b}')).collect();
    let (_, data) = joined.split_once("#/shared/").or_else(|| joined.split_once("%23/shared/"))?;
    Some(data.into())
}

/// The records in a link's data.
pub fn envelopes_in(data: &str) -> Result<Vec<Value>, Refusal> {
    let damaged = "That link is damaged or cut short. Ask for it again, or for the file.";
    let data = data
        .split(|letter: char| !letter.is_ascii_alphanumeric() && !matches!(letter, '-' | '_'))
        .next()
        .unwrap_or_default();
    let Some((dictionary, data)) = data.chars().next().and_then(dictionary).zip(data.get(1..)) else {
        let newer = data.starts_with(|letter| matches!(letter, '2'..='9'));
        return refuse(if newer {
            "That link was made by a newer Pipsheet. Update the app to open it."
        } else {
            damaged
        });
    };
    // Words that ran into the link's end are harmless: the compressed data knows where it stops.
    let bytes = BASE64.decode(&data[..data.len() - usize::from(data.len() % 4 == 1)]).or(Err(damaged))?;

    // A zlib header, the dictionary as an uncompressed block, and then the link's own blocks.
    let length = dictionary.len() as u16;
    let stream = [&[0x78, 0x01, 0][..], &length.to_le_bytes(), &(!length).to_le_bytes(), &dictionary, &bytes].concat();
    let inflated = decompress_to_vec_zlib_with_limit(&stream, MAX_INFLATED + dictionary.len()).map_err(|error| {
        match error.status {
            TINFLStatus::HasMoreOutput => "That link inflates past 1 MB, the limit for a link.",
            _ => damaged,
        }
    })?;
    let json = inflated.get(dictionary.len()..).and_then(|json| str::from_utf8(json).ok()).ok_or(damaged)?;
    match parse_json(json)? {
        Value::Array(envelopes) if (1..=MAX_ROWS).contains(&envelopes.len()) => Ok(envelopes),
        _ => refuse(damaged),
    }
}
