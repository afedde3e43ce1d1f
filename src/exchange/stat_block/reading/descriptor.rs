//! A header's words become the size, heritage, career, hook and age.

use super::state::{Reading, Section};
use crate::basics::Choice;
use crate::exchange::stat_block::syntax::descriptor::{Described, has_heritage, is_a_creature, limits, without_limits};
use crate::exchange::stat_block::syntax::figures::first_number;
use crate::exchange::stat_block::syntax::labels::size;
use crate::exchange::stat_block::text::tokens::{any_word, number};
use crate::exchange::stat_block::text::words::{has_word, one_line};
use crate::woin::{CreatureSize, Kind, Size};

const AGE_WORDS: [&str; 8] = ["young", "old", "elderly", "ancient", "adolescent", "teenage", "middle-aged", "adult"];

const QUALIFIERS: [&str; 8] = ["grand", "sylvan", "night", "mountain", "jungle", "deep", "wood", "half"];

impl Reading<'_> {
    fn take_limits<'a>(&mut self, text: &'a str) -> &'a str {
        let Described { words, pool, grade } = without_limits(text);
        let differs = |one: Option<i32>, other: Option<i32>| one.zip(other).is_some_and(|(one, other)| one != other);
        if differs(self.pool, pool) || differs(self.grade, grade) {
            self.account.not_understood("The header", &text[words.len()..]);
        }
        (self.pool, self.grade) = (self.pool.or(pool), self.grade.or(grade));
        words
    }

    /// "(5d6)" or "5d6 max" by itself, above the scores. Says whether it was.
    pub fn take_limits_line(&mut self, line: &str) -> bool {
        let is_news = |it: &Described| it.pool.and(self.pool).or(it.grade.and(self.grade)).is_none();
        let found = limits(line).filter(|it| self.section == Section::Introduction && is_news(it));
        found.map(|it| (self.pool, self.grade) = (self.pool.or(it.pool), self.grade.or(it.grade))).is_some()
    }

    pub fn take_size(&mut self, size: CreatureSize) {
        self.sheet.size = Size::named(size.key()).unwrap_or(Size::Colossal);
        self.noted.extend((size == CreatureSize::Titanic).then(|| "Titanic, which the sheet has as Colossal".into()));
    }

    /// After any sentence, which outranks it.
    pub fn take_description(&mut self, text: &str, has_a_sentence: bool, has_a_player_s_lines: bool) {
        let mut words = self.take_limits(text);
        let is_only_limits = words.is_empty();
        size(&mut words).into_iter().for_each(|size| self.take_size(size));
        any_word(&mut words, &["-sized", "-size"]);
        let (words, figures) = words.split_at(first_number(words).unwrap_or(words.len()));
        self.account.not_understood("The header", figures);

        let words = one_line(words.trim_matches(|it: char| it.is_whitespace() || ",;|-–—(".contains(it)));
        let words = if words.contains('(') { words.as_str() } else { words.trim_end_matches(')') };
        if has_a_sentence {
            self.noted.extend((!words.is_empty()).then(|| words.into()));
        } else if !(is_only_limits && (has_a_player_s_lines || self.grade.is_some())) {
            // This is what Pipsheet calls a creature that is described no further.
            let words = if matches!(words, "character" | "creature") { "" } else { words };
            (self.sheet.kind, self.sheet.heritage) = (Kind::Npc, words.into());
        }
    }

    pub fn take_sentence(&mut self, text: &str) {
        // "A large grey beast (4d6)" is no player's.
        let (_, described) = text.split_once(' ').unwrap_or_default();
        let is_a_beast = is_a_creature(described) && !has_heritage(described) && !has_word(described, &["who", "that"]);
        if is_a_beast && size(&mut { described }).is_some() {
            return self.take_description(described, false, false);
        }
        let mut words: Vec<&str> = self.take_limits(text).split_whitespace().skip(1).collect();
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
        self.take_grade(&mut words);
        for figure in words.extract_if(.., |word| first_number(word).is_some()) {
            self.account.not_understood("The descriptor", figure);
        }
        if let Some(size) = words.first().filter(|_| words.len() > 3).and_then(|it| size(&mut { *it })) {
            self.take_size(size);
            words.remove(0);
        }

        let known = words.iter().position(|it| has_heritage(it)).map(|at| {
            let is_qualified = at > 0 && has_word(words[at - 1], &QUALIFIERS);
            at - usize::from(is_qualified)..at + 1
        });
        // With no heritage that is known, it is the word after the trait, where two or more follow that.
        let after_the_trait = length_of_trait(&words);
        self.is_heritage_a_guess = known.is_none() && words.len() > after_the_trait + 1;
        let heritage = known.unwrap_or(after_the_trait..after_the_trait + usize::from(self.is_heritage_a_guess));
        self.sheet.personal_trait = words[..heritage.start].join(" ");
        self.sheet.career = words[heritage.end..].join(" ");
        self.sheet.heritage = words[heritage].join(" ");
    }

    /// Unless a line of its own has since named it.
    pub fn settle_descriptor(&mut self) {
        if self.is_heritage_a_guess {
            let (heritage, career) = (&self.sheet.heritage, &self.sheet.career);
            self.warnings.push(format!("It is a guess that “{heritage}” is the heritage, and “{career}” the career."));
        }
    }

    /// "a grade 7 human soldier"
    fn take_grade(&mut self, words: &mut Vec<&str>) {
        let grade = |pair: &[&str]| pair[1].parse::<u16>().ok().filter(|_| pair[0].eq_ignore_ascii_case("grade"));
        let found = words.windows(2).enumerate().find_map(|(at, pair)| Some((at, grade(pair)?)));
        if let Some((at, grade)) = found.filter(|_| self.grade.is_none()) {
            self.grade = Some(grade.into());
            words.drain(at..at + 2);
        }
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

/// One word, or a phrase such as "tough as nails" or "well known". The last word is always the career's.
fn length_of_trait(words: &[&str]) -> usize {
    let is = |at: usize, among: &[&str]| {
        words.get(at).is_some_and(|it| among.iter().any(|word| word.eq_ignore_ascii_case(it)))
    };
    let length = if is(1, &["as", "of", "and", "to", "in"]) {
        3 + usize::from(is(2, &["a", "an", "the"]))
    } else {
        1 + usize::from(is(0, &["well", "ill", "very", "hard"]))
    };
    length.min(words.len().saturating_sub(1))
}
