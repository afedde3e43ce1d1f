//! The name, and the line that says what a creature is.

use std::ops::Range;

use winnow::error::EmptyError;

use super::page::{Page, Parsed, TAKEN, bracket, plain_number};
use crate::basics::Choice;
use crate::woin::{Character, Kind, Size};

const AGE_WORDS: [&str; 8] = ["young", "old", "elderly", "ancient", "adolescent", "teenage", "middle-aged", "adult"];

#[derive(Default)]
pub struct Header {
    pub start: usize,
    name: Range<usize>,
    /// Up to the bracket.
    description: Range<usize>,
    pool: Option<(Range<usize>, i32)>,
}

fn first_word(text: &str) -> &str {
    text.split_whitespace().next().unwrap_or_default()
}

fn is_article(word: &str) -> bool {
    word.eq_ignore_ascii_case("a") || word.eq_ignore_ascii_case("an")
}

fn starts_description(text: &str) -> bool {
    is_article(first_word(text)) || Size::named(first_word(text)).is_some()
}

/// Shop pages put prices and picture names among the text.
fn could_be_name(line: &str) -> bool {
    let is_picture =
        [".png", ".jpg", ".jpeg", ".webp"].iter().any(|ending| line.to_ascii_lowercase().ends_with(ending));
    line.contains(char::is_alphabetic)
        && !is_picture
        && !line.starts_with(['$', '£', '€'])
        && !line.ends_with(':')
        && line.len() < 200
}

/// Finds the header in the text that leads up to a run of attributes.
pub fn locate(page: &Page, before: Range<usize>) -> Header {
    let mut lines = page.lines(before.clone());
    lines.retain(|(_, line)| !line.trim().is_empty());
    let nearby = lines.len().saturating_sub(12);
    let pool_in = |&(at, line): &(usize, &str)| {
        line.rmatch_indices('(').find_map(|(offset, _)| {
            let mut rest = &line[offset..];
            let pool = bracket(&mut rest).ok().filter(|_| {
                !line[..offset].trim_end().ends_with(|it: char| it.is_ascii_digit()) || starts_description(line)
            })?;
            Some((at + offset..at + line.len() - rest.len(), pool))
        })
    };
    let with_pool = (nearby..lines.len()).rev().find_map(|index| Some((index, pool_in(&lines[index])?)));
    let sized =
        || (nearby..lines.len()).rev().find(|&index| index > 0 && Size::named(first_word(lines[index].1)).is_some());

    let mut header = Header { start: before.end, ..Header::default() };
    let mut name_before = lines.len();
    if let Some(last) = with_pool.as_ref().map(|(index, _)| *index).or_else(sized) {
        // A descriptor can be broken over several lines.
        let first =
            (last.saturating_sub(4)..=last).rev().find(|&index| starts_description(lines[index].1)).unwrap_or(last);
        header.pool = with_pool.map(|(_, pool)| pool);
        let end = header.pool.as_ref().map_or(lines[last].0 + lines[last].1.len(), |(span, _)| span.start);
        header.description = lines[first].0..end;
        (header.start, name_before) = (lines[first].0, first);
        // With no line breaks left, the name runs straight into the description.
        let text = page.slice(header.description.clone());
        let inner = text.char_indices().map(|(at, _)| at).find(|&at| {
            let word_starts = text[..at].ends_with([' ', ',']) || text[at..].starts_with(char::is_uppercase);
            at > 0
                && word_starts
                && starts_description(&text[at..])
                && (text[..at].ends_with(' ') || !is_article(first_word(&text[at..])))
        });
        if let Some(at) = inner.filter(|_| !starts_description(text)) {
            let sentence = text[..at].rfind(". ").map_or(0, |stop| stop + 2);
            header.name = header.start + sentence..header.start + at;
            header.description.start += at;
            header.start += sentence;
            return header;
        }
    }
    if let Some(&(at, line)) = lines[nearby.min(name_before)..name_before].iter().rfind(|(_, line)| could_be_name(line))
    {
        (header.start, header.name) = (at, at..at + line.len());
    }
    header
}

