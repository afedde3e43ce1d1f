//! The versioned envelope. Storage, files and links all come in through [`read_envelope`].

use serde_json::Value;

use super::Record;
use super::json::{compact, name_rows};
use super::limits::check_sizes;
use crate::basics::Refusal;

/// Rewrites an envelope of one format as the next.
pub type Migration = fn(&mut Value);

/// The first entry takes format 1 to 2, and so on. Never edit one that has been released.
const MIGRATIONS: &[Migration] = &[];

pub const FORMAT: u64 = MIGRATIONS.len() as u64 + 1;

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
        let mut envelope = self.content();
        compact(&mut envelope);
        if envelope.get("data").is_none() {
            envelope["data"] = serde_json::Map::new().into();
        }
        envelope["format"] = FORMAT.into();
        envelope["id"] = self.id.to_string().into();
        envelope["modified"] = self.modified.into();
        envelope
    }
}

pub fn read_envelope(envelope: Value) -> Result<Stored, ReadError> {
    read_envelope_with(envelope, MIGRATIONS)
}

pub fn read_envelope_with(mut envelope: Value, migrations: &[Migration]) -> Result<Stored, ReadError> {
    let damaged = |reason: &str| ReadError::Damaged(reason.into());
    let format =
        envelope["format"].as_u64().filter(|format| *format > 0).ok_or_else(|| damaged("It has no format number."))?;
    let to_run =
        usize::try_from(format - 1).ok().and_then(|from| migrations.get(from..)).ok_or(ReadError::TooNew(format))?;
    check_sizes(&envelope["data"])?;
    for migrate in to_run {
        migrate(&mut envelope);
    }
    let id = envelope["id"].as_str().and_then(|id| id.parse().ok()).ok_or_else(|| damaged("It has no id."))?;
    // Links leave row ids out. Counting gives every tab the same ones.
    let mut last_id = 100_000_000;
    name_rows(&mut envelope["data"], &mut || {
        last_id += 1;
        last_id
    });
    let modified = envelope["modified"].as_i64().unwrap_or(0).clamp(0, 253_402_300_800_000);
    Ok(Stored {
        record: Record::from_content(id, modified, &envelope)?,
        revision: envelope["revision"].as_u64().unwrap_or(0),
        migrated: !to_run.is_empty(),
    })
}
