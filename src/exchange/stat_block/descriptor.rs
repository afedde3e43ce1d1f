//! What a header says: "Medium sentient humanoid (5d6)", or a player's "a young human smuggler who collects locks".

use super::header::size;
use super::reading::Reading;
use super::tokens::{dice, has_word, number, skip, starts, word};
use crate::basics::Choice;
use crate::woin::{CreatureSize, Kind, Size};

const ARTICLES: [&str; 5] = ["a", "an", "a/n", "a[n]", "a(n)"];
const AGE_WORDS: [&str; 8] = ["young", "old", "elderly", "ancient", "adolescent", "teenage", "middle-aged", "adult"];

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
const QUALIFIERS: [&str; 8] = ["grand", "sylvan", "night", "mountain", "jungle", "deep", "wood", "half"];

/// A header's words, and what the brackets at its end say.
#[derive(Default)]
pub struct Bracketed<'a> {
    pub words: &'a str,
    pub pool: Option<i32>,
    grade: Option<i32>,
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

impl Reading {
    fn take_brackets<'a>(&mut self, text: &'a str) -> &'a str {
        let Bracketed { words, pool, grade } = without_brackets(text);
        (self.pool, self.grade) = (self.pool.or(pool), self.grade.or(grade));
        words
    }

    pub fn take_size(&mut self, size: CreatureSize) {
        self.sheet.size = Size::named(size.key()).unwrap_or(Size::Colossal);
        self.noted.extend((size == CreatureSize::Titanic).then(|| "Titanic, which the sheet has as Colossal".into()));
    }

    /// After any sentence, which outranks it.
    pub fn take_description(&mut self, text: &str, is_a_player: bool) {
        let mut words = self.take_brackets(text);
        size(&mut words).into_iter().for_each(|size| self.take_size(size));
        if is_a_player {
            self.noted.extend((!words.trim().is_empty()).then(|| words.trim().into()));
        } else {
            // This is what Pipsheet calls a creature that is described no further.
            let words = if words.trim() == "character" { "" } else { words };
            (self.sheet.kind, self.sheet.heritage) =
                (Kind::Npc, words.split_whitespace().collect::<Vec<_>>().join(" "));
        }
    }

    pub fn take_sentence(&mut self, text: &str) {
        let mut words: Vec<&str> = self.take_brackets(text).split_whitespace().skip(1).collect();
        let position = |words: &[&str], among: &[&str]| {
            words.iter().position(|it| among.iter().any(|word| word.eq_ignore_ascii_case(it)))
        };
        if let Some(at) = position(&words, &["who"]).or(position(&words, &["that", "with"])) {
            let hook = words.split_off(at);
            let verb = if hook[0].eq_ignore_ascii_case("with") { "has " } else { "" };
            self.sheet.hook = format!("{verb}{}", hook[1..].join(" ").trim_end_matches([',', '.', ';']));
        }
        words.iter_mut().for_each(|it| *it = it.trim_end_matches(','));
        self.take_age(&mut words);
        if let Some(size) = words.first().filter(|_| words.len() > 3).and_then(|it| size(&mut { *it })) {
            self.take_size(size);
            words.remove(0);
        }

        let known = words.iter().position(|it| has_heritage(it)).map(|at| {
            let is_qualified = at > 0 && has_word(words[at - 1], &QUALIFIERS);
            at - usize::from(is_qualified)..at + 1
        });
        // With no heritage that is known, it is the second of three words or more.
        let heritage = known.unwrap_or(match words.len() {
            0 | 1 => 0..0,
            2 => 1..1,
            _ => 1..2,
        });
        self.sheet.personal_trait = words[..heritage.start].join(" ");
        self.sheet.career = words[heritage.end..].join(" ");
        self.sheet.heritage = words[heritage].join(" ");
    }

    /// "young", "30 year old" or "30-year-old".
    fn take_age(&mut self, words: &mut Vec<&str>) {
        if let Some((at, years)) = words.iter().enumerate().find_map(|(at, it)| Some((at, number(&mut { *it })?))) {
            let length =
                1 + words[at + 1..].iter().take(2).take_while(|it| has_word(it, &["year", "years", "old"])).count();
            if has_word(&words[at..at + length].join(" "), &["old"]) {
                self.sheet.years = years.into();
                words.drain(at..at + length);
            }
        }
        if let Some(at) = words.iter().take(2).position(|it| AGE_WORDS.iter().any(|age| age.eq_ignore_ascii_case(it))) {
            self.sheet.age = words.remove(at).into();
        }
    }
}
