//! Reads our own files: exports, backups, and the rescue panel's dump of storage. See docs/file-format.md.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use super::contents::{Contents, Extras, Source};
use crate::basics::{Refusal, counted, refuse};
use crate::exchange::export::APP;
use crate::exchange::handover::Sent;
use crate::exchange::item::Item;
use crate::sheet::LOG_LENGTH;
use crate::storage::{
    Body, DICE_LOG, FORMAT, OtherRecords, ReadError, RecordKind, Slot, StoreKey, Unreadable, check_portrait,
    check_text, parse_json, preferences, read_envelope, read_log_entry, whole_text,
};
use crate::table::MOST_SEATS;

/// Of a pack's, in a preview. Its own page lists them all.
const MOST_PROBLEMS: usize = 20;

pub fn is_ours(file: &Value) -> bool {
    file["app"] == APP || is_envelope(file)
}

fn is_envelope(file: &Value) -> bool {
    file["format"].is_number() && file["kind"].is_string() && file["id"].is_string()
}

pub(super) fn read_ours(mut file: Value) -> Result<Contents, Refusal> {
    if let Some(format) = file["format"].as_u64().filter(|format| *format > FORMAT) {
        return refuse(ReadError::TooNew(format).to_string());
    }
    let storage = std::mem::take(file["storage"].as_object_mut().unwrap_or(&mut Map::new()));
    let mut contents = Contents { extras: read_extras(&file, &storage), ..Contents::of(Source::File, Vec::new()) };
    let envelopes = if is_envelope(&file) {
        vec![file]
    } else {
        std::mem::take(file["records"].as_array_mut().unwrap_or(&mut Vec::new()))
    };
    let others = by_id(&envelopes);
    for envelope in &envelopes {
        let key = Slot::Record.key_for(envelope["id"].as_str().unwrap_or_default());
        let as_it_was = Unreadable { key, text: envelope.to_string(), reason: String::new() };
        take_in(&mut contents, as_it_was, read_item(envelope.clone(), &others));
    }
    let only_bad_records = contents.items.is_empty() && storage.is_empty();
    read_storage(&mut contents, &storage);
    // Format 1's backups do not say what they are, but nothing else holds a table or several characters.
    let count = |kind| contents.items.iter().filter(|item| item.record.kind() == kind).count();
    let has_a_table = count(RecordKind::Table) > 0 && !contents.extras.is_adventure;
    contents.extras.is_backup |= has_a_table || count(RecordKind::Woin) + count(RecordKind::Lucky) > 1;
    match contents.unreadable.first() {
        Some(bad) if only_bad_records => refuse(format!("That Pipsheet file cannot be read. {}", bad.reason)),
        None if contents.is_empty() => refuse("That Pipsheet file has nothing in it."),
        _ => Ok(contents),
    }
}

/// Finds the records that came together, for a migration that needs another.
pub(super) fn by_id(envelopes: &[Value]) -> impl Fn(&str) -> Option<Value> {
    let index: BTreeMap<&str, &Value> = envelopes.iter().filter_map(|it| Some((it["id"].as_str()?, it))).collect();
    move |id| index.get(id).copied().cloned()
}

fn text_at<'a>(storage: &'a Map<String, Value>, key: &str) -> &'a str {
    storage.get(key).and_then(Value::as_str).unwrap_or_default()
}

/// A line of a log as it is stored. One that could not be read travels as text.
fn as_stored(line: &Value) -> String {
    line.as_str().map_or_else(|| line.to_string(), |text| text.replace(['\n', '\r'], " "))
}

fn latest_lines(log: &Value) -> &[Value] {
    log.as_array().map_or(&[], |lines| &lines[lines.len().saturating_sub(2 * LOG_LENGTH)..])
}

fn stored_log(storage: &Map<String, Value>, whose: &str) -> Value {
    let lines = text_at(storage, &Slot::Log.key_for(whose)).lines();
    lines.map(|line| parse_json(line).unwrap_or_else(|_| line.into())).collect()
}

