//! A WOIN combatant's part of the screen.

mod action_list;
mod attack;
mod check;
mod due;
mod exploits;

pub use attack::attack;
pub use check::check_button;
pub use due::due;
pub use exploits::exploits;
