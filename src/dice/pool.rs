use std::fmt;

use crate::basics::{Refusal, refuse};

pub const MAX_DICE: i32 = 100;
const MAX_SIDES: i32 = 1000;
pub const MAX_TARGET: i32 = 100_000;

/// Some dice of one kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Term {
    pub count: i32,
    pub sides: i32,
    /// The top face adds another such die.
    pub explodes: bool,
    /// A throw that shows this or less is made once more, and the second stands.
    pub rerolls: i32,
    /// Drawn differently from the others.
    pub marked: bool,
    pub subtracted: bool,
}

impl Term {
    pub fn plain(count: i32, sides: i32) -> Self {
        Self { count, sides, ..Self::default() }
    }

    pub fn exploding(count: i32, sides: i32) -> Self {
        Self { explodes: true, marked: true, ..Self::plain(count, sides) }
    }

    /// The chance that one throw, with any reroll, ends on this face.
    pub(super) fn chance_of(self, face: i32) -> f64 {
        let sides = f64::from(self.sides);
        (f64::from(face > self.rerolls) + f64::from(self.rerolls) / sides) / sides
    }

    fn check(self) -> Result<(), Refusal> {
        if self.sides > MAX_SIDES {
            refuse("A die can have at most 1,000 sides.")
        } else if self.sides < 1 {
            refuse("A die needs at least one side.")
        } else if self.explodes && self.sides == 1 {
            refuse("A one-sided exploding die would never stop.")
        } else if !(0..self.sides).contains(&self.rerolls) || (self.rerolls > 0 && self.subtracted) {
            refuse("Only the lower faces of a die that is added can be rerolled.")
        } else if self.explodes && self.subtracted {
            refuse("Exploding dice cannot be subtracted.")
        } else {
            Ok(())
        }
    }
}

/// What is rolled, always within the limits. The same value gives the roll and its odds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pool {
    terms: Vec<Term>,
    modifier: i32,
}

impl Pool {
    pub fn d6(plain: i32, exploding: i32) -> Result<Self, Refusal> {
        Self::default().with(Term::plain(plain, 6))?.with(Term::exploding(exploding, 6))
    }

    pub fn with(mut self, term: Term) -> Result<Self, Refusal> {
        term.check()?;
        if self.dice().saturating_add(term.count) > MAX_DICE {
            return refuse("That is more than 100 dice, the most that one roll can have.");
        }
        if term.count > 0 {
            self.terms.push(term);
        }
        Ok(self)
    }

    pub fn plus(mut self, amount: i32) -> Result<Self, Refusal> {
        self.modifier = self.modifier.saturating_add(amount);
        if self.modifier.unsigned_abs() > MAX_TARGET.unsigned_abs() {
            return refuse("A roll can add or take off at most 100,000.");
        }
        Ok(self)
    }

    /// With some dice taken away, from the front.
    pub fn without(mut self, mut dice: i32) -> Self {
        for term in self.terms.iter_mut().filter(|term| !term.subtracted) {
            let taken = dice.clamp(0, term.count);
            (term.count, dice) = (term.count - taken, dice - taken);
        }
        self.terms.retain(|term| term.count > 0);
        self
    }

    pub fn terms(&self) -> &[Term] {
        &self.terms
    }

    pub fn modifier(&self) -> i32 {
        self.modifier
    }

    pub fn dice(&self) -> i32 {
        self.terms.iter().map(|term| term.count).sum()
    }

    pub fn explodes(&self) -> bool {
        self.terms.iter().any(|term| term.explodes)
    }

    /// Whether counting sixes means anything.
    pub fn is_all_d6(&self) -> bool {
        self.terms.iter().all(|term| term.sides == 6 && !term.subtracted)
    }

    pub fn lowest(&self) -> i32 {
        let lowest = |term: &Term| if term.subtracted { -term.sides * term.count } else { term.count };
        self.modifier + self.terms.iter().map(lowest).sum::<i32>()
    }

    /// `None` when the pool explodes, and so has no highest total.
    pub fn highest(&self) -> Option<i32> {
        let spread: i32 = self.terms.iter().map(|term| term.count * (term.sides - 1)).sum();
        (!self.explodes()).then(|| self.lowest() + spread)
    }

    pub fn mean(&self) -> f64 {
        let mean = |term: &Term| {
            let (sides, rerolls) = (f64::from(term.sides), f64::from(term.rerolls));
            let one_throw = (sides + 1.0) / 2.0 + rerolls * (sides - rerolls) / (2.0 * sides);
            let throws = if term.explodes { 1.0 / (1.0 - term.chance_of(term.sides)) } else { 1.0 };
            let sign = if term.subtracted { -1.0 } else { 1.0 };
            sign * f64::from(term.count) * throws * one_throw
        };
        f64::from(self.modifier) + self.terms.iter().map(mean).sum::<f64>()
    }

    /// Without any rerolls, which change it little. It only sizes a chart.
    pub fn deviation(&self) -> f64 {
        let variance = |term: &Term| {
            let sides = f64::from(term.sides);
            // An exploding die is a geometric run of top faces, and then one of the other faces.
            let one = if term.explodes {
                sides * (sides / (sides - 1.0)).powi(2) + sides * (sides - 2.0) / 12.0
            } else {
                (sides * sides - 1.0) / 12.0
            };
            f64::from(term.count) * one
        };
        self.terms.iter().map(variance).sum::<f64>().sqrt()
    }

    /// A total that is reached with a chance under 1e-15.
    pub fn far_total(&self) -> i32 {
        let tail = |term: &Term| if term.explodes { term.sides * (52 / term.sides.ilog2() as i32) } else { 0 };
        let longest_tail = self.terms.iter().map(tail).max().unwrap_or(0);
        self.highest().map_or_else(|| (self.mean() + 9.0 * self.deviation()) as i32 + longest_tail, |top| top + 1)
    }
}

/// In the notation that [`read_notation`](super::read_notation) reads, which has no rerolls.
impl fmt::Display for Pool {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (index, term) in self.terms.iter().enumerate() {
            let sign = if term.subtracted {
                "-"
            } else if index > 0 {
                "+"
            } else {
                ""
            };
            write!(out, "{sign}{}d{}{}", term.count, term.sides, if term.explodes { "!" } else { "" })?;
        }
        match self.modifier {
            modifier if self.terms.is_empty() => write!(out, "{modifier}"),
            0 => Ok(()),
            modifier => write!(out, "{modifier:+}"),
        }
    }
}
