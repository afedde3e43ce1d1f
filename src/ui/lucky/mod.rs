//! The parts of the Lucky Number System that more than one page shows.

mod aids;
mod damage;
mod ladder;
mod monitors;
mod scale_editor;

pub use aids::{aids, named};
pub use damage::damage_button;
pub use ladder::{ladder, scale_table};
pub use monitors::{level, monitor, monitor_options, track_stepper};
pub use scale_editor::{scale_editor, scale_fields};

use crate::lucky::{Character, Game};
use crate::ui::prelude::*;

/// A character with the game that they play.
#[derive(Clone, Copy)]
pub struct Player {
    pub id: RecordId,
    pub character: Place<Character>,
    pub game: Live<Game>,
}

impl Player {
    pub fn new(id: RecordId) -> Self {
        let character = *app().lucky(id);
        Self { id, character, game: game_of(character.map(|character| character.game)) }
    }
}

pub fn game_of(id: Live<RecordId>) -> Live<Game> {
    let record = id.map(|&id| app().shelf.get().only(id));
    record.map(move |shelf| shelf.game(*id.get()).cloned().unwrap_or_default())
}
