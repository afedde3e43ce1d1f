use super::{Player, monitor_options};
use crate::lucky::{Award, Points, Trait};
use crate::ui::prelude::*;

pub fn rewards(player: Player) -> View {
    let Player { character, game, .. } = player;
    let (points, amount, note) =
        (Place::local(Points::Experience), Place::local(None::<i32>), Place::local(String::new()));
    let award = move || match *amount.peek() {
        Some(given) => {
            character.edit("award points", |character| character.award(*points.peek(), given, &note.peek()));
            amount.set(None);
            note.set(String::new());
        }
        None => app().say("Enter how many points to award."),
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
        button("Spend experience", move || app().open_dialog("Spend experience", move || draw(move || raises(player))))
            .into()
    };
    stack(views![
        balances,
        fields(views![
            choice_field("Award", points),
            optional_number_field("Points", amount, 1, 99_999).on_enter(award),
            text_field("Awarded for", note).on_enter(award),
            button("Add to the ledger", award)
        ]),
        actions(views![
            when(move || game.get().growth, raise),
            button("Spend success points", move || app().open_dialog("Spend success points", move || success(player)))
        ]),
        when(
            move || !game.get().growth,
            || hint("Values do not grow in a static game, so experience cannot be spent.")
        ),
        disclosure("Ledger", false, views![ledger]),
    ])
}

fn raises(player: Player) -> View {
    let (character, game) = (player.character.get(), player.game.get());
    let line = |it: &Trait| {
        let (id, label) = (it.id, format!("raise {}", it.name));
        let refusal = character.may_raise(&game, id).err();
        let cost = format!("Raise for {}", character.cost_to_raise(&game, id));
        let raise = button(&cost, move || {
            _ = player.character.try_edit(&label, |character| character.raise(&player.game.peek(), id))
        });
        let used = character.rating(id).used;
        let mark = button("Used", move || {
            player.character.edit("mark as used", |character| character.rating_mut(id).used = !used)
        });
        actions(views![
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
        ])
    };
    let mut lines = vec![paragraph("lead", &format!("{} experience to spend", character.balance(Points::Experience)))];
    lines.extend(each(game.groups().iter().flat_map(|&group| game.traits(group)), line));
    stack(lines)
}

fn success(player: Player) -> View {
    let (monitor, adversary, points) = (Place::local(None::<RowId>), Place::local(None::<RecordId>), Place::local(1));
    let monitors = monitor_options(player.game);
    let others = app().shelf.map(move |shelf| {
        let others = shelf
            .players_of(player.character.get().game)
            .into_iter()
            .filter(|it| it.id != player.id && shelf.lucky(it.id).is_some());
        others.map(|it| (it.id, format!("Lower {}'s", it.name()))).collect()
    });
    let spend = move || {
        let game = player.game.peek();
        let spent = app().change("spend success points", |draft| {
            let monitor = monitor.peek().and_then(|id| game.monitors.row(id)).ok_or("Choose a monitor value.")?;
            let mut spender = draft.shelf.lucky(player.id).cloned().ok_or("That character is gone.")?;
            spender.spend_success(
                monitor,
                *points.peek(),
                adversary.peek().and_then(|id| draft.shelf.lucky_mut(id)),
            )?;
            draft.shelf.lucky_mut(player.id).into_iter().for_each(|stored| stored.clone_from(&spender));
            Ok(())
        });
        if spent {
            app().close_dialog();
        }
    };
    group(views![
        fields(views![
            optional_id_field("Whose", adversary, "Raise my own", others),
            optional_id_field("Monitor value", monitor, "Choose", monitors)
        ]),
        stepper(
            "Points to spend",
            nothing(),
            points,
            player.character.map(|it| (1, it.balance(Points::Success).max(1)))
        ),
        block("actions commit", views![button("Spend", spend).primary()]),
    ])
}
