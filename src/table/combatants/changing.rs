//! Changing the sheet in a seat. A copy's changes stay with its seat, and anyone else's go to their saved sheet.

use super::copy::Seats;
use super::sheet::Sheets;
use crate::basics::{RecordId, Refusal, RowId, Rows};
use crate::table::roster::LEFT;
use crate::{lucky, woin};

const NO_SHEET: &str = "That character has been deleted, or is of another game, so nothing was changed.";

impl Seats {
    /// Whose log a seat's rolls go in.
    pub(in crate::table) fn actor(&self, seat: RowId) -> Result<RecordId, Refusal> {
        self.row(seat).and_then(|seat| seat.actor()).ok_or_else(|| LEFT.into())
    }

    pub fn change_woin<T>(
        &mut self,
        seat: RowId,
        sheets: &mut dyn Sheets,
        change: impl FnOnce(&mut woin::Character) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let actor = self.actor(seat)?;
        let Some(copy) = self.row_mut(seat).and_then(|seat| seat.copy_mut()) else {
            return change(sheets.woin_mut(actor).ok_or(NO_SHEET)?);
        };
        let mut sheet = copy.sheet().woin().ok_or(NO_SHEET)?.clone();
        change(&mut sheet).inspect(|_| copy.set(sheet.into()))
    }

    pub fn change_lucky<T>(
        &mut self,
        seat: RowId,
        sheets: &mut dyn Sheets,
        change: impl FnOnce(&mut lucky::Character) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let actor = self.actor(seat)?;
        let Some(copy) = self.row_mut(seat).and_then(|seat| seat.copy_mut()) else {
            return change(sheets.lucky_mut(actor).ok_or(NO_SHEET)?);
        };
        let mut sheet = copy.sheet().lucky().ok_or(NO_SHEET)?.clone();
        change(&mut sheet).inspect(|_| copy.set(sheet.into()))
    }
}
