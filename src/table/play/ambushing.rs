//! Opening a fight with an ambush turn.

use rand::Rng;

use super::initiative::roll_initiative;
use super::table::Table;
use crate::basics::{Refusal, refuse};
use crate::table::combatants::{Rolls, Sheets};
use crate::table::fight::{Fight, turn_order};
use crate::table::woin::{Ambush, Scene};

const TOO_LATE: &str = "The fight has begun, so it is too late for an ambush.";

impl Table {
    /// Rolls the group check, and starts the fight either way. Returns what came of it, in words.
    pub fn try_ambush(
        &mut self,
        ambush: &Ambush,
        sheets: &mut dyn Sheets,
        rng: &mut dyn Rng,
        rolls: &mut Rolls,
    ) -> Result<String, Refusal> {
        if self.is_fighting() {
            return refuse(TOO_LATE);
        }
        let (has_won, told) = ambush.roll(&mut Scene { seats: &mut self.seats, sheets, rng, rolls })?;
        rolls.extend(if has_won { self.grant_ambush(ambush, sheets, rng)? } else { self.start_fight(sheets, rng)? });
        Ok(format!("The ambush {}: {told}", if has_won { "succeeds" } else { "fails" }))
    }

    /// Rolls initiative, and gives the ambushers their turn before round 1.
    pub fn grant_ambush(&mut self, ambush: &Ambush, sheets: &dyn Sheets, rng: &mut dyn Rng) -> Result<Rolls, Refusal> {
        if self.is_fighting() {
            return refuse(TOO_LATE);
        }
        if ambush.ambushers(self.seats.with(sheets)).is_empty() {
            return refuse("Nobody on that side can act.");
        }
        let rolls = roll_initiative(&mut self.seats, sheets, rng)?;
        let mut in_order = turn_order(&self.seats.with(sheets)).concat();
        let acting = ambush.all_who_act(self.seats.with(sheets));
        in_order.retain(|seat| acting.contains(seat));
        self.fight = Some(Fight::ambush_by(in_order));
        Ok(rolls)
    }
}
