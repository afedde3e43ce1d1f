//! The smallest parts of a stat block. Each reader moves `rest` on only if it finds what it reads.

use winnow::ascii::{Caseless, digit1};
use winnow::combinator::{opt, preceded, terminated};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{one_of, take_while};

use super::typos::{first_word, mistyped};

pub const DASHES: [char; 7] = ['-', '‐', '‑', '‒', '–', '—', '−'];
pub const FEET: [char; 4] = ['\'', '’', '′', '´'];
/// What people put between the items of a list.
pub const DIVIDERS: [char; 5] = [',', ';', '|', '•', '·'];
pub const BLANKS: [char; 2] = [' ', '\t'];

fn attempt<'a, T>(rest: &mut &'a str, parser: impl Parser<&'a str, T, EmptyError>) -> Option<T> {
    opt(parser).parse_next(rest).ok()?
}

pub fn skip(rest: &mut &str, letters: &[char]) {
    *rest = rest.trim_start_matches(letters);
}

/// Whether it was there.
pub fn eat(rest: &mut &str, letters: &[char]) -> bool {
    rest.strip_prefix(letters).map(|after| *rest = after).is_some()
}

/// In any letter case. A capital after a small letter starts a new word, because lost line breaks give "noneIMMUNE".
pub fn word(rest: &mut &str, word: &str) -> bool {
    let Some((found, after)) = rest.split_at_checked(word.len()) else { return false };
    let is_it = found.eq_ignore_ascii_case(word) && is_between_words(found, after);
    if is_it {
        *rest = after;
    }
    is_it
}

pub fn any_word<'w>(rest: &mut &str, words: &[&'w str]) -> Option<&'w str> {
    words.iter().copied().find(|it| word(rest, it))
}

/// The same for words with any blanks, or a hyphen, between them.
pub fn phrase(rest: &mut &str, words: &str) -> bool {
    let mut after = *rest;
    let is_it = words.split(' ').enumerate().all(|(at, it)| {
        if at > 0 {
            skip(&mut after, &[' ', '\t', '-', '.']);
        }
        word(&mut after, it)
    });
    if is_it {
        *rest = after;
    }
    is_it
}

/// What stands between a label and its value. That is a dash too in "Health – 20" and "Health-20", but not in "PSI -9".
pub fn skip_to_value(rest: &mut &str) {
    let is_attached = rest.starts_with(DASHES);
    skip(rest, &[' ', '\t', ':', '=']);
    let Some(past_a_dash) = rest.strip_prefix(DASHES) else { return };
    let value = past_a_dash.trim_start_matches(BLANKS);
    if value.starts_with(|it: char| it.is_ascii_digit()) && (is_attached || value.len() < past_a_dash.len()) {
        *rest = value;
    }
}

pub fn is_between_words(before: &str, after: &str) -> bool {
    match before.chars().next_back().zip(after.chars().next()) {
        Some((last, next)) => {
            !(last.is_alphabetic() && next.is_alphabetic()) || (last.is_lowercase() && next.is_uppercase())
        }
        None => true,
    }
}

/// Where each word, number or sign starts.
pub fn starts(text: &str) -> impl Iterator<Item = usize> {
    text.char_indices()
        .filter(|&(at, letter)| letter != ' ' && is_between_words(&text[..at], &text[at..]))
        .map(|(at, _)| at)
}

