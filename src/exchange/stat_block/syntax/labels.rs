//! The words that a stat block's figures are printed after.

use super::marks::is_mark;
use crate::basics::Choice;
use crate::exchange::stat_block::text::tokens::{
    BLANKS, any_word, dash, dice, dice_and_result, eat, line_of, number, printed_dice, skip, starts, word,
};
use crate::woin::{CreatureSize, Stat};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Label {
    Stat(Stat),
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
    (Label::Stat(Stat::HealthMax), &["HEALTH", "HP"]),
    (Label::Stat(Stat::MeleeDefense), &["MELEE DEFENSE", "MELEE DEFENCE", "MELEE DEF", "MELEE"]),
    (Label::Stat(Stat::RangedDefense), &["RANGED DEFENSE", "RANGED DEFENCE", "RANGED DEF", "RANGED"]),
    (Label::Stat(Stat::MentalDefense), &["MENTAL DEFENSE", "MENTAL DEFENCE", "MENTAL DEF", "MENTAL"]),
    (Label::Stat(Stat::VitalDefense), &["VITAL DEFENSE", "VITAL DEFENCE", "VITAL DEF", "VITAL"]),
    (Label::Stat(Stat::Initiative), &["INITIATIVE", "INIT"]),
    (Label::Stat(Stat::Perception), &["PERCEPTION"]),
    (Label::Stat(Stat::Speed), &["SPEED"]),
    (Label::Stat(Stat::Climb), &["CLIMB"]),
    (Label::Stat(Stat::Swim), &["SWIM"]),
    (Label::Stat(Stat::ZeroG), &["ZERO-G"]),
    (Label::Stat(Stat::HighG), &["HIGH-G"]),
    (Label::Stat(Stat::LowG), &["LOW-G"]),
    (Label::Stat(Stat::JumpHorizontal), &["HORIZONTAL JUMP"]),
    (Label::Stat(Stat::JumpVertical), &["VERTICAL JUMP"]),
    (Label::Stat(Stat::MaxLift), &["MAX LIFT", "MAXIMUM LIFT"]),
    (Label::Stat(Stat::MaxDicePool), &["MAX DICE POOL", "MAXIMUM DICE POOL", "MDP"]),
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
    let mut is_here = |words: &[&str]| words.iter().any(|it| it.as_bytes()[0] == first && word(rest, it));
    LABELS
        .iter()
        .find(|(_, words)| is_here(words))
        .map(|(label, _)| *label)
        .or_else(|| is_here(&GEAR).then_some(Label::Gear))
}

/// A label that has the right kind of value after it. `rest` is left at the value.
pub fn label(rest: &mut &str) -> Option<Label> {
    let mut after = *rest;
    let label = bare_label(&mut after)?;
    let written = &rest[..rest.len() - after.len()];
    let is_marked = after.trim_start_matches(BLANKS).starts_with([':', '=']) || !written.contains(char::is_lowercase);
    let has_a_gap = after.is_empty() || after.starts_with([' ', '\t', ':', '=', '\n']);
    skip(&mut after, &[' ', '\t', ':', '=']);
    // A character builder's page has its button's words here.
    any_word(&mut after, &["Roll Dice "]);

    let holds = match label {
        // These take words, so only their capitals tell them from prose.
        Label::Vulnerable | Label::Immune => {
            is_marked || (written.starts_with(char::is_uppercase) && !is_a_title(after))
        }
        Label::Skills | Label::Gear => {
            (has_a_gap || dash(&mut { after }))
                && (is_marked || (written.starts_with(char::is_uppercase) && !is_a_title(after)))
        }
        Label::Size => after.starts_with(char::is_alphabetic) && (is_marked || size(&mut { after }).is_some()),
        _ => {
            eat(&mut after, &['\n']);
            has_a_figure(label, after)
        }
    };
    holds.then(|| *rest = after).map(|()| label)
}

/// "Gear head. It…" is an exploit.
fn is_a_title(after: &str) -> bool {
    let line = line_of(after, 40);
    line.split_once(". ").is_some_and(|(title, _)| {
        !title.contains(|it: char| it == ',' || it.is_ascii_digit()) && title.split(' ').count() <= 3
    })
}

fn has_a_figure(label: Label, mut value: &str) -> bool {
    skip(&mut value, &['+', ' ']);
    let takes_dice = label == Label::Noted || matches!(label, Label::Stat(stat) if is_in_dice(stat));
    if dash(&mut value) {
        // "Speed - moves twice" is an exploit.
        return !value.trim_start_matches(BLANKS).starts_with(char::is_lowercase) && !is_a_sentence(value);
    }
    // "climb 3 (2d6)" is a skill, and "Speed 3. It…" an exploit.
    let is_plain = |after: &mut &str| {
        number(after).is_some()
            && printed_dice(after).is_none()
            && !is_a_sentence(after.strip_prefix('.').unwrap_or_default())
    };
    (takes_dice && dice(&mut { value }).is_some()) || dice_and_result(&mut { value }).is_some() || is_plain(&mut value)
}

fn is_a_sentence(text: &str) -> bool {
    let words = line_of(text, 60).split_whitespace().take(3);
    words.enumerate().filter(|(at, it)| it.chars().skip(usize::from(*at == 0)).all(char::is_lowercase)).count() == 3
}

/// How much of this line comes before its next label or attack. In free text, a label starts with a capital.
pub fn up_to_next_label(text: &str) -> &str {
    let line = line_of(text, 2000);
    let is_next = |&at: &usize| {
        line[at..].starts_with(is_mark)
            || (line[at..].starts_with(char::is_uppercase) && label(&mut &text[at..]).is_some())
    };
    &line[..starts(line).find(is_next).unwrap_or(line.len())]
}

pub fn size(rest: &mut &str) -> Option<CreatureSize> {
    CreatureSize::ALL.iter().copied().find(|size| word(rest, size.key()))
}
