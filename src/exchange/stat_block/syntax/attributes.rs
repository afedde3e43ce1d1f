//! The scores. Each run of them is one creature.

use std::ops::Range;

use super::labels::is_the_rest_of_a_word;
use crate::exchange::stat_block::text::tokens::{
    DASHES, dash, eat, pool, printed_dice, score, skip_to_value, starts, word,
};
use crate::exchange::stat_block::text::typos::mistyped;
use crate::woin::Attribute;

const NAMES: [(Attribute, &[&str]); 10] = [
    (Attribute::Str, &["STR", "STRENGTH"]),
    (Attribute::Agi, &["AGI", "AGL", "AGILITY"]),
    (Attribute::End, &["END", "ENDURANCE"]),
    (Attribute::Int, &["INT", "INTUITION"]),
    (Attribute::Log, &["LOG", "LOGIC"]),
    (Attribute::Wil, &["WIL", "WILL", "WILLPOWER"]),
    (Attribute::Cha, &["CHA", "CHARISMA"]),
    (Attribute::Luc, &["LUC", "LUCK"]),
    (Attribute::Rep, &["REP", "REPUTATION"]),
    (Attribute::Mag, &["MAG", "PSI", "CHI", "POW", "SUP"]),
];

/// Fewer in a row than this is prose that mentions attributes.
const LEAST_IN_A_RUN: usize = 4;

/// A caption such as "Personal", or a score of another edition, can stand between two of a run.
const WIDEST_GAP: usize = 20;

/// A run that is cut short, with fewer than so many, goes on after a remark as long as this.
const NEARLY_ALL: usize = 8;
const WIDEST_BREAK: usize = 200;

pub struct Printed {
    pub attribute: Attribute,
    pub name: &'static str,
    pub score: Score,
}

pub enum Score {
    /// With any dice that are printed for it. A dash, or a supernatural score below 0, is 0.
    Points(i32, Option<i32>),
    /// With any flat bonus.
    OnlyDice((i32, i32)),
    /// "1O". It is still one of its run, and so no part of the name.
    Mistyped,
}

pub fn attribute_name(rest: &mut &str) -> Option<(Attribute, &'static str)> {
    let first = rest.bytes().next()?.to_ascii_uppercase();
    let mut all = NAMES.iter().flat_map(|(attribute, names)| names.iter().map(|name| (*attribute, *name)));
    all.find(|(_, name)| name.as_bytes()[0] == first && word(rest, name))
}

pub fn printed(rest: &mut &str) -> Option<Printed> {
    let mut after = *rest;
    let (attribute, name) = attribute_name(&mut after)?;
    let is_supernatural = attribute == Attribute::Mag;
    if name.len() == 3 && after.starts_with(". ") && after[2..].starts_with(|it: char| it.is_ascii_digit()) {
        eat(&mut after, &['.']);
    }
    skip_to_value(&mut after);
    eat(&mut after, &['\n']);
    let score = if dash(&mut after) {
        if is_the_rest_of_a_word(after) && attribute_name(&mut { after }).is_none() {
            return None;
        }
        Score::Points(0, None)
    } else if is_supernatural && eat(&mut after, &DASHES) {
        score(&mut after).map(|_| Score::Points(0, None))?
    } else if let Some((points, dice)) = score(&mut after) {
        Score::Points(points, dice)
    } else if mistyped(&mut after) {
        printed_dice(&mut after);
        Score::Mistyped
    } else {
        Score::OnlyDice(pool(&mut after).or_else(|| Some((printed_dice(&mut after)??, 0)))?)
    };
    *rest = after;
    Some(Printed { attribute, name, score })
}

pub fn find_runs(text: &str) -> Vec<Range<usize>> {
    let mut runs: Vec<(Range<usize>, Vec<Attribute>)> = Vec::new();
    for at in starts(text) {
        let mut rest = &text[at..];
        let Some(Printed { attribute, .. }) = printed(&mut rest) else { continue };
        let end = text.len() - rest.len();
        let starts_afresh =
            |seen: &[Attribute]| attribute != Attribute::Mag && seen.len() >= LEAST_IN_A_RUN && seen[0] == attribute;
        let is_missing_from =
            |seen: &[Attribute]| (LEAST_IN_A_RUN..NEARLY_ALL).contains(&seen.len()) && !seen.contains(&attribute);
        let widest_gap = |seen: &[Attribute]| if is_missing_from(seen) { WIDEST_BREAK } else { WIDEST_GAP };
        match runs.last_mut() {
            Some((run, seen)) if at <= run.end + widest_gap(seen) && !starts_afresh(seen) => {
                run.end = end;
                seen.extend((!seen.contains(&attribute)).then_some(attribute));
            }
            _ => {
                runs.pop_if(|(_, seen)| seen.len() < LEAST_IN_A_RUN);
                runs.push((at..end, vec![attribute]));
            }
        }
    }
    runs.pop_if(|(_, seen)| seen.len() < LEAST_IN_A_RUN);
    runs.into_iter().map(|(run, _)| run).collect()
}
