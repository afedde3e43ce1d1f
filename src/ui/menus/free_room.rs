//! The logs and Histories that the player can clear. None of them is ever cleared unasked.

use crate::basics::with_commas;
use crate::sheet::Past;
use crate::storage::space;
use crate::ui::prelude::*;

const MOST_SHOWN: usize = 20;

pub fn free_room() -> View {
    // The rows are settled as the dialog opens, so that none moves under a finger.
    let rows = app().with_library(|library| space::largest_pasts(library, MOST_SHOWN));
    let sizes = app().watch_library(|library| space::largest_pasts(library, usize::MAX));
    let words = if rows.is_empty() {
        "There is no roll log or History to clear."
    } else {
        "Clearing changes no sheet, and can be undone until this tab closes. A backup has the roll logs, but not History."
    };
    group(views![
        hint(words),
        stack(each(rows, |(past, _)| row(past, sizes))),
        hint("Emptying the trash, on the Characters page, frees room too.")
    ])
}

fn row(past: Past, sizes: Live<Vec<(Past, usize)>>) -> View {
    let title = app().with_library(|library| space::title(library, past));
    let clear = move || {
        app().update(|library| space::clear(library, past));
        app().say_with_undo(&format!("{} is cleared.", app().with_library(|library| space::title(library, past))));
    };
    draw(move || {
        let size = sizes.get().iter().find(|(other, _)| *other == past).map(|(_, size)| *size);
        let taken = size.map_or("Takes no room".into(), |size| format!("{} characters", with_commas(size)));
        let clear = button("Clear", clear).name(&format!("Clear {title}")).disabled(size.is_none());
        block("actions unbroken", views![block("grow", views![span("", &title), hint(&taken)]), clear])
    })
}
