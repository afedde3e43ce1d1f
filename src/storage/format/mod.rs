//! Records and log lines as text, with their limits and their keys. See docs/file-format.md.

mod before_actions;
mod envelope;
mod json;
mod keys;
mod limits;
mod log_line;
mod prepared;
mod record;

pub use envelope::{ReadError, Stored, read_envelope};
pub use json::name_rows;
pub use keys::{Slot, StoreKey};
pub use limits::{MAX_FIELD, MAX_FILE, MAX_PORTRAIT, MAX_ROWS, check_portrait, check_sizes, check_text, parse_json};
pub use log_line::read_log_entry;
pub(crate) use prepared::{Prepared, whole_text};
pub use record::{Body, Record, RecordKind};
