//! A character's monitor values.

use super::Player;
use crate::basics::read_whole_number;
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

/// For a long track or a record: its level is stepped or typed, or moved by a typed amount.
pub fn track_counter(player: Player, id: RowId) -> View {
    let monitor = monitor(player, id);
    let level = level(player, monitor);
    switch(
        move || (monitor.get().title().to_owned(), monitor.get().within_track(i32::MAX)),
        move |(title, most)| {
            let heading = format!("{title} of {}", player.name());
            let open = move || app().open_dialog(&heading, move || later!(gain_or_lose, player: Player, id: RowId));
            let label = views![span("label", title), draw(move || span("hint", monitor.get().label(*level.get())))];
            block(
                "counted long-track",
                views![
                    block("grow", label),
                    counter(title, level, *most),
                    button("±", open).name(&format!("Gain or lose {title}")).class("button square")
                ],
            )
        },
    )
}

fn gain_or_lose(player: Player, id: RowId) -> View {
    let (monitor, typed) = (monitor(player, id), Local::new(String::new()));
    let shift = move |verb: &str, sign: i32| {
        let monitor = monitor.peek();
        let label = format!("{verb} {} {}", typed.peek().trim(), monitor.title());
        let amount = read_whole_number(&typed.peek(), 1, 99_999);
        if player.character.try_edit(&label, |it| it.shift_level(&monitor, sign * amount.clone()?)) {
            app().close_dialog();
            app().say_with_undo(&format!("{} is {}.", monitor.title(), player.character.peek().level(&monitor)));
        }
    };
    group(views![
        text_field("Amount", *typed).number_pad().first(),
        block(
            "actions commit",
            views![button("Lose", move || shift("lose", -1)), button("Gain", move || shift("gain", 1)).primary()]
        ),
    ])
}
