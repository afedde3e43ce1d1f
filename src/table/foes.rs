//! Foes are copies that live in their fight.

use rand::{Rng, RngExt};

use super::{Seat, Sheets, Side, Standing, Table};
use crate::basics::{RecordId, Refusal, RowId, Rows, or_else, refuse, same_name};
use crate::lucky;
use crate::woin::Character;

/// A table is one record, and every tap saves all of it.
pub(super) const MOST_SEATS: usize = 100;

impl Table {
    pub(super) fn add_seat(&mut self, seat: Seat, rng: &mut dyn Rng) -> Result<RowId, Refusal> {
        if self.seats.len() >= MOST_SEATS {
            return refuse(format!("A table seats at most {MOST_SEATS}. Remove someone first."));
        }
        let id = unused_id(&self.seats, rng);
        self.seats.push(Seat { id, ..seat });
        self.newcomers.extend(self.is_fighting().then_some(id));
        Ok(id)
    }

    /// Seats a fresh copy of a sheet, under the table's house rules. Those that share a name are numbered.
    pub fn add_copy(
        &mut self,
        of: &Character,
        side: Side,
        sheets: &dyn Sheets,
        rng: &mut dyn Rng,
    ) -> Result<RowId, Refusal> {
        let mut sheet = of.fresh_copy();
        sheet.house_rules = self.house_rules(sheets).unwrap_or(sheet.house_rules);

        self.add_numbered(Seat { sheet: Some(sheet.into()), side: Some(side), ..Seat::default() }, sheets, rng)
    }

    /// The same for a Lucky Number character.
    pub fn add_lucky_copy(
        &mut self,
        of: &lucky::Character,
        side: Side,
        sheets: &dyn Sheets,
        rng: &mut dyn Rng,
    ) -> Result<RowId, Refusal> {
        let sheet = of.fresh_copy(sheets.game(of.game).ok_or(NO_GAME)?);
        self.add_numbered(Seat { lucky_sheet: Some(sheet.into()), side: Some(side), ..Seat::default() }, sheets, rng)
    }

    fn add_numbered(&mut self, copy: Seat, sheets: &dyn Sheets, rng: &mut dyn Rng) -> Result<RowId, Refusal> {
        let (called, mut last) = (or_else(copy.sheet_name(sheets).unwrap_or_default(), "Unnamed"), 0);
        for seat in &mut self.seats {
            if seat.sheet_name(sheets).is_some_and(|name| same_name(or_else(name, "Unnamed"), called)) {
                seat.number = seat.number.max(1.into());
                last = seat.number.get().max(last);
            }
        }
        self.add_seat(Seat { number: if last == 0 { 0 } else { last + 1 }.into(), ..copy }, rng)
    }

    /// How many copies go by this name.
    pub fn copies_of(&self, name: &str) -> usize {
        self.seats.iter().filter_map(Seat::own_name).filter(|own| same_name(own, name)).count()
    }

    /// The Lucky Number games that its foes need, at the table or in an encounter.
    pub(crate) fn games_of_foes(&self) -> impl Iterator<Item = RecordId> {
        let prepared = self.encounters.iter().flat_map(|it| &it.bands).flat_map(|band| &band.lucky_sheet);
        self.seats.iter().flat_map(|seat| &seat.lucky_sheet).chain(prepared).map(|sheet| sheet.game)
    }

    /// Whether anyone is here who will leave when the fight ends.
    pub fn has_foes(&self, sheets: &dyn Sheets) -> bool {
        self.seats.iter().any(|seat| seat.fights_for(sheets) != Side::Party)
    }

    /// Once one side has nobody left on their feet, who has won.
    pub fn result(&self, sheets: &dyn Sheets) -> Option<&'static str> {
        let is_down = |foes: bool| {
            let mut side = self
                .seats
                .iter()
                .filter(|it| !it.sitting_out && (it.fights_for(sheets) == Side::Foe) == foes)
                .peekable();
            self.is_fighting() && side.peek().is_some() && side.all(|it| it.standing(sheets) != Standing::Fighting)
        };
        match (is_down(true), is_down(false)) {
            (true, true) => Some("Nobody is left standing."),
            (true, false) => Some("The foes are all down."),
            (false, true) => Some("The party is down."),
            (false, false) => None,
        }
    }

    pub(super) fn clear_foes(&mut self, sheets: &dyn Sheets) {
        self.seats.retain(|seat| seat.fights_for(sheets) == Side::Party);
        self.fight.clear();
    }

    /// Clears the foes, the allies and the countdowns that have run out, leaves the party's wounds, and keeps the fight's name for its XP.
    pub fn finish_fight(&mut self, sheets: &dyn Sheets) {
        let (name, was_fought) = (or_else(&self.fight, "A fight").to_owned(), self.is_fighting());
        self.end_fight();
        self.countdowns.retain(|it| !was_fought || it.dice.get() > 0);
        self.clear_foes(sheets);
        if was_fought && !self.awards(Default::default(), sheets).is_empty() {
            self.unrewarded = Some(name);
        }
    }

    /// Works on the WOIN sheet of a seat, wherever that is kept.
    pub fn change_seat<T>(
        &mut self,
        seat: RowId,
        sheets: &mut dyn Sheets,
        mut change: impl FnMut(&mut Character) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let mut result = None;
        self.seats.row_mut(seat).ok_or(LEFT)?.change_woin(sheets, &mut |it| change(it).map(|it| result = Some(it)))?;
        result.ok_or_else(|| LEFT.into())
    }

    /// A seat's name, or blank if it has gone.
    pub fn name_of(&self, seat: RowId, sheets: &dyn Sheets) -> String {
        self.seats.row(seat).map(|seat| seat.title(sheets)).unwrap_or_default()
    }
}

pub(super) const NO_GAME: &str = "Their game is not on this device.";
pub(super) const LEFT: &str = "They have left the table, so nothing was changed.";

/// For a row that is referred to before it is saved.
pub(super) fn unused_id<R: crate::basics::Row>(rows: &[R], rng: &mut dyn Rng) -> RowId {
    std::iter::repeat_with(|| rng.random_range(1000..100_000_000))
        .find(|&id| rows.row(id).is_none())
        .unwrap_or_default()
}
