//! "🅡 Riveter 4d6 ranged (2d6+1 ballistic damage; range 4)".

use super::labels::{label, up_to_next_label};
use super::marks::{MARKS, is_mark};
use crate::basics::Choice;
use crate::exchange::stat_block::text::tokens::{BLANKS, DASHES, any_word, dice, line_of, starts};
use crate::woin::Defense;

const LONGEST_NAME: usize = 70;

pub struct Printed<'a> {
    pub name: &'a str,
    pub pool: i32,
    pub mark: Option<Defense>,
    /// Such as "melee/vital".
    pub words: Vec<Defense>,
    pub remarks: &'a str,
}

pub fn starts_here(text: &str) -> bool {
    attack(&mut { text }).is_some()
}

pub fn attack<'a>(rest: &mut &'a str) -> Option<Printed<'a>> {
    let mark = MARKS.iter().find(|(_, signs)| rest.starts_with(*signs)).map(|(defense, _)| *defense);
    let text = rest.trim_start_matches(|it: char| is_mark(it) || matches!(it, ' ' | '\u{fe0f}'));
    let line = line_of(text, LONGEST_NAME);
    let is_pool = |&at: &usize| line[..at].ends_with([' ', '\t', ':']) && dice(&mut &text[at..]).is_some();
    let name_ends = starts(line).find(is_pool)?;
    let (name, mut words) = without_defenses(&line[..name_ends]);

    let mut after = &text[name_ends..];
    let pool = dice(&mut after)?;
    words.extend(defenses(&mut after));
    let remarks = remarks(&mut after).or_else(|| unbracketed_remarks(&mut after));
    let is_called_one = mark.is_some() || !words.is_empty();
    let ends_here =
        line_of(after, 40).trim_matches([' ', '.', ';', ',']).is_empty() || after.trim_start().starts_with(is_mark);
    let goes_on_as_prose = after.trim_start_matches([' ', ',']).starts_with(char::is_lowercase);
    let from_the_name = &text[line.find(name).unwrap_or(0)..];
    if !is_a_name(name, from_the_name) || goes_on_as_prose || !(remarks.is_some() || (is_called_one && ends_here)) {
        return None;
    }
    *rest = after;
    Some(Printed { name, pool, mark, words, remarks: remarks.unwrap_or_default() })
}

/// The name alone, from "Mental: Scream", "Gas (vital)", "Weapons: Axe" or "Bow: attack".
fn without_defenses(name: &str) -> (&str, Vec<Defense>) {
    let trim = |name| str::trim_end_matches(name, |it: char| it.is_whitespace() || it == ':' || DASHES.contains(&it));
    let (mut name, mut found) = (trim(name.trim_end().strip_suffix(": attack").unwrap_or(name)), Vec::new());
    if let Some((lead, rest)) = name.split_once(": ") {
        let named = only_defenses(lead);
        if named.is_some() || ["attack", "attacks", "weapon", "weapons"].iter().any(|it| it.eq_ignore_ascii_case(lead))
        {
            (name, found) = (rest.trim_start(), named.unwrap_or_default());
        }
    }
    let bracketed = name.strip_suffix([')', ']']).and_then(|it| it.rsplit_once(['(', '[']));
    if let Some((before, named)) = bracketed.and_then(|(before, inside)| Some((before, only_defenses(inside)?))) {
        name = trim(before);
        found.extend(named);
    }
    (name, found)
}

pub fn only_defenses(mut text: &str) -> Option<Vec<Defense>> {
    Some(defenses(&mut text)).filter(|found| !found.is_empty() && text.trim().is_empty())
}

/// The rest of "Sword 5d6, damage 3d6+2 slashing", if it is figures and no sentence.
fn unbracketed_remarks<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let after = rest.trim_start_matches(BLANKS).strip_prefix([',', ';'])?.trim_start_matches(BLANKS);
    let line = up_to_next_label(after);
    let mut figures = line;
    any_word(&mut figures, &["damage:", "damage"]);
    (dice(&mut figures.trim_start()).is_some() && !line.contains(". ") && line.len() < 100).then(|| {
        *rest = &after[line.len()..];
        line
    })
}

/// As against the start of a sentence, or other figures.
fn is_a_name(name: &str, text: &str) -> bool {
    let has_a_label =
        starts(name).any(|at| name[at..].starts_with(char::is_uppercase) && label(&mut &text[at..]).is_some());
    let has_a_stop =
        name.split_once(". ").is_some_and(|(first, _)| first.len() > 3) || name.ends_with('.') && name.len() > 4;
    name.starts_with(|it: char| it.is_alphanumeric() || matches!(it, '.' | '"' | '“' | '+'))
        && name.contains(char::is_alphabetic)
        && name.split_whitespace().count() <= 7
        && !name.contains(|it: char| it == ';' || is_mark(it))
        && !name.split_once(": ").is_some_and(|(_, rest)| rest.starts_with(char::is_lowercase))
        && !has_a_stop
        && !has_a_label
}

/// "melee", "melee/vital" or "vs. mental defense".
fn defenses(rest: &mut &str) -> Vec<Defense> {
    let mut found = Vec::new();
    loop {
        let mut after = rest.trim_start_matches([' ', '\t', '/']);
        let defense = any_word(&mut after, Defense::KEYS).and_then(Defense::named);
        if defense.is_none()
            && any_word(&mut after, &["attack", "to hit", "vs.", "vs", "against", "defense", "defence"]).is_none()
        {
            return found;
        }
        found.extend(defense);
        *rest = after;
    }
}

/// Its brackets, which a narrow column can break over two lines.
fn remarks<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let inside = rest.trim_start_matches([' ', '\t', '\n']).strip_prefix(['(', '['])?;
    let mut depth = 1;
    let closes = |&(_, letter): &(usize, char)| {
        depth += i32::from(matches!(letter, '(' | '[')) - i32::from(matches!(letter, ')' | ']'));
        depth == 0
    };
    let (end, _) =
        inside.char_indices().take(400).find(closes).filter(|(end, _)| inside[..*end].matches('\n').count() <= 1)?;
    *rest = &inside[end + 1..];
    Some(&inside[..end])
}
