//! The defenses by name, and several of them after one label.

use super::defense_key::key;
use crate::basics::Choice;
use crate::exchange::stat_block::text::tokens::{BLANKS, DASHES, any_word, brackets, eat, number, skip, skip_to_value};
use crate::exchange::stat_block::text::typos::mistyped;
use crate::woin::Defense;

pub const DEFENSE: [&str; 6] = ["defenses", "defences", "defense", "defence", "defs", "def"];

/// In the order of [`Defense::ALL`].
const SHORT_NAMES: [&str; 4] = ["mel", "rng", "men", "vit"];

pub struct Printed {
    /// A dash is `None`.
    pub figures: Vec<(Defense, Option<i32>)>,
    /// Nothing says which is which, so they are in the usual order.
    pub is_unnamed: bool,
    /// Their key does not tell melee from mental.
    pub is_melee_a_guess: bool,
}

fn name(rest: &mut &str, may_be_short: bool) -> Option<Defense> {
    if let Some(key) = any_word(rest, Defense::KEYS) {
        return Defense::named(key);
    }
    let short = any_word(rest, if may_be_short { &SHORT_NAMES } else { &[] })?;
    SHORT_NAMES.iter().position(|it| *it == short).map(|at| Defense::ALL[at])
}

/// "melee", "melee/vital" or "vs. mental defense".
pub fn names(rest: &mut &str, may_be_short: bool) -> Vec<Defense> {
    let mut after = rest.trim_start_matches(BLANKS);
    any_word(&mut after, &["vs.", "vs", "against"]);
    skip(&mut after, &BLANKS);

    let mut found = Vec::new();
    while let Some(defense) = name(&mut after, may_be_short).filter(|_| found.len() < Defense::ALL.len()) {
        found.push(defense);
        *rest = after;
        if !eat(&mut after, &['/']) {
            break;
        }
    }
    let mut after = rest.trim_start_matches(BLANKS);
    if !found.is_empty() && any_word(&mut after, &DEFENSE).is_some() {
        *rest = after;
    }
    found
}

/// The same, or in brackets.
fn legend(rest: &mut &str) -> Vec<Defense> {
    let mut after = *rest;
    let Some(mut inside) = brackets(&mut after) else { return names(rest, true) };
    let found = names(&mut inside, true);
    if found.is_empty() || !inside.is_empty() {
        return Vec::new();
    }
    *rest = after;
    found
}

fn figure(rest: &mut &str) -> Option<Option<i32>> {
    let mut after = *rest;
    if eat(&mut after, &DASHES) && !after.starts_with(char::is_alphanumeric) {
        *rest = after;
        return Some(None);
    }
    number(rest).map(Some)
}

/// "14 melee, 15 ranged"
fn each_before_its_name(rest: &mut &str) -> Option<Printed> {
    let (mut figures, mut end) = (Vec::new(), *rest);
    while figures.len() < Defense::ALL.len() {
        let mut after = end.trim_start_matches([' ', '\t', ',', ';', '|', '/', '•', '·']);
        if !figures.is_empty() {
            skip_to_value(&mut after);
        }
        let Some(figure) = figure(&mut after) else { break };
        let named = legend(&mut after);
        if named.is_empty() {
            break;
        }
        figures.extend(named.into_iter().map(|defense| (defense, figure)));
        end = after;
    }
    // In "DEFENSE 14 MENTAL 11", the name goes with the number after it.
    let mut next = end;
    skip_to_value(&mut next);
    let names_the_next = figures.len() == 1 && number(&mut next).is_some();
    (!figures.is_empty() && !names_the_next).then(|| *rest = end).map(|()| Printed {
        figures,
        is_unnamed: false,
        is_melee_a_guess: false,
    })
}

/// "18/20/-/12". After a comma, one more number could be anything, so that takes three.
fn row(rest: &mut &str, most: usize) -> Vec<Option<i32>> {
    let divided_by = |divider: char| {
        let (mut found, mut end, mut after) = (Vec::new(), *rest, *rest);
        while let Some(figure) = figure(&mut after).filter(|_| found.len() < most) {
            found.push(figure);
            end = after;
            skip(&mut after, &BLANKS);
            if !eat(&mut after, &[divider]) {
                break;
            }
            skip(&mut after, &BLANKS);
        }
        (found, end)
    };
    let listed = [',', '|'].into_iter().map(divided_by).find(|(found, _)| found.len() >= 3);
    let (found, end) = listed.unwrap_or_else(|| divided_by('/'));
    *rest = end;
    found
}

/// "Defense: 14 melee, 15 ranged", "DEFENSES 18/20/-/12", "Melee/Ranged 14/15", or an older printing's "DEFENSE 14".
pub fn printed(rest: &mut &str) -> Option<Printed> {
    let mut after = *rest;
    let is_labelled = any_word(&mut after, &DEFENSE).is_some();
    if is_labelled {
        eat(&mut after, &['.']);
        skip_to_value(&mut after);
    } else if !after.starts_with(char::is_alphabetic) {
        return None;
    }
    let mut past_a_key = after;
    let keyed = is_labelled.then(|| key(&mut past_a_key)?.defenses()).flatten().inspect(|_| after = past_a_key);
    let (mut named, mut is_melee_a_guess) = keyed.unwrap_or_else(|| (legend(&mut after), false));
    if !is_labelled && named.len() < 2 {
        return None;
    }
    skip_to_value(&mut after);
    if let Some(printed) = named.is_empty().then(|| each_before_its_name(&mut after)).flatten() {
        *rest = after;
        return Some(printed);
    }

    let values = row(&mut after, if named.is_empty() { Defense::ALL.len() } else { named.len() });
    if after
        .trim_start_matches(BLANKS)
        .strip_prefix(['/', ',', '|'])
        .is_some_and(|it| mistyped(&mut it.trim_start_matches(BLANKS)))
    {
        return None;
    }
    let mut past_a_key = after;
    if let Some(key) = key(&mut past_a_key).filter(|_| named.is_empty() && values.len() > 1) {
        // In "DEFENSE 14/15 Mental/Vital 11/12", it goes with the figures after it.
        let mut next = past_a_key;
        skip_to_value(&mut next);
        if number(&mut next).is_none() {
            ((named, is_melee_a_guess), after) = (key.defenses()?, past_a_key);
        }
    }
    let is_unnamed = named.is_empty();
    let figures: Vec<_> = match (values.as_slice(), is_unnamed) {
        ([] | [None], _) => return None,
        (_, true) => Defense::ALL.iter().copied().zip(values).collect(),
        (&[only], false) => named.into_iter().map(|defense| (defense, only)).collect(),
        (_, false) if values.len() == named.len() => named.into_iter().zip(values).collect(),
        (_, false) => return None,
    };
    *rest = after;
    Some(Printed { figures, is_unnamed, is_melee_a_guess })
}
