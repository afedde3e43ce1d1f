//! The XP that an encounter gives.

use super::Character;
use crate::basics::{Choice, choice};

choice! {
    /// How hard the players found an encounter.
    Difficulty {
        Trivial = "trivial" "Trivial", Easy = "easy" "Easy",
        #[default]
        Medium = "medium" "Medium",
        Hard = "hard" "Hard", ExtremelyHard = "extremely-hard" "Extremely hard",
    }
}

impl Character {
    /// By their own grade, unless their house rules have the slow track.
    pub fn xp_for(&self, difficulty: Difficulty) -> i32 {
        let grade = self.explain_grade().value();
        let awards =
            if self.house_rules.slow_xp { [0, 2, 5, 10, 15] } else { [0, grade / 2, grade, 2 * grade, 3 * grade] };
        awards[difficulty.index()]
    }
}
