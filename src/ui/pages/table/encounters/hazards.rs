//! Springing a trap on whoever is caught.

use crate::table::{Hazard, HitChance};
use crate::ui::pages::table::board::Board;
use crate::ui::prelude::*;

/// One for each of its actions.
pub fn hazard_buttons(board: Board, hazard: &Hazard) -> View {
    let id = hazard.id;
    group(each(hazard.actions.iter().zip(0..), |(action, nth)| {
        let (title, rule) = (or_else(&action.name, hazard.title()).to_owned(), action.in_words());
        let name = format!("Spring {title}");
        let open = move || {
            let (name, rule) = (title.clone(), rule.clone());
            app().open_dialog(&title, move || springing(board, (id, nth), &name, &rule));
        };
        button(&name, open).class("button gold").into()
    }))
}

fn springing(board: Board, (id, nth): (RowId, u16), title: &str, rule: &str) -> View {
    let (caught, title) = (Local::new(Vec::<RowId>::new()), title.to_owned());
    let line = move |&HitChance { seat, to_hit, immune, .. }: &HitChance| {
        let toggle = move || {
            caught.update(|all| match all.iter().position(|it| *it == seat) {
                Some(at) => _ = all.remove(at),
                None => all.push(seat),
            })
        };
        let choice = button("", toggle).pressed(caught.get().contains(&seat));
        list_button(&board.name_of(seat), if immune { "immune" } else { "" }, &to_hit.to_string(), choice)
    };
    let lines = draw(move || match board.table.get().chances_of_hazard(id, nth, &*app().shelf.get()) {
        Ok(all) => block("lines", each(&all, line)),
        Err(refusal) => alert(&refusal.0),
    });
    let roll = move || {
        let mut has_hit = false;
        let rolled = app().change_table(&format!("spring {title}"), |table, draft| {
            let hit = table.spring_hazard((id, nth), &caught.peek(), &mut draft.shelf, draft.rng, &mut draft.rolls)?;
            has_hit = !hit.hit_seats().is_empty();
            Ok(())
        });
        if rolled {
            app().close_dialog();
            app().say_with_undo(&format!("{title} {}.", if has_hit { "hits" } else { "misses" }));
            crate::browser::focus::reveal(".waiting-hit".into());
        }
    };
    group(views![
        hint(rule),
        heading("Who is caught?"),
        lines,
        block("actions commit", views![button("Roll", roll).primary()])
    ])
}
