//! The attacks in a line that the player says is one. Their figures are picked out from among whatever words.

use super::reading::Reading;
use super::syntax::attack_figures::AttackFigures;
use super::syntax::figures::{all_dice, numbers};
use super::text::tokens::{DASHES, DIVIDERS, any_word, line_of, starts};
use super::text::typos::first_word;
use crate::basics::{listed, or_else};
use crate::woin::Weapon;

/// A longer line with no title of its own is named by its start.
const MOST_WORDS_OF_A_NAME: usize = 4;
const MOST_ATTACKS: usize = 12;
const LONGEST_ATTACK: usize = 300;

/// With a warning of whatever they lack or leave out.
pub fn attacks_in(line: &str) -> (Vec<Weapon>, Vec<String>) {
    let (line, mut reading) = (with_six_sides(line), Reading::default());
    let weapons = each_attack(&line).into_iter().map(|text| attack(text, &mut reading)).collect();
    (weapons, reading.warnings)
}

/// At its first figure, which the bonus of a "+1 Longsword" is not.
fn end_of_name(text: &str) -> usize {
    let is_a_bonus = |at: usize| text[..at].ends_with('+') && first_word(&text[at..]).parse::<u8>().is_ok();
    numbers(text).find(|&at| !is_a_bonus(at)).unwrap_or(text.len())
}

pub fn name_in(text: &str) -> String {
    let is_an_end = |it: char| DIVIDERS.contains(&it) || ":([.".contains(it);
    let name = text[..end_of_name(text)].split(is_an_end).next().unwrap_or_default().trim_end_matches('+');
    let words = name.split_whitespace().take_while(|word| !word.starts_with(DASHES));
    words.take(MOST_WORDS_OF_A_NAME).collect::<Vec<_>>().join(" ")
}

/// "4d" is 4d6, since the game has no other dice. A name can start with "3D".
fn with_six_sides(line: &str) -> String {
    let mut whole = String::new();
    for (at, letter) in line.char_indices() {
        whole.push(letter);
        let is_a_bare_d = matches!(letter, 'd' | 'D')
            && at > 1
            && line[..at].ends_with(|it: char| it.is_ascii_digit())
            && !line[at + 1..].starts_with(char::is_alphanumeric);
        whole.extend(is_a_bare_d.then_some('6'));
    }
    whole
}

fn each_attack(mut line: &str) -> Vec<&str> {
    let mut all = Vec::new();
    while let Some((first, others)) = first_of_several(line).filter(|_| all.len() < MOST_ATTACKS) {
        all.push(first);
        line = others;
    }
    all.push(line);
    all
}

/// Each has a pool and damage of its own. "Or" divides those that have only one of the two.
fn first_of_several(line: &str) -> Option<(&str, &str)> {
    let mut depth = 0;
    starts(line_of(line, LONGEST_ATTACK)).find_map(|at| {
        let (before, mut after) = line.split_at(at);
        depth += i32::from(after.starts_with(['(', '['])) - i32::from(after.starts_with([')', ']']));
        let is_divided = after.starts_with(DIVIDERS) || after.starts_with('/');
        after = after.trim_start_matches(|it| DIVIDERS.contains(&it) || matches!(it, '/' | ' '));
        let word = any_word(&mut after, &["or ", "and "]);
        let least = if word == Some("or ") { 1 } else { 2 };
        let has_its_dice = |text: &str| all_dice(line_of(text, LONGEST_ATTACK)).count() >= least;
        let is_named = after.starts_with(|it: char| it.is_alphabetic() || it == '+')
            && !AttackFigures::default().read_figure(&mut { after }, false);
        let is_a_break = depth == 0 && (is_divided || word.is_some()) && is_named;
        (is_a_break && has_its_dice(before) && has_its_dice(after)).then_some((before, after))
    })
}

fn attack(text: &str, reading: &mut Reading) -> Weapon {
    let (mut figures, mut end, mut unused) = (AttackFigures::default(), 0, Vec::new());
    let (end_of_name, numbers): (_, Vec<usize>) = (end_of_name(text), numbers(text).collect());
    for at in starts(text).filter(|&at| !text[..at].ends_with(char::is_alphanumeric)) {
        let (mut rest, is_a_number) = (&text[at..], numbers.binary_search(&at).is_ok());
        if at < end || (is_a_number && at < end_of_name) {
            continue;
        }
        let is_added = ["+", "plus"].iter().any(|sign| text[..at].trim_end().ends_with(sign));
        if figures.read_figure(&mut rest, false) || (!is_added && figures.read_late_pool(&mut rest)) {
            end = text.len() - rest.len();
        } else if is_a_number {
            unused.push(first_word(rest));
        }
    }

    let name = name_in(text);
    let name = or_else(&name, "Attack");
    let unused: Vec<String> = figures.unclear.iter().chain(&unused).map(|it| format!("“{it}”")).collect();
    if !unused.is_empty() {
        reading.warnings.push(format!("Not understood in {name}: {}.", listed(&unused, 6)));
    }
    if figures.pool.is_none() {
        reading.warnings.push(format!("No pool was found for {name}, so it goes by the formula."));
    }
    reading.weapon(name, None, figures)
}
