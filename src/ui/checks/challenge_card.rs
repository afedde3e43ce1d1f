use super::cast::cast_list;
use super::challenge_chart::chart;
use super::entrant::{Contest, entrant};
use super::tracker::{State, Tracker, tracker};
use crate::lucky::{Challenge, ChallengeKind};
use crate::ui::lucky::game_of;
use crate::ui::prelude::*;

pub fn challenge_card(challenge: Place<Challenge>, id: RowId) -> View {
    let (kind, entrants) = (challenge.peek().kind, at!(challenge.entrants));
    let game = game_of(challenge.map(|it| it.game));
    let mut settings = views![text_field("What for", at!(challenge.name)).placeholder(kind.label())];
    if kind != ChallengeKind::Initiative {
        settings.extend(views![
            choice_field("Difficulty", at!(challenge.difficulty)),
            int_field("Other shift", at!(challenge.shift))
        ]);
    }
    settings.extend(
        kind.needs_passes().then(|| int_field("Passes needed", at!(challenge.passes_needed)).class("medium").into()),
    );
    settings.extend(
        (kind == ChallengeKind::FreeForAll)
            .then(|| checkbox("Adversarial, not competitive", at!(challenge.adversarial))),
    );
    settings.push(when(
        move || challenge.get().is_adversarial(),
        move || checkbox("Halve the opponent's value", at!(challenge.halved)),
    ));
    let attempts = challenge.map(|it| it.attempts(&*app().shelf.get()).unwrap_or_default());
    let contest = Contest { challenge, kind, game, attempts };
    let add = move |label: &str| _ = challenge.try_edit(label, Challenge::add_entrant);
    let who = cast_list(entrants, "entrant", kind.entrants(), add, move |member| entrant(contest, &member));
    tracker(Tracker {
        id,
        state: challenge.map(|it| State {
            title: it.title().into(),
            rule: it.kind.summary(),
            standing: it.standing(),
            begun: !it.rounds.is_empty(),
            over: it.is_over(),
        }),
        setup: views![fields(settings), who],
        odds: draw(move || {
            if challenge.get().is_over() { nothing() } else { chances(challenge.get().odds(&*app().shelf.get())) }
        }),
        chart: chart(*challenge, game),
        roll: |id| {
            _ = app().change_table("roll a challenge", |table, draft| {
                table.roll_challenge(id, &mut draft.shelf, draft.rng).map(|rolls| draft.rolls = rolls)
            })
        },
        restart: |table, id| table.challenges.row_mut(id).into_iter().for_each(|challenge| challenge.rounds.clear()),
    })
}
