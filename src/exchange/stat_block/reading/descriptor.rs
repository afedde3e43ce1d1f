//! A header's words become the size, heritage, career, hook and age.

use super::state::Reading;
use crate::basics::Choice;
use crate::exchange::stat_block::syntax::descriptor::{Bracketed, has_heritage, without_brackets};
use crate::exchange::stat_block::syntax::labels::size;
use crate::exchange::stat_block::text::tokens::{has_word, number};
use crate::woin::{CreatureSize, Kind, Size};

const AGE_WORDS: [&str; 8] = ["young", "old", "elderly", "ancient", "adolescent", "teenage", "middle-aged", "adult"];

const QUALIFIERS: [&str; 8] = ["grand", "sylvan", "night", "mountain", "jungle", "deep", "wood", "half"];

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
            let words = if matches!(words.trim(), "character" | "creature") { "" } else { words };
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
