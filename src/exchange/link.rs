//! A whole record in the fragment of a link, with whatever it depends on.

use serde_json::Value;

use super::handover::{Ancestry, without_local_ids};
use super::packing::{DAMAGED, pack, unpack};
use crate::basics::{RecordId, Refusal, refuse, without_row_ids};
use crate::storage::{MAX_ROWS, Record, Shelf};

/// The first dictionary that has words for all that is in it.
fn dictionary_for(json: &str) -> char {
    if json.contains(r#""actions":["#) || json.contains(r#""action":{"#) || json.contains(r#""by_hand":"#) {
        '4'
    } else if json.contains(r#""source":"#) {
        '3'
    } else {
        '1'
    }
}

/// A record as a link carries it. Other records refer to a game's and an organisation's rows, so those keep their ids.
fn as_shared(record: &Record) -> Value {
    let mut envelope = Record { portrait: String::new(), ..record.as_sent() }.envelope();
    if record.is_a_character() {
        without_local_ids(&mut envelope["data"]);
    }
    envelope
}

/// A record without what says nothing about the character: its id, its date and its rows' ids.
pub fn substance(record: &Record, with_portrait: bool) -> Value {
    let mut value = as_shared(record);
    if record.is_a_character() {
        without_row_ids(&mut value);
    }
    (value["id"], value["modified"]) = (Value::Null, Value::Null);
    if with_portrait {
        value["portrait"] = record.portrait.as_str().into();
    }
    value
}

/// What follows `#/shared/`. Without a `version`, whoever receives it cannot tell what has changed on which side.
pub fn link_data(shelf: &Shelf, id: RecordId, version: &Ancestry) -> Result<String, Refusal> {
    let envelope = |record: &Record| {
        let mut envelope = as_shared(record);
        if record.id == id && !version.is_empty() {
            envelope["version"] = version.to_json();
        }
        envelope
    };
    let json = shelf.with_dependencies(id).iter().map(|record| envelope(record)).collect::<Value>().to_string();
    pack(dictionary_for(&json), &json)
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
    match unpack(data)? {
        Value::Array(envelopes) if (1..=MAX_ROWS).contains(&envelopes.len()) => Ok(envelopes),
        _ => refuse(DAMAGED),
    }
}
