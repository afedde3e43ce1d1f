//! Who goes before whom in a round.

use super::{Seat, Sheets, Table};
use crate::basics::{Int, RowId, Rows};
use crate::lucky::Game;
use crate::woin::Character;

/// A place in the round: a turn, or one of a large creature's later actions.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Go {
    /// More than one only where a tie is not broken.
    pub seats: Vec<RowId>,
    /// 0 is their own turn.
    pub nth: usize,
}

impl Character {
    /// How far below its initiative each action past the second comes.
    pub fn later_actions(&self) -> Vec<i32> {
        match self.explain_actions().value().min(20) {
            3 => vec![10],
            actions => (1..actions - 1).map(|nth| 5 * nth).collect(),
        }
    }
}

impl Table {
    /// The game whose initiative rule applies: that of a party with Lucky Number characters and no WOIN ones.
    pub fn lucky_game<'a>(&self, sheets: &'a dyn Sheets) -> Option<&'a Game> {
        let mut fighting = self.seats.iter().filter(|seat| !seat.sitting_out);
        let game = fighting.clone().find_map(|seat| sheets.game(seat.lucky(sheets)?.0.game))?;
        (!fighting.any(|seat| seat.look(sheets).is_some())).then_some(game)
    }

    pub(super) fn is_in_the_order(seat: &Seat, sheets: &dyn Sheets) -> bool {
        !seat.sitting_out
            && !seat.is_vacant(sheets)
            && (seat.initiative.is_some() || !seat.standing(sheets).is_finished())
    }

    /// The chosen seats from first to last, each group with its score. Those with none come last, one by one.
    pub(super) fn ranked(&self, sheets: &dyn Sheets, chosen: &dyn Fn(&Seat) -> bool) -> Vec<(Option<i32>, Vec<RowId>)> {
        let party_game = self.lucky_game(sheets);
        let rank = |seat: &Seat| {
            let number = seat.initiative?.get();
            // Beside WOIN characters, a Lucky Number character's total is taken as it stands.
            let game = party_game.map(|game| seat.lucky(sheets).map_or(game, |(_, own)| own));
            let score = game.map_or(number, |game| game.initiative_score(number.max(0) as usize, number, number));
            Some((score, seat.tie_break.map_or(0, Int::get)))
        };
        let mut groups: Vec<(_, Vec<RowId>)> = Vec::new();
        for seat in self.seats.iter().filter(|seat| chosen(seat)) {
            let rank = rank(seat);
            match groups.iter_mut().find(|(known, _)| *known == rank && rank.is_some()) {
                Some((_, group)) => group.push(seat.id),
                None => groups.insert(groups.partition_point(|(known, _)| *known >= rank), (rank, vec![seat.id])),
            }
        }
        groups.into_iter().map(|(rank, group)| (rank.map(|(score, _)| score), group)).collect()
    }

    /// The seats in the fight, first to act first. Those whose tie is not broken are in one group, and act together.
    pub fn turn_order(&self, sheets: &dyn Sheets) -> Vec<Vec<RowId>> {
        self.ranked(sheets, &|seat| Self::is_in_the_order(seat, sheets)).into_iter().map(|(_, group)| group).collect()
    }

    /// Every go of a round, in order. At one count, turns come before later actions.
    pub(super) fn goes(&self, sheets: &dyn Sheets) -> Vec<Go> {
        let ranked = self.ranked(sheets, &|seat| Self::is_in_the_order(seat, sheets));
        let mut goes: Vec<_> =
            ranked.iter().map(|(score, seats)| (*score, Go { seats: seats.clone(), nth: 0 })).collect();
        for (score, seat) in
            ranked.iter().flat_map(|(score, seats)| seats.iter().filter_map(|&seat| Some(((*score)?, seat))))
        {
            let sheet = self.seats.row(seat).and_then(|seat| seat.look(sheets));
            for (below, nth) in sheet.map(|it| it.later_actions()).unwrap_or_default().into_iter().zip(1..) {
                let count = Some(score - below);
                goes.insert(goes.partition_point(|(known, _)| *known >= count), (count, Go { seats: vec![seat], nth }));
            }
        }
        goes.into_iter().map(|(_, go)| go).collect()
    }

    /// Every seat that is not vacant: in a fight, those in it first and in their order.
    pub fn listed_order(&self, sheets: &dyn Sheets) -> Vec<RowId> {
        let fighting = if self.is_fighting() { self.turn_order(sheets).concat() } else { Vec::new() };
        let rest = self.seats.iter().filter(|seat| !fighting.contains(&seat.id) && !seat.is_vacant(sheets));
        fighting.iter().copied().chain(rest.map(|seat| seat.id)).collect()
    }
}
