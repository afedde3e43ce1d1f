//! One simulated fight, round by round, in either game.

use super::lineup::{Fighter, Lineup};
use super::pace::{Pace, Turn, turn_order};
use super::tactic::Tactic;
use crate::dice::Generator;

/// A fight that lasts longer is called a stalemate.
pub(super) const MOST_ROUNDS: usize = 100;

/// So is one with no attack in so many rounds. One such round may be only a daze.
const MOST_QUIET_ROUNDS: usize = 6;

/// What a game's rules do in a simulated fight. Fighters are known by their place in the lineup.
pub(super) trait Rules {
    /// Does a little of the work that comes before any fight. `false` once there is none left.
    fn study(&mut self, lineup: &Lineup) -> bool;
    /// After the study, and again whenever the numbers on a side change.
    fn seat(&mut self, lineup: &Lineup);
    fn begin_a_fight(&mut self);
    /// It comes to the fallen too. Says whether they attacked.
    fn take_turn(&mut self, turn: Turn, play: &mut Play) -> bool;
    fn stands(&self, fighter: usize) -> bool;
    fn has_dropped(&self, fighter: usize) -> bool;
    /// What most decides the fight, in a sentence.
    fn why(&self, lineup: &Lineup) -> String;
}

/// The fight that is under way.
pub(super) struct Play<'a> {
    pub fighters: &'a [Fighter],
    pub party_tactic: Tactic,
    pub rng: &'a mut Generator,
    /// From 0, which is any that the table is in.
    pub round: usize,
    pub turns_taken: u32,
    /// Kept only for a fight that is to be shown.
    pub story: Option<Vec<String>>,
}

impl Play<'_> {
    pub fn tactic_of(&self, fighter: usize) -> Tactic {
        if self.fighters[fighter].is_foe { Tactic::Sensible } else { self.party_tactic }
    }

    /// Those on one side who have arrived.
    pub fn side(&self, of_foes: bool) -> impl Iterator<Item = usize> + Clone + use<'_> {
        let is_here =
            move |at: &usize| self.fighters[*at].is_foe == of_foes && self.fighters[*at].arrives <= self.round;
        (0..self.fighters.len()).filter(is_here)
    }

    pub fn tell(&mut self, line: &dyn Fn(&[Fighter]) -> String) {
        if let Some(story) = &mut self.story {
            story.push(line(self.fighters));
        }
    }

    /// Plays to the end, and says whether the party won. `None` is a stalemate.
    pub fn run(&mut self, lineup: &Lineup, paces: &[Pace], rules: &mut dyn Rules) -> Option<bool> {
        rules.begin_a_fight();
        let (fighters, ties_act_together) = (self.fighters, lineup.game.is_some());
        let (mut order, mut acting) = (turn_order(fighters, paces, false, self.rng), Vec::<Turn>::new());
        let mut last_news = fighters.iter().map(|it| it.arrives).max().unwrap_or(0);

        for round in 0..MOST_ROUNDS {
            self.round = round;
            self.tell(&|_| format!("Round {}", lineup.round + round));
            for together in order.chunk_by(|one, other| ties_act_together && one.count == other.count) {
                let is_to_come = |turn: &&Turn| {
                    let fighter = &fighters[turn.fighter];
                    fighter.arrives <= round && (round > 0 || turn.nth >= fighter.turns_had)
                };
                let can_act = |turn: &&Turn| !ties_act_together || rules.stands(turn.fighter);
                acting.extend(together.iter().filter(is_to_come).filter(can_act));
                for turn in acting.drain(..) {
                    self.turns_taken += 1;
                    if rules.take_turn(turn, self) {
                        last_news = last_news.max(round);
                    }
                }
                let stands = |foes| (0..fighters.len()).any(|at| fighters[at].is_foe == foes && rules.stands(at));
                if !(stands(true) && stands(false)) {
                    return Some(stands(false));
                }
            }
            if round >= last_news + MOST_QUIET_ROUNDS {
                return None;
            }
            if lineup.rolls_each_round {
                order = turn_order(fighters, paces, true, self.rng);
            }
        }
        None
    }
}
