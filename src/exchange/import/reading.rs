//! The one way in: works out what it was given, and reads it.

use super::contents::{Contents, Source};
use super::file;
use crate::basics::{Refusal, refuse};
use crate::exchange::handover::{is_a_hand_back, parts_in};
use crate::exchange::{codes, foundry, link, stat_block};
use crate::storage::{MAX_FILE, parse_json};

pub const TOO_BIG: &str = "That is over 10 MB, the limit for an import.";

/// Reads a paste, or the text of a file.
pub fn read_text(text: &str) -> Result<Contents, Refusal> {
    if text.len() > MAX_FILE {
        return refuse(TOO_BIG);
    }
    let is_padding = |letter: char| letter.is_whitespace() || "\u{feff}\u{200b}`\0\u{1a}".contains(letter);
    let text = text.trim_matches(is_padding);
    let text = text.strip_prefix("json").map_or(text, str::trim_start);
    let as_stat_blocks = || stat_block::read_stat_blocks(text).map(|items| Contents::of(Source::StatBlock, items));
    // A stat block can start with a tag such as [b], or a name such as "[1] Guard".
    let could_be_json = text.starts_with('{')
        || text.strip_prefix('[').is_some_and(|it| !it.trim_start().starts_with(char::is_alphabetic));
    let is_surely_json = text.trim_start_matches(['{', '[', ' ', '\t', '\r', '\n']).starts_with('"');

    match link::find_data(text) {
        _ if text.is_empty() => refuse("That is empty."),
        _ if could_be_json && is_surely_json => read_json(text),
        _ if could_be_json || text == "null" => read_json(text).or_else(|refusal| as_stat_blocks().or(Err(refusal))),
        Some(data) => read_link(&data).or_else(|refusal| as_stat_blocks().or(Err(refusal))),
        None => as_stat_blocks(),
    }
}

/// The same for a file, which may turn out not to have been text.
pub(super) fn read_file(text: &str) -> Result<Contents, Refusal> {
    if ["\u{fffd}PNG", "\u{fffd}\u{fffd}\u{fffd}", "GIF8"].iter().any(|start| text.starts_with(start)) {
        refuse(
            "That is a picture, not a character. Scan reads a photo of a code, and a portrait is added on a sheet, in Edit.",
        )
    } else if text.starts_with("%PDF") {
        refuse("That is a PDF. Copy the stat block's text from it, and paste that.")
    } else if text.trim_end_matches('\0').contains('\0') {
        refuse("That file is not text, or is UTF-16 with no byte order mark. If it is text, save it as UTF-8.")
    } else {
        read_text(text)
    }
}

/// Reads what follows `#/shared/`.
pub fn read_link(data: &str) -> Result<Contents, Refusal> {
    if codes::Part::read(data).is_some() {
        return refuse("That is one part of a code that has several. Tap Scan in Pipsheet, which gathers them all.");
    } else if is_a_hand_back(data) {
        return Ok(Contents { handed_back: parts_in(data)?, ..Contents::of(Source::HandBack, Vec::new()) });
    }
    let envelopes = link::envelopes_in(data)?;
    let others = file::by_id(&envelopes);
    let items = envelopes.iter().map(|envelope| file::read_item(envelope.clone(), &others).map(|(item, _)| item));
    Ok(Contents::of(Source::Link, items.collect::<Result<_, _>>()?))
}

fn read_json(text: &str) -> Result<Contents, Refusal> {
    let value = parse_json(text).map_err(|refusal| match foundry::is_compendium(text) {
        true => foundry::A_COMPENDIUM.into(),
        false => format!("That is not whole JSON. {refusal}"),
    })?;
    if file::is_ours(&value) {
        file::read_ours(value)
    } else if foundry::is_actor(&value) {
        Ok(Contents::of(Source::Foundry, vec![foundry::read_actor(&value)?]))
    } else {
        refuse("That is JSON, but not a Pipsheet file or a Foundry VTT actor.")
    }
}
