//! The Characters page: every sheet, and the ways in.

mod cards;
mod folders;
mod new_game;
mod safekeeping;

use crate::storage::{Record, RecordKind};
use crate::ui::prelude::*;
use crate::ui::records::create;
use crate::ui::sharing;
use cards::cards;

fn is_design(record: &Record) -> bool {
    matches!(record.kind(), RecordKind::Game | RecordKind::Organisation)
}

pub fn characters_page() -> View {
    let query = *remembered("search", String::new());
    let any = app().shelf.map(|shelf| shelf.all().any(|record| !record.trashed && record.is_a_character()));
    let buttons = views![
        undo_buttons(),
        button("Scan", sharing::open_scanner),
        button("Import", sharing::open_import),
        button("Back up everything", sharing::back_up)
    ];
    let ways_in = views![
        button("Build a WOIN character", create::build_woin).primary(),
        button("New WOIN character", create::new_woin),
        button("New Lucky Number character", create::new_lucky).primary(),
        when(
            move || *any.get(),
            move || text_field("Search", query).hide_label().placeholder("Search").class("search").into()
        ),
    ];
    let new_designs = actions(views![
        button("New game", || app().open_dialog("New Lucky Number game", || later!(new_game::game_chooser))),
        button("New organisation", || create::new_organisation(None)),
    ]);
    let designs = views![
        block("card-head", views![heading("Lucky Number games and organisations"), new_designs]),
        cards(is_design, query, "The Lucky Number System is a toolkit. Play a ready-made game, or design your own."),
    ];
    let packs = views![
        block("card-head", views![heading("WOIN packs"), actions(views![button("New pack", create::new_pack)])]),
        cards(
            |record| record.kind() == RecordKind::Pack,
            query,
            "A pack holds your group's own heritages, careers, exploits, items and creatures."
        ),
    ];
    block(
        "page",
        views![
            plain_header("Characters", "", buttons),
            safekeeping::reminders(),
            when(move || !*any.get(), welcome),
            block("actions ways-in", ways_in),
            when(
                move || !*any.get(),
                || hint(
                    "Build goes through the game's choices. New is a blank sheet, for a character whom you have on paper."
                )
            ),
            when(move || *any.get(), move || folders::characters(query)),
            safekeeping::unreadable(),
            block("stack shelf", packs),
            block("stack shelf", designs),
            safekeeping::trash(),
            when(move || *any.get(), || actions(examples("button quiet"))),
            safekeeping::offline_note(),
        ],
    )
}

fn examples(class: &'static str) -> Vec<View> {
    views![
        button("Try the WOIN example", create::woin_example).class(class),
        button("Try the Lucky Number example", create::lucky_example).class(class)
    ]
}

fn welcome() -> View {
    let where_saved = "Sheets are saved in this browser, at this address. Another browser or address starts empty: bring characters over with Import.";
    block(
        "welcome",
        views![
            decoration(block(
                "dice",
                views![die(6, 5, ""), die(6, 3, ""), die(6, 6, "luck"), die(6, 4, "red"), die(6, 3, "blue")]
            )),
            paragraph(
                "lead",
                "Character sheets for WOIN and the Lucky Number System that do the sums, show the odds and roll the dice."
            ),
            actions(examples("button")),
            hint(if app().storage_blocked { "" } else { where_saved }),
        ],
    )
}
