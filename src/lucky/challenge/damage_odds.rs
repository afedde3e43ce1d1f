//! Every way that one attack can end, with its exact chance.

use rand::{Rng, RngExt};

use super::{Attempt, Challenge, ChallengeKind, Placing, Roster, Throw};
use crate::basics::Refusal;

/// Past these, a duel is not worked out. No track with a top is longer.
const LONGEST_TRACK: usize = 60;
const MOST_EXCHANGES: usize = 200;

/// The damage of a melee or a ranged attack, after armor.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DamageOdds {
    /// What is dealt and what is taken, and in how many throws.
    endings: Vec<((i32, i32), i32)>,
    /// All the throws.
    ways: i32,
}

fn count<T>(all: &mut Vec<(T, i32)>, one: T, ways: i32, is_alike: fn(&T, &T) -> bool) {
    match all.iter_mut().find(|(known, _)| is_alike(known, &one)) {
        Some((_, known)) => *known += ways,
        None => all.push((one, ways)),
    }
}

/// One throw for each result that damage goes by.
fn results(attempt: &Attempt) -> Vec<(Option<Throw>, i32)> {
    let mut all = Vec::new();
    for faces in attempt.scale.throws() {
        let throw = attempt.judge(&faces, faces.iter().sum());
        count(&mut all, throw, 1, |one, other| (one.final_rank, one.passed) == (other.final_rank, other.passed));
    }
    all.into_iter().map(|(throw, ways)| (Some(throw), ways)).collect()
}

impl Challenge {
    /// How a round of a melee or a ranged attack can go for its first entrant.
    pub fn damage_odds(&self, roster: &dyn Roster) -> Result<DamageOdds, Refusal> {
        let (game, all) = self.contenders(roster)?;
        let mut damage_odds = DamageOdds::default();
        if self.kind.is_combat() {
            let answers = if self.kind == ChallengeKind::Melee { results(&all[1].attempt) } else { vec![(None, 1)] };
            for (ours, ways) in results(&all[0].attempt) {
                for (theirs, their_ways) in &answers {
                    let mut placings = [&ours, theirs].map(|it| Placing { throw: it.clone(), ..Placing::default() });
                    self.deal_damage(game, &all, &mut placings);
                    let ending = (placings[1].damage_taken.get(), placings[0].damage_taken.get());
                    count(&mut damage_odds.endings, ending, ways * their_ways, PartialEq::eq);
                    damage_odds.ways += ways * their_ways;
                }
            }
        }
        Ok(damage_odds)
    }
}

impl DamageOdds {
    /// The mean damage dealt, and taken.
    pub fn expected(&self) -> (f64, f64) {
        let mean = |part: fn(&(i32, i32)) -> i32| {
            let sum: f64 = self.endings.iter().map(|(ending, ways)| f64::from(part(ending)) * f64::from(*ways)).sum();
            sum / f64::from(self.ways.max(1))
        };
        (mean(|it| it.0), mean(|it| it.1))
    }

    /// Between two who start at `level`: how many it takes for a tenth of duels to end, for half, and for nine tenths.
    pub(super) fn exchanges_until_one_falls(&self, level: i32) -> Option<[usize; 3]> {
        let side = usize::try_from(level).ok().filter(|side| (1..=LONGEST_TRACK).contains(side))?;
        // The chance of each pair of wounds, while both stand.
        let mut standing = vec![0.0; side * side];
        standing[0] = 1.0;
        let mut reached = Vec::new();
        for exchange in 1..=MOST_EXCHANGES {
            let mut next = vec![0.0; side * side];
            for (at, &chance) in standing.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
                for &((dealt, taken), ways) in &self.endings {
                    let (theirs, ours) = (at / side + dealt as usize, at % side + taken as usize);
                    if theirs < side && ours < side {
                        next[theirs * side + ours] += chance * f64::from(ways) / f64::from(self.ways);
                    }
                }
            }
            standing = next;
            let ended = 1.0 - standing.iter().sum::<f64>();
            reached.resize([0.1, 0.5, 0.9].iter().filter(|&&share| ended >= share).count(), exchange);
            if let Ok(all) = <[usize; 3]>::try_from(&reached[..]) {
                return Some(all);
            }
        }
        None
    }

    /// The damage dealt, and taken, in one attack.
    pub fn draw(&self, rng: &mut dyn Rng) -> (i32, i32) {
        let mut left = rng.random_range(0..self.ways.max(1));
        let drawn = self.endings.iter().find(|(_, ways)| {
            left -= ways;
            left < 0
        });
        drawn.map_or((0, 0), |(ending, _)| *ending)
    }
}
