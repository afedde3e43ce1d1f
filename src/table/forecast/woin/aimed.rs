//! One move at one build, with what can be expected of it.

use super::build::Build;
use super::moves::Purpose;
use crate::dice::{Distribution, MAX_DICE, Pool};
use crate::woin::{ActionFigures, Aftermath, AmountFigures, Critical, When};

/// Marks are the bits of a number, and any further ones share its last.
const MOST_MARKS: usize = 64;

pub(super) struct AimedMove {
    /// Its place among its build's moves.
    pub of: usize,
    pub figures: ActionFigures,
    pub critical: Critical,
    pub aftermaths: Vec<Aftermath>,
    /// The places of the target's reactions that answer it.
    pub reactions: Vec<usize>,
    /// Its bit, if it works once a day on each target.
    pub mark: u64,
    /// As it is, and with the trade of dice that deals the most.
    pub plain: Prospect,
    pub best: Prospect,
    /// What it is worth besides, once both sides are known.
    pub hindrance: f64,
    /// Less than 1 where points would run out before a fight does.
    pub thrift: f64,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Prospect {
    pub traded: i32,
    pub chance: f64,
    /// The mean damage or healing, if it works.
    pub amount: f64,
}

impl Prospect {
    pub fn expected(self) -> f64 {
        self.chance * self.amount
    }
}

/// The totals of each number of d6, as they are needed. They serve for choosing, and every roll is made in full.
#[derive(Default)]
pub(super) struct Sums(Vec<Option<Distribution>>);

impl Sums {
    fn of(&mut self, dice: i32) -> &Distribution {
        let dice = dice.clamp(0, MAX_DICE);
        self.0.resize_with(self.0.len().max(dice as usize + 1), || None);
        self.0[dice as usize].get_or_insert_with(|| Distribution::whole(&Pool::d6(dice, 0).unwrap_or_default()))
    }

    fn chance(&mut self, dice: i32, figures: &ActionFigures) -> f64 {
        let (n, no_six) = (f64::from(dice), (5.0_f64 / 6.0).powi(dice));
        let three_sixes = 1.0 - no_six * (1.0 + n / 5.0 + n * (n - 1.0) / 50.0);
        self.of(dice).at_least(figures.target).get().max(if figures.against.is_some() { three_sixes } else { 0.0 })
    }

    /// No more than `most` counts, since no target has more to lose.
    fn mean(&mut self, amount: &AmountFigures, traded: i32, most: i32) -> f64 {
        let dice = amount.with_vulnerability(amount.dice + traded);
        let taken = |total: i32| f64::from((amount.changed(total + amount.flat) - amount.soak).min(most));
        let sixes = f64::from(dice) / 6.0 * f64::from(amount.changed(6).min(1));
        self.of(dice).totals().map(|(total, chance)| chance * taken(total).max(sixes)).sum()
    }

    fn prospect(&mut self, figures: &ActionFigures, traded: i32, most: i32) -> Prospect {
        let paid = traded * figures.trade_cost.unwrap_or(0);
        Prospect {
            traded,
            chance: figures.roll.map_or(1.0, |roll| self.chance(roll.count - paid, figures)),
            amount: figures.amount.as_ref().map_or(0.0, |amount| self.mean(amount, traded, most)),
        }
    }

    fn best_trade(&mut self, figures: &ActionFigures, plain: Prospect, most: i32) -> Prospect {
        let mut best = plain;
        let spare = figures.roll.zip(figures.trade_cost).map_or(0, |(roll, cost)| (roll.count - 1) / cost);
        for traded in 1..=spare {
            let next = self.prospect(figures, traded, most);
            if next.expected() <= best.expected() {
                break;
            }
            best = next;
        }
        best
    }
}

pub(super) fn mark_bit(place: usize) -> u64 {
    1 << place.min(MOST_MARKS - 1)
}

impl AimedMove {
    /// `None` if it could do nothing.
    pub fn of(nth: usize, build: &Build, at: &Build, sums: &mut Sums, marks: &mut Vec<String>) -> Option<Self> {
        let (of, user, target) = (&build.moves[nth], &build.sheet, &at.sheet);
        let check = of.check.aimed_at(user, target, &[]).ok()?;
        let (figures, unrolled) = (check.figures(user, target).ok()?, check.unrolled(user).ok()?);
        let mut plain = sums.prospect(&figures, 0, at.health);
        let mut best = sums.best_trade(&figures, plain, at.health);

        let aftermaths = unrolled.aftermaths(user, target, best.amount.round().max(1.0) as i32);
        let sign = if of.purpose == Purpose::Heal { 1.0 } else { -1.0 };
        for it in aftermaths.iter().filter(|it| !it.is_on_its_user && it.is_usual()) {
            let more = if it.drops { f64::from(at.health) } else { sign * f64::from(it.health) };
            (plain.amount, best.amount) = (plain.amount + more, best.amount + more);
        }
        let does_anything = best.amount > 0.0 || aftermaths.iter().any(|it| !it.passing.is_empty() || it.health != 0);

        let answers = |place: &usize| {
            let reaction = &at.reactions[*place];
            let suits = || target.action(reaction.key).is_ok_and(|it| it.is_for(target, unrolled.action.words()));
            figures.against.is_some() && reaction.when != When::AllyHit && suits()
        };
        let mark = unrolled.daily_mark().map_or(0, |mark| {
            marks.extend((!marks.contains(&mark)).then(|| mark.clone()));
            mark_bit(marks.iter().position(|known| *known == mark).unwrap_or(0))
        });
        (does_anything || of.purpose == Purpose::FirstAid).then(|| Self {
            of: nth,
            critical: figures.critical(),
            reactions: (0..at.reactions.len()).filter(answers).collect(),
            figures: figures.clone(),
            aftermaths,
            mark,
            plain,
            best,
            hindrance: 0.0,
            thrift: 1.0,
        })
    }
}
