use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::{Pool, Term, Typed};
use crate::basics::{Refusal, refuse};

pub fn roll_die(sides: i32, rng: &mut dyn Rng) -> i32 {
    rng.random_range(1..=sides.max(1))
}

fn throw(term: &Term, rng: &mut dyn Rng) -> i32 {
    Some(roll_die(term.sides, rng)).filter(|&face| face > term.rerolls).unwrap_or_else(|| roll_die(term.sides, rng))
}

impl Term {
    /// The total of its dice and the sixes among them, for where the faces are not wanted.
    pub(crate) fn total_and_sixes(&self, rng: &mut dyn Rng) -> (i32, i32) {
        let (mut left, mut total, mut sixes) = (self.count, 0, 0);
        while left > 0 {
            let face = throw(self, rng);
            left -= i32::from(!self.explodes || face < self.sides);
            (total, sixes) = (total + face, sixes + i32::from(face == 6));
        }
        (total, sixes)
    }
}

/// A die as it fell. More than one face is a chain of explosions.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Die {
    pub sides: i32,
    pub faces: Vec<i32>,
    pub marked: bool,
    pub subtracted: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Roll {
    /// Empty when only the total was typed in.
    pub dice: Vec<Die>,
    pub modifier: i32,
    pub total: i32,
    pub three_sixes: bool,
    /// Private, so that real dice become a roll only by being checked against their pool.
    pub(super) typed: bool,
}

impl Roll {
    pub fn of(pool: &Pool, rng: &mut dyn Rng) -> Self {
        let mut dice = Vec::new();
        for term in pool.terms() {
            for _ in 0..term.count {
                let mut faces = vec![throw(term, rng)];
                while term.explodes && faces.last() == Some(&term.sides) {
                    faces.push(throw(term, rng));
                }
                dice.push(Die { sides: term.sides, faces, marked: term.marked, subtracted: term.subtracted });
            }
        }
        let worth = |die: &Die| die.faces.iter().sum::<i32>() * if die.subtracted { -1 } else { 1 };
        let total = pool.modifier() + dice.iter().map(worth).sum::<i32>();
        let mut roll = Self { dice, modifier: pool.modifier(), total, three_sixes: false, typed: false };
        roll.three_sixes = pool.is_all_d6() && roll.faces().filter(|&face| face == 6).count() >= 3;
        roll
    }

    /// The one way that the total of real dice becomes a roll.
    ///
    /// It refuses a total that `pool` cannot show, or three sixes that the total cannot hold, and names the totals that
    /// would do. Call it before anything is spent, so that a refusal changes nothing.
    pub fn typed(typed: Typed, pool: &Pool) -> Result<Self, Refusal> {
        typed.check(pool)?;
        Ok(Self { typed: true, ..Self::without_dice(typed.total, typed.has_three_sixes(pool)) })
    }

    /// [`Roll::typed`] if the player has used real dice, and otherwise [`Roll::of`].
    pub fn typed_or_rolled(typed: Option<Typed>, pool: &Pool, rng: &mut dyn Rng) -> Result<Self, Refusal> {
        typed.map_or_else(|| Ok(Self::of(pool, rng)), |typed| Self::typed(typed, pool))
    }

    /// A roll whose total is how many dice show `from` or more. `typed` is that count, read off real dice.
    pub fn counted(typed: Option<i32>, pool: &Pool, from: i32, rng: &mut dyn Rng) -> Result<Self, Refusal> {
        match typed {
            None => {
                let roll = Self::of(pool, rng);
                Ok(Self { total: roll.faces().filter(|&face| face >= from).count() as i32, ..roll })
            }
            Some(total) if (0..=pool.dice()).contains(&total) => Ok(Self { total, typed: true, ..Self::default() }),
            Some(_) => refuse(format!("Enter how many dice came up, from 0 to {}.", pool.dice())),
        }
    }

    /// A number that no dice stand behind: an amount, or all that was kept of an earlier roll.
    pub fn without_dice(total: i32, three_sixes: bool) -> Self {
        Self { total, three_sixes, ..Self::default() }
    }

    /// Whether it was read off real dice.
    pub fn is_typed(&self) -> bool {
        self.typed
    }

    pub fn faces(&self) -> impl Iterator<Item = i32> + '_ {
        self.dice.iter().flat_map(|die| die.faces.iter().copied())
    }

    /// The dice in words, such as `5, 2, 6›3, +2`.
    pub fn spelled_out(&self) -> String {
        let chain = |die: &Die| {
            let faces: Vec<String> = die.faces.iter().map(i32::to_string).collect();
            format!("{}{}", if die.subtracted { "-" } else { "" }, faces.join("›"))
        };
        let mut parts: Vec<String> = self.dice.iter().map(chain).collect();
        if self.modifier != 0 {
            parts.push(format!("{:+}", self.modifier));
        }
        if self.typed {
            parts.push("real dice".into());
        }
        parts.join(", ")
    }
}
