//! Foes before they come to the table.

mod bestiary;
mod encounter;
mod hazard;
mod treasure;

pub use bestiary::{Bestiary, BestiaryEntry, BestiaryFilter};
pub use encounter::{Encounter, FoeGroup};
pub use hazard::Hazard;
pub use treasure::{Loot, Treasure};
