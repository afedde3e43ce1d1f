use super::{Player, monitor_options};
use crate::sheet::take_harm;
use crate::ui::forms::{DamageForm, Incoming, damage_form};
use crate::ui::prelude::*;

pub fn damage_button(player: Player) -> View {
    button("Damage", move || {
        app().open_dialog(&format!("Damage to {}", player.name()), move || later!(damage, player: Player))
    })
    .into()
}

fn damage(player: Player) -> View {
    let Player { character, game, .. } = player;
    let (incoming, monitor) = (Local::new(Incoming::default()), Local::new(game.peek().health().map(|it| it.id)));
    let working = incoming.map(move |incoming| {
        let game = game.get();
        let track = game.active_monitor(*monitor.get());
        Some(character.get().explain_damage(&game, track, incoming.number().unwrap_or(0), incoming.past_protection))
    });
    let form = DamageForm {
        incoming,
        amount: |field| field.class("number").number_pad(),
        past_label: "Past armor",
        beside: optional_id_field("Comes off", *monitor, "Choose", monitor_options(game)),
        below: nothing(),
        working,
        to_roll: Live::new(|| false),
    };
    damage_form(form, move |incoming| take_damage(player, incoming, *monitor.peek()))
}

fn take_damage(player: Player, incoming: &Incoming, monitor: Option<RowId>) -> Option<String> {
    let (name, game, mut told) = (player.name(), player.game.peek(), None);
    let applied = player.character.roll(&format!("damage to {name}"), |character, tray| {
        let (taken, entry) = take_harm(character, &game, monitor, &incoming.amount, incoming.past_protection)?;
        told = Some(format!("{name} takes {taken}. {}.", entry.changes));
        tray.rolls.push((player.id, entry));
        Ok(())
    });
    told.filter(|_| applied)
}
