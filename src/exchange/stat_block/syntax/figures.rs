//! Noticing figures in free text, so that no name, list or exploit swallows one.

use super::attributes::attribute_name;
use super::defenses::DEFENSE;
use super::labels::{Label, bare_label, label};
use crate::exchange::stat_block::text::tokens::{any_word, starts};
use crate::exchange::stat_block::text::typos::mistyped;
use crate::exchange::stat_block::text::words::has_word;
use crate::woin::{Stat, is_damage_type};

/// What stands among an attack's figures.
const FIGURE_WORDS: [&str; 16] = [
    "attack", "atk", "to", "hit", "damage", "dmg", "range", "rng", "vs", "defense", "defence", "ft", "feet", "squares",
    "max", "d",
];

fn is_at_a_word(text: &str, at: usize) -> bool {
    !text[..at].ends_with(char::is_alphanumeric)
}

/// Of any kind: "2d6", "1d8" or "d20".
fn starts_with_dice(text: &str) -> bool {
    let sides = text.trim_start_matches(|it: char| it.is_ascii_digit()).strip_prefix(['d', 'D']);
    sides.is_some_and(|it| it.starts_with(|it: char| it.is_ascii_digit()))
}

pub fn all_dice(text: &str) -> impl Iterator<Item = usize> {
    starts(text).filter(|&at| is_at_a_word(text, at) && starts_with_dice(&text[at..]))
}

pub fn first_dice(text: &str) -> Option<usize> {
    all_dice(text).next()
}

/// Where there are dice, or a number that is a word of its own, as it is not in "3D printing" or "AK-47". "1O" is one.
pub fn numbers(text: &str) -> impl Iterator<Item = usize> {
    let stands_alone = |at: usize| {
        let after = text[at..].trim_start_matches(|it: char| it.is_ascii_digit());
        let is_hyphenated = text[..at].strip_suffix('-').is_some_and(|it| it.ends_with(char::is_alphabetic));
        let is_plain = after.len() < text[at..].len() && !after.starts_with(char::is_alphabetic);
        (is_plain || mistyped(&mut &text[at..])) && !is_hyphenated
    };
    starts(text).filter(move |&at| is_at_a_word(text, at) && (starts_with_dice(&text[at..]) || stands_alone(at)))
}

pub fn first_number(text: &str) -> Option<usize> {
    numbers(text).next()
}

/// Dice, or a stat with its number.
pub fn first_figure(text: &str) -> Option<usize> {
    let is_a_stat = |mut rest: &str| {
        let has_a_number =
            |value: &str| value.trim_start_matches(['+', ' ']).starts_with(|it: char| it.is_ascii_digit());
        label(&mut rest).is_some_and(|label| label == Label::Defenses || has_a_number(rest))
    };
    starts(text).find(|&at| is_at_a_word(text, at) && (starts_with_dice(&text[at..]) || is_a_stat(&text[at..])))
}

/// Whether it is a stat's name, and no more.
pub fn is_a_stat_s_name(text: &str) -> bool {
    let readers: [fn(&mut &str) -> bool; 3] = [
        |rest| bare_label(rest).is_some(),
        |rest| attribute_name(rest).is_some(),
        |rest| any_word(rest, &DEFENSE).is_some(),
    ];
    readers.iter().any(|read| {
        let mut rest = text.trim();
        read(&mut rest) && rest.is_empty()
    })
}

/// Words such as "climb" and "will" are everyday ones too, so they count only in capitals.
pub fn names_a_stat(text: &str) -> bool {
    let is_one = |word: &str| {
        let is_plainly_one = matches!(
            bare_label(&mut { word }),
            Some(Label::Soak | Label::Grade | Label::Stat(Stat::HealthMax | Stat::Initiative | Stat::Perception))
        );
        let is_in_capitals = !word.contains(char::is_lowercase);
        is_plainly_one
            || has_word(word, &DEFENSE)
            || has_word(word, &["speed"])
            || (is_in_capitals && is_a_stat_s_name(word))
    };
    text.split(|letter: char| !letter.is_alphabetic()).any(is_one)
}

/// How many of its words have no place in a line of figures. A sentence has some.
pub fn everyday_words(text: &str) -> usize {
    let is_of_figures = |word: &str| has_word(word, &FIGURE_WORDS) || is_a_stat_s_name(word) || is_damage_type(word);
    text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty() && !is_of_figures(word)).count()
}
