//! "🅡 Riveter 4d6 ranged (2d6+1 ballistic damage; range 4)".

use super::labels::label;
use super::reading::Reading;
use super::tokens::{BLANKS, DASHES, FEET, any_word, damage, dice, eat, is_none, items, line_of, number, skip, starts};
use crate::basics::Choice;
use crate::woin::{Defense, Reach, Weapon};

const LONGEST_NAME: usize = 70;

/// Each defense's sign, as it is printed and as some fonts have it.
const MARKS: [(Defense, [char; 2]); 4] = [
    (Defense::Melee, ['🅜', 'Ⓜ']),
    (Defense::Ranged, ['🅡', 'Ⓡ']),
    (Defense::Vital, ['🅥', 'Ⓥ']),
    (Defense::Mental, ['🅞', 'Ⓞ']),
];

/// An attack's sign, an aura's, or any other letter in a circle.
pub fn is_mark(letter: char) -> bool {
    ('🅐'..='🅩').contains(&letter) || ('Ⓐ'..='Ⓩ').contains(&letter)
}

pub struct Printed<'a> {
    name: &'a str,
    pool: i32,
    mark: Option<Defense>,
    /// Such as "melee/vital".
    words: Vec<Defense>,
    remarks: &'a str,
}

pub fn starts_here(text: &str) -> bool {
    attack(&mut { text }).is_some()
}

pub fn attack<'a>(rest: &mut &'a str) -> Option<Printed<'a>> {
    let mark = MARKS.iter().find(|(_, signs)| rest.starts_with(*signs)).map(|(defense, _)| *defense);
    let text = rest.trim_start_matches(|it: char| is_mark(it) || matches!(it, ' ' | '\u{fe0f}'));
    let line = line_of(text, LONGEST_NAME);
    let is_pool = |&at: &usize| line[..at].ends_with([' ', '\t', ':']) && dice(&mut &text[at..]).is_some();
    let name_ends = starts(line).find(is_pool)?;
    let (name, mut words) = without_defenses(&line[..name_ends]);

    let mut after = &text[name_ends..];
    let pool = dice(&mut after)?;
    words.extend(defenses(&mut after));
    let remarks = remarks(&mut after).or_else(|| unbracketed_remarks(&mut after));
    let is_called_one = mark.is_some() || !words.is_empty();
    let ends_here =
        line_of(after, 40).trim_matches([' ', '.', ';', ',']).is_empty() || after.trim_start().starts_with(is_mark);
    let goes_on_as_prose = after.trim_start_matches([' ', ',']).starts_with(char::is_lowercase);
    let from_the_name = &text[line.find(name).unwrap_or(0)..];
    if !is_a_name(name, from_the_name) || goes_on_as_prose || !(remarks.is_some() || (is_called_one && ends_here)) {
        return None;
    }
    *rest = after;
    Some(Printed { name, pool, mark, words, remarks: remarks.unwrap_or_default() })
}

/// The name alone, from "Mental: Scream", "Gas (vital)", "Weapons: Axe" or "Bow: attack".
fn without_defenses(name: &str) -> (&str, Vec<Defense>) {
    let trim = |name| str::trim_end_matches(name, |it: char| it.is_whitespace() || it == ':' || DASHES.contains(&it));
    let (mut name, mut found) = (trim(name.trim_end().strip_suffix(": attack").unwrap_or(name)), Vec::new());
    if let Some((lead, rest)) = name.split_once(": ") {
        let named = only_defenses(lead);
        if named.is_some() || ["attack", "attacks", "weapon", "weapons"].iter().any(|it| it.eq_ignore_ascii_case(lead))
        {
            (name, found) = (rest.trim_start(), named.unwrap_or_default());
        }
    }
    let bracketed = name.strip_suffix([')', ']']).and_then(|it| it.rsplit_once(['(', '[']));
    if let Some((before, named)) = bracketed.and_then(|(before, inside)| Some((before, only_defenses(inside)?))) {
        name = trim(before);
        found.extend(named);
    }
    (name, found)
}

