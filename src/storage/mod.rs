//! The saved format, and the library of records that is kept in it, over a key-value store.
//!
//! Each folder imports only from those above it in this list.

mod migrations;

mod format;

mod shelf;

mod library;

pub use format::{Body, MAX_FIELD, Record, RecordKind, Slot, parse_json, read_envelope, read_log_entry};
pub(crate) use format::{
    MAX_FILE, MAX_PORTRAIT, MAX_ROWS, ReadError, StoreKey, check_portrait, check_text, whole_text,
};
pub use library::{
    BUDGET, Edit, HISTORY_LENGTH, Library, MemoryStore, Moment, Reason, Replay, RestorePoint, Setting, Store,
    StoreFull, Unreadable, backups, space,
};
pub(crate) use library::{DICE_LOG, Import, preferences, room_to_import};
pub use migrations::{FORMAT, NewActions, OtherRecords};
pub use shelf::{Affected, Draft, NPC_FOLDER, Named, Renaming, Shelf};
