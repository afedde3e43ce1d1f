//! Writes our own files: exports and backups. See docs/file-format.md.

use serde_json::{Map, Value};

use crate::basics::{RecordId, or_else};
use crate::exchange::handover::Ancestry;
use crate::storage::{Body, DICE_LOG, FORMAT, Library, MAX_FILE, Record, preferences};
use crate::table::Table;

/// What a file of ours says that it is from.
pub const APP: &str = "pipsheet";

pub fn file_name(name: &str) -> String {
    let words: Vec<&str> =
        name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").to_lowercase().chars().take(60).collect();
    format!("{}.pipsheet.json", or_else(&stem, "character"))
}

/// One record, with its game and organisations. `version` is as for a link.
pub fn export_file(library: &Library, id: RecordId, version: &Ancestry) -> String {
    let records = library.shelf().with_dependencies(id);
    let envelopes = records.iter().map(|record| {
        let mut envelope = with_log(library, &record.as_sent());
        if record.id == id && !version.is_empty() {
            envelope["version"] = version.to_json();
        }
        envelope
    });
    as_text(&file_of(envelopes.collect()))
}

/// A table with only an adventure on it, and the games of its foes. Importing it adds its encounters to the open table.
pub fn adventure_file(library: &Library, id: RecordId, adventure: Table) -> String {
    let mut shelf = library.shelf().clone();
    shelf.put(Record::new(id, Body::Table(Box::new(adventure))));
    let mut file =
        file_of(shelf.with_dependencies(id).iter().map(|record| with_log(library, &record.as_sent())).collect());
    file["adventure"] = true.into();
    as_text(&file)
}

/// Everything but restore points: the trash, edits that could not be saved, unreadable records as they are, the Dice
/// page's log and the settings.
pub fn backup_file(library: &Library) -> String {
    let with_versions = |record: &Record| {
        let mut envelope = with_log(library, record);
        library.versions.get(record.id).into_iter().for_each(|text| envelope["versions"] = text.into());
        envelope
    };
    let mut file = file_of(library.shelf().all().map(|record| with_versions(record)).collect());
    for kept in library.unreadable() {
        file["storage"][&kept.key] = kept.text.as_str().into();
    }
    file["dice_log"] = library.logs.as_json(DICE_LOG).into();
    file["settings"] = Map::new().into();
    for setting in preferences().filter(|&setting| !library.settings.get_at(setting).is_empty()) {
        file["settings"][setting] = library.settings.get_at(setting).into();
    }
    as_text(&file)
}

fn with_log(library: &Library, record: &Record) -> Value {
    let (mut envelope, log) = (record.envelope(), library.logs.as_json(record.id));
    if !log.is_empty() {
        envelope["log"] = log.into();
    }
    envelope
}

fn file_of(envelopes: Vec<Value>) -> Value {
    let mut file = Value::Null;
    file["app"] = APP.into();
    file["format"] = FORMAT.into();
    file["records"] = envelopes.into();
    file
}

/// Indenting must not take a full backup past the size that can be imported.
fn as_text(file: &Value) -> String {
    Some(format!("{file:#}\n")).filter(|pretty| pretty.len() <= MAX_FILE).unwrap_or_else(|| file.to_string())
}
