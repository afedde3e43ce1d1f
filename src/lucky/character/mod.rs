//! Characters and organisations, each in a game. They know no challenge.

mod changing_game;
mod combat;
mod example;
mod following;
mod lucky_number;
mod organisation;
mod points;
mod prize;
mod problems;
mod quick_foe;
mod rewards;
mod sheet;
mod surprise;
mod tracks;

pub use changing_game::FormerGame;
pub use example::example;
pub use lucky_number::LuckyNumber;
pub use organisation::{Aspect, AspectAbility, AspectMonitor, Organisation};
pub use points::Budget;
pub use prize::Prize;
pub use quick_foe::{Arms, QuickFoe};
pub use rewards::{Award, Points};
pub use sheet::{Armor, Background, Character, Rating, Weapon};
pub use tracks::Track;
