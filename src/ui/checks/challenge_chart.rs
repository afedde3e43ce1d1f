//! A challenge's rounds, and the damage that is waiting to be applied.

use crate::lucky::{Challenge, ChallengeKind, Game, Placing};
use crate::storage::Shelf;
use crate::table::apply_challenge_damage;
use crate::ui::lucky::monitor_options;
use crate::ui::prelude::*;
use crate::ui::roller::colored_dice;

const IN_VIEW: usize = 5;

pub fn chart(challenge: Place<Challenge>, game: Live<Game>, cast: Live<Shelf>) -> View {
    let monitor = challenge.via(
        move |it| it.track(&game.get()).map(|track| track.id),
        move |it, track| it.set_track(track, &*cast.peek()),
    );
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
            app().change_cast(&label, &mut |table, draft| {
                let ([challenge, round, placing], monitor) = (ids, monitor.peek().unwrap_or(0));
                apply_challenge_damage(table.challenge_mut(challenge)?, [round, placing], monitor, &mut draft.shelf)
            });
            app().offer_undo();
        };
        button(&format!("Apply {hit}"), action).class("button danger").into()
    };
    let damage = move || {
        fields(views![
            draw(move || group(each(waiting.get().iter(), apply))),
            optional_id_field("Comes off", monitor, "Choose", monitors)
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
    group(views![latest, when(move || challenge.get().has_damage_to_place(), damage), rounds(*challenge)])
}

/// The latest few, unless all are asked for.
fn rounds(challenge: Live<Challenge>) -> View {
    let all = Local::new(false);
    draw(move || {
        let challenge = challenge.get();
        let row = |number: i32, it: &Placing| {
            let side = if it.side.is_empty() { String::new() } else { format!(" ({})", it.side) };
            let throw = it.throw.as_ref().map(|throw| match challenge.kind {
                ChallengeKind::Initiative => throw.total.to_string(),
                _ => format!("{}, {}. {}", throw.total, throw.ranks(), throw.verdict()),
            });
            cells![format!("{number}. {}{side}", it.name), throw.unwrap_or_default(), it.outcome()]
        };
        let hidden = if *all.get() { 0 } else { challenge.rounds.len().saturating_sub(IN_VIEW) };
        let shown = challenge.rounds.iter().zip(challenge.earlier_rounds.get() + 1..).skip(hidden);
        let rows: Vec<_> =
            shown.flat_map(|(round, number)| round.placings.iter().map(move |it| row(number, it))).collect();
        let note = match (hidden, challenge.earlier_rounds.get()) {
            (0, 0) => nothing(),
            (0, _) => hint("An earlier Pipsheet did not keep its first rounds. The scores count them all."),
            _ => actions(views![button("Show the earlier rounds", move || all.set(true)).quiet()]),
        };
        match rows.is_empty() {
            true => nothing(),
            false => block("wordy", views![note, data_table("Chart", &["Round", "Roll", "Outcome"], rows, None)]),
        }
    })
}
