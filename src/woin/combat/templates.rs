//! Putting a template on a sheet, and taking it off.

use crate::basics::{Choice, Refusal, or_else, refuse};
use crate::woin::character::{
    BeforeTemplates, Character, Size, Stat, State, Template, Weapon, WeaponBeforeTemplates, WoundsBeforeTemplates,
};

/// Those that a template overrides, besides the defenses.
const CHANGED: [Stat; 5] = [Stat::MaxDicePool, Stat::HealthMax, Stat::Soak, Stat::Initiative, Stat::Perception];

impl Template {
    /// Whether the sheet has it.
    pub fn is_on(self, sheet: &Character) -> bool {
        self.can_be_removed(sheet) || sheet.exploits.iter().any(|it| Self::of_reminder(it) == Some(self))
    }

    /// Whether the sheet has it, and has kept its figures from before. Format 2 kept none.
    fn can_be_removed(self, sheet: &Character) -> bool {
        sheet.before_templates.as_ref().is_some_and(|before| before.applied.contains(&self))
    }

    /// Changes the sheet's figures and its name. It stays as unhurt, as wounded or as defeated as it was.
    pub fn apply(self, sheet: &mut Character) -> Result<(), Refusal> {
        if self.is_on(sheet) {
            return refuse(format!("{} has the {} template already.", name_of(sheet), self.key()));
        }
        let wounds = wounds_of(sheet);
        self.change_figures(sheet);
        sheet.name = self.name_for(name_of(sheet));
        scale_wounds(sheet, wounds);
        Ok(())
    }

    /// Gives back the figures and the name from before it. Any other template stays on.
    pub fn remove(self, sheet: &mut Character) -> Result<(), Refusal> {
        if !self.is_on(sheet) {
            return refuse(format!("{} does not have the {} template.", name_of(sheet), self.key()));
        }
        let Some(before) = sheet.before_templates.clone().filter(|_| self.can_be_removed(sheet)) else {
            return refuse(format!(
                "{} was given the {} template by an earlier Pipsheet, which did not keep the figures from before. Add the creature afresh.",
                name_of(sheet),
                self.key()
            ));
        };
        let wounds = wounds_of(sheet);
        let others: Vec<Self> = before.applied.iter().copied().filter(|&it| it != self).collect();
        let name_with = |templates: &[Self]| {
            templates.iter().fold(before.name.clone(), |name, it| it.name_for(or_else(&name, UNNAMED)))
        };
        let is_renamed = sheet.name != name_with(&before.applied);
        let name = if is_renamed { self.name_without(&sheet.name) } else { name_with(&others) };

        restore_figures(sheet, &before);
        others.iter().for_each(|other| other.change_figures(sheet));
        sheet.name = name;
        scale_wounds(sheet, wounds);
        Ok(())
    }

    /// What it changes becomes an override, and so does what a new maximum dice pool would otherwise move.
    fn change_figures(self, sheet: &mut Character) {
        let rested = Character { state: State::default(), ..sheet.clone() };
        let Character { name, size, paragon, overrides, .. } = rested.clone();
        let before = BeforeTemplates { applied: Vec::new(), name, size, paragon, overrides };
        sheet.before_templates.get_or_insert(before).applied.push(self);

        let pool = rested.stat(Stat::MaxDicePool);
        let pool = (pool + self.dice()).max(pool.min(3));
        // A penalty leaves at least one die.
        let rolled = |dice: i32| if self == Self::Paragon { pool } else { dice.max(1 - self.check_dice()) };

        sheet.set_override(Stat::MaxDicePool, Some(pool));
        sheet.set_override(Stat::HealthMax, Some(self.health(rested.stat(Stat::HealthMax))));
        sheet.set_override(Stat::Soak, Some(self.soak(rested.stat(Stat::Soak))));
        Stat::DEFENSES.into_iter().for_each(|stat| sheet.set_override(stat, Some(rested.stat(stat))));
        for stat in [Stat::Initiative, Stat::Perception] {
            sheet.set_override(stat, Some(rolled(rested.stat(stat))));
        }

        if sheet.weapons.is_empty() {
            let absent = WeaponBeforeTemplates { was_absent: true, ..Default::default() };
            sheet.weapons.push(Weapon { before_templates: Some(absent), ..Weapon::bare_hands(&rested) });
        }
        for weapon in &mut sheet.weapons {
            let Weapon { pool_override, damage_dice, damage_bonus, fixed_damage, .. } = *weapon;
            let before =
                WeaponBeforeTemplates { was_absent: false, pool_override, damage_dice, damage_bonus, fixed_damage };
            weapon.before_templates.get_or_insert(before);

            weapon.pool_override = Some(rolled(weapon.attack(&rested, None).pool.value()).into());
            if !weapon.harmless {
                let (dice, flat) = self.damage(damage_dice.get(), flat_damage(&rested, weapon), weapon.is_area());
                (weapon.damage_dice, weapon.damage_bonus, weapon.fixed_damage) = (dice.into(), flat.into(), true);
            }
        }

        if self == Self::Lesser {
            sheet.set_override(Stat::Speed, Some(rested.stat(Stat::Speed)));
            sheet.size = Size::ALL[sheet.size.index().saturating_sub(1)];
        }
        sheet.paragon |= self == Self::Paragon;
        sheet.exploits.push(self.reminder());
    }
}

