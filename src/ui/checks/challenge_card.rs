use std::sync::Arc;

use super::cast::cast_list;
use super::challenge_chart::chart;
use super::entrant::{Contest, entrant, everyone};
use super::tracker::{State, Tracker, tracker};
use crate::lucky::{Challenge, ChallengeKind};
use crate::storage::RecordKind;
use crate::table::{lucky_party, roll_challenge};
use crate::ui::lucky::{game_of, named};
use crate::ui::prelude::*;
use crate::ui::records::by_name;
use crate::ui::roller::uses_real_dice;

pub fn challenge_card(challenge: Place<Challenge>, id: RowId) -> View {
    let roll = move || {
        _ = app().change_cast("roll a challenge", &mut |table, draft| {
            roll_challenge(table.challenge_mut(id)?, &mut draft.shelf, draft.rng).map(|rolls| draft.rolls = rolls)
        })
    };
    card_of(challenge, Some(id), Arc::new(roll))
}

/// For one that is only the screen's, until `roll` puts it on the table.
pub fn unstored_challenge_card(challenge: Place<Challenge>, roll: Arc<dyn Thunk<()>>) -> View {
    card_of(challenge, None, roll)
}

fn card_of(challenge: Place<Challenge>, id: Option<RowId>, roll: Arc<dyn Thunk<()>>) -> View {
    let (kind, entrants) = (challenge.peek().kind, at!(challenge.entrants));
    let game = game_of(challenge.map(|it| it.game));
    let cast = app().cast();
    let attempts = challenge.map(move |it| it.attempts(&*cast.get()).unwrap_or_default());
    let game_id = challenge.map(|it| it.game);
    let characters = cast.map(move |shelf| everyone(shelf, *game_id.get()));
    let has_typed_dice = entrants.peek().iter().any(|it| !it.typed_dice.is_empty());
    let last = challenge.peek().rounds.last().cloned().unwrap_or_default();
    let was_typed = last.placings.iter().any(|it| it.throw.as_ref().is_some_and(|throw| throw.typed));
    let contest = Contest {
        challenge,
        kind,
        game,
        attempts,
        cast,
        characters,
        real_dice: Local::new(uses_real_dice() || has_typed_dice || was_typed),
    };
    let add = move |label: &str| _ = challenge.try_edit(label, Challenge::add_entrant);
    let who = cast_list(entrants, "entrant", kind.entrants(), add, move |member| entrant(contest, &member));
    tracker(Tracker {
        id,
        state: challenge.map(move |it| State {
            title: it.title().into(),
            rule: format!("{}. {}", game.get().title(), it.kind.summary()),
            standing: it.standing(),
            begun: !it.rounds.is_empty(),
            over: it.is_over(),
            is_tied: !it.tied().is_empty(),
        }),
        shows_setup: was_typed,
        setup: views![
            fields(settings(contest)),
            who,
            actions(views![real_dice_switch(contest)]),
            disclosure("More settings", false, views![fields(rare_settings(contest))])
        ],
        odds: draw(
            move || {
                if challenge.get().is_over() { nothing() } else { chances(challenge.get().odds(&*cast.get())) }
            },
        ),
        chart: chart(challenge, game, cast),
        roll,
        restart: |table, id| table.challenges.row_mut(id).into_iter().for_each(Challenge::restart),
    })
}

fn game_field(challenge: Place<Challenge>) -> View {
    let (table, cast) = (app().table(), app().cast());
    let chosen = challenge.through(
        |it| it.game.to_string(),
        move |it, game| {
            let game = game.parse().or(Err("Choose a game."))?;
            it.change_game(game, &lucky_party(Some(game), table.peek().seats.with(&*app().shelf.peek())), &*cast.peek())
        },
    );
    let games = app().shelf.map(|shelf| {
        by_name(shelf.of_kinds(&[RecordKind::Game]))
            .into_iter()
            .map(|(id, name)| (id.to_string(), name))
            .collect::<Options>()
    });
    when(move || challenge.get().rounds.is_empty() && games.get().len() > 1, move || select("Game", chosen, games))
}

fn settings(Contest { challenge, kind, game, .. }: Contest) -> Vec<View> {
    let mut settings = vec![game_field(challenge)];
    if kind == ChallengeKind::Initiative {
        return settings;
    }
    let common = challenge.via(Challenge::common_value, Challenge::set_common_value);
    let values = game.map(|game| named(game, &game.rollable()));
    let has_several =
        move || !kind.is_combat() && challenge.get().entrants.iter().flat_map(|it| it.character).count() > 1;
    settings.extend([
        when(has_several, move || optional_id_field("Everyone uses", common, "Each their own", values)),
        choice_field("Difficulty", at!(challenge.difficulty)),
        when(
            move || kind.needs_passes() && !challenge.get().is_over(),
            move || int_field("Passes needed", at!(challenge.passes_needed)).class("medium").into(),
        ),
    ]);
    settings.extend(
        (kind == ChallengeKind::FreeForAll)
            .then(|| checkbox("Adversarial, not competitive", at!(challenge.adversarial))),
    );
    settings
}

fn rare_settings(Contest { challenge, kind, .. }: Contest) -> Vec<View> {
    let mut settings = views![text_field("What for", at!(challenge.name)).placeholder(kind.label())];
    settings.extend((kind != ChallengeKind::Initiative).then(|| int_field("Other shift", at!(challenge.shift)).into()));
    settings.push(when(
        move || challenge.get().is_adversarial(),
        move || checkbox("Halve the opponent's value", at!(challenge.halved)),
    ));
    settings
}

/// Whatever was typed goes when its field does.
fn real_dice_switch(Contest { challenge, real_dice, .. }: Contest) -> View {
    let flip = move || {
        real_dice.set(!*real_dice.peek());
        challenge.edit("clear real dice", Challenge::clear_real_dice);
    };
    draw(move || button("Real dice", flip).name("Use real dice").pressed(*real_dice.get()).into())
}
