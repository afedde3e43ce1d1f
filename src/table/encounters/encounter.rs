//! Fights that are prepared ahead, and run any number of times.

use serde::{Deserialize, Serialize};

use crate::basics::{Int, Refusal, RowId, Rows, listed, or_else, refuse, rows};
use crate::table::combatants::{Combatants, Originals, SheetCopy};
use crate::table::roster::{MOST_SEATS, Side};

const MOST: i32 = MOST_SEATS as i32;

/// Some foes that are all alike.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FoeGroup {
    pub id: RowId,
    pub foe: SheetCopy,
    /// Private, so that only the encounter sets it, within its limit.
    count: Int<1, MOST>,
    /// They fight on the party's side.
    pub allied: bool,
}

/// Foes under a name. Running it never changes it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Encounter {
    pub id: RowId,
    pub name: String,
    pub groups: Vec<FoeGroup>,
}

rows!(FoeGroup, Encounter);

impl FoeGroup {
    pub fn count(&self) -> i32 {
        self.count.get()
    }

    pub fn side(&self) -> Side {
        if self.allied { Side::Ally } else { Side::Foe }
    }

    /// Its name, and whether it is on the party's side.
    pub fn title(&self) -> String {
        format!("{}{}", or_else(self.foe.sheet().name(), "Unnamed"), if self.allied { " (ally)" } else { "" })
    }
}

impl Encounter {
    /// The foes and allies who are at a table, as they were before any harm.
    pub(in crate::table) fn of_those_at(at: Combatants, originals: &mut Originals) -> Result<Self, Refusal> {
        let mut encounter = Self::default();
        for (sheet, side) in at.all().filter(|it| !it.stays()).filter_map(|it| Some((it.sheet()?, it.side))) {
            encounter.add(originals.copy_of(sheet.fresh(at.sheets)?), side == Side::Ally)?;
        }
        Ok(encounter)
    }

    /// Its name, or a stand-in.
    pub fn title(&self) -> &str {
        or_else(&self.name, "Unnamed encounter")
    }

    pub fn size(&self) -> i32 {
        self.groups.iter().map(FoeGroup::count).sum()
    }

    /// One more, in the group of its like if there is one.
    pub(in crate::table) fn add(&mut self, foe: SheetCopy, allied: bool) -> Result<(), Refusal> {
        if self.size() >= MOST {
            return refuse(format!("An encounter holds at most {MOST}."));
        }
        match self.groups.iter_mut().find(|it| it.allied == allied && it.foe.sheet().is_like(foe.sheet())) {
            Some(group) => group.count.shift(1),
            None => self.groups.push(FoeGroup { foe, allied, ..FoeGroup::default() }),
        }
        Ok(())
    }

    /// The most that one group can number, beside the others.
    pub fn room_for(&self, group: RowId) -> i32 {
        self.groups.row(group).map_or(0, FoeGroup::count) + (MOST - self.size()).max(0)
    }

    /// It stops where the encounter is full.
    pub fn set_count(&mut self, group: RowId, count: i32) {
        let count = count.min(self.room_for(group));
        self.groups.row_mut(group).into_iter().for_each(|group| group.count = count.into());
    }

    /// How many go by this name.
    pub fn copies_of(&self, name: &str) -> usize {
        self.groups.iter().filter(|it| it.foe.sheet().name() == name).map(|it| it.count() as usize).sum()
    }

    /// Such as "Bandit × 4 and Bandit Lord".
    pub fn summary(&self) -> String {
        let counted =
            |it: &FoeGroup| if it.count() == 1 { it.title() } else { format!("{} × {}", it.title(), it.count()) };
        or_else(&listed(&self.groups.iter().map(counted).collect::<Vec<_>>(), 6), "No foes yet").into()
    }
}
