//! The saved records, from which every field's place is reached.

use super::writer::Work;
use super::{App, Data, DiceTray, Done, Intent, Live, Saved, app};
use crate::basics::{RecordId, RowId};
use crate::lucky::{self, Roster};
use crate::storage::{Draft, Edit, Record, Setting, Shelf};
use crate::table::{Sheets, Table};
use crate::woin;

const GONE: &str = "That has been deleted, so nothing was changed. Look in the trash.";

fn record<T: Data>(
    id: RecordId,
    read: fn(&Shelf, RecordId) -> Option<&T>,
    write: fn(&mut Shelf, RecordId) -> Option<&mut T>,
) -> Saved<T> {
    let live = app().only(id).map(move |shelf| read(shelf, id).cloned().unwrap_or_default());
    Saved::new(live, move |intent: Intent, work: Work| {
        app().write(intent, &mut |Draft { shelf, rng, rolls }| {
            work(write(shelf, id).ok_or(GONE)?, &mut DiceTray { rng, rolls })
        })
    })
}

impl App {
    pub fn record(&self, id: RecordId) -> Saved<Record> {
        record(id, |shelf, id| shelf.get(id).map(|record| &**record), Shelf::get_mut)
    }

    pub fn woin(&self, id: RecordId) -> Saved<woin::Character> {
        record(id, Shelf::woin, Shelf::woin_mut)
    }

    pub fn pack(&self, id: RecordId) -> Saved<woin::pack::Pack> {
        record(id, Shelf::pack, Shelf::pack_mut)
    }

    pub fn lucky(&self, id: RecordId) -> Saved<lucky::Character> {
        record(id, Shelf::lucky, Shelf::lucky_mut)
    }

    /// A game as its editor has it. A change that would alter its characters waits to be applied.
    pub fn design(&self, id: RecordId) -> Saved<lucky::Game> {
        let live =
            self.only(id).map(move |shelf| shelf.game(id).map(|it| it.as_designed().clone()).unwrap_or_default());
        Saved::new(live, move |intent: Intent, work: Work| {
            app().write(intent, &mut |Draft { shelf, rng, rolls }| {
                let mut design = shelf.game(id).ok_or(GONE)?.as_designed().clone();
                work(&mut design, &mut DiceTray { rng, rolls })?;
                shelf.edit_game(id, design)
            })
        })
    }

    pub fn organisation(&self, id: RecordId) -> Saved<lucky::Organisation> {
        record(id, Shelf::organisation, Shelf::organisation_mut)
    }

    /// A choice whose change reaches more than one record.
    pub fn across_records(
        &self,
        live: Live<String>,
        set: impl Fn(&mut Draft, &str) -> Done + Send + Sync + 'static,
    ) -> Saved<String> {
        Saved::new(live, move |intent: Intent, work: Work| {
            app().write(intent, &mut |draft| {
                let mut value = String::clone(&live.peek());
                work(&mut value, &mut DiceTray { rng: draft.rng, rolls: &mut draft.rolls })?;
                set(draft, &value)
            })
        })
    }

    /// The table that is open. There is none until something is put on it.
    pub fn table_id(&self) -> Option<RecordId> {
        self.table_on(&self.shelf.get())
    }

    fn table_on(&self, shelf: &Shelf) -> Option<RecordId> {
        shelf.open_table(&self.setting(Setting::Table))
    }

    fn write_table(&self, intent: Intent, work: &mut dyn FnMut(&mut Table, &mut Draft) -> Done) -> Done {
        let (is_command, mut time_is_up) = (matches!(intent, Intent::Command(_) | Intent::Part(_)), String::new());
        self.write(intent, &mut |draft| {
            let open = self.table_on(&draft.shelf);
            let before = open.map(|id| draft.shelf.only(id)).unwrap_or_default();
            draft.at_table(open, is_command, work)?;
            let tables = open.and_then(|id| draft.shelf.table(id).zip(before.table(id))).filter(|_| is_command);
            time_is_up = tables.map(|(now, before)| now.countdowns_ended_since(before).join(", ")).unwrap_or_default();
            Ok(())
        })?;
        if !time_is_up.is_empty() {
            // After whatever the command itself has to say.
            leptos::prelude::queue_microtask(move || app().say(&format!("Time is up: {time_is_up}.")));
        }
        Ok(())
    }

    /// A part of an undo step: it joins the step before it, if that has the same `burst`.
    pub fn change_table_as_part(
        &self,
        label: &str,
        burst: u32,
        work: &mut dyn FnMut(&mut Table, &mut Draft) -> Done,
    ) -> bool {
        self.report(self.write_table(Intent::Part(Edit { label, burst: Some(burst) }), work))
    }

    /// One undo step over the table and any of the sheets.
    pub fn change_table(&self, label: &str, mut work: impl FnMut(&mut Table, &mut Draft) -> Done) -> bool {
        self.report(self.write_table(Intent::Command(label), &mut work))
    }

    /// The shelf, with the copies of NPCs that are at the open table.
    pub fn cast(&self) -> Live<Shelf> {
        self.table_to_read().map(|table| app().shelf.get().with_copies(table))
    }

    /// One undo step over any of the cast.
    pub fn change_cast(&self, label: &str, work: &mut dyn FnMut(&mut Table, &mut Draft) -> Done) -> bool {
        match self.table_id() {
            Some(_) => self.change_table(label, |table, draft| draft.with_copies(table, work)),
            None => self.change(label, |draft| work(&mut Table::default(), draft)),
        }
    }

    /// For the first screens. What changes a table is in the later code.
    pub fn table_to_read(&self) -> Live<Table> {
        Live::new(|| app().table_id().and_then(|id| app().shelf.get().table(id).cloned()).unwrap_or_default())
    }

    pub fn table(&self) -> Saved<Table> {
        Saved::new(self.table_to_read(), |intent: Intent, work: Work| {
            app().write_table(intent, &mut |table, Draft { rng, rolls, .. }| work(table, &mut DiceTray { rng, rolls }))
        })
    }

    /// A seated WOIN character. A copy's changes go to its seat, and anyone else's to their sheet.
    pub fn seated(&self, table: Live<Table>, seat: RowId) -> Saved<woin::Character> {
        let live =
            table.map(move |table| table.seats.with(&*app().shelf.get()).woin(seat).cloned().unwrap_or_default());
        Saved::new(live, move |intent: Intent, work: Work| {
            app().write_table(intent, &mut |table, Draft { shelf, rng, rolls }| {
                table.seats.change_woin(seat, shelf, |character| work(character, &mut DiceTray { rng, rolls }))
            })
        })
    }

    /// The same for a Lucky Number character.
    pub fn seated_lucky(&self, table: Live<Table>, seat: RowId) -> Saved<lucky::Character> {
        let live = table.map(move |table| {
            let shelf = app().shelf.get();
            table.seats.with(&*shelf).get(seat).and_then(|it| Some(it.lucky()?.0.clone())).unwrap_or_default()
        });
        Saved::new(live, move |intent: Intent, work: Work| {
            app().write_table(intent, &mut |table, Draft { shelf, rng, rolls }| {
                table.seats.change_lucky(seat, shelf, |character| work(character, &mut DiceTray { rng, rolls }))
            })
        })
    }
}
