//! What sheets of either game have in common: the roll log, field changes and the undo history.

mod acting;
mod changes;
mod commands;
mod follow_up;
mod log;
mod logging;
mod reacting;
mod undo_history;

pub use acting::confirm_hit;
pub(crate) use changes::{Change, Key, apply, difference, revive_rows};
pub use commands::{HitTaken, roll_on_sheet, roll_pool, roll_scale, take_harm, take_hit};
pub use follow_up::FollowUp;
pub use log::{EntryKind, LOG_LENGTH, LogEntry, LoggedRoll, Mark, Repeat};
pub use reacting::HitReactions;
pub use undo_history::Past;
pub(crate) use undo_history::{UndoHistory, UndoStep};
