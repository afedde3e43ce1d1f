//! Who acts first.

use super::Game;
use crate::basics::choice;

choice! {
    InitiativeRule {
        #[default]
        Roll = "roll" "A plain roll, nearest the median",
        Highest = "highest" "The highest of a named value",
        Fixed = "fixed" "A fixed order",
    }
}

impl Game {
    /// A number by which the highest acts first. `position` is the place in the fixed order, from 0.
    pub fn initiative_score(&self, position: usize, value: i32, total: i32) -> i32 {
        match self.initiative {
            InitiativeRule::Roll => -self.main_scale().scale().distance_from_median(total),
            InitiativeRule::Highest => value,
            InitiativeRule::Fixed => -(position as i32),
        }
    }
}
