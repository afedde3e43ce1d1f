//! Whose turn it is. The table remembers who has had theirs, so no change to the order loses a turn or gives a second.

use rand::Rng;

use super::turn_order::Go;
use super::{Seat, Sheets, Standing, Table};
use crate::basics::{Int, Refusal, RowId, Rows, or_else, refuse};

pub(super) const NOBODY: &str = "Nobody is in the fight who can act. Add someone, or end the fight.";

fn times(begun: &[RowId], seat: RowId) -> usize {
    begun.iter().filter(|&&it| it == seat).count()
}

fn mark(begun: &mut Vec<RowId>, seat: RowId, go: &Go) {
    while times(begun, seat) <= go.nth {
        begun.push(seat);
    }
}

/// Marks someone who tied with those who are acting, but had fallen before their turn began.
fn passed_over(seat: RowId) -> String {
    format!("{seat} passed over")
}

impl Table {
    /// `begun`, also for a table that has only its `turn`: there, everyone above has had theirs.
    fn begun_so_far(&self, sheets: &dyn Sheets) -> Vec<RowId> {
        let Some(turn) = self.turn.filter(|_| self.begun.is_empty()) else { return self.begun.clone() };
        let ranked = self.ranked(sheets, &|seat| !seat.sitting_out || seat.id == turn);
        let through = ranked.iter().position(|(_, group)| group.contains(&turn)).map_or(0, |at| at + 1);
        ranked.into_iter().take(through).flat_map(|(_, group)| group).collect()
    }

    /// Before anything changes the order.
    pub(super) fn recall_turns(&mut self, sheets: &dyn Sheets) {
        self.begun = self.begun_so_far(sheets);
    }

    /// How many of a seat's goes in this round have begun.
    pub(super) fn goes_begun(&self, seat: RowId, sheets: &dyn Sheets) -> usize {
        times(&self.begun_so_far(sheets), seat)
    }

    /// The defeated are passed over, and so are the stable unless something is due.
    fn has_a_turn(&self, seat: RowId, sheets: &dyn Sheets) -> bool {
        self.seats.row(seat).is_some_and(|it| match it.standing(sheets) {
            Standing::Stable => !it.duties(sheets).is_empty(),
            standing => !standing.is_finished(),
        })
    }

    /// Those who have the next go of the round, if any do. It marks theirs, and every go that it passes.
    fn take_next_go(&self, begun: &mut Vec<RowId>, sheets: &dyn Sheets) -> Option<Vec<RowId>> {
        let goes = self.goes(sheets);
        let is_now =
            |go: &Go| self.turn.is_some_and(|turn| go.seats.contains(&turn) && times(begun, turn) == go.nth + 1);
        let now = goes.iter().position(is_now).filter(|_| !begun.is_empty()).unwrap_or(0);

        for (at, go) in goes.iter().enumerate() {
            let mut next = Vec::new();
            for &seat in &go.seats {
                let came_too_late = at < now && self.newcomers.contains(&seat);
                if times(begun, seat) <= go.nth && !came_too_late && self.has_a_turn(seat, sheets) {
                    next.push(seat);
                }
                mark(begun, seat, go);
            }
            if !next.is_empty() {
                return Some(next);
            }
        }
        None
    }

    /// Those whom Next turn would bring on. It is nobody while that waits on the next round's initiative.
    pub fn up_next(&self, sheets: &dyn Sheets) -> Vec<RowId> {
        let mut begun = self.begun_so_far(sheets);
        let mut next = || {
            self.take_next_go(&mut begun, sheets).or_else(|| {
                begun.clear();
                self.take_next_go(&mut begun, sheets).filter(|_| !self.rolls_each_round)
            })
        };
        let first = next();
        if self.turn_is_empty(sheets) { first.and_then(|_| next()) } else { first }.unwrap_or_default()
    }

    /// Whether what comes next is one of a large creature's later actions.
    pub fn is_extra_action_next(&self, sheets: &dyn Sheets) -> bool {
        let before = self.begun_so_far(sheets);
        self.take_next_go(&mut before.clone(), sheets).is_some_and(|next| next.iter().all(|seat| before.contains(seat)))
    }

    /// Those who share the turn, and are still in the fight.
    fn still_acting(&self, sheets: &dyn Sheets) -> Vec<RowId> {
        let (Some(turn), begun) = (self.turn, self.begun_so_far(sheets)) else { return Vec::new() };
        let ranked = self.ranked(sheets, &|seat| seat.id == turn || Self::is_in_the_order(seat, sheets));
        let mut group = ranked.into_iter().map(|(_, group)| group).find(|it| it.contains(&turn)).unwrap_or_default();
        let is_here =
            |seat: &Seat| !seat.sitting_out && !seat.is_vacant(sheets) && !self.settled.contains(&passed_over(seat.id));
        group.retain(|&seat| begun.contains(&seat) && self.seats.row(seat).is_some_and(is_here));
        group
    }

    fn turn_is_empty(&self, sheets: &dyn Sheets) -> bool {
        self.is_fighting() && self.still_acting(sheets).is_empty()
    }

