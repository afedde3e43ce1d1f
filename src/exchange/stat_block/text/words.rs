//! Questions about a whole stretch of text.

use super::tokens::{DASHES, DIVIDERS};

/// The items of a list, where a comma inside brackets divides nothing.
pub fn items(list: &str) -> Vec<&str> {
    let mut depth = 0_i32;
    let mut divides = |(at, letter): (usize, char)| {
        depth = (depth + i32::from(matches!(letter, '(' | '[')) - i32::from(matches!(letter, ')' | ']'))).max(0);
        let is_in_a_number = list[..at].ends_with(|it: char| it.is_ascii_digit())
            && list[at..].get(1..4).is_some_and(|it| it.bytes().all(|it| it.is_ascii_digit()));
        (depth == 0 && DIVIDERS.contains(&letter) && !(letter == ',' && is_in_a_number)).then_some(at)
    };
    let ends: Vec<usize> = list.char_indices().filter_map(&mut divides).chain([list.len()]).collect();
    let starts = [0].into_iter().chain(ends.iter().copied());
    let is_around = |it: char| it.is_whitespace() || DIVIDERS.contains(&it) || DASHES.contains(&it) || it == '/';
    starts
        .zip(&ends)
        .map(|(start, &end)| list[start..end].trim_matches(is_around).trim_end_matches('.'))
        .filter(|it| !is_none(it))
        .collect()
}

/// A dash, "none", or nothing at all.
pub fn is_none(text: &str) -> bool {
    let text = text.trim_matches(|it: char| it.is_whitespace() || DASHES.contains(&it) || it == '.');
    ["", "none", "n/a"].iter().any(|none| none.eq_ignore_ascii_case(text))
}

pub fn has_word(text: &str, words: &[&str]) -> bool {
    text.split(|letter: char| !letter.is_alphanumeric())
        .any(|it| words.iter().any(|word| word.eq_ignore_ascii_case(it)))
}

pub fn one_line(text: &str) -> String {
    text.split(|letter: char| letter.is_whitespace() || letter.is_control())
        .filter(|it| !it.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}
