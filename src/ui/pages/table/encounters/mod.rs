//! Encounters that are prepared ahead, and the one that is on the table.

mod editor;
mod extras;
mod hazards;
mod list;
mod running;

use crate::table::{Encounter, Table};
use crate::ui::prelude::Place;
pub use list::open;
pub use running::running;

fn all_of(table: Place<Table>) -> Place<Vec<Encounter>> {
    table.at(|table| &*table.encounters, |table| &mut *table.encounters)
}
