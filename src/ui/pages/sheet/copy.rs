//! The page of a foe or an ally who lives at the table. It can be played here, and its figures are changed there.

use super::{lucky, woin};
use crate::table::{Combatant, Seat, Table};
use crate::ui::prelude::*;

pub fn copy_sheet(table: Live<Table>, seat: Seat) -> View {
    let title = Combatant::of(&seat, &*app().shelf.peek()).title();
    let ((sheet, roller), own) = match seat.copy().is_some_and(|copy| copy.sheet().lucky().is_some()) {
        true => (lucky::copy_parts(table, &seat), "tracks"),
        false => (woin::copy_parts(table, &seat), "health, Luck, conditions"),
    };
    let ways = views![undo_buttons(), link("button", &Route::Table, views![span("", "To the table")])];
    crate::browser::focus::set_title(&title);
    let header = plain_header(&title, &format!("A copy at the table, with its own {own} and rolls."), ways);
    block("with-dock", views![block("sheet", views![header, sheet]), roller])
}
