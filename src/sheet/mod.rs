//! What sheets of either game have in common: the roll log, field changes and the undo history.

mod changes;
mod log;
mod logging;
mod undo_history;

pub(crate) use changes::{Change, Key, apply, difference, revive_rows};
pub use log::{EntryKind, LOG_LENGTH, LogEntry, LoggedRoll, Mark, Repeat};
pub use undo_history::Past;
pub(crate) use undo_history::{UndoHistory, UndoStep};
