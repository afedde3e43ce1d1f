//! What a player reads off real dice, and whether the dice can show it.

use super::Pool;
use super::sixes::can_show_three;
use crate::basics::{Refusal, read_whole_number, refuse};

/// A claim about real dice. [`Roll::typed`](super::Roll::typed) checks it, and makes it a roll.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Typed {
    /// With the pool's modifier added.
    pub total: i32,
    pub three_sixes: bool,
}

impl Typed {
    /// With no claim of three sixes.
    pub fn total(total: i32) -> Self {
        Self { total, three_sixes: false }
    }

    /// From a field. A blank one gives `None`, which leaves the roll to the app.
    pub fn read(text: &str, three_sixes: bool) -> Result<Option<Self>, Refusal> {
        if text.trim().is_empty() {
            return Ok(None);
        }
        match read_whole_number(text, -999_999, 999_999) {
            Ok(total) => Ok(Some(Self { total, three_sixes })),
            Err(_) => refuse("Enter the total of your dice as a whole number."),
        }
    }

    /// A total can be too high to be made without them, such as 28 on 5d6.
    pub(super) fn has_three_sixes(self, pool: &Pool) -> bool {
        self.three_sixes || (can_show_three(pool) && self.total > highest_with_two_sixes(pool))
    }

    pub(super) fn check(self, pool: &Pool) -> Result<(), Refusal> {
        let Self { total, three_sixes } = self;
        let totals = totals_from(pool.lowest(), pool);
        if !(pool.lowest()..=pool.highest().unwrap_or(i32::MAX)).contains(&total) {
            return refuse(format!("{pool} cannot show {total}. Enter a total {totals}."));
        }
        if is_skipped_by_explosions(pool, total) {
            return refuse(format!(
                "{pool} cannot show {total}, because a top face is rolled again and added. Enter another total {totals}."
            ));
        }
        if three_sixes && !can_show_three(pool) {
            return refuse(format!("{pool} cannot show three sixes."));
        }
        if three_sixes && total < lowest_with_three_sixes(pool) {
            let totals = totals_from(lowest_with_three_sixes(pool), pool);
            return refuse(format!("{pool} cannot show {total} with three sixes. They need a total {totals}."));
        }
        Ok(())
    }
}

fn totals_from(lowest: i32, pool: &Pool) -> String {
    match pool.highest() {
        None => format!("of {lowest} or more"),
        Some(highest) if highest == lowest => format!("of {lowest}"),
        Some(highest) => format!("from {lowest} to {highest}"),
    }
}

/// An exploding die never ends on its top face, so `1d6!` shows no 6 or 12. Other dice in the pool fill those gaps.
fn is_skipped_by_explosions(pool: &Pool, total: i32) -> bool {
    let exploding = pool.terms().iter().filter(|term| term.explodes);
    let Some(step) = exploding.map(|term| term.sides).min() else { return false };
    let spread_of_last_faces: i32 =
        pool.terms().iter().map(|term| term.count * (term.sides - if term.explodes { 2 } else { 1 })).sum();
    total.abs_diff(pool.lowest()) % step.unsigned_abs() > spread_of_last_faces.unsigned_abs()
}

/// A six is 5 more than a one, or 6 more on a die that then explodes.
fn lowest_with_three_sixes(pool: &Pool) -> i32 {
    let plain_dice: i32 = pool.terms().iter().filter(|term| !term.explodes).map(|term| term.count).sum();
    pool.lowest() + 18 - plain_dice.min(3)
}

/// A six is 1 more than a five, or 6 more on a die that explodes and then shows a five.
fn highest_with_two_sixes(pool: &Pool) -> i32 {
    let explodes = pool.terms().iter().any(|term| term.explodes);
    5 * pool.dice() + pool.modifier() + if explodes { 12 } else { 2 }
}
