//! The words among an attack's figures.

use super::attributes::attribute_name;
use super::defenses;
use crate::basics::Choice;
use crate::exchange::stat_block::text::tokens::{
    BLANKS, DASHES, DIVIDERS, FEET, any_word, dice, eat, has_a_foreign_unit, line_of, number, skip,
};
use crate::exchange::stat_block::text::typos::{first_word, looks_like_a_number, mistyped};
use crate::exchange::stat_block::text::words::has_word;
use crate::woin::{Attribute, COMMON, Defense, is_damage_type, listed_condition};

pub const POOL: [&str; 8] = ["attack pool", "attack roll", "attack", "atk", "att", "to hit", "to-hit", "hit"];
pub const DAMAGE: [&str; 4] = ["damage", "damge", "dmg", "dam"];

/// Traits that have a size, as in "burst 2".
const SIZED: [&str; 11] =
    ["burst", "cone", "line", "blast", "radius", "spray", "reach", "push", "knockback", "min", "minimum"];

/// A narrow column can break an attack's brackets over two lines.
pub const SPACES: [char; 3] = [' ', '\t', '\n'];

const MOST_WORDS_OF_A_TYPE: usize = 6;

/// Whatever stands between two figures. Says whether it was more than blanks.
pub fn skip_dividers(rest: &mut &str) -> bool {
    let is_between = |it: char| DIVIDERS.contains(&it) || DASHES.contains(&it) || " \t:/=".contains(it);
    let after = rest.trim_start_matches(is_between);
    let skipped = &rest[..rest.len() - after.len()];
    *rest = after;
    !skipped.trim_matches(' ').is_empty()
}

/// Whether a figure has ended, with nothing run on to it.
pub fn is_at_an_end(mut rest: &str) -> bool {
    skip_dividers(&mut rest) || rest.is_empty() || rest.starts_with(['\n', '.', '(', ')', '[', ']'])
}

/// "range 8", "rng 8", or in feet "range 30'".
pub fn range(rest: &mut &str) -> Option<i32> {
    let mut after = *rest;
    any_word(&mut after, &["range increment", "range inc", "range", "rng"])?;
    skip(&mut after, &[' ', '\n', ':', '=', '.']);
    let range = number(&mut after).filter(|_| !has_a_foreign_unit(after))?;
    *rest = after;
    skip(&mut after, &[' ', '-']);
    let is_in_feet = eat(&mut after, &FEET) || any_word(&mut after, &["feet", "foot", "ft"]).is_some();
    if is_in_feet || any_word(&mut after, &["squares", "sq"]).is_some() {
        *rest = after;
    }
    Some(if is_in_feet { (range + 4) / 5 } else { range })
}

/// "range lO"
pub fn is_an_unclear_range(mut remark: &str) -> bool {
    any_word(&mut remark, &["range", "rng"]).is_some() && looks_like_a_number(remark.trim_matches([' ', ':']))
}

/// In capitals, because "will" and "end" are everyday words. PSI is a kind of damage too.
fn is_an_attribute(word: &str) -> bool {
    let mut rest = word;
    !word.contains(char::is_lowercase)
        && attribute_name(&mut rest).is_some_and(|(it, _)| it != Attribute::Mag)
        && rest.is_empty()
}

/// What is added to dice and is no number: "+ STR", "+l" or "-1O". More dice and "+ poison" are remarks.
pub fn unclear_bonus(rest: &mut &str) -> bool {
    let mut after = rest.trim_start_matches(BLANKS);
    let is_added = eat(&mut after, &['+']);
    if !is_added && !eat(&mut after, &DASHES) {
        return false;
    }
    skip(&mut after, &BLANKS);
    let word = first_word(after);
    let is_a_figure = mistyped(&mut { word }) || looks_like_a_number(word) || is_an_attribute(word);
    let is_one = is_a_figure || (is_added && word.starts_with(char::is_alphabetic) && !is_a_known_trait(word));
    if is_one {
        *rest = &after[word.len()..];
    }
    is_one
}

