//! Springing a trap.

use rand::{Rng, SeedableRng};

use super::attacks::Aim;
use super::pending::PendingHit;
use super::table::Table;
use crate::basics::{RecordId, Refusal, RowId, Rows, refuse};
use crate::dice::Generator;
use crate::table::combatants::{HitChance, Occupant, Rolls, Seats, Sheets};
use crate::table::encounters::Hazard;
use crate::table::roster::Side;
use crate::table::woin::WoinAim;
use crate::woin::{ActionKey, Check, Holder};

/// The owner of a roll that is nobody's, which only the table's log gets.
pub(super) fn nobody() -> RecordId {
    RecordId::default()
}

impl Table {
    /// The seats with one more, for the length of a roll, and its action aimed from there.
    fn with_a_seat_for(&self, hazard: &Hazard, nth: u16, rng: &mut dyn Rng) -> Result<(Seats, WoinAim), Refusal> {
        let (sheet, mut seats) = (hazard.as_sheet(), self.seats.clone());
        let key = ActionKey { holder: Holder::Exploit, row: sheet.exploits[0].id, nth: Some(nth) };
        let check = Check::of_action(&sheet, key.into());
        let sheet = self.originals.clone().copy_of(sheet.into());
        let attacker = seats.add(Occupant::Copy { id: nobody(), number: 0.into(), sheet }, Side::Foe, rng)?;
        Ok((seats, WoinAim { attacker, check, area: true, ..WoinAim::default() }))
    }

    fn hazard(&self, id: RowId) -> Result<&Hazard, Refusal> {
        self.hazards.row(id).ok_or_else(|| "That hazard is no longer at the table.".into())
    }

    /// The exact chance of one of its actions against each who could be caught.
    pub fn chances_of_hazard(&self, id: RowId, nth: u16, sheets: &dyn Sheets) -> Result<Vec<HitChance>, Refusal> {
        let rng = &mut Generator::seed_from_u64(0);
        let (seats, aim) = self.with_a_seat_for(self.hazard(id)?, nth, rng)?;
        let mut chances = aim.chances(seats.with(sheets))?;
        chances.retain(|it| it.seat != aim.attacker);
        Ok(chances)
    }

    /// A hit waits to be applied, as any other does.
    pub fn spring_hazard(
        &mut self,
        (id, nth): (RowId, u16),
        caught: &[RowId],
        sheets: &mut dyn Sheets,
        rng: &mut dyn Rng,
        rolls: &mut Rolls,
    ) -> Result<PendingHit, Refusal> {
        if caught.is_empty() {
            return refuse("Tap whoever is caught.");
        }
        let (seats, aim) = self.with_a_seat_for(self.hazard(id)?, nth, rng)?;
        let (seat, aim) = (aim.attacker, WoinAim { targets: caught.to_vec(), ..aim });
        self.seats = seats;
        let hit = self.roll_attack(&Aim::Woin(aim), sheets, rng, rolls);
        self.seats.retain(|it| it.id != seat);
        hit
    }
}
