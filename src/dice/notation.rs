use winnow::ascii::digit1;
use winnow::combinator::opt;
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{one_of, take_while};

use super::{MAX_TARGET, Pool, Term};
use crate::basics::{Refusal, read_whole_number};

#[derive(Clone, Debug, Default, PartialEq, Eq, thiserror::Error)]
#[error("{reason} (at character {})", place + 1)]
pub struct NotationError {
    /// How many characters come before the fault.
    pub place: usize,
    pub reason: String,
}

/// English, German, Polish and Russian.
const DIE_LETTERS: [char; 10] = ['d', 'D', 'w', 'W', 'k', 'K', 'к', 'К', 'д', 'Д'];

const MINUS_SIGNS: [char; 3] = ['-', '−', '–'];

/// Whether the text is meant as dice, and not as a number.
pub(crate) fn has_dice(text: &str) -> bool {
    text.contains(DIE_LETTERS)
}

/// Reads sums such as `5d6+2d6!+3`, `2D10` and `d6 - 1`.
pub fn read_notation(text: &str) -> Result<Pool, NotationError> {
    let fault = |rest: &str, reason: &str| NotationError {
        place: text[..text.len() - rest.len()].chars().count(),
        reason: reason.to_owned(),
    };
    let mut rest = text;
    let mut pool = Pool::default();
    let mut subtracted = sign(&mut rest).unwrap_or(false);
    loop {
        spaces(&mut rest);
        let start = rest;
        let count = number(&mut rest);
        let grown = if symbol(&mut rest, &DIE_LETTERS).is_some() {
            let sides = number(&mut rest).ok_or_else(|| fault(rest, "Expected the number of sides, as in d6."))?;
            let explodes = symbol(&mut rest, &['!']).is_some();
            if count == Some(0) {
                return Err(fault(start, "Roll at least one die."));
            }
            pool.with(Term { count: count.unwrap_or(1), sides, explodes, marked: explodes, subtracted, rerolls: 0 })
        } else {
            let amount = count.ok_or_else(|| fault(start, "Expected dice, such as 3d6, or a number."))?;
            pool.plus(if subtracted { -amount } else { amount })
        };
        pool = grown.map_err(|refusal| fault(start, &refusal.0))?;
        spaces(&mut rest);
        if rest.is_empty() {
            return if pool.dice() > 0 { Ok(pool) } else { Err(fault(rest, "Add some dice, such as 3d6.")) };
        }
        subtracted = sign(&mut rest).ok_or_else(|| fault(rest, "Expected + or - here."))?;
    }
}

/// A blank is no target.
pub fn read_target(text: &str) -> Result<Option<i32>, Refusal> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    let target = read_whole_number(text, -MAX_TARGET, MAX_TARGET);
    target.map(Some).map_err(|_| "A target is a whole number, at most 100,000.".into())
}

fn spaces(rest: &mut &str) {
    let _: Result<&str, EmptyError> = take_while(0.., char::is_whitespace).parse_next(rest);
}

fn symbol(rest: &mut &str, among: &[char]) -> Option<char> {
    spaces(rest);
    opt(one_of::<_, _, EmptyError>(among)).parse_next(rest).ok().flatten()
}

/// True for a minus. A negative modifier that is pasted after a sign, as in `1d20+-5`, turns it round.
fn sign(rest: &mut &str) -> Option<bool> {
    let is_minus = symbol(rest, &['+']).is_none();
    if is_minus {
        symbol(rest, &MINUS_SIGNS)?;
    }
    Some(is_minus != symbol(rest, &MINUS_SIGNS).is_some())
}

/// A number too long to hold comes back as the largest, so that a limit refuses it by name.
fn number(rest: &mut &str) -> Option<i32> {
    digit1::<_, EmptyError>.map(|digits: &str| digits.parse().unwrap_or(i32::MAX)).parse_next(rest).ok()
}
