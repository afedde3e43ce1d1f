//! The table's record, and the commands that reach several parts of it.

mod adventures;
mod ambushing;
mod attacks;
mod fighting;
mod hazards;
mod initiative;
mod parts;
mod passing_time;
mod pending;
mod preparing;
mod seating;
mod spoils;
mod table;
mod turns;
mod upkeep;

pub use attacks::Aim;
pub use pending::{AttackRoll, PendingHit};
pub use spoils::Spoils;
pub use table::Table;
pub use turns::{NextTurn, Turns};
