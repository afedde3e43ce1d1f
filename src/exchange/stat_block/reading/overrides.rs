//! Printed numbers that the formulas do not give.

use crate::woin::{Character, Stat};

/// Overrides each stat whose printed number differs from its formula, and lists those.
pub fn override_printed(character: &mut Character, printed: &[(Stat, i32)]) -> Vec<Stat> {
    // Other stats are worked out from these, so they are settled first.
    let feeds_others =
        |stat: Stat| matches!(stat, Stat::HealthPool | Stat::Carry | Stat::Encumbrance | Stat::JumpHorizontal);
    let mut overridden = Vec::new();
    for first in [true, false] {
        for &(stat, value) in printed.iter().filter(|(stat, _)| feeds_others(*stat) == first) {
            if stat == Stat::HealthMax {
                character.set_health(Some(value));
            }
            if character.stat(stat) != value {
                character.set_override(stat, Some(value));
                overridden.push(stat);
            }
        }
    }
    overridden
}
