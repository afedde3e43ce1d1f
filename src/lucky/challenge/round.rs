//! Rolling a challenge, and reading where it stands.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::setup::Contender;
use super::ties::{roll_off, roll_off_without_players};
use super::{Challenge, ChallengeKind, Roster, Throw};
use crate::basics::{Int, RecordId, Refusal, RowId, refuse, rows};
use crate::lucky::game::Game;

/// As many rows as any list can have.
pub const MOST_ROUNDS: usize = 500;

/// How one entrant did in one round.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Placing {
    pub id: RowId,
    /// Their row among the entrants.
    pub entrant: RowId,
    pub name: String,
    pub side: String,
    pub character: Option<RecordId>,
    /// The ability or skill that was rolled.
    pub rolled: Option<RowId>,
    /// What that was called, or the organisation's aspect.
    pub using: String,
    pub throw: Option<Throw>,
    /// From 1, where the challenge ranks its entrants.
    pub place: Option<Int<1, 999>>,
    /// Level for first place, and still to roll it off.
    pub is_tied: bool,
    pub note: String,
    /// Before armor.
    pub damage_dealt: Option<Int<0, 99_999>>,
    /// Dealt to this entrant, after armor.
    pub damage_taken: Int<0, 99_999>,
    pub damage_applied: bool,
    /// The name of the track that it empties.
    pub out_of: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Round {
    pub id: RowId,
    pub placings: Vec<Placing>,
    /// The passes that were needed then, so that a result stands.
    pub needed: Option<Int<1, 30>>,
}

rows!(Placing, Round);

impl Placing {
    pub fn passed(&self) -> bool {
        self.throw.as_ref().is_some_and(|throw| throw.passed)
    }

    /// Such as "Place 1: wins the tie on the higher value".
    pub fn outcome(&self) -> String {
        let place = self.place.map(|place| format!("Place {}", place.get())).unwrap_or_default();
        let joint = if place.is_empty() || self.note.is_empty() { "" } else { ": " };
        format!("{place}{joint}{}{}", self.note, if self.damage_applied { ", applied" } else { "" })
    }

    pub(super) fn came_first(&self) -> bool {
        self.place.is_some_and(|place| place.get() == 1) && !self.is_tied
    }
}

impl Challenge {
    pub fn is_over(&self) -> bool {
        match self.kind {
            ChallengeKind::Sustained => self.passes() < self.rounds.len() || self.passes() >= self.needed(),
            ChallengeKind::Collaborative | ChallengeKind::Competitive => {
                !self.rounds.is_empty() && self.tied().is_empty()
            }
            ChallengeKind::Melee | ChallengeKind::Ranged => {
                self.rounds.last().is_some_and(|round| round.placings.iter().any(|it| !it.out_of.is_empty()))
            }
            _ => false,
        }
    }

    /// Damage that has been dealt to someone with a sheet, and is not yet on it: the round's id, and the placing.
    pub(crate) fn damage_waiting(&self) -> impl Iterator<Item = (RowId, &Placing)> {
        let placings = self.rounds.iter().flat_map(|round| round.placings.iter().map(|placing| (round.id, placing)));
        placings.filter(|(_, it)| it.character.is_some() && it.damage_taken.get() > 0 && !it.damage_applied)
    }

    /// Once the last round has ended it, what was needed then.
    fn needed(&self) -> usize {
        let ended = |needed: &usize| {
            self.kind != ChallengeKind::Sustained || self.passes() < self.rounds.len() || self.passes() >= *needed
        };
        let then = self.rounds.last().and_then(|round| round.needed).map(|it| it.get() as usize).filter(ended);
        then.unwrap_or(self.passes_needed.get() as usize)
    }

    /// Forgets its rounds, and keeps its set-up.
    pub fn restart(&mut self) {
        (self.rounds, self.earlier_rounds, self.earlier_scores) = Default::default();
    }

    pub fn clear_real_dice(&mut self) {
        self.entrants.iter_mut().for_each(|entrant| entrant.typed_dice.clear());
    }

    fn passes(&self) -> usize {
        self.rounds.iter().flat_map(|round| &round.placings).filter(|placing| placing.passed()).count()
    }

    /// Rolls one round, or takes its typed dice. While a tie waits it is that which is rolled, and no round is added.
    pub fn roll(&mut self, roster: &dyn Roster, rng: &mut dyn Rng) -> Result<Round, Refusal> {
        if self.is_over() {
            return refuse("This challenge is over. Start it again to roll more.");
        }
        let (game, all) = self.contenders(roster)?;
        if let Some(mut last) = self.rounds.last().filter(|_| !self.tied().is_empty()).cloned() {
            roll_off(&all, &mut last.placings, true, rng)?;
            self.rounds.pop();
            self.rounds.push(last);
            self.clear_real_dice();
            return Ok(Round::default());
        } else if self.rounds.len() >= MOST_ROUNDS {
            return refuse(format!("A challenge holds {MOST_ROUNDS} rounds. Start it again to roll more."));
        }
        let mut placings = Vec::new();
        for (index, contender) in all.iter().enumerate() {
            let throw =
                self.throws_dice(index, game).then(|| contender.attempt.throw(&contender.entrant.typed_dice, rng));
            placings.push(Placing {
                entrant: contender.entrant.id,
                name: contender.name.clone(),
                using: contender.chosen.name.clone(),
                side: contender.entrant.side.trim().into(),
                character: contender.entrant.character,
                rolled: contender.chosen.rolled,
                throw: throw.transpose().map_err(|refusal| format!("{}: {refusal}", contender.name))?,
                ..Placing::default()
            });
        }
        if self.kind == ChallengeKind::Initiative {
            rank_by_initiative(game, &all, &mut placings)?;
        } else if self.is_competitive() {
            rank_by_result(game, &all, &mut placings, rng)?;
        } else if self.kind.is_combat() {
            self.deal_damage(game, &all, &mut placings);
        }
        self.clear_real_dice();
        let round = Round { id: 0, placings, needed: self.kind.needs_passes().then_some(self.passes_needed) };
        self.rounds.push(round.clone());
        Ok(round)
    }

