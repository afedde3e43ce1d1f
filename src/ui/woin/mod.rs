//! The parts of a WOIN character that more than one page shows.

pub mod adjustments;
mod conditions;
mod damage;
mod defense_field;
mod dying;
mod explain;
mod health;
mod house_rules;
mod labels;
pub mod perks;
mod playing;
mod protections;
mod rolling;

pub use conditions::{add_condition_button, condition_cards, conditions};
pub use damage::damage_button;
pub use defense_field::defense_field;
pub use dying::dying_button;
pub use explain::{health_choices, skill_options, why};
pub use health::{heal_button, health_buttons, health_line};
pub use house_rules::house_rule_fields;
pub use labels::{short_label, unit};
pub use playing::always;
pub use protections::{damage_type_suggestions, protections};
pub use rolling::{benchmark_field, real_dice_fields, roll_check, typed_total};

use crate::table::{Seat, Table};
use crate::ui::prelude::*;
use crate::ui::records::name_of;
use crate::woin::Character;

/// A character, or at the table a copy of an NPC.
#[derive(Clone, Copy)]
pub struct Who {
    /// The sheet, whose log their rolls go in.
    pub id: RecordId,
    /// The same, or a copy's own id.
    pub actor: RecordId,
    pub character: Saved<Character>,
}

impl Who {
    pub fn new(id: RecordId) -> Self {
        Self { id, actor: id, character: app().woin(id) }
    }

    pub fn seated(table: Live<Table>, seat: &Seat) -> Self {
        let (id, actor) = (seat.character.unwrap_or_default(), seat.actor().unwrap_or_default());
        Self { id, actor, character: app().seated(table, seat.id) }
    }

    /// For a message. A copy has its number.
    pub fn name(self) -> String {
        let shelf = app().shelf.peek();
        let seat =
            app().table_id().and_then(|id| shelf.table(id)?.seats.iter().find(|it| it.copy_id() == Some(self.actor)));
        seat.map_or_else(|| name_of(self.id), |seat| seat.title(&*shelf))
    }
}
