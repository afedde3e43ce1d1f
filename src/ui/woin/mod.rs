//! The parts of a WOIN character that more than one page shows.

mod action_form;
pub mod adjustments;
mod chips;
mod conditions;
mod damage;
mod defense_field;
mod digest;
mod dying;
mod each_turn;
mod explain;
mod health;
mod house_rules;
mod labels;
pub mod perks;
mod playing;
mod protections;
mod rolling;
pub mod rule;
mod stat_block;
mod turn;

pub use action_form::action_list;
pub use chips::{Chips, chip, rider_chip};
pub use conditions::{add_condition_button, condition_cards};
pub use damage::damage_button;
pub use defense_field::defense_field;
pub use digest::digest;
pub use dying::{dying_button, open_dying};
pub use explain::{health_choices, health_reroll, skill_options, why};
pub use health::{heal_button, health_buttons, health_line};
pub use house_rules::house_rule_fields;
pub use labels::{route_to_entry, short_label, unit};
pub use playing::always;
pub use protections::{damage_type_suggestions, protections};
pub use rolling::{benchmark_field, quick_roll, real_dice_fields, roll_check, use_at_once};
pub use stat_block::{PRINTED_STATS, stat_block_fields};
pub use turn::{by_hand, running_effects, turn_line, turn_pips};

use crate::table::{Combatant, Seat, Table};
use crate::ui::prelude::*;
use crate::ui::records::{name_at_the_table, seat_of};
use crate::woin::Character;

/// A character, or at the table a copy of an NPC.
#[derive(Clone, Copy)]
pub struct Actor {
    /// The saved sheet's, or a copy's own.
    pub id: RecordId,
    pub character: Saved<Character>,
}

impl Actor {
    pub fn new(id: RecordId) -> Self {
        Self { id, character: app().woin(id) }
    }

    pub fn seated(table: Live<Table>, seat: &Seat) -> Self {
        Self { id: seat.actor().unwrap_or_default(), character: app().seated(table, seat.id) }
    }

    /// Whether they have a record of their own, which a copy has not.
    pub fn is_saved(self) -> bool {
        app().shelf.peek().get(self.id).is_some()
    }

    /// For a message. A copy has its number.
    pub fn name(self) -> String {
        name_at_the_table(self.id)
    }

    /// A foe at 0 health is defeated, where its sheet would say dying.
    fn reword(self, changes: &str) -> String {
        seat_of(self.id).map_or(changes.into(), |seat| Combatant::of(&seat, &*app().shelf.peek()).reword(changes))
    }
}