const UNNAMED: &str = "Creature";

fn name_of(sheet: &Character) -> &str {
    or_else(&sheet.name, UNNAMED)
}

/// With its bonus for STR or skill, but without adjustments, which go on applying.
fn flat_damage(sheet: &Character, weapon: &Weapon) -> i32 {
    let flat = |weapon: &Weapon| weapon.attack(sheet, None).damage_bonus.value();
    weapon.damage_bonus.get() + flat(weapon) - flat(&Weapon { fixed_damage: true, ..weapon.clone() })
}

/// Only what the templates changed: whatever else has been edited since stays.
fn restore_figures(sheet: &mut Character, before: &BeforeTemplates) {
    let was_shrunk = before.applied.contains(&Template::Lesser);
    for stat in CHANGED.into_iter().chain(Stat::DEFENSES).chain(was_shrunk.then_some(Stat::Speed)) {
        sheet.set_override(stat, before.overrides.get(&stat).map(|it| it.get()));
    }
    if was_shrunk {
        sheet.size = before.size;
    }
    (sheet.name, sheet.paragon, sheet.before_templates) = (before.name.clone(), before.paragon, None);
    sheet.exploits.retain(|it| Template::of_reminder(it).is_none_or(|template| !before.applied.contains(&template)));

    sheet.weapons.retain(|weapon| !weapon.before_templates.is_some_and(|it| it.was_absent));
    for weapon in &mut sheet.weapons {
        if let Some(before) = weapon.before_templates.take() {
            (weapon.pool_override, weapon.fixed_damage) = (before.pool_override, before.fixed_damage);
            (weapon.damage_dice, weapon.damage_bonus) = (before.damage_dice, before.damage_bonus);
        }
    }
}

fn wounds_of(sheet: &Character) -> WoundsBeforeTemplates {
    let State { wounds, wounds_while_halved, wounds_before_templates, .. } = sheet.state;
    let most_health = sheet.unhalved_health().into();
    wounds_before_templates.unwrap_or(WoundsBeforeTemplates { most_health, wounds, wounds_while_halved })
}

fn scale_wounds(sheet: &mut Character, before: WoundsBeforeTemplates) {
    let (from, to) = (before.most_health.get(), sheet.unhalved_health());
    let half = |health: i32| health - health / 2;
    let state = &mut sheet.state;
    state.wounds = scaled(before.wounds.get(), from, to).into();
    state.wounds_while_halved = scaled(before.wounds_while_halved.get(), half(from), half(to)).into();
    let is_needed = sheet.before_templates.is_some() && before.wounds.get() > 0;
    state.wounds_before_templates = is_needed.then_some(before);
}

/// The same share of another maximum. Those who stand keep at least 1 health, and the fallen stay as far below 0.
fn scaled(wounds: i32, from: i32, to: i32) -> i32 {
    match wounds {
        0 => 0,
        _ if wounds >= from => wounds - from + to,
        _ => ((i64::from(wounds) * i64::from(to) / i64::from(from)) as i32).max(1).min(to - 1),
    }
}
