//! Working at a table. Its copies can stand on the shelf for a moment, so that whatever takes a character takes one too.

use super::{Draft, Shelf};
use crate::basics::{RecordId, Refusal};
use crate::lucky;
use crate::storage::format::{Body, Record};
use crate::table::{Sheet, Table};
use crate::woin::{self, Kind};

/// Where NPCs are filed, unless they have a folder of their own.
pub const NPC_FOLDER: &str = "NPCs";

impl From<Sheet> for Body {
    fn from(sheet: Sheet) -> Self {
        match sheet {
            Sheet::Woin(sheet) => Self::Woin(woin::Character::clone(&sheet).into()),
            Sheet::Lucky(sheet) => Self::Lucky(lucky::Character::clone(&sheet).into()),
        }
    }
}

impl Body {
    fn sheet(&self) -> Option<Sheet> {
        match self {
            Self::Woin(sheet) => Some(woin::Character::clone(sheet).into()),
            Self::Lucky(sheet) => Some(lucky::Character::clone(sheet).into()),
            _ => None,
        }
    }
}

impl Shelf {
    pub fn with_copies(&self, table: &Table) -> Self {
        let mut shelf = self.clone();
        for it in table.seats.with(self).all() {
            if let Some((id, copy)) = it.copy_id().zip(it.copy()) {
                shelf.put(Record::new(id, copy.sheet().clone().named(it.title()).into()));
            }
        }
        shelf
    }
}

impl Draft<'_> {
    /// Works with the copies on the shelf, and then puts them back in their seats.
    pub fn with_copies(
        &mut self,
        table: &mut Table,
        work: &mut dyn FnMut(&mut Table, &mut Draft) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        self.shelf = self.shelf.with_copies(table);
        work(table, self)?;
        for seat in table.seats.iter_mut() {
            let changed = seat.copy_id().and_then(|id| self.shelf.records.remove(&id)?.body.sheet());
            if let Some((changed, copy)) = changed.zip(seat.copy_mut()) {
                copy.set(changed.named(copy.sheet().name().into()));
            }
        }
        Ok(())
    }

    /// Saves a fresh copy of a foe among the characters, unless one just like it is there. Says whether it did.
    pub fn keep_as_npc(&mut self, foe: &Sheet) -> Result<bool, Refusal> {
        let fresh = foe.fresh(&self.shelf)?;
        let is_an_npc = |record: &Record| match &record.body {
            Body::Woin(sheet) => sheet.kind == Kind::Npc,
            _ => !record.folder().is_empty(),
        };
        let npcs = self.shelf.all().filter(|record| !record.trashed && is_an_npc(record));
        if npcs.filter_map(|record| record.body.sheet()?.fresh(&self.shelf).ok()).any(|npc| npc.is_like(&fresh)) {
            return Ok(false);
        }
        self.add(match fresh.lucky() {
            Some(sheet) => Body::Lucky(lucky::Character { folder: NPC_FOLDER.into(), ..sheet.clone() }.into()),
            None => fresh.into(),
        });
        Ok(true)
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
            self.rolls = table.follow_up(id, &before, std::mem::take(&mut self.rolls), &mut self.shelf, self.rng)?;
        }
        *self.shelf.table_mut(id).ok_or(GONE)? = table;
        Ok(())
    }
}
