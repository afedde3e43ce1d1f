//! The scores, checked against their printed dice.

use super::state::Reading;
use crate::basics::{Choice, listed};
use crate::exchange::stat_block::syntax::attributes::{Printed, Score};
use crate::woin::{Attribute, Kind, Power, lowest_score};

impl Reading<'_> {
    /// Says whether it was taken. A second, different score is not.
    pub fn take_attribute(&mut self, Printed { attribute, name, score }: Printed) -> bool {
        if attribute == Attribute::Mag && matches!(score, Score::Points(0, None | Some(0)) | Score::OnlyDice((0, 0))) {
            return true;
        } else if self.attributes.contains(&attribute) {
            let (points, dice) = (self.sheet.score(attribute), self.sheet.attribute_dice(attribute));
            let is_the_same = match score {
                Score::Points(again, printed) => again == points && printed.is_none_or(|it| it == dice),
                Score::OnlyDice(again) => again == (dice, 0),
                Score::Mistyped => false,
            };
            return attribute != Attribute::Mag && is_the_same;
        }
        let score = match score {
            Score::Points(points, dice) => self.checked_score(name, (points, dice)),
            Score::Mistyped => return false,
            Score::OnlyDice(pool) => {
                self.only_in_dice.push(name.into());
                let dice = self.whole_dice(name, pool);
                self.within(name, lowest_score(dice.min(9999)), 999)
            }
        };
        self.attributes.push(attribute);
        self.sheet.set_score(attribute, score);
        self.sheet.power = Power::named(name).unwrap_or(self.sheet.power);
        true
    }

    /// The score outranks its bracket.
    pub fn checked_score(&mut self, name: &str, (score, printed): (i32, Option<i32>)) -> i32 {
        let dice = crate::woin::dice(score);
        if let Some(printed) = printed.filter(|printed| *printed != dice && score <= 999) {
            self.warnings.push(format!("{name} {score} is {dice}d6, not the printed {printed}d6."));
        }
        self.within(name, score, 999)
    }

    /// Says which were guessed at.
    pub fn settle_attributes(&mut self) {
        if !self.only_in_dice.is_empty() {
            let names = listed(&self.only_in_dice, usize::MAX);
            self.warnings
                .push(format!("Only dice are printed for {names}, so each has the lowest score that gives them."));
        }
        for &attribute in Attribute::ALL.iter().filter(|attribute| !self.attributes.contains(attribute)) {
            match attribute {
                Attribute::Mag => {}
                Attribute::Rep if self.sheet.kind == Kind::Npc => self.sheet.set_score(attribute, 0),
                _ => self.warnings.push(format!("No {} score was found, so it is 3.", attribute.label())),
            }
        }
    }
}
