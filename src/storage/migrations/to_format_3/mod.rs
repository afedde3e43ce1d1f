//! From format 2 to format 3, with a file for each subject.

mod character;
mod log;

use serde_json::Value;

/// Each is given every envelope, and goes by its `kind`.
const OF_ENVELOPES: &[fn(&mut Value)] = &[character::envelope];

const OF_LOG_LINES: &[fn(&mut Value)] = &[log::sort_into_kinds];

pub fn envelope(envelope: &mut Value) {
    OF_ENVELOPES.iter().for_each(|migrate| migrate(envelope));
}

pub fn log_line(line: &mut Value) {
    OF_LOG_LINES.iter().for_each(|migrate| migrate(line));
}
