//! Lines such as "Hook: repairs clocks".

use super::attributes;
use super::labels::label;
use crate::exchange::stat_block::text::tokens::{DASHES, DIVIDERS, any_word, line_of, starts};

/// What "Word: text" can start with, when it is no exploit.
const FIELDS: [&str; 34] = [
    "Armor",
    "Armour",
    "Shield",
    "Name",
    "Player",
    "Race",
    "Heritage",
    "Species",
    "Careers",
    "Career",
    "Life path",
    "Trait",
    "Hook",
    "Age",
    "Descriptor",
    "Origin",
    "Homeworld",
    "Background story",
    "Background",
    "Backstory",
    "History",
    "Description",
    "Appearance",
    "Personality",
    "Notes",
    "Note",
    "Specialty",
    "Personal skill",
    "Extra XP spent",
    "XP",
    "Money",
    "Spells",
    "Powers",
    "Stances",
];

/// A line such as "Hook: repairs clocks" or "Careers. Noble, Squire".
pub fn labelled(line: &str) -> Option<(&'static str, &str)> {
    let mut rest = line;
    let field = any_word(&mut rest, &FIELDS)?;
    let has_no_mark = matches!(field, "Origin" | "Careers" | "Homeworld")
        && rest.trim_start_matches([' ', '\t']).starts_with(char::is_uppercase);
    let is_marked =
        rest.starts_with(':') || (rest.starts_with(". ") && matches!(field, "Careers" | "Background" | "Description"));
    let value = rest.trim_start_matches([':', '.', ' ', '\t']);
    let is_a_skill = field == "History" && value.starts_with(|it: char| it.is_ascii_digit());
    ((is_marked || has_no_mark) && !is_a_skill).then_some((field, value))
}

/// The first value of "Human | Grade: 8 | Age: 30".
pub fn up_to_next_field(text: &str) -> &str {
    let line = line_of(text, 2000);
    let is_between = |it: char| DIVIDERS.contains(&it) || DASHES.contains(&it) || matches!(it, '\t' | '/');
    let is_next = |&at: &usize| {
        let (before, rest) = (line[..at].trim_end_matches(' '), &text[at..]);
        let is_labelled = || labelled(rest).is_some() || label(&mut { rest }).is_some();
        before.ends_with(is_between) && (is_labelled() || attributes::printed(&mut { rest }).is_some())
    };
    starts(line).find(is_next).map_or(line, |at| line[..at].trim_end_matches(|it| is_between(it) || it == ' '))
}
