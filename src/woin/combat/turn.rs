//! When in a round a character acts.

use crate::woin::character::Character;

/// How far below its initiative each action past the second comes.
pub fn later_actions(character: &Character) -> Vec<i32> {
    match character.explain_actions().value().min(20) {
        3 => vec![10],
        actions => (1..actions - 1).map(|nth| 5 * nth).collect(),
    }
}
