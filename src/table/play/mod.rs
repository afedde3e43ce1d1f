//! The table's record, and the commands that reach several parts of it.

mod ambushing;
mod attacks;
mod fighting;
mod initiative;
mod passing_time;
mod pending;
mod preparing;
mod seating;
mod table;
mod turns;
mod upkeep;

pub use attacks::Aim;
pub use pending::{AttackRoll, PendingHit};
pub use table::Table;
pub use turns::{NextTurn, Turns};