/// The rest of the line, but no more than so many bytes of it.
pub fn line_of(text: &str, most: usize) -> &str {
    let text = (0..=most.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or_default();
    text.split('\n').next().unwrap_or_default()
}

fn digits(rest: &mut &str) -> Result<i32, EmptyError> {
    digit1.map(|digits: &str| digits.parse().unwrap_or(i32::MAX).min(99_999_999)).parse_next(rest)
}

/// "3d6"
pub fn dice(rest: &mut &str) -> Option<i32> {
    attempt(rest, terminated(digits, (Caseless("d6"), winnow::combinator::not(digit1))))
}

/// "1,000" and "1.000" are a thousand, and "2.5" is rounded up. It is never the start of "3d6" or of "1O".
pub fn number(rest: &mut &str) -> Option<i32> {
    whole_and_part(rest).map(|(whole, has_a_part)| whole + i32::from(has_a_part))
}

fn whole_and_part(rest: &mut &str) -> Option<(i32, bool)> {
    let mut after = *rest;
    let mut number = attempt(&mut after, digits)?;
    let thousand =
        || take_while(1.., |it: char| it.is_ascii_digit()).verify(|it: &str| it.len() == 3).parse_to::<i32>();
    let mark = if after.starts_with('.') && number > 0 { '.' } else { ',' };
    while let Some(units) = attempt(&mut after, preceded(mark, thousand())) {
        number = number.saturating_mul(1000).saturating_add(units).min(99_999_999);
    }
    let has_a_part = attempt(&mut after, preceded('.', digits)).is_some_and(|fraction| fraction > 0);
    let is_dice = attempt(&mut { after }, (one_of(['d', 'D']), digit1)).is_some();
    let last_group = rest[..rest.len() - after.len()].rfind([',', '.']).map_or(0, |mark| mark + 1);
    let has_a_mistyped_group =
        after.strip_prefix(',').is_some_and(|it| first_word(it).len() == 3 && mistyped(&mut { it }));
    (!is_dice && !has_a_mistyped_group && !mistyped(&mut &rest[last_group..]))
        .then(|| *rest = after)
        .map(|()| (number, has_a_part))
}

/// Whether a number is followed by a unit that the game does not use.
pub fn has_a_foreign_unit(after_a_number: &str) -> bool {
    const UNITS: [&str; 19] = [
        "m", "meter", "meters", "metre", "metres", "km", "cm", "yd", "yds", "yard", "yards", "mile", "miles", "mph",
        "hex", "hexes", "inches", "kg", "kilos",
    ];
    any_word(&mut after_a_number.trim_start_matches([' ', '-']), &UNITS).is_some()
}

/// A dash that stands for nothing, and not one before a number or a word.
pub fn dash(rest: &mut &str) -> bool {
    let mut after = *rest;
    let is_dash = eat(&mut after, &DASHES) && !after.starts_with(|it: char| it.is_ascii_digit() || it.is_lowercase());
    if is_dash {
        skip(&mut after, &DASHES);
        *rest = after;
    }
    is_dash
}

/// What a pair of brackets on this line holds.
pub fn brackets<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let opened = rest.trim_start_matches(BLANKS);
    let closer = if opened.starts_with('[') { ']' } else { ')' };
    let inside = opened.strip_prefix(['(', '['])?;
    let end = line_of(inside, 300).find(closer)?;
    *rest = &inside[end + 1..];
    Some(inside[..end].trim())
}

/// The same with any brackets inside them, and broken over two lines at the most.
pub fn nested_brackets<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let inside = rest.strip_prefix(['(', '['])?;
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

/// "(3d6)" or "[3d6]", even with a slip such as "(3d6" or "(!d6)", which gives `Some(None)`.
pub fn printed_dice(rest: &mut &str) -> Option<Option<i32>> {
    let mut after = rest.trim_start_matches(BLANKS).strip_prefix(['(', '['])?.trim_start_matches(BLANKS);
    let inside = line_of(after, 8).split([')', ']', ',', ' ']).next()?;
    let is_a_slip = inside.len() <= 3 && !inside.chars().all(|it| it.is_ascii_digit());
    let mut past_the_dice = inside;
    if !inside.ends_with('6') || !(is_a_slip || (dice(&mut past_the_dice).is_some() && past_the_dice.is_empty())) {
        return None;
    }
    after = after[inside.len()..].trim_start_matches(BLANKS).trim_start_matches([')', ']']);
    *rest = after;
    Some(dice(&mut { inside }))
}

/// A score with any dice that are printed for it: "7", "7 (3d6)", "7/3d6" or "7 3d6". A part of a point does not count.
pub fn score(rest: &mut &str) -> Option<(i32, Option<i32>)> {
    if let Some((dice, score)) = dice_and_result(rest) {
        return Some((score, Some(dice)));
    }
    let (score, _) = whole_and_part(rest)?;
    let mut after = rest.strip_prefix('/').unwrap_or(rest.trim_start_matches(BLANKS));
    let bare = dice(&mut after).inspect(|_| *rest = after);
    Some((score, bare.or_else(|| printed_dice(rest).flatten())))
}

/// A number alone in its brackets.
pub fn bracketed_number(rest: &mut &str) -> Option<i32> {
    let mut after = *rest;
    let mut inside = brackets(&mut after)?;
    number(&mut inside).filter(|_| inside.is_empty()).inspect(|_| *rest = after)
}

/// "5d6 (23)"
pub fn dice_and_result(rest: &mut &str) -> Option<(i32, i32)> {
    let mut after = *rest;
    Some((dice(&mut after)?, bracketed_number(&mut after)?)).inspect(|_| *rest = after)
}

/// "2d6+3", "2d6 - 1" or "2d6".
pub fn damage(rest: &mut &str) -> Option<(i32, i32)> {
    let dice = dice(rest)?;
    let mut after = rest.trim_start_matches(BLANKS);
    let sign = if eat(&mut after, &['+']) { 1 } else { -i32::from(eat(&mut after, &DASHES)) };
    skip(&mut after, &BLANKS);
    Some((dice, number(&mut after).filter(|_| sign != 0).inspect(|_| *rest = after).map_or(0, |flat| sign * flat)))
}

/// "4d6", or with a flat bonus "4d6+2". A dash after a space divides it from the next figure.
pub fn pool(rest: &mut &str) -> Option<(i32, i32)> {
    let mut after = *rest;
    let dice = dice(&mut after)?;
    if after.starts_with(DASHES) || after.trim_start_matches(BLANKS).starts_with('+') {
        return damage(rest);
    }
    *rest = after;
    Some((dice, 0))
}