    /// Where it stands, in a sentence. Blank before the first roll.
    pub fn standing(&self) -> String {
        let Some(Round { placings, .. }) = self.rounds.last() else { return String::new() };
        let names = |keep: &dyn Fn(&Placing) -> bool| {
            placings.iter().filter(|it| keep(it)).map(|it| it.name.as_str()).collect::<Vec<_>>().join(" and ")
        };
        let (passes, needed) = (self.passes(), self.needed());
        let fallen = placings.iter().filter(|it| !it.out_of.is_empty());
        let fallen: String = fallen.map(|it| format!("That damage puts {} out of {}. ", it.name, it.out_of)).collect();
        match self.kind {
            _ if !fallen.is_empty() => format!("{fallen}The fight is over."),
            _ if !self.tied().is_empty() => {
                format!("{} are tied. They roll again, and the nearest to the median wins.", names(&|it| it.is_tied))
            }
            _ if self.kind.needs_passes() && passes > needed => {
                format!("Success: {passes} passes, with {needed} needed.")
            }
            _ if self.kind.needs_passes() && passes >= needed => format!("Success: {passes} of {needed} passes."),
            _ if self.kind.needs_passes() && self.is_over() => format!("Failure: {passes} of {needed} passes."),
            ChallengeKind::Sustained => format!("{passes} of {needed} passes so far."),
            ChallengeKind::Initiative => format!("First to act: {}.", names(&Placing::came_first)),
            ChallengeKind::Competitive => format!("{} wins.", names(&Placing::came_first)),
            ChallengeKind::FreeForAll => self.score_line(),
            ChallengeKind::Ranged => if placings.iter().any(Placing::passed) { "A hit." } else { "A miss." }.into(),
            _ => match placings.iter().filter(|placing| placing.passed()).count() {
                0 => "Neither passes.".into(),
                1 => format!("Only {} passes.", names(&Placing::passed)),
                _ => "Both pass.".into(),
            },
        }
    }
}

/// The place of each score, from 1, highest first. Equal scores share a place.
fn places<T: PartialOrd>(scores: &[T]) -> Vec<i32> {
    scores.iter().map(|score| 1 + scores.iter().filter(|other| *other > score).count() as i32).collect()
}

fn rank_by_initiative(game: &Game, all: &[Contender], placings: &mut [Placing]) -> Result<(), Refusal> {
    let score = |(position, (contender, placing)): (usize, (&Contender, &Placing))| {
        let value = contender.character.map_or(contender.entrant.using.typed.get(), |it| it.initiative_value(game));
        let total = placing.throw.as_ref().map_or(0, |throw| throw.total);
        (!contender.entrant.unready).then(|| game.initiative_score(position, value, total))
    };
    let scores: Vec<Option<i32>> = all.iter().zip(placings.iter()).enumerate().map(score).collect();
    if scores.iter().all(Option::is_none) {
        return refuse("Nobody is ready to act.");
    }
    for ((placing, place), score) in placings.iter_mut().zip(places(&scores)).zip(&scores) {
        placing.place = score.map(|_| place.into());
        placing.note = if score.is_none() { "not ready" } else { "" }.into();
    }
    Ok(())
}

fn rank_by_result(game: &Game, all: &[Contender], placings: &mut [Placing], rng: &mut dyn Rng) -> Result<(), Refusal> {
    let key = |(contender, placing): (&Contender, &Placing)| {
        let (value, monitor) = contender.precedence(game);
        vec![-placing.throw.as_ref().map_or(0, |throw| throw.final_rank), value, monitor]
    };
    let keys: Vec<Vec<i32>> = all.iter().zip(placings.iter()).map(key).collect();
    for (index, place) in places(&keys).into_iter().enumerate() {
        let level_in = |depth: usize| keys.iter().filter(|key| key[..depth] == keys[index][..depth]).count() > 1;
        placings[index].place = Some(place.into());
        // Only first place is rolled off.
        placings[index].is_tied = place == 1 && level_in(3);
        if place == 1 && level_in(1) && !level_in(3) {
            let by =
                if level_in(2) { game.active_monitor(game.tie_break).map_or("", |it| it.title()) } else { "value" };
            placings[index].note = format!("wins the tie on the higher {by}");
        }
    }
    roll_off_without_players(all, placings, rng)
}
