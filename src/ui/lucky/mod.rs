//! Lucky Number sheets, organisations and the game editor.

mod edit;
mod game_lists;
mod game_options;
mod game_page;
mod ladder;
mod organisation;
mod play;
mod points;
mod print;
mod rewards;
mod roller;
mod scale_editor;
mod tracks;

pub use game_page::game_page;
pub use ladder::{ladder, scale_table};
pub use organisation::organisation_sheet;
pub use roller::{aids, named};
pub use scale_editor::scale_fields;
pub use tracks::{damage_button, monitor_options, track_stepper};

use super::prelude::*;
use super::sheet::{by_mode, header, print_entries, print_sheet};
use crate::lucky::{Character, Game};

/// A character with the game that they play.
#[derive(Clone, Copy)]
pub struct Player {
    pub id: RecordId,
    pub character: Place<Character>,
    pub game: Live<Game>,
}

impl Player {
    pub fn new(id: RecordId) -> Self {
        let character = app().lucky(id);
        Self { id, character, game: game_of(character.map(|character| character.game)) }
    }
}

pub fn game_of(id: Live<RecordId>) -> Live<Game> {
    let record = id.map(|&id| app().shelf.get().only(id));
    record.map(move |shelf| shelf.game(*id.get()).cloned().unwrap_or_default())
}

pub fn sheet(id: RecordId) -> View {
    let player = Player::new(id);
    let roller = roller::Roller::new(id, Some(player), player.game);
    let subtitle = app()
        .shelf
        .map(move |shelf| shelf.get(id).map(|record| super::home::summary(record, shelf)).unwrap_or_default());
    let game_is_missing = problem(move || {
        let missing = app().shelf.get().game(player.character.get().game).is_none();
        missing.then(|| "This character's game is not on this device. Their values are kept. Import the game, or choose another in Edit.".into())
    });
    let content = by_mode(id, move || play::play(player, roller), move || edit::edit(player));
    let main =
        block("sheet", views![header(id, text(move || subtitle.cloned()), print_entries), game_is_missing, content]);
    let side = by_mode(id, move || roller.view(), move || points::budget_panel(player));
    group(views![block("with-dock", views![main, side]), print_sheet(move |blank| print::paper(player, blank))])
}
