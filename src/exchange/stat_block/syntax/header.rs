//! Finding the name, and the line that says what a creature is, in the text that leads up to its scores.

use std::ops::Range;

use super::descriptor::{has_heritage, split_sentence, without_brackets};
use super::fields::labelled;
use super::labels::size;
use super::lines::{is_caption, is_of_figures};
use crate::exchange::stat_block::text::tokens::{has_word, starts};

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

#[derive(Clone, Copy)]
struct Line<'a> {
    at: usize,
    text: &'a str,
}

impl Line<'_> {
    fn end(self) -> usize {
        self.at + self.text.len()
    }
}

fn has_pool(text: &str) -> bool {
    without_brackets(text).pool.is_some()
}

/// Where "Medium sentient…" starts in a line. With its line break lost, the name runs straight into it.
fn description_in(line: &str) -> Option<usize> {
    let is_brief = |text: &str| text.len() < 120 && !text.contains(". ");
    let is_one = |&at: &usize| {
        let (text, mut rest) = (&line[at..], &line[at..]);
        size(&mut rest).is_some()
            && is_brief(text)
            && (at == 0 || text.starts_with(char::is_uppercase) || line[..at].ends_with(", "))
            && (has_word(text, &["sentient"]) || (has_pool(text) && !without_brackets(rest).words.is_empty()))
    };
    starts(line).filter(|&at| at + 120 > line.len()).filter(is_one).last()
}

/// Shop pages put prices and picture names among the text.
fn could_be_name(line: &str) -> bool {
    let is_picture =
        [".png", ".jpg", ".jpeg", ".webp"].iter().any(|ending| line.to_ascii_lowercase().ends_with(ending));
    let words = line.split_whitespace().count();
    line.contains(char::is_alphabetic)
        && line.len() < 200
        && words <= if line.ends_with(['.', '!', '?']) { 3 } else { 10 }
        && !is_picture
        && !line.starts_with(['$', '£', '€'])
        && !line.ends_with(':')
        && !is_caption(line)
        && labelled(line).is_none()
}

/// A player's sentence that starts on this line: where its article is, and its last line.
fn sentence_at(text: &str, lines: &[Line], first: usize, is_sure: bool) -> Option<(usize, usize)> {
    let line = lines[first];
    let (label, rest) = labelled(line.text).unwrap_or(("", line.text));
    let is_labelled = label == "Descriptor";
    let (name, sentence) = split_sentence(rest).filter(|_| is_labelled || label.is_empty())?;

    let goes_on = |&last: &usize| !lines[last].text.ends_with(['.', '"', '”']) && !has_pool(lines[last].text);
    let could_end = (first..lines.len())
        .take(4)
        .take_while(|&last| last == first || (goes_on(&(last - 1)) && description_in(lines[last].text).is_none()));
    let last = could_end.into_iter().find(|&last| has_pool(lines[last].text)).unwrap_or(first);
    let whole = &text[line.end() - sentence.len()..lines[last].end()];

    let (has_hook, is_of_a_people) = (has_word(whole, &["who", "that"]), has_heritage(whole));
    let is_one = is_labelled
        || has_pool(whole)
        || (is_of_a_people && (has_hook || is_sure))
        || (is_sure && name.is_empty() && has_word(whole, &["who"]));
    (is_one && whole.len() < 400 && !without_brackets(whole).words.contains(". "))
        .then_some((line.end() - sentence.len(), last))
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
    let described = (0..lines.len()).rev().find_map(|index| Some((index, description_in(lines[index].text)?)));
    let described = described.filter(|&(index, at)| at == 0 || split_sentence(lines[index].text).is_none());
    if let Some((index, at)) = described {
        let line = lines[index];
        (top, header.start, header.description) = (index, line.at, line.at + at..line.end());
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
    if let Some(line) = above.copied().find(|line| could_be_name(line.text) && (is_placed || !is_of_figures(line.text)))
    {
        let name = without_brackets(line.text);
        let length = if name.pool.is_some() && !is_placed { name.words.len() } else { line.text.len() };
        (header.start, header.name) = (line.at, line.at..line.at + length);
        if length < line.text.len() {
            header.description = line.at + length..line.end();
        }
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
