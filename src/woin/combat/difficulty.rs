//! The XP that an encounter gives.

use crate::basics::{Choice, choice};
use crate::woin::character::Character;

choice! {
    /// How hard the players found an encounter.
    Difficulty {
        Trivial = "trivial" "Trivial", Easy = "easy" "Easy",
        #[default]
        Medium = "medium" "Medium",
        Hard = "hard" "Hard", ExtremelyHard = "extremely-hard" "Extremely hard",
    }
}

impl Difficulty {
    /// What a forecast calls it.
    pub fn in_a_word(self) -> &'static str {
        if self == Self::ExtremelyHard { "Deadly" } else { self.label() }
    }

    /// By their own grade, unless their house rules have the slow track.
    pub fn xp_for(self, character: &Character) -> i32 {
        let grade = character.explain_grade().value();
        let awards =
            if character.house_rules.slow_xp { [0, 2, 5, 10, 15] } else { [0, grade / 2, grade, 2 * grade, 3 * grade] };
        awards[self.index()]
    }
}
