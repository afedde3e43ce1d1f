//! The saved format, and the library of records that is kept in it, over a key-value store.

mod budget;
mod copies;
mod format;
mod importing;
mod json;
mod keys;
mod library;
mod limits;
mod logs;
mod record;
mod restore_points;
mod saving;
mod settings;
mod shelf;
mod store;
mod undo;

pub use budget::{BUDGET, Usage};
pub use format::{FORMAT, Migration, ReadError, Stored, read_envelope, read_envelope_with};
pub use importing::{Arrival, Delivery};
pub use json::{compact, without_row_ids};
pub use keys::{Slot, StoreKey};
pub use library::{Clock, Draft, Edit, Library, Moment, Unreadable};
pub use limits::{MAX_FIELD, MAX_FILE, MAX_PORTRAIT, MAX_ROWS, check_portrait, check_text, parse_json};
pub use logs::read_log_entry;
pub use record::{Body, Record, RecordKind};
pub use restore_points::RestorePoint;
pub use settings::Setting;
pub use shelf::Shelf;
pub use store::{MemoryStore, Store, StoreFull};
