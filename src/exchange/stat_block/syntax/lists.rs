//! One skill of a list, and where a list ends.

use super::attacks::surely_starts_here;
use super::defenses::DEFENSE;
use super::exploits::is_exploits_heading;
use super::fields::labelled;
use super::figures::{first_number, is_a_stat_s_name};
use super::labels::{Label, bare_label, label};
use super::lines::{is_caption, is_of_figures};
use super::marks::is_mark;
use crate::exchange::stat_block::text::tokens::{
    BLANKS, DASHES, DIVIDERS, FEET, any_word, bracketed_number, dice, line_of, number, printed_dice, score,
};
use crate::exchange::stat_block::text::typos::mistyped;
use crate::exchange::stat_block::text::words::has_word;
use crate::woin::{Stat, lowest_score};

const LONGEST_NAME: usize = 70;
/// Those of the highest rank that a sheet holds.
const MOST_DICE: i32 = 44;
const LOWEST_DEFENSE: i32 = 10;

/// With its printed score and dice, if it has any.
pub struct PrintedSkill<'a>(pub &'a str, pub Option<(i32, Option<i32>)>);

/// How a list is typed, which tells the skill "perception 3" from the stat.
pub struct SkillList {
    /// It has commas, or the like.
    is_divided: bool,
    is_in_capitals: bool,
    /// It starts as "3 brawling" does. In any other list, "3 more" is no skill.
    has_ranks_first: bool,
    /// The last skill had no rank but its dice, or there has been none.
    may_be_in_dice: bool,
}

impl SkillList {
    pub fn starting(text: &str) -> Self {
        let line = line_of(text.trim_start(), 2000);
        // One line is too little to tell how a column is typed.
        let telling = if text.starts_with('\n') { 2 } else { 1 };
        let has_ranks_first = text.trim_start().lines().take(telling).all(|mut it| rank_first(&mut it).is_some());
        let is_in_capitals = !line.replace("d6", "").contains(char::is_lowercase);
        Self { is_divided: line.contains(DIVIDERS), is_in_capitals, has_ranks_first, may_be_in_dice: true }
    }

