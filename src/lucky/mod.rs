//! Tom Ayers's Lucky Number System: scales, games, characters, challenges, combat and rewards.

// Each imports only from those above it.
mod game;

mod character;

mod challenge;

mod rulings;

pub use challenge::*;
pub use character::*;
pub use game::*;
pub(crate) use rulings::FIGHT_RULINGS;
pub use rulings::{CREDIT, RULINGS};
