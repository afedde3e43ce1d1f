//! When in a round each fighter acts.

use rand::RngExt;

use super::lineup::Fighter;
use crate::dice::{Generator, Pool, roll_die};
use crate::lucky::{Game, InitiativeRule, Scale};
use crate::table::combatants::Sheet;
use crate::woin::{Attribute, Basis, Check, later_actions};

/// What decides one build's place in the order.
pub(super) struct Pace {
    initiative: Initiative,
    agility: i32,
    later_actions: Vec<i32>,
}

enum Initiative {
    Highest(Pool),
    NearestTheMedian(Scale),
    Always(i32),
    BySeat,
}

/// A turn or a later action.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub count: i32,
    pub fighter: usize,
    /// 0 is their own turn.
    pub nth: usize,
}

impl Pace {
    pub fn of(build: &Sheet, game: Option<&Game>) -> Self {
        let plain = |initiative| Self { initiative, agility: 0, later_actions: Vec::new() };
        match (build, game) {
            (Sheet::Woin(build), _) => {
                let plan = Check { basis: Basis::Initiative, ..Check::default() }.plan(build);
                let initiative = plan.map_or(Initiative::Always(0), |plan| Initiative::Highest(plan.pool));
                Self { initiative, agility: build.score(Attribute::Agi), later_actions: later_actions(build) }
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
    fn initiative(&self, seat: usize, rng: &mut Generator) -> i32 {
        match &self.initiative {
            Initiative::Highest(pool) => {
                pool.terms().iter().map(|term| term.total_and_sixes(rng).0).sum::<i32>() + pool.modifier()
            }
            Initiative::NearestTheMedian(scale) => {
                -scale.distance_from_median(scale.sides.iter().map(|&sides| roll_die(sides, rng)).sum())
            }
            Initiative::Always(count) => *count,
            Initiative::BySeat => -(seat as i32 + 1),
        }
    }
}

/// A round's turns. Those who have an initiative keep it, unless it is all to be rolled `afresh`.
pub(super) fn turn_order(fighters: &[Fighter], paces: &[Pace], afresh: bool, rng: &mut Generator) -> Vec<Turn> {
    let mut turns = Vec::new();
    for (at, fighter) in fighters.iter().enumerate() {
        let pace = &paces[fighter.build];
        let known = fighter.initiative.filter(|_| !afresh);
        let (count, tie_break) = known.unwrap_or_else(|| (pace.initiative(at, rng), 0));
        let tie = (tie_break, pace.agility, rng.random::<u32>());
        let turn = |(below, nth): (&i32, usize)| (tie, Turn { count: count - below, fighter: at, nth });
        turns.extend([&0].into_iter().chain(&pace.later_actions).zip(0..).map(turn));
    }
    turns.sort_by_key(|&(tie, turn)| std::cmp::Reverse((turn.count, turn.nth == 0, tie)));
    turns.into_iter().map(|(_, turn)| turn).collect()
}
