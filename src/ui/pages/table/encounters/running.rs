//! What came to the table with its foes: notes, traps, and those who are still to arrive.

use super::hazards::hazard_buttons;
use crate::table::FoeGroup;
use crate::ui::pages::table::board::Board;
use crate::ui::prelude::*;

pub fn running(board: Board) -> View {
    let table = board.table;
    let (notes, treasure) = (at!(table.encounter_notes), at!(table.treasure));
    let (hazards, to_come) = (at!(table.hazards), at!(table.reinforcements));
    let is_empty = move || {
        notes.get().is_empty() && treasure.get().is_empty() && hazards.get().is_empty() && to_come.get().is_empty()
    };
    let parts = move || {
        card(
            "This encounter",
            views![
                draw(move || prose("prose", &notes.get())),
                draw(move || listing(
                    if treasure.get().prize.is_empty() { "Treasure" } else { "Rewards" },
                    Vec::from_iter(
                        Some(board.read(|at| treasure.get().in_words(at.lucky_game()))).filter(|it| !it.is_empty())
                    )
                )),
                draw(move || group(each(to_come.get().iter(), reinforcements))),
                draw(move || actions(each(hazards.get().iter(), |it| hazard_buttons(board, it)))),
            ],
        )
    };
    when(move || !is_empty(), parts)
}

fn reinforcements(group: &FoeGroup) -> View {
    let (id, name) = (group.id, group.name().to_owned());
    let words = format!("To come: {}", group.counted_title());
    let label = format!("Bring in now: {name}");
    let bring = move || {
        if app().change_table(&format!("bring in {name}"), |table, draft| table.bring_in(id, &draft.shelf, draft.rng)) {
            app().say_with_undo(&format!("Arriving: {name}."));
        }
    };
    block("actions unbroken", views![span("grow", &words), button("Bring in now", bring).name(&label)])
}
