//! A game's choice of dice and difficulties.

use litemap::LiteMap;
use serde::{Deserialize, Serialize};

use super::{Scale, rank_letter};
use crate::basics::{Choice, Int, as_object, choice};
use crate::dice::Chance;

choice! {
    /// The three printed scales. A variant takes its difficulties, highest value and points from one.
    Base { #[default] Seven = "lucky-7" "Lucky 7", Eleven = "lucky-11" "Lucky 11", Thirteen = "lucky-13" "Lucky 13" }
}

impl Base {
    pub fn median(self) -> i32 {
        [7, 11, 13][self as usize]
    }

    pub fn highest_value(self, positive_negative: bool) -> i32 {
        (if positive_negative { [5, 6, 8] } else { [4, 6, 7] })[self as usize]
    }

    pub fn highest_starting_value(self, growth: bool) -> i32 {
        (if growth { [3, 3, 4] } else { [3, 5, 6] })[self as usize]
    }

    /// What the positive/negative variant takes off a value.
    pub(crate) fn average_value(self) -> i32 {
        2 + self as i32
    }

    /// What a value is worth as a shift in that variant.
    pub fn shift_from_average(self, value: i32) -> i32 {
        value - self.average_value()
    }

    /// The positive/negative variant's words, from a value of 1.
    pub fn words(self) -> &'static [&'static str] {
        match self {
            Self::Seven => &["Poor", "Average", "Good", "Very Good", "Great"],
            Self::Eleven => &["Poor", "Poor", "Average", "Good", "Good", "Great"],
            Self::Thirteen => &["Very Poor", "Poor", "Poor", "Average", "Average", "Good", "Good", "Great"],
        }
    }

    pub fn printed_shift(self, difficulty: Difficulty) -> i32 {
        [[1, 0, -1, -2, -3, -4], [1, 0, -1, -3, -5, -7], [1, 0, -2, -3, -6, -8]][self as usize][difficulty as usize]
    }

    pub fn rules(self) -> ScaleRules {
        ScaleRules { base: self, ..ScaleRules::default() }
    }
}

choice! {
    Dice { #[default] Two = "two" "Two dice", Bell = "bell" "Bell curve", Mixed = "mixed" "Mixed dice" }
}

choice! {
    Difficulty {
        Easy = "easy" "Easy",
        #[default]
        Routine = "routine" "Routine",
        Slight = "slight" "Slight", Difficult = "difficult" "Difficult",
        Serious = "serious" "Serious", Extreme = "extreme" "Extreme",
    }
}

/// A game's choice of scale.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ScaleRules {
    pub base: Base,
    pub dice: Dice,
    /// The sides of mixed dice.
    pub mixed: Vec<Int<2, 12>>,
    pub upside_down: bool,
    /// The last passing rank, where the game has moved the line. A is 0.
    pub pass_line: Option<Int<0, 25>>,
    /// The shifts that differ from the printed ones.
    #[serde(with = "as_object")]
    pub difficulties: LiteMap<String, Int<-99, 99>>,
    pub highest_starting_value: Option<Int<1, 8>>,
}

impl ScaleRules {
    pub fn sides(&self) -> Vec<i32> {
        match self.dice {
            Dice::Two => vec![self.base.median() - 1; 2],
            Dice::Bell => vec![4 + 2 * self.base as i32; 3],
            Dice::Mixed if self.mixed.len() < 2 => vec![6, 8],
            Dice::Mixed => self.mixed.iter().take(3).map(|sides| sides.get()).collect(),
        }
    }

    /// Only the third die can be taken away.
    pub fn set_mixed_die(&mut self, index: usize, sides: Option<i32>) {
        let mut dice: Vec<Option<i32>> = self.sides().into_iter().map(Some).collect();
        dice.resize(3, None);
        if index < 3 && (sides.is_some() || index == 2) {
            dice[index] = sides;
        }
        self.mixed = dice.into_iter().flatten().map(Int::from).collect();
    }

    pub fn scale(&self) -> Scale {
        let mut scale = Scale::new(&self.sides(), self.upside_down);
        if let Some(line) = self.pass_line {
            scale.pass_line = line.get().min(scale.last_rank());
        }
        scale
    }

    pub fn shift(&self, difficulty: Difficulty) -> i32 {
        self.difficulties.get(difficulty.key()).map_or(self.base.printed_shift(difficulty), |shift| shift.get())
    }

    pub fn set_shift(&mut self, difficulty: Difficulty, shift: i32) {
        if shift == self.base.printed_shift(difficulty) {
            self.difficulties.remove(difficulty.key());
        } else {
            self.difficulties.insert(difficulty.key().into(), shift.into());
        }
    }

    /// The chance to pass for each value, from none to the highest, at each difficulty. It leaves out the Lucky Number.
    pub fn pass_chart(&self, positive_negative: bool) -> Vec<Vec<Chance>> {
        let scale = self.scale();
        let row = |value: i32| {
            let shift = if positive_negative && value > 0 { self.base.shift_from_average(value) } else { value };
            Difficulty::ALL.iter().map(|&it| scale.pass_chance(shift + self.shift(it))).collect()
        };
        (0..=self.base.highest_value(positive_negative)).map(row).collect()
    }

    /// The first of the two unless the second has the higher base.
    pub fn higher<'a>(&'a self, other: &'a Self) -> &'a Self {
        if other.base > self.base { other } else { self }
    }

    /// Such as "Lucky 11 (3d6, upside down)".
    pub fn name(&self) -> String {
        let dice = Scale { sides: self.sides(), ..Scale::default() }.dice_name();
        format!("{} ({dice}{})", self.base.label(), if self.upside_down { ", upside down" } else { "" })
    }
}

/// The scales lined up at their last rank: a row for each rank of Lucky 13, a cell for each scale.
pub fn defaulting_chart() -> Vec<Vec<Option<char>>> {
    let last_ranks: Vec<i32> = Base::ALL.iter().map(|base| base.rules().scale().last_rank()).collect();
    let longest = last_ranks.iter().copied().max().unwrap_or(0);
    let cell = |row: i32, last: i32| (row >= longest - last).then(|| rank_letter(row - (longest - last)));
    (0..=longest).map(|row| last_ranks.iter().map(|&last| cell(row, last)).collect()).collect()
}
