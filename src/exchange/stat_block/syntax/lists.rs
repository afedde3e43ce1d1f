//! One skill of a list, and where a list ends.

use super::exploits::is_exploits_heading;
use super::fields::labelled;
use super::labels::{Label, label};
use super::lines::{is_caption, is_of_figures};
use super::marks::is_mark;
use crate::exchange::stat_block::text::tokens::{bracketed_number, dice, line_of, printed_dice, score};
use crate::woin::lowest_score;

const LONGEST_NAME: usize = 70;

/// With its printed score and dice, if it has any.
pub struct PrintedSkill<'a>(pub &'a str, pub Option<(i32, Option<i32>)>);

/// "low-g: 1 (1d6)", "swords8 (3d6)", "3D printing 2" or only "Baking".
pub fn skill<'a>(rest: &mut &'a str) -> Option<PrintedSkill<'a>> {
    let (text, line) = (*rest, line_of(rest, LONGEST_NAME));
    let name_to = |end: usize| {
        let name = text[..end].trim_end_matches([' ', '\t', ':', '.']);
        [" +", " x", " ×"].iter().find_map(|sign| name.strip_suffix(sign)).unwrap_or(name)
    };
    let mut depth = 0;
    for (at, letter) in line.char_indices() {
        let mut after = &text[at..];
        let is_a_start = at > 0 && depth == 0 && !text[..at].ends_with(|it: char| it.is_ascii_digit());
        let ranks = match letter {
            '0'..='9' if is_a_start => {
                let bare_dice = |after: &mut &str| dice(after).map(|dice| (lowest_score(dice.min(44)), None));
                score(&mut after).or_else(|| bare_dice(&mut after)).filter(|_| is_rank(&text[at..], after))
            }
            '(' | '[' if is_a_start => bracketed_number(&mut after)
                .map(|ranks| (ranks, None))
                .or_else(|| printed_dice(&mut after).flatten().map(|dice| (lowest_score(dice.min(44)), None))),
            _ => None,
        };
        let ends_bare = depth == 0
            && (matches!(letter, ',' | ';') || (at > 0 && text[..at].ends_with(' ') && starts_other_list(after)));
        if ranks.is_some() || ends_bare {
            *rest = if ends_bare && ranks.is_none() { &text[at..] } else { after };
            return Some(PrintedSkill(name_to(at), ranks));
        }
        depth = (depth + i32::from(matches!(letter, '(' | '[')) - i32::from(matches!(letter, ')' | ']'))).max(0);
    }
    let is_whole = line.len() == line_of(text, LONGEST_NAME + 4).len() && !line.contains(". ");
    is_whole.then(|| *rest = &text[line.len()..]).map(|()| PrintedSkill(name_to(line.len()), None))
}

/// A number is a rank if its bracket or the end of the skill follows it.
fn is_rank(from: &str, after: &str) -> bool {
    let has_dice = from[..from.len() - after.len()].contains(|it: char| !it.is_ascii_digit());
    let next = after.trim_start_matches([' ', '\t']);
    has_dice || next.is_empty() || next.starts_with([',', ';', '.', '\n']) || starts_other_list(next)
}

pub fn starts_other_list(text: &str) -> bool {
    let is_capitals = text.chars().take(2).all(char::is_uppercase);
    let found = text.starts_with(char::is_uppercase).then(|| label(&mut { text })).flatten();
    found == Some(Label::Gear) || (found.is_some() && is_capitals) || text.starts_with(is_mark)
}

/// Whether a line could be more of a list, and not the start of something else.
pub fn could_go_on(text: &str) -> bool {
    let line = line_of(text, 2000);
    let is_something_else =
        is_of_figures(text) || is_caption(line) || labelled(line).is_some() || is_exploits_heading(line).is_some();
    !line.is_empty()
        && !is_something_else
        && !line.contains("->")
        && !line.starts_with(|it: char| it.is_ascii_digit() && line.contains(". "))
}
