//! An attack's name, and whether what follows it makes it one: "🅡 Riveter 4d6 ranged (2d6+1 ballistic damage; range 4)".

use super::attack_figures::AttackFigures;
use super::attack_words::{DAMAGE, POOL, against, range, skip_dividers};
use super::figures::{all_dice, first_dice, first_figure, first_number, is_a_stat_s_name};
use super::labels::label;
use super::marks::{MARKS, is_mark};
use crate::basics::Choice;
use crate::exchange::stat_block::text::tokens::{DASHES, DIVIDERS, any_word, dice, eat, line_of, starts};
use crate::woin::Defense;

const LONGEST_NAME: usize = 70;

pub struct Printed<'a> {
    pub name: &'a str,
    pub mark: Option<Defense>,
    /// Those of a heading such as "Ranged:", which holds for the rest of its line.
    pub heading: Option<Vec<Defense>>,
    pub figures: AttackFigures<'a>,
}

pub fn starts_here(text: &str) -> bool {
    attack(&mut { text }).is_some()
}

/// As against a list of skills in dice, such as "combat 2d6, melee 3d6".
pub fn surely_starts_here(text: &str) -> bool {
    attack(&mut { text }).is_some_and(|it| it.figures.has_an_attack_s_words())
}

pub fn attack<'a>(rest: &mut &'a str) -> Option<Printed<'a>> {
    let mark = MARKS.iter().find(|(_, signs)| rest.starts_with(*signs)).map(|(defense, _)| *defense);
    let mut text = rest.trim_start_matches(|it: char| is_mark(it) || matches!(it, ' ' | '\u{fe0f}'));
    let heading = heading(&mut text);
    let line = line_of(text, LONGEST_NAME);
    let is_dice = |&at: &usize| !line[..at].ends_with(char::is_alphanumeric) && dice(&mut &text[at..]).is_some();
    let before_the_dice = Some(&line[..starts(line).find(is_dice)?]).filter(|it| !it.trim_end().ends_with('+'))?;
    let name = before_the_dice[..end_of_name(before_the_dice)].trim_end();
    if !is_a_name(name, text) {
        return None;
    }

    let mut after = &text[name.len()..];
    let is_a_title = eat(&mut after, &['.']);
    let mut figures = AttackFigures::default();
    figures.read(&mut after);
    let ends_its_line = line_of(after, 40).trim_matches([' ', '\t', '.', ';', ',']).is_empty();
    let mut next = after;
    let is_divided = skip_dividers(&mut next);
    let has_another = figures.damage.is_some() && leads_to_another(&mut next);
    if has_another {
        after = next;
    }
    let goes_on_as_prose = !has_another
        && next.starts_with(char::is_lowercase)
        && label(&mut { next }).is_none()
        && (!is_divided
            || (figures.damage.is_none() && after.starts_with(',') && first_dice(line_of(next, 40)).is_none()));

    let is_called_one =
        mark.is_some() || figures.says_attack || !figures.defenses.is_empty() || figures.range.is_some();
    let is_one = match figures.damage {
        // "Roar. 6d6 mental attack" is an exploit.
        Some(_) if is_a_title => ends_its_line,
        // "reactions 3 (2d6)" is a skill.
        Some(_) => figures.has_an_attack_s_words() || first_number(name).is_none() || name.contains('+'),
        None if is_a_title => false,
        None if figures.has_brackets_after_its_pool || figures.says_damage => true,
        None => is_called_one && (ends_its_line || is_divided || next.starts_with(is_mark)),
    };
    (is_one && figures.pool.is_some() && !goes_on_as_prose).then(|| *rest = after).map(|()| Printed {
        name,
        mark,
        heading,
        figures,
    })
}

/// The "or" of "dagger 4d6 (1d6) or bow 4d6 (2d6)".
fn leads_to_another(rest: &mut &str) -> bool {
    let mut after = *rest;
    let is_it = any_word(&mut after, &["or", "and"]).is_some()
        && after.strip_prefix(' ').is_some_and(|name| name.starts_with(char::is_alphabetic))
        && all_dice(line_of(after, LONGEST_NAME)).count() >= 2;
    if is_it {
        *rest = after;
    }
    is_it
}

/// "Attacks:", "Weapons –" or "Ranged:", where a name follows it.
fn heading(rest: &mut &str) -> Option<Vec<Defense>> {
    let mut after = *rest;
    let named = against(&mut after);
    let mut past_a_noun = after.trim_start_matches(' ');
    let has_a_noun = any_word(&mut past_a_noun, &["attacks", "attack", "weapons", "weapon", "actions"]).is_some();
    let mut name = if has_a_noun { past_a_noun } else { after };
    let is_a_heading = (has_a_noun || !named.is_empty())
        && name.trim_start_matches(' ').starts_with(|it: char| it == ':' || DASHES.contains(&it))
        && skip_dividers(&mut name)
        && !leads_up_to_dice(line_of(name, LONGEST_NAME).split(|it: char| it.is_ascii_digit()).next()?);
    is_a_heading.then(|| *rest = name).map(|()| named)
}

/// Whether it is only punctuation, and words such as "attack" and "ranged".
fn leads_up_to_dice(mut text: &str) -> bool {
    while skip_dividers(&mut text)
        || eat(&mut text, &['(', ')', '[', ']', '.'])
        || range(&mut text).is_some()
        || !against(&mut text).is_empty()
        || any_word(&mut text, &POOL).or_else(|| any_word(&mut text, &DAMAGE)).is_some()
    {}
    text.is_empty()
}

/// "Laser pistol (attack " and "Gas (vital) " end at their brackets. "Psionic attack " is all name.
fn end_of_name(text: &str) -> usize {
    let could_end = |&at: &usize| {
        let rest = &text[at..];
        let is_at_a_word = text[..at].ends_with(' ') && any_word(&mut { rest }, &["attack", "hit", "dam"]).is_none();
        at > 0 && (is_at_a_word || !rest.starts_with(|it: char| it.is_alphanumeric() || matches!(it, ')' | ']')))
    };
    starts(text).filter(could_end).find(|&at| leads_up_to_dice(&text[at..])).unwrap_or(text.len())
}

/// As against the start of a sentence, or other figures.
fn is_a_name(name: &str, text: &str) -> bool {
    let has_a_label =
        starts(name).any(|at| name[at..].starts_with(char::is_uppercase) && label(&mut &text[at..]).is_some());
    let has_a_stop =
        name.split_once(". ").is_some_and(|(first, _)| first.len() > 3) || name.ends_with('.') && name.len() > 4;
    // "2 claws", "+1 Longsword" and "Mk 2 lamp" are names, and "Morale 7, bite" is not.
    let ends_another_figure = first_number(name).is_some_and(|at| {
        let mut after = name[at..].trim_start_matches(|it: char| it.is_ascii_digit());
        skip_dividers(&mut after) || (!matches!(&name[..at], "" | "+") && after.starts_with(char::is_uppercase))
    });
    name.starts_with(|it: char| it.is_alphanumeric() || matches!(it, '.' | '"' | '“' | '+'))
        && name.contains(char::is_alphabetic)
        && name.split_whitespace().count() <= 7
        && !name.contains(|it: char| (it != ',' && DIVIDERS.contains(&it)) || is_mark(it))
        && !name.split_once(": ").is_some_and(|(_, rest)| rest.starts_with(char::is_lowercase))
        && (!is_a_stat_s_name(name) || Defense::named(name).is_some())
        && first_figure(name).is_none()
        && !(has_a_stop || has_a_label || ends_another_figure)
}
