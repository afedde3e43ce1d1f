//! Lucky Number characters and organisations.

mod edit;
mod game_field;
mod organisation;
mod phone;
mod play;
mod points;
mod print;
mod rewards;
mod roller;
mod tracks;

pub use organisation::organisation_sheet;

use super::frame::{by_mode, fitted_header};
use crate::table::{Seat, Table};
use crate::ui::forms::paper::{print_entries, print_sheet};
use crate::ui::lucky::Player;
use crate::ui::prelude::*;
use crate::ui::records::summary;

pub fn lucky_sheet(id: RecordId) -> View {
    ready_later_code();
    let player = Player::new(id);
    let roller = roller::Roller::new(id, Some(player), player.game);
    let subtitle = app().shelf.map(move |shelf| shelf.get(id).map(|record| summary(record, shelf)).unwrap_or_default());
    let game_is_missing = problem(move || {
        let missing = app().shelf.get().game(player.character.get().game).is_none();
        missing.then(|| "This character's game is not on this device. Their values are kept. Import the game, or choose another in Edit.".into())
    });
    let content = by_mode(id, move || play::play(player, roller), move || later!(edit::edit, player: Player));
    let main = block("sheet", views![fitted_header(id, subtitle, print_entries), game_is_missing, content]);
    let side = by_mode(id, move || roller.view(), move || later!(points::budget_panel, player: Player));
    let paper = print_sheet(move |blank| views![later!(paper, player: Player, blank: bool)]);
    group(views![block("with-dock", views![main, side]), paper])
}

/// A copy's sheet in Play, and its roller.
pub fn copy_parts(table: Live<Table>, seat: &Seat) -> (View, View) {
    let player = Player::seated(table, seat);
    let roller = roller::Roller::of_a_copy(player);
    (play::play(player, roller), roller.view())
}

fn paper(player: Player, blank: bool) -> View {
    draw(move || group(print::paper(player, blank)))
}
