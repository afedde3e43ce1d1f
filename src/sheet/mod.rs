//! What sheets of either game have in common: the roll log, field changes and the undo history.

mod changes;
mod log;
mod logging;
mod undo_history;

pub(crate) use changes::revive_rows;
pub use changes::{Change, Key, apply, difference};
pub use log::{EntryKind, LOG_LENGTH, LogEntry, LoggedRoll, Mark, Repeat};
pub use undo_history::{Past, UndoHistory, UndoStep};
