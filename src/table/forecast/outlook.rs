//! What came of the simulated fights.

use super::fight::{MOST_ROUNDS, Rules};
use super::lineup::{Fighter, Lineup};
use super::tactic::Tactic;
use crate::basics::Choice;
use crate::woin::Difficulty;

/// Each difficulty starts below its chance to win, or from its chance that a player drops.
const BANDS: [(Difficulty, f64, f64); 4] = [
    (Difficulty::ExtremelyHard, 0.60, f64::INFINITY),
    (Difficulty::Hard, 0.85, 0.75),
    (Difficulty::Medium, 0.95, 0.40),
    (Difficulty::Easy, 0.99, 0.10),
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Forecast {
    /// For each [`Tactic`], in their order.
    pub by_tactic: Vec<Results>,
    /// What most decides it, in a sentence.
    pub why: String,
    pub assumes: &'static str,
    /// One of the sensible fights, line by line.
    pub story: Vec<String>,
}

/// The fights that were played under one tactic. Each chance is a share of them, from 0 to 1.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Results {
    pub tactic: Tactic,
    pub how: &'static str,
    pub fights: u32,
    pub party_wins: f64,
    /// Under this tactic, the true chance of winning is this near, 19 times in 20.
    pub margin: f64,
    /// Neither side can finish the other.
    pub stalemate: f64,
    pub player_drops: f64,
    /// The same, without those who are down already. The word goes by this.
    pub another_drops: f64,
    /// Among the fights that end, with any round that is under way: the tenth part, the median, and nine tenths.
    pub rounds: Option<[usize; 3]>,
    /// The player character who drops most often, and how often.
    pub most_at_risk: Option<(String, f64)>,
}

impl Forecast {
    pub fn under(&self, tactic: Tactic) -> Results {
        self.by_tactic.get(tactic.index()).cloned().unwrap_or_default()
    }

    /// The least and the most that the chance to win could be, over all the tactics and their margins.
    pub fn range_of_wins(&self) -> (f64, f64) {
        let least = self.by_tactic.iter().map(|it| it.party_wins - it.margin).fold(1.0, f64::min);
        let most = self.by_tactic.iter().map(|it| it.party_wins + it.margin).fold(0.0, f64::max);
        (least.max(0.0), most.min(1.0))
    }

    /// For a party that plays sensibly. `None` is a stalemate.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.under(Tactic::Sensible).difficulty()
    }
}

impl Results {
    pub(super) fn difficulty(&self) -> Option<Difficulty> {
        let wins_or_draws = self.party_wins + self.stalemate / 2.0;
        let band = BANDS.iter().find(|&&(_, wins, drops)| wins_or_draws < wins || self.another_drops >= drops);
        (self.stalemate < 0.5).then(|| band.map_or(Difficulty::Trivial, |band| band.0))
    }
}

/// The count of them, as they are played.
#[derive(Clone)]
pub(super) struct Score {
    pub fights: u32,
    pub turns: u32,
    wins: u32,
    fights_with_a_drop: u32,
    fights_with_a_new_drop: u32,
    drops: Vec<u32>,
    ended_in: [u32; MOST_ROUNDS],
}

impl Score {
    pub fn new(fighters: usize) -> Self {
        Self {
            fights: 0,
            turns: 0,
            wins: 0,
            fights_with_a_drop: 0,
            fights_with_a_new_drop: 0,
            drops: vec![0; fighters],
            ended_in: [0; MOST_ROUNDS],
        }
    }

    /// `end` is its last round and whether the party won, or `None` for a stalemate.
    pub fn add(&mut self, end: Option<(usize, bool)>, fighters: &[Fighter], rules: &dyn Rules) {
        if let Some((round, won)) = end {
            self.ended_in[round] += 1;
            self.wins += u32::from(won);
        }
        let (mut anyone_dropped, mut another_dropped) = (false, false);
        for at in (0..fighters.len()).filter(|&at| fighters[at].is_a_player && rules.has_dropped(at)) {
            self.drops[at] += 1;
            anyone_dropped = true;
            another_dropped |= fighters[at].health > 0;
        }
        self.fights_with_a_drop += u32::from(anyone_dropped);
        self.fights_with_a_new_drop += u32::from(another_dropped);
        self.fights += 1;
    }

    pub fn results(&self, fighters: &[Fighter]) -> Results {
        let share = |count: u32| f64::from(count) / f64::from(self.fights.max(1));
        let ended: u32 = self.ended_in.iter().sum();
        let round_by = |tenths: u32| {
            let mut so_far = 0;
            let reaches = |count: &u32| {
                so_far += count;
                10 * so_far >= tenths * ended
            };
            self.ended_in.iter().position(reaches).map_or(MOST_ROUNDS, |at| at + 1)
        };
        let dropped = fighters.iter().zip(&self.drops).filter(|(_, drops)| **drops > 0);
        let at_risk = dropped.max_by_key(|(fighter, drops)| (**drops, -fighter.health));

        // Agresti and Coull's interval, which does not shrink to nothing when every fight goes one way.
        let (tries, centre) = (f64::from(self.fights + 4), f64::from(self.wins + 2) / f64::from(self.fights + 4));
        Results {
            fights: self.fights,
            party_wins: share(self.wins),
            margin: 1.96 * (centre * (1.0 - centre) / tries).sqrt(),
            stalemate: share(self.fights - ended),
            player_drops: share(self.fights_with_a_drop),
            another_drops: share(self.fights_with_a_new_drop),
            rounds: (ended > 0).then(|| [1, 5, 9].map(round_by)),
            most_at_risk: at_risk.map(|(fighter, &drops)| (fighter.name.clone(), share(drops))),
            ..Results::default()
        }
    }
}

/// Each side's damage in the first round, beside the other's health.
/// `in_a_turn` is what one build deals to another.
pub(super) fn race_in_words(lineup: &Lineup, in_a_turn: &dyn Fn(usize, usize) -> f64) -> String {
    let health = |foes| lineup.standing(foes).map(|it| it.health).sum::<i32>();
    let lost_to = |foes: bool| (lineup.damage_in_a_round(foes, in_a_turn).round() as i32).min(health(!foes));
    let [deals, takes] = [false, true].map(lost_to);
    let (theirs, ours) = (health(true), health(false));
    format!(
        "In the first round, the foes lose about {deals} of their {theirs} health, and the party {takes} of its {ours}."
    )
}
