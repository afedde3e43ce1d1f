//! The XP for a fight that has ended.

use crate::table::Table;
use crate::ui::prelude::*;
use crate::woin::Difficulty;

pub fn rewards(table: Live<Table>) -> View {
    let offers = table.map(|table| {
        let offer = |&difficulty: &Difficulty| {
            let awards = table.awards(difficulty, &*app().shelf.get());
            match &awards[..] {
                [(.., xp), others @ ..] if !others.is_empty() && others.iter().all(|it| it.2 == *xp) => {
                    (difficulty, format!("{xp} each"))
                }
                _ => (
                    difficulty,
                    awards.iter().map(|(_, name, xp)| format!("{name}\u{a0}{xp}")).collect::<Vec<_>>().join(", "),
                ),
            }
        };
        table.unrewarded.clone().map(|name| (name, Difficulty::ALL.iter().map(offer).collect::<Vec<_>>()))
    });
    let option = |(difficulty, awards): &(Difficulty, String)| {
        let (difficulty, words) = (*difficulty, format!("XP given: {awards}."));
        option_button(difficulty.label(), awards, move || {
            if app().change_table("give XP", |table, draft| {
                table.reward(difficulty, &mut draft.shelf).map(|rolls| draft.rolls = rolls)
            }) {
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
                paragraph("name", &format!("{name}: how hard was it? The players get this XP.")),
                button("No XP", decline)
            ],
        );
        named_group("card", "XP", views![head, block("menu options", each(offers, option))])
    })
}
