//! A challenge's rounds, and the damage that is waiting to be applied.

use crate::lucky::{Challenge, Game, Placing};
use crate::ui::lucky::monitor_options;
use crate::ui::prelude::*;
use crate::ui::roller::colored_dice;

pub fn chart(challenge: Live<Challenge>, game: Live<Game>) -> View {
    let monitor = Local::new(game.peek().health().map(|health| health.id));
    let monitors = monitor_options(game);
    let waiting = challenge.map(|challenge| {
        let offer = |(round, it): (RowId, &Placing)| {
            ([challenge.id, round, it.id], format!("{} to {}", it.damage_taken.get(), it.name))
        };
        challenge.damage_waiting().map(offer).collect::<Vec<_>>()
    });
    let apply = move |(ids, hit): &([RowId; 3], String)| {
        let (ids, label) = (*ids, format!("apply {hit}"));
        let action = move || {
            app().change_table(&label, |table, draft| {
                table.apply_damage(ids, monitor.peek().unwrap_or(0), &mut draft.shelf)
            });
            app().offer_undo();
        };
        button(&format!("Apply {hit}"), action).class("button danger").into()
    };
    let damage = move || {
        fields(views![
            draw(move || group(each(waiting.get().iter(), apply))),
            optional_id_field("Comes off", *monitor, "Choose", monitors)
        ])
    };
    let latest = draw(move || {
        let thrown = |it: &Placing| {
            it.throw
                .as_ref()
                .map_or_else(nothing, |throw| block("thrown", views![span("label", &it.name), colored_dice(throw)]))
        };
        actions(each(challenge.get().rounds.last().iter().flat_map(|round| &round.placings), thrown))
    });
    let table = draw(move || {
        let challenge = challenge.get();
        let row = |number: i32, it: &Placing| {
            let side = if it.side.is_empty() { String::new() } else { format!(" ({})", it.side) };
            let ranks_matter = challenge.kind != crate::lucky::ChallengeKind::Initiative;
            let throw = it.throw.as_ref().map(|throw| {
                if ranks_matter {
                    format!("{}, {}. {}", throw.total, throw.ranks(), throw.verdict())
                } else {
                    throw.total.to_string()
                }
            });
            let place = it.place.map(|place| format!("Place {}. ", place.get())).unwrap_or_default();
            cells![
                format!("{number}. {}{side}", it.name),
                throw.unwrap_or_default(),
                format!("{place}{}{}", it.note, if it.damage_applied { ", applied" } else { "" })
            ]
        };
        let rows: Vec<_> = challenge
            .rounds
            .iter()
            .zip(1..)
            .flat_map(|(round, number)| round.placings.iter().map(move |it| (number, it)))
            .map(|(number, it)| row(number, it))
            .collect();
        if rows.is_empty() {
            nothing()
        } else {
            block("wordy", views![data_table("Chart", &["Round", "Roll", "Outcome"], rows, None)])
        }
    });
    group(views![latest, when(move || !waiting.get().is_empty(), damage), table])
}
