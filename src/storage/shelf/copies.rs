//! Working at a table. Its copies can stand on the shelf for a moment, so that whatever takes a character takes one too.

use super::{Draft, Shelf};
use crate::basics::{RecordId, Refusal};
use crate::lucky::{self, Roster};
use crate::storage::format::{Body, Record};
use crate::table::{Sheets, Table};
use crate::woin::Character;

impl Shelf {
    pub fn with_copies(&self, table: &Table) -> Self {
        let mut shelf = self.clone();
        for seat in &table.seats {
            if let (Some(id), Some(character)) = (seat.copy_id(), seat.woin(self)) {
                shelf.put(Record::new(id, Body::Woin(Character { name: seat.title(self), ..character }.into())));
            } else if let Some((id, sheet)) = seat.copy_id().zip(seat.lucky_sheet.as_deref()) {
                shelf.put(Record::new(
                    id,
                    Body::Lucky(lucky::Character { name: seat.title(self), ..sheet.clone() }.into()),
                ));
            }
        }
        shelf
    }
}

impl Draft<'_> {
    /// Works with the copies on the shelf, and then puts them back in their seats.
    /// The rolls of one that shares an NPC's build go to that NPC's log.
    pub fn with_copies(
        &mut self,
        table: &mut Table,
        work: &mut dyn FnMut(&mut Table, &mut Draft) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        self.shelf = self.shelf.with_copies(table);
        work(table, self)?;
        for seat in &mut table.seats {
            if let (Some(id), Some(sheet)) = (seat.copy_id(), &mut seat.lucky_sheet) {
                self.shelf
                    .lucky(id)
                    .into_iter()
                    .for_each(|copy| **sheet = lucky::Character { name: sheet.name.clone(), ..copy.clone() });
                self.shelf.records.remove(&id);
            }
            let Some((id, copy)) = seat.copy_id().and_then(|id| Some((id, self.shelf.woin(id)?.clone()))) else {
                continue;
            };
            self.shelf.records.remove(&id);
            if let Some(sheet) = &mut seat.sheet {
                **sheet = Character { name: sheet.name.clone(), ..copy };
            } else if let Some(original) = seat.character {
                seat.copy = Some(copy.state);
                self.rolls.iter_mut().filter(|(whose, _)| *whose == id).for_each(|(whose, _)| *whose = original);
            }
        }
        Ok(())
    }

    /// Works on the table with this id, or with `None` on a new one. Only a command rolls dice and is logged.
    pub fn at_table(
        &mut self,
        id: Option<RecordId>,
        is_command: bool,
        work: &mut dyn FnMut(&mut Table, &mut Draft) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        const GONE: &str = "That table has been deleted.";
        let id = id.unwrap_or_else(|| self.add(Body::default()));
        let before = self.shelf.table(id).ok_or(GONE)?.clone();

        let mut table = before.clone();
        table.catch_up(&self.shelf, self.rng);
        work(&mut table, self)?;
        if is_command {
            self.rolls = table.follow_up(id, &before, std::mem::take(&mut self.rolls), &self.shelf, self.rng)?;
        }
        *self.shelf.table_mut(id).ok_or(GONE)? = table;
        Ok(())
    }
}
