//! Finding the name, and the line that says what a creature is, in the text that leads up to its scores.

use std::ops::Range;

use super::descriptor::{split_sentence, without_limits};
use super::fields::labelled;
use super::figures::{everyday_words, first_figure};
use super::header_lines::{Line, could_be_name, description_at, has_limits, sentence_at};
use super::lines::is_of_figures;
use crate::exchange::stat_block::text::tokens::starts;

/// How far above its scores a block can start.
const MOST_LINES: usize = 16;

/// Each part is a range of the text, and empty if it is missing.
#[derive(Clone, Debug, Default)]
pub struct Header {
    pub start: usize,
    pub name: Range<usize>,
    /// Such as "A young human smuggler who collects locks (5d6)".
    pub sentence: Range<usize>,
    /// Such as "Medium sentient humanoid (5d6)", or only its bracket.
    pub description: Range<usize>,
}

/// What the text before a block's scores may also hold.
#[derive(Clone, Copy, PartialEq)]
pub enum Among {
    /// All of it is this creature's.
    Nothing,
    /// The end of another block, in a paste whose blocks have their scores right below their names.
    ScoresFirst,
    /// The same, where figures such as HEALTH come between.
    FiguresFirst,
}

/// `before` ends at the scores.
pub fn locate(text: &str, before: Range<usize>, among: Among) -> Header {
    let Header { start, name, sentence, description } = find_parts(text, before, among);
    let (name, description) = (up_to_its_figures(text, name, false), up_to_its_figures(text, description, true));
    Header { start, name, sentence, description }
}

/// A name or a description without the figures that have been run on to it, which are read for themselves.
fn up_to_its_figures(text: &str, part: Range<usize>, keeps_its_limits: bool) -> Range<usize> {
    let words = without_limits(&text[part.clone()]).words;
    match first_figure(words).filter(|&at| at > 0) {
        Some(at) => part.start..part.start + words[..at].trim_end_matches([' ', '(', '[']).len(),
        None if keeps_its_limits || !has_limits(&text[part.clone()]) => part,
        None => part.start..part.start + words.len(),
    }
}

fn find_parts(text: &str, before: Range<usize>, among: Among) -> Header {
    let is_first = among == Among::Nothing;
    let (mut lines, mut end) = (Vec::new(), before.end);
    for line in text[before.clone()].rsplit('\n').take(MOST_LINES) {
        let at = end - line.len();
        lines.extend((!line.trim().is_empty()).then_some(Line { at, text: line.trim_end() }));
        end = at.saturating_sub(1);
    }
    lines.reverse();

    let mut header = Header { start: before.end, ..Header::default() };
    let mut top = lines.len();
    let described = (0..lines.len()).rev().find_map(|index| Some((index, description_at(text, &lines, index)?)));
    let described =
        described.filter(|(index, it)| it.start == lines[*index].at || split_sentence(lines[*index].text).is_none());
    if let Some((index, description)) = described.clone() {
        let (line, at) = (lines[index], description.start - lines[index].at);
        (top, header.start, header.description) = (index, line.at, description);
        if at > 0 {
            header.start += name_start(&line.text[..at]);
            header.name = header.start..line.at + at;
            return header;
        }
    }

    // Above a description it is the very next line. Otherwise a name can stand between it and the scores.
    let lowest = (0..top).rev().take(if described.is_some() { 1 } else { MOST_LINES });
    let mut nearby = lowest.take_while(|&index| is_first || !is_of_figures(lines[index].text));
    if let Some((index, (article, last))) = nearby
        .find_map(|index| Some((index, sentence_at(text, &lines[..top], index, is_first && described.is_none())?)))
    {
        let line = lines[index];
        (top, header.start, header.sentence) = (index, line.at, article..lines[last].end());
        let rest = labelled(line.text).map_or(line.text, |(_, rest)| rest);
        if let Some((name, _)) = split_sentence(rest).filter(|(name, _)| !name.is_empty()) {
            let at = line.end() - rest.trim_start_matches(['"', '“']).len();
            header.name = at..at + name.len();
            return header;
        }
    }

    let is_placed = top < lines.len();
    let above = lines[..top].iter().rev().take_while(|line| {
        among != Among::ScoresFirst || !is_of_figures(line.text) || (is_placed && line.end() + 1 == header.start)
    });
    let is_a_name = |line: &Line| {
        // "Gear Golem" is a name where one is expected, and "Grade: 8" is not.
        let is_labelled =
            is_of_figures(line.text) && (!is_placed || line.text.contains(|it: char| it.is_ascii_digit()));
        could_be_name(line.text) && !is_labelled
    };
    let is_named = |line: &&Line| matches!(labelled(line.text), Some(("Name", _)));
    // The lines that follow "Name:" are all its own.
    if let Some(line) = lines[..top].iter().rfind(is_named) {
        header.start = line.at;
    } else if let Some(line) = above.copied().find(is_a_name) {
        let name = without_limits(line.text);
        let is_described = has_limits(line.text) && !name.words.is_empty() && header.description.is_empty();
        let length = if is_described { name.words.len() } else { line.text.len() };
        (header.start, header.name) = (line.at, line.at..line.at + length);
        if length < line.text.len() {
            header.description = line.at + length..line.end();
        }
    } else if is_first {
        let is_its_own = |line: &&Line| is_of_figures(line.text) && everyday_words(line.text) == 0;
        header.start = lines[..top].iter().rev().take_while(is_its_own).last().map_or(header.start, |line| line.at);
    }
    header
}

/// With every line break lost, a name is the capitalised words after the last sentence or figure.
fn name_start(text: &str) -> usize {
    let after_the_last = text
        .rfind(". ")
        .map_or(0, |stop| stop + 2)
        .max(text.rfind(')').filter(|_| text.len() > 60).map_or(0, |it| it + 1));
    if text.len() - after_the_last <= 60 && !is_of_figures(text[after_the_last..].trim_start()) {
        return after_the_last;
    }
    let capitals = starts(text)
        .filter(|&at| at >= after_the_last && text[at..].starts_with(char::is_alphabetic))
        .collect::<Vec<_>>();
    let named = capitals
        .iter()
        .rev()
        .take_while(|&&at| text[at..].starts_with(char::is_uppercase) && !is_of_figures(&text[at..]));
    named.last().copied().unwrap_or(text.len())
}
