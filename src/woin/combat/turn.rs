//! When in a round a character acts.

use crate::woin::character::{Character, Feature};

/// How far below its initiative each action past the second comes.
pub fn later_actions(character: &Character) -> Vec<i32> {
    // An action that is gained for a time is taken on their own turn.
    let timed = character.state.effects.iter().flat_map(|it| &it.perks);
    let gained: i32 = timed.filter(|perk| perk.on == Feature::Actions).map(|perk| perk.amount.get().max(0)).sum();
    match (character.explain_actions().value() - gained).min(20) {
        3 => vec![10],
        actions => (1..actions - 1).map(|nth| 5 * nth).collect(),
    }
}