    /// Those whose turn it is. If they have been deleted, it is the next one's.
    pub fn acting(&self, sheets: &dyn Sheets) -> Vec<RowId> {
        if !self.turn_is_empty(sheets) {
            return self.still_acting(sheets);
        }
        let this_round = self.take_next_go(&mut self.begun_so_far(sheets), sheets);
        this_round.or_else(|| self.take_next_go(&mut Vec::new(), sheets)).unwrap_or_default()
    }

    /// Moves the turn on from someone who is no longer in the fight.
    pub(super) fn leave_no_turn_empty(&mut self, sheets: &dyn Sheets, rng: &mut dyn Rng) {
        if !self.turn_is_empty(sheets) {
            self.turn = self.still_acting(sheets).first().copied().or(self.turn);
        } else if self.next_turn(sheets, rng).is_err() {
            self.turn = None;
        }
    }

    /// After the last turn of a round, the countdowns that run by the round are rolled.
    pub fn next_turn(&mut self, sheets: &dyn Sheets, rng: &mut dyn Rng) -> Result<(), Refusal> {
        if !self.turn_order(sheets).concat().into_iter().any(|seat| self.has_a_turn(seat, sheets)) {
            return refuse(NOBODY);
        }
        let mut begun = self.begun_so_far(sheets);
        let mut next = self.take_next_go(&mut begun, sheets);
        if next.is_none() {
            self.begin_round(sheets, rng)?;
            begun.clear();
            next = self.take_next_go(&mut begun, sheets);
        }
        if let Some(next) = next.as_ref().filter(|_| self.lucky_game(sheets).is_some()) {
            let together = self.turn_order(sheets).into_iter().find(|group| group.iter().any(|it| next.contains(it)));
            self.settled.extend(together.into_iter().flatten().filter(|it| !next.contains(it)).map(passed_over));
        }
        (self.turn, self.begun) = (next.and_then(|seats| seats.first().copied()), begun);
        (self.newcomers, self.open_strike, self.clash) = (Vec::new(), None, None);
        Ok(())
    }

    fn begin_round(&mut self, sheets: &dyn Sheets, rng: &mut dyn Rng) -> Result<(), Refusal> {
        self.round.shift(1);
        self.settled.clear();
        for countdown in self.countdowns.iter_mut().filter(|it| it.each_round && it.pool().is_ok()) {
            countdown.play_turn(None, rng)?;
        }
        if self.rolls_each_round {
            self.roll_initiative_again(sheets, rng)?;
        }
        Ok(())
    }

    /// Those whom this seat could wait for: it is their own turn, and these have a number and have not had theirs.
    pub fn may_delay_until(&self, seat: RowId, sheets: &dyn Sheets) -> Vec<RowId> {
        let begun = self.begun_so_far(sheets);
        let is_down = self.seats.row(seat).is_none_or(|it| it.standing(sheets) != Standing::Fighting);
        if is_down || times(&begun, seat) > 1 || !self.acting(sheets).contains(&seat) {
            return Vec::new();
        }
        let mut later = self.turn_order(sheets).concat();
        later.retain(|&other| other != seat && !begun.contains(&other) && self.has_a_turn(other, sheets));
        later.retain(|&other| self.seats.row(other).is_some_and(|it| it.initiative.is_some()));
        later
    }

    /// Puts off their turn until just after another's. They keep that place in later rounds.
    pub fn delay(&mut self, seat: RowId, until: RowId, sheets: &dyn Sheets, rng: &mut dyn Rng) -> Result<(), Refusal> {
        self.recall_turns(sheets);
        self.leave_no_turn_empty(sheets, rng);
        let other = self.seats.row(until).filter(|_| self.may_delay_until(seat, sheets).contains(&until));
        let other = other.ok_or("Only the one who is acting can delay, and only for someone who has yet to act.")?;
        let (initiative, above) = (other.initiative, other.tie_break.map_or(0, Int::get));

        let companion = self.still_acting(sheets).into_iter().find(|&it| it != seat);
        for it in &mut self.seats {
            if it.id == seat {
                (it.initiative, it.tie_break) = (initiative, Some((above - 1).into()));
            } else {
                it.tie_break.iter_mut().filter(|tie| tie.get() < above).for_each(|tie| tie.shift(-1));
            }
        }
        self.begun.retain(|&it| it != seat);
        self.turn = companion;
        self.newcomers.clear();
        self.leave_no_turn_empty(sheets, rng);
        Ok(())
    }

    /// The names of the countdowns that were still running at `before`, and have ended since.
    pub fn countdowns_ended_since(&self, before: &Self) -> Vec<&str> {
        let ran = |id| before.countdowns.row(id).is_some_and(|it| it.dice.get() > 0);
        let ended = self.countdowns.iter().filter(|it| it.dice.get() == 0 && ran(it.id));
        ended.map(|it| or_else(&it.name, "A countdown")).collect()
    }

    /// Everyone keeps their seat. See [`Table::finish_fight`].
    pub fn end_fight(&mut self) {
        (self.round, self.turn, self.open_strike, self.clash) = (0.into(), None, None, None);
        (self.begun, self.newcomers, self.settled) = Default::default();
        for seat in &mut self.seats {
            seat.type_initiative(None);
            seat.tie_break = None;
        }
    }
}
