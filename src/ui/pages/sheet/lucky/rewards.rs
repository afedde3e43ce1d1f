use crate::lucky::{Award, Points, Trait};
use crate::ui::forms::{AwardForm, award_form};
use crate::ui::lucky::{Player, success_button};
use crate::ui::prelude::*;

pub fn rewards(player: Player) -> View {
    later!(balances, player: Player)
}

fn balances(player: Player) -> View {
    let Player { character, game, .. } = player;
    let points = remembered("kind of award", Points::Experience);
    let form = AwardForm {
        amount_label: "Points",
        button_label: "Add to the ledger",
        reminder: "Enter how many points to award.",
        before: choice_field("Award", *points),
    };
    let award = move |given: i32, note: &str| {
        character.edit("award points", |character| character.award(*points.peek(), given, note))
    };
    let balances = draw(move || {
        let it = character.get();
        let tile = |label: &str, id: &'static str, value: i32| figure_tile(label, id, &value.to_string());
        block(
            "tiles three",
            views![
                tile("Experience", "experience", it.balance(Points::Experience)),
                tile("Success points", "success-points", it.balance(Points::Success)),
                tile("Success tally", "success-tally", it.success_tally()),
            ],
        )
    });
    let ledger = draw(move || {
        let line = |it: &Award| cells![or_else(&it.note, "Award"), it.points.label(), signed(it.amount.get())];
        data_table("Ledger", &["For", "Kind", "Points"], character.get().ledger.iter().map(line).collect(), None)
    });
    let raise = move || {
        button("Spend experience", move || {
            app().open_dialog("Spend experience", move || later!(spending, player: Player))
        })
        .into()
    };
    stack(views![
        balances,
        award_form(form, award),
        actions(views![when(move || game.get().growth, raise), success_button(player)]),
        when(
            move || !game.get().growth,
            || hint("Values do not grow in a static game, so experience cannot be spent.")
        ),
        disclosure("Ledger", false, views![ledger]),
    ])
}

fn spending(player: Player) -> View {
    draw(move || raises(player))
}

fn raises(player: Player) -> View {
    let (character, game) = (player.character.get(), player.game.get());
    let line = |it: &Trait| {
        let (id, label) = (it.id, format!("raise {}", it.name));
        let refusal = character.may_raise(&game, id).err();
        let cost = format!("Raise for {}", character.cost_to_raise(&game, id));
        let raise = button(&cost, move || {
            player.character.try_edit(&label, |character| character.raise(&player.game.peek(), id));
            app().offer_undo();
        });
        let used = character.rating(id).used;
        let mark = button("Used", move || {
            player.character.edit("mark as used", |character| character.rating_mut(id).used = !used)
        });
        block(
            "actions unbroken",
            views![
                block(
                    "grow",
                    views![
                        span("name", &format!("{} {}", it.name, character.value(&game, id))),
                        hint(&refusal.clone().unwrap_or_default().0)
                    ]
                ),
                if game.raise_only_used {
                    mark.name(&format!("Used: {}", it.name)).pressed(used).into()
                } else {
                    nothing()
                },
                raise.name(&format!("{cost}: {}", it.name)).disabled(refusal.is_some()),
            ],
        )
    };
    let mut lines = vec![paragraph("lead", &format!("{} experience to spend", character.balance(Points::Experience)))];
    lines.extend(each(game.groups().iter().flat_map(|&group| game.traits(group)), line));
    stack(lines)
}
