//! Monitor values, as tracks to tap.

use super::roller::Roller;
use crate::lucky::{Monitor, Trait};
use crate::ui::lucky::{Player, damage_button, level, monitor, track_counter};
use crate::ui::prelude::*;

/// A longer track is a number.
const LONGEST_TRACK: i32 = 21;

fn is_health(player: Player, id: RowId) -> bool {
    player.game.get().health().is_some_and(|health| health.id == id)
}

/// Damage, and whatever of it can be rolled.
fn deeds(player: Player, monitor: &Monitor, level: i32, roller: Roller) -> View {
    let value = monitor.value(level, &player.game.get());
    let school = |school: &Trait| roller.loader(school.id, None).content(views![span("", &school.name)]).into();
    let mut buttons = each(is_health(player, monitor.id).then_some(player), damage_button);
    buttons.extend(each(monitor.active_schools(), school));
    let own = roller
        .loader(monitor.id, None)
        .content(views![span("", "Test"), span("roomy", &format!(" at {value}"))])
        .name(&format!("Test at {value}: {}", monitor.title()));
    buttons.extend(monitor.can_roll().then(|| own.into()));
    group(buttons)
}

/// One line, for a phone. Its name and level open the whole track.
pub fn track_line(player: Player, id: RowId, roller: Roller) -> View {
    let monitor = monitor(player, id);
    let level = level(player, monitor);
    draw(move || {
        let (monitor, now) = (monitor.get(), *level.get());
        let title = monitor.title().to_owned();
        let rest =
            format!("{}{}", monitor.maximum().map(|top| format!("/ {top} ")).unwrap_or_default(), monitor.label(now));
        let mut face = views![span("label", &title), span("figure", &format!(" {now} ")), span("unit", &rest)];
        face.extend(monitor.maximum().map(|top| meter(if now * 2 > top { "meter hale" } else { "meter" }, now, top)));
        let open = button("", move || app().open_dialog(&title, move || levels(player, id, nothing)));
        block("track-line", views![open.class("track-face").content(face), deeds(player, &monitor, now, roller)])
    })
}

pub fn track(player: Player, id: RowId, roller: Roller) -> View {
    let monitor = monitor(player, id);
    let level = level(player, monitor);
    levels(player, id, move || actions(views![deeds(player, &monitor.get(), *level.get(), roller)]))
}

fn levels(player: Player, id: RowId, beside: impl Fn() -> View + Copy + Send + Sync + 'static) -> View {
    let monitor = monitor(player, id);
    let level = level(player, monitor);
    let as_boxes = move || monitor.get().maximum().is_some_and(|top| top <= LONGEST_TRACK);
    let boxes = move || {
        let (monitor, now) = (monitor.get(), *level.get());
        let top = monitor.maximum().unwrap_or(0);
        let square = |at: i32| {
            let (name, label) =
                (format!("{} {at} {}", monitor.title(), monitor.label(at)), format!("set {} to {at}", monitor.title()));
            let set = move || {
                level.edit(&label, |level| *level = at);
                if at < now {
                    app().offer_undo();
                }
            };
            button(&at.to_string(), set)
                .class(if at <= now { "level full" } else { "level" })
                .name(name.trim())
                .pressed(at == now)
                .into()
        };
        let figures =
            views![span("figure", &now.to_string()), span("unit", &format!("/ {top} {}", monitor.label(now)))];
        group(views![
            block("tile grow", views![span("label", monitor.title()), block("value", figures)]),
            beside(),
            block(if is_health(player, id) { "track health" } else { "track" }, each(0..=top, square))
        ])
    };
    let content =
        switch(
            as_boxes,
            move |&as_boxes| {
                if as_boxes { draw(boxes) } else { group(views![track_counter(player, id), draw(beside)]) }
            },
        );
    block("card gauge", views![content])
}