/// The same, standing apart from its dice: "2d6 slashing plus STR".
pub fn is_an_unclear_bonus(remark: &str) -> bool {
    let mut bonus = remark;
    let is_added = eat(&mut bonus, &['+']) || any_word(&mut bonus, &["plus", "minus", "and"]).is_some();
    let word = first_word(bonus.trim_start());
    (is_an_attribute(word) && (is_added || word == remark)) || (is_added && looks_like_a_number(word))
}

/// "melee", "mental attack" or "vs. vital defense".
pub fn against(rest: &mut &str) -> Vec<Defense> {
    let found = defenses::names(rest, false);
    let mut after = rest.trim_start_matches(' ');
    if !found.is_empty() && any_word(&mut after, &POOL).is_some() {
        *rest = after;
    }
    found
}

/// The word "damage" after its dice. In "5d6 damage 2d6" it is before them.
fn closing_word(rest: &mut &str) -> bool {
    let mut after = *rest;
    let is_it = any_word(&mut after, &DAMAGE).is_some() && dice(&mut after.trim_start_matches([' ', ':'])).is_none();
    if is_it {
        *rest = after;
    }
    is_it
}

/// What follows the damage's dice, and whether that ends in "damage". Outside brackets, the next attack can follow too.
pub fn damage_type<'a>(rest: &mut &'a str, is_in_brackets: bool) -> (&'a str, bool) {
    let spaces = if is_in_brackets { &SPACES[..] } else { &SPACES[..2] };
    let text = rest.trim_start_matches(spaces);
    let (mut after, mut end, mut sure_end) = (text, 0, 0);
    for count in 0..MOST_WORDS_OF_A_TYPE {
        if closing_word(&mut after) {
            *rest = after;
            return (&text[..end], true);
        }
        let is_apart =
            |it: char| it.is_whitespace() || it.is_ascii_digit() || DIVIDERS.contains(&it) || "()[]+:.".contains(it);
        let word = line_of(after, 80).split(is_apart).next().unwrap_or_default();
        let next = after[word.len()..].trim_start_matches(spaces);
        let is_a_defense = Defense::named(word).is_some() && !closing_word(&mut { next });
        let is_a_figure_s =
            has_word(word, &["range", "rng", "vs", "against", "attack", "atk", "to"]) || has_word(word, &DAMAGE);
        if !word.starts_with(char::is_alphabetic) || is_a_defense || is_a_figure_s || is_an_attribute(word) {
            break;
        }
        if !has_word(word, &["and", "or", "plus"]) || word.contains('/') {
            end = text.len() - after.len() + word.len();
            let is_alone = (count == 0 || has_word(&text[..end], &["or"]))
                && (is_at_an_end(&text[end..]) || range(&mut { next }).is_some());
            sure_end = if is_in_brackets || is_alone || is_damage_type(&text[..end]) { end } else { sure_end };
        }
        after = next;
    }
    if sure_end > 0 {
        *rest = &text[sure_end..];
    }
    (&text[..sure_end], false)
}

/// "burst 2", "push 10'" or "20' radius burst".
pub fn is_a_sized_trait(remark: &str) -> bool {
    let words = || remark.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty());
    let numbers = remark.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty()).count();
    let is_of_a_size = |word: &str| has_word(word, &SIZED) || has_word(word, &["ft", "feet", "squares"]);
    numbers == 1 && has_word(remark, &SIZED) && words().all(is_of_a_size)
}

/// A trait, a condition or a damage type that the rules know.
pub fn is_a_known_trait(remark: &str) -> bool {
    let has_a_number = remark.contains(|it: char| it.is_ascii_digit());
    let is_listed = || COMMON.weapon_trait(remark).is_some() || listed_condition(remark).is_some();
    if has_a_number { is_a_sized_trait(remark) } else { is_damage_type(remark) || is_listed() }
}
