//! Who goes before whom in a round.

use crate::basics::RowId;

/// The higher goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pub count: i32,
    pub tie_break: i32,
}

/// All that the turn order needs to know of those at the table.
pub trait Fighters {
    /// Those who have a place in the order. `None` is one who has no initiative.
    fn ranks(&self) -> Vec<(RowId, Option<Rank>)>;
    /// How far below their initiative each further turn of theirs in a round comes.
    fn later_actions(&self, seat: RowId) -> Vec<i32>;
    /// Whether they have not left the table, nor the fight.
    fn is_here(&self, seat: RowId) -> bool;
    /// Whether they would have anything to do on their turn.
    fn takes_turns(&self, seat: RowId) -> bool;
}

/// A place in the round.
pub(super) struct Turn {
    /// More than one only where a tie is not broken.
    pub seats: Vec<RowId>,
    /// 0 is their own turn, and the rest are a large creature's later actions.
    pub nth: usize,
}

/// From first to last, with those who tie in one group. Those with no rank come last, one by one.
fn ranked(fighters: &dyn Fighters) -> Vec<(Option<Rank>, Vec<RowId>)> {
    let mut groups: Vec<(Option<Rank>, Vec<RowId>)> = Vec::new();
    for (seat, rank) in fighters.ranks() {
        match groups.iter_mut().find(|(known, _)| *known == rank && rank.is_some()) {
            Some((_, group)) => group.push(seat),
            None => groups.insert(groups.partition_point(|(known, _)| *known >= rank), (rank, vec![seat])),
        }
    }
    groups
}

/// The seats in the fight, first to act first. Those whose tie is not broken are in one group, and act together.
pub fn turn_order(fighters: &dyn Fighters) -> Vec<Vec<RowId>> {
    ranked(fighters).into_iter().map(|(_, group)| group).collect()
}

/// Every turn of a round, in order. At one count, own turns come before later actions.
pub(super) fn turns(fighters: &dyn Fighters) -> Vec<Turn> {
    let ranked = ranked(fighters);
    let own =
        |(rank, seats): &(Option<Rank>, Vec<RowId>)| (rank.map(|it| it.count), Turn { seats: seats.clone(), nth: 0 });
    let mut turns: Vec<_> = ranked.iter().map(own).collect();

    for (rank, seats) in ranked.iter().filter_map(|(rank, seats)| Some(((*rank)?, seats))) {
        for &seat in seats {
            for (below, nth) in fighters.later_actions(seat).into_iter().zip(1..) {
                let count = Some(rank.count - below);
                let at = turns.partition_point(|(known, _)| *known >= count);
                turns.insert(at, (count, Turn { seats: vec![seat], nth }));
            }
        }
    }
    turns.into_iter().map(|(_, turn)| turn).collect()
}
