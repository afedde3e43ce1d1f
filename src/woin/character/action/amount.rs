//! How much an outcome deals, heals or adds, such as `2d6+3`, `CHI` or `1d6 per 4 points`.

use std::fmt;
use std::str::FromStr;

use winnow::Parser;
use winnow::ascii::{alpha1, digit1, space0};
use winnow::combinator::{alt, delimited, opt, preceded, repeat, terminated};
use winnow::error::EmptyError;

use crate::basics::{Choice, Refusal};
use crate::dice::{MAX_DICE, Pool};
use crate::woin::character::{Attribute, Character, NamedAttribute};

/// No number in an amount is larger, so that no sum of them overflows.
const MOST: i32 = 9999;
const MOST_TERMS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Quantity {
    Number(i32),
    Dice(i32),
    Score(Attribute),
    /// How many dice the attribute gives, as a number.
    DiceCount(Attribute),
    /// A roll of those dice.
    AttributeDice(Attribute),
    PercentOfHealth(i32),
    PercentOfDamage(i32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Term {
    sign: i32,
    quantity: Quantity,
    per_points: Option<i32>,
}

/// A sum of terms. Blank is none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Amount(Vec<Term>);

/// An amount once its user and their points are known.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SettledAmount {
    pub dice: i32,
    pub flat: i32,
    /// Of its recipient's full health.
    pub percent_of_health: i32,
    /// Of what the attack dealt.
    pub percent_of_damage: i32,
}

fn number(text: &mut &str) -> Result<i32, EmptyError> {
    terminated(digit1.parse_to(), space0).verify(|number| *number <= MOST).parse_next(text)
}

fn word<'a>(word: &'static str) -> impl Parser<&'a str, &'a str, EmptyError> {
    terminated(word, space0)
}

fn attribute(text: &mut &str) -> Result<Attribute, EmptyError> {
    terminated(alpha1, space0).verify_map(NamedAttribute::named).map(NamedAttribute::attribute).parse_next(text)
}

fn term(text: &mut &str) -> Result<(Quantity, Option<i32>), EmptyError> {
    let quantity = alt((
        terminated(opt(number), word("d6")).map(|dice| Quantity::Dice(dice.unwrap_or(1))),
        terminated(number, (word("%"), word("health"))).map(Quantity::PercentOfHealth),
        terminated(number, (word("%"), word("damage"))).map(Quantity::PercentOfDamage),
        number.map(Quantity::Number),
        terminated(attribute, word("dice")).map(Quantity::DiceCount),
        terminated(attribute, word("d6")).map(Quantity::AttributeDice),
        attribute.map(Quantity::Score),
    ));
    let unit = alt((word("points"), word("point"), word("mp"), word("pp")));
    let per_points = delimited(word("per"), opt(number).map(|it| it.unwrap_or(1)).verify(|it| *it > 0), unit);
    (quantity, opt(per_points)).parse_next(text)
}

fn terms(text: &mut &str) -> Result<Vec<Term>, EmptyError> {
    let sign = || alt((word("+").value(1), word("-").value(-1)));
    let signed = |(sign, (quantity, per_points))| Term { sign, quantity, per_points };
    let first = preceded(space0, (opt(sign()).map(|it| it.unwrap_or(1)), term)).map(signed).parse_next(text)?;
    let rest: Vec<Term> = repeat(0..MOST_TERMS, (sign(), term).map(signed)).parse_next(text)?;
    Ok([vec![first], rest].concat())
}

impl FromStr for Amount {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        if text.trim().is_empty() {
            return Ok(Self::default());
        }
        let plain = text.trim().to_lowercase().replace(['−', '–'], "-");
        terms.parse(&plain).map(Self).map_err(|_| {
            format!(
                "“{text:.40}” is not an amount. Try 2d6+3, STR, STR d6 or 1d6 per 4 points, with no number over {MOST}."
            )
            .into()
        })
    }
}

impl Amount {
    /// The fewest points that add anything to it, if any do.
    pub(crate) fn step_in_points(&self) -> Option<i32> {
        self.0.iter().filter_map(|term| term.per_points).min()
    }

    pub fn settle(&self, user: &Character, points: i32) -> SettledAmount {
        self.sum(&|attribute| user.score(attribute), points)
    }

    /// For one that was settled before it was stored.
    pub(crate) fn as_settled(&self) -> SettledAmount {
        self.sum(&|_| 0, 0)
    }

    fn sum(&self, score: &dyn Fn(Attribute) -> i32, points: i32) -> SettledAmount {
        let mut sum = SettledAmount::default();
        for term in &self.0 {
            let dice_of = |attribute| crate::woin::character::dice(score(attribute));
            let (part, each) = match term.quantity {
                Quantity::Number(number) => (&mut sum.flat, number),
                Quantity::Dice(dice) => (&mut sum.dice, dice),
                Quantity::Score(attribute) => (&mut sum.flat, score(attribute)),
                Quantity::DiceCount(attribute) => (&mut sum.flat, dice_of(attribute)),
                Quantity::AttributeDice(attribute) => (&mut sum.dice, dice_of(attribute)),
                Quantity::PercentOfHealth(percent) => (&mut sum.percent_of_health, percent),
                Quantity::PercentOfDamage(percent) => (&mut sum.percent_of_damage, percent),
            };
            let times = term.per_points.map_or(1, |per| points / per);
            *part = part.saturating_add(each.saturating_mul(times * term.sign)).clamp(-MOST, MOST);
        }
        sum
    }
}

impl SettledAmount {
    /// For what is counted in dice, where `2` and `2d6` mean the same.
    pub fn count(self) -> i32 {
        self.dice + self.flat
    }

    pub(crate) fn has_a_percent(self) -> bool {
        self.percent_of_health != 0 || self.percent_of_damage != 0
    }

    /// Its dice, whether they are added or taken.
    pub(crate) fn pool(self) -> Pool {
        Pool::d6(self.dice.abs().min(MAX_DICE), 0).unwrap_or_default()
    }
}

/// As an [`Amount`] is read.
impl fmt::Display for SettledAmount {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let terms = [
            (self.dice, "d6"),
            (self.flat, ""),
            (self.percent_of_health, "% health"),
            (self.percent_of_damage, "% damage"),
        ];
        let text: String = terms.iter().filter(|(it, _)| *it != 0).map(|(it, unit)| format!("{it:+}{unit}")).collect();
        out.write_str(if text.is_empty() { "0" } else { text.trim_start_matches('+') })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_amount_is_read_as_people_type_it() {
        let mut user = Character::new();
        user.set_score(Attribute::Mag, 10);
        let settled = |text: &str| text.parse::<Amount>().unwrap().settle(&user, 9).to_string();
        for (text, expected) in [
            ("2d6+3", "2d6+3"),
            (" 2D6 − 1 ", "2d6-1"),
            ("d6", "1d6"),
            ("-2", "-2"),
            ("", "0"),
            ("chi", "10"),
            ("PSI dice + 1", "5"),
            ("MAG d6", "4d6"),
            ("1d6 + 1d6 per 4 points", "3d6"),
            ("1 per point", "9"),
            ("50% health", "50% health"),
            ("9999 per point", "9999"),
        ] {
            assert_eq!(settled(text), expected, "{text}");
            assert_eq!(settled(expected), expected, "{text} again");
        }
        for text in ["2d8", "lots", "1d6 per 0 points", "99999999999", "2d6+", "3 4"] {
            assert!(text.parse::<Amount>().unwrap_err().0.contains("is not an amount"), "{text}");
        }
    }
}