    /// "low-g: 1 (1d6)", "swords8 (3d6)", "3D printing 2" or only "Baking".
    pub fn skill<'a>(&mut self, rest: &mut &'a str) -> Option<PrintedSkill<'a>> {
        if let Some(skill) = self.has_ranks_first.then(|| rank_first(rest)).flatten() {
            self.may_be_in_dice = false;
            return Some(skill);
        }
        let (text, line) = (*rest, line_of(rest, LONGEST_NAME));
        let name_to = |end: usize| {
            let name = text[..end].trim_end_matches(|it: char| " \t:.=".contains(it) || DASHES.contains(&it));
            [" +", " x", " ×", " rank"].iter().find_map(|sign| name.strip_suffix(sign)).unwrap_or(name)
        };
        let of_dice = |dice: i32| (dice <= MOST_DICE).then(|| (lowest_score(dice), None));
        let mut depth = 0;
        for (at, letter) in line.char_indices() {
            let mut after = &text[at..];
            let is_in_a_figure = text[..at].trim_end_matches(['d', 'D']).ends_with(|it: char| it.is_ascii_digit());
            let word = text[..at].trim_end_matches(|it: char| it.is_ascii_alphanumeric()).len();
            let is_in_a_typo = word < at && mistyped(&mut &text[word..]);
            let is_a_start = at > 0 && depth == 0 && !is_in_a_figure && !is_in_a_typo;
            let ranks = match letter {
                '0'..='9' if is_a_start => score(&mut after)
                    .or_else(|| dice(&mut after).and_then(of_dice))
                    .filter(|_| self.is_rank(text, at, after)),
                '(' | '[' if is_a_start => bracketed_number(&mut after)
                    .map(|ranks| (ranks, None))
                    .or_else(|| printed_dice(&mut after).flatten().and_then(of_dice)),
                _ => None,
            };
            if let Some((_, printed_dice)) = ranks {
                self.may_be_in_dice = printed_dice.is_none() && text[at..text.len() - after.len()].contains(['d', 'D']);
                any_word(&mut after, &[" ranks", " rank"]);
                *rest = after;
                return Some(PrintedSkill(name_to(at), ranks));
            } else if depth == 0 && (DIVIDERS.contains(&letter) || (text[..at].ends_with(' ') && self.is_cut_at(after)))
            {
                *rest = &text[at..];
                return Some(PrintedSkill(name_to(at), None));
            }
            depth = (depth + i32::from(matches!(letter, '(' | '[')) - i32::from(matches!(letter, ')' | ']'))).max(0);
        }
        let is_whole = line.len() == line_of(text, LONGEST_NAME + 4).len() && !line.contains(". ");
        is_whole.then(|| *rest = &text[line.len()..]).map(|()| PrintedSkill(name_to(line.len()), None))
    }

    /// A number is a rank if its dice or the end of the skill follow it. With no commas, so can the next skill.
    fn is_rank(&self, text: &str, at: usize, after: &str) -> bool {
        let has_dice = text[at..text.len() - after.len()].contains(|it: char| !it.is_ascii_digit());
        let next = after.trim_start_matches(BLANKS);
        let is_apart = next.len() < after.len();
        let ends = next.is_empty() || next.starts_with(DIVIDERS) || next.starts_with(['.', '\n', '/']);
        let has_a_word_next = any_word(&mut { next }, &["and", "ranks", "rank"]).is_some()
            || (!self.is_divided
                && next.starts_with(char::is_alphabetic)
                && first_number(line_of(next, LONGEST_NAME)).is_some());
        has_dice || ends || (is_apart && (next.starts_with(DASHES) || has_a_word_next)) || self.is_cut_at(next)
    }

    /// With no divider before it, only its capitals tell what follows from more of a skill's name.
    fn is_cut_at(&self, text: &str) -> bool {
        let has_capitals = text.chars().take(2).all(char::is_uppercase) || label(&mut { text }) == Some(Label::Gear);
        text.starts_with(is_mark) || (has_capitals && text.starts_with(char::is_uppercase) && self.is_a_stat(text))
    }

    /// Whether what stands in the next skill's place is something else.
    pub fn ends_at(&self, text: &str) -> bool {
        let is_another_list =
            matches!(bare_label(&mut { text }), Some(Label::Gear | Label::Vulnerable | Label::Immune));
        let is_a_heading = labelled(text).is_some() || is_exploits_heading(line_of(text, 40)).is_some();
        text.starts_with(is_mark) || is_another_list || is_a_heading || self.is_a_stat(text) || surely_starts_here(text)
    }

    fn is_a_stat(&self, text: &str) -> bool {
        let mut value = text;
        let Some(label) = label(&mut value) else { return false };
        let could_be_a_skill = match label {
            Label::Stat(Stat::MeleeDefense | Stat::RangedDefense) => {
                let says_defense = has_word(&text[..text.len() - value.len()], &DEFENSE);
                !says_defense && number(&mut { value }).is_some_and(|it| it < LOWEST_DEFENSE)
            }
            Label::Stat(Stat::Perception) => self.may_be_in_dice || dice(&mut { value }).is_none(),
            Label::Stat(Stat::Climb | Stat::Swim | Stat::ZeroG | Stat::HighG | Stat::LowG | Stat::Carry)
            | Label::Jump
            | Label::Fly
            | Label::Noted => {
                number(&mut value).is_some() && !value.starts_with(FEET) && !value.starts_with(['l', 'L', '-'])
            }
            _ => false,
        };
        !could_be_a_skill || (text.chars().take(2).all(char::is_uppercase) && !self.is_in_capitals)
    }

    /// `is_expected` in a column, and after a comma.
    pub fn goes_on_below(&self, text: &str, is_expected: bool) -> bool {
        let is_a_skill_too = matches!(
            label(&mut { text }),
            Some(Label::Stat(Stat::Perception | Stat::ZeroG | Stat::HighG | Stat::LowG))
        );
        could_go_on(text) || (is_expected && (is_a_skill_too || has_word(line_of(text, 10), &["intuition"])))
    }
}

/// "3 brawling", "3 (2d6) brawling" or "3 ranks in brawling".
fn rank_first<'a>(rest: &mut &'a str) -> Option<PrintedSkill<'a>> {
    let mut after = *rest;
    let ranks = score(&mut after)?;
    after = after.strip_prefix(' ')?;
    any_word(&mut after, &["ranks in ", "rank in "]);
    let name = line_of(after, LONGEST_NAME).split(DIVIDERS).next()?.trim_end_matches([' ', '\t', '.']);
    let is_a_name = name.starts_with(char::is_alphabetic)
        && name.split(' ').count() <= 3
        && !name.contains(|it: char| it.is_ascii_digit() || it == '.')
        && !is_a_stat_s_name(name);
    is_a_name.then(|| *rest = &after[name.len()..]).map(|()| PrintedSkill(name, Some(ranks)))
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
