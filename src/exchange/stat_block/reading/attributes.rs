//! The scores, checked against their printed dice.

use super::state::Reading;
use crate::basics::Choice;
use crate::exchange::stat_block::syntax::attributes::Printed;
use crate::woin::{Attribute, Kind, Power};

impl Reading {
    /// Says whether it was taken. A second, different score is not.
    pub fn take_attribute(&mut self, Printed { attribute, name, score }: Printed) -> bool {
        let score = score.unwrap_or((0, None));
        if attribute == Attribute::Mag && score.0 == 0 {
            return true;
        } else if self.attributes.contains(&attribute) {
            return attribute != Attribute::Mag && score.0 == self.sheet.score(attribute);
        }
        self.attributes.push(attribute);
        let score = self.checked_score(name, score);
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

    pub fn settle_missing_attributes(&mut self) {
        for &attribute in Attribute::ALL.iter().filter(|attribute| !self.attributes.contains(attribute)) {
            match attribute {
                Attribute::Mag => {}
                Attribute::Rep if self.sheet.kind == Kind::Npc => self.sheet.set_score(attribute, 0),
                _ => self.warnings.push(format!("No {} score was found, so it is 3.", attribute.label())),
            }
        }
    }
}
