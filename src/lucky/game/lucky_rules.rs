//! What a Lucky Number means in a game, and which faces make one.

use serde::{Deserialize, Serialize};

use super::{Dice, Game, ScaleRules};
use crate::basics::choice;

pub const DIE_COLOURS: [&str; 3] = ["red", "blue", "green"];

choice! {
    Meaning {
        #[default]
        Critical = "critical" "A critical success",
        Omen = "omen" "An omen for the storyteller",
        Nothing = "nothing" "Nothing",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LuckyRules {
    /// The faces may be on any of the dice, whatever their colours.
    pub any_order: bool,
    pub several: bool,
    pub meaning: Meaning,
}

impl ScaleRules {
    /// What a Lucky Number must add up to.
    pub fn lucky_totals(&self) -> Vec<i32> {
        if self.dice == Dice::Mixed { self.scale().medians() } else { vec![self.base.median()] }
    }
}

impl LuckyRules {
    pub fn matches(self, chosen: &[i32], thrown: &[i32]) -> bool {
        let count = |faces: &[i32], face: &i32| faces.iter().filter(|other| *other == face).count();
        let same_faces =
            || chosen.len() == thrown.len() && chosen.iter().all(|face| count(chosen, face) == count(thrown, face));
        chosen == thrown || (self.any_order && same_faces())
    }

    pub fn allows_several(self, rules: &ScaleRules) -> bool {
        self.several && !rules.upside_down
    }

    /// Such as "4 red, 3 blue" or "4 and 3".
    pub fn describe(self, faces: &[i32]) -> String {
        let one =
            |(face, colour): (&i32, &str)| if self.any_order { face.to_string() } else { format!("{face} {colour}") };
        faces.iter().zip(DIE_COLOURS).map(one).collect::<Vec<_>>().join(if self.any_order { " and " } else { ", " })
    }
}

impl Game {
    /// One scale for each different set of dice that the game rolls.
    pub fn dice_sets(&self) -> Vec<&ScaleRules> {
        let of_traits = self.groups().iter().map(|&group| self.scale_of(group));
        let of_monitors = self.active_monitors().into_iter().filter(|it| it.can_roll()).map(|it| &it.scale);
        let mut sets: Vec<&ScaleRules> = Vec::new();
        for rules in of_traits.chain(of_monitors) {
            if sets.iter().all(|known| known.sides() != rules.sides()) {
                sets.push(rules);
            }
        }
        sets
    }
}
