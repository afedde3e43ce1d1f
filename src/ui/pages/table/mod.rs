//! The game master's page: the party and its foes in their order, and whoever is acting.

mod board;
mod countdowns;
mod encounters;
mod ending;
mod foes;
mod forecast;
mod hits;
mod log;
mod lucky;
mod menu;
mod order;
mod overview;
mod panel;
mod party;
mod print;
mod rewards;
mod spoils;
mod trackers;
mod turns;
mod woin;

use crate::table::{Lineup, Readiness};
use crate::ui::prelude::*;
use crate::ui::sharing::{open_hand_back, open_party_scanner};
use board::Board;
use foes::{Destination, Source};
use hits::Settling;

pub fn table_page() -> View {
    let board = Board::new();
    let (table, settling) = (board.table, Settling::new(board));
    let is_fighting = table.map(|table| table.is_fighting());
    let is_empty = table.map(|table| table.seats.is_empty());

    let seated = move || {
        let lineup = table.map(|table| Lineup::of(table, &*app().shelf.get())).after_paint();
        let sizing =
            move || when(move || !*is_fighting.get(), || forecast::make_it(None, Live::new(|| Readiness::AsTheyAre)));
        let outlook = forecast::forecast(lineup, "party-wins", sizing);
        let notes = views![encounters::running(board), panel::exploits(board), outlook, log::log()];
        block(
            "fight",
            views![
                page_class("at-table"),
                order::order(board),
                block("fight-side", views![panel::panel(settling), block("fight-notes", notes)])
            ],
        )
    };
    let welcome = || {
        block(
            "card",
            views![hint("The party is empty. Scan the players' codes or add their characters, and then some foes.")],
        )
    };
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
            header(board),
            block("actions table-tools", views![tools(settling, is_fighting), countdowns::chips(table)]),
            when(move || !*is_fighting.get(), move || group(views![rewards::rewards(**table), spoils::spoils(table)])),
            switch(move || *is_empty.get(), move |&is_empty| if is_empty { welcome() } else { seated() }),
            when(move || !*is_fighting.get(), between_fights),
        ],
    );
    group(views![page, print::paper(**table)])
}

fn header(board: Board) -> View {
    let table = board.table;
    let round = table.map(|table| {
        let round = table.round_in_words();
        let name = Some(table.name.trim().to_owned()).filter(|name| !name.is_empty() && name != table.title());
        round.into_iter().chain(name).collect::<Vec<_>>().join(" · ")
    });
    let title = table.map(|table| table.title().to_owned());
    let bar = block("turn-bar", views![undo_buttons(), turns::main_button(board)]);
    page_header(nothing(), text(move || title.cloned()), text(move || round.cloned()), views![menu::menu(), bar])
}

fn tools(settling: Settling, is_fighting: Live<bool>) -> View {
    let has_foes = settling.board.table.map(|table| table.has_an_encounter());
    let has_a_party = settling.board.table.map(|table| table.seats.iter().any(|seat| seat.stays()));
    let for_the_moment = draw(move || match (*is_fighting.get(), *has_foes.get()) {
        (true, _) => group(views![
            button("Checks", trackers::open),
            button("Countdowns", countdowns::open),
            button("End the fight", move || ending::end(settling)),
            rewards::rewards_button(**settling.board.table),
        ]),
        (false, true) => {
            group(views![button("Clear the foes", move || ending::end(settling)), woin::ambush_button(settling.board)])
        }
        (false, false) => nothing(),
    });
    group(views![
        when(move || !*is_fighting.get(), || button("Scan", open_party_scanner).into()),
        button("Add to the party", party::open),
        button("Add foes", || foes::open(Destination::Table, Source::Bestiary, || app().close_dialog())),
        button("Encounters", encounters::open),
        when(move || *has_a_party.get(), || button("Party", overview::open).into()),
        when(move || *has_a_party.get() && !*is_fighting.get(), || button("Hand back", open_hand_back).into()),
        for_the_moment,
    ])
}
