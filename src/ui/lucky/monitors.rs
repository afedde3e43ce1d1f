//! A character's monitor values.

use super::Player;
use crate::lucky::{Game, Monitor};
use crate::ui::prelude::*;

pub fn monitor(player: Player, id: RowId) -> Live<Monitor> {
    player.game.map(move |game| game.monitors.row(id).cloned().unwrap_or_default())
}

pub fn monitor_options(game: Live<Game>) -> Live<Vec<(RowId, String)>> {
    game.map(|game| game.active_monitors().iter().map(|it| (it.id, it.title().to_owned())).collect())
}

pub fn level(player: Player, monitor: Live<Monitor>) -> Place<i32> {
    player.character.via(move |it| it.level(&monitor.get()), move |it, level| it.set_level(&monitor.peek(), level))
}

pub fn track_stepper(player: Player, id: RowId) -> View {
    let monitor = monitor(player, id);
    let level = level(player, monitor);
    switch(
        move || monitor.get().title().to_owned(),
        move |title| {
            stepper(
                title,
                text(move || monitor.get().label(*level.get()).into()),
                level,
                monitor.map(|it| (0, it.within_track(i32::MAX))),
            )
        },
    )
}
