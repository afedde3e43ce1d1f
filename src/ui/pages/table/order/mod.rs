//! The turn order, and each combatant in it.

mod combatant;
mod list;
mod row;

pub use list::order;