fn only_defenses(mut text: &str) -> Option<Vec<Defense>> {
    Some(defenses(&mut text)).filter(|found| !found.is_empty() && text.trim().is_empty())
}

/// The rest of "Sword 5d6, damage 3d6+2 slashing", if it is figures and no sentence.
fn unbracketed_remarks<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let after = rest.trim_start_matches(BLANKS).strip_prefix([',', ';'])?.trim_start_matches(BLANKS);
    let line = super::labels::up_to_next_label(after);
    let mut figures = line;
    any_word(&mut figures, &["damage:", "damage"]);
    (dice(&mut figures.trim_start()).is_some() && !line.contains(". ") && line.len() < 100).then(|| {
        *rest = &after[line.len()..];
        line
    })
}

/// As against the start of a sentence, or other figures.
fn is_a_name(name: &str, text: &str) -> bool {
    let has_a_label =
        starts(name).any(|at| name[at..].starts_with(char::is_uppercase) && label(&mut &text[at..]).is_some());
    let has_a_stop =
        name.split_once(". ").is_some_and(|(first, _)| first.len() > 3) || name.ends_with('.') && name.len() > 4;
    name.starts_with(|it: char| it.is_alphanumeric() || matches!(it, '.' | '"' | '“' | '+'))
        && name.contains(char::is_alphabetic)
        && name.split_whitespace().count() <= 7
        && !name.contains(|it: char| it == ';' || is_mark(it))
        && !name.split_once(": ").is_some_and(|(_, rest)| rest.starts_with(char::is_lowercase))
        && !has_a_stop
        && !has_a_label
}

/// "melee", "melee/vital" or "vs. mental defense".
fn defenses(rest: &mut &str) -> Vec<Defense> {
    let mut found = Vec::new();
    loop {
        let mut after = rest.trim_start_matches([' ', '\t', '/']);
        let defense = any_word(&mut after, Defense::KEYS).and_then(Defense::named);
        if defense.is_none()
            && any_word(&mut after, &["attack", "to hit", "vs.", "vs", "against", "defense", "defence"]).is_none()
        {
            return found;
        }
        found.extend(defense);
        *rest = after;
    }
}

/// Its brackets, which a narrow column can break over two lines.
fn remarks<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let inside = rest.trim_start_matches([' ', '\t', '\n']).strip_prefix(['(', '['])?;
    let mut depth = 1;
    let closes = |&(_, letter): &(usize, char)| {
        depth += i32::from(matches!(letter, '(' | '[')) - i32::from(matches!(letter, ')' | ']'));
        depth == 0
    };
    let (end, _) =
        inside.char_indices().take(400).find(closes).filter(|(end, _)| inside[..*end].matches('\n').count() <= 1)?;
    *rest = &inside[end + 1..];
    Some(&inside[..end])
}

/// "range 8", or in feet "range 30'". Whatever follows it is returned too.
fn range(mut remark: &str) -> Option<(i32, &str)> {
    any_word(&mut remark, &["range increment", "range"])?;
    skip(&mut remark, &[' ', ':']);
    let range = number(&mut remark)?;
    skip(&mut remark, &[' ', '-']);
    let is_in_feet = eat(&mut remark, &FEET) || any_word(&mut remark, &["feet", "ft"]).is_some();
    any_word(&mut remark, &["squares"]);
    Some((if is_in_feet { (range + 4) / 5 } else { range }, remark.trim_start_matches(BLANKS)))
}

/// The words before "damage", however that is spelled.
fn types_before_damage(text: &str) -> Option<&str> {
    let (types, last) = text.trim().rsplit_once(' ').unwrap_or(("", text.trim()));
    ["damage", "damge", "dmg"].iter().any(|it| it.eq_ignore_ascii_case(last)).then_some(types.trim())
}

