//! What a Lucky Number character does that needs their game, or another sheet.

use rand::Rng;

use crate::basics::{RecordId, Refusal, RowId};
use crate::lucky::Test;
use crate::sheet::LogEntry;
use crate::table::combatants::Sheets;

/// Rolls a character's or an organisation's test, or takes the typed dice, and marks the value as used.
pub fn roll_test(
    sheets: &mut dyn Sheets,
    roller: RecordId,
    test: &Test,
    typed: &str,
    rng: &mut dyn Rng,
) -> Result<LogEntry, Refusal> {
    let game_id = sheets.lucky(roller).map(|it| it.game).or_else(|| sheets.organisation(roller).map(|it| it.game));
    let game = game_id.and_then(|id| sheets.game(id)).cloned().unwrap_or_default();
    let attempt = test.attempt(&game, sheets.lucky(roller), sheets)?;
    let entry = LogEntry::of_test(test, &attempt, attempt.throw(typed, rng)?);
    if let Some((character, value)) = sheets.lucky_mut(roller).zip(attempt.rolled) {
        character.mark_used(&game, value);
    }
    Ok(entry)
}

/// Raises the spender's own monitor value or, with an adversary, lowers theirs.
pub fn spend_success_points(
    sheets: &mut dyn Sheets,
    spender: RecordId,
    monitor: Option<RowId>,
    points: i32,
    adversary: Option<RecordId>,
) -> Result<(), Refusal> {
    let mut character = sheets.lucky(spender).cloned().ok_or("That character is gone.")?;
    let monitor = sheets.game(character.game).and_then(|game| game.active_monitor(monitor)).cloned();
    let adversary = match adversary {
        Some(id) => Some(sheets.lucky_mut(id).ok_or("That adversary is gone.")?),
        None => None,
    };
    character.spend_success(&monitor.ok_or("Choose a monitor value.")?, points, adversary)?;
    *sheets.lucky_mut(spender).ok_or("That character is gone.")? = character;
    Ok(())
}
