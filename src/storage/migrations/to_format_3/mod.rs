//! From format 2 to format 3, with a file for each subject.

mod before_actions;
mod character;
mod log;
mod lucky;
mod table;

use serde_json::Value;

use super::others::OtherRecords;

/// Each subject is given every envelope, and goes by its `kind`. A table's sheets are migrated before they move.
pub fn envelope(envelope: &mut Value, others: OtherRecords) {
    character::envelope(envelope);
    lucky::envelope(envelope, others);
    table::envelope(envelope, others);
    before_actions::envelope(envelope);
}

pub fn log_line(line: &mut Value) {
    log::sort_into_kinds(line);
}
