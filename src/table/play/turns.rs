//! Where a table's turns stand, for showing.

use super::table::Table;
use crate::basics::RowId;
use crate::table::combatants::{Combatants, Sheets, Standing};
use crate::table::fight::{Fight, turn_order};
use crate::table::woin::{Due, actions_in_words};

/// What Next turn would bring.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum NextTurn {
    /// More than one where they tie.
    Of(Vec<RowId>),
    /// One of a large creature's later actions.
    ExtraAction(RowId),
    /// This round, for which some initiative is still to be rolled.
    NewRound(i32),
    #[default]
    Nobody,
}

pub struct Turns<'a> {
    table: &'a Table,
    at: Combatants<'a>,
    fight: Option<Fight>,
}

impl Table {
    pub fn turns<'a>(&'a self, sheets: &'a dyn Sheets) -> Turns<'a> {
        let at = self.seats.with(sheets);
        Turns { table: self, at, fight: self.fight.as_ref().map(|fight| fight.as_it_stands(&at)) }
    }
}

impl Turns<'_> {
    /// The seats in the fight, first to act first. Those who act together are in one group.
    pub fn order(&self) -> Vec<Vec<RowId>> {
        turn_order(&self.at)
    }

    /// Every seat that is not vacant: in a fight, those in it first and in their order.
    pub fn listed(&self) -> Vec<RowId> {
        let fighting = if self.fight.is_some() { self.order().concat() } else { Vec::new() };
        let rest = self.at.all().filter(|it| !fighting.contains(&it.id) && !it.is_vacant());
        fighting.iter().copied().chain(rest.map(|it| it.id)).collect()
    }

    /// The one whose attacks are wanted now.
    pub fn up(&self) -> Option<RowId> {
        self.fight.as_ref()?.up(&self.at)
    }

    /// The one who is up, with all who share their turn.
    pub fn acting(&self) -> Vec<RowId> {
        self.fight.as_ref().map(|fight| fight.acting(&self.at)).unwrap_or_default()
    }

    /// How many of their turns in this round are over.
    pub fn had(&self, seat: RowId) -> usize {
        self.fight.as_ref().map_or(0, |fight| fight.turns_had(seat))
    }

    pub fn next(&self) -> NextTurn {
        let Some((now, next)) = self.fight.as_ref().and_then(|now| Some((now, now.after_next_turn(&self.at)?))) else {
            return NextTurn::Nobody;
        };
        let (is_this_round, up) = (next.round == now.round, next.up(&self.at).unwrap_or_default());
        match next.acting(&self.at) {
            _ if !is_this_round && (self.table.rolls_each_round || self.table.has_arrivals_by(next.round.get())) => {
                NextTurn::NewRound(next.round.get())
            }
            together if is_this_round && together.len() > 1 && together == now.acting(&self.at) => {
                NextTurn::Of(vec![up])
            }
            _ if next.turns_begun(up) > 1 => NextTurn::ExtraAction(up),
            seats => NextTurn::Of(seats),
        }
    }

    /// Those whom this seat could wait for: it is their own turn, and these have a number and have not had theirs.
    pub fn may_delay_until(&self, seat: RowId) -> Vec<RowId> {
        let is_standing = self.at.get(seat).is_some_and(|it| it.standing() == Standing::Fighting);
        let Some(fight) = self.fight.as_ref().filter(|_| is_standing) else { return Vec::new() };
        let mut later = fight.may_delay_until(seat, &self.at);
        later.retain(|&other| self.at.get(other).is_some_and(|it| it.initiative.number.is_some()));
        later
    }

    /// What their turn starts with.
    pub fn due(&self, seat: RowId) -> Vec<Due> {
        self.at.get(seat).map(|it| Due::all_for(it, self.at, &self.table.rolled)).unwrap_or_default()
    }

    /// Such as "2 actions on its turn, and one more at 12". Blank for the usual two.
    pub fn actions_in_words(&self, seat: RowId) -> String {
        if self.table.is_ambush_turn() {
            return if self.up() == Some(seat) { "The ambush turn has one action each.".into() } else { String::new() };
        }
        let taking = self.fight.as_ref().filter(|_| self.acting().contains(&seat)).map_or(0, |it| it.turns_begun(seat));
        self.at.get(seat).map(|it| actions_in_words(it, taking)).unwrap_or_default()
    }

    /// What Next turn would skip, such as "the roll for Kessa (Bleeding)".
    pub fn left_undone(&self) -> Vec<String> {
        let Some(seat) = self.up() else { return Vec::new() };
        let owed = self.due(seat).into_iter().filter(|due| due.is_owed);
        owed.map(|due| format!("the roll for {} ({})", self.at.title(seat), due.title)).collect()
    }
}
