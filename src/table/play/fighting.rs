//! Starting a fight, moving it on, and ending it.

use rand::Rng;

use super::initiative::roll_initiative;
use super::pending::PendingHit;
use super::table::Table;
use crate::basics::{Refusal, RowId, Rows, listed, or_else, refuse, unused_id};
use crate::table::combatants::{Combatant, Rolls, Sheets};
use crate::table::encounters::Encounter;
use crate::table::fight::{Fight, Fighters};
use crate::table::lucky::{PendingPrize, lucky_players};
use crate::table::roster::Initiative;
use crate::table::woin::{DueRoll, Reward, Rolled, Scene};
use crate::woin::{Countdown, Difficulty};

const NOBODY: &str = "Nobody is in the fight who can act. Add someone, or end the fight.";

impl Table {
    /// Rolls for everyone who has no number yet, and gives the first their turn.
    pub fn start_fight(&mut self, sheets: &dyn Sheets, rng: &mut dyn Rng) -> Result<Rolls, Refusal> {
        let rolls = roll_initiative(&mut self.seats, sheets, rng)?;
        if self.fight.is_none() {
            let mut fight = Fight::default();
            if !fight.pass_the_turn(&self.seats.with(sheets)) {
                return refuse(NOBODY);
            }
            self.fight = Some(fight);
        }
        Ok(rolls)
    }

    /// New numbers for all but those that were typed. Whoever has had their turn in this round has still had it.
    pub fn roll_initiative_again(&mut self, sheets: &dyn Sheets, rng: &mut dyn Rng) -> Result<Rolls, Refusal> {
        for seat in self.seats.iter_mut() {
            if !seat.initiative.typed && !Combatant::of(seat, sheets).standing().is_finished() {
                seat.initiative = Initiative::default();
            }
        }
        roll_initiative(&mut self.seats, sheets, rng)
    }

    /// After the last turn of a round, the countdowns that run by the round are rolled.
    pub fn next_turn(&mut self, sheets: &dyn Sheets, rng: &mut dyn Rng) -> Result<(), Refusal> {
        let at = self.seats.with(sheets);
        let anyone_can_act = at.ranks().into_iter().any(|(seat, _)| at.takes_turns(seat));
        let mut fight = self.fight.clone().ok_or(NOBODY)?;
        if !fight.pass_the_turn(&at) {
            if !anyone_can_act {
                return refuse(NOBODY);
            }
            fight.begin_round();
            self.bring_in_reinforcements(fight.round.get(), sheets, rng)?;
            self.run_countdowns(rng)?;
            if self.rolls_each_round {
                self.roll_initiative_again(sheets, rng)?;
            }
            fight.pass_the_turn(&self.seats.with(sheets));
        }
        if fight.round_number() != self.round() {
            self.rolled.clear();
        }
        self.fight = Some(fight);
        Ok(())
    }

    /// One that was asked for a round ago and never made is rolled now, so that no time is lost.
    fn run_countdowns(&mut self, rng: &mut dyn Rng) -> Result<(), Refusal> {
        let runs = |it: &Countdown| it.each_round && it.pool().is_ok();
        let overdue = std::mem::take(&mut self.owed_countdowns);
        for countdown in &mut self.countdowns {
            if overdue.contains(&countdown.id) && runs(countdown) {
                countdown.play_turn(None, rng)?;
            }
            match (runs(countdown), self.real_dice) {
                (false, _) => {}
                (true, Some(true)) => self.owed_countdowns.push(countdown.id),
                (true, _) => _ = countdown.play_turn(None, rng)?,
            }
        }
        Ok(())
    }

    /// Rolls one turn of it, or takes how many of its real dice came up.
    pub fn roll_countdown(&mut self, id: RowId, removed: Option<i32>, rng: &mut dyn Rng) -> Result<(), Refusal> {
        self.countdowns.row_mut(id).ok_or("That countdown is gone.")?.play_turn(removed, rng)?;
        self.owed_countdowns.retain(|&it| it != id);
        Ok(())
    }

    /// Moves the turn on from someone who is no longer in the fight, if there is anyone to move it to.
    pub(super) fn leave_no_turn_empty(&mut self, sheets: &dyn Sheets, rng: &mut dyn Rng) {
        if self.fight.as_ref().is_some_and(|fight| fight.up(&self.seats.with(sheets)).is_none()) {
            let _ = self.next_turn(sheets, rng);
        }
    }

    /// Puts off their turn until just after another's. They keep that place in later rounds.
    pub fn delay(&mut self, seat: RowId, until: RowId, sheets: &dyn Sheets, rng: &mut dyn Rng) -> Result<(), Refusal> {
        self.leave_no_turn_empty(sheets, rng);
        if !self.turns(sheets).may_delay_until(seat).contains(&until) {
            return refuse("Only the one who is acting can delay, and only for someone who has yet to act.");
        }
        self.seats.place_after(seat, until);
        self.fight.iter_mut().for_each(|fight| fight.give_back(seat));
        self.leave_no_turn_empty(sheets, rng);
        Ok(())
    }

