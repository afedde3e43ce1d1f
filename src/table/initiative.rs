//! Rolling initiative, and breaking its ties.

use rand::{Rng, RngExt};

use super::turns::NOBODY;
use super::{Rolls, Seat, Sheets, Table};
use crate::basics::{Refusal, refuse};
use crate::lucky::{Attempt, InitiativeRule};
use crate::sheet::LogEntry;
use crate::woin::{Attribute, Basis, Check};

/// What a point of AGI is worth in a tie-break. Chance decides within it.
const PER_AGI: i32 = 10_000;

impl Table {
    /// Whether anyone in the fight has a sheet and no number yet.
    pub fn awaits_initiative(&self) -> bool {
        self.seats.iter().any(|seat| seat.actor().is_some() && seat.initiative.is_none() && !seat.sitting_out)
    }

    /// Rolls for everyone in the fight who has a sheet and no number yet, and starts the fight if need be.
    pub fn roll_initiative(&mut self, sheets: &dyn Sheets, rng: &mut dyn Rng) -> Result<Rolls, Refusal> {
        if self.turn_order(sheets).is_empty() {
            return refuse(NOBODY);
        }
        let rolls = self.roll_for_those_waiting(sheets, rng)?;
        if !self.is_fighting() {
            self.round = 1.into();
            self.next_turn(sheets, rng)?;
        }
        Ok(rolls)
    }

    /// The same, with WOIN's ties broken.
    pub fn start_fight(&mut self, sheets: &dyn Sheets, rng: &mut dyn Rng) -> Result<Rolls, Refusal> {
        self.break_ties(sheets, rng);
        self.unrewarded = None;
        self.roll_initiative(sheets, rng)
    }

    /// New numbers for all but those that were typed. Whoever has had their turn in this round has still had it.
    pub fn roll_initiative_again(&mut self, sheets: &dyn Sheets, rng: &mut dyn Rng) -> Result<Rolls, Refusal> {
        self.recall_turns(sheets);
        let rolls_again = |seat: &&mut Seat| !seat.initiative_typed && !seat.standing(sheets).is_finished();
        for seat in self.seats.iter_mut().filter(rolls_again) {
            (seat.initiative, seat.tie_break) = (None, None);
        }
        self.break_ties(sheets, rng);
        self.roll_for_those_waiting(sheets, rng)
    }

    /// The higher AGI, and then the dice. It is settled for everyone at once, so that a typed number never leaves a tie.
    /// In a Lucky Number game, those who tie act together.
    pub(super) fn break_ties(&mut self, sheets: &dyn Sheets, rng: &mut dyn Rng) {
        if self.lucky_game(sheets).is_some() {
            return;
        }
        for at in 0..self.seats.len() {
            while self.seats[at].tie_break.is_none() {
                let agility = self.seats[at].look(sheets).map_or(0, |sheet| sheet.score(Attribute::Agi).min(999));
                let drawn = Some((agility * PER_AGI + rng.random_range(PER_AGI / 2..PER_AGI)).into());
                self.seats[at].tie_break = drawn.filter(|_| self.seats.iter().all(|seat| seat.tie_break != drawn));
            }
        }
    }

    pub(super) fn roll_for_those_waiting(&mut self, sheets: &dyn Sheets, rng: &mut dyn Rng) -> Result<Rolls, Refusal> {
        let (mut rolls, party_game) = (Rolls::new(), self.lucky_game(sheets));
        let is_waiting =
            |(_, seat): &(usize, &mut Seat)| seat.initiative.is_none() && Self::is_in_the_order(seat, sheets);
        for (position, seat) in self.seats.iter_mut().enumerate().filter(is_waiting) {
            let (player, own_game) = seat.lucky(sheets).unzip();
            if let Some(mut character) = seat.woin(sheets) {
                let check = Check { basis: Basis::Initiative, ..Check::default() };
                // Someone with no initiative dice goes last.
                let outcome = check.roll(&mut character, None, rng).ok();
                seat.initiative = Some(outcome.as_ref().map_or(0, |outcome| outcome.roll.total).into());
                rolls.extend(seat.character.zip(outcome.map(|outcome| LogEntry::of_outcome(outcome, Some(check)))));
            } else if let Some(game) = own_game.or(party_game) {
                let number = match game.initiative {
                    // A plain roll needs no sheet.
                    InitiativeRule::Roll => Some(Attempt::plain(game.main_scale(), 0).throw("", rng)?.total),
                    InitiativeRule::Highest => player.map(|it| it.initiative_value(game)),
                    InitiativeRule::Fixed => player.map(|_| position as i32 + 1),
                };
                seat.initiative = number.map(Into::into);
            }
        }
        Ok(rolls)
    }
}
