//! What a Lucky Number party is given: after an encounter, or at any time.

use serde::{Deserialize, Serialize};

use crate::basics::{RecordId, Refusal, RowId, or_else, refuse, rows};
use crate::lucky::Prize;
use crate::sheet::LogEntry;
use crate::table::combatants::{Combatants, Rolls, Sheets};

/// It waits until it is given or declined.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PendingPrize {
    pub id: RowId,
    /// What it is for.
    pub name: String,
    pub winners: Vec<RecordId>,
    pub each: Prize,
}

rows!(PendingPrize);

/// The party's saved Lucky Number characters.
pub fn lucky_players(at: Combatants) -> Vec<RecordId> {
    at.all().filter(|it| it.stays() && it.lucky().is_some()).filter_map(|it| it.saved_id()).collect()
}

impl PendingPrize {
    /// Returns an entry for each one's log.
    pub fn give(&self, sheets: &mut dyn Sheets) -> Result<Rolls, Refusal> {
        if self.each.is_empty() {
            return refuse("Say what each of them gets.");
        }
        let (note, mut logged) = (or_else(&self.name, "A reward"), Rolls::new());
        for &id in &self.winners {
            let Some(game) = sheets.lucky(id).and_then(|it| sheets.game(it.game)).cloned() else { continue };
            sheets.lucky_mut(id).into_iter().for_each(|sheet| sheet.win(&self.each, &game, note));
            logged.push((id, LogEntry::of_event(&self.each.in_words(Some(&game)), note.into())));
        }
        if logged.is_empty() { refuse("There is no Lucky Number character to give it to.") } else { Ok(logged) }
    }
}
