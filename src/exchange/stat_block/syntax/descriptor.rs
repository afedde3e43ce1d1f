//! What a header says: "Medium sentient humanoid (5d6)", or a player's "a young human smuggler who collects locks".

use super::figures::first_dice;
use crate::exchange::stat_block::text::tokens::{
    DASHES, DIVIDERS, any_word, dice, number, skip_to_value, starts, word,
};
use crate::exchange::stat_block::text::words::has_word;

const ARTICLES: [&str; 5] = ["a", "an", "a/n", "a[n]", "a(n)"];

/// The last word of each published heritage, and the words that can come before it.
const HERITAGES: [&str; 23] = [
    "human",
    "elf",
    "dwarf",
    "orc",
    "ogre",
    "ogron",
    "goblin",
    "smallfolk",
    "halfling",
    "gnome",
    "clockfolk",
    "clockman",
    "android",
    "borian",
    "felan",
    "spartan",
    "venetian",
    "vendalyrian",
    "mutant",
    "augmented",
    "chosen",
    "minotaur",
    "deepling",
];

/// What the publisher calls its kinds of creature.
const CREATURES: [&str; 16] = [
    "sentient",
    "humanoid",
    "beast",
    "animal",
    "undead",
    "mechanoid",
    "automaton",
    "construct",
    "insectoid",
    "reptile",
    "plant",
    "fey",
    "spirit",
    "demon",
    "elemental",
    "creature",
];

const POOL_WORDS: [&str; 6] = ["maximum", "max", "mdp", "dice", "pool", "cap"];

/// In bytes: "(grade 10; maximum dice pool 10d6)", with room to spare.
const LONGEST_LIMITS: usize = 60;

/// A header's words, and the limits at its end.
#[derive(Default)]
pub struct Described<'a> {
    pub words: &'a str,
    pub pool: Option<i32>,
    pub grade: Option<i32>,
}

/// If it is nothing but a grade and a pool.
pub fn limits(mut text: &str) -> Option<Described<'static>> {
    let (mut found, mut is_of_the_pool) = (Described::default(), false);
    loop {
        text = text.trim_start_matches(|it: char| !it.is_alphanumeric() && it != '+');
        if text.is_empty() {
            return found.pool.or(found.grade).map(|_| found);
        } else if found.grade.is_none() && word(&mut text, "grade") {
            skip_to_value(&mut text);
            text = text.trim_start();
            found.grade = Some(number(&mut text)?);
        } else if any_word(&mut text, &POOL_WORDS).is_some() {
            is_of_the_pool = true;
        } else if found.pool.is_none() {
            found.pool = Some(dice(&mut text).or_else(|| number(&mut text).filter(|_| is_of_the_pool))?);
        } else {
            return None;
        }
    }
}

/// "(5d6)", "(grade 7) (6d6)", ", 6d6 max" or "– grade 5; max dice pool 5d6". A skill's or an attack's dice are no pool.
pub fn without_limits(text: &str) -> Described<'_> {
    let text = text.trim_end_matches([' ', '\n', '.', '"', '”']);
    let is_between = |it: char| DIVIDERS.contains(&it) || DASHES.contains(&it) || "([\t".contains(it);
    let ends_at = |at: usize| {
        let (words, rest) = (text[..at].trim_end(), &text[at..]);
        let found = limits(rest)?;
        let is_named = has_word(rest, &POOL_WORDS) || found.grade.is_some();
        let is_apart = rest.starts_with(is_between)
            || (!text[..at].ends_with(char::is_alphanumeric) && (is_named || is_a_creature(words)));
        let follows_a_figure = words.ends_with(|it: char| it.is_ascii_digit()) || first_dice(words).is_some();
        let is_a_header = !follows_a_figure || is_named || has_word(words, &["who", "sentient"]);
        (is_apart && is_a_header && !rest.starts_with([')', ']', '"', '”'])).then_some(Described { words, ..found })
    };
    let mut nearby = starts(text).filter(|&at| at + LONGEST_LIMITS > text.len());
    nearby.find_map(ends_at).unwrap_or(Described { words: text, ..Described::default() })
}

pub fn is_a_creature(text: &str) -> bool {
    has_word(text, &CREATURES) || has_heritage(text)
}

pub fn has_heritage(text: &str) -> bool {
    has_word(text, &HERITAGES)
}

fn starts_with_article(text: &str) -> bool {
    text.split_once(' ').is_some_and(|(first, _)| ARTICLES.iter().any(|it| it.eq_ignore_ascii_case(first)))
}

/// "Corwin is a frail…" or "Corwin, a frail…" into the name and the rest. The name is blank if the article is first.
pub fn split_sentence(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_start_matches(['"', '“']);
    let joints = [" is ", ", ", " - ", " – ", " — ", ": "].into_iter().filter_map(|joint| line.split_once(joint));
    let named = joints
        .filter(|(name, rest)| starts_with_article(rest) && name.split(' ').count() <= 6)
        .min_by_key(|(name, _)| name.len());
    if starts_with_article(line) { Some(("", line)) } else { named }
}
