//! Point-buy, with the budget in view.

use crate::lucky::Group;
use crate::ui::lucky::Player;
use crate::ui::prelude::*;

pub fn budget_panel(player: Player) -> View {
    let tiles = draw(move || {
        let (character, game) = (player.character.get(), player.game.get());
        let tile = |&group: &Group| {
            let budget = character.budget(&game, group);
            let id = if group == Group::Abilities { "ability-points" } else { "skill-points" };
            let left =
                stat_value(if budget.left() < 0 { "figure over" } else { "figure" }, id, &budget.left().to_string());
            let of = span("unit", &format!("left of {}", budget.points.value()));
            block(
                "tile",
                views![
                    explained(group.label(), &format!("the points for {}", group.key()), budget.points),
                    block("value", views![left, of])
                ],
            )
        };
        block("tiles broad", each(game.groups(), tile))
    });
    let about = draw(move || group(views![subheading(player.game.get().title()), hint(&player.game.get().notes)]));
    named_group("derived", "Points to spend", views![heading("Points to spend"), tiles, about])
}

pub fn point_buy(player: Player, group: Group) -> View {
    let Player { character, game, .. } = player;
    let ids = game.map(move |game| game.traits(group).iter().map(|it| it.id).collect::<Vec<_>>());
    let limits = game.map(move |game| (game.lowest_value(group), game.highest_value(game.scale_of(group))));
    let value = move |id: RowId| {
        let bought = character
            .via(move |it| it.bought(&game.get(), id), move |it, value| it.rating_mut(id).bought = Some(value.into()));
        let note = move || {
            let (character, game) = (character.get(), game.get());
            let raised = (character.rating(id).raised.get() > 0)
                .then(|| format!("now {} with experience", character.value(&game, id)));
            format!("{} {}", character.word(&game, id), raised.unwrap_or_default())
        };
        let control =
            switch(move || game.get().name_of(id).to_owned(), move |name| stepper(name, text(note), bought, limits));
        block("", views![control, problem(move || character.get().value_problem(&game.get(), id))])
    };
    let tradable = game.map(move |game| {
        let monitors = game.active_monitors().into_iter();
        monitors.filter(|it| it.tradable || character.get().traded(it, group) != 0).map(|it| it.id).collect::<Vec<_>>()
    });
    let exchange = move |id: RowId| {
        let monitor = game.map(move |game| game.monitors.row(id).cloned().unwrap_or_default());
        let traded = character.through(
            move |it| it.traded(&monitor.get(), group),
            move |it, traded| it.set_traded(&monitor.peek(), group, traded),
        );
        let rate = text(move || {
            format!(
                "{} each; {} is now {}",
                counted(game.get().exchange_rate(group), "point", "points"),
                monitor.get().title(),
                character.get().level(&monitor.get())
            )
        });
        stepper(&format!("{} given up for {}", monitor.peek().title(), group.key()), rate, traded, range(-999, 999))
    };
    let spread = move || {
        character.edit("spread the points", |character| character.spread_points(&game.peek(), group));
        app().offer_undo();
    };
    let overspent = move || {
        let over = character.get().budget(&game.get(), group).overspent()?;
        Some(format!("{} over the budget.", counted(over, "point", "points")))
    };
    block(
        "card",
        views![
            block(
                "card-head",
                views![
                    heading(group.label()),
                    button("Spread the rest evenly", spread).name(&format!("Spread the rest evenly: {}", group.key()))
                ]
            ),
            draw(move || hint(&format!(
                "{}. Start with at most {}.",
                game.get().scale_of(group).name(),
                game.get().highest_starting_value(group)
            ))),
            block("steppers", views![for_ids(ids, value)]),
            problem(overspent),
            when(
                move || !tradable.get().is_empty(),
                move || disclosure("Exchange monitor points", false, views![for_ids(tradable, exchange)])
            ),
        ],
    )
}
