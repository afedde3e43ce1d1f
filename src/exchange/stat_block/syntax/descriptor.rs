//! What a header says: "Medium sentient humanoid (5d6)", or a player's "a young human smuggler who collects locks".

use crate::exchange::stat_block::text::tokens::{dice, has_word, number, skip, starts, word};

const ARTICLES: [&str; 5] = ["a", "an", "a/n", "a[n]", "a(n)"];

/// The last word of each published heritage, and the words that can come before it.
const HERITAGES: [&str; 22] = [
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
    "mutant",
    "augmented",
    "chosen",
    "minotaur",
    "deepling",
];

/// A header's words, and what the brackets at its end say.
#[derive(Default)]
pub struct Bracketed<'a> {
    pub words: &'a str,
    pub pool: Option<i32>,
    pub grade: Option<i32>,
}

/// "(5d6)", "(grade 7) (6d6)" or "(grade 5; max dice pool 5d6)". A skill's or a score's bracket is no pool.
pub fn without_brackets(text: &str) -> Bracketed<'_> {
    let mut found = Bracketed { words: text.trim_end_matches([' ', '\n', '.', '"', '”']), ..Bracketed::default() };
    while let Some((words, inside)) = found.words.strip_suffix([')', ']']).and_then(|it| it.rsplit_once(['(', '['])) {
        let pool = starts(inside).find_map(|at| dice(&mut &inside[at..]));
        let grade = starts(inside).find_map(|at| {
            let mut rest = &inside[at..];
            word(&mut rest, "grade").then(|| skip(&mut rest, &[' ', ':'])).and_then(|()| number(&mut rest))
        });
        let is_only_that = inside.split([' ', ';', ',', ':']).all(|it| {
            it.is_empty()
                || it.starts_with(|it: char| it.is_ascii_digit())
                || has_word(it, &["grade", "max", "maximum", "dice", "pool", "mdp"])
        });
        let follows_a_figure =
            words.trim_end().ends_with(|it: char| it.is_ascii_digit()) && !has_word(words, &["who", "sentient"]);
        if pool.or(grade).is_none() || !is_only_that || follows_a_figure || inside.contains('+') {
            break;
        }
        found = Bracketed { words: words.trim_end(), pool: found.pool.or(pool), grade: found.grade.or(grade) };
    }
    found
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
