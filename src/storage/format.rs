//! The versioned envelope. Storage, files and links all come in through [`read_envelope`].

use serde_json::Value;

use super::Record;
use super::json::{compacted, name_rows};
use super::limits::check_sizes;
use crate::basics::Refusal;

/// Rewrites an envelope of one format as the next.
pub type Migration = fn(&mut Value);

/// The first entry takes format 1 to 2, and so on. Never edit one that has been released.
const MIGRATIONS: &[Migration] = &[number_log_lines];

pub const FORMAT: u64 = MIGRATIONS.len() as u64 + 1;

/// From 1 to 2. A stored log outlives the format that it began in, so each of its lines says which it is in.
fn number_log_lines(envelope: &mut Value) {
    let lines = envelope.get_mut("log").and_then(Value::as_array_mut).into_iter().flatten();
    for line in lines.filter_map(Value::as_object_mut).filter(|line| !line.contains_key("format")) {
        line.insert("format".into(), 2.into());
    }
}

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

    /// The same, for a caller that has the record's [`Record::content`] already.
    pub(super) fn envelope_around(&self, content: &Value) -> Value {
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

pub fn read_envelope(envelope: Value) -> Result<Stored, ReadError> {
    read_envelope_with(envelope, MIGRATIONS)
}

/// Brings an envelope, and any log in it, up to the present format.
pub(crate) fn migrate(envelope: &mut Value) -> Result<(), ReadError> {
    migrate_with(envelope, MIGRATIONS).map(drop)
}

/// Says whether there was anything to do.
fn migrate_with(envelope: &mut Value, migrations: &[Migration]) -> Result<bool, ReadError> {
    let format =
        envelope["format"].as_u64().filter(|format| *format > 0).ok_or_else(|| damaged("It has no format number."))?;
    let to_run =
        usize::try_from(format - 1).ok().and_then(|from| migrations.get(from..)).ok_or(ReadError::TooNew(format))?;
    check_sizes(&envelope["data"])?;
    for (migration, reached) in to_run.iter().zip(format + 1..) {
        migration(envelope);
        envelope["format"] = reached.into();
    }
    Ok(!to_run.is_empty())
}

fn damaged(reason: &str) -> ReadError {
    ReadError::Damaged(reason.into())
}

pub fn read_envelope_with(mut envelope: Value, migrations: &[Migration]) -> Result<Stored, ReadError> {
    let migrated = migrate_with(&mut envelope, migrations)?;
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
        migrated,
    })
}
