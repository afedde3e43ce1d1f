//! A Lucky Number combatant's part of the screen.

mod attack;
mod check;

pub use attack::attack;
pub use check::check_button;
