//! Our own files: exports, backups, and the rescue panel's dump of storage. See docs/file-format.md.

use serde_json::{Map, Value};

use super::parcel::{Contents, Extras};
use super::{Item, Parcel};
use crate::basics::{RecordId, Refusal, counted, refuse};
use crate::sheet::LOG_LENGTH;
use crate::storage::{
    Arrival, Body, DICE_LOG, FORMAT, Library, MAX_FILE, ReadError, Record, RecordKind, Slot, StoreKey, Unreadable,
    check_portrait, check_text, parse_json, preferences, read_envelope, read_log_entry,
};

const APP: &str = "pipsheet";
/// Of a pack's, in a preview. Its own page lists them all.
const MOST_PROBLEMS: usize = 20;

pub fn file_name(name: &str) -> String {
    let words: Vec<&str> =
        name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").to_lowercase().chars().take(60).collect();
    format!("{}.pipsheet.json", crate::basics::or_else(&stem, "character"))
}

/// One record, with its game and organisations.
pub fn export_file(library: &Library, id: RecordId) -> String {
    as_text(&file_of(library, &mut library.shelf().with_dependencies(id).into_iter().map(|record| &**record)))
}

/// Everything but restore points: the trash, edits that could not be saved, unreadable records as they are, the Dice
/// page's log and the settings.
pub fn backup_file(library: &Library) -> String {
    let mut file = file_of(library, &mut library.shelf().all().map(|record| &**record));
    for kept in library.unreadable() {
        file["storage"][&kept.key] = kept.text.as_str().into();
    }
    file["dice_log"] = library.log_as_json(DICE_LOG).into();
    file["settings"] = Map::new().into();
    for setting in preferences().filter(|&setting| !library.setting_at(setting).is_empty()) {
        file["settings"][setting] = library.setting_at(setting).into();
    }
    as_text(&file)
}

fn file_of(library: &Library, records: &mut dyn Iterator<Item = &Record>) -> Value {
    let with_log = |record: &Record| {
        let (mut envelope, log) = (record.envelope(), library.log_as_json(record.id));
        if !log.is_empty() {
            envelope["log"] = log.into();
        }
        envelope
    };
    let mut file = Value::Null;
    file["app"] = APP.into();
    file["format"] = FORMAT.into();
    file["records"] = records.map(with_log).collect();
    file
}

/// Indenting must not take a full backup past the size that can be imported.
fn as_text(file: &Value) -> String {
    Some(format!("{file:#}\n")).filter(|pretty| pretty.len() <= MAX_FILE).unwrap_or_else(|| file.to_string())
}

pub fn is_ours(file: &Value) -> bool {
    file["app"] == APP || is_envelope(file)
}

fn is_envelope(file: &Value) -> bool {
    file["format"].is_number() && file["kind"].is_string() && file["id"].is_string()
}

pub(super) fn read_file(mut file: Value) -> Result<Contents, Refusal> {
    if let Some(format) = file["format"].as_u64().filter(|format| *format > FORMAT) {
        return refuse(ReadError::TooNew(format).to_string());
    }
    let storage = std::mem::take(file["storage"].as_object_mut().unwrap_or(&mut Map::new()));
    let parcel = Parcel { source: "Pipsheet file", ..Parcel::default() };
    let mut contents = Contents { parcel, extras: read_extras(&file, &storage) };
    let envelopes = if is_envelope(&file) {
        vec![file]
    } else {
        std::mem::take(file["records"].as_array_mut().unwrap_or(&mut Vec::new()))
    };
    for envelope in envelopes {
        let key = Slot::Record.key_for(envelope["id"].as_str().unwrap_or_default());
        take_in(&mut contents, Unreadable { key, text: envelope.to_string(), reason: String::new() }, Ok(envelope));
    }
    let only_bad_records = contents.parcel.items.is_empty() && storage.is_empty();
    read_storage(&mut contents, &storage);
    // Format 1's backups do not say what they are, but nothing else holds a table or several characters.
    let bodies = || contents.parcel.items.iter().map(|item| &item.arrival.record.body);
    let count = |kind| bodies().filter(|body| body.kind() == kind).count();
    contents.extras.is_backup |= count(RecordKind::Table) > 0 || count(RecordKind::Woin) + count(RecordKind::Lucky) > 1;
    match contents.parcel.unreadable.first() {
        Some(bad) if only_bad_records => refuse(format!("That Pipsheet file cannot be read. {}", bad.reason)),
        None if contents.parcel.items.is_empty() && contents.extras.is_empty() => {
            refuse("That Pipsheet file has nothing in it.")
        }
        _ => Ok(contents),
    }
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
        let text = text_at(storage, key);
        let envelope = parse_json(text).map(|mut envelope| {
            if let Some(fields) = envelope.as_object_mut() {
                fields.entry("log").or_insert_with(|| stored_log(storage, name));
                fields.entry("portrait").or_insert_with(|| text_at(storage, &Slot::Portrait.key_for(name)).into());
            }
            envelope
        });
        take_in(contents, Unreadable { key: key.clone(), text: text.into(), reason: String::new() }, envelope);
    }
}

/// A record that cannot be read is passed on as it was, and blocks no other.
fn take_in(Contents { parcel, extras }: &mut Contents, as_it_was: Unreadable, envelope: Result<Value, Refusal>) {
    match envelope.and_then(read_item) {
        Ok((mut item, unread_lines)) => {
            let id = item.arrival.record.id;
            // A second version of one record comes in beside the first.
            item.foreign = parcel.items.iter().any(|known| known.arrival.record.id == id);
            parcel.items.push(item);
            extras.log_lines.push((id, unread_lines));
        }
        Err(refusal) => parcel.unreadable.push(Unreadable { reason: refusal.0, ..as_it_was }),
    }
}

/// Also returns the lines of its log that could not be read.
pub(super) fn read_item(mut envelope: Value) -> Result<(Item, Vec<String>), Refusal> {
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
    let record = read_envelope(envelope).map_err(|error| error.to_string())?.record;
    if let Body::Pack(pack) = &record.body {
        warnings.extend(pack.problems(None).into_iter().take(MOST_PROBLEMS));
    }
    Ok((Item { arrival: Arrival { record, log }, warnings, ..Item::default() }, unread))
}
