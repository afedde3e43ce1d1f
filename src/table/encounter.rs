//! Fights that are prepared ahead, and run any number of times.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::foes::{MOST_SEATS, unused_id};
use super::{Sheets, Side, Table};
use crate::basics::{
    CopyOnWrite, Int, RecordId, Refusal, RowId, Rows, Saved, listed, or_else, refuse, rows, without_row_ids,
};
use crate::lucky::{self, Game};
use crate::woin::Character;

/// Some foes that are all alike.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Band {
    pub id: RowId,
    pub sheet: CopyOnWrite<Character>,
    /// In the place of `sheet`, for Lucky Number foes.
    pub lucky_sheet: Option<CopyOnWrite<lucky::Character>>,
    pub count: Int<1, 99>,
    /// They fight on the party's side.
    pub allied: bool,
}

/// Foes under a name. Running it never changes it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Encounter {
    pub id: RowId,
    pub name: String,
    pub bands: Vec<Band>,
}

rows!(Band, Encounter);

impl Band {
    fn name(&self) -> &str {
        self.lucky_sheet.as_ref().map_or(&self.sheet.name, |it| &it.name)
    }

    /// Whether the two differ in nothing but their counts, and the ids that saving gives to rows.
    fn is_like(&self, other: &Self) -> bool {
        let content = |band: &Self| {
            let mut json = Self { id: 0, count: 1.into(), ..band.clone() }.to_json();
            without_row_ids(&mut json);
            json
        };
        self.name() == other.name() && content(self) == content(other)
    }

    /// Its name, and whether it is on the party's side.
    pub fn title(&self) -> String {
        format!("{}{}", or_else(self.name(), "Unnamed"), if self.allied { " (ally)" } else { "" })
    }
}

impl Encounter {
    /// Its name, or a stand-in.
    pub fn title(&self) -> &str {
        or_else(&self.name, "Unnamed encounter")
    }

    /// One more, in the band of its like if there is one.
    pub fn add(&mut self, of: &Character, allied: bool) -> Result<(), Refusal> {
        self.add_band(Band { sheet: of.fresh_copy().into(), allied, ..Band::default() })
    }

    /// The same for a Lucky Number character.
    pub fn add_lucky(&mut self, of: &lucky::Character, game: &Game, allied: bool) -> Result<(), Refusal> {
        self.add_band(Band { lucky_sheet: Some(of.fresh_copy(game).into()), allied, ..Band::default() })
    }

    fn add_band(&mut self, one: Band) -> Result<(), Refusal> {
        if self.bands.iter().map(|band| band.count.get() as usize).sum::<usize>() >= MOST_SEATS {
            return refuse(format!("An encounter holds at most {MOST_SEATS}."));
        }
        match self.bands.iter_mut().find(|band| band.is_like(&one)) {
            Some(band) => band.count.shift(1),
            None => self.bands.push(one),
        }
        Ok(())
    }

    /// How many go by this name.
    pub fn copies_of(&self, name: &str) -> usize {
        self.bands.iter().filter(|band| band.name() == name).map(|band| band.count.get() as usize).sum()
    }

    /// Such as "Bandit × 4 and Bandit Lord".
    pub fn summary(&self) -> String {
        let counted = |band: &Band| {
            if band.count.get() == 1 { band.title() } else { format!("{} × {}", band.title(), band.count.get()) }
        };
        or_else(&listed(&self.bands.iter().map(counted).collect::<Vec<_>>(), 6), "No foes yet").into()
    }
}

impl Table {
    /// The Lucky Number game that more foes are likely to be of, in an encounter or at the table. `None` is WOIN.
    pub(crate) fn likely_game(&self, encounter: Option<RowId>, sheets: &dyn Sheets) -> Option<RecordId> {
        match encounter.and_then(|id| self.encounters.row(id)?.bands.last()) {
            Some(band) => band.lucky_sheet.as_ref().map(|sheet| sheet.game),
            None => self.lucky_game(sheets).and(self.seats.iter().find_map(|seat| Some(seat.lucky(sheets)?.0.game))),
        }
    }

    /// A new encounter with no foes.
    pub fn prepare_encounter(&mut self, rng: &mut dyn Rng) -> RowId {
        let id = unused_id(&self.encounters, rng);
        self.encounters.push(Encounter { id, ..Encounter::default() });
        id
    }

    /// The foes and allies who are at the table, as they were before any harm.
    pub(crate) fn foes_as_encounter(&self, sheets: &dyn Sheets) -> Result<Encounter, Refusal> {
        let mut kept = Encounter { name: self.fight.clone(), ..Encounter::default() };
        for seat in self.seats.iter().filter(|seat| seat.fights_for(sheets) != Side::Party) {
            let allied = seat.fights_for(sheets) == Side::Ally;
            seat.look(sheets).map(|sheet| kept.add(&sheet, allied)).transpose()?;
            seat.lucky(sheets).map(|(sheet, game)| kept.add_lucky(sheet, game, allied)).transpose()?;
        }
        Ok(kept)
    }

    /// Keeps them as a new encounter.
    pub fn keep_as_encounter(&mut self, sheets: &dyn Sheets, rng: &mut dyn Rng) -> Result<RowId, Refusal> {
        let kept = Encounter { id: unused_id(&self.encounters, rng), ..self.foes_as_encounter(sheets)? };
        if kept.bands.is_empty() {
            return refuse("There are no foes at the table to keep.");
        }
        self.encounters.push(kept.clone());
        Ok(kept.id)
    }

    /// Seats its foes, all fresh. They take the place of any who wait at the table, but join a fight that is running.
    pub fn run_encounter(&mut self, id: RowId, sheets: &dyn Sheets, rng: &mut dyn Rng) -> Result<(), Refusal> {
        let encounter = self.encounters.row(id).ok_or("That encounter has been deleted.")?.clone();
        if encounter.bands.is_empty() {
            return refuse("That encounter has no foes yet. Edit it, and add some.");
        }
        if !self.is_fighting() {
            self.clear_foes(sheets);
        }
        if self.fight.is_empty() {
            self.fight = encounter.name.trim().into();
        }
        for band in &encounter.bands {
            let side = if band.allied { Side::Ally } else { Side::Foe };
            for _ in 0..band.count.get() {
                match &band.lucky_sheet {
                    Some(sheet) => self.add_lucky_copy(sheet, side, sheets, rng)?,
                    None => self.add_copy(&band.sheet, side, sheets, rng)?,
                };
            }
        }
        Ok(())
    }
}
