//! What sheets of either game have in common: the roll log, field changes and the undo history.

mod changes;
mod history;
mod log;

pub(crate) use changes::revive_rows;
pub use changes::{Change, Key, apply, difference};
pub use history::{History, UndoStep};
pub use log::{LOG_LENGTH, LogEntry};
