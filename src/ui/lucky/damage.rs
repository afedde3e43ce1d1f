use super::{Player, monitor_options};
use crate::ui::forms::{DamageForm, Incoming, damage_form};
use crate::ui::prelude::*;
use crate::ui::records::name_of;

pub fn damage_button(player: Player) -> View {
    button("Damage", move || app().open_dialog(&format!("Damage to {}", name_of(player.id)), move || damage(player)))
        .into()
}

fn damage(player: Player) -> View {
    let Player { character, game, .. } = player;
    let (incoming, monitor) = (Local::new(Incoming::default()), Local::new(game.peek().health().map(|it| it.id)));
    let working = incoming.map(move |incoming| {
        Some(character.get().explain_damage(&game.get(), incoming.number().unwrap_or(0), incoming.past_protection))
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
    let (name, game, mut taken) = (name_of(player.id), player.game.peek(), 0);
    let applied = player.character.try_edit(&format!("damage to {name}"), |character| {
        taken = character.suffer(&game, monitor, &incoming.amount, incoming.past_protection)?.value();
        Ok(())
    });
    let monitor = game.monitors.row(monitor?).filter(|_| applied)?;
    Some(format!("{name} takes {taken}. {} is {}.", monitor.title(), player.character.peek().level(monitor)))
}
