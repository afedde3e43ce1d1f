//! Lines such as "Hook: repairs clocks".

use crate::exchange::stat_block::text::tokens::any_word;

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
    let has_no_mark =
        matches!(field, "Origin" | "Careers" | "Homeworld") && rest.trim_start().starts_with(char::is_uppercase);
    let is_marked =
        rest.starts_with(':') || (rest.starts_with(". ") && matches!(field, "Careers" | "Background" | "Description"));
    (is_marked || has_no_mark).then(|| (field, rest.trim_start_matches([':', '.', ' ', '\t'])))
}
