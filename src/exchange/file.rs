//! Our own files: exports, backups, and the rescue panel's dump of storage. See docs/file-format.md.

use serde_json::{Map, Value};

use super::{Item, Parcel};
use crate::basics::{RecordId, Refusal, refuse};
use crate::sheet::LOG_LENGTH;
use crate::storage::{
    Arrival, FORMAT, Library, MAX_FILE, ReadError, Record, Slot, StoreKey, Unreadable, check_portrait, parse_json,
    read_envelope, read_log_entry,
};

const APP: &str = "pipsheet";

pub fn file_name(name: &str) -> String {
    let words: Vec<&str> =
        name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").to_lowercase().chars().take(60).collect();
    format!("{}.pipsheet.json", crate::basics::or_else(&stem, "character"))
}

/// One record, with its game and organisations.
pub fn export_file(library: &Library, id: RecordId) -> String {
    write_file(library, &mut library.shelf().with_dependencies(id).into_iter().map(|record| &**record), &[])
}

/// Everything: the trash, edits that could not be saved, and unreadable records as they are.
pub fn backup_file(library: &Library) -> String {
    write_file(library, &mut library.shelf().all().map(|record| &**record), library.unreadable())
}

fn write_file(library: &Library, records: &mut dyn Iterator<Item = &Record>, unreadable: &[Unreadable]) -> String {
    let with_log = |record: &Record| {
        let mut envelope = record.envelope();
        let log: Vec<Value> =
            library.log(record.id, LOG_LENGTH).iter().rev().map(|entry| entry.compact_json()).collect();
        if !log.is_empty() {
            envelope["log"] = log.into();
        }
        envelope
    };
    let mut file = Value::Null;
    file["app"] = APP.into();
    file["format"] = FORMAT.into();
    file["records"] = records.map(with_log).collect();
    for kept in unreadable {
        file["storage"][&kept.key] = kept.text.as_str().into();
    }
    // Indenting must not take a full backup past the size that can be imported.
    Some(format!("{file:#}\n")).filter(|pretty| pretty.len() <= MAX_FILE).unwrap_or_else(|| file.to_string())
}

pub fn is_ours(file: &Value) -> bool {
    file["app"] == APP || is_envelope(file)
}

fn is_envelope(file: &Value) -> bool {
    file["format"].is_number() && file["kind"].is_string() && file["id"].is_string()
}

pub fn read_file(mut file: Value) -> Result<Parcel, Refusal> {
    let mut parcel = Parcel { source: "Pipsheet file", ..Parcel::default() };
    if let Some(format) = file["format"].as_u64().filter(|format| *format > FORMAT) {
        return refuse(ReadError::TooNew(format).to_string());
    }
    let storage = std::mem::take(file["storage"].as_object_mut().unwrap_or(&mut Map::new()));
    let envelopes = if is_envelope(&file) {
        vec![file]
    } else {
        std::mem::take(file["records"].as_array_mut().unwrap_or(&mut Vec::new()))
    };
    for envelope in envelopes {
        let key = Slot::Record.key_for(envelope["id"].as_str().unwrap_or_default());
        take_in(&mut parcel, Unreadable { key, text: envelope.to_string(), reason: String::new() }, Ok(envelope));
    }
    let only_bad_records = parcel.items.is_empty() && storage.is_empty();
    read_storage(&mut parcel, &storage);
    match parcel.unreadable.first() {
        Some(bad) if only_bad_records => refuse(format!("That Pipsheet file cannot be read. {}", bad.reason)),
        None if parcel.items.is_empty() => refuse("That Pipsheet file has nothing in it."),
        _ => Ok(parcel),
    }
}

/// Raw keys and values: all of storage from the rescue panel, or a backup's unreadable records.
fn read_storage(parcel: &mut Parcel, storage: &Map<String, Value>) {
    let text_at = |key: String| storage.get(&key).and_then(Value::as_str).unwrap_or_default();
    for key in storage.keys() {
        let Some(name) =
            StoreKey::read(key).filter(|key| matches!(key.slot, Slot::Record | Slot::Kept)).map(|key| key.name)
        else {
            continue;
        };
        let text = text_at(key.clone());
        let envelope = parse_json(text).map(|mut envelope| {
            if let Some(fields) = envelope.as_object_mut() {
                let log = text_at(Slot::Log.key_for(name)).lines().filter_map(|line| parse_json(line).ok());
                fields.entry("log").or_insert_with(|| log.collect());
                fields.entry("portrait").or_insert_with(|| text_at(Slot::Portrait.key_for(name)).into());
            }
            envelope
        });
        take_in(parcel, Unreadable { key: key.clone(), text: text.into(), reason: String::new() }, envelope);
    }
}

/// A record that cannot be read is passed on as it was, and blocks no other.
fn take_in(parcel: &mut Parcel, as_it_was: Unreadable, envelope: Result<Value, Refusal>) {
    match envelope.and_then(read_item) {
        Ok(mut item) => {
            // A second version of one record comes in beside the first.
            item.foreign = parcel.items.iter().any(|known| known.arrival.record.id == item.arrival.record.id);
            parcel.items.push(item);
        }
        Err(refusal) => parcel.unreadable.push(Unreadable { reason: refusal.0, ..as_it_was }),
    }
}

pub fn read_item(mut envelope: Value) -> Result<Item, Refusal> {
    let mut warnings = Vec::new();
    if let Err(refusal) = check_portrait(envelope["portrait"].as_str().unwrap_or_default()) {
        warnings.push(format!("The portrait was left out. {refusal}"));
        envelope["portrait"] = Value::Null;
    }
    let rolls = envelope["log"].as_array().map_or(&[][..], |rolls| &rolls[rolls.len().saturating_sub(LOG_LENGTH)..]);
    let log: Vec<_> = rolls.iter().filter_map(|entry| read_log_entry(entry).ok()).collect();
    if log.len() < rolls.len() {
        warnings.push(format!("{} of the logged rolls could not be read.", rolls.len() - log.len()));
    }
    let record = read_envelope(envelope).map_err(|error| error.to_string())?.record;
    Ok(Item { arrival: Arrival { record, log }, warnings, ..Item::default() })
}
