//! What a WOIN roll leads to.

use super::{LogEntry, Mark};
use crate::woin::{Basis, Character, Check, Critical};

#[derive(Clone, Debug, PartialEq)]
pub struct FollowUp {
    /// After an attack that may have hit, and deals any.
    pub damage: Option<Check>,
    /// What the attack inflicts, if it may have been a critical.
    pub critical: Option<Critical>,
    /// A critical with no other effect gives a Luck die, once.
    pub offers_luck: bool,
}

impl FollowUp {
    pub fn of(entry: &LogEntry, character: &Character) -> Self {
        let attack = entry.check().filter(|check| check.basis == Basis::Attack && entry.mark() != Mark::Failed);
        let weapon = attack.and_then(|check| check.weapon(character).ok());
        let damage = attack.filter(|_| weapon.as_ref().is_some_and(|weapon| !weapon.harmless)).map(Check::damage_roll);
        let critical = weapon.filter(|_| entry.may_be_critical()).map(|weapon| Critical::of(&weapon.damage_type));

        let has_effect = critical.as_ref().is_some_and(|critical| *critical != Critical::default());
        let is_rewarded = entry.is_luck_taken() || character.state.critical_rewarded == Some(entry.id);
        Self { damage, critical, offers_luck: entry.may_be_critical() && !has_effect && !is_rewarded }
    }
}