impl Reading {
    pub fn take_attack(&mut self, Printed { name, pool, mark, mut words, remarks }: Printed) {
        let pool = self.within(&format!("{name}'s pool of"), pool, 100);
        let mut weapon = Weapon {
            name: name.into(),
            pool_override: Some(pool.into()),
            fixed_damage: true,
            harmless: true,
            ..Weapon::default()
        };
        let remarks = remarks.replace('\n', " ").replace("damage range", "damage; range");
        let mut traits = Vec::new();
        for remark in items(&remarks) {
            let is_against = |&at: &usize| at == 0 || any_word(&mut &remark[at..], &["vs", "against"]).is_some();
            let against = starts(remark).filter(is_against).find_map(|at| Some((at, only_defenses(&remark[at..])?)));
            let (end, named) = against.unwrap_or((remark.len(), Vec::new()));
            words.extend(named);
            traits.extend(self.take_attack_remark(&mut weapon, remark[..end].trim_end()).filter(|it| !it.is_empty()));
        }
        words.dedup();
        weapon.traits = traits.join(", ");

        // A word outranks a sign. Of "melee/vital", the first is how it reaches and the last what it must beat.
        let is_ranged = match words.first().copied().or(mark) {
            Some(Defense::Melee) => false,
            Some(Defense::Ranged) => true,
            _ => weapon.range.get() > 0 || mark == Some(Defense::Ranged),
        };
        weapon.reach = if is_ranged { Reach::Ranged } else { Reach::Melee };
        weapon.against = words.last().copied().or(mark).filter(|it| matches!(it, Defense::Mental | Defense::Vital));
        if let [first, last @ (Defense::Melee | Defense::Ranged)] = words[..] {
            weapon.against = (first != last).then_some(last);
        }
        if weapon.harmless
            && super::tokens::has_word(&weapon.traits, &["damage"])
            && !weapon.traits.contains("no damage")
        {
            self.warnings.push(format!("The damage of {name} is not in d6, so it is left among its traits."));
        }
        if weapon.defense() == Defense::Ranged && weapon.range.get() == 0 && words.is_empty() {
            self.warnings.push(format!("{name} is marked as a ranged attack, but has no range."));
        }
        self.sheet.weapons.push(weapon);
    }

    /// Returns what is neither its damage nor its range.
    fn take_attack_remark<'a>(&mut self, weapon: &mut Weapon, remark: &'a str) -> Option<&'a str> {
        let mut rest = remark;
        any_word(&mut rest, &["damage:", "damage"]).into_iter().for_each(|_| skip(&mut rest, &BLANKS));
        let flat_only =
            || number(&mut { remark }).filter(|_| types_before_damage(remark).is_some() && !remark.contains(FEET));
        let dealt = damage(&mut rest).or_else(|| flat_only().inspect(|_| _ = number(&mut rest)).map(|flat| (0, flat)));
        if let Some((dice, flat)) = dealt.filter(|_| weapon.harmless) {
            let is_more =
                |&(at, _): &(usize, &str)| rest[at + 1..].trim_start().starts_with(|it: char| it.is_ascii_digit());
            let (types, more) = rest.split_at(rest.match_indices('+').find(is_more).map_or(rest.len(), |(at, _)| at));
            let bonus = more.trim_start_matches(['+', ' ']).parse::<u16>().ok();
            let flat = flat + bonus.map_or(0, i32::from);
            weapon.damage_dice = self.within("Damage dice of", dice, 99).into();
            weapon.damage_bonus = (flat.signum() * self.within("Damage of", flat.abs(), 999)).into();
            (weapon.damage_type, weapon.harmless) = (types_before_damage(types).unwrap_or(types.trim()).into(), false);
            let more = Some(more).filter(|more| !more.is_empty() && bonus.is_none())?;
            self.warnings
                .push(format!("{} also deals “{more}”, which is among its traits and is not rolled.", weapon.name));
            return Some(more);
        }
        if let Some((range, rest)) = range(remark).filter(|_| weapon.range.get() == 0) {
            weapon.range = self.within("A range of", range, 9999).into();
            return Some(rest).filter(|rest| !is_none(rest));
        }
        match types_before_damage(remark) {
            Some("no") => None,
            Some(types) if !weapon.harmless && weapon.damage_type.is_empty() && dealt.is_none() => {
                weapon.damage_type = types.into();
                None
            }
            _ => Some(remark),
        }
    }
}
