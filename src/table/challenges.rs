//! What a Lucky Number challenge does to the sheets of those in it.

use rand::Rng;

use super::{Rolls, Seat, Sheets, Side, Table};
use crate::basics::{RecordId, Refusal, RowId, Rows, refuse};
use crate::lucky::{Challenge, ChallengeKind};
use crate::sheet::LogEntry;

const GONE: &str = "That challenge is no longer on the table.";

impl Table {
    /// It takes the place of one that is just the same, and was abandoned.
    pub fn start_challenge(&mut self, challenge: Challenge) {
        self.challenges.retain(|old| !old.repeats(&challenge));
        self.challenges.push(challenge);
    }

    /// The Lucky Number characters on the party's side who are able to take part, in one game or in any.
    pub fn lucky_party(&self, game: Option<RecordId>, sheets: &dyn Sheets) -> Vec<RecordId> {
        let plays = |seat: &&Seat| seat.lucky(sheets).is_some_and(|(it, _)| game.is_none_or(|game| game == it.game));
        let is_able = |seat: &&Seat| !seat.sitting_out && !seat.standing(sheets).is_finished();
        self.seats
            .iter()
            .filter(|it| it.fights_for(sheets) != Side::Foe)
            .filter(plays)
            .filter(is_able)
            .filter_map(Seat::actor)
            .collect()
    }

    /// Rolls a round, and marks what each character used.
    pub fn roll_challenge(&mut self, id: RowId, sheets: &mut dyn Sheets, rng: &mut dyn Rng) -> Result<Rolls, Refusal> {
        let challenge = self.challenges.row_mut(id).ok_or(GONE)?;
        let round = challenge.roll(sheets, rng)?;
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
    pub fn apply_damage(
        &mut self,
        [challenge, round, placing]: [RowId; 3],
        monitor: RowId,
        sheets: &mut dyn Sheets,
    ) -> Result<(), Refusal> {
        let challenge = self.challenges.row_mut(challenge).ok_or(GONE)?;
        let monitor = sheets
            .game(challenge.game)
            .and_then(|game| game.active_monitor(Some(monitor)))
            .cloned()
            .ok_or("Choose a monitor value.")?;
        let placing = challenge.rounds.row_mut(round).and_then(|round| round.placings.row_mut(placing)).ok_or(GONE)?;
        if placing.damage_applied {
            return refuse("That damage has already been applied.");
        }
        let character =
            placing.character.and_then(|id| sheets.lucky_mut(id)).ok_or("That character has been deleted.")?;
        character.take_damage(&monitor, placing.damage_taken.get());
        placing.damage_applied = true;
        Ok(())
    }
}
