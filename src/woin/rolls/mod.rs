//! From what a player has tapped to a pool, a roll and what it means.

mod attack;
mod check;
mod outcome;
mod plan;
mod positions;
mod powers;
mod situations;
mod tasks;

pub use attack::{Attack, Trade};
pub use check::{Basis, Check};
pub use outcome::{Outcome, Verdict};
pub use plan::Plan;
pub(crate) use positions::Position;
pub use tasks::{Progress, contest_chance, extended_task_chance, group_chance, group_needs};
