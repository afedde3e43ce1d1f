//! Telling a caption, or a line of figures, from prose.

use super::labels::label;
use super::{attacks, attributes};
use crate::exchange::stat_block::text::tokens::{line_of, starts};

/// Headings that say nothing themselves.
const CAPTIONS: [&str; 24] = [
    "attributes",
    "stat totals",
    "stats",
    "statistics",
    "derived statistics",
    "derived stats",
    "physical",
    "mental",
    "personal",
    "defense",
    "defence",
    "defenses",
    "defences",
    "offense",
    "offence",
    "movement",
    "speed",
    "attacks",
    "weapons",
    "combat",
    "health",
    "actions",
    "skills & gear",
    "skills and gear",
];

pub fn is_caption(line: &str) -> bool {
    CAPTIONS.iter().any(|caption| caption.eq_ignore_ascii_case(line.trim_end_matches([':', ' '])))
}

/// How much of a line leads up to its figures, if it is a line of figures: "Defenses: MELEE 14" or "Ogre skills: …".
pub fn lead_in(text: &str) -> Option<usize> {
    let is_figure = |at: usize| label(&mut &text[at..]).is_some() || attributes::printed(&mut &text[at..]).is_some();
    if is_figure(0) || attacks::starts_here(text) {
        return Some(0);
    }
    let line = line_of(text, 40);
    let after_a_caption = starts(line).skip(1).take(3).find(|&at| is_caption(line[..at].trim_end()) && is_figure(at));
    let skills = line.to_ascii_lowercase().find(" skills:").filter(|&at| line[..at].split(' ').count() <= 2);
    after_a_caption.or(skills.map(|at| at + 1))
}

pub fn is_of_figures(text: &str) -> bool {
    lead_in(text).is_some()
}
