//! Pools of dice: reading them, rolling them and their exact odds. Knows no game.

mod chance;
mod distribution;
mod notation;
mod odds;
mod pool;
mod roll;
mod sixes;
pub(crate) mod stored_roll;
mod typed;

pub use chance::Chance;
pub use distribution::Distribution;
pub(crate) use notation::has_dice;
pub use notation::{read_notation, read_target};
pub use odds::{Odds, Opposed, chance_with_one_more_exploding, chances_to_reach};
pub use pool::{MAX_DICE, MAX_TARGET, Pool, Term};
pub use roll::{Die, Roll, roll_die};
pub(crate) use sixes::can_show_three;
pub use typed::Typed;

/// The app's random generator. The browser seeds it from the system; tests seed it with a number.
pub type Generator = rand::rngs::ChaCha12Rng;
