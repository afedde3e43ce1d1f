//! The game master's page: the party and its foes in their order, and whoever is acting.

mod attack;
mod bestiary;
mod check;
mod combatant;
mod countdowns;
mod due;
mod encounters;
mod fight;
mod forecast;
mod log;
mod lucky_attack;
mod lucky_check;
mod lucky_foes;
mod menu;
mod muster;
mod order;
mod order_row;
mod panel;
mod party;
mod print;
mod quick_foe;
mod rewards;
mod strike;
mod trackers;
mod turns;

use crate::ui::prelude::*;
use fight::Fight;
use muster::Destination;

pub fn table_page() -> View {
    let fight = Fight::new();
    let table = fight.table;
    let is_fighting = table.map(|table| table.is_fighting());
    let is_empty = table.map(|table| table.seats.is_empty());

    let board = move || {
        let lineup = table.map(|table| table.lineup(&*app().shelf.get())).after_paint();
        let notes = views![panel::exploits(fight), forecast::forecast(lineup, "party-wins"), log::log()];
        block(
            "fight",
            views![
                page_class("at-table"),
                order::order(fight),
                block("fight-side", views![panel::panel(fight), block("fight-notes", notes)])
            ],
        )
    };
    let welcome =
        || block("card", views![hint("The party is empty. Add the players' characters, and then some foes.")]);
    // In a fight these open over it instead.
    let between_fights = move || {
        block(
            "stack between-fights",
            views![trackers::trackers(*table), block("pair table-pair", views![countdowns::card_of_countdowns(table)])],
        )
    };

    let page = block(
        "page table-page",
        views![
            page_class_when(move || *is_fighting.get(), "fighting"),
            header(fight),
            block("actions table-tools", views![tools(fight, is_fighting), countdowns::chips(table)]),
            rewards::rewards(**table),
            switch(move || *is_empty.get(), move |&is_empty| if is_empty { welcome() } else { board() }),
            when(move || !*is_fighting.get(), between_fights),
        ],
    );
    group(views![page, print::paper(**table)])
}

fn header(fight: Fight) -> View {
    let table = fight.table;
    let round = table.map(|table| {
        let round = table.is_fighting().then(|| format!("Round {}", table.round.get()));
        let name = Some(table.name.trim().to_owned()).filter(|name| !name.is_empty() && name != table.title());
        round.into_iter().chain(name).collect::<Vec<_>>().join(" · ")
    });
    let title = table.map(|table| table.title().to_owned());
    let bar = block("turn-bar", views![undo_buttons(), turns::main_button(fight)]);
    page_header(nothing(), text(move || title.cloned()), text(move || round.cloned()), views![menu::menu(), bar])
}

fn tools(fight: Fight, is_fighting: Live<bool>) -> View {
    let has_foes = fight.table.map(|table| table.has_foes(&*app().shelf.get()));
    let for_the_moment = draw(move || match (*is_fighting.get(), *has_foes.get()) {
        (true, _) => group(views![
            button("Checks", trackers::open),
            button("Countdowns", countdowns::open),
            button("End the fight", turns::end_the_fight),
        ]),
        (false, true) => button("Clear the foes", || turns::finish("clear the foes", "The foes are gone.")).into(),
        (false, false) => nothing(),
    });
    group(views![
        button("Add to the party", party::open),
        button("Add foes", || muster::open(Destination::Table)),
        button("Encounters", encounters::open),
        for_the_moment,
    ])
}
