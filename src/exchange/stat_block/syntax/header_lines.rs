//! Whether a line above the scores is a name, a description or a player's sentence.

use std::ops::Range;

use super::descriptor::{has_heritage, is_a_creature, split_sentence, without_limits};
use super::fields::labelled;
use super::figures::{first_dice, first_figure};
use super::labels::size;
use super::lines::{is_caption, is_of_figures};
use crate::exchange::stat_block::text::tokens::{DASHES, DIVIDERS, starts};
use crate::exchange::stat_block::text::words::has_word;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub at: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn end(self) -> usize {
        self.at + self.text.len()
    }
}

fn has_pool(text: &str) -> bool {
    without_limits(text).pool.is_some()
}

pub fn has_limits(text: &str) -> bool {
    let found = without_limits(text);
    found.pool.or(found.grade).is_some()
}

/// Whether it can be more of a header that a narrow column has broken.
fn could_go_on(line: &str) -> bool {
    !is_of_figures(line) || without_limits(line).words.is_empty()
}

/// Where "Medium sentient…" starts in a line. A name can stand before it, or with its line break lost run straight into it.
fn description_in(line: &str) -> Option<usize> {
    let is_brief = |text: &str| text.len() < 120 && !text.contains(". ");
    let is_one = |&at: &usize| {
        let (text, mut rest) = (&line[at..], &line[at..]);
        if size(&mut rest).is_none() || rest.starts_with(DASHES) && !rest.starts_with("-size") || !is_brief(text) {
            return false;
        }
        let before = line[..at].trim_end_matches(' ');
        let is_between = |it: char| DIVIDERS.contains(&it) || DASHES.contains(&it) || ":(\t".contains(it);
        let follows_a_name = before.ends_with(is_between) && (before.len() < at || before.ends_with(['(', '\t']));
        let words = without_limits(rest).words;
        let says_what_it_is = follows_a_name && is_a_creature(words) && words.split_whitespace().count() <= 4;
        (at == 0 || text.starts_with(char::is_uppercase) || follows_a_name)
            && (has_word(text, &["sentient"])
                || says_what_it_is
                || has_limits(text) && (follows_a_name || !words.is_empty()))
            && !(follows_a_name && is_of_figures(line))
    };
    starts(line).filter(|&at| at + 120 > line.len()).filter(is_one).last()
}

/// The description that starts on this line. It can be broken over the next two, or be as bare as "Medium beast".
pub fn description_at(text: &str, lines: &[Line], first: usize) -> Option<Range<usize>> {
    let line = lines[first];
    let goes_on = |&last: &usize| last == first || (!has_pool(lines[last - 1].text) && could_go_on(lines[last].text));
    let last =
        (first..lines.len()).take(3).take_while(goes_on).find(|&last| has_pool(&text[line.at..lines[last].end()]));
    let broken = last.and_then(|last| {
        let at = description_in(&text[line.at..lines[last].end()]).filter(|&at| at < line.text.len())?;
        // "Giant Rat" above "Small beast (3d6)" is a name, and so is "Large Rat" above "Beast (3d6)".
        let is_a_name = last > first && at == 0 && (first == 0 || !could_be_name(lines[first - 1].text));
        (!is_a_name || has_word(line.text, &["sentient"])).then(|| line.at + at..lines[last].end())
    });

    let mut words = &line.text[..first_figure(line.text).unwrap_or(line.text.len())];
    let is_bare = size(&mut words).is_some()
        && is_a_creature(words)
        && words.split_whitespace().count() <= 4
        && !is_of_figures(line.text)
        && first > 0
        && could_be_name(lines[first - 1].text)
        && !is_of_figures(lines[first - 1].text);
    broken.or_else(|| description_in(line.text).or(is_bare.then_some(0)).map(|at| line.at + at..line.end()))
}

/// Shop pages put prices and picture names among the text.
pub fn could_be_name(line: &str) -> bool {
    let is_picture =
        [".png", ".jpg", ".jpeg", ".webp"].iter().any(|ending| line.to_ascii_lowercase().ends_with(ending));
    let words = line.split_whitespace().count();
    line.contains(char::is_alphabetic)
        && line.len() < 200
        && words <= if line.ends_with(['.', '!', '?']) { 3 } else { 10 }
        && !is_picture
        && !line.split_once(": ").is_some_and(|(_, value)| value.starts_with(|it: char| it.is_ascii_digit()))
        && first_dice(line).is_none_or(|at| line[..at].contains(char::is_alphabetic))
        && !line.starts_with(['$', '£', '€'])
        && !line.ends_with(':')
        && !is_caption(line)
        && labelled(line).is_none()
}

/// A player's sentence that starts on this line: where its article is, and its last line.
pub fn sentence_at(text: &str, lines: &[Line], first: usize, is_sure: bool) -> Option<(usize, usize)> {
    let line = lines[first];
    let (label, rest) = labelled(line.text).unwrap_or(("", line.text));
    let is_labelled = label == "Descriptor";
    let (name, sentence) = split_sentence(rest).filter(|_| is_labelled || label.is_empty())?;

    let goes_on = |&last: &usize| !lines[last].text.ends_with(['.', '"', '”']) && !has_pool(lines[last].text);
    let could_end = (first..lines.len()).take(4).take_while(|&last| {
        last == first
            || (goes_on(&(last - 1)) && description_in(lines[last].text).is_none() && could_go_on(lines[last].text))
    });
    let last = could_end.into_iter().find(|&last| has_pool(&text[line.at..lines[last].end()])).unwrap_or(first);
    let whole = &text[line.end() - sentence.len()..lines[last].end()];

    let (has_hook, is_of_a_people) = (has_word(whole, &["who", "that"]), has_heritage(whole));
    let is_one = is_labelled
        || has_pool(whole)
        || (is_of_a_people && (has_hook || is_sure))
        || (is_sure && name.is_empty() && has_word(whole, &["who"]));
    (is_one && whole.len() < 400 && !without_limits(whole).words.contains(". "))
        .then_some((line.end() - sentence.len(), last))
}
