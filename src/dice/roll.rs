use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::Pool;
use super::sixes::can_show_three;

pub fn roll_die(sides: i32, rng: &mut dyn Rng) -> i32 {
    rng.random_range(1..=sides.max(1))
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

/// What a player reads off real dice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Typed {
    pub total: i32,
    pub three_sixes: bool,
}

impl Typed {
    /// Why this pool, which is called `name`, cannot have given it. `None` if it can.
    pub fn doubt(self, pool: &Pool, name: &str) -> Option<String> {
        if !(pool.lowest()..=pool.highest().unwrap_or(i32::MAX)).contains(&self.total) {
            return Some(format!("not possible on {name}"));
        }
        // A six is 5 more than a one, or 6 more on a die that then explodes.
        let plain = pool.terms().iter().filter(|term| !term.explodes).map(|term| term.count).sum::<i32>().min(3);
        let least = pool.lowest() + 18 - plain;
        (self.three_sixes && !(can_show_three(pool) && self.total >= least))
            .then(|| format!("not possible with three sixes on {name}"))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Roll {
    /// Empty when only the total was typed in.
    pub dice: Vec<Die>,
    pub modifier: i32,
    pub total: i32,
    pub three_sixes: bool,
    pub typed: bool,
}

impl Roll {
    pub fn of(pool: &Pool, rng: &mut dyn Rng) -> Self {
        let mut dice = Vec::new();
        for term in pool.terms() {
            for _ in 0..term.count {
                let mut faces = vec![roll_die(term.sides, rng)];
                while term.explodes && faces.last() == Some(&term.sides) {
                    faces.push(roll_die(term.sides, rng));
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

    /// The player's own result if there is one, and otherwise a roll.
    pub fn typed_or_rolled(typed: Option<Typed>, pool: &Pool, rng: &mut dyn Rng) -> Self {
        match typed {
            Some(Typed { total, three_sixes }) => Self { total, three_sixes, typed: true, ..Self::default() },
            None => Self::of(pool, rng),
        }
    }

    pub(crate) fn as_typed(&self) -> Option<Typed> {
        self.typed.then_some(Typed { total: self.total, three_sixes: self.three_sixes })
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