fn read_extras(file: &Value, storage: &Map<String, Value>) -> Extras {
    let setting = |setting: &'static str| {
        let value = file["settings"][setting].as_str();
        let value = value.unwrap_or_else(|| text_at(storage, &Slot::Setting.key_for(setting)));
        (!value.is_empty() && check_text(value).is_ok()).then(|| (setting, value.to_owned()))
    };
    let dice_log = file.get("dice_log").cloned().unwrap_or_else(|| stored_log(storage, &DICE_LOG.to_string()));
    Extras {
        is_backup: file["settings"].is_object() || !storage.is_empty(),
        is_adventure: file["adventure"] == true,
        settings: preferences().filter_map(setting).collect(),
        log_lines: vec![(DICE_LOG, latest_lines(&dice_log).iter().map(as_stored).collect())],
    }
}

/// Raw keys and values: all of storage from the rescue panel, or a backup's unreadable records.
fn read_storage(contents: &mut Contents, storage: &Map<String, Value>) {
    for key in storage.keys() {
        let Some(name) =
            StoreKey::read(key).filter(|key| matches!(key.slot, Slot::Record | Slot::Kept)).map(|key| key.name)
        else {
            continue;
        };
        let text = whole_text(text_at(storage, key), text_at(storage, &Slot::Encounters.key_for(name)));
        let envelope = parse_json(&text).map(|mut envelope| {
            if let Some(fields) = envelope.as_object_mut() {
                fields.entry("log").or_insert_with(|| stored_log(storage, name));
                fields.entry("portrait").or_insert_with(|| text_at(storage, &Slot::Portrait.key_for(name)).into());
            }
            envelope
        });
        let others = |id: &str| parse_json(text_at(storage, &Slot::Record.key_for(id))).ok();
        let as_it_was = Unreadable { key: key.clone(), text, reason: String::new() };
        take_in(contents, as_it_was, envelope.and_then(|envelope| read_item(envelope, &others)));
    }
}

/// A record that cannot be read is passed on as it was, and blocks no other.
fn take_in(contents: &mut Contents, as_it_was: Unreadable, read: Result<(Item, Vec<String>), Refusal>) {
    match read {
        Ok((mut item, unread_lines)) => {
            let id = item.record.id;
            // A second version of one record comes in beside the first.
            item.foreign = contents.items.iter().any(|known| known.record.id == id);
            contents.items.push(item);
            contents.extras.log_lines.push((id, unread_lines));
        }
        Err(refusal) => contents.unreadable.push(Unreadable { reason: refusal.0, ..as_it_was }),
    }
}

/// Also returns the lines of its log that could not be read.
pub(super) fn read_item(mut envelope: Value, others: OtherRecords) -> Result<(Item, Vec<String>), Refusal> {
    let mut warnings = Vec::new();
    if let Err(refusal) = check_portrait(envelope["portrait"].as_str().unwrap_or_default()) {
        warnings.push(format!("The portrait was left out. {refusal}"));
        envelope["portrait"] = Value::Null;
    }
    let (mut log, mut unread) = (Vec::new(), Vec::new());
    for line in latest_lines(&envelope["log"]) {
        match read_log_entry(line) {
            Ok(entry) => log.push(entry),
            Err(_) => unread.push(as_stored(line)),
        }
    }
    if !unread.is_empty() {
        let rolls = counted(unread.len() as i32, "logged roll", "logged rolls");
        warnings.push(format!("{rolls} could not be read, and will be kept out of sight."));
    }
    let log = log.split_off(log.len().saturating_sub(LOG_LENGTH));
    let (version, versions) = (envelope["version"].clone(), envelope["versions"].as_str().unwrap_or_default().into());
    let record = read_envelope(envelope, others).map_err(|error| error.to_string())?.record;
    match &record.body {
        Body::Pack(pack) => warnings.extend(pack.problems(None).into_iter().take(MOST_PROBLEMS)),
        // Only here, so that one that an earlier release let into storage still opens.
        Body::Table(table) if table.seats.len() > MOST_SEATS => {
            return refuse(format!("A table seats at most {MOST_SEATS}, and this one has {}.", table.seats.len()));
        }
        _ => {}
    }
    Ok((Item { sent: Sent::with(&record, &version), versions, record, log, warnings, ..Item::default() }, unread))
}
