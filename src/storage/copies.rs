//! Copies of an NPC as sheets of their own, so that whatever takes a character takes a copy too. They are never stored.

use super::{Body, Draft, Record, Shelf};
use crate::basics::Refusal;
use crate::table::{Sheets, Table};
use crate::woin::Character;

impl Shelf {
    pub fn with_copies(&self, table: &Table) -> Self {
        let mut shelf = self.clone();
        for seat in &table.seats {
            if let (Some(id), Some(character)) = (seat.copy_id(), seat.woin(self)) {
                shelf.put(Record::new(id, Body::Woin(Character { name: seat.title(self), ..character }.into())));
            }
        }
        shelf
    }
}

impl Draft<'_> {
    /// Works with the copies on the shelf. Their state then goes back to their seats, and their rolls to the NPC's log.
    pub fn with_copies(
        &mut self,
        table: &mut Table,
        work: &mut dyn FnMut(&mut Table, &mut Draft) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        self.shelf = self.shelf.with_copies(table);
        work(table, self)?;
        for seat in &mut table.seats {
            let (Some(id), Some(original)) = (seat.copy_id(), seat.character) else { continue };
            if let Some(copy) = self.shelf.woin(id) {
                seat.copy = Some(copy.state.clone());
            }
            self.shelf.records.remove(&id);
            self.rolls.iter_mut().filter(|(whose, _)| *whose == id).for_each(|(whose, _)| *whose = original);
        }
        Ok(())
    }
}
