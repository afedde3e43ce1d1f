//! One entry of a log, as it is stored and as it travels in a file.

use serde_json::Value;

use super::envelope::check_format;
use super::json::compacted;
use super::limits::check_sizes;
use crate::basics::{Refusal, Saved, from_json};
use crate::sheet::LogEntry;
use crate::storage::migrations::{FORMAT, migrate_log_line};
use crate::woin::Check;

pub fn read_log_entry(line: &Value) -> Result<LogEntry, Refusal> {
    check_sizes(line)?;
    let mut line = line.clone();
    // Only format 1 left its lines unnumbered.
    let format = line.as_object_mut().and_then(|fields| fields.remove("format")).unwrap_or(1.into());
    let format = check_format(&format).map_err(|error| error.to_string())?;
    migrate_log_line(&mut line, format);
    from_json(&line)
}

impl LogEntry {
    /// As it is stored, with its format number.
    pub(crate) fn as_line(&self) -> Value {
        let mut line = compacted(&self.to_json());
        // Most of a check is zeros, which would be a fifth of the line.
        if let Some(Value::Object(check)) = line.pointer_mut("/again/check") {
            let blank = Check::default().to_json();
            check.retain(|name, value| *value != 0 || blank[name] != 0);
        }
        line["format"] = FORMAT.into();
        line
    }
}
