//! What each build does in every fight that the forecast plays.

use rand::Rng;

use crate::dice::{Generator, Pool, Roll, roll_die};
use crate::lucky::{self, DamageOdds, Game, InitiativeRule, Scale};
use crate::table::combatants::Sheet;
use crate::table::lucky::{Duel, LuckyAim};
use crate::woin::{AttackOdds, Attribute, Basis, Character, Check, ChosenAction, Holder, later_actions};

pub(super) struct FightingStyle {
    initiative: Initiative,
    pub agility: i32,
    pub actions: i32,
    pub later_actions: Vec<i32>,
    /// Its best attack on each build, where it has one that can hurt.
    pub attacks: Vec<Option<Attack>>,
}

enum Initiative {
    Highest(Pool),
    NearestTheMedian(Scale),
    Always(i32),
    BySeat,
}

pub(super) enum Attack {
    Woin(AttackOdds),
    Lucky(DamageOdds),
}

impl FightingStyle {
    pub fn of(build: &Sheet, game: Option<&Game>) -> Self {
        let plain =
            |initiative| Self { initiative, agility: 0, actions: 1, later_actions: Vec::new(), attacks: Vec::new() };
        match (build, game) {
            (Sheet::Woin(build), _) => {
                let plan = Check { basis: Basis::Initiative, ..Check::default() }.plan(build);
                Self {
                    agility: build.score(Attribute::Agi),
                    actions: build.explain_actions().value().min(2),
                    later_actions: later_actions(build),
                    ..plain(plan.map_or(Initiative::Always(0), |plan| Initiative::Highest(plan.pool)))
                }
            }
            (Sheet::Lucky(build), Some(game)) => plain(match game.initiative {
                InitiativeRule::Roll => Initiative::NearestTheMedian(game.main_scale().scale()),
                InitiativeRule::Highest => Initiative::Always(build.initiative_value(game)),
                InitiativeRule::Fixed => Initiative::BySeat,
            }),
            (Sheet::Lucky(_), None) => plain(Initiative::BySeat),
        }
    }

    /// The highest goes first.
    pub fn initiative(&self, seat: usize, rng: &mut dyn Rng) -> i32 {
        match &self.initiative {
            Initiative::Highest(pool) => Roll::of(pool, rng).total,
            Initiative::NearestTheMedian(scale) => {
                -scale.distance_from_median(scale.sides.iter().map(|&sides| roll_die(sides, rng)).sum())
            }
            Initiative::Always(count) => *count,
            Initiative::BySeat => -(seat as i32 + 1),
        }
    }
}

impl Attack {
    pub fn best(attacker: &Sheet, target: &Sheet, game: Option<&Game>) -> Option<Self> {
        match (attacker, target) {
            (Sheet::Woin(attacker), Sheet::Woin(target)) => best_woin_attack(attacker, target).map(Self::Woin),
            (Sheet::Lucky(attacker), Sheet::Lucky(target)) => {
                best_lucky_attack(attacker, target, game?).map(Self::Lucky)
            }
            _ => None,
        }
    }

    /// The damage dealt, and taken.
    pub fn draw(&self, rng: &mut Generator) -> (i32, i32) {
        match self {
            Self::Woin(odds) => (odds.draw(rng), 0),
            Self::Lucky(odds) => odds.draw(rng),
        }
    }
}

fn best_woin_attack(attacker: &Character, target: &Character) -> Option<AttackOdds> {
    // A stat block's own attacks already stand for its claws and fists.
    let is_printed = attacker.weapons.iter().any(|it| it.pool_override.is_some() && !it.harmless);
    let is_used = |check: &&Check| {
        let is_free = |it: ChosenAction| it.cost().is_only_an_action() && it.base().action.needs.is_empty();
        (check.using.action.holder != Holder::Unarmed || !is_printed)
            && check.chosen(attacker).is_ok_and(is_free)
            && check.caution(attacker).is_none()
    };
    let checks = Check::attacks_of(attacker);
    let odds = checks.iter().filter(is_used).filter_map(|check| check.odds_against(attacker, target).ok());
    odds.max_by(|a, b| a.expected_damage().total_cmp(&b.expected_damage())).filter(|it| it.expected_damage() > 1e-9)
}

/// The one that deals the most beyond what it takes.
fn best_lucky_attack(attacker: &lucky::Character, target: &lucky::Character, game: &Game) -> Option<DamageOdds> {
    let duel = Duel { game, fighters: [attacker, target] };
    let weapons = (0..attacker.weapons.len()).map(Some).chain([None]);
    let all =
        weapons.filter_map(|weapon| duel.challenge(&LuckyAim::with(weapon, attacker, game)).damage_odds(&duel).ok());
    let gain = |odds: &DamageOdds| odds.expected().0 - odds.expected().1;
    all.filter(|odds| odds.expected().0 > 0.0).max_by(|one, other| gain(one).total_cmp(&gain(other)))
}
