//! The templates that make any creature a stronger or a weaker one of its kind, and what a sheet keeps of them.

use litemap::LiteMap;
use serde::{Deserialize, Serialize};

use super::{Adjustment, Exploit, Feature, Perk, Size, Stat, Target};
use crate::basics::{Choice, Int, as_object, choice};

choice! {
    /// Several can be applied to one creature, each of them once.
    Template {
        Minion = "minion" "Minion", Lesser = "lesser" "Lesser",
        #[default]
        Greater = "greater" "Greater",
        Champion = "champion" "Champion", Paragon = "paragon" "Paragon",
    }
}

/// What the `source` of a template's reminder starts with.
const REMINDER: &str = "template/";

/// The templates that can be taken off a sheet again, and the sheet's figures from before the first of them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct BeforeTemplates {
    /// In the order in which they were applied.
    pub applied: Vec<Template>,
    pub name: String,
    pub size: Size,
    pub paragon: bool,
    #[serde(with = "as_object")]
    pub overrides: LiteMap<Stat, Int<-999_999, 999_999>>,
}

/// A weapon's figures from before the first template. The weapon holds them, because a link drops its row's id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WeaponBeforeTemplates {
    /// It is the bare hands of a sheet that had no weapon.
    pub was_absent: bool,
    pub pool_override: Option<Int<0, 100>>,
    pub damage_dice: Int<0, 99>,
    pub damage_bonus: Int<-999, 999>,
    pub fixed_damage: bool,
}

/// Wounds as they were before a template scaled them, which rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WoundsBeforeTemplates {
    pub most_health: Int<0, 9_999_999>,
    pub wounds: Int<0, 999_999>,
    pub wounds_while_halved: Int<0, 999_999>,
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

    /// The name without its word, wherever that stands: "Bandit 2" from "Greater Bandit 2".
    pub fn name_without(self, name: &str) -> String {
        let word = if self == Self::Minion { self.key() } else { self.label() };
        let mut words: Vec<&str> = name.split(' ').collect();
        let is_it = |known: &&str| *known == word;
        let at = if self == Self::Minion { words.iter().rposition(is_it) } else { words.iter().position(is_it) };
        if let Some(at) = at {
            words.remove(at);
        }
        words.join(" ")
    }

    /// The template that this exploit is the reminder of.
    pub fn of_reminder(exploit: &Exploit) -> Option<Self> {
        Self::named(exploit.source.strip_prefix(REMINDER)?)
    }

    /// What it adds to the maximum dice pool.
    pub(crate) fn dice(self) -> i32 {
        [0, -2, 1, 2, 4][self.index()]
    }

    pub(crate) fn check_dice(self) -> i32 {
        if self == Self::Paragon { 0 } else { self.dice() }
    }

    pub(crate) fn health(self, health: i32) -> i32 {
        match self {
            Self::Minion => 1,
            Self::Lesser => (health + 1) / 2,
            Self::Greater => (3 * health + 1) / 2,
            Self::Champion => 2 * health,
            Self::Paragon => 3 * health,
        }
    }

    pub(crate) fn soak(self, soak: i32) -> i32 {
        match self {
            Self::Minion | Self::Lesser => soak,
            Self::Greater => soak + 2,
            Self::Champion => soak + soak.min(4),
            Self::Paragon => 2 * soak,
        }
    }

    /// From the dice and the flat number of an attack's damage. Half of a die's 3.5 is taken as 2.
    pub(crate) fn damage(self, dice: i32, flat: i32, is_area: bool) -> (i32, i32) {
        match self {
            Self::Minion => (dice, flat),
            Self::Lesser => (dice / 2, flat / 2 + dice % 2 * 2),
            Self::Greater | Self::Champion => (dice + self.dice() - i32::from(is_area), flat),
            Self::Paragon => (2 * dice, 2 * flat),
        }
    }

    /// The reminder that it leaves on the sheet, which also holds what it does to checks and actions.
    pub(crate) fn reminder(self) -> Exploit {
        let checks = Adjustment { target: Target::Checks, amount: self.check_dice().into(), ..Adjustment::default() };
        let action = Perk { on: Feature::Actions, amount: 1.into(), ..Perk::default() };
        Exploit {
            name: self.label().into(),
            text: self.summary().into(),
            source: format!("{REMINDER}{}", self.key()),
            adjustments: (self.check_dice() != 0).then_some(checks).into_iter().collect(),
            perks: (self == Self::Paragon).then_some(action).into_iter().collect(),
            ..Exploit::default()
        }
    }
}
