//! An attack's pool, damage, range, defense and traits, in any order and with anything between them.

use super::attack_words::{
    DAMAGE, POOL, SPACES, against, damage_type, is_a_known_trait, is_at_an_end, range, skip_dividers, unclear_bonus,
};
use super::attributes::attribute_name;
use super::defenses::DEFENSE;
use super::labels::label;
use crate::exchange::stat_block::text::tokens::{
    BLANKS, DASHES, DIVIDERS, any_word, damage, dice, eat, line_of, nested_brackets, number, pool, skip,
};
use crate::exchange::stat_block::text::words::has_word;
use crate::woin::{Defense, is_damage_type};

#[derive(Default)]
pub struct AttackFigures<'a> {
    /// Dice, and any flat bonus.
    pub pool: Option<(i32, i32)>,
    pub damage: Option<(i32, i32)>,
    pub damage_type: &'a str,
    pub range: Option<i32>,
    /// Such as "melee/vital".
    pub defenses: Vec<Defense>,
    /// Whatever else is said of it.
    pub remarks: Vec<&'a str>,
    /// Dice with a bonus that is no number, such as "2d6 + STR". The dice are read without it.
    pub unclear: Vec<&'a str>,
    /// The word itself is printed, as it is in "no damage" too.
    pub says_damage: bool,
    pub says_attack: bool,
    pub has_brackets_after_its_pool: bool,
    is_just_after_its_pool: bool,
}

impl<'a> AttackFigures<'a> {
    /// As against dice alone.
    pub fn has_an_attack_s_words(&self) -> bool {
        self.says_damage || self.says_attack || self.range.is_some() || !self.damage_type.is_empty()
    }

    /// As far as the first thing that is not this attack's.
    pub fn read(&mut self, rest: &mut &'a str) {
        loop {
            let mut after = *rest;
            skip_dividers(&mut after);
            if self.is_just_after_its_pool && after.starts_with("\n(") {
                eat(&mut after, &['\n']);
            }
            if let Some(inside) = nested_brackets(&mut after) {
                let is_after_its_pool = self.pool.is_some();
                self.read_brackets(inside);
                self.has_brackets_after_its_pool |= is_after_its_pool;
                self.is_just_after_its_pool &= !is_after_its_pool;
            } else if !(self.read_figure(&mut after, false) || self.read_known_trait(&mut after)) {
                return;
            }
            *rest = after;
        }
    }

    /// All that they hold is this attack's.
    fn read_brackets(&mut self, mut inside: &'a str) {
        loop {
            while skip_dividers(&mut inside) || eat(&mut inside, &['\n', '(', ')', '[', ']']) {}
            if inside.is_empty() {
                return;
            } else if !self.read_figure(&mut inside, true) {
                let (remark, rest) = inside.split_at(end_of_remark(inside));
                self.add_remark(remark.trim_end());
                inside = rest;
            }
        }
    }

    /// Says whether there was one.
    pub fn read_figure(&mut self, rest: &mut &'a str, is_in_brackets: bool) -> bool {
        let had_a_pool = self.pool.is_some();
        let is_read = self.read_defenses(rest, is_in_brackets)
            || self.read_pool(rest)
            || self.read_damage(rest, is_in_brackets)
            || self.read_range(rest);
        if is_read {
            self.is_just_after_its_pool = self.damage.is_none() && (self.is_just_after_its_pool || !had_a_pool);
        }
        is_read
    }

    fn read_defenses(&mut self, rest: &mut &str, is_in_brackets: bool) -> bool {
        let mut after = *rest;
        let named = against(&mut after);
        let words = &rest[..rest.len() - after.len()];
        let mut next = after;
        skip_dividers(&mut next);

        let goes_on_with_a_figure = next.starts_with(|it: char| it.is_ascii_digit())
            || any_word(&mut { next }, &DAMAGE).is_some()
            || any_word(&mut { next }, &["vs", "against", "range", "rng"]).is_some();
        // "MELEE DEFENSE 14" and "Mental attack 4d6" can follow an attack on its line.
        let is_a_stat = self.damage.is_some() && (has_word(words, &DEFENSE) || number(&mut { next }).is_some());
        let is_its_only = self.defenses.is_empty() || self.defenses == named;
        let is_expected = self.pool.is_none() || (self.is_just_after_its_pool && is_its_only);
        let is_a_name = next.starts_with(['(', '[']) || dice(&mut { next }).is_some() || after.starts_with(':');
        let is_surely_its_own = is_in_brackets || has_word(words, &["vs", "against"]);
        let is_its_own = !named.is_empty()
            && (is_at_an_end(after) || goes_on_with_a_figure)
            && (is_surely_its_own || (!is_a_stat && (is_expected || !is_a_name)));
        if is_its_own {
            self.defenses.extend(named);
            *rest = after;
        }
        is_its_own
    }

    /// Bare dice after the damage. In a block they could be anything, so this is for what is known to be an attack.
    pub fn read_late_pool(&mut self, rest: &mut &str) -> bool {
        let mut after = *rest;
        let Some(figure) = pool(&mut after).filter(|_| self.pool.is_none()) else { return false };
        let (types, says_damage) = damage_type(&mut { after }, false);
        let is_more_damage = says_damage || is_damage_type(types);
        if !is_more_damage {
            (self.pool, *rest) = (Some(figure), after);
        }
        !is_more_damage
    }

