//! Immunities that need no hit to be told: to conditions, and to criticals.

use super::{Against, Character, ProtectionKind, Stat, Threat, listed_condition};
use crate::basics::same_name;

/// With Cursed, these are the conditions that are not physical.
const MENTAL_CONDITIONS: [&str; 8] =
    ["Afraid", "Angry", "Charmed", "Confused", "Forgetful", "Manic", "Placid", "Sleeping"];

impl Threat {
    fn is_condition(&self, listed: &str) -> bool {
        match self {
            Self::Conditions => true,
            Self::MentalConditions => MENTAL_CONDITIONS.contains(&listed),
            Self::PhysicalConditions => !MENTAL_CONDITIONS.contains(&listed) && listed != "Cursed",
            Self::Condition(name) => *name == listed,
            Self::Named(name) => name == "poison" && listed == "Poisoned",
            _ => false,
        }
    }
}

impl Against {
    pub(crate) fn is_in_force_for(&self, character: &Character) -> bool {
        !self.only_below_half_health || 2 * character.health_left() < character.stat(Stat::HealthMax)
    }
}

impl Character {
    /// Those in force now.
    pub(crate) fn immunities(&self) -> Vec<Against> {
        let all = self.all_protections().into_iter().filter(|it| it.kind == ProtectionKind::Immune);
        all.map(|it| Against::read(&it.against)).filter(|it| it.is_in_force_for(self)).collect()
    }

    /// A player's own condition is stopped only by its name.
    pub(crate) fn is_immune_to_condition(&self, name: &str) -> bool {
        let Some(listed) = listed_condition(name) else {
            let mut immunities = self.all_protections().into_iter().filter(|it| it.kind == ProtectionKind::Immune);
            return immunities.any(|it| it.against.split(',').any(|it| same_name(it, name)));
        };
        let has_it = |threats: &[Threat]| threats.iter().any(|it| it.is_condition(listed.name));
        self.immunities().iter().any(|it| has_it(&it.any_of) && !has_it(&it.except))
    }

    pub(crate) fn is_immune_to_criticals(&self) -> bool {
        self.immunities().iter().any(|it| it.any_of.contains(&Threat::Criticals))
    }
}
