use super::{Character, Game};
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

impl Character {
    /// The ability, skill or monitor value that the game names for initiative.
    pub fn initiative_value(&self, game: &Game) -> i32 {
        let value = |id| game.monitor_of(id).map_or_else(|| self.value(game, id), |monitor| self.level(monitor));
        game.initiative_value.filter(|&id| game.is_in_play(id)).map_or(0, value)
    }
}

/// The place of each score, from 1, highest first. Equal scores share a place.
pub fn places<T: PartialOrd>(scores: &[T]) -> Vec<i32> {
    scores.iter().map(|score| 1 + scores.iter().filter(|other| *other > score).count() as i32).collect()
}
