//! The XP for a fight that has ended.

use crate::table::Table;
use crate::ui::prelude::*;
use crate::woin::Difficulty;

pub fn rewards(table: Live<Table>) -> View {
    let offers = table.map(|table| {
        let offer = |&difficulty: &Difficulty| {
            let awards = table.awards(difficulty, &*app().shelf.get());
            (difficulty, awards.iter().map(|(_, name, xp)| format!("{name} {xp}")).collect::<Vec<_>>().join(", "))
        };
        table.unrewarded.clone().map(|name| (name, Difficulty::ALL.iter().map(offer).collect::<Vec<_>>()))
    });
    let option = |(difficulty, awards): &(Difficulty, String)| {
        let (difficulty, words) = (*difficulty, format!("XP given: {awards}."));
        option_button(difficulty.label(), awards, move || {
            if app().change_table("give XP", |table, draft| table.reward(difficulty, &mut draft.shelf)) {
                app().say_with_undo(&words);
            }
        })
    };
    let decline = || {
        app().change_table("give no XP", |table, _| {
            table.unrewarded = None;
            Ok(())
        });
    };
    draw(move || {
        let Some((name, offers)) = &*offers.get() else { return nothing() };
        let head = block(
            "card-head",
            views![
                subheading(&format!("{name}: how hard was it? Each player gets this XP.")),
                button("No XP", decline)
            ],
        );
        named_group("card", "XP", views![head, block("menu options", each(offers, option))])
    })
}
