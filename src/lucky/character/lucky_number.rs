//! A character's Lucky Numbers.

use serde::{Deserialize, Serialize};

use super::Character;
use crate::basics::{Int, RowId, rows};
use crate::lucky::game::{Game, ScaleRules};

/// A character's chosen faces for one set of dice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LuckyNumber {
    pub id: RowId,
    pub sides: Vec<Int<2, 12>>,
    pub faces: Vec<Int<0, 99>>,
}

rows!(LuckyNumber);

fn plain<const MIN: i32, const MAX: i32>(numbers: &[Int<MIN, MAX>]) -> Vec<i32> {
    numbers.iter().map(|number| number.get()).collect()
}

impl LuckyNumber {
    pub fn is_for(&self, rules: &ScaleRules) -> bool {
        plain(&self.sides) == rules.sides()
    }

    pub fn set_face(&mut self, die: usize, face: i32) {
        self.faces.resize(self.sides.len().max(die + 1), Int::default());
        self.faces[die] = face.into();
    }

    pub fn problem(&self, rules: &ScaleRules) -> Option<String> {
        let (faces, sides, totals) = (plain(&self.faces), rules.sides(), rules.lucky_totals());
        let total: i32 = faces.iter().sum();
        if faces.len() != sides.len() {
            Some(format!("It needs a face for each of the {} dice.", sides.len()))
        } else if let Some((face, sides)) = faces.iter().zip(&sides).find(|(face, sides)| !(1..=**sides).contains(face))
        {
            Some(format!("A d{sides} has no {face}."))
        } else if totals.contains(&total) {
            None
        } else {
            let wanted: Vec<String> = totals.iter().map(i32::to_string).collect();
            Some(format!("These add up to {total}. A Lucky Number must add up to {}.", wanted.join(" or ")))
        }
    }
}

impl Character {
    /// The combinations that count on these dice.
    pub fn lucky_faces(&self, game: &Game, rules: &ScaleRules) -> Vec<Vec<i32>> {
        let valid = self.lucky_numbers.iter().filter(|number| number.is_for(rules) && number.problem(rules).is_none());
        let most = if game.lucky.allows_several(rules) { usize::MAX } else { 1 };
        valid.take(most).map(|number| plain(&number.faces)).collect()
    }

    /// Adds a valid combination that the character does not have yet, for the player to change.
    pub fn add_lucky_number(&mut self, rules: &ScaleRules) {
        let (scale, totals) = (rules.scale(), rules.lucky_totals());
        let is_new = |faces: &[i32]| !self.lucky_numbers.iter().any(|it| it.is_for(rules) && plain(&it.faces) == faces);
        let spread = |faces: &Vec<i32>| faces.iter().map(|face| face * face).sum::<i32>();
        let valid = scale.throws().filter(|faces| totals.contains(&faces.iter().sum()) && is_new(faces));
        if let Some(faces) = valid.min_by_key(spread) {
            let sides = scale.sides.iter().map(|&sides| sides.into()).collect();
            self.lucky_numbers.push(LuckyNumber { id: 0, sides, faces: faces.into_iter().map(Int::from).collect() });
        }
    }
}
