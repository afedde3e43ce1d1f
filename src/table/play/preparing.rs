//! Making encounters, and running them.

use rand::Rng;

use super::initiative::roll_initiative;
use super::table::Table;
use crate::basics::{RecordId, Refusal, RowId, Rows, refuse, unused_id};
use crate::table::combatants::{Sheet, Sheets};
use crate::table::encounters::{Encounter, FoeGroup, Hazard};
use crate::table::roster::MOST_SEATS;
use crate::woin::Countdown;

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
        let foes = self.foes_as_encounter(sheets)?.copied_to(&mut self.originals);
        if foes.groups.is_empty() {
            return refuse("There are no foes at the table to keep.");
        }
        let id = unused_id(&self.encounters, rng);
        self.encounters.push(Encounter { id, ..foes });
        Ok(id)
    }

    /// The same, only to be looked at.
    pub fn foes_as_encounter(&self, sheets: &dyn Sheets) -> Result<Encounter, Refusal> {
        let mut groups = Encounter::of_those_at(self.seats.with(sheets), &mut self.originals.clone())?.groups;
        groups.extend(self.reinforcements.iter().cloned());
        let (name, notes) = (self.encounter_name.clone(), self.encounter_notes.clone());
        let (hazards, treasure) = (self.hazards.clone(), self.treasure.clone());
        Ok(Encounter { name, notes, groups, hazards, treasure, ..Encounter::default() })
    }

    /// Puts other foes, or other numbers of them, in an encounter or at the table before its fight.
    pub fn replace_foes(
        &mut self,
        encounter: Option<RowId>,
        with: &Encounter,
        sheets: &dyn Sheets,
        rng: &mut dyn Rng,
    ) -> Result<(), Refusal> {
        let groups = with.copied_to(&mut self.originals).groups;
        match encounter {
            Some(id) => self.encounters.row_mut(id).ok_or(DELETED)?.groups = groups,
            None if self.is_fighting() => {
                return refuse("The fight has begun, so its foes stay. Add or remove them one by one.");
            }
            None => {
                self.check_that_no_hit_waits_on_a_foe(sheets)?;
                self.seats.send_foes_away();
                self.reinforcements.clear();
                self.seat_groups(&groups, sheets, rng)?;
            }
        }
        Ok(())
    }

    /// Seats its foes, all fresh. They take the place of any who wait at the table, but join a fight that is running.
    pub fn run_encounter(&mut self, id: RowId, sheets: &dyn Sheets, rng: &mut dyn Rng) -> Result<(), Refusal> {
        let encounter = self.encounters.row(id).ok_or(DELETED)?.clone();
        if encounter.is_empty() {
            return refuse("That encounter has no foes yet. Edit it, and add some.");
        }
        if !self.is_fighting() {
            self.clear_foes(sheets)?;
        }
        if self.encounter_name.is_empty() {
            self.encounter_name = encounter.name.trim().into();
        }
        self.encounter_notes = format!("{}\n\n{}", self.encounter_notes, encounter.notes).trim().into();
        self.treasure.add(&encounter.treasure);
        self.hazards.extend(encounter.hazards.iter().map(|it| Hazard { id: 0, ..it.clone() }));
        for countdown in &encounter.countdowns {
            // Running it again starts its countdowns again.
            self.countdowns.retain(|it| it.name != countdown.name || it.name.is_empty());
            self.countdowns.push(Countdown { id: 0, ..countdown.clone() });
        }
        self.seat_groups(&encounter.groups, sheets, rng)
    }

    /// Reinforcements count their rounds from now.
    fn seat_groups(&mut self, groups: &[FoeGroup], sheets: &dyn Sheets, rng: &mut dyn Rng) -> Result<(), Refusal> {
        let size = |groups: &[FoeGroup]| groups.iter().map(|it| it.count() as usize).sum::<usize>();
        let (seated, coming) = (self.seats.len() + size(&self.reinforcements), size(groups));
        if seated + coming > MOST_SEATS {
            return refuse(format!(
                "A table seats at most {MOST_SEATS}. It has {seated}, and this encounter has {coming}. Take some out."
            ));
        }
        for group in groups {
            if group.round() == 1 {
                self.seat_group(group, sheets, rng)?;
                continue;
            }
            let mut later = group.copied_to(&mut self.originals);
            later.set_round(group.round() + self.round().max(1) - 1);
            self.reinforcements.push(later);
        }
        Ok(())
    }

    fn seat_group(&mut self, group: &FoeGroup, sheets: &dyn Sheets, rng: &mut dyn Rng) -> Result<(), Refusal> {
        (0..group.count()).try_for_each(|_| self.add_copy(group.foe.sheet(), group.side(), sheets, rng).map(drop))
    }

    pub(super) fn has_arrivals_by(&self, round: i32) -> bool {
        self.reinforcements.iter().any(|it| it.round() <= round)
    }

    /// As a round begins, with their initiative. Those for whom there are no seats go on waiting.
    pub(super) fn bring_in_reinforcements(
        &mut self,
        round: i32,
        sheets: &dyn Sheets,
        rng: &mut dyn Rng,
    ) -> Result<(), Refusal> {
        for group in self.reinforcements.clone().iter().filter(|it| it.round() <= round) {
            if self.seats.len() + group.count() as usize <= MOST_SEATS {
                self.bring_in(group.id, sheets, rng)?;
                roll_initiative(&mut self.seats, sheets, rng)?;
            }
        }
        Ok(())
    }

    /// One group of reinforcements, whether or not their round has come.
    pub fn bring_in(&mut self, group: RowId, sheets: &dyn Sheets, rng: &mut dyn Rng) -> Result<(), Refusal> {
        let at = self.reinforcements.iter().position(|it| it.id == group).ok_or("They have arrived already.")?;
        let group = self.reinforcements.remove(at);
        self.seat_group(&group, sheets, rng)
    }
}
