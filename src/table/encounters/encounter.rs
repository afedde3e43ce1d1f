//! Fights that are prepared ahead, and run any number of times.

use serde::{Deserialize, Serialize};

use super::{Hazard, Treasure};
use crate::basics::{Int, Refusal, RowId, Rows, is_default, listed, or_else, refuse, rows};
use crate::lucky::Game;
use crate::table::combatants::{Combatants, Originals, SheetCopy};
use crate::table::roster::{MOST_SEATS, Side};
use crate::woin::Countdown;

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
    /// Reinforcements come once so many rounds have gone by.
    #[serde(skip_serializing_if = "is_default")]
    rounds_late: Int<0, 998>,
}

/// Foes under a name. Running it never changes it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Encounter {
    pub id: RowId,
    pub name: String,
    /// The name of the adventure that it is in. The order of the table's encounters is the adventure's.
    pub adventure: String,
    pub notes: String,
    pub groups: Vec<FoeGroup>,
    pub hazards: Vec<Hazard>,
    pub countdowns: Vec<Countdown>,
    #[serde(skip_serializing_if = "is_default")]
    pub treasure: Treasure,
}

rows!(FoeGroup, Encounter);

impl FoeGroup {
    pub fn count(&self) -> i32 {
        self.count.get()
    }

    pub fn side(&self) -> Side {
        if self.allied { Side::Ally } else { Side::Foe }
    }

    /// The one that they arrive in, from 1.
    pub fn round(&self) -> i32 {
        self.rounds_late.get() + 1
    }

    pub fn set_round(&mut self, round: i32) {
        self.rounds_late = (round - 1).into();
    }

    pub fn name(&self) -> &str {
        or_else(self.foe.sheet().name(), "Unnamed")
    }

    /// Its name, and whether it is on the party's side or comes later.
    pub fn title(&self) -> String {
        match (self.allied, self.round()) {
            (false, 1) => self.name().into(),
            (true, 1) => format!("{} (ally)", self.name()),
            (allied, round) => format!("{} ({}round {round})", self.name(), if allied { "ally, " } else { "" }),
        }
    }

    /// Such as "Bandit × 4".
    pub fn counted_title(&self) -> String {
        if self.count() == 1 { self.title() } else { format!("{} × {}", self.title(), self.count()) }
    }

    pub(in crate::table) fn copied_to(&self, originals: &mut Originals) -> Self {
        Self { id: 0, foe: originals.copy_of(self.foe.sheet().clone()), ..self.clone() }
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

    /// The Lucky Number game that it is for: its foes', or with none yet the party's.
    pub fn lucky_game<'a>(&self, at: Combatants<'a>) -> Option<&'a Game> {
        match self.groups.first() {
            Some(group) => at.sheets.game(group.foe.sheet().lucky()?.game),
            None => at.lucky_game(),
        }
    }

    pub fn size(&self) -> i32 {
        self.groups.iter().map(FoeGroup::count).sum()
    }

    /// One more, in the group of its like if there is one.
    pub(in crate::table) fn add(&mut self, foe: SheetCopy, allied: bool) -> Result<(), Refusal> {
        if self.size() >= MOST {
            return refuse(format!("An encounter holds at most {MOST}."));
        }
        let is_alike = |it: &FoeGroup| (it.allied, it.round()) == (allied, 1) && it.foe.sheet().is_like(foe.sheet());
        match self.groups.iter_mut().find(|it| is_alike(it)) {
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

    /// The most that its hostile groups can number together.
    pub(in crate::table) fn room_for_foes(&self) -> i32 {
        MOST - self.groups.iter().filter(|it| it.allied).map(FoeGroup::count).sum::<i32>()
    }

    /// The same, with so many in each group.
    pub(in crate::table) fn with_counts(&self, counts: &[i32]) -> Self {
        let group = |(it, &count): (&FoeGroup, &i32)| FoeGroup { count: count.into(), ..it.clone() };
        Self { groups: self.groups.iter().zip(counts).map(group).collect(), ..self.clone() }
    }

    /// The same, for another table.
    pub(in crate::table) fn copied_to(&self, originals: &mut Originals) -> Self {
        Self { groups: self.groups.iter().map(|it| it.copied_to(originals)).collect(), ..self.clone() }
    }

    /// Whether running it would put nothing on the table.
    pub(in crate::table) fn is_empty(&self) -> bool {
        let has_a_threat = !(self.groups.is_empty() && self.hazards.is_empty() && self.countdowns.is_empty());
        !has_a_threat && self.treasure.is_empty() && self.notes.trim().is_empty()
    }

    /// How many go by this name.
    pub fn copies_of(&self, name: &str) -> usize {
        self.groups.iter().filter(|it| it.foe.sheet().name() == name).map(|it| it.count() as usize).sum()
    }

    /// Such as "Bandit × 4 and Bandit Lord".
    pub fn foes_in_words(&self) -> String {
        listed(&self.groups.iter().map(FoeGroup::counted_title).collect::<Vec<_>>(), 6)
    }

    /// The same, with its hazards.
    pub fn summary(&self) -> String {
        let all =
            self.groups.iter().map(FoeGroup::counted_title).chain(self.hazards.iter().map(|it| it.title().into()));
        or_else(&listed(&all.collect::<Vec<_>>(), 6), "No foes yet").into()
    }
}
