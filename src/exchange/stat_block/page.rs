//! Pasted text, with a record of which parts have been understood.

use std::ops::Range;

use winnow::ascii::{Caseless, digit1};
use winnow::combinator::{delimited, opt, terminated};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::take_while;

pub type Parsed<T> = Result<T, EmptyError>;

/// Stands in for a byte that has been understood, so that offsets hold.
pub const TAKEN: char = '\u{1}';

pub struct Page {
    text: String,
}

impl Page {
    /// Makes fancy quotes, dashes and spaces plain, and drops forum markup.
    pub fn new(pasted: &str) -> Self {
        let plain = |letter: char| match letter {
            '‘' | '’' | '′' | '´' => Some('\''),
            '“' | '”' | '″' => Some('"'),
            '‐' | '‑' | '‒' | '–' | '—' | '−' => Some('-'),
            '\n' | '\r' | '\u{2028}' | '\u{2029}' => Some('\n'),
            '*' | '\u{ad}' | '\u{200b}' | '\u{feff}' => None,
            _ if letter.is_whitespace() || letter.is_control() => Some(' '),
            _ => Some(letter),
        };
        let mut text: String = pasted.replace("\r\n", "\n").chars().filter_map(plain).collect();
        for tag in ["[b]", "[/b]", "[B]", "[/B]", "[i]", "[/i]", "[I]", "[/I]"] {
            text = text.replace(tag, "");
        }
        Self {
            text: text
                .lines()
                .map(|line| line.trim_start_matches(['>', '#', ' ']).trim_end())
                .collect::<Vec<_>>()
                .join("\n"),
        }
    }

    pub fn len(&self) -> usize {
        self.text.len()
    }

    pub fn slice(&self, range: Range<usize>) -> &str {
        self.text.get(range).unwrap_or_default()
    }

    pub fn from(&self, at: usize) -> &str {
        self.slice(at..self.len())
    }

    pub fn take(&mut self, range: Range<usize>) -> String {
        let taken = self.slice(range.clone()).to_owned();
        if !taken.is_empty() {
            self.text.replace_range(range, &TAKEN.to_string().repeat(taken.len()));
        }
        taken
    }

    /// Each line within a range, with its offset.
    pub fn lines(&self, within: Range<usize>) -> Vec<(usize, &str)> {
        let mut at = within.start;
        let with_offset = |line| {
            let start = at;
            at += str::len(line) + 1;
            (start, line)
        };
        self.slice(within).split('\n').map(with_offset).collect()
    }

    /// Where the word ends, if it starts here in any letter case. A change of case counts as a gap,
    /// because lost line breaks give "noneIMMUNE".
    pub fn word_at(&self, at: usize, word: &str) -> Option<usize> {
        let (bytes, end) = (self.text.as_bytes(), at + word.len());
        bytes.get(at..end).filter(|found| found.eq_ignore_ascii_case(word.as_bytes()))?;
        let joined = |left: usize| {
            let (one, other) = (bytes[left], bytes.get(left + 1).copied().unwrap_or(b' '));
            one.is_ascii_alphabetic()
                && other.is_ascii_alphabetic()
                && !(one.is_ascii_lowercase() && other.is_ascii_uppercase())
        };
        ((at == 0 || !joined(at - 1)) && !joined(end - 1)).then_some(end)
    }

    /// The first place where one of the words is followed by something that parses: its span and its value.
    pub fn find<T>(&self, words: &[&str], mut value: impl FnMut(&mut &str) -> Parsed<T>) -> Option<(Range<usize>, T)> {
        self.places(words).into_iter().find_map(|word| {
            let mut rest = self.from(word.end);
            gap(&mut rest);
            value(&mut rest).ok().map(|value| (word.start..self.len() - rest.len(), value))
        })
    }

    fn places(&self, words: &[&str]) -> Vec<Range<usize>> {
        (0..self.len()).filter_map(|at| words.iter().find_map(|word| Some(at..self.word_at(at, word)?))).collect()
    }

    /// Whatever has not been understood, in pieces.
    pub fn leftovers(&self) -> Vec<String> {
        let pieces = self.text.split(['\n', TAKEN]).map(|piece| piece.trim_matches([' ', ';', ',']));
        pieces.filter(|piece| piece.contains(char::is_alphanumeric)).map(str::to_owned).collect()
    }
}

pub fn gap(rest: &mut &str) {
    *rest = rest.trim_start_matches([' ', ':', '=']);
}

pub fn number(rest: &mut &str) -> Parsed<i32> {
    digit1.verify_map(|digits: &str| digits.parse().ok()).verify(|number| *number <= 999_999).parse_next(rest)
}

/// A number that is not the start of "3d6".
pub fn plain_number(rest: &mut &str) -> Parsed<i32> {
    if dice(&mut { *rest }).is_ok() { Err(EmptyError) } else { number(rest) }
}

/// "3d6"
pub fn dice(rest: &mut &str) -> Parsed<i32> {
    terminated(number, Caseless("d6")).parse_next(rest)
}

pub fn spaces(rest: &mut &str) -> Parsed<()> {
    take_while(0.., [' ', '\n']).void().parse_next(rest)
}

/// "(3d6)"
pub fn bracket(rest: &mut &str) -> Parsed<i32> {
    delimited((spaces, '(', spaces), dice, (spaces, ')')).parse_next(rest)
}

/// "7", "7 (3d6)" or "7 3d6": a score, and its printed dice.
pub fn score(rest: &mut &str) -> Parsed<(i32, Option<i32>)> {
    let bare = winnow::combinator::preceded(' ', dice);
    (plain_number, opt(winnow::combinator::alt((bracket, bare)))).parse_next(rest)
}

pub fn check_bracket(name: &str, (score, printed): (i32, Option<i32>), warnings: &mut Vec<String>) {
    let dice = crate::woin::dice(score);
    if let Some(printed) = printed.filter(|printed| *printed != dice) {
        warnings.push(format!("{name} {score} is {dice}d6, not the printed {printed}d6."));
    }
}
