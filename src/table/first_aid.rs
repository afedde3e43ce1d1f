//! One character halting another's dying countdown.

use rand::Rng;

use super::Sheets;
use crate::basics::{RecordId, Refusal};
use crate::sheet::LogEntry;
use crate::woin::{Attribute, Character, Check};

impl Character {
    /// The check that a helper with this skill, or with a blank none, makes to save this character.
    pub(crate) fn first_aid_check(&self, skill: &str) -> Check {
        Check { target: Some(self.first_aid_target().into()), ..Check::of(Attribute::Log, skill) }
    }
}

/// Rolls the helper's check, and on a success halts the patient's countdown. The roll belongs in the helper's log.
pub fn give_first_aid(
    sheets: &mut dyn Sheets,
    helper: RecordId,
    patient: RecordId,
    skill: &str,
    rng: &mut dyn Rng,
) -> Result<LogEntry, Refusal> {
    let check = sheets.woin(patient).ok_or("That patient is gone.")?.first_aid_check(skill);
    let outcome = check.roll(sheets.woin_mut(helper).ok_or("That helper is gone.")?, None, rng)?;
    if let Some(patient) = sheets.woin_mut(patient).filter(|_| outcome.verdict.succeeded() == Some(true)) {
        patient.stabilise();
    }
    Ok(LogEntry { title: "First aid".into(), ..LogEntry::of_outcome(outcome, None) })
}
