//! The words that a stat block's figures are printed after.

use super::defenses::{self, DEFENSE};
use super::marks::is_mark;
use crate::basics::Choice;
use crate::exchange::stat_block::text::tokens::{
    BLANKS, DASHES, DIVIDERS, any_word, dash, dice, dice_and_result, eat, line_of, number, phrase, printed_dice,
    skip_to_value, starts, word,
};
use crate::exchange::stat_block::text::typos::mistyped;
use crate::exchange::stat_block::text::words::{has_word, is_none};
use crate::woin::{CreatureSize, Stat};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Label {
    Stat(Stat),
    /// Several after one label. [`defenses::printed`] reads them, label and all.
    Defenses,
    Soak,
    Vulnerable,
    Immune,
    Jump,
    Fly,
    Actions,
    Grade,
    Size,
    /// The sheet has no field for it, so it goes in the notes.
    Noted,
    Skills,
    Gear,
}

/// The first word of each is the one that Pipsheet writes. A longer word comes before one that starts it.
const LABELS: [(Label, &[&str]); 33] = [
    (Label::Stat(Stat::HealthPool), &["HEALTH POOL"]),
    (Label::Stat(Stat::LuckPool), &["LUCK POOL"]),
    (Label::Stat(Stat::HealthMax), &["HEALTH", "HP", "HIT POINTS", "HLTH"]),
    (Label::Stat(Stat::MeleeDefense), &["MELEE DEFENSE", "MELEE DEFENCE", "MELEE DEF", "MEL DEF", "MELEE"]),
    (Label::Stat(Stat::RangedDefense), &["RANGED DEFENSE", "RANGED DEFENCE", "RANGED DEF", "RNG DEF", "RANGED"]),
    (Label::Stat(Stat::MentalDefense), &["MENTAL DEFENSE", "MENTAL DEFENCE", "MENTAL DEF", "MEN DEF", "MENTAL"]),
    (Label::Stat(Stat::VitalDefense), &["VITAL DEFENSE", "VITAL DEFENCE", "VITAL DEF", "VIT DEF", "VITAL"]),
    (Label::Stat(Stat::Initiative), &["INITIATIVE", "INIT"]),
    (Label::Stat(Stat::Perception), &["PERCEPTION", "PERC"]),
    (Label::Stat(Stat::Speed), &["SPEED", "SPD"]),
    (Label::Stat(Stat::Climb), &["CLIMB"]),
    (Label::Stat(Stat::Swim), &["SWIM"]),
    (Label::Stat(Stat::ZeroG), &["ZERO-G"]),
    (Label::Stat(Stat::HighG), &["HIGH-G"]),
    (Label::Stat(Stat::LowG), &["LOW-G"]),
    (Label::Stat(Stat::JumpHorizontal), &["HORIZONTAL JUMP"]),
    (Label::Stat(Stat::JumpVertical), &["VERTICAL JUMP"]),
    (Label::Stat(Stat::MaxLift), &["MAX LIFT", "MAXIMUM LIFT"]),
    (Label::Stat(Stat::MaxDicePool), &["MAX DICE POOL", "MAXIMUM DICE POOL", "MAX POOL", "DICE POOL", "MDP"]),
    (Label::Stat(Stat::Carry), &["CARRY"]),
    (Label::Stat(Stat::Encumbrance), &["ENCUMBRANCE"]),
    (Label::Stat(Stat::PowerPoints), &["POWER POINTS", "MAGIC POINTS"]),
    (Label::Stat(Stat::Iq), &["IQ"]),
    (Label::Soak, &["SOAK"]),
    (Label::Vulnerable, &["VULN", "VULNERABLE", "VULNERABILITY", "VULNERABILITIES"]),
    (Label::Immune, &["IMMUNE", "IMMUNITY", "IMMUNITIES"]),
    (Label::Jump, &["JUMP"]),
    (Label::Fly, &["FLY"]),
    (Label::Actions, &["ACTIONS"]),
    (Label::Grade, &["GRADE"]),
    (Label::Size, &["SIZE"]),
    (Label::Noted, &["REACH", "NATURAL DAMAGE", "BURROW", "TELEPORT", "EARTHGLIDE"]),
    (Label::Skills, &["SKILL TOTALS", "SKILLS"]),
];

const GEAR: [&str; 2] = ["GEAR", "EQUIPMENT"];

pub fn word_for(stat: Stat) -> &'static str {
    LABELS.iter().find(|(label, _)| *label == Label::Stat(stat)).map_or("", |(_, words)| words[0])
}

pub fn is_in_dice(stat: Stat) -> bool {
    matches!(stat, Stat::Initiative | Stat::Perception | Stat::HealthPool | Stat::LuckPool | Stat::MaxDicePool)
}

/// Whether or not anything follows it.
pub fn bare_label(rest: &mut &str) -> Option<Label> {
    let first = rest.bytes().next().filter(u8::is_ascii_alphabetic)?.to_ascii_uppercase();
    let mut is_here = |words: &[&str]| words.iter().any(|it| it.as_bytes()[0] == first && phrase(rest, it));
    LABELS
        .iter()
        .find(|(_, words)| is_here(words))
        .map(|(label, _)| *label)
        .or_else(|| is_here(&GEAR).then_some(Label::Gear))
}

