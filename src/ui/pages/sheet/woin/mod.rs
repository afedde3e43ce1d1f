//! The WOIN sheet.

mod action_list;
mod choices;
mod edit;
mod equipment;
mod exploits;
mod follow_up;
mod ledger;
mod life_path;
mod luck;
mod pack;
mod phone;
mod pickers;
mod play;
mod pockets;
mod power_fields;
mod powers;
mod print;
mod roll_chips;
mod roll_options;
mod roller;
mod tiles;
mod using;

use super::frame::{by_mode, fitted_header};
use crate::table::{Seat, Table};
use crate::ui::forms::paper::{print_entries, print_sheet};
use crate::ui::prelude::*;
use crate::ui::woin::Actor;
use crate::woin::Character;

/// A copy's sheet in Play, and its roller.
pub fn copy_parts(table: Live<Table>, seat: &Seat) -> (View, View) {
    let roller = roller::Roller::new(Actor::seated(table, seat));
    (play::play(roller), roller.view())
}

pub fn woin_sheet(id: RecordId) -> View {
    ready_later_code();
    let actor = Actor::new(id);
    let roller = roller::Roller::new(actor);
    let descriptor = actor.character.map(Character::descriptor);
    let content = by_mode(id, move || play::play(roller), move || later!(edit::edit, actor: Actor));
    let main = block("sheet", views![fitted_header(id, descriptor, menu), content]);
    let side = by_mode(id, move || roller.view(), move || later!(beside_edit, actor: Actor));
    group(views![
        block("with-dock", views![main, side]),
        print_sheet(move |blank| views![later!(paper, id: RecordId, blank: bool)])
    ])
}

fn paper(id: RecordId, blank: bool) -> View {
    let character = app().woin(id);
    draw(move || group(print::paper(id, &character.get(), blank)))
}

fn beside_edit(actor: Actor) -> View {
    tiles::derived_panel(actor, edit::section_chooser(actor))
}

fn menu(id: RecordId) -> Vec<View> {
    let mut entries = vec![luck::new_day_button(Actor::new(id))];
    entries.extend(print_entries(id));
    entries
}
