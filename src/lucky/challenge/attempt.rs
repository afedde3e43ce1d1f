//! One roll on a scale, with its chance.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{ChosenValue, Roster, Using};
use crate::basics::{Choice, Int, Refusal, RowId, Tally, refuse, signed};
use crate::dice::{Chance, Roll, Typed, roll_die};
use crate::lucky::character::Character;
use crate::lucky::game::{Difficulty, Game, LuckyRules, Meaning, Scale, ScaleRules, rank_letter};

/// The player's choices for one plain challenge. The log keeps it, for rolling again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Test {
    pub using: Using,
    pub difficulty: Difficulty,
    /// Any other shift, on top of the difficulty's.
    pub shift: Int<-99, 99>,
    /// What the opposition is using, for trumps.
    pub against: Option<RowId>,
}

impl Test {
    /// Such as "Talking, Serious".
    pub fn title(&self, value: &str) -> String {
        let mut title = value.to_owned();
        if self.difficulty != Difficulty::Routine {
            title = format!("{title}, {}", self.difficulty.label());
        }
        if self.shift.get() == 0 { title } else { format!("{title}, shift {}", signed(self.shift.get())) }
    }

    pub fn attempt(&self, game: &Game, character: Option<&Character>, roster: &dyn Roster) -> Result<Attempt, Refusal> {
        let chosen = self.using.chosen_value(game, character, roster)?;
        let mut attempt = Attempt::on(&chosen.rules, &chosen, game, character);
        attempt.add_difficulty(self.difficulty, self.shift.get());
        attempt.add_trumps(game, chosen.rolled, self.against.as_slice());
        Ok(attempt)
    }
}

/// The same value gives the roll and its chance.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attempt {
    pub name: String,
    pub rules: ScaleRules,
    pub scale: Scale,
    pub shift: Tally,
    pub lucky_faces: Vec<Vec<i32>>,
    pub lucky: LuckyRules,
    pub miracle: bool,
    /// The ability, skill or school that is rolled.
    pub rolled: Option<RowId>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Throw {
    pub sides: Vec<i32>,
    /// Empty when only the total was typed in.
    pub faces: Vec<i32>,
    pub total: i32,
    pub rolled_rank: i32,
    /// After the shift, and not clamped: opposed results compare it as it is.
    pub final_rank: i32,
    /// The final rank clamped to the scale.
    pub shown_rank: i32,
    pub passed: bool,
    pub lucky: Option<Meaning>,
    pub typed: bool,
}

impl Throw {
    pub fn verdict(&self) -> String {
        let result = if self.passed { "Pass" } else { "Fail" };
        match self.lucky {
            Some(Meaning::Critical) => "Lucky Number! Critical pass".into(),
            Some(Meaning::Omen) => format!("{result}. Lucky Number: an omen"),
            Some(Meaning::Nothing) => format!("{result}. Lucky Number"),
            None => result.into(),
        }
    }

    /// Such as "rank D → B".
    pub fn ranks(&self) -> String {
        let rolled = rank_letter(self.rolled_rank);
        if self.final_rank > self.shown_rank {
            format!("rank {rolled} → past {}", rank_letter(self.shown_rank))
        } else if self.shown_rank == self.rolled_rank {
            format!("rank {rolled}")
        } else {
            format!("rank {rolled} → {}", rank_letter(self.shown_rank))
        }
    }
}

/// After a total that could have been the Lucky Number, and was not.
const NOT_LUCKY: &str = "plain";

/// None, if anything else is among them.
fn numbers_in(typed: &str) -> Vec<i32> {
    let words = typed.split([' ', ',', '+', '.']).filter(|word| !word.is_empty());
    words.map(str::parse).collect::<Result<_, _>>().unwrap_or_default()
}

impl Attempt {
    /// With no sheet, and so no Lucky Number.
    pub fn plain(rules: &ScaleRules, shift: i32) -> Self {
        let mut attempt = Self { name: rules.name(), rules: rules.clone(), scale: rules.scale(), ..Self::default() };
        attempt.shift.add("shift", shift);
        attempt
    }

    pub(super) fn on(rules: &ScaleRules, chosen: &ChosenValue, game: &Game, character: Option<&Character>) -> Self {
        Self {
            name: chosen.name.clone(),
            shift: chosen.shift.clone(),
            lucky_faces: character.map(|character| character.lucky_faces(game, rules)).unwrap_or_default(),
            lucky: game.lucky,
            miracle: chosen.miracle,
            rolled: chosen.rolled,
            ..Self::plain(rules, 0)
        }
    }

