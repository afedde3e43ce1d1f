//! A Lucky Number fight in the forecast. Each attack is drawn from the exact odds that the screen shows.

use rand::seq::IteratorRandom;

use super::fight::{Play, Rules};
use super::lineup::Lineup;
use super::outlook::race_in_words;
use super::pace::Turn;
use super::tactic::Tactic;
use crate::lucky::{Character, DamageOdds, Game};
use crate::table::lucky::{Duel, LuckyAim};

#[derive(Default)]
pub(super) struct LuckyRules {
    builds: usize,
    /// Each build's best attack on each build, where it has one that can hurt.
    attacks: Vec<Option<DamageOdds>>,
    starting_health: Vec<i32>,
    health: Vec<i32>,
    targets: Vec<Option<usize>>,
}

/// The one that deals the most beyond what it takes.
fn best_attack(attacker: &Character, target: &Character, game: &Game) -> Option<DamageOdds> {
    let duel = Duel { game, fighters: [attacker, target], roster: None };
    let weapons = (0..attacker.weapons.len()).map(Some).chain([None]);
    let all =
        weapons.filter_map(|weapon| duel.challenge(&LuckyAim::with(weapon, attacker, game)).damage_odds(&duel).ok());
    let gain = |odds: &DamageOdds| odds.expected().0 - odds.expected().1;
    all.filter(|odds| odds.expected().0 > 0.0).max_by(|one, other| gain(one).total_cmp(&gain(other)))
}

impl LuckyRules {
    fn attack(&self, attacker: usize, target: usize) -> Option<&DamageOdds> {
        self.attacks[attacker * self.builds + target].as_ref()
    }

    /// A standing enemy whom this fighter can hurt.
    fn pick_target(&self, attacker: usize, play: &mut Play) -> Option<usize> {
        let fighters = play.fighters;
        let is_open =
            |&at: &usize| self.stands(at) && self.attack(fighters[attacker].build, fighters[at].build).is_some();
        let open: Vec<usize> = play.side(!fighters[attacker].is_foe).filter(is_open).collect();
        match play.tactic_of(attacker) {
            Tactic::Focused => open.into_iter().min_by_key(|&at| self.health[at]),
            Tactic::Sensible if self.targets[attacker].is_some_and(|at| self.stands(at)) => self.targets[attacker],
            _ => open.into_iter().choose(play.rng),
        }
    }
}

impl Rules for LuckyRules {
    fn study(&mut self, lineup: &Lineup) -> bool {
        self.builds = lineup.builds.len();
        let next = self.attacks.len();
        if next == self.builds * self.builds {
            return false;
        }
        let (attacker, target) = (next / self.builds, next % self.builds);
        let best =
            || best_attack(lineup.builds[attacker].lucky()?, lineup.builds[target].lucky()?, lineup.game.as_ref()?);
        self.attacks.push(lineup.are_enemies(attacker, target).then(best).flatten());
        true
    }

    fn seat(&mut self, lineup: &Lineup) {
        self.starting_health = lineup.fighters.iter().map(|it| it.health).collect();
    }

    fn begin_a_fight(&mut self) {
        self.health.clone_from(&self.starting_health);
        self.targets = vec![None; self.health.len()];
    }

    fn take_turn(&mut self, turn: Turn, play: &mut Play) -> bool {
        let attacker = turn.fighter;
        self.targets[attacker] = self.pick_target(attacker, play);
        let Some(target) = self.targets[attacker] else { return false };
        let Some(odds) = self.attack(play.fighters[attacker].build, play.fighters[target].build) else { return false };
        let (dealt, taken) = odds.draw(play.rng);
        self.health[target] -= dealt;
        self.health[attacker] -= taken;
        play.tell(&|all| format!("{} at {}: deals {dealt}, takes {taken}", all[attacker].name, all[target].name));
        true
    }

    fn stands(&self, fighter: usize) -> bool {
        self.health[fighter] > 0
    }

    fn has_dropped(&self, fighter: usize) -> bool {
        !self.stands(fighter)
    }

    fn why(&self, lineup: &Lineup) -> String {
        race_in_words(lineup, &|attacker, target| self.attack(attacker, target).map_or(0.0, |it| it.expected().0))
    }
}
