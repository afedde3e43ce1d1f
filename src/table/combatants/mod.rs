//! A seat with its sheet, of whichever game.

mod changing;
mod combatant;
mod copy;
mod names;
mod sheet;

pub use combatant::{Combatant, Combatants, HitChance, Standing};
pub use copy::{Occupant, Originals, Seat, Seats, SheetCopy};
pub(super) use names::{number_apart, number_last};
pub(super) use sheet::NO_GAME;
pub use sheet::{Rolls, Sheet, Sheets};
