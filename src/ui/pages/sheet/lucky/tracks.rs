//! Monitor values, as tracks to tap.

use super::roller::Roller;
use crate::ui::lucky::{Player, damage_button, level, monitor, track_stepper};
use crate::ui::prelude::*;

/// A longer track is a stepper.
const LONGEST_TRACK: i32 = 21;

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
            actions(views![loaders()]),
            block(if is_health() { "track health" } else { "track" }, each(0..=top, square))
        ])
    };
    let content = switch(as_boxes, move |&as_boxes| {
        if as_boxes { draw(boxes) } else { group(views![track_stepper(player, id), actions(views![draw(loaders)])]) }
    });
    block("card gauge", views![content])
}
