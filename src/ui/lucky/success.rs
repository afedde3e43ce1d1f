//! Spending success points, on a sheet or in a fight.

use super::{Player, monitor_options};
use crate::lucky::Points;
use crate::table::{Side, spend_success_points};
use crate::ui::prelude::*;
use crate::ui::records::players_by_name;

pub fn success_button(player: Player) -> Button {
    button("Spend success points", move || {
        app().open_dialog("Spend success points", move || later!(success, player: Player))
    })
}

fn success(player: Player) -> View {
    let monitor = Local::new(player.game.peek().health().map(|it| it.id));
    let (adversary, points) = (Local::new(None::<RecordId>), Local::new(1));
    let table = app().table_to_read();
    // The foes at the table come first.
    let others = app().cast().map(move |cast| {
        let is_a_foe = |id: RecordId| table.get().seats.of_actor(id).is_some_and(|seat| seat.side == Side::Foe);
        let others = players_by_name(cast, player.character.get().game).into_iter().filter(|(id, _)| *id != player.id);
        let (foes, rest): (Vec<_>, Vec<_>) = others.partition(|(id, _)| is_a_foe(*id));
        foes.into_iter().chain(rest).map(|(id, name)| (id, format!("Lower {name}'s"))).collect()
    });
    let spend = move || {
        let (monitor, points, adversary) = (*monitor.peek(), *points.peek(), *adversary.peek());
        let label = format!("spend {}", counted(points, "success point", "success points"));
        if app().change_cast(&label, &mut |_, draft| {
            spend_success_points(&mut draft.shelf, player.id, monitor, points, adversary)
        }) {
            app().close_dialog();
            app().offer_undo();
        }
    };
    group(views![
        fields(views![
            optional_id_field("Whose", *adversary, "Raise my own", others),
            optional_id_field("Monitor value", *monitor, "Choose", monitor_options(player.game))
        ]),
        stepper(
            "Points to spend",
            nothing(),
            *points,
            player.character.map(|it| (1, it.balance(Points::Success).max(1)))
        ),
        block("actions commit", views![button("Spend", spend).primary()]),
    ])
}
