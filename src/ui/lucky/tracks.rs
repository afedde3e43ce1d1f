//! Monitor values, as tracks to tap.

use super::Player;
use super::roller::Roller;
use crate::basics::Tally;
use crate::lucky::{Game, Monitor};
use crate::ui::prelude::*;

/// A longer track is a stepper.
const LONGEST_TRACK: i32 = 21;

fn monitor(player: Player, id: RowId) -> Live<Monitor> {
    player.game.map(move |game| game.monitors.row(id).cloned().unwrap_or_default())
}

pub fn monitor_options(game: Live<Game>) -> Live<Vec<(RowId, String)>> {
    game.map(|game| game.active_monitors().iter().map(|it| (it.id, it.title().to_owned())).collect())
}

fn level(player: Player, monitor: Live<Monitor>) -> Place<i32> {
    player.character.via(move |it| it.level(&monitor.get()), move |it, level| it.set_level(&monitor.peek(), level))
}

pub fn track_stepper(player: Player, id: RowId) -> View {
    let monitor = monitor(player, id);
    let level = level(player, monitor);
    switch(
        move || monitor.get().title().into(),
        move || {
            stepper(
                monitor.peek().title(),
                text(move || monitor.get().label(*level.get()).into()),
                level,
                monitor.map(|it| (0, it.within_track(i32::MAX))),
            )
        },
    )
}

pub fn track(player: Player, id: RowId, roller: Roller) -> View {
    let monitor = monitor(player, id);
    let level = level(player, monitor);
    let is_health = move || player.game.get().health().is_some_and(|health| health.id == id);
    let loaders = move || {
        let (monitor, game) = (monitor.get(), player.game.get());
        let value = monitor.value(*level.get(), &game);
        let school = |school: &crate::lucky::Trait| {
            roller.loader(school.id, None).content(views![span("", &school.name)]).into()
        };
        let mut buttons = each(is_health().then_some(player), damage_button);
        buttons.extend(each(monitor.active_schools(), school));
        let own = roller
            .loader(id, None)
            .content(views![span("", &format!("Test at {value}"))])
            .name(&format!("Test at {value}: {}", monitor.title()));
        buttons.extend(monitor.can_roll().then(|| own.into()));
        group(buttons)
    };
    let as_boxes = move || monitor.get().maximum().is_some_and(|top| top <= LONGEST_TRACK);
    let boxes = move || {
        let (monitor, now) = (monitor.get(), *level.get());
        let top = monitor.maximum().unwrap_or(0);
        let square = |at: i32| {
            let (name, label) =
                (format!("{} {at} {}", monitor.title(), monitor.label(at)), format!("change {}", monitor.title()));
            button(&at.to_string(), move || level.edit(&label, |level| *level = at))
                .class(if at <= now { "level full" } else { "level" })
                .name(name.trim())
                .pressed(at == now)
                .into()
        };
        let figures =
            views![span("figure", &now.to_string()), span("unit", &format!("/ {top} {}", monitor.label(now)))];
        group(views![
            block("tile grow", views![span("label", monitor.title()), block("value", figures)]),
            actions(views![loaders()]),
            block(if is_health() { "track health" } else { "track" }, each(0..=top, square))
        ])
    };
    let content = switch(
        move || as_boxes().to_string(),
        move || {
            if as_boxes() {
                draw(boxes)
            } else {
                group(views![track_stepper(player, id), actions(views![draw(loaders)])])
            }
        },
    );
    block("card gauge", views![content])
}

pub fn damage_button(player: Player) -> View {
    button("Damage", move || app().open_dialog("Take damage", move || damage(player))).into()
}

fn damage(player: Player) -> View {
    let (amount, past_armor) = (Place::local(None::<i32>), Place::local(false));
    let target = Place::local(player.game.peek().health().map(|health| health.id));
    let monitors = monitor_options(player.game);
    let taken = Live::new(move || {
        let mut damage = Tally::default();
        damage.add("damage", amount.get().unwrap_or(0));
        if *past_armor.get() { damage } else { player.character.get().protect(&player.game.get(), damage) }
    });
    let apply = move || {
        let game = player.game.peek();
        let applied = player.character.try_edit("take damage", |character| {
            let monitor = target
                .peek()
                .and_then(|id| game.monitors.row(id))
                .ok_or("Choose the monitor value that it comes off.")?;
            character.take_damage(monitor, taken.peek().value());
            Ok(())
        });
        if applied {
            app().close_dialog();
        }
    };
    group(views![
        fields(views![
            optional_number_field("Amount", amount, 0, 99_999).first().on_enter(apply),
            optional_id_field("Comes off", target, "Choose", monitors),
            checkbox("Past armor", past_armor)
        ]),
        draw(move || tally_table(&taken.get())),
        block("actions commit", views![button("Apply damage", apply).primary()]),
    ])
}
