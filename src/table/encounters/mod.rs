//! Foes before they come to the table.

mod bestiary;
mod encounter;

pub use bestiary::{Bestiary, BestiaryEntry, BestiaryFilter};
pub use encounter::{Encounter, FoeGroup};
