//! An attack becomes a weapon.

use super::state::Reading;
use crate::exchange::stat_block::syntax::attacks::{Printed, only_defenses};
use crate::exchange::stat_block::text::tokens::{
    BLANKS, FEET, any_word, damage, eat, has_word, is_none, items, number, skip, starts,
};
use crate::woin::{Defense, Reach, Weapon};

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
        if weapon.harmless && has_word(&weapon.traits, &["damage"]) && !weapon.traits.contains("no damage") {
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
