//! The parts of the Lucky Number System that more than one page shows.

mod aids;
mod damage;
mod equipment;
mod ladder;
mod monitors;
mod scale_editor;
mod scale_strip;
mod success;

pub use aids::{aids, difficulty_chips, faces_field, named, using_field, values_to_roll};
pub use damage::damage_button;
pub use equipment::{equipment, wear};
pub use ladder::{ladder, scale_table};
pub use monitors::{level, monitor, monitor_options, track_counter, track_stepper};
pub use scale_editor::{pass_chart, scale_editor, scale_fields};
pub use scale_strip::scale_strip;
pub use success::success_button;

use crate::lucky::{Character, Game};
use crate::table::{Seat, Table};
use crate::ui::prelude::*;
use crate::ui::records::name_at_the_table;

/// A character, or at the table a copy of one, with the game that they play.
#[derive(Clone, Copy)]
pub struct Player {
    /// The saved sheet's, or a copy's own.
    pub id: RecordId,
    pub character: Saved<Character>,
    pub game: Live<Game>,
}

impl Player {
    pub fn new(id: RecordId) -> Self {
        Self::of(id, app().lucky(id))
    }

    pub fn seated(table: Live<Table>, seat: &Seat) -> Self {
        Self::of(seat.actor().unwrap_or_default(), app().seated_lucky(table, seat.id))
    }

    fn of(id: RecordId, character: Saved<Character>) -> Self {
        Self { id, character, game: game_of(character.map(|character| character.game)) }
    }

    /// For a message. A copy has its number.
    pub fn name(self) -> String {
        name_at_the_table(self.id)
    }
}

pub fn game_of(id: Live<RecordId>) -> Live<Game> {
    let record = id.map(|&id| app().shelf.get().only(id));
    record.map(move |shelf| shelf.game(*id.get()).cloned().unwrap_or_default())
}
