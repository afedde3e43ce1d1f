//! The rolls that use a power, and that bring its points back.

use super::{Basis, Check};
use crate::woin::character::{Attribute, Character, KnownPower, Power};

impl KnownPower {
    /// The roll that uses it. `None` for one that needs no roll: see [`Character::use_power`].
    pub fn check(&self, character: &Character) -> Option<Check> {
        let check = Check { power: Some(self.id), ..Check::default() };
        match (character.power, self.against) {
            (Power::Chi, _) | (Power::Psi, None) => None,
            (_, Some(_)) => Some(Check { basis: Basis::Attack, ..check }),
            (Power::Mag, None) => Some(check),
        }
    }
}

impl Check {
    /// The WIL check whose total PP regain. `None` for MP and chi: see [`Character::recover_power`].
    pub fn to_recover_power(character: &Character) -> Option<Self> {
        (character.power == Power::Psi).then(|| Self { recovers_power: true, ..Self::of(Attribute::Wil, "") })
    }
}
