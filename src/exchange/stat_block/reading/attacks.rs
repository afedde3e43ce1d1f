//! An attack becomes a weapon.

use super::state::Reading;
use crate::exchange::stat_block::syntax::attack_figures::AttackFigures;
use crate::exchange::stat_block::syntax::attack_words::{
    against, is_a_known_trait, is_a_sized_trait, is_an_unclear_bonus, is_an_unclear_range,
};
use crate::exchange::stat_block::syntax::attacks::Printed;
use crate::exchange::stat_block::syntax::figures::first_dice;
use crate::exchange::stat_block::text::words::{has_word, is_none, one_line};
use crate::woin::{Defense, Reach, Weapon};

/// Words in the name of what shoots.
const SHOOTERS: [&str; 16] = [
    "pistol", "rifle", "gun", "shotgun", "revolver", "carbine", "musket", "blaster", "bow", "longbow", "shortbow",
    "crossbow", "sling", "blowgun", "cannon", "launcher",
];

impl Reading<'_> {
    pub fn take_attack(&mut self, Printed { name, mark, heading, mut figures }: Printed) {
        self.attack_heading = heading.unwrap_or(std::mem::take(&mut self.attack_heading));
        if figures.defenses.is_empty() && mark.is_none() {
            // "Mental attack" names its own.
            let mut rest = name;
            let own = Some(against(&mut rest)).filter(|_| rest.is_empty());
            figures.defenses = own.unwrap_or_else(|| self.attack_heading.clone());
        }
        let weapon = self.weapon(name, mark, figures);
        self.sheet.weapons.push(weapon);
    }

    pub fn weapon(&mut self, name: &str, mark: Option<Defense>, mut figures: AttackFigures) -> Weapon {
        let pool = figures.pool.map(|pool| self.whole_dice(&format!("{name}'s pool"), pool));
        let (dice, flat) = figures.damage.unwrap_or_default();
        let mut weapon = Weapon {
            name: name.into(),
            pool_override: pool.map(|pool| self.within(&format!("{name}'s pool of"), pool, 100).into()),
            damage_dice: self.within("Damage dice of", dice, 99).into(),
            damage_bonus: (flat.signum() * self.within("Damage of", flat.abs(), 999)).into(),
            damage_type: one_line(figures.damage_type),
            range: self.within("A range of", figures.range.unwrap_or(0), 9999).into(),
            fixed_damage: true,
            harmless: figures.damage.is_none(),
            ..Weapon::default()
        };
        figures.unclear.iter().for_each(|it| self.account.not_understood(name, it));
        let traits: Vec<String> = figures.remarks.iter().filter_map(|it| self.as_a_trait(&weapon, it)).collect();
        weapon.traits = traits.join(", ");

        figures.defenses.dedup();
        let is_named = mark.is_some() || !figures.defenses.is_empty();
        self.aim(&mut weapon, mark, &figures.defenses);
        let has_an_effect = figures.range.is_some() || figures.remarks.iter().any(|it| is_a_known_trait(it));
        if weapon.harmless && !(is_named || has_an_effect || figures.says_damage) {
            self.warnings.push(format!("No damage is printed for {name}, so it deals none."));
        }
        weapon
    }

    /// A remark with any other number in it was not understood.
    fn as_a_trait(&mut self, weapon: &Weapon, remark: &str) -> Option<String> {
        let (name, words) = (&weapon.name, one_line(remark));
        let has_dice = first_dice(remark).is_some();
        if has_dice && !weapon.harmless && (remark.starts_with('+') || has_word(remark, &["plus", "and", "damage"])) {
            self.warnings.push(format!("{name} also deals “{words}”, which is among its traits and is not rolled."));
        } else if has_dice && weapon.harmless && has_word(remark, &["damage"]) {
            self.warnings.push(format!("The damage of {name} is not in d6, so it is left among its traits."));
        } else if is_an_unclear_bonus(remark)
            || is_an_unclear_range(remark)
            || (remark.contains(|it: char| it.is_ascii_digit()) && !is_a_sized_trait(remark))
        {
            self.account.not_understood(name, remark);
            return None;
        }
        Some(words).filter(|it| !is_none(it))
    }

    /// A word outranks a sign. Of "melee/vital", the first is how it reaches and the last what it must beat.
    fn aim(&mut self, weapon: &mut Weapon, mark: Option<Defense>, words: &[Defense]) {
        let name = &weapon.name;
        let is_ranged = match words.first().copied().or(mark) {
            Some(Defense::Melee) => false,
            Some(Defense::Ranged) => true,
            None if has_word(name, &SHOOTERS) && !has_word(name, &["butt", "whip"]) => true,
            _ => weapon.range.get() > 0 || mark == Some(Defense::Ranged),
        };
        weapon.reach = if is_ranged { Reach::Ranged } else { Reach::Melee };
        weapon.against = words.last().copied().or(mark).filter(|it| !it.is_physical());
        if let [first, last @ (Defense::Melee | Defense::Ranged)] = *words {
            weapon.against = (first != last).then_some(last);
        }
        if mark == Some(Defense::Ranged) && weapon.range.get() == 0 && words.is_empty() {
            self.warnings.push(format!("{name} is marked as a ranged attack, but has no range."));
        }
    }
}
