//! The XP for a fight that has ended.

use serde::{Deserialize, Serialize};

use crate::basics::{Choice, RecordId, RowId, or_else, rows};
use crate::sheet::LogEntry;
use crate::table::combatants::{Rolls, Sheets};
use crate::table::encounters::FoeGroup;
use crate::woin::{Difficulty, Kind};

/// It waits until it is given or declined.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Reward {
    pub id: RowId,
    /// What the fight was called.
    pub fight: String,
    /// The saved characters who were in it.
    pub fighters: Vec<RecordId>,
    /// As they were before any harm, for a forecast of how hard it was.
    pub foes: Vec<FoeGroup>,
}

rows!(Reward);

/// One character's share.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Award {
    pub character: RecordId,
    pub name: String,
    pub xp: i32,
}

impl Reward {
    /// For the players' characters among them who live.
    pub fn awards(&self, difficulty: Difficulty, sheets: &dyn Sheets) -> Vec<Award> {
        let award = |&character: &RecordId| {
            let sheet = sheets.woin(character).filter(|it| it.kind == Kind::Player && !it.is_dead())?;
            Some(Award { character, name: or_else(&sheet.name, "Unnamed").into(), xp: difficulty.xp_for(sheet) })
        };
        self.fighters.iter().filter_map(award).collect()
    }

    /// Returns an entry for each player's log.
    pub(in crate::table) fn give(&self, difficulty: Difficulty, sheets: &mut dyn Sheets) -> Rolls {
        let note = format!("{} ({})", self.fight, difficulty.label().to_lowercase());
        record(&self.awards(difficulty, sheets), &note, sheets)
    }
}

/// Puts each in its character's ledger, and returns an entry for their log.
pub(super) fn record(awards: &[Award], note: &str, sheets: &mut dyn Sheets) -> Rolls {
    let mut logged = Rolls::new();
    for &Award { character, xp, .. } in awards.iter().filter(|it| it.xp > 0) {
        sheets.woin_mut(character).into_iter().for_each(|sheet| sheet.record_xp(note, xp));
        logged.push((character, LogEntry::of_event(&format!("{xp} XP"), note.into())));
    }
    logged
}
