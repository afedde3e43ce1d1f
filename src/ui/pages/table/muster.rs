//! Adding foes, to the table or to a prepared encounter.

use super::{bestiary, encounters, forecast, lucky_foes, party, quick_foe};
use crate::lucky;
use crate::storage::RecordKind;
use crate::table::{Side, Table};
use crate::ui::choosing::with_content;
use crate::ui::prelude::*;
use crate::ui::records::by_name;
use crate::woin::{Character, Template};

pub enum Foe {
    Woin(Box<Character>),
    Lucky(Box<lucky::Character>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Destination {
    Table,
    Encounter(RowId),
}

/// Where foes go, and how they arrive.
#[derive(Clone, Copy)]
pub struct Muster {
    to: Destination,
    table: Live<Table>,
    template: Local<Option<Template>>,
    allied: Local<bool>,
}

pub fn open(to: Destination) {
    app().open_dialog("Add foes", move || chooser(to));
}

impl Muster {
    fn side(self) -> Side {
        if *self.allied.peek() { Side::Ally } else { Side::Foe }
    }

    /// With the chosen template.
    pub fn dressed(self, mut sheet: Character) -> Character {
        // It is refused only by a sheet that has the template already.
        let _ = self.template.get().map(|template| template.apply(&mut sheet));
        sheet
    }

    /// The first tap is shielded from a double tap. After it, every tap counts.
    pub fn add_button(
        self,
        name: Live<String>,
        sheet: impl Fn() -> Option<Foe> + Clone + Send + Sync + 'static,
    ) -> View {
        let count = self.table.map(move |table| {
            let name = self.template.get().map_or(name.cloned(), |template| template.name_for(&name.get()));
            match self.to {
                Destination::Table => table.copies_of(&name),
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

    fn add(self, foe: Foe) {
        let (name, foe) = match foe {
            Foe::Woin(sheet) => {
                let sheet = self.dressed(*sheet);
                (sheet.name.clone(), Foe::Woin(sheet.into()))
            }
            Foe::Lucky(sheet) => (sheet.name.clone(), Foe::Lucky(sheet)),
        };
        let (name, side, allied) = (or_else(&name, "a foe"), self.side(), *self.allied.peek());
        let added = app().change_table(&format!("add {name}"), |table, draft| {
            let Destination::Encounter(id) = self.to else {
                return match &foe {
                    Foe::Woin(sheet) => table.add_copy(sheet, side, &draft.shelf, draft.rng).map(drop),
                    Foe::Lucky(sheet) => table.add_lucky_copy(sheet, side, &draft.shelf, draft.rng).map(drop),
                };
            };
            let encounter = table.encounters.row_mut(id).ok_or("That encounter has been deleted.")?;
            match &foe {
                Foe::Woin(sheet) => encounter.add(sheet, allied),
                Foe::Lucky(sheet) => encounter.add_lucky(sheet, draft.shelf.provide_game(sheet.game)?, allied),
            }
        });
        if added {
            app().announce(&format!("{name} is added."));
        }
    }
}

/// At an empty table, that of a group with no WOIN characters.
fn only_game(table: &Table) -> Option<RecordId> {
    let shelf = app().shelf.peek();
    let is_lucky_alone = table.seats.is_empty()
        && table.encounters.iter().all(|it| it.bands.is_empty())
        && shelf.of_kinds(&[RecordKind::Woin]).is_empty();
    shelf.of_kinds(&[RecordKind::Lucky]).first()?.game().filter(|_| is_lucky_alone)
}

fn chooser(to: Destination) -> View {
    let table = **app().table();
    let muster = Muster { to, table, template: Local::new(None), allied: Local::new(false) };
    let games = app().shelf.map(|shelf| by_name(shelf.of_kinds(&[RecordKind::Game])));
    let encounter = if let Destination::Encounter(id) = to { Some(id) } else { None };
    let game =
        Local::new(table.peek().likely_game(encounter, &*app().shelf.peek()).or_else(|| only_game(&table.peek())));
    let choice = game.via(
        |game| *game,
        move |game, chosen| {
            *game = chosen;
            muster.template.set(None);
        },
    );
    let lineup = table.map(move |table| match to {
        Destination::Table => table.lineup(&*app().shelf.get()),
        Destination::Encounter(id) => {
            table.encounters.row(id).map(|it| table.lineup_against(it, &*app().shelf.get())).unwrap_or_default()
        }
    });
    let done = move || match to {
        Destination::Table => app().close_dialog(),
        Destination::Encounter(id) => encounters::edit(id),
    };

    let body = switch(
        move || *game.get(),
        move |&game| match game {
            Some(game) => lucky_foes::lucky_foes(muster, game, checkbox("On the party's side", *muster.allied)),
            None => woin_foes(muster),
        },
    );
    block(
        "stack muster",
        views![
            when(
                move || !games.get().is_empty(),
                move || fields(views![optional_id_field("Game", choice, "WOIN", games)])
            ),
            body,
            block("actions commit unbroken", views![forecast::brief(lineup), button("Done", done).primary()])
        ],
    )
}

fn woin_foes(muster: Muster) -> View {
    let template =
        muster.template.via(|it| it.map_or("", Choice::key).to_owned(), |it, key| *it = Template::named(&key));
    let templates = Live::new(|| {
        let all = Template::ALL.iter().map(|it| (it.key().into(), it.label().into()));
        [(String::new(), "None".into())].into_iter().chain(all).collect()
    });
    let arrival = move || {
        group(views![
            fields(views![select("Template", template, templates), checkbox("On the party's side", *muster.allied)]),
            draw(move || hint(muster.template.get().map_or("", Template::summary))),
        ])
    };
    let tab = Local::new(0);
    let body = switch(
        move || *tab.get(),
        move |&tab| match tab {
            0 => with_content(move |content| bestiary::listing(muster, content, arrival())),
            _ => quick_foe::quick_foe(muster, arrival()),
        },
    );
    group(views![tabs(&["Bestiary", "Quick foe"], *tab), body])
}
