//! Making any creature a stronger or a weaker one of its kind.

use super::{Adjustment, Character, Exploit, Feature, Perk, Size, Stat, Target, Weapon};
use crate::basics::{Choice, Refusal, choice, or_else, refuse};

choice! {
    /// Several can be applied to one creature, each of them once.
    Template {
        Minion = "minion" "Minion", Lesser = "lesser" "Lesser",
        #[default]
        Greater = "greater" "Greater",
        Champion = "champion" "Champion", Paragon = "paragon" "Paragon",
    }
}

impl Template {
    /// What it changes, in a line.
    pub fn summary(self) -> &'static str {
        match self {
            Self::Minion => "Dies to any hit past its SOAK. Two or more beside a foe each deal 1 a turn, past SOAK.",
            Self::Lesser => "−2d6 to checks, half health, half damage, one size smaller.",
            Self::Greater => "+1d6 to checks and to damage on one target, half as much health again, +2 SOAK.",
            Self::Champion => {
                "+2d6 to checks and damage, double health, +4 SOAK but at most double. Once a round a minion beside it dies in its place."
            }
            Self::Paragon => {
                "+4d6, and every check at its maximum. Triple health, double SOAK and damage, one more action."
            }
        }
    }

    /// Such as "Greater Bandit".
    pub fn name_for(self, name: &str) -> String {
        if self == Self::Minion { format!("{name} minion") } else { format!("{} {name}", self.label()) }
    }

    /// What it adds to the maximum dice pool.
    fn dice(self) -> i32 {
        [0, -2, 1, 2, 4][self.index()]
    }

    fn check_dice(self) -> i32 {
        if self == Self::Paragon { 0 } else { self.dice() }
    }

    fn health(self, health: i32) -> i32 {
        match self {
            Self::Minion => 1,
            Self::Lesser => (health + 1) / 2,
            Self::Greater => (3 * health + 1) / 2,
            Self::Champion => 2 * health,
            Self::Paragon => 3 * health,
        }
    }

    fn soak(self, soak: i32) -> i32 {
        match self {
            Self::Minion | Self::Lesser => soak,
            Self::Greater => soak + 2,
            Self::Champion => soak + soak.min(4),
            Self::Paragon => 2 * soak,
        }
    }

    /// From the dice and the flat number of an attack's damage. Half of a die's 3.5 is taken as 2.
    fn damage(self, dice: i32, flat: i32, is_area: bool) -> (i32, i32) {
        match self {
            Self::Minion => (dice, flat),
            Self::Lesser => (dice / 2, flat / 2 + dice % 2 * 2),
            Self::Greater | Self::Champion => (dice + self.dice() - i32::from(is_area), flat),
            Self::Paragon => (2 * dice, 2 * flat),
        }
    }

    /// The reminder that it leaves on the sheet, which also holds what it does to checks and actions.
    fn exploit(self) -> Exploit {
        let checks = Adjustment { target: Target::Checks, amount: self.check_dice().into(), ..Adjustment::default() };
        let action = Perk { on: Feature::Actions, amount: 1.into(), ..Perk::default() };
        Exploit {
            name: self.label().into(),
            text: self.summary().into(),
            source: self.source(),
            adjustments: (self.check_dice() != 0).then_some(checks).into_iter().collect(),
            perks: (self == Self::Paragon).then_some(action).into_iter().collect(),
            ..Exploit::default()
        }
    }

    fn source(self) -> String {
        format!("template/{}", self.key())
    }
}

impl Character {
    /// Whether the template has been applied.
    pub fn has_template(&self, template: Template) -> bool {
        self.exploits.iter().any(|it| !it.source.is_empty() && it.source == template.source())
    }

    /// What it changes becomes an override, and so does what a new maximum dice pool would otherwise move.
    pub fn apply_template(&mut self, template: Template) -> Result<(), Refusal> {
        let name = or_else(&self.name, "Creature").to_owned();
        if self.has_template(template) {
            return refuse(format!("{name} has the {} template already.", template.key()));
        }

        let rested = Self { state: super::State::default(), ..self.clone() };
        let pool = rested.stat(Stat::MaxDicePool);
        let pool = (pool + template.dice()).max(pool.min(3));
        // A penalty leaves at least one die.
        let rolled = |dice: i32| if template == Template::Paragon { pool } else { dice.max(1 - template.check_dice()) };

        self.set_override(Stat::MaxDicePool, Some(pool));
        self.set_override(Stat::HealthMax, Some(template.health(rested.stat(Stat::HealthMax))));
        self.set_override(Stat::Soak, Some(template.soak(rested.stat(Stat::Soak))));
        Stat::DEFENSES.into_iter().for_each(|stat| self.set_override(stat, Some(rested.stat(stat))));
        for stat in [Stat::Initiative, Stat::Perception] {
            self.set_override(stat, Some(rolled(rested.stat(stat))));
        }

        if self.weapons.is_empty() {
            self.weapons.push(rested.bare_hands());
        }
        for weapon in &mut self.weapons {
            weapon.pool_override = Some(rolled(rested.attack_with(weapon, None).pool.value()).into());
            if !weapon.harmless {
                let (dice, flat) =
                    template.damage(weapon.damage_dice.get(), rested.flat_damage(weapon), weapon.is_area());
                (weapon.damage_dice, weapon.damage_bonus, weapon.fixed_damage) = (dice.into(), flat.into(), true);
            }
        }

        if template == Template::Lesser {
            self.set_override(Stat::Speed, Some(rested.stat(Stat::Speed)));
            self.size = Size::ALL[self.size.index().saturating_sub(1)];
        }
        self.paragon |= template == Template::Paragon;
        self.exploits.push(template.exploit());
        self.name = template.name_for(&name);
        Ok(())
    }

    pub(super) fn raise_for_a_paragon(&self, pool: &mut crate::basics::Tally) {
        if self.paragon {
            pool.at_least("a paragon has its maximum dice pool", self.stat(Stat::MaxDicePool));
        }
    }

    /// With its bonus for STR or skill, but without adjustments, which go on applying.
    fn flat_damage(&self, weapon: &Weapon) -> i32 {
        let flat = |weapon: &Weapon| self.attack_with(weapon, None).damage_bonus.value();
        weapon.damage_bonus.get() + flat(weapon) - flat(&Weapon { fixed_damage: true, ..weapon.clone() })
    }
}
