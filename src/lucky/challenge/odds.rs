//! The exact odds of a challenge.

use super::setup::Contender;
use super::{Challenge, ChallengeKind, Roster};
use crate::basics::Refusal;
use crate::dice::Chance;
use crate::lucky::game::Game;

impl Challenge {
    /// The exact chance of each way that it can go from here, with its name.
    pub fn odds(&self, roster: &dyn Roster) -> Result<Vec<(String, Chance)>, Refusal> {
        let (game, all) = self.contenders(roster)?;
        let passes: Vec<Chance> = all.iter().map(|contender| contender.attempt.chance()).collect();
        let needed = self.passes_needed.get() as usize;
        Ok(match self.kind {
            _ if !self.tied().is_empty() => Vec::new(),
            ChallengeKind::Initiative => Vec::new(),
            ChallengeKind::Sustained => {
                let to_go = needed.saturating_sub(self.rounds.len());
                vec![("to complete the run".into(), Chance::at_least(to_go, &vec![passes[0]; to_go]))]
            }
            ChallengeKind::Collaborative => vec![("to succeed together".into(), Chance::at_least(needed, &passes))],
            ChallengeKind::Ranged => vec![("to hit".into(), passes[0])],
            ChallengeKind::Adversarial | ChallengeKind::Melee => vec![
                (format!("only {} passes", all[0].name), passes[0].and(passes[1].opposite())),
                (format!("only {} passes", all[1].name), passes[1].and(passes[0].opposite())),
                ("both pass".into(), passes[0].and(passes[1])),
                ("neither passes".into(), passes[0].opposite().and(passes[1].opposite())),
            ],
            _ if self.is_competitive() => {
                let wins: Vec<f64> = (0..all.len()).map(|index| chance_to_win(game, &all, index)).collect();
                let others = |index: usize| wins[..index].iter().chain(&wins[index + 1..]).sum();
                let line = |(index, it): (usize, &Contender)| {
                    (format!("{} wins", it.name), Chance::weighing(wins[index], others(index)))
                };
                all.iter().enumerate().map(line).collect()
            }
            _ => all.iter().zip(passes).map(|(contender, pass)| (format!("{} passes", contender.name), pass)).collect(),
        })
    }
}

/// Everyone rolls the same dice, so a re-roll is a fair draw among those who are tied.
fn chance_to_win(game: &Game, all: &[Contender], index: usize) -> f64 {
    let ours = &all[index];
    let scale = &ours.attempt.scale;
    let mut total = 0.0;
    for rolled in 0..=scale.last_rank() {
        // The weight of nobody being ahead, by how many are level in every way.
        let mut by_ties = vec![scale.chance_of(rolled).get()];
        for other in all[..index].iter().chain(&all[index + 1..]) {
            let level_at = rolled - ours.attempt.shift.value() + other.attempt.shift.value();
            let (behind, level) = match ours.precedence(game).cmp(&other.precedence(game)) {
                std::cmp::Ordering::Greater => (scale.cumulative(level_at - 1).opposite(), Chance::NEVER),
                std::cmp::Ordering::Equal => (scale.cumulative(level_at).opposite(), scale.chance_of(level_at)),
                std::cmp::Ordering::Less => (scale.cumulative(level_at).opposite(), Chance::NEVER),
            };
            by_ties.push(0.0);
            for ties in (0..by_ties.len()).rev() {
                by_ties[ties] =
                    behind.weigh(by_ties[ties]) + if ties > 0 { level.weigh(by_ties[ties - 1]) } else { 0.0 };
            }
        }
        total += by_ties.iter().zip(1..).map(|(weight, sharing)| weight / f64::from(sharing)).sum::<f64>();
    }
    total
}
