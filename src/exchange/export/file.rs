//! Writes our own files: exports and backups. See docs/file-format.md.

use serde_json::{Map, Value};

use crate::basics::{RecordId, or_else};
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

/// One record, with its game and organisations.
pub fn export_file(library: &Library, id: RecordId) -> String {
    as_text(&file_of(library, &mut library.shelf().with_dependencies(id).into_iter().map(|record| &**record)))
}

/// A table with only an adventure on it, and the games of its foes. Importing it adds its encounters to the open table.
pub fn adventure_file(library: &Library, id: RecordId, adventure: Table) -> String {
    let mut shelf = library.shelf().clone();
    shelf.put(Record::new(id, Body::Table(Box::new(adventure))));
    let mut file = file_of(library, &mut shelf.with_dependencies(id).into_iter().map(|record| &**record));
    file["adventure"] = true.into();
    as_text(&file)
}

/// Everything but restore points: the trash, edits that could not be saved, unreadable records as they are, the Dice
/// page's log and the settings.
pub fn backup_file(library: &Library) -> String {
    let mut file = file_of(library, &mut library.shelf().all().map(|record| &**record));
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

fn file_of(library: &Library, records: &mut dyn Iterator<Item = &Record>) -> Value {
    let with_log = |record: &Record| {
        let (mut envelope, log) = (record.envelope(), library.logs.as_json(record.id));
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
