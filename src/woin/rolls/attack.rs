//! The pool of an attack, or of any other action that is rolled.

use super::damage::add_flat_damage;
use super::plan::{add_equipment, after_the_cap, raise_for_a_paragon};
use super::positions::add_positions;
use super::situations::apply_situations;
use super::{Basis, Check, Plan};
use crate::basics::{Choice, Refusal, RowId, Tally, or_else, same_name};
use crate::woin::actions::ChosenAction;
use crate::woin::character::{
    ActionKey, Attribute, Character, Feature, Target, Weapon, add_attribute, add_rolled_skill, adjust, cap,
};

/// A weapon, or bare hands, as this character uses it at rest: what a stat block would print.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attack {
    /// `None` is unarmed.
    pub weapon: Option<RowId>,
    pub name: String,
    pub attribute: Attribute,
    pub pool: Tally,
    pub damage_dice: i32,
    pub damage_bonus: Tally,
    /// Such as "heat, range 8".
    pub details: String,
}

impl Attack {
    /// Such as "2d6+2".
    pub fn damage(&self) -> String {
        match self.damage_bonus.value() {
            0 if self.damage_dice == 0 => "no damage".into(),
            0 => format!("{}d6", self.damage_dice),
            bonus => format!("{}d6{bonus:+}", self.damage_dice),
        }
    }

    pub fn in_words(&self) -> String {
        let is_harmless = self.damage_dice == 0 && self.damage_bonus.value() == 0;
        format!(
            "Attacks with {} for {} damage.",
            self.pool.show(),
            if is_harmless { "no".into() } else { self.damage() }
        )
    }

    /// Each weapon, then bare hands.
    pub fn all(character: &Character) -> Vec<Self> {
        let armed = character.weapons.iter().map(|weapon| weapon.attack(character, Some(weapon.id)));
        armed.chain([Weapon::bare_hands(character).attack(character, None)]).collect()
    }

    pub fn of(character: &Character, weapon: Option<RowId>) -> Result<Self, Refusal> {
        let known = character.action(ActionKey::weapon(weapon))?;
        Ok(known.weapon.unwrap_or_default().attack(character, weapon))
    }
}

impl Weapon {
    pub fn attack(&self, character: &Character, row: Option<RowId>) -> Attack {
        let chosen = ChosenAction::with_weapon(character, self);
        let mut damage_bonus = Tally::default();
        if !self.harmless {
            add_flat_damage(&chosen, &mut damage_bonus);
        }
        let mut details = vec![self.damage_type.trim().to_owned(), self.details(character)];
        details.retain(|detail| !detail.is_empty());
        Attack {
            weapon: row,
            name: self.title().into(),
            attribute: chosen.attribute(),
            pool: pool_at_rest(&chosen),
            damage_dice: if self.harmless { 0 } else { self.damage_dice.get() },
            damage_bonus,
            details: details.join(", "),
        }
    }

    /// Such as "range 8, sidearm".
    pub(super) fn details(&self, character: &Character) -> String {
        let mut range = Tally::default();
        let is_about = |skill: &str| skill.trim().is_empty() || same_name(skill, &self.skill);
        Feature::Range.apply_about(character, range.add("", self.range.get()), &is_about);

        let mut details = Vec::new();
        details.extend((self.range.get() > 0).then(|| format!("range {}", range.value())));
        details.extend(self.against.map(|defense| format!("against {}", defense.key())));
        details.extend([&self.material, &self.traits].map(|words| words.trim().to_owned()));
        details.retain(|detail| !detail.is_empty());
        details.join(", ")
    }
}

/// Attribute, skill and equipment up to the cap, or else the printed pool.
fn pool_at_rest(chosen: &ChosenAction) -> Tally {
    let (user, action, mut pool) = (chosen.user, &chosen.base().action, Tally::of_dice());
    add_attribute(user, &mut pool, user.stand_in_for(chosen.attribute()));
    let skill_dice = add_rolled_skill(user, &mut pool, &[user.skill_rolled_for(&action.skill)]);
    if let Some(quality) = chosen.weapon().map(|weapon| weapon.quality.dice()).filter(|&dice| dice != 0) {
        add_equipment(user, &mut pool, "quality", quality, skill_dice);
    }
    if let Some(implement) = chosen.spell().and(user.implement()).filter(|it| it.dice() != 0) {
        add_equipment(user, &mut pool, or_else(&implement.name, "implement"), implement.dice(), skill_dice);
    }
    cap(user, &mut pool);
    raise_for_a_paragon(user, &mut pool);
    if let Some(printed) = action.pool {
        pool.override_with(printed.get());
    }
    chosen.add_handling(&mut pool);
    pool
}

pub(super) fn gather_action(chosen: &ChosenAction, check: &Check) -> Plan {
    let (user, words) = (chosen.user, chosen.words());
    let mut plan = Plan { title: chosen.title(), dice: pool_at_rest(chosen), ..Plan::default() };
    add_positions(chosen, check, &mut plan.dice);
    chosen.add_dice(&mut plan.dice);
    if check.basis == Basis::Attack {
        check.against.dice.iter().for_each(|(cause, dice)| _ = plan.dice.add(cause, *dice));
        adjust(user, &mut plan.dice, Target::Attacks);
        Feature::Attacks.apply_to_attack(user, &mut plan.dice, &words);
        apply_situations(user, &mut plan.dice, Feature::Attacks, check);
        Feature::AttackTotal.apply_about(user, &mut plan.flat, &|of| words.satisfy(of));
        apply_situations(user, &mut plan.flat, Feature::AttackTotal, check);
    }
    after_the_cap(user, &mut plan.dice, check, chosen.attribute());

    let cost = user.house_rules.trade_cost();
    let can_trade = check.basis == Basis::Attack && chosen.deals_damage();
    let bought = if can_trade { check.traded.get().min(plan.dice.value() / cost) } else { 0 };
    let label = if cost == 1 { "traded for damage" } else { "traded for damage, two for one by a house rule" };
    plan.dice.add_any(label, -bought * cost);
    plan
}