    pub(super) fn add_difficulty(&mut self, difficulty: Difficulty, other: i32) {
        self.shift.add_any(difficulty.label(), self.rules.shift(difficulty)).add_any("other shift", other);
    }

    /// Against several opponents, the worst trump counts, once.
    pub(super) fn add_trumps(&mut self, game: &Game, ours: Option<RowId>, theirs: &[RowId]) {
        let shifts = theirs.iter().filter_map(|&their| Some((game.trump_shift(ours?, their), their)));
        if let Some((shift, their)) = shifts.filter(|(shift, _)| *shift != 0).min() {
            self.shift.add(&format!("trumped by {}", game.name_of(their)), shift);
        }
    }

    /// A critical Lucky Number included.
    pub fn chance(&self) -> Chance {
        self.scale
            .share(self.scale.throws().filter(|faces| self.judge(faces, faces.iter().sum()).passed).count() as i32)
    }

    pub fn lucky_chance(&self) -> Chance {
        self.scale.share(self.scale.throws().filter(|faces| self.is_lucky(faces)).count() as i32)
    }

    /// Whether a throw was made on these dice, and with this shift.
    pub fn could_give(&self, throw: &Throw) -> bool {
        throw.sides == self.scale.sides && throw.rolled_rank - throw.final_rank == self.shift.value()
    }

    fn is_lucky(&self, faces: &[i32]) -> bool {
        self.lucky_faces.iter().any(|chosen| self.lucky.matches(chosen, faces))
    }

    pub(super) fn judge(&self, faces: &[i32], total: i32) -> Throw {
        let rolled_rank = self.scale.rank_of(total).unwrap_or(self.scale.last_rank());
        let final_rank = rolled_rank - self.shift.value();
        let lucky = self.is_lucky(faces).then_some(self.lucky.meaning);
        Throw {
            sides: self.scale.sides.clone(),
            faces: faces.to_vec(),
            total,
            rolled_rank,
            final_rank,
            shown_rank: final_rank.clamp(0, self.scale.last_rank()),
            passed: self.scale.passes(rolled_rank, self.shift.value()) || lucky == Some(Meaning::Critical),
            lucky,
            typed: false,
        }
    }

    /// What a typed total could have been, where that decides the verdict: each answer, with what to type for it.
    pub fn faces_to_ask(&self, typed: &str) -> Vec<(String, String)> {
        let total = numbers_in(typed).first().copied().filter(|_| numbers_in(typed).len() == 1);
        let Some(total) = total.filter(|_| self.lucky.meaning != Meaning::Nothing) else { return Vec::new() };
        let as_typed = |faces: &[i32]| faces.iter().map(i32::to_string).collect::<Vec<_>>().join(" ");
        let lucky = self.lucky_faces.iter().filter(|faces| faces.iter().sum::<i32>() == total);
        let mut answers: Vec<_> = lucky.map(|faces| (self.lucky.describe(faces), as_typed(faces))).collect();
        answers.extend((!answers.is_empty()).then(|| ("Other faces".into(), format!("{total} {NOT_LUCKY}"))));
        answers
    }

    /// Rolls, unless the player has typed the faces (`4 3`) or their total (`7`).
    pub fn throw(&self, typed: &str, rng: &mut dyn Rng) -> Result<Throw, Refusal> {
        let sides = &self.scale.sides;
        if typed.trim().is_empty() {
            let faces: Vec<i32> = sides.iter().map(|&sides| roll_die(sides, rng)).collect();
            return Ok(self.judge(&faces, faces.iter().sum()));
        }
        if !self.faces_to_ask(typed).is_empty() {
            return refuse(format!("{} could be the Lucky Number. Say which faces it was.", typed.trim()));
        }
        let numbers = numbers_in(typed.trim_end().trim_end_matches(NOT_LUCKY));
        let on_the_dice = |faces: &[i32]| faces.iter().zip(sides).all(|(face, &sides)| (1..=sides).contains(face));
        let throw = match numbers.as_slice() {
            &[total] => self.judge(&[], Roll::typed(Typed::total(total), &self.scale.pool()?)?.total),
            faces if faces.len() == sides.len() && on_the_dice(faces) => self.judge(faces, faces.iter().sum()),
            _ => {
                let order = if sides.iter().all(|it| *it == sides[0]) { "" } else { " in that order" };
                let (dice, lowest, highest) = (self.scale.dice_name(), sides.len(), sides.iter().sum::<i32>());
                return refuse(format!(
                    "{dice} cannot show that. Enter each face{order}, or their total, from {lowest} to {highest}."
                ));
            }
        };
        Ok(Throw { typed: true, ..throw })
    }
}
