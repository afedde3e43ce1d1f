//! One character halting another's dying countdown.

use rand::Rng;

use crate::basics::{RecordId, Refusal};
use crate::sheet::LogEntry;
use crate::table::combatants::Sheets;
use crate::woin::Check;

/// Rolls the helper's check, and on a success halts the patient's countdown. The roll belongs in the helper's log.
pub fn give_first_aid(
    sheets: &mut dyn Sheets,
    helper: RecordId,
    patient: RecordId,
    skill: &str,
    rng: &mut dyn Rng,
) -> Result<LogEntry, Refusal> {
    let check = Check::first_aid(sheets.woin(patient).ok_or("That patient is gone.")?, skill);
    let outcome = check.roll(sheets.woin_mut(helper).ok_or("That helper is gone.")?, None, rng)?;
    if let Some(patient) = sheets.woin_mut(patient).filter(|_| outcome.verdict.succeeded() == Some(true)) {
        patient.stabilise();
    }
    Ok(LogEntry { title: "First aid".into(), ..LogEntry::of_outcome(outcome, None) })
}
