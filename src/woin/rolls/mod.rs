//! From what a player has tapped to a pool, a roll and what it means.

mod attack;
mod check;
mod damage;
mod lines;
mod offers;
mod outcome;
mod plan;
mod positions;
mod situations;
mod tasks;

pub use attack::Attack;
pub use check::{Basis, Check, Opposition};
pub use damage::Trade;
pub use lines::ActionLine;
pub use offers::{ActionOffer, Usualness};
pub use outcome::{Outcome, Verdict};
pub use plan::Plan;
use positions::Position;
pub(crate) use positions::{POSITIONS, PositionOffer};
pub use tasks::{Progress, contest_chance, extended_task_chance, group_chance, group_chance_to_beat, group_needs};