/// Returns the maximum dice pool.
pub fn read(page: &mut Page, attributes_start: usize, character: &mut Character) -> Option<i32> {
    let labelled = ["Name", "Player", "Race", "Heritage", "Species", "Career", "Trait", "Hook"]
        .map(|label| take_labelled(page, label));
    let grade = page.find(&["GRADE"], plain_number);
    let header = locate(page, 0..attributes_start);
    character.set_grade(grade.as_ref().map_or(5, |(_, grade)| *grade));
    grade.into_iter().for_each(|(span, _)| drop(page.take(span)));

    character.name = page.take(header.name).replace(TAKEN, "").trim_matches([' ', ',', ':', '-']).into();
    read_description(&page.take(header.description).replace(TAKEN, " "), character);
    let [name, player, race, heritage, species, career, personal_trait, hook] = labelled;
    let fields = [
        &mut character.name,
        &mut character.player,
        &mut character.heritage,
        &mut character.career,
        &mut character.personal_trait,
        &mut character.hook,
    ];
    for (field, text) in
        fields.into_iter().zip([name, player, race.or(heritage).or(species), career, personal_trait, hook])
    {
        *field = text.unwrap_or(std::mem::take(field));
    }
    if let Some((span, size)) = page.find(&["SIZE"], size) {
        page.take(span);
        character.size = size;
    }
    let is_filler = |line: &str| {
        line == character.name || line.eq_ignore_ascii_case("Stat totals:") || line.eq_ignore_ascii_case("Attributes:")
    };
    let filler = page
        .lines(0..attributes_start)
        .into_iter()
        .filter(|(_, line)| is_filler(line))
        .map(|(at, line)| at..at + line.len());
    filler.collect::<Vec<_>>().into_iter().for_each(|span| drop(page.take(span)));
    header.pool.map(|(span, pool)| {
        page.take(span);
        pool
    })
}

fn size(rest: &mut &str) -> Parsed<Size> {
    let word = rest.split(|letter: char| !letter.is_ascii_alphabetic()).next().unwrap_or_default();
    *rest = &rest[word.len()..];
    Size::named(word).ok_or(EmptyError)
}

/// A line such as "Hook: repairs clocks".
fn take_labelled(page: &mut Page, label: &str) -> Option<String> {
    let lines = page.lines(0..page.len());
    let (at, line) = lines
        .into_iter()
        .find(|&(at, _)| page.word_at(at, label).is_some_and(|end| page.from(end).starts_with(':')))?;
    let line = page.take(at..at + line.len());
    Some(line[label.len() + 1..].trim().into())
}

/// "Medium sentient humanoid" for an NPC; "an old stubborn human courier who repairs clocks" for a player character.
fn read_description(text: &str, character: &mut Character) {
    let mut words: Vec<&str> = text.split_whitespace().filter(|word| word.contains(char::is_alphanumeric)).collect();
    let is_player = words.first().is_some_and(|word| is_article(word));
    if let Some(at) = words.iter().position(|word| word.eq_ignore_ascii_case("who")) {
        character.hook = words.split_off(at)[1..].join(" ").trim_end_matches([',', '.', ';']).into();
    }
    words.drain(..usize::from(is_player));
    if let Some(size) = words.first().and_then(|word| Size::named(word)) {
        character.size = size;
        words.remove(0);
    }
    if !is_player {
        (character.kind, character.heritage) = (Kind::Npc, words.join(" "));
        return;
    }
    if words.first().is_some_and(|word| AGE_WORDS.iter().any(|age| age.eq_ignore_ascii_case(word))) {
        character.age = words.remove(0).into();
    }
    if words.len() > 2 {
        character.personal_trait = words.remove(0).into();
    }
    character.career = words.split_off(words.len().min(1)).join(" ");
    character.heritage = words.join(" ");
}
