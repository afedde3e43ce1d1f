//! The versioned envelope. Storage, files and links all come in through [`read_envelope`].

use serde_json::Value;

use super::json::{compacted, name_rows};
use super::limits::check_sizes;
use super::record::Record;
use crate::basics::Refusal;
use crate::storage::migrations::{FORMAT, OtherRecords, migrate_envelope};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ReadError {
    #[error("It was saved by a newer Pipsheet (format {0}). Update the app to open it.")]
    TooNew(u64),
    #[error("{0}")]
    Damaged(#[from] Refusal),
}

/// A record, with what its envelope said.
#[derive(Clone, Debug, PartialEq)]
pub struct Stored {
    pub record: Record,
    pub revision: u64,
    pub migrated: bool,
}

impl Record {
    /// With the portrait, and without blank fields.
    pub fn envelope(&self) -> Value {
        self.envelope_around(&self.content())
    }

    /// The same, for a caller that has the record's content already.
    pub(crate) fn envelope_around(&self, content: &Value) -> Value {
        let mut envelope = compacted(content);
        if envelope.get("data").is_none() {
            envelope["data"] = serde_json::Map::new().into();
        }
        envelope["format"] = FORMAT.into();
        envelope["id"] = self.id.to_string().into();
        envelope["modified"] = self.modified.into();
        envelope
    }
}

/// Reads the number of a format that this release can open.
pub(super) fn check_format(number: &Value) -> Result<u64, ReadError> {
    match number.as_u64() {
        None | Some(0) => Err(damaged(&format!("It has no format number, such as \"format\": {FORMAT}."))),
        Some(format) if format > FORMAT => Err(ReadError::TooNew(format)),
        Some(format) => Ok(format),
    }
}

const NO_ID: &str = "Its id must be a UUID, such as 5eed0000-0000-4000-8000-0000000000aa: \
    digits and the letters a to f, in groups of 8, 4, 4, 4 and 12.";

fn damaged(reason: &str) -> ReadError {
    ReadError::Damaged(reason.into())
}

/// Names the rows that have no id by counting, which gives every tab the same ones.
pub(super) fn number_rows(data: &mut Value) {
    let mut last_id = 100_000_000;
    name_rows(data, &mut || {
        last_id += 1;
        last_id
    });
}

pub fn read_envelope(mut envelope: Value, others: OtherRecords) -> Result<Stored, ReadError> {
    let format = check_format(&envelope["format"])?;
    check_sizes(&envelope["data"])?;
    migrate_envelope(&mut envelope, format, others);
    let id = envelope["id"].as_str().and_then(|id| id.parse().ok()).ok_or_else(|| damaged(NO_ID))?;
    // Links leave row ids out.
    number_rows(&mut envelope["data"]);
    let modified = envelope["modified"].as_i64().unwrap_or(0).clamp(0, 253_402_300_800_000);
    Ok(Stored {
        record: Record::from_content(id, modified, &envelope)?.with_prepared_in(&envelope)?,
        revision: envelope["revision"].as_u64().unwrap_or(0),
        migrated: format < FORMAT,
    })
}
