use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::basics::{Int, Refusal, RowId, choice, counted, or_else, refuse, rows};
use crate::dice::{Chance, Die, Pool, Roll};

choice! {
    Speed { #[default] Slow = "slow" "Slow", Medium = "medium" "Medium", Fast = "fast" "Fast" }
}

impl Speed {
    /// The lowest face that is removed.
    pub fn removes_from(self) -> i32 {
        6 - self as i32
    }

    pub fn removed_faces(self) -> &'static str {
        ["6", "5 and 6", "4, 5 and 6"][self as usize]
    }

    fn survival(self) -> f64 {
        f64::from(self.removes_from() - 1) / 6.0
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Countdown {
    pub id: RowId,
    pub name: String,
    pub dice: Int<0, 100>,
    pub speed: Speed,
    pub halted: bool,
    /// It rolls by itself as each round ends.
    pub each_round: bool,
    pub turns: Int<0, 99_999>,
    pub last_faces: Vec<Int<1, 6>>,
}

rows!(Countdown);

impl Countdown {
    pub fn new(name: &str, dice: i32, speed: Speed) -> Self {
        Self { name: name.into(), dice: dice.into(), speed, ..Self::default() }
    }

    pub fn title(&self) -> &str {
        or_else(&self.name, "A countdown")
    }

    /// Such as "3 dice left".
    pub fn left_in_words(&self) -> String {
        format!("{} left", counted(self.dice.get(), "die", "dice"))
    }

    /// The turn that it has had since it was `before`, if any. The roll's total is the number removed.
    pub(crate) fn roll_since(&self, before: &Self) -> Option<Roll> {
        let mut roll = Roll::without_dice(before.dice.get() - self.dice.get(), false);
        roll.dice =
            self.last_faces.iter().map(|face| Die { sides: 6, faces: vec![face.get()], ..Die::default() }).collect();
        (self.turns > before.turns).then_some(roll)
    }

    /// Tops it up, or takes dice away.
    pub fn set_dice(&mut self, dice: i32) {
        (self.dice, self.last_faces) = (dice.into(), Vec::new());
    }

    pub fn pool(&self) -> Result<Pool, Refusal> {
        match self.dice.get() {
            0 => refuse("This countdown has no dice left. Top it up to go on."),
            _ if self.halted => refuse("This countdown is halted."),
            dice => Pool::d6(dice, 0),
        }
    }

    /// Rolls a turn or, given how many real dice came up, records one. The roll's total is the number removed.
    pub fn play_turn(&mut self, removed: Option<i32>, rng: &mut dyn Rng) -> Result<Roll, Refusal> {
        let roll = self.roll_turn(removed, rng)?;
        self.take_turn(&roll);
        Ok(roll)
    }

    pub(crate) fn roll_turn(&self, removed: Option<i32>, rng: &mut dyn Rng) -> Result<Roll, Refusal> {
        Roll::counted(removed, &self.pool()?, self.speed.removes_from(), rng)
    }

    pub(crate) fn take_turn(&mut self, roll: &Roll) {
        self.dice.shift(-roll.total);
        self.turns.shift(1);
        self.last_faces = roll.faces().map(Int::from).collect();
    }

    pub fn ends_within(&self, turns: i32) -> Chance {
        let dice = self.dice.get();
        Chance::new((1.0 - self.speed.survival().powi(turns)).powi(dice), turns > 0 || dice == 0, dice > 0)
    }

    /// The chance of ending within each number of turns, until that is all but certain.
    pub(crate) fn outlook(&self) -> Vec<(i32, Chance)> {
        let turns = (1..=60).take_while(|&turns| turns == 1 || self.ends_within(turns - 1).get() < 0.99);
        turns.map(|turns| (turns, self.ends_within(turns))).collect()
    }

    pub fn mean_turns(&self) -> f64 {
        // After 300 turns, what is left of this sum is below a float's precision.
        (0..300).map(|turns| 1.0 - (1.0 - self.speed.survival().powi(turns)).powi(self.dice.get())).sum()
    }
}