    fn read_pool(&mut self, rest: &mut &'a str) -> bool {
        let mut after = *rest;
        let mut is_named = any_word(&mut after, &POOL).is_some();
        skip(&mut after, &[' ', '\t', ':', '=', '.']);
        let from = after;
        let Some(figure) = pool(&mut after).filter(|_| self.pool.is_none()) else { return false };
        let unclear = unclear_bonus(&mut after).then(|| &from[..from.len() - after.len()]);

        let mut past_its_word = after.trim_start_matches(BLANKS);
        // "5d6 MAG attack"
        attribute_name(&mut past_its_word).into_iter().for_each(|_| skip(&mut past_its_word, &BLANKS));
        if any_word(&mut past_its_word, &POOL).is_some() && !is_named {
            (is_named, after) = (true, past_its_word);
        }
        // Dice with no word for them are the pool only where they come first.
        let (types, says_damage) = damage_type(&mut { after }, false);
        if !is_named && (says_damage || is_damage_type(types) || self.damage.is_some()) {
            return false;
        }
        (self.pool, *rest) = (Some(figure), after);
        self.unclear.extend(unclear);
        self.says_attack |= is_named;
        true
    }

    fn read_damage(&mut self, rest: &mut &'a str, is_in_brackets: bool) -> bool {
        let mut after = *rest;
        if any_word(&mut after, &["no damage"]).is_some() {
            (self.says_damage, *rest) = (true, after);
            return true;
        }
        let is_named = any_word(&mut after, &DAMAGE).is_some();
        any_word(&mut after, &["for ", "deals "]);
        skip(&mut after, &[' ', '\t', '\n', ':', '=', '.']);
        let from = after;
        let figure = damage(&mut after).or_else(|| Some((0, number(&mut after)?)));
        let Some((dice, mut flat)) = figure.filter(|_| self.damage.is_none()) else { return false };
        let unclear = unclear_bonus(&mut after).then(|| &from[..from.len() - after.len()]);
        let (types, says_damage) = damage_type(&mut after, is_in_brackets);
        if dice == 0 && !(is_named || says_damage || is_damage_type(types)) {
            return false;
        }

        // "2d6 slashing damage +3"
        let mut past_a_bonus = after.trim_start_matches(BLANKS);
        let bonus = eat(&mut past_a_bonus, &['+']).then(|| skip(&mut past_a_bonus, &BLANKS));
        if let Some(bonus) = bonus.and_then(|()| number(&mut past_a_bonus)).filter(|_| is_at_an_end(past_a_bonus)) {
            (flat, after) = (flat + bonus, past_a_bonus);
        }
        (self.damage, self.damage_type, *rest) = (Some((dice, flat)), types, after);
        self.unclear.extend(unclear);
        self.says_damage |= is_named || says_damage;
        true
    }

    fn read_range(&mut self, rest: &mut &str) -> bool {
        let found = self.range.is_none().then(|| range(rest)).flatten();
        self.range = self.range.or(found);
        found.is_some()
    }

    /// Outside brackets, any other words could be the next attack's name.
    fn read_known_trait(&mut self, rest: &mut &'a str) -> bool {
        let line = line_of(rest, 40);
        let remark = line[..end_of_remark(line)].trim_end_matches([' ', '\t', '.']);
        let mut next = &rest[remark.len()..];
        skip_dividers(&mut next);
        let is_a_name = dice(&mut { next }).is_some() || any_word(&mut next, &POOL).is_some();
        let is_one = self.pool.is_some() && !is_a_name && label(&mut { *rest }).is_none() && is_a_known_trait(remark);
        if is_one {
            self.add_remark(remark);
            *rest = &rest[remark.len()..];
        }
        is_one
    }

    /// A comma can part the damage from its type.
    fn add_remark(&mut self, remark: &'a str) {
        let mut after = remark;
        let (types, says_damage) = damage_type(&mut after, true);
        let is_its_type = after.is_empty() && (says_damage || (!self.says_damage && is_damage_type(types)));
        if is_its_type && self.damage.is_some() && self.damage_type.is_empty() {
            self.damage_type = types;
        } else {
            self.remarks.push(remark);
        }
    }
}

/// At a divider outside its own brackets, or at the defense that follows it.
fn end_of_remark(text: &str) -> usize {
    let mut depth = 0;
    let ends = |&(at, letter): &(usize, char)| {
        depth += i32::from(matches!(letter, '(' | '[')) - i32::from(matches!(letter, ')' | ']'));
        let is_at_a_word = text[..at].ends_with(SPACES);
        let is_a_dash = is_at_a_word && DASHES.contains(&letter) && text[at + letter.len_utf8()..].starts_with(SPACES);
        let names_a_defense = is_at_a_word
            && any_word(&mut &text[at..], &["vs", "against"]).is_some()
            && !against(&mut &text[at..]).is_empty();
        at > 0 && (depth < 0 || (depth == 0 && (DIVIDERS.contains(&letter) || is_a_dash || names_a_defense)))
    };
    text.char_indices().find(ends).map_or(text.len(), |(at, _)| at)
}
