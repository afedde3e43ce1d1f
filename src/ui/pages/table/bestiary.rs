//! Adding foes, to the table or to a prepared encounter.

use super::{encounters, forecast, party, quick_foe};
use crate::browser::names::searchable;
use crate::storage::{RecordKind, Shelf};
use crate::table::{Bestiary, Quarry, Side, Table};
use crate::ui::choosing::{credit, with_content};
use crate::ui::prelude::*;
use crate::woin::pack::Content;
use crate::woin::{Character, Kind, Template};

/// How many creatures are listed at first.
const PAGE: usize = 30;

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
        let _ = self.template.get().map(|template| sheet.apply_template(template));
        sheet
    }

    /// The first tap is shielded from a double tap. After it, every tap counts.
    pub fn add_button(
        self,
        name: Live<String>,
        sheet: impl Fn() -> Option<Character> + Clone + Send + Sync + 'static,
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
            let add = button("Add", move || sheet().into_iter().for_each(|it| self.add(&self.dressed(it))))
                .name(&format!("Add: {}", name.get()));
            group(views![
                span("tally-count", &if count > 0 { format!("× {count}") } else { String::new() }),
                if count > 0 { add.repeats() } else { add }
            ])
        })
    }

    fn add(self, sheet: &Character) {
        let name = or_else(&sheet.name, "a foe");
        let added = app().change_table(&format!("add {name}"), |table, draft| match self.to {
            Destination::Table => table.add_copy(sheet, self.side(), &draft.shelf, draft.rng).map(drop),
            Destination::Encounter(id) => {
                table.encounters.row_mut(id).ok_or("That encounter has been deleted.")?.add(sheet, *self.allied.peek())
            }
        });
        if added {
            app().announce(&format!("{name} is added."));
        }
    }
}

fn chooser(to: Destination) -> View {
    let table = **app().table();
    let muster = Muster { to, table, template: Local::new(None), allied: Local::new(false) };
    let tab = Local::new(0);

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
        move || *tab.get(),
        move |&tab| match tab {
            0 => with_content(move |content| listing(muster, content, arrival())),
            _ => quick_foe::quick_foe(muster, arrival()),
        },
    );
    block(
        "stack muster",
        views![
            tabs(&["Bestiary", "Quick foe"], *tab),
            body,
            block("actions commit unbroken", views![forecast::brief(lineup), button("Done", done).primary()])
        ],
    )
}

/// A shelf of the saved NPCs alone, which is equal to the last one until one of them changes.
fn npcs(shelf: &Shelf) -> Shelf {
    shelf.only_those(&|record| shelf.woin(record.id).is_some_and(|it| it.kind == Kind::Npc && it.draft.is_none()))
}

fn listing(muster: Muster, content: Live<Content>, arrival: View) -> View {
    let (query, quarry) = (Local::new(String::new()), Local::new(Quarry::default()));
    let bestiary = app().shelf.map(npcs).map(move |shelf| {
        let saved = shelf
            .of_kinds(&[RecordKind::Woin])
            .into_iter()
            .filter_map(|it| Some((it.id.to_string(), shelf.woin(it.id)?)));
        Bestiary::of(&content.get(), &saved.collect::<Vec<_>>(), &searchable)
    });
    let found = bestiary.map(move |all| {
        all.search(&searchable(&query.get()), &quarry.get()).iter().map(|it| it.key.clone()).collect::<Vec<_>>()
    });

    let kinds = bestiary.map(|all| {
        [(String::new(), "Any".into())]
            .into_iter()
            .chain(all.kinds().into_iter().map(|it| (it.into(), it.into())))
            .collect()
    });
    let pools = bestiary.map(|all| all.pools().into_iter().map(|pool| (pool, format!("{pool}d6"))).collect());
    let filters = views![
        text_field("Search", *query).class("search"),
        choice_field("Setting", at!(quarry.setting)),
        select("Kind", at!(quarry.kind), kinds),
        optional_id_field("Maximum dice pool", at!(quarry.pool), "Any", pools),
    ];

    let line = move |key: &str| {
        let key = key.to_owned();
        let beast = bestiary.peek().find(&key).cloned().unwrap_or_default();
        let sheet = move || {
            let saved = key.parse().ok().and_then(|id| app().shelf.peek().woin(id).cloned());
            saved.or_else(|| Some(content.peek().creature(&key)?.sheet.clone()))
        };
        let words = block("grow", views![span("name", &beast.name), hint(&beast.about)]);
        block("actions unbroken", views![words, muster.add_button(Live::new(move || beast.name.clone()), sheet)])
    };
    let most = Local::new(PAGE);
    let shown = found.map(move |found| found.iter().take(*most.get()).cloned().collect());
    let foot = draw(move || match found.get().len() {
        0 => hint("No creature matches. Try fewer words or filters, or make a quick foe."),
        all if all > *most.get() => {
            actions(views![button(&format!("Show more of the {all}"), move || most.set(*most.peek() + 3 * PAGE))])
        }
        _ => nothing(),
    });
    group(views![
        block("fields filters", filters),
        disclosure("Template, or side", false, vec![arrival]),
        block("pick-list", views![keyed(shown, line), foot]),
        when(move || muster.to == Destination::Table, move || party::by_name_alone(**query, move || muster.side())),
        actions(views![button("Paste a stat block…", crate::ui::sharing::open_import).class("button add")]),
        credit(),
    ])
}
