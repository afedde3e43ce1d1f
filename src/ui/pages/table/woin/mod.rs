//! A WOIN combatant's part of the screen.

mod action_list;
mod ambush;
mod attack;
mod check;
mod due;
mod exploits;

pub use ambush::ambush_button;
pub use attack::attack;
pub use check::check_button;
pub use due::due;
pub use exploits::exploits;
