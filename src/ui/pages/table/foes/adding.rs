//! Where foes go, and how they arrive.

use crate::table::{Sheet, Side, Table};
use crate::ui::pages::table::party;
use crate::ui::prelude::*;
use crate::woin::{Character, Template};

#[derive(Clone, Copy, PartialEq)]
pub enum Destination {
    Table,
    Encounter(RowId),
}

impl Destination {
    pub fn encounter(self) -> Option<RowId> {
        if let Self::Encounter(id) = self { Some(id) } else { None }
    }
}

#[derive(Clone, Copy)]
pub struct Adding {
    pub to: Destination,
    pub table: Live<Table>,
    pub template: Local<Option<Template>>,
    pub allied: Local<bool>,
}

impl Adding {
    fn side(self) -> Side {
        if *self.allied.peek() { Side::Ally } else { Side::Foe }
    }

    pub fn with_template(self, mut sheet: Character) -> Character {
        // It is refused only by a sheet that has the template already.
        let _ = self.template.get().map(|template| template.apply(&mut sheet));
        sheet
    }

    /// The first tap is shielded from a double tap. After it, every tap counts.
    pub fn add_button(
        self,
        name: Live<String>,
        sheet: impl Fn() -> Option<Sheet> + Clone + Send + Sync + 'static,
    ) -> View {
        let count = self.table.map(move |table| {
            let name = self.template.get().map_or(name.cloned(), |template| template.name_for(&name.get()));
            match self.to {
                Destination::Table => table.seats.copies_of(&name),
                Destination::Encounter(id) => table.encounters.row(id).map_or(0, |it| it.copies_of(&name)),
            }
        });
        draw(move || {
            let (count, sheet) = (*count.get(), sheet.clone());
            let add = button("Add", move || sheet().into_iter().for_each(|it| self.add(it)))
                .name(&format!("Add: {}", name.get()));
            group(views![
                span("tally-count", &if count > 0 { format!("× {count}") } else { String::new() }),
                if count > 0 { add.repeats() } else { add }
            ])
        })
    }

    /// Only the table has room for a name with no sheet.
    pub fn by_name_alone(self, name: Live<String>) -> View {
        when(move || self.to == Destination::Table, move || party::by_name_alone(name, move || self.side()))
    }

    fn add(self, foe: Sheet) {
        let foe = foe.woin().map_or(foe.clone(), |sheet| self.with_template(sheet.clone()).into());
        let name = or_else(foe.name(), "a foe");
        let added = app().change_table(&format!("add {name}"), |table, draft| match self.to {
            Destination::Table => table.add_copy(&foe, self.side(), &draft.shelf, draft.rng).map(drop),
            Destination::Encounter(id) => table.add_to_encounter(id, &foe, *self.allied.peek(), &draft.shelf),
        });
        if added {
            app().announce(&format!("{name} is added."));
        }
    }
}
