//! What a Lucky Number challenge does to the sheets of those in it.

use rand::Rng;

use crate::basics::{RecordId, Refusal, RowId, Rows, refuse};
use crate::lucky::{Challenge, ChallengeKind};
use crate::sheet::LogEntry;
use crate::table::combatants::{Combatant, Combatants, Rolls, Sheets};
use crate::table::roster::Side;

/// The Lucky Number characters on the party's side who are able to take part, in one game or in any.
pub fn lucky_party(game: Option<RecordId>, at: Combatants) -> Vec<RecordId> {
    let plays = |it: Combatant| it.lucky().is_some_and(|(sheet, _)| game.is_none_or(|game| game == sheet.game));
    let able = at.all().filter(|it| it.side != Side::Foe && plays(*it) && it.can_be_attacked());
    able.filter_map(|it| it.actor()).collect()
}

/// Rolls a round, and marks what each character used.
pub fn roll_challenge(challenge: &mut Challenge, sheets: &mut dyn Sheets, rng: &mut dyn Rng) -> Result<Rolls, Refusal> {
    challenge.check_that_all_can_fight(sheets)?;
    let round = challenge.roll(sheets, rng)?;
    challenge.note_who_is_out(sheets);
    let game = sheets.game(challenge.game).cloned().unwrap_or_default();
    let mut rolls = Rolls::new();
    for placing in round.placings.into_iter().filter(|_| challenge.kind != ChallengeKind::Initiative) {
        let Some((id, throw)) = placing.character.zip(placing.throw) else { continue };
        if let Some((character, value)) = sheets.lucky_mut(id).zip(placing.rolled) {
            character.mark_used(&game, value);
        }
        let title = format!("{}: {}", challenge.title(), placing.using);
        rolls.push((id, LogEntry::of_throw(&title, throw, None)));
    }
    Ok(rolls)
}

/// Takes the damage that an entrant was dealt off one of their monitor values, once.
pub fn apply_challenge_damage(
    challenge: &mut Challenge,
    [round, placing]: [RowId; 2],
    monitor: RowId,
    sheets: &mut dyn Sheets,
) -> Result<(), Refusal> {
    let monitor = sheets.game(challenge.game).and_then(|game| game.active_monitor(Some(monitor)));
    let monitor = monitor.cloned().ok_or("Choose a monitor value.")?;
    let placing = challenge.rounds.row_mut(round).and_then(|round| round.placings.row_mut(placing));
    let placing = placing.ok_or("That round is no longer in the challenge.")?;
    if placing.damage_applied {
        return refuse("That damage has already been applied.");
    }
    let character = placing.character.and_then(|id| sheets.lucky_mut(id)).ok_or("That character has been deleted.")?;
    character.take_damage(&monitor, placing.damage_taken.get());
    placing.damage_applied = true;
    challenge.note_who_is_out(sheets);
    Ok(())
}
