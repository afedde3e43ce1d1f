//! Encounters that are prepared ahead, and the one that is on the table.

mod editor;
mod extras;
mod hazards;
mod list;
mod running;

pub use list::open;
pub use running::running;
