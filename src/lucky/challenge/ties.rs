//! The roll-off for first place, once nothing else parts those who are level.

use rand::Rng;

use super::setup::Contender;
use super::{Attempt, Challenge, Placing};
use crate::basics::{Refusal, RowId};

impl Challenge {
    /// The entrants who rolled real dice to a tie, and are still to roll it off.
    pub fn tied(&self) -> Vec<RowId> {
        let placings = self.rounds.last().into_iter().flat_map(|round| &round.placings);
        placings.filter(|it| it.is_tied).map(|it| it.entrant).collect()
    }
}

/// Plain rolls, nearest the median, until one is first. It stops at a tie that has real dice in it: those are the players' to roll.
pub(super) fn roll_off_without_players(
    all: &[Contender],
    placings: &mut [Placing],
    rng: &mut dyn Rng,
) -> Result<(), Refusal> {
    let is_real = |it: &Placing| it.is_tied && it.throw.as_ref().is_some_and(|throw| throw.typed);
    while placings.iter().any(|it| it.is_tied) && !placings.iter().any(is_real) {
        roll_off(all, placings, false, rng)?;
    }
    Ok(())
}

/// One roll each. With `takes_typed_dice`, an entrant's real dice stand for theirs.
pub(super) fn roll_off(
    all: &[Contender],
    placings: &mut [Placing],
    takes_typed_dice: bool,
    rng: &mut dyn Rng,
) -> Result<(), Refusal> {
    let plain = Attempt::plain(&all[0].attempt.rules, 0);
    let mut distances = Vec::new();
    for placing in placings.iter_mut().filter(|it| it.is_tied) {
        let entrant = all.iter().map(|it| it.entrant).find(|it| takes_typed_dice && it.id == placing.entrant);
        let throw = plain.throw(entrant.map_or("", |it| &it.typed_dice), rng);
        let total = throw.map_err(|refusal| format!("{}: {refusal}", placing.name))?.total;
        distances.push(plain.scale.distance_from_median(total));
        let note = &placing.note;
        placing.note = if note.is_empty() { format!("tied; re-rolled {total}") } else { format!("{note}, {total}") };
    }
    for (placing, distance) in placings.iter_mut().filter(|it| it.is_tied).zip(&distances) {
        let ahead = distances.iter().filter(|other| *other < distance).count() as i32;
        placing.place = Some((1 + ahead).into());
        placing.is_tied = ahead == 0 && distances.iter().filter(|other| *other == distance).count() > 1;
    }
    Ok(())
}
