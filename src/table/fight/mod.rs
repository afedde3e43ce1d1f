//! Whose turn it is, in either game. A fight remembers who has had theirs, so no change to the order loses a turn or
//! gives a second.

mod order;

pub use order::{Fighters, Rank, turn_order};

use serde::{Deserialize, Serialize};

use crate::basics::{Int, RecordId, RowId, is_default};
use order::{Turn, turns};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Fight {
    pub round: Int<1, 99_999>,
    /// Round 1 has yet to begin, and those who are to act are the ambushers.
    #[serde(skip_serializing_if = "is_default")]
    is_ambush_turn: bool,
    /// Whose turn it is: the one who is up, and then any who tie with them and are still to come.
    to_act: Vec<RowId>,
    /// Those of a tie who have had their part of this turn.
    have_acted: Vec<RowId>,
    /// A seat is here once for each of its turns in this round that has begun, or been passed over.
    begun: Vec<RowId>,
    /// Those who have joined during this turn. They wait for the next round if their count has gone by.
    newcomers: Vec<RowId>,
    /// Every saved character who has been in the fight, for however short a time.
    took_part: Vec<RecordId>,
}

impl Fight {
    /// One that opens with a turn for these, who take it in this order.
    pub(super) fn ambush_by(ambushers: Vec<RowId>) -> Self {
        Self { is_ambush_turn: true, to_act: ambushers, ..Self::default() }
    }

    pub fn is_ambush_turn(&self) -> bool {
        self.is_ambush_turn
    }

    /// 0 in the ambush turn.
    pub fn round_number(&self) -> i32 {
        if self.is_ambush_turn { 0 } else { self.round.get() }
    }

    /// The one whose attacks are wanted now.
    pub fn up(&self, fighters: &dyn Fighters) -> Option<RowId> {
        self.to_act.iter().copied().find(|&seat| fighters.is_here(seat))
    }

    /// The one who is up, with all who share their turn. Ambushers go one by one.
    pub fn acting(&self, fighters: &dyn Fighters) -> Vec<RowId> {
        if self.is_ambush_turn {
            return self.up(fighters).into_iter().collect();
        }
        self.have_acted.iter().chain(&self.to_act).copied().filter(|&seat| fighters.is_here(seat)).collect()
    }

    /// How many of a seat's turns in this round have begun.
    pub fn turns_begun(&self, seat: RowId) -> usize {
        self.begun.iter().filter(|&&it| it == seat).count()
    }

    /// The same, without one that they have yet to finish.
    pub fn turns_had(&self, seat: RowId) -> usize {
        self.turns_begun(seat).saturating_sub(self.to_act.contains(&seat).into())
    }

    /// Tells one turn of the fight, and each part of a shared one, from every other.
    pub fn moment(&self) -> (i32, Vec<RowId>) {
        (self.round_number(), [&self.begun[..], &self.have_acted].concat())
    }

    pub fn took_part(&self) -> &[RecordId] {
        &self.took_part
    }

    pub(super) fn note_who_is_in(&mut self, characters: impl Iterator<Item = RecordId>) {
        for character in characters {
            self.took_part.extend((!self.took_part.contains(&character)).then_some(character));
        }
    }

    pub(super) fn welcome(&mut self, seat: RowId) {
        self.newcomers.push(seat);
    }

    /// Brings on the next of a tie, or else the round's next turn. Says whether the round had anyone left.
    pub(super) fn pass_the_turn(&mut self, fighters: &dyn Fighters) -> bool {
        self.to_act.retain(|&seat| fighters.is_here(seat));
        if self.to_act.len() > 1 {
            self.have_acted.push(self.to_act.remove(0));
            return true;
        }
        self.to_act = self.take_next_turn(fighters);
        self.is_ambush_turn = false;
        self.have_acted.clear();
        self.newcomers.clear();
        !self.to_act.is_empty()
    }

    /// Those who have the next turn of the round. It marks theirs as begun, and every turn that it passes.
    fn take_next_turn(&mut self, fighters: &dyn Fighters) -> Vec<RowId> {
        let (turns, acting) = (turns(fighters), self.acting(fighters));
        let is_now = |turn: &Turn| {
            acting.iter().any(|seat| turn.seats.contains(seat) && self.turns_begun(*seat) == turn.nth + 1)
        };
        let now = turns.iter().position(is_now).unwrap_or(0);

        for (at, turn) in turns.iter().enumerate() {
            let mut next = Vec::new();
            for &seat in &turn.seats {
                let came_too_late = at < now && self.newcomers.contains(&seat);
                let to_mark = (turn.nth + 1).saturating_sub(self.turns_begun(seat));
                if to_mark > 0 && !came_too_late && fighters.takes_turns(seat) {
                    next.push(seat);
                }
                self.begun.extend(std::iter::repeat_n(seat, to_mark));
            }
            if !next.is_empty() {
                return next;
            }
        }
        Vec::new()
    }

    /// Nobody is up until the turn is passed.
    pub(super) fn begin_round(&mut self) {
        self.round.shift(1);
        self.begun.clear();
    }

    /// The fight after Next turn, if nobody's initiative changes. `None` if nobody can act.
    pub fn after_next_turn(&self, fighters: &dyn Fighters) -> Option<Self> {
        let mut next = self.clone();
        if !next.pass_the_turn(fighters) {
            next.begin_round();
            next.pass_the_turn(fighters).then_some(())?;
        }
        Some(next)
    }

    /// If the one who was up has been deleted since the table was last changed, the next one is.
    pub fn as_it_stands(&self, fighters: &dyn Fighters) -> Self {
        let moved_on = self.up(fighters).is_none().then(|| self.after_next_turn(fighters)).flatten();
        moved_on.unwrap_or_else(|| self.clone())
    }

    /// Those whom a seat could wait for: it is their own turn, and these have not had theirs.
    pub(super) fn may_delay_until(&self, seat: RowId, fighters: &dyn Fighters) -> Vec<RowId> {
        let is_their_own_turn = self.to_act.contains(&seat) && self.turns_begun(seat) == 1;
        let mut later = if is_their_own_turn { turn_order(fighters).concat() } else { Vec::new() };
        later.retain(|&other| self.turns_begun(other) == 0 && fighters.takes_turns(other));
        later
    }

    /// Gives back the turn of one who delays, to be taken at their new place.
    pub(super) fn give_back(&mut self, seat: RowId) {
        self.begun.retain(|&it| it != seat);
        self.to_act.retain(|&it| it != seat);
        self.newcomers.clear();
    }
}
