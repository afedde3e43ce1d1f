//! The fields of one entrant in a Lucky Number challenge.

use super::cast::{Identity, Member, identity};
use crate::lucky::{Attempt, Challenge, ChallengeKind, Character, Entrant, Game, Using};
use crate::storage::{RecordKind, Shelf};
use crate::ui::lucky::{aids, faces_field, named};
use crate::ui::prelude::*;
use crate::ui::records::{by_name, players_by_name};
use crate::ui::roller::build_chips;

/// What every entrant's fields need to know of their challenge.
#[derive(Clone, Copy)]
pub struct Contest {
    pub challenge: Place<Challenge>,
    pub kind: ChallengeKind,
    pub game: Live<Game>,
    pub attempts: Live<Vec<Attempt>>,
    pub real_dice: Local<bool>,
    /// The shelf, with the copies at the table.
    pub cast: Live<Shelf>,
    pub characters: Live<Vec<(RecordId, String)>>,
}

pub fn entrant(contest: Contest, &Member { row, id, index }: &Member<Entrant>) -> Vec<View> {
    let Contest { challenge, kind, game, cast, .. } = contest;
    let is_target = kind == ChallengeKind::Ranged && *index.peek() == 1;
    let sheet = row.map(move |row| row.character.and_then(|id| cast.get().lucky(id).cloned()));
    let mut parts = vec![who(contest, row, id, is_target)];
    match kind {
        _ if is_target => {}
        ChallengeKind::Initiative => parts.push(checkbox("Ready", inverse(at!(row.unready)))),
        ChallengeKind::Melee | ChallengeKind::Ranged => {
            parts.extend([using(row, game, sheet), weapon(row, sheet, kind == ChallengeKind::Ranged)]);
        }
        ChallengeKind::FreeForAll => parts.extend([using(row, game, sheet), side(contest, row, id)]),
        _ => parts.push(using(row, game, sheet)),
    }
    parts.push(when(move || challenge.get().throws_dice(*index.get(), &game.get()), move || dice(contest, row, index)));
    parts
}

/// The game's own characters, and then those of other games.
pub fn everyone(shelf: &Shelf, game: RecordId) -> Vec<(RecordId, String)> {
    let others = by_name(shelf.of_kinds(&[RecordKind::Lucky])).into_iter().filter_map(|(id, name)| {
        let theirs = shelf.lucky(id).map(|it| it.game).filter(|&theirs| theirs != game)?;
        Some((id, format!("{name} ({})", shelf.game(theirs)?.title())))
    });
    players_by_name(shelf, game).into_iter().chain(others).collect()
}

fn who(Contest { challenge, cast, characters, .. }: Contest, row: Place<Entrant>, id: RowId, is_target: bool) -> View {
    identity(Identity {
        label: if is_target { "Target" } else { "Who" },
        character: challenge.through(
            move |it| it.entrants.row(id)?.character,
            move |it, character| it.pick(id, character, &*cast.peek()),
        ),
        characters,
        typed: "A typed value",
        name: at!(row.name),
        figure: Box::new(move || if is_target { nothing() } else { int_field("Value", at!(row.using.typed)).into() }),
    })
}

fn using(row: Place<Entrant>, game: Live<Game>, sheet: Live<Option<Character>>) -> View {
    let chosen = Live::new(move || {
        row.get()
            .using
            .chosen_value(&game.get(), sheet.get().as_ref().as_ref(), &*app().shelf.get())
            .unwrap_or_default()
    });
    group(views![value_field(at!(row.using), game, sheet), aids(at!(row.using), chosen, game)])
}

fn weapon(row: Place<Entrant>, sheet: Live<Option<Character>>, ranged: bool) -> View {
    let weapons = sheet.map(move |sheet| {
        let own = sheet.iter().flat_map(|it| &it.weapons).filter(|it| it.ranged == ranged);
        own.map(|it| (it.id, it.title().to_owned())).collect()
    });
    let wielded = row.via(
        move |it| Some(it.weapon_of(Option::as_ref(&sheet.get())?, ranged)?.id),
        move |it, id| it.take_up(Option::as_ref(&sheet.peek()).and_then(|sheet| sheet.weapons.row(id?))),
    );
    let typed = move || int_field(if ranged { "Damage" } else { "Bonus" }, at!(row.weapon_value)).into();
    group(views![
        when(
            move || row.get().character.is_some(),
            move || optional_id_field("Weapon", wielded, "None, or typed", weapons)
        ),
        when(move || wielded.get().is_none(), typed)
    ])
}

fn side(Contest { challenge, cast, .. }: Contest, row: Place<Entrant>, id: RowId) -> View {
    let others = challenge.map(move |it| {
        let others = it.entrants.iter().enumerate().filter(|(_, other)| other.id != id);
        others.map(|(at, other)| (other.id, it.name_of(at, &*cast.get()))).collect()
    });
    let opponent = move || optional_id_field("Takes on", at!(row.opponent), "The next rival", others);
    group(views![
        text_field("Side", at!(row.side)).class("medium"),
        when(move || challenge.get().adversarial, opponent)
    ])
}

/// The field for real dice, and how the roll stands.
fn dice(contest: Contest, row: Place<Entrant>, index: Live<usize>) -> View {
    let shift = draw(move || {
        let attempts = contest.attempts.get();
        let Some(attempt) = attempts.get(*index.get()).filter(|_| contest.kind != ChallengeKind::Initiative) else {
            return nothing();
        };
        let chance = format!("{} to pass on {}", attempt.chance(), attempt.scale.dice_name());
        block("remark", views![build_chips(&attempt.shift), span("hint", &chance)])
    });
    let rules = index.map(move |&at| contest.attempts.get().get(at).map(|it| it.rules.clone()).unwrap_or_default());
    let typed = move || faces_field(rules, move || text_field("Real dice", at!(row.typed_dice)).class("number"));
    group(views![when(move || *contest.real_dice.get(), typed), shift])
}

/// The game's values, and the aspects of the character's organisations.
fn value_field(using: Place<Using>, game: Live<Game>, sheet: Live<Option<Character>>) -> View {
    let key = |value: RowId, organisation: Option<RecordId>| {
        format!("{value} {}", organisation.map(|id| id.to_string()).unwrap_or_default())
    };
    let set = |using: &mut Using, key: String| {
        let (value, organisation) = key.split_once(' ').unwrap_or_default();
        using.choose(value.parse().ok(), organisation.parse().ok());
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