    /// Makes a roll that is due, or takes what has been typed from real dice. Returns what came of it, in words.
    pub fn roll_due(
        &mut self,
        seat: RowId,
        roll: DueRoll,
        typed: &str,
        sheets: &mut dyn Sheets,
        rng: &mut dyn Rng,
        rolls: &mut Rolls,
    ) -> Result<String, Refusal> {
        if roll.is_among(&self.rolled, seat) {
            return refuse("That has been rolled already in this round.");
        }
        let told = roll.make(seat, typed, &mut Scene { seats: &mut self.seats, sheets, rng, rolls })?;
        self.rolled.extend(self.is_fighting().then_some(Rolled { id: 0, seat, roll }));
        Ok(told)
    }

    /// Those that wait on someone who would leave with the foes. They are applied or dropped first.
    pub fn hits_on_foes(&self) -> impl Iterator<Item = &PendingHit> {
        let would_leave = |seat: RowId| self.seats.row(seat).is_some_and(|it| !it.stays());
        self.pending.iter().filter(move |hit| hit.hit_seats().into_iter().any(would_leave))
    }

    pub(super) fn check_that_no_hit_waits_on_a_foe(&self, sheets: &dyn Sheets) -> Result<(), Refusal> {
        let waiting: Vec<String> = self.hits_on_foes().map(|hit| hit.title(self.seats.with(sheets))).collect();
        if waiting.is_empty() { Ok(()) } else { refuse(format!("First apply or drop {}.", listed(&waiting, 3))) }
    }

    pub(super) fn clear_foes(&mut self, sheets: &dyn Sheets) -> Result<(), Refusal> {
        self.check_that_no_hit_waits_on_a_foe(sheets)?;
        self.seats.send_foes_away();
        (self.encounter_name, self.encounter_notes) = Default::default();
        (self.reinforcements, self.hazards, self.treasure) = Default::default();
        Ok(())
    }

    /// Clears the foes, the allies and the countdowns that have run out. The party keep their wounds, and are offered the
    /// spoils. Those of them who fought are offered XP.
    pub fn finish_fight(&mut self, sheets: &dyn Sheets, rng: &mut dyn Rng) -> Result<(), Refusal> {
        let name = or_else(&self.encounter_name, "A fight").to_owned();
        let foes = Encounter::of_those_at(self.seats.with(sheets), &mut self.originals).unwrap_or_default().groups;
        self.offer_prize(&name, sheets, rng);
        self.gather_spoils(sheets);
        self.clear_foes(sheets)?;
        self.seats.iter_mut().for_each(|seat| seat.initiative = Initiative::default());
        let Some(fight) = self.fight.take() else { return Ok(()) };

        self.rolled.clear();
        self.owed_countdowns.clear();
        self.countdowns.retain(|it| it.dice.get() > 0);
        self.seats.iter_mut().for_each(|seat| seat.sitting_out = false);
        let fighters = fight.took_part().to_vec();
        let reward = Reward { id: unused_id(&self.rewards, rng), fight: name, fighters, foes };
        self.rewards.extend((!reward.awards(Difficulty::default(), sheets).is_empty()).then_some(reward));
        Ok(())
    }

    /// To the Lucky Number characters who fought. One that was prepared goes to the party even if it came to no fight.
    fn offer_prize(&mut self, name: &str, sheets: &dyn Sheets, rng: &mut dyn Rng) {
        let (each, mut winners) = (std::mem::take(&mut self.treasure.prize), lucky_players(self.seats.with(sheets)));
        winners.retain(|id| self.fight.as_ref().map_or(!each.is_empty(), |fight| fight.took_part().contains(id)));
        if !winners.is_empty() {
            self.prizes.push(PendingPrize { id: unused_id(&self.prizes, rng), name: name.into(), winners, each });
        }
    }

    /// Gives a prize that waits, once.
    pub fn give_prize(&mut self, prize: RowId, sheets: &mut dyn Sheets) -> Result<Rolls, Refusal> {
        let logged = self.prizes.row(prize).ok_or("That reward has been given already.")?.give(sheets)?;
        self.prizes.retain(|it| it.id != prize);
        Ok(logged)
    }

    /// Gives a fight's XP, once, or with `None` declines it.
    pub fn give_xp(
        &mut self,
        reward: RowId,
        difficulty: Option<Difficulty>,
        sheets: &mut dyn Sheets,
    ) -> Result<Rolls, Refusal> {
        let at = self.rewards.iter().position(|it| it.id == reward);
        let reward = self.rewards.remove(at.ok_or("The XP for that fight has been given already.")?);
        Ok(difficulty.map(|difficulty| reward.give(difficulty, sheets)).unwrap_or_default())
    }
}
