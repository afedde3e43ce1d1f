//! The scores. Each run of them is one creature.

use std::ops::Range;

use crate::exchange::stat_block::text::tokens::{BLANKS, DASHES, dash, eat, score, skip, starts, word};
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

pub struct Printed {
    pub attribute: Attribute,
    pub name: &'static str,
    /// With its printed dice. A dash, or a number below 0, is none.
    pub score: Option<(i32, Option<i32>)>,
}

pub fn attribute_name(rest: &mut &str) -> Option<(Attribute, &'static str)> {
    let first = rest.bytes().next()?.to_ascii_uppercase();
    let mut all = NAMES.iter().flat_map(|(attribute, names)| names.iter().map(|name| (*attribute, *name)));
    all.find(|(_, name)| name.as_bytes()[0] == first && word(rest, name))
}

pub fn printed(rest: &mut &str) -> Option<Printed> {
    let mut after = *rest;
    let (attribute, name) = attribute_name(&mut after)?;
    skip(&mut after, &[' ', '\t', ':', '=']);
    eat(&mut after, &['\n']);
    // "STR - 4" has a score, and "STR - AGI 4" has none.
    let mut past_a_dash = after.trim_start_matches(DASHES);
    let score = if eat(&mut past_a_dash, &BLANKS) && past_a_dash.starts_with(|it: char| it.is_ascii_digit()) {
        after = past_a_dash;
        Some(score(&mut after)?)
    } else if dash(&mut after) {
        None
    } else {
        let is_negative = eat(&mut after, &DASHES);
        Some(score(&mut after)?).filter(|_| !is_negative)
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
        match runs.last_mut() {
            Some((run, seen)) if at <= run.end + WIDEST_GAP && !starts_afresh(seen) => {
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
