//! Coming to the table, and leaving it.

use rand::Rng;

use super::table::Table;
use crate::basics::{RecordId, Refusal, RowId, Rows, refuse};
use crate::table::combatants::{Occupant, Sheet, Sheets, number_last};
use crate::table::roster::Side;
use crate::table::woin::house_rules;
use crate::woin::{Character, Kind};

impl Table {
    fn seat(
        &mut self,
        occupant: Occupant,
        side: Side,
        sheets: &dyn Sheets,
        rng: &mut dyn Rng,
    ) -> Result<RowId, Refusal> {
        let id = self.seats.add(occupant, side, rng)?;
        number_last(&mut self.seats, id, sheets);
        self.fight.iter_mut().for_each(|fight| fight.welcome(id));
        Ok(id)
    }

    /// Seats the sheet itself, so that its wounds last. An NPC who is here already comes again as an ally, and a copy.
    pub fn join_party(&mut self, id: RecordId, sheets: &dyn Sheets, rng: &mut dyn Rng) -> Result<RowId, Refusal> {
        if self.seats.saved().contains(&id) {
            let npc = sheets.woin(id).filter(|it| it.kind == Kind::Npc).ok_or("They are at the table already.")?;
            return self.add_copy(&npc.clone().into(), Side::Ally, sheets, rng);
        }
        let name = sheets.woin(id).map(|it| &it.name).or_else(|| Some(&sheets.lucky(id)?.name));
        let name = name.ok_or("That character has been deleted.")?.clone();
        self.seat(Occupant::Saved { id, name }, Side::Party, sheets, rng)
    }

    /// Someone with no sheet, who has only a place in the turn order.
    pub fn add_name(
        &mut self,
        name: &str,
        side: Side,
        sheets: &dyn Sheets,
        rng: &mut dyn Rng,
    ) -> Result<RowId, Refusal> {
        if name.trim().is_empty() {
            return refuse("Give them a name.");
        }
        self.seat(Occupant::Name(name.trim().into()), side, sheets, rng)
    }

    /// Seats a fresh copy of a sheet, under the table's house rules. Those that share a name are numbered.
    pub fn add_copy(
        &mut self,
        of: &Sheet,
        side: Side,
        sheets: &dyn Sheets,
        rng: &mut dyn Rng,
    ) -> Result<RowId, Refusal> {
        let mut sheet = self.originals.copy_of(of.fresh(sheets)?);
        if let Some((own, rules)) = sheet.sheet().woin().zip(house_rules(self.seats.with(sheets))) {
            sheet.set(Character { house_rules: rules.clone(), ..own.clone() }.into());
        }
        self.seat(Occupant::Copy { id: RecordId::random(rng), number: 0.into(), sheet }, side, sheets, rng)
    }

    /// A hit that waits for them goes too.
    pub fn unseat(&mut self, seat: RowId, sheets: &dyn Sheets, rng: &mut dyn Rng) {
        self.sit_out(seat, true, sheets, rng);
        self.seats.retain(|other| other.id != seat);
    }

    /// Takes a seat out of the fight, or back in. If it was their turn, the next one has it.
    pub fn sit_out(&mut self, seat: RowId, out: bool, sheets: &dyn Sheets, rng: &mut dyn Rng) {
        self.seats.row_mut(seat).into_iter().for_each(|seat| seat.sitting_out = out);
        self.fight.iter_mut().filter(|_| !out).for_each(|fight| fight.welcome(seat));
        self.leave_no_turn_empty(sheets, rng);
    }
}
