//! Printed derived stats, and which of them become overrides.

use winnow::ascii::Caseless;
use winnow::combinator::{alt, delimited, opt, preceded, terminated};
use winnow::prelude::*;
use winnow::token::take_till;

use super::page::{Page, Parsed, dice, number, plain_number, spaces};
use crate::woin::{Armor, ArmorKind, Character, Stat};

/// The words that a stat is printed after. The first is the one that Pipsheet writes.
pub const WORDS: [(Stat, &[&str]); 20] = [
    (Stat::HealthPool, &["HEALTH POOL"]),
    (Stat::LuckPool, &["LUCK POOL"]),
    (Stat::HealthMax, &["HEALTH"]),
    (Stat::MeleeDefense, &["MELEE DEFENSE", "MELEE DEFENCE", "MELEE DEF"]),
    (Stat::RangedDefense, &["RANGED DEFENSE", "RANGED DEFENCE", "RANGED DEF"]),
    (Stat::MentalDefense, &["MENTAL DEFENSE", "MENTAL DEFENCE", "MENTAL DEF"]),
    (Stat::VitalDefense, &["VITAL DEFENSE", "VITAL DEFENCE", "VITAL DEF"]),
    (Stat::Initiative, &["INITIATIVE"]),
    (Stat::Perception, &["PERCEPTION"]),
    (Stat::Speed, &["SPEED"]),
    (Stat::Climb, &["CLIMB"]),
    (Stat::Swim, &["SWIM"]),
    (Stat::ZeroG, &["ZERO-G"]),
    (Stat::HighG, &["HIGH-G"]),
    (Stat::LowG, &["LOW-G"]),
    (Stat::MaxLift, &["MAX LIFT", "MAXIMUM LIFT"]),
    (Stat::Carry, &["CARRY"]),
    (Stat::Encumbrance, &["ENCUMBRANCE"]),
    (Stat::PowerPoints, &["POWER POINTS", "MAGIC POINTS"]),
    (Stat::Iq, &["IQ"]),
];

/// Words that start a line of stats, and so do not start an exploit.
pub const OTHER_WORDS: [&str; 12] =
    ["SOAK", "JUMP", "VULN", "IMMUNE", "REACH", "ACTIONS", "DEFENSE", "DEFENCE", "GEAR", "EQUIPMENT", "SKILLS", "SIZE"];

/// A number, and whether a `+` marks a natural climber or swimmer.
fn amount(rest: &mut &str) -> Parsed<(i32, bool)> {
    let before = opt(terminated('+', spaces)).parse_next(rest)?;
    let mut amount = plain_number(rest)?;
    if let Some(units) =
        opt(preceded(',', winnow::ascii::digit1.verify(|digits: &str| digits.len() == 3))).parse_next(rest)?
    {
        amount = amount * 1000 + units.parse().unwrap_or(0);
    }
    let after = opt('+').parse_next(rest)?;
    opt((opt(' '), alt((Caseless("lbs"), Caseless("lb"))))).parse_next(rest)?;
    Ok((amount, before.or(after).is_some()))
}

fn feet(rest: &mut &str) -> Parsed<i32> {
    terminated(number, opt((opt(alt((' ', '-'))), alt(("'", Caseless("ft")))))).parse_next(rest)
}

/// Reads the first value of each stat, and returns them.
pub fn read(page: &mut Page, character: &mut Character, pool: Option<i32>) -> Vec<(Stat, i32)> {
    if pool.is_some_and(|pool| pool != character.stat(Stat::MaxDicePool)) {
        character.set_override(Stat::MaxDicePool, pool);
    }
    let mut printed = Vec::new();
    for (stat, words) in WORDS {
        let in_dice = matches!(stat, Stat::Initiative | Stat::Perception | Stat::HealthPool | Stat::LuckPool);
        let value = |rest: &mut &str| if in_dice { dice(rest).map(|dice| (dice, false)) } else { amount(rest) };
        if let Some((span, (value, natural))) = page.find(words, value) {
            page.take(span);
            printed.push((stat, value));
            character.natural_climber |= natural && stat == Stat::Climb;
            character.natural_swimmer |= natural && stat == Stat::Swim;
        }
    }
    if let Some((span, (across, _, up))) =
        page.find(&["JUMP"], |rest| (feet, (spaces, '/', spaces), feet).parse_next(rest))
    {
        page.take(span);
        printed.extend([(Stat::JumpHorizontal, across), (Stat::JumpVertical, up)]);
    }
    let source = |rest: &mut &str| {
        delimited((opt(' '), '('), take_till(1.., [')', '\n']), ')').map(str::to_owned).parse_next(rest)
    };
    if let Some((span, (soak, source))) = page.find(&["SOAK"], |rest| (plain_number, opt(source)).parse_next(rest)) {
        page.take(span);
        match source {
            Some(name) if soak < 1000 => {
                character.armor = Armor { kind: ArmorKind::Light, name, soak: soak.into(), ..Armor::default() }
            }
            _ => character.adjust_by("as printed", Stat::Soak, soak),
        }
    }
    printed
}

/// Overrides each stat whose printed number differs from its formula, and lists those.
pub fn override_printed(character: &mut Character, printed: &[(Stat, i32)]) -> Vec<Stat> {
    // Other stats are worked out from these, so they are settled first.
    let feeds_others =
        |stat: Stat| matches!(stat, Stat::HealthPool | Stat::Carry | Stat::Encumbrance | Stat::JumpHorizontal);
    let mut overridden = Vec::new();
    for first in [true, false] {
        for &(stat, value) in printed.iter().filter(|(stat, _)| feeds_others(*stat) == first) {
            if stat == Stat::HealthMax {
                character.set_health(Some(value));
            }
            if character.stat(stat) != value {
                character.set_override(stat, Some(value));
                overridden.push(stat);
            }
        }
    }
    overridden
}
