//! Making encounters, and running them.

use rand::Rng;

use super::table::Table;
use crate::basics::{RecordId, Refusal, RowId, Rows, refuse, unused_id};
use crate::table::combatants::{Sheet, Sheets};
use crate::table::encounters::Encounter;
use crate::table::roster::MOST_SEATS;

const DELETED: &str = "That encounter has been deleted.";

impl Table {
    /// The Lucky Number game that more foes are likely to be of, in an encounter or at the table. `None` is WOIN.
    pub(crate) fn likely_game(&self, encounter: Option<RowId>, sheets: &dyn Sheets) -> Option<RecordId> {
        let at = self.seats.with(sheets);
        match encounter.and_then(|id| self.encounters.row(id)?.groups.last()) {
            Some(group) => group.foe.sheet().lucky().map(|sheet| sheet.game),
            None => at.lucky_game().and(at.all().find_map(|it| Some(it.lucky()?.0.game))),
        }
    }

    /// A new encounter with no foes.
    pub fn prepare_encounter(&mut self, rng: &mut dyn Rng) -> RowId {
        let id = unused_id(&self.encounters, rng);
        self.encounters.push(Encounter { id, ..Encounter::default() });
        id
    }

    pub fn add_to_encounter(
        &mut self,
        id: RowId,
        foe: &Sheet,
        allied: bool,
        sheets: &dyn Sheets,
    ) -> Result<(), Refusal> {
        self.encounters.row_mut(id).ok_or(DELETED)?.add(self.originals.copy_of(foe.fresh(sheets)?), allied)
    }

    /// Keeps the foes and allies who are at the table as a new encounter, as they were before any harm.
    pub fn keep_as_encounter(&mut self, sheets: &dyn Sheets, rng: &mut dyn Rng) -> Result<RowId, Refusal> {
        let foes = Encounter::of_those_at(self.seats.with(sheets), &mut self.originals)?;
        if foes.groups.is_empty() {
            return refuse("There are no foes at the table to keep.");
        }
        let id = unused_id(&self.encounters, rng);
        self.encounters.push(Encounter { id, name: self.encounter_name.clone(), ..foes });
        Ok(id)
    }

    /// The same, only to be looked at.
    pub(crate) fn foes_as_encounter(&self, sheets: &dyn Sheets) -> Result<Encounter, Refusal> {
        let foes = Encounter::of_those_at(self.seats.with(sheets), &mut self.originals.clone())?;
        Ok(Encounter { name: self.encounter_name.clone(), ..foes })
    }

    /// Seats its foes, all fresh. They take the place of any who wait at the table, but join a fight that is running.
    pub fn run_encounter(&mut self, id: RowId, sheets: &dyn Sheets, rng: &mut dyn Rng) -> Result<(), Refusal> {
        let encounter = self.encounters.row(id).ok_or(DELETED)?.clone();
        if encounter.groups.is_empty() {
            return refuse("That encounter has no foes yet. Edit it, and add some.");
        }
        if !self.is_fighting() {
            self.clear_foes(sheets)?;
        }
        let (seated, coming) = (self.seats.len(), encounter.size() as usize);
        if seated + coming > MOST_SEATS {
            return refuse(format!(
                "A table seats at most {MOST_SEATS}. It has {seated}, and this encounter has {coming}. Take some out."
            ));
        }
        if self.encounter_name.is_empty() {
            self.encounter_name = encounter.name.trim().into();
        }
        for group in &encounter.groups {
            for _ in 0..group.count() {
                self.add_copy(group.foe.sheet(), group.side(), sheets, rng)?;
            }
        }
        Ok(())
    }
}
