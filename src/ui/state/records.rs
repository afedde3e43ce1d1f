//! The places of records, from which every field's place is reached.

use super::place::{Done, Work};
use super::{App, Data, Live, Place, Tray, app};
use crate::basics::{RecordId, RowId, Rows};
use crate::lucky::{self, Roster};
use crate::storage::{Body, Draft, Edit, Record, RecordKind, Setting, Shelf};
use crate::table::{Sheets, Table};
use crate::woin;

const GONE: &str = "That has been deleted, so nothing was changed. Look in the trash.";

fn place<T: Data>(
    id: RecordId,
    read: fn(&Shelf, RecordId) -> Option<&T>,
    write: fn(&mut Shelf, RecordId) -> Option<&mut T>,
) -> Place<T> {
    // Through the record's own memo, so that a change to another record copies nothing here.
    let record = app().shelf.map(move |shelf| shelf.only(id));
    let live = record.map(move |shelf| read(shelf, id).cloned().unwrap_or_default());
    Place::saved(live, move |edit: Edit, work: Work| {
        app().write(edit, &mut |Draft { shelf, rng, rolls }| {
            work(write(shelf, id).ok_or(GONE)?, Some(&mut Tray { rng, rolls }))
        })
    })
}

impl App {
    pub fn record(&self, id: RecordId) -> Place<Record> {
        place(id, |shelf, id| shelf.get(id).map(|record| &**record), Shelf::get_mut)
    }

    pub fn woin(&self, id: RecordId) -> Place<woin::Character> {
        place(id, Shelf::woin, Shelf::woin_mut)
    }

    pub fn lucky(&self, id: RecordId) -> Place<lucky::Character> {
        place(id, Shelf::lucky, Shelf::lucky_mut)
    }

    pub fn game(&self, id: RecordId) -> Place<lucky::Game> {
        place(id, Shelf::game, Shelf::game_mut)
    }

    pub fn organisation(&self, id: RecordId) -> Place<lucky::Organisation> {
        place(id, Shelf::organisation, Shelf::organisation_mut)
    }

    /// A choice whose change reaches more than one record.
    pub fn across_records(
        &self,
        live: Live<String>,
        set: impl Fn(&mut Draft, &str) -> Done + Send + Sync + 'static,
    ) -> Place<String> {
        Place::saved(live, move |edit: Edit, work: Work| {
            let mut value = String::clone(&live.peek());
            work(&mut value, None)?;
            app().write(edit, &mut |draft| set(draft, &value))
        })
    }

    /// The table that is open. There is none until something is put on it.
    pub fn table_id(&self) -> Option<RecordId> {
        let shelf = self.shelf.get();
        let chosen = self.setting(Setting::Table).parse().ok().filter(|&id| shelf.table(id).is_some());
        chosen.or_else(|| {
            shelf.all().find(|record| record.kind() == RecordKind::Table && !record.trashed).map(|record| record.id)
        })
    }

    fn write_table(&self, edit: Edit, work: &mut dyn FnMut(&mut Table, &mut Draft) -> Done) -> Done {
        let open = self.table_id();
        self.write(edit, &mut |draft| {
            let mut table = open.and_then(|id| draft.shelf.table(id)).cloned().unwrap_or_default();
            work(&mut table, draft)?;
            match open.and_then(|id| draft.shelf.table_mut(id)) {
                Some(stored) => *stored = table,
                None => _ = draft.add(Body::Table(table.into())),
            }
            Ok(())
        })
    }

    /// One undo step over the table and any of the sheets.
    pub fn change_table(&self, label: &str, mut work: impl FnMut(&mut Table, &mut Draft) -> Done) -> bool {
        self.report(self.write_table(label.into(), &mut work))
    }

    /// The shelf, with the copies of NPCs that are at the open table.
    pub fn cast(&self) -> Live<Shelf> {
        self.table().map(|table| app().shelf.get().with_copies(table))
    }

    /// One undo step over any of the cast.
    pub fn change_cast(&self, label: &str, work: &mut dyn FnMut(&mut Table, &mut Draft) -> Done) -> bool {
        match self.table_id() {
            Some(_) => self.change_table(label, |table, draft| draft.with_copies(table, work)),
            None => self.change(label, |draft| work(&mut Table::default(), draft)),
        }
    }

    pub fn table(&self) -> Place<Table> {
        let live =
            Live::new(|| app().table_id().and_then(|id| app().shelf.get().table(id).cloned()).unwrap_or_default());
        Place::saved(live, |edit: Edit, work: Work| {
            app().write_table(edit, &mut |table, Draft { rng, rolls, .. }| work(table, Some(&mut Tray { rng, rolls })))
        })
    }

    /// A seated WOIN character. A copy's changes go to its seat, and anyone else's to their sheet.
    pub fn seated(&self, table: Live<Table>, seat: RowId) -> Place<woin::Character> {
        let live = table.map(move |table| {
            table.seats.row(seat).and_then(|seat| seat.woin(&*app().shelf.get())).unwrap_or_default()
        });
        Place::saved(live, move |edit: Edit, work: Work| {
            app().write_table(edit, &mut |table, Draft { shelf, rng, rolls }| {
                let seat = table.seats.row_mut(seat).ok_or(GONE)?;
                seat.change_woin(shelf, &mut |character| work(character, Some(&mut Tray { rng, rolls })))
            })
        })
    }
}
