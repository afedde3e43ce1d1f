//! What's OLD is NEW. Each folder imports only from those above it in this list, and by their own paths.
//!
//! The tables in them are abridged and changed from the WOIN Rules Reference Document. See [`CREDIT`].

mod character;

mod actions;

mod rolls;

mod combat;
pub mod pack;

pub mod build;

mod rulings;

pub use actions::*;
pub use character::*;
pub use combat::*;
pub use rolls::*;
pub use rulings::{CREDIT, RULINGS};
