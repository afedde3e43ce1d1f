use std::sync::Arc;

use super::challenge_chart::chart;
use super::trackers::{Tracker, taking_part, tracker};
use crate::lucky::{Attempt, Challenge, ChallengeKind, Entrant, Game, Using};
use crate::ui::lucky::{aids, game_of, named};
use crate::ui::prelude::*;
use crate::ui::roller::build_chips;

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
    let one = move |row: RowId| entrant(challenge, game, attempts, entrants.row(row), row);
    let who = taking_part(
        kind.entrants(),
        ListParts {
            noun: "entrant",
            ids: row_ids(entrants),
            fields: Box::new(one),
            add: Box::new(move |label| _ = challenge.try_edit(label, Challenge::add_entrant)),
            remove: Arc::new(move |row, label| remove_row(entrants, row, label)),
        },
    );
    tracker(Tracker {
        id,
        state: challenge
            .map(|it| (it.title().into(), it.kind.summary(), it.standing(), !it.rounds.is_empty(), it.is_over())),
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

fn entrant(
    challenge: Place<Challenge>,
    game: Live<Game>,
    attempts: Live<Vec<Attempt>>,
    row: Place<Entrant>,
    id: RowId,
) -> Vec<View> {
    let kind = challenge.peek().kind;
    let index = challenge.map(move |it| it.entrants.iter().position(|entrant| entrant.id == id).unwrap_or(0));
    let is_target = kind == ChallengeKind::Ranged && *index.peek() == 1;
    let sheet = row.map(|row| row.character.and_then(|id| app().shelf.get().lucky(id).cloned()));
    let has_sheet = move || row.get().character.is_some();
    let characters = app().shelf.map(move |shelf| {
        shelf
            .players_of(challenge.get().game)
            .iter()
            .filter(|it| shelf.lucky(it.id).is_some())
            .map(|it| (it.id, it.name().to_owned()))
            .collect()
    });
    let character = row.via(
        |it| it.character,
        move |it, character| {
            (it.character, it.weapon) = (character, String::new());
            // Someone who joins with nothing chosen does what the first entrant does.
            let own = |using: &Using| using.value.filter(|_| using.organisation.is_none());
            it.using = Using {
                value: own(&it.using).or(challenge.peek().entrants.first().and_then(|first| own(&first.using))),
                typed: it.using.typed,
                ..Using::default()
            };
        },
    );
    let typed = move || {
        group(views![
            text_field("Called", at!(row.name)),
            if is_target { nothing() } else { int_field("Value", at!(row.using.typed)).into() }
        ])
    };
    let mut parts = views![
        optional_id_field(if is_target { "Target" } else { "Who" }, character, "A typed value", characters),
        when(move || !has_sheet(), typed)
    ];
    if kind == ChallengeKind::Initiative {
        parts.push(checkbox("Ready", inverse(at!(row.unready))));
    } else if !is_target {
        let footing = Live::new(move || {
            row.get().using.footing(&game.get(), sheet.get().as_ref().as_ref(), &*app().shelf.get()).unwrap_or_default()
        });
        parts.extend([value_field(at!(row.using), game, sheet), aids(at!(row.using), footing, game)]);
    }
    if kind.is_combat() && !is_target {
        let ranged = kind == ChallengeKind::Ranged;
        let weapons = sheet.map(move |sheet| {
            let own = sheet
                .iter()
                .flat_map(|it| &it.weapons)
                .filter(|it| it.ranged == ranged)
                .map(|it| (it.title().to_owned(), it.title().to_owned()));
            [(String::new(), "None, or typed".into())].into_iter().chain(own).collect()
        });
        let weapon = row.via(
            |it| it.weapon.clone(),
            move |it, title| sheet.peek().iter().for_each(|character| it.wield(&title, character)),
        );
        parts.push(when(has_sheet, move || select("Weapon", weapon, weapons)));
        parts.push(when(
            move || row.get().weapon.is_empty(),
            move || int_field(if ranged { "Damage" } else { "Bonus" }, at!(row.weapon_value)).into(),
        ));
    }
    if kind == ChallengeKind::FreeForAll {
        let others = challenge.map(move |it| {
            it.entrants
                .iter()
                .enumerate()
                .filter(|(_, other)| other.id != id)
                .map(|(at, other)| (other.id, it.name_of(at, &*app().shelf.get())))
                .collect()
        });
        parts.push(text_field("Side", at!(row.side)).class("medium").into());
        parts.push(when(
            move || challenge.get().adversarial,
            move || optional_id_field("Takes on", at!(row.opponent), "The next rival", others),
        ));
    }
    let throws = move || challenge.get().throws_dice(*index.get(), &game.get());
    let shift = move || {
        let attempts = attempts.get();
        let Some(attempt) = attempts.get(*index.get()).filter(|_| kind != ChallengeKind::Initiative) else {
            return nothing();
        };
        block(
            "remark",
            views![
                build_chips(&attempt.shift),
                span("hint", &format!("{} to pass on {}", attempt.chance(), attempt.scale.dice_name()))
            ],
        )
    };
    parts.push(when(throws, move || {
        group(views![text_field("Real dice", at!(row.typed_dice)).class("number").placeholder("4 3"), draw(shift)])
    }));
    parts
}

/// The game's values, and the aspects of the character's organisations.
fn value_field(using: Place<Using>, game: Live<Game>, sheet: Live<Option<crate::lucky::Character>>) -> View {
    let key = |value: RowId, organisation: Option<RecordId>| {
        format!("{value} {}", organisation.map(|id| id.to_string()).unwrap_or_default())
    };
    let set = |using: &mut Using, key: String| {
        let (value, organisation) = key.split_once(' ').unwrap_or_default();
        *using = Using {
            value: value.parse().ok(),
            organisation: organisation.parse().ok(),
            typed: using.typed,
            ..Using::default()
        };
    };
    let options = Live::new(move || {
        let (game, shelf) = (game.get(), app().shelf.get());
        let mut options = vec![(String::new(), "Nothing in particular".to_owned())];
        options.extend(named(&game, &game.rollable()).into_iter().map(|(id, name)| (key(id, None), name)));
        for &id in sheet.get().iter().flat_map(|it| &it.organisations) {
            let aspects = shelf.organisation(id).into_iter().flat_map(|it| &it.aspects);
            options.extend(aspects.flat_map(|aspect| {
                let abilities = aspect.abilities.iter().map(|it| (it.id, &it.name));
                let values = abilities.chain(aspect.monitors.iter().map(|it| (it.id, &it.name)));
                values.map(move |(value, name)| (key(value, Some(id)), format!("{} {name}", aspect.name)))
            }));
        }
        options
    });
    select(
        "Using",
        using.via(move |it| it.value.map(|value| key(value, it.organisation)).unwrap_or_default(), set),
        options,
    )
}
