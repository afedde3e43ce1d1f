//! A Lucky Number fighter's own plain challenge, made over the fight.

use crate::lucky::{Test, Using};
use crate::table::roll_test;
use crate::ui::lucky::{Player, aids, difficulty_chips, faces_field, values_to_roll};
use crate::ui::prelude::*;

pub fn check_button(player: Player, real_dice: Live<bool>) -> Button {
    button("A check…", move || {
        let has_real_dice = *real_dice.peek();
        app().open_dialog(&format!("A check by {}", player.name()), move || form(player, has_real_dice))
    })
}

fn form(player: Player, has_real_dice: bool) -> View {
    let Player { id, character, game } = player;
    let (test, typed) = (Local::new(Test::default()), Local::new(String::new()));
    let chosen = test.map(move |test| {
        test.using.chosen_value(&game.get(), Some(&character.get()), &*app().shelf.get()).unwrap_or_default()
    });
    let rules = chosen.map(|it| it.rules.clone());
    let values = draw(move || {
        let option = |(using, name): (Using, String)| {
            let is_picked =
                (using.value, using.organisation) == (test.get().using.value, test.get().using.organisation);
            let chosen = using.chosen_value(&game.get(), Some(&character.get()), &*app().shelf.get());
            let shift = chosen.map(|it| format!(" {}", signed(it.shift.value()))).unwrap_or_default();
            button("", move || test.update(|test| test.using = using.clone()))
                .content(views![span("", &name), span("hint", &shift)])
                .pressed(is_picked)
                .into()
        };
        block("roll-chips", each(values_to_roll(&game.get(), Some(&character.get())), option))
    });
    let roll = move || {
        let mut told = String::new();
        let rolled = app().change_cast("roll a check", &mut |_, draft| {
            let entry = roll_test(&mut draft.shelf, id, &test.peek(), &typed.peek(), draft.rng)?;
            told = entry.as_text();
            draft.rolls.push((id, entry));
            Ok(())
        });
        if rolled {
            app().close_dialog();
            app().say_with_undo(&format!("{}: {told}", player.name()));
        }
    };
    let attempt = move || test.get().attempt(&game.get(), Some(&character.get()), &*app().shelf.get());
    let real_dice = move |typed| text_field("Faces or total rolled", typed).on_enter(roll);
    let foot = draw(move || match attempt() {
        Ok(attempt) => {
            let label = if typed.get().trim().is_empty() {
                format!("Roll {}", attempt.scale.dice_name())
            } else {
                "Record it".into()
            };
            block(
                "actions commit unbroken",
                views![
                    block("grow", views![chance_line(attempt.chance(), "to pass", None)]),
                    button(&label, roll).primary()
                ],
            )
        }
        Err(refusal) => alert(&refusal.0),
    });
    group(views![
        values,
        difficulty_chips(at!(test.difficulty), rules),
        fields(views![aids(at!(test.using), chosen, game)]),
        disclosure(
            "Real dice",
            has_real_dice,
            views![faces_field(Live::new(move || attempt().unwrap_or_default()), *typed, real_dice, roll)]
        ),
        foot,
    ])
}
