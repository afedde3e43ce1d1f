//! When in a round a character acts.

use crate::woin::character::{Character, Feature, Lasts};

/// How far below its initiative each action past the second comes.
pub fn later_actions(character: &Character) -> Vec<i32> {
    // An action that is gained for this turn is taken in it.
    let for_a_turn = character.state.effects.iter().filter(|it| it.lasts <= Lasts::Turn).flat_map(|it| &it.perks);
    let gained: i32 = for_a_turn.filter(|perk| perk.on == Feature::Actions).map(|perk| perk.amount.get().max(0)).sum();
    match (character.explain_actions().value() - gained).min(20) {
        3 => vec![10],
        actions => (1..actions - 1).map(|nth| 5 * nth).collect(),
    }
}
