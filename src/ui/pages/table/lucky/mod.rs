//! A Lucky Number combatant's part of the screen.

mod attack;
mod check;
mod prize;

pub use attack::attack;
pub use check::check_button;
pub use prize::{party_prize, prize_fields, waiting_prizes};
