//! The WOIN sheet.

mod adjustments;
mod conditions;
mod edit;
mod equipment;
mod explain;
mod health;
mod house_rules;
mod life_path;
mod luck;
mod play;
mod pockets;
mod print;
mod roller;
mod rolling;
mod tiles;

pub use conditions::conditions;
pub use explain::skill_options;
pub use health::{dying_button, health_buttons, health_line};
pub use house_rules::house_rule_fields;
pub use rolling::{benchmark_field, typed_total};
pub use tiles::short_label;

use super::prelude::*;
use super::sheet::{by_mode, header, print_entries, print_sheet};
use crate::table::{Seat, Table};
use crate::woin::Character;

/// A character, or at the table a copy of an NPC.
#[derive(Clone, Copy)]
pub struct Who {
    /// The sheet, whose log their rolls go in.
    pub id: RecordId,
    /// The same, or a copy's own id.
    pub actor: RecordId,
    pub character: Place<Character>,
}

impl Who {
    pub fn seated(table: Live<Table>, seat: &Seat) -> Self {
        let (id, actor) = (seat.character.unwrap_or_default(), seat.actor().unwrap_or_default());
        Self { id, actor, character: app().seated(table, seat.id) }
    }
}

/// A copy can be played. Its build is edited on the NPC's own sheet.
pub fn copy_sheet(table: Live<Table>, seat: &Seat) -> View {
    let (who, title) = (Who::seated(table, seat), seat.title(&*app().shelf.peek()));
    let roller = roller::Roller::new(who);
    let ways = views![
        undo_buttons(),
        link("button", &Route::Sheet(who.id), views![span("", "Original")]),
        link("button", &Route::Table, views![span("", "To the table")]),
    ];
    crate::browser::focus::set_title(&title);
    let header = plain_header(&title, "A copy at the table, with its own health, Luck and conditions.", ways);
    block("with-dock", views![block("sheet", views![header, play::play(roller)]), roller.view()])
}

pub fn sheet(id: RecordId) -> View {
    let who = Who { id, actor: id, character: app().woin(id) };
    let roller = roller::Roller::new(who);
    let descriptor = who.character.map(Character::descriptor);
    let content = by_mode(id, move || play::play(roller), move || edit::edit(who));
    let main = block("sheet", views![header(id, text(move || descriptor.cloned()), menu), content]);
    let side = by_mode(id, move || roller.view(), move || tiles::derived_panel(who));
    group(views![
        block("with-dock", views![main, side]),
        print_sheet(move |blank| print::paper(id, &who.character.get(), blank))
    ])
}

fn menu(id: RecordId) -> Vec<View> {
    let mut entries = vec![luck::new_day_button(app().woin(id))];
    entries.extend(print_entries(id));
    entries
}
