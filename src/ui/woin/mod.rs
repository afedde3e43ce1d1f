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
pub use health::{health_buttons, health_line};
pub use house_rules::house_rule_fields;
pub use rolling::{benchmark_field, typed_total};

use super::prelude::*;
use super::sheet::{by_mode, header, print_entries, print_sheet};
use crate::woin::Character;

/// A character, and whose log their rolls go in. At the table it may be a copy of an NPC.
#[derive(Clone, Copy)]
pub struct Who {
    pub id: RecordId,
    pub character: Place<Character>,
}

pub fn sheet(id: RecordId) -> View {
    let who = Who { id, character: app().woin(id) };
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
