//! The turn order.

use std::time::Duration;

use leptos::prelude::set_timeout;

use super::combatant;
use super::row::{Spotlight, row};
use crate::table::Combatant;
use crate::ui::pages::table::board::Board;
use crate::ui::prelude::*;
use crate::ui::records::restore;

pub fn order(board: Board) -> View {
    let table = board.table;
    let ids = board.turns(|turns| turns.listed());
    // The list holds still while a number is typed, so that its field does not move.
    let held = Local::new(None::<Vec<RowId>>);
    let shown =
        Live::new(move || Option::clone(&held.get()).filter(|it| it.len() == ids.get().len()).unwrap_or(ids.cloned()));
    let keystrokes = Local::new(0_u32);
    let hold = move |_| {
        held.set(Some(Vec::clone(&shown.peek())));
        keystrokes.update(|count| *count += 1);
    };
    // Not at once: the tap that leaves the field must land on what it was aimed at.
    let release = move |_| {
        let count = keystrokes.try_peek();
        set_timeout(move || _ = (keystrokes.try_peek() == count).then(|| held.set(None)), Duration::from_millis(300));
    };
    let spotlight = Spotlight::of(board);
    let rows = for_ids(shown, move |id| row(board, id, held, spotlight));
    let list = view! { <div class="turns" on:input:capture=hold on:focusout=release>{rows}</div> };

    let legend = table.map(|table| match table.seats.with(&*app().shelf.get()).lucky_game() {
        Some(game) => format!("Initiative in {}: {}.", game.title(), game.initiative.label().to_lowercase()),
        None => "melee · ranged · mental · vital".into(),
    });
    let head = block("order-head", views![heading("Turn order"), draw(move || span("hint", &legend.get()))]);
    block("order", views![section("Turn order", head), list.erase(), vacancies(board)])
}

/// The seats of those who have been deleted.
fn vacancies(board: Board) -> View {
    let vacant = board.table.map(|table| {
        let shelf = app().shelf.get();
        let about = |it: Combatant| (it.id, it.title(), it.saved_id().filter(|&id| shelf.get(id).is_some()));
        table.seats.with(&*shelf).all().filter(|it| it.is_vacant()).map(about).collect::<Vec<_>>()
    });
    let line = |(seat, name, trashed): &(RowId, String, Option<RecordId>)| {
        let words = match trashed {
            Some(_) => format!("{name} is in the trash. The seat is kept."),
            None => format!("{name} has been deleted for good. Remove the seat."),
        };
        let restore = trashed
            .map_or_else(nothing, |id| button("Restore", move || restore(id)).name(&format!("Restore {name}")).into());
        actions(views![span("hint grow", &words), restore, combatant::remove_button(*seat, name)])
    };
    draw(move || stack(each(vacant.get().iter(), line)))
}