/// A label that has the right kind of value after it. `rest` is left at the value.
pub fn label(rest: &mut &str) -> Option<Label> {
    let mut after = *rest;
    if defenses::printed(&mut { after }).is_some() {
        return Some(Label::Defenses);
    }
    let label = bare_label(&mut after)?;
    let written = &rest[..rest.len() - after.len()];
    let is_short = written.rsplit(' ').next().is_some_and(|last| last.len() <= 4);
    if is_short && after.trim_start_matches(['.', ':', ' ']).starts_with(|it: char| it.is_ascii_digit()) {
        eat(&mut after, &['.']);
    }
    let is_marked = after.trim_start_matches(BLANKS).starts_with([':', '=']) || !written.contains(char::is_lowercase);
    let has_a_gap = after.is_empty() || after.starts_with([' ', '\t', ':', '=', '\n']);
    skip_to_value(&mut after);
    // A character builder's page has its button's words here.
    any_word(&mut after, &["Roll Dice "]);

    let holds = match label {
        Label::Vulnerable | Label::Immune => is_marked || starts_a_list(label, written, after),
        Label::Skills | Label::Gear => {
            (has_a_gap || dash(&mut { after })) && (is_marked || starts_a_list(label, written, after))
        }
        Label::Size => after.starts_with(char::is_alphabetic) && (is_marked || size(&mut { after }).is_some()),
        _ => {
            eat(&mut after, &['\n']);
            has_a_figure(label, written, after)
        }
    };
    holds.then(|| *rest = after).map(|()| label)
}

/// A list takes words, so only its capital or its first item tells it from prose.
fn starts_a_list(label: Label, written: &str, list: &str) -> bool {
    let first = line_of(list, 40).split(DIVIDERS).next().unwrap_or_default().trim();
    let looks_like_one = match label {
        Label::Skills => first.split(' ').count() <= 4 && first.ends_with(|it: char| it.is_ascii_digit() || it == ')'),
        Label::Vulnerable | Label::Immune => dice(&mut { first }).is_some() || (is_none(first) && !first.is_empty()),
        _ => false,
    };
    (written.starts_with(char::is_uppercase) || looks_like_one) && !is_a_title(list)
}

/// "Gear head. It…" is an exploit.
fn is_a_title(after: &str) -> bool {
    let line = line_of(after, 40);
    line.split_once(". ").is_some_and(|(title, _)| {
        !title.contains(|it: char| it == ',' || it.is_ascii_digit()) && title.split(' ').count() <= 3
    })
}

fn has_a_figure(label: Label, written: &str, mut value: &str) -> bool {
    // "CLIMB+ 4" is a natural climber, and "Initiative +3" is from another game.
    let is_a_movement = matches!(label, Label::Stat(Stat::Climb | Stat::Swim | Stat::ZeroG | Stat::HighG | Stat::LowG));
    if (is_a_movement || matches!(label, Label::Fly | Label::Noted)) && eat(&mut value, &['+']) {
        skip_to_value(&mut value);
    }
    let is_health = label == Label::Stat(Stat::HealthMax);
    let takes_dice = is_health || label == Label::Noted || matches!(label, Label::Stat(stat) if is_in_dice(stat));
    if dash(&mut value) {
        // "Speed - moves twice" is no figure.
        let next = value.trim_start_matches(BLANKS);
        let is_prose = next.starts_with(char::is_lowercase) && bare_label(&mut { next }).is_none();
        return !is_prose && !is_a_sentence(value) && !is_the_rest_of_a_word(value);
    }
    // "climb 3 (2d6)" is a skill, and "Speed 3. It…" an exploit.
    let is_plain = |after: &mut &str| {
        number(after).is_some()
            && (printed_dice(after).is_none() || is_health || has_word(written, &DEFENSE))
            && !is_a_sentence(after.strip_prefix('.').unwrap_or_default())
    };
    (takes_dice && dice(&mut { value }).is_some())
        || mistyped(&mut { value })
        || dice_and_result(&mut { value }).is_some()
        || is_plain(&mut value)
}

/// What follows the dash in "PSI-BLAST", as against that in "CARRY -REACH -", whose line break is lost.
pub fn is_the_rest_of_a_word(text: &str) -> bool {
    text.starts_with(char::is_alphabetic) && bare_label(&mut { text }).is_none()
}

fn is_a_sentence(text: &str) -> bool {
    let words = line_of(text, 60).split_whitespace().take(3);
    words.enumerate().filter(|(at, it)| it.chars().skip(usize::from(*at == 0)).all(char::is_lowercase)).count() == 3
}

/// How much of this line comes before its next label or attack. In free text, a label has a capital or follows a divider.
pub fn up_to_next_label(text: &str) -> &str {
    let line = line_of(text, 2000);
    let is_next = |&at: &usize| {
        let before = line[..at].trim_end_matches(' ');
        let follows_a_dash = before.len() < at && before.ends_with(DASHES);
        let stands_out = line[at..].starts_with(char::is_uppercase) || before.ends_with(DIVIDERS) || follows_a_dash;
        line[at..].starts_with(is_mark) || (stands_out && label(&mut &text[at..]).is_some())
    };
    &line[..starts(line).find(is_next).unwrap_or(line.len())]
}

pub fn size(rest: &mut &str) -> Option<CreatureSize> {
    CreatureSize::ALL.iter().copied().find(|size| word(rest, size.key()))
}
