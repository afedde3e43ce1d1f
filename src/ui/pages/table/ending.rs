//! Ending the fight, or clearing the foes before one.

use super::hits::{Settling, waiting_hits};
use crate::ui::prelude::*;

/// Shown once one side is down.
pub fn result(settling: Settling) -> View {
    let board = settling.board;
    let result = Live::new(move || board.read(|at| at.result()).filter(|_| board.table.get().is_fighting()));
    let more_come = board.table.map(|table| !table.reinforcements.is_empty());
    draw(move || {
        result.get().map_or_else(nothing, |words| {
            let words = format!("{words}{}", if *more_come.get() { " More are to come." } else { "" });
            block(
                "actions unbroken decided",
                views![span("name grow", &words), button("End it", move || end(settling)).primary()],
            )
        })
    })
}

/// A hit that waits on a foe would leave with them, so that is asked about first.
pub fn end(settling: Settling) {
    match settling.board.table.peek().hits_on_foes().next() {
        None => finish(&[]),
        Some(_) => app().open_dialog("Before the foes leave", move || last_hits(settling)),
    }
}

fn last_hits(settling: Settling) -> View {
    let board = settling.board;
    let hits = board.table.map(|table| table.hits_on_foes().map(|hit| hit.id).collect::<Vec<_>>());
    let finish = draw(move || {
        let table = board.table.get();
        let titles: Vec<String> = board.read(|at| table.hits_on_foes().map(|hit| hit.title(at)).collect());
        let label = match titles.as_slice() {
            [] => "Go on".into(),
            [only] => format!("Drop {only}, and go on"),
            several => format!("Drop these {} hits, and go on", several.len()),
        };
        button(&label, move || finish(&hits.peek())).primary().into()
    });
    group(views![waiting_hits(settling, hits), block("actions commit", views![finish])])
}

fn finish(dropping: &[RowId]) {
    let (label, words) = match app().table().peek().is_fighting() {
        true => ("end the fight", "The fight is over."),
        false => ("clear the foes", "The foes are gone."),
    };
    let finished = app().change_table(label, |table, draft| {
        dropping.iter().try_for_each(|&hit| table.drop_hit(hit).map(drop))?;
        table.finish_fight(&draft.shelf, draft.rng)
    });
    if finished {
        app().close_dialog();
        app().say_with_undo(words);
    }
}
