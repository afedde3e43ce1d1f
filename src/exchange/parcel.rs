//! The one way in: works out what it was given, and reads it.

use super::{file, foundry, link, stat_block, text};
use crate::basics::{RecordId, Refusal, refuse};
use crate::storage::{Arrival, Body, MAX_FILE, Record, Unreadable, parse_json};
use crate::woin::{Character, Stat};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Item {
    pub arrival: Arrival,
    /// What was not understood, or did not add up.
    pub warnings: Vec<String>,
    /// Printed numbers that differ from the formulas, and so became overrides.
    pub printed: Vec<Stat>,
    /// It came from another tool, and gets an id as it is added.
    pub foreign: bool,
}

impl Item {
    /// A character from another tool, held to the same limits as our own.
    pub(super) fn foreign(character: Character, warnings: Vec<String>, printed: Vec<Stat>) -> Result<Self, Refusal> {
        let record = Record::new(RecordId::default(), Body::Woin(character.into()));
        let record = crate::storage::read_envelope(record.envelope()).map_err(|error| error.to_string())?.record;
        Ok(Self { arrival: Arrival { record, log: Vec::new() }, warnings, printed, foreign: true })
    }

    /// Lets the formulas stand instead of the printed numbers.
    pub fn drop_printed(&mut self) {
        if let Body::Woin(character) = &mut self.arrival.record.body {
            self.printed.drain(..).for_each(|stat| character.set_override(stat, None));
        }
    }
}

/// Whatever was read, before anything is stored.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Parcel {
    /// Such as "A share link".
    pub source: &'static str,
    pub items: Vec<Item>,
    pub unreadable: Vec<Unreadable>,
    /// It carries no portraits, logs or row ids.
    pub from_link: bool,
}

/// What a file holds beside its records.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Extras {
    pub is_backup: bool,
    pub settings: Vec<(&'static str, String)>,
    /// As they are stored: the Dice page's log, and the lines of any other that could not be read.
    pub log_lines: Vec<(RecordId, Vec<String>)>,
}

impl Extras {
    pub fn is_empty(&self) -> bool {
        self.settings.is_empty() && self.log_lines.iter().all(|(_, lines)| lines.is_empty())
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Contents {
    pub parcel: Parcel,
    pub extras: Extras,
}

impl From<Parcel> for Contents {
    fn from(parcel: Parcel) -> Self {
        Self { parcel, extras: Extras::default() }
    }
}

pub const TOO_BIG: &str = "That is over 10 MB, the limit for an import.";

pub fn read_bytes(bytes: &[u8]) -> Result<Parcel, Refusal> {
    Ok(unpack_bytes(bytes)?.parcel)
}

pub fn read_text(text: &str) -> Result<Parcel, Refusal> {
    Ok(unpack(text)?.parcel)
}

pub(super) fn unpack_bytes(bytes: &[u8]) -> Result<Contents, Refusal> {
    if bytes.len() > MAX_FILE { refuse(TOO_BIG) } else { unpack(&text::decode(bytes)?) }
}

pub(super) fn unpack(text: &str) -> Result<Contents, Refusal> {
    if text.len() > MAX_FILE {
        return refuse(TOO_BIG);
    }
    let text =
        text.trim_matches(|letter: char| letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}' | '`'));
    let text = text.strip_prefix("json").map_or(text, str::trim_start);
    let as_stat_blocks = || -> Result<Contents, Refusal> {
        let items = stat_block::read_stat_blocks(text)?;
        Ok(Parcel { source: "WOIN stat block", items, ..Parcel::default() }.into())
    };
    // A stat block can start with a tag such as [b], or a name such as "[1] Guard".
    let could_be_json = text.starts_with('{')
        || text.strip_prefix('[').is_some_and(|it| !it.trim_start().starts_with(char::is_alphabetic));
    let is_surely_json = text.trim_start_matches(['{', '[', ' ', '\t', '\r', '\n']).starts_with('"');

    match link::find_data(text) {
        _ if text.is_empty() => refuse("That is empty."),
        _ if could_be_json && is_surely_json => read_json(text),
        _ if could_be_json || text == "null" => read_json(text).or_else(|refusal| as_stat_blocks().or(Err(refusal))),
        Some(data) => link::read_link(&data).map(Contents::from).or_else(|refusal| as_stat_blocks().or(Err(refusal))),
        None => as_stat_blocks(),
    }
}

fn read_json(text: &str) -> Result<Contents, Refusal> {
    let value = parse_json(text).map_err(|refusal| match foundry::is_compendium(text) {
        true => foundry::A_COMPENDIUM.into(),
        false => format!("That is not whole JSON. {refusal}"),
    })?;
    if file::is_ours(&value) {
        file::read_file(value)
    } else if foundry::is_actor(&value) {
        Ok(Parcel { source: "Foundry VTT actor", items: vec![foundry::read_actor(&value)?], ..Parcel::default() }
            .into())
    } else {
        refuse("That is JSON, but not a Pipsheet file or a Foundry VTT actor.")
    }
}
